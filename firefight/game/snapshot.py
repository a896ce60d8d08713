"""A position from a recorded game, written out as a scenario that starts there."""

from typing import Any, cast

from msgspec import structs

from firefight.engine.missions import SHELLS_IN_A_MISSION
from firefight.engine.rule import Rule
from firefight.engine.scenario import (
    BatteryPlan,
    ClearingPlan,
    DiceScript,
    Force,
    LayingPlan,
    MissionPlan,
    Scenario,
    Start,
    Status,
    UnitPlan,
)
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import NEVER, Presence, Unit
from firefight.engine.words import Phase, Side
from firefight.game.game import Game
from firefight.rules.ammunition import Supply
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.edges import Due
from firefight.rules.base.mines import Clearing, Minefield
from firefight.rules.base.setup import mines_of
from firefight.rules.base.sight import Smoke
from firefight.rules.base.turn import FireTurn, MoveTurn
from firefight.rules.base.victory import Holding, score
from firefight.rules.bridge_layers import BridgeUsed, Laying, bridges
from firefight.rules.evasive import Evading
from firefight.rules.night import Flare, HandFlares


def position_as_scenario(game: Game, orders: int) -> Scenario:
    """The position after that many orders. A move that is still under way, or the game's last order, is left out."""
    state, original = _last_rest(game, orders), game.scenario
    objectives = [
        structs.replace(goal, held_by=state.all(Holding)[goal.hex].holder) for goal in original.victory.objectives
    ]
    # Until evasion is declared the phase starts afresh, so its first die must fall the same way.
    opening = isinstance(state.first, Side) and state.chain is None
    scenario = structs.replace(
        original,
        name=f"{original.name}, turn {state.turn}",
        seed=None,
        map=structs.replace(original.map, bridges=tuple(bridges(state))),
        us=_force(state, original, Side.US),
        ussr=_force(state, original, Side.USSR),
        victory=structs.replace(original.victory, objectives=tuple(objectives)),
        start=structs.replace(original.start, under_way=True) if state.phase is Phase.SETUP else _start(state),
        dice=DiceScript(first=(1 if state.first is Side.US else 6,) if opening else ()),
    )
    for rule in state.rules.using(Rule.export):
        scenario = rule.export(state, scenario)
    return scenario


def _last_rest(game: Game, orders: int) -> State:
    state = rest = game.opening.copy()
    for entry in game.entries[: orders + 1]:
        state = state.copy()
        for event in entry.events:
            event.apply(state)
        if state.question and not state.question.interrupts:
            rest = state
    return rest


def _start(state: State) -> Start:
    acting = state.chain if isinstance(state.question, FireTurn | MoveTurn) else None
    return Start(
        turn=state.turn,
        phase=cast(Any, state.phase.value),
        under_way=True,
        side=acting.side if acting else None,
        activations=acting.left if acting and acting.die else None,
        passed=state.passed,
        smoke={smoke.hex: smoke.last_turn for smoke in state.all(Smoke).values()},
        burning={flare.hex: flare.last_turn for flare in state.all(Flare).values()},
        known_mines=tuple(field.place for field in state.all(Minefield).values() if field.revealed),
    )


def _force(state: State, scenario: Scenario, side: Side) -> Force:
    force = scenario.force(side)
    units = [(plan, state.units[plan.id]) for plan in force.units]
    return structs.replace(
        force,
        setup=force.setup if state.phase is Phase.SETUP else None,
        points=int(sum(term.value for term in score(state, side) if term.name != "objective")),
        units=tuple(
            _unit(state, plan, unit) for plan, unit in units if unit.in_play or unit.presence is Presence.WAITING
        ),
        mines=tuple(mines_of(state, side)),
        batteries=tuple(map(_battery, batteries_of(state, side))),
    )


def _unit(state: State, plan: UnitPlan, unit: Unit) -> UnitPlan:
    due, supply, flares = unit.tag(Due), unit.tag(Supply), unit.tag(HandFlares)
    laying, clearing = unit.tag(Laying), unit.tag(Clearing)
    # With H4 off a vehicle has no facing. It is given a sensible one, in case H4 is switched on.
    nearest = min(state.counters(unit.side.enemy), key=lambda enemy: enemy.hex.distance(unit.hex), default=None)
    toward_enemy = unit.hex.sides_toward(nearest.hex) if nearest and unit.is_vehicle else ()
    flags: dict[Status, object] = {
        "suppressed": unit.held_down,
        "shaken": unit.suppressed and not unit.held_down,
        "firepower_kill": unit.firepower_kill,
        "mobility_kill": unit.mobility_kill,
        "spotted": unit.spotted,
        "evasive": unit.tag(Evading),
        "bridge_used": unit.tag(BridgeUsed),
    }
    return structs.replace(
        plan,
        hex=None if unit.carrier else unit.hex,
        carrier=unit.carrier,
        facing=unit.facing or next(iter(toward_enemy), plan.facing),
        watch=None if unit.watch == (state.options.watch or "ask") else unit.watch,
        arrives=due.turn if due else None,
        flares=flares.left if flares else plan.flares,
        ammo=supply.turns if supply else plan.ammo,
        rounds=supply.rounds if supply else plan.rounds,
        status=tuple(name for name, holds in flags.items() if holds),
        acted=unit.action and unit.action.value,
        moved_on=None if unit.moved_on == NEVER else unit.moved_on,
        fired_on=None if unit.fired_on == NEVER else unit.fired_on,
        laying=laying and LayingPlan(laying.hexside, laying.due),
        clearing=clearing and ClearingPlan(clearing.place, clearing.phases, clearing.turn),
    )


def _battery(battery: Battery) -> BatteryPlan:
    mission = battery.mission
    pending = mission and MissionPlan(**structs.asdict(mission))
    spare = battery.shells[MissionKind.HE] % SHELLS_IN_A_MISSION
    return structs.replace(battery.plan, missions=battery.left, spare_shells=spare, pending=pending)
