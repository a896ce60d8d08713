"""Counters, and the markers that rules put on them and on the map."""

from __future__ import annotations

import builtins
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self, TypeVar

from msgspec import Struct

from firefight.board import Direction, Hex, Hexside, Place
from firefight.engine.glyphs import Glyph
from firefight.engine.records import Record
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.words import Audience, Side, Watch

if TYPE_CHECKING:
    from firefight.engine.common import Common
    from firefight.engine.events import Event
    from firefight.engine.position import Position

NEVER = -1


class Remark(NamedTuple):
    """A few words for a unit's card, and what its counter shows of them."""

    text: str
    rule: str
    badge: str = ""
    """A word in capitals, for what is urgent."""

    short: str = ""
    """The badge in a few letters, for a crowded counter."""

    figure: str = ""
    """A running number for the counter, such as the rounds that are left."""

    low: bool = False
    """Whether that figure calls for a warning."""

    counts_people: bool = False
    """Whether that figure is shown beside a head and shoulders."""

    boxes: int = 0
    """For a supply: how many boxes to tick off on a printed sheet."""

    @property
    def letters(self) -> str:
        return self.short or (self.badge if len(self.badge) <= 4 else self.badge[:3]).capitalize()


Upset = Literal["moved", "immobilised", "lost its shot"]


class Tag(Record):
    """A rule's own record about one unit, such as its ammunition. It is secret unless it says otherwise."""

    rule: ClassVar[str] = ""
    """The id of the optional rule without which it means nothing."""

    public: ClassVar[bool] = False
    immobilises: ClassVar[bool] = False

    tells_a_place: ClassVar[bool] = False
    """Whether it could give away something on the ground, and so stays secret even on an open counter."""

    eases_suppression: ClassVar[bool] = False
    """Whether it lets its suppressed unit move. It goes when the suppression lifts or is renewed."""

    fires_after_moving: ClassVar[bool] = False
    """Whether it lets a team end its move with a shot. Its own rule sets the terms."""

    sways_lines: ClassVar[bool] = False
    """Whether ``Rule.obscures`` reads it for some lines and not others, so remembered lines must allow for it."""

    sways_prices: ClassVar[bool] = False
    """Whether ``Rule.price_leg`` reads it. Route-finding remembers prices until such a tag or marker changes."""

    @property
    def status(self) -> str | None:
        """The word that it adds to the unit's status."""
        return None

    @property
    def gives_spare_shot(self) -> bool:
        """Whether the unit may take opportunity fire though it has fired."""
        return False

    @property
    def counted_weapons(self) -> Collection[str]:
        """The weapons whose shots this tag limits, in place of any other count."""
        return ()

    def ended_by(self, upset: Upset, unit: Unit) -> Event | None:
        """The event that takes the tag away, if it does not outlast that."""
        return None

    def lost_by_moving(self, unit: Unit) -> str | None:
        """A warning for a player who is about to move the unit, if that would throw something away."""
        return None

    def lost_by_staying(self, unit: Unit) -> str | None:
        """The same for a player who is about to leave the unit in its hex for this turn."""
        return None

    def remarks(self, position: Position, unit: Unit) -> Iterable[Remark]:
        return ()

    def glyphs(self, position: Position, unit: Unit) -> Iterable[Glyph]:
        return ()


class Outside(Tag, tag="outside"):
    """Where a unit that is off the map stands: ``hexes`` beyond its own hex, and ``levels`` above it."""

    public = True
    hexes: int
    levels: int
    since: int
    """Its first turn there."""


class Marker(Record):
    """A rule's own record about the game, such as a minefield. Markers of one class differ by ``key``."""

    rule: ClassVar[str] = ""
    """The id of the optional rule without which it means nothing."""

    sways_prices: ClassVar[bool] = False
    """Whether ``Rule.price_leg`` reads it."""

    about_counters: ClassVar[bool] = False
    """Whether it is secret only because counters are, and so is shown when they are open."""

    set_up_only: ClassVar[bool] = False
    """Whether it goes when play begins."""

    @property
    def key(self) -> str:
        raise NotImplementedError

    def shown_to(self, audience: Audience) -> Self | None:
        """As much of it as that audience may know."""
        raise NotImplementedError

    def shown_in_common(self, known: Common) -> Self | None:
        """In blind play: as much as each side knows that the other knows."""
        return self.shown_to(Audience.BOTH)

    @property
    def hazard(self) -> Place | None:
        """Where it attacks whatever comes, so that routes keep out of that place if they can."""
        return None

    @property
    def opens(self) -> Hexside | None:
        """The hexside whose obstacle it has cleared."""
        return None

    def lit(self, position: Position) -> Iterable[Hex]:
        """The hexes that it lights at night."""
        return ()

    def glyphs(self, position: Position) -> Iterable[Glyph]:
        return ()


