"""Single values as people type them: words, numbers, hexes and text."""

import re
from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

from msgspec import inspect

from firefight.board import Direction
from firefight.engine.spelling import plain, remedy

TRUTHS = dict.fromkeys(("on", "yes", "true", "y"), True) | dict.fromkeys(("off", "no", "false", "n"), False)

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,20})(\.0{0,2})?")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,9}\.?[0-9]{0,9}|\.[0-9]{1,9})")
_DASHES = str.maketrans("−–", "--")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def read_scalar(text: str, kind: inspect.Type, name: str) -> Any:
    """``name`` is the key, for messages. Raises ``ValueError``."""
    if isinstance(kind, inspect.StrType):
        # An id must match itself whether its accent was stored as one character or two.
        return normalize("NFC", _CONTROLS.sub(" ", text)).strip()
    text = normalize("NFKC", text.replace("½", ".5"))
    if isinstance(kind, inspect.CustomType):
        return kind.cls.parse(clip(text))  # type: ignore[attr-defined]
    if isinstance(kind, inspect.EnumType) and kind.cls is Direction:
        return Direction.parse(clip(text))
    choices = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    words = {plain(str(word)): value for choice in choices for word, value in _words(choice).items()}
    if "off" in words:
        words |= dict.fromkeys(("no", "false", "none"), words["off"])
    if plain(text) in words:
        return words[plain(text)]
    for choice in choices:
        if isinstance(choice, inspect.IntType | inspect.FloatType):
            return _number(text, choice, name, [word for word in words if word in ("on", "off") or word not in TRUTHS])
    if isinstance(kind, inspect.BoolType):
        if text in ("0", "1"):
            return text == "1"
        raise ValueError(f"'{clip(text)}' will not do for {name}; write yes or no")
    known = [str(word) for choice in choices for word in _words(choice)]
    raise ValueError(f"'{clip(text)}' will not do for {name}; {remedy(text, known)}")


def _words(kind: inspect.Type) -> Mapping[Any, Any]:
    match kind:
        case inspect.EnumType():
            return {member.value: member for member in kind.cls}
        case inspect.LiteralType():
            return {value: value for value in kind.values}
    return TRUTHS if isinstance(kind, inspect.BoolType) else {}


def _number(text: str, kind: inspect.IntType | inspect.FloatType, name: str, words: list[str]) -> float:
    digits = text.strip().translate(_DASHES)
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
        if "," in digits:
            wanted += ", with no comma"
        raise ValueError(
            f"'{clip(text)}' {past} for {name}; write {', '.join([*words, f'or {wanted}']) if words else wanted}"
        )
    return number


def clip(text: str) -> str:
    text = " ".join(text[:200].split())
    return text if len(text) <= 60 else f"{text[:57]}..."
