"""What G6's fields and G7's fires hide along a line that B3 leaves clear."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from firefight.board import Board, Field, Hex, Hexside, Sight
from firefight.engine.view import View
from firefight.engine.words import count_of
from firefight.rules.base.sight import sight_lines
from firefight.rules.guest.fields import SEEN_THROUGH, screen
from firefight.rules.guest.wildfire.burning import FIRES_THAT_BLOCK, OBSCURED_SHIFT, fires_between
from firefight.rules.guest.wildfire.dominoes import Blaze

_HEXES_TRACED_A_FRAME = 600


class Veil(NamedTuple):
    rule: str
    text: str
    verdict: str
    """``blocked``, ``vehicles only``, ``obscured`` or ``clear``."""
    hexside: Hexside | None = None


def veils(view: View, viewer: Hex, hex: Hex) -> list[Veil]:
    """The worst comes first."""
    found, board = [], view.board
    if viewer.distance(hex) > 1 and (board.fields or board.treelines):
        between = screen(board, *sorted((viewer, hex)))
        if between.treeline:
            found.append(Veil("G6", f"Blocked by the treeline at {between.treeline}.", "blocked", between.treeline))
        for field, hexes in ((Field.SCRUB, between.scrub), (Field.CROPS, between.crops)):
            through, most = f"Through {count_of(hexes, 'hex')} of {field}", SEEN_THROUGH[field]
            if hexes > most and field is Field.CROPS:
                found.append(Veil("G6", f"{through}, over which only vehicles see each other.", "vehicles only"))
            elif hexes:
                found.append(Veil("G6", f"{through}: the most is {most}.", "blocked" if hexes > most else "clear"))
    if (fires := fires_between(view, viewer, hex)) >= FIRES_THAT_BLOCK:
        found.append(Veil("G7", f"Blocked by {fires} fires.", "blocked"))
    elif fires:
        found.append(Veil("G7", f"Obscured by {count_of(fires, 'fire')}: shots are at −{-OBSCURED_SHIFT}.", "obscured"))
    return sorted(found, key=lambda veil: ("blocked", "vehicles only", "obscured", "clear").index(veil.verdict))


class Survey:
    """The veiled hexes from one viewer. Each line is traced alone, so a large map takes several frames."""

    def __init__(self, sight: Sight, viewer: Hex) -> None:
        self.blocked: frozenset[Hex] = frozenset()
        self.vehicles_only: frozenset[Hex] = frozenset()
        self._viewer = viewer
        self._waiting = sorted(sight.visible(viewer), key=viewer.distance, reverse=True)

    @property
    def finished(self) -> bool:
        return not self._waiting

    def advance(self, view: View) -> None:
        traced, verdicts = 0, {}
        while self._waiting and traced < _HEXES_TRACED_A_FRAME:
            hex = self._waiting.pop()
            traced += self._viewer.distance(hex)
            if found := veils(view, self._viewer, hex):
                verdicts[hex] = found[0].verdict
        if verdicts:
            self.blocked |= {hex for hex, verdict in verdicts.items() if verdict == "blocked"}
            self.vehicles_only |= {hex for hex, verdict in verdicts.items() if verdict == "vehicles only"}


@lru_cache(maxsize=8)
def _survey(board: Board, sight: Sight, fires: tuple[str, ...], viewer: Hex) -> Survey:
    return Survey(sight, viewer)


def survey_from(view: View, viewer: Hex) -> Survey | None:
    """None where nothing could veil a line."""
    board, fires = view.board, tuple(view.all(Blaze))
    if board.fields or board.treelines or len(fires) >= FIRES_THAT_BLOCK:
        return _survey(board, sight_lines(view), fires, viewer)
    return None
