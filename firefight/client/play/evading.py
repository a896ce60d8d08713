"""The tool for H3's declaration."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firefight.client.hud.cards import Card, Note, Row, refusal_card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.play.tool import PEEK_HINT, Tool
from firefight.client.ui.commands import Command
from firefight.client.ui.style import INK, ORANGE
from firefight.engine.words import Refused, Side
from firefight.rules.evasive import POINTS_LOST, SHIFT, Evade

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene


class EvadeTool(Tool):
    status = "to declare evasion"

    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        self.chosen: list[str] = []

    def is_ready(self, piece: Piece) -> bool:
        return piece.unit is not None and not isinstance(self.preview(Evade((piece.unit.id,))), Refused)

    def click(self, cursor: Cursor) -> None:
        tabbed = self.selected_piece()
        piece = tabbed if tabbed and tabbed.hex == cursor.hex and not cursor.position else self.own_piece_at(cursor)
        if piece is None:
            return
        if piece.unit is None:
            self.scene.notify(f"{PEEK_HINT}, and choose among your face-down counters while you do.")
        elif isinstance(refusal := self.preview(Evade((piece.unit.id,))), Refused):
            self.scene.notify(str(refusal))
        elif piece.unit.id in self.chosen:
            self.chosen.remove(piece.unit.id)
        else:
            self.chosen.append(piece.unit.id)

    def hint(self) -> str:
        if not self.table.privy and any(piece.unit is None for piece in self.own_pieces()):
            return f"Click any tanks and APCs that will evade, then declare. {PEEK_HINT} and choose face-down ones."
        return "Click the tanks and APCs that will evade, if any (or Tab and Enter), then declare. Moving comes next."

    def commands(self) -> list[Command]:
        return [Command("Choose all", self._choose_all, "a"), Command("Choose none", self.chosen.clear, "x")]

    def endings(self) -> list[Command]:
        shown = sum(unit in self.view.units for unit in self.chosen)
        label = f"Declare: {shown} evading" if shown else "Nobody evades" if self.table.privy else "Declare"
        return [*self.stop_asking(), Command(label, self._declare, "space", primary=True)]

    def _choose_all(self) -> None:
        units = self.own_view.counters(self.side)
        self.chosen[:] = [unit.id for unit in units if Evade((unit.id,)).allowed(self.own_view)]

    def _declare(self) -> None:
        if self.chosen:
            self.give(Evade(tuple(self.chosen)))
        else:
            self.pass_once()

    def cards(self) -> list[Card]:
        piece = self.scene.piece_under(self.cursor)
        if piece and piece.unit and piece.side is self.side:
            preview = self.preview(Evade((piece.unit.id,)))
            if isinstance(preview, Refused):
                return [refusal_card(f"{piece.unit.id} cannot evade", preview)]
        rows = [Row("Fire at it", f"−{-SHIFT}", "H3"), Row("Movement points", f"−{POINTS_LOST}", "H3")]
        price = "No road rate, overrun, reaction fire, mounted combat or shot after moving. It must enter a hex."
        return [Card("Evasive manoeuvre", "Lasts through the next fire phase", rows, notes=[Note(price)])]

    def annotate(self, notes: Annotations) -> None:
        notes.over.append(self._draw_chosen)
        notes.halos |= dict.fromkeys(self._chosen_pieces(), (ORANGE, 4))

    def _chosen_pieces(self) -> list[Piece]:
        return [piece for piece in self.own_pieces() if piece.unit and piece.unit.id in self.chosen]

    def _draw_chosen(self, canvas: Canvas) -> None:
        for piece in self._chosen_pieces():
            canvas.chip("EVADE", canvas.below(piece.area(canvas.camera, canvas.px)), 10, INK, ORANGE)
