"""The base of every family of immutable values."""

from typing import dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True):
    """Subclasses of a frozen struct are frozen too. The decorator tells type checkers so."""
