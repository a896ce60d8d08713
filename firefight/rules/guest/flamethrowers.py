"""G10: flamethrowers, from FireForce.

The cone is a neighbouring hex and the one straight beyond. It attacks every unit there, friends and vehicles too, with
no modifier of any kind.

Ruling: column 8 for foot and 5 for vehicles, or under G4 one unmodified save for each figure. A burst is the unit's
fire for the turn. Under G7 it may set the furthest hex alight.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Self

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.aid import Aid, Chit, in_batches
from firefight.engine.cards import Card, Note
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line, Secrets
from firefight.engine.glyphs import Glyph
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Numbers, Setting
from firefight.engine.shots import AttackKind, Odds, column_for
from firefight.engine.state import State
from firefight.engine.tables import Column, Count, Die
from firefight.engine.units import PublicMarker, Remark, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Term, count_of, listed
from firefight.rules.base.fire import start_firing
from firefight.rules.base.results import attack, require_able_to_fire, sweep, sweep_notes
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units
from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.firefights.pools import PoolOdds
from firefight.rules.guest.firefights.teams import figures
from firefight.rules.guest.firefights.working import pool_against
from firefight.rules.guest.wildfire.burning import Wildfire
from firefight.rules.guest.wildfire.dominoes import Blaze, draw, ignite

FLAME = AttackKind.declare("flame", "G10", "{by} flames {target}", "{by}'s flamethrower")
KINDLING = Stream("kindling", "starting a fire")
BURSTS = Setting(UnitPlan, "flamethrower", Count, 0, "Flamethrower", "how many bursts it has")


class FlameNumbers(Numbers):
    key = "flamethrowers"
    foot_column: Column = 8
    vehicle_column: Column = 5
    fire_needs: Die = 4
    reach: Annotated[int, Meta(ge=1, le=9)] = 2


class Fuel(Tag, tag="fuel"):
    rule = "G10"
    bursts: int

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        text = f"Flamethrower: {count_of(self.bursts, 'burst')}"
        yield Remark(text, "G10", figure=f"F{self.bursts}", low=not self.bursts, boxes=self.bursts)


class Scorched(PublicMarker, tag="scorched"):
    """Where a burst has fallen this turn."""

    rule = "G10"
    hex: Hex

    @property
    def key(self) -> str:
        return self.hex

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        note = "A flamethrower has swept this hex this turn."
        yield Glyph(place=self.hex, symbol="disc", name="Scorched", rule="G10", tint="warning", letters="FL", note=note)


class Flamed(Event, tag="flamed"):
    unit: str
    hexes: tuple[Hex, ...]
    bursts: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, Fuel(self.bursts))
        for hex in self.hexes:
            state.put(Scorched(hex))

    def tell(self, witness: Witness) -> Line:
        unit = witness.state.units[self.unit]
        if not witness.knows(unit.id):
            return Line(f"Flame sweeps {listed(self.hexes)}.", "G10", unit.side, Cue("notice", self.hexes[0]))
        cue = Cue("shot", self.hexes[-1], unit.hex)
        return Line(f"{unit.id} sweeps {listed(self.hexes)} with flame.", "G10", unit.side, cue)

    def is_final(self, secrets: Secrets) -> bool:
        # Even a burst that hits nothing tells its side that nothing was there.
        return secrets.counters


class Kindled(Event, tag="kindled"):
    hex: Hex
    rolled: int

    def tell(self, witness: Witness) -> Line:
        needs = FlameNumbers.of(witness.state).fire_needs
        text = (
            f"The flame rolls {self.rolled}, and {'takes hold' if self.rolled >= needs else 'dies away'} in {self.hex}."
        )
        return Line(text, "G10", dice=(Handful("Fire", 6, (self.rolled,), needs),))


class ScorchesFaded(Event, tag="scorches_faded"):
    def apply(self, state: State) -> None:
        state.markers.pop(Scorched)


def cone(position: Position, origin: Hex, hex: Hex) -> tuple[Hex, ...]:
    hexes, direction = [hex], origin.direction_to(hex)
    while len(hexes) < FlameNumbers.of(position).reach and hexes[-1].neighbour(direction) in position.board:
        hexes.append(hexes[-1].neighbour(direction))
    return tuple(hexes)


def flame_odds_at(position: Position, firer: Unit, hex: Hex, target: str | None = None, on_foot: bool = True) -> Odds:
    numbers = FlameNumbers.of(position)
    rating = numbers.foot_column if on_foot else numbers.vehicle_column
    return Odds(
        kind=FLAME,
        by=firer.id,
        side=firer.side,
        target=target,
        origin=firer.hex,
        at=hex,
        on_foot=on_foot,
        base=Term("rating", rating, "G10", "Flame"),
        column=column_for(position.tables, on_foot, rating, ()),
    )


def _odds(position: Position, firer: Unit, target: Unit) -> Odds:
    odds = flame_odds_at(position, firer, target.hex, target.id, target.on_foot)
    if not (target.is_team and Firefights in position.rules):
        return odds
    hits = figures(target).fit
    pool = structs.replace(pool_against(position, target, None, hits, {}), saves=())
    each_figure = structs.replace(odds, base=Term("rating", hits, "G10", "Figures in the flame"), column=hits)
    return PoolOdds(**structs.asdict(each_figure), pool=pool)


def _targets(position: Position, hexes: tuple[Hex, ...]) -> list[Unit]:
    return [unit for unit in position.counters() if unit.hex in hexes and not unit.is_decoy]


class Flame(Order[tuple[Odds, ...]]):
    usage = "flame UNIT HEX"
    offer = Offer("Flame", "m", "hex", "Click a hex next to it. The burst goes straight on from there.")
    answers = FireTurn
    unit: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, FireTurn):
            if unit.tag(Fuel):
                yield from (cls(unit.id, hex) for hex in unit.hex.neighbours if hex in view.board)

    def check(self, view: View) -> tuple[Odds, ...]:
        """The attacks on the units that its side knows to be there."""
        view.rules.require(Flamethrowers)
        unit = ready_unit(view, self.unit, FireTurn, "G10")
        fuel = unit.tag(Fuel)
        if not (fuel and fuel.bursts):
            raise Refused("G10", f"{unit.id} has no flamethrower bursts.")
        if unit.carrier:
            raise Refused("G10", f"{unit.id} cannot use a flamethrower from aboard {unit.carrier}.")
        require_able_to_fire(unit)
        require_on_map(view, self.hex)
        if unit.hex.distance(self.hex) != 1:
            raise Refused("G10", f"A burst is aimed at a hex next to {unit.id}, and {self.hex} is not one.")
        return tuple(_odds(view, unit, target) for target in _targets(view, cone(view, unit.hex, self.hex)))

    def sketch(self, view: View, preview: tuple[Odds, ...]) -> Sketch:
        origin = view.units[self.unit].hex
        hexes = cone(view, origin, self.hex)
        notes = [Note("It attacks every unit there, seen or not, with no modifier.", rule="G10")]
        if friends := [odds.target for odds in preview if odds.target and view.units[odds.target].side is odds.side]:
            notes.append(Note(f"It will hit your own {listed(friends)}.", warning=True))
        card = Card(f"{self.unit}'s flame on {listed(hexes)}", notes=notes + sweep_notes(view, hexes))
        return Sketch(card, preview, hexes=hexes, tint="danger", origin=origin)

    def resolve(self, resolver: Resolver, preview: tuple[Odds, ...]) -> None:
        state, firer = resolver.state, resolver.unit(self.unit)
        hexes, fuel = cone(state, firer.hex, self.hex), firer.tag(Fuel)
        assert fuel
        start_firing(resolver, flame_odds_at(state, firer, self.hex))
        resolver.emit(Flamed(firer.id, hexes, fuel.bursts - 1))
        for target in _targets(state, hexes):
            attack(resolver, _odds(state, firer, resolver.unit(target.id)))
        sweep(resolver, hexes, partial(flame_odds_at, state, firer))
        if Wildfire in state.rules and hexes[-1] not in state.all(Blaze):
            resolver.emit(kindled := Kindled(hexes[-1], resolver.roll(KINDLING)))
            if kindled.rolled >= FlameNumbers.of(state).fire_needs:
                ignite(resolver, hexes[-1], draw(resolver))
        resolver.do_next(EndActivation())


class Flamethrowers(Guest):
    id = "G10"
    title = "Flamethrowers"
    summary = "A short cone of flame attacks everything in it, friends too, whatever its cover."
    source = Source.FIREFORCE
    option = "flamethrowers"
    numbers = FlameNumbers
    settings = (BURSTS,)
    orders = (Flame,)
    streams = (KINDLING,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = FlameNumbers.of(scenario)
        reminder = (
            f"As its fire, a unit may use a burst on {count_of(numbers.reach, 'hex')} in a line from its own. "
            "Every unit there, "
            f"friends too, is attacked on column {numbers.foot_column} if foot or {numbers.vehicle_column} if a "
            "vehicle, with no shift or halving. Under G4 each figure makes one plain save instead. Under G7 the "
            f"further hex catches fire on {numbers.fire_needs}+ of a d6."
        )
        return Aid(reminder, (Chit("FLAME", "this turn", in_batches(0), "warning"),))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if BURSTS.of(plan) and not state.units[plan.id].is_decoy:
                state.tag(plan.id, Fuel(BURSTS.of(plan)))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            fuel = state.units[plan.id].tag(Fuel)
            return BURSTS.set(plan, fuel.bursts) if fuel else plan

        return scenario.with_units(as_it_stands)

    def phase_ended(self, resolver: Resolver) -> None:
        if resolver.state.phase is Phase.ARTILLERY and resolver.state.all(Scorched):
            resolver.emit(ScorchesFaded())
