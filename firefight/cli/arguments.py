"""The commands, their arguments and their help."""

import argparse
import textwrap
from collections.abc import Callable

from firefight.cli import campaign, files, ladder, queries, review, serve, simulate, train, window
from firefight.cli.status import RULESET_HELP
from firefight.engine.words import Audience
from firefight.files.folders import battles, examples

Command = Callable[[argparse.Namespace], int]

_ANY_FILE = "a scenario, a save, or a battle's name such as first-contact"
_SIDE = "show only what this side knows; an unfinished save keeps both sides' secrets by default"
_FORCE = "replace a file that holds something else, or is write-protected"


def shipped_names() -> list[str]:
    return [path.stem for path in battles() + examples()]


def _version(options: argparse.Namespace) -> int:
    from importlib import metadata  # Slow to import.

    try:
        print(f"firefight {metadata.version('firefight')}")
    except metadata.PackageNotFoundError:
        print("firefight, run from a checkout; pyproject.toml has its version")
    return 0


def parser() -> argparse.ArgumentParser:
    names = f"FILE is a scenario, a save, or one of these: {', '.join(shipped_names())}."
    top = argparse.ArgumentParser(
        prog="firefight",
        description="FIREFIGHT with six house rules. With no command it opens the menu.",
        epilog=f"{textwrap.fill(names, 78, break_on_hyphens=False)}\n\nfirefight COMMAND --help says more.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # An abbreviated flag would stop working as soon as another began with the same letters.
        allow_abbrev=False,
    )
    top.add_argument(
        "--version", dest="command", action="store_const", const=_version, default=window.menu, help="print the version"
    )
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, command: Command | None, summary: str, file: str | None = _ANY_FILE) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(command=command)
        if file:
            sub.add_argument("file", metavar="FILE", help=file)
        return sub

    play = add("play", window.play, "play a scenario, or go on with a save, in the window")
    replay = add("replay", window.replay, "watch a save, or a scenario's orders, in the window")
    edit = add("edit", window.edit, "make or change a scenario in the window", file=None)
    edit.add_argument("file", metavar="FILE", nargs="?", help="a scenario, a battle's name, or a new FILE.yaml")
    training = add("train", None, train.SUMMARY, file=None)
    train.add_arguments(training)
    campaign.add_arguments(add("campaign", campaign.campaign, campaign.SUMMARY, file=None))
    run = add("run", queries.run, "play the file's orders and print the position")
    run.add_argument("--save", metavar="OUT", help="write the game to this file")
    odds = add("odds", queries.odds, "print the working and chances of a shot")
    odds.add_argument("firer", metavar="FIRER", help="a unit's id, such as A1")
    odds.add_argument("target", metavar="TARGET", help="an enemy unit's id")
    odds.add_argument("--with", dest="weapon", metavar="WEAPON", help="such as 105mm; its best by default")
    sight = add("sight", queries.sight, "list the hexes that a hex can see")
    sight.add_argument("hex", metavar="HEX", help="column and row, such as 0305")
    check = add("check", files.check, "list every error in a file, with its line")
    verify = add("verify", files.verify, "play a save's orders again, and name the first that differs", "a save")
    report = add("report", files.report, "write a one-page HTML report on a game")
    report.add_argument("-o", "--output", metavar="OUT.html", required=True, help="the file to write")
    review.add_arguments(add("review", review.review, review.SUMMARY, "a save, or a scenario with orders"))
    printing = add("print", files.print_game, "write the map, counters and a player's aid as a PDF")
    printing.add_argument("-o", "--output", metavar="OUT.pdf", required=True, help="the file to write")
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="a4 by default")
    simulating = add("simulate", simulate.simulate, "let the computer play a battle many times, and print who wins")
    simulate.add_arguments(simulating)
    serve.add_arguments(add("serve", serve.serve, serve.SUMMARY, f"{_ANY_FILE}, or a folder of them"))
    ladder.add_arguments(add("ladder", ladder.ladder, ladder.SUMMARY, file=None))
    add("schema", files.schema, "print the JSON Schema of a scenario", file=None)
    for sub in (run, odds, sight, check, verify, simulating):
        sub.add_argument("--json", action="store_true", help="print JSON")
    for sub in (run, odds, sight, verify, report, printing):
        sub.add_argument("--side", type=str.lower, choices=[each.value for each in Audience], help=_SIDE)
    for sub in (run, report, printing, simulating, training):
        sub.add_argument("--force", action="store_true", help=_FORCE)
    for sub in (play, replay, edit, run, odds, sight, check, report, printing, simulating):
        sub.add_argument("--ruleset", metavar="FILE", help=RULESET_HELP)
    return top
