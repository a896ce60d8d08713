"""The engine's sums and refusals, put into a sentence and onto the map."""

import re

from firefight.board import Place
from firefight.engine.moves import Route
from firefight.engine.position import Position
from firefight.engine.shots import Odds
from firefight.engine.words import Refused, count_of, listed
from firefight.rules.night import Flare

_PLACE = re.compile(r"[0-9]{4,6}(/[0-9]{4,6})?")


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−")


def working_of(odds: Odds) -> str:
    """``rating 5, flank +2, so column 7, to be confirmed on 4+ (N4)``."""
    if pool := odds.pool:
        handful = f"{pool.dice}d{pool.sides}" if pool.sides else count_of(pool.dice, "hit")
        changes = "".join(f", {term.label.lower()} {signed(term.value)}" for term in pool.saves)
        return f"{handful}{changes}, so saves need {pool.save_needs}"
    shifts = "".join(f", {term.name.replace('_', ' ')} {signed(term.value)}" for term in odds.shifts)
    working = f"rating {odds.rating}{shifts or ' and no shift'}, so column {odds.column}"
    if odds.rating + sum(term.value for term in odds.shifts) > odds.column:
        working += ", the highest"
    if odds.halvings:
        working += ", to be confirmed on " + listed([f"{term.value}+ ({term.rule})" for term in odds.halvings])
    return working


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
