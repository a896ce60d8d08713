"""A scenario file opened in order to be written again: the scenario, and what else the file held."""

from __future__ import annotations

import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from firefight.engine.scenario import Scenario
from firefight.files.errors import FileError
from firefight.files.nodes import Node, parse
from firefight.files.rulesets import under_ruleset
from firefight.files.scenarios import Check, child, named_ruleset, ruleset_at, scenario_and_order_lines, shipped_ruleset
from firefight.files.tidy import scenario_text
from firefight.game.faults import broken_references
from firefight.rules.schema import Ruleset

_COMMENT = re.compile(r"(?<!\S)#")
_LEGEND = re.compile(r"# \. clear, w woods, .*; a digit is the level\.")
"""The key to a map's rows, in any of its wordings. It too is written afresh."""


@dataclass(frozen=True)
class Source:
    """``heading`` is the comment at the top of the file, which is kept."""

    scenario: Scenario
    heading: str = ""
    map_name: str | None = None
    drill: Any = None
    comments: tuple[str, ...] = ()
    ruleset_name: str | None = None
    """As the file names it."""

    ruleset_path: Path | None = None
    ruleset: Ruleset | None = None

    def under(self, path: Path | None, scenario: Scenario) -> tuple[Source, Scenario]:
        """With the ruleset at ``path``, or none, in place of the named one. The battle's own values are kept.

        Raises ``FileError``.
        """
        ruleset = ruleset_at(path) if path else None
        changed = under_ruleset(scenario, ruleset or shipped_ruleset(), self.ruleset, broken_references)
        name = path.stem if path else None
        return replace(self, ruleset_name=name, ruleset_path=path and path.absolute(), ruleset=ruleset), changed

    def text(self, scenario: Scenario, path: Path | None = None) -> str:
        """The file, with this scenario in it. The map and the ruleset stay names while those, from ``path``, fit."""
        kept, under = {} if self.drill is None else {"drill": self.drill}, None
        if path and (name := self._name_of_ruleset(scenario, path)):
            kept, under = kept | {"ruleset": name}, self.ruleset
        if path and self.map_name and scenario.map == self.scenario.map:
            text = scenario_text(scenario, kept | {"map": self.map_name}, under)
            if (read := _read_back(text, path)) and read.map == scenario.map:
                return self.heading + text
        return self.heading + scenario_text(scenario, kept, under)

    def _name_of_ruleset(self, scenario: Scenario, path: Path) -> str | None:
        """What to call the ruleset in a file at ``path``. With no name, the file must hold the rules itself."""
        if not (self.ruleset_name and self.ruleset_path):
            return None
        names = [self.ruleset_name]
        # On Windows no path leads from one drive to another.
        with suppress(ValueError):
            names.append(Path(os.path.relpath(self.ruleset_path, path.parent)).as_posix())
        for name in names:
            read = _read_back(scenario_text(scenario, {"ruleset": name}, self.ruleset), path)
            if read and Ruleset.of(read) == Ruleset.of(scenario):
                return name
        return None

    def comments_missing_from(self, text: str) -> list[str]:
        return list((Counter(self.comments) - Counter(comments_of(text).values())).elements())


def source_of(text: str, path: Path, check: Check = broken_references) -> Source:
    """The set-up may break the rules, so long as it can be laid out. Raises ``FileError``."""
    root = parse(text, str(path))
    scenario, _ = scenario_and_order_lines(root, path, check)
    named, drill, ruleset = child(root, "map"), child(root, "drill"), child(root, "ruleset")
    ruleset_path = named_ruleset(root, path)
    return Source(
        scenario,
        heading=heading_of(text),
        map_name=named.value if named and isinstance(named.value, str) else None,
        drill=drill and _plain(drill),
        comments=_without_map_numbering(comments_of(text), named and child(named, "rows")),
        ruleset_name=str(ruleset.value) if ruleset else None,
        ruleset_path=ruleset_path and ruleset_path.absolute(),
        ruleset=ruleset_at(ruleset_path) if ruleset_path else None,
    )


def heading_of(text: str) -> str:
    """The comments at the top of a file."""
    lines = takewhile(lambda line: line.startswith("#") or not line.strip(), text.split("\n"))
    return "".join(f"{line.rstrip()}\n" for line in lines).lstrip("\n")


def _read_back(text: str, path: Path) -> Scenario | None:
    try:
        return scenario_and_order_lines(parse(text, str(path)), path, broken_references)[0]
    except FileError:
        return None


def _plain(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if isinstance(node.value, tuple):
        return {str(key.value): _plain(value) for key, value in node.value}
    return None if node.is_null else node.value


def _without_map_numbering(comments: dict[int, str], rows: Node | None) -> tuple[str, ...]:
    """The column numbers above the map's rows, and each row's own number beside it, are written afresh."""
    if rows and isinstance(rows.value, list) and rows.value:
        numbers = {row.line: {number} for number, row in enumerate(rows.value, 1)}
        numbers[rows.value[0].line - 1] = set(range(1, len(str(rows.value[0].value).split()) + 1))
        for line, expected in numbers.items():
            words = {word.lstrip("0") for word in comments.get(line, "")[1:].split()}
            if str(min(expected, default=1)) in words and words <= set(map(str, expected)):
                del comments[line]
    return tuple(comment for comment in comments.values() if comment != "#" and not _LEGEND.fullmatch(comment))


def comments_of(text: str) -> dict[int, str]:
    """Every # that begins a word outside a value, with the rest of its line, by line number."""
    lines, within = text.split("\n"), dict[int, list[range]]()
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(token, yaml.ScalarToken) and "#" in token.value:
                start, end = token.start_mark, token.end_mark
                assert start and end
                for line in range(start.line + (token.style in ("|", ">")), end.line + 1):
                    columns = range(
                        start.column if line == start.line else 0, end.column if line == end.line else len(text)
                    )
                    within.setdefault(line, []).append(columns)
    found = {}
    for number, words in enumerate(lines):
        marks = (mark.start() for mark in _COMMENT.finditer(words))
        if (
            at := next((at for at in marks if not any(at in span for span in within.get(number, ()))), None)
        ) is not None:
            found[number + 1] = words[at:].rstrip()
    return found
