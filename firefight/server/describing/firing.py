"""The tool for the fire phase, for reaction fire, and for the shot after a halt."""

from firefight.board import Hex
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.rules.base.fire import Area, Fire
from firefight.rules.base.reaction import Reaction
from firefight.seat import explain
from firefight.seat.seat import Seat
from firefight.seat.shots import Aim, Shots, worth
from firefight.server.describing import marks
from firefight.server.describing.panel import Button, Choice, Panel, Point, confirming
from firefight.server.describing.tool import Tool


class Firing(Tool):
    def __init__(self, seat: Seat, choice: Choice) -> None:
        question = seat.view.question
        assert question
        self.known = Shots(seat)
        self.target = question.target if isinstance(question, Reaction) else None
        self.only = question.wording(seat.view).unit
        if self.only:
            choice = choice.but(selected=self.only)
        elif self.target and not choice.selected and (best := self.known.best_at(self.target)):
            choice = choice.but(selected=best.unit)
        super().__init__(seat, choice)
        self.weapon = choice.weapon if self.unit and choice.weapon in self.unit.type.weapons else None

    def tapped(self, point: Point) -> Choice:
        if self.choice.mode == "area":
            return self.choice.but(at=point)
        if self.unit is None and (enemy := self._enemy_at(point)) and (best := self.known.best_at(enemy.id)):
            return self.choice.anew(selected=best.unit, at=point)
        if self.target and not (self.own(point.unit) or point.unit == self.target):
            return self.choice.but(at=None)
        return super().tapped(point)

    def _enemy_at(self, point: Point | None) -> Unit | None:
        unit = self.view.units.get(point.unit or "") if point else None
        return unit if unit and unit.side is not self.side else None

    def _order(self) -> Aim | None:
        at, enemy = self.choice.at, self._enemy_at(self.choice.at)
        if self.unit is None:
            return None
        if self.choice.mode == "area":
            return Area(self.unit.id, at.hex, self.weapon) if at else None
        target = self.target or (enemy.id if enemy else None)
        return Fire(self.unit.id, target, self.weapon) if target else None

    def fill(self, panel: Panel) -> None:
        ready = [
            unit for unit in self.view.all_counters(self.side) if any(map(self.known.of, (unit.id, *unit.passengers)))
        ]
        self.point_out(panel, ready)
        shots = self.known.of(self.unit.id, self.weapon) if self.unit else []
        if shots and not self.target:
            panel.stops = [Point(self.view.units[shot.target].hex, unit=shot.target) for shot in shots]
        panel.hint = self._hint(bool(ready), bool(shots))
        panel.buttons += self._buttons()
        # In a drill the best figure would mark the answer.
        if self.seat.table.is_battle:
            self._mark_chances(panel, shots)
        order = self._order()
        panel.cards += self.unit_cards(brief=order is not None)
        if order:
            self._preview(panel, order)
        elif enemy := self._enemy_at(self.choice.at):
            panel.cards.append(explain.unit_card(self.view, enemy))
            if self.known.best_at(enemy.id) is None:
                panel.cards.append(self.known.no_shot_card(enemy.id))

    def _preview(self, panel: Panel, order: Aim) -> None:
        hex = self.view.units[order.target].hex if isinstance(order, Fire) else order.hex
        origin, allowed = self.view.units[order.unit].hex, bool(self.seat.allowed([order]))
        panel.cards.append(self.known.card(order))
        panel.marks += [marks.line_of_fire(origin, hex, allowed), marks.ring(hex, "warning")]
        if self.target:
            panel.focus = [hex, origin]
        if allowed:
            label = f"Fire at {order.target if isinstance(order, Fire) else hex}"
            panel.confirm = confirming(label, order, self.choice.anew())

    def _mark_chances(self, panel: Panel, shots: list[Fire]) -> None:
        best: dict[Hex, Odds] = {}
        for shot in sorted(shots, key=lambda shot: worth(self.view, self.seat.preview(shot))):
            best[self.view.units[shot.target].hex] = self.seat.preview(shot)
        panel.marks += [marks.chip(hex, explain.brief_chance(self.view, odds), "light") for hex, odds in best.items()]

    def _hint(self, any_ready: bool, has_shots: bool) -> str:
        if self.target:
            return f"You may fire at {self.target}. To be asked less, set standing orders in the menu."
        if self.unit is None and not any_ready:
            return "None of your units has an aimed shot. Select one for another order, or skip the phase."
        if self.unit is None:
            return "Click one of your outlined units, or an enemy for your best shot."
        if self.choice.mode == "area":
            return "Click a hex to fire into it."
        return "Click an enemy to fire at it." if has_shots else f"{self.unit.id} has no aimed shot."

    def _buttons(self) -> list[Button]:
        unit, choice, buttons = self.unit, self.choice, []
        if unit and len(unit.type.weapons) > 1:
            weapons = [None, *unit.type.weapons, None]
            name = self.view.tables.weapon_name(self.weapon) if self.weapon else "best"
            buttons.append(Button(f"Weapon: {name}", "w", choice.but(weapon=weapons[weapons.index(self.weapon) + 1])))
        if not self.only:
            buttons += self.passenger_buttons()
        if unit and unit.type.weapons and not (self.only or self.target):
            buttons.append(Button("Area fire", "a", choice.in_mode("area"), chosen=choice.mode == "area"))
        return buttons
