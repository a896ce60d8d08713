"""A scenario file that cannot be laid out, mended fault by fault. Nothing here writes to the file.

Until its text can be read, the mends are to its lines. After that they are to the scenario.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from firefight.board import Place
from firefight.client.editor.model.document import NEW_MAP, Document, unopenable
from firefight.client.editor.model.paths import CannotEdit, value_at, with_value
from firefight.client.editor.model.remedies import is_off_map, name_of, remedies_for, suggestion_in
from firefight.client.editor.model.typed import as_text, from_text, sentence
from firefight.engine.scenario import Fault, Scenario
from firefight.files.errors import MOST_PROBLEMS, FileError, Problem
from firefight.files.folders import find
from firefight.files.locks import stamp_of
from firefight.files.outputs import Kind, kind_of
from firefight.files.scalars import clip
from firefight.files.sources import Source, source_of
from firefight.files.text import read_text

_NAMES_A_FILE = re.compile(r"(?i)(map|ruleset) *: *[^\s{#]")


class Way(NamedTuple):
    """A way to mend a flaw. With ``typed`` it asks for text, beginning with that. ``take`` raises ``CannotEdit``."""

    label: str
    told: str
    take: Callable[[str], None]
    typed: str | None = None


class Flaw(NamedTuple):
    where: str
    message: str
    ways: Callable[[], Iterator[Way]]


@dataclass(frozen=True)
class _Stage:
    lines: tuple[str, ...]
    source: Source | None = None
    scenario: Scenario | None = None
    problems: list[Problem] = field(default_factory=list)
    told: str = ""


class Mending:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self._stamp = path, stamp_of(path)
        self._stages = [self._read(tuple(text.split("\n")), "")]
        self.flaws = self._flaws()

    @staticmethod
    def of(name: Path) -> Mending | None:
        """None for a file that cannot be read at all, or is not a scenario."""
        path = find(name).absolute()
        try:
            return Mending(path, read_text(path)) if kind_of(path) is Kind.SCENARIO else None
        except FileError:
            return None

    @property
    def done(self) -> list[str]:
        """What each mend so far did."""
        return [stage.told for stage in self._stages[1:]]

    @property
    def is_readable(self) -> bool:
        return self._stages[-1].scenario is not None

    def undo(self) -> None:
        self._stages.pop()
        self.flaws = self._flaws()

    def document(self) -> Document:
        """Once no flaw is left."""
        stage = self._stages[-1]
        document = Document(stage.source, self.path, mended=stage.scenario)
        document.stamp = self._stamp
        return document

    def source_in(self, text: str) -> Source:
        """Raises ``FileError``."""
        return source_of(text, self.path, check=lambda *_: [])

    def _read(self, lines: tuple[str, ...], told: str) -> _Stage:
        try:
            source = self.source_in("\n".join(lines))
        except FileError as error:
            return _Stage(lines, problems=error.problems[:MOST_PROBLEMS], told=told)
        return _Stage(lines, source, source.scenario, told=told)

    def _advance(self, stage: _Stage) -> None:
        self._stages.append(stage)
        self.flaws = self._flaws()

    def _flaws(self) -> list[Flaw]:
        stage = self._stages[-1]
        if stage.scenario is None:
            return [self._flaw_of_text(problem) for problem in stage.problems]
        # A block of hexes that runs off the map is one mistake.
        groups: dict[object, list[Fault]] = {}
        for fault in unopenable(stage.scenario):
            in_list = isinstance(fault.path[-1], int) and is_off_map(stage.scenario, fault.path)
            groups.setdefault(fault.path[:-1] if in_list else fault, []).append(fault)
        return [self._flaw_of_scenario(stage.scenario, faults) for faults in groups.values()]

    # Mending the text

    def _flaw_of_text(self, problem: Problem) -> Flaw:
        lines, message = self._stages[-1].lines, sentence(problem.message)
        if problem.file != str(self.path):
            naming = [number for number, line in enumerate(lines, 1) if _NAMES_A_FILE.match(line)]
            message = (
                f"{problem.file}, line {problem.line}: {message}\n\nMend that file and try again, or do without it."
            )
            return Flaw(Path(problem.file).name, message, partial(self._ways_for_lines, naming, ""))
        began = re.findall(r"(?:begins on|first on) line ([0-9]+)", problem.message)
        numbers = [number for number in (problem.line, *map(int, began)) if number <= len(lines)]
        quoted = "\n".join(f"Line {number}: {lines[number - 1].strip()[:300]}" for number in numbers)
        return Flaw(
            f"Line {problem.line}", f"{message}\n\n{quoted}", partial(self._ways_for_lines, numbers, problem.message)
        )

    def _ways_for_lines(self, numbers: list[int], message: str) -> Iterator[Way]:
        def way(label: str, told: str, number: int, new: str) -> Way:
            return Way(label, told, lambda _: self._write_line(number, new, told))

        for number in numbers:
            line = self._stages[-1].lines[number - 1]
            wrong, right = suggestion_in(message) or ("", "")
            whole_word = re.compile(rf"(?<!\w){re.escape(wrong)}(?!\w)")
            if wrong and len(found := list(whole_word.finditer(line))) == 1:
                new = line[: found[0].start()] + right + line[found[0].end() :]
                yield way(f"Use {right}", f"Changes {wrong} to {right} on line {number}.", number, new)
            retype = partial(self._retype_line, number)
            yield Way(f"Retype line {number}", "The spaces at its start matter.", retype, line.expandtabs(2))
            if (named := _NAMES_A_FILE.match(line)) and named[1].lower() == "map":
                told = f"Drops '{clip(line.strip())}', for a blank map."
                yield way("Use a blank map", told, number, f"map: {{size: {list(NEW_MAP)}}}")
            elif line.strip():
                yield way(f"Drop line {number}", f"Drops line {number}: {line.strip()[:300]}", number, "")

    def _retype_line(self, number: int, new: str) -> None:
        self._write_line(number, new, f"Changes line {number} to: {new.strip()}")

    def _write_line(self, number: int, new: str, told: str) -> None:
        """A dropped line is left blank, so that the others keep the numbers that they have in the file."""
        lines = self._stages[-1].lines
        self._advance(self._read((*lines[: number - 1], new, *lines[number:]), told))

    # Mending the scenario

    def _flaw_of_scenario(self, scenario: Scenario, faults: list[Fault]) -> Flaw:
        more = f" So are {len(faults) - 1} more of that list." if len(faults) > 1 else ""
        where = name_of(scenario, faults[0].path)
        return Flaw(
            where[:1].upper() + where[1:], sentence(faults[0].message) + more, partial(self._ways, scenario, faults)
        )

    def _ways(self, scenario: Scenario, faults: list[Fault]) -> Iterator[Way]:
        for remedy in remedies_for(scenario, faults):
            if remedy.scenario != scenario:
                yield Way(remedy.label, remedy.told, partial(self._take, remedy.scenario, remedy.told))
        path = faults[0].path
        is_key = isinstance(path[-1], Place)
        if len(faults) == 1 and not is_key and isinstance(value := value_at(scenario, path), str | int):
            yield Way(
                "Type another",
                "Asks for another value.",
                partial(self._retype, scenario, faults[0]),
                as_text(value, path),
            )

    def _retype(self, scenario: Scenario, fault: Fault, text: str) -> None:
        changed = with_value(scenario, fault.path, from_text(text, fault.path))
        if again := [each for each in unopenable(changed) if each.path == fault.path]:
            raise CannotEdit(sentence(again[0].message))
        self._take(changed, f"Changes {name_of(scenario, fault.path)} to {text.strip()}.")

    def _take(self, scenario: Scenario, told: str, _typed: str = "") -> None:
        stage = self._stages[-1]
        self._advance(_Stage(stage.lines, stage.source, scenario, told=told))
