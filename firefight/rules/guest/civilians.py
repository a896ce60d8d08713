"""G12: civilians, from FireForce.

Neutral counters. Those next to a team are caught up, and can take its hits. Active ones near a team that gives or
receives fire run d6 inches away from the firing each turn.

Ruling: a result of direct fire falls on them instead on a d6 of 1-2, and under G4 each casualty does. Shells and flame
attack them as foot. They run in recovery, unless suppressed. Each counter lost costs the firer's side 2 points.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Annotated, Self

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Note, percent
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line, Secrets
from firefight.engine.glyphs import Emblem, Glyph, blob
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Fault, Scenario, Start
from firefight.engine.settings import Numbers, Setting
from firefight.engine.shots import Bystanders, Diversion, Odds
from firefight.engine.state import State
from firefight.engine.tables import Count, Radius, Sides
from firefight.engine.units import Marker, PublicMarker, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase, Result, Side, Term, count_of, listed
from firefight.rules.base.results import roll_attack
from firefight.rules.guest.roaming import flee
from firefight.rules.guest.single_figures import DISTANCE_LABEL, in_hexes

CAUGHT_UP = Stream("bystanders", "a result falling on civilians")
FLIGHT = Stream("flight", "how many inches civilians run", sides=12)

_GROWN_UP = ((-0.58, 0.6), (-0.52, -0.04), (-0.4, -0.18), (-0.1, -0.18), (0.02, -0.04), (0.08, 0.6))
_CHILD = ((0.17, 0.6), (0.22, 0.22), (0.3, 0.13), (0.48, 0.13), (0.56, 0.22), (0.6, 0.6))
FAMILY: Emblem = (blob(-0.25, -0.46, 0.21, 0.21), _GROWN_UP, blob(0.39, -0.1, 0.16, 0.16), _CHILD)

ACTIVE: Setting[tuple[Hex, ...]] = Setting(
    Start, "civilians", tuple[Hex, ...], (), "Civilians", "they run from firing", symbol="disc", emblem=FAMILY
)
STILL: Setting[tuple[Hex, ...]] = Setting(
    Start, "still_civilians", tuple[Hex, ...], (), "Still civilians", "they never move", symbol="disc", emblem=FAMILY
)
_MOST_NAMED = 4


class CivilianNumbers(Numbers):
    key = "civilians"
    caught_within: Radius = 1
    hit_up_to: Annotated[int, Meta(ge=0, le=6)] = 2
    alarmed_within: Radius = 2
    flight_sides: Sides = 6
    points_lost: Count = 2

    @property
    def price(self) -> str:
        return count_of(self.points_lost, "point")


class Crowd(PublicMarker, tag="crowd"):
    """One counter of civilians. Two never share a hex."""

    rule = "G12"
    hex: Hex
    still: bool = False
    suppressed: bool = False

    @property
    def key(self) -> str:
        return self.hex

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        numbers = CivilianNumbers.of(position)
        habit = "never move" if self.still else "run from firing"
        note = (
            f"Civilians, who {'are suppressed and will not run this turn' if self.suppressed else habit}. They can "
            f"take the hits of a team within {count_of(numbers.caught_within, 'hex')}. Their loss costs the firer "
            f"{numbers.price}."
        )
        yield Glyph(
            place=self.hex,
            symbol="disc",
            emblem=FAMILY,
            name=(STILL if self.still else ACTIVE).label,
            rule="G12",
            tint="warning" if self.suppressed else "plain",
            caption="suppressed" if self.suppressed else "still" if self.still else "",
            minor=True,
            note=note,
        )


class Alarm(Marker, tag="alarm"):
    """Firing that civilians will run from. It may be that of an unspotted team."""

    rule = "G12"
    hex: Hex

    @property
    def key(self) -> str:
        return self.hex

    def shown_to(self, audience: Audience) -> Self | None:
        return self if audience is Audience.UMPIRE else None


class Toll(PublicMarker, tag="toll"):
    """The counters lost to one side's fire."""

    rule = "G12"
    side: Side
    counters: int

    @property
    def key(self) -> str:
        return self.side


class Alarmed(Event, tag="alarmed"):
    hex: Hex

    def apply(self, state: State) -> None:
        state.put(Alarm(self.hex))


class CaughtUp(Event, tag="caught_up"):
    """``unit`` is the target, or the firer of area fire that ``swept`` a hex."""

    unit: str
    rolled: tuple[int, ...]
    swept: Hex | None = None

    def tell(self, witness: Witness) -> Line | None:
        if not witness.knows(self.unit):
            return None
        most = CivilianNumbers.of(witness.state).hit_up_to
        falls = sum(die <= most for die in self.rolled)
        outcome = f"{count_of(falls, 'result falls', 'results fall')} on them" if falls else "they are not hit"
        dice = listed(list(map(str, self.rolled)))
        text = f"Civilians near {self.swept or self.unit} are caught up, and roll {dice}: {outcome}."
        return Line(text, "G12", dice=(Handful("Civilians spared", 6, self.rolled, most + 1),))


