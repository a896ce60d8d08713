"""A change of seat: the buttons for getting up, and the screen between one side's secrets and the other's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.overlay.counters import counter_face
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.scene import Form
from firefight.client.ui.style import BAR, DIM, SIDE_COLOURS
from firefight.client.ui.text import write
from firefight.engine.words import Side
from firefight.seat.absence import Stop, stops_ahead
from firefight.seat.cautions import Caution
from firefight.seat.seat import Seat
from firefight.seat.table import Table

if TYPE_CHECKING:
    from firefight.client.app import App

# A key pressed once too often by the last player must not show them the next one's map.
_LOCKED_SECONDS = 0.6

HAND_OVER_HINT = "When do you next need the screen? You are passed for until then. A shot at a unit calls you back."


def hand_over_commands(table: Table, confirm: Callable[[Caution, Seat, Callable[[], object]], None]) -> list[Command]:
    """The answers to when the side next needs the screen. The usual one comes again, last."""
    assert table.seated
    seat, view = Seat(table, table.seated), table.view

    def pass_until(stop: Stop) -> None:
        if caution := seat.absence_caution(stop):
            confirm(caution, seat, partial(table.hand_over, stop))
        else:
            table.hand_over(stop)

    def when(stop: Stop) -> str:
        return stop.phase if stop.turn == view.turn else f"turn {stop.turn}'s {stop.phase}"

    answers = [Command("At my next decision", table.hand_over, "h")]
    answers += [
        Command(f"For {when(stop)}", partial(pass_until, stop), stop.phase[0]) for stop in stops_ahead(view, seat.side)
    ]
    if usual := seat.usual_stop():
        return [*answers, Command(f"Hand over until {when(usual)}", partial(pass_until, usual), "space", primary=True)]
    return [*answers, Command("Hand over", table.hand_over, "space", primary=True)]


class Curtain(Form):
    """It draws nothing of the game."""

    def __init__(self, app: App, side: Side, titles: dict[Side, str], lift: Callable[[], None]) -> None:
        super().__init__(app)
        self._side, self._titles, self._lift = side, titles, lift
        self._locked = _LOCKED_SECONDS

    def update(self, seconds: float) -> bool:
        self._locked -= seconds
        return self._locked > 0

    def layout(self) -> list[Placed]:
        px, (x, y) = self.px, self.app.area.center
        show = Command(
            f"Show the {self._side.label} map", self._open, "return", primary=True, enabled=self._locked <= 0
        )
        return [
            (show, pygame.Rect(x - px(160), y + px(70), px(320), px(44))),
            (Command("Save and leave", self.app.home, "q"), pygame.Rect(x - px(90), y + px(126), px(180), px(32))),
        ]

    def _open(self) -> None:
        self.app.pop()
        self._lift()

    def draw(self, surface: pygame.Surface) -> None:
        px, (x, y), side = self.px, self.app.area.center, self._side
        surface.fill(pygame.Color(SIDE_COLOURS[side]).lerp(BAR, 0.72))
        counter = counter_face(side, px(84))
        surface.blit(counter, counter.get_rect(center=(x, y - px(110))))
        width = self.app.area.width - px(40)
        write(
            surface, f"{self._titles[side]}: take the seat", px.font(32, bold=True), width=width, center=(x, y - px(22))
        )
        write(
            surface,
            f"{self._titles[side.enemy]}: please look away.",
            px.font(18),
            DIM,
            width=width,
            center=(x, y + px(24)),
        )
