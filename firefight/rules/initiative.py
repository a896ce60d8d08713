"""H6: unit initiative.

In the fire and movement phases the sides take turns rolling a d6 for how many units they activate in a row.

Ruling: reaction fire takes nothing from a chain. Passing gives up the rest of one. A 0 hands the die to the other side
and is not a pass.
"""

from collections.abc import Iterator

from firefight.engine.position import Chain
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.state import State
from firefight.engine.words import Side


class Initiative(Rule):
    id = "H6"
    title = "Unit initiative"
    summary = "A die says how many units a side activates in a row: up to 3 for the US and 2 for the USSR."
    option = "initiative"

    def chain(self, resolver: Resolver, side: Side) -> Chain:
        die = resolver.roll("initiative")
        size = resolver.state.tables.initiative[side][die - 1]
        return Chain(side, size, left=size, die=die)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side in Side:
            if not any(state.tables.initiative.get(side, ())):
                problem = f"the {side.label} could never act, so no phase would end (H6); give it a number above 0"
                yield Fault(("tables", "initiative", side), problem)
