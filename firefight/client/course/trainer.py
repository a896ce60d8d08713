"""The trainer's screen: the roster by the rules, what to teach next, and what to do with the room."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec import structs

from firefight.client.course.grid import Cell, Grid
from firefight.client.course.misses import TriesPage
from firefight.client.course.players import name_prompt
from firefight.client.course.room.hall import Hall
from firefight.client.course.room.page import RoomPage
from firefight.client.course.ruleset import rulebook_of
from firefight.client.course.worksheets import WorksheetPage
from firefight.client.scenes.browse import Browse
from firefight.client.scenes.opening import play
from firefight.client.scenes.page import Page
from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import DIM, GOLD, WARNING, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.words import count_of, listed
from firefight.files.errors import FileError
from firefight.files.folders import battles, saves_folder
from firefight.files.games import read_scenario
from firefight.seat.record import new_save
from firefight.training.gradebook import csv_bytes
from firefight.training.mastery import Mastery

if TYPE_CHECKING:
    from firefight.client.app import App


class TrainerPage(Page):
    title = "Teach a group"

    def __init__(self, app: App, hall: Hall) -> None:
        super().__init__(app)
        self._hall, self.book = hall, hall.evening.book
        self.news = ""
        self._first_row = self._first_column = 0
        self._pointed_at: Cell | None = None

    def build(self) -> None:
        super().build()
        self._hall.follow_roster()
        px, body, results = self.px, self.body, self.book.results
        self._taught, self._pointed_at = self.book.syllabus.taught, None
        self._scores, self._next = results.table(), results.teach_next()
        self._top = self._tools()[-1][1].bottom + px(4)
        area = pygame.Rect(body.x, self._top + px(24), body.width, body.bottom - self._top - px(24 + 16))
        self._grid = Grid(px, area, self._scores, list(self._taught))
        self._first_column -= self._first_column % self._grid.columns_fitting
        self._scroll(0)

    @property
    def cells(self) -> dict[Cell, pygame.Rect]:
        return self._grid.cells(self._first_row, self._first_column)

    def _tools(self) -> list[Placed]:
        app, roster = self.app, bool(self._scores)
        export = partial(write_and_tell, app, saves_folder())
        commands = [
            Command("Add player", lambda: app.push(name_prompt(app, self.book, str)), "a", primary=not roster),
            Command("Open a player", self._choose_player, "o", enabled=roster),
            Command("Merge", self._choose_results, "m"),
            Command("Export CSV", partial(export, "training-results", ".csv", self._csv), "c", enabled=roster),
            Command("Worksheet", lambda: app.push(WorksheetPage(app, self.book)), "w"),
            Command("Large text", self._toggle_large, "l", chosen=app.settings.text_size == "projector"),
        ]
        return flow(self.px, commands, self.body)

    def layout(self) -> list[Placed]:
        ask = Command("Ask the room", lambda: self.app.push(RoomPage(self.app, self._hall)), "return", primary=True)
        read = Command("Rulebook", partial(self.open_rulebook, next(iter(self._next), None)), "f1")
        more = [Command("More rules", self._more_rules, "n")] if self._grid.columns_fitting < len(self._taught) else []
        return self._tools() + self.footer([read, *more], [Command("Stage an example", self._choose_battle, "s"), ask])

    def open_rulebook(self, rule: str | None = None) -> None:
        self.app.push(rulebook_of(self.app, self.book.syllabus, rule))

    def _more_rules(self) -> None:
        following = self._first_column + self._grid.columns_fitting
        self._first_column = following if following < len(self._taught) else 0

    def _choose_player(self) -> None:
        choices = [Command(name, partial(self._open, name)) for name in self._scores]
        self.app.push(
            Dialog(self.app, "Open a player", "See or delete their tries, or rename or remove them.", choices)
        )

    def _open(self, player: str, rule: str | None = None) -> None:
        self.app.push(TriesPage(self.app, self.book, player, rule))

    def _choose_results(self) -> None:
        self.app.push(Browse(self.app, self._merge, f"Merge another computer's {self.book.path.name}", (".json",)))

    def _merge(self, path: Path) -> None:
        known = set(self.book.results.tries)
        try:
            self.book.take_in([path])
        except FileError as error:
            self.app.push(Dialog(self.app, "That file cannot be merged", str(error)))
            return
        self.news = f"Merged: {count_of(len(set(self.book.results.tries) - known), 'new result')}."
        while self.app.scene is not self:
            self.app.pop()

    def _csv(self) -> bytes:
        return csv_bytes(self.book.results)

    def _toggle_large(self) -> None:
        settings = self.app.settings
        settings.text_size = "normal" if settings.text_size == "projector" else "projector"
        settings.store()
        self.app.refit()

    def _choose_battle(self) -> None:
        scenarios = []
        for path in battles():
            with suppress(FileError):
                scenarios.append(read_scenario(path, self.book.syllabus.ruleset))
        scenarios.sort(key=lambda scenario: scenario.minutes or math.inf)
        choices = [
            Command(scenario.name, partial(self._stage, scenario), str(number) if number < 10 else "")
            for number, scenario in enumerate(scenarios, 1)
        ]
        text = "Everything is shown. You may put units anywhere, set the next die, or have real dice typed in."
        self.app.push(Dialog(self.app, "Stage an example on", text, choices))

    def _stage(self, scenario: Scenario) -> None:
        options = structs.replace(scenario.options, hidden=Hidden.NONE, staging=True)
        us, ussr = (structs.replace(force, setup=None) for force in (scenario.us, scenario.ussr))
        play(self.app, new_save(structs.replace(scenario, options=options, us=us, ussr=ussr), {}, {}), from_menu=False)

    def press(self, key: str) -> None:
        self._scroll({"page down": 1, "page up": -1}.get(key, 0) * self._grid.rows_fitting)
        super().press(key)

    def handle(self, event: pygame.Event) -> None:
        self._scroll(-event.y if event.type == pygame.MOUSEWHEEL else 0)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pointed_at = next((cell for cell, area in self.cells.items() if area.collidepoint(event.pos)), None)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and self._pointed_at:
            self._open(*self._pointed_at)
        super().handle(event)

    def _scroll(self, rows: int) -> None:
        self._first_row = max(0, min(self._first_row + rows, len(self._scores) - self._grid.rows_fitting))

    def _advice(self) -> str:
        if not self._scores:
            return "Add the players, or let them add themselves from their phones under Ask the room."
        due = [
            rule for rule in self._taught if any(own[rule].mastery is Mastery.FADED for own in self._scores.values())
        ]
        following = "; ".join(f"{rule} {self._taught[rule]}" for rule in self._next[:3]) or "nothing: all is mastered"
        return f"Teach next: {following}.{f' Due for review: {listed(due)}.' if due else ''}"

    def _key(self) -> str:
        if self._pointed_at:
            player, rule = self._pointed_at
            about = f", {rule} {self._taught[rule]}: {self._scores[player][rule].standing}" if rule else ""
            return f"{player}{about}. Click to see the tries."
        key = "Right unaided/tried. * mastered, ? due for review, ~ learning, ! struggling. Click a cell or a name."
        if (rows := self._grid.rows_fitting) < len(self._scores):
            return f"Players {self._first_row + 1} to {self._first_row + rows} of {len(self._scores)}: scroll. {key}"
        return f"{key} Kept in {self.book.path}"

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, problem, cells = self.px, self.body, self.book.problem, self.cells
        colour, face = WARNING if problem else GOLD, px.font(16, bold=True)
        write(surface, problem or self._advice(), face, colour, width=body.width, topleft=(body.x, self._top))
        self._grid.draw(surface, cells, self.links)
        if self._pointed_at in cells:
            pygame.draw.rect(surface, WHITE, cells[self._pointed_at].inflate(px(2), px(2)), px(2), border_radius=px(3))
        write_fitted(surface, px, self._key(), 13, DIM, body.move_to(y=body.bottom - px(16), height=px(28)), True)
        write(surface, self.news or self.book.syllabus.name, px.font(15), GOLD, midright=(body.right, px(27)))
