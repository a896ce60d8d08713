"""``campaign``: open one in the window, print how it stands, or have the computer play it."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.cli import simulate, window
from firefight.cli.status import DONE, INTERRUPTED, REFUSED, RULESET_HELP, WRONG_INPUT, chosen_ruleset, printable
from firefight.engine.spelling import remedy
from firefight.engine.words import Audience, Side, count_of
from firefight.files.errors import file_error
from firefight.files.folders import find, is_campaign, is_file

if TYPE_CHECKING:
    from firefight.campaign.plan import Plan
    from firefight.campaign.state import Campaign

SUMMARY = "play a campaign in the window, print how it stands, or measure its balance"


def add_arguments(parser: ArgumentParser) -> None:
    add, one = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("file", metavar="FILE", nargs="?", help="a campaign, a saved one, or a name such as lenz")
    one("--status", action="store_true", help="print the score, the battles and the forces")
    one("--simulate", type=simulate.whole_number(1, simulate.MOST_GAMES), metavar="N", help="play N between computers")
    one("--schema", action="store_true", help="print the JSON Schema of a campaign")
    add(
        "--side", type=str.lower, choices=[each.value for each in Audience], help="with --status: whose secrets to show"
    )
    simulate.add_players(parser)
    add("--ruleset", metavar="FILE", help=RULESET_HELP)


def campaign(options: Namespace) -> int:
    from firefight.campaign.reading import find_campaign
    from firefight.campaign.schema import campaign_schema
    from firefight.campaign.wording import status

    if options.schema:
        print(json.dumps(campaign_schema(), indent=1))
        return DONE
    if options.file is None:
        if options.status or options.simulate:
            print("Name a campaign, as in: firefight campaign lenz --status", file=sys.stderr)
            return WRONG_INPUT
        return window.campaign(None, chosen_ruleset(options))
    path = find_campaign(options.file)
    read = _read(path, options)
    if options.simulate:
        return _simulate(read.plan, options)
    if options.status:
        print(*map(printable, status(read, Audience(options.side or Audience.BOTH))), sep="\n")
        return DONE
    return window.campaign(path, chosen_ruleset(options))


def _read(path: Path, options: Namespace) -> Campaign:
    from firefight.campaign import Campaign, keeping, reading

    ruleset = chosen_ruleset(options)
    if not is_file(path):
        known = [file.stem for file in reading.campaign_files()]
        raise file_error(path, 1, f"there is no such campaign; {remedy(path.stem, known)}")
    if not keeping.is_saved_campaign(path):
        return Campaign(reading.read_plan(path, ruleset))
    if ruleset:
        raise file_error(path, 1, "a saved campaign keeps the rules that it was begun with; leave the ruleset out")
    return keeping.caught_up(keeping.read_saved(path))


def campaign_to_check(name: str) -> Path | None:
    """The campaign or saved campaign that ``check`` was given, if it was given one."""
    from firefight.campaign.keeping import is_saved_campaign
    from firefight.campaign.reading import find_campaign

    path = find(name) if is_file(find(name)) else find_campaign(name)
    return path if is_campaign(path) or is_saved_campaign(path) else None


def check(path: Path, options: Namespace) -> int:
    from firefight.campaign.keeping import is_saved_campaign
    from firefight.campaign.reading import plan_cautions

    plan = _read(path, options).plan
    for caution in () if is_saved_campaign(path) else plan_cautions(plan):
        print(printable(f"Warning: {path}: {caution}"), file=sys.stderr)
    verdict = f"{path}: a campaign of {count_of(len(plan.battles), 'battle')}, with no errors."
    print(json.dumps({"errors": [], "cut_short": False}) if options.json else verdict)
    return DONE


def _simulate(plan: Plan, options: Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    from firefight.simulation.campaigns import Trial, balance, play_campaign
    from firefight.simulation.memory import jobs_that_fit
    from firefight.simulation.runner import WorkerLost, cores, run_all

    count, levels = options.simulate, {side: getattr(options, side) for side in Side}
    trials = (Trial(plan, levels, seed) for seed in range(options.seed, options.seed + count))
    jobs = options.jobs or min(jobs_that_fit(scenario, cores()) for scenario in plan.battles.values())
    played, status = [], DONE
    try:
        with closing(run_all(play_campaign, trials, min(jobs, count))) as results:
            for progress in track(results, "Playing", count, console=Console(stderr=True)):
                played.append(progress)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except WorkerLost:
        print(simulate.WORKER_LOST, file=sys.stderr)
        status = REFUSED
    if played:
        print(*map(printable, balance(plan, played)), sep="\n")
    return status
