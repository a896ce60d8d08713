"""G4: the tool for a team that is under fire and may answer it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firefight.client.play.firing import ReactionTool
from firefight.client.ui.commands import Command
from firefight.engine.words import Side
from firefight.rules.guest.firefights.exchange import ReturnFire

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene


class ReplyTool(ReactionTool):
    def __init__(self, scene: PlayScene, side: Side, question: ReturnFire) -> None:
        super().__init__(scene, side, question)
        self.selected = question.unit
        self.status = "may return fire"

    def select(self, unit: str | None) -> None:
        """Only the team under fire may answer."""

    def hint(self) -> str:
        who = self.unit.id if self.unit else "your team"
        return f"{self.target} opens fire on {who}. It may fire back as its action, or keep that for later (G4)."

    def endings(self) -> list[Command]:
        return [Command("Keep heads down", self.pass_once, "space")]
