"""The room's own screen, from which rounds and drills begin. Phones stay joined when it is left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firefight.client.course.room.choosing import DrillsPage, RoundPage
from firefight.client.course.room.joining import JoinPage
from firefight.client.ui.commands import Command, Placed

if TYPE_CHECKING:
    pass


class RoomPage(JoinPage):
    title = "Ask the room"

    def layout(self) -> list[Placed]:
        app, hall = self.app, self.hall
        drill = Command("Send a drill", lambda: app.push(DrillsPage(app, hall)), "d", enabled=hall.has_phones)
        ready = bool(hall.evening.players())
        ask = Command("Ask questions", lambda: app.push(RoundPage(app, hall)), "return", primary=True, enabled=ready)
        return self._tools() + self.footer([Command("Rulebook", self.open_rulebook, "f1")], [drill, ask])
