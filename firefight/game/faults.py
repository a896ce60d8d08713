"""Everything that can be wrong with a scenario whose every value, taken alone, is well formed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise

from msgspec import MsgspecError, structs

from firefight.board import Board, Place
from firefight.engine.needs import unmet_needs
from firefight.engine.orders import BadOrder, parse_order
from firefight.engine.scenario import GROUNDS, MOST_HEXES_ACROSS, MOST_UNITS, Fault, Scenario, UnitPlan
from firefight.engine.shots import MINE
from firefight.engine.spelling import remedy
from firefight.engine.tables import Profile, UnitClass
from firefight.engine.variants import laid_out
from firefight.engine.words import Side, count_of
from firefight.game.opening import opening_state
from firefight.game.soundness import require_opens
from firefight.game.variant_faults import variant_faults
from firefight.game.victory_checks import MOST_EXITS, victory_faults
from firefight.rules import VERBS
from firefight.rules.base.results import ATTACK, attack_dice
from firefight.rules.club.conditions import CLUB_RULES
from firefight.rules.club.faults import club_faults
from firefight.rules.schema import MapPlan

Path = tuple[str | int, ...]

LOST_ITEM = "?"
"""Ends the path of an item that could not be read at all, and so has no index or key."""

MOST_KINDS = 500
"""The limit on the types of unit, on the weapons and on the guns."""

# Finding the nearest word is slow, and nobody reads so many errors.
_MOST_SUGGESTIONS = 201
_ID = re.compile(r"[^\s,]{1,24}")
_LISTS = ("units", "batteries", "mines")


class Gaps:
    """The values that could not be read. Each has had its error, and whatever rests on one is not judged."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = set(paths)
        self._around = {path[:length] for path in self._paths for length in range(len(path))}

    def touch(self, *path: str | int) -> bool:
        """Whether this value, something within it or something around it is unread."""
        return path in self._around or any(path[:length] in self._paths for length in range(len(path) + 1))


def faults(scenario: Scenario, unread: Iterable[Path] = ()) -> list[Fault]:
    return _in_each_set_up(scenario, unread, _faults)


def _in_each_set_up(scenario: Scenario, unread: Iterable[Path], check: Callable[..., list[Fault]]) -> list[Fault]:
    """The variants are judged once the rest is sound, or each would repeat its faults."""
    unread = list(unread)
    found = check(laid_out(scenario), unread)
    return found if found or unread else variant_faults(scenario, check)


def _faults(scenario: Scenario, unread: Iterable[Path] = ()) -> list[Fault]:
    if excess := list(_past_limits(scenario)):
        return excess
    gaps = Gaps(unread)
    found = _broken_references(scenario, gaps)
    if not gaps.touch("options", "guest_rules"):
        found += [fault for _, fault in islice(unmet_needs(scenario), _MOST_SUGGESTIONS)]
    found += _illegal_setup(without_records(scenario), gaps, Gaps(fault.path for fault in found))
    if not (found or gaps.touch()):
        found += _record_faults(scenario)
    return found + list(islice(_bad_orders(scenario), _MOST_SUGGESTIONS))


def broken_references(scenario: Scenario, unread: Iterable[Path] = ()) -> list[Fault]:
    """What would keep the scenario from being laid out at all, whatever the rules say."""
    return _in_each_set_up(scenario, unread, _unusable)


def _unusable(scenario: Scenario, unread: Iterable[Path] = ()) -> list[Fault]:
    return list(_past_limits(scenario)) or _broken_references(scenario, Gaps(unread))


def recorded_faults(scenario: Scenario, unread: Iterable[Path] = ()) -> list[Fault]:
    """For a save's scenario, which has no shipped tables behind it to fill what is missing."""
    found = broken_references(scenario, unread) or list(_record_faults(scenario))
    if found or Gaps(unread).touch():
        return found
    state = opening_state(scenario)
    return [fault for rule in state.rules for fault in rule.faults(state, scenario) if fault.path[0] == "tables"]


def without_records(scenario: Scenario) -> Scenario:
    bare = scenario.with_units(lambda plan: structs.replace(plan, tags=()))
    return structs.replace(bare, start=structs.replace(scenario.start, markers=(), agenda=()))


