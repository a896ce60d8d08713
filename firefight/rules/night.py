"""N1 to N5: night, from FireForce.

Sight is limited by the sky (N1), except of a unit that fired (N2), of whatever a flare lights (N3), and for night
sights (N5). A flare's glare blocks lines that pass through its light. All direct fire is halved (N4).

Ruling: an inch is a hex. A lit hex blocks like an obstacle of any height, the viewer's own included, unless that same
flare lights the target.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Self

from firefight.board import Board, Hex, Sight
from firefight.engine.events import Cue, Event, Line
from firefight.engine.orders import Order, Words, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Darkness, Options, Scenario
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import PublicMarker, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side, Term, count_of
from firefight.rules.base import spotting
from firefight.rules.base.fire import give_away
from firefight.rules.base.results import require_able_to_fire
from firefight.rules.base.sight import smoke_hexes
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units

FLARE_TURNS = 3


class NightSights(Tag):
    pass


class HandFlares(Tag):
    left: int


class Flare(PublicMarker):
    hex: Hex
    last_turn: int

    @property
    def key(self) -> str:
        return self.hex

    def turns_left(self, position: Position) -> int:
        """Counting this one, unless only its artillery phase remains."""
        return self.last_turn - position.turn + (position.phase is not Phase.ARTILLERY)


def sight_limit(position: Position, viewer: Unit) -> int | None:
    """N1 and N5: how far the unit sees what is neither lit nor firing."""
    if position.options.night is Darkness.OFF or viewer.tag(NightSights):
        return None
    limit: int = getattr(position.tables.night, position.options.night)
    return limit


def shows_muzzle_flash(position: Position, unit: Unit) -> bool:
    return position.options.night is not Darkness.OFF and unit.fired_on >= position.turn - 1


@lru_cache(maxsize=64)
def _lit_by(board: Board, flares: tuple[Hex, ...], radius: int) -> frozenset[Hex]:
    return frozenset(hex for flare in flares for hex in board.around(flare, radius))


def lit_hexes(position: Position) -> frozenset[Hex]:
    flares = tuple(flare.hex for flare in position.all(Flare).values())
    lit = _lit_by(position.board, flares, position.tables.night.flare_light)
    if position.options.night is not Darkness.OFF:
        for rule in position.rules.using(Rule.lights):
            lit = lit.union(rule.lights(position))
    return lit


def dazzled(position: Position, viewer: Hex, hex: Hex) -> bool:
    """N3: whether the line is blocked once the light of every flare that misses the target is an obstacle."""
    radius = position.tables.night.flare_light
    others = tuple(flare.hex for flare in position.all(Flare).values() if flare.hex.distance(hex) > radius)
    if not others:
        return False
    return not Sight.over(position.board, smoke_hexes(position), _lit_by(position.board, others, radius)).clear(
        viewer, hex
    )


class FlareLit(Event):
    hex: Hex
    last_turn: int

    def apply(self, state: State) -> None:
        state.put(Flare(self.hex, self.last_turn))

    def tell(self, witness: Witness) -> Line:
        return Line(
            f"A flare burns over {self.hex} until turn {self.last_turn} ends.", "N3", cue=Cue("notice", self.hex)
        )

    def is_final(self, secrets: bool) -> bool:
        # Even a flare that shows nothing tells its side that there was nothing to show.
        return secrets


class FlareOut(Event):
    hex: Hex

    def apply(self, state: State) -> None:
        state.remove(Flare, self.hex)

    def tell(self, witness: Witness) -> Line:
        return Line(f"The flare over {self.hex} goes out.", "N3")


class FlareThrown(Event):
    unit: str
    left: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, HandFlares(self.left))

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} fires a flare.", "N3", side) if witness.knows(self.unit) else None


class FireFlare(Order[int]):
    usage = "flare UNIT HEX"
    unit: str
    hex: Hex

    def __str__(self) -> str:
        return f"flare {self.unit} {self.hex}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name(), words.hex())

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, FireTurn):
            if unit.tag(HandFlares):
                yield from (cls(unit.id, hex) for hex in view.board.around(unit.hex, view.tables.night.flare_throw))

    def check(self, view: View) -> int:
        """The flares that the unit will have left."""
        if Night not in view.rules:
            raise Refused("N3", "Flares are fired only at night.")
        unit, reach = ready_unit(view, self.unit, FireTurn), view.tables.night.flare_throw
        flares = unit.tag(HandFlares)
        if not (flares and flares.left):
            raise Refused("N3", f"{unit.id} has no flares.")
        require_able_to_fire(unit)
        require_on_map(view, self.hex)
        if (distance := unit.hex.distance(self.hex)) > reach:
            raise Refused("N3", f"{self.hex} is {distance} hexes away, and a flare carries {reach}.")
        return flares.left - 1

    def resolve(self, resolver: Resolver, preview: int) -> None:
        give_away(resolver, self.unit)
        resolver.emit(FlareThrown(self.unit, preview))
        light_flare(resolver, self.hex, resolver.state.turn + FLARE_TURNS - 1)
        spotting.review_all(resolver)
        resolver.do_next(EndActivation())


def light_flare(resolver: Resolver, hex: Hex, last_turn: int) -> None:
    burning = resolver.state.all(Flare).get(hex)
    resolver.emit(FlareLit(hex, max(last_turn, burning.last_turn if burning else 0)))


class Night(Rule):
    id = "N"
    title = "Night"
    summary = "Sight is short, fire is halved, firing gives a unit away, and flares light and dazzle."
    orders = (FireFlare,)

    def is_on(self, options: Options) -> bool:
        return options.night is not Darkness.OFF

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if plan.night_vision:
                state.tag(plan.id, NightSights())
            if plan.flares and not state.units[plan.id].is_decoy:
                state.tag(plan.id, HandFlares(plan.flares))
        for hex in scenario.start.flares:
            state.put(Flare(hex, scenario.start.turn + FLARE_TURNS - 1))
        for hex, last_turn in scenario.start.burning.items():
            state.put(Flare(hex, last_turn))

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        distance, limit = viewer.hex.distance(hex), sight_limit(position, viewer)
        name = target.id if target else hex
        if dazzled(position, viewer.hex, hex):
            return Refused("N3", f"{viewer.id} cannot see {name} through the glare of a flare.")
        if limit is None or distance <= max(limit, 1) or hex in lit_hexes(position):
            return None
        if target and shows_muzzle_flash(position, target) and distance <= position.tables.night.muzzle_flash:
            return None
        reach = f"{viewer.id} sees {count_of(limit, 'hex')} on this {position.options.night} night"
        return Refused("N1", f"{name} is {distance} hexes away, and {reach}.")

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        yield Term("night", 0, "N4", "Halved for night")

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        for flare in state.all(Flare).values():
            if state.phase is Phase.ARTILLERY and flare.last_turn <= state.turn:
                resolver.emit(FlareOut(flare.hex))

    def delivers(self, kind: MissionKind) -> bool:
        return kind is MissionKind.FLARE

    def mission_landed(self, resolver: Resolver, side: Side, kind: MissionKind, hex: Hex) -> None:
        if kind is MissionKind.FLARE and hex in resolver.state.board:
            light_flare(resolver, hex, resolver.state.turn + FLARE_TURNS)