class PublicMarker(Marker):
    def shown_to(self, audience: Audience) -> Self:
        return self


class SecretMarker(Marker):
    side: Side

    def shown_to(self, audience: Audience) -> Self | None:
        return self if audience.trusted_by(self.side) else None


SomeTag = TypeVar("SomeTag", bound=Tag)
SomeMarker = TypeVar("SomeMarker", bound=Marker)


class Presence(StrEnum):
    ON_MAP = "on_map"
    OFF_MAP = "off_map"
    """In play beyond the edge, with an ``Outside`` tag. It sees and fires, but is in no hex."""

    ABOARD = "aboard"
    WAITING = "waiting"
    EXITED = "exited"
    DESTROYED = "destroyed"


class Action(StrEnum):
    """What a unit did with its turn (B2)."""

    FIRED = "fired"
    MOVED = "moved"
    WORKED = "worked"
    LOADED = "loaded"


class Unit(Struct, frozen=True, kw_only=True):
    id: str
    side: Side
    type_id: str
    type: UnitType
    on_foot: bool
    hex: Hex
    facing: Direction | None = None
    presence: Presence = Presence.ON_MAP
    carrier: str | None = None
    passengers: tuple[str, ...] = ()
    watch: Watch = "ask"
    spotted: bool = False
    suppressed: bool = False
    firepower_kill: bool = False
    mobility_kill: bool = False
    action: Action | None = None
    spent: float = 0
    entered_hex: bool = False
    moved_on: int = NEVER
    fired_on: int = NEVER
    tags: tuple[Tag, ...] = ()

    @property
    def on_map(self) -> bool:
        return self.presence is _ON_MAP

    @property
    def off_map(self) -> bool:
        return self.presence is _OFF_MAP

    @property
    def outside(self) -> Outside | None:
        """Its position off the map, which a unit lost there keeps."""
        return None if self.presence is _ON_MAP else self.tag(Outside)

    @property
    def in_play(self) -> bool:
        """On the map, aboard something that is, or in a position off it."""
        return self.presence is _ON_MAP or self.presence is _ABOARD or self.presence is _OFF_MAP

    @property
    def destroyed(self) -> bool:
        return self.presence is _DESTROYED

    @property
    def can_be_found(self) -> bool:
        """On the map as a counter or as a wreck."""
        if self.presence is _DESTROYED:
            return not (self.carrier or self.is_decoy or self.outside)
        return self.presence is _ON_MAP

    @property
    def is_decoy(self) -> bool:
        return self.type.kind is _DECOY

    @property
    def is_vehicle(self) -> bool:
        return not self.on_foot and self.type.kind is not _DECOY

    @property
    def is_team(self) -> bool:
        return self.type.kind is _FOOT

    @property
    def held_down(self) -> bool:
        """Whether suppression keeps it from moving."""
        return self.suppressed and not any(tag.eases_suppression for tag in self.tags)

    @property
    def has_spare_shot(self) -> bool:
        return self.action is Action.FIRED and any(tag.gives_spare_shot for tag in self.tags)

    @property
    def fires_after_moving(self) -> bool:
        return self.is_vehicle or any(tag.fires_after_moving for tag in self.tags)

    @property
    def immobile(self) -> bool:
        return self.mobility_kill or any(tag.immobilises for tag in self.tags)

    @property
    def type_name(self) -> str:
        return self.type.name or self.type_id

    @property
    def status(self) -> list[str]:
        if self.destroyed:
            return ["destroyed"]
        damage = [name for name in ("suppressed", "firepower_kill", "mobility_kill") if getattr(self, name)]
        return damage + [tag.status for tag in self.tags if tag.status]

    def remarks(self, position: Position) -> list[Remark]:
        return [] if self.destroyed else [remark for tag in self.tags for remark in tag.remarks(position, self)]

    def has_moved(self, turn: int) -> bool:
        """In this turn or the last, as B4 reckons it."""
        return self.moved_on >= turn - 1

    def tag(self, kind: builtins.type[SomeTag]) -> SomeTag | None:
        for tag in self.tags:
            if isinstance(tag, kind):
                return tag
        return None


# Looking up an enum's member is slow, and these are tested for every unit at every step.
_ON_MAP, _ABOARD, _DESTROYED = Presence.ON_MAP, Presence.ABOARD, Presence.DESTROYED
_OFF_MAP = Presence.OFF_MAP
_DECOY, _FOOT = UnitClass.DECOY, UnitClass.FOOT


class Blank(Struct, frozen=True, order=True):
    """A face-down counter: all that is known of an unspotted unit (B4)."""

    hex: Hex
    side: Side
    moved: bool
    off_map: bool = False