def _record_faults(scenario: Scenario) -> Iterator[Fault]:
    """The tags, markers and agenda that an export wrote must still fit the scenario, which may have been edited."""
    start, tagged = scenario.start, [(side, index) for side, index, plan in scenario.unit_plans() if plan.tags]
    if not (tagged or start.markers or start.agenda):
        return
    try:
        require_opens(scenario)
    except (MsgspecError, LookupError, ValueError, TypeError, AttributeError) as error:
        cause = f"it names {error}, which is not in the battle" if isinstance(error, KeyError) else str(error)[:160]
        path: Path = ("start",) if start.markers or start.agenda else (tagged[0][0], "units", tagged[0][1], "tags")
        mend = "delete the start's 'agenda' and 'markers', or the units' 'tags'"
        yield Fault(path, f"the record of the battle under way does not fit it ({cause}); {mend}")


def _past_limits(scenario: Scenario) -> Iterator[Fault]:
    counts: dict[Path, tuple[int, int]] = {
        ("unit_types",): (len(scenario.unit_types), MOST_KINDS),
        ("tables", "weapons"): (len(scenario.tables.weapons), MOST_KINDS),
        ("tables", "artillery", "guns"): (len(scenario.tables.artillery.guns), MOST_KINDS),
        ("map", "rows"): (len(scenario.map.rows), MOST_HEXES_ACROSS),
        ("victory", "objectives"): (len(scenario.victory.objectives), MOST_UNITS),
        ("victory", "exits"): (len(scenario.victory.exits), MOST_EXITS),
        ("victory", "levels"): (len(scenario.victory.levels), MOST_EXITS),
    }
    for setting, _ in scenario.start.declared:
        if isinstance(value := setting.of(scenario.start), tuple | dict):
            counts["start", setting.key] = len(value), MOST_UNITS
    for name in _LISTS:
        by_side = {side: len(getattr(scenario.force(side), name)) for side in Side}
        counts[max(by_side, key=by_side.__getitem__), name] = sum(by_side.values()), MOST_UNITS
    for path, (count, most) in counts.items():
        if count > most:
            yield Fault(path, f"there are {count:,} {path[-1]} and the limit is {most:,}; remove some")


def _broken_references(scenario: Scenario, gaps: Gaps) -> list[Fault]:
    found = [*_off_map(scenario), *_map_faults(scenario, gaps), *_id_faults(scenario), *_timing_faults(scenario, gaps)]
    if not gaps.touch("victory", "exits") and not gaps.touch("map", "size"):
        found += islice(victory_faults(scenario, not gaps.touch("unit_types")), _MOST_SUGGESTIONS)
    for check in (_table_faults, _unit_faults, _battery_faults):
        found += islice(check(scenario, gaps), _MOST_SUGGESTIONS)
    found += islice(club_faults(scenario, gaps.touch), _MOST_SUGGESTIONS)
    return found


def _illegal_setup(scenario: Scenario, gaps: Gaps, wrong: Gaps) -> Iterator[Fault]:
    """The rules' own objections, to as much of the scenario as can be laid out."""

    def doubtful(*path: str | int) -> bool:
        return gaps.touch(*path) or wrong.touch(*path)

    if doubtful("tables") or doubtful("options", "house_rules"):
        return
    kept: dict[Path, list[int]] = {}
    for side in Side:
        force = scenario.force(side)
        for name in _LISTS:
            kept[side, name] = [index for index in range(len(getattr(force, name))) if not doubtful(side, name, index)]
        kept[side, "units"] = _placeable(scenario, side, kept[side, "units"], doubtful)
        # Whether a target list is legal depends on where the side's units are.
        if len(kept[side, "units"]) < len(force.units) or doubtful(side, "units"):
            kept[side, "batteries"] = []
        sound = {name: tuple(getattr(force, name)[index] for index in kept[side, name]) for name in _LISTS}
        force = structs.replace(force, setup=None if doubtful(side, "setup") else force.setup, **sound)
        scenario = structs.replace(scenario, **{str(side): force})
    if doubtful("club_rules"):
        scenario = CLUB_RULES.set(scenario, ())
    if doubtful("map"):
        scenario = structs.replace(scenario, map=MapPlan(scenario.map.size))
    state = opening_state(scenario)
    for rule in state.rules:
        for path, message in rule.faults(state, scenario):
            yield Fault((*path[:2], kept[path[:2]][int(path[2])]) if path[:2] in kept else path, message)


