"""The tool for the fire phase, for reaction fire, and for the shot after a halt."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal

from firefight.board import Hex
from firefight.client.hud import explain
from firefight.client.hud.cards import Card, Note, refusal_card
from firefight.client.hud.guest.pools import exchange_notes
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import Piece
from firefight.client.play.tool import PEEK_HINT, Tool, after
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GOLD, INK, ORANGE
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import Refused, Side, count_of
from firefight.rules.ammunition import Ammunition
from firefight.rules.base.fire import Area, Fire, with_cover
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.odds import shot_costs
from firefight.rules.base.reaction import Hold, Opportunity, Reaction, has_spare_shot
from firefight.rules.guest.defensive_fire import DefensiveFire
from firefight.rules.night import FLARE_TURNS, FireFlare, HandFlares

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene

Mode = Literal["aimed", "area", "flare"]
Aim = Fire | Area | FireFlare
_COLUMNS = 10


def _worth(odds: Odds) -> float:
    """The column, or for a pool of dice the one that would do harm about as often."""
    return _COLUMNS * (1 - odds.pool.prospect.unharmed) if odds.pool else odds.column


class FireTool(Tool):
    status = "to fire"

    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        self.mode: Mode = "aimed"
        self._shots: tuple[View, dict[tuple[str, str | None], list[Fire]]] | None = None
        self._best: tuple[View, str, Fire | None] | None = None
        self.weapon: str | None = None

    def select(self, unit: str | None) -> None:
        super().select(unit)
        self.mode, self.weapon = "aimed", None

    def cancel(self) -> bool:
        if self.mode == "aimed":
            return super().cancel()
        self.mode = "aimed"
        return True

    def shots(self, firer: str) -> list[Fire]:
        """Those that the screen knows to be legal. Every frame asks for every counter's, so they are kept."""
        view, weapon = self.view, self.weapon if firer == self.selected else None
        if self._shots is None or self._shots[0] is not view:
            self._shots = view, {}
        known = self._shots[1]
        if (firer, weapon) not in known:
            enemies = view.counters(self.side.enemy)
            known[firer, weapon] = self.allowed(Fire(firer, enemy.id, weapon) for enemy in enemies)
        return list(known[firer, weapon])

    def best_shot_at(self, target: str) -> Fire | None:
        view = self.view
        if self._best is None or self._best[0] is not view or self._best[1] != target:
            shots: list[Fire] = self.allowed(Fire(unit.id, target) for unit in view.in_play(self.side))
            self._best = view, target, max(shots, key=lambda shot: _worth(self.preview(shot)), default=None)
        return self._best[2]

    def is_ready(self, piece: Piece) -> bool:
        if piece.unit is None:
            return not piece.spent
        return any(self.shots(firer) for firer in (piece.unit.id, *piece.unit.passengers))

    def targets(self) -> list[Hex]:
        enemies = [self.view.units[shot.target] for shot in self.shots(self.unit.id)] if self.unit else []
        return sorted({enemy.hex for enemy in enemies or self.view.counters(self.side.enemy)})

    def target_at(self, cursor: Cursor | None) -> Piece | None:
        """Under the mouse. From the keyboard, 1 to 4 pick within a stack."""
        piece = self.scene.piece_under(cursor)
        if piece and cursor and cursor.keyed_side:
            stack = [other for other in self.scene.map.pieces(self.view) if other.hex == piece.hex]
            piece = stack[cursor.keyed_side.number % len(stack)]
        return piece if piece and piece.side is not self.side else None

    def aim(self, cursor: Cursor | None) -> Aim | None:
        """The order that a click here stands for."""
        target = self.target_at(cursor)
        if self.selected is None:
            return self.best_shot_at(target.unit.id) if target and target.unit else None
        if cursor and self.mode != "aimed":
            return (
                Area(self.selected, cursor.hex, self.weapon)
                if self.mode == "area"
                else FireFlare(self.selected, cursor.hex)
            )
        return Fire(self.selected, target.unit.id, self.weapon) if target and target.unit else None

    def click(self, cursor: Cursor) -> None:
        order = self.aim(cursor)
        if self.mode == "aimed" and (own := self.own_piece_at(cursor)):
            self.select(self.unit_of(own))
        elif order and self.selected is None:
            self.select(order.unit)
        elif order:
            self.give(order)
        elif self.selected and self.target_at(cursor):
            self.scene.notify("A face-down counter cannot be aimed at (B4). Area fire (A) can hit foot in its hex.")

    def hint(self) -> str:
        if self.selected is None and not any(map(self.is_ready, self.own_pieces())):
            return "None of your units has an aimed shot. Select one for area fire or a flare, or skip the phase."
        if self.selected is None:
            return "Click one of your outlined units, or point at an enemy for your best shot. Tab picks the next unit."
        if self.unit is None:
            return f"{PEEK_HINT} at this counter's odds, or click an enemy to fire."
        if self.mode != "aimed":
            return f"Click a hex to fire {'a flare over' if self.mode == 'flare' else 'into'} it. Esc goes back."
        if not self.shots(self.unit.id):
            return f"{self.unit.id} has no aimed shot. Point at an enemy to see why."
        return "Point at an enemy for the odds, and click or press Enter to fire. N finds the next target."

    def commands(self) -> list[Command]:
        commands = self.firer_commands()
        if self.selected:
            commands.append(Command("Area fire", partial(self._switch, "area"), "a", chosen=self.mode == "area"))
        if self.unit and self.unit.tag(HandFlares):
            commands.append(Command("Flare", partial(self._switch, "flare"), "f", chosen=self.mode == "flare"))
        return commands

    def firer_commands(self) -> list[Command]:
        unit, commands = self.unit, []
        if unit and len(weapons := unit.type.weapons) > 1:
            name = self.view.tables.weapon_name(self.weapon) if self.weapon else "best"
            commands.append(Command(f"Weapon: {name}", partial(self._arm, after(self.weapon, [None, *weapons])), "w"))
        if unit and (carrier := self.view.units[unit.carrier or unit.id]).passengers:
            following = after(unit.id, [carrier.id, *carrier.passengers])
            commands.append(Command(f"Fire with {following}", partial(self.select, following), "c"))
        return commands

    def _switch(self, mode: Mode) -> None:
        self.mode = "aimed" if self.mode == mode else mode

    def _arm(self, weapon: str | None) -> None:
        self.weapon = weapon

    def considered(self) -> Aim | None:
        order = self.aim(self.cursor)
        return order if order and order.unit in self.view.units else None

    def cards(self) -> list[Card]:
        order, target = self.considered(), self.target_at(self.cursor)
        if order:
            return [*self.selection_cards(brief=True), self._aim_card(order)]
        if target and target.unit and self.selected is None:
            return [explain.unit_card(self.view, target.unit), self._no_shot_card(target.unit.id)]
        if self.selected and (piece := self.scene.piece_under(self.cursor)) and piece != self.selected_piece():
            return [*self.selection_cards(brief=True), explain.piece_card(self.view, piece)]
        return self.selection_cards(brief=False)

    def _no_shot_card(self, target: str) -> Card:
        hex = self.view.units[target].hex
        nearest = min(self.view.counters(self.side), key=lambda unit: unit.hex.distance(hex), default=None)
        title = f"No {'unit' if self.table.privy else 'face-up unit'} of yours has a shot at {target}"
        return refusal_card(title, self.preview(Fire(nearest.id, target))) if nearest else Card(title)

    def _aim_card(self, order: Aim) -> Card:
        view, preview = self.view, self.preview(order)
        if isinstance(preview, Refused):
            return refusal_card(f"{order.unit} at {order.target if isinstance(order, Fire) else order.hex}", preview)
        if isinstance(order, FireFlare):
            lights = f"Lights everything within {view.tables.night.flare_light} for {FLARE_TURNS} turns"
            notes = [
                Note(f"{lights}, and its glare blocks sight past it (N3)."),
                Note(f"Leaves {count_of(preview, 'flare')}."),
            ]
            return Card(f"{order.unit}'s flare over {order.hex}", notes=notes)
        card = explain.odds_card(view, with_cover(view, preview) if isinstance(order, Area) else preview)
        card.notes += [
            Note(f"{cost.label} (rule {cost.rule}).", warning=not cost.value) for cost in shot_costs(view, preview)
        ]
        card.notes += exchange_notes(view, preview)
        if has_spare_shot(view, view.units[order.unit]):
            card.notes.append(Note("This is its extra shot from overwatch.", rule="G1"))
        if isinstance(order, Area):
            card.notes.append(Note("Falls on any foot there, spotted or not."))
        if Ammunition in view.rules and not self.table.privy:
            card.title += ", if supplied"
            card.notes.append(
                Note(f"Ammunition is secret: it may be low or on its last shot. {PEEK_HINT}.", warning=True)
            )
        return card

    def annotate(self, notes: Annotations) -> None:
        notes.over.append(self._draw_chances)
        if order := self.considered():
            notes.under.append(partial(self._draw_aim, order))
            notes.over.append(partial(self._draw_chance_of, order))
        if self.unit and self.mode == "flare":
            reach = self.view.board.around(self.unit.hex, self.view.tables.night.flare_throw)
            notes.under.append(lambda canvas: canvas.outline(reach, ORANGE, canvas.weight(0.06)))

    def _draw_chances(self, canvas: Canvas) -> None:
        aimed_at = self.target_at(self.cursor)
        best: dict[Hex, Odds] = {}
        for shot in self.shots(self.unit.id) if self.unit and self.mode == "aimed" else ():
            odds, hex = self.preview(shot), self.view.units[shot.target].hex
            if not (aimed_at and aimed_at.hex == hex) and (hex not in best or _worth(odds) > _worth(best[hex])):
                best[hex] = odds
        for hex, odds in best.items():
            canvas.chip(explain.effect_chance(self.view, odds), canvas.above(hex), 12, INK, GOLD)

    def _draw_aim(self, order: Aim, canvas: Canvas) -> None:
        view, allowed = self.view, not isinstance(self.preview(order), Refused)
        origin = view.units[order.unit].hex
        hex = view.units[order.target].hex if isinstance(order, Fire) else order.hex
        if isinstance(order, FireFlare) and allowed:
            canvas.tint(frozenset(view.board.around(hex, view.tables.night.flare_light)), (255, 226, 140, 60))
        if isinstance(order, Fire):
            plans.draw_arcs(canvas, view, view.units[order.target], origin)
        else:
            canvas.ring(hex, ORANGE, canvas.weight(0.1))
        plans.draw_line_of_fire(canvas, origin, hex, allowed)

    def _draw_chance_of(self, order: Aim, canvas: Canvas) -> None:
        odds = self.preview(order)
        if isinstance(odds, Odds) and odds.origin and odds.target:
            plans.label_arcs(canvas, self.view, self.view.units[odds.target])
            distance = odds.origin.distance(self.view.units[odds.target].hex)
            between = (canvas.at(odds.origin) + canvas.at(odds.at)) / 2
            text = f"{explain.effect_chance(self.view, odds)} · {count_of(distance, 'hex')}"
            canvas.chip(text, between if distance > 4 else canvas.above(odds.at.hexes[0], 44))


