"""G13: a wooden town hex that is hit by high explosive catches fire on 5+ of a d10: -1 in rain, +2 for an air strike.

Its smoke reaches 1 hex down the wind that turn, and 2 from the next.

Ruling: units in it are attacked on column 5 each recovery, and it burns to the game's end. Shells, flame and a gun's
fire at foot or at the hex all roll. The smoke fills the hex itself, and at night the fire lights its neighbours.
"""

from collections.abc import Callable, Collection, Iterator

from msgspec import structs

from firefight.board import Direction, Hex
from firefight.engine.agenda import Step
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Note, percent, signed
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line, Secrets
from firefight.engine.glyphs import Glyph
from firefight.engine.moves import Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import MOST_TURNS, Area, Fault, MapPlan, Options, Scenario, Start
from firefight.engine.settings import Setting
from firefight.engine.shots import AttackKind, Odds, column_for
from firefight.engine.state import State
from firefight.engine.units import NEVER, PublicMarker, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Result, Term, count_of, listed
from firefight.rules.base import spotting
from firefight.rules.base.results import attack
from firefight.rules.base.shellfire import SmokeLaid
from firefight.rules.guest.buildings.air import is_air
from firefight.rules.guest.buildings.numbers import BuildingNumbers
from firefight.rules.guest.flamethrowers import FLAME
from firefight.rules.guest.quality import QUALITY, Quality, chance_to_roll, check_reminder

HOUSE_FIRE = AttackKind.declare(
    "house_fire", "G13", "{target} is caught in the burning houses of {at}", "The fire in {at}", "hit", "The fire"
)
BLAST = AttackKind.declare("blast", "G13", "{target} is caught behind the wall", "{by}'s shot through a wall", "hit")
CATCHING = Stream("catching", "setting houses alight", sides=12)

_FOR_GOOD = MOST_TURNS + 1


def _note(position: Position) -> str:
    dice = f"{catch_needs(position)}+ of a d{BuildingNumbers.of(position).catch_sides}"
    return f"high explosive or flame sets it alight on {dice}. Smoke blows {WIND.of(position.options)}."


WOODEN: Setting[tuple[Hex, ...]] = Setting(MapPlan, "wooden", Area, (), "Wooden town", symbol="planks", note=_note)
ALIGHT: Setting[tuple[Hex, ...]] = Setting(
    Start, "alight", tuple[Hex, ...], (), "Burning houses", symbol="flames", tint="danger"
)
RAIN = Setting(Options, "rain", bool, False, "Rain", "wooden towns are harder to set alight")
WIND = Setting(Options, "wind", Direction, Direction.SE, "Wind", "the way that it blows a burning town's smoke")


class Alight(PublicMarker, tag="town_alight"):
    """``fresh_in`` is the turn in which it caught, until its smoke has its full length."""

    rule = "G13"
    hex: Hex
    fresh_in: int = NEVER

    @property
    def key(self) -> str:
        return self.hex

    @property
    def hazard(self) -> Hex:
        return self.hex

    def lit(self, position: Position) -> list[Hex]:
        return position.board.around(self.hex, BuildingNumbers.of(position).firelight)

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        note = (
            f"Burning: units here are attacked on column {BuildingNumbers.of(position).burning_column} each recovery."
        )
        yield Glyph(place=self.hex, symbol="flames", name="Burning houses", rule="G13", tint="danger", note=note)


class CatchRolled(Event, tag="catch_rolled"):
    hex: Hex
    rolled: int
    modifiers: tuple[Term, ...] = ()

    def tell(self, witness: Witness) -> Line:
        numbers = BuildingNumbers.of(witness.state)
        needs = numbers.catch_needs - int(sum(term.value for term in self.modifiers))
        changes = "".join(f", {signed(term.value)} for {term.label.lower()}" for term in self.modifiers)
        outcome = "catch fire" if self.rolled >= needs else "do not catch"
        text = f"The wooden houses in {self.hex} roll {self.rolled}{changes}, and {outcome}."
        dice = (Handful("Fire", numbers.catch_sides, (self.rolled,), needs),)
        return Line(text, "G13", cue=Cue("notice", self.hex), dice=dice)


class SetAlight(Event, tag="set_alight"):
    hex: Hex

    def apply(self, state: State) -> None:
        state.put(Alight(self.hex, state.turn))

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


