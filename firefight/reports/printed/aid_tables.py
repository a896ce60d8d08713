"""The base game on the player's aid. Its numbers come from the scenario's own tables."""

from collections.abc import Iterator

from firefight.engine.needs import gun_needs
from firefight.engine.scenario import Darkness, Hidden, HouseRule, Scenario
from firefight.engine.tables import ARMOUR_NAMES, MissionKind, Weapon, band_ends
from firefight.engine.words import Result, count_of
from firefight.reports.printed.aid_rules import aids
from firefight.reports.printed.blocks import Block, heading, paragraph, table
from firefight.rules.base.turn import TurnNumbers

_RESULT_TINTS = {"K": "#efb7ae", "Kf": "#f7d2ac", "Kms": "#fbe7a8", "S": "#dde7f0"}
_NO_RATING = {"–": "#eeece6"}
_NAME_WIDTH, _BAND_WIDTH = 84, 16
_HIDDEN = {
    Hidden.OPEN: "Every counter lies face up, but only a spotted unit can be aimed at.",
    Hidden.FACE_DOWN: "An unspotted unit stays face down.",
    Hidden.BLIND: "An unspotted unit is kept off the map.",
    Hidden.NONE: "In this game nothing is hidden, and whatever is seen is spotted.",
}


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−") if number else "0"


def turn(scenario: Scenario, width: float) -> Iterator[Block]:
    us_first = TurnNumbers.of(scenario).us_first_up_to
    yield heading("The turn (B2)", width)
    yield from paragraph(
        f"Fire, movement, recovery, artillery. In each of the first two a d6 says who starts (1–{us_first} US), "
        "and the sides alternate until both pass. A unit fires or moves, once a turn. Recovery lifts all suppression.",
        width,
    )


def spotting(scenario: Scenario, width: float) -> Iterator[Block]:
    tables, heights = scenario.tables, scenario.tables.heights
    yield heading("Sight and spotting (B3, B4)", width)
    yield from paragraph(
        f"Sight runs from centre to centre, {heights.eye} m up. A level is {heights.level} m; woods add "
        f"{heights.woods}, town {heights.town} and smoke {heights.smoke}. Along a hexside both hexes must block. "
        f"{_HIDDEN[scenario.options.hidden]}",
        width,
    )
    if scenario.options.hidden is not Hidden.NONE:
        profiles = {"Vehicle": tables.vehicle.spotting, "Foot": tables.foot.spotting}
        rows = [(name, at.open, at.open_moved, at.cover, at.cover_moved, at.fired) for name, at in profiles.items()]
        yield from table(("Spotted at", "Open", "+ moved", "Cover", "+ moved", "Fired"), rows, width, centred=True)
        yield from paragraph("“Moved” and “fired” mean this turn or last.", width)


