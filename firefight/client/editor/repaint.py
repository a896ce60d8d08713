"""Bringing the picture of the map up to date with an edit, at the cost of only what changed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from firefight.art import layout
from firefight.art.layout import Box
from firefight.board import Board, Place
from firefight.client.overlay.mapview import MapView

_REACH = 4.0
"""How far a hex's shading and the curve of its road are felt, in hex radii."""

_HALF_LETTER = 0.4
_LAYERS = [name for name in Board.__dataclass_fields__ if name not in ("roads", "trails", "features")]


def repainted(view: MapView, board: Board, night: bool) -> MapView:
    old = view.board
    same_sheet = (board.columns, board.rows) == (old.columns, old.rows)
    if not same_sheet or night != view.night:
        fresh = MapView(board, night)
        if same_sheet:
            fresh.camera = view.camera
        fresh.camera.resize(view.camera.viewport)
        view = fresh
    elif board is not old:
        # Height tints are shared out between the lowest and the highest level.
        boxes = list(_changes(old, board)) if _relief(old) == _relief(board) else [layout.sheet(board)]
        view.terrain.revise(board, boxes)
    view.board = view.camera.board = board
    return view


def _relief(board: Board) -> tuple[int, int]:
    levels = board.levels.values()
    return min(levels) if len(levels) == board.columns * board.rows else 0, max(levels, default=0)


def _changes(old: Board, new: Board) -> Iterator[Box]:
    places: set[Place] = set()
    for name in (*_LAYERS, "road_sides", "trail_sides"):
        one, other = getattr(old, name), getattr(new, name)
        if isinstance(one, frozenset):
            places |= one ^ other
        elif isinstance(one, Mapping):
            places |= {place for place, _ in one.items() ^ other.items()}
    for key in {*old.features, *new.features}:
        places |= old.features.get(key, frozenset()) ^ new.features.get(key, frozenset())
    for hex in {hex for place in places for hex in place.hexes}:
        x, y = layout.centre(hex)
        names = old.names.get(hex, ""), new.names.get(hex, "")
        # A name at the map's edge is moved in, so all of it may lie to one side.
        wide = 2 * _HALF_LETTER * max(map(len, names))
        yield layout.grown((x - wide, y, 2 * wide, 0), _REACH)
