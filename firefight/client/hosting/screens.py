"""The page that hands out a hosted game's links, one at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.ai import DEFAULT_LEVEL, LEVELS
from firefight.client.hosting.codes import NO_NETWORK, qr_code
from firefight.client.hosting.service import Service
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, flow
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import CARD, DIM, GOLD, SIDE_COLOURS, TEXT, WARNING, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.scenario import Hidden
from firefight.engine.words import Audience, Side
from firefight.ladder.entering import is_rated
from firefight.seat.host import Place
from firefight.seat.record import Record
from firefight.server.links import NAMES

if TYPE_CHECKING:
    from firefight.client.app import App

_PLACES: dict[Place, tuple[str, str]] = {
    "browser": ("In a browser", "b"),
    "laptop": ("At this screen", "t"),
    "computer": ("Computer", "c"),
}
_TRUST = "The save on this computer holds both sides' secrets, so whoever runs it could read them."


class ScreensPage(Page):
    title = "A screen each"

    def __init__(
        self, app: App, service: Service, move: Callable[[Side, Place, str], None], stop: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._service, self._room, self._move, self._stop = service, service.room, move, stop
        self._host = service.room.host
        self._copied = ""
        # A seat's code is not put up unasked once its player has it.
        awaited = (each for each in NAMES if self._room.has_link(each) and not self._room.joined(each))
        self.chosen = next(awaited, Audience.BOTH)
        service.find_addresses()

    @property
    def _side(self) -> Side | None:
        return None if self.chosen is Audience.BOTH else Side(self.chosen)

    @property
    def _code_area(self) -> pygame.Rect:
        px, body = self.px, self.body
        size = min(body.height - px(44 + 44 + 40), body.width * 2 // 5)
        return pygame.Rect(body.x, body.y + px(44 + 44), size, size)

    @property
    def _beside_code(self) -> pygame.Rect:
        code = self._code_area
        left = code.right + self.px(24)
        return pygame.Rect(left, code.y, self.body.right - left, code.height)

    def layout(self) -> list[Placed]:
        px, body = self.px, self.body
        width = (body.width - px(2 * GAP)) // 3
        tabs = [
            (
                Command(self._tab(each), partial(self._choose, each), str(number + 1), chosen=each is self.chosen),
                pygame.Rect(body.x + number * (width + px(GAP)), body.y, width, px(38)),
            )
            for number, each in enumerate(NAMES)
        ]
        beside = self._beside_code
        placed = tabs + flow(px, self._place_commands(), beside.move_to(y=body.y + px(50)))
        placed += flow(px, self._link_commands(), beside.move_to(y=beside.bottom - px(BUTTON_HEIGHT)))
        play = Command("To the game", self.go_back, "return", primary=True)
        return placed + self.footer([Command("Stop hosting", self._ask_to_stop, "q")], [play])

    def _tab(self, audience: Audience) -> str:
        joined = self._room.joined(audience)
        if audience is Audience.BOTH:
            return f"Spectators: {joined or 'none'}"
        side = Side(audience)
        if self._host.place(side) != "browser":
            return f"{side.label}: {_PLACES[self._host.place(side)][0].lower()}"
        return f"{side.label}: {'joined' if joined else 'not joined yet'}"

    def _place_commands(self) -> Sequence[Command]:
        if (side := self._side) is None:
            return []
        return [
            Command(label, partial(self._ask_to_move, side, place), key, chosen=self._host.place(side) == place)
            for place, (label, key) in _PLACES.items()
        ]

    def _link_commands(self) -> Sequence[Command]:
        if not self._room.has_link(self.chosen):
            return []
        copied = self._copied == self._service.link(self.chosen)
        return [
            Command("Copied" if copied else "Copy link", self._copy, "ctrl+c"),
            Command("Other address", self._service.next_address, "a"),
            Command("Replace link", self._ask_to_replace, "r"),
        ]

    def _choose(self, audience: Audience) -> None:
        self.chosen = audience

    def _copy(self) -> None:
        self._copied = self._service.link(self.chosen)
        pygame.scrap.put_text(self._copied)

    def _ask(self, title: str, text: str, *choices: Command) -> None:
        self.app.push(Dialog(self.app, title, text, choices))

    def _ask_to_replace(self) -> None:
        text = "The old link stops working at once, and whoever has it open is shut out."
        replace = Command("Replace it", partial(self._room.replace_link, self.chosen), "y")
        self._ask("Replace this link?", text, replace)

    def _ask_to_stop(self) -> None:
        text = "The browsers lose the game, which goes on at this screen. Their links work again if you host it again."
        self._ask("Stop hosting?", text, Command("Stop hosting", self._stop, "y"))

    def _ask_to_move(self, side: Side, place: Place) -> None:
        move = partial(self._move, side, place)
        has_secrets = Record(self._host.save).scenario.options.hidden is not Hidden.NONE
        if place == "computer":
            levels = [
                Command(level.capitalize(), partial(move, level), level[0], primary=level == DEFAULT_LEVEL)
                for level in LEVELS
            ]
            text = "It starts as soon as the side must decide."
            if is_rated(self._host.save):
                text += " The game will then not be rated on the club ladder."
            self._ask(f"Let the computer play the {side.label}?", text, *levels)
        elif place == "laptop" and has_secrets and self._host.place(side) != place:
            play_here = Command("Play it here", partial(move, ""), "y")
            self._ask(f"Play the {side.label} at this screen?", "This screen will show its secrets.", play_here)
        else:
            move("")

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, code, beside, side = self.px, self._code_area, self._beside_code, self._side
        banner = pygame.Rect(code.x, code.y - px(38), code.width, px(38))
        pygame.draw.rect(surface, SIDE_COLOURS[side] if side else CARD, banner)
        name = self._host.title(side) if side else "Spectators"
        write(surface, name, px.font(18, bold=True), WHITE, width=banner.width - px(12), center=banner.center)
        text_area = beside.move_to(y=beside.y + px(8), height=beside.height - px(BUTTON_HEIGHT + 16))
        if side and not self._room.has_link(self.chosen):
            pygame.draw.rect(surface, CARD, code)
            write(surface, "No link", px.font(18), DIM, center=code.center)
            who = "at this screen" if self._host.place(side) == "laptop" else "by the computer"
            write_fitted(surface, px, f"The {side.label} is played {who}, so it has no link.", 17, TEXT, text_area)
            return
        link = self._service.link(self.chosen)
        pygame.draw.rect(surface, WHITE, code)
        picture = qr_code(link, code.width)
        surface.blit(picture, picture.get_rect(center=code.center))
        write(surface, link, px.font(17), GOLD, width=self.body.width, topleft=(code.x, code.bottom + px(10)))
        self._draw_advice(surface, text_area)

    def _draw_advice(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        px, service = self.px, self._service
        if side := self._side:
            purpose = f"Whoever opens it plays the {side.label} and sees its secrets, so show it to nobody else."
        else:
            purpose = "This link shows what both sides know, and gives no orders."
        opening = f"Scan the code with a phone's camera, or send the link. {purpose}"
        top = write_fitted(surface, px, opening, 17, TEXT, area.move_to(height=area.height * 2 // 5)).bottom + px(14)
        rest = area.move_to(y=top, height=area.bottom - top)
        if warning := self._room.warning or ("" if service.addresses else NO_NETWORK):
            write_fitted(surface, px, warning, 15, WARNING, rest)
            return
        write_fitted(surface, px, f"{service.advice()}\n\n{_TRUST}", 15, DIM, rest)
