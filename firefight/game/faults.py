"""Everything that can be wrong with a scenario whose every value, taken alone, is well formed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import structs

from firefight.board import Board, Place
from firefight.engine.orders import BadOrder, parse_order
from firefight.engine.scenario import MAP_CELL, MOST_UNITS, Fault, Scenario, UnitPlan
from firefight.engine.shots import MINE
from firefight.engine.spelling import remedy
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side, count_of
from firefight.game.opening import opening_state
from firefight.rules import VERBS

Path = tuple[str | int, ...]

_ID = re.compile(r"[^\s,\x00-\x1f\x7f-\x9f]{1,24}")
_LISTS = ("units", "batteries", "mines")


def faults(scenario: Scenario) -> list[Fault]:
    found = broken_references(scenario)
    if all(len(fault.path) > 2 and fault.path[1] in _LISTS for fault in found):
        found += _illegal_setup(scenario, {fault.path[:3] for fault in found})
    return found + list(_bad_orders(scenario))


def broken_references(scenario: Scenario) -> list[Fault]:
    """What would keep the scenario from being laid out at all, whatever the rules say."""
    if (units := len(scenario.us.units) + len(scenario.ussr.units)) > MOST_UNITS:
        side = Side.US if scenario.us.units else Side.USSR
        return [Fault((side, "units"), f"there are {units:,} units and the limit is {MOST_UNITS:,}; remove some")]
    checks = (_off_map, _map_faults, _table_faults, _id_faults, _unit_faults, _battery_faults, _timing_faults)
    return [fault for check in checks for fault in check(scenario)]


def _illegal_setup(scenario: Scenario, broken: set[Path]) -> Iterator[Fault]:
    """The rules' own objections, to as much of the scenario as can be laid out."""
    kept: dict[Path, list[int]] = {}
    for side in Side:
        force = scenario.force(side)
        lost = {plan.id.casefold() for index, plan in enumerate(force.units) if (side, "units", index) in broken}
        broken |= {(side, "units", i) for i, plan in enumerate(force.units) if (plan.carrier or "").casefold() in lost}
        for name in _LISTS:
            kept[side, name] = [i for i in range(len(getattr(force, name))) if (side, name, i) not in broken]
        sound = {name: tuple(getattr(force, name)[i] for i in kept[side, name]) for name in _LISTS}
        scenario = structs.replace(scenario, **{str(side): structs.replace(force, **sound)})
    state = opening_state(scenario)
    for rule in state.rules:
        for path, message in rule.faults(state, scenario):
            yield Fault((*path[:2], kept[path[:2]][int(path[2])]) if path[:2] in kept else path, message)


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
            if name not in ("tables", "unit_types", "orders"):
                yield from _places(getattr(value, name), (*path, name), getattr(value, "id", owner))


def _off_map(scenario: Scenario) -> Iterator[Fault]:
    board = Board(*scenario.map.size)
    for path, owner, place in _places(scenario, (), ""):
        if place not in board:
            problem = (
                f"{f'{owner} names {place}, which' if owner else place} is off the {board.columns}×{board.rows} map"
            )
            yield Fault(path, f"{problem}; choose a hex on it, or make the map's size larger")


def _map_faults(scenario: Scenario) -> Iterator[Fault]:
    plan = scenario.map
    for kind, runs in (("roads", plan.roads), ("trails", plan.trails)):
        for index, run in enumerate(runs):
            for step, (one, other) in enumerate(pairwise(run), 1):
                if one.distance(other) != 1:
                    problem = f"{one} and {other} are not neighbours; list every hex that the {kind[:-1]} runs through"
                    yield Fault(("map", kind, index, step), problem)
    board = plan.board(scenario.tables.heights)
    for hex in sorted(board.woods & board.town):
        path = ("map", "town", plan.town.index(hex)) if hex in plan.town else ("map", "woods")
        yield Fault(path, f"{hex} is both woods and town; keep it in one of the two")
    for hexside in sorted(set(plan.rivers) & set(plan.streams)):
        yield Fault(("map", "streams"), f"{hexside} is both river and stream; keep it in one of the two")
    if plan.rows and len(plan.rows) != board.rows:
        yield Fault(("map", "rows"), f"there are {count_of(len(plan.rows), 'row')}; the size calls for {board.rows}")
    for index, row in enumerate(plan.rows):
        if len(cells := row.split()) != board.columns:
            problem = f"row {index + 1} has {count_of(len(cells), 'cell')}; give it {board.columns}, parted by spaces"
            yield Fault(("map", "rows", index), problem)
        for cell in [cell for cell in cells if not MAP_CELL.fullmatch(cell)][:1]:
            form = "write . (clear), w (woods) or t (town), then i if improved, then the level, as in w2"
            yield Fault(("map", "rows", index), f"'{cell}' is not a map cell; {form}")


