"""The part for H3's declaration."""

from __future__ import annotations

from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import area_of
from firefight.client.play.context import Context
from firefight.client.play.picking import Picker
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import INK, ORANGE
from firefight.engine.cards import Card, Note, Row
from firefight.rules.base.turn import Pass
from firefight.rules.evasive import Evade, EvasiveNumbers
from firefight.seat.pieces import Piece
from firefight.seat.seat import PEEK_HINT


class Evading(Part):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.picker = Picker(context, lambda unit: Evade((unit,)))

    def is_ready(self, piece: Piece) -> bool:
        return self.picker.allows(piece)

    def click(self, cursor: Cursor) -> None:
        self.picker.click(cursor)

    def hint(self) -> str:
        if not self.seat.sees_secrets and any(piece.unit is None for piece in self.context.own_pieces()):
            return f"Click any tanks and APCs that will evade, then declare. {PEEK_HINT} and choose face-down ones."
        return "Click the tanks and APCs that will evade, if any (or Tab and Enter), then declare. Moving comes next."

    def commands(self) -> list[Command]:
        return self.picker.commands()

    def endings(self, so_far: list[Command]) -> list[Command]:
        shown = sum(unit in self.view.units for unit in self.picker.chosen)
        label = f"Declare: {shown} evading" if shown else "Nobody evades" if self.seat.sees_secrets else "Declare"
        return [*self.context.stop_asking_buttons(), Command(label, self._declare, "space", primary=True)]

    def _declare(self) -> None:
        self.context.give(Evade(tuple(self.picker.chosen)) if self.picker.chosen else Pass())

    def cards(self) -> list[Card]:
        if refusal := self.picker.refusal_card("evade"):
            return [refusal]
        rows = [
            Row("Fire at it", f"−{-EvasiveNumbers.of(self.view).shift}", "H3"),
            Row("Movement points", f"−{EvasiveNumbers.of(self.view).points_lost:g}", "H3"),
        ]
        price = "No road rate, overrun, reaction fire, mounted combat or shot after moving. It must enter a hex."
        return [Card("Evasive manoeuvre", "Lasts through the next fire phase", rows, notes=[Note(price)])]

    def annotate(self, notes: Annotations) -> None:
        notes.over.append(self._draw_chosen)
        notes.halos |= dict.fromkeys(self.picker.shown(), (ORANGE, 4))

    def _draw_chosen(self, canvas: Canvas) -> None:
        for piece in self.picker.shown():
            canvas.chip("EVADE", canvas.below(area_of(piece, canvas.camera, canvas.px)), 10, INK, ORANGE)
