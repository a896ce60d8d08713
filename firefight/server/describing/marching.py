"""Moves that are ordered ahead: the tool for a group, and the plans that are waiting."""

from collections.abc import Iterator, Sequence

from firefight.board import Hex
from firefight.engine.cards import Card, Note, Row, refusal_card
from firefight.engine.moves import Route
from firefight.engine.view import View
from firefight.engine.words import Refused, count_of, listed
from firefight.seat.marches import Plan, Router, next_move
from firefight.seat.seat import Seat
from firefight.seat.threats import forecast
from firefight.server.describing import actions, marks
from firefight.server.describing.marks import Json
from firefight.server.describing.panel import Box, Button, Choice, Panel, Point
from firefight.server.describing.tool import Tool


def plan_marks(view: View, plans: Sequence[Plan], colour: str) -> Iterator[Json]:
    for plan in plans:
        if path := plan.rest(view):
            yield marks.line([view.units[plan.unit].hex, *(step.hex for step in path)], colour, dashed=True)
            end = path[-1].hex
            yield marks.chip(end, plan.unit, colour, rise=1 if view.counters_at(end) else 0)


def show_fire_on(view: View, plans: Sequence[Plan], panel: Panel, card: Card) -> None:
    """Where each unit gets to in this turn, and who could fire on it."""
    exposed: dict[str, None] = {}
    for plan in plans:
        move = next_move(view, plan, plans)
        route = move.check(view) if move else None
        if isinstance(route, Route) and route.legs:
            threats = forecast(view, route).threats
            card.rows.append(Row(f"{plan.unit}, in this turn", f"to {route.legs[-1].hex}"))
            panel.marks += [marks.ring(threat.hex, "danger" if threat.spotted else "warning") for threat in threats]
            exposed |= dict.fromkeys(shot.odds.by for threat in threats for shot in threat.shots)
    if exposed:
        card.notes.append(Note(f"{listed(list(exposed))} could fire on the way in this turn.", True, "B8"))


def preview_march(seat: Seat, panel: Panel, units: Sequence[str], aim: Hex) -> bool:
    """Returns whether any of them has a way there."""
    shape = panel.choice.shape
    plans = Router(seat.view).plans(units, aim, shape)
    if not plans:
        return False
    card = Card(f"{listed([plan.unit for plan in plans])} to {aim}, over as many turns as it takes")
    card.notes.append(Note("The march pauses when anything new is spotted."))
    panel.marks += plan_marks(seat.view, plans, "light")
    show_fire_on(seat.view, plans, panel, card)
    panel.cards.append(card)
    march = actions.March(tuple(units), aim, shape)
    panel.confirm = Button(f"March to {aim}", choice=panel.choice.anew(), act=march, primary=True)
    if len(units) == 1:
        # A click that misses the unit's reach must not send it off unasked.
        box = Box(f"March {units[0]} to {aim}?", "It cannot get there in this turn.", [panel.confirm])
        panel.confirm = Button(panel.confirm.label, box=box, primary=True)
    return True


class Grouping(Tool):
    def tapped(self, point: Point) -> Choice:
        if point.unit and self.own(point.unit):
            return self.choice.toggling(point.unit).but(at=None)
        return self.choice.but(at=point)

    def fill(self, panel: Panel) -> None:
        choice, everyone = self.choice, [unit for unit in self.view.counters(self.side) if not unit.mobility_kill]
        units = [unit.id for unit in everyone if unit.id in choice.chosen]
        panel.hint = (
            f"{count_of(len(units), 'unit')} in the group. Click a unit to add or drop it, then the hex to go to."
        )
        panel.marks.append(marks.halo(units, "light"))
        panel.buttons += [
            Button("Column", "c", choice.but(shape="column"), chosen=choice.shape == "column"),
            Button("Formation", "f", choice.but(shape="formation"), chosen=choice.shape == "formation"),
            Button("All", "a", choice.but(chosen=tuple(unit.id for unit in everyone))),
            Button("None", "x", choice.but(chosen=())),
        ]
        if choice.at and units and not preview_march(self.seat, panel, units, choice.at.hex):
            panel.cards.append(refusal_card(f"To {choice.at.hex}", Refused("B7", "No way leads to that hex.")))