def _placeable(scenario: Scenario, side: Side, indexes: list[int], doubtful: Callable[..., bool]) -> list[int]:
    """Those of these units whose type is sound and whose carrier is among them."""
    plans = {index: scenario.force(side).units[index] for index in indexes}
    plans = {i: plan for i, plan in plans.items() if plan.type in scenario.unit_types}
    plans = {i: plan for i, plan in plans.items() if not doubtful("unit_types", plan.type)}
    carriers = {plan.id.casefold() for plan in plans.values() if not plan.carrier}
    return [index for index, plan in plans.items() if not plan.carrier or plan.carrier.casefold() in carriers]


def _bad_orders(scenario: Scenario) -> Iterator[Fault]:
    for index, text in enumerate(scenario.orders):
        try:
            parse_order(text, VERBS, {})
        except BadOrder as error:
            yield Fault(("orders", index), str(error))


def _places(value: object, path: Path, owner: str) -> Iterator[tuple[Path, str, Place]]:
    """Every hex and hexside within a value, with the id of the unit or battery that it belongs to."""
    if isinstance(value, Place):
        yield path, owner, value
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _places(item, (*path, index), owner)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _places(key, (*path, key), owner)
            yield from _places(item, (*path, key), owner)
    elif hasattr(value, "__struct_fields__"):
        for name in value.__struct_fields__:
            if name not in ("tables", "unit_types", "orders", "picture"):
                yield from _places(getattr(value, name), (*path, name), getattr(value, "id", owner))


def _off_map(scenario: Scenario) -> Iterator[Fault]:
    board = Board(*scenario.map.size)
    for path, owner, place in _places(scenario, (), ""):
        if place not in board:
            problem = (
                f"{f'{owner} names {place}, which' if owner else place} is off the {board.columns} by {board.rows} map"
            )
            yield Fault(path, f"{problem}; choose a hex on it, or make the map's size larger")


def _map_faults(scenario: Scenario, gaps: Gaps) -> Iterator[Fault]:
    plan = scenario.map
    for kind, runs in (("roads", plan.roads), ("trails", plan.trails)):
        for index, run in enumerate(runs):
            for step, (one, other) in enumerate(pairwise(run), 1):
                if one.distance(other) != 1 and not gaps.touch("map", kind, index):
                    problem = f"{one} and {other} are not neighbours; list every hex that the {kind[:-1]} runs through"
                    yield Fault(("map", kind, index, step), problem)
    rivers = set(plan.rivers)
    for index, hexside in enumerate(plan.streams):
        if hexside in rivers:
            yield Fault(("map", "streams", index), f"{hexside} is both river and stream; keep it in one of the two")
    if row_faults := list(_row_faults(plan, gaps)):
        yield from row_faults
    # Rows that do not fit would put their terrain in the wrong hexes.
    laid_out = structs.replace(plan, rows=()) if row_faults or gaps.touch("map", "size") else plan
    board = laid_out.board(scenario.tables.heights)
    grounds = {key: board.features[key] for key in plan.initials().values()}
    grounds |= {key: getattr(board, key) for key in reversed(GROUNDS.values())}
    blamed: set[Place] = set()
    for key in grounds:
        for index, hex in enumerate(getattr(plan, key)):
            rival = next((name for name, hexes in grounds.items() if name != key and hex in hexes), None)
            if rival and hex not in blamed:
                blamed.add(hex)
                yield Fault(("map", key, index), f"{hex} is both {rival} and {key}; keep it in one of the two")


