"""Something that the player can do, by its button or by its key, and the layouts of rows of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

import pygame
import pygame_gui
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton

from firefight.client.ui.keys import caption_of
from firefight.client.ui.style import BODY, FAINT, INK, TEXT, Metrics
from firefight.client.ui.text import printable, shortened, write_fitted

BUTTON_HEIGHT = 32
GAP = 6


@dataclass(frozen=True)
class Command:
    label: str
    run: Callable[[], object]
    key: str = ""
    chosen: bool = False
    primary: bool = False
    enabled: bool = True
    row: bool = False

    @property
    def caption(self) -> str:
        return f"{self.label} ({caption_of(self.key)})" if self.key else self.label

    @property
    def look(self) -> str | None:
        if self.row:
            return "@chosen_row" if self.chosen else "@row"
        if self.chosen:
            return "@chosen"
        return "@primary" if self.primary and self.enabled else None


Placed = tuple[Command, pygame.Rect]


def button_width(px: Metrics, command: Command) -> int:
    return _caption_width(px, command.caption[:80])


@lru_cache(maxsize=512)
def _caption_width(px: Metrics, caption: str) -> int:
    return px.font(BODY - 1, bold=True).size(caption)[0] + px(20)


def flow(px: Metrics, commands: Iterable[Command], area: pygame.Rect) -> list[Placed]:
    """Place buttons left to right from the area's top, starting a new row when one is full."""
    placed, x, y = [], area.x, area.y
    for command in commands:
        width = min(button_width(px, command), area.width)
        if x + width > area.right:
            x, y = area.x, y + px(BUTTON_HEIGHT + GAP)
        placed.append((command, pygame.Rect(x, y, width, px(BUTTON_HEIGHT))))
        x += width + px(GAP)
    return placed


def right_aligned(px: Metrics, commands: Sequence[Command], right: int, top: int) -> list[Placed]:
    placed = flow(px, commands, pygame.Rect(0, top, 100_000, 0))
    return [(command, area.move(right - placed[-1][1].right, 0)) for command, area in placed]


def spread(px: Metrics, commands: Sequence[Command], area: pygame.Rect) -> list[Placed]:
    """Place buttons side by side, filling the area's width."""
    ends = list(accumulate((button_width(px, command) for command in commands), initial=0))
    xs = [area.x + end * (area.width + px(4)) // ends[-1] for end in ends]
    return [
        (command, pygame.Rect(left, area.y, right - left - px(4), area.height))
        for command, (left, right) in zip(commands, pairwise(xs), strict=True)
    ]


class Buttons:
    """Keeps pygame_gui's buttons in step with a list of commands, remaking only those that change."""

    def __init__(self, manager: pygame_gui.UIManager, px: Metrics) -> None:
        self.placed: list[Placed] = []
        self._manager = manager
        self._px = px
        self._buttons: dict[object, UIButton] = {}

    def show(self, placed: list[Placed]) -> None:
        old, self._buttons, self.placed = self._buttons, {}, placed
        for command, area in placed:
            look = _appearance(command, area)
            self._buttons[look] = old.pop(look) if look in old else self._make(command, area)
        for button in old.values():
            button.kill()  # type: ignore[no-untyped-call]

    def command_of(self, button: object) -> Command | None:
        return next(
            (command for command, area in self.placed if self._buttons[_appearance(command, area)] is button), None
        )

    def with_key(self, key: str) -> Command | None:
        """The enabled command with that shortcut. One with no shortcut answers to no key."""
        if key == "backspace" and not any(command.key == key for command, _ in self.placed):
            # It is the key that a Mac calls Delete.
            key = "delete"
        return next((command for command, _ in self.placed if key and command.key == key and command.enabled), None)

    def has_key(self, key: str) -> bool:
        return self.with_key(key) is not None

    def covers(self, position: tuple[int, int]) -> bool:
        return any(area.collidepoint(position) for _, area in self.placed)

    def draw_long_rows(self, surface: pygame.Surface) -> None:
        """A widget has one line in one size, so a row that needs more is left blank, and written over here."""
        for command, area in self.placed:
            if not command.row or self._buttons[_appearance(command, area)].text:
                continue
            ink = FAINT if not command.enabled else INK if command.chosen else TEXT
            room = area.inflate(-self._px(24), self._px(2))
            write_fitted(surface, self._px, command.caption, BODY - 1, ink, room, middle=True)

    def _make(self, command: Command, area: pygame.Rect) -> UIButton:
        face, room = self._px.font(BODY - 1, bold=command.look not in (None, "@row")), area.width - self._px(4)
        too_long = command.row and face.size(printable(command.caption))[0] > area.width - self._px(26)
        caption = "" if too_long else shortened(command.caption, face, room)
        button = UIButton(area, caption, self._manager, object_id=ObjectID(None, command.look))
        if not command.enabled:
            button.disable()  # type: ignore[no-untyped-call]
        return button


def _appearance(command: Command, area: pygame.Rect) -> object:
    return command.caption, command.look, command.enabled, tuple(area)
