"""Settings for a generated map, beside a picture of the map that they give."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING, Any

import pygame

from firefight.client.scenes.page import Page
from firefight.client.scenes.preview import draw_preview
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, spread
from firefight.client.ui.style import BAR, DIM, TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.design.country import SMALLEST, Amount, Country, Course, Water, generate_map
from firefight.design.quick import UnplayableError
from firefight.engine.scenario import MapPlan
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience
from firefight.files.games import fresh_seed
from firefight.files.scenarios import shipped_data
from firefight.game.opening import opening_state
from firefight.rules.schema import Scenario

if TYPE_CHECKING:
    from firefight.client.app import App

Row = tuple[str, list[Command]]

_SEEDS = 100_000
"""A drawn seed is short enough to read out."""
_LONGEST_SEED = 9
_LARGEST = 120
"""Hexes each way. Any larger is too slow for a preview."""
_SHARE_OF_A_FRAME = 0.012
_PANEL, _LABELS, _ROW, _CAPTION = 378, 88, 44, 62
_SETTINGS: dict[str, Mapping[Any, str]] = {
    "size": {(20, 14): "Small", (30, 20): "Medium", (39, 54): "Sheet", (78, 54): "Double"},
    "hills": dict(zip(Amount, ("Flat", "Gentle", "Hilly", "Steep"), strict=True)),
    "woods": {amount: amount.name.capitalize() for amount in Amount},
    "villages": {amount: amount.name.capitalize() for amount in Amount},
    "water": {water: water.capitalize() for water in Water},
    "course": dict(zip(Course, ("N–S", "E–W", "Slant", "Bend", "Any"), strict=True)),
    "farmland": {False: "Off", True: "Fields (G6)"},
}


def row_of(title: str, labels: Mapping[Any, str], value: object, change: Callable[[Any], None]) -> Row:
    return title, [Command(label, partial(change, each), chosen=each == value) for each, label in labels.items()]


class CountryPage(Page):
    """A large map takes seconds, so it is made beside the window while the last one stays on show."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.country = Country()
        self.seed = fresh_seed() % _SEEDS
        self.scenario: Scenario | None = None
        self._problem = ""
        self.refusal = ""
        """Why what was last asked for could not be made."""
        self._view: View | None = None
        self._asked: object = None
        self._making: Future[tuple[Scenario, View]] | None = None
        self._sharpening = False

    @property
    def request(self) -> tuple[Any, ...]:
        """The arguments of ``make``."""
        return self.seed, self.country

    @staticmethod
    def make(*request: Any) -> Scenario:
        return Scenario(map=generate_map(*request), **shipped_data())

    def caption(self, scenario: Scenario) -> str:
        columns, rows = scenario.map.size
        fields = " Its fields and treelines need the guest rule G6." if self.country.farmland else ""
        return f"{columns} by {rows} hexes. The same seed and settings always give this map.{fields}"

    @property
    def ready(self) -> bool:
        """The scenario is the one that the settings ask for."""
        return self._asked == self.request and not (self._making or self._problem or self.refusal)

    def rows(self) -> list[Row]:
        return [
            row_of(name.capitalize(), labels, getattr(self.country, name), partial(self._set, name))
            for name, labels in _SETTINGS.items()
        ]

    def _set(self, name: str, value: Any) -> None:
        self.country = replace(self.country, **{name: value})
        if name == "size":
            for field, span in zip(self.fields[1:], value, strict=True):
                field.set_text(str(span))

    def _another(self) -> None:
        self.seed = (self.seed + 1 + fresh_seed() % (_SEEDS - 1)) % _SEEDS
        self.fields[0].set_text(str(self.seed))

    def _row_area(self, number: int) -> pygame.Rect:
        """A row's area, beside its title. Row 0 holds the fields."""
        px, body = self.px, self.body
        step = min(px(_ROW), body.height // (len(self.rows()) + 1))
        return pygame.Rect(body.x + px(_LABELS), body.y + number * step, px(_PANEL - _LABELS), px(BUTTON_HEIGHT))

    @property
    def below_rows(self) -> pygame.Rect:
        top = self._row_area(len(self.rows())).bottom + self.px(8)
        return pygame.Rect(self.body.x, top, self.px(_PANEL), self.body.bottom - top + self.px(8))

    @property
    def _picture(self) -> pygame.Rect:
        left, body = self.px(_PANEL + 18), self.body
        return pygame.Rect(body.x + left, body.y, body.width - left, body.height - self.px(_CAPTION))

    def build(self) -> None:
        super().build()
        px, row = self.px, self._row_area(0)
        self.add_field(row.move_to(width=px(104)), str(self.seed), _LONGEST_SEED)
        for inset, span in zip((px(72), 0), self.country.size, strict=True):
            self.add_field(row.move_to(x=row.right - px(52) - inset, width=px(52)), str(span), 3)
        for field in self.fields:
            field.set_allowed_characters("numbers")

    def layout(self) -> list[Placed]:
        self._read_fields()
        rows = enumerate(self.rows(), 1)
        buttons = [button for n, (_, commands) in rows for button in spread(self.px, commands, self._row_area(n))]
        return buttons + self.footer([Command("Another", self._another, "a")], self.actions())

    def actions(self) -> list[Command]:
        raise NotImplementedError

    def _read_fields(self) -> None:
        seed, *spans = (field.get_text().strip() for field in self.fields)
        if not seed.isdecimal():
            self._problem = "The seed is a whole number. Type one, or choose Another."
        elif not all(span.isdecimal() and SMALLEST <= int(span) <= _LARGEST for span in spans):
            self._problem = f"Type from {SMALLEST} to {_LARGEST} hexes each way, or choose a size."
        else:
            self._problem, self.seed = "", int(seed)
            self.country = replace(self.country, size=(int(spans[0]), int(spans[1])))

    def update(self, seconds: float) -> bool:
        if not self._making and self._asked != self.request:
            self._asked, self._making, self.refusal = self.request, Future(), ""
            # A daemon, so that Quit does not wait for it.
            Thread(target=self._work, args=(self.request, self._making), daemon=True).start()
        if self._making and wait([self._making], _SHARE_OF_A_FRAME).done:
            try:
                self.scenario, self._view = self._making.result()
            except UnplayableError as error:
                self.refusal = str(error)
            self._making = None
        settled = self.ready or self._problem or (self.refusal and self._asked == self.request)
        return super().update(seconds) or self._sharpening or not settled or bool(self._making)

    def _work(self, request: tuple[Any, ...], result: Future[tuple[Scenario, View]]) -> None:
        try:
            scenario = self.make(*request)
            result.set_result((scenario, view_of(opening_state(scenario), Audience.BOTH)))
        except Exception as error:
            result.set_exception(error)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, picture, face = self.px, self._picture, self.px.font(15, bold=True)
        for number, title in enumerate(["Seed", *(title for title, _ in self.rows())]):
            write(surface, title, face, midleft=(self.body.x, self._row_area(number).centery))
        top = self._row_area(0)
        write(surface, "Hexes", face, midright=(top.right - px(130), top.centery))
        write(surface, "×", face, DIM, center=(top.right - px(62), top.centery))
        if self._view:
            self._sharpening = draw_preview(surface, px, self._view, picture)
        else:
            surface.fill(BAR, picture)
        if self._problem or self.refusal:
            text, colour = self._problem or self.refusal, WARNING
        elif self.scenario and self.ready:
            text, colour = self.caption(self.scenario), TEXT
        else:
            text, colour = "Making the map…", DIM
        write_fitted(surface, px, text, 14, colour, picture.move_to(y=picture.bottom + px(6), height=px(_CAPTION + 4)))


class GenerateMap(CountryPage):
    title = "Generate a map"

    def __init__(self, app: App, then: Callable[[MapPlan], object]) -> None:
        super().__init__(app)
        self._then = then

    def actions(self) -> list[Command]:
        return [Command("Use this map", self._accept, "return", primary=True, enabled=self.ready)]

    def _accept(self) -> None:
        assert self.scenario
        self.app.remove(self)
        self._then(self.scenario.map)
