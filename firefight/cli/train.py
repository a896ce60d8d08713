"""``firefight train``: the course in the window, and its checks, results and worksheets without one."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import islice
from pathlib import Path
from string import ascii_lowercase

from firefight.cli import window
from firefight.cli.status import DONE, REFUSED, chosen_ruleset, printable
from firefight.files.errors import FileError, file_error
from firefight.files.games import fresh_seed
from firefight.files.outputs import Kind, check_output, write_output
from firefight.training.mastery import SIGNS, Mastery
from firefight.training.results import Results
from firefight.training.syllabus import Syllabus, syllabus_of

SUMMARY = "open the training course; or check drills, merge results, or write a quiz or a worksheet"
_MOST_QUESTIONS = 200
_NEEDS = {
    "json": ("check", "results", "quiz"),
    "csv": ("results",),
    "save": ("results",),
    "seed": ("worksheet", "quiz"),
    "questions": ("worksheet", "quiz"),
    "rules": ("worksheet", "quiz"),
    "force": ("results", "worksheet"),
    "files": ("check", "results"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(command=partial(_train, parser))
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="play each drill's solution; with no FILE, the whole course")
    job.add_argument("--results", action="store_true", help="merge and print results; with no FILE, this computer's")
    job.add_argument("--worksheet", metavar="OUT", help="write questions and an answer key, to a .pdf or .html file")
    job.add_argument("--quiz", action="store_true", help="print questions, and then their answers")
    parser.add_argument("--ruleset", metavar="FILE", help="teach this ruleset: a file, or a name such as as-printed")
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="drills to check, or results to merge")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", metavar="OUT", type=Path, help="write the results for a spreadsheet")
    parser.add_argument("--save", metavar="OUT", type=Path, help="add the merged results to this results file")
    parser.add_argument("--seed", metavar="S", type=int, help="ask the same questions again")
    parser.add_argument("--questions", metavar="N", type=int, help="how many; one for each rule by default")
    parser.add_argument("--rules", metavar="ID", nargs="+", type=str.upper, help="such as H1 H4")


def _train(parser: ArgumentParser, options: Namespace) -> int:
    for name, jobs in _NEEDS.items():
        given = getattr(options, name)
        if (given or type(given) is int) and not any(getattr(options, job) for job in jobs):
            parser.error(f"{'FILE' if name == 'files' else '--' + name} goes with --{' or --'.join(jobs)}")
    if options.questions is not None and not 1 <= options.questions <= _MOST_QUESTIONS:
        parser.error(f"--questions takes a number from 1 to {_MOST_QUESTIONS}")
    syllabus = syllabus_of(chosen_ruleset(options))
    for rule in options.rules or ():
        if rule not in syllabus.taught:
            parser.error(f"there are no questions on '{rule}'; --rules takes any of {' '.join(syllabus.taught)}")
    if options.check:
        return _check(options, syllabus)
    if options.results:
        return _results(options, syllabus)
    if options.quiz:
        return _quiz(options, syllabus)
    if options.worksheet is not None:
        return _worksheet(options, syllabus)
    return window.train(syllabus if syllabus.ruleset else None)


def _check(options: Namespace, syllabus: Syllabus) -> int:
    from firefight.training.course import flaws, read_course

    course = read_course(options.files or None, syllabus)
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
        aside = [{"name": drill.name, "rules": drill.rules, "reason": reason} for drill, reason in course.set_aside]
        print(json.dumps({"drills": drills, "set_aside": aside}))
    else:
        for drill, problems in found:
            print(f"{'FAILS' if problems else 'ok':6}{' '.join(drill.rules):7} {drill.name}")
        for drill, reason in course.set_aside:
            print(f"{'aside':6}{' '.join(drill.rules):7} {drill.name}. {reason}")
    return REFUSED if any(problems for _, problems in found) else DONE


def _results(options: Namespace, syllabus: Syllabus) -> int:
    from firefight.training.gradebook import csv_bytes, merge_into, merged, results_path

    own = results_path()
    results = merged(options.files or ([own] if own.exists() else []), syllabus)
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
    taught = results.syllabus.taught
    rows = [["", *taught]]
    for player, scores in results.table().items():
        name = printable(player)
        rows.append([name, *(score.summary + SIGNS[score.mastery] for score in scores.values())])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    key = ", ".join(
        f"{sign} {'due for review' if mastery is Mastery.FADED else mastery}" for mastery, sign in SIGNS.items()
    )
    following = "; ".join(f"{rule} {taught[rule]}" for rule in results.teach_next()[:3])
    lines += ["", f"Right unaided/tried. {key}", f"Teach next: {following or 'nothing, all is mastered'}"]
    return "\n".join(lines)


def _seed(options: Namespace) -> int:
    return fresh_seed() % 10**6 if options.seed is None else int(options.seed)


def _quiz(options: Namespace, syllabus: Syllabus) -> int:
    from firefight.training.quiz import questions
    from firefight.training.quiz.telling import self_contained

    rules = list(dict.fromkeys(options.rules or syllabus.taught))
    asked = list(islice(questions(_seed(options), rules, syllabus), options.questions or len(rules)))
    if options.json:
        records = [
            {
                "rule": one.rule,
                "text": self_contained(one),
                "choices": [choice.text for choice in one.choices],
                "answer": one.answer,
                "why": one.explanation,
            }
            for one in asked
        ]
        print(json.dumps({"questions": records}))
        return DONE
    for number, one in enumerate(asked, 1):
        print(f"{number}. {self_contained(one)}")
        print(*(f"   ({ascii_lowercase[n]}) {choice.text}" for n, choice in enumerate(one.choices)), "", sep="\n")
    print("Answers")
    for number, one in enumerate(asked, 1):
        print(f"{number}. ({ascii_lowercase[one.answer]}) {one.rule}: {one.explanation}")
    return DONE


def _worksheet(options: Namespace, syllabus: Syllabus) -> int:
    from firefight.reports.worksheet import worksheet_html, worksheet_pdf
    from firefight.training.sheets import keep_sheet, shared_sheet

    seed = _seed(options)
    path, sheet = Path(options.worksheet), shared_sheet(seed, options.questions, options.rules or (), syllabus=syllabus)
    if path.suffix.lower() not in (".pdf", ".html", ".htm"):
        raise file_error(path, 1, "a worksheet is a PDF or a web page; choose a name that ends in .pdf or .html")
    if path.suffix.lower() == ".pdf":
        write_output(path, worksheet_pdf(sheet), Kind.PDF, options.force)
    else:
        write_output(path, worksheet_html(sheet).encode(), Kind.WORKSHEET, options.force)
    keep_sheet(sheet)
    print(f"Wrote worksheet {seed} to {options.worksheet}.")
    return DONE
