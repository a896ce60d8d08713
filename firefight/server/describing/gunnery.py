"""The tool for the artillery phase."""

from dataclasses import replace

from firefight.board import Hex
from firefight.engine.cards import refusal_card
from firefight.engine.tables import MissionKind
from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import Call, Cancel, control_of
from firefight.seat.artillery import KIND_LABELS, battery_card, callable_hexes, kinds_for
from firefight.seat.seat import Seat
from firefight.server.describing import marks
from firefight.server.describing.panel import Button, Choice, Panel, Point, confirming, giving
from firefight.server.describing.sketches import sketch_marks
from firefight.server.describing.tool import Tool

_KIND_KEYS = {MissionKind.HE: "e", MissionKind.SMOKE: "w", MissionKind.FLARE: "f", MissionKind.MINES: "m"}


class Gunnery(Tool):
    def __init__(self, seat: Seat, choice: Choice) -> None:
        super().__init__(seat, choice)
        self.batteries = batteries_of(self.view, self.side)
        self.free = [battery for battery in self.batteries if not battery.mission]
        named = [battery for battery in self.batteries if battery.key == choice.battery]
        self.battery = next(iter(named or self.free or self.batteries), None)

    @property
    def subject(self) -> str | None:
        return self.battery.key if self.battery else None

    def tapped(self, point: Point) -> Choice:
        """A hex that only another free battery lists goes to that one."""
        listing = [battery for battery in self.free if point.hex in battery.plan.targets]
        if listing and self.battery not in listing:
            return self.choice.but(at=point, battery=listing[0].key)
        return self.choice.but(at=point)

    def fill(self, panel: Panel) -> None:
        battery, choice = self.battery, self.choice
        if battery is None:
            panel.hint = "You have no batteries."
            return
        kinds = kinds_for(self.view, battery)
        panel.cards.append(battery_card(battery, kinds))
        if self.batteries[1:]:
            following = self.batteries[(self.batteries.index(battery) + 1) % len(self.batteries)]
            panel.buttons.append(Button("Next battery", "b", choice.but(battery=following.key)))
        if battery.mission:
            panel.hint = f"{battery.key} has its mission."
            panel.buttons.append(Button("Cancel mission", "c", choice, giving([Cancel(battery.key)])))
            return
        delay = self.view.tables.artillery.unlisted_delay
        panel.hint = f"Click a cross to hit it next turn. Other shaded hexes take {delay} turns."
        if control := control_of(self.view, battery):
            panel.hint = control.hint
        for kind in kinds:
            label, loading = f"{KIND_LABELS[kind]} ×{battery.ration(kind)}", choice.but(load=kind)
            spent = not battery.shells[kind]
            panel.buttons.append(Button(label, _KIND_KEYS[kind], loading, chosen=kind is choice.load, disabled=spent))
        enemies = sorted(unit.hex for unit in self.view.counters(self.side.enemy))
        panel.stops = [Point(hex) for hex in dict.fromkeys([*battery.plan.targets, *enemies])]
        if choice.at:
            self._preview(panel, battery, choice.at.hex)
        else:
            panel.marks.append(marks.area(callable_hexes(self.view, battery.key, choice.load), "go", 0.2))

    def _preview(self, panel: Panel, battery: Battery, hex: Hex) -> None:
        call = Call(battery.key, hex, self.choice.load)
        title, mission = f"{KIND_LABELS[call.kind]} on {hex}", self.seat.preview(call)
        if isinstance(mission, Refused):
            panel.cards.append(refusal_card(title, mission))
            panel.marks.append(marks.ring(hex, "danger"))
            return
        sketch = mission.sketch(self.view, battery.key)
        if sketch.card:
            panel.cards.append(replace(sketch.card, title=title))
        panel.marks += sketch_marks(self.view, sketch, hex)
        panel.confirm = confirming(f"Call {title}", call, self.choice.anew())
