"""Which order comes out best when the rest of the turn is played."""

from __future__ import annotations

import numpy as np

from firefight.ai.contacts import Contact, real_counters
from firefight.ai.decision import Plan
from firefight.ai.ground import Flags, Floats, Ints, gap
from firefight.ai.lookahead import pieces
from firefight.ai.lookahead.force import Force
from firefight.ai.lookahead.judging import Judge
from firefight.ai.lookahead.pieces import best_first
from firefight.ai.lookahead.playout import ENEMY, FRIEND, Fight, Playout
from firefight.ai.lookahead.replies import telling_moves
from firefight.ai.lookahead.samples import draw
from firefight.ai.lookahead.shots import attacks_between
from firefight.ai.moving import FLEETING
from firefight.ai.patience import FEWEST_MARCHERS
from firefight.ai.situation import Situation
from firefight.ai.worth import point, turns_left
from firefight.engine.scenario import Hidden
from firefight.engine.units import Unit
from firefight.rules.base.objectives import Holding

MOST_ENEMIES = 10
FINALISTS = 8
FIRST_SAMPLES, FINAL_SAMPLES, VERSION_SAMPLES = 3, 16, 24
MORE_WITH_DICE = 4
LEAST_GAIN = 0.05
UNFOUND = 0.7


class LookAhead:
    def __init__(self, situation: Situation, friends: list[Unit]) -> None:
        self._situation, view = situation, situation.view
        places, names = [unit.hex for unit in friends], {unit.id for unit in friends}
        likely = [contact for contact in situation.contacts if contact.likely]
        contacts = sorted(likely, key=lambda contact: gap(contact.unit.hex, places) / contact.belief)[:MOST_ENEMIES]
        self._friends = own = Force(situation, [pieces.friend(situation, unit) for unit in friends])
        other = Force(situation, [pieces.enemy(situation, contact, friends) for contact in contacts])
        ours, theirs = attacks_between(situation, own, other)
        chosen = telling_moves(own, other, ours, theirs)
        kept = [home + move for home, moves in zip(other.homes.tolist(), chosen, strict=True) for move in moves]
        other = Force(situation, [piece.only(moves) for piece, moves in zip(other.pieces, chosen, strict=True)])

        signs = {situation.side: 1.0, situation.side.enemy: -1.0, None: 0.0}
        worths = {objective.hex: objective.points * point(view) for objective in view.rules.victory.objectives}
        points: Floats = np.array([worths[hex] for hex in situation.stakes])
        self.fight = Fight(
            (own, other),
            (ours.at(kept), theirs.by(kept)),
            situation.gunnery.results,
            np.array([signs[view.all(Holding)[hex].holder] for hex in situation.stakes]),
            points * (1 + turns_left(view)) ** -FLEETING,
            future=bool(turns_left(view)),
        )
        absent = (
            [Contact(unit, 1) for unit in real_counters(view, situation.side) if unit.id not in names],
            [contact for contact in situation.contacts if contact not in contacts] + _unfound(situation, likely),
        )
        self._judge = Judge(situation, self.fight, points, absent)

    def best_move(self, least_gain: float = 0) -> Plan | None:
        """None if no move gains that much over passing, even should the enemy then end the phase by passing too."""
        moves = np.flatnonzero(self._friends.moves)
        if len(moves) > FINALISTS:
            moves = moves[best_first(self._gains(moves, FIRST_SAMPLES))[:FINALISTS]]
        if not len(moves):
            return None
        plans, gains = (
            [plan for piece in self._friends.pieces for plan in piece.plans],
            self._gains(moves, FINAL_SAMPLES),
        )
        if gains.max() <= least_gain:
            return None
        for best in best_first(gains):
            if gains[best] <= LEAST_GAIN:
                break
            if (plan := plans[int(moves[best])]()) and plan.order.allowed(self._situation.view):
                return plan if plan.gain > 0 else plan._replace(why=_why_despite_its_sums(plan))
        return None

    def better_versions(self) -> list[str]:
        """As a phase begins, with some friends given twice: the ids of those whose second version does better."""
        ids = [unit.id for unit in self._friends.units]
        versions = [(ids.index(name), second) for second, name in enumerate(ids) if ids.index(name) < second]

        def worths(choices: list[list[int]]) -> Floats:
            present = np.ones((len(choices), len(ids)), dtype=np.bool_)
            for row, changed in zip(present, choices, strict=True):
                row[[first if number in changed else second for number, (first, second) in enumerate(versions)]] = False
            playout = self._playout(present, VERSION_SAMPLES)
            playout.begin_phase(FRIEND if self._situation.view.first is self._situation.side else ENEMY)
            self._let_him_go_on(playout)
            return self._finish(playout, len(choices))

        unchanged, *singly = worths([[], *([number] for number in range(len(versions)))])
        better = [number for number in best_first(np.array(singly)) if singly[number] > unchanged]
        if len(better) > 1:
            better = better[: 1 + best_first(worths([better[: size + 1] for size in range(len(better))]))[0]]
        return [ids[versions[number][0]] for number in sorted(better)]

    def _gains(self, moves: Ints, samples: int) -> Floats:
        """What each move gains over a pass. After a pass the enemy goes on or ends the phase, as suits him."""
        view, tries = self._situation.view, len(moves) + 2
        playout = self._playout(np.ones((tries, len(self._friends.units)), dtype=np.bool_), samples)
        count = len(playout.games) // tries
        playout.left[:] = view.chain.left if view.chain else 1
        playout.passes[:] = self._situation.side.enemy in view.passed
        moving = playout.games < len(moves) * count
        playout.move(FRIEND, playout.games[moving], np.repeat(moves, count))
        playout.hand_on(FRIEND, playout.games, moving)
        self._let_him_go_on(playout)
        playout.passes[-count:] = 2
        worths = self._finish(playout, tries)
        gains: Floats = worths[:-2] - worths[-2:].min()
        return gains

    def _let_him_go_on(self, playout: Playout) -> None:
        """The side will wait for an enemy who has much to move, so he makes all but one of those moves next."""
        if (marchers := self._situation.tempo.marchers) >= FEWEST_MARCHERS:
            playout.acting[:], playout.left[:] = ENEMY, round(marchers) - 1

    def _playout(self, present: Flags, samples: int) -> Playout:
        """On the last turn dice are rolled, since only the chance of winning matters and an average would hide it."""
        rolled = not self.fight.future
        count = samples * MORE_WITH_DICE if rolled else samples
        return Playout(self.fight, draw(self._situation, *self.fight.forces, count, rolled), present)

    def _finish(self, playout: Playout, tries: int) -> Floats:
        playout.play_out()
        worths: Floats = self._judge.worth(playout).reshape(tries, -1).mean(axis=1)
        return worths


def _unfound(situation: Situation, found: list[Contact]) -> list[Contact]:
    """In blind play, the vehicles that it has yet to find. Without them it would take itself to be far ahead."""
    if situation.view.options.hidden is not Hidden.BLIND:
        return []
    return [Contact(unit, UNFOUND) for unit, _ in situation.intelligence.missing(situation.view, found)]


def _why_despite_its_sums(plan: Plan) -> str:
    return f"{plan.order.actor}'s move gains little in itself, but comes out best when the rest of the turn is played."
