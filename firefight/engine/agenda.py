"""What remains to be done. A pending decision and the steps behind it are state, so they can be saved."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from firefight.engine import common
from firefight.engine.events import Event
from firefight.engine.offers import Wording
from firefight.engine.records import Record
from firefight.engine.words import Refused, Side

if TYPE_CHECKING:
    from firefight.engine.resolver import Resolver
    from firefight.engine.state import State
    from firefight.engine.view import View
    from firefight.engine.witness import Witness


class Step(Record):
    def run(self, resolver: Resolver) -> None:
        raise NotImplementedError


class Question(Step):
    """A step that waits for an order from one side."""

    side: Side
    rule: ClassVar[str]

    interrupts: ClassVar[bool] = False
    """Whether it comes in the middle of something, such as a move, so that no scenario could start from it."""

    routine: ClassVar[bool] = False
    """Whether it comes every turn, so that it may be passed unasked for a side with no order to give."""

    can_wait: ClassVar[bool] = False
    """Whether it opens a phase of activations, and in blind play may be put off until the side's first one."""

    @property
    def prompt(self) -> str:
        """What the side is to do, to follow "The US must"."""
        raise NotImplementedError

    def wording(self, view: View) -> Wording:
        """How it is put on a screen that shows this view."""
        return Wording("to decide", f"You must {self.prompt}.", "Pass")

    def check_pass(self, view: View) -> None:
        """Refuse if doing nothing is not an answer."""

    def decline(self, resolver: Resolver) -> None:
        """Carry out ``pass``."""

    def shown_to(self, witness: Witness) -> Question:
        return self

    def refusal(self, rule: str | None = None) -> Refused:
        """For an order that does not answer this question."""
        return Refused(rule or self.rule, f"Not now: the {self.side.label} must {self.prompt}.")


class Agenda:
    """A question and the steps that wait on it. A plain class, so that a save can hold steps of any class in it."""

    def __init__(self, question: Question, then: tuple[Step, ...]) -> None:
        self.question = question
        self.then = then

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Agenda) and (self.question, self.then) == (other.question, other.then)

    def __repr__(self) -> str:
        return f"Agenda({self.question}, {self.then})"


class Asked(Event, tag="asked"):
    agenda: Agenda

    def apply(self, state: State) -> None:
        state.question, state.waiting_steps = self.agenda.question, self.agenda.then
        common.note_pause(state)
