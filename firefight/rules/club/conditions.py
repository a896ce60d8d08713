"""What a club rule says, and when it holds.

Every condition reads only what both sides know of a spotted unit, so a rule's effect gives nothing away.
"""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, field

from firefight.board import DIRECTIONS, Board, Hex
from firefight.engine.frozen import Data
from firefight.engine.position import Position
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.settings import Setting
from firefight.engine.shots import Shot
from firefight.engine.tables import Count, Shift, UnitClass, UnitType, Word
from firefight.engine.units import Unit
from firefight.engine.words import Side
from firefight.rules.base.sight import board_between

MOST_RULES = 50
LONGEST_NAME = 40

Choice = TypeVar("Choice")
AnyOf = Annotated[tuple[Choice, ...], Meta(extra={"any_of": True})]
"""One value, or a list of which any will do. An empty list sets no condition."""

Ground = Literal["clear", "woods", "town", "water", "improved", "road", "scrub", "crops", "ploughed", "fallow"]
PublicStatus = Literal["suppressed", "firepower_kill", "mobility_kill", "evasive", "laying"]
ShotKind = Literal["aimed", "opportunity", "overwatch", "halt", "area"]
PointsChange = Annotated[float, Meta(ge=-20, le=20, multiple_of=0.25)]

_SECRET = "is a secret, which the rule's effect would give away"
_REFUSED = {"refused": dict.fromkeys(("low_ammo", "spotted", "unspotted", "hidden"), _SECRET)}


def grounds(board: Board, hex: Hex) -> set[str]:
    """Every word for the hex: one for what covers it, and one for each thing that lies in it."""
    words: set[str] = {board.terrain(hex)}
    if hex in board.improved:
        words.add("improved")
    if hex in board.fields:
        words.add(board.fields[hex])
    if board.road_sides and any(hex.side(direction) in board.road_sides for direction in DIRECTIONS):
        words.add("road")
    return words


class Who(Data, omit_defaults=True):
    """Conditions on one unit. ``moved`` and ``fired`` mean in this turn or the last, as in B4."""

    side: AnyOf[Side] = ()
    classes: AnyOf[UnitClass] = field(name="class", default=())
    type: AnyOf[Word] = ()
    terrain: AnyOf[Ground] = ()
    status: AnyOf[Annotated[PublicStatus, Meta(extra=_REFUSED)]] = ()
    moved: bool | None = None
    fired: bool | None = None

    def describes(self, unit: Unit, turn: int) -> bool:
        """Whether it fits the unit, wherever that stands."""
        return (
            (not self.side or unit.side in self.side)
            and (not self.classes or unit.type.kind in self.classes)
            and (not self.type or unit.type_id in self.type)
            and (not self.status or any(status in self.status for status in unit.status))
            and self.moved in (None, unit.has_moved(turn))
            and self.fired in (None, unit.fired_on >= turn - 1)
        )

    def may_be(self, type_id: str, kind: UnitType) -> bool:
        """Whether it could fit a unit of that type."""
        return (
            (not self.side or any(map(kind.serves, self.side)))
            and (not self.classes or kind.kind in self.classes)
            and (not self.type or type_id in self.type)
        )

    def describes_unseen_foot(self, side: Side) -> bool:
        """Area fire is aimed at a hex. Its target is taken to be enemy foot, of which nothing else is known."""
        return (
            (not self.side or side in self.side)
            and (not self.classes or UnitClass.FOOT in self.classes)
            and not (self.type or self.status)
            and self.moved is None
            and self.fired is None
        )

    def stands_in(self, board: Board, hex: Hex) -> bool:
        return not self.terrain or not grounds(board, hex).isdisjoint(self.terrain)


class Range(Data, omit_defaults=True):
    """In hexes, with both ends included."""

    min: Count | None = None
    max: Count | None = None

    def includes(self, distance: int) -> bool:
        return (self.min is None or self.min <= distance) and (self.max is None or distance <= self.max)


class When(Data, omit_defaults=True):
    """Every condition must hold. ``unit`` is the mover, and is judged as it sets off."""

    firer: Who = Who()
    target: Who = Who()
    unit: Who = Who()
    weapon: AnyOf[Word] = ()
    kinds: AnyOf[ShotKind] = field(name="kind", default=())
    range: Range = Range()
    night: bool | None = None
    higher: Literal["firer", "target"] | None = None

    def fits_shot(self, position: Position, shot: Shot, weapon: str) -> bool:
        board, origin = board_between(position, shot.firer, shot.target), shot.firer.hex
        return (
            self.fits_shot_anywhere(position, shot, weapon)
            and self.range.includes(shot.range)
            and self.firer.stands_in(board, origin)
            and self.target.stands_in(board, shot.hex)
            and self.fits_heights(board.level(origin), board.level(shot.hex))
        )

    def fits_shot_anywhere(self, position: Position, shot: Shot, weapon: str) -> bool:
        """Whether the conditions hold that do not depend on where the two stand."""
        if shot.target:
            is_target = self.target.describes(shot.target, position.turn)
        else:
            is_target = self.target.describes_unseen_foot(shot.firer.side.enemy)
        return (
            is_target
            and (not self.weapon or weapon in self.weapon)
            and (not self.kinds or shot.kind in self.kinds)
            and self.firer.describes(shot.firer, position.turn)
            and self._fits_light(position)
        )

    def fits_heights(self, firer: int, target: int) -> bool:
        return self.higher is None or (firer > target if self.higher == "firer" else target > firer)

    def fits_move(self, position: Position, unit: Unit) -> bool:
        return (
            self.unit.describes(unit, position.turn)
            and self.unit.stands_in(position.board, unit.hex)
            and self._fits_light(position)
        )

    def _fits_light(self, position: Position) -> bool:
        return self.night in (None, position.options.night is not Darkness.OFF)


class ClubRule(Data, omit_defaults=True):
    """It has one effect: ``shift``, ``points`` or ``forbid``."""

    id: Annotated[str, Meta(extra={"capitals": True})]
    name: str
    when: When = When()
    shift: Shift | None = None
    points: PointsChange | None = None
    forbid: Literal["fire", "move"] | None = None

    @property
    def is_about_moves(self) -> bool:
        return self.points is not None or self.forbid == "move"


CLUB_RULES: Setting[tuple[ClubRule, ...]] = Setting(Scenario, "club_rules", tuple[ClubRule, ...], ())
RULESET_NAME: Setting[str] = Setting(Scenario, "ruleset_name", str, "")
"""The name of the ruleset that a scenario's values came from. It is only shown, and no file is looked for."""
