"""A tool says what a tap means for one kind of decision, and fills in the panel."""

from firefight.engine.cards import Card
from firefight.engine.units import Unit
from firefight.seat import explain
from firefight.seat.seat import Seat
from firefight.server.describing import marks
from firefight.server.describing.panel import Button, Choice, Panel, Point


class Tool:
    """This one only selects units."""

    def __init__(self, seat: Seat, choice: Choice) -> None:
        self.seat, self.side, self.view, self.choice = seat, seat.side, seat.view, choice
        self.unit = self.own(choice.selected)

    @property
    def subject(self) -> str | None:
        """The unit or battery that offers are for."""
        return self.unit.id if self.unit else None

    def own(self, name: str | None) -> Unit | None:
        unit = self.view.units.get(name or "")
        return unit if unit and unit.side is self.side and unit.in_play else None

    def tapped(self, point: Point) -> Choice:
        if self.own(point.unit) is None:
            return self.choice.but(at=point)
        return self.choice.anew() if point.unit == self.choice.selected else self.choice.selecting(point.unit)

    def fill(self, panel: Panel) -> None:
        panel.cards += self.unit_cards()

    def unit_cards(self, brief: bool = False) -> list[Card]:
        return [explain.unit_card(self.view, self.unit, brief)] if self.unit else []

    def point_out(self, panel: Panel, units: list[Unit]) -> None:
        """Outline the counters that can act, and have Next go round them."""
        panel.marks.append(marks.halo([unit.id for unit in units], "white"))
        panel.stops = [Point(unit.hex, unit=unit.id) for unit in units if unit is not self.unit]

    def passenger_buttons(self) -> list[Button]:
        """A button that goes round a carrier and those aboard it."""
        if self.unit is None:
            return []
        carrier = self.view.units[self.unit.carrier or self.unit.id]
        names = [carrier.id, *carrier.passengers]
        following = names[(names.index(self.unit.id) + 1) % len(names)]
        return [Button(f"Select {following}", "c", self.choice.anew(selected=following))] if names[1:] else []

    def newcomer(self) -> Unit | None:
        """The unit that may have been meant to join the selected one's hex."""
        previous = self.own(self.choice.previous)
        return previous if previous and self.unit and previous.hex != self.unit.hex and not self.choice.at else None
