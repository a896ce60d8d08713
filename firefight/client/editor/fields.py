"""Labelled fields, each of which changes the scenario as it is typed in or pressed."""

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
from firefight.client.ui.commands import GAP, Command, Placed, button_width, flow
from firefight.client.ui.dialog import Dialog, Ticks
from firefight.client.ui.scene import Form
from firefight.client.ui.style import DIM, TEXT, WARNING, Colour
from firefight.client.ui.text import paragraph_height, write_fitted
from firefight.engine.scenario import Scenario

if TYPE_CHECKING:
    from firefight.client.app import App

ROW = 40
LABELS = 170
_PROSE_ROWS = 4
_LONGEST_LINE = 300
_NARROW_FIELD = 56
_PAUSE = 0.3
"""Typing is taken in when it pauses for this many seconds, since each change checks the whole battle."""


@dataclass(frozen=True)
class Entry:
    """With no ``choices`` it is typed. With a ``hint`` the field is ``width`` wide, and the hint stands beside it."""

    label: str
    path: Path
    hint: str = ""
    choices: Mapping[Any, str] | None = None
    prose: bool = False
    read: Callable[[Scenario], Any] | None = None
    write: Callable[[Scenario, Any], Scenario] | None = None
    several: bool = False
    """Its value is a list of any of the ``choices``."""

    nothing: str = "Choose"
    """The label of the button that stands for many choices, while none is chosen."""

    width: int = 130
    parse: Callable[[str, Path], Any] = from_text

    def value(self, scenario: Scenario) -> Any:
        return self.read(scenario) if self.read else value_at(scenario, self.path)

    def set(self, scenario: Scenario, value: Any) -> Scenario:
        return self.write(scenario, value) if self.write else with_value(scenario, self.path, value)

    @property
    def rows(self) -> int:
        return _PROSE_ROWS if self.prose else 1


def _summaries(names: list[str]) -> list[str]:
    """Ways to list the names, longest first."""
    fewer = [f"{', '.join(names[:shown])} and {len(names) - shown} more" for shown in range(len(names) - 1, 0, -1)]
    return [", ".join(names), *fewer, *([f"{len(names)} chosen"] if fewer else [])]


