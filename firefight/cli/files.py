"""``check``, ``verify``, ``schema``, ``report`` and ``print``: commands that work on a file as a whole."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from firefight.cli import campaign
from firefight.cli.status import DONE, REFUSED, audience_for, open_and_warn, refusal_sentence
from firefight.engine.words import Audience, count_of
from firefight.files.cautions import cautions, ruleset_cautions
from firefight.files.errors import FileError, file_error
from firefight.files.folders import find, is_ruleset, ruleset_named
from firefight.files.games import Opened, keeps_secrets
from firefight.files.nodes import parse
from firefight.files.outputs import Kind, check_output, write_output
from firefight.files.rulesets import read_ruleset
from firefight.files.scenarios import child
from firefight.files.schema import json_schema
from firefight.files.text import read_text
from firefight.game.codec import to_plain
from firefight.game.counting import is_known
from firefight.game.verify import first_difference
from firefight.reports.records import Json, refusal_record

_SUFFIXES = {".html", ".pdf", ".png", ".svg"}


def check(options: Namespace) -> int:
    try:
        if linked := campaign.campaign_to_check(options.file):
            return campaign.check(linked, options)
        if ruleset := _ruleset_to_check(options):
            return _check_ruleset(ruleset, options)
        opened = open_and_warn(options)
        if (
            not opened.is_save
            and opened.path.is_file()
            and child(parse(read_text(opened.path), str(opened.path)), "drill")
        ):
            from firefight.training.course import read_drill

            read_drill(opened.path)
    except FileError as error:
        if options.json:
            print(json.dumps({"errors": [problem._asdict() for problem in error.problems]}))
        raise
    # A save's scenario can no longer be mended, and its reinforcements may be secret.
    for caution in [] if opened.is_save else cautions(opened.game.scenario):
        print(f"Warning: {opened.path}: {caution}", file=sys.stderr)
    if opened.refused:
        number, _, refusal = opened.refused
        record: Json = {"errors": []} | refusal_record(refusal, number)
        record["refused"]["line"] = opened.refused_line
        print(
            json.dumps(record) if options.json else f"{opened.path}:{opened.refused_line}: {refusal_sentence(opened)}"
        )
        return REFUSED
    cut_short = bool(opened.save.warning)
    verdict = "no errors in what is left" if cut_short else "no errors"
    print(json.dumps({"errors": [], "cut_short": cut_short}) if options.json else f"{opened.path}: {verdict}.")
    return DONE


def _ruleset_to_check(options: Namespace) -> Path | None:
    path = find(options.file)
    if os.path.lexists(path):
        return path if is_ruleset(path) else None
    return ruleset_named(options.file, Path())


def _check_ruleset(path: Path, options: Namespace) -> int:
    for caution in ruleset_cautions(read_ruleset(path)):
        print(f"Warning: {path}: {caution}", file=sys.stderr)
    print(json.dumps({"errors": [], "cut_short": False}) if options.json else f"{path}: a ruleset, with no errors.")
    return DONE


def verify(options: Namespace) -> int:
    opened = open_and_warn(options)
    if not opened.is_save:
        raise file_error(opened.path, 1, "this is a scenario, with no recorded events; make a save with run --save")
    orders, difference = len(opened.game.entries) - 1, first_difference(opened.game)
    audience = audience_for(opened, options.side)
    if keeps_secrets(opened.game):
        state = opened.game.opening.copy()
        known = [is_known(entry, state, audience) for entry in opened.game.entries]
        orders = sum(known)
        if difference and difference.number:
            difference = difference._replace(number=sum(known[: difference.number]) + 1)
    if difference and opened.game.has_secrets and audience is not Audience.UMPIRE:
        # Events hold the whole truth, whoever gave the order.
        reason = "only --side umpire shows how"
        difference = difference._replace(order=None, reason=reason, recorded=None, now=None)
    if options.json:
        differs = difference and to_plain(difference._asdict())
        print(json.dumps({"orders": orders, "cut_short": bool(opened.save.warning), "differs": differs}))
    elif difference is None:
        print(f"{opened.path}: {count_of(orders, 'order')} played again, with the same events.")
    else:
        name = f"order {difference.number}" if difference.number else "the opening"
        if difference.order:
            name += f" ({difference.order})"
        print(f"{opened.path}: the first difference is at {name}: {difference.reason}.")
        if difference.recorded or difference.now:
            print(f"  recorded: {json.dumps(to_plain(difference.recorded))}")
            print(f"  now:      {json.dumps(to_plain(difference.now))}")
    return REFUSED if difference else DONE


def schema(options: Namespace) -> int:
    print(json.dumps(json_schema(), indent=1))
    return DONE


def report(options: Namespace) -> int:
    opened, audience = _source(options, Kind.REPORT, "a report is a web page", ".html")
    from firefight.reports.page import report_html  # Brings in hexalattice and matplotlib, which are slow to import.

    write_output(Path(options.output), report_html(opened.save, audience).encode(), Kind.REPORT, options.force)
    return _announce(opened, options, audience)


def print_game(options: Namespace) -> int:
    opened, audience = _source(options, Kind.PDF, "a table-top set is a PDF", ".pdf")
    from firefight.reports.tabletop import tabletop_pdf

    pdf = tabletop_pdf(opened.game.scenario, options.paper, audience)
    write_output(Path(options.output), pdf, Kind.PDF, options.force)
    return _announce(opened, options, audience)


def _source(options: Namespace, kind: Kind, what: str, suffix: str) -> tuple[Opened, Audience]:
    """The output is checked first, since making it is slow."""
    opened, output = open_and_warn(options), Path(options.output)
    if output.suffix.lower() in _SUFFIXES - {suffix}:
        raise file_error(output, 1, f"{what}; choose a name that ends in {suffix}")
    check_output(output, kind, options.force)
    return opened, audience_for(opened, options.side)


def _announce(opened: Opened, options: Namespace, audience: Audience) -> int:
    print(f"Wrote {options.output}.")
    if opened.refused:
        print(f"{opened.path}:{opened.refused_line}: {refusal_sentence(opened, audience)}", file=sys.stderr)
    return REFUSED if opened.refused else DONE