def _row_faults(plan: MapPlan, gaps: Gaps) -> Iterator[Fault]:
    (columns, rows), sized = plan.size, not gaps.touch("map", "size")
    if sized and len(plan.rows) not in (0, rows) and not gaps.touch("map", "rows"):
        yield Fault(("map", "rows"), f"the map has {count_of(len(plan.rows), 'row')}; give it {rows}, as its size says")
    for index, cells in enumerate(map(str.split, plan.rows)):
        if sized and len(cells) != columns:
            problem = f"row {index + 1} has {count_of(len(cells), 'cell')}; give it {columns}, parted by spaces"
            yield Fault(("map", "rows", index), problem)
        elif cell := next((cell for cell in cells[:MOST_HEXES_ACROSS] if not plan.is_cell(cell)), None):
            form = (
                "write . (clear), w (woods), t (town), l (water), x (impassable) or a field's initial, "
                "then i if improved, then a level, as in w2"
            )
            yield Fault(("map", "rows", index), f"'{cell}' is not a map cell; {form}")


def _unknown(path: Path, word: str, what: str, known: Iterable[str]) -> Iterator[Fault]:
    if word not in known:
        yield Fault(path, f"'{word}' is not {what}; {remedy(word, known)}")


def _table_faults(scenario: Scenario, gaps: Gaps) -> Iterator[Fault]:
    for name, unit_type in scenario.unit_types.items():
        for weapon in unit_type.weapons:
            if not gaps.touch("tables", "weapons", weapon):
                yield from _unknown(("unit_types", name, "weapons"), weapon, "a weapon", scenario.tables.weapons)
        if unit_type.carries and unit_type.kind in (UnitClass.FOOT, UnitClass.DECOY):
            yield Fault(("unit_types", name, "carries"), f"only a vehicle carries teams; take 'carries' from {name}")
    for name, profile in (("vehicle", scenario.tables.vehicle), ("foot", scenario.tables.foot)):
        if not gaps.touch("tables", name, "results") and not gaps.touch("tables", name, "dice"):
            yield from _results_faults(("tables", name, "results"), profile)
    totals = attack_dice(scenario.tables.vehicle, scenario.tables.foot).totals
    for index, roll in enumerate(getattr(scenario.dice, ATTACK.name)):
        if roll not in totals and not gaps.touch("tables"):
            problem = f"the results tables' dice cannot give {roll}; write a number from {totals[0]} to {totals[-1]}"
            yield Fault(("dice", ATTACK.name, index), problem)


def _results_faults(path: Path, profile: Profile) -> Iterator[Fault]:
    columns = range(min([1, *profile.results]), (profile.columns or max([1, *profile.results])) + 1)
    if missing := [column for column in columns if column not in profile.results]:
        yield Fault(path, f"column {missing[0]} is missing; give it a row of results")
    rolls = list(profile.rolls)
    for column, row in sorted(profile.results.items()):
        if len(row) != len(rolls):
            mend = f"give it {len(rolls)}, one for each roll from {rolls[0]} to {rolls[-1]}"
            if len(row) == 6:
                mend += ", or add 'dice: 1' beside 'results'"
            elif len(row) == 11:
                mend += ", or end the table before it with 'columns'"
            yield Fault((*path, column), f"column {column} has {count_of(len(row), 'value')}; {mend}")
            return


def _id_faults(scenario: Scenario) -> Iterator[Fault]:
    taken = set()
    for side in Side:
        for kind in ("units", "batteries"):
            for index, plan in enumerate(getattr(scenario.force(side), kind)):
                path = (side, kind, index, "id")
                if not (_ID.fullmatch(plan.id) and plan.id.isprintable()):
                    yield Fault(path, f"'{plan.id}' cannot be an id; use up to 24 characters with no space or comma")
                elif plan.id.casefold() == MINE:
                    yield Fault(path, f"'{plan.id}' cannot be an id, since it stands for minefields; choose another")
                elif plan.id.casefold() in taken:
                    yield Fault(path, f"the id {plan.id} is already taken, whatever its letter case; choose another")
                taken.add(plan.id.casefold())


