"""A campaign as its author wrote it: the battles, the links between them, and the replacements."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Annotated

from msgspec import Meta, field

from firefight.engine.frozen import Data
from firefight.engine.scenario import FORMAT, Scenario
from firefight.engine.tables import Count, UnitClass, Word
from firefight.engine.words import Side

MOST_BATTLES = 50


class Replacements(Data):
    """The points that a side is given after a battle, and what they buy."""

    won: Count = 3
    drawn: Count = 4
    lost: Count = 5
    costs: dict[UnitClass, Count] = field(
        default_factory=lambda: {UnitClass.TANK: 3, UnitClass.APC: 2, UnitClass.BRIDGE_LAYER: 2, UnitClass.FOOT: 1}
    )
    repair: Count = 1
    rearm: Count = 1
    least_strength: Annotated[int, Meta(ge=0, le=100)] = 50
    """The percentage of a battle's force, by cost, up to which lost units come back free."""

    def earned(self, side: Side, winner: Side | None) -> int:
        if winner is None:
            return self.drawn
        return self.won if winner is side else self.lost


class Heading(Data):
    """The top level of the file, but for its battles and its ruleset."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    name: str = ""
    briefing: str = ""
    replacements: Replacements = field(default_factory=Replacements)


class Branches(Data):
    """The battle that follows each result."""

    us: Word
    ussr: Word
    draw: Word

    def after(self, winner: Side | None) -> str:
        following: str = getattr(self, winner or "draw")
        return following


class Stakes(Data):
    """The keys that a campaign adds to a scenario."""

    worth: Count = 1
    next: Branches | None = None

    @property
    def following(self) -> list[str]:
        return list(dict.fromkeys([self.next.us, self.next.ussr, self.next.draw])) if self.next else []


@dataclass(frozen=True)
class Plan:
    """``battles`` and ``stakes`` have the same keys, of which the first is the first battle's."""

    heading: Heading
    battles: dict[str, Scenario]
    stakes: dict[str, Stakes]

    @property
    def name(self) -> str:
        return self.heading.name

    @property
    def first(self) -> str:
        return next(iter(self.battles))

    @cached_property
    def stages(self) -> list[list[str]]:
        """The battles, grouped by the most that can be fought before each."""
        return [[key for key in self.battles if key in stage] for stage in stages_of(self.stakes)]


def stages_of(stakes: Mapping[str, Stakes]) -> Iterator[tuple[str, ...]]:
    """Raises ``graphlib.CycleError``."""
    sorter = TopologicalSorter({key: [other for other in stakes if key in stakes[other].following] for key in stakes})
    sorter.prepare()
    while ready := sorter.get_ready():
        yield ready
        sorter.done(*ready)


def reachable(stakes: Mapping[str, Stakes], start: str) -> set[str]:
    """That battle, and all that could come after it."""
    found, waiting = set(), [start]
    while waiting:
        if (key := waiting.pop()) in stakes and key not in found:
            found.add(key)
            waiting += stakes[key].following
    return found
