"""What a unit takes out of one battle and into the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import structs

from firefight.engine.frozen import Data
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.state import State
from firefight.engine.tables import Count, UnitClass
from firefight.engine.variants import in_every_variant
from firefight.engine.words import Side
from firefight.game.faults import faults
from firefight.game.game import Game
from firefight.game.opening import opening_state
from firefight.rules.base.footing import can_stand

Job = Literal["replace", "repair", "rearm"]
Damage = Literal["firepower_kill", "mobility_kill"]
Key = tuple[Side, str, str]

_DAMAGE: tuple[Damage, ...] = ("firepower_kill", "mobility_kill")


class Condition(Data, omit_defaults=True):
    """A unit between battles. One with the same side, id and type in another battle is the same unit."""

    side: Side
    id: str
    type: str
    destroyed: bool = False
    damage: tuple[Damage, ...] = ()
    supplies: dict[str, Count] = {}
    """What is left of each supply that it has drawn on, by the scenario's key for that, such as ``ammo``."""

    rounds: dict[str, Count] = {}
    """The same for each weapon that is counted by the round."""

    replaced: bool = False
    """Whether it has been replaced since the last battle."""

    jobs: tuple[Job, ...] = ()
    """What its side has chosen to pay for when the next battle begins."""

    @property
    def key(self) -> Key:
        return self.side, self.id.casefold(), self.type

    @property
    def needs(self) -> tuple[Job, ...]:
        if self.destroyed:
            return ("replace",)
        needed: dict[Job, object] = {"repair": self.damage, "rearm": self.supplies or self.rounds}
        return tuple(job for job, need in needed.items() if need)

    def replacement(self) -> Condition:
        return Condition(self.side, self.id, self.type, replaced=True)

    def refitted(self) -> Condition:
        """With its jobs done."""
        if "replace" in self.jobs:
            return self.replacement()
        unit = structs.replace(self, jobs=(), damage=() if "repair" in self.jobs else self.damage)
        return structs.replace(unit, supplies={}, rounds={}) if "rearm" in self.jobs else unit


def key_of(side: Side, plan: UnitPlan) -> Key:
    return side, plan.id.casefold(), plan.type


def real_units(scenario: Scenario, side: Side) -> list[UnitPlan]:
    """Dummies and wrecks are no part of a force."""
    plans = scenario.force(side).in_action
    return [plan for plan in plans if scenario.unit_types[plan.type].kind is not UnitClass.DECOY]


def _as_they_stand(state: State, scenario: Scenario) -> dict[str, UnitPlan]:
    """Each unit with its supplies written out, as each rule would write them for an export."""
    scenario = scenario.with_forces(lambda side, force: structs.replace(force, units=tuple(real_units(scenario, side))))
    for rule in state.rules.using(Rule.export):
        scenario = rule.export(state, scenario)
    return {plan.id: plan for _, _, plan in scenario.unit_plans()}


def _supplies(plan: UnitPlan) -> dict[str, int]:
    values = {setting.key: setting.of(plan) for setting, _ in plan.declared}
    return {key: value for key, value in values.items() if type(value) is int}


def _less(these: Mapping[str, int], than: Mapping[str, int]) -> dict[str, int]:
    return {key: left for key, left in these.items() if left < than.get(key, 0)}


def _left(old: dict[str, int], first: Mapping[str, int], last: Mapping[str, int]) -> dict[str, int]:
    """A supply may also have grown in the battle, as when a dog has brought more."""
    grown = {key: left for key, left in last.items() if key in old and left > first.get(key, left)}
    return old | grown | _less(last, first)


def after_battle(game: Game, before: Mapping[Key, Condition]) -> Iterator[Condition]:
    """Each unit that took part. A supply that this battle did not count stays as it was."""
    state, scenario = game.state, game.scenario
    opening, closing = _as_they_stand(game.opening, scenario), _as_they_stand(state, scenario)
    for side in Side:
        for plan in real_units(scenario, side):
            unit, first, last = state.units[plan.id], opening[plan.id], closing[plan.id]
            if unit.destroyed:
                yield Condition(side, plan.id, plan.type, destroyed=True)
                continue
            old = before[key_of(side, plan)]
            damage = tuple(name for name in _DAMAGE if getattr(unit, name))
            supplies = _left(old.supplies, _supplies(first), _supplies(last))
            rounds = _left(old.rounds, first.rounds, last.rounds)
            yield Condition(side, plan.id, plan.type, damage=damage, supplies=supplies, rounds=rounds)


def carried_into(scenario: Scenario, units: Mapping[Key, Condition]) -> Scenario:
    """The battle without the units that are lost, and with the others as they are now."""
    return in_every_variant(scenario, lambda set_up: _carried_into(set_up, units))


def _carried_into(scenario: Scenario, units: Mapping[Key, Condition]) -> Scenario:
    state = opening_state(scenario)
    full = _as_they_stand(state, scenario)
    conditions = {plan.id: units[key_of(side, plan)] for side in Side for plan in real_units(scenario, side)}
    lost = {name.casefold() for name, unit in conditions.items() if unit.destroyed}

    def worn(plan: UnitPlan) -> UnitPlan:
        if (unit := conditions.get(plan.id)) is None:
            return plan
        for setting, _ in plan.declared:
            if setting.names_unit and str(setting.of(plan)).casefold() in lost:
                plan = setting.set(plan, setting.default)
        return structs.replace(
            plan,
            status=tuple(dict.fromkeys((*plan.status, *unit.damage))),
            rounds=plan.rounds | _less(unit.rounds, full[plan.id].rounds),
            **_less(unit.supplies, _supplies(full[plan.id])),
        )

    scenario = _without(scenario.with_units(worn), state, lost)
    if faults(scenario):
        # An FPF, for one, may have lain beside a unit that is gone.
        for rule in state.rules:
            scenario = rule.fit(scenario, on=True)
    return scenario


def _without(scenario: Scenario, state: State, lost: set[str]) -> Scenario:
    """A team whose carrier is lost starts on foot where that would have been, or as near as there is room."""
    board, plans = state.board, {plan.id.casefold(): plan for _, _, plan in scenario.unit_plans()}
    stacks = Counter(unit.hex for unit in state.counters() if unit.id.casefold() not in lost)

    def on_foot(team: UnitPlan) -> UnitPlan:
        if not team.carrier or team.carrier.casefold() not in lost or team.id.casefold() in lost:
            return team
        carrier, unit = plans[team.carrier.casefold()], state.units[team.id]
        enemy = scenario.force(unit.side.enemy)
        barred = {*(plan.hex for plan in enemy.units), *(enemy.setup.zone if enemy.setup else ())}
        free = (
            hex
            for hex in board
            if hex not in barred and stacks[hex] < state.tables.stacking and can_stand(board, unit.type, hex)
        )
        hex = min(free, key=unit.hex.distance, default=unit.hex)
        stacks[hex] += 1
        return structs.replace(team, carrier=None, hex=hex, arrives=carrier.arrives)

    return scenario.with_units(on_foot).with_forces(
        lambda _, force: structs.replace(force, units=tuple(u for u in force.units if u.id.casefold() not in lost))
    )
