"""G4: the part for a team that is under fire and may answer it."""

from __future__ import annotations

from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.rules.guest.firefights.exchange import ReturnFire


class Replying(Part):
    def __init__(self, context: Context, question: ReturnFire) -> None:
        super().__init__(context)
        self._attacker = question.target
        context.selected, context.locked = question.unit, True

    def amend_hint(self, so_far: str) -> str:
        who = self.unit.id if self.unit else "your team"
        return f"{self._attacker} opens fire on {who}. It may fire back as its action, or keep that for later (G4)."

    def endings(self, so_far: list[Command]) -> list[Command]:
        return [self.context.pass_button("Keep heads down")]
