"""One side of a look-ahead, as arrays."""

from __future__ import annotations

import numpy as np

from firefight.ai.goals import turns_for
from firefight.ai.ground import Flags, Floats, Ints, field_of_view
from firefight.ai.gunnery import NO_FACING
from firefight.ai.lookahead.pieces import Piece
from firefight.ai.marches import Gait
from firefight.ai.situation import Situation
from firefight.ai.worth import point
from firefight.engine.units import Unit
from firefight.rules.base.sight import sight_lines

NEVER_THERE = 999.0


class Force:
    """The pieces' moves are numbered straight through. ``homes`` are those that keep still, one for each unit."""

    def __init__(self, situation: Situation, pieces: list[Piece]) -> None:
        view = situation.view
        self.pieces, self.units = pieces, [piece.unit for piece in pieces]

        # By unit
        counts = [len(piece.entries) for piece in pieces]
        self.homes: Ints = np.cumsum([0, *counts[:-1]])
        self.beliefs: Floats = np.array([piece.belief for piece in pieces])
        self.on_foot: Flags = np.array([unit.on_foot for unit in self.units])
        self.worths: Floats = np.array([situation.worth(unit) for unit in self.units])
        self.powers: Floats = np.array([situation.power(unit) for unit in self.units])
        self.prizes: Floats = point(view) * np.array(
            [view.rules.victory.points_for(unit.type_id, unit.type) for unit in self.units]
        )

        # By move
        self.owners: Ints = np.repeat(np.arange(len(pieces)), counts)
        self.moves: Flags = np.arange(len(self.owners)) != self.homes[self.owners]
        self.hexes: Ints = np.concatenate([piece.reach.hexes[piece.entries] for piece in pieces])
        self.costs: Floats = np.concatenate([piece.reach.costs[piece.entries] for piece in pieces])
        self.facings: Ints = np.concatenate([piece.facings for piece in pieces])
        self.halts: Flags = np.concatenate([piece.halts for piece in pieces])
        self.merits: Floats = np.concatenate([piece.merits for piece in pieces])

        # By move and leg. A short path repeats its last leg.
        legs = np.arange(max(piece.reach.steps.shape[1] for piece in pieces))
        paths, headings = [], []
        for piece in pieces:
            at = piece.entries[:, None], legs.clip(max=piece.reach.steps.shape[1] - 1)
            paths.append(piece.reach.hexes[piece.reach.steps[at]])
            headings.append(np.where(piece.facings[-1] == NO_FACING, NO_FACING, piece.reach.headings[at]))
        self.paths: Ints = np.concatenate(paths)
        self.headings: Ints = np.concatenate(headings)

        # By move and objective
        objectives = situation.ground.indices(situation.stakes)
        self.takes: Flags = (self.paths[:, :, None] == objectives).any(axis=1) & self.moves[:, None]
        self.stands_on: Flags = self.hexes[:, None] == objectives
        self.covers: Flags = covers_from(situation, self.hexes)
        self.marches: Floats = np.concatenate(
            [marches_from(situation, piece.unit, piece.reach.hexes[piece.entries]) for piece in pieces]
        )


def marches_from(situation: Situation, unit: Unit, hexes: Ints) -> Floats:
    """The turns that the unit would take from each hex to each objective."""
    points = np.array([situation.marches.to((hex,), Gait.of(unit))[hexes] for hex in situation.stakes])
    return turns_for(situation.view, unit, points.reshape(-1, len(hexes)).T).clip(max=NEVER_THERE)


def covers_from(situation: Situation, hexes: Ints) -> Flags:
    """Whether each hex has each objective in sight."""
    views = [field_of_view(sight_lines(situation.view), hex)[hexes] for hex in situation.stakes]
    return np.array(views, dtype=np.bool_).reshape(len(views), len(hexes)).T
