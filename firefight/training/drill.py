"""A drill: a scenario, and the ``drill:`` block that makes a lesson of it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, field, structs

from firefight.board import Direction, Hex, Hexside, Place
from firefight.engine.frozen import Data
from firefight.engine.scenario import Area, Turn
from firefight.engine.shots import AttackKind
from firefight.engine.tables import Column, Count, Word
from firefight.engine.words import Side
from firefight.rules import STREAMS
from firefight.rules.schema import DiceScript, Scenario

PhaseName = Literal["setup", "fire", "movement", "artillery"]
Status = Literal["suppressed", "firepower_kill", "mobility_kill", "destroyed", "evasive", "laying", "low_ammo"]
KindName = StrEnum("KindName", {name: name for name in AttackKind.by_name})  # type: ignore[misc]
SHIFTS = "cover", "moving", "suppressed", "short_halt", "on_the_move", "mounted", "area", "evasive", "flank"
SaveName = Literal["solid", "improved", "lying", "smoke", "ambush", "irregular", "exposed", "rapid", "flanked"]

_FIXED_ROLLS = 500
_USUAL_ROLLS = {"initiative": 2, "attack": 7, "confirm": 6, "scatter": 1, "checks": 6, "radio": 6, "clock": 12}
_USUAL_ROLLS |= {"firepower": 4, "saves": 5, "morale": 4, "first_aid": 6, "upkeep": 6, "dominoes": 1}


class UnitIs(Data):
    """A condition on a unit. Only the keys that are written are judged."""

    id: str
    within: Area = field(name="in", default=())
    facing: tuple[Direction, ...] = ()
    status: Status | None = None
    seen: bool | None = None
    ammo: Count | None = None
    """At least this many turns of fire."""


class AttackMade(Data):
    """Any attack since the try began. ``by`` is a unit, a battery or ``mine``."""

    by: str | None = None
    at: str | None = None
    column: Column | None = None
    """This or better."""

    at_most: Count | None = None
    weapon: Word | None = None
    kind: KindName | None = None
    shift: Word | None = None
    """One of ``SHIFTS``, or a club rule's id."""

    halved: bool | None = None
    save: SaveName | None = None
    """A change to the target's saves in a firefight."""


class TargetsListed(Data):
    """A battery has a list, which names each hex of ``lists`` and could shell each hex of ``covers``."""

    battery: str
    fpf: Area = ()
    lists: tuple[Hex, ...] = ()
    covers: tuple[Hex, ...] = ()


class Condition(Data):
    """One test, and what to tell a learner who trips over it."""

    unit: UnitIs | None = None
    attack: AttackMade | None = None
    bridge: Literal["any"] | None = None
    bridge_at: tuple[Hexside, ...] = ()
    targets: TargetsListed | None = None
    refused: str | None = None
    """Under ``mistakes``: the id of a rule that refuses an order."""

    rule: str | None = None
    say: str = ""
    show: tuple[Place, ...] = ()
    ringed: bool = True
    """Whether a goal's ground is marked from the start. Turn it off where that would show the answer."""

    @property
    def tests(self) -> int:
        return sum(map(bool, (self.unit, self.attack, self.bridge, self.bridge_at, self.targets, self.refused)))


class Deadline(Data):
    turn: Turn
    phase: PhaseName = "movement"


class Lesson(Data, kw_only=True):
    rules: tuple[str, ...]
    level: Annotated[int, Meta(ge=0, le=3)] = 1
    side: Side = Side.US
    task: str
    when_selected: str = ""
    goal: tuple[Condition, ...]
    mistakes: tuple[Condition, ...] = ()
    by: Deadline | None = None
    judge: Literal["at_once", "at_the_end"] = "at_once"
    asks: tuple[PhaseName, ...] = ()
    opponent: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    solution: tuple[str, ...]
    wrong_plans: tuple[tuple[str, ...], ...] = ()
    moral: str = ""
    assumes: tuple[str, ...] = ()
    """Numbers and switches that its words rely on, such as ``bridge_layers.turns``."""


@dataclass(frozen=True, eq=False)
class Drill:
    path: Path
    scenario: Scenario
    lesson: Lesson

    @property
    def key(self) -> str:
        """What results know it by."""
        return self.path.stem

    @property
    def name(self) -> str:
        return self.scenario.name

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(rule.upper() for rule in self.lesson.rules)

    def without_luck(self) -> Scenario:
        """Each stream of dice repeats its last scripted roll, so that a plan always turns out the same."""
        middling = {name: stream.totals[len(stream.totals) // 2] for name, stream in STREAMS.items()}
        usual = middling | {"first": 1 if self.lesson.side is Side.US else 6} | _USUAL_ROLLS
        streams = {name: getattr(self.scenario.dice, name) or (roll,) for name, roll in usual.items()}
        script: dict[str, Any] = {name: rolls + rolls[-1:] * _FIXED_ROLLS for name, rolls in streams.items()}
        script |= {
            f"{side}_variant": self.scenario.dice.variant(side) or 0
            for side in Side
            if self.scenario.force(side).variants
        }
        dice = DiceScript(**script)
        return structs.replace(self.scenario, dice=dice)
