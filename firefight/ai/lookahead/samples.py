"""What a side cannot know, drawn from its own luck. Every order is tried against the same samples."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from firefight.ai.ground import Flags, Floats, Ints
from firefight.ai.lookahead.force import Force
from firefight.ai.situation import Situation

MOST_CHAINS = 48
WHIM = 0.5
NEVER = 1000


class Samples(NamedTuple):
    """The first axis of each is the sample."""

    present: Flags
    """Which contacts are really there."""

    whims: Floats
    """How much better or worse than it seems the enemy likes each of his moves."""

    chains: Ints
    """How many activations each side gets, time after time."""

    dice: Floats | None
    """From 0 to 1, for each side and unit. Without them every shot does its average harm."""


def draw(situation: Situation, friends: Force, enemies: Force, count: int, rolled: bool) -> Samples:
    # Of numpy's generators, only this one promises the same numbers in every version.
    random = np.random.RandomState(situation.luck.about(f"look-ahead in turn {situation.view.turn}"))

    def spread(*shape: int) -> Floats:
        """From 0 to 1, and evenly spread over the samples, so that a few can stand for many."""
        ranks = random.random_sample((count, *shape)).argsort(axis=0, kind="stable")
        return (ranks + random.random_sample((count, *shape))) / count

    sizes = np.array([situation.chains[side] for side in (situation.side, situation.side.enemy)])
    chains = sizes[np.arange(2)[:, None], (spread(2, MOST_CHAINS) * sizes.shape[1]).astype(np.intp)]
    zeal = 2 * spread(len(enemies.units))[:, enemies.owners] - 0.6
    whims = (WHIM * (2 * spread(len(enemies.owners)) - 1) + zeal * enemies.merits) * enemies.moves
    sitting = spread(len(enemies.units)) > situation.tempo.restlessness
    whims -= NEVER * sitting[:, enemies.owners] * enemies.moves
    dice = spread(2, max(len(friends.units), len(enemies.units))) if rolled else None
    # Guesses at one hex share a lot, since a face-down counter is a team or a vehicle and not both.
    names = [unit.id or unit.hex for unit in enemies.units]
    lots = spread(len(names))[:, [names.index(name) for name in names]]
    return Samples(np.where(enemies.on_foot, lots, 1 - lots) < enemies.beliefs, whims, chains, dice)
