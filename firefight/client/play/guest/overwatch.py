"""G1: overwatch for the selected unit or for several at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import area_of
from firefight.client.play.context import Context
from firefight.client.play.firing import Firing
from firefight.client.play.picking import Picker
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import INK, ORANGE, TEXT
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.words import Refused, count_of
from firefight.rules.base.turn import Pass
from firefight.rules.guest.defensive_fire import GoOnOverwatch
from firefight.rules.guest.quality import QualityNumbers, chance_to_pass
from firefight.seat.guest.watch import last_watch
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.pieces import Piece
from firefight.seat.seat import PEEK_HINT

_BARGAIN = "Pass or fail, it cannot move this turn. If it passes, it may fire as usual and once more at a moving enemy."


class Watching(Part):
    mode = "overwatch"
    hides_other_buttons = True

    def __init__(self, context: Context, firing: Firing) -> None:
        super().__init__(context)
        self._firing, self.picker = firing, Picker(context, GoOnOverwatch)

    def _die(self, piece: Piece) -> int | None:
        """The die that it would roll, if the screen knows that it may."""
        sides = self.seat.preview(GoOnOverwatch(piece.unit.id)) if piece.unit else None
        return None if isinstance(sides, Refused) else sides

    def _any_may_watch(self) -> bool:
        return any(piece.unit is None or self._die(piece) for piece in self.context.own_pieces())

    def is_ready(self, piece: Piece) -> bool:
        return self.picker.allows(piece)

    def amend_tab_stops(self, so_far: list[Piece]) -> list[Piece]:
        """Those with a shot come first, and then those that could only keep watch."""
        return so_far + [piece for piece in self.context.own_pieces() if piece not in so_far and self._die(piece)]

    def cancel(self) -> bool:
        self._toggle_picking()
        return True

    def click(self, cursor: Cursor) -> None:
        self.picker.click(cursor)

    def hint(self) -> str:
        return "Click the units that will keep watch (or Tab and Enter), then roll for them. Esc goes back."

    def amend_hint(self, so_far: str) -> str:
        if self.in_mode or self.selected:
            return so_far
        if self._asked_only_to_watch():
            return "You have no shot, but may put units on overwatch. After Stop asking, such turns are passed for you."
        if not any(map(self._firing.is_ready, self.context.own_pieces())) and self._any_may_watch():
            return "None of your units has an aimed shot. Put some on overwatch, use area fire, or skip the phase."
        return so_far

    def commands(self) -> list[Command]:
        if self.in_mode:
            return [Command("Overwatch…", self._toggle_picking, "g", chosen=True), *self.picker.commands()]
        if self.selected is None:
            return [Command("Overwatch…", self._toggle_picking, "g", enabled=self._any_may_watch())]
        sides = self.seat.preview(GoOnOverwatch(self.selected))
        label = f"Overwatch {percent(chance_to_pass(self.view, sides))}" if isinstance(sides, int) else "Overwatch"
        return [Command(label, partial(self._roll_for, [self.selected]), "g")]

    def endings(self, so_far: list[Command]) -> list[Command]:
        if not self.in_mode:
            return [Command("Stop asking", self._waive, "z"), *so_far] if self._asked_only_to_watch() else so_far
        label = f"Roll for {count_of(len(self.picker.shown()), 'unit')}" if self.seat.sees_secrets else "Roll"
        return [Command(label, partial(self._roll_for, self.picker.chosen), "space", primary=True)]

    def _toggle_picking(self) -> None:
        self.context.toggle(self.mode)
        self.picker.chosen = last_watch(self.seat, self.picker.able())
        self.context.select(None)

    def _asked_only_to_watch(self) -> bool:
        passes_unasked = self.seat.table.is_battle and self.seat.table.preferences.auto_pass
        return passes_unasked and has_nothing_to_do(self.view, has_batteries=False, keeps_watch=False)

    def _waive(self) -> None:
        self.seat.autopilot.waived.add(GoOnOverwatch)
        self.context.give(Pass())

    def _roll_for(self, units: Sequence[str]) -> None:
        if self.in_mode:
            self.context.mode = ""
        if all(self.context.give(GoOnOverwatch(unit)) for unit in units) and not self.seat.sees_secrets:
            self.context.notify(f"Overwatch is rolled in secret. {PEEK_HINT} at the result.", warning=False)

    def cards(self) -> list[Card]:
        return [self.picker.refusal_card("keep watch") or self._card(self.picker.chosen)]

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        unit = self.unit
        if unit and not (self.in_mode or self._firing.considered()) and self.seat.allowed([GoOnOverwatch(unit.id)]):
            return [*so_far, self._card([unit.id])]
        return so_far

    def _card(self, units: Sequence[str]) -> Card:
        dice = {unit: sides for unit in units if isinstance(sides := self.seat.preview(GoOnOverwatch(unit)), int)}
        rows = [
            Row(
                f"{unit} needs {QualityNumbers.of(self.view).needs}+ on a d{sides}",
                percent(chance_to_pass(self.view, sides)),
            )
            for unit, sides in dice.items()
        ]
        return Card("Overwatch", rows=rows, notes=[Note(_BARGAIN, rule="G1")])

    def annotate(self, notes: Annotations) -> None:
        notes.over.append(self._draw_candidates)
        notes.halos |= dict.fromkeys(self.picker.shown(), (ORANGE, 4))

    def _draw_candidates(self, canvas: Canvas) -> None:
        shown = self.picker.shown()
        for piece in self.context.own_pieces():
            if sides := self._die(piece):
                area, chosen = area_of(piece, canvas.camera, canvas.px), piece in shown
                text = "WATCH" if chosen else percent(chance_to_pass(self.view, sides))
                canvas.chip(text, canvas.below(area), 10, INK, ORANGE if chosen else TEXT)