class CrowdHit(Event, tag="crowd_hit"):
    """``side`` fired. An attack of their own has a ``column`` and a ``roll``."""

    hex: Hex
    side: Side
    result: Result
    column: int | None = None
    roll: int | None = None

    def apply(self, state: State) -> None:
        if self.result is Result.K:
            state.remove(Crowd, self.hex)
            state.put(Toll(self.side, toll(state, self.side) + 1))
        elif self.result is not Result.NONE:
            state.put(structs.replace(state.all(Crowd)[self.hex], suppressed=True))

    def tell(self, witness: Witness) -> Line:
        lost = f"are lost, which costs the {self.side.label} {CivilianNumbers.of(witness.state).price}"
        fate = {Result.K: lost, Result.NONE: "are unhurt"}.get(self.result, "are suppressed")
        text = f"The civilians in {self.hex} {fate}."
        if self.roll:
            text = f"The civilians in {self.hex} are attacked: column {self.column}, rolls {self.roll}. They {fate}."
        return Line(text, "G12", self.side, Cue("notice", self.hex))

    def is_final(self, secrets: Secrets) -> bool:
        return True


class CrowdRan(Event, tag="crowd_ran"):
    origin: Hex
    hex: Hex
    inches: int

    def apply(self, state: State) -> None:
        state.remove(Crowd, self.origin)
        state.put(Crowd(self.hex))

    def tell(self, witness: Witness) -> Line:
        way = f"run {count_of(self.origin.distance(self.hex), 'hex')} from the firing, to {self.hex}"
        if self.hex == self.origin:
            way = "have nowhere to run from the firing"
        text = f"The civilians in {self.origin} {way}."
        dice = (Handful(DISTANCE_LABEL, CivilianNumbers.of(witness.state).flight_sides, (self.inches,)),)
        return Line(text, "G12", cue=Cue("notice", self.hex), dice=dice)


class CrowdsCalmed(Event, tag="crowds_calmed"):
    def apply(self, state: State) -> None:
        state.markers.pop(Alarm, None)
        for crowd in state.all(Crowd).values():
            state.put(Crowd(crowd.hex, crowd.still))


def toll(position: Position, side: Side) -> int:
    return position.all(Toll).get(side, Toll(side, 0)).counters


def crowds_near(position: Position, hex: Hex, reach: int) -> list[Crowd]:
    """Nearest first."""
    near = (crowd for crowd in position.all(Crowd).values() if crowd.hex.distance(hex) <= reach)
    return sorted(near, key=lambda crowd: (crowd.hex.distance(hex), crowd.hex))


def _is_at_hand(unit: Unit) -> bool:
    return unit.is_team and not unit.off_map


def caught_up(position: Position, odds: Odds) -> list[Crowd]:
    """Those on whom the result of this attack may fall. Only fire at a team, or area fire, strays."""
    target = position.units.get(odds.target or "")
    if not (odds.weapon and odds.origin and isinstance(odds.at, Hex)) or (target and not _is_at_hand(target)):
        return []
    return crowds_near(position, odds.at, CivilianNumbers.of(position).caught_within)


def _alarm(resolver: Resolver, hex: Hex) -> None:
    state = resolver.state
    near = crowds_near(state, hex, CivilianNumbers.of(state).alarmed_within)
    if hex in state.board and hex not in state.all(Alarm) and any(not crowd.still for crowd in near):
        resolver.emit(Alarmed(hex))


def _run_from_firing(resolver: Resolver) -> None:
    """The furthest go first, and so clear the way for the rest."""
    state, numbers = resolver.state, CivilianNumbers.of(resolver.state)
    alarms = sorted(alarm.hex for alarm in state.all(Alarm).values())
    free = sorted(crowd.hex for crowd in state.all(Crowd).values() if not (crowd.still or crowd.suppressed))
    heard = {hex: [alarm for alarm in alarms if alarm.distance(hex) <= numbers.alarmed_within] for hex in free}
    for hex in sorted(filter(heard.get, free), key=lambda hex: -min(map(hex.distance, heard[hex]))):
        inches = resolver.roll(FLIGHT, numbers.flight_sides)
        taken = [crowd.hex for crowd in state.all(Crowd).values()]
        resolver.emit(CrowdRan(hex, flee(state, hex, heard[hex], in_hexes(inches), taken), inches))


