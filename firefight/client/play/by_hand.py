"""A game with the option ``staging``: units put anywhere, the next die set, and real dice typed in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import pygame

from firefight.client.hud.cards import Card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.play.scene import PlayScene
from firefight.client.play.table import Table
from firefight.client.play.tool import Tool
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.style import CARD
from firefight.engine.dice import Dice
from firefight.engine.events import Event, Rolled
from firefight.engine.orders import AnyOrder
from firefight.engine.resolver import Resolver
from firefight.engine.words import Audience, Side
from firefight.game.chronicle import Entry, told
from firefight.rules.base.turn import FireTurn
from firefight.rules.staging import STREAMS, SetDie, SetDieUsed, Stage, faces

if TYPE_CHECKING:
    from firefight.client.app import App

_ROLLS = {
    "first": "who goes first",
    "initiative": "initiative",
    "attack": "an attack",
    "confirm": "confirming a result",
    "scatter": "scatter",
}


class Roll(NamedTuple):
    stream: str
    side: Side | None = None

    @property
    def title(self) -> str:
        return f"{f'The {self.side.label} rolls' if self.side else 'Roll'} for {_ROLLS[self.stream]}"


class StagedTable(Table):
    real_dice = False
    held_back: tuple[AnyOrder, Roll] | None = None
    """An order that waits for a real die."""

    def automatic_order(self) -> AnyOrder | None:
        """A side with no shot is still asked to fire, since a trainer may yet put a unit where it has one."""
        view = self.game.view()
        if isinstance(view.question, FireTurn):
            return self.autopilots[view.question.side].next_order(view)
        return super().automatic_order()

    def play_order(self, order: AnyOrder) -> None:
        roll = self._first_unset_roll(order) if self.real_dice else None
        self.held_back = (order, roll) if roll else None
        if roll:
            self.resume()
        else:
            super().play_order(order)

    def step(self) -> None:
        if not self.held_back:
            super().step()

    def rolled(self, value: int | None) -> None:
        """With no value, the computer rolls whatever else this order needs."""
        assert self.held_back
        (order, roll), self.held_back = self.held_back, None
        if value is None:
            super().play_order(order)
        else:
            super().play_order(SetDie(roll.stream, value))
            self.play_order(order)

    def _first_unset_roll(self, order: AnyOrder) -> Roll | None:
        """Found by playing the order on a copy of the state. The guest rules' own dice are left to the computer."""
        resolver = Resolver(self.game.state, Dice(0, self.game.scenario.dice))
        order.resolve(resolver, order.check(self.game.view()))
        if not order.free:
            resolver.run_to_decision()
        for number, (before, event) in enumerate(pairwise([None, *resolver.events])):
            if isinstance(event, Rolled) and event.stream in _ROLLS and not isinstance(before, SetDieUsed):
                return Roll(event.stream, None if event.stream == "first" else self._roller(resolver.events, number))
        return None

    def _roller(self, events: list[Event], roll: int) -> Side | None:
        """The side of the log line that tells of a roll."""
        state = self.game.state.copy()
        for event in events[:roll]:
            event.apply(state)
        lines = told(Entry(None, None, tuple(events[roll:])), state, Audience.UMPIRE)
        return next((line.side for line in lines), None)


class HandTool(Tool):
    """Picks up either side's counters."""

    status = "waits: staging"

    def own_pieces(self) -> list[Piece]:
        return [piece for piece in self.scene.map.pieces(self.view) if piece.unit]

    def own_piece_at(self, cursor: Cursor) -> Piece | None:
        piece = self.scene.piece_under(cursor)
        return piece if piece and piece.unit else None

    def is_ready(self, piece: Piece) -> bool:
        return True

    def click(self, cursor: Cursor) -> None:
        piece = self.own_piece_at(cursor)
        if piece and (self.selected is None or (cursor.position and not self.scene.app.shift_held)):
            self.select(self.unit_of(piece))
        elif self.selected:
            self.give(Stage(self.selected, cursor.hex, cursor.keyed_side))

    def takes_drag(self, start: Cursor) -> bool:
        return self.own_piece_at(start) is not None

    def drag_began(self, start: Cursor) -> None:
        self.click(start)

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if end and self.selected:
            self.give(Stage(self.selected, end.hex))

    def hint(self) -> str:
        return "Drag any counter to any hex, or pick one with Tab and press Enter. The log marks it as done by hand."

    def commands(self) -> list[Command]:
        unit = self.unit
        return (
            [Command("Turn", partial(self.give, Stage(unit.id, unit.hex, unit.facing.turned(1))), "r")]
            if unit and unit.facing
            else []
        )

    def endings(self) -> list[Command]:
        return []

    def cards(self) -> list[Card]:
        return self.selection_cards(brief=False)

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
        tool = super().new_tool()
        return HandTool(self, tool.side) if self._handling else tool

    def update(self, seconds: float) -> bool:
        if self.table.held_back:
            self._ask_for_roll(self.table.held_back[1], self.table.rolled, "Leave it empty to let the computer roll.")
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
        def set_die(stream: str, value: int | None) -> None:
            if value and (tool := self.active_tool):
                tool.give(SetDie(stream, value))

        choices = [
            Command(
                _ROLLS[stream].capitalize(),
                partial(self._ask_for_roll, Roll(stream), partial(set_die, stream), ""),
                stream[0],
            )
            for stream in STREAMS
        ]
        self.app.push(Dialog(self.app, "Set the next roll for", "", choices))

    def _ask_for_roll(self, roll: Roll, use: Callable[[int | None], None], aside: str) -> None:
        allowed = faces(roll.stream)

        def accept(text: str) -> str | None:
            if text and text not in map(str, allowed):
                return f"Type a number from {allowed[0]} to {allowed[-1]}."
            use(int(text) if text else None)
            return None

        dice = "the total of two dice" if len(allowed) > 6 else "one die"
        self.app.push(Prompt(self.app, roll.title, f"Type {dice}. {aside}", accept, cancelled=partial(use, None)))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        pygame.draw.rect(surface, CARD, self.frame.strip)
