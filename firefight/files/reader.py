"""Turns a tree of text into typed data, reading what people type and noting every mistake with its line.

It is driven by the annotations in ``engine.scenario`` and ``engine.tables``, so a new field needs no code here.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn
from unicodedata import normalize

from msgspec import NODEFAULT, inspect

from firefight.board import Hex
from firefight.engine.scenario import MOST_HEXES_ACROSS
from firefight.engine.spelling import nearest, plain, remedy
from firefight.files.errors import MOST_PROBLEMS, FileError, Problem
from firefight.files.nodes import MOST_VALUES, Node
from firefight.files.scalars import TRUTHS, clip, read_scalar
from firefight.game.faults import LOST_ITEM
from firefight.rules.schema import MapPlan, Scenario, UnitPlan

Path = tuple[Any, ...]

_BLOCK = re.compile(r"([0-9]{3,6}) ?[-–] ?([0-9]{3,6})")
_SIZE = re.compile(r"([0-9]+) *[x×, ] *([0-9]+)", re.IGNORECASE)
_KEYS_OF_FIELDS = {"kind": "class", "carrier": "in", "classes": "class", "kinds": "kind"}
# Beside these, a comment such as #3 numbers the line.
_NOT_PROSE = {"rows", "orders", "solution", "opponent", "wrong_plans"}
_LARGEST = MOST_HEXES_ACROSS, MOST_HEXES_ACROSS
_STAND_INS = {(Scenario, "map"): MapPlan(_LARGEST), (MapPlan, "size"): _LARGEST, (UnitPlan, "type"): ""}

type_info = cache(inspect.type_info)


class Unusable(Exception):
    """The value's problem has been noted, and it is left out."""


