"""What a side is offered beyond moving and firing, and how its question is worded, as far as its screen knows."""

from collections.abc import Sequence
from typing import NamedTuple

from firefight.engine.cards import Card, Note, Row, refusal_card
from firefight.engine.offers import Offer, Sketch, Wording
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import Refused, listed
from firefight.game.game import read_order
from firefight.rules.base.turn import PhaseBegan
from firefight.seat import explain
from firefight.seat.seat import Seat


class Offered(NamedTuple):
    kind: type[AnyOrder]
    offer: Offer

    @property
    def mode(self) -> str:
        """Tells its button from the others, however the position changes."""
        return " ".join([self.kind.usage, self.offer.key, *filter(None, [self.offer.subject])])

    def order(self, view: View, selected: str | None, choice: object) -> AnyOrder:
        return self.kind.picked(view, self.offer.subject or selected, choice)


class Offers:
    """Every frame asks for them, so they are kept for as long as the view lasts."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        question = seat.own_view.question
        assert question
        self.question = question
        self._known: tuple[View | None, dict[str | None, list[Offered]]] = None, {}
        self.kinds = [
            kind
            for rule in seat.view.rules
            for kind in rule.orders
            if kind.offer and kind.offer.pick != "direction" and isinstance(question, kind.answers)
        ]

    @property
    def wording(self) -> Wording:
        """The question itself is put aloud, as at a table: only its details are ever secret."""
        view = self.seat.view
        shown = view.question if isinstance(view.question, type(self.question)) else self.question
        return shown.wording(view)

    def to(self, subject: str | None) -> list[Offered]:
        """While that unit or battery is selected."""
        if self._known[0] is not (view := self.seat.view):
            self._known = view, {}
        known = self._known[1]
        if subject not in known:
            kinds = [kind for kind in self.kinds if isinstance(view.question, kind.answers)]
            known[subject] = [Offered(kind, offer) for kind in kinds for offer in kind.offers(view, subject)]
        return known[subject]

    def sketch(self, order: AnyOrder) -> Sketch:
        """Its card tells of its attacks, or says why the order is refused."""
        view, preview = self.seat.view, self.seat.preview(order)
        if isinstance(preview, Refused):
            return Sketch(refusal_card("Not here", preview), tint="danger")
        sketch = order.sketch(view, preview)
        if sketch.card and sketch.odds:
            sketch.card.rows += self._attack_rows(sketch.odds)
        if sketch.card is None and (sketch.odds or preview == ()) and order.offer:
            return sketch._replace(card=self._attacks_card(order.offer.label, sketch.odds))
        return sketch

    def _attack_rows(self, attacks: Sequence[Odds]) -> list[Row]:
        view = self.seat.view
        return [
            Row(f"{odds.target or odds.at}: {odds.headline}", explain.effect_chance(view, odds), odds.base.rule)
            for odds in attacks
        ]

    def _attacks_card(self, title: str, attacks: Sequence[Odds]) -> Card:
        view = self.seat.view
        if len(attacks) == 1:
            card = explain.odds_card(view, attacks[0])
        else:
            card = Card(title, "" if attacks else "No unit is known to be there", self._attack_rows(attacks))
        targets = [view.units[odds.target] for odds in attacks if odds.target in view.units]
        if own := [unit.id for unit in targets if unit.side is self.seat.side]:
            card.notes.append(Note(f"It also strikes your own {listed(own)}.", warning=True))
        return card

    def last_units(self, kind: type[AnyOrder]) -> list[str]:
        """The able units that had that order in the latest phase in which any did. A shared screen is not told."""
        if not self.seat.sees_counters:
            return []
        view, found = self.seat.own_view, set[str | None]()
        able, verb = kind.able_units(view), kind.usage.split()[0]
        for entry in reversed(self.seat.table.game.entries):
            if found and any(isinstance(event, PhaseBegan) for event in entry.events):
                break
            if entry.order and entry.order.split()[0] == verb:
                found |= {read_order(entry.order, view).actor}.intersection(able)
        return [unit for unit in able if unit in found]
