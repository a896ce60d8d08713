"""A value as text in a field, and back. The file reader does the reading, so the spellings and errors are its own."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from msgspec import inspect

from firefight.client.editor.model.paths import CannotEdit, Path, kind_at
from firefight.client.kinds import alternatives
from firefight.files.errors import FileError
from firefight.files.layout import flow
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable
from firefight.files.tidy import written


def as_text(value: Any, path: Path) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    data = written(value, kind_at(path))
    return flow(data)[1:-1] if isinstance(data, dict | list) else flow(data)


def from_text(text: str, path: Path) -> Any:
    """Raises ``CannotEdit``."""
    kind, reader = kind_at(path), Reader("")
    first = alternatives(kind)[0]
    if not text.strip() and isinstance(alternatives(kind_at(path[:-1]))[0], inspect.DictType):
        return None
    try:
        with suppress(Unusable):
            node = Node(text.strip(), 1, quoted=isinstance(first, inspect.StrType))
            if isinstance(first, inspect.DictType):
                node = parse(f"{{{text}}}", "")
            value = reader.read(node, kind, path)
            if not reader.problems:
                return value
    except FileError:
        raise CannotEdit("Write each as name: number, with commas between them.") from None
    raise CannotEdit(sentence(reader.problems[0].message))


def sentence(message: str) -> str:
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")
