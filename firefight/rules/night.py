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

from msgspec import structs

from firefight.board import Board, Hex, Sight
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Card, Note
from firefight.engine.events import Cue, Event, Line, Secrets
from firefight.engine.glyphs import Glyph
from firefight.engine.missions import Load
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Darkness, Scenario, Start, UnitPlan
from firefight.engine.settings import Numbers, Setting, Switch
from firefight.engine.shots import Shot, range_to
from firefight.engine.state import State
from firefight.engine.tables import Column, Count, MissionKind, Radius
from firefight.engine.units import Marker, PublicMarker, Remark, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side, Term, count_of
from firefight.rules.base import spotting
from firefight.rules.base.fire import give_away
from firefight.rules.base.odds import FireNumbers
from firefight.rules.base.results import require_able_to_fire
from firefight.rules.base.sight import smoke_hexes
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units


class NightNumbers(Numbers):
    """All but ``flare_turns`` are distances in hexes."""

    key = "night"
    moonlit: Count = 40
    moonless: Count = 25
    overcast: Count = 10
    muzzle_flash: Count = 60
    flare_light: Radius = 5
    flare_throw: Radius = 6
    flare_turns: Column = 3


NIGHT_VISION = Setting(UnitPlan, "night_vision", bool, False, "Night sights")
FLARES = Setting(UnitPlan, "flares", Count, 0, "Flares", "how many it carries")
FRESH_FLARES: Setting[tuple[Hex, ...]] = Setting(
    Start, "flares", tuple[Hex, ...], (), "Flare", symbol="flare", tint="light"
)
BURNING: Setting[dict[Hex, int]] = Setting(Start, "burning", dict[Hex, Count], {})


class NightSights(Tag, tag="night_sights"):
    rule = "N"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Night sights", "N5")


class HandFlares(Tag, tag="hand_flares"):
    rule = "N"
    left: int

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(count_of(self.left, "flare"), "N3", boxes=self.left)


class Flare(PublicMarker, tag="flare"):
    rule = "N"
    hex: Hex
    last_turn: int

    @property
    def key(self) -> str:
        return self.hex

    def lit(self, position: Position) -> frozenset[Hex]:
        return _lit_by(position.board, (self.hex,), NightNumbers.of(position).flare_light)

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        caption = count_of(self.turns_left(position), "turn")
        note = f"A flare burns here through turn {self.last_turn}."
        yield Glyph(
            place=self.hex,
            symbol="flare",
            name="Flare",
            rule="N3",
            tint="light",
            caption=caption,
            note=note,
            area=tuple(sorted(self.lit(position))),
        )

    def turns_left(self, position: Position) -> int:
        """Counting this one, unless only its artillery phase remains."""
        return self.last_turn - position.turn + (position.phase is not Phase.ARTILLERY)


def sight_limit(position: Position, viewer: Unit) -> int | None:
    """N1 and N5: how far the unit sees what is neither lit nor firing."""
    if position.options.night is Darkness.OFF or viewer.tag(NightSights) or "N1" in position.rules.replaced:
        return None
    limit: int = getattr(NightNumbers.of(position), position.options.night)
    return limit


def shows_muzzle_flash(position: Position, unit: Unit) -> bool:
    return position.options.night is not Darkness.OFF and unit.fired_on >= position.turn - 1


@lru_cache(maxsize=64)
def _lit_by(board: Board, flares: tuple[Hex, ...], radius: int) -> frozenset[Hex]:
    return frozenset(hex for flare in flares for hex in board.around(flare, radius))


def lit_hexes(position: Position) -> frozenset[Hex]:
    if position.options.night is Darkness.OFF:
        return frozenset()
    return frozenset().union(*(light.lit(position) for light in _lights(position)))


def is_lit(position: Position, hex: Hex, target: Unit | None) -> bool:
    return not (target and target.off_map) and any(hex in light.lit(position) for light in _lights(position))


def _lights(position: Position) -> Iterator[Marker]:
    for kind, markers in position.markers.items():
        if kind.lit is not Marker.lit:
            yield from markers.values()


def dazzled(position: Position, viewer: Hex, hex: Hex) -> bool:
    """N3: whether the line is blocked once the light of every flare that misses the target is an obstacle."""
    radius = NightNumbers.of(position).flare_light
    others = tuple(flare.hex for flare in position.all(Flare).values() if flare.hex.distance(hex) > radius)
    if not others:
        return False
    return not Sight.over(position.board, smoke_hexes(position), _lit_by(position.board, others, radius)).clear(
        viewer, hex
    )


class FlareLit(Event, tag="flare_lit"):
    hex: Hex
    last_turn: int

    def apply(self, state: State) -> None:
        state.put(Flare(self.hex, self.last_turn))

    def tell(self, witness: Witness) -> Line:
        return Line(
            f"A flare burns over {self.hex} until turn {self.last_turn} ends.", "N3", cue=Cue("notice", self.hex)
        )

    def is_final(self, secrets: Secrets) -> bool:
        # Even a flare that shows nothing tells its side that there was nothing to show.
        return secrets.counters


class FlareOut(Event, tag="flare_out"):
    hex: Hex

    def apply(self, state: State) -> None:
        state.remove(Flare, self.hex)

    def tell(self, witness: Witness) -> Line:
        return Line(f"The flare over {self.hex} goes out.", "N3")


class FlareThrown(Event, tag="flare_thrown"):
    unit: str
    left: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, HandFlares(self.left))

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} fires a flare.", "N3", side) if witness.knows(self.unit) else None


