"""Choosing several of one's own units for an order."""

from collections.abc import Callable

from firefight.client.hud.pointer import Cursor
from firefight.client.play.context import Context
from firefight.client.ui.commands import Command
from firefight.engine.cards import Card, refusal_card
from firefight.engine.orders import AnyOrder
from firefight.engine.words import Refused
from firefight.seat.pieces import Piece
from firefight.seat.seat import PEEK_HINT


class Picker:
    """A unit may be chosen if ``order_for`` gives a legal order for it."""

    def __init__(self, context: Context, order_for: Callable[[str], AnyOrder]) -> None:
        self._context, self._seat, self._order_for = context, context.seat, order_for
        self.chosen: list[str] = []

    def allows(self, piece: Piece) -> bool:
        return piece.unit is not None and bool(self._seat.allowed([self._order_for(piece.unit.id)]))

    def able(self) -> list[str]:
        """The units that may be chosen, face-down ones included."""
        view = self._seat.own_view
        return [unit.id for unit in view.counters(self._seat.side) if self._order_for(unit.id).allowed(view)]

    def shown(self) -> list[Piece]:
        """The chosen counters that the screen may show."""
        return [piece for piece in self._seat.own_pieces() if piece.unit and piece.unit.id in self.chosen]

    def click(self, cursor: Cursor) -> None:
        context, tabbed = self._context, self._context.selected_piece()
        piece = tabbed if tabbed and tabbed.hex == cursor.hex and not cursor.position else context.own_piece_at(cursor)
        if piece is None:
            return
        if piece.unit is None:
            context.notify(f"{PEEK_HINT}, and choose among your face-down counters while you do.")
        elif isinstance(refusal := self._seat.preview(self._order_for(piece.unit.id)), Refused):
            context.notify(str(refusal))
        elif piece.unit.id in self.chosen:
            self.chosen.remove(piece.unit.id)
        else:
            self.chosen.append(piece.unit.id)

    def commands(self) -> list[Command]:
        return [Command("Choose all", self._choose_all, "a"), Command("Choose none", self.chosen.clear, "x")]

    def _choose_all(self) -> None:
        self.chosen[:] = self.able()

    def refusal_card(self, verb: str) -> Card | None:
        """Why the friend under the cursor cannot be chosen."""
        piece = self._context.pointer.piece_under(self._context.pointer.cursor)
        if piece and piece.unit and piece.side is self._seat.side and not self.allows(piece):
            return refusal_card(f"{piece.unit.id} cannot {verb}", self._seat.preview(self._order_for(piece.unit.id)))
        return None
