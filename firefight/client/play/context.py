"""All that a tool's parts are handed: a seat, the pointer, ways to ask or tell the player, and the selection."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from firefight.client.hud.pointer import Cursor, Pointer
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.engine.cards import Card
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.rules.base.turn import Pass
from firefight.seat import explain
from firefight.seat.cautions import Caution
from firefight.seat.pieces import Piece
from firefight.seat.seat import Seat


class Notify(Protocol):
    def __call__(self, text: str, warning: bool = True) -> None: ...


@dataclass
class Context:
    seat: Seat
    pointer: Pointer
    notify: Notify
    choose: Callable[[str, Mapping[str, Callable[[], object]]], None]
    confirm: Callable[[Caution, Seat, Callable[[], object]], None]
    mode: str = ""
    """What a click on the map means. Only one mode is on at a time."""

    selected: str | None = None
    locked: bool = False
    """The question is about one unit, so no other can be selected."""

    both_sides: bool = False
    """Any face-up counter can be selected."""

    on_select: list[Callable[[], None]] = field(default_factory=list)

    @property
    def unit(self) -> Unit | None:
        """The selected unit, if the screen may show it."""
        return self.seat.view.units.get(self.selected or "")

    def toggle(self, mode: str) -> None:
        self.mode = "" if self.mode == mode else mode

    def select(self, unit: str | None) -> None:
        if not self.locked:
            self.selected = unit
            for reset in self.on_select:
                reset()

    def select_piece(self, piece: Piece) -> None:
        self.select(self.seat.unit_of(piece))

    def deselect(self) -> bool:
        """Returns whether a unit was let go."""
        had = self.selected
        self.select(None)
        return self.selected != had

    def own_pieces(self) -> list[Piece]:
        return [piece for piece in self.pointer.pieces() if piece.unit] if self.both_sides else self.seat.own_pieces()

    def selected_piece(self) -> Piece | None:
        if self.selected is None:
            return None
        unit = self.seat.own_view.units[self.selected]
        here = (piece for piece in self.own_pieces() if piece.hex == unit.hex)
        return next((piece for piece in here if self.seat.unit_of(piece) == (unit.carrier or unit.id)), None)

    def own_piece_at(self, cursor: Cursor) -> Piece | None:
        """The friend under the mouse; or for Enter, each friend in the hex in turn."""
        if cursor.position:
            piece = self.pointer.piece_under(cursor)
            return piece if piece and piece.side is self.seat.side else None
        here = [piece for piece in self.own_pieces() if piece.hex == cursor.hex]
        return after(self.selected_piece(), here) if here else None

    def selection_cards(self, brief: bool) -> list[Card]:
        if self.unit:
            return [explain.unit_card(self.seat.view, self.unit, brief)]
        piece = self.selected_piece()
        return [explain.piece_card(self.seat.view, piece)] if piece else []

    def give(self, order: AnyOrder) -> bool:
        """Returns whether it was played. If not, the player is told why, or asked whether they mean it."""
        if caution := self.seat.caution(order):
            self.confirm(caution, self.seat, partial(self._give_now, order))
            return False
        return self._give_now(order)

    def skip_rest(self) -> None:
        self._end_phase(self.seat.skip_rest)

    def hold_ground(self) -> None:
        self._end_phase(self.seat.hold_ground)

    def _end_phase(self, end: Callable[[], None]) -> None:
        if caution := self.seat.skip_caution():
            self.confirm(caution, self.seat, end)
        else:
            end()

    def _give_now(self, order: AnyOrder) -> bool:
        if reason := self.seat.give(order):
            self.notify(reason)
        return reason is None

    def pass_button(self, label: str, primary: bool = False) -> Command:
        return Command(label, lambda: self.give(Pass()), "space", primary=primary)

    def stop_asking_buttons(self) -> list[Command]:
        """For a question that comes every turn, and that some players always pass."""
        return [Command("Stop asking", self.seat.stop_asking, "z")] if self.seat.table.is_battle else []
