"""The true state of a game. Only events change it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec import structs

from firefight.engine.position import Position
from firefight.engine.units import Marker, Tag

if TYPE_CHECKING:
    from firefight.engine.agenda import Step
    from firefight.engine.common import Common


@dataclass(kw_only=True)
class State(Position):
    waiting_steps: tuple[Step, ...] = ()
    """What happens once the question is answered, such as the rest of a move."""

    rolls: dict[str, int] = field(default_factory=dict)
    """How many values each dice stream has given."""

    common: Common | None = field(default=None, compare=False, repr=False)
    """What both sides know that they both know. Only an unfinished blind game keeps it."""

    def copy(self) -> State:
        # Units and markers never change in place, so the copies can share them.
        twin = State(**vars(self))
        twin.units, twin.markers, twin.rolls = dict(self.units), dict(self.markers), dict(self.rolls)
        return twin

    def change(self, unit_id: str, **changes: object) -> None:
        self.units[unit_id] = structs.replace(self.units[unit_id], **changes)

    def suppress(self, unit_id: str, suppressed: bool = True) -> None:
        tags = tuple(tag for tag in self.units[unit_id].tags if not tag.eases_suppression)
        self.change(unit_id, suppressed=suppressed, tags=tags)

    def tag(self, unit_id: str, tag: Tag) -> None:
        """Give a unit a tag, in place of any of the same class."""
        self.untag(unit_id, type(tag))
        self.change(unit_id, tags=(*self.units[unit_id].tags, tag))

    def untag(self, unit_id: str, kind: type[Tag]) -> None:
        self.change(unit_id, tags=tuple(tag for tag in self.units[unit_id].tags if not isinstance(tag, kind)))

    def put(self, marker: Marker) -> None:
        self.markers[type(marker)] = {**self.all(type(marker)), marker.key: marker}

    def remove(self, kind: type[Marker], key: str) -> None:
        if others := {other: marker for other, marker in self.all(kind).items() if other != key}:
            self.markers[kind] = others
        else:
            self.markers.pop(kind, None)
