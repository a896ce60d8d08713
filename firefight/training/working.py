"""What a lesson shows of an order: its sum in a sentence, its attacks, and its places on the map."""

from collections.abc import Iterator

from msgspec import Struct, structs

from firefight.board import Place
from firefight.engine.events import Event
from firefight.engine.moves import Route
from firefight.engine.orders import AnyOrder
from firefight.engine.position import Position
from firefight.engine.shots import Odds


def cost_of(route: Route) -> str:
    """``pivot 1 + clear 1 = 2 MP, of 5``."""
    terms = " + ".join(f"{term.label.lower()} {term.value:g}" for term in route.terms)
    return f"{terms} = {route.cost:g} MP, of {route.allowance:g}"


def attack_in(event: Event) -> Odds | None:
    """The odds of the attack that this event settles, under whichever rule."""
    odds = getattr(event, "odds", None)
    return odds if isinstance(odds, Odds) and hasattr(event, "result") else None


def places_of(order: AnyOrder, position: Position) -> tuple[Place, ...]:
    """The ground that an order names, and the hexes of the units that it names."""
    places: list[Place] = []
    for value in _values(order):
        if isinstance(value, Place):
            places.append(value)
        elif isinstance(value, str) and value in position.units and position.units[value].in_play:
            places.append(position.units[value].hex)
    return tuple(place for place in dict.fromkeys(places) if place in position.board)


def _values(value: object) -> Iterator[object]:
    if isinstance(value, Struct):
        value = structs.astuple(value)
    if isinstance(value, tuple):
        for item in value:
            yield from _values(item)
    else:
        yield value
