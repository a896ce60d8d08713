"""The engine's sums and refusals, put into a sentence and onto the map."""

import re

from firefight.board import Place
from firefight.engine.moves import Route
from firefight.engine.position import Position
from firefight.engine.words import Refused
from firefight.rules.night import Flare

_PLACE = re.compile(r"[0-9]{4,6}(/[0-9]{4,6})?")


def cost_of(route: Route) -> str:
    """``pivot 1 + clear 1 = 2 MP, of 5``."""
    terms = " + ".join(f"{term.label.lower()} {term.value:g}" for term in route.terms)
    return f"{terms} = {route.cost:g} MP, of {route.allowance:g}"


def places_of(refusal: Refused, order: str, position: Position) -> tuple[Place, ...]:
    """The ground and the units that a refusal names, or failing that, those of its order."""
    flares = [flare.hex for flare in position.all(Flare).values()] if refusal.rule == "N3" else []
    return tuple(dict.fromkeys([*(named_places(refusal.reason, position) or named_places(order, position)), *flares]))


def named_places(text: str, position: Position) -> list[Place]:
    units = {unit.id.casefold(): unit.hex for unit in position.units.values() if unit.in_play}
    places: list[Place] = []
    for word in text.replace("'s ", " ").split():
        word = word.strip(".,:;")
        if word.casefold() in units:
            places.append(units[word.casefold()])
        elif _PLACE.fullmatch(word):
            try:
                place = Place.parse(word)
            except ValueError:
                continue
            if place in position.board:
                places.append(place)
    return places
