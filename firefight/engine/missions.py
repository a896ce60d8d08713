"""Calls for artillery, and what a shell may carry."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from firefight.board import Hex
from firefight.engine.frozen import Frozen
from firefight.engine.offers import Sketch
from firefight.engine.tables import MissionKind
from firefight.engine.words import Side

if TYPE_CHECKING:
    from firefight.engine.position import Position
    from firefight.engine.resolver import Resolver

MISSION_NAMES = {
    MissionKind.HE: "high explosive",
    MissionKind.SMOKE: "smoke",
    MissionKind.FLARE: "a flare",
    MissionKind.MINES: "mines",
}


class Load(NamedTuple):
    """A kind of mission that a rule makes possible: how far it reaches, and what it leaves where it falls."""

    kind: MissionKind
    radius: Callable[[Position], int]
    leave: Callable[[Resolver, Side, Hex], None] | None = None


class Control(NamedTuple):
    """A battery's own way of being called. ``mission`` gives what a call comes to, and may refuse it."""

    hint: str
    mission: Callable[[MissionKind, Hex], Mission]


class Mission(Frozen, omit_defaults=True):
    """Each way of controlling fire is a subclass."""

    kind: MissionKind
    hex: Hex
    due: int
    listed: bool

    @property
    def name(self) -> str:
        return MISSION_NAMES[self.kind]

    @property
    def label(self) -> str:
        """One word, for a caption."""
        return self.kind.upper()

    def cost(self, position: Position) -> int:
        """The shells that it takes from the battery's ration."""
        raise NotImplementedError

    def marked(self, position: Position) -> list[Hex]:
        """The hexes to mark while it is pending."""
        raise NotImplementedError

    def sketch(self, position: Position, battery: str) -> Sketch:
        """Where it would fall, and a card with no title."""
        raise NotImplementedError

    def call(self, resolver: Resolver, battery: str) -> None:
        raise NotImplementedError

    def land(self, resolver: Resolver, battery: str) -> None:
        raise NotImplementedError
