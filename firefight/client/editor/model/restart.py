"""Making a battle under way into one that begins in turn 1, with every unit where it now stands."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec import structs

from firefight.client.editor.model import forces
from firefight.engine.scenario import Force, Scenario
from firefight.engine.words import Side, listed
from firefight.rules.schema import BatteryPlan, DiceScript, Start, UnitPlan

_DAMAGE = ("firepower_kill", "mobility_kill", "bridge_used")
# A rule's key with no label only records play, but these are part of the ground by now.
_LASTING = ("laid_bridges", "dominoes")


def can_restart(scenario: Scenario) -> bool:
    return scenario.start.under_way or scenario.start.turn > 1


def rested(unit: UnitPlan) -> UnitPlan:
    """The unit with its kit and its damage, but no memory of what it has been doing."""
    kept = ("id", "type", "hex", "carrier", "facing", "watch", "arrives", "moves_as", "rounds")
    kit = (setting.key for setting, _ in unit.declared if setting.label)
    damage = tuple(status for status in unit.status if status in _DAMAGE)
    return UnitPlan(**{name: getattr(unit, name) for name in (*kept, *kit)}, status=damage)


def restarted(scenario: Scenario, refitted: bool) -> Scenario:
    """With ``refitted``, damage is repaired, and ammunition and fire missions are the usual ones again."""
    old = scenario.start

    def unit(plan: UnitPlan) -> UnitPlan:
        # A reinforcement is as many turns away as it was.
        plan = structs.replace(rested(plan), arrives=plan.arrives and max(1, plan.arrives - old.turn + 1))
        return structs.replace(plan, status=(), rounds={}, ammo=None) if refitted else plan

    def battery(plan: BatteryPlan) -> BatteryPlan:
        return BatteryPlan(plan.id, plan.type, plan.planned, plan.fpf, {} if refitted else plan.missions)

    def force(_: Side, old: Force) -> Force:
        return structs.replace(old, units=tuple(map(unit, old.units)), batteries=tuple(map(battery, old.batteries)))

    scenario = forces.without_units(scenario, _out_of_action(scenario)).with_forces(force)
    lasting = {s.key: s.of(old) for s, _ in old.declared if s.label or s.key in _LASTING}
    return structs.replace(
        scenario,
        name=re.sub(r", turn [0-9]+$", ", restarted", scenario.name),
        start=Start(known_mines=old.known_mines, **lasting),
        dice=DiceScript(),
        orders=(),
    )


def _out_of_action(scenario: Scenario) -> list[str]:
    return [unit.id for side in Side for unit in scenario.force(side).units if not unit.in_action]


def restart_in_words(scenario: Scenario) -> Iterator[str]:
    """A sentence for each thing that ``restarted`` changes."""
    yield f"Every unit begins where it now stands, with all {scenario.turns} turns to play."
    if gone := _out_of_action(scenario):
        yield f"Wrecks and units that have left are removed, and score nothing: {listed(gone)}."
    if due := [unit.id for _, _, unit in scenario.unit_plans() if unit.arrives and unit.in_action]:
        yield f"Still to arrive, after the same wait as now: {listed(due)}."
    yield (
        "Dropped: who has acted, been spotted or been suppressed; work in hand; smoke, burning flares and fire "
        "missions on their way; the file's orders and dice; and the other records of play. "
        "Mines, laid bridges, fires and who holds each objective stay."
    )
