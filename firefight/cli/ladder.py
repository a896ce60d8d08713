"""``firefight ladder``: the club's standings and games."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.cli import window
from firefight.cli.status import DONE, printable
from firefight.engine.words import count_of
from firefight.files.errors import file_error
from firefight.files.games import Opened
from firefight.files.outputs import Kind, check_output, write_output

if TYPE_CHECKING:
    from firefight.ladder.book import Ladder
    from firefight.ladder.standings import Result, Season

SUMMARY = "print the club ladder, merge other computers' into it, or export it"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--merge",
        metavar="FILE",
        nargs="+",
        type=Path,
        action="extend",
        default=[],
        help="first take in other computers' club-ladder.db, or finished saves",
    )
    parser.add_argument("--games", action="store_true", help="the games, in place of the standings")
    parser.add_argument("--json", action="store_true", help="print the standings and the games as JSON")
    parser.add_argument("--csv", metavar="OUT", type=Path, help="write the standings or the games for a spreadsheet")
    parser.add_argument("--force", action="store_true", help="let the CSV replace a file that holds something else")
    one = parser.add_mutually_exclusive_group()
    one.add_argument("--strike", metavar="GAME", help="strike out a game, by the id that --games gives")
    one.add_argument("--restore", metavar="GAME", help="let a game that was struck out count again")
    one.add_argument("--replay", metavar="GAME", help="watch a game in the window")


def ladder(options: Namespace) -> int:
    # No other command needs these.
    from firefight.ladder.book import Ladder
    from firefight.ladder.tables import game_row, games_csv, standings_csv

    book, kind = Ladder(), Kind.LADDER_GAMES if options.games else Kind.STANDINGS
    if options.csv:
        check_output(options.csv, kind, options.force)
    for path in options.merge:
        print(f"Merged {path}: {count_of(book.merge(path), 'new game')}.", file=sys.stderr)
    if options.replay is not None:
        return window.watch(Opened(book.path, book.replay(_find(book, options.replay)), is_save=False))
    for name, struck in ((options.strike, True), (options.restore, False)):
        if name is not None:
            book.strike(_find(book, name), struck)
            print(printable(_find(book, name).summary), file=sys.stderr)
    season = book.season()
    if options.csv:
        table = games_csv(season.games) if options.games else standings_csv(season)
        write_output(options.csv, table, kind, options.force)
        print(f"Wrote {options.csv}.", file=sys.stderr)
    if options.json:
        standings = [standing._asdict() for standing in season.standings]
        print(json.dumps({"standings": standings, "games": [game_row(game) for game in season.games]}))
    else:
        print(*map(printable, _lines(season, options.games)), sep="\n")
    return DONE


def _find(book: Ladder, name: str) -> Result:
    for game in book.season().games:
        if game.record.id == name.strip().lower():
            return game
    raise file_error(book.path, 1, f"it has no game '{name}'; firefight ladder --games lists their ids")


def _lines(season: Season, games: bool) -> Iterable[str]:
    if not season.games:
        return ["No game is on the ladder yet. Choose a game's players when you start it, or use serve --us --ussr."]
    if games:
        return [f"{game.record.id}  {game.when}  {game.summary}" for game in season.games]
    if not season.standings:
        return ["Nobody on the roster has a rated game yet. firefight ladder --games says why."]
    rows: list[Sequence[object]] = [("Place", "Player", "Rating", "Played", "Won", "Drawn", "Lost"), *season.standings]
    # The name goes last, so that no script's wide letters can push the numbers out of line.
    return ["".join(f"{cell:>6}  " for cell in (place, *numbers)) + str(player) for place, player, *numbers in rows]
