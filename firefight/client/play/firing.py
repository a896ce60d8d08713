"""The parts for the fire phase, for reaction fire, and for the shot after a halt."""

from __future__ import annotations

from functools import cache, partial

from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay import plans, sightlines
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, Drawing
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import GOLD, INK, ORANGE
from firefight.engine.cards import Card
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.words import Refused, count_of
from firefight.rules.base.fire import Area, Fire
from firefight.rules.base.reaction import Hold
from firefight.seat import explain
from firefight.seat.idle import has_only_long_shots
from firefight.seat.pieces import Piece
from firefight.seat.seat import PEEK_HINT
from firefight.seat.shots import Aim, Shots, worth


class Firing(Part):
    """With a ``target``, as in reaction fire, the shot at it is offered at once and only the firer is chosen."""

    def __init__(self, context: Context, target: str | None = None) -> None:
        super().__init__(context)
        self.target, self.known = target, Shots(context.seat)
        self.weapon: str | None = None
        context.on_select.append(self._reset)
        if target:
            if best := self.known.best_at(target):
                context.select(best.unit)
            self.pointer.point_at(self.view.units[target].hex)

    def _reset(self) -> None:
        self.weapon = None
        if not self.aimed:
            self.context.mode = ""

    @property
    def aimed(self) -> bool:
        return self.context.mode != "area"

    def cancel(self) -> bool:
        if self.aimed:
            return self.target is None and self.context.deselect()
        self.context.mode = ""
        return True

    def shots(self, firer: str) -> list[Fire]:
        return self.known.of(firer, self.weapon if firer == self.selected else None)

    def is_ready(self, piece: Piece) -> bool:
        if piece.unit is None:
            return not piece.spent
        return any(self.shots(firer) for firer in (piece.unit.id, *piece.unit.passengers))

    def targets(self) -> list[Hex]:
        enemies = [self.view.units[shot.target] for shot in self.shots(self.unit.id)] if self.unit else []
        return sorted({enemy.hex for enemy in enemies or self.view.all_counters(self.side.enemy)})

    def target_at(self, cursor: Cursor | None) -> Piece | None:
        """Under the mouse. From the keyboard, 1 to 4 pick within a stack."""
        piece = self.pointer.piece_under(cursor)
        if piece and cursor and cursor.keyed_side:
            stack = [other for other in self.pointer.pieces() if other.hex == piece.hex]
            piece = stack[cursor.keyed_side.number % len(stack)]
        return piece if piece and piece.side is not self.side else None

    def aim(self, cursor: Cursor | None) -> Aim | None:
        """The order that a click here stands for."""
        if self.target:
            # A peek may show a firer that is not selected for it, since its outline would outlast the peek.
            return Fire(self.selected, self.target, self.weapon) if self.selected else self.known.best_at(self.target)
        target = self.target_at(cursor)
        if self.selected is None:
            return self.known.best_at(target.unit.id) if target and target.unit else None
        if cursor and not self.aimed:
            return Area(self.selected, cursor.hex, self.weapon)
        return Fire(self.selected, target.unit.id, self.weapon) if target and target.unit else None

    def _fire(self) -> None:
        if order := self.aim(None):
            self.context.give(order)

    def click(self, cursor: Cursor) -> None:
        if cursor.again:
            return
        order, own = self.aim(cursor), self.context.own_piece_at(cursor)
        if own and self.aimed and (self.target is None or cursor.position or self.selected is None):
            self.context.select_piece(own)
        elif self.target:
            if cursor.position is None or cursor.hex == self.view.units[self.target].hex:
                self._fire()
        elif order:
            self.context.give(order)
        elif self.selected and self.target_at(cursor):
            self.context.notify("A face-down counter cannot be aimed at (B4). Area fire (A) can hit foot in its hex.")

    def hint(self) -> str:
        if self.selected is None and not any(map(self.is_ready, self.context.own_pieces())):
            return "None of your units has an aimed shot. Select one for area fire or another order, or skip the phase."
        if self.selected is None:
            return (
                "Point at an enemy for your best shot, and click to fire it. Or click one of your outlined units first."
            )
        if self.unit is None:
            return f"{PEEK_HINT} at this counter's odds, or click an enemy to fire."
        if not self.aimed:
            return "Click a hex to fire into it. Esc goes back."
        if not self.shots(self.unit.id):
            return f"{self.unit.id} has no aimed shot. Point at an enemy to see why."
        return "Point at an enemy for the odds, and click or press Enter to fire. N finds the next target."

    def commands(self) -> list[Command]:
        unit, context, commands = self.unit, self.context, []
        if self.target:
            able = self.aim(None) is not None
            commands.append(Command(f"Fire at {self.target}", self._fire, "return", primary=True, enabled=able))
        if unit and len(weapons := unit.type.weapons) > 1:
            name = self.view.tables.weapon_name(self.weapon) if self.weapon else "best"
            commands.append(Command(f"Weapon: {name}", partial(self._arm, after(self.weapon, [None, *weapons])), "w"))
        if context.locked:
            return commands
        if unit and (carrier := self.view.units[unit.carrier or unit.id]).passengers:
            following = after(unit.id, [carrier.id, *carrier.passengers])
            commands.append(Command(f"Fire with {following}", partial(self.context.select, following), "c"))
        if self.target:
            return commands
        if self.selected:
            commands.append(Command("Area fire", partial(context.toggle, "area"), "a", chosen=context.mode == "area"))
        return commands

    def _arm(self, weapon: str | None) -> None:
        self.weapon = weapon

    def considered(self) -> Aim | None:
        order = self.aim(self.cursor)
        return order if order and order.unit in self.view.units else None

    def cards(self) -> list[Card]:
        order, target = self.considered(), self.target_at(self.cursor)
        if order:
            return [*self.context.selection_cards(brief=True), self.known.card(order)]
        if target and target.unit and self.selected is None:
            return [explain.unit_card(self.view, target.unit), self.known.no_shot_card(target.unit.id)]
        if (
            self.selected
            and (piece := self.pointer.piece_under(self.cursor))
            and piece != self.context.selected_piece()
        ):
            return [*self.context.selection_cards(brief=True), explain.piece_card(self.view, piece)]
        return self.context.selection_cards(brief=False)

    def annotate(self, notes: Annotations) -> None:
        notes.over.append(self._chances())
        if order := self.considered():
            notes.under.append(partial(self._draw_aim, order))
            notes.over.append(partial(self._draw_chance_of, order))

    def _labelled(self) -> list[Unit]:
        """The selected unit's targets. With none selected, every enemy that a click would fire at."""
        view, aimed_at = self.view, self.target_at(self.cursor)
        if not self.seat.table.is_battle:
            # In a drill the best figure would mark the answer.
            return []
        if self.selected is None and self.target is None:
            enemies = [enemy for enemy in view.all_counters(self.side.enemy) if enemy.spotted]
        else:
            enemies = [view.units[shot.target] for shot in self.shots(self.unit.id)] if self.unit and self.aimed else []
        return [enemy for enemy in enemies if not (aimed_at and aimed_at.hex == enemy.hex)]

    def _chance_at(self, enemies: list[Unit]) -> str:
        """Of the best shot at any of them."""
        view, firer = self.view, self.selected
        shots = [Fire(firer, enemy.id, self.weapon) if firer else self.known.best_at(enemy.id) for enemy in enemies]
        best = max((self.seat.preview(shot) for shot in shots if shot), key=partial(worth, view), default=None)
        return explain.brief_chance(view, best) if best else ""

    def _chances(self) -> Drawing:
        """Each is worked out only once its hex is in view."""
        stacks: dict[Hex, list[Unit]] = {}
        for enemy in self._labelled():
            stacks.setdefault(enemy.hex, []).append(enemy)
        chance_in = cache(lambda hex: self._chance_at(stacks[hex]))

        def draw(canvas: Canvas) -> None:
            for hex in () if canvas.crowded else filter(canvas.is_near_view, stacks):
                if chance := chance_in(hex):
                    canvas.caption(chance, hex, 11, INK, GOLD)

        return draw

    def _draw_aim(self, order: Aim, canvas: Canvas) -> None:
        view, allowed = self.view, not isinstance(self.seat.preview(order), Refused)
        origin = view.units[order.unit].hex
        hex = view.units[order.target].hex if isinstance(order, Fire) else order.hex
        if isinstance(order, Fire):
            sightlines.draw_arcs(canvas, view, view.units[order.target], origin)
        else:
            canvas.ring(hex, ORANGE, canvas.weight(0.1))
        plans.draw_line_of_fire(canvas, origin, hex, allowed)

    def _draw_chance_of(self, order: Aim, canvas: Canvas) -> None:
        odds = self.seat.preview(order)
        if isinstance(odds, Odds) and odds.origin and odds.target:
            plans.label_arcs(canvas, self.view, self.view.units[odds.target])
            distance = odds.origin.distance(self.view.units[odds.target].hex)
            between = (canvas.at(odds.origin) + canvas.at(odds.at)) / 2
            text = f"{explain.full_chance(self.view, odds)} · {count_of(distance + odds.off_map, 'hex')}"
            canvas.chip(text, between if distance > 4 else canvas.above(odds.at.hexes[0], 44))


class Halting(Part):
    """Lets a side decline every long shot after a move, since a column would stop for each."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._long = self.seat.table.is_battle and has_only_long_shots(self.view)

    def endings(self, so_far: list[Command]) -> list[Command]:
        return [Command("Skip long shots from now on", self.seat.stop_asking, "z"), *so_far] if self._long else so_far


class Reacting(Part):
    """The buttons and hint of a reaction. ``firing`` has the map."""

    def __init__(self, context: Context, firing: Firing, moving: bool) -> None:
        super().__init__(context)
        self._firing, self._moving = firing, moving

    def amend_hint(self, so_far: str) -> str:
        event = f"{self._firing.target} {'is moving' if self._moving else 'has fired'}"
        if self._firing.aim(None) is None:
            return f"{event}, and a counter of yours has a secret shot. Click it or press Tab. {PEEK_HINT} at the odds."
        return f"{event}. Enter fires, and Tab picks another unit. To be asked less, set standing orders on the right."

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        return so_far if self._firing.aim(None) else []

    def endings(self, so_far: list[Command]) -> list[Command]:
        return [*so_far, Command("Not in this move", partial(self.context.give, Hold()), "h")]
