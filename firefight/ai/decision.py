"""What every player is: something that turns its side's view into one legal order."""

from typing import NamedTuple, Protocol

from firefight.engine.orders import AnyOrder
from firefight.engine.view import View
from firefight.rules.base.setup import Unplot
from firefight.rules.base.turn import Pass


class Decision(NamedTuple):
    """``why`` is one plain sentence, which names nothing that the side does not know."""

    order: AnyOrder
    why: str


class Plan(NamedTuple):
    """A move. ``gain`` is net of ``risk``, which is what the unit expects to lose to fire and mines on the way."""

    order: AnyOrder
    gain: float
    risk: float
    why: str
    entry: int = 0
    """Where in its reach the unit is sure to get to."""


class Player(Protocol):
    """One side of one game. It may remember the views that it is shown, so it must never be shown the enemy's."""

    def decide(self, view: View) -> Decision:
        """A legal order for the side that must decide, whose view this is."""


def order_kinds(view: View) -> list[type[AnyOrder]]:
    """Every kind of order that the rules in force have."""
    return [kind for rule in view.rules for kind in rule.orders]


def passing(view: View, why: str) -> Decision:
    """A pass. Only a faulty target list can refuse one, and then the list is shortened instead."""
    if not Pass().allowed(view) and (unplot := next(Unplot.candidates(view), None)):
        return Decision(unplot, f"{unplot.battery}'s list cannot stand as it is, so take {unplot.hex} off it.")
    return Decision(Pass(), why)