class FiresGrew(Event, tag="fires_grew"):
    hexes: tuple[Hex, ...]

    def apply(self, state: State) -> None:
        for hex in self.hexes:
            state.put(Alight(hex))

    def tell(self, witness: Witness) -> Line:
        return Line(f"The smoke from {listed(self.hexes)} blows further {WIND.of(witness.state.options)}.", "G13")


def can_catch(position: Position, hex: Hex) -> bool:
    return hex in position.board.features[WOODEN.key] and hex not in position.all(Alight)


def _modifiers(position: Position, from_the_air: bool) -> tuple[Term, ...]:
    numbers = BuildingNumbers.of(position)
    terms = [Term("rain", numbers.in_rain, "G13", "Rain")] if RAIN.of(position.options) else []
    return (*terms, Term("air", numbers.from_the_air, "G13", "An air strike")) if from_the_air else tuple(terms)


def catch_needs(position: Position, from_the_air: bool = False) -> int:
    changes = sum(term.value for term in _modifiers(position, from_the_air))
    return max(1, BuildingNumbers.of(position).catch_needs - int(changes))


def chance_to_catch(position: Position, from_the_air: bool = False) -> float:
    return chance_to_roll(catch_needs(position, from_the_air), BuildingNumbers.of(position).catch_sides)


def _smoke(position: Position, hex: Hex, reach: int) -> SmokeLaid:
    plume = [hex]
    for _ in range(reach):
        plume.append(plume[-1].neighbour(WIND.of(position.options)))
    return SmokeLaid(tuple(hex for hex in plume if hex in position.board), _FOR_GOOD)


def _kindle(resolver: Resolver, hex: Hex, from_the_air: bool = False) -> None:
    state, numbers = resolver.state, BuildingNumbers.of(resolver.state)
    if not can_catch(state, hex):
        return
    rolled = resolver.roll(CATCHING, numbers.catch_sides)
    resolver.emit(CatchRolled(hex, rolled, _modifiers(state, from_the_air)))
    if rolled >= catch_needs(state, from_the_air):
        resolver.emit(SetAlight(hex))
        resolver.emit(_smoke(state, hex, numbers.first_smoke))
        spotting.review_all(resolver)


def _is_explosive(position: Position, odds: Odds) -> bool:
    """A gun loads armour-piercing shot for a vehicle, and a position off the map is in no town."""
    return odds.on_foot and not odds.off_map and odds.weapon in BuildingNumbers.of(position).explosive_guns


def burning_odds(position: Position, unit: Unit) -> Odds:
    rating = BuildingNumbers.of(position).burning_column
    return Odds(
        kind=HOUSE_FIRE,
        by="a fire",
        target=unit.id,
        at=unit.hex,
        on_foot=unit.on_foot,
        base=Term("rating", rating, "G13", "Burning houses"),
        column=column_for(position.tables, unit.on_foot, rating, ()),
    )


class BurnOccupants(Step, tag="burn_occupants"):
    def run(self, resolver: Resolver) -> None:
        for counter in resolver.state.counters():
            unit = resolver.unit(counter.id)
            if unit.on_map and not unit.is_decoy and unit.hex in resolver.state.all(Alight):
                attack(resolver, burning_odds(resolver.state, unit))