def _unit_faults(scenario: Scenario, gaps: Gaps) -> Iterator[Fault]:
    seats: Counter[str] = Counter()
    by_id = {side: {plan.id.casefold(): plan for plan in scenario.force(side).units} for side in Side}
    for side, index, plan in scenario.unit_plans():
        path = (side, "units", index)
        unit_type = scenario.unit_types.get(plan.type)
        if plan.hex is None and not (plan.carrier or gaps.touch(*path, "hex") or gaps.touch(*path, "carrier")):
            yield Fault(path, f"{plan.id} is nowhere; give it a 'hex', or a carrier with 'in'")
        if gaps.touch(*path, "type") or gaps.touch("unit_types", plan.type):
            continue
        if unit_type is None:
            yield from _unknown((*path, "type"), plan.type, "a unit type", scenario.unit_types)
            continue
        if not unit_type.serves(side):
            mend = f"move it to {side.enemy}, or set unit_types: {{{plan.type}: {{side: both}}}}"
            yield Fault((*path, "type"), f"{plan.id} is a {plan.type}, which is a {side.enemy.label} type (B1); {mend}")
        for weapon in plan.rounds:
            yield from _unknown((*path, "rounds"), weapon, f"a weapon of {plan.id}", unit_type.weapons)
        if plan.moves_as and unit_type.kind is not UnitClass.DECOY:
            yield Fault((*path, "moves_as"), f"only a dummy has 'moves_as'; take it from {plan.id}")
        kind = "foot" if unit_type.kind is UnitClass.FOOT else "vehicle"
        for setting, _ in plan.declared:
            if setting.who not in ("any", kind) and setting.of(plan) and setting.of(plan) != setting.default:
                holder = "a foot team" if setting.who == "foot" else "a vehicle"
                yield Fault((*path, setting.key), f"only {holder} has '{setting.key}'; take it from {plan.id}")
        carrier = by_id[side].get((plan.carrier or "").casefold())
        carrier_unread = gaps.touch("unit_types", carrier.type) if carrier else gaps.touch(side, "units", LOST_ITEM)
        if plan.carrier and not carrier_unread:
            seats[plan.carrier.casefold()] += 1
            if problem := _seat_fault(scenario, plan, by_id[side], seats[plan.carrier.casefold()]):
                yield Fault((*path, "carrier"), problem)


def _seat_fault(scenario: Scenario, team: UnitPlan, friends: dict[str, UnitPlan], seat: int) -> str | None:
    name = team.carrier or ""
    carrier = friends.get(name.casefold())
    if carrier is None:
        return (
            f"{team.id} is in '{name}', which is no unit of its side; {remedy(name, (u.id for u in friends.values()))}"
        )
    if scenario.unit_types[team.type].kind is not UnitClass.FOOT:
        return f"only a foot team can ride in a carrier (B9); give {team.id} a 'hex' instead"
    if carrier.type in scenario.unit_types and seat > (room := scenario.unit_types[carrier.type].carries):
        return (
            f"{carrier.id} carries {count_of(room, 'team')} (B9), so has no room for {team.id}; give it a 'hex' instead"
        )
    if (team.hex and carrier.hex and team.hex != carrier.hex) or team.arrives:
        return f"{team.id} goes wherever {carrier.id} does; take away its 'hex' and 'arrives', or its 'in'"
    return None


def _battery_faults(scenario: Scenario, gaps: Gaps) -> Iterator[Fault]:
    for side in Side:
        for index, plan in enumerate(scenario.force(side).batteries):
            path = (side, "batteries", index, "type")
            if not gaps.touch("tables", "artillery", "guns", plan.type):
                yield from _unknown(path, plan.type, "a type of battery", scenario.tables.artillery.guns)


def _timing_faults(scenario: Scenario, gaps: Gaps) -> Iterator[Fault]:
    if scenario.start.turn > scenario.turns and not gaps.touch("turns"):
        problem = f"the game starts in turn {scenario.start.turn} but ends after turn {scenario.turns}"
        yield Fault(("start", "turn"), f"{problem}; raise 'turns'")
    first: dict[Place, int] = {}
    for index, hex in enumerate(objective.hex for objective in scenario.victory.objectives):
        if first.setdefault(hex, index) < index:
            yield Fault(("victory", "objectives", index), f"{hex} is an objective twice; keep one, with all its points")
