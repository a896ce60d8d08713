"""G6: fields and treelines, from Force on Force.

Scrub and crops give cover to all, and ploughed and fallow ground to foot that has not moved. Sight is blocked by more
than 6 hexes of scrub, by more than 2 of crops except between vehicles, and by a treeline except to or from a unit
against it. Foot in body armour may be hurt rushing over ploughland.

Ruling: "has not moved" is this turn or last. Scrub and crops stand 3 m high and a treeline as high as woods, so that B3
says when a line passes over them. A treeline covers a unit from fire that comes through it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from firefight.board import Board, Field, Hex, Hexside, Sight
from firefight.board.sight import Crossing
from firefight.engine.aid import Aid, Chit, in_batches
from firefight.engine.cards import signed
from firefight.engine.events import Event, Line
from firefight.engine.moves import Leg, Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Area, MapPlan, Scenario
from firefight.engine.settings import Numbers, Setting
from firefight.engine.state import State
from firefight.engine.tables import Count, Points, Shift
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term
from firefight.rules.base.going import legs_paid
from firefight.rules.base.sight import board_between
from firefight.rules.guest.quality import BODY_ARMOUR, QUALITY, Quality, chance_to_pass, check_reminder, passes, troops


class FieldNumbers(Numbers):
    """``scrub`` and ``crops`` are the most hexes of each that can be seen through."""

    key = "fields"
    cover: Shift = -1
    scrub: Count = 6
    crops: Count = 2
    growth_metres: Count = 3
    rushing_points: Points = 2


def _note(text: str) -> Callable[[Position], str]:
    def filled(position: Position) -> str:
        numbers = FieldNumbers.of(position)
        return text.format(cover=signed(numbers.cover), scrub=numbers.scrub, crops=numbers.crops)

    return filled


_NOTES = {
    Field.SCRUB: "cover {cover}. More than {scrub} hexes of it block sight.",
    Field.CROPS: "cover {cover}. More than {crops} hexes of it block sight, except between vehicles.",
    Field.PLOUGHED: "cover {cover} for foot that has not moved. Foot in body armour may be hurt rushing over it.",
    Field.FALLOW: "cover {cover} for foot that has not moved.",
}
GROUND: tuple[Setting[tuple[Hex, ...]], ...] = tuple(
    Setting(MapPlan, kind.value, Area, (), kind.capitalize(), initial=kind[0], note=_note(text))
    for kind, text in _NOTES.items()
)
TREELINES: Setting[tuple[Hexside, ...]] = Setting(
    MapPlan,
    "treelines",
    tuple[Hexside, ...],
    (),
    "Treeline",
    note=_note("cover {cover} behind it, and it hides what is not against it."),
)

_TALL = {Field.SCRUB, Field.CROPS}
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
def screen(board: Board, growth_metres: int, one: Hex, other: Hex) -> Screen:
    crossings = Sight.over(board).crossings(one, other)
    growth: Counter[Field] = Counter()
    for left, right, height in crossings:
        met = {board.fields.get(hex) if _ground(board, hex) + growth_metres > height else None for hex in (left, right)}
        # Between scrub and crops the line is no worse off than in scrub.
        if met <= _TALL:
            growth[Field.SCRUB if Field.SCRUB in met else Field.CROPS] += 1
    return Screen(growth[Field.SCRUB], growth[Field.CROPS], next(treelines_crossed(board, crossings), None))


def _ground(board: Board, hex: Hex) -> int:
    return board.level(hex) * board.heights.level


def treelines_crossed(board: Board, crossings: list[Crossing]) -> Iterator[Hexside]:
    """Those between one crossing and the next. Along a hexside there must be one on either hand."""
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


class Stumbled(Event, tag="stumbled"):
    unit: str

    def apply(self, state: State) -> None:
        state.suppress(self.unit)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        line = Line(f"{self.unit} is hurt in the furrows, and suppressed.", "G6", side)
        return line if witness.knows(self.unit) else None


def _may_stumble(position: Position, unit: Unit, hex: Hex, spent: float) -> bool:
    rushing = unit.is_team and spent >= FieldNumbers.of(position).rushing_points
    return rushing and troops(unit).body_armour and position.board.fields.get(hex) is Field.PLOUGHED


class Fields(Guest):
    id = "G6"
    title = "Fields and treelines"
    summary = "Scrub, crops, ploughland and treelines give a little cover, and some of them hide what lies beyond."
    source = Source.FORCE_ON_FORCE
    option = "fields"
    requires = (Quality,)
    numbers = FieldNumbers
    settings = (QUALITY, BODY_ARMOUR, *GROUND, TREELINES)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = FieldNumbers.of(scenario)
        return Aid(
            f"Cover is {signed(numbers.cover)} in scrub or crops, behind a treeline, and for unmoved foot in ploughed "
            f"or fallow ground. Sight is blocked by more than {numbers.scrub} hexes of scrub, more than "
            f"{numbers.crops} of crops (except between vehicles), or a treeline that neither unit is against. Foot in "
            f"body armour that has spent {numbers.rushing_points:g} MP on entering ploughland makes a check or takes "
            f"an S. {check_reminder(scenario)} Once a turn, a unit that has not acted may stand back from treelines "
            "(not in the fire phase), so that it is against none, or close up again.",
            (Chit("BACK", "from trees", in_batches(0)),) if TREELINES.of(scenario.map) else (),
        )

    def cover(self, position: Position, hex: Hex, on_foot: bool, origin: Hex | None, moved: bool) -> Iterator[Term]:
        board, shift = position.board, FieldNumbers.of(position).cover
        if (field := board.fields.get(hex)) and (field in _TALL or (on_foot and not moved)):
            yield Term("cover", shift, "G6", _LABELS[field])
        if origin and board.treelines and any(hex.side(side) in board.treelines for side in hex.sides_toward(origin)):
            yield Term("cover", shift, "G6", "Target is behind a treeline")

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        board = position.board
        if not (board.fields or board.treelines) or viewer.hex.distance(hex) <= 1:
            return None
        numbers = FieldNumbers.of(position)
        between = screen(board_between(position, viewer, target), numbers.growth_metres, *sorted((viewer.hex, hex)))
        hidden = f"{viewer.id} cannot see {target.id if target else hex}"
        if between.treeline:
            return Refused(
                "G6", f"{hidden}: the line is blocked by the treeline at {between.treeline}.", (between.treeline,)
            )
        over_the_crops = target and not (viewer.on_foot or target.on_foot)
        crops = 0 if over_the_crops else between.crops
        for field, hexes, most in ((Field.SCRUB, between.scrub, numbers.scrub), (Field.CROPS, crops, numbers.crops)):
            if hexes > most:
                return Refused("G6", f"{hidden} through {hexes} hexes of {field}: the most is {most}.")
        return None

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        if not troops(unit).body_armour:
            return
        sides = troops(unit).quality
        for leg, spent in legs_paid(position, unit, route):
            if _may_stumble(position, unit, leg.hex, spent):
                yield Risk(leg.hex, f"Keeps its footing, d{sides}", chance_to_pass(position, sides), "G6")

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        at_risk = _may_stumble(resolver.state, unit, leg.hex, unit.spent)
        if at_risk and not passes(resolver, unit, "G6", "checks its footing", troops(unit).quality):
            resolver.emit(Stumbled(unit.id))
