"""The tool for set-up: units, then mines, then target lists."""

from firefight.board import DIRECTIONS, Hexside, Place
from firefight.engine.cards import Card, Note, refusal_card
from firefight.engine.rule import Rule
from firefight.engine.units import Unit
from firefight.engine.words import Refused
from firefight.rules.base.calls import listing_batteries
from firefight.rules.base.setup import Deployment, LayMines, LiftMines, PlaceUnit, Plot, SetUpOrder, Unplot, mines_of
from firefight.seat.artillery import battery_card, fpf_ground, kinds_for
from firefight.seat.seat import Seat
from firefight.server.describing import marks
from firefight.server.describing.panel import Box, Button, Choice, Panel, Point, confirming, facing_button, giving
from firefight.server.describing.position import face
from firefight.server.describing.tool import Tool


class Deploying(Tool):
    def __init__(self, seat: Seat, choice: Choice) -> None:
        super().__init__(seat, choice)
        self.deployment = self.view.all(Deployment)[self.side]
        self.batteries = listing_batteries(self.view, self.side)
        self.mines = mines_of(self.view, self.side)
        self._has_fpf = any(rule.option for rule in self.view.rules.using(Rule.check_target_list))
        if not (self.deployment.zone or choice.mode):
            self.choice = choice.but(mode=self._first_job())

    def _first_job(self) -> str:
        """With no units to place, a tap on the map must not go for nothing."""
        if self.deployment.mines:
            return "mines"
        if not self.batteries:
            return ""
        return "fpf" if self._has_fpf and not self.batteries[0].plan.targets else "targets"

    def tapped(self, point: Point) -> Choice:
        if self.choice.mode or (self.unit and self.choice.at and self.choice.at.hex == point.hex):
            return self.choice.but(at=point)
        return super().tapped(point)

    def fill(self, panel: Panel) -> None:
        mode = self.choice.mode
        pages = [("", "Units", "u")] if self.deployment.zone else []
        if self.deployment.mines:
            pages.append(("mines", f"Mines {len(self.mines)}/{self.deployment.mines}", "m"))
        if self.batteries:
            pages.append(("targets", "Targets", "t"))
        if (mode or pages[1:]) and not self.unit:
            panel.buttons += [Button(label, key, Choice(mode=page), chosen=page == mode) for page, label, key in pages]
        if mode == "mines":
            self._lay_mines(panel)
        elif mode in ("targets", "fpf") and self.batteries:
            self._list_targets(panel)
        else:
            self._place_units(panel)

    def _offer(self, panel: Panel, label: str, order: SetUpOrder, place: Place, then: Choice) -> bool:
        """Returns whether the order is allowed."""
        refusal = self.seat.preview(order)
        if isinstance(refusal, Refused):
            panel.cards.append(refusal_card("Not here", refusal))
        else:
            panel.confirm = confirming(f"{label} {place}", order, then)
        panel.marks.append(marks.ring(place, "light" if panel.confirm else "danger"))
        return panel.confirm is not None

    def _place_units(self, panel: Panel) -> None:
        unit, choice, zone = self.unit, self.choice, self.deployment.zone
        panel.marks.append(marks.area(zone, self.side, 0.2))
        self.point_out(panel, [each for each in self.view.counters(self.side) if each.hex in zone])
        if unit is None:
            panel.hint = (
                "Click a unit and then a shaded hex, or just press Ready." if zone else "Press Ready when done."
            )
            return
        panel.hint = "Click a hex in your zone." + (" An arrow turns it." if unit.facing else "")
        panel.cards += self.unit_cards(brief=choice.at is not None)
        panel.buttons += [*self.passenger_buttons(), *self._boarding(unit)]
        if other := self.newcomer():
            panel.buttons.append(Button(f"Put {other.id} here", "j", Choice(selected=other.id, at=Point(unit.hex))))
        stay, facing = Choice(selected=unit.id), unit.facing and (choice.face or unit.facing)
        for way in DIRECTIONS if facing else ():
            if choice.at:
                panel.dial.append(facing_button(way, facing, choice.but(face=way)))
            else:
                panel.dial.append(facing_button(way, facing, stay, giving([PlaceUnit(unit.id, unit.hex, way)])))
        if choice.at:
            hex = choice.at.hex
            if self._offer(panel, "Place in", PlaceUnit(unit.id, hex, facing), hex, stay):
                panel.marks.append(marks.ghost(face(self.view, unit, hex, facing)))

    def _boarding(self, unit: Unit) -> list[Button]:
        carriers = self.view.counters(self.side) if unit.is_team else []
        orders = self.seat.allowed(PlaceUnit(unit.id, carrier=carrier.id) for carrier in carriers)
        choices = [Button(order.carrier, act=giving([order])) for order in orders]
        return [Button("Board", "b", box=Box("Board which carrier?", "", choices))] if choices else []

    def _lay_mines(self, panel: Panel) -> None:
        hexsides, at = any(rule.mines_on is Hexside for rule in self.view.rules), self.choice.at
        panel.hint = "Click to lay mines, or to take them up." + (
            " Click near an edge for a hexside." if hexsides else ""
        )
        panel.marks.append(marks.area(self.deployment.mine_zone, "danger", 0.2))
        panel.stops = [Point(place.hexes[0]) for place in self.mines]
        if at is None:
            return
        place, then = at.place if hexsides else at.hex, self.choice.but(at=None)
        if place in self.mines:
            self._offer(panel, "Take up", LiftMines(place), place, then)
        elif self._offer(panel, "Mine", LayMines(place), place, then):
            panel.cards.append(Card(f"Mines at {place}", notes=[Note("They attack your units too.", rule="B10")]))

    def _list_targets(self, panel: Panel) -> None:
        choice, names = self.choice, [battery.key for battery in self.batteries]
        number = names.index(choice.battery) if choice.battery in names else 0
        battery, fpf = self.batteries[number], choice.mode == "fpf"
        panel.hint = "Click a hex to list it, or a cross to take it off the list. Listed targets are hit in one turn."
        panel.cards.append(battery_card(battery, kinds_for(self.view, battery)))
        panel.stops = [Point(hex) for hex in battery.plan.targets]
        if names[1:]:
            panel.buttons.append(Button("Next battery", "b", choice.but(battery=names[(number + 1) % len(names)])))
        if self._has_fpf:
            panel.buttons.append(Button("FPF", "f", choice.but(mode="targets" if fpf else "fpf", at=None), chosen=fpf))
        if fpf:
            panel.hint = "Click the FPF's hex, in the shaded ground near a friend."
            panel.marks.append(marks.area(fpf_ground(self.view, self.side, battery.key), "warning", 0.2))
        if choice.at:
            hex, then = choice.at.hex, choice.but(mode="targets", at=None)
            if hex in battery.plan.targets and not fpf:
                self._offer(panel, "Unlist", Unplot(battery.key, hex), hex, then)
            else:
                self._offer(panel, "FPF on" if fpf else "List", Plot(battery.key, hex, fpf), hex, then)
