"""The position before the first die is rolled."""

from collections import deque

from msgspec import structs

from firefight.board import Board, Heights, Hex
from firefight.engine.agenda import Step
from firefight.engine.common import Common
from firefight.engine.needs import without_unmet_needs
from firefight.engine.scenario import Hidden, MapPlan, Options, Scenario
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import NEVER, Action, Marker, Presence, Tag, Unit
from firefight.engine.variants import in_every_variant
from firefight.engine.words import Phase
from firefight.game.codec import EntryDecoder, record_json
from firefight.game.switches import with_switches_needed
from firefight.rules import RULES, rulebook_for
from firefight.rules.base.carrying import put_aboard
from firefight.rules.base.turn import EndActivation

_recent_boards: deque[tuple[MapPlan, Board]] = deque(maxlen=4)


def opening_state(scenario: Scenario) -> State:
    """For a scenario in which ``faults`` finds nothing wrong with the map or the names."""
    units = {}
    for side, _, plan in scenario.unit_plans():
        unit_type = scenario.unit_types[plan.type]
        units[plan.id] = Unit(
            id=plan.id,
            side=side,
            type_id=plan.type,
            type=unit_type,
            on_foot=unit_type.kind is UnitClass.FOOT or plan.moves_as == "foot",
            hex=plan.hex or Hex.at(1, 1),
            watch=plan.watch or scenario.options.watch or "ask",
            spotted="spotted" in plan.status
            and not plan.arrives
            and (unit_type.kind is not UnitClass.DECOY or "destroyed" in plan.status),
            suppressed="suppressed" in plan.status,
            firepower_kill="firepower_kill" in plan.status,
            mobility_kill="mobility_kill" in plan.status,
            action=Action(plan.acted) if plan.acted else None,
            spent=plan.spent,
            entered_hex=plan.acted == "moved" if plan.entered_hex is None else plan.entered_hex,
            moved_on=plan.moved_on or NEVER,
            fired_on=plan.fired_on or NEVER,
        )
    state = State(
        board=_board_of(scenario.map, scenario.tables.heights),
        rules=rulebook_for(scenario),
        turn=scenario.start.turn,
        phase=Phase(scenario.start.phase),
        units=units,
    )
    spellings = {name.casefold(): name for name in units}
    for _, _, plan in scenario.unit_plans():
        if plan.carrier:
            put_aboard(state, plan.id, spellings[plan.carrier.casefold()])
    for rule in state.rules:
        rule.prepare(state, scenario)
    for _, _, plan in scenario.unit_plans():
        if "destroyed" in plan.status:
            state.change(plan.id, presence=Presence.DESTROYED)
        elif "exited" in plan.status:
            state.change(plan.id, presence=Presence.EXITED)
    _restore(state, scenario)
    if state.options.hidden is Hidden.BLIND:
        # An export names the true holders, and one of them may have come unseen.
        goals, is_export = scenario.victory.objectives, scenario.start.under_way
        state.common = Common({goal.hex: None if is_export else goal.held_by for goal in goals})
    return state


def _restore(state: State, scenario: Scenario) -> None:
    """What an export says of a battle under way. A tag or marker of a rule that is now off is left out."""
    if not (scenario.start.markers or any(plan.tags for _, _, plan in scenario.unit_plans())):
        return
    decoder, in_force = EntryDecoder(state.board), {"", *(rule.id for rule in state.rules)}
    for _, _, plan in scenario.unit_plans():
        for tag in (decoder.record(Tag, text) for text in plan.tags):
            if tag.rule in in_force:
                state.tag(plan.id, tag)
    for marker in (decoder.record(Marker, text) for text in scenario.start.markers):
        if marker.rule in in_force:
            state.put(marker)


def opening_agenda(state: State, scenario: Scenario) -> list[Step]:
    return [EntryDecoder(state.board).record(Step, text) for text in scenario.start.agenda]


def _board_of(plan: MapPlan, heights: Heights) -> Board:
    """Games on one map share a board, and so share what has been worked out about its sight lines and prices."""
    for known, board in list(_recent_boards):
        if known is plan and board.heights == heights:
            return board
    board = plan.board(heights)
    _recent_boards.append((plan, board))
    return board


def with_options(scenario: Scenario, options: Options) -> Scenario:
    """The scenario under other options, with its mines and target lists made to fit them."""
    return in_every_variant(scenario, lambda set_up: _with_options(set_up, options))


def _with_options(scenario: Scenario, options: Options) -> Scenario:
    options = with_switches_needed(options)
    changed = structs.replace(scenario, options=options)
    for rule in RULES:
        if rule.is_on(options) != rule.is_on(scenario.options):
            # A decision that was pending may belong to that rule, so play goes on from the activation or the phase.
            changed = rule.fit(without_agenda(changed), rule.is_on(options))
    return without_unmet_needs(changed)


def without_agenda(scenario: Scenario) -> Scenario:
    """The scenario with no decision pending. An activation that was under way is over, and counts as spent."""
    start = structs.replace(scenario.start, agenda=())
    if (side := start.side) and record_json(EndActivation()) in scenario.start.agenda:
        if left := (start.activations or 1) - 1:
            start = structs.replace(start, activations=left, passed=())
        else:
            start = structs.replace(start, side=side.enemy, activations=None, chain_die=None, passed=())
    return structs.replace(scenario, start=start)
