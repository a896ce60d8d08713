"""The counters that a view shows, face up or face down."""

from collections import Counter
from dataclasses import dataclass

from firefight.board import Hex
from firefight.engine.scenario import Hidden
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Phase, Side


@dataclass(frozen=True)
class Piece:
    """``unit`` is None for a face-down counter. ``place`` is its position in a stack of ``stack``."""

    hex: Hex
    side: Side
    unit: Unit | None
    spent: bool
    place: int
    stack: int
    off_map: bool = False

    def __hash__(self) -> int:
        return hash(self.hex) + self.place


def is_spotted(view: View, unit: Unit) -> bool | None:
    """For an open counter, which does not show it by lying face up. For any other it is None."""
    if view.options.hidden is Hidden.OPEN and view.phase is not Phase.SETUP and (unit.on_map or unit.off_map):
        return unit.spotted
    return None


def pieces_of(view: View) -> list[Piece]:
    """From the top of the map down, in an order that depends on nothing hidden."""
    shown: list[tuple[Hex, Side, Unit | None, bool, bool]] = [
        (unit.hex, unit.side, unit, unit.action is not None, unit.off_map) for unit in view.all_counters()
    ]
    shown += [(blank.hex, blank.side, None, blank.moved, blank.off_map) for blank in view.all_blanks]
    shown.sort(key=lambda entry: (entry[0].y, entry[0].column))
    stacks, placed = Counter(hex for hex, *_ in shown), Counter[Hex]()
    pieces = []
    for hex, side, unit, spent, off_map in shown:
        pieces.append(Piece(hex, side, unit, spent, placed[hex], stacks[hex], off_map))
        placed[hex] += 1
    return pieces
