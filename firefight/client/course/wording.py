"""The forms on which a trainer words a drill or a question, beside its board."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.exhibit import picture_of
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.files.errors import FileError
from firefight.rules.club.conditions import CLUB_RULES
from firefight.rules.schema import Scenario
from firefight.training import authoring
from firefight.training.asked import Exhibit, exhibit_for
from firefight.training.quiz import QuizQuestion
from firefight.training.syllabus import TAUGHT

if TYPE_CHECKING:
    from firefight.client.app import App

_LABELS, _ROW, _LONGEST, _LONGEST_SHORT = 130, 40, 300, 60
_WRONG = ("Wrong answer", "Another", "A third")
_SHORT = ("Name", "Right answer", *_WRONG)
_OPTIONAL = ("Hint", "Moral", *_WRONG[1:])


class WordingPage(Page):
    """The rule's button, a field for each of ``texts``, and below them whatever the kind needs."""

    def __init__(self, app: App, scenario: Scenario, saved: Callable[[], object]) -> None:
        super().__init__(app)
        self._titles, self._saved = {rule.id: rule.name for rule in CLUB_RULES.of(scenario)} | TAUGHT, saved
        self.rule, self.problem = "", ""
        self.texts: dict[str, str] = {}

    @property
    def exhibit(self) -> Exhibit:
        raise NotImplementedError

    def write_file(self) -> Path:
        """Raises ``ValueError`` or ``FileError``."""
        raise NotImplementedError

    def row(self, number: int) -> pygame.Rect:
        px, body = self.px, self.body
        return pygame.Rect(body.x + px(_LABELS), body.y + number * px(_ROW), body.width * 3 // 5 - px(_LABELS), px(34))

    @property
    def rest(self) -> pygame.Rect:
        """The room below the fields."""
        first = self.row(len(self.texts) + 1)
        return first.move_to(height=self.body.bottom - self.px(20) - first.y)

    @property
    def _board(self) -> pygame.Rect:
        left = self.row(0).right + self.px(16)
        return pygame.Rect(left, self.body.y, self.body.right - left, self.body.height - self.px(24))

    def read_fields(self) -> None:
        """They are made afresh whenever a box has been over the page."""
        if self.fields:
            self.texts = {label: field.get_text().strip() for label, field in zip(self.texts, self.fields, strict=True)}

    def set_texts(self, texts: dict[str, str]) -> None:
        self.texts, self.fields = texts, []
        self.app.rebuild()

    def build(self) -> None:
        self.read_fields()
        super().build()
        for number, (label, text) in enumerate(self.texts.items(), 1):
            longest = max(len(text), _LONGEST_SHORT if label in _SHORT else _LONGEST)
            self.add_field(self.row(number), text, longest, "(may be left empty)" if label in _OPTIONAL else "")
        self._picture = picture_of(self.px, self.exhibit, self._board.size)

    def layout(self) -> list[Placed]:
        label = f"{self.rule} {self._titles[self.rule]}" if self.rule else "Choose the rule"
        back = Command("Back", self._go_back, "escape")
        (_, back_area), save = self.footer([], [Command("Save", self._save, "return", primary=True)])
        return [*flow(self.px, [Command(label, self._choose_rule)], self.row(0)), (back, back_area), save]

    def _go_back(self) -> None:
        self.read_fields()
        if any(self.texts.values()):
            discard = Command("Discard it", partial(self.app.remove, self), "d")
            self.app.push(Dialog(self.app, "Leave without saving?", "", [discard]))
        else:
            self.app.pop()

    def _choose_rule(self) -> None:
        def choose(rule: str) -> None:
            self.rule, self.problem = rule, ""

        choices = [Command(f"{rule} {title}", partial(choose, rule)) for rule, title in self._titles.items()]
        self.app.push(Dialog(self.app, "Which rule does it teach?", "", choices))

    def _save(self) -> None:
        self.read_fields()
        try:
            if empty := [label for label, text in self.texts.items() if not text and label not in _OPTIONAL]:
                raise ValueError(f"Fill in “{empty[0]}”.")
            if not self.rule:
                raise ValueError("Choose the rule that it teaches, at the top.")
            path = self.write_file()
        except (ValueError, FileError) as error:
            self.problem = str(error)
            return
        self.app.remove(self)
        self._saved()
        text = f"It is in Training under {self.rule}, and can be put to the room. Its file is {path}"
        self.app.push(Dialog(self.app, "Saved", text))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body = self.px, self.body
        surface.blit(self._picture, self._board)
        for number, label in enumerate(("Rule", *self.texts)):
            write(surface, label, px.font(15, bold=True), midleft=(body.x, self.row(number).centery))
        write(surface, self.problem, px.font(), WARNING, width=body.width, bottomleft=(body.x, body.bottom + px(6)))


class DrillForm(WordingPage):
    title = "A new drill"

    def __init__(self, app: App, rehearsal: authoring.Rehearsal, saved: Callable[[], object]) -> None:
        super().__init__(app, rehearsal.scenario, saved)
        self._rehearsal, self._goals, self._page = rehearsal, rehearsal.goals(), 0
        self._lit = self._goals[:1]
        self.rule = next((rule for rule in rehearsal.likely_rules if rule in self._titles), "")
        self.texts = {"Name": rehearsal.scenario.name[:_LONGEST_SHORT], "Task": self._task(), "Hint": "", "Moral": ""}

    @property
    def exhibit(self) -> Exhibit:
        return self._rehearsal.exhibit

    def _task(self) -> str:
        return " ".join(f"{goal.words}." for goal in self._lit)

    def _toggle(self, goal: authoring.Goal) -> None:
        """The task follows the goals until the trainer has worded it."""
        self.read_fields()
        follows = self.texts["Task"] == self._task()
        self._lit, self.problem = [one for one in self._goals if (one in self._lit) != (one == goal)], ""
        if follows:
            self.set_texts(self.texts | {"Task": self._task()})

    def layout(self) -> list[Placed]:
        px, rest = self.px, self.rest
        pages = paged(self._goals, max(1, rest.height // px(_ROW) - 1))
        page = min(self._page, len(pages) - 1)
        commands = [
            Command(
                f"{'Required' if goal in self._lit else 'Not required'}: {goal.words}",
                partial(self._toggle, goal),
                chosen=goal in self._lit,
                row=True,
            )
            for goal in pages[page]
        ]
        commands += page_buttons(page, len(pages), partial(setattr, self, "_page"))
        return super().layout() + [(one, self.row(n)) for n, one in enumerate(commands, len(self.texts) + 1)]

    def write_file(self) -> Path:
        name, task, hint, moral = self.texts.values()
        return authoring.write_drill(self._rehearsal.drill(name, self.rule, task, self._lit, hint, moral))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        write(surface, "Goals", self.px.font(15, bold=True), midleft=(self.body.x, self.rest.y + self.px(17)))


class QuestionForm(WordingPage):
    """With ``ready`` questions the trainer picks one and may reword it, and its answers stay the engine's."""

    title = "A new question"

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        ready: Sequence[QuizQuestion] = (),
        saved: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(app, scenario, saved)
        self._scenario, self._ready = scenario, ready
        self.texts = dict.fromkeys(("Question", "Right answer", *_WRONG, "Why"), "")
        self._number = 0
        if ready:
            self._take(0)

    def _take(self, number: int) -> None:
        self._number, question = number, self._ready[number]
        self.rule = question.rule if question.rule in self._titles else ""
        self.set_texts({"Question": question.text, "Why": question.explanation})

    @property
    def exhibit(self) -> Exhibit:
        return exhibit_for(self._ready[self._number]) if self._ready else authoring.position_of(self._scenario)

    def layout(self) -> list[Placed]:
        count = len(self._ready)
        other = Command(
            f"Question {self._number + 1} of {count}", lambda: self._take((self._number + 1) % count), "page down"
        )
        return super().layout() + (
            right_aligned(self.px, [other], self.row(0).right, self.row(0).y) if count > 1 else []
        )

    def write_file(self) -> Path:
        text, *answers, why = self.texts.values()
        if self._ready:
            question = replace(self._ready[self._number], rule=self.rule, text=text, explanation=why)
        else:
            question = authoring.worded_question(self._scenario, self.rule, text, answers[0], answers[1:], why)
        return authoring.write_question(question)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self._ready:
            choices = self._ready[self._number].choices
            lines = [f"{one.text}: {'the right answer.' if one.correct else one.why}" for one in choices]
            write_fitted(surface, self.px, "\n\n".join([self.fields[0].get_text(), *lines]), 15, TEXT, self.rest)
