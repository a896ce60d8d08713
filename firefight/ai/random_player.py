"""The weakest baseline: legal orders, drawn by lot from whatever the rules in force offer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from firefight.ai.decision import Decision, order_kinds, passing
from firefight.ai.luck import Luck
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.rules.base.fire import Fire
from firefight.rules.base.turn import MoveTurn, Pass, ready_units

WHY = "It was drawn by lot."


class RandomPlayer:
    """Draws a kind of order, and then an order of that kind.

    So that it does not mostly pass, each aimed shot counts as one more kind, and to move it first draws a unit.
    """

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed)

    def decide(self, view: View) -> Decision:
        draws = self._moves(view) if isinstance(view.question, MoveTurn) else self._other_orders(view)
        order = next((order for order in draws if order.allowed(view)), None)
        return Decision(order, WHY) if order else passing(view, WHY)

    def _moves(self, view: View) -> Iterator[AnyOrder]:
        for unit in self._luck.drawn([*ready_units(view, MoveTurn), None]):
            if unit is None:
                yield Pass()
                continue
            alone = _only_ready(view, unit)
            for kind in self._luck.drawn(order_kinds(view)):
                yield from self._luck.drawn(order for order in kind.candidates(alone) if order.actor == unit.id)

    def _other_orders(self, view: View) -> Iterator[AnyOrder]:
        kinds: list[Iterable[AnyOrder]] = [kind.candidates(view) for kind in order_kinds(view)]
        kinds += [[shot] for shot in Fire.candidates(view) if not shot.weapon]
        for orders in self._luck.drawn(kinds):
            yield from self._luck.drawn(orders)


def _only_ready(view: View, unit: Unit) -> View:
    """The view as if the unit's friends had acted, so that no routes are found for them."""
    friends = [friend for friend in ready_units(view, MoveTurn) if friend is not unit]
    spent = {friend.id: structs.replace(friend, action=Action.WORKED) for friend in friends}
    return replace(view, units=view.units | spent)