class Civilians(Guest):
    id = "G12"
    title = "Civilians"
    summary = "Neutral counters run from firing and may take a team's hits, at a cost in points to the firer."
    source = Source.FIREFORCE
    option = "civilians"
    numbers = CivilianNumbers
    settings = (ACTIVE, STILL)
    streams = (CAUGHT_UP, FLIGHT)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, start = CivilianNumbers.of(scenario), scenario.start
        reminder = (
            f"A result of direct fire on a team, or a casualty under G4, falls on civilians within "
            f"{count_of(numbers.caught_within, 'hex')} instead on a d6 of {numbers.hit_up_to} or less. Shells and "
            f"flame attack them as foot. Each counter lost costs the firer {numbers.price}. In recovery, those within "
            f"{numbers.alarmed_within} of a team that fired or was fired on run d{numbers.flight_sides} inches away, "
            "at 3 to a hex, unless still or suppressed."
        )
        placed = {setting: setting.of(start) for setting in (ACTIVE, STILL) if setting.of(start)}
        chits = (Chit("CIV", "still" if setting is STILL else "runs", len(hexes)) for setting, hexes in placed.items())
        return Aid(reminder, tuple(chits))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for setting in (ACTIVE, STILL):
            for hex in setting.of(scenario.start):
                state.put(Crowd(hex, still=setting is STILL))

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        taken: set[Hex] = set()
        for setting in (ACTIVE, STILL):
            for index, hex in enumerate(setting.of(scenario.start)):
                path = ("start", setting.key, index)
                if hex in taken:
                    yield Fault(path, f"{hex} already holds civilians (G12); put these in another hex")
                elif hex in state.board.water or hex in state.board.impassable:
                    yield Fault(path, f"civilians cannot stand in {hex} (G12); put them on ground that foot can enter")
                taken.add(hex)

    def export(self, state: State, scenario: Scenario) -> Scenario:
        start, crowds = scenario.start, state.all(Crowd).values()
        for setting in (ACTIVE, STILL):
            start = setting.set(start, tuple(crowd.hex for crowd in crowds if crowd.still == (setting is STILL)))
        return structs.replace(scenario, start=start)

    def points(self, position: Position, side: Side) -> Iterator[Term]:
        if lost := toll(position, side):
            label = f"Killed {count_of(lost, 'counter')} of civilians"
            yield Term("civilians", -lost * CivilianNumbers.of(position).points_lost, "G12", label)

    def bystanders(self, position: Position, odds: Odds) -> Bystanders | None:
        near, most = caught_up(position, odds), CivilianNumbers.of(position).hit_up_to
        return Bystanders("Falls on civilians instead", "G12", len(near), most) if near else None

    def shot_notes(self, position: Position, odds: Odds) -> Iterator[Note]:
        numbers = CivilianNumbers.of(position)
        if near := caught_up(position, odds):
            what = "a result" if odds.on_table else "each casualty"
            text = (
                f"Civilians in {near[0].hex}: {what} falls on them instead on {numbers.hit_up_to} or less of a d6, "
                f"{percent(numbers.hit_up_to / 6)}. Their loss costs {numbers.price}."
            )
            yield Note(text, True, "G12")

    def sweep_notes(self, position: Position, hexes: Collection[Hex]) -> Iterator[Note]:
        if under := sorted(crowd.hex for crowd in position.all(Crowd).values() if crowd.hex in hexes):
            where = listed(under) if len(under) <= _MOST_NAMED else count_of(len(under), "hex")
            price = CivilianNumbers.of(position).price
            yield Note(f"It puts civilians in {where} at risk. Each counter lost costs {price}.", True, "G12")

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        if _is_at_hand(firer := resolver.unit(odds.by)):
            _alarm(resolver, firer.hex)
        # Area fire alarms them whether or not a team is there, or their flight would find it.
        if isinstance(odds.at, Hex) and (odds.target is None or _is_at_hand(resolver.unit(odds.target))):
            _alarm(resolver, odds.at)

    def diverts(self, resolver: Resolver, odds: Odds, results: Sequence[Result]) -> Diversion | None:
        near, most = caught_up(resolver.state, odds), CivilianNumbers.of(resolver.state).hit_up_to
        if not (near and odds.side):
            return None
        rolled, hits = [], []
        for result in results:
            if not near:
                break
            rolled.append(resolver.roll(CAUGHT_UP))
            if rolled[-1] <= most:
                hits.append(CrowdHit(near.pop(0).hex, odds.side, result))
        caught = CaughtUp(odds.target or odds.by, tuple(rolled), None if odds.target else odds.at.hexes[0])
        return Diversion(len(hits), (caught, *hits))

    def swept(self, resolver: Resolver, hexes: Collection[Hex], on_foot: Callable[[Hex], Odds]) -> None:
        state = resolver.state
        for hex in sorted(hexes):
            if hex in state.all(Crowd) and (odds := on_foot(hex)).side:
                roll = roll_attack(resolver, odds)
                resolver.emit(CrowdHit(hex, odds.side, odds.result(state.tables, roll), odds.column, roll))
            _alarm(resolver, hex)

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is not Phase.RECOVERY:
            return
        _run_from_firing(resolver)
        if state.all(Alarm) or any(crowd.suppressed for crowd in state.all(Crowd).values()):
            resolver.emit(CrowdsCalmed())
