"""YAML as a tree of text with line numbers.

PyYAML's loaders would read ``0101`` as 65 and ``NO`` as false, drop repeated keys and recurse without limit. So the
tree is built from the parser's events: every scalar stays text, and no tag is ever acted on.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import yaml

from firefight.files.errors import MOST_PROBLEMS, FileError, Problem, file_error

MOST_DEPTH = 40
MOST_VALUES = 600_000
MOST_SAVED_VALUES = 1_500_000
"""A save spells out the blocks of hexes that its scenario abbreviated, and adds the tables."""

# Long text counts as many values, since it may be a list of hexes, or be multiplied by an alias.
_LETTERS_TO_A_VALUE = 5

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"the nesting is past the limit of {MOST_DEPTH} levels; flatten it"
_UNTAG = "remove it, or put quotes round text that begins with !"
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map"))}
_CODE_FENCE = re.compile(r"```\w*")
# A fence, or a no-break space where no YAML tool would put one.
_PASTED = re.compile(r"(?m)^(?:```|(?:\w+:)?\xa0)")
_NUMBERED_COMMENT = re.compile(r"(?P<wrapped>[ \t]*\r?\n)?(?P<gap>[ \t]+)(?P<number>#[0-9]+)")
_CURLY = r'[“„][^“”„"\n]*[”“]|[‘‚][^‘‚"\n]*?’'
_CURLY_VALUE = re.compile(rf"(?m)(?<![^\s\[{{,])(?:{_CURLY})(?=\s*(?:[,:\]}}#]|$))")
# Curly quotes hide nothing from YAML, so the signs between them pass through it as Unicode's noncharacters.
_SIGNS, _MASKS = ",:#?[]{}", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6\ufdd7"
_MASK, _UNMASK = str.maketrans(_SIGNS, _MASKS), str.maketrans(_MASKS, _SIGNS)


@dataclass(slots=True)
class Node:
    """``value`` is text, a list of nodes, or for a mapping a tuple of (key, value) nodes."""

    value: str | list[Node] | tuple[tuple[Node, Node], ...]
    line: int
    quoted: bool = False
    size: int = 1
    depth: int = 0
    no_colon: bool = False
    """It is the empty value of a key that has no colon, as in ``{tow 2}``."""

    cut_at: str = ""
    """The start of a comment after it that may have been meant as text, such as ``#204``."""

    @property
    def is_blank(self) -> bool:
        return self.value == "" and not self.quoted

    @property
    def is_null(self) -> bool:
        return not self.quoted and isinstance(self.value, str) and self.value.casefold() in ("", "~", "null")


def parse(text: str, file: str, typed: bool = True) -> Node:
    """``typed`` text is a person's, and may have been through a word processor or a web page. A save's is exact."""
    if typed or _PASTED.search(text):
        lines = (line.rstrip(" \t") for line in text.replace("\xa0", " ").split("\n"))
        text = "\n".join("" if _CODE_FENCE.fullmatch(line) else line for line in lines)
    if typed and not text.isascii():
        text = _CURLY_VALUE.sub(lambda value: value[0].translate(_MASK), text)
    builder = _Builder(text, file, typed)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[^\t\n\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else 1
        raise file_error(file, line, "this holds a character that is not text; remove it, and save as UTF-8") from None
    if builder.root is None:
        raise file_error(file, 1, "the file is empty; a scenario needs at least map: {size: [columns, rows]}")
    return builder.root


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> FileError:
    lines = text.rstrip("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if "\t" in lines[at][: error.problem_mark.column + 1 if error.problem_mark else None]:
        tabbed = [index for index in range(at + 1, len(lines)) if lines[index].lstrip(" ").startswith("\t")]
        problem = "this line has a tab, which YAML does not allow here; indent with spaces"
        return FileError(Problem(file, index + 1, problem) for index in [at, *tabbed[:MOST_PROBLEMS]])
    if "nesting depth" in str(error.problem):
        return file_error(file, at + 1, _TOO_DEEP)
    began = error.context_mark.line if error.context_mark else at
    opened = f" in what begins on line {began + 1}" if began < at else ""
    mend = "check the indentation and brackets, and put quotes round text that holds : or # or begins with a sign"
    return file_error(file, at + 1, f"this is not valid YAML ({error.problem}{opened}); {mend}")


class _Builder:
    def __init__(self, text: str, file: str, typed: bool) -> None:
        self.root: Node | None = None
        self._text = text
        self._last_end = 0
        self._file = file
        self._typed = typed
        self._most_values = MOST_VALUES if typed else MOST_SAVED_VALUES
        self._open: list[tuple[Any, list[Node]]] = []
        self._anchors: dict[str, Node] = {}
        self._values = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in _HARMLESS_TAGS:
            raise file_error(self._file, line, f"the YAML tag '{event.tag}' is not allowed; {_UNTAG}")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, line, bool(event.style), 1 + len(event.value) // _LETTERS_TO_A_VALUE)
            if self._typed and event.end_mark:
                self._note_typing(node, event.end_mark.index)
            self._add(node, event.anchor, node.size)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._open.append((event, []))
            self._check_depth(0, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            start, items = self._open.pop()
            is_mapping = isinstance(start, yaml.MappingStartEvent)
            value = tuple(zip(items[::2], items[1::2], strict=True)) if is_mapping else items
            size, depth = 1 + sum(item.size for item in items), 1 + max((item.depth for item in items), default=0)
            self._add(Node(value, start.start_mark.line + 1, size=size, depth=depth), start.anchor, 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise file_error(
                    self._file, line, f"*{event.anchor} refers to nothing; define &{event.anchor} above it"
                )
            node = self._anchors[str(event.anchor)]
            self._check_depth(node.depth, line)
            self._add(node, None, node.size, line)

    def _note_typing(self, node: Node, end: int) -> None:
        text = str(node.value)
        if not text.isascii():
            if not node.quoted and _CURLY_VALUE.fullmatch(text):
                text, node.quoted = text[1:-1], True
            node.value = text.translate(_UNMASK)
        node.no_colon = node.is_blank and ":" not in self._text[self._last_end : end]
        if not node.quoted and (comment := _NUMBERED_COMMENT.match(self._text, end)):
            # On a line of its own it continues the text only if it is indented past the key.
            key_column = self._open[-1][0].start_mark.column if self._open else 0
            if not comment["wrapped"] or len(comment["gap"]) > key_column:
                node.cut_at = comment["number"]
        self._last_end = end

    def _check_depth(self, below: int, line: int) -> None:
        if len(self._open) + below > MOST_DEPTH:
            raise file_error(self._file, line, _TOO_DEEP)

    def _add(self, node: Node, anchor: str | None, values: int, alias_line: int = 0) -> None:
        self._values += values
        if self._values > self._most_values:
            problem = f"the file is past the limit of {self._most_values:,} values, with its aliases expanded"
            raise file_error(self._file, alias_line or node.line, f"{problem}; make it smaller")
        if anchor:
            self._anchors[anchor] = node
        if self._open:
            self._open[-1][1].append(node)
        elif self.root is None:
            self.root = None if node.is_null else node
        elif not node.is_null:
            raise file_error(self._file, node.line, "a second YAML document begins here; keep one game to a file")
