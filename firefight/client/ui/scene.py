"""A screen. It lists its commands and draws itself; the app turns clicks and keys into those commands."""

from __future__ import annotations

import html
from typing import TYPE_CHECKING

import pygame
from pygame_gui.elements import UITextBox, UITextEntryLine, UIVerticalScrollBar

from firefight.client.ui.commands import Placed
from firefight.client.ui.style import GOLD, Metrics
from firefight.client.ui.text import printable

if TYPE_CHECKING:
    from firefight.client.app import App

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_WHEEL_GLIDE = 0.6


class Scene:
    is_home = False
    """The screens that it opens come back to it, and not to the menu."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def px(self) -> Metrics:
        return self.app.px

    def build(self) -> None:
        """Make any widgets besides buttons. Called on becoming the top screen, and when the window changes."""

    def layout(self) -> list[Placed]:
        """The buttons as they should be now."""
        return []

    def draw(self, surface: pygame.Surface) -> None: ...

    def draw_over_widgets(self, surface: pygame.Surface) -> None: ...

    def draw_behind(self, surface: pygame.Surface) -> None:
        """Under a box, where the window may have changed since it was built."""
        self.draw(surface)

    def update(self, seconds: float) -> bool:
        """Move on in time, and say whether another frame is wanted."""
        return False

    @property
    def sharpening(self) -> bool:
        """Whether its map wants another frame, though nothing else on it is changing."""
        return False

    def only_slides(self, event: pygame.Event) -> bool:
        """Whether the event does nothing but pan a map, so that ``draw_slid`` may stand in for ``draw``."""
        return False

    def draw_slid(self, surface: pygame.Surface) -> pygame.Rect:
        """Bring the map up to date in the last frame, and return where it lies."""
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> None:
        """Any event that no button took."""

    def press(self, key: str) -> None:
        if command := self.app.buttons.with_key(key):
            command.run()

    def close(self) -> None:
        """The screen is leaving for good."""


class Form(Scene):
    """A screen of buttons and fields, which Tab and the arrow keys move between."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus: int | None = None
        self.fields: list[UITextEntryLine] = []
        self.boxes: list[UITextBox] = []
        self.bars: list[UIVerticalScrollBar] = []
        self._scrolling = 0.0

    def build(self) -> None:
        self.fields, self.boxes, self.bars = [], [], []

    def add_field(self, area: pygame.Rect, text: str, longest: int, hint: str = "") -> UITextEntryLine:
        field = UITextEntryLine(area, self.app.manager, placeholder_text=hint)
        field.set_text_length_limit(longest)
        field.set_text(printable(text)[:longest])
        self.fields.append(field)
        return field

    def type_into(self, field: UITextEntryLine) -> None:
        self.app.manager.set_focus_set(field)
        field.edit_position, field.cursor_has_moved_recently = len(field.get_text()), True

    def add_text_box(self, area: pygame.Rect, text: str) -> None:
        """Scrolling text. The widget reads HTML, so the text is escaped."""
        lines = (html.escape(printable(line), quote=False) for line in text[:20_000].split("\n"))
        self.boxes.append(UITextBox("<br>".join(lines), area, self.app.manager, allow_split_dashes=False))
        self.bars += filter(None, [self.boxes[-1].scroll_bar])

    @property
    def typing(self) -> bool:
        return any(field.is_focused for field in self.fields)

    def update(self, seconds: float) -> bool:
        self._scrolling -= seconds
        return self.typing or self._scrolling > 0 or (bool(self.bars) and pygame.mouse.get_pressed()[0])

    def press(self, key: str) -> None:
        stops = self._stops()
        if key in ("tab", "shift+tab") and stops:
            start = next((number for number, field in enumerate(self.fields) if field.is_focused), self.focus)
            self._focus_on((0 if start is None else start + (1 if key == "tab" else -1)) % len(stops))
        elif key in ("page up", "page down") and not self.app.buttons.has_key(key):
            for bar in self.bars:
                step = bar.visible_percentage * (0.8 if key == "page down" else -0.8)
                bar.set_scroll_from_start_percentage(max(0.0, bar.start_percentage + step))
        elif self.typing and key not in ("return", "escape"):
            return
        elif key in ARROWS and stops:
            self._focus_on(self._neighbour(stops, pygame.Vector2(ARROWS[key])))
        elif key in ("return", "space") and not self.typing and (button := self._focused_button()):
            if button[0].enabled:
                button[0].run()
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focus = None
        elif event.type == pygame.MOUSEWHEEL:
            self._scrolling = _WHEEL_GLIDE

    def draw_over_widgets(self, surface: pygame.Surface) -> None:
        if button := self._focused_button():
            ring = button[1].inflate(self.px(6), self.px(6))
            pygame.draw.rect(surface, GOLD, ring, self.px(2), border_radius=self.px(8))

    def _stops(self) -> list[pygame.Rect]:
        return [pygame.Rect(field.rect) for field in self.fields] + [area for _, area in self.app.buttons.placed]

    def _focused_button(self) -> Placed | None:
        number = -1 if self.focus is None else self.focus - len(self.fields)
        return self.app.buttons.placed[number] if 0 <= number < len(self.app.buttons.placed) else None

    def _focus_on(self, stop: int) -> None:
        self.focus = stop
        self.app.manager.set_focus_set(self.fields[stop] if stop < len(self.fields) else None)

    def _neighbour(self, stops: list[pygame.Rect], way: pygame.Vector2) -> int:
        """The nearest stop in that direction, counting a step to the side as much further."""
        if self.focus is None or self.focus >= len(stops):
            return min(len(self.fields), len(stops) - 1)
        here = stops[self.focus]
        offsets = {number: pygame.Vector2(stop.center) - here.center for number, stop in enumerate(stops)}
        ahead = [number for number, offset in offsets.items() if offset.dot(way) > here.height / 2]
        weight = 8 if way.x else 0.15
        return min(ahead, key=lambda n: offsets[n].dot(way) + weight * abs(offsets[n].cross(way)), default=self.focus)
