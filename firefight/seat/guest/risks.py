"""The checks and fires along a route (G5, G6 and G7), each with its chance of letting the unit go on."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from firefight.board import Field, Hexside, Place
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.moves import Leg, Route, total
from firefight.engine.pools import chance_to_pass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Result
from firefight.rules.base.going import going_for
from firefight.rules.guest.fields import RUSHING_POINTS
from firefight.rules.guest.quality import troops
from firefight.rules.guest.vehicle_drills import obstacles
from firefight.rules.guest.wildfire.burning import crossing_odds
from firefight.rules.guest.wildfire.dominoes import Blaze


class Risk(NamedTuple):
    place: Place
    label: str
    chance: float
    rule: str
    warning: str = ""


def risks_of(view: View, unit: Unit, route: Route) -> list[Risk]:
    risks: list[Risk] = []
    spent = unit.spent
    for leg in route.legs:
        spent += total(going_for(view, unit, leg).terms)
        risks += [*_obstacles(view, unit, leg.hexside), *_in_the_hex(view, unit, leg, spent)]
    return risks


def checked_hexsides(view: View, unit: Unit) -> frozenset[Place]:
    """The walls, mounds and streams that might stop this unit."""
    if obstacles.Obstacles not in view.rules:
        return frozenset()
    hexsides = (*view.board.obstacles, *view.board.streams)
    return frozenset(hexside for hexside in hexsides if any(_obstacles(view, unit, hexside)))


def _obstacles(view: View, unit: Unit, hexside: Hexside) -> Iterator[Risk]:
    if obstacles.Obstacles not in view.rules or not unit.is_vehicle:
        return
    quality = troops(unit).quality
    obstacle = obstacles.obstacle_at(view.board, hexside)
    if obstacle and (sides := obstacles.crossing_die(view, unit, hexside)):
        yield Risk(hexside, f"Gets over the {obstacles.name_of(obstacle)}, d{sides}", chance_to_pass(sides), "G5")
    if obstacle and obstacle is not obstacle.MOUND:
        yield Risk(hexside, f"Is not bogged by it, d{quality}", chance_to_pass(quality), "G5")
    if obstacles.is_boggy_stream(view.board, hexside):
        yield Risk(hexside, f"Fords the stream, d{quality} twice", chance_to_pass(quality) ** 2, "G5")


def _in_the_hex(view: View, unit: Unit, leg: Leg, spent: float) -> Iterator[Risk]:
    men = troops(unit)
    if (
        view.board.fields.get(leg.hex) is Field.PLOUGHED
        and unit.is_team
        and men.body_armour
        and spent >= RUSHING_POINTS
    ):
        yield Risk(leg.hex, f"Keeps its footing, d{men.quality}", chance_to_pass(men.quality), "G6")
    if (blaze := view.all(Blaze).get(leg.hex)) and not unit.is_decoy:
        odds = crossing_odds(view, unit, blaze, spent)
        chances = odds.chances(view.tables)
        harm = f"column {odds.column}, {percent(chances[Result.K] / 36)} to destroy" if odds.column else "no attack"
        yield Risk(
            leg.hex, f"Unhurt by the fire in {leg.hex}", chances[Result.NONE] / 36, "G7", f"{odds.base.label}: {harm}."
        )


def add_risks(card: Card, view: View, unit: Unit, route: Route) -> None:
    risks = risks_of(view, unit, route)
    card.rows += [Row(risk.label, percent(risk.chance), risk.rule) for risk in risks]
    if len(risks) > 1:
        card.rows.append(Row("Passes them all", percent(prod(risk.chance for risk in risks)), total=True))
    card.notes += [Note(risk.warning, warning=True) for risk in risks if risk.warning]
    end = route.legs[-1].hex if route.legs else unit.hex
    if blaze := view.all(Blaze).get(end):
        card.notes.append(Note(f"Ends in a fire, which attacks on column {sum(blaze.domino)} at upkeep.", True, "G7"))
    elif any(hex in view.all(Blaze) for hex in end.neighbours):
        card.notes.append(
            Note("Ends next to a fire, so it will be shaken: suppressed next turn, though free to move.", True, "G7")
        )


def chances_by_place(view: View, unit: Unit, route: Route) -> dict[Place, float]:
    """The chance of getting past each place that holds a risk."""
    chances: dict[Place, float] = {}
    for risk in risks_of(view, unit, route):
        chances[risk.place] = chances.get(risk.place, 1) * risk.chance
    return chances
