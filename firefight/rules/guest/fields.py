"""G6: fields and treelines, from Force on Force.

Scrub and crops give cover to all, and ploughed and fallow ground to foot that has not moved. Sight is blocked by more
than 6 hexes of scrub, by more than 2 of crops except between vehicles, and by a treeline except to or from a unit
against it. Foot in body armour may be hurt rushing over ploughland.

Ruling: "has not moved" is this turn or last. Scrub and crops stand 3 m high and a treeline as high as woods, so that B3
says when a line passes over them. A treeline covers a unit from fire that comes through it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from firefight.board import Board, Field, Hex, Hexside, Sight
from firefight.board.sight import Crossing
from firefight.engine.events import Event, Line
from firefight.engine.moves import Leg
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term
from firefight.rules.guest.quality import passes, troops

COVER = -1
SEEN_THROUGH = {Field.SCRUB: 6, Field.CROPS: 2}
GROWTH_METRES = 3
RUSHING_POINTS = 2

_LABELS = {
    Field.SCRUB: "Target is in scrub",
    Field.CROPS: "Target is in crops",
    Field.PLOUGHED: "Target lies in the furrows",
    Field.FALLOW: "Target lies in a fallow field",
}


class Screen(NamedTuple):
    """What stands between two hexes."""

    scrub: int
    crops: int
    treeline: Hexside | None


@lru_cache(maxsize=50_000)
def screen(board: Board, one: Hex, other: Hex) -> Screen:
    crossings = Sight.over(board).crossings(one, other)
    growth: Counter[Field] = Counter()
    for left, right, height in crossings:
        met = {board.fields.get(hex) if _ground(board, hex) + GROWTH_METRES > height else None for hex in (left, right)}
        # Between scrub and crops the line is no worse off than in scrub.
        if met <= set(SEEN_THROUGH):
            growth[Field.SCRUB if Field.SCRUB in met else Field.CROPS] += 1
    return Screen(growth[Field.SCRUB], growth[Field.CROPS], next(_treelines(board, crossings), None))


def _ground(board: Board, hex: Hex) -> int:
    return board.level(hex) * board.heights.level


def _treelines(board: Board, crossings: list[Crossing]) -> Iterator[Hexside]:
    """Those of the two end hexes are never among them. Along a hexside there must be one on either hand."""
    met: dict[str, Hexside] = {}
    for here, there in pairwise(crossings) if board.treelines else ():
        if here.left == here.right:
            met = {}
        for hand, one, other in (("left", here.left, there.left), ("right", here.right, there.right)):
            hexside = Hexside.between(one, other)
            top = max(_ground(board, one), _ground(board, other)) + board.heights.woods
            if hexside in board.treelines and 2 * top > here.height + there.height:
                met[hand] = hexside
        if "left" in met and "right" in met:
            yield met["left"]


class Stumbled(Event):
    unit: str

    def apply(self, state: State) -> None:
        state.suppress(self.unit)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        line = Line(f"{self.unit} is hurt in the furrows, and suppressed.", "G6", side)
        return line if witness.knows(self.unit) else None


class Fields(Rule):
    id = "G6"
    title = "Fields and treelines"
    summary = "Scrub, crops, ploughland and treelines give a little cover, and some of them hide what lies beyond."
    option = "fields"

    def cover(self, position: Position, hex: Hex, on_foot: bool, origin: Hex | None, moved: bool) -> Iterator[Term]:
        board = position.board
        if (field := board.fields.get(hex)) and (field in SEEN_THROUGH or (on_foot and not moved)):
            yield Term("cover", COVER, "G6", _LABELS[field])
        if origin and board.treelines and any(hex.side(side) in board.treelines for side in hex.sides_toward(origin)):
            yield Term("cover", COVER, "G6", "Target is behind a treeline")

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        board = position.board
        if not (board.fields or board.treelines) or viewer.hex.distance(hex) <= 1:
            return None
        between = screen(board, *sorted((viewer.hex, hex)))
        hidden = f"{viewer.id} cannot see {target.id if target else hex}"
        if between.treeline:
            return Refused("G6", f"{hidden}: the line is blocked by the treeline at {between.treeline}.")
        over_the_crops = target and not (viewer.on_foot or target.on_foot)
        for field, hexes in ((Field.SCRUB, between.scrub), (Field.CROPS, 0 if over_the_crops else between.crops)):
            if hexes > SEEN_THROUGH[field]:
                return Refused("G6", f"{hidden} through {hexes} hexes of {field}: the most is {SEEN_THROUGH[field]}.")
        return None

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        rushing = unit.is_team and unit.spent >= RUSHING_POINTS and troops(unit).body_armour
        ploughed = resolver.state.board.fields.get(leg.hex) is Field.PLOUGHED
        if rushing and ploughed and not passes(resolver, unit, "G6", "checks its footing", troops(unit).quality):
            resolver.emit(Stumbled(unit.id))
