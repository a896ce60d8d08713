"""Which of an enemy's moves are worth playing out."""

from __future__ import annotations

import numpy as np

from firefight.ai.lookahead.force import Force
from firefight.ai.lookahead.pieces import best_first
from firefight.ai.lookahead.shots import Attacks

MOST_MOVES = 14
QUIET_MOVES, BOLD_MOVES = 4, 2
AN_OBJECTIVE = 5.0
LIKELIER_AT_HOME = 4


def telling_moves(friends: Force, enemies: Force, ours: Attacks, theirs: Attacks) -> list[list[int]]:
    """For each enemy: keeping still, its safest and boldest advances, and its best answers to the friends' moves."""
    halt = theirs.halting.harms
    gains = (halt + 0.5 * theirs.aimed.harms * (1 - halt)) * friends.worths[friends.owners]
    exposure = ours.aimed.harms[friends.homes].sum(axis=0).clip(max=1) + ours.reacting.harms.sum(axis=0).clip(max=1)
    costs = 0.5 * enemies.worths[enemies.owners] * exposure
    quiet = enemies.merits + AN_OBJECTIVE * enemies.takes.sum(axis=1) - costs
    answers = gains + (enemies.merits - 0.5 * costs)[:, None]
    weights, chosen = np.where(friends.moves, 1, LIKELIER_AT_HOME), []
    for piece, home in zip(enemies.pieces, enemies.homes, strict=True):
        own = slice(home, home + len(piece.entries))
        best = answers[own].argmax(axis=0)
        votes = np.bincount(best, gains[own][best, np.arange(len(best))] * weights, len(piece.entries))
        advances = best_first(quiet[own])[:QUIET_MOVES] + best_first(enemies.merits[own])[:BOLD_MOVES]
        chosen.append(list(dict.fromkeys([0, *advances, *best_first(votes + 0.01 * quiet[own])]))[:MOST_MOVES])
    return chosen
