"""``review``: the decisions that cost one side most."""

import json
import sys
import textwrap
from argparse import ArgumentParser, Namespace

from firefight.cli.status import DONE, REFUSED, RULESET_HELP, open_and_warn, refusal_sentence
from firefight.engine.words import Audience, Side

SUMMARY = "list the decisions that cost a side most, judged by what it knew then"


def add_arguments(parser: ArgumentParser) -> None:
    sides = [side.value for side in Side]
    parser.add_argument("--side", type=str.lower, choices=sides, required=True, help="whose decisions")
    parser.add_argument("--all", action="store_true", help="list every clear mistake, and not just the worst few")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--ruleset", metavar="FILE", help=RULESET_HELP)


def review(options: Namespace) -> int:
    # These bring in numpy, which is slow to import.
    from rich.console import Console
    from rich.progress import track

    from firefight.coach.review import MOST_LISTED, Review

    opened, side = open_and_warn(options), Side(options.side)
    work, console, quiet = Review(opened.game, side), Console(stderr=True), not sys.stderr.isatty()
    for _ in track(work.work(), "Reviewing", work.total, console=console, transient=True, disable=quiet):
        pass
    mistakes = work.mistakes if options.all else work.mistakes[:MOST_LISTED]
    if options.json:
        records = [
            {
                "order": work.number(mistake, opened.is_save),
                "played": str(mistake.played),
                "better": str(mistake.better),
                "cost": mistake.shown_cost,
                "rule": mistake.fault.rule,
                "why": mistake.why,
            }
            for mistake in mistakes
        ]
        print(json.dumps({"mistakes": records}))
    else:
        print(f"{opened.game.scenario.name}: {work.summary(len(mistakes))}")
        for rank, mistake in enumerate(mistakes, 1):
            when = f"order {work.number(mistake, opened.is_save)}, in turn {mistake.decision.view.turn}"
            print(f"\n{rank}. {mistake.fault.title}: {when}, about {mistake.shown_cost:.1f} victory points")
            print(textwrap.fill(mistake.why, 100, initial_indent="   ", subsequent_indent="   "))
            print(f"   Played: {mistake.played}\n   Better: {mistake.better}")
    if opened.refused:
        print(f"{opened.path}:{opened.refused_line}: {refusal_sentence(opened, Audience(side))}", file=sys.stderr)
    return REFUSED if opened.refused else DONE
