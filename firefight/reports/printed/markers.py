"""The markers that a scenario's rules need, and how many of each."""

from collections.abc import Iterator
from math import ceil

from firefight.engine.aid import Chit
from firefight.engine.scenario import Scenario
from firefight.engine.tables import MissionKind, UnitClass
from firefight.engine.words import Side
from firefight.reports.map.counters import LIVERY
from firefight.reports.map.glyphs import TINTS
from firefight.reports.printed.aid_rules import aids
from firefight.rules.base.mines import mine_chits

_HOUSE, _GUEST = "#d5e6c4", "#dcd6f0"
_MOST_OF_A_KIND = 60
_MOST_PHASES = 6


def markers_for(scenario: Scenario) -> list[tuple[Chit, str]]:
    """Each with its colour."""
    chits = [(chit, TINTS[chit.tint]) for chit in _base_chits(scenario)]
    for rule, aid in aids(scenario):
        colours = TINTS | {"plain": _GUEST if rule.guest else _HOUSE}
        chits += [(chit, colours[chit.tint]) for chit in aid.chits]
    for side, colour in ((Side.US, LIVERY[Side.US].face), (Side.USSR, "#eeb3ac")):
        chits.append((Chit(side.label, "holds", len(scenario.victory.objectives)), colour))
    chits.append((Chit("TURN", "", 1), TINTS["plain"]))
    return [(chit._replace(copies=min(chit.copies, _MOST_OF_A_KIND)), colour) for chit, colour in chits if chit.copies]


def _base_chits(scenario: Scenario) -> Iterator[Chit]:
    units, vehicles = scenario.count(*UnitClass), scenario.count(UnitClass.TANK, UnitClass.APC, UnitClass.BRIDGE_LAYER)
    yield Chit("FIRED", "", units)
    yield Chit("MOVED", "", units)
    yield Chit("S", "suppressed", ceil(units / 2), "warning")
    yield Chit("Kf", "cannot fire", ceil(vehicles / 3), "danger")
    yield Chit("Kms", "cannot move", ceil(vehicles / 3), "danger")
    yield Chit("MINES", "in the hex", mine_chits(scenario), "danger")
    phases = scenario.tables.mines.phases_to_clear
    for phase in range(1, min(phases, _MOST_PHASES)):
        yield Chit("CLEAR", f"{phase} of {phases}", 2, points=True)
    batteries, radius = len(scenario.us.batteries) + len(scenario.ussr.batteries), scenario.tables.artillery.radius
    yield Chit("IMPACT", "shells", batteries, "danger")
    hexes_covered = 1 + 3 * radius * (radius + 1)
    yield Chit("SMOKE", "", hexes_covered * min(scenario.missions(MissionKind.SMOKE), 2 * batteries), "smoke")
