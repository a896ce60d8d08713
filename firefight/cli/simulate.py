"""``simulate``: many computer games of one battle. The players and the plotting are imported only when it runs."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.cli.status import DONE, INTERRUPTED, REFUSED, WRONG_INPUT, chosen_ruleset
from firefight.files.errors import file_error
from firefight.files.folders import ruleset_named, rulesets
from firefight.files.games import read_scenario, write_save
from firefight.files.outputs import Kind, check_output, write_output
from firefight.files.rulesets import read_ruleset
from firefight.files.saves import read_save
from firefight.files.text import cause

if TYPE_CHECKING:
    from firefight.engine.scenario import Scenario
    from firefight.simulation.comparison import Comparison
    from firefight.simulation.match import Played

MOST_GAMES = 1_000_000
MOST_JOBS = 256
LARGEST_SEED = 2**62
PICTURES = (".png", ".svg", ".pdf")
UNNAMED = Path()
WORKER_LOST = "A worker process was ended, perhaps for want of memory. Try fewer --jobs."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    plot = "draw the result; with no name, in BATTLE-balance.png or BATTLE-RULE.png"
    add = parser.add_argument
    add("--games", type=whole_number(1, MOST_GAMES), default=100, metavar="N", help="how many; 100 by default")
    add_players(parser)
    add(
        "--compare",
        metavar="RULE",
        help="play each seed with and without a house, guest or club rule, night, ammo, or a whole ruleset",
    )
    add("--plot", type=_picture, nargs="?", const=UNNAMED, metavar="OUT.png", help=plot)
    add("--save-games", type=Path, metavar="DIR", help="write each game to this folder, for replay")


def add_players(parser: argparse.ArgumentParser) -> None:
    """Who plays, on which dice and in how many processes."""
    players = "recruit, veteran, elite, computer (the same as veteran, and the default), random or greedy"
    add = parser.add_argument
    add(
        "--seed",
        type=whole_number(-LARGEST_SEED, LARGEST_SEED),
        default=1,
        metavar="S",
        help="games use S, S+1, and so on",
    )
    add("--us", type=_player, default="computer", metavar="PLAYER", help=players)
    add("--ussr", type=_player, default="computer", metavar="PLAYER", help="the same choice")
    add(
        "--jobs",
        type=whole_number(1, MOST_JOBS),
        metavar="N",
        help="processes; by default one a core, if they fit",
    )


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.removeprefix("-").isdecimal() and len(text) < 22 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")
        return int(text)

    return number


def _player(text: str) -> str:
    from firefight.ai import NAMES

    if text.lower() not in NAMES:
        raise argparse.ArgumentTypeError(f"'{text}' is not a player; choose one of {', '.join(NAMES)}")
    return text.lower()


def _picture(text: str) -> Path:
    """Checked now, so that a slip does not cost a long run."""
    path = Path(text)
    if path.suffix.lower() not in PICTURES:
        raise argparse.ArgumentTypeError(f"'{text}' must end in {', '.join(PICTURES[:-1])} or {PICTURES[-1]}")
    # Path.is_dir would raise on a name that is too long.
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise argparse.ArgumentTypeError(f"there is no folder '{path.parent}' to write the picture in")
    if os.path.isdir(path):  # noqa: PTH112
        raise argparse.ArgumentTypeError(f"'{text}' is a folder; name a file for the picture")
    return path


def simulate(options: argparse.Namespace) -> int:
    from firefight.simulation.runner import WorkerLost
    from firefight.simulation.summary import report_on
    from firefight.simulation.wording import as_record, as_text

    scenario = read_scenario(options.file, chosen_ruleset(options))
    try:
        comparison = None if options.compare is None else _comparison(options, scenario)
    except ValueError as error:
        print(error, file=sys.stderr)
        return WRONG_INPUT
    plot = options.plot
    if plot is UNNAMED:
        plot = Path(f"{Path(options.file).stem}-{comparison.key if comparison else 'balance'}.png")
    if plot:
        # Checked now, so that a refusal does not cost a long run.
        check_output(plot, _kind_of_plot(plot), options.force)
    if options.save_games:
        _make_folder(options.save_games)
    played: list[Played] = []
    status = DONE
    try:
        _play(options, scenario, comparison, played)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except WorkerLost:
        print(WORKER_LOST, file=sys.stderr)
        status = REFUSED
    report = report_on(scenario.name, options.us, options.ussr, options.games, played, comparison)
    if report is None:
        print("Stopped before there was any result.", file=sys.stderr)
        if options.json:
            print(json.dumps({"games": 0, "interrupted": True, "wins": {"us": 0, "ussr": 0, "draw": 0}}))
        return status
    print(json.dumps(as_record(report)) if options.json else as_text(report), flush=True)
    if plot:
        from firefight.simulation.plot import picture

        write_output(plot, picture(report, plot.suffix.lower()[1:]), _kind_of_plot(plot), options.force)
        print(f"Wrote {plot}.", file=sys.stderr)
    return status


def _kind_of_plot(path: Path) -> Kind:
    return Kind.PDF if path.suffix.lower() == ".pdf" else Kind.PLOT


def _comparison(options: argparse.Namespace, scenario: Scenario) -> Comparison:
    """Raises ``ValueError`` if there is none to be made, and ``FileError`` if a ruleset is wrong."""
    from firefight.game.faults import faults
    from firefight.simulation.comparison import choices, of_rule, of_rulesets

    name = options.compare
    if comparison := of_rule(scenario, name):
        for fault in (*faults(comparison.on), *faults(comparison.off)):
            raise ValueError(f"This battle cannot be played with {comparison.key} switched: {fault.message}")
        return comparison
    if path := ruleset_named(name, Path()):
        return of_rulesets(path.stem, read_scenario(options.file, read_ruleset(path)), scenario)
    known = ", ".join([*choices(scenario), *(path.stem for path in rulesets())])
    raise ValueError(f"'{name}' is neither a rule of this battle nor a ruleset; name a file, or one of {known}")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise file_error(folder, 1, f"games cannot be saved here ({cause(error)}); choose another folder") from None


def _play(options: argparse.Namespace, scenario: Scenario, comparison: Comparison | None, played: list[Played]) -> None:
    """Adds to ``played`` as it goes, so that an interruption loses nothing."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from firefight.engine.words import count_of
    from firefight.simulation.match import Match
    from firefight.simulation.memory import jobs_that_fit
    from firefight.simulation.runner import cores, play_all

    seeds, keep = range(options.seed, options.seed + options.games), bool(options.save_games)
    if comparison:
        matches = comparison.matches(seeds, options.us, options.ussr, keep)
        endings = [f"-{comparison.key}-on", f"-{comparison.key}-off"]
    else:
        matches, endings = (Match(scenario, options.us, options.ussr, seed, keep) for seed in seeds), [""]
    total, console = options.games * len(endings), Console(stderr=True)
    wanted = min(options.jobs or cores(), total)
    jobs = wanted if options.jobs else jobs_that_fit(scenario, wanted)
    if jobs < wanted:
        print(f"Playing {count_of(jobs, 'game')} at a time, to fit in memory. --jobs overrides this.", file=sys.stderr)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(*columns, console=console, redirect_stdout=False) as progress,
        closing(play_all(matches, jobs)) as games,
    ):
        task = progress.add_task("Playing", total=total)
        for game in games:
            if game.save:
                name = f"{Path(options.file).stem}-seed-{game.seed}{endings[len(played) % len(endings)]}.yaml"
                _keep(options.save_games / name, game.save, options.force)
            played.append(game._replace(save=None))
            progress.advance(task)


def _keep(path: Path, save: bytes, force: bool) -> None:
    if os.path.lexists(path):
        write_save(path, read_save(save.decode(), path), force)
    else:
        # Reading each game back would hold up the workers.
        write_output(path, save)