class Buildings(Guest):
    id = "G13"
    title = "Buildings"
    summary = "Wooden towns burn, walls are breached and compounds keep foot out. Adds air strikes and wary troops."
    source = Source.BOTH
    option = "buildings"
    requires = (Quality,)
    numbers = BuildingNumbers
    settings = (QUALITY, WOODEN, ALIGHT, RAIN, WIND)
    streams = (CATCHING,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, wooden = BuildingNumbers.of(scenario), len(set(WOODEN.of(scenario.map)))
        rain = f"{signed(numbers.in_rain)} for the rain and " if RAIN.of(scenario.options) else ""
        reminder = (
            f"Shells, flame, or a gun fired at foot set a wooden hex alight on {numbers.catch_needs}+ of a "
            f"d{numbers.catch_sides}, at {rain}{signed(numbers.from_the_air)} for an air strike. Smoke fills it and "
            f"{count_of(numbers.first_smoke, 'hex')} to the {WIND.of(scenario.options)}, then {numbers.later_smoke} "
            f"from the next turn, for good. After recovery its units are attacked on column {numbers.burning_column}. "
            "Foot crosses a compound wall only by a gate, road or breach. A team breaches a wall with a check, as its "
            "move. A tank gun breaches one as its fire, and a shell one wall of the hex that it falls on: foot just "
            f"behind is attacked with no cover. {check_reminder(scenario)} A wary unit that has used a town road or a "
            f"bridge checks before it spends over {numbers.wary_share:.0%} of its MP, or stops. An air strike hits one "
            f"hex that a friend sees, {count_of(numbers.strike_delay, 'turn')} after the call."
        )
        walls = len(scenario.map.board(scenario.tables.heights).obstacles)
        chits = (
            Chit("FIRE", "houses", min(wooden, 12), "danger"),
            Chit("PLUME", "smoke", min(wooden, 12) * numbers.later_smoke, "smoke"),
            Chit("BREACH", "", min(walls, 8), points=True),
        )
        return Aid(reminder, tuple(chit for chit in chits if chit.copies))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hex in ALIGHT.of(scenario.start):
            state.put(Alight(hex))
            _smoke(state, hex, BuildingNumbers.of(state).later_smoke).apply(state)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for index, hex in enumerate(wooden := WOODEN.of(scenario.map)):
            if hex not in state.board.town:
                problem = f"{hex} is wooden but is no town hex (G13)"
                yield Fault(("map", "wooden", index), f"{problem}; make it a town, or take it out of 'wooden'")
        for index, hex in enumerate(ALIGHT.of(scenario.start)):
            if hex not in wooden:
                problem = f"{hex} is alight, and only a wooden town burns (G13)"
                yield Fault(("start", "alight", index), f"{problem}; add it to the map's 'wooden', or take it out")

    def export(self, state: State, scenario: Scenario) -> Scenario:
        grown = tuple(fire.hex for fire in state.all(Alight).values() if fire.fresh_in == NEVER)
        return structs.replace(scenario, start=ALIGHT.set(scenario.start, grown))

    def shot_notes(self, position: Position, odds: Odds) -> Iterator[Note]:
        if _is_explosive(position, odds) and can_catch(position, odds.at.hexes[0]):
            yield Note(f"{percent(chance_to_catch(position))} to set the wooden houses alight.", rule="G13")

    def sweep_notes(self, position: Position, hexes: Collection[Hex]) -> Iterator[Note]:
        if wooden := [hex for hex in sorted(hexes) if can_catch(position, hex)]:
            yield Note(f"It may set the wooden houses in {listed(wooden)} alight.", rule="G13")

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        # An attack on a whole hex rolls once, whoever is in it.
        beyond = odds.target and resolver.unit(odds.target).outside
        if odds.kind.cue == "shot" and _is_explosive(resolver.state, odds) and not beyond:
            _kindle(resolver, odds.at.hexes[0])

    def area_fired(self, resolver: Resolver, odds: Odds) -> None:
        if _is_explosive(resolver.state, odds):
            _kindle(resolver, odds.at.hexes[0])

    def swept(self, resolver: Resolver, hexes: Collection[Hex], on_foot: Callable[[Hex], Odds]) -> None:
        for hex in sorted(hexes):
            odds = on_foot(hex) if can_catch(resolver.state, hex) else None
            if odds and odds.kind in (AttackKind.SHELL, FLAME, BLAST):
                _kindle(resolver, hex, is_air(resolver.state, odds.weapon))

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        if (end := route.legs[-1].hex if route.legs else unit.hex) in position.all(Alight):
            column = BuildingNumbers.of(position).burning_column
            warning = f"Ends in burning houses, which attack on column {column} at recovery. An S holds it there."
            yield Risk(end, warning, None, "G13")

    def phase_began(self, resolver: Resolver) -> list[Step]:
        state, fires = resolver.state, resolver.state.all(Alight).values()
        if grown := tuple(fire.hex for fire in fires if NEVER < fire.fresh_in < state.turn):
            resolver.emit(FiresGrew(grown))
            for hex in grown:
                resolver.emit(_smoke(state, hex, BuildingNumbers.of(state).later_smoke))
            spotting.review_all(resolver)
        return [BurnOccupants()] if fires and state.phase is Phase.RECOVERY else []
