"""B1: how many counters a hex holds."""

from collections import Counter
from collections.abc import Iterator

from firefight.board import Hex
from firefight.engine.moves import Route
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.words import Refused, Side
from firefight.rules.base.footing import can_stand, closed_to


def enemies_at(position: Position, side: Side, hex: Hex) -> list[Unit]:
    there = position.counters_at(hex)
    return there and [unit for unit in there if unit.side is not side]


def require_room(position: Position, unit: Unit, hex: Hex, bringing: int = 0) -> None:
    """Refuse if the unit, and the passengers that it sets down, would overfill the hex."""
    others = 0
    for other in position.counters_at(hex):
        others += other.side is unit.side and other.id != unit.id
    limit = position.rules.tables.stacking
    if others + 1 + bringing > limit:
        raise Refused(
            "B1", f"That would leave {others + 1 + bringing} counters in {hex}, and a hex holds {limit}.", (hex,)
        )


class Stacking(Rule):
    id = "B1"
    title = "Map and counters"

    def check_route(self, position: Position, unit: Unit, route: Route) -> None:
        unloading = len(unit.passengers) if route.ending == "unload" else 0
        end = route.legs[-1].hex if route.legs else unit.hex
        if (unloading or (route.legs and position.counters_at(end))) and route.ending != "exit" and not route.boarding:
            require_room(position, unit, end, unloading)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        stacks: Counter[Hex] = Counter()
        holders: dict[Hex, Unit] = {}
        for side, index, plan in scenario.unit_plans():
            unit = state.units[plan.id]
            if plan.in_action and not plan.carrier and not can_stand(state.board, unit.type, unit.hex):
                reason = closed_to(state.board, unit.id, unit.hex).reason.removesuffix(".")
                yield Fault((side, "units", index), f"{reason} (B7); put {unit.id} in another hex")
            if not unit.on_map:
                continue
            stacks[unit.hex] += 1
            holder = holders.setdefault(unit.hex, unit)
            if holder.side is not side:
                problem = f"{unit.id} is in {unit.hex} with {holder.id}, and enemies never share a hex"
            elif stacks[unit.hex] > state.tables.stacking and not scenario.start.under_way:
                problem = f"{unit.id} is counter {stacks[unit.hex]} in {unit.hex}, which holds {state.tables.stacking}"
            else:
                continue
            yield Fault((side, "units", index), f"{problem} (B1); move one of them")
