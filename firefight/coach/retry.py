"""Try again: a mistake as a drill, from the position in which it was made. The coach marks it, and not the dice."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

from msgspec import structs

from firefight.board import Place
from firefight.coach.judge import Judge, can_weigh, subject_of
from firefight.coach.review import Mistake, Review, decisions
from firefight.coach.sketches import hexes_of
from firefight.engine.orders import AnyOrder
from firefight.engine.words import Refused
from firefight.game.branch import take_over
from firefight.game.game import read_order
from firefight.game.snapshot import position_as_scenario
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.reaction import SetWatch
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.rules.evasive import DeclareEvasion
from firefight.training.attempt import Attempt, Standing, Verdict
from firefight.training.drill import Drill, Lesson
from firefight.training.syllabus import TAUGHT


class Retries:
    """A drill for each mistake, in the same order."""

    def __init__(self, review: Review, mistakes: list[Mistake]) -> None:
        self._review = review
        self._mistakes = {_drill(review, mistake): mistake for mistake in mistakes}
        self.drills = list(self._mistakes)

    def begin(self, drill: Drill) -> Retry:
        return Retry(drill, self._review, self._mistakes[drill])


def _drill(review: Review, mistake: Mistake) -> Drill:
    fault, view, game = mistake.fault, mistake.decision.view, review.game
    task, usual_rule = f"Find {fault.subject}'s best shot, or pass if it has none worth taking.", "B5"
    if isinstance(view.question, MoveTurn):
        task, usual_rule = f"Find a sound move for {fault.subject}, or pass to keep it still.", "B7"
    elif isinstance(view.question, DeclareEvasion):
        task = f"Declare who evades. Should {fault.subject}?"
    elif isinstance(view.question, CallMissions):
        task, usual_rule = f"Give {fault.subject} its best mission, or pass to keep it silent.", "B11"
    lesson = Lesson(
        # Results have no column for some rules, and a miss must count somewhere.
        rules=(fault.rule,) if fault.rule in TAUGHT else (fault.rule, usual_rule),
        level=2,
        side=review.side,
        task=task,
        goal=(),
        hints=(mistake.why,),
        solution=(str(fault.better),),
        moral=mistake.why,
    )
    position = position_as_scenario(game, mistake.decision.order - 1)
    key = sha256(f"{game.scenario.name}/{game.scenario.seed}/{mistake.decision.order}".encode()).hexdigest()[:12]
    return Drill(Path(f"review-{key}"), structs.replace(position, name=f"{fault.title}: {position.name}"), lesson)


class Retry(Attempt):
    """One order decides it. Any in which the coach finds no clear fault passes, and not only the coach's own."""

    answer_known = True

    def __init__(self, drill: Drill, review: Review, mistake: Mistake) -> None:
        super().__init__(drill, game=take_over(review.game, mistake.decision.order - 1))
        self._subject, self._judge = mistake.fault.subject, Judge(self.side)
        self.focus = hexes_of(mistake)
        for decision in decisions(self.game, self.side):
            self._judge.see(decision.view)
        self._asked = self.view
        self._judge.see(self._asked)

    @property
    def marked(self) -> tuple[Place, ...]:
        unit = self._asked.units.get(self._subject)
        return (unit.hex,) if unit and not self._answers() else ()

    @property
    def own_orders(self) -> list[str]:
        """A pass is an answer too."""
        return self._answers()[:1]

    def consider(self, order: AnyOrder) -> None:
        view = self.view
        if self._answers() or isinstance(order, SetWatch) or not order.allowed(view):
            return
        if self._is_for_another(order):
            raise Refused(self.drill.rules[0], f"This try is about {self._subject}: give it an order, or pass.")
        if not can_weigh(order, view):
            raise Refused(self.drill.rules[0], "The coach cannot weigh that kind of order, so try another.")

    def next_order(self) -> AnyOrder | None:
        """The enemy holds its fire until the move is over."""
        return None if self.verdict.is_final or self.game.deciding in (None, self.side) else Pass()

    def _is_for_another(self, order: AnyOrder) -> bool:
        return subject_of(order) not in (None, self._subject) and not isinstance(self._asked.question, DeclareEvasion)

    def _answers(self) -> list[str]:
        entries = self.game.entries[self.first_entry :]
        given = [entry.order for entry in entries if entry.side is self.side and entry.order]
        return [text for text in given if not isinstance(read_order(text, self._asked), SetWatch)]

    def _judged(self) -> Verdict:
        question = self.view.question
        if not self._answers() or (question and question.interrupts and question.side is not self.side):
            return Verdict(Standing.GOING_ON)
        order = read_order(self._answers()[0], self._asked)
        if self._is_for_another(order):
            return Verdict(Standing.FAILED, f"This try was about {self._subject}.", self.drill.rules[0])
        # A mistake's remedy may itself be bettered, but it would be unfair to fail the order that was taught.
        taught = str(order) in self.drill.lesson.solution
        for fault in [] if taught else self._judge.faults(order, self._subject):
            unit = self.view.units.get(self._subject)
            return Verdict(Standing.FAILED, fault.why, fault.rule, (unit.hex,) if unit else ())
        praise = "That is the coach's order." if taught else "The coach finds no clear fault in that."
        text = f"{praise} In the game, {self.drill.lesson.moral}"
        return Verdict(Standing.PASSED, text, self.drill.rules[0])
