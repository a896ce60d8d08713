"""The server behind the window. Its thread only talks to the network: the game is touched between frames."""

from __future__ import annotations

import socket
from collections.abc import Callable
from contextlib import suppress

import pygame

from firefight.client.app import ERRAND
from firefight.engine.words import Audience
from firefight.seat.host import Host
from firefight.server import DEFAULT_PORT, addresses
from firefight.server.background import Background
from firefight.server.room import Room
from firefight.server.web import Server

_PORTS = (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0)


def open_port() -> socket.socket:
    """The first that is free, so that a game's links are the same each time. Raises ``OSError``."""
    for port in _PORTS[:-1]:
        with suppress(OSError):
            return addresses.listen(addresses.EVERY_NETWORK, port)
    return addresses.listen(addresses.EVERY_NETWORK, _PORTS[-1])


class Service:
    def __init__(self, host: Host, listener: socket.socket) -> None:
        self._running = True
        self.room = Room(host, self._later)
        self.server = Server([self.room])
        self._background = Background(self.server, listener)
        self.addresses: list[str] = []
        self.address = addresses.LOOPBACK
        self.find_addresses()

    def find_addresses(self) -> None:
        """The laptop may have joined a network since they were last read."""
        self.addresses = addresses.lan_addresses()
        if self.address not in self.addresses:
            self.address = next(iter(self.addresses), addresses.LOOPBACK)

    def link(self, audience: Audience) -> str:
        return self.server.link(self.room, audience, self.address)

    def stop(self) -> None:
        if self._running:
            self._running = False
            self.room.close()
            self._background.stop()

    def _later(self, run: Callable[[], object]) -> None:
        if self._running:
            pygame.event.post(pygame.Event(ERRAND, run=run))
