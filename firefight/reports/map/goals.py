"""What a scenario adds to the map that both sides know: objectives, set-up zones and exits."""

from collections.abc import Iterator

from firefight.engine.scenario import Edge, Exit, Scenario
from firefight.engine.words import Side
from firefight.reports.drawing.lettering import width_of
from firefight.reports.drawing.marks import INK, WHITE, Group, Label, Mark, Pen, Run, Shape, Type, polygon, star
from firefight.reports.map.counters import LIVERY
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.map.tracing import outlines
from firefight.rules.base.conditions import deadline
from firefight.rules.base.edges import edge_of

_ZONE_DASHES = {Side.US: (1, 9), Side.USSR: (12, 9, 1, 9)}
_HEXES_BETWEEN_CAPTIONS = 9
_OUTWARD: dict[Edge, complex] = {"north": 1, "east": 1j, "south": -1, "west": -1j}


def objective_mark(points: int) -> list[Mark]:
    return [star(Pen(INK, 2, "#f6d04d"), -2j, 27, 15, 5), Label(str(points), 4j, Type(16, bold=True))]


def objectives(lattice: Lattice, scenario: Scenario) -> list[Mark]:
    return [Group(objective_mark(goal.points), lattice.centre(goal.hex)) for goal in scenario.victory.objectives]


def zone_border(side: Side, runs: list[Run]) -> Shape:
    return Shape(runs, Pen(LIVERY[side].line, 4, dashes=_ZONE_DASHES[side]), closed=True)


def zones(lattice: Lattice, scenario: Scenario) -> Iterator[Mark]:
    """Each border, with its side's name just inside it every so often."""
    for side in Side:
        if (setup := scenario.force(side).setup) and (zone := set(setup.zone)):
            # Carried past the map's edge, which needs no border.
            beyond = {near for hex in zone for near in hex.neighbours if near not in lattice.board}
            beyond |= {near for hex in beyond for near in hex.neighbours if near not in lattice.board}
            whole = zone | {hex for hex in beyond if lattice.nearest_on_map(hex) in zone}
            yield zone_border(side, outlines(lattice, whole, inset=8))
            rim = [hex for hex in sorted(zone) if not zone.issuperset(hex.neighbours)]
            inland = [hex for hex in rim if any(near in lattice.board and near not in zone for near in hex.neighbours)]
            caption = Type(15, LIVERY[side].line, bold=True, halo=WHITE)
            for hex in (inland or rim)[::_HEXES_BETWEEN_CAPTIONS]:
                yield Label(side.label, lattice.centre(hex) - 4j, caption)
                yield Label("set-up", lattice.centre(hex) + 12j, caption)


def exits(lattice: Lattice, scenario: Scenario) -> Iterator[Mark]:
    """Captions that lie along each exit edge, staggered so that both sides may share one."""
    frame = lattice.frame.grown(-20)
    for way in scenario.victory.exits:
        if way.hexes or not way.edge:
            yield from _exit_hexes(lattice, way)
            continue
        outward = _OUTWARD[way.edge]
        length, depth = (frame.width, frame.height) if outward.real else (frame.height, frame.width)
        count = max(1, round(length / (_HEXES_BETWEEN_CAPTIONS * ACROSS)))
        caption = [
            Label(
                f"▲ {way.side.label} exit{deadline(way)} ▲", 0, Type(18, LIVERY[way.side].line, bold=True, halo=WHITE)
            )
        ]
        for number in range(count):
            along = length * ((number + (0.35 if way.side is Side.US else 0.65)) / count - 0.5)
            yield Group(caption, frame.centre + outward * complex(along, -depth / 2), outward)


def _exit_hexes(lattice: Lattice, way: Exit) -> Iterator[Mark]:
    """An outline, an arrow off the map in each hex, and a caption on the inner side."""
    ink, board = LIVERY[way.side].line, lattice.board
    yield Shape(outlines(lattice, set(way.hexes), inset=6), Pen(ink, 4), closed=True)
    for hex in way.hexes:
        arrow = polygon(Pen(WHITE, 2, ink), (-30j, 15 - 6j, -15 - 6j))
        yield Group([arrow], lattice.centre(hex), _OUTWARD[edge_of(board, way, hex)])
    middle = way.hexes[len(way.hexes) // 2]
    outward = _OUTWARD[edge_of(board, way, middle)]
    text = f"{way.side.label} exit{f': {way.wins_with} to win' if way.wins_with else ''}{deadline(way)}"
    caption = Label(text, 0, Type(18, ink, bold=True, halo=WHITE))
    room = lattice.frame.grown(-min(width_of(text, caption.type), lattice.frame.width, lattice.frame.height) / 2)
    at = lattice.centre(middle) + 0.8j * ACROSS * outward
    if outward.real:
        yield Group([caption], complex(min(max(at.real, room.origin.real), room.right), at.imag))
    else:
        yield Group([caption], complex(at.real, min(max(at.imag, room.origin.imag), room.bottom)), outward)
