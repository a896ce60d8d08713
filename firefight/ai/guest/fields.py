"""G6: the ground that fields and treelines hide from a contact."""

from functools import lru_cache

import numpy as np

from firefight.ai.ground import Flags, Ground
from firefight.board import Board, Field, Hex, Sight
from firefight.rules.guest.fields import SEEN_THROUGH, screen

WORKED_OUT_TO = 14
"""Each line is traced singly, so those that are longer are taken to be open."""


@lru_cache(maxsize=2048)
def unscreened(board: Board, viewer: Hex, on_foot: bool) -> Flags:
    ground, clear = Ground.of(board), Sight.over(board).clear
    open_to_view = np.ones(len(ground.hexes), dtype=np.bool_)
    for hex in board.around(viewer, WORKED_OUT_TO):
        if viewer.distance(hex) > 1 and clear(viewer, hex):
            between = screen(board, *sorted((viewer, hex)))
            in_crops = on_foot and between.crops > SEEN_THROUGH[Field.CROPS]
            hidden = between.treeline or in_crops or between.scrub > SEEN_THROUGH[Field.SCRUB]
            open_to_view[ground.index[hex]] = not hidden
    return open_to_view
