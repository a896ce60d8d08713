"""The ruleset that the course follows, which is the one that battles are played by."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.client.rulebook.scene import Rulebook
from firefight.client.scenes.rulesets import RulesetChoice, ask_for_ruleset
from firefight.client.ui.commands import Command, Placed, right_aligned
from firefight.client.ui.text import shortened
from firefight.training.syllabus import Syllabus

if TYPE_CHECKING:
    from firefight.client.app import App
    from firefight.client.scenes.page import Page


class TaughtRuleset(RulesetChoice):
    def button(self, page: Page) -> list[Placed]:
        px, text = (
            page.px,
            "Drills, quizzes, worksheets and results follow it. It is remembered, and battles use it too.",
        )
        ask = partial(ask_for_ruleset, self._app, text, "The shipped rules", self._path, self._choose)
        name = shortened(self.ruleset.name, px.font(), px(300)) if self.ruleset else "the shipped rules"
        command = Command(f"Ruleset: {name}", ask, "u", chosen=self.ruleset is not None)
        return right_aligned(px, [command], page.sheet.right, px(11))


def rulebook_of(app: App, syllabus: Syllabus, rule: str | None) -> Rulebook:
    """With the ruleset's numbers and club rules."""
    return Rulebook(app, syllabus.base if syllabus.ruleset else None, rule)
