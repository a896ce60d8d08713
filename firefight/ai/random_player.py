"""The weakest baseline: legal orders, drawn by lot from whatever the rules in force offer."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from firefight.ai.decision import Decision, order_kinds, passing
from firefight.ai.luck import Luck
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import ShotOffer
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import MoveTurn, Pass, ready_units

WHY = "It was drawn by lot."
ANY_KIND_ONE_TIME_IN = 5


class RandomPlayer:
    """Draws a kind of order, and then an order of that kind. To move, it first draws a unit or a pass.

    Where it could shoot or move it mostly draws among those alone, or it would spend its turns sweeping empty hexes.
    """

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed)

    def decide(self, view: View) -> Decision:
        order = next((order for order in self._draws(view) if order.allowed(view)), None)
        return Decision(order, WHY) if order else passing(view, WHY)

    def _draws(self, view: View) -> Iterator[AnyOrder]:
        any_kind = self._luck.below(ANY_KIND_ONE_TIME_IN) == 0
        if isinstance(view.question, MoveTurn):
            for unit in self._luck.drawn([*ready_units(view, MoveTurn), None]):
                if unit is None:
                    return
                orders = self._by_kind(_only_ready(view, unit), order_kinds(view) if any_kind else [Move])
                yield from (order for order in orders if order.actor == unit.id)
        elif isinstance(view.question, ShotOffer) and not any_kind:
            shots: list[AnyOrder] = [shot for shot in Fire.candidates(view) if not shot.weapon]
            yield from self._luck.drawn([*shots, Pass()])
        else:
            yield from self._by_kind(view, order_kinds(view))

    def _by_kind(self, view: View, kinds: list[type[AnyOrder]]) -> Iterator[AnyOrder]:
        """Each kind has draws of its own, so that a rule which offers no legal order does not change the game."""
        seed = self._luck.below(2**31)
        for kind in sorted(kinds, key=lambda kind: Luck(seed).about(kind.usage)):
            yield from Luck(seed).drawn(kind.candidates(view))


def _only_ready(view: View, unit: Unit) -> View:
    """The view as if the unit's friends had acted, so that no routes are found for them."""
    friends = [friend for friend in ready_units(view, MoveTurn) if friend is not unit]
    spent = {friend.id: structs.replace(friend, action=Action.WORKED) for friend in friends}
    return replace(view, units=view.units | spent)
