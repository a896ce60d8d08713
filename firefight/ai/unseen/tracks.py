"""Blind play: where the vehicles that are out of sight may be.

Many tracks are followed from where each was last known to be. One that a friend would have seen is dropped.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from firefight.ai.ground import Flags, Floats, Ints
from firefight.ai.unseen.lookouts import Lookouts
from firefight.ai.unseen.walks import Walks, cover_for_vehicles
from firefight.engine.units import Unit

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

TRACKS = 300
MOST_TURNS = 12
"""A track is followed for no longer, since by then it has forgotten where it began."""

BELIEVED_FOR, FADING = 7, 0.75
"""After so many turns with no sign of a vehicle, it is believed in less with each."""

LEAST_LEFT = 0.2
"""If fewer of a vehicle's tracks than this share are still unseen, it is partly taken not to exist."""


class Whereabouts(NamedTuple):
    """How many unseen vehicles are expected in each of ``hexes``."""

    hexes: Ints
    ready: Floats
    """Now, and able to fire."""

    spent: Floats
    """Now, having moved."""

    coming: Floats
    """At the end of a move still to be made in this turn."""

    ending: Floats
    """At the end of this turn."""

    later: Floats
    """At the end of the next."""


class _Tracks(NamedTuple):
    vehicles: Ints
    """Whose each track is."""

    places: Ints
    """By turn and track: where it was as the last two turns ended, and will be as this one and the next do."""


class Tracker:
    def __init__(self, situation: Situation, lookouts: Lookouts) -> None:
        self._situation, self._lookouts = situation, lookouts
        self._tracks: _Tracks | None = None
        self._tracks_for: object = None

    def whereabouts(self, still_to_move: float) -> Whereabouts | None:
        """``still_to_move`` is the share of the enemy's moves in this turn that he has yet to make."""
        situation, view = self._situation, self._situation.view
        missing = situation.intelligence.missing(view, [contact for contact in situation.contacts if contact.likely])
        if not missing:
            return None
        key = view.turn, [(unit.hex, turns) for unit, turns in missing]
        if self._tracks is None or key != self._tracks_for:
            self._tracks, self._tracks_for = self._follow(missing), key
        vehicles, (before, start, end, later) = self._tracks
        watched, moves = self._lookouts.watched(view.turn), start != end
        lurking = (before == start) & cover_for_vehicles(situation)[start]
        waiting = np.where(moves, still_to_move, 1) * (lurking | ~watched[start])
        gone = moves * (1 - still_to_move) * ~watched[end]
        left = np.maximum(np.bincount(vehicles, waiting + gone), LEAST_LEFT * np.bincount(vehicles))[vehicles]
        belief = np.array([FADING ** max(0, turns - BELIEVED_FOR) for _, turns in missing])[vehicles]
        waiting, gone = belief * waiting / left, belief * gone / left
        hexes = np.unique([start, end, later])
        counts = (start, waiting), (end, gone), (end, waiting * moves), (end, waiting + gone), (later, waiting + gone)
        return Whereabouts(hexes, *(np.bincount(at, many, len(watched))[hexes] for at, many in counts))

    def _follow(self, missing: list[tuple[Unit, int]]) -> _Tracks:
        situation, now = self._situation, self._situation.view.turn
        random = np.random.RandomState(situation.luck.about("tracks"))
        vehicles = np.arange(TRACKS) % len(missing)
        # One that has never been seen was at home as the battle began.
        guessed = np.array([not unit.id for unit, _ in missing])[vehicles]
        known = now - np.array([turns for _, turns in missing])[vehicles] - guessed
        walks = Walks(situation, random, situation.ground.indices(unit.hex for unit, _ in missing)[vehicles])
        walks.scatter(guessed)
        places, in_cover = [walks.at, walks.at], cover_for_vehicles(situation)
        for turn in range(max(now - MOST_TURNS, min(now, known.min() + 1)), now + 2):
            walks.move(known < turn, may_rest=turn > 1)
            places.append(walks.at)
            if turn < now:
                lurking = (places[-1] == places[-2]) & (places[-2] == places[-3]) & in_cover[walks.at]
                kept = _survivors(random, vehicles, lurking | ~self._lookouts.watched(turn)[walks.at] | (known >= turn))
                walks.keep(kept)
                places = [place[kept] for place in places[-2:]]
        return _Tracks(vehicles, np.array(places))


def _survivors(random: np.random.RandomState, vehicles: Ints, unseen: Flags) -> Ints:
    """Each track that would have been seen gives way to a copy of another of the same vehicle's."""
    kept = np.arange(len(vehicles))
    for vehicle in np.unique(vehicles[~unseen]):
        if len(others := np.flatnonzero(unseen & (vehicles == vehicle))):
            dropped = ~unseen & (vehicles == vehicle)
            kept[dropped] = others[(len(others) * random.random_sample(dropped.sum())).astype(np.intp)]
    return kept