class FieldForm(Form):
    """A screen gives it a ``bench``, and calls ``place`` as it is built."""

    bench: Workbench
    label_width = LABELS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.placed: list[tuple[Entry, pygame.Rect]] = []
        self.problems: dict[Path, str] = {}
        self._dropped: list[str] = []
        self._quiet = 0.0
        self._typed: list[Entry] = []
        self._seen: dict[Path, str] = {}
        self._first_values: dict[Path, Any] = {}

    def build(self) -> None:
        self.read_fields()
        super().build()
        self.placed, self._typed, self.problems = [], [], {}

    def place(self, entries: Sequence[Entry], room: pygame.Rect) -> None:
        px, rows, top = self.px, sum(entry.rows for entry in entries), room.y
        step, labels = min(px(ROW), room.height // max(1, rows)), px(self.label_width)
        for entry in entries:
            tall = step * entry.rows + (room.height - step * rows if entry.prose else 0)
            row = pygame.Rect(room.x + labels, top, room.width - labels, tall - px(3))
            self.placed.append((entry, row))
            top += tall
            if entry.choices is None:
                self._add_field_for(entry, row)

    def _add_field_for(self, entry: Entry, row: pygame.Rect) -> None:
        value = entry.value(self.bench.scenario)
        text = as_text(value, entry.path)
        self._first_values[entry.path] = value
        if entry.prose:
            self.fields.append(UITextEntryBox(row, text, self.app.manager, object_id="@prose"))  # type: ignore[arg-type]
        else:
            self.add_field(self._field_area(entry, row), text, max(_LONGEST_LINE, len(text)))
        self._typed.append(entry)
        self._seen[entry.path] = self.fields[-1].get_text()

    def _field_area(self, entry: Entry, row: pygame.Rect) -> pygame.Rect:
        """A field that is meant for a short value gives way to a hint that needs the room."""
        if not entry.hint:
            return row
        px, width = self.px, min(row.width, self.px(entry.width))
        beside = row.width - width - px(10)
        if entry.width <= Entry.width and beside > 0:
            crowded = paragraph_height(entry.hint, px.font(10), beside) > row.height + px(3)
            value = as_text(self._first_values.get(entry.path), entry.path)
            if crowded and px.font().size(value)[0] < px(_NARROW_FIELD - 16):
                width = min(width, px(_NARROW_FIELD))
        return row.move_to(width=width)

    @property
    def in_prose(self) -> bool:
        return any(entry.prose and field.is_focused for entry, field in zip(self._typed, self.fields, strict=True))

    @property
    def complaint(self) -> str:
        """The latest value that was refused, or else what the edits have dropped."""
        if self.problems:
            return next(reversed(self.problems.values()))
        return dropped_in_words(self._dropped) if self._dropped else ""

    def leave_fields(self) -> None:
        """Take in what has been typed, and say what could not be."""
        self.read_fields()
        if complaint := self.complaint:
            self.bench.notify(f"Left as it was: {complaint}" if self.problems else complaint, warning=True)

    def update(self, seconds: float) -> bool:
        self._quiet += seconds
        if self._quiet > _PAUSE or not self.typing:
            self.read_fields()
        return super().update(seconds)

    def handle(self, event: pygame.Event) -> None:
        if event.type == UI_TEXT_ENTRY_CHANGED:
            self._quiet = 0
        super().handle(event)

    def _focus_on(self, stop: int) -> None:
        super()._focus_on(stop)
        if stop < len(self.fields):
            field = self.fields[stop]
            self.type_into(field)
            if not self._typed[stop].prose:
                field.select_range = [0, len(field.get_text())]

    def step_focus(self, step: int, rank: Callable[[pygame.Rect], int]) -> None:
        """Move the focus down the page, through the controls of the lowest ``rank`` first."""
        stops = self._stops()
        order = sorted(range(len(stops)), key=lambda stop: (rank(stops[stop]), stops[stop].y, stops[stop].x))
        now = next((stop for stop, field in enumerate(self.fields) if field.is_focused), self.focus)
        self._focus_on(order[(order.index(now) + step) % len(order)] if now in order else order[0])

    def read_fields(self) -> None:
        for entry, field in zip(self._typed, self.fields, strict=True):
            if (text := field.get_text()) != self._seen[entry.path]:
                self._seen[entry.path] = text
                try:
                    self._set(entry, entry.parse(text, entry.path))
                except CannotEdit as refusal:
                    # What was typed on the way to the mistake is not what was meant.
                    self._try(entry, self._first_values[entry.path])
                    self.problems[entry.path] = str(refusal)

    def _set(self, entry: Entry, value: Any) -> None:
        self.problems.pop(entry.path, None)
        self._dropped += self.bench.commit(
            entry.label, entry.set(self.bench.scenario, value), (self, entry.path, entry.label)
        )

    def _try(self, entry: Entry, value: Any) -> None:
        try:
            self._set(entry, value)
        except CannotEdit as refusal:
            self.problems[entry.path] = str(refusal)

    def pick(self, entry: Entry, value: Any) -> None:
        """One of an entry's choices has been pressed."""
        if entry.several:
            now = tuple(entry.value(self.bench.scenario) or ())
            value = tuple(each for each in now if each != value) if value in now else (*now, value)
        self._try(entry, value)

    def _choices(self, entry: Entry) -> list[Command]:
        now = entry.value(self.bench.scenario)
        chosen = [(each, isinstance(each, bool)) for each in ((now or ()) if entry.several else [now])]
        return [
            Command(label, partial(self.pick, entry, value), chosen=(value, isinstance(value, bool)) in chosen)
            for value, label in (entry.choices or {}).items()
        ]

    def _buttons(self, entry: Entry, row: pygame.Rect) -> list[Placed]:
        """Choices that are too many for the row are behind one button."""
        commands = self._choices(entry)
        placed = flow(self.px, commands, row)
        if placed and placed[-1][1].y > row.y:
            labels = _summaries([command.label for command in commands if command.chosen] or [entry.nothing])
            buttons = [Command(f"{label}…", partial(self._open_choices, entry)) for label in labels]
            fitting = next((button for button in buttons if button_width(self.px, button) <= row.width), buttons[-1])
            placed = flow(self.px, [fitting], row)
        return [(command, area.move_to(height=row.height)) for command, area in placed]

    def _open_choices(self, entry: Entry) -> None:
        if entry.several:
            self.app.push(Ticks(self.app, entry.label, partial(self._choices, entry)))
        else:
            self.app.push(Dialog(self.app, entry.label, "", self._choices(entry)))

    def entry_buttons(self) -> list[Placed]:
        return [button for entry, row in self.placed for button in self._buttons(entry, row)]

    def label_text(self, entry: Entry) -> str:
        return entry.label

    def label_colour(self, entry: Entry) -> Colour:
        return WARNING if entry.path in self.problems else TEXT

    def draw_entries(self, surface: pygame.Surface) -> None:
        px, labels = self.px, self.px(self.label_width)
        for entry, row in self.placed:
            label = pygame.Rect(row.x - labels, row.y, labels - px(GAP), min(row.height, px(ROW - 3)))
            write_fitted(surface, px, self.label_text(entry), 15, self.label_colour(entry), label, True)
            control = self._buttons(entry, row)[-1][1] if entry.choices else self._field_area(entry, row)
            beside = pygame.Rect(control.right + px(10), row.y, row.right - control.right - px(10), row.height + px(3))
            if entry.hint and beside.width > px(60):
                write_fitted(surface, px, entry.hint, 13, DIM, beside, middle=True)
