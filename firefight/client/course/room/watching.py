"""A drill on every phone: who has solved it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course import strip
from firefight.client.course.room import names
from firefight.client.course.room.hall import Hall
from firefight.client.course.room.joining import JoinPage
from firefight.client.course.room.projecting import AttemptScene
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import DIM, WARNING
from firefight.client.ui.text import write
from firefight.engine.words import count_of
from firefight.training.room import Exercise, Progress

if TYPE_CHECKING:
    from firefight.client.app import App

_LOOKS = {
    Progress.NOT_BEGUN: names.WAITING,
    Progress.TRYING: names.BUSY,
    Progress.MISSED: names.MISSED,
    Progress.SOLVED: names.DONE,
}
_TASK_HEIGHT = 92


class WatchPage(Page):
    def __init__(self, app: App, hall: Hall, exercise: Exercise) -> None:
        super().__init__(app)
        self.hall, self.exercise, self.grid = hall, exercise, names.NameGrid()
        self.title = exercise.drill.name

    def close(self) -> None:
        self.hall.evening.rest()

    def _players(self) -> list[str]:
        return [one for one in self.hall.evening.players() if self.hall.has_phone(one) or self.exercise.tries_of(one)]

    def layout(self) -> list[Placed]:
        app, px, sheet = self.app, self.px, self.sheet
        left = [
            Command("End the drill", self._ask_to_end, "escape"),
            Command("Rulebook", partial(self.open_rulebook, self.exercise.drill.rules[0]), "f1"),
            Command("Players", lambda: app.push(JoinPage(app, self.hall)), "f3"),
        ]
        tried = [name for name in self._players() if self.exercise.tries_of(name)]
        right = [
            Command("Show an attempt", partial(self._choose_player, tried), "a", enabled=bool(tried)),
            Command("Solution", self._show_solution, "s"),
        ]
        top = sheet.bottom - px(44)
        return flow(px, left, sheet.move_to(y=top)) + right_aligned(px, right, sheet.right, top)

    def _ask_to_end(self) -> None:
        trying = [name for name in self._players() if self.exercise.progress(name) is not Progress.SOLVED]
        if not trying:
            self.app.pop()
            return
        text = f"It leaves every phone, with {count_of(len(trying), 'player')} yet to solve it."
        self.app.push(Dialog(self.app, "End the drill?", text, [Command("Leave the drill", self.app.pop, "y")]))

    def _choose_player(self, players: list[str]) -> None:
        choices = [Command(name, partial(self._project, name)) for name in players]
        self.app.push(Dialog(self.app, "Whose attempt?", "", choices))

    def _project(self, name: str) -> None:
        self.app.push(AttemptScene(self.app, self.exercise, name))

    def _show_solution(self) -> None:
        show = Command("Show it", lambda: self.app.push(AttemptScene(self.app, self.exercise, None)), "y")
        self.app.push(Dialog(self.app, "Show the solution?", "A pass after this counts as helped.", [show]))

    def press(self, key: str) -> None:
        if key == "page down":
            self.grid.turn_page()
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if (name := self.grid.clicked(event)) and self.exercise.tries_of(name):
            self._project(name)
        super().handle(event)

    def _tile(self, name: str) -> names.Tile:
        progress, tries = self.exercise.progress(name), len(self.exercise.tries_of(name))
        note = "" if progress is Progress.NOT_BEGUN else f"{progress}, try {tries}" if tries > 1 else progress
        away = self.hall.is_away(name) and progress is not Progress.SOLVED
        return names.Tile(name, _LOOKS[progress], "away" if away else note)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, drill, players = self.px, self.body, self.exercise.drill, self._players()
        solved = sum(self.exercise.progress(name) is Progress.SOLVED for name in players)
        write(surface, f"{solved} of {len(players)} solved", px.font(22, bold=True), midright=(body.right, px(27)))
        task = strip.Message("The task", drill.lesson.task, drill.rules[0])
        strip.draw_strip(surface, px, body.move_to(height=px(_TASK_HEIGHT)), task, self.links, 22)
        area = body.move_to(y=body.y + px(_TASK_HEIGHT + 10), height=body.height - px(_TASK_HEIGHT + 30))
        self.grid.draw(surface, px, area, [self._tile(name) for name in players])
        problem = self.exercise.book.problem
        hint, colour = problem or "Click a name to put their attempt on this screen.", WARNING if problem else DIM
        write(surface, hint, px.font(), colour, width=body.width, bottomleft=(body.x, body.bottom + px(6)))
