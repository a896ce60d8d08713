"""The window's own map art, as pictures for the page. pygame is imported only once one is asked for."""

from __future__ import annotations

import os
from functools import lru_cache
from typing import TYPE_CHECKING

from firefight.art import layout
from firefight.board import Board
from firefight.engine.scenario import Darkness, Picture
from firefight.engine.view import View
from firefight.server.describing.marks import Json

if TYPE_CHECKING:
    from firefight.art.underlay import Underlay as Underlay

TILE = 256
SCALES = (10, 16, 25, 34, 50, 76)
"""Pixels from a hex's centre to its corner."""

_OVERVIEW_PIXELS = 384
_DIAGRAM_PIXELS = 720


def _is_night(view: View) -> bool:
    return view.options.night is not Darkness.OFF


def sheet_json(view: View, picture: str) -> Json:
    size = {"columns": view.board.columns, "rows": view.board.rows}
    return {**size, "box": layout.sheet(view.board), "night": _is_night(view), "picture": picture}


def _quieten_pygame() -> None:
    # Its greeting would break the lines that ``serve --json`` prints.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def underlay_of(picture: Picture) -> Underlay:
    """The map's own picture, of which a page only ever gets tiles painted afresh. Raises ``BadPicture``."""
    _quieten_pygame()
    from firefight.art.underlay import Underlay

    return Underlay.of(picture)


def whole_sheet(view: View, sharp: bool = False, underlay: Underlay | None = None) -> bytes:
    box = layout.sheet(view.board)
    scale = (_DIAGRAM_PIXELS if sharp else _OVERVIEW_PIXELS) / max(box[2:])
    left, top, width, height = (round(length * scale) for length in box)
    return _painted(view.board, _is_night(view), scale, (left, top, width, height), underlay)


def tile(view: View, scale: int, column: int, row: int, underlay: Underlay | None = None) -> bytes | None:
    """None if the sheet has no such tile. It overlaps its neighbours by a pixel, so that no seam shows."""
    left, top, width, height = layout.sheet(view.board)
    on_sheet = left * scale // TILE <= column <= (left + width) * scale // TILE
    if scale not in SCALES or not (on_sheet and top * scale // TILE <= row <= (top + height) * scale // TILE):
        return None
    return _painted(view.board, _is_night(view), scale, (column * TILE, row * TILE, TILE + 1, TILE + 1), underlay)


@lru_cache(maxsize=2048)
def _painted(
    board: Board, night: bool, scale: float, area: tuple[int, int, int, int], underlay: Underlay | None
) -> bytes:
    _quieten_pygame()
    from firefight.art.painter import jpeg_of

    return jpeg_of(board, night, scale, area, underlay)
