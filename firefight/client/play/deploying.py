"""The parts for set-up: units, then mines, then target lists."""

from __future__ import annotations

from functools import partial

from firefight.board import Direction, Hex, Hexside, Place
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.glyphs import draw_glyph
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import DANGER, FAINT, GOLD, ORANGE, SIDE_COLOURS
from firefight.engine.cards import Card, Note, refusal_card
from firefight.engine.glyphs import Glyph
from firefight.engine.rule import Rule
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery
from firefight.rules.base.calls import listing_batteries
from firefight.rules.base.setup import Deployment, LayMines, LiftMines, PlaceUnit, Plot, SetUpOrder, Unplot, mines_of
from firefight.seat.artillery import battery_card, fpf_ground, kinds_for
from firefight.seat.pieces import Piece
from firefight.seat.summary import side_briefing


class Deploying(Part):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.deployment = self.seat.own_view.all(Deployment)[self.side]
        self.plotting_fpf = False
        self._battery = 0
        self._mines_hexsides = any(rule.mines_on is Hexside for rule in self.view.rules)
        self._has_fpf = any(rule.option for rule in self.view.rules.using(Rule.check_target_list))
        self._fpf_known: tuple[View | None, frozenset[Hex]] = None, frozenset()

    @property
    def _fpf_ground(self) -> frozenset[Hex]:
        if self._has_fpf and self._fpf_known[0] is not (view := self.view):
            self._fpf_known = view, fpf_ground(view, self.side, self.battery.key)
        return self._fpf_known[1]

    @property
    def page(self) -> str:
        return self.context.mode or "units"

    @property
    def battery(self) -> Battery:
        batteries = listing_batteries(self.view, self.side)
        return batteries[self._battery % len(batteries)]

    def is_ready(self, piece: Piece) -> bool:
        return self.page == "units" and piece.hex in self.deployment.zone and not piece.off_map

    def targets(self) -> list[Hex]:
        if self.page == "targets":
            return list(self.battery.plan.targets)
        return list(dict.fromkeys(place.hexes[0] for place in mines_of(self.view, self.side)))

    def _order(self, cursor: Cursor | None, face: Direction | None = None) -> SetUpOrder | None:
        if cursor is None:
            return None
        if self.page == "mines":
            place: Place = cursor.place if self._mines_hexsides else cursor.hex
            # A hexside's marker stands well inside the hex.
            aimed = cursor.position and (side := self.pointer.bearing_from(cursor.hex)) and cursor.hex.side(side)
            place = aimed if aimed and aimed in mines_of(self.view, self.side) else place
            return LiftMines(place) if place in mines_of(self.view, self.side) else LayMines(place)
        if self.page == "targets":
            name, listed = self.battery.key, cursor.hex in self.battery.plan.targets
            return (
                Unplot(name, cursor.hex)
                if listed and not self.plotting_fpf
                else Plot(name, cursor.hex, self.plotting_fpf)
            )
        return PlaceUnit(self.selected, cursor.hex, face or cursor.keyed_side) if self.selected else None

    def _picks(self, cursor: Cursor) -> Piece | None:
        """The friend that a click selects. With Shift or Enter, the selected unit joins its hex instead."""
        joining = self.selected and (self.pointer.shift_held or cursor.position is None)
        return self.context.own_piece_at(cursor) if self.page == "units" and not joining else None

    def click(self, cursor: Cursor) -> None:
        if piece := self._picks(cursor):
            self.context.select_piece(piece)
        elif order := self._order(cursor):
            if (reason := self.seat.give(order)) is None:
                self.plotting_fpf = False
            elif isinstance(order, Plot) and not order.fpf:
                self.context.notify(f"{reason} Click a cross to take it off the list.")
            else:
                self.context.notify(reason)

    def takes_drag(self, start: Cursor) -> bool:
        return self.page == "units" and bool(
            self.context.own_piece_at(start) or (self.selected and start.hex in self.deployment.zone)
        )

    def drag_began(self, start: Cursor) -> None:
        if piece := self._picks(start):
            self.context.select_piece(piece)

    def _dragged_order(self, start: Cursor, end: Cursor | None) -> SetUpOrder | None:
        """Dragging a counter carries it. Dragging from an empty hex puts it there, facing that way."""
        return self._order(end) if self._picks(start) else self._order(start, self.pointer.bearing_from(start.hex))

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if order := self._dragged_order(start, end):
            self.context.give(order)

    def hint(self) -> str:
        if self.page == "mines":
            sides = " Point near an edge, or press 1 to 6, for a hexside." if self._mines_hexsides else ""
            return f"Click to lay mines, or to take up those edged in gold. Any others are fixed.{sides}"
        if self.page == "targets":
            if self.plotting_fpf:
                return "Click the FPF's hex, in the shaded ground near a friend (H5)."
            return "Click a hex to list it, or a cross to take it off the list. Listed targets are hit in one turn."
        if self.unit and self.unit.off_map:
            return f"{self.unit.id} has taken up its position. Click another unit, or press Ready."
        if self.selected:
            return "Click a hex in your zone, and drag or press 1 to 6 for the facing. Shift+click joins a stack."
        return "Drag your units within the shaded zone, or click one and then a hex. Or just press Ready."

    def commands(self) -> list[Command]:
        pages = [("units", "Units", "u")]
        if self.deployment.mines:
            pages.append(("mines", f"Mines {len(mines_of(self.view, self.side))}/{self.deployment.mines}", "m"))
        if listing_batteries(self.view, self.side):
            pages.append(("targets", "Targets", "t"))
        return [Command(label, partial(self.turn_to, page), key, page == self.page) for page, label, key in pages]

    def page_commands(self) -> list[Command]:
        return self._target_commands() if self.page == "targets" else self._unit_commands()

    def _unit_commands(self) -> list[Command]:
        unit, commands = self.unit, []
        if unit and unit.facing:
            commands.append(
                Command("Turn", partial(self.context.give, PlaceUnit(unit.id, unit.hex, unit.facing.turned(1))), "r")
            )
        if unit and (carrier := self.view.units[unit.carrier or unit.id]).passengers:
            following = after(unit.id, [carrier.id, *carrier.passengers])
            commands.append(Command(f"Select {following}", partial(self.context.select, following), "c"))
        if unit and unit.is_team:
            boardings = self.seat.allowed(
                PlaceUnit(unit.id, carrier=other.id) for other in self.view.counters(self.side)
            )
            choices = {order.carrier: partial(self.context.give, order) for order in boardings}
            board = partial(self.context.choose, "Board which carrier?", choices)
            commands.append(Command("Board", board, "b", enabled=bool(choices)))
        return commands

    def _target_commands(self) -> list[Command]:
        commands = []
        if len(listing_batteries(self.view, self.side)) > 1:
            commands.append(Command("Next battery", self._next_battery, "b"))
        if self._has_fpf:
            commands.append(Command("Place FPF", self._toggle_fpf, "f", chosen=self.plotting_fpf))
        return commands

    def turn_to(self, page: str) -> None:
        self.context.mode = page
        self.context.select(None)

    def _next_battery(self) -> None:
        self._battery += 1

    def _toggle_fpf(self) -> None:
        self.plotting_fpf = not self.plotting_fpf

    def considered(self) -> SetUpOrder | None:
        drag = self.pointer.drag
        if drag and drag.moved and drag.cursor and self.takes_drag(drag.cursor):
            return self._dragged_order(drag.cursor, self.cursor)
        return None if self.cursor and self._picks(self.cursor) else self._order(self.cursor)

    def cards(self) -> list[Card]:
        order = self.considered()
        refusal = self.seat.preview(order) if order else None
        cards = self.context.selection_cards(brief=False)
        if self.page == "targets":
            cards = [battery_card(self.battery, kinds_for(self.view, self.battery))]
        elif self.page == "mines" and isinstance(order, LayMines) and not isinstance(refusal, Refused):
            verb = "Take up" if isinstance(order, LiftMines) else "Lay"
            how = "that enters (B10)" if isinstance(order.place, Hex) else "that tries to cross, in its own hex (H1)"
            cards = [Card(f"{verb} mines at {order.place}", notes=[Note(f"They attack any unit {how}, yours too.")])]
        elif (
            not cards
            and not self.pointer.piece_under(self.cursor)
            and (force := self.seat.table.scenario.force(self.side)).briefing
        ):
            cards = [
                Card(force.name or "Your orders", notes=[Note(side_briefing(self.seat.table.scenario, self.side))])
            ]
        return [*cards, refusal_card("Not here", refusal)] if isinstance(refusal, Refused) else cards

    def annotate(self, notes: Annotations) -> None:
        notes.under.append(self._draw_ground)
        if order := self.considered():
            notes.over.append(partial(self._draw_order, order))

    def _draw_ground(self, canvas: Canvas) -> None:
        if self.page == "targets":
            ground, colour = self._fpf_ground, ORANGE
        elif self.page == "mines":
            ground, colour = self.deployment.mine_zone, DANGER
        else:
            ground, colour = self.deployment.zone, SIDE_COLOURS[self.side]
        canvas.tint(ground, (*colour, 48))
        canvas.outline(ground, colour, canvas.weight(0.08))
        for order in self.seat.allowed(map(LiftMines, mines_of(self.view, self.side))):
            canvas.ring(order.place, GOLD, canvas.weight(0.17, 5) if isinstance(order.place, Hexside) else 3)
        if self.page == "targets" and ground:
            canvas.chip(
                "FPF ground: near a friend",
                canvas.at(min(ground, key=lambda hex: (hex.y, hex))),
                11,
            )

    def _draw_order(self, order: SetUpOrder, canvas: Canvas) -> None:
        if isinstance(self.seat.preview(order), Refused) or isinstance(order, Unplot):
            return
        if isinstance(order, LayMines):
            mines = Glyph(place=order.place, symbol="mines", name="Mines", rule="B10", side=self.side)
            draw_glyph(canvas, mines, FAINT if isinstance(order, LiftMines) else ORANGE)
        elif isinstance(order, Plot):
            caption = "FPF" if order.fpf else order.battery
            draw_glyph(
                canvas, Glyph(place=order.hex, symbol="cross", name="Target", rule="B11", caption=caption), ORANGE
            )
        elif isinstance(order, PlaceUnit) and order.hex and (unit := self.unit):
            plans.draw_ghost(canvas, self.view, unit, order.hex, unit.facing and (order.face or unit.facing))


class PageButtons(Part):
    """The open page's buttons, which follow the buttons that turn to every part's pages."""

    def __init__(self, context: Context, deploying: Deploying) -> None:
        super().__init__(context)
        self._deploying = deploying

    def commands(self) -> list[Command]:
        return self._deploying.page_commands()
