"""What a battle still lacks, although it breaks no rule."""

from __future__ import annotations

from collections.abc import Iterator

from firefight.client.kinds import place_kind
from firefight.engine.scenario import Force, Scenario
from firefight.engine.words import Side
from firefight.files.cautions import cautions


def still_to_do(scenario: Scenario) -> Iterator[str]:
    yield from cautions(scenario)
    if scenario.start.under_way:
        yield f"It opens in the middle of turn {scenario.start.turn}. The Menu can restart it at turn 1."
    if idle := [side.label for side in Side if not scenario.force(side).in_action]:
        yield f"Place units for the {' and the '.join(idle)} (U)."
    if not (scenario.victory.objectives or scenario.victory.exits):
        yield "Place an objective or an exit (O), or only kills will score."
    for side in Side:
        yield from _idle_zones(side, scenario.force(side))
    if not (scenario.briefing or all(scenario.force(side).briefing for side in Side)):
        yield "Write a briefing, under Battle."


def _idle_zones(side: Side, force: Force) -> Iterator[str]:
    if not (setup := force.setup):
        return
    lays = setup.mines or force.mines or any(setting.of(force) for setting, _ in force.declared if place_kind(setting))
    if setup.mine_zone and not lays:
        yield f"Give the {side.label} minefields for its mine zone, under Battle."
    laid_in_zone = lays and not setup.mine_zone
    if setup.zone and force.units and not laid_in_zone and {unit.hex for unit in force.units}.isdisjoint(setup.zone):
        yield f"Start a {side.label} unit in its set-up zone: only those there may be moved."
