"""The markers that a scenario's rules need, and how many of each."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from firefight.engine.scenario import Darkness, HouseRule, Scenario
from firefight.engine.tables import MissionKind, UnitClass
from firefight.engine.words import Side
from firefight.reports.map.counters import LIVERY
from firefight.reports.printed.guests import guest_markers
from firefight.rules.bridge_layers import TURNS_TO_LAY
from firefight.rules.evasive import SHIFT
from firefight.rules.schema import GuestRule

_PLAIN, _DAMAGE, _WARNING, _SMOKE, _WORKS = "#ffffff", "#f5c9a0", "#fff0a0", "#d8d8dc", "#d5e6c4"
_GUEST = "#dcd6f0"
_BATCH = 6
_MOST_OF_A_KIND = 60


class MarkerKind(NamedTuple):
    """One that ``points`` has an arrow, to be aimed at a hexside."""

    title: str
    detail: str
    colour: str
    copies: int
    points: bool = False


def markers_for(scenario: Scenario) -> list[MarkerKind]:
    guests = [MarkerKind(title, detail, _GUEST, copies) for title, detail, copies in guest_markers(scenario)]
    kinds = [*_for_units(scenario), *_for_the_map(scenario), *guests, *_for_keeping_track(scenario)]
    return [kind._replace(copies=min(kind.copies, _MOST_OF_A_KIND)) for kind in kinds if kind.copies]


def _classes(scenario: Scenario) -> list[UnitClass]:
    return [scenario.unit_types[plan.type].kind for _, _, plan in scenario.unit_plans()]


def _for_units(scenario: Scenario) -> Iterator[MarkerKind]:
    classes, rules = _classes(scenario), scenario.options.house_rules
    units, layers = len(classes), classes.count(UnitClass.BRIDGE_LAYER)
    fighting_vehicles = classes.count(UnitClass.TANK) + classes.count(UnitClass.APC)
    yield MarkerKind("FIRED", "", _PLAIN, units)
    yield MarkerKind("MOVED", "", _PLAIN, units)
    yield MarkerKind("S", "suppressed", _WARNING, ceil(units / 2))
    yield MarkerKind("Kf", "cannot fire", _DAMAGE, ceil((fighting_vehicles + layers) / 3))
    yield MarkerKind("Kms", "cannot move", _DAMAGE, ceil((fighting_vehicles + layers) / 3))
    if HouseRule.EVASIVE in rules:
        yield MarkerKind("EVADE", f"shots {SHIFT}".replace("-", "−"), _WARNING, fighting_vehicles)
    if HouseRule.BRIDGE_LAYERS in rules:
        for turn in range(1, TURNS_TO_LAY + 1):
            yield MarkerKind("LAYING", f"{turn} of {TURNS_TO_LAY}", _WORKS, layers, points=True)
        yield MarkerKind("BRIDGE", "", _WORKS, layers, points=True)
    if scenario.options.ammo is not False:
        yield MarkerKind("LOW", "ammunition", _DAMAGE, ceil(units / 3))


def _for_the_map(scenario: Scenario) -> Iterator[MarkerKind]:
    artillery, forces = scenario.tables.artillery, [scenario.force(side) for side in Side]
    batteries = [battery for force in forces for battery in force.batteries]

    def missions(kind: MissionKind) -> int:
        return sum((artillery.missions | battery.missions).get(kind, 0) for battery in batteries)

    # In batches, and never none, so that the sheet does not tell how many minefields there are.
    laid = sum(max(len(force.mines), (force.setup and force.setup.mines) or 0) for force in forces)
    mines = _BATCH * max(1, ceil((laid + missions(MissionKind.MINES)) / _BATCH))
    yield MarkerKind("MINES", "in the hex", _DAMAGE, mines)
    if HouseRule.HEXSIDE_MINES in scenario.options.house_rules:
        yield MarkerKind("MINES", "hexside", _DAMAGE, mines, points=True)
    for phase in range(1, min(scenario.tables.mines.phases_to_clear, _BATCH)):
        yield MarkerKind("CLEAR", f"{phase} of {scenario.tables.mines.phases_to_clear}", _WORKS, 2, points=True)
    yield MarkerKind("IMPACT", "shells", _DAMAGE, len(batteries))
    hexes_covered = 1 + 3 * artillery.radius * (artillery.radius + 1)
    yield MarkerKind("SMOKE", "", _SMOKE, hexes_covered * min(missions(MissionKind.SMOKE), 2 * len(batteries)))
    if scenario.options.night is not Darkness.OFF:
        by_hand = sum(plan.flares for _, _, plan in scenario.unit_plans())
        # A batch for trip flares, whose number is a secret.
        tripped = _BATCH * (GuestRule.SENSORS in scenario.options.guest_rules)
        flares = tripped + by_hand + missions(MissionKind.FLARE) + len(scenario.start.flares)
        yield MarkerKind("FLARE", f"lights {scenario.tables.night.flare_light}", _WARNING, flares)


def _for_keeping_track(scenario: Scenario) -> Iterator[MarkerKind]:
    for side, colour in ((Side.US, LIVERY[Side.US].face), (Side.USSR, "#eeb3ac")):
        yield MarkerKind(side.label, "holds", colour, len(scenario.victory.objectives))
    yield MarkerKind("TURN", "", _PLAIN, 1)
