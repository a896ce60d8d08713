"""Turns a tree of text into typed data, reading what people type and noting every mistake with its line.

It is driven by the annotations in ``engine.scenario`` and ``engine.tables``, so a new field needs no code here.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn

from msgspec import NODEFAULT, inspect

from firefight.board import Direction, Hex
from firefight.engine.scenario import MOST_HEXES_ACROSS
from firefight.engine.spelling import nearest, plain, remedy
from firefight.files.errors import MOST_PROBLEMS, FileError, Problem
from firefight.files.nodes import MOST_VALUES, Node

Path = tuple[Any, ...]

_TRUTHS = dict.fromkeys(("on", "yes", "true", "y"), True) | dict.fromkeys(("off", "no", "false", "n"), False)
_BLOCK = re.compile(r"([0-9]{3,6}) ?[-–] ?([0-9]{3,6})")
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,20})(\.0*)?")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,9}\.?[0-9]{0,9}|\.[0-9]{1,9})")
_DASHES = str.maketrans("−–", "--")

type_info = cache(inspect.type_info)


class Unusable(Exception):
    """The value's problem has been noted, and it is left out."""


class Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self._lines: dict[Path, tuple[str, int]] = {}
        self._hexes_in_blocks = 0

    def where(self, path: Path) -> tuple[str, int]:
        """The file and line of a value, or of the nearest thing around it that was written down."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path, (self.file, 1))

    def note(self, node: Node, message: str) -> None:
        self.problems.append(Problem(self.file, node.line, message))
        if len(self.problems) > MOST_PROBLEMS:
            raise FileError(self.problems)

    def read(self, node: Node, kind: inspect.Type, path: Path, base: Any = None) -> Any:
        """``base`` supplies whatever a mapping leaves out."""
        self._lines[path] = self.file, node.line
        hints: Mapping[str, Any] = {}
        if isinstance(kind, inspect.Metadata):
            hints, kind = kind.extra or {}, kind.type
        match kind:
            case inspect.StructType():
                return self.struct(node, kind, path, {} if base is None else _fields_of(base))
            case inspect.DictType():
                return self._dict(node, kind, path, {} if hints.get("replaced_whole") else base or {})
            case inspect.VarTupleType():
                return self._list(node, kind, path, hints)
            case inspect.TupleType():
                return self._tuple(node, kind, path)
            case inspect.UnionType() if kind.includes_none:
                others = tuple(choice for choice in kind.types if not isinstance(choice, inspect.NoneType))
                only = others[0] if len(others) == 1 else inspect.UnionType(others)
                return None if node.is_null else self.read(node, only, path, base)
        if not isinstance(node.value, str):
            self._refuse(node, f"{_name(path)} takes one value; write it with no brackets, in quotes if it has a colon")
        try:
            return plain(node.value) if hints.get("word") else _scalar(node.value, kind, _name(path))
        except ValueError as error:
            self._refuse(node, str(error))

    def struct(
        self,
        node: Node,
        kind: inspect.StructType,
        path: Path,
        base: dict[str, Any],
        given: dict[str, Any] | None = None,
    ) -> Any:
        """``given`` holds fields that the caller has read itself."""
        fields = {field.encode_name: field for field in kind.fields}
        values, written = base | (given or {}), set()
        for word, key, value in self.pairs(node, path):
            if word not in fields:
                where = f" in {_name(path)}" if path else ""
                self.note(key, f"'{_clip(str(key.value))}' is not a key{where}; {remedy(word, fields)}")
                written.add(nearest(word, fields))
                continue
            field = fields[word]
            if field.name not in (given or {}) and not _is_absent(value, field):
                written.add(word)
                with suppress(Unusable):
                    usual = values.get(field.name, _default(field))
                    values[field.name] = self.read(value, field.type, (*path, field.name), usual)
        missing = [word for word, field in fields.items() if field.required and field.name not in values]
        for word in missing:
            # A key that was misspelt, or whose value was refused, has had its error.
            if word not in written:
                self.note(node, f"'{word}' is missing{f' from {_name(path)}' if path else ''}; add it")
        if missing:
            raise Unusable
        return kind.cls(**values)

    def pairs(self, node: Node, path: Path) -> Iterator[tuple[str, Node, Node]]:
        """A mapping's keys in their plain spelling, with YAML's ``<<`` merges filled in."""
        if not isinstance(node.value, tuple):
            self._refuse(node, f"{_name(path)} needs keys and values; write each as 'key: value', with the space")
        seen: dict[str, int] = {}
        merged: list[Node] = []
        for key, value in node.value:
            if not isinstance(key.value, str):
                self.note(key, "a key must be a single word; take away its brackets")
            elif key.value == "<<":
                merged += value.value if isinstance(value.value, list) else [value]
            elif (word := plain(key.value)) in seen:
                self.note(key, f"the key '{_clip(key.value)}' is repeated (first on line {seen[word]}); keep one")
            else:
                seen[word] = key.line
                yield word, key, value
        for source in merged:
            for word, key, value in self.pairs(source, path):
                if word not in seen:
                    seen[word] = key.line
                    yield word, key, value

    def _dict(self, node: Node, kind: inspect.DictType, path: Path, base: Mapping[Any, Any]) -> dict[Any, Any]:
        values, written = dict(base), set()
        for word, key_node, value in self.pairs(node, path):
            with suppress(Unusable):
                key = word if isinstance(kind.key_type, inspect.StrType) else self.read(key_node, kind.key_type, path)
                if key in written:
                    self._refuse(key_node, f"the key '{key}' is repeated; keep one")
                written.add(key)
                if value.value != "":
                    values[key] = self.read(value, kind.value_type, (*path, key), base.get(key))
        return values

    def _list(self, node: Node, kind: inspect.VarTupleType, path: Path, hints: Mapping[str, Any]) -> tuple[Any, ...]:
        item_kind = kind.item_type
        items = node.value if isinstance(node.value, list) else [node]
        if hints.get("all_or_none") and isinstance(item_kind, inspect.EnumType) and len(items) == 1:
            word = plain(str(items[0].value))
            if (everything := _TRUTHS.get(word, {"all": True, "none": False}.get(word))) is not None:
                return tuple(item_kind.cls) if everything else ()
        if isinstance(item_kind, inspect.VarTupleType) and items and all(isinstance(i.value, str) for i in items):
            items = [node]
        values: list[Any] = []
        noted = len(self.problems)
        for item in items:
            with suppress(Unusable):
                if hints.get("area") and (block := _BLOCK.fullmatch(str(item.value))):
                    values += self._block(item, Hex.parse(block[1]), Hex.parse(block[2]), (*path, len(values)))
                elif item.value != "" or item.quoted:
                    values.append(self.read(item, item_kind, (*path, len(values))))
        if kind.min_length and len(values) != kind.min_length:
            if len(self.problems) > noted:
                raise Unusable
            self._refuse(node, f"{_name(path)} has {len(values)} values; give it {kind.min_length}")
        return tuple(values)

    def _block(self, node: Node, one: Hex, other: Hex, path: Path) -> list[Hex]:
        (left, right), (top, bottom) = sorted((one.column, other.column)), sorted((one.row, other.row))
        self._hexes_in_blocks += (right - left + 1) * (bottom - top + 1)
        if max(right, bottom) > MOST_HEXES_ACROSS or self._hexes_in_blocks > MOST_VALUES:
            self._refuse(node, f"the block {node.value} is past the limit on a map's size; make it smaller")
        block = [Hex.at(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]
        self._lines |= {(*path[:-1], path[-1] + index): (self.file, node.line) for index in range(len(block))}
        return block

    def _tuple(self, node: Node, kind: inspect.TupleType, path: Path) -> tuple[Any, ...]:
        if not isinstance(node.value, list) or len(node.value) != len(kind.item_types):
            self._refuse(node, f"{_name(path)} takes {len(kind.item_types)} values; write them like [20, 15]")
        return tuple(
            self.read(item, item_kind, path) for item, item_kind in zip(node.value, kind.item_types, strict=True)
        )

    def _refuse(self, node: Node, message: str) -> NoReturn:
        self.note(node, message)
        raise Unusable


def _scalar(text: str, kind: inspect.Type, name: str) -> Any:
    if isinstance(kind, inspect.StrType):
        return text.strip()
    if isinstance(kind, inspect.CustomType):
        return kind.cls.parse(_clip(text))  # type: ignore[attr-defined]
    if isinstance(kind, inspect.EnumType) and kind.cls is Direction:
        return Direction.parse(_clip(text))
    choices = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    words = {plain(str(word)): value for choice in choices for word, value in _words(choice).items()}
    if "off" in words:
        words |= dict.fromkeys(("no", "false", "none"), words["off"])
    if plain(text) in words:
        return words[plain(text)]
    for choice in choices:
        if isinstance(choice, inspect.IntType | inspect.FloatType):
            return _number(text, choice, name, [word for word in words if word in ("on", "off") or word not in _TRUTHS])
    if isinstance(kind, inspect.BoolType):
        if text in ("0", "1"):
            return text == "1"
        raise ValueError(f"'{_clip(text)}' will not do for {name}; write yes or no")
    known = [str(word) for choice in choices for word in _words(choice)]
    raise ValueError(f"'{_clip(text)}' will not do for {name}; {remedy(text, known)}")


def _words(kind: inspect.Type) -> Mapping[Any, Any]:
    match kind:
        case inspect.EnumType():
            return {member.value: member for member in kind.cls}
        case inspect.LiteralType():
            return {value: value for value in kind.values}
    return _TRUTHS if isinstance(kind, inspect.BoolType) else {}


def _number(text: str, kind: inspect.IntType | inspect.FloatType, name: str, words: list[str]) -> float:
    digits = text.strip().translate(_DASHES).replace("½", ".5")
    least, most = kind.ge or 0, kind.le if kind.le is not None else (kind.lt or 0) - 1
    whole = _WHOLE_NUMBER.fullmatch(digits)
    if isinstance(kind, inspect.IntType):
        number: float | None = int(whole[1]) if whole else None
        wanted = f"a whole number from {least:,} to {most:,}"
    else:
        number = float(digits) if _DECIMAL.fullmatch(digits) and float(digits) % (kind.multiple_of or 1) == 0 else None
        wanted = f"a number from {least:g} to {most:g}, in steps of {kind.multiple_of:g}"
    if number is None or not least <= number <= most:
        past = "is past the limit" if number is not None and number > most else "will not do"
        raise ValueError(
            f"'{_clip(text)}' {past} for {name}; write {', '.join([*words, f'or {wanted}']) if words else wanted}"
        )
    return number


def _is_absent(node: Node, field: inspect.Field) -> bool:
    """``woods:`` with nothing after it is no woods, but a unit may be called NULL."""
    return node.is_null and not (node.value and isinstance(field.type, inspect.StrType))


def _default(field: inspect.Field) -> Any:
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default


def _fields_of(struct: Any) -> dict[str, Any]:
    return {name: getattr(struct, name) for name in struct.__struct_fields__}


def _name(path: Path) -> str:
    return next((f"'{step}'" for step in reversed(path) if isinstance(step, str)), "the file")


def _clip(text: str) -> str:
    text = " ".join(text[:200].split())
    return text if len(text) <= 60 else f"{text[:57]}..."
