"""G16: the new moon, from Force on Force.

Without night sights a unit has no optimum-range die, and needs a spotting check to take reaction fire, and to fire at
all unless its target is moving within double optimum range. With them it needs one only against a still unit in cover
beyond double optimum. Once a shot is made, anyone may fire at the firer or its target without one until the turn ends.

Ruling: this replaces N1 and N4. A vehicle's sights work at any range, so it needs no check. Nor does a lit target.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import Annotated

from msgspec import Meta

from firefight.engine.aid import Aid, Chit
from firefight.engine.events import Event
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.settings import Numbers
from firefight.engine.shots import Hurdle, Odds, Shot
from firefight.engine.state import State
from firefight.engine.tables import Column, UnitClass
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.words import Phase
from firefight.rules.base.cover import cover_of, covers
from firefight.rules.base.reaction import REACTIONS
from firefight.rules.guest.firefights.declarations import FirefightNumbers
from firefight.rules.guest.firefights.teams import fighting_quality
from firefight.rules.guest.quality import QUALITY, Quality, check_reminder
from firefight.rules.guest.spotting_check import SpottingChecks, spotting_check
from firefight.rules.guest.vehicle_drills.night_devices import SEARCHLIGHT, THERMAL, NightDevice
from firefight.rules.night import Night, NightSights, is_lit

_Steps = Annotated[int, Meta(ge=-3, le=3)]


class NewMoonNumbers(Numbers):
    key = "new_moon"
    times_optimum: Column = 2
    heavy_optimum: Column = 2
    """The optimum range of a weapon that G4 gives none, in multiples of the quality die's sides."""

    thermal_steps: _Steps = 1
    searchlight_steps: _Steps = -1


class Optics(Tag, tag="optics"):
    rule = "G16"
    thermal: bool

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        sides = spotting_check(position, unit, "G16", _steps(position, unit)).sides
        yield Remark(f"{'Thermal' if self.thermal else 'IR searchlight'}: spotting checks on a d{sides}", "G16")


class UnderFire(Tag, tag="under_fire"):
    rule = "G16"
    public = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark("Fired at this turn: the dark no longer calls for a spotting check against it", "G16")


class ShownUp(Event, tag="shown_up"):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, UnderFire())


class DarkAgain(Event, tag="dark_again"):
    def apply(self, state: State) -> None:
        for unit in [unit for unit in state.units.values() if unit.tag(UnderFire)]:
            state.untag(unit.id, UnderFire)


def _steps(position: Position, unit: Unit) -> int:
    numbers, device = NewMoonNumbers.of(position), unit.tag(Optics) or unit.tag(NightDevice)
    if device is None:
        return 0
    return numbers.thermal_steps if device.thermal else numbers.searchlight_steps


def has_night_sights(unit: Unit) -> bool:
    return unit.is_vehicle or bool(unit.tag(NightSights))


def near_range(position: Position, firer: Unit, weapon: str) -> int:
    """Double the weapon's optimum range."""
    numbers = NewMoonNumbers.of(position)
    multiple = FirefightNumbers.of(position).optimum.get(weapon, numbers.heavy_optimum)
    return numbers.times_optimum * multiple * fighting_quality(firer)


def _is_in_cover(position: Position, shot: Shot) -> bool:
    if shot.target and shot.target.off_map:
        return bool(cover_of(position, shot.target, shot.hex, shot.firer.hex))
    return bool(covers(position, shot.hex, shot.target.on_foot if shot.target else True, shot.firer.hex, moved=False))


def _needs_check(position: Position, shot: Shot, weapon: str) -> bool:
    firer, target = shot.firer, shot.target
    if firer.is_vehicle or is_lit(position, shot.hex, target):
        return False
    if target and (target.fired_on == position.turn or target.tag(UnderFire)):
        return False
    moving, near = bool(target and target.has_moved(position.turn)), shot.range <= near_range(position, firer, weapon)
    if has_night_sights(firer):
        return not (moving or near) and _is_in_cover(position, shot)
    return shot.kind in REACTIONS or not (moving and near)


class NewMoon(Guest):
    id = "G16"
    title = "The new moon"
    summary = "At night, sight is not cut short and fire is not halved, but foot must pass a check to find its target."
    source = Source.FORCE_ON_FORCE
    option = "new_moon"
    requires = (Night, Quality, SpottingChecks)
    replaces = ("N1", "N4")
    numbers = NewMoonNumbers
    settings = (QUALITY, THERMAL, SEARCHLIGHT)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = NewMoonNumbers.of(scenario)
        small_arms = FirefightNumbers.of(scenario).optimum.items()
        near = ", ".join(
            f"{scenario.tables.weapon_name(name)} {times * numbers.times_optimum}" for name, times in small_arms
        )
        reminder = (
            "Foot without night sights has no optimum-range die, and makes a check before any shot but an aimed one at "
            "a near target that has moved. With them it checks only against a still unit in cover that is not near. "
            f"Near is so many times the quality die’s sides in hexes ({near}, others "
            f"{numbers.heavy_optimum * numbers.times_optimum}). Vehicles need no check, nor does a shot at a unit that "
            f"is lit, or has fired or been fired at this turn. Thermal shifts the die {numbers.thermal_steps:+} and a "
            f"searchlight {numbers.searchlight_steps:+}. A failure loses the shot. {check_reminder(scenario)}"
        )
        return Aid(reminder, (Chit("FIRED AT", "no check", ceil(scenario.count(*UnitClass) / 2), "light"),))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if THERMAL.of(plan) or SEARCHLIGHT.of(plan):
                state.tag(plan.id, NightSights())
                state.tag(plan.id, Optics(THERMAL.of(plan)))

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        if not Night().is_on(scenario.options):
            yield Fault(("options", "night"), "the new moon needs night (G16); choose a night, or switch new_moon off")

    def spoils_aim(self, position: Position, shot: Shot) -> bool:
        return not (has_night_sights(shot.firer) or is_lit(position, shot.hex, shot.target))

    def hurdle(self, position: Position, shot: Shot, weapon: str, so_far: Hurdle | None) -> Hurdle | None:
        """A check that another rule has asked for serves for both, and is made through the unit's night device."""
        if not (so_far or _needs_check(position, shot, weapon)):
            return None
        return spotting_check(position, shot.firer, so_far.rule if so_far else "G16", _steps(position, shot.firer))

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        if odds.target and not resolver.unit(odds.target).tag(UnderFire):
            resolver.emit(ShownUp(odds.target))

    def phase_ended(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is Phase.ARTILLERY and any(unit.tag(UnderFire) for unit in state.units.values()):
            resolver.emit(DarkAgain())
