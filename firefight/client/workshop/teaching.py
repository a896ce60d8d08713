"""A quiz on what a ruleset changes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from firefight.client.course.home import CourseHome
from firefight.client.course.quizzing import QuizScene
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, waiting
from firefight.client.workshop.changes import Change
from firefight.rules.schema import Ruleset
from firefight.training.gradebook import Gradebook
from firefight.training.syllabus import syllabus_of

if TYPE_CHECKING:
    from firefight.client.app import App

_ABOUT = (
    "A quiz from here is not recorded. Training has the same questions for named players, on paper, and for a room."
)


def offer_quiz(app: App, ruleset: Ruleset, changes: Iterable[Change]) -> None:
    with waiting(app, "Making questions…"):
        syllabus = syllabus_of(ruleset)
    touched = {change.item.rule for change in changes if change.item}
    # Night's numbers are N's, and are taught as N1 to N5.
    rules = [rule for rule in syllabus.taught if rule in touched or rule[0] in touched]

    def quiz(on: list[str]) -> None:
        app.push(QuizScene(app, Gradebook(syllabus=syllabus), None, on))

    choices = [
        Command("What is changed" if rules else "Every rule", partial(quiz, rules), "return", primary=True),
        *(Command(f"{rule} {syllabus.taught[rule]}", partial(quiz, [rule])) for rule in rules),
        Command("Training", lambda: app.push(CourseHome(app, syllabus)), "t"),
    ]
    app.push(Dialog(app, f"A quiz on {ruleset.name}", _ABOUT, choices))
