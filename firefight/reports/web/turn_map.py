"""The map of each turn: the terrain, drawn once for all of them, under what happened and where everyone ended up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from firefight.board import Hex, Place
from firefight.engine import depiction
from firefight.engine.scenario import Scenario
from firefight.engine.tables import UnitClass
from firefight.engine.units import Remark, Unit
from firefight.engine.view import View
from firefight.engine.words import Result
from firefight.reports.drawing.marks import INK, Box, Group, Mark, Pen, line, oval
from firefight.reports.figures.turns import Turn
from firefight.reports.map import goals
from firefight.reports.map.glyphs import areas, stamps
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.map.terrain import survey_sheet
from firefight.reports.map.tracing import outlines
from firefight.reports.web import symbols

_STATUS_LETTERS = {"suppressed": "S", "firepower_kill": "Kf", "mobility_kill": "Kms"}
_READABLE = Box(0, 0, 30 * ACROSS, 24 * ACROSS)
"""The most map that a page shows with counters that fit their hexes and can still be read."""

_CLOSEST = Box(0, 0, 22 * ACROSS, 13 * ACROSS)
_EVENTFUL = ("cloud", "flare", "flames", "disc")
_MOST_NUMBERS = 5000
_MOST_MAGNIFIED = 3


class TurnMaps:
    def __init__(self, scenario: Scenario, turns: Sequence[Turn]) -> None:
        self._scenario = scenario
        self._lattice = lattice = Lattice(turns[0].after.board)
        self._features = frozenset(depiction.features(turns[0].after))
        ground = Box.around(corner for turn in turns for corner in self.view(turn).corners)
        spacing = ceil(sqrt(ground.width * ground.height / ACROSS**2 / _MOST_NUMBERS))
        self._terrain = [
            survey_sheet(lattice, ground, spacing),
            *goals.objectives(lattice, scenario),
            *goals.exits(lattice, scenario),
        ]

    def view(self, turn: Turn) -> Box:
        """The whole of a small map, and of a large one the part that the turn was played on."""
        frame, points = self._lattice.frame, [self._lattice.middle(place) for place in self._places(turn)]
        if not points or (frame.width <= _READABLE.width and frame.height <= _READABLE.height):
            return frame
        used = Box.around(points).grown(2.5 * ACROSS)
        width = min(max(used.width, used.height, _CLOSEST.width), frame.width)
        height = min(max(used.height, _CLOSEST.height), frame.height)
        left = min(max(used.centre.real - width / 2, 0), frame.width - width)
        return Box(left, min(max(used.centre.imag - height / 2, 0), frame.height - height), width, height)

    def marks(self, turn: Turn) -> list[Mark]:
        view, centre = self.view(turn), self._lattice.centre
        size = min(max(1, view.width / _READABLE.width, view.height / _READABLE.height), _MOST_MAGNIFIED)
        marks: list[Mark] = [Group(self._terrain, reused=True), *self._areas(turn), *self._markers(turn, size)]
        if turn.number is None:
            marks += goals.zones(self._lattice, self._scenario)
        for unit, hexes in turn.moves.items():
            marks += symbols.move(turn.sides[unit], [centre(hex) for hex in hexes], size)
        tags = []
        for odds, result, tag in turn.shots:
            if odds.origin and odds.side:
                start, end = centre(odds.origin), self._lattice.middle(odds.at)
                marks += symbols.shot(odds.side, start, end, result, size)
                if result and result is not Result.NONE:
                    tags.append(symbols.result_tag(start, end, tag or result, size))
        occupied = {unit.hex for unit in _units_shown(turn)} | {blank.hex for blank in turn.after.all_blanks}
        discs = stamps(self._lattice, [glyph for glyph in turn.glyphs if glyph.symbol == "disc"], size, occupied)
        return [*marks, *tags, *self._counters(turn, view, size), *discs, *self._covered_objectives(turn, size)]

    def _covered_objectives(self, turn: Turn, size: float) -> Iterator[Mark]:
        """Shown again at the corner of the counter that stands on them."""
        occupied, corner = {unit.hex for unit in _units_shown(turn)}, -(0.55 + 0.55j) * symbols.COUNTER * size
        for goal in self._scenario.victory.objectives:
            if goal.hex in occupied:
                yield Group(goals.objective_mark(goal.points), self._lattice.centre(goal.hex) + corner, 0.85 * size)

    def _places(self, turn: Turn) -> Iterator[Place]:
        yield from (unit.hex for unit in _units_shown(turn))
        yield from (blank.hex for blank in turn.after.all_blanks)
        yield from (hex for hexes in turn.moves.values() for hex in hexes)
        yield from (place for shot in turn.shots for place in (shot.odds.origin, shot.odds.at) if place)
        yield from (*(shell.hex for shell in turn.shells), *turn.mine_strikes)
        # What was plotted before play may lie far from the fighting, so only the first map has to reach it.
        yield from (
            glyph.place
            for glyph in turn.glyphs
            if glyph not in self._features and (glyph.symbol in _EVENTFUL or turn.number is None)
        )
        yield from (objective.hex for objective in self._scenario.victory.objectives)
        yield from (hex for way in self._scenario.victory.exits for hex in way.hexes)

    def _areas(self, turn: Turn) -> Iterator[Mark]:
        lattice = self._lattice
        yield from areas(lattice, turn.glyphs)
        if shelled := {near for hex, radius in turn.shells for near in lattice.board.around(hex, radius)}:
            yield symbols.barrage(outlines(lattice, shelled))

    def _markers(self, turn: Turn, size: float) -> Iterator[Mark]:
        lattice = self._lattice

        def stamp(marks: Sequence[Mark], place: Place) -> Group:
            return Group(marks, lattice.middle(place), sqrt(size), reused=True)

        for unit in turn.after.units.values():
            if unit.destroyed and unit.can_be_found and unit.id not in turn.lost:
                yield stamp(symbols.WRECK, unit.hex)
        yield from (stamp(symbols.SHELLBURST, hex) for hex, _ in turn.shells)
        yield from (stamp(symbols.MINE_STRIKE, place) for place in turn.mine_strikes)
        yield from stamps(lattice, [glyph for glyph in turn.glyphs if glyph.symbol != "disc"], size)

    def _counters(self, turn: Turn, view: Box, size: float) -> list[Mark]:
        """Enlarged counters that would cover one another step aside, each on a thread to its hex."""
        stacks: dict[Hex, list[list[Mark]]] = defaultdict(list)
        for unit in _units_shown(turn):
            stacks[unit.hex].append(_counter(turn.after, unit))
        for blank in turn.after.all_blanks:
            stacks[blank.hex].append(symbols.counter(blank.side, UnitClass.DECOY, "?"))
        threads: list[Mark] = []
        counters: list[Mark] = []
        crowd = _Crowd(symbols.COUNTER * size * 1.08, view)
        for hex, stack in stacks.items():
            home = self._lattice.centre(hex)
            at = crowd.room_near(home)
            if at != home:
                threads += [line(Pen(INK, 4 * size), home, at), oval(Pen(fill=INK), home, 7 * size)]
            counters.append(Group(_side_by_side(stack), at, size))
        return threads + counters


class _Crowd:
    """Finds room for squares of one size."""

    _STEPS = sorted((complex(x, y) * 0.6 for x in range(-5, 6) for y in range(-5, 6)), key=abs)

    def __init__(self, side: float, view: Box) -> None:
        self._side = side
        self._inside = view.grown(-side / 2)
        self._by_cell: dict[complex, list[complex]] = defaultdict(list)

    def room_near(self, home: complex) -> complex:
        spots = (home + step * self._side for step in self._STEPS)
        spot = next((at for at in spots if (at == home or self._inside.holds(at)) and self._is_free(at)), home)
        self._by_cell[self._cell(spot)].append(spot)
        return spot

    def _cell(self, at: complex) -> complex:
        return complex(at.real // self._side, at.imag // self._side)

    def _is_free(self, at: complex) -> bool:
        cells = (self._cell(at) + complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1))
        gaps = (other - at for cell in cells for other in self._by_cell.get(cell, ()))
        return all(max(abs(gap.real), abs(gap.imag)) >= self._side for gap in gaps)


def _units_shown(turn: Turn) -> list[Unit]:
    return turn.after.all_counters() + [turn.after.units[unit] for unit in turn.lost if unit in turn.after.units]


def _side_by_side(stack: list[list[Mark]]) -> list[Mark]:
    """A stack's counters shrink to share their hex."""
    if len(stack) == 1:
        return stack[0]
    across = ceil(sqrt(len(stack)))
    middle, pitch = complex(across - 1, ceil(len(stack) / across) - 1) / 2, 1.12 * ACROSS / across
    spots = (complex(place % across, place // across) - middle for place in range(len(stack)))
    return [Group(counter, spot * pitch, 1.4 / across) for counter, spot in zip(stack, spots, strict=True)]


def badges(view: View, unit: Unit) -> dict[str, Remark]:
    """What the rules write under a counter, and the remark behind each."""
    shown = {}
    for remark in unit.remarks(view):
        if remark.badge:
            shown[remark.short or remark.badge.capitalize()] = remark
        elif remark.low and not remark.counts_people:
            shown[remark.figure] = remark
    return shown


def _counter(view: View, unit: Unit) -> list[Mark]:
    status = [*(_STATUS_LETTERS[word] for word in unit.status if word in _STATUS_LETTERS), *badges(view, unit)]
    status += [f"+{len(unit.passengers)}"] if unit.passengers else []
    return symbols.counter(
        unit.side, unit.type.kind, unit.id, unit.facing, " ".join(status), unit.destroyed, unit.type.symbol
    )
