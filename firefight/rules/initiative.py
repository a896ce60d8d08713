"""H6: unit initiative.

In the fire and movement phases the sides take turns rolling a d6 for how many units they activate in a row.

Ruling: reaction fire takes nothing from a chain. Passing gives up the rest of one. A 0 hands the die to the other side
and is not a pass.
"""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from firefight.engine.aid import Aid
from firefight.engine.dice import Stream
from firefight.engine.position import Chain
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.settings import Numbers, Rows
from firefight.engine.state import State
from firefight.engine.tables import Count
from firefight.engine.words import Side

INITIATIVE = Stream("initiative", "initiative", undoable=True)
DieRow = Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]


class InitiativeNumbers(Numbers):
    """The activations that each face of the die gives."""

    key = "initiative"
    us: DieRow = (3, 2, 2, 2, 1, 1)
    ussr: DieRow = (2, 2, 1, 1, 1, 0)

    def row(self, side: Side) -> tuple[int, ...]:
        return self.us if side is Side.US else self.ussr

    def table(self) -> Rows:
        yield "die", *range(1, 7)
        for side in Side:
            yield side.label, *self.row(side)


class Initiative(Rule):
    id = "H6"
    title = "Unit initiative"
    summary = "A die says how many units a side activates in a row, and the US tends to get more."
    option = "initiative"
    numbers = InitiativeNumbers
    streams = (INITIATIVE,)

    def aid(self, scenario: Scenario) -> Aid:
        rows: list[tuple[str | int, ...]] = [(side.label, *InitiativeNumbers.of(scenario).row(side)) for side in Side]
        reminder = "The sides take turns rolling for activations in a row. A 0 is not a pass."
        return Aid(reminder, table=(("d6", *range(1, 7)), *rows))

    def chain(self, resolver: Resolver, side: Side) -> Chain:
        die = resolver.roll(INITIATIVE)
        size = InitiativeNumbers.of(resolver.state).row(side)[die - 1]
        return Chain(side, size, left=size, die=die)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side in Side:
            if not any(InitiativeNumbers.of(state).row(side)):
                problem = f"the {side.label} could never act, so no phase would end (H6); give it a number above 0"
                yield Fault(("tables", "initiative", side), problem)
