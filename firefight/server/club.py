"""Hosting with no window: one game, or a folder of them."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path

from firefight.engine.scenario import Picture
from firefight.engine.words import Side
from firefight.files.errors import FileError, file_error
from firefight.files.folders import is_ruleset, yaml_files
from firefight.files.games import open_file
from firefight.files.locks import is_in_use
from firefight.files.outputs import Kind, kind_of
from firefight.files.pictures import BadPicture, collect
from firefight.ladder.entering import enter
from firefight.rules.schema import Ruleset
from firefight.seat.host import Host
from firefight.server.describing import pictures
from firefight.server.room import Room
from firefight.server.web import Server

_GAME_SUFFIX = "-game.yaml"
_SYNCER = ThreadPoolExecutor(4)
"""All the games share one thread, which must not wait for the disk."""


def host_file(
    name: str | Path,
    new_save: Path | None = None,
    ruleset: Ruleset | None = None,
    members: dict[Side, str] | None = None,
) -> Host:
    """A save goes on in its own file. A scenario starts a game, in ``new_save`` or else in the saves folder."""
    opened = open_file(name, ruleset=ruleset)
    if opened.refused:
        number, order, refusal = opened.refused
        raise file_error(opened.path, opened.refused_line, f"order {number} ({order}) is refused. {refusal}")
    if opened.is_save and is_in_use(opened.path):
        raise file_error(opened.path, 1, "another copy of Firefight has this game open; close it there first")
    if opened.save.warning:
        _warn(opened.save.warning)
    _check_picture(opened.game.scenario.map.picture, opened.path)
    wanted = opened.path if opened.is_save else new_save
    enter(opened.save, members or {})
    host = Host(opened.save, wanted, syncer=_SYNCER)
    if wanted and host.path and host.path != wanted:
        _warn(f"{wanted} is not to be written, so its game goes on in {host.path}. Serve that after a restart.")
    host.in_browser = set(Side)
    return host


def _check_picture(picture: Picture | None, file: Path) -> None:
    if picture and picture.shown:
        collect(picture, file.parent)
        try:
            pictures.underlay_of(picture)
        except BadPicture as problem:
            _warn(f"{file}: {problem} The map is drawn in Firefight's own art instead.")


def host_folder(folder: Path, ruleset: Ruleset | None = None) -> list[Host]:
    """Every save, and one game of each scenario, saved beside it. One bad file does not stop the rest.

    The ruleset is for the games that begin now.
    """
    hosts = []
    stems = set()
    for path in filterfalse(is_ruleset, yaml_files(folder)):
        its_game = path.with_name(path.stem + _GAME_SUFFIX)
        try:
            if not its_game.exists() or open_file(path).is_save:
                hosts.append(host_file(path, its_game, None if kind_of(path) is Kind.SAVE else ruleset))
            elif path.stem in stems or not open_file(its_game).is_save:
                _warn(f"{path.name} is not hosted, because the name {its_game.name} is taken. Rename {path.name}.")
            stems.add(path.stem)
        except FileError as error:
            _warn(f"{path.name} is not hosted. {error}")
    if not hosts:
        raise file_error(folder, 1, "there is no game to host in this folder; put a save or a scenario in it")
    return hosts


async def serve(hosts: list[Host], listener: socket.socket, url: str | None, ready: Callable[[Server], None]) -> None:
    """Run until the process is told to stop."""
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    painter = ThreadPoolExecutor(1)
    server = Server([Room(host, loop.call_soon_threadsafe) for host in hosts], url, painter.submit)
    await server.start(listener)
    # Windows has no such handlers.
    with suppress(NotImplementedError):
        loop.add_signal_handler(signal.SIGTERM, stopping.set)
    try:
        ready(server)
        said: set[str] = set()
        while not stopping.is_set():
            warnings = {text for room in server.rooms for text in (room.warning, room.host.warning) if text}
            for warning in warnings - said:
                _warn(warning)
            said = warnings
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), 1)
    finally:
        for room in server.rooms:
            room.close()
        await server.stop()
        painter.shutdown(cancel_futures=True)


def _warn(text: str) -> None:
    print(f"Warning: {text}", file=sys.stderr)
