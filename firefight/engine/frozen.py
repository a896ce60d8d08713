"""The bases of every family of immutable values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, dataclass_transform

from msgspec import Struct, field

if TYPE_CHECKING:
    from firefight.engine.rule import Rule
    from firefight.engine.settings import Setting


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True):
    """Subclasses of a frozen struct are frozen too. The decorator tells type checkers so."""


class Declared(NamedTuple):
    """A setting, and the rules that read it."""

    setting: Setting[Any]
    rules: tuple[Rule, ...]

    @property
    def is_guest(self) -> bool:
        return all(rule.guest for rule in self.rules)


class Data(Frozen, forbid_unknown_fields=True):
    """Anything that is read from a file."""

    declared: ClassVar[tuple[Declared, ...]] = ()
    """The keys that rules have added to this part of a scenario."""
