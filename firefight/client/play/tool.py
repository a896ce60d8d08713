"""A tool turns clicks and keys into the orders for one kind of decision, and shows what they would do."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from firefight.board import Hex
from firefight.client.hud import explain
from firefight.client.hud.cards import Card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay import sightlines
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GOLD, WHITE
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Side
from firefight.rules.base.turn import Pass
from firefight.rules.night import sight_limit

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene

Item = TypeVar("Item")

PEEK_HINT = "Hold P to peek"


def after(item: Item | None, items: Sequence[Item], step: int = 1) -> Item:
    """The next one round."""
    start = items.index(item) if item in items else -1 if step > 0 else 0
    return items[(start + step) % len(items)]


class Tool:
    """Whatever it shows comes from ``view``, the screen's. ``own_view`` is only for the orders that it gives."""

    status = ""
    """Follows the side's name in the top bar."""

    shows_glare = True

    def __init__(self, scene: PlayScene, side: Side) -> None:
        self.scene = scene
        self.table = scene.table
        self.side = side
        self.selected: str | None = None
        self._previews: dict[AnyOrder, Any] = {}
        self._previewed: View | None = None

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def own_view(self) -> View:
        return self.table.game.view(self.side)

    @property
    def cursor(self) -> Cursor | None:
        return self.scene.cursor

    @property
    def unit(self) -> Unit | None:
        """The selected unit, if the screen may show it."""
        return self.view.units.get(self.selected or "")

    # What a subclass supplies

    def hint(self) -> str:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return []

    def endings(self) -> list[Command]:
        """The ways to finish with this decision."""
        return [
            Command("Pass", self.pass_once, "space"),
            Command("Skip rest of phase", self.skip_rest, "s", primary=True),
        ]

    def cards(self) -> list[Card]:
        return []

    def annotate(self, notes: Annotations) -> None: ...

    def click(self, cursor: Cursor) -> None: ...

    def takes_drag(self, start: Cursor) -> bool:
        return False

    def drag_began(self, start: Cursor) -> None: ...

    def drop(self, start: Cursor, end: Cursor | None) -> None: ...

    def considered(self) -> AnyOrder | None:
        """The order under the cursor."""
        return None

    def targets(self) -> list[Hex]:
        """Where N takes the cursor."""
        return []

    def is_ready(self, piece: Piece) -> bool:
        """Whether an own counter is worth pointing out, as far as the screen knows."""
        return not piece.spent

    # Selection

    def select(self, unit: str | None) -> None:
        self.selected = unit

    def cancel(self) -> bool:
        """Step back, and say whether there was anything to step back from."""
        had = self.selected is not None
        self.select(None)
        return had

    def own_pieces(self) -> list[Piece]:
        return [piece for piece in self.scene.map.pieces(self.view) if piece.side is self.side]

    def unit_of(self, piece: Piece) -> str:
        """The owner knows which of its units each face-down counter is."""
        if piece.unit:
            return piece.unit.id
        blanks = [other for other in self.own_pieces() if other.hex == piece.hex and not other.unit]
        units = self.own_view.units.values()
        hidden = [u for u in units if u.hex == piece.hex and u.side is self.side and u.can_be_found and not u.spotted]
        hidden.sort(key=lambda unit: unit.action in (Action.MOVED, Action.WORKED))
        return hidden[blanks.index(piece)].id

    def selected_piece(self) -> Piece | None:
        if self.selected is None:
            return None
        unit = self.own_view.units[self.selected]
        here = (piece for piece in self.own_pieces() if piece.hex == unit.hex)
        return next((piece for piece in here if self.unit_of(piece) == (unit.carrier or unit.id)), None)

    def own_piece_at(self, cursor: Cursor) -> Piece | None:
        """Under the mouse; or for Enter, each counter of the hex in turn."""
        if cursor.position:
            piece = self.scene.piece_under(cursor)
            return piece if piece and piece.side is self.side else None
        here = [piece for piece in self.own_pieces() if piece.hex == cursor.hex]
        return after(self.selected_piece(), here) if here else None

    def select_next(self, step: int) -> None:
        self.select_among([piece for piece in self.own_pieces() if self.is_ready(piece)] or self.own_pieces(), step)

    def select_among(self, pieces: Sequence[Piece], step: int) -> None:
        if pieces:
            piece = after(self.selected_piece(), pieces, step)
            self.select(self.unit_of(piece))
            self.scene.point_at(piece.hex)

    def point_at_next_target(self) -> None:
        if targets := self.targets():
            self.scene.point_at(after(self.cursor.hex if self.cursor else None, targets))

    # Showing and giving orders

    def preview(self, order: AnyOrder) -> Any:
        """The order's preview or its refusal, as far as the screen knows."""
        if self._previewed is not self.view:
            self._previewed, self._previews = self.view, {}
        if order not in self._previews:
            try:
                self._previews[order] = order.check(self.view)
            except Refused as refusal:
                self._previews[order] = refusal
        return self._previews[order]

    def allowed(self, orders: Iterable[AnyOrder]) -> list[Any]:
        return [order for order in orders if not isinstance(self.preview(order), Refused)]

    def give(self, order: AnyOrder) -> bool:
        try:
            self.table.give(order)
        except Refused as refusal:
            self.scene.notify(self.public_reason(order, refusal))
            return False
        return True

    def public_reason(self, order: AnyOrder, refusal: Refused) -> str:
        """On a shared screen, a reason is given only if it gives nothing away."""
        shown = self.preview(order) if all(name in self.view.units for name in filter(None, [order.actor])) else None
        if self.table.privy or (isinstance(shown, Refused) and shown.args == refusal.args):
            return str(refusal)
        return f"That order cannot be given. {PEEK_HINT} and see why."

    def pass_once(self) -> None:
        self.give(Pass())

    def skip_rest(self) -> None:
        self.table.autopilots[self.side].skip_rest(self.own_view)
        self.table.resume()

    def stop_asking(self) -> list[Command]:
        """For a question that comes every turn, and that some players always pass."""
        question = self.own_view.question

        def waive() -> None:
            self.table.autopilots[self.side].waived.add(type(question))
            self.table.resume()

        return [Command("Stop asking", waive, "z")] * self.table.kept

    def selection_cards(self, brief: bool) -> list[Card]:
        if self.unit:
            return [explain.unit_card(self.view, self.unit, brief)]
        piece = self.selected_piece()
        return [explain.piece_card(self.view, piece)] if piece else []

    def annotations(self) -> Annotations:
        notes = Annotations(halos={piece: (WHITE, 2) for piece in self.own_pieces() if self.is_ready(piece)})
        if piece := self.selected_piece():
            notes.halos[piece] = (GOLD, 4)
        if (unit := self.unit) and self.scene.map.night:
            if self.shows_glare:
                notes.under.append(partial(sightlines.draw_glare, view=self.view, viewer=unit.hex))
            if (limit := sight_limit(self.view, unit)) is not None:
                notes.under.append(partial(sightlines.draw_night_sight, view=self.view, viewer=unit.hex, limit=limit))
        self.annotate(notes)
        return notes
