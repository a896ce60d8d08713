"""G5: smoke and retreat.

Ruling: a vehicle that takes an S, Kf or Kms makes a bail-out check, 4+ on its morale die. On a failure the crew bails,
unless the vehicle is mobile and has smoke launchers: then it screens the hex ahead and reverses 2 hexes. It checks
again as each turn begins, and reverses again until it passes. If it cannot, the crew bails. Each failure lowers morale
one die, and below d6 the vehicle is lost. A retreat is its action, meets mines and obstacles, and draws no fire.
A failure also lowers confidence: a high crew checks one die higher, and a low one a die lower.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import Literal, cast

from msgspec import structs

from firefight.board import Direction, Hex
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import signed
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Leg
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Action, Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Result
from firefight.rules.base import spotting
from firefight.rules.base.carrying import BailedOut, drown
from firefight.rules.base.going import going_for
from firefight.rules.base.march import Entered, enter, stopped_crossing, stopped_inside
from firefight.rules.base.objectives import claim
from firefight.rules.base.results import Destroyed, upset
from firefight.rules.base.shellfire import SmokeLaid
from firefight.rules.base.sight import Smoke
from firefight.rules.base.stacking import enemies_at
from firefight.rules.guest.quality import (
    DICE,
    MORALE,
    QUALITY,
    Quality,
    QualityDie,
    QualityNumbers,
    Troops,
    check_reminder,
    is_resolute,
    passes,
    shifted,
    troops,
)
from firefight.rules.guest.vehicle_drills.night_devices import SEARCHLIGHT, THERMAL
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers

SMOKE_LAUNCHERS = Setting(UnitPlan, "smoke_launchers", bool, False, "Smoke launchers", who="vehicle")


Level = Literal["high", "confident", "low"]
CONFIDENCE: Setting[Level] = Setting(UnitPlan, "confidence", Level, "confident", "Confidence", who="vehicle")


class Confidence(Tag, tag="confidence"):
    """A crew without it is confident."""

    rule = "G5"
    public = True
    level: Level

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(f"Confidence {self.level}: bail-out checks on a d{bail_out_die(position, unit)}", "G5")


def confidence(unit: Unit) -> Level:
    return tag.level if (tag := unit.tag(Confidence)) else "confident"


def _set_confidence(state: State, unit: str, level: Level) -> None:
    if level == "confident":
        state.untag(unit, Confidence)
    else:
        state.tag(unit, Confidence(level))


def bail_out_die(position: Position, unit: Unit) -> int:
    numbers = DrillNumbers.of(position)
    steps = {"high": numbers.high_confidence_shift, "confident": 0, "low": numbers.low_confidence_shift}
    return shifted(troops(unit).morale, steps[confidence(unit)])


class SmokeLaunchers(Tag, tag="smoke_launchers"):
    rule = "G5"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Smoke launchers", "G5")


class Retreating(Tag, tag="retreating"):
    rule = "G5"
    public = True
    ahead: Direction

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Retreating: checks its morale as the next turn begins", "G5", "BACK")


class RetreatBegan(Event, tag="retreat_began"):
    unit: str
    ahead: Direction
    morale: int
    confidence: Level | None = None

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.tag(unit.id, structs.replace(troops(unit), morale=self.morale))
        state.tag(unit.id, Retreating(self.ahead))
        if self.confidence:
            _set_confidence(state, unit.id, self.confidence)
        state.change(unit.id, action=unit.action or Action.MOVED, moved_on=state.turn)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        how = "reverses again" if unit.tag(Retreating) else "fires its smoke launchers and reverses"
        doubt = (
            f", and its confidence to '{self.confidence}'" if self.confidence not in (None, confidence(unit)) else ""
        )
        line = Line(f"{unit.id} {how}. Its morale falls to d{self.morale}{doubt}.", "G5", unit.side)
        return line if witness.knows(unit.id) else None


class BackedOff(Entered, tag="backed_off"):
    """A step that the crew takes unbidden."""


class Rallied(Event, tag="rallied"):
    unit: str

    def apply(self, state: State) -> None:
        state.untag(self.unit, Retreating)


class CrewBailed(Event, tag="crew_bailed"):
    unit: str
    why: str

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        line = Line(f"{unit.id}'s crew bails out: {self.why}.", "G5", unit.side, Cue("notice", unit.hex))
        return line if witness.knows(unit.id) else None


def _ahead(position: Position, unit: Unit, origin: Hex | None) -> Direction:
    """With no facing, a vehicle is taken to face the shot, or else the nearest enemy that its side has spotted."""
    spotted = [enemy.hex for enemy in position.counters(unit.side.enemy) if enemy.spotted]
    threat = origin or min(spotted, key=unit.hex.distance, default=unit.hex)
    return unit.facing or next(iter(unit.hex.sides_toward(threat)), Direction.N)


def _way_back(position: Position, unit: Unit, ahead: Direction) -> list[Leg] | None:
    legs: list[Leg] = []
    for _ in range(DrillNumbers.of(position).retreat_hexes):
        origin = legs[-1].hex if legs else unit.hex
        leg = Leg(origin, origin.neighbour(ahead.opposite), back=True)
        if leg.hex not in position.board or enemies_at(position, unit.side, leg.hex):
            return None
        if going_for(position, unit, leg).barred:
            return None
        legs.append(leg)
    return legs


def _no_retreat(position: Position, unit: Unit, ahead: Direction) -> str | None:
    if troops(unit).morale == DICE[0]:
        return f"its morale has fallen below d{DICE[0]}"
    if not unit.tag(SmokeLaunchers):
        return "it has no smoke launchers"
    if unit.immobile:
        return "it cannot move"
    return None if _way_back(position, unit, ahead) else "it has no room to reverse"


def _bail(resolver: Resolver, unit: Unit, why: str) -> None:
    resolver.emit(CrewBailed(unit.id, why))
    resolver.emit(Destroyed(unit.id))
    for team in drown(resolver, unit):
        resolver.emit(BailedOut(team))
    for leaving in (unit.id, *unit.passengers):
        spotting.review_around(resolver, leaving, unit.hex)


def _screen(resolver: Resolver, hex: Hex) -> None:
    state = resolver.state
    if hex in state.board:
        lingering = state.all(Smoke).get(hex, Smoke(hex, 0)).last_turn
        resolver.emit(SmokeLaid((hex,), max(lingering, state.turn + state.tables.artillery.smoke_turns)))
        spotting.review_all(resolver)


def _check_nerve(resolver: Resolver, unit: Unit, ahead: Direction) -> None:
    state = resolver.state
    if passes(resolver, unit, "G5", "makes a bail-out check", bail_out_die(state, unit)):
        if unit.tag(Retreating):
            resolver.emit(Rallied(unit.id))
        return
    if why := _no_retreat(state, unit, ahead):
        _bail(resolver, unit, why)
        return
    lower: Level = "confident" if confidence(unit) == "high" else "low"
    resolver.emit(RetreatBegan(unit.id, ahead, shifted(troops(unit).morale, -1), lower))
    upset(resolver, unit.id, "moved")
    if not unit.tag(Retreating):
        _screen(resolver, unit.hex.neighbour(ahead))
    for leg in _way_back(state, unit, ahead) or ():
        if stopped_crossing(resolver, unit.id, leg):
            return
        enter(resolver, BackedOff(unit.id, leg.hex, 0), leg)
        stopped = stopped_inside(resolver, unit.id, leg)
        claim(resolver, resolver.unit(unit.id))
        if stopped or resolver.unit(unit.id).immobile:
            return


class VehicleDrills(Guest):
    id = "G5"
    title = "Vehicle drills"
    summary = "Crews bail out or back away behind smoke. Adds walls, bogging, add-on armour, reloads and night devices."
    source = Source.FORCE_ON_FORCE
    option = "vehicle_drills"
    requires = (Quality,)
    numbers = DrillNumbers
    settings = (QUALITY, MORALE, CONFIDENCE, SMOKE_LAUNCHERS, THERMAL, SEARCHLIGHT)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, needs = DrillNumbers.of(scenario), QualityNumbers.of(scenario).needs
        reminder = (
            f"After an S, Kf or Kms, a vehicle needs {needs}+ on its morale die or is lost. If it can move and has "
            f"smoke launchers it instead screens the hex ahead, reverses {numbers.retreat_hexes}, loses a morale die "
            f"and checks again each turn. {check_reminder(scenario)} A wall or mound costs {numbers.obstacle_points:g} "
            f"MP more and a check, before {numbers.obstacle_share:.0%} of the MP is spent. Its die shifts "
            f"{signed(numbers.low_wall_die_shift)} for a low wall, {signed(numbers.wall_die_shift)} for a wall, "
            f"{signed(numbers.compound_wall_die_shift)} for a compound wall, {signed(numbers.mound_die_shift)} for a "
            "mound and +1 after a failed try. "
            "Check for bogging after a wall, and into and out of a stream. Add-on armour "
            f"that passes a check is {signed(numbers.armour_shift)} against missiles and rockets. Many wheels turn the "
            f"first Kms into {numbers.slowed_points:g} MP on {needs}+ of a d{numbers.wheels_die}. A missile team "
            "checks a die lower after each shot, or is empty until it passes a check after a turn by its carrier. At "
            f"night thermal sights multiply spotting ranges by {numbers.night_sight_factor}, and searchlights divide "
            f"them. A failed check also lowers confidence, whose die shifts {signed(numbers.high_confidence_shift)} if "
            f"high and {signed(numbers.low_confidence_shift)} if low. Up-armouring is "
            f"{signed(numbers.up_armoured_shift)} against direct fire. A weapon station that passes a check is "
            f"thermal, and its machine guns ignore suppression. Rockets are {signed(numbers.winded_shift)} in the "
            "turn after all the MP was spent. Under G4 a missile too near to arm is "
            f"{signed(numbers.dud_dice)} firepower."
        )
        vehicles = ceil(scenario.count(UnitClass.TANK, UnitClass.APC, UnitClass.BRIDGE_LAYER) / 3)
        titles = {"BOGGED": "", "BACK": "retreating", "SLOW": f"{numbers.slowed_points:g} MP", "SCREEN": "smoke"}
        chits = [Chit(title, detail, vehicles) for title, detail in titles.items()]
        return Aid(reminder, (*chits, Chit("EMPTY", "launcher", ceil(scenario.count(UnitClass.FOOT) / 3))))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if SMOKE_LAUNCHERS.of(plan):
                state.tag(plan.id, SmokeLaunchers())
            if state.units[plan.id].is_vehicle:
                _set_confidence(state, plan.id, CONFIDENCE.of(plan))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            if (unit := state.units[plan.id]).is_vehicle:
                plan = CONFIDENCE.set(plan, confidence(unit))
            men, usual = state.units[plan.id].tag(Troops), QualityNumbers.of(state).usual_die
            if men is None or men.morale == usual:
                return MORALE.set(plan, None)
            return MORALE.set(plan, cast(QualityDie, f"d{men.morale}"))

        return scenario.with_units(as_it_stands)

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        unit = resolver.unit(odds.target or "")
        if result is not Result.NONE and unit.is_vehicle and unit.on_map and not is_resolute(unit):
            retreat = unit.tag(Retreating)
            _check_nerve(resolver, unit, retreat.ahead if retreat else _ahead(resolver.state, unit, odds.origin))

    def phase_began(self, resolver: Resolver) -> None:
        for counter in resolver.state.counters() if resolver.state.phase is Phase.FIRE else ():
            unit = resolver.unit(counter.id)
            if unit.on_map and (retreat := unit.tag(Retreating)):
                _check_nerve(resolver, unit, retreat.ahead)
