"""The room's QR code, and who has joined."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.players import name_prompt
from firefight.client.course.room import names
from firefight.client.course.room.hall import Hall
from firefight.client.hosting.codes import NO_NETWORK, qr_code
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import GAP, Command, Placed, flow
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import CARD, GOLD, TEXT, WARNING, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import count_of
from firefight.files.text import cause

if TYPE_CHECKING:
    from firefight.client.app import App

_WITHOUT_PHONES = (
    "Use phones puts up a code. Each player scans it, picks their name, and answers on their own screen.\n\n"
    "With no phones, you type each player's answer, and it stays hidden until Reveal."
)


class JoinPage(Page):
    title = "Join the room"

    def __init__(self, app: App, hall: Hall) -> None:
        super().__init__(app)
        self.hall, self.book, self.grid = hall, hall.evening.book, names.NameGrid()

    @property
    def _code_area(self) -> pygame.Rect:
        size = min(self._tools()[0][1].top - self.body.top - self.px(48), self.body.width * 2 // 5)
        return pygame.Rect(self.body.topleft, (size, size))

    @property
    def _beside_code(self) -> pygame.Rect:
        code, px = self._code_area, self.px
        return pygame.Rect(code.right + px(20), code.y, self.body.right - code.right - px(20), code.height)

    def layout(self) -> list[Placed]:
        return self._tools() + self.footer([], [])

    def _tools(self) -> list[Placed]:
        app, service = self.app, self.hall.service
        commands = [
            Command("Add player", lambda: app.push(name_prompt(app, self.book, self._added)), "n"),
            Command("Player…", self._choose_player, "w", enabled=bool(self.book.results.roster)),
        ]
        if service:
            commands += [
                Command("Only those with phones", self._phones_only, "o", enabled=self.hall.has_phones),
                Command("Other address", service.next_address, "a"),
                Command("Cannot connect?", self._advise, "c"),
                Command("Replace link", self._ask_to_replace, "r"),
            ]
        else:
            commands.insert(0, Command("Use phones", self._use_phones, "p", primary=True))
        placed = flow(self.px, commands, self.body)
        drop = self.body.bottom + self.px(GAP) - placed[-1][1].bottom
        return [(command, area.move(0, drop)) for command, area in placed]

    def _added(self, name: str) -> None:
        self.hall.evening.absent.discard(name)
        self.hall.follow_roster()

    def _use_phones(self) -> None:
        try:
            self.hall.use_phones()
        except OSError as error:
            self.app.push(
                Dialog(self.app, "Phones cannot join", f"This computer will not open a port ({cause(error)}).")
            )

    def _phones_only(self) -> None:
        self.hall.evening.absent = {name for name in self.book.results.roster if not self.hall.has_phone(name)}

    def _advise(self) -> None:
        if service := self.hall.service:
            copy = Command("Copy link", partial(pygame.scrap.put_text, service.link), "ctrl+c")
            self.app.push(Dialog(self.app, "Cannot connect?", service.advice(), [copy]))

    def _ask_to_replace(self) -> None:
        if service := self.hall.service:
            text = "Every phone is shut out, and must scan the new code. No answer or result is lost."
            replace = Command("Replace it", service.classroom.replace_link, "y")
            self.app.push(Dialog(self.app, "Replace the link?", text, [replace]))

    def _choose_player(self) -> None:
        choices = [Command(name, partial(self._ask_about, name)) for name in self.book.results.roster]
        self.app.push(Dialog(self.app, "Which player?", "", choices))

    def _ask_about(self, name: str) -> None:
        absent, service = self.hall.evening.absent, self.hall.service
        if service and self.hall.has_phone(name):
            text = "Free the name if the wrong person has it, or if they have changed phones. Their answers are kept."
            choice = Command("Free the name", partial(service.classroom.free, name), "y")
        elif name in absent:
            text, choice = "They are not being waited for.", Command("Mark as here", partial(absent.discard, name), "y")
        else:
            text = "They have no phone in the room, so you type their answers."
            choice = Command("Mark as absent", partial(absent.add, name), "y")
        self.app.push(Dialog(self.app, name, text, [choice]))

    def press(self, key: str) -> None:
        if key == "page down":
            self.grid.turn_page()
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if name := self.grid.clicked(event):
            self._ask_about(name)
        super().handle(event)

    def _tile(self, name: str) -> names.Tile:
        if self.hall.is_away(name):
            return names.Tile(name, names.BUSY, "away")
        if self.hall.has_phone(name):
            return names.Tile(name, names.DONE, "in")
        if name in self.hall.evening.absent:
            return names.Tile(name, names.ABSENT, "absent")
        return names.Tile(name, names.WAITING)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, code, beside, service = self.px, self._code_area, self._beside_code, self.hall.service
        roster, warning = self.book.results.roster, self.book.problem
        heading = f"{count_of(len(self.hall.evening.players()), 'player')}. Click a name to mark them absent."
        if service:
            pygame.draw.rect(surface, WHITE, code)
            picture = qr_code(service.link, code.width)
            surface.blit(picture, picture.get_rect(center=code.center))
            heading = f"Scan the code, and pick your name. {len(service.classroom.phones)} joined."
            warning = warning or service.classroom.warning or (None if service.addresses else NO_NETWORK)
        else:
            pygame.draw.rect(surface, CARD, code, border_radius=px(8))
            write_fitted(surface, px, _WITHOUT_PHONES, 20, TEXT, code.inflate(-px(48), -px(48)), middle=True)
            if not roster:
                heading = "Nobody is on the roster yet. Use phones, or add players."
        line, colour = warning or (service.link if service else ""), WARNING if warning else GOLD
        write(surface, line, px.font(17), colour, width=self.body.width, topleft=(code.x, code.bottom + px(10)))
        write(surface, heading, px.font(20, bold=True), width=beside.width, topleft=beside.topleft)
        below = beside.move_to(y=beside.y + px(38), height=beside.height - px(38))
        self.grid.draw(surface, px, below, [self._tile(name) for name in roster])
