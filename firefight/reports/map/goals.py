"""What a scenario adds to the map that both sides know: objectives, set-up zones and exit edges."""

from collections.abc import Iterator

from firefight.engine.scenario import Edge, Scenario
from firefight.engine.words import Side
from firefight.reports.drawing.marks import INK, WHITE, Group, Label, Mark, Pen, Run, Shape, Type, star
from firefight.reports.map.counters import LIVERY
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.map.tracing import outlines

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
        outward = _OUTWARD[way.edge]
        length, depth = (frame.width, frame.height) if outward.real else (frame.height, frame.width)
        count = max(1, round(length / (_HEXES_BETWEEN_CAPTIONS * ACROSS)))
        caption = [Label(f"▲ {way.side.label} exit ▲", 0, Type(18, LIVERY[way.side].line, bold=True, halo=WHITE))]
        for number in range(count):
            along = length * ((number + (0.35 if way.side is Side.US else 0.65)) / count - 0.5)
            yield Group(caption, frame.centre + outward * complex(along, -depth / 2), outward)
