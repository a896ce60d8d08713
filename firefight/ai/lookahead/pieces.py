"""The units in a look-ahead, and the few moves that each may make."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.contacts import GUESSED, LURKING, Contact
from firefight.ai.decision import Plan
from firefight.ai.goals import Goal, progress, turns_for
from firefight.ai.ground import Flags, Floats, Ints
from firefight.ai.gunnery import NO_FACING
from firefight.ai.marches import Gait
from firefight.ai.moving import Options, options_for
from firefight.ai.reach import Reach
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.engine.units import Unit
from firefight.rules.base.going import can_move

SHORTLIST = 6, 3, 2, 1
BOLD_MOVES = 2
MOST_OTHER_PLANS = 3
FORESEEN = 0.55
"""How much a move's own estimate of its shots still counts, since that also looks past the next fire phase."""

REALLY_THERE = 0.85
EAGERNESS = 0.7
"""How much the enemy is taken to care for progress, against what this side would in his place."""

EXIT_STAKE = 10.0
SITTING = 0.2
"""An enemy who has been less restless than this is taken to keep still."""


class Piece(NamedTuple):
    """A unit and its moves. Each array has an item for each move, and the first move is to keep still."""

    unit: Unit
    belief: float
    reach: Reach
    entries: Ints
    facings: Ints
    halts: Flags
    """Whether it may fire at the end of the move."""

    merits: Floats
    """What the move is worth in ways that are not played out, such as progress towards a goal."""

    plans: tuple[Callable[[], Plan | None], ...] = (lambda: None,)

    def only(self, moves: list[int]) -> Piece:
        return self._replace(
            entries=self.entries[moves], facings=self.facings[moves], halts=self.halts[moves], merits=self.merits[moves]
        )


def still(situation: Situation, unit: Unit, belief: float = 1) -> Piece:
    reach = situation.reach(structs.replace(unit, mobility_kill=True))
    facing = unit.facing.number if unit.facing else NO_FACING
    return Piece(unit, belief, reach, np.array([0]), np.array([facing]), np.array([False]), np.array([0.0]))


def friend(situation: Situation, unit: Unit) -> Piece:
    """The unit with the moves that look best on their own."""
    piece = still(situation, unit)
    if not (options := options_for(situation, unit)):
        return piece
    gains = options.gains()
    entries = _shortlist(options, gains)
    plans = [partial(options.plan_for, entry, gains[entry]) for entry in entries]
    fighting = options.fighting - options.caution * options.shot
    played_out = (1 - FORESEEN) * fighting + options.prizes
    merits = options.improvement - options.caution * options.shot + FORESEEN * options.halts - played_out
    if not turns_left(situation.view):
        merits = np.zeros_like(merits)
    merits = (merits - max(1, options.caution) * (options.risk - options.shot))[entries].tolist()
    halts = [options.attacks] * len(entries)
    others = [plan for plan in options.other_plans() if plan.gain > -np.inf]
    for plan in sorted(others, key=lambda plan: -plan.gain)[:MOST_OTHER_PLANS]:
        entries.append(plan.entry)
        plans.append(partial(Plan, *plan))
        merits.append(plan.gain - played_out[plan.entry])
        halts.append(False)
    facings = options.there.facing[entries] if unit.facing else [NO_FACING] * len(entries)
    return piece._replace(
        reach=options.reach,
        entries=np.array([0, *entries]),
        facings=np.array([*piece.facings, *facings]),
        halts=np.array([False, *halts]),
        merits=np.array([0, *merits]),
        plans=(*piece.plans, *plans),
    )


def _shortlist(options: Options, gains: Floats) -> list[int]:
    """The best all round, the quietest, the best for a shot and the best for an objective."""
    quiet = options.improvement - options.fighting - options.risk - options.worth * options.there.danger
    shooting, taking = options.halts - options.risk + 0.1 * gains, options.prizes + 0.1 * gains
    if not turns_left(options.view) and options.situation.lead <= 0:
        # Only a kill can now win, and a loss cannot lose any worse.
        shooting = options.halts * (1 - options.stopped) + 0.001 * gains
    rankings = list(zip((gains, quiet, shooting, taking), SHORTLIST, strict=True))
    if options.situation.tempo.must_be_dug_out:
        furthest, fiercest = options.progress + 0.1 * gains, options.halts + options.there.shots + 0.05 * gains
        rankings = [(furthest, BOLD_MOVES), (fiercest, BOLD_MOVES), *rankings]
    entries: list[int] = []
    for values, count in rankings:
        ranked = [entry for entry in best_first(values) if gains[entry] > -np.inf and entry not in entries]
        entries += ranked[:count]
    return entries


def best_first(values: Floats) -> list[int]:
    """Rounded, so that ties fall the same way on any machine."""
    order: list[int] = np.argsort(-values.round(5), kind="stable").tolist()
    return order


def enemy(situation: Situation, contact: Contact, friends: list[Unit]) -> Piece:
    """The contact with every move that it could make. It ends each facing the friend that is now nearest."""
    view, unit = situation.view, contact.unit
    # Few face-down counters are dummies, though which kind of unit each is remains a guess.
    only_guess = not any(other.unit.hex == unit.hex and other.belief == LURKING for other in situation.contacts)
    piece = still(situation, unit, REALLY_THERE if contact.belief == GUESSED and only_guess else contact.belief)
    if not (contact.ready and can_move(view, unit)) or situation.tempo.restlessness < SITTING:
        return piece
    reach = situation.reach_of_enemy(unit)
    facings = np.full(len(reach.hexes), NO_FACING)
    if not unit.on_foot and any(friend.facing for friend in friends):
        nearest = min(friends, key=lambda friend: friend.hex.distance(unit.hex))
        facings[:] = situation.ground.bearings(nearest.hex)[1][reach.hexes]
    halts = np.full(len(reach.hexes), unit.is_vehicle and not situation.gives_up_fire(unit))
    facings[0], halts[0] = piece.facings[0], False
    advance = _progress(situation, unit, reach.hexes)
    return Piece(unit, piece.belief, reach, np.arange(len(halts)), facings, halts, EAGERNESS * (advance - advance[0]))


def _progress(situation: Situation, enemy: Unit, hexes: Ints) -> Floats:
    view, worths = situation.view, []
    for wanted in situation.intelligence.enemy_goals(view):
        goal = Goal("take", wanted, situation.stakes.get(wanted[0], EXIT_STAKE), "")
        march = situation.present_marches.to(wanted, Gait.of(enemy))[hexes]
        worths.append(progress(view, goal, turns_for(view, enemy, march)))
    best: Floats = np.max(worths or [np.zeros(len(hexes))], axis=0)
    return best
