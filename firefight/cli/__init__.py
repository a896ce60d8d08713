"""The ``firefight`` command."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence

from firefight.cli import files, queries, simulate, train, window
from firefight.cli.status import WRONG_INPUT
from firefight.files.errors import FileError

Command = Callable[[argparse.Namespace], int]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="firefight",
        description="FIREFIGHT with six house rules. With no command it opens the menu.",
        epilog="FILE is a scenario, a save, or the name of a shipped battle such as first-contact.",
    )
    parser.set_defaults(command=window.menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, command: Command, summary: str, json: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(command=command)
        sub.add_argument("file", metavar="FILE")
        if json:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    add("play", window.play, "play a scenario, or go on with a save, in the window")
    add("replay", window.replay, "watch a save, or a scenario's orders, in the window")
    editing = commands.add_parser("edit", help="make or change a scenario in the window")
    editing.set_defaults(command=window.edit)
    editing.add_argument("file", metavar="FILE", nargs="?")
    run = add("run", queries.run, "play the file's orders and print the position", json=True)
    run.add_argument("--side", type=str.lower, choices=("us", "ussr"), help="only what this side may know")
    run.add_argument("--save", metavar="OUT", help="write the game to this file")
    odds = add("odds", queries.odds, "print the working and chances of a shot", json=True)
    odds.add_argument("firer")
    odds.add_argument("target")
    odds.add_argument("--with", dest="weapon", metavar="WEAPON")
    add("sight", queries.sight, "list the hexes that a hex can see", json=True).add_argument("hex")
    add("check", files.check, "list every error in a file, with its line", json=True)
    add("verify", files.verify, "run a save's orders again and name the first whose outcome differs", json=True)
    report = add("report", files.report, "write a one-page HTML report on a game")
    report.add_argument("-o", "--output", metavar="FILE.html", required=True)
    printing = add("print", files.print_game, "write the map, counters and a player's aid as a PDF")
    printing.add_argument("-o", "--output", metavar="FILE.pdf", required=True)
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    train.add_command(commands)
    simulate.add_command(commands)
    commands.add_parser("schema", help="print the JSON Schema of a scenario").set_defaults(command=files.schema)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except FileError as error:
        print(error, file=sys.stderr)
        return WRONG_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would otherwise complain as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        print("The output cannot be written, because the disk is full.", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return WRONG_INPUT
    return status
