"""A game with the option ``staging``: units put anywhere, the next die set, and real dice typed in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.hud.pointer import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.scene import PlayScene
from firefight.client.play.tool import Part, Tool
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.style import CARD
from firefight.engine.cards import Card
from firefight.rules.base.results import streams_in
from firefight.rules.staging import SetDie, Stage
from firefight.seat.pieces import Piece
from firefight.seat.staging import Roll, StagedTable

if TYPE_CHECKING:
    from firefight.client.app import App


class Handling(Part):
    """Picks up either side's counters."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.both_sides = True

    def _piece_at(self, cursor: Cursor) -> Piece | None:
        piece = self.pointer.piece_under(cursor)
        return piece if piece and piece.unit else None

    def is_ready(self, piece: Piece) -> bool:
        return True

    def click(self, cursor: Cursor) -> None:
        piece = self._piece_at(cursor)
        if piece and (self.selected is None or (cursor.position and not self.pointer.shift_held)):
            self.context.select_piece(piece)
        elif self.selected:
            self.context.give(Stage(self.selected, cursor.hex, cursor.keyed_side))

    def takes_drag(self, start: Cursor) -> bool:
        return self._piece_at(start) is not None

    def drag_began(self, start: Cursor) -> None:
        self.click(start)

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if end and self.selected:
            self.context.give(Stage(self.selected, end.hex))

    def hint(self) -> str:
        return "Drag any counter to any hex, or pick one with Tab and press Enter. The log marks it as done by hand."

    def commands(self) -> list[Command]:
        unit = self.unit
        return (
            [Command("Turn", partial(self.context.give, Stage(unit.id, unit.hex, unit.facing.turned(1))), "r")]
            if unit and unit.facing
            else []
        )

    def endings(self, so_far: list[Command]) -> list[Command]:
        return []

    def cards(self) -> list[Card]:
        return self.context.selection_cards(brief=False)

    def annotate(self, notes: Annotations) -> None:
        if (unit := self.unit) and (cursor := self.cursor) and cursor.hex != unit.hex:
            facing = unit.facing and (cursor.keyed_side or unit.facing)
            notes.over.append(lambda canvas: plans.draw_ghost(canvas, self.view, unit, cursor.hex, facing))


class StagedScene(PlayScene):
    extra_top = 42
    table: StagedTable

    def __init__(self, app: App, table: StagedTable, show_result: Callable[[], None]) -> None:
        super().__init__(app, table, show_result)
        self._handling = False

    def new_tool(self) -> Tool:
        if not self._handling:
            return super().new_tool()
        context = self.new_context()
        return Tool(context, "waits: staging", [Handling(context)])

    def update(self, seconds: float) -> bool:
        if self.table.held_back:
            self._ask_for_roll(self.table.held_back[1], self.table.rolled, "Let the computer roll")
            return True
        return super().update(seconds)

    def layout(self) -> list[Placed]:
        ready = self.active_tool is not None
        commands = [
            Command("Move units by hand", self._toggle_hand, "f3", self._handling, enabled=ready),
            Command("Set the next die", self._choose_die, "f4", enabled=ready),
            Command("Real dice", self._toggle_real_dice, "f5", self.table.real_dice),
        ]
        return super().layout() + flow(self.px, commands, self.frame.strip.move(self.px(10), self.px(5)))

    def _toggle_hand(self) -> None:
        self._handling, self.tool = not self._handling, None

    def _toggle_real_dice(self) -> None:
        self.table.real_dice = not self.table.real_dice

    def _choose_die(self) -> None:
        def set_dice(settings: Sequence[SetDie]) -> None:
            for order in settings:
                if tool := self.active_tool:
                    tool.context.give(order)

        choices: list[Command] = []
        for stream in streams_in(self.view).values():
            taken, roll = [choice.key for choice in choices], Roll(stream)
            key = next((letter for letter in stream.name if letter.isalpha() and letter not in taken), "")
            ask = partial(self._ask_for_roll, roll, set_dice, "Cancel")
            choices.append(Command(stream.purpose.capitalize(), ask, key))
        self.app.push(Dialog(self.app, "Set the next roll for", "", choices))

    def _ask_for_roll(self, roll: Roll, use: Callable[[Sequence[SetDie]], None], way_out: str) -> None:
        def accept(text: str) -> str | None:
            try:
                values = roll.read(text)
            except ValueError as error:
                return str(error)
            use([SetDie(roll.stream.name, value) for value in values])
            return None

        self.app.push(
            Prompt(self.app, roll.title, roll.request, accept, cancelled=partial(use, ()), cancel_label=way_out)
        )

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        pygame.draw.rect(surface, CARD, self.frame.strip)
