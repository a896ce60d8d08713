"""The play screen of a hosted game, with a strip for who has joined and for the chat."""

from __future__ import annotations

import socket
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.hosting.screens import ScreensPage
from firefight.client.hosting.service import Service, open_port
from firefight.client.play.scene import PlayScene
from firefight.client.scenes.opening import play, show_result
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.style import CARD, DIM, SIDE_TEXT, WARNING
from firefight.client.ui.text import write
from firefight.engine.words import Audience, Side
from firefight.files.saves import Save
from firefight.files.text import cause
from firefight.seat.host import Host, Place
from firefight.seat.seat import Seat
from firefight.seat.table import Table
from firefight.server import limits
from firefight.server.links import ChatLine

if TYPE_CHECKING:
    from firefight.client.app import App

_CHAT_LINES_SHOWN = 6


def open_hosted(app: App, save: Save, path: Path | None = None) -> None:
    try:
        listener = open_port()
    except OSError as error:
        app.push(Dialog(app, "The game cannot be hosted", f"This computer will not open a port ({cause(error)})."))
        return
    app.home()
    scene = HostedScene(app, Host(save, path), listener)
    app.push(scene)
    scene.show_screens()


class HostedScene(PlayScene):
    extra_top = 42

    def __init__(self, app: App, host: Host, listener: socket.socket) -> None:
        self.service = Service(host, listener)
        self.room = self.service.room
        host.in_browser = set(self.room.links.in_browser)
        super().__init__(app, Table(host, app.settings), lambda: show_result(app, self.table, open_hosted))
        self.screens = self.show_screens
        self._request = host.history.request

    def close(self) -> None:
        self.service.stop()
        super().close()

    def show_screens(self) -> None:
        self.app.push(ScreensPage(self.app, self.service, self._move, self._stop_hosting))

    def _move(self, side: Side, place: Place, level: str) -> None:
        host = self.table.host
        host.move(side, place, level)
        self.table, self.tool = Table(host, self.app.settings), None
        self.room.places_changed()

    def _stop_hosting(self) -> None:
        play(self.app, self.table.host.save, self.table.host.path)

    def update(self, seconds: float) -> bool:
        # Asking for a take-back, or refusing one, changes no order, so the room would not hear of it.
        if self._request != (request := self.table.host.history.request):
            self._request = request
            self.room.settle()
        return super().update(seconds)

    def _strip_buttons(self) -> list[Placed]:
        commands = [Command("Links", self.show_screens, "f3")]
        speaker = self.table.seated or next(filter(self.table.plays, [self.table.deciding or Side.US, *Side]), None)
        if speaker:
            commands.append(Command("Chat", partial(self._open_chat, speaker), "f4"))
        return flow(self.px, commands, self.frame.strip.move(self.px(10), self.px(5)))

    def layout(self) -> list[Placed]:
        placed, table = super().layout() + self._strip_buttons(), self.table
        if not (table.waiting_for and table.seated):
            return placed
        if table.host.history.request:
            command = Command("Withdraw the request", partial(Seat(table, table.seated).answer, False), "ctrl+z")
        else:
            command = self._undo_command()
        return placed + right_aligned(self.px, [command], self.frame.actions.right, self._last_row)

    def _open_chat(self, side: Side) -> None:
        def say(text: str) -> str | None:
            refused = self.room.chat(Audience(side), None, text).get("refused") if text else None
            return refused["reason"] if refused else None

        said = "\n".join(map(_as_text, self.room.links.chat[-_CHAT_LINES_SHOWN:]))
        text = said or "Both players and any spectators can read this."
        self.app.push(Prompt(self.app, f"Chat as the {side.label}", text, say, longest=limits.CHAT_CHARACTERS))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, strip, room = self.px, self.frame.strip, self.room
        pygame.draw.rect(surface, CARD, strip)
        absent = [side.label for side in Side if room.has_link(Audience(side)) and not room.joined(Audience(side))]
        right = strip.right - px(12)
        if absent:
            text = f"Not connected: {' and '.join(absent)}"
            right = write(surface, text, px.font(), WARNING, midright=(right, strip.centery)).left
        elif watching := room.joined(Audience.BOTH):
            right = write(surface, f"{watching} watching", px.font(), DIM, midright=(right, strip.centery)).left
        if room.links.chat:
            line, left = room.links.chat[-1], self._strip_buttons()[-1][1].right + px(12)
            width = right - left - px(12)
            write(surface, _as_text(line), px.font(), SIDE_TEXT[line.side], width=width, midleft=(left, strip.centery))


def _as_text(line: ChatLine) -> str:
    return f"{line.side.label}: {line.text}"
