"""Judging a drill's conditions. They look at positions and odds, never at the orders that led there."""

from collections.abc import Sequence
from typing import NamedTuple

from firefight.board import Place
from firefight.engine.position import Position
from firefight.engine.shots import MINE, Odds
from firefight.engine.words import count_of, listed
from firefight.rules.ammunition import Supply
from firefight.rules.base.batteries import Battery
from firefight.rules.bridge_layers import LaidBridge, Laying
from firefight.rules.guest.firefights.pools import PoolOdds
from firefight.training.drill import AttackMade, Condition, TargetsListed, UnitIs


class Finding(NamedTuple):
    """Whether a condition holds, the fact that settles it, and where to look."""

    holds: bool
    fact: str
    places: tuple[Place, ...] = ()
    shot: Odds | None = None


def judge(condition: Condition, position: Position, attacks: Sequence[Odds]) -> Finding:
    if condition.unit:
        return _unit(condition.unit, position)
    if condition.attack:
        return _attack(condition.attack, attacks)
    if condition.targets:
        return _targets(condition.targets, position)
    if condition.bridge or condition.bridge_at:
        return _bridge(condition.bridge_at, position)
    return Finding(False, "")


def goal_places(condition: Condition) -> tuple[Place, ...]:
    """The ground to be marked while the drill is played."""
    return named_places(condition) if condition.ringed else ()


def named_places(condition: Condition) -> tuple[Place, ...]:
    unit, targets = condition.unit, condition.targets
    return (*(unit.within if unit else ()), *(targets.lists + targets.covers if targets else ()), *condition.bridge_at)


def _same(wanted: str | None, name: str | None) -> bool:
    return wanted is None or wanted.casefold() == (name or "").casefold()


def _unit(wanted: UnitIs, position: Position) -> Finding:
    unit = next(unit for unit in position.units.values() if _same(wanted.id, unit.id))
    supply = unit.tag(Supply)
    facts = [(wanted.status == "destroyed", "is destroyed")] if unit.destroyed else []
    if wanted.within:
        facts.append((unit.hex in wanted.within, f"is in {unit.hex}{_instead_of(unit.hex, wanted.within)}"))
    if wanted.facing:
        way = f"{unit.facing or 'no way'}{_instead_of(unit.facing, wanted.facing)}"
        facts.append((unit.facing in wanted.facing, f"faces {way}"))
    if wanted.status and not unit.destroyed:
        has = wanted.status in unit.status
        mark = "destroyed" if wanted.status == "destroyed" else f"marked {wanted.status.replace('_', ' ')}"
        facts.append((has, f"is {mark}" if has else f"is not {mark}"))
    if wanted.seen is not None:
        facts.append((unit.spotted == wanted.seen, "is seen" if unit.spotted else "is not seen"))
    if wanted.ammo is not None and supply:
        facts.append((supply.turns >= wanted.ammo, f"has {count_of(supply.turns, 'turn')} of fire"))
    against = [fact for holds, fact in facts if not holds]
    told = against or [fact for _, fact in facts] or ["survives"]
    return Finding(not against, f"{unit.id} {listed(told)}.", (unit.hex,))


def _instead_of(found: object, wanted: Sequence[object]) -> str:
    return f" instead of {wanted[0]}" if len(wanted) == 1 and found not in wanted else ""


def _attack(wanted: AttackMade, attacks: Sequence[Odds]) -> Finding:
    between = [odds for odds in attacks if _same(wanted.by, odds.by) and _same(wanted.at, odds.target)]
    fitting = [odds for odds in between if _fits(wanted, odds)]
    if not between:
        by, at = f" by {wanted.by}" if wanted.by else "", f" on {wanted.at}" if wanted.at else ""
        return Finding(False, f"Time ran out with no attack{by}{at}.")
    odds = (fitting or between)[-1]
    fact = f"Mines at {odds.at} attacked {odds.target}."
    if odds.by != MINE:
        fact = f"{odds.by} attacked {odds.target}: {odds.in_words()}."
    if not fitting and wanted.column is not None and odds.column < wanted.column:
        fact += f" The task needs column {wanted.column}."
    return Finding(bool(fitting), fact, (odds.origin, odds.at) if odds.origin else (odds.at,), odds)


def _fits(wanted: AttackMade, odds: Odds) -> bool:
    return (
        (wanted.column is None or odds.column >= wanted.column)
        and (wanted.at_most is None or odds.column <= wanted.at_most)
        and _same(wanted.weapon, odds.weapon)
        and _same(wanted.kind, odds.kind)
        and (wanted.shift is None or any(_same(wanted.shift, shift.name) for shift in odds.shifts))
        and wanted.halved in (None, bool(odds.halvings))
        and wanted.save in (None, *(term.name for term in (odds.pool.saves if isinstance(odds, PoolOdds) else ())))
    )


def _targets(wanted: TargetsListed, position: Position) -> Finding:
    plan = next(battery.plan for battery in position.all(Battery).values() if _same(wanted.battery, battery.key))
    radius = position.tables.artillery.radius
    missed = [hex for hex in wanted.lists if hex not in plan.targets]
    missed += [hex for hex in wanted.covers if all(hex.distance(target) > radius for target in plan.targets)]
    if missed:
        return Finding(False, f"{plan.id}'s list misses {listed([*missed])}.", tuple(missed))
    if not plan.targets:
        return Finding(False, f"{plan.id} lists no targets.")
    if wanted.fpf and plan.fpf not in wanted.fpf:
        return Finding(False, f"{plan.id}'s FPF is {f'at {plan.fpf}' if plan.fpf else 'missing'}.", wanted.fpf)
    return Finding(True, f"{plan.id} lists {listed(plan.targets)}.", plan.targets)


def _bridge(wanted: Sequence[Place], position: Position) -> Finding:
    for bridge in position.all(LaidBridge).values():
        if not wanted or bridge.hexside in wanted:
            return Finding(True, f"A bridge spans {bridge.hexside}.", (bridge.hexside,))
    for unit in position.all_counters():
        if laying := unit.tag(Laying):
            return Finding(False, f"The bridge at {laying.hexside} is due in turn {laying.due}.", (laying.hexside,))
    return Finding(False, "The bridge has not been laid.", tuple(wanted))
