"""``check``, ``verify``, ``schema``, ``report`` and ``print``: commands that work on a file as a whole."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from firefight.cli.records import Json, refusal_record
from firefight.cli.status import DONE, REFUSED, open_and_warn, refusal_sentence
from firefight.engine.words import count_of
from firefight.files.codec import to_plain
from firefight.files.errors import FileError, file_error
from firefight.files.games import Opened, write_output
from firefight.files.nodes import parse
from firefight.files.scenarios import child
from firefight.files.schema import json_schema
from firefight.files.text import read_text
from firefight.game.verify import first_difference

_KINDS = {".html", ".pdf", ".png", ".svg"}


def check(options: Namespace) -> int:
    try:
        opened = open_and_warn(options.file)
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


def verify(options: Namespace) -> int:
    opened = open_and_warn(options.file)
    if not opened.is_save:
        raise file_error(opened.path, 1, "this is a scenario, with no recorded events; make a save with run --save")
    orders, difference = len(opened.game.entries) - 1, first_difference(opened.game)
    if options.json:
        differs = difference and to_plain(difference._asdict())
        print(json.dumps({"orders": orders, "cut_short": bool(opened.save.warning), "differs": differs}))
    elif difference is None:
        print(f"{opened.path}: {count_of(orders, 'order')} played again, with the same events.")
    else:
        name = f"order {difference.number} ({difference.order})" if difference.number else "the opening"
        print(f"{opened.path}: the first difference is at {name}: {difference.reason}.")
        if difference.recorded or difference.now:
            print(f"  recorded: {json.dumps(to_plain(difference.recorded))}")
            print(f"  now:      {json.dumps(to_plain(difference.now))}")
    return REFUSED if difference else DONE


def schema(options: Namespace) -> int:
    print(json.dumps(json_schema(), indent=1))
    return DONE


def report(options: Namespace) -> int:
    opened = _source(options, "a report is a web page", ".html")
    from firefight.reports.page import report_html  # Brings in hexalattice and matplotlib, which are slow to import.

    return _publish(opened, options, report_html(opened.save).encode())


def print_game(options: Namespace) -> int:
    opened = _source(options, "a table-top set is a PDF", ".pdf")
    from firefight.reports.tabletop import tabletop_pdf

    return _publish(opened, options, tabletop_pdf(opened.game.scenario, options.paper))


def _source(options: Namespace, what: str, suffix: str) -> Opened:
    opened = open_and_warn(options.file)
    if os.path.realpath(options.output) == os.path.realpath(opened.path):
        raise file_error(opened.path, 1, "writing here would lose the game itself; give -o another name")
    output = Path(options.output)
    if output.suffix.lower() in _KINDS - {suffix}:
        raise file_error(output, 1, f"{what}; choose a name that ends in {suffix}")
    return opened


def _publish(opened: Opened, options: Namespace, data: bytes) -> int:
    write_output(Path(options.output), data)
    print(f"Wrote {options.output}.")
    if opened.refused:
        print(f"{opened.path}:{opened.refused_line}: {refusal_sentence(opened)}", file=sys.stderr)
    return REFUSED if opened.refused else DONE
