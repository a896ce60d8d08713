"""Hexes, terrain and lines of sight. Knows nothing of units."""

from firefight.board.hexes import DIRECTIONS, Direction, Hex, Hexside, Place
from firefight.board.sight import Sight
from firefight.board.terrain import Board, Field, Heights, Obstacle, Terrain

__all__ = [
    "DIRECTIONS",
    "Board",
    "Direction",
    "Field",
    "Heights",
    "Hex",
    "Hexside",
    "Obstacle",
    "Place",
    "Sight",
    "Terrain",
]
