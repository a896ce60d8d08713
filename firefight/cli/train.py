"""``firefight train``: the course in the window, and its checks, results and worksheets without one."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from firefight.cli import window
from firefight.cli.status import DONE, REFUSED
from firefight.files.errors import FileError, file_error
from firefight.files.games import fresh_seed
from firefight.files.outputs import Kind, check_output, write_output
from firefight.training.mastery import SIGNS
from firefight.training.results import Results
from firefight.training.syllabus import TAUGHT

SUMMARY = "open the training course; or check drills, merge results or write a worksheet"
_MOST_QUESTIONS = 200
_NEEDS = {
    "json": ("check", "results"),
    "csv": ("results",),
    "save": ("results",),
    "seed": ("worksheet",),
    "questions": ("worksheet",),
    "rules": ("worksheet",),
    "force": ("results", "worksheet"),
    "files": ("check", "results"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(command=partial(_train, parser))
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="play each drill's solution; with no FILE, the whole course")
    job.add_argument("--results", action="store_true", help="merge and print results; with no FILE, this computer's")
    job.add_argument("--worksheet", metavar="OUT", help="write questions and an answer key, to a .pdf or .html file")
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="drills to check, or results to merge")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", metavar="OUT", type=Path, help="write the results for a spreadsheet")
    parser.add_argument("--save", metavar="OUT", type=Path, help="add the merged results to this results file")
    parser.add_argument("--seed", metavar="S", type=int, help="write the same worksheet again")
    parser.add_argument("--questions", metavar="N", type=int, help="on the worksheet; one for each rule by default")
    parser.add_argument("--rules", metavar="ID", nargs="+", type=str.upper, choices=TAUGHT, help="such as H1 H4")


def _train(parser: ArgumentParser, options: Namespace) -> int:
    for name, jobs in _NEEDS.items():
        given = getattr(options, name)
        if (given or type(given) is int) and not any(getattr(options, job) for job in jobs):
            parser.error(f"{'FILE' if name == 'files' else '--' + name} goes with --{' or --'.join(jobs)}")
    if options.questions is not None and not 1 <= options.questions <= _MOST_QUESTIONS:
        parser.error(f"--questions takes a number from 1 to {_MOST_QUESTIONS}")
    if options.check:
        return _check(options)
    if options.results:
        return _results(options)
    return window.train(options) if options.worksheet is None else _worksheet(options)


def _check(options: Namespace) -> int:
    from firefight.training.course import flaws, read_course

    course = read_course(options.files or None)
    if course.problems:
        raise FileError(course.problems)
    found = [(drill, flaws(drill)) for drill in course.drills]
    for _, problems in found:
        for problem in problems:
            print(problem, file=sys.stderr)
    if options.json:
        drills = [
            {"name": drill.name, "rules": drill.rules, "level": drill.lesson.level, "ok": not problems}
            for drill, problems in found
        ]
        print(json.dumps({"drills": drills}))
    else:
        for drill, problems in found:
            print(f"{'FAILS' if problems else 'ok':6}{' '.join(drill.rules):7} {drill.name}")
    return REFUSED if any(problems for _, problems in found) else DONE


def _results(options: Namespace) -> int:
    from firefight.training.gradebook import csv_bytes, merge_into, merged, results_path

    own = results_path()
    results = merged(options.files or ([own] if own.exists() else []))
    if options.csv:
        check_output(options.csv, Kind.RESULTS_TABLE, options.force)
    if options.save:
        check_output(options.save, Kind.RESULTS, options.force)
        merge_into(options.save, results, options.force)
    if options.csv:
        write_output(options.csv, csv_bytes(results), Kind.RESULTS_TABLE, options.force)
    for path in filter(None, (options.csv, options.save)):
        print(f"Wrote {path}.", file=sys.stderr)
    if options.json:
        players = [
            {"name": player, "rules": {rule: score._asdict() for rule, score in scores.items()}}
            for player, scores in results.table().items()
        ]
        print(json.dumps({"players": players, "teach_next": results.teach_next()}))
    else:
        print(_table(results) if results.roster else "There are no results yet.")
    return DONE


def _table(results: Results) -> str:
    rows = [["", *TAUGHT]]
    for player, scores in results.table().items():
        name = "".join(letter if letter.isprintable() else " " for letter in player)
        rows.append([name, *(score.summary + SIGNS[score.mastery] for score in scores.values())])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    key = ", ".join(f"{sign} {mastery}" for mastery, sign in SIGNS.items())
    following = "; ".join(f"{rule} {TAUGHT[rule]}" for rule in results.teach_next()[:3])
    return "\n".join([*lines, "", f"Right/tried. {key}", f"Teach next: {following or 'nothing, all is mastered'}"])


def _worksheet(options: Namespace) -> int:
    from firefight.reports.worksheet import worksheet_html, worksheet_pdf
    from firefight.training.sheets import keep_sheet, shared_sheet

    seed = fresh_seed() % 10**6 if options.seed is None else options.seed
    path, sheet = Path(options.worksheet), shared_sheet(seed, options.questions, options.rules or ())
    if path.suffix.lower() not in (".pdf", ".html", ".htm"):
        raise file_error(path, 1, "a worksheet is a PDF or a web page; choose a name that ends in .pdf or .html")
    if path.suffix.lower() == ".pdf":
        write_output(path, worksheet_pdf(sheet), Kind.PDF, options.force)
    else:
        write_output(path, worksheet_html(sheet).encode(), Kind.WORKSHEET, options.force)
    keep_sheet(sheet)
    print(f"Wrote worksheet {seed} to {options.worksheet}.")
    return DONE
