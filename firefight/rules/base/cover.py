"""B4 and B5: what shelters a hex from a given direction."""

from firefight.board import Board, Hex
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.units import Unit
from firefight.engine.words import Term

NO_COVER = Term("no_cover", 0, "B5", "Target has lost its cover")

_LABELS = {
    "woods": "Target is in woods",
    "town": "Target is in a town",
    "improved": "Target is dug in",
    "defilade": "Target is behind defilade",
}


def shelters(board: Board, hex: Hex, origin: Hex | None) -> list[str]:
    """Every kind of cover that the hex has. Defilade needs a thread: at a corner, either hexside gives it."""
    kinds = ["woods"] if hex in board.woods else ["town"] if hex in board.town else []
    if hex in board.improved:
        kinds.append("improved")
    if origin and board.defilade and any(hex.side(side) in board.defilade for side in hex.sides_toward(origin)):
        kinds.append("defilade")
    return kinds


def covers(position: Position, hex: Hex, on_foot: bool, origin: Hex | None, moved: bool) -> list[Term]:
    """Every cover that a unit in the hex has against fire from ``origin``."""
    cover = position.tables.profile(on_foot).cover
    terms = [Term("cover", getattr(cover, kind), "B5", _LABELS[kind]) for kind in shelters(position.board, hex, origin)]
    for rule in position.rules.using(Rule.cover):
        terms += rule.cover(position, hex, on_foot, origin, moved)
    return terms


def cover_of(position: Position, unit: Unit, hex: Hex, origin: Hex | None) -> tuple[Term, ...]:
    """The best cover of a unit in that hex. One that is off the map is dug in, whatever the hex is."""
    if unit.off_map:
        return (Term("cover", position.tables.profile(unit.on_foot).cover.improved, "B5", _LABELS["improved"]),)
    return cover_shift(position, hex, unit.on_foot, origin, unit.has_moved(position.turn))


def cover_shift(
    position: Position, hex: Hex, on_foot: bool, origin: Hex | None, moved: bool = False
) -> tuple[Term, ...]:
    """The best cover only, or nothing."""
    terms = [term for term in covers(position, hex, on_foot, origin, moved) if term.value]
    return (min(terms, key=lambda term: term.value),) if terms else ()
