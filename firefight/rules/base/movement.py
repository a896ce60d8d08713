"""B7: the ``move`` order, and B9's ``overrun``, which is written the same way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Self, cast, get_args

from firefight.board import Direction, Hex
from firefight.engine.moves import Ending, Route
from firefight.engine.orders import Order, Words
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.spelling import remedy
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.going import Pricing, Waypoint, can_move, plan_route
from firefight.rules.base.march import set_off
from firefight.rules.base.overrun import require_overrun
from firefight.rules.base.routes import Way, most_legs, ways
from firefight.rules.base.turn import MoveTurn, ready_unit, ready_units

ENDINGS: tuple[Ending, ...] = get_args(Ending)


class Move(Order[Route]):
    usage = "move UNIT HEX... [back HEX] [face DIRECTION] [halt|unload|exit]"
    overruns: ClassVar[bool] = False
    unit: str
    path: tuple[Waypoint, ...] = ()
    face: Direction | None = None
    ending: Ending | None = None

    def __str__(self) -> str:
        words = [self.usage.split()[0], self.unit, *(f"back {hex}" if back else hex for hex, back in self.path)]
        return " ".join([*words, *(["face", self.face] if self.face else []), *filter(None, [self.ending])])

    @classmethod
    def parse(cls, words: Words) -> Self:
        unit, path = words.name(), []
        while words and words.peek() not in ("face", *ENDINGS):
            if words.peek().isalpha() and words.peek() != "back":
                raise ValueError(f"'{words.peek()}' is not a hex; {remedy(words.peek(), ['back', 'face', *ENDINGS])}")
            back = words.accept("back")
            path.append(Waypoint(words.hex(), back))
        face = words.direction() if words.accept("face") else None
        return cls(unit, tuple(path), face, cast(Ending, words.choice("an ending", ENDINGS)) if words else None)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        """The best way to each hex, with each ending. Any other path, and any final facing, may be given too."""
        for unit in _movers(view):
            yield from cls._candidates_for(view, unit)

    @classmethod
    def _candidates_for(cls, view: View, unit: Unit) -> Iterator[Self]:
        endings = _endings(view, unit)
        for path in [(), *[way.path for way in ways(view, unit).values()]]:
            for ending in endings:
                yield cls(unit.id, path, None, ending)

    @classmethod
    def legal(cls, view: View) -> Iterator[Self]:
        for unit in _movers(view):
            if cls.overruns or not can_move(view, unit):
                yield from (move for move in cls._candidates_for(view, unit) if move.allowed(view))
                continue
            pricing, endings = Pricing(view, unit), _endings(view, unit)
            for way in Way(0, 0, ()), *ways(view, unit).values():
                pricing.take_as_priced(way.path, way.cost)
                for ending in endings:
                    if pricing.allows(way.path, ending):
                        yield cls(unit.id, way.path, None, ending)

    @property
    def destination(self) -> Hex | None:
        return self.path[-1].hex if self.path else None

    def check(self, view: View) -> Route:
        return self.route_for(view, ready_unit(view, self.unit, MoveTurn))

    def route_for(self, view: View, unit: Unit) -> Route:
        """The route whoever's turn it is, for planning ahead."""
        if self.overruns:
            require_overrun(view, unit, [waypoint.hex for waypoint in self.path])
        return plan_route(view, unit, self.path, self.face, self.ending, self.overruns)

    def resolve(self, resolver: Resolver, preview: Route) -> None:
        set_off(resolver, preview)


def _movers(view: View) -> list[Unit]:
    return [unit for unit in ready_units(view, MoveTurn) if unit.on_map and not unit.held_down]


def _endings(view: View, unit: Unit) -> list[Ending | None]:
    endings: list[Ending | None] = [None]
    endings += ["halt"] if unit.fires_after_moving and unit.type.weapons else []
    endings += ["unload"] if unit.passengers else []
    endings += ["exit"] if view.rules.victory.exits else []
    return endings


class Overrun(Move):
    usage = "overrun UNIT HEX... [face DIRECTION]"
    overruns = True

    @classmethod
    def _candidates_for(cls, view: View, unit: Unit) -> Iterator[Self]:
        if not unit.is_vehicle:
            return
        teams = {enemy.hex for enemy in view.counters(unit.side.enemy) if enemy.is_team}
        farthest = most_legs(view, unit)
        if any(unit.hex.distance(hex) <= farthest for hex in teams):
            yield from (cls(unit.id, way.path) for hex, way in ways(view, unit).items() if hex in teams)


class Movement(Rule):
    id = "B7"
    title = "Movement"
    orders = (Move, Overrun)
