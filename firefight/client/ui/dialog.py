"""A question or message in a box over the current screen."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, flow
from firefight.client.ui.scene import Form
from firefight.client.ui.style import BAR, PANEL, RULE_LINE, WARNING
from firefight.client.ui.text import paragraph_height, write, write_paragraph

if TYPE_CHECKING:
    from firefight.client.app import App


class Box(Form):
    """A screen that floats over the one below, which it dims."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title
        self.box = pygame.Rect()
        self._backdrop: pygame.Surface | None = None

    def build(self) -> None:
        super().build()
        self._backdrop = None

    def centre_box(self, width: int, content_height: int) -> pygame.Rect:
        """Size the box, and return the room in it below the title."""
        px = self.px
        self.box = pygame.Rect(0, 0, width + px(48), content_height + px(82)).move_to(center=self.app.area.center)
        return pygame.Rect(self.box.x + px(24), self.box.y + px(58), width, content_height)

    def content_width(self, wanted: int) -> int:
        return min(self.px(wanted), self.app.area.width - self.px(80))

    def closing(self, command: Command) -> Command:
        return replace(command, run=partial(self._close_then, command.run))

    def _close_then(self, run: Callable[[], object]) -> None:
        self.app.pop()
        run()

    def draw(self, surface: pygame.Surface) -> None:
        px = self.px
        if self._backdrop is None:
            self._backdrop = pygame.Surface(surface.size)
            self._backdrop.fill(BAR)
            below = next((scene for scene in reversed(self.app.scenes) if not isinstance(scene, Box)), None)
            if below:
                below.draw_behind(self._backdrop)
            self._backdrop.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._backdrop)
        pygame.draw.rect(surface, PANEL, self.box, border_radius=px(10))
        pygame.draw.rect(surface, RULE_LINE, self.box, 1, border_radius=px(10))
        corner = (self.box.x + px(24), self.box.y + px(18))
        write(surface, self.title, px.font(20, bold=True), width=self.box.width - px(48), topleft=corner)


class Dialog(Box):
    """Text and choices. Each choice closes the box before it runs, and Esc always closes it."""

    def __init__(self, app: App, title: str, text: str, choices: Sequence[Command] = ()) -> None:
        super().__init__(app, title)
        self.text = text
        self._choices = list(choices)
        if not any(choice.key == "escape" for choice in choices):
            self._choices.append(Command("Cancel" if choices else "Close", lambda: None, "escape", primary=not choices))
        self._buttons_at = pygame.Rect()
        self._shown: list[Command] = []
        self._first = 0

    def _height_of(self, choices: Sequence[Command], width: int) -> int:
        return flow(self.px, choices, pygame.Rect(0, 0, width, 0))[-1][1].bottom

    def _fitting(self, width: int) -> list[Command]:
        """Choices that are too many for the window are shown a page at a time."""
        room = self.app.area.height - self.px(190 if self.text else 120)
        choices = [self.closing(choice) for choice in self._choices]
        if self._height_of(choices, width) <= room:
            return choices
        ways_out = [choice for choice in choices if choice.key == "escape"]
        rest = [choice for choice in choices if choice.key != "escape"][self._first :]

        def page(count: int) -> list[Command]:
            following = self._first + count if count < len(rest) else 0
            return [*rest[:count], Command("More", partial(self._turn_to, following), "page down"), *ways_out]

        count = 1
        while count < len(rest) and self._height_of(page(count + 1), width) <= room:
            count += 1
        return page(count)

    def _turn_to(self, first: int) -> None:
        self._first, self.focus = first, None
        self.app.rebuild()

    def build(self) -> None:
        super().build()
        px, width = self.px, self.content_width(620)
        self._shown = self._fitting(width)
        buttons = self._height_of(self._shown, width)
        wanted = paragraph_height(self.text, px.font(), width - px(12)) * 1.12 + px(8) if self.text else 0
        text_height = min(int(wanted), self.app.area.height - buttons - px(130))
        room = self.centre_box(width, text_height + px(10) + buttons)
        if self.text:
            self.add_text_box(room.move_to(height=max(text_height, px(30))), self.text)
        self._buttons_at = room.move_to(y=room.bottom - buttons)

    def layout(self) -> list[Placed]:
        return flow(self.px, self._shown, self._buttons_at)

    def press(self, key: str) -> None:
        super().press("escape" if key == "return" and len(self._choices) == 1 else key)


class Ticks(Dialog):
    """Choices that leave the box open, so that several can be made. ``choices`` gives them as they are now."""

    def __init__(self, app: App, title: str, choices: Callable[[], Sequence[Command]]) -> None:
        super().__init__(app, title, "")
        self._current = choices

    def build(self) -> None:
        self._choices = [*self._current(), Command("Done", self.app.pop, "escape", primary=True)]
        super().build()

    def closing(self, command: Command) -> Command:
        return replace(command, run=partial(self._tick, command.run))

    def _tick(self, run: Callable[[], object]) -> None:
        run()
        self.app.rebuild()


@contextmanager
def waiting(app: App, title: str) -> Iterator[None]:
    """Show a message while slow work holds the window still, and drop the keys and clicks made meanwhile."""
    box = Box(app, title)
    box.centre_box(min(app.px.font(20, bold=True).size(title)[0], box.content_width(620)), -app.px(18))
    box.draw(app.surface)
    app.window.flip()
    try:
        yield
    finally:
        pygame.event.clear((pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN))


class Prompt(Box):
    """Asks for a line of text. ``accept`` returns what is wrong with it, or nothing if it will do."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        accept: Callable[[str], str | None],
        initial: str = "",
        longest: int = 300,
        cancelled: Callable[[], object] = lambda: None,
        selected: bool = False,
        cancel_label: str = "Cancel",
    ) -> None:
        """With ``selected``, typing replaces the initial text."""
        super().__init__(app, title)
        self._selected = selected
        self._text, self._accept, self._typed, self._longest = text, accept, initial, longest
        self._cancel = Command(cancel_label, cancelled, "escape")
        self.problem = ""
        self._room = pygame.Rect()
        self._fresh = True

    def build(self) -> None:
        self._typed = self.fields[0].get_text() if self.fields else self._typed
        super().build()
        px, width = self.px, self.content_width(680)
        text_height = paragraph_height(self._text, px.font(), width) + px(10)
        self._room = self.centre_box(width, text_height + px(36 + 66 + BUTTON_HEIGHT))
        self.add_field(pygame.Rect(self._room.x, self._room.y + text_height, width, px(36)), self._typed, self._longest)
        self._fresh = True

    def update(self, seconds: float) -> bool:
        # Not before now, or the key that opened the box would be typed into it.
        if self._fresh:
            self.type_into(self.fields[0])
            if self._selected:
                self.fields[0].select_range = [0, len(self.fields[0].get_text())]
            self._fresh = False
        return True

    def layout(self) -> list[Placed]:
        choices = [
            Command("OK", self._submit, "return", primary=True),
            self.closing(self._cancel),
        ]
        return flow(self.px, choices, self._room.move_to(y=self._room.bottom - self.px(BUTTON_HEIGHT)))

    def _submit(self) -> None:
        self.problem = self._accept(self.fields[0].get_text().strip()) or ""
        self._fresh = True
        if not self.problem:
            self.app.remove(self)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px = self.px
        below = write_paragraph(surface, self._text, px.font(), (200, 204, 212), self._room) + px(52)
        write_paragraph(surface, self.problem, px.font(13), WARNING, self._room.move_to(y=below, height=px(56)))
