"""Reading and replacing a part of a scenario by the keys that lead to it, as faults name them."""

from __future__ import annotations

from typing import Any, TypeVar

from msgspec import Struct, inspect, structs

from firefight.client.kinds import alternatives
from firefight.engine.scenario import SetUpPlan
from firefight.files.reader import type_info
from firefight.rules.schema import Scenario

Path = tuple[Any, ...]
Whole = TypeVar("Whole")


class CannotEdit(Exception):
    """An edit that cannot be made, with the reason in a sentence for the designer."""


def value_at(whole: Any, path: Path) -> Any:
    """The value that the path leads to, or ``None`` if it leads nowhere."""
    for step in path:
        if isinstance(whole, dict):
            whole = whole.get(step)
        elif isinstance(step, int):
            whole = whole[step] if whole and step < len(whole) else None
        else:
            whole = getattr(whole, step, None)
    return whole


def with_value(whole: Whole, path: Path, value: Any) -> Whole:
    """A copy with that value replaced. In a mapping, ``None`` takes the key away."""
    changed: Any = value
    if path:
        step, inner = path[0], value_at(whole, path[:1])
        part = with_value(SetUpPlan() if inner is None and step == "setup" else inner, path[1:], value)
        if isinstance(whole, Struct):
            changed = structs.replace(whole, **{str(step): part})
        elif isinstance(whole, tuple):
            changed = (*whole[:step], part, *whole[step + 1 :])
        elif isinstance(whole, dict):
            changed = {key: item for key, item in (whole | {step: part}).items() if item is not None}
    return changed  # type: ignore[no-any-return]


def with_item(whole: Whole, path: Path, item: Any) -> Whole:
    return with_value(whole, path, (*value_at(whole, path), item))


def without_item(whole: Whole, path: Path) -> Whole:
    """``path`` ends with the item's index."""
    items, index = value_at(whole, path[:-1]), path[-1]
    return with_value(whole, path[:-1], items[:index] + items[index + 1 :])


def marked(whole: Whole, path: Path, places: list[Any], on: bool) -> Whole:
    """A copy with these places added to a list, or taken from it."""
    old, named = value_at(whole, path) or (), set(places)
    new = tuple(dict.fromkeys((*old, *places))) if on else tuple(place for place in old if place not in named)
    return whole if new == old else with_value(whole, path, new)


def kind_at(path: Path) -> inspect.Type:
    kind: Any = type_info(Scenario)
    for step in path:
        kind = alternatives(kind)[0]
        if isinstance(kind, inspect.StructType):
            kind = next(field.type for field in kind.fields if field.name == step)
        else:
            kind = kind.value_type if isinstance(kind, inspect.DictType) else kind.item_type
    assert isinstance(kind, inspect.Type)
    return kind
