"""A worksheet's questions. They are kept when it is written, so that its marks can be entered on a later day."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from firefight.engine.frozen import Frozen
from firefight.files import folders
from firefight.files.errors import file_error
from firefight.files.outputs import write_output
from firefight.files.text import cause, read_text
from firefight.training.quiz import Dealer, QuizQuestion, questions
from firefight.training.quiz.stored import question_from, question_text
from firefight.training.results import Results
from firefight.training.syllabus import STANDARD, Syllabus

MOST_QUESTIONS = 1200
"""On all the papers of a sheet together."""


class Paper(NamedTuple):
    questions: list[QuizQuestion]
    names: Sequence[str] = ()
    """Each gets a copy."""


class Sheet(NamedTuple):
    number: int
    papers: list[Paper]
    syllabus: Syllabus


class KeptPaper(Frozen):
    player: str
    """As first entered on the roster. A paper that all were given has none."""

    files: tuple[tuple[str, str], ...]
    """Each question's key and text."""

    def questions(self) -> list[QuizQuestion]:
        """Raises ``FileError``."""
        return [replace(question_from(text, Path("worksheet")), key=key) for key, text in self.files]


class KeptSheet(Frozen):
    number: int
    papers: tuple[KeptPaper, ...]
    id: str = ""

    def by_player(self, results: Results) -> dict[str, KeptPaper]:
        if shared := next((paper for paper in self.papers if not paper.player), None):
            return dict.fromkeys(results.roster, shared)
        return {results.name_now(paper.player): paper for paper in self.papers}


def shared_sheet(
    seed: int,
    count: int | None = None,
    rules: Sequence[str] = (),
    names: Sequence[str] = (),
    syllabus: Syllabus = STANDARD,
) -> Sheet:
    """One paper for everyone. By default it has one question on each rule."""
    asked = islice(questions(seed, rules, syllabus), count or len(rules or syllabus.taught))
    return Sheet(seed, [Paper(list(asked), names)], syllabus)


def personal_sheet(seed: int, count: int, rules: Sequence[str], results: Results) -> Sheet:
    """A paper for each player, on which the rules that they have missed or must review come up more often."""

    def paper_for(player: str) -> Paper:
        dealer, weights = Dealer(Random(f"{seed}/{player}"), rules, results.syllabus), results.weights([player])
        return Paper([dealer.by_need(weights) for _ in range(count)], [player])

    return Sheet(seed, list(map(paper_for, results.roster)), results.syllabus)


def sheets_folder() -> Path:
    return folders.saves_folder() / "worksheets"


def keep_sheet(sheet: Sheet, results: Results | None = None) -> None:
    """Give ``results`` if each paper is one player's. Raises ``FileError``."""

    def kept(paper: Paper) -> KeptPaper:
        person = results.person(paper.names[0]) if results else None
        files = tuple((question.key, question_text(question)) for question in paper.questions)
        return KeptPaper(person.entries[-1].name if person else "", files)

    papers = tuple(map(kept, sheet.papers))
    # One number may be asked for twice, with other rules or another length.
    id = f"{sheet.number}-{sha256(msgspec.json.encode(papers)).hexdigest()[:8]}"
    path = sheets_folder() / f"{id}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(path, 1, f"it cannot be written ({cause(error)}); check the folder and the disk") from None
    if not path.exists():
        write_output(path, msgspec.json.encode(KeptSheet(sheet.number, papers, id)))


def kept_sheets() -> list[Path]:
    """The newest first."""
    return sorted(folders.files_in(sheets_folder(), ".json"), key=lambda path: -path.stat().st_mtime_ns)


def read_sheet(path: Path) -> KeptSheet:
    """Raises ``FileError``."""
    try:
        return msgspec.convert(json.loads(read_text(path)), KeptSheet)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise file_error(path, 1, f"this is not a sound worksheet ({error}); restore it from a copy") from None
