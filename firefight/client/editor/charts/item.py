"""One line of a section's list, with the form that it opens."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import inspect

from firefight.client.editor.fields import Entry
from firefight.client.editor.model.paths import CannotEdit, Path, kind_at, value_at, with_value, without_item
from firefight.client.editor.model.typed import as_text, from_text
from firefight.client.editor.model.workbench import Workbench
from firefight.client.kinds import alternatives, choices_of, label_of
from firefight.engine.scenario import Scenario
from firefight.files.folders import ASSETS
from firefight.files.scenarios import read_as
from firefight.rules.club.conditions import CLUB_RULES
from firefight.seat.examples.choosing import everything
from firefight.seat.examples.example import Example

if TYPE_CHECKING:
    from firefight.client.app import App

_NUMBER, _LIST = 84, 230
_PAIR = r"([^\s:=,;]+)\s*[:=]\s*([^\s:=,;]+)"


@dataclass(frozen=True)
class Item:
    label: str
    paths: tuple[Path, ...]
    """The values that it covers."""

    entries: Sequence[Entry] = ()
    tabs: Mapping[str, Sequence[Entry]] = field(default_factory=dict)
    """More entries, below the others."""

    about: str = ""
    rule: str | None = None
    examples: Callable[[Scenario], Iterable[Example]] = lambda _: everything()
    remove: Callable[[Scenario], Scenario] | None = None
    """For something that has been added. Raises ``CannotEdit`` if it is in use."""

    grid: Path | None = None
    """The profile whose results table is shown."""

    wordy: bool = False
    """Its hints are long, so it is ``wide`` when large text leaves the form narrow."""

    wide: bool = False
    """Whether the form takes the room of the example."""

    def is_changed(self, scenario: Scenario, usual: Scenario) -> bool:
        return any(value_at(scenario, path) != value_at(usual, path) for path in self.paths)

    def without(self, scenario: Scenario, usual: Scenario) -> Scenario:
        """The scenario without this change. Raises ``CannotEdit``."""
        if self.remove:
            return self.remove(scenario)
        for path in self.paths:
            scenario = with_value(scenario, path, value_at(usual, path))
        return scenario

    def compared_with(self, scenario: Scenario, usual: Scenario) -> Scenario:
        """What the change is set against. A new weapon or type has nothing that it replaces."""
        if self.remove and self.paths[0][0] == CLUB_RULES.key:
            return without_item(scenario, self.paths[0])
        return scenario if self.remove else self.without(scenario, usual)


Show = Callable[[Path], None]


class Section(NamedTuple):
    """``items`` takes the scenario and its usual values. ``add`` takes the path of an item to copy, if any."""

    title: str
    items: Callable[[Scenario, Scenario], list[Item]]
    add: Callable[[App, Workbench, Path | None, Show], None] | None = None
    empty: str = ""


@cache
def _hints() -> dict[str, str]:
    hints: dict[str, str] = read_as(ASSETS / "hints.yaml", dict[str, str])
    return hints


def hint_for(path: Path) -> str:
    """What a value means: as its declaration describes it, or else as ``hints.yaml`` does under its last keys."""
    kind = kind_at(path)
    if isinstance(kind, inspect.Metadata) and (described := (kind.extra_json_schema or {}).get("description")):
        return str(described).rstrip(".")
    keys = (" ".join(map(str, steps)) for steps in (path[-2:], path[-1:]))
    return next((_hints()[word] for key in keys if (word := key.replace(" ", "_")) in _hints()), "")


def label_for(key: str) -> str:
    capitals = {"us": "US", "ussr": "USSR", "apc": "APC", "fpf": "FPF", "mp": "MP", "he": "HE"}
    text = " ".join(capitals.get(word, word) for word in key.split("_"))
    return text[:1].upper() + text[1:]


def declared_entry(label: str, path: Path, usual: Scenario, hint: str = "") -> Entry:
    """Buttons or a field, as the value's annotation asks, with its usual value beside it."""
    kind, was = kind_at(path), value_at(usual, path)
    choices = choices_of(kind)
    parts = [hint or hint_for(path)]
    if text := (label_of(was).lower() if choices and was is not None else as_text(was, path)):
        parts.append(f"usually {text}")
    first = alternatives(kind)[0]
    long = isinstance(first, inspect.DictType | inspect.VarTupleType | inspect.StrType)
    entry = Entry(label, path, "; ".join(filter(None, parts)) or " ", choices, width=_LIST if long else _NUMBER)
    return replace(entry, parse=partial(_pairs_over, was or {})) if isinstance(first, inspect.DictType) else entry


def pairs(text: str, path: Path) -> Any:
    """Such as ``10: 9, 20: 8``, with or without the spaces and the commas."""
    if re.sub(_PAIR, "", text).strip(" ,;"):
        raise CannotEdit("Write pairs with a colon in each, and commas between them.")
    return from_text(", ".join(f"{key}: {value}" for key, value in re.findall(_PAIR, text)), path)


def _pairs_over(usual: Mapping[Any, Any], text: str, path: Path) -> Any:
    """A file can change the usual pairs and add to them, but has no way to take one away."""
    typed = pairs(text, path)
    if dropped := [key for key in usual if key not in typed]:
        raise CannotEdit(f"'{dropped[0]}' cannot be left out. Give it a number.")
    return typed


def declared_entries(path: Path, scenario: Scenario, usual: Scenario, prefix: str = "") -> Iterator[Entry]:
    """An entry for every value under the path, so that a rule's new number needs no code here."""
    kind = alternatives(kind_at(path))[0]
    if isinstance(kind, inspect.StructType):
        keys = [part.name for part in kind.fields]
    elif isinstance(kind, inspect.DictType) and isinstance(kind.value_type, inspect.StructType):
        keys = list(value_at(scenario, path))
    else:
        yield declared_entry(label_for(prefix or path[-1]), path, usual)
        return
    for key in keys:
        yield from declared_entries((*path, key), scenario, usual, f"{prefix}_{key}" if prefix else key)
