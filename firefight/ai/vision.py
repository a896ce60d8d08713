"""Who would see and spot whom, where nobody stands yet. The engine is asked, and its answers are kept."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from msgspec import structs

from firefight.ai.ground import Flags, Ground, Ints
from firefight.ai.gunnery import FIRING_POINT, TANK, firing_range
from firefight.board import Hex
from firefight.engine.units import NEVER, PublicMarker, Tag, Unit
from firefight.engine.view import View
from firefight.rules.base.sight import obscurity
from firefight.rules.base.spotting import spotting_limit

ANY_RANGE = 9999
UNASKED = -1
MOST_REMEMBERED = 2000


class Vision:
    """Every target that it is given comes from ``posed``."""

    def __init__(self, view: View) -> None:
        self._range, self._ground = firing_range(view), Ground.of(view.board)
        self._country = replace(self._range, board=view.board)
        self._limits: dict[Hashable, int] = {}
        self._spotting: dict[Hashable, Ints] = {}
        self._traced: dict[Hashable, Ints] = {}
        self.lit: Flags = np.zeros(len(self._ground.hexes), dtype=np.bool_)
        self.tracing = False
        self.key: Hashable = None
        """What its answers now depend on."""

    def update(self, view: View, lit: frozenset[Hex], tracing: bool) -> None:
        """``lit`` hexes are seen from any distance. With ``tracing``, a rule may hide what is near enough."""
        markers = {kind: view.all(kind) for kind in view.markers if PublicMarker in kind.__mro__}
        key = lit, tracing and frozenset((kind, name) for kind, each in markers.items() for name in each)
        if key != self.key or len(self._traced) > MOST_REMEMBERED:
            self.key, self.tracing, self._traced = key, tracing, {}
            self._country = replace(self._country, markers=markers)
            self.lit = np.zeros_like(self.lit)
            self.lit[self._ground.indices(lit)] = True

    def posed(self, unit: Unit, moved: bool, fired: bool) -> Unit:
        """A stand-in for the unit as a target that has or has not just moved and fired."""
        now = self._range.turn
        return structs.replace(
            TANK,
            type=unit.type,
            on_foot=unit.on_foot,
            hex=unit.hex,
            moved_on=now if moved else NEVER,
            fired_on=now if fired else NEVER,
            tags=_swaying(unit),
        )

    def sight_limit(self, viewer: Unit, target: Unit) -> int:
        """How far off the viewer sees the target over open ground that is not lit."""
        key = *map(type, viewer.tags), _target_key(target)
        if key not in self._limits:
            viewer, rows = structs.replace(viewer, hex=FIRING_POINT), range(2, self._range.board.rows + 1)
            self._limits[key] = bisect_left(
                rows, True, key=lambda row: bool(obscurity(self._range, viewer, Hex.at(1, row), target))
            )
        return self._limits[key]

    def spotting_limits(self, viewer: Unit, target: Unit) -> Ints:
        """How far off the viewer spots the target: by the kinds of ``Ground.surroundings``."""
        key = repr(viewer.tags), _target_key(target)
        if key not in self._spotting:
            limits = [
                spotting_limit(self._country, structs.replace(viewer, hex=origin), structs.replace(target, hex=hex))
                for hex, origin in self._ground.surroundings[1]
            ]
            self._spotting[key] = np.array([ANY_RANGE if limit == "any" else limit for limit in limits])
        return self._spotting[key]

    def trace(self, viewer: Unit, target: Unit, hexes: Ints, viewer_moves: bool) -> Flags:
        """Whether no rule hides the target, with one of the two in each of the hexes in turn.

        Ask only of hexes within ``sight_limit``, or lit. What units carry and do is taken to matter no further.
        """
        fixed = target.hex if viewer_moves else viewer.hex
        key = viewer.on_foot, target.on_foot, fixed, viewer_moves, _swaying(viewer), target.tags
        if key not in self._traced:
            self._traced[key] = np.full(len(self.lit), UNASKED, dtype=np.int8)
        answers = self._traced[key]
        for index in hexes[answers[hexes] == UNASKED].tolist():
            hex = self._ground.hexes[index]
            if viewer_moves:
                answers[index] = not obscurity(self._country, structs.replace(viewer, hex=hex), fixed, target)
            else:
                answers[index] = not obscurity(self._country, viewer, hex, target)
        return answers[hexes].astype(np.bool_)


def _swaying(unit: Unit) -> tuple[Tag, ...]:
    return unit.tags and tuple(tag for tag in unit.tags if tag.sways_lines)


def _target_key(target: Unit) -> Hashable:
    return target.on_foot, target.moved_on, target.fired_on
