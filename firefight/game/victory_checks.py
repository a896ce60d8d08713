"""Victory conditions that make no sense, and those that can never be met."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from firefight.board import Board, Hex, Hexside
from firefight.engine.scenario import Exit, Fault, Scenario, UnitPlan, Victory
from firefight.engine.spelling import remedy
from firefight.engine.tables import Movement, UnitClass, UnitType
from firefight.engine.words import count_of
from firefight.rules.base.conditions import who_leaves
from firefight.rules.base.edges import EdgeNumbers, edges_at, hexes_of
from firefight.rules.base.footing import can_stand, is_closed
from firefight.rules.club.conditions import CLUB_RULES

MOST_EXITS = 50


def victory_faults(scenario: Scenario, types_are_read: bool) -> Iterator[Fault]:
    victory, board = scenario.victory, Board(*scenario.map.size)
    for name in victory.destroyed_types:
        if types_are_read and name not in scenario.unit_types:
            problem = f"'{name}' is not a unit type; {remedy(name, scenario.unit_types)}"
            yield Fault(("victory", "destroyed_types", name), problem)
    kinds = [*(kind for kind in UnitClass if kind is not UnitClass.DECOY), *scenario.unit_types]
    for index, way in enumerate(victory.exits):
        path = ("victory", "exits", index)
        if not (way.edge or way.hexes):
            yield Fault(path, "the exit is nowhere; give it an 'edge' or 'hexes'")
        for place, hex in enumerate(way.hexes):
            edges = edges_at(board, hex)
            if hex in board and (not edges or (way.edge and way.edge not in edges)):
                edge = f"the {way.edge} edge" if way.edge else "the edge of the map"
                yield Fault((*path, "hexes", place), f"the exit's hex {hex} is not on {edge}; choose one that is")
                break
        for word in way.only:
            if types_are_read and word not in kinds:
                yield Fault((*path, "only"), f"'{word}' is neither a class nor a unit type; {remedy(word, kinds)}")
        if way.required and not way.wins_with:
            yield Fault((*path, "required"), "a required exit needs a number of units; give it 'wins_with'")
    for margin, name in victory.levels.items():
        if not name.strip():
            yield Fault(("victory", "levels", margin), f"the level at {margin} has no name; give it one")


def victory_cautions(scenario: Scenario) -> Iterator[str]:
    """A sentence for each. A battle under way may well have passed a deadline, so it gets none."""
    victory, types = scenario.victory, scenario.unit_types
    if scenario.start.under_way or any(plan.type not in types for _, _, plan in scenario.unit_plans()):
        return
    if victory.may_end_from and victory.may_end_from >= scenario.turns:
        early = f"The battle may end from turn {victory.may_end_from}, but turn {scenario.turns} is its last"
        yield f"{early}, so no die is rolled. Raise 'turns', or lower 'may_end_from'."
    elif victory.may_end_from and victory.may_end_from < scenario.start.turn:
        yield f"The battle may end from turn {victory.may_end_from}, before it starts. Raise 'may_end_from'."
    elif not victory.may_end_from and victory.ends_on != Victory().ends_on:
        yield "'ends_on' does nothing without 'may_end_from'."
    board, present = scenario.map.board(scenario.tables.heights), {plan.type for _, _, plan in scenario.unit_plans()}
    for goal in victory.objectives:
        if present and not any(can_stand(board, types[name], goal.hex) for name in present):
            yield f"No unit can enter the objective at {goal.hex}, which is {board.terrain(goal.hex)}."
    for name in victory.destroyed_types:
        if name not in present:
            yield f"There are points for destroying a {name}, but the battle has none."
    for way in victory.exits:
        if problem := _exit_caution(scenario, board, way):
            yield f"The {way.side.label} exit by {way.title} {problem}."


def _exit_caution(scenario: Scenario, board: Board, way: Exit) -> str | None:
    if way.by_turn and way.by_turn > scenario.turns:
        return f"is open until turn {way.by_turn}, but the battle ends after turn {scenario.turns}"
    if way.required and way.by_turn and way.by_turn > scenario.earliest_end:
        return f"is required by turn {way.by_turn}, but a die may close it after turn {scenario.earliest_end}"
    if way.by_turn and way.by_turn < scenario.start.turn:
        return f"closes after turn {way.by_turn}, before the battle starts"
    units = [plan for plan in scenario.force(way.side).units if "destroyed" not in plan.status]
    units = [plan for plan in units if scenario.unit_types[plan.type].kind is not UnitClass.DECOY]
    admitted = [plan for plan in units if way.admits(plan.type, scenario.unit_types[plan.type])]
    if not (way.wins_with or way.hexes or way.only):
        return None
    needed = way.wins_with or 1
    if len(admitted) < needed:
        return f"needs {needed} {who_leaves(scenario, way, needed)}, but that side has {len(admitted)}"
    journeys = _Journeys(scenario, board, way)
    lift = any(journeys.in_time(plan) for plan in units if scenario.unit_types[plan.type].carries)
    able = sum(
        journeys.in_time(plan) or (lift and scenario.unit_types[plan.type].kind is UnitClass.FOOT) for plan in admitted
    )
    if able < needed:
        last = way.last_turn(scenario.turns)
        return f"needs {count_of(needed, 'unit')}, but {able or 'none'} could reach it by turn {last}, even unopposed"
    return None


class _Journeys:
    """The least that a drive to an exit could cost. It errs low, so that a unit which it rules out is truly too far."""

    def __init__(self, scenario: Scenario, board: Board, way: Exit) -> None:
        self._scenario, self._board, self._way = scenario, board, way
        layers = (scenario.unit_types[plan.type].kind is UnitClass.BRIDGE_LAYER for _, _, plan in scenario.unit_plans())
        self._rivers = frozenset() if any(layers) or scenario.start.markers else board.rivers - board.bridges
        self._costs: dict[tuple[bool, bool], dict[Hex, float]] = {}

    def in_time(self, plan: UnitPlan) -> bool:
        scenario, kind = self._scenario, self._scenario.unit_types[plan.type]
        on_foot, setup = kind.kind is UnitClass.FOOT, scenario.force(self._way.side).setup
        if "exited" in plan.status or any(rule.points for rule in CLUB_RULES.of(scenario)):
            return True
        if (on_foot, kind.amphibious) not in self._costs:
            self._costs[on_foot, kind.amphibious] = self._spread(kind, scenario.tables.profile(on_foot).movement)
        costs = self._costs[on_foot, kind.amphibious]
        hex = plan.hex or next(
            unit.hex for _, _, unit in scenario.unit_plans() if unit.id.casefold() == (plan.carrier or "").casefold()
        )
        starts = setup.zone if setup and hex in setup.zone and not plan.arrives else (hex,)
        turns = self._way.last_turn(scenario.turns) - max(scenario.start.turn, plan.arrives or 0) + 1
        least = min(costs.get(start, inf) for start in starts if start) + EdgeNumbers.of(scenario).exit_cost
        return least <= turns * scenario.tables.mp(kind, on_foot)

    def _spread(self, kind: UnitType, movement: Movement) -> dict[Hex, float]:
        board, across_country = self._board, min(movement.clear, movement.woods, movement.town, movement.water)
        costs: dict[Hex, float] = {}
        frontier = [(0.0, hex) for hex in sorted(hexes_of(board, self._way)) if can_stand(board, kind, hex)]
        while frontier:
            cost, here = heappop(frontier)
            if here in costs:
                continue
            costs[here] = cost
            for hex in (hex for hex in here.neighbours if hex in board and hex not in costs):
                side = Hexside.between(here, hex)
                if side in self._rivers and not kind.amphibious:
                    continue
                if side in board.road_sides or side in board.trail_sides:
                    heappush(frontier, (cost + min(movement.road, movement.trail, across_country), hex))
                elif not (is_closed(board, kind, here) or is_closed(board, kind, hex)):
                    heappush(frontier, (cost + across_country, hex))
        return costs
