"""G5: a ground-mounted launcher makes a quality check one die lower after each shot, and is out of reloads if it fails.

A whole turn beside its own carrier and a quality check restore it.

Ruling: this replaces A2 for it. Beside is aboard, in the same hex or in the next, with neither of them moving and the
team not firing.
"""

from collections.abc import Iterator

from msgspec import structs

from firefight.engine.events import Event, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Fault, Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Result
from firefight.rules.ammunition import Supply
from firefight.rules.guest.firefights.teams import fighting_quality
from firefight.rules.guest.quality import passes, shifted, troops
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers

DUD = AttackKind.declare(
    "dud",
    "G5",
    "{by} fires at {target}, with a missile that has not armed",
    "{by}, at {range}, with an unarmed missile",
)
RELOADS_FROM = Setting(
    UnitPlan,
    "reloads_from",
    str,
    "",
    "Reloads from",
    "a carrier's id; if empty, the one that it starts in",
    "foot",
    names_unit=True,
)


class Launcher(Tag, tag="launcher"):
    rule = "G5"
    missiles: tuple[str, ...]
    carrier: str | None
    empty: bool = False

    @property
    def counted_weapons(self) -> tuple[str, ...]:
        return self.missiles

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        source = f"reloads in a still turn beside {self.carrier}" if self.carrier else "has no carrier to reload from"
        if self.empty:
            yield Remark(f"Out of missiles, and {source}", "G5", "EMPTY")
        else:
            yield Remark(f"Its launcher {source}", "G5")


class ReloadsChanged(Event, tag="reloads_changed"):
    unit: str
    empty: bool

    def apply(self, state: State) -> None:
        if launcher := state.units[self.unit].tag(Launcher):
            state.tag(self.unit, structs.replace(launcher, empty=self.empty))

    def tell(self, witness: Witness) -> Line | None:
        text = f"{self.unit} {'is out of reloads' if self.empty else 'has missiles again'}."
        return Line(text, "G5", witness.state.units[self.unit].side) if witness.owns(self.unit) else None


def _own_carrier(state: State, plan: UnitPlan) -> Unit | None:
    name, side = (RELOADS_FROM.of(plan) or plan.carrier or "").casefold(), state.units[plan.id].side
    return next((u for u in state.units.values() if u.id.casefold() == name and u.side is side and u.is_vehicle), None)


def _stood_by_carrier(position: Position, team: Unit, launcher: Launcher) -> bool:
    carrier = position.units.get(launcher.carrier or "")
    if not (carrier and carrier.on_map and team.in_play) or team.off_map or team.action or carrier.entered_hex:
        return False
    return team.hex.distance(carrier.hex) <= 1


class Missiles(Guest):
    id = "G5"
    title = "Missile reloads"
    option = "vehicle_drills"
    settings = (RELOADS_FROM,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            unit = state.units[plan.id]
            missiles = tuple(name for name in unit.type.weapons if state.tables.weapons[name].guided)
            if not (unit.is_team and missiles):
                continue
            if supply := unit.tag(Supply):
                others = {name: left for name, left in supply.rounds.items() if name not in missiles}
                state.tag(unit.id, Supply(supply.turns, others))
            carrier = _own_carrier(state, plan)
            state.tag(unit.id, Launcher(missiles, carrier.id if carrier else None, plan.rounds.get(missiles[0]) == 0))

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side, index, plan in scenario.unit_plans():
            if RELOADS_FROM.of(plan) and not _own_carrier(state, plan):
                problem = f"{plan.id} reloads from '{RELOADS_FROM.of(plan)}', which is no vehicle of its side (G5)"
                yield Fault((side, "units", index), f"{problem}; name one that is")

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            unit = state.units[plan.id]
            if not (launcher := unit.tag(Launcher)):
                return plan
            rounds = {name: left for name, left in plan.rounds.items() if name not in launcher.missiles}
            if launcher.empty:
                rounds |= dict.fromkeys(launcher.missiles, 0)
            return structs.replace(RELOADS_FROM.set(plan, launcher.carrier or ""), rounds=rounds)

        return scenario.with_units(as_it_stands)

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        launcher = shot.firer.tag(Launcher)
        if launcher and launcher.empty and weapon in launcher.missiles:
            raise Refused("G5", f"{shot.firer.id} is out of reloads for its {position.tables.weapon_name(weapon)}.")

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        firer = resolver.state.units.get(odds.by)
        if firer and (launcher := firer.tag(Launcher)) and (odds.weapon in launcher.missiles or odds.kind is DUD):
            sides = shifted(fighting_quality(firer), DrillNumbers.of(resolver.state).reload_die_shift)
            if not passes(resolver, firer, "G5", "checks its reloads", sides, secret=True):
                resolver.emit(ReloadsChanged(firer.id, empty=True))

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        for team in list(state.units.values()) if state.phase is Phase.RECOVERY else ():
            launcher = team.tag(Launcher)
            if not (launcher and launcher.empty and _stood_by_carrier(state, team, launcher)):
                continue
            if passes(resolver, team, "G5", "tries to reload", troops(team).quality, secret=True):
                resolver.emit(ReloadsChanged(team.id, empty=False))