def ratings(scenario: Scenario, width: float) -> Iterator[Block]:
    """The battle's own weapons, in as few grids as their bands of range allow."""
    carried = {name for _, _, plan in scenario.unit_plans() for name in scenario.unit_types[plan.type].weapons}
    weapons = {name: weapon for name, weapon in scenario.tables.weapons.items() if name in carried or not carried}
    most = max(1, int((width - _NAME_WIDTH) // _BAND_WIDTH))
    grids: list[dict[str, Weapon]] = [{}]
    for name, weapon in sorted(weapons.items(), key=lambda pair: -max(band_ends([pair[1]]), default=0)):
        if grids[-1] and len(band_ends([*grids[-1].values(), weapon])) > most:
            grids.append({})
        grids[-1][name] = weapon
    yield heading("Direct fire (B5): the rating at each range", width)
    for grid in grids:
        ends = band_ends(grid.values())
        for start in range(0, len(ends), most):
            reaches = ends[start : start + most]
            rows = [row for name, weapon in grid.items() for row in _rating_rows(name, weapon, reaches)]
            yield from table(
                ("Hexes, up to", *map(str, reaches)), rows, width, centred=True, tints=_NO_RATING, first=_NAME_WIDTH
            )
    yield from paragraph("* Guided.  † May be fired by passengers. A bridge layer is fired at as a tank.", width)


def _rating_rows(name: str, weapon: Weapon, reaches: list[int]) -> Iterator[list[str]]:
    title = (weapon.name or name) + ("*" if weapon.guided else "") + ("†" if weapon.fires_mounted else "")
    for armour in ARMOUR_NAMES:
        if weapon.bands(armour):
            cells = (weapon.rating(armour, reach) for reach in reaches)
            yield [
                f"{title} at {'APC' if armour == 'apc' else armour}",
                *("–" if cell is None else str(cell) for cell in cells),
            ]
            title = "…"


def shifts(scenario: Scenario, width: float) -> Iterator[Block]:
    tables = scenario.tables
    named = {
        "Opportunity fire at a vehicle": tables.shifts.moving,
        "Firer suppressed": tables.shifts.suppressed,
        "Short halt": tables.shifts.short_halt,
        "On the move": tables.shifts.on_the_move,
        "Firer mounted": tables.shifts.mounted,
        "Area fire": tables.shifts.area,
    }
    types = {plan.type: scenario.unit_types[plan.type] for _, _, plan in scenario.unit_plans()}
    named |= {f"Aimed at {kind.name or name}": kind.armour_shift for name, kind in types.items() if kind.armour_shift}
    named |= {f"{name} ({rule.id})": shift for rule, aid in aids(scenario) for name, shift in aid.shifts}
    entries = [(name, signed(value)) for name, value in named.items()] + [("", "")] * (len(named) % 2)
    firsts = {tables.vehicle.first_column, tables.foot.first_column}
    yield heading(
        f"Rating + shifts = column; below {firsts.pop() if len(firsts) == 1 else 'the table'}, no shot", width
    )
    yield from table(
        ("When", "Shift") * 2, [(*entries[at], *entries[at + 1]) for at in range(0, len(entries), 2)], width
    )
    covers = {"Vehicle": tables.vehicle.cover, "Foot": tables.foot.cover}
    rows = [(name, *map(signed, (of.woods, of.town, of.improved, of.defilade))) for name, of in covers.items()]
    yield from table(("Best cover only", "Woods", "Town", "Improved", "Defilade"), rows, width, centred=True)


def results(scenario: Scenario, width: float) -> Iterator[Block]:
    yield heading("Results (B6): the roll across, column down", width)
    for name, profile in (("Vehicle", scenario.tables.vehicle), ("Foot", scenario.tables.foot)):
        rows = [
            (column, *("·" if result is Result.NONE else result for result in row))
            for column, row in sorted(profile.results.items())
        ]
        yield from table(
            (f"{name}, {profile.dice}d6", *map(str, profile.rolls)), rows, width, centred=True, tints=_RESULT_TINTS
        )
    yield from paragraph(
        "A higher column uses the last. K destroys. Kf never fires again. Kms never moves again, and is suppressed. "
        "Kf and Kms together destroy; the same one twice is an S. S cannot move, react or guide a missile "
        "until recovery.",
        width,
    )


def movement(scenario: Scenario, width: float) -> Iterator[Block]:
    tables = scenario.tables
    rows = [
        (
            name,
            *(f"{cost:g}" for cost in (mp.points, mp.clear, mp.woods, mp.town, mp.road, mp.trail)),
            signed(mp.uphill),
            signed(mp.stream),
        )
        for name, mp in (("Vehicle", tables.vehicle.movement), ("Foot", tables.foot.movement))
    ]
    yield heading("Movement (B7) and reaction (B8)", width)
    yield from table(("", "MP", "Clear", "Woods", "Town", "Road", "Trail", "Up", "Stream"), rows, width, centred=True)
    yield from paragraph(
        "A counter shows its own MP. A road or trail replaces all other costs. A river needs a bridge. "
        f"{''.join(_barriers(scenario))}"
        f"At most {tables.stacking} of a side may end a move in a hex, passengers aside.\n"
        "Each time a spotted unit enters a hex, enemies that see it and have not acted may fire; any result ends the "
        "move. A guided weapon must also have seen the hex left. The mover’s side may answer each shot with one unit.",
        width,
    )


def _barriers(scenario: Scenario) -> Iterator[str]:
    tables = scenario.tables
    board = scenario.map.board(tables.heights)
    if board.water or board.impassable:
        yield "Water and impassable hexes are entered and left only by road or trail. "
    if any(scenario.unit_types[plan.type].amphibious for _, _, plan in scenario.unit_plans()):
        costs = f"{tables.vehicle.movement.water:g} MP ({tables.foot.movement.water:g} on foot)"
        yield f"An amphibian (≈) swims into water or across a river for {costs}. Passengers are lost with it afloat. "


def close_action(scenario: Scenario, width: float) -> Iterator[Block]:
    carrying, mines = scenario.tables.carrying, scenario.tables.mines
    yield heading("Halts, carriers, overruns and mines (B9, B10)", width)
    yield from paragraph(
        "A vehicle may end its move with an unguided shot: a short halt after at most "
        f"{carrying.short_halt_points:g} MP, else on the move. Mounting uses up both units’ turn. Unloading "
        f"costs {carrying.unload_points:g} MP. A wreck attacks its passengers on column "
        f"{carrying.bail_out_column}, and suppresses survivors.\n"
        f"An overrun costs {carrying.overrun_points:g} MP more and attacks each team on column "
        f"{carrying.overrun_column}, with cover; if one survives the vehicle falls back.\n"
        f"Mines attack all who enter on column {mines.column}; any result ends the move. A team next to known mines "
        f"clears them in {count_of(mines.phases_to_clear, 'movement phase')} running.",
        width,
    )


def artillery(scenario: Scenario, width: float) -> Iterator[Block]:
    tables, dark = scenario.tables.artillery, scenario.options.night is not Darkness.OFF
    rows = [
        (name, gun.foot, gun.apc, gun.tank, "yes" if gun.lays_mines else "no")
        for name, gun in tables.guns.items()
        if not gun_needs(scenario, name)
    ]
    rations = [f"{count} {kind}" for kind, count in tables.missions.items() if dark or kind is not MissionKind.FLARE]
    listing = (
        ""
        if HouseRule.TARGET_LISTS in scenario.options.house_rules
        else f" It lists up to {tables.planned_targets} targets."
    )
    yield heading("Artillery (B11)", width)
    yield from table(("Column for HE", "Foot", "APC", "Tank", "Lays mines"), rows, width, centred=True)
    yield from paragraph(
        "Old smoke and flares go, due missions land, then the US and the USSR call new ones. A battery has one pending "
        f"at most, from a ration of {', '.join(rations)}, unless its orders differ.{listing}\n"
        f"A listed target is hit {count_of(tables.listed_delay, 'turn')} later. Any other must be seen by a friend, is "
        f"hit {count_of(tables.unlisted_delay, 'turn')} later, and scatters: a d6 for direction (1 north, clockwise) "
        f"and a d6 for {', '.join(map(str, tables.scatter))} hexes.\n"
        f"A mission covers all within {count_of(tables.radius, 'hex')}, friends too. Only foot gets cover, "
        f"and not from defilade. Smoke lasts {count_of(tables.smoke_turns, 'turn')}.",
        width,
    )
