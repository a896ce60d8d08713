"""A box of labelled fields, each of which changes the scenario as it is typed in or pressed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame_gui import UI_TEXT_ENTRY_CHANGED
from pygame_gui.elements import UITextEntryBox

from firefight.client.editor.model.paths import CannotEdit, Path, value_at, with_value
from firefight.client.editor.model.records import dropped_in_words
from firefight.client.editor.model.typed import as_text, from_text
from firefight.client.editor.model.workbench import Workbench
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Box
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import DIM, TEXT, WARNING
from firefight.client.ui.text import write_fitted
from firefight.engine.scenario import Scenario

if TYPE_CHECKING:
    from firefight.client.app import App

_LABELS = 170
_ROW = 40
_MOST_ENTRIES = 9
_PROSE_ROWS = 4
_LONGEST_LINE = 300
_SHORT_FIELD = 130
_PAUSE = 0.3
"""Typing is taken in when it pauses for this many seconds, since each change checks the whole battle."""


@dataclass(frozen=True)
class Entry:
    """With no ``choices`` it is typed. With a ``hint`` the field is short, and the hint stands beside it."""

    label: str
    path: Path
    hint: str = ""
    choices: Mapping[Any, str] | None = None
    prose: bool = False
    read: Callable[[Scenario], Any] | None = None
    write: Callable[[Scenario, Any], Scenario] | None = None

    def value(self, scenario: Scenario) -> Any:
        return self.read(scenario) if self.read else value_at(scenario, self.path)

    def set(self, scenario: Scenario, value: Any) -> Scenario:
        return self.write(scenario, value) if self.write else with_value(scenario, self.path, value)

    @property
    def rows(self) -> int:
        return _PROSE_ROWS if self.prose else 1


class Sheet(Box):
    def __init__(
        self, app: App, bench: Workbench, title: str, tabs: Mapping[str, Sequence[Entry]], typing: bool = False
    ) -> None:
        """With ``typing`` the first field is ready for a new value."""
        super().__init__(app, title)
        self._bench = bench
        self._tabs = {name: paged(entries, _MOST_ENTRIES) for name, entries in tabs.items() if entries}
        self._tab, self._page = next(iter(self._tabs)), 0
        self._dropped: list[str] = []
        self._fresh = typing
        self._quiet = 0.0
        self._room = pygame.Rect()
        self._typed: list[Entry] = []
        self._seen: dict[Path, str] = {}
        self._first_values: dict[Path, Any] = {}
        self._problems: dict[Path, str] = {}

    def _rows(self) -> list[tuple[Entry, pygame.Rect]]:
        px, entries, room = self.px, self._tabs[self._tab][self._page], self._room
        top = room.y + px(_ROW + 4) if len(self._tabs) > 1 else room.y
        height = room.bottom - px(_ROW + 4) - top
        step = min(px(_ROW), height // sum(entry.rows for entry in entries))
        spare, rows = height - step * sum(entry.rows for entry in entries), []
        for entry in entries:
            tall = step * entry.rows + (spare if entry.prose else 0)
            rows.append((entry, pygame.Rect(room.x + px(_LABELS), top, room.width - px(_LABELS), tall - px(3))))
            top += tall
        return rows

    def build(self) -> None:
        self._read_fields()
        super().build()
        px, scenario = self.px, self._bench.scenario
        rows = max(sum(entry.rows for entry in page) for pages in self._tabs.values() for page in pages)
        if len(self._tabs) > 1:
            rows += 1
        height = min(px(_ROW) * rows + px(_ROW + 8), self.app.area.height - px(92))
        self._room = self.centre_box(self.content_width(820 if len(self._tabs) > 1 else 620), height)
        self._typed, self._problems = [], {}
        for entry, area in self._rows():
            if entry.choices is None:
                text = as_text(entry.value(scenario), entry.path)
                if entry.prose:
                    box = UITextEntryBox(area, text, self.app.manager, object_id="@prose")
                    self.fields.append(box)  # type: ignore[arg-type]
                else:
                    self.add_field(self._field_area(entry, area), text, max(_LONGEST_LINE, len(text)))
                self._typed.append(entry)
                self._seen[entry.path] = self.fields[-1].get_text()
                self._first_values[entry.path] = entry.value(scenario)

    def _field_area(self, entry: Entry, row: pygame.Rect) -> pygame.Rect:
        return row.move_to(width=self.px(_SHORT_FIELD)) if entry.hint else row

    def update(self, seconds: float) -> bool:
        # Not before now, or the key that opened the box would be typed into it.
        if self._fresh and self.fields:
            self._focus_on(0)
        self._fresh = False
        self._quiet += seconds
        if self._quiet > _PAUSE or not self.typing:
            self._read_fields()
        return super().update(seconds)

    def handle(self, event: pygame.Event) -> None:
        if event.type == UI_TEXT_ENTRY_CHANGED:
            self._quiet = 0
        super().handle(event)

    def close(self) -> None:
        self._read_fields()
        if self._problems:
            self._bench.notify(f"Left as it was: {next(reversed(self._problems.values()))}", warning=True)
        elif self._dropped:
            self._bench.notify(dropped_in_words(self._dropped), warning=True)

    def _focus_on(self, stop: int) -> None:
        super()._focus_on(stop)
        if stop < len(self.fields):
            field = self.fields[stop]
            self.type_into(field)
            if not self._typed[stop].prose:
                field.select_range = [0, len(field.get_text())]

    def _step_focus(self, step: int) -> None:
        """Move the focus down the page, with the row of tabs last."""
        stops, top = self._stops(), self._rows()[0][1].top
        order = sorted(range(len(stops)), key=lambda stop: (stops[stop].y < top, stops[stop].y, stops[stop].x))
        now = next((stop for stop, field in enumerate(self.fields) if field.is_focused), self.focus)
        self._focus_on(order[(order.index(now) + step) % len(order)] if now in order else order[0])

    def _read_fields(self) -> None:
        for entry, field in zip(self._typed, self.fields, strict=True):
            if (text := field.get_text()) != self._seen[entry.path]:
                self._seen[entry.path] = text
                try:
                    self._set(entry, from_text(text, entry.path))
                except CannotEdit as refusal:
                    # What was typed on the way to the mistake is not what was meant.
                    self._choose(entry, self._first_values[entry.path])
                    self._problems[entry.path] = str(refusal)

    def _set(self, entry: Entry, value: Any) -> None:
        self._problems.pop(entry.path, None)
        self._dropped += self._bench.commit(
            entry.label, entry.set(self._bench.scenario, value), (self, entry.path, entry.label)
        )

    def _choose(self, entry: Entry, value: Any) -> None:
        try:
            self._set(entry, value)
        except CannotEdit as refusal:
            self._problems[entry.path] = str(refusal)

    def _buttons(self, entry: Entry, row: pygame.Rect) -> list[Placed]:
        now = entry.value(self._bench.scenario)
        commands = [
            Command(label, partial(self._choose, entry, value), chosen=(value, type(value)) == (now, type(now)))
            for value, label in (entry.choices or {}).items()
        ]
        return [(command, area.move_to(height=row.height)) for command, area in flow(self.px, commands, row)]

    def layout(self) -> list[Placed]:
        px, room = self.px, self._room
        tabs = [Command(name, partial(self._turn_to, name), chosen=name == self._tab) for name in self._tabs]
        return [
            *(button for entry, row in self._rows() for button in self._buttons(entry, row)),
            *self._footer(),
            *(flow(px, tabs, room) if len(tabs) > 1 else []),
        ]

    def _footer(self) -> list[Placed]:
        more = page_buttons(self._page, len(self._tabs[self._tab]), partial(self._turn_to, self._tab))
        done = Command("Done", self.app.pop, "escape", primary=True)
        return right_aligned(self.px, [*more, done], self._room.right, self._room.bottom - self.px(BUTTON_HEIGHT))

    def _turn_to(self, tab: str, page: int = 0) -> None:
        self._tab, self._page, self.focus = tab, page, None
        self.app.rebuild()

    def press(self, key: str) -> None:
        pages = [(tab, page) for tab, pages in self._tabs.items() for page in range(len(pages))]
        in_prose = any(entry.prose and field.is_focused for entry, field in zip(self._typed, self.fields, strict=True))
        if key in ("page up", "page down"):
            step = 1 if key == "page down" else -1
            self._turn_to(*pages[(pages.index((self._tab, self._page)) + step) % len(pages)])
        elif key in ("tab", "shift+tab"):
            self._step_focus(1 if key == "tab" else -1)
        elif key == "return" and (self.typing or not self._focused_button()):
            self._read_fields()
            if not (in_prose or self._problems):
                self.app.pop()
        else:
            super().press(key)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, room = self.px, self._room
        for entry, row in self._rows():
            label = pygame.Rect(room.x, row.y, px(_LABELS - GAP), min(row.height, px(_ROW - 3)))
            write_fitted(surface, px, entry.label, 15, WARNING if entry.path in self._problems else TEXT, label, True)
            control = self._buttons(entry, row)[-1][1] if entry.choices else self._field_area(entry, row)
            beside = pygame.Rect(control.right + px(10), row.y, row.right - control.right - px(10), row.height + px(3))
            if entry.hint and beside.width > px(60):
                write_fitted(surface, px, entry.hint, 13, DIM, beside, middle=True)
        foot = pygame.Rect(room.x, room.bottom - px(_ROW - 2), self._footer()[0][1].x - room.x - px(10), px(_ROW + 6))
        if self._problems:
            write_fitted(surface, px, next(reversed(self._problems.values())), 13, WARNING, foot, middle=True)
        elif self._dropped:
            write_fitted(surface, px, dropped_in_words(self._dropped), 13, WARNING, foot, middle=True)
        elif len(self._tabs) > 1:
            write_fitted(surface, px, "Tab moves between fields, and PgUp and PgDn between pages.", 13, DIM, foot, True)
