"""G1: the fire phase's tool, with overwatch for the selected unit or for several at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from firefight.client.hud.cards import Card, Note, Row, percent, refusal_card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.play.firing import FireTool
from firefight.client.play.idle import has_nothing_to_do
from firefight.client.play.tool import PEEK_HINT
from firefight.client.ui.commands import Command
from firefight.client.ui.style import INK, ORANGE, TEXT
from firefight.engine.pools import SUCCESS, chance_to_pass
from firefight.engine.words import Refused, Side, count_of
from firefight.rules.guest.defensive_fire import GoOnOverwatch, StoodDown

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene

_BARGAIN = "Pass or fail, it cannot move this turn. If it passes, it may fire as usual and once more at a moving enemy."


class OverwatchTool(FireTool):
    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        self.chosen: list[str] | None = None
        """While several are being picked."""

    def _die(self, piece: Piece) -> int | None:
        """The die that it would roll, if the screen knows that it may."""
        sides = self.preview(GoOnOverwatch(piece.unit.id)) if piece.unit else None
        return None if isinstance(sides, Refused) else sides

    def _any_may_watch(self) -> bool:
        return any(piece.unit is None or self._die(piece) for piece in self.own_pieces())

    def is_ready(self, piece: Piece) -> bool:
        return super().is_ready(piece) if self.chosen is None else self._die(piece) is not None

    def select_next(self, step: int) -> None:
        """Through those with a shot, and then those that could only keep watch."""
        if self.chosen is not None:
            super().select_next(step)
            return
        pieces = self.own_pieces()
        ready = [piece for piece in pieces if self.is_ready(piece)]
        self.select_among([*ready, *(p for p in pieces if p not in ready and self._die(p))] or pieces, step)

    def cancel(self) -> bool:
        if self.chosen is None:
            return super().cancel()
        self._toggle_picking()
        return True

    def click(self, cursor: Cursor) -> None:
        if self.chosen is None:
            super().click(cursor)
            return
        tabbed = self.selected_piece()
        piece = tabbed if tabbed and tabbed.hex == cursor.hex and not cursor.position else self.own_piece_at(cursor)
        if piece is None:
            return
        if piece.unit is None:
            self.scene.notify(f"{PEEK_HINT}, and choose among your face-down counters while you do.")
        elif isinstance(refusal := self.preview(GoOnOverwatch(piece.unit.id)), Refused):
            self.scene.notify(str(refusal))
        elif piece.unit.id in self.chosen:
            self.chosen.remove(piece.unit.id)
        else:
            self.chosen.append(piece.unit.id)

    def hint(self) -> str:
        if self.chosen is not None:
            return "Click the units that will keep watch (or Tab and Enter), then roll for them. Esc goes back."
        if self.selected is None and self._asked_only_to_watch():
            return "You have no shot, but may put units on overwatch. After Stop asking, such turns are passed for you."
        if self.selected is None and not any(map(self.is_ready, self.own_pieces())) and self._any_may_watch():
            return "None of your units has an aimed shot. Put some on overwatch, use area fire, or skip the phase."
        return super().hint()

    def commands(self) -> list[Command]:
        if self.chosen is not None:
            return [
                Command("Overwatch…", self._toggle_picking, "g", chosen=True),
                Command("Choose all", self._choose_all, "a"),
                Command("Choose none", self.chosen.clear, "x"),
            ]
        if self.selected is None:
            picking = Command("Overwatch…", self._toggle_picking, "g", enabled=self._any_may_watch())
            return [*super().commands(), picking]
        sides = self.preview(GoOnOverwatch(self.selected))
        label = f"Overwatch {percent(chance_to_pass(sides))}" if isinstance(sides, int) else "Overwatch"
        return [*super().commands(), Command(label, partial(self._stand_to, [self.selected]), "g")]

    def endings(self) -> list[Command]:
        if self.chosen is None:
            return [Command("Stop asking", self._waive, "z")] * self._asked_only_to_watch() + super().endings()
        shown = sum(unit in self.view.units for unit in self.chosen)
        label = f"Roll for {count_of(shown, 'unit')}" if self.table.privy else "Roll"
        return [Command(label, partial(self._stand_to, self.chosen), "space", primary=True)]

    def _toggle_picking(self) -> None:
        self.chosen = self._last_watch() if self.chosen is None else None
        self.select(None)

    def _able(self) -> list[str]:
        view = self.own_view
        return [unit.id for unit in view.counters(self.side) if GoOnOverwatch(unit.id).allowed(view)]

    def _last_watch(self) -> list[str]:
        """Those of the side's latest watch that could keep it again. A shared screen is not told who they were."""
        if self.table.privy:
            able = self._able()
            for entry in reversed(self.table.game.entries):
                for event in entry.events:
                    if isinstance(event, StoodDown) and (again := [unit for unit in able if unit in event.units]):
                        return again
        return []

    def _choose_all(self) -> None:
        self.chosen = self._able()

    def _asked_only_to_watch(self) -> bool:
        passes_unasked = self.table.kept and self.scene.app.settings.auto_pass
        return passes_unasked and has_nothing_to_do(self.view, has_batteries=False, keeps_watch=False)

    def _waive(self) -> None:
        self.table.autopilots[self.side].waived.add(GoOnOverwatch)
        self.pass_once()

    def _stand_to(self, units: Sequence[str]) -> None:
        self.chosen = None
        if all(self.give(GoOnOverwatch(unit)) for unit in units) and not self.table.privy:
            self.scene.notify(f"Overwatch is rolled in secret. {PEEK_HINT} at the result.", warning=False)

    def cards(self) -> list[Card]:
        if self.chosen is None:
            cards = super().cards()
            if self.unit and not self.considered() and isinstance(self.preview(GoOnOverwatch(self.unit.id)), int):
                return [*cards, self._card([self.unit.id])]
            return cards
        piece = self.scene.piece_under(self.cursor)
        if piece and piece.unit and piece.side is self.side and self._die(piece) is None:
            return [refusal_card(f"{piece.unit.id} cannot keep watch", self.preview(GoOnOverwatch(piece.unit.id)))]
        return [self._card(self.chosen)]

    def _card(self, units: Sequence[str]) -> Card:
        dice = {unit: sides for unit in units if isinstance(sides := self.preview(GoOnOverwatch(unit)), int)}
        rows = [
            Row(f"{unit} needs {SUCCESS}+ on a d{sides}", percent(chance_to_pass(sides)))
            for unit, sides in dice.items()
        ]
        return Card("Overwatch", rows=rows, notes=[Note(_BARGAIN, rule="G1")])

    def annotate(self, notes: Annotations) -> None:
        if self.chosen is None:
            super().annotate(notes)
        else:
            notes.over.append(self._draw_candidates)
            notes.halos |= {piece: (ORANGE, 4) for piece in self.own_pieces() if self._is_chosen(piece)}

    def _is_chosen(self, piece: Piece) -> bool:
        return piece.unit is not None and piece.unit.id in (self.chosen or ())

    def _draw_candidates(self, canvas: Canvas) -> None:
        for piece in self.own_pieces():
            if sides := self._die(piece):
                area, chosen = piece.area(canvas.camera, canvas.px), self._is_chosen(piece)
                text = "WATCH" if chosen else percent(chance_to_pass(sides))
                canvas.chip(text, canvas.below(area), 10, INK, ORANGE if chosen else TEXT)
