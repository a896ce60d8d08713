"""The tool for set-up: units, then mines, then target lists."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.board import Direction, Hex, Place
from firefight.client.hud.cards import Card, Note, refusal_card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay import markers, plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.play.gunnery import battery_card, kinds_for
from firefight.client.play.tool import Tool, after
from firefight.client.ui.commands import Command
from firefight.client.ui.style import DANGER, FAINT, ORANGE, SIDE_COLOURS
from firefight.engine.words import Refused, Side
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.setup import Deployment, LayMines, LiftMines, PlaceUnit, Plot, SetUpOrder, Unplot, mines_of
from firefight.rules.hexside_mines import HexsideMines
from firefight.rules.target_lists import FPF_DISTANCE, TargetLists, fpf_ground

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene


class DeployTool(Tool):
    status = "to set up"

    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        self.page = "units"
        self.deployment = self.own_view.all(Deployment)[side]
        self.plotting_fpf = False
        self._battery = 0

    @property
    def battery(self) -> Battery:
        batteries = batteries_of(self.view, self.side)
        return batteries[self._battery % len(batteries)]

    def is_ready(self, piece: Piece) -> bool:
        return self.page == "units" and piece.hex in self.deployment.zone

    def targets(self) -> list[Hex]:
        if self.page == "targets":
            return list(self.battery.plan.targets)
        return list(dict.fromkeys(place.hexes[0] for place in mines_of(self.view, self.side)))

    def _order(self, cursor: Cursor | None, face: Direction | None = None) -> SetUpOrder | None:
        if cursor is None:
            return None
        if self.page == "mines":
            place: Place = cursor.place if HexsideMines in self.view.rules else cursor.hex
            # A hexside's marker stands well inside the hex.
            aimed = cursor.position and (side := self.scene.bearing_from(cursor.hex)) and cursor.hex.side(side)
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
        joining = self.selected and (self.scene.app.shift_held or cursor.position is None)
        return self.own_piece_at(cursor) if self.page == "units" and not joining else None

    def click(self, cursor: Cursor) -> None:
        if piece := self._picks(cursor):
            self.select(self.unit_of(piece))
        elif (order := self._order(cursor)) and self.give(order):
            self.plotting_fpf = False
        elif isinstance(order, Plot) and not order.fpf:
            self.scene.notify(f"{self.scene.notice[0]} Click a cross to take it off the list.")

    def takes_drag(self, start: Cursor) -> bool:
        return self.page == "units" and bool(
            self.own_piece_at(start) or (self.selected and start.hex in self.deployment.zone)
        )

    def drag_began(self, start: Cursor) -> None:
        if piece := self._picks(start):
            self.select(self.unit_of(piece))

    def _dragged_order(self, start: Cursor, end: Cursor | None) -> SetUpOrder | None:
        """Dragging a counter carries it. Dragging from an empty hex puts it there, facing that way."""
        return self._order(end) if self._picks(start) else self._order(start, self.scene.bearing_from(start.hex))

    def drop(self, start: Cursor, end: Cursor | None) -> None:
        if order := self._dragged_order(start, end):
            self.give(order)

    def hint(self) -> str:
        if self.page == "mines":
            sides = " Point near an edge, or press 1 to 6, for a hexside." if HexsideMines in self.view.rules else ""
            return f"Click to lay mines, or to take them up.{sides}"
        if self.page == "targets":
            if self.plotting_fpf:
                return f"Click the FPF's hex, in the shaded ground within {FPF_DISTANCE} hexes of a friend (H5)."
            return "Click a hex to list it, or a cross to take it off the list. Listed targets are hit in one turn."
        if self.selected:
            return "Click a hex in your zone, and drag or press 1 to 6 for the facing. Shift+click joins a stack."
        return "Drag your units within the shaded zone, or click one and then a hex. Or just press Ready."

    def pages(self) -> list[tuple[str, str, str]]:
        """Each with its label and its key."""
        pages = [("units", "Units", "u")]
        if self.deployment.mines:
            pages.append(("mines", f"Mines {len(mines_of(self.view, self.side))}/{self.deployment.mines}", "m"))
        if batteries_of(self.view, self.side):
            pages.append(("targets", "Targets", "t"))
        return pages

    def commands(self) -> list[Command]:
        commands = [
            Command(label, partial(self._turn_to, page), key, page == self.page) for page, label, key in self.pages()
        ]
        return commands + (self._target_commands() if self.page == "targets" else self._unit_commands())

    def _unit_commands(self) -> list[Command]:
        unit, commands = self.unit, []
        if unit and unit.facing:
            commands.append(
                Command("Turn", partial(self.give, PlaceUnit(unit.id, unit.hex, unit.facing.turned(1))), "r")
            )
        if unit and (carrier := self.view.units[unit.carrier or unit.id]).passengers:
            following = after(unit.id, [carrier.id, *carrier.passengers])
            commands.append(Command(f"Select {following}", partial(self.select, following), "c"))
        if unit and unit.is_team:
            boardings = self.allowed(PlaceUnit(unit.id, carrier=other.id) for other in self.view.counters(self.side))
            choices = {order.carrier: partial(self.give, order) for order in boardings}
            board = partial(self.scene.choose, "Board which carrier?", choices)
            commands.append(Command("Board", board, "b", enabled=bool(choices)))
        return commands

    def _target_commands(self) -> list[Command]:
        commands = [Command("Next battery", self._next_battery, "b")] * (len(batteries_of(self.view, self.side)) > 1)
        fpf = [Command("Place FPF", self._toggle_fpf, "f", chosen=self.plotting_fpf)]
        return commands + fpf * (TargetLists in self.view.rules)

    def endings(self) -> list[Command]:
        return [Command("Ready", self.pass_once, "space", primary=True)]

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.select(None)

    def _next_battery(self) -> None:
        self._battery += 1

    def _toggle_fpf(self) -> None:
        self.plotting_fpf = not self.plotting_fpf

    def considered(self) -> SetUpOrder | None:
        drag = self.scene.drag
        if drag and drag.moved and drag.cursor and self.takes_drag(drag.cursor):
            return self._dragged_order(drag.cursor, self.cursor)
        return None if self.cursor and self._picks(self.cursor) else self._order(self.cursor)

    def cards(self) -> list[Card]:
        order = self.considered()
        refusal = self.preview(order) if order else None
        cards = self.selection_cards(brief=False)
        if self.page == "targets":
            cards = [battery_card(self.battery, kinds_for(self.view, self.battery))]
        elif self.page == "mines" and isinstance(order, LayMines) and not isinstance(refusal, Refused):
            verb = "Take up" if isinstance(order, LiftMines) else "Lay"
            how = "that enters (B10)" if isinstance(order.place, Hex) else "that tries to cross, in its own hex (H1)"
            cards = [Card(f"{verb} mines at {order.place}", notes=[Note(f"They attack any unit {how}, yours too.")])]
        elif (
            not cards
            and not self.scene.piece_under(self.cursor)
            and (force := self.table.game.scenario.force(self.side)).briefing
        ):
            cards = [Card(force.name or "Your orders", notes=[Note(" ".join(force.briefing.split()))])]
        return [*cards, refusal_card("Not here", refusal)] if isinstance(refusal, Refused) else cards

    def annotate(self, notes: Annotations) -> None:
        notes.under.append(self._draw_ground)
        if order := self.considered():
            notes.over.append(partial(self._draw_order, order))

    def _draw_ground(self, canvas: Canvas) -> None:
        if self.page == "targets":
            ground, colour = (
                frozenset(fpf_ground(self.view, self.side) if TargetLists in self.view.rules else ()),
                ORANGE,
            )
        elif self.page == "mines":
            ground, colour = self.deployment.mine_zone, DANGER
        else:
            ground, colour = self.deployment.zone, SIDE_COLOURS[self.side]
        canvas.tint(ground, (*colour, 48))
        canvas.outline(ground, colour, canvas.weight(0.08))
        if self.page == "targets" and ground:
            canvas.chip(
                f"FPF ground: within {FPF_DISTANCE} of a friend",
                canvas.at(min(ground, key=lambda hex: (hex.y, hex))),
                11,
            )

    def _draw_order(self, order: SetUpOrder, canvas: Canvas) -> None:
        if isinstance(self.preview(order), Refused) or isinstance(order, Unplot):
            return
        if isinstance(order, LayMines):
            markers.draw_mines(canvas, order.place, FAINT if isinstance(order, LiftMines) else ORANGE)
        elif isinstance(order, Plot):
            markers.draw_crosshair(canvas, order.hex, ORANGE, "FPF" if order.fpf else order.battery)
        elif isinstance(order, PlaceUnit) and order.hex and (unit := self.unit):
            plans.draw_ghost(canvas, self.view, unit, order.hex, unit.facing and (order.face or unit.facing))
