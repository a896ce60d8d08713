"""The trainer's screen: the roster by the rules, what to teach next, and what to do with the room."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec import structs

from firefight.client.course.quizzing import QuizScene
from firefight.client.scenes.browse import Browse
from firefight.client.scenes.opening import play
from firefight.client.scenes.page import Page
from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.style import CARD, DIM, GOLD, INK, RULE_ID, TEXT, WARNING, WHITE
from firefight.client.ui.text import printable, write
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.words import count_of
from firefight.files.errors import FileError
from firefight.files.folders import battles, saves_folder
from firefight.files.games import fresh_seed, read_scenario
from firefight.seat.record import new_save
from firefight.training.gradebook import Gradebook, csv_bytes
from firefight.training.results import LONGEST_NAME, Mastery, Score
from firefight.training.syllabus import TAUGHT

if TYPE_CHECKING:
    from firefight.client.app import App

# A sign, a ground and an ink. The grounds differ in lightness too, so that they read without colour.
_LOOKS = {
    Mastery.MASTERED: ("*", (176, 228, 190), INK),
    Mastery.LEARNING: ("~", (168, 152, 72), INK),
    Mastery.STRUGGLING: ("!", (146, 52, 40), WHITE),
    Mastery.UNTRIED: ("", CARD, WHITE),
}
_ROW = 28
_WIDEST_NAME = 150


def name_prompt(app: App, book: Gradebook, then: Callable[[str], object]) -> Prompt:
    def accept(text: str) -> str | None:
        try:
            then(book.enrol(text))
        except ValueError as error:
            return str(error)
        return None

    return Prompt(app, "New player", "Their results are kept under this name.", accept, longest=LONGEST_NAME)


class TrainerPage(Page):
    title = "Teach a group"

    def __init__(self, app: App, book: Gradebook) -> None:
        super().__init__(app)
        self.book = book
        self.news = ""
        self._first = 0

    def build(self) -> None:
        super().build()
        self._scores, self._next = self.book.results.table(), self.book.results.teach_next()
        widest = max((self.px.font().size(printable(name))[0] for name in self._scores), default=0)
        self._names_width = min(widest, self.px(_WIDEST_NAME)) + self.px(12)

    def _tools(self) -> list[Placed]:
        app, roster = self.app, bool(self._scores)
        export = partial(write_and_tell, app, saves_folder())
        commands = [
            Command("Add player", lambda: app.push(name_prompt(app, self.book, str)), "a", primary=not roster),
            Command("Remove", self._choose_leaver, "r", enabled=roster),
            Command("Merge", self._choose_results, "m"),
            Command("Export CSV", partial(export, "training-results", ".csv", self._csv), "c", enabled=roster),
            Command("Worksheet", partial(export, "worksheet", ".pdf", self._worksheet), "w"),
            Command("Large text", self._toggle_large, "l", chosen=app.settings.text_size == "projector"),
        ]
        return flow(self.px, commands, self.body)

    def layout(self) -> list[Placed]:
        ask = Command("Ask the room", self._choose_topic, "return", primary=True, enabled=bool(self._scores))
        read = Command("Rulebook", partial(self.open_rulebook, next(iter(self._next), None)), "f1")
        return self._tools() + self.footer([read], [Command("Stage an example", self._choose_battle, "s"), ask])

    def _choose_leaver(self) -> None:
        choices = [Command(name, partial(self.book.dismiss, name)) for name in self._scores]
        self.app.push(Dialog(self.app, "Take off the roster", "Their results are kept, and return with them.", choices))

    def _choose_results(self) -> None:
        self.app.push(Browse(self.app, self._merge, f"Merge another computer's {self.book.path.name}", (".json",)))

    def _merge(self, path: Path) -> None:
        known = len(self.book.results.tries)
        try:
            self.book.take_in([path])
        except FileError as error:
            self.app.push(Dialog(self.app, "That file cannot be merged", str(error)))
            return
        self.news = f"Merged: {count_of(len(self.book.results.tries) - known, 'new result')}."
        while self.app.scene is not self:
            self.app.pop()

    def _csv(self) -> bytes:
        return csv_bytes(self.book.results)

    def _worksheet(self) -> bytes:
        from firefight.reports.worksheet import worksheet_pdf  # Slow to import, and seldom wanted.

        return worksheet_pdf(fresh_seed() % 10**6, names=self.book.results.roster)

    def _toggle_large(self) -> None:
        settings = self.app.settings
        settings.text_size = "normal" if settings.text_size == "projector" else "projector"
        settings.store()
        self.app.refit()

    def _choose_topic(self) -> None:
        def ask(rules: list[str]) -> None:
            self.app.push(QuizScene(self.app, self.book, list(self._scores), rules, room=True))

        choices = [
            Command("Whatever the room needs", partial(ask, []), "return", primary=True),
            Command("The six house rules", partial(ask, [rule for rule in TAUGHT if rule[0] == "H"]), "h"),
            *(
                Command(f"{rule} {title}", partial(ask, [rule]), rule[1] if rule[0] == "H" else "")
                for rule, title in TAUGHT.items()
            ),
        ]
        self.app.push(Dialog(self.app, "Ask the room about", "", choices))

    def _choose_battle(self) -> None:
        scenarios = []
        for path in battles():
            with suppress(FileError):
                scenarios.append(read_scenario(path))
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
        self._scroll({"page down": 3, "page up": -3}.get(key, 0))
        super().press(key)

    def handle(self, event: pygame.Event) -> None:
        self._scroll(-event.y if event.type == pygame.MOUSEWHEEL else 0)
        super().handle(event)

    def _scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._scores) - 1))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, problem = self.px, self.body, self.book.problem
        top = self._tools()[-1][1].bottom + px(8)
        following = "; ".join(f"{rule} {TAUGHT[rule]}" for rule in self._next[:3]) or "nothing: all is mastered"
        line = problem or (f"Teach next: {following}." if self._scores else "Add the players, then ask the room.")
        top = write(
            surface, line, px.font(16, bold=True), WARNING if problem else GOLD, width=body.width, topleft=(body.x, top)
        ).bottom
        fitting = max(1, (body.bottom - top - px(_ROW + 18)) // px(_ROW))
        shown = list(self._scores.items())[self._first : self._first + fitting]
        for rule, cell in zip(TAUGHT, self._cells(top + px(4)), strict=True):
            self.links.add(cell, rule)
            write(surface, rule, px.font(14, bold=True), RULE_ID, center=cell.center)
        for number, (name, scores) in enumerate(shown, 1):
            self._draw_row(surface, name, list(scores.values()), top + px(4) + number * px(_ROW))
        more = ""
        if len(shown) < len(self._scores):
            more = f" Showing {len(shown)} of {len(self._scores)}: scroll for the rest."
        key = f"Right/tried. * mastered, ~ learning, ! struggling.{more or f' Kept in {self.book.path}'}"
        write(surface, key, px.font(13), DIM, width=body.width, bottomleft=(body.x, body.bottom + px(8)))
        write(surface, self.news, px.font(15), GOLD, midright=(body.right, px(27)))

    def _cells(self, y: int) -> list[pygame.Rect]:
        left = self.body.x + self._names_width
        step = (self.body.right - left) // len(TAUGHT)
        return [pygame.Rect(left + n * step, y, step - self.px(2), self.px(_ROW - 2)) for n in range(len(TAUGHT))]

    def _draw_row(self, surface: pygame.Surface, name: str, scores: list[Score], y: int) -> None:
        px, cells = self.px, self._cells(y)
        write(surface, name, px.font(), TEXT, width=self._names_width - px(6), midleft=(self.body.x, cells[0].centery))
        for score, cell in zip(scores, cells, strict=True):
            sign, colour, ink = _LOOKS[score.mastery]
            pygame.draw.rect(surface, colour, cell, border_radius=px(4))
            write(surface, f"{score.summary} {sign}", px.font(13, bold=True), ink, width=cell.width, center=cell.center)
