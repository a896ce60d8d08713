"""A table for one side on a screen of its own."""

from firefight.engine.orders import AnyOrder
from firefight.engine.scenario import Hidden
from firefight.engine.words import Audience, Phase, Side
from firefight.game.chronicle import Entry
from firefight.rules.base.turn import Pass
from firefight.seat.host import Host
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.table import Table


class AutoPass:
    auto_pass = True


class RemoteTable(Table):
    """It has no curtain, and never waits for an animation."""

    def __init__(self, host: Host, side: Side) -> None:
        self.side = side
        super().__init__(host, AutoPass(), alone=side)

    @property
    def audience(self) -> Audience:
        return Audience(self.side)

    def play_order(self, order: AnyOrder) -> None:
        self.host.play(order)

    def _already_seen(self, audience: Audience) -> list[Entry]:
        """It keeps no log, so it need not read the game so far."""
        return []

    def _show(self, animated: bool) -> None:
        """The page animates for itself, from the log."""

    def automatic_order(self) -> AnyOrder | None:
        """The other player can tell a pass that comes at once, so only what both sides know may bring one about."""
        own, autopilot = self.game.view(self.side), self.host.autopilots[self.side]
        if order := autopilot.next_order(own):
            return order
        if self.hidden is Hidden.BLIND and own.phase is not Phase.ARTILLERY:
            return None
        known = own if self.hidden is Hidden.NONE else self.game.view(Audience.BOTH)
        has_batteries = bool(self.scenario.force(self.side).batteries)
        return Pass() if has_nothing_to_do(known, has_batteries, autopilot.waived) else None
