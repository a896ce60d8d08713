"""What each house rule and optional rule changed in one game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from firefight.engine.rule import Rule
from firefight.engine.units import Action
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Side
from firefight.game.game import Game
from firefight.reports.figures.guest_tallies import GUEST_TALLIES
from firefight.reports.figures.replay import RolledAttack, replay
from firefight.reports.figures.shifted_shots import ShiftedShot, shifted_shots
from firefight.reports.figures.tallies import TALLIES, Tally
from firefight.reports.rule_order import in_book_order
from firefight.rules import HOUSE_RULES
from firefight.rules.base.turn import Activated
from firefight.rules.club.effects import Club


class ShotTotals(NamedTuple):
    """Of the shots that one side fired."""

    shots: int
    columns: int
    kills: float
    changed: int


class Effect(NamedTuple):
    rule: Rule
    parts: list[Rule]
    tally: Tally
    shots: list[ShiftedShot]

    @property
    def came_into_play(self) -> bool:
        return bool(self.shots or self.tally.occasions) or any(
            any(figure.values()) for figure in self.tally.figures.values()
        )

    @property
    def halves(self) -> bool:
        return self._uses(Rule.halvings)

    @property
    def shifts(self) -> bool:
        return self._uses(Rule.shifts, Rule.weapon_shifts)

    @property
    def works_unrecorded(self) -> bool:
        """Whether it acts on sight or routes, which leaves no event."""
        return self.rule.guest and self._uses(Rule.obscures, Rule.detects, Rule.spotting_reach, Rule.price_leg)

    @property
    def only_forbids(self) -> bool:
        return isinstance(self.rule, Club) and self.rule.written.forbid is not None

    def _uses(self, *hooks: Callable[..., object]) -> bool:
        return any(getattr(type(part), hook.__name__) is not hook for part in self.parts for hook in hooks)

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
    for rule in in_book_order(game.opening.rules):
        if rule.summary:
            parts = [part for part in game.opening.rules if part.id == rule.id]
            count = (TALLIES | GUEST_TALLIES).get(type(rule))
            if isinstance(rule, Club):
                count = partial(_club_moves, rule)
            tally = count(game) if count else _logged(game, parts)
            yield Effect(rule, parts, tally, list(shifted_shots(rule.id, attacks, game.scenario.tables)))


def _club_moves(rule: Club, game: Game) -> Tally:
    tally = Tally()
    for event, state in replay(game) if rule.written.points else ():
        if isinstance(event, Activated) and event.action is Action.MOVED:
            mover = state.units[event.unit]
            if list(rule.allowance(state, mover)):
                tally.add("Moves made under it", mover.side)
    return tally


def _logged(game: Game, parts: list[Rule]) -> Tally:
    """For a rule with no tally of its own: its orders, its attacks and their results, and its lines in the log."""
    tally, verbs = Tally(), {order.usage.split()[0] for part in parts for order in part.orders}
    for entry in game.entries:
        if entry.order and entry.side and (verb := entry.order.split()[0]) in verbs:
            tally.add(f"Orders given: {verb}", entry.side)
    for event, state in replay(game):
        line = event.tell(Witness(state, Audience.UMPIRE))
        if line and line.rule == parts[0].id:
            tally.tell(state.turn, line.text)
            if line.attack and (side := (line.attack.odds and line.attack.odds.side) or line.side):
                tally.add("Attacks made", side)
                tally.add(f"Result: {line.attack.result.label.lower()}", side)
    return tally


def switched_off(game: Game) -> list[Rule]:
    return [rule for rule in HOUSE_RULES if not rule.is_on(game.scenario.options)]
