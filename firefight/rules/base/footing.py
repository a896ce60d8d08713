"""B7: water and impassable ground, and who may stand there."""

from firefight.board import Board, Hex
from firefight.engine.tables import UnitType
from firefight.engine.words import Refused


def is_closed(board: Board, kind: UnitType, hex: Hex) -> bool:
    """Whether a unit of that type can enter and leave the hex only along a road or trail."""
    return hex in board.impassable or (hex in board.water and not kind.amphibious)


def can_stand(board: Board, kind: UnitType, hex: Hex) -> bool:
    return not is_closed(board, kind, hex) or hex in board.way_hexes


def closed_to(board: Board, name: str, hex: Hex) -> Refused:
    if hex in board.way_hexes:
        return Refused("B7", f"{hex} is {board.terrain(hex)}, so {name} must keep to the road or trail there.", (hex,))
    if hex in board.water:
        return Refused("B7", f"{hex} is water, and {name} is not amphibious.", (hex,))
    return Refused("B7", f"{hex} is impassable.", (hex,))


def require_footing(board: Board, name: str, kind: UnitType, hex: Hex) -> None:
    if not can_stand(board, kind, hex):
        raise closed_to(board, name, hex)
