"""The server behind the window. Its thread only talks to the network: the game is touched between frames."""

from __future__ import annotations

import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from firefight.client.app import ERRAND
from firefight.client.hosting.codes import TROUBLE
from firefight.client.ui.cycling import after
from firefight.engine.words import Audience
from firefight.seat.host import Host
from firefight.server import DEFAULT_PORT, addresses
from firefight.server.background import Background
from firefight.server.classroom import Classroom
from firefight.server.room import Room
from firefight.server.web import Server
from firefight.training.room import Evening

_PORTS = (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0)


def open_port() -> socket.socket:
    """The first that is free, so that a game's links are the same each time. Raises ``OSError``."""
    for port in _PORTS[:-1]:
        with suppress(OSError):
            return addresses.listen(addresses.EVERY_NETWORK, port)
    return addresses.listen(addresses.EVERY_NETWORK, _PORTS[-1])


class Listening:
    """``start`` is called once there is something to serve."""

    def __init__(self) -> None:
        self._running = True
        self.addresses: list[str] = []
        self.address = addresses.LOOPBACK
        self.find_addresses()

    def start(self, server: Server, listener: socket.socket) -> None:
        self.server = server
        self._background = Background(server, listener)

    def find_addresses(self) -> None:
        """The laptop may have joined a network since they were last read."""
        self.addresses = addresses.lan_addresses()
        if self.address not in self.addresses:
            self.address = next(iter(self.addresses), addresses.LOOPBACK)

    def next_address(self) -> None:
        shown = self.address
        self.find_addresses()
        if shown in self.addresses:
            self.address = after(shown, self.addresses)

    def advice(self) -> str:
        trouble = TROUBLE.format(port=self.server.port)
        if others := [address for address in self.addresses if address != self.address]:
            return f"{trouble}\n•  Try this computer's other addresses (A): {', '.join(others)}."
        return f"{trouble}\n•  {self.address} is this computer's only address. Press A if it changes network."

    def stop(self) -> None:
        if self._running:
            self._running = False
            self.close()
            self._background.stop()

    def close(self) -> None:
        """Close what is served."""
        raise NotImplementedError

    def later(self, run: Callable[[], object]) -> None:
        if self._running:
            pygame.event.post(pygame.Event(ERRAND, run=partial(self._run, run)))

    def _run(self, run: Callable[[], object]) -> None:
        if self._running:
            run()


class Service(Listening):
    """For a game."""

    def __init__(self, host: Host, listener: socket.socket) -> None:
        super().__init__()
        self.room = Room(host, self.later)
        self.start(Server([self.room]), listener)

    def link(self, audience: Audience) -> str:
        return self.server.link(self.room, audience, self.address)

    def close(self) -> None:
        self.room.close()


class RoomService(Listening):
    """For the phones of a training room."""

    def __init__(self, evening: Evening, listener: socket.socket) -> None:
        super().__init__()
        self.classroom = Classroom(evening, self.later)
        self.start(Server([], classroom=self.classroom), listener)

    @property
    def link(self) -> str:
        return self.server.url(self.classroom.token, self.address)

    def close(self) -> None:
        self.classroom.close()
