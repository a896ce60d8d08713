"""G15: a team in a position off the map, and the shots to and from it.

Every such shot needs a spotting check and is beyond optimum range. Only vehicles, machine guns, missiles and artillery
can fire at the team, which counts as dug in.

Ruling: it is 10 hexes past the hex beside it, and looks from 1 to 3 levels above that hex, which is dead ground to it.
A missile, which has no rating against foot, attacks it on a rating of its own.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.agenda import Step
from firefight.engine.aid import Aid, Chit, in_batches
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Fault, Scenario, UnitPlan
from firefight.engine.settings import Numbers, Setting
from firefight.engine.shots import Hurdle, Shot
from firefight.engine.state import State
from firefight.engine.tables import Column, Die
from firefight.engine.units import Outside, Presence, Remark, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, count_of
from firefight.rules.base.edges import Due, edges_at
from firefight.rules.guest.quality import QUALITY, Quality, check_reminder
from firefight.rules.guest.spotting_check import SpottingChecks, spotting_check

MACHINE_GUNS = ("mg", "hmg")
UNROLLED = 0
HEIGHT_DIE = Stream("height", "the height of a position", sides=3)

OFF_BOARD = Setting(
    UnitPlan, "off_board", bool, False, "Off the map", "it starts beside its hex, which is on an edge", "foot"
)
HEIGHT: Setting[int | None] = Setting(
    UnitPlan,
    "height",
    Literal[1, 2, 3] | None,
    None,
    "Height off the map",
    "usually it is rolled for",
    "foot",
    goes_with=("off_board",),
)
OBSERVER = Setting(UnitPlan, "observer", bool, False, "Observer", "it may go off the map, whatever its weapons", "foot")


class OffBoardNumbers(Numbers):
    key = "off_board"
    hexes: Annotated[int, Meta(ge=1, le=99)] = 10
    irregular_needs: Die = 6
    missile_rating: Column = 6


class Posted(Outside, tag="posted"):
    rule = "G15"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        height = "a d3 levels" if self.levels == UNROLLED else count_of(self.levels, "level")
        where = f"{count_of(self.hexes, 'hex')} past {unit.hex} and {height} above it"
        yield Remark(f"Off the map, {where}, dug in. Each shot to or from it needs a spotting check", "G15")


def post(state: State, unit: str, hex: Hex, levels: int) -> None:
    state.untag(unit, Due)
    state.change(unit, presence=Presence.OFF_MAP, hex=hex)
    state.tag(unit, Posted(OffBoardNumbers.of(state).hexes, levels, state.turn))


class TookPosition(Event, tag="took_position"):
    unit: str
    hex: Hex
    levels: Annotated[int, Meta(ge=1, le=3)]

    def apply(self, state: State) -> None:
        post(state, self.unit, self.hex, self.levels)

    def tell(self, witness: Witness) -> Line | None:
        if not witness.owns(self.unit):
            return None
        text = f"{self.unit} takes a position off the map beside {self.hex}, {count_of(self.levels, 'level')} above it."
        dice = (Handful("Height", HEIGHT_DIE.sides, (self.levels,)),)
        return Line(text, "G15", witness.state.units[self.unit].side, Cue("notice", self.hex), dice=dice)


def take_position(resolver: Resolver, unit: str, hex: Hex) -> None:
    resolver.emit(TookPosition(unit, hex, resolver.roll(HEIGHT_DIE)))


class RollHeight(Step, tag="roll_height"):
    unit: str

    def run(self, resolver: Resolver) -> None:
        take_position(resolver, self.unit, resolver.unit(self.unit).hex)


def suits_a_position(position: Position, unit: Unit, plan: UnitPlan) -> bool:
    weapons = unit.type.weapons
    armed = any(name in MACHINE_GUNS or position.tables.weapons[name].guided for name in weapons)
    return unit.is_team and (armed or OBSERVER.of(plan))


def _crosses_the_edge(shot: Shot) -> bool:
    return shot.firer.off_map or bool(shot.target and shot.target.off_map)


class OffBoard(Guest):
    id = "G15"
    title = "Off-board positions"
    summary = "Missile teams, machine guns and observers may watch and fire from high ground beyond the map's edge."
    source = Source.FORCE_ON_FORCE
    option = "off_board"
    requires = (Quality, SpottingChecks)
    reaches_off_map = True
    numbers = OffBoardNumbers
    settings = (QUALITY, OFF_BOARD, HEIGHT, OBSERVER)
    streams = (HEIGHT_DIE,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = OffBoardNumbers.of(scenario)
        reminder = (
            "At set-up, or as its fire in the turn that it is due, a missile team, machine-gun team or observer has "
            "one try for a position beside a hex of its own edge, or of a flank with a check. An irregular team also "
            f"needs {numbers.irregular_needs} or more on a d6. It is dug in, {numbers.hexes} hexes past that hex and a "
            "d3 levels above it, and never moves. Each shot to or from it needs a check, or is lost, and is beyond "
            f"optimum range. Only vehicles, machine guns, missiles (rating {numbers.missile_rating}) and shells on "
            f"that hex can attack it. {check_reminder(scenario)}"
        )
        return Aid(reminder, tuple(Chit("OFF MAP", f"height {levels}", in_batches(0) // 2) for levels in (1, 2, 3)))

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        """A team that was off the map comes on, wherever there is room."""

        def brought_on(plan: UnitPlan) -> UnitPlan:
            return structs.replace(plan, arrives=scenario.start.turn) if OFF_BOARD.of(plan) and plan.in_action else plan

        return scenario if on else scenario.with_units(brought_on)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if OFF_BOARD.of(plan) and state.units[plan.id].is_team and not plan.carrier:
                post(state, plan.id, state.units[plan.id].hex, HEIGHT.of(plan) or UNROLLED)
                if not HEIGHT.of(plan) and plan.in_action:
                    state.waiting_steps += (RollHeight(plan.id),)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side, index, plan in scenario.unit_plans():
            unit = state.units[plan.id]
            if not OFF_BOARD.of(plan):
                continue
            if not suits_a_position(state, unit, plan):
                problem = "has no missile or machine gun, so cannot start off the map (G15); make it an observer"
            elif plan.carrier or plan.arrives:
                problem = "cannot start off the map and also ride or arrive later (G15); choose one"
            elif not edges_at(state.board, unit.hex):
                problem = f"starts off the map beside {unit.hex}, which is not on an edge (G15); give it an edge hex"
            else:
                continue
            yield Fault((side, "units", index, OFF_BOARD.key), f"{unit.id} {problem}")

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            posted = state.units[plan.id].tag(Posted)
            return HEIGHT.set(OFF_BOARD.set(plan, True), posted.levels or None) if posted else plan

        return scenario.with_units(as_it_stands)

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        if viewer.hex == hex and (viewer.off_map or (target and target.off_map)):
            return Refused("G15", f"{hex} is dead ground to a position off the map beside it.")
        return None

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        reaches = shot.firer.is_vehicle or weapon in MACHINE_GUNS or position.tables.weapons[weapon].guided
        if shot.target and shot.target.off_map and not reaches:
            raise Refused("G15", f"Only vehicles, machine guns and missiles can fire off the map at {shot.target.id}.")

    def lent_rating(self, position: Position, shot: Shot, weapon: str) -> int | None:
        gun = position.tables.weapons[weapon]
        if shot.target and shot.target.off_map and gun.guided and gun.rating("tank", shot.range):
            return OffBoardNumbers.of(position).missile_rating
        return None

    def spoils_aim(self, position: Position, shot: Shot) -> bool:
        return _crosses_the_edge(shot)

    def hurdle(self, position: Position, shot: Shot, weapon: str, so_far: Hurdle | None) -> Hurdle | None:
        return spotting_check(position, shot.firer, "G15") if _crosses_the_edge(shot) else so_far

    def check_move(self, position: Position, unit: Unit) -> None:
        if unit.off_map:
            raise Refused("G15", f"{unit.id} is in a position off the map, and stays there.")
