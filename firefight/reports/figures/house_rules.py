"""What each house rule and optional rule changed in one game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firefight.engine.rule import Rule
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.reports.figures.guest_tallies import GUEST_TALLIES
from firefight.reports.figures.replay import RolledAttack
from firefight.reports.figures.shifted_shots import ShiftedShot, shifted_shots
from firefight.reports.figures.tallies import TALLIES, Tally
from firefight.rules import HOUSE_RULES


class ShotTotals(NamedTuple):
    """Of the shots that one side fired."""

    shots: int
    columns: int
    kills: float
    changed: int


class Effect(NamedTuple):
    rule: Rule
    tally: Tally
    shots: list[ShiftedShot]

    @property
    def came_into_play(self) -> bool:
        return bool(self.shots or self.tally.occasions) or any(
            any(figure.values()) for figure in self.tally.figures.values()
        )

    def fired_by(self, side: Side) -> ShotTotals:
        shots = [shot for shot in self.shots if shot.attack.odds.side is side]
        return ShotTotals(
            len(shots),
            sum(shot.columns_gained for shot in shots),
            sum(shot.kills_gained for shot in shots),
            sum(shot.changed for shot in shots),
        )


def effects(game: Game, attacks: Sequence[RolledAttack]) -> Iterator[Effect]:
    """One for each rule that is in force and could have been switched off."""
    for rule in game.opening.rules:
        if rule.summary:
            count = (TALLIES | GUEST_TALLIES).get(rule.id)
            tally = count(game) if count else Tally()
            yield Effect(rule, tally, list(shifted_shots(rule.id, attacks, game.scenario.tables)))


def switched_off(game: Game) -> list[Rule]:
    return [rule for rule in HOUSE_RULES if not rule.is_on(game.scenario.options)]
