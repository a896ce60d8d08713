"""A position from a recorded game, written out as a scenario that starts there."""

from typing import Any, cast

from msgspec import structs

from firefight.board import Direction
from firefight.engine.rule import Rule
from firefight.engine.scenario import BatteryPlan, ClearingPlan, Force, Scenario, SetUpPlan, Start, Status, UnitPlan
from firefight.engine.state import State
from firefight.engine.units import NEVER, Action, Presence, Unit
from firefight.engine.words import Phase, Side
from firefight.game.codec import record_json
from firefight.game.game import Game
from firefight.game.opening import opening_state
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.edges import Due
from firefight.rules.base.mines import Clearing, Minefield
from firefight.rules.base.objectives import Holding
from firefight.rules.base.setup import Deployment, mines_of
from firefight.rules.base.sight import Smoke
from firefight.rules.base.turn import EndPhase, FireTurn, MoveTurn
from firefight.rules.base.victory import GameEnded
from firefight.rules.schema import DiceScript, MissionPlan


def position_as_scenario(game: Game, orders: int) -> Scenario:
    """The position after that many orders, or before the last if that ended the game.

    What a scenario has keys for is written with them. The rest follows as records, so nothing is lost.
    """
    state, original = _state_after(game, orders), game.scenario
    holdings = state.all(Holding)
    objectives = tuple(structs.replace(goal, held_by=holdings[goal.hex].holder) for goal in original.victory.objectives)
    scenario = structs.replace(
        original.with_forces(lambda side, force: _force(state, side, force)),
        name=f"{original.name}, turn {state.turn}",
        seed=None,
        victory=structs.replace(original.victory, objectives=objectives),
        start=_start(state, original.start),
        dice=DiceScript(),
    )
    for rule in state.rules.using(Rule.export):
        scenario = rule.export(state, scenario)
    return _with_records(state, scenario)


def _state_after(game: Game, orders: int) -> State:
    state = game.opening.copy()
    for entry in game.entries[: orders + 1]:
        if entry.order and any(isinstance(event, GameEnded) for event in entry.events):
            break
        for event in entry.events:
            event.apply(state)
    return state


def _start(state: State, original: Start) -> Start:
    chain, steps = state.chain, (state.question, *state.waiting_steps)
    at_rest = isinstance(state.question, FireTurn | MoveTurn) and state.waiting_steps == (EndPhase(),)
    return structs.replace(
        original,
        turn=state.turn,
        phase=original.phase if state.phase is Phase.SETUP else cast(Any, state.phase.value),
        under_way=True,
        first=state.first,
        side=chain.side if chain else None,
        activations=chain.left if chain and state.rules.using(Rule.chain) else None,
        chain_die=chain.die if chain else None,
        passed=state.passed,
        smoke={smoke.hex: smoke.last_turn for smoke in state.all(Smoke).values()},
        known_mines=tuple(field.place for field in state.all(Minefield).values() if field.revealed),
        markers=(),
        agenda=() if at_rest else tuple(record_json(step) for step in steps if step),
    )


def _force(state: State, side: Side, force: Force) -> Force:
    return structs.replace(
        force,
        setup=_set_up(state, side, force),
        units=tuple(_unit(state, plan, state.units[plan.id]) for plan in force.units if plan.id in state.units),
        mines=tuple(mines_of(state, side)),
        batteries=tuple(map(_battery, batteries_of(state, side))),
        variants=(),
    )


def _set_up(state: State, side: Side, force: Force) -> SetUpPlan | None:
    deployment = state.all(Deployment).get(side)
    return structs.replace(force.setup, mines=deployment.mines) if force.setup and deployment else None


def _unit(state: State, plan: UnitPlan, unit: Unit) -> UnitPlan:
    due, clearing = unit.tag(Due), unit.tag(Clearing)
    flags: dict[Status, bool] = {
        "suppressed": unit.suppressed,
        "firepower_kill": unit.firepower_kill,
        "mobility_kill": unit.mobility_kill,
        "spotted": unit.spotted,
        "destroyed": unit.destroyed,
        "exited": unit.presence is Presence.EXITED,
    }
    return structs.replace(
        plan,
        hex=None if unit.carrier else unit.hex,
        carrier=unit.carrier,
        facing=unit.facing or _toward_enemy(state, unit) or plan.facing,
        watch=None if unit.watch == (state.options.watch or "ask") else unit.watch,
        arrives=due.turn if due else None,
        status=tuple(name for name, holds in flags.items() if holds),
        acted=unit.action and unit.action.value,
        spent=unit.spent,
        entered_hex=None if unit.entered_hex == (unit.action is Action.MOVED) else unit.entered_hex,
        moved_on=None if unit.moved_on == NEVER else unit.moved_on,
        fired_on=None if unit.fired_on == NEVER else unit.fired_on,
        clearing=clearing and ClearingPlan(clearing.place, clearing.phases, clearing.turn),
        tags=(),
    )


def _toward_enemy(state: State, unit: Unit) -> Direction | None:
    """A sensible facing for a vehicle that has none, in case facing is switched on."""
    nearest = min(state.counters(unit.side.enemy), key=lambda enemy: enemy.hex.distance(unit.hex), default=None)
    return next(iter(unit.hex.sides_toward(nearest.hex)), None) if nearest and unit.is_vehicle else None


def _battery(battery: Battery) -> BatteryPlan:
    mission = battery.mission
    pending = MissionPlan(mission.kind, mission.hex, mission.due, mission.listed) if mission else None
    return structs.replace(battery.plan, missions=battery.left, pending=pending)


def _with_records(state: State, scenario: Scenario) -> Scenario:
    """Adds each tag and marker that opening the scenario would not give back as it is."""
    reopened = opening_state(scenario)

    def with_tags(plan: UnitPlan) -> UnitPlan:
        kept = reopened.units[plan.id].tags
        return structs.replace(
            plan, tags=tuple(record_json(tag) for tag in state.units[plan.id].tags if tag not in kept)
        )

    markers = tuple(
        record_json(marker)
        for kind, by_key in state.markers.items()
        for key, marker in by_key.items()
        if reopened.all(kind).get(key) != marker
    )
    return structs.replace(scenario.with_units(with_tags), start=structs.replace(scenario.start, markers=markers))
