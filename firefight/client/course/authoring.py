"""Teach this: from a position in a replay or the editor to a drill or a question."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course import strip
from firefight.client.course.drilling import DrillScene
from firefight.client.course.wording import DrillForm, QuestionForm
from firefight.client.overlay.mapview import Annotations
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.words import Side
from firefight.rules.schema import Scenario
from firefight.training.authoring import Rehearsal, open_drill, questions_on_order
from firefight.training.drill import Drill
from firefight.training.gradebook import Gradebook

if TYPE_CHECKING:
    from firefight.client.app import App


def teach_from(app: App, scenario: Scenario, last: tuple[Scenario, str] | None = None, caution: str = "") -> None:
    """``last`` is the order that led here, with the position that it was given in."""

    def rehearse(side: Side) -> None:
        app.push(RehearsalScene(app, [open_drill(scenario, side)], Gradebook(), None))

    choices = [
        Command("Play the US answer", partial(rehearse, Side.US), "u"),
        Command("Play the USSR answer", partial(rehearse, Side.USSR), "s"),
        Command("A question in my own words", lambda: app.push(QuestionForm(app, scenario)), "w"),
    ]
    if last and (ready := questions_on_order(*last)):
        choices.append(
            Command("A question on the last order", lambda: app.push(QuestionForm(app, last[0], ready)), "l")
        )
    text = "Play the answer on the board, and it becomes a drill, or a question that the game marks itself."
    app.push(Dialog(app, "Teach this position", f"{text} {caution}".strip(), choices))


class RehearsalScene(DrillScene):
    """The trainer plays what the learner should. The other side passes, and the dice are a drill's."""

    def _replace(self, drills: Sequence[Drill], showing: bool = False) -> None:
        self.app.pop()
        self.app.push(RehearsalScene(self.app, drills, self._book, None))

    def aids(self) -> list[Command]:
        played = bool(self.attempt.own_orders)
        return [
            Command("Make it", self._choose_kind, "i", primary=played, enabled=played),
            Command("Again", partial(self._replace, self._drills), "ctrl+z"),
        ]

    def final_commands(self) -> list[Command]:
        return self.aids()

    def _choose_kind(self) -> None:
        app, rehearsal, leave = self.app, Rehearsal(self.attempt), partial(self.app.remove, self)
        questions = rehearsal.questions()
        drill = Command(
            "A drill", lambda: app.push(DrillForm(app, rehearsal, leave)), "d", enabled=bool(rehearsal.goals())
        )
        question = Command(
            "A question on the last order",
            lambda: app.push(QuestionForm(app, rehearsal.scenario, questions, leave)),
            "q",
            enabled=bool(questions),
        )
        text = f"You played: {', '.join(self.attempt.own_orders)}."
        if not drill.enabled:
            text += " A drill needs an attack, a move, a bridge or a target list to come of it, so play on."
        if not questions:
            text += " The game has no question of its own on the last order."
        app.push(Dialog(app, "Make of it", text, [drill, question]))

    def _draw_closing_bar(self, surface: pygame.Surface) -> None:
        """No drill follows."""

    def annotate(self, notes: Annotations) -> None:
        """There is no goal to miss."""

    def message(self) -> strip.Message:
        if self.table.refusal:
            return super().message()
        if self.table.finished:
            return strip.Message("The end", "The battle is over. Press Make it, or Again.")
        task = f"Play what the learner should, for the {self.attempt.side.label}, and then press Make it."
        return strip.Message("The answer", f"{task} The other side passes.")
