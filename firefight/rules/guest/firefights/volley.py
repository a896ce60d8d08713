"""G4: rolling one handful at a team. Each hit calls for a save and a morale die."""

from __future__ import annotations

from msgspec import structs

from firefight.engine import common
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.resolver import Resolver
from firefight.engine.shots import Attack, AttackKind
from firefight.engine.state import State
from firefight.engine.witness import Witness
from firefight.engine.words import Result, count_of
from firefight.rules.base.results import Destroyed, divert, story_of
from firefight.rules.guest.firefights.declarations import FIREPOWER_DICE, MORALE_DICE, SAVE_DICE
from firefight.rules.guest.firefights.pools import Pool, PoolOdds
from firefight.rules.guest.firefights.teams import Pinned, figures


class Volley(Event, tag="volley"):
    odds: PoolOdds
    target: str
    firepower: tuple[int, ...] = ()
    saves: tuple[int, ...] = ()
    morale: tuple[int, ...] = ()
    casualties: int = 0
    failures: int = 0
    result: Result = Result.NONE

    @property
    def pool(self) -> Pool:
        return self.odds.pool

    @property
    def hits(self) -> int:
        return len(self.saves)

    @property
    def pin(self) -> Pinned:
        failures = self.pool.failures + self.failures
        return Pinned(failures, failures >= self.pool.failures_to_suppress)

    def apply(self, state: State) -> None:
        team = figures(state.units[self.target])
        state.tag(self.target, structs.replace(team, fit=team.fit - self.casualties, down=team.down + self.casualties))
        if self.failures:
            state.tag(self.target, self.pin)
        common.note_attack(state, self.odds)

    def tell(self, witness: Witness) -> Line | None:
        odds, pool = self.odds, self.pool
        if not witness.sees_target(odds):
            return None
        known = witness.sees_attacker(odds)
        shown = known and pool.sides
        scored = f"{f'{pool.dice}d{pool.sides} score ' if shown else ''}{count_of(self.hits, 'hit')}"
        dice = [Handful("Firepower", pool.sides, self.firepower, pool.hits_on)] if known and pool.sides else []
        if self.hits:
            dice.append(Handful("Saves", pool.save_sides, self.saves, pool.save_needs))
        if self.morale:
            dice.append(Handful("Morale", pool.morale, self.morale, pool.morale_needs))
        summary = f"{scored}. {self._effect()}."
        return Line(
            f"{story_of(odds, known)}: {summary}",
            "G4",
            witness.state.units[self.target].side.enemy,
            Cue("hit" if odds.kind is AttackKind.SHELL else "shot", odds.at, odds.origin if known else None),
            Attack(self.target, self.hits, self.result, odds if known else None, summary=summary, brief=self._brief()),
            dice=tuple(dice),
        )

    def _brief(self) -> str:
        if self.result is not Result.S:
            return ""
        return f"−{self.casualties}" if self.casualties else "pin"

    def _effect(self) -> str:
        fallen = count_of(self.casualties, "casualty", "casualties") if self.casualties else "No casualties"
        if self.result is Result.K:
            return f"{fallen}, and no fit figure is left"
        if self.failures:
            return f"{fallen}, and it is {'suppressed' if self.pin.suppressed else 'pinned'}"
        return fallen if self.casualties else Result.NONE.label


def fire_volley(resolver: Resolver, odds: PoolOdds) -> Result:
    pool = odds.pool
    assert odds.target

    def handful(stream: Stream, dice: int, sides: int) -> tuple[int, ...]:
        return tuple(resolver.roll(stream, sides) for _ in range(dice))

    firepower = handful(FIREPOWER_DICE, pool.dice, pool.sides) if pool.sides else ()
    hits = sum(die >= pool.hits_on for die in firepower) if pool.sides else pool.dice
    saves = handful(SAVE_DICE, hits, pool.save_sides)
    unsaved = sum(die < pool.save_needs for die in saves)
    diversion = divert(resolver, odds, [Result.K] * unsaved)
    casualties = min(pool.figures, unsaved - diversion.taken)
    morale = handful(MORALE_DICE, hits, pool.morale) if casualties < pool.figures else ()
    failures = sum(die < pool.morale_needs for die in morale)
    result = Result.K if casualties == pool.figures else Result.S if casualties or failures else Result.NONE
    resolver.emit(Volley(odds, odds.target, firepower, saves, morale, casualties, failures, result))
    for event in diversion.events:
        resolver.emit(event)
    if result is Result.K:
        resolver.emit(Destroyed(odds.target))
    return result
