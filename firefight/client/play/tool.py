"""A tool turns clicks and keys into the orders for one decision. It is a list of parts."""

from functools import cache, partial, reduce
from typing import TypeVar

from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay import sightlines
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import GOLD
from firefight.engine.cards import Card
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.seat.pieces import Piece
from firefight.seat.sight import sight_limit


class Part:
    """One part has the map: the one whose ``mode`` is on, or else the tool's first. Any part may add to it."""

    mode: str | None = None
    hides_other_buttons = False
    """While this part has the map."""

    def __init__(self, context: Context) -> None:
        self.context, self.seat, self.side, self.pointer = context, context.seat, context.seat.side, context.pointer

    @property
    def view(self) -> View:
        return self.seat.view

    @property
    def cursor(self) -> Cursor | None:
        return self.pointer.cursor

    @property
    def selected(self) -> str | None:
        return self.context.selected

    @property
    def unit(self) -> Unit | None:
        return self.context.unit

    @property
    def in_mode(self) -> bool:
        return self.context.mode == self.mode

    @property
    def subject(self) -> str | None:
        """The unit or battery that offers are for."""
        return self.selected

    def order_given(self) -> None:
        """An offer has been taken up for the subject."""

    # Asked of the part that has the map

    def hint(self) -> str:
        raise NotImplementedError

    def cards(self) -> list[Card]:
        return []

    def annotate(self, notes: Annotations) -> None: ...

    def click(self, cursor: Cursor) -> None: ...

    def takes_drag(self, start: Cursor) -> bool:
        return False

    def drag_began(self, start: Cursor) -> None: ...

    def drop(self, start: Cursor, end: Cursor | None) -> None: ...

    def cancel(self) -> bool:
        """Step back, and say whether there was anything to step back from."""
        return self.context.deselect()

    def tab(self, step: int) -> bool:
        """Return True to use Tab for something other than the next counter."""
        return False

    def considered(self) -> AnyOrder | None:
        """The order under the cursor."""
        return None

    def targets(self) -> list[Hex]:
        """Where N takes the cursor."""
        return []

    def is_ready(self, piece: Piece) -> bool:
        """Whether an own counter is worth pointing out, as far as the screen knows."""
        return False

    # Asked of every part in order. One that is handed the answer so far returns it, changed or not.

    def commands(self) -> list[Command]:
        return []

    def endings(self, so_far: list[Command]) -> list[Command]:
        """The ways to finish with this decision."""
        return so_far

    def amend_hint(self, so_far: str) -> str:
        return so_far

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        return so_far

    def amend_targets(self, so_far: list[Hex]) -> list[Hex]:
        return so_far

    def amend_tab_stops(self, so_far: list[Piece]) -> list[Piece]:
        return so_far

    def mark(self, notes: Annotations) -> None:
        """Draw whichever part has the map."""


SomePart = TypeVar("SomePart", bound=Part)


class Tool:
    """``status`` follows the side's name in the top bar."""

    def __init__(self, context: Context, status: str, parts: list[Part], shows_glare: bool = True) -> None:
        self.context, self.seat, self.side = context, context.seat, context.seat.side
        self.status, self.parts, self._shows_glare = status, parts, shows_glare

    @property
    def lead(self) -> Part:
        """The part that has the map."""
        return next((part for part in self.parts if part.in_mode), self.parts[0])

    def part(self, kind: type[SomePart]) -> SomePart | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def commands(self) -> list[Command]:
        parts = [self.lead] if self.lead.hides_other_buttons else self.parts
        return [command for part in parts for command in part.commands()]

    def endings(self) -> list[Command]:
        skip = Command("Skip rest of phase", self.context.skip_rest, "s")
        return reduce(lambda so_far, part: part.endings(so_far), self.parts, [self.context.pass_button("Pass"), skip])

    def hint(self) -> str:
        return reduce(lambda so_far, part: part.amend_hint(so_far), self.parts, self.lead.hint())

    def cards(self) -> list[Card]:
        return reduce(lambda so_far, part: part.amend_cards(so_far), self.parts, self.lead.cards())

    def point_at_next_target(self) -> None:
        pointer = self.context.pointer
        if targets := reduce(lambda so_far, part: part.amend_targets(so_far), self.parts, self.lead.targets()):
            pointer.point_at(after(pointer.cursor.hex if pointer.cursor else None, targets))

    def _ready(self) -> list[Piece]:
        return list(filter(self.lead.is_ready, self.context.own_pieces()))

    def select_next(self, step: int) -> None:
        if self.lead.tab(step):
            return
        context = self.context
        stops = reduce(lambda so_far, part: part.amend_tab_stops(so_far), self.parts, self._ready())
        if stops := stops or context.own_pieces():
            piece = after(context.selected_piece(), stops, step)
            context.select_piece(piece)
            context.pointer.point_at(piece.hex)

    def annotations(self) -> Annotations:
        context, view, own = self.context, self.seat.view, set(self.context.own_pieces())
        notes = Annotations(outlined=cache(lambda piece: piece in own and self.lead.is_ready(piece)))
        if piece := context.selected_piece():
            notes.halos[piece] = (GOLD, 4)
        if (unit := context.unit) and context.pointer.map.night:
            if self._shows_glare:
                notes.under.append(partial(sightlines.draw_glare, view=view, viewer=unit.hex))
            if (limit := sight_limit(view, unit)) is not None:
                notes.under.append(partial(sightlines.draw_night_sight, view=view, viewer=unit.hex, limit=limit))
        for part in self.parts:
            part.mark(notes)
        self.lead.annotate(notes)
        return notes
