"""What the true state and a side's view of it have in common. Checks and odds read either one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from firefight.board import Board, Hex
from firefight.engine.scenario import Options
from firefight.engine.tables import Tables
from firefight.engine.units import Marker, Presence, SomeMarker, Unit
from firefight.engine.words import Phase, Side

if TYPE_CHECKING:
    from firefight.engine.agenda import Question
    from firefight.engine.rulebook import Rulebook


class Chain(Struct, frozen=True):
    """A side's run of activations. ``die`` is H6's roll."""

    side: Side
    size: int
    left: int
    die: int | None = None


class Outcome(Struct, frozen=True):
    winner: Side | None
    points: dict[Side, int]
    by: Literal["points", "concession", "agreement", "exits", "break_off"] = "points"
    level: str = ""
    """The scenario's name for a victory of this size."""

    why: str = ""
    """What decided it, if that was not simply more points."""


@dataclass(kw_only=True)
class Position:
    board: Board = field(compare=False, repr=False)
    rules: Rulebook = field(compare=False, repr=False)
    turn: int
    phase: Phase
    units: dict[str, Unit]
    markers: dict[type[Marker], Mapping[str, Any]] = field(default_factory=dict)
    question: Question | None = None
    first: Side | None = None
    chain: Chain | None = None
    passed: tuple[Side, ...] = ()
    outcome: Outcome | None = None

    @property
    def tables(self) -> Tables:
        return self.rules.tables

    @property
    def options(self) -> Options:
        return self.rules.options

    @property
    def deciding(self) -> Side | None:
        """The side that must give the next order, until the game is over."""
        return self.question.side if self.question else None

    def all(self, kind: type[SomeMarker]) -> Mapping[str, SomeMarker]:
        """The markers of one class, by key."""
        return self.markers.get(kind, {})

    def counters(self, side: Side | None = None) -> list[Unit]:
        """The units on the map, passengers aside, in the scenario's order."""
        on_map = Presence.ON_MAP
        return [unit for unit in self.units.values() if (side is None or unit.side is side) and unit.presence is on_map]

    def all_counters(self, side: Side | None = None) -> list[Unit]:
        """Those on the map and those in positions off it: all that can see, or be seen and fired at."""
        if not self.rules.reaches_off_map:
            return self.counters(side)
        return [unit for unit in self.units.values() if side in (None, unit.side) and (unit.on_map or unit.off_map)]

    def in_play(self, side: Side) -> Iterator[Unit]:
        """A side's counters and their passengers."""
        return (unit for unit in self.units.values() if unit.side is side and unit.in_play)

    def counters_at(self, hex: Hex) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.hex == hex and unit.on_map]