class FireFlare(Order[int]):
    usage = "flare UNIT HEX"
    offer = Offer("Flare", "f", "hex", "Click a hex to fire a flare over it. Esc goes back.")
    answers = FireTurn
    unit: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, FireTurn):
            if unit.tag(HandFlares):
                yield from (cls(unit.id, hex) for hex in view.board.around(unit.hex, NightNumbers.of(view).flare_throw))

    def check(self, view: View) -> int:
        """The flares that the unit will have left."""
        if Night not in view.rules:
            raise Refused("N3", "Flares are fired only at night.")
        unit, reach = ready_unit(view, self.unit, FireTurn), NightNumbers.of(view).flare_throw
        flares = unit.tag(HandFlares)
        if not (flares and flares.left):
            raise Refused("N3", f"{unit.id} has no flares.")
        require_able_to_fire(unit)
        require_on_map(view, self.hex)
        if (distance := unit.hex.distance(self.hex)) > reach:
            raise Refused("N3", f"{self.hex} is {distance} hexes away, and a flare carries {reach}.")
        return flares.left - 1

    def sketch(self, view: View, preview: int) -> Sketch:
        numbers = NightNumbers.of(view)
        lights = f"Lights everything within {numbers.flare_light} for {count_of(numbers.flare_turns, 'turn')}"
        notes = [
            Note(f"{lights}, and its glare blocks sight past it.", rule="N3"),
            Note(f"Leaves {count_of(preview, 'flare')}."),
        ]
        card = Card(f"{self.unit}'s flare over {self.hex}", notes=notes)
        lit = tuple(view.board.around(self.hex, numbers.flare_light))
        return Sketch(card, hexes=lit, tint="light", origin=view.units[self.unit].hex)

    def resolve(self, resolver: Resolver, preview: int) -> None:
        give_away(resolver, self.unit)
        resolver.emit(FlareThrown(self.unit, preview))
        light_flare(resolver, self.hex)
        spotting.review_all(resolver)
        resolver.do_next(EndActivation())


def light_flare(resolver: Resolver, hex: Hex) -> None:
    """One that goes up in the artillery phase does not count that turn."""
    state = resolver.state
    first_turn = state.turn + 1 if state.phase is Phase.ARTILLERY else state.turn
    last_turn = first_turn + NightNumbers.of(state).flare_turns - 1
    burning = state.all(Flare).get(hex)
    resolver.emit(FlareLit(hex, max(last_turn, burning.last_turn if burning else 0)))


def _deliver(resolver: Resolver, side: Side, hex: Hex) -> None:
    if hex in resolver.state.board:
        light_flare(resolver, hex)


class Night(Rule):
    id = "N"
    title = "Night"
    summary = "Sight is short, fire is halved, firing gives a unit away, and flares light and dazzle."
    switch = Switch("night", Darkness.OFF, Darkness.MOONLESS)
    numbers = NightNumbers
    settings = (NIGHT_VISION, FLARES, FRESH_FLARES, BURNING)
    orders = (FireFlare,)
    loads = (Load(MissionKind.FLARE, lambda position: NightNumbers.of(position).flare_light, _deliver),)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, sky = NightNumbers.of(scenario), scenario.options.night
        sight = (
            f"The night is {sky}: sight reaches {getattr(numbers, sky)} hexes without night vision, and "
            f"{numbers.muzzle_flash} to a unit that fired."
        )
        halving = f"Direct fire is halved: a result stands only on {FireNumbers.of(scenario).confirm_needs}+ of a d6."
        reminder = (
            f"A flare burns {numbers.flare_turns} turns, lights all within {numbers.flare_light} and blocks sight "
            f"through its light. A unit fires one up to {numbers.flare_throw} hexes."
        )
        flares = sum(FLARES.of(plan) for _, _, plan in scenario.unit_plans())
        flares += scenario.missions(MissionKind.FLARE) + len(FRESH_FLARES.of(scenario.start))
        return Aid(
            reminder,
            (Chit("FLARE", f"lights {numbers.flare_light}", flares, "light"),),
            clauses=(("N1", sight), ("N4", halving)),
        )

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if NIGHT_VISION.of(plan):
                state.tag(plan.id, NightSights())
            if FLARES.of(plan) and not state.units[plan.id].is_decoy:
                state.tag(plan.id, HandFlares(FLARES.of(plan)))
        for hex in FRESH_FLARES.of(scenario.start):
            state.put(Flare(hex, scenario.start.turn + NightNumbers.of(scenario).flare_turns - 1))
        for hex, last_turn in BURNING.of(scenario.start).items():
            state.put(Flare(hex, last_turn))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            flares = state.units[plan.id].tag(HandFlares)
            return FLARES.set(plan, flares.left) if flares else plan

        burning = {flare.hex: flare.last_turn for flare in state.all(Flare).values()}
        start = BURNING.set(FRESH_FLARES.set(scenario.start, ()), burning)
        return structs.replace(scenario.with_units(as_it_stands), start=start)

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        distance, limit = range_to(viewer, hex, target), sight_limit(position, viewer)
        name = target.id if target else hex
        if dazzled(position, viewer.hex, hex):
            places = viewer.hex, hex, *(flare.hex for flare in position.all(Flare).values())
            return Refused("N3", f"{viewer.id} cannot see {name} through the glare of a flare.", places)
        if limit is None or distance <= max(limit, 1) or is_lit(position, hex, target):
            return None
        if target and shows_muzzle_flash(position, target) and distance <= NightNumbers.of(position).muzzle_flash:
            return None
        reach = f"{viewer.id} sees {count_of(limit, 'hex')} on this {position.options.night} night"
        return Refused("N1", f"{name} is {distance} hexes away, and {reach}.")

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        if "N4" not in position.rules.replaced:
            yield Term("night", 0, "N4", "Halved for night")

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        for flare in state.all(Flare).values():
            if state.phase is Phase.ARTILLERY and flare.last_turn <= state.turn:
                resolver.emit(FlareOut(flare.hex))