class ReactionTool(FireTool):
    """The target is given, so the best firer is offered at once."""

    def __init__(self, scene: PlayScene, side: Side, question: Reaction) -> None:
        super().__init__(scene, side)
        self.target = question.target
        self.moving = isinstance(question, Opportunity)
        self.status = "may react" if self.moving else "may fire back"
        if best := self.best_shot_at(self.target):
            self.select(best.unit)
        scene.point_at(self.view.units[self.target].hex)

    def cancel(self) -> bool:
        return False

    def aim(self, cursor: Cursor | None) -> Aim | None:
        """A peek may show a firer that is not selected for it, since its outline would outlast the peek."""
        return Fire(self.selected, self.target, self.weapon) if self.selected else self.best_shot_at(self.target)

    def click(self, cursor: Cursor) -> None:
        own = self.own_piece_at(cursor)
        if own and (cursor.position or self.selected is None):
            self.select(self.unit_of(own))
        elif cursor.position is None or cursor.hex == self.view.units[self.target].hex:
            self._fire()

    def cards(self) -> list[Card]:
        return super().cards() if self.aim(None) else []

    def _fire(self) -> None:
        if order := self.aim(None):
            self.give(order)

    def hint(self) -> str:
        event = f"{self.target} is moving" if self.moving else f"{self.target} has fired"
        if self.aim(None) is None:
            who = "a face-down counter" + " or a unit on overwatch" * (self.moving and DefensiveFire in self.view.rules)
            return f"{event}, and {who} has a shot. Click it or press Tab. {PEEK_HINT} at the odds."
        return f"{event}. Enter fires, and Tab picks another unit. To be asked less, set standing orders on the right."

    def commands(self) -> list[Command]:
        able = self.aim(None) is not None
        fire = Command(f"Fire at {self.target}", self._fire, "return", primary=True, enabled=able)
        return [fire, *self.firer_commands()]

    def endings(self) -> list[Command]:
        return [
            Command("Not in this hex" if self.moving else "Not this time", self.pass_once, "space"),
            Command("Not in this move", partial(self.give, Hold()), "h"),
        ]


class HaltTool(FireTool):
    status = "may fire after moving"

    def __init__(self, scene: PlayScene, side: Side, question: HaltShot) -> None:
        super().__init__(scene, side)
        self.selected = question.unit

    def select(self, unit: str | None) -> None:
        """Only the vehicle that halted may fire."""

    def cancel(self) -> bool:
        return False

    def commands(self) -> list[Command]:
        return [command for command in self.firer_commands() if command.key == "w"]

    def endings(self) -> list[Command]:
        return [Command("No shot", self.pass_once, "space")]