class Reader:
    """``names`` gives the id of a type, weapon or gun for each other way to write it, by ``letters_of`` that.

    An entry for a name's own spelling comes first.
    """

    def __init__(self, file: str, names: Mapping[str, str] = {}) -> None:
        self.file = file
        self._names = names
        self.problems: list[Problem] = []
        self.unread: list[Path] = []
        """Where a value had to be left out, so that nothing is blamed on its absence."""

        self.blocks: dict[Path, Path] = {}
        """For each hex that was written as part of a block, the block's first."""

        self._lines: dict[Path, tuple[str, int]] = {}
        self._hexes_in_blocks = 0

    def where(self, path: Path) -> tuple[str, int]:
        """The file and line of a value, or of the nearest thing around it that was written down."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path, (self.file, 1))

    def was_written(self, path: Path) -> bool:
        return path in self._lines

    def note(self, node: Node, message: str) -> None:
        self.problems.append(Problem(self.file, node.line, message))
        if len(self.problems) > MOST_PROBLEMS:
            raise FileError(self.problems)

    def read(self, node: Node, kind: inspect.Type, path: Path, base: Any = None) -> Any:
        """``base`` supplies whatever a mapping leaves out."""
        self._lines[path] = self.file, node.line
        try:
            return self._read(node, kind, path, base)
        except Unusable:
            self.unread.append(path)
            raise

    def _read(self, node: Node, kind: inspect.Type, path: Path, base: Any) -> Any:
        hints: Mapping[str, Any] = {}
        if isinstance(kind, inspect.Metadata):
            hints, kind = kind.extra or {}, kind.type
        match kind:
            case inspect.StructType():
                return self.struct(node, kind, path, {} if base is None else _fields_of(base), {})
            case inspect.DictType():
                return self._dict(node, kind, path, {} if hints.get("replaced_whole") else base or {})
            case inspect.VarTupleType():
                return self._list(node, kind, path, hints)
            case inspect.TupleType():
                return self._tuple(node, kind, path)
            case inspect.UnionType() if kind.includes_none:
                others = tuple(choice for choice in kind.types if not isinstance(choice, inspect.NoneType))
                only = others[0] if len(others) == 1 else inspect.UnionType(others)
                return None if node.is_null else self._read(node, only, path, base)
        if not isinstance(node.value, str):
            self._refuse(node, f"{_name(path)} takes one value; write it with no brackets, in quotes if it has a colon")
        if _is_cut_text(node, kind, path) and not hints.get("word"):
            problem = f"YAML takes '{clip(node.cut_at)}' for the start of a comment, which cuts {_name(path)} short"
            self._refuse(node, f"{problem}; put quotes round the text, or a space after the # of a real comment")
        if reason := hints.get("refused", {}).get(plain(node.value)):
            self._refuse(node, f"'{clip(node.value)}' {reason}; take it out of {_name(path)}")
        try:
            value = read_scalar(node.value, kind, _name(path))
            if hints.get("capitals"):
                return normalize("NFKC", value).upper()
            return self._id(value) if hints.get("word") else value
        except ValueError as error:
            self._refuse(node, str(error))

    def _id(self, name: str) -> str:
        spelt = plain(normalize("NFKC", name))
        return self._names.get(spelt) or self._names.get(letters_of(name)) or spelt

    def _read_value_of(self, key: Node, value: Node, kind: inspect.Type, path: Path, base: Any) -> Any:
        if value.no_colon or (value.is_blank and not _may_be_blank(kind)):
            self._refuse_no_value(key, value, path)
        return self.read(value, kind, path, base)

    def _refuse_no_value(self, key: Node, value: Node, path: Path) -> NoReturn:
        self.unread.append(path)
        if not value.no_colon:
            mend = "give it one, or remove it"
        elif ":" in key.value:
            mend = "put a space after its colon"
        else:
            mend = "write it as 'key: value', or put quotes round text that holds a comma"
        self._refuse(key, f"'{clip(str(key.value))}' has no value; {mend}")

    def struct(
        self,
        node: Node,
        kind: inspect.StructType,
        path: Path,
        base: dict[str, Any],
        given: Mapping[str, Any],
        elsewhere: tuple[str, ...] = (),
    ) -> Any:
        """``given`` holds fields that the caller has read itself. One that is ``None`` could not be read.

        The caller has also read the keys in ``elsewhere``, which are no fields.
        """
        fields = {field.encode_name: field for field in kind.fields}
        values, written = base | {name: value for name, value in given.items() if value is not None}, set(given)
        pairs = [pair for pair in self.pairs(node, path) if pair[0] not in elsewhere]
        typed = {word for word, _, _ in pairs}
        for word, key, value in pairs:
            noted = None
            if word not in fields:
                self.note(key, _unknown_key(str(key.value), path, [*fields, *elsewhere]))
                word = nearest(word.partition(":")[0], fields) or ""
                if not word or word in typed:
                    continue
                noted = len(self.problems)
            field, unread = fields[word], len(self.unread)
            if field.name not in given and not _is_absent(value, field, (*path, field.name)):
                written.add(word)
                with suppress(Unusable):
                    usual = values.get(field.name, _default(field))
                    values[field.name] = self._read_value_of(key, value, field.type, (*path, field.name), usual)
            # A misspelt key is read as its likeliest meaning, but a value that does not suit the guess is not blamed.
            if noted is not None and (len(self.problems) > noted or value.is_null):
                del self.problems[noted:]
                written.add(word)
                self.unread[unread:] = [(*path, field.name)]
        missing = [word for word, field in fields.items() if field.required and field.name not in values]
        for word in missing:
            # A key that was misspelt, or whose value was refused, has had its error.
            if word not in written:
                self.note(node, f"'{word}' is missing{f' from {_name(path)}' if path else ''}; add it")
        self.unread += [(*path, fields[word].name) for word in missing]
        # With a stand-in, the rest of the file can still be checked.
        for word in missing:
            if (kind.cls, word) not in _STAND_INS:
                raise Unusable
            values[fields[word].name] = _STAND_INS[kind.cls, word]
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
                self.note(key, f"the key '{clip(key.value)}' is repeated (first on line {seen[word]}); keep one")
            else:
                seen[word] = key.line
                yield word, key, value
        for source in merged:
            for word, key, value in self.pairs(source, path):
                if word not in seen:
                    seen[word] = key.line
                    yield word, key, value

    def _dict(self, node: Node, kind: inspect.DictType, path: Path, base: Mapping[Any, Any]) -> dict[Any, Any]:
        if node.value == () and isinstance(kind.value_type, inspect.IntType):
            # Empty braces mean none of each, as in ``destroyed: {}``.
            return dict.fromkeys(base, 0)
        values, written = dict(base), set()
        for _, key_node, value in self.pairs(node, path):
            with suppress(Unusable):
                if value.no_colon:
                    self._refuse_no_value(key_node, value, (*path, LOST_ITEM))
                key = self._key(key_node, kind.key_type, path)
                if key in written:
                    self._refuse(key_node, f"the key '{key}' is repeated; keep one")
                written.add(key)
                if not _is_left_out(value, kind.value_type, path):
                    values[key] = self._read_value_of(key_node, value, kind.value_type, (*path, key), base.get(key))
        return values

    def _key(self, node: Node, kind: inspect.Type, path: Path) -> Any:
        try:
            key = self._read(node, kind, path, None)
        except Unusable:
            self.unread.append((*path, LOST_ITEM))
            raise
        return self._id(key) if isinstance(kind, inspect.StrType) else key

    def _list(self, node: Node, kind: inspect.VarTupleType, path: Path, hints: Mapping[str, Any]) -> tuple[Any, ...]:
        item_kind = kind.item_type
        items = node.value if isinstance(node.value, list) else _lone_items(node, item_kind)
        if hints.get("all_or_none") and isinstance(item_kind, inspect.EnumType) and len(items) == 1:
            word = plain(str(items[0].value))
            if (everything := TRUTHS.get(word, {"all": True, "none": False}.get(word))) is not None:
                return tuple(item_kind.cls) if everything else ()
        if isinstance(item_kind, inspect.VarTupleType) and _is_one_run(items, item_kind.item_type):
            items = [node]
        values: list[Any] = []
        noted = len(self.problems)
        for item in items:
            lines, unread = len(self._lines), len(self.unread)
            try:
                if hints.get("area") and isinstance(item.value, str) and (block := _BLOCK.fullmatch(item.value)):
                    values += self._block(item, Hex.parse(block[1]), Hex.parse(block[2]), (*path, len(values)))
                elif not item.is_blank or _is_cut_text(item, item_kind, path):
                    values.append(self.read(item, item_kind, (*path, len(values))))
            except Unusable:
                # The next item takes this one's index, and must not inherit its lines or its troubles.
                while len(self._lines) > lines:
                    self._lines.popitem()
                self.unread[unread:] = [(*path, LOST_ITEM)]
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
        paths = [(*path[:-1], path[-1] + index) for index in range(len(block))]
        self._lines |= dict.fromkeys(paths, (self.file, node.line))
        self.blocks |= dict.fromkeys(paths, path)
        return block

    def _tuple(self, node: Node, kind: inspect.TupleType, path: Path) -> tuple[Any, ...]:
        if isinstance(node.value, str) and (size := _SIZE.fullmatch(node.value)):
            node = Node([Node(number, node.line) for number in size.groups()], node.line)
        if not isinstance(node.value, list) or len(node.value) != len(kind.item_types):
            self._refuse(node, f"{_name(path)} takes {len(kind.item_types)} values; write them like [20, 15]")
        values = []
        for item, item_kind in zip(node.value, kind.item_types, strict=True):
            with suppress(Unusable):
                values.append(self.read(item, item_kind, path))
        if len(values) < len(kind.item_types):
            raise Unusable
        return tuple(values)

    def _refuse(self, node: Node, message: str) -> NoReturn:
        self.note(node, message)
        raise Unusable


def _unknown_key(key: str, path: Path, known: Iterable[str]) -> str:
    mend = "put a space after its colon" if ":" in key else remedy(key, known)
    return f"'{clip(key)}' is not a key{f' in {_name(path)}' if path else ''}; {mend}"


def _lone_items(node: Node, kind: inspect.Type) -> list[Node]:
    """A list written without brackets: one value, several parted by commas, or one on each line of a ``|`` block."""
    if not isinstance(node.value, str) or isinstance(kind, inspect.VarTupleType):
        return [node]
    if isinstance(kind, inspect.StrType):
        lines = node.value.split("\n")
        return [Node(text, node.line + index) for index, text in enumerate(lines, 1)] if len(lines) > 1 else [node]
    between = r",|(?<=[0-9])\s+(?=[0-9])"
    return [Node(text.strip(), node.line) for text in re.split(between, node.value)]


def _is_one_run(items: list[Node], kind: inspect.Type) -> bool:
    """Whether these are the hexes of one road, where a list of roads was due."""
    return bool(items) and all(isinstance(item.value, str) and len(_lone_items(item, kind)) == 1 for item in items)


def letters_of(name: str) -> str:
    """The name without its case, spaces and punctuation, so that ``RPG-7`` is ``rpg7``."""
    return re.sub(r"[\W_]", "", normalize("NFKC", name).casefold())


def _may_be_blank(kind: inspect.Type) -> bool:
    """``woods:`` with nothing after it is no woods, but ``turns:`` has lost its number."""
    if isinstance(kind, inspect.Metadata):
        kind = kind.type
    if isinstance(kind, inspect.UnionType):
        return kind.includes_none
    return isinstance(kind, inspect.StrType | inspect.VarTupleType | inspect.DictType | inspect.StructType)


def _is_cut_text(node: Node, kind: inspect.Type, path: Path) -> bool:
    return bool(node.cut_at) and isinstance(kind, inspect.StrType) and _NOT_PROSE.isdisjoint(path)


def _is_left_out(node: Node, kind: inspect.Type, path: Path) -> bool:
    return node.is_blank and _may_be_blank(kind) and not (node.no_colon or _is_cut_text(node, kind, path))


def _is_absent(node: Node, field: inspect.Field, path: Path) -> bool:
    """``null`` asks for the default, but a unit may be called NULL."""
    if node.is_blank:
        return _is_left_out(node, field.type, path)
    return node.is_null and not isinstance(field.type, inspect.StrType)


def _default(field: inspect.Field) -> Any:
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default


def _fields_of(struct: Any) -> dict[str, Any]:
    return {name: getattr(struct, name) for name in struct.__struct_fields__}


def _name(path: Path) -> str:
    return next(
        (f"'{_KEYS_OF_FIELDS.get(step, step)}'" for step in reversed(path) if isinstance(step, str)), "the file"
    )
