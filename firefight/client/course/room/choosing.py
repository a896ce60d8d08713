"""Choosing what the room does next: a round of questions, or a drill."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from firefight.client.course.room.asking import AskScene
from firefight.client.course.room.hall import Hall
from firefight.client.course.room.watching import WatchPage
from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.cycling import after
from firefight.client.ui.style import DIM, GOLD, TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import count_of
from firefight.training.course import read_course
from firefight.training.quiz import QuizQuestion
from firefight.training.quiz.stored import own_questions
from firefight.training.syllabus import LEVELS

if TYPE_CHECKING:
    from firefight.client.app import App

_SETTINGS: list[tuple[str, str, str, dict[Any, str]]] = [
    ("length", "Questions", "q", {2: "2", 5: "5", 10: "10", 20: "20", None: "Until I stop"}),
    ("seconds", "Timer", "t", {None: "Off", 20: "20 s", 30: "30 s", 60: "60 s", 120: "2 min"}),
    ("leader_board", "Leader board", "l", {False: "Off", True: "On"}),
]
_SETTING_HEIGHT = 84


class _Topic(NamedTuple):
    label: str
    rules: Sequence[str] = ()
    questions: Sequence[QuizQuestion] = ()


class RoundPage(ListPage):
    title = "A round of questions"

    def __init__(self, app: App, hall: Hall) -> None:
        super().__init__(app)
        self._hall, self._own, taught = hall, own_questions(), hall.evening.book.syllabus.taught
        self._topics = [_Topic("Whatever the room needs")]
        for label, letter in (("The house rules", "H"), ("The base game", "B")):
            if rules := [rule for rule in taught if rule.startswith(letter)]:
                self._topics.append(_Topic(label, rules))
        if self._own.questions:
            self._topics.append(_Topic("Your own questions", questions=self._own.questions))
        self._topics += [_Topic(f"{rule} {title}", [rule]) for rule, title in taught.items()]
        self.chosen = next((n for n, topic in enumerate(self._topics) if topic.rules == hall.plan.rules), 0)

    def labels(self) -> Sequence[str]:
        return [topic.label for topic in self._topics]

    def _row(self, number: int) -> pygame.Rect:
        return self.detail.move(0, self.px(56 + number * _SETTING_HEIGHT))

    def layout(self) -> list[Placed]:
        placed, topic = self.rows(), self._topics[self.chosen]
        for number, (field, _, _, values) in enumerate(_SETTINGS):
            now, free = getattr(self._hall.plan, field), field != "length" or not topic.questions
            commands = [
                Command(label, partial(self._set, field, value), chosen=free and value == now, enabled=free)
                for value, label in values.items()
            ]
            placed += flow(self.px, commands, self._row(number).move(0, self.px(30)))
        read = Command("Rulebook", partial(self.open_rulebook, next(iter(topic.rules), None)), "f1")
        return placed + self.footer([read], [Command("Start", self._start, "return", primary=True)])

    def _set(self, field: str, value: Any) -> None:
        self._hall.plan = replace(self._hall.plan, **{field: value})

    def press(self, key: str) -> None:
        for field, _, shortcut, values in _SETTINGS:
            if key == shortcut:
                self._set(field, after(getattr(self._hall.plan, field), list(values)))
        super().press(key)

    def _start(self) -> None:
        hall, topic = self._hall, self._topics[self.chosen]
        hall.plan = replace(hall.plan, rules=topic.rules, questions=topic.questions)
        self.app.pop()
        self.app.push(AskScene(self.app, hall, hall.evening.ask(hall.plan)))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, detail, topic = self.px, self.detail, self._topics[self.chosen]
        title = f"{topic.label}: all {len(topic.questions)}" if topic.questions else topic.label
        write(surface, title, px.font(22, bold=True), GOLD, width=detail.width, topleft=detail.topleft)
        for number, (_, label, key, _) in enumerate(_SETTINGS):
            write(surface, f"{label} ({key.upper()})", px.font(17), topleft=self._row(number).topleft)
        if problems := self._own.problems:
            text = f"{count_of(len(problems), 'fault')} in your own questions. {problems[0]}"
            write_fitted(surface, px, text, 15, WARNING, self._row(len(_SETTINGS)).clip(detail))


class DrillsPage(ListPage):
    title = "Send a drill to every phone"

    def __init__(self, app: App, hall: Hall) -> None:
        super().__init__(app)
        self._hall = hall
        course = read_course(syllabus=hall.evening.book.syllabus)
        # The first lesson teaches the window's controls.
        drills = [drill for drill in course.drills if drill.lesson.level]
        places = {rule: n for n, rule in enumerate(hall.evening.book.syllabus.taught)}
        self._drills = sorted(drills, key=lambda drill: places.get(drill.rules[0], len(places)))
        self.chosen = next((n for n, drill in enumerate(self._drills) if drill.key == hall.last_drill), 0)

    def labels(self) -> Sequence[str]:
        return [f"{drill.rules[0]}  {drill.name}" for drill in self._drills]

    def layout(self) -> list[Placed]:
        if not self._drills:
            return self.footer([], [])
        read = Command("Rulebook", partial(self.open_rulebook, self._drills[self.chosen].rules[0]), "f1")
        return self.rows() + self.footer([read], [Command("Send it", self._send, "return", primary=True)])

    def _send(self) -> None:
        hall, drill = self._hall, self._drills[self.chosen]
        hall.last_drill = drill.key
        self.app.pop()
        self.app.push(WatchPage(self.app, hall, hall.evening.set_drill(drill)))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if not self._drills:
            return
        px, detail, drill = self.px, self.detail, self._drills[self.chosen]
        write(surface, drill.name, px.font(22, bold=True), GOLD, width=detail.width, topleft=detail.topleft)
        about = f"{', '.join(drill.rules)} · {LEVELS[drill.lesson.level]}"
        write(surface, about, px.font(16), DIM, topleft=(detail.x, detail.y + px(36)))
        write_fitted(surface, px, drill.lesson.task, 20, TEXT, detail.move(0, px(72)).clip(detail))
