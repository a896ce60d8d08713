"""What the room's screens share: the evening, and its phones once the trainer has asked for them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from firefight.training.room import Evening, RoundPlan

if TYPE_CHECKING:
    from firefight.client.hosting.service import RoomService


@dataclass
class Hall:
    evening: Evening
    service: RoomService | None = None
    plan: RoundPlan = field(default_factory=RoundPlan)
    """The last round's, from which the next one starts."""

    last_drill: str = ""

    def use_phones(self) -> None:
        """Raises ``OSError``."""
        from firefight.client.hosting.service import RoomService, open_port  # The server is slow to import.

        self.service = RoomService(self.evening, open_port())

    def follow_roster(self) -> None:
        """After players may have been added, renamed or removed."""
        if self.service:
            self.service.classroom.follow_roster()

    def has_phone(self, name: str) -> bool:
        return self.service is not None and name in self.service.classroom.phones

    @property
    def has_phones(self) -> bool:
        return self.service is not None and bool(self.service.classroom.phones)

    def is_away(self, name: str) -> bool:
        return self.service is not None and self.service.classroom.is_away(name)

    def close(self) -> None:
        self.evening.rest()
        if self.service:
            self.service.stop()
