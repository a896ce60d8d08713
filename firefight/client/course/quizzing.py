"""A quiz for one player, whose answers are marked at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.board import Hex
from firefight.client.course import strip
from firefight.client.course.questioning import LETTERS, QuestionScene
from firefight.client.hud.pointer import Cursor
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.style import TEXT, WARNING
from firefight.client.ui.text import write
from firefight.engine.cards import Card, Note
from firefight.engine.words import Audience
from firefight.seat.record import Record
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Form, QuizQuestion
from firefight.training.room.round import Round, RoundPlan, reason_for, right_answer

if TYPE_CHECKING:
    from firefight.client.app import App

_CHOICE_HEIGHT = 42
_HINTS = {
    Form.CHOICE: "Choose your answer.",
    Form.NUMBER: "Type a number, and press Enter.",
    Form.HEX: "Click a hex, or move there with the arrow keys and press Enter.",
}


class QuizScene(QuestionScene):
    """Endless, unless it is given its ``questions``. With no ``learner`` nothing is recorded."""

    def __init__(
        self,
        app: App,
        book: Gradebook,
        learner: str | None,
        rules: Sequence[str] = (),
        questions: Sequence[QuizQuestion] = (),
    ) -> None:
        self._learner = learner or ""
        plan = RoundPlan(rules, questions, length=None, recorded=learner is not None)
        super().__init__(app, Round(book, lambda: [self._learner], plan))

    @property
    def takes_typing(self) -> bool:
        return self.round.is_open and self.question.form is Form.NUMBER

    def _answer(self, reply: str) -> None:
        try:
            self.round.answer(self._learner, reply)
        except ValueError as error:
            self.complaint, self.draft = str(error), ""
            return
        self.round.reveal()
        # Not before now, since the log would give away the length of a chain, or that a unit has run low.
        self.reel.start(Record.of_quiz(self.question).log(Audience.UMPIRE))

    def _next(self) -> None:
        self.round.go_on()
        self.show_new_question()

    def click(self, cursor: Cursor) -> None:
        if self.round.is_open and self.question.form is Form.HEX:
            self._answer(cursor.hex)

    def press(self, key: str) -> None:
        if self._choices() and (choice := self.choice_for(key)):
            self._answer(choice)
        else:
            super().press(key)

    def _choices(self) -> list[Placed]:
        if self.round.revealed or self.question.form is not Form.CHOICE:
            return []
        px, first = self.px, self.frame.tools.move_to(height=self.px(_CHOICE_HEIGHT - 6))
        return [
            (
                Command(choice.text, partial(self._answer, choice.text), LETTERS[number], row=True),
                first.move(0, number * px(_CHOICE_HEIGHT)),
            )
            for number, choice in enumerate(self.question.choices)
        ]

    def layout(self) -> list[Placed]:
        actions, revealed = self.frame.actions, self.round.revealed
        # Shading and the ruler would give answers away.
        tools = [Command("Leave", self.app.pop, "escape"), self.rules_command()]
        placed = self._choices() + flow(self.px, tools + (self.sight_commands() if revealed else []), actions)
        if self.takes_typing:
            onward = Command("Answer", lambda: self._answer(self.draft), "return", primary=True)
        elif not revealed:
            return placed
        elif self.round.is_last:
            onward = Command("Finish", self.app.pop, "return", primary=True)
        else:
            onward = Command("Next question", self._next, "return", primary=True)
        return placed + right_aligned(self.px, [onward], actions.right, actions.y)

    def _cards(self) -> list[Card]:
        question, answer = self.question, self.round.marked(self._learner)
        if answer is None:
            typed = [Card(f"Your answer: {self.draft}_")] if self.takes_typing else []
            return [*typed, *self.inspection_cards()]
        cards = [Card(f"The answer: {right_answer(question)}", notes=[Note(question.explanation)])]
        if reason := reason_for(question, answer):
            cards.append(Card(f'Why not "{answer.text}"', notes=[Note(reason, warning=True)]))
        return cards + self.inspection_cards()

    def message(self) -> strip.Message:
        question, answer = self.question, self.round.marked(self._learner)
        if answer is None:
            return strip.Message("Question", question.text)
        word, colour = ("Right", strip.RIGHT) if answer.correct else ("Not quite", strip.WRONG)
        return strip.Message(word, question.text, question.rule, colour)

    def draw(self, surface: pygame.Surface) -> None:
        px, frame, round = self.px, self.frame, self.round
        notes, answer = self.annotations(), round.marked(self._learner)
        if answer and not answer.correct and self.question.form is Form.HEX:
            notes.over.append(lambda canvas: canvas.ring_fault(Hex.parse(answer.text), canvas.weight(0.09)))
        self.draw_map(surface, notes)
        self.draw_panel(surface, self._cards(), frame.tools.y + len(self._choices()) * px(_CHOICE_HEIGHT))
        status = f"{round.leaders()[0].points} right of {round.asked}" if round.asked else "No answers yet"
        title = f"Quiz for {self._learner}" if self._learner else "Quiz"
        draw_top_bar(surface, px, frame.top, self.view, title, status, None, scored=False)
        strip.draw_strip(surface, px, frame.strip, self.message(), self.links)
        hint = f"{_HINTS[self.question.form]} Point at a counter to read its card."
        if answer:
            hint = "" if answer.correct or not self._learner else "This rule will come back sooner."
        trouble = round.book.problem or self.complaint
        colour = WARNING if trouble else TEXT
        write(surface, trouble or hint, px.font(), colour, width=frame.hint.width, midleft=frame.hint.midleft)