def _unknown(path: Path, word: str, what: str, known: Iterable[str]) -> Iterator[Fault]:
    if word not in known:
        yield Fault(path, f"'{word}' is not {what}; {remedy(word, known)}")


def _table_faults(scenario: Scenario) -> Iterator[Fault]:
    for name, unit_type in scenario.unit_types.items():
        for weapon in unit_type.weapons:
            yield from _unknown(("unit_types", name, "weapons"), weapon, "a weapon", scenario.tables.weapons)
        if unit_type.carries and unit_type.kind in (UnitClass.FOOT, UnitClass.DECOY):
            yield Fault(("unit_types", name, "carries"), f"only a vehicle carries teams; take 'carries' from {name}")
    for name, profile in (("vehicle", scenario.tables.vehicle), ("foot", scenario.tables.foot)):
        if missing := [
            column for column in range(1, max(profile.results, default=1) + 1) if column not in profile.results
        ]:
            yield Fault(("tables", name, "results"), f"column {missing[0]} is missing; give it a row of results")


def _id_faults(scenario: Scenario) -> Iterator[Fault]:
    taken = {MINE}
    for side in Side:
        for kind in ("units", "batteries"):
            for index, plan in enumerate(getattr(scenario.force(side), kind)):
                path = (side, kind, index, "id")
                if not _ID.fullmatch(plan.id):
                    yield Fault(path, f"'{plan.id}' cannot be an id; use up to 24 characters with no space or comma")
                elif plan.id.casefold() in taken:
                    yield Fault(path, f"the id {plan.id} is already taken, whatever its letter case; choose another")
                taken.add(plan.id.casefold())


def _unit_faults(scenario: Scenario) -> Iterator[Fault]:
    seats: Counter[str] = Counter()
    by_id = {side: {plan.id.casefold(): plan for plan in scenario.force(side).units} for side in Side}
    for side, index, plan in scenario.unit_plans():
        path = (side, "units", index)
        unit_type = scenario.unit_types.get(plan.type)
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
        if plan.carrier:
            seats[plan.carrier.casefold()] += 1
            if problem := _seat_fault(scenario, plan, by_id[side], seats[plan.carrier.casefold()]):
                yield Fault((*path, "carrier"), problem)
        elif plan.hex is None:
            yield Fault(path, f"{plan.id} is nowhere; give it a 'hex', or a carrier with 'in'")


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
    if team.hex not in (None, carrier.hex) or team.arrives:
        return f"{team.id} goes wherever {carrier.id} does; take away its 'hex' and 'arrives', or its 'in'"
    return None


def _battery_faults(scenario: Scenario) -> Iterator[Fault]:
    for side in Side:
        for index, plan in enumerate(scenario.force(side).batteries):
            path = (side, "batteries", index, "type")
            yield from _unknown(path, plan.type, "a type of battery", scenario.tables.artillery.guns)


def _timing_faults(scenario: Scenario) -> Iterator[Fault]:
    if scenario.start.turn > scenario.turns:
        problem = f"the game starts in turn {scenario.start.turn} but ends after turn {scenario.turns}"
        yield Fault(("start", "turn"), f"{problem}; raise 'turns'")
    hexes = [objective.hex for objective in scenario.victory.objectives]
    for index, hex in enumerate(hexes):
        if hexes.index(hex) < index:
            yield Fault(("victory", "objectives", index), f"{hex} is an objective twice; keep one, with all its points")
