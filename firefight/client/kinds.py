"""What the screens need to know of a value's type: its alternatives, and its buttons if it has few values."""

from __future__ import annotations

from typing import Any

from msgspec import inspect

from firefight.board import Direction, Place
from firefight.engine.settings import Setting
from firefight.engine.words import Side
from firefight.files.reader import type_info


def alternatives(kind: inspect.Type) -> list[inspect.Type]:
    """The types that a value may have, without their notes, and with ``None`` last."""
    if isinstance(kind, inspect.Metadata):
        return alternatives(kind.type)
    if isinstance(kind, inspect.UnionType):
        found = [each for choice in kind.types for each in alternatives(choice)]
        return sorted(found, key=lambda each: isinstance(each, inspect.NoneType))
    return [kind]


def label_of(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Side):
        return value.label
    if isinstance(value, Direction):
        return str(value)
    if value == "apc":
        return "APC"
    text = str(value).replace("_", " ")
    # A die keeps its small d.
    return text if text[1:].isdigit() else text.capitalize()


def choices_of(kind: inspect.Type, nothing: str = "Usual") -> dict[Any, str] | None:
    """A label for each value of the type, or ``None`` if its values have to be typed."""
    choices: dict[Any, str] = {}
    for each in alternatives(kind):
        match each:
            case inspect.NoneType():
                choices = {None: nothing} | choices
            case inspect.BoolType():
                choices |= {value: label_of(value) for value in (False, True)}
            case inspect.EnumType():
                choices |= {value: label_of(value) for value in each.cls}
            case inspect.LiteralType():
                choices |= {value: label_of(value) for value in sorted(each.values, key=lambda v: (len(str(v)), v))}
            case _:
                return None
    return choices


def choices_for(setting: Setting[Any]) -> dict[Any, str] | None:
    return dict(setting.choices) if setting.choices else choices_of(type_info(setting.kind))


def place_kind(setting: Setting[Any]) -> type[Place] | None:
    """``Hex``, ``Hexside`` or ``Place``, if the setting is a list of them."""
    kind = alternatives(type_info(setting.kind))[0]
    item = alternatives(kind.item_type)[0] if isinstance(kind, inspect.VarTupleType) else None
    return item.cls if isinstance(item, inspect.CustomType) and issubclass(item.cls, Place) else None
