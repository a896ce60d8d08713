"""``serve``: hosting with no window."""

from __future__ import annotations

import errno
import json
import os
import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from firefight.cli.status import DONE, RULESET_HELP, WRONG_INPUT, chosen_ruleset, printable
from firefight.engine.words import Side
from firefight.files.games import open_file
from firefight.files.text import IS_WINDOWS
from firefight.server import DEFAULT_PORT
from firefight.training.tries import name_key, tidy_name

if TYPE_CHECKING:
    from firefight.server.web import Server

SUMMARY = "host a game, or a folder of them, for browsers and programs"


def quoted(path: Path) -> str:
    """For the player's shell. The Windows command prompt takes single quotes as part of the name."""
    return f'"{path}"' if IS_WINDOWS else shlex.quote(str(path))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help=f"{DEFAULT_PORT} by default; 0 takes a free one"
    )
    parser.add_argument("--lan", action="store_true", help="let other machines connect")
    parser.add_argument("--url", type=_url, help="the address that players use, such as https://club.example/firefight")
    parser.add_argument(
        "--replace",
        type=str.lower,
        choices=("us", "ussr", "watch"),
        action="append",
        default=[],
        help="make that link afresh, so that the old one stops working",
    )
    for side in Side:
        parser.add_argument(
            f"--{side}", type=_name, metavar="NAME", help=f"who plays the {side.label} in a new game, for the ladder"
        )
    parser.add_argument("--ruleset", metavar="FILE", help=RULESET_HELP)
    parser.add_argument("--json", action="store_true", help="print each game's links as a line of JSON")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _name(text: str) -> str:
    try:
        return tidy_name(text)
    except ValueError:
        raise ArgumentTypeError("give a player's name") from None


def _url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or set(text) & set("?#{}@ "):
        raise ArgumentTypeError("give a whole address, such as https://club.example/firefight")
    return text


def serve(options: Namespace) -> int:
    # These are slow to import, and no other command needs them.
    import asyncio

    from firefight.server import addresses, club

    path, ruleset = Path(options.file), chosen_ruleset(options)
    is_folder = path.is_dir()
    if options.replace and (is_folder or not open_file(options.file).is_save):
        print("--replace is for a game under way. Give it that game's save, not a scenario or folder.", file=sys.stderr)
        return WRONG_INPUT
    names = {side: name for side in Side if (name := getattr(options, side))}
    if names and (is_folder or open_file(options.file, ruleset=ruleset).is_save):
        print("--us and --ussr are for a new game. Give them a scenario, not a save or folder.", file=sys.stderr)
        return WRONG_INPUT
    if len(set(map(name_key, names.values()))) < len(names):
        print("--us and --ussr name the same player. Give two names, or leave one out.", file=sys.stderr)
        return WRONG_INPUT
    address = addresses.EVERY_NETWORK if options.lan else addresses.LOOPBACK
    try:
        # Before any game is started, so that a port in use leaves no stray save.
        listener = addresses.listen(address, options.port)
    except OSError as error:
        why = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0).lower()
        print(f"Port {options.port} cannot be used ({why}). Choose another with --port.", file=sys.stderr)
        return WRONG_INPUT
    with listener:
        if is_folder:
            hosts = club.host_folder(path, ruleset)
        else:
            hosts = [club.host_file(options.file, ruleset=ruleset, members=_enrolled(names))]
        try:
            asyncio.run(club.serve(hosts, listener, options.url, lambda server: _announce(server, options, is_folder)))
        finally:
            for host in hosts:
                host.close()
    return DONE


def _enrolled(names: dict[Side, str]) -> dict[Side, str]:
    """Their entries on the roster. It says who is new there, since that may be a misspelling."""
    from firefight.training.gradebook import Gradebook

    book, members = Gradebook(), {}
    for side, name in names.items():
        if not ((person := book.results.person(name)) and person.on_roster):
            book.enrol(name)
            print(book.problem or f"{name} has been added to the roster.", file=sys.stderr)
        members[side] = book.results.people[name_key(name)].entries[-1].name
    return members


def _announce(server: Server, options: Namespace, is_folder: bool) -> None:
    from firefight.server.addresses import LOOPBACK, lan_addresses
    from firefight.server.links import NAMES

    address, *others = (lan_addresses() if options.lan else []) or [LOOPBACK]
    for room in server.rooms:
        links = {}
        for audience, name in NAMES.items():
            if name in options.replace:
                room.replace_link(audience)
            links[name] = server.link(room, audience, address) if room.has_link(audience) else None
        if options.json:
            print(json.dumps(links | {"file": str(room.host.path)} if is_folder else links))
            continue
        print(f"{room.game.scenario.name} ({room.host.path})")
        if room.host.save.ladder:
            print(f"  {printable(' v '.join(map(room.host.title, Side)))}")
        for name, link in links.items():
            print(f"  {name:6}{link or 'played by the computer'}")
    sys.stdout.flush()
    notes = ["Give each player only their own link. Ctrl+C stops the host; every order is saved."]
    if not is_folder and (path := server.rooms[0].host.path):
        notes.append(f"To go on with this game and these links later: firefight serve {quoted(path)}")
    if not (options.lan or options.url):
        notes.append("Only this machine can open the links. Add --lan for phones and other machines.")
    if others and not options.url:
        notes.append(f"If {address} cannot be reached, put another of this machine's in its place: {', '.join(others)}")
    print(*notes, sep="\n", file=sys.stderr)
