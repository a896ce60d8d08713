"""Half-inch counters. Each strip of units folds over onto its own backs, so no printer has to line up two sides."""

from collections.abc import Iterator, Sequence

from firefight.engine.aid import Chit
from firefight.engine.cards import signed
from firefight.engine.scenario import HouseRule, Scenario, UnitPlan
from firefight.engine.tables import Tables, UnitClass, UnitType, band_ends
from firefight.engine.words import Side
from firefight.reports.drawing.lettering import fitted
from firefight.reports.drawing.marks import GREY, INK, WHITE, Box, Group, Label, Mark, Pen, Shape, Type, line, polygon
from firefight.reports.drawing.pdf import INCH, Page
from firefight.reports.map.counters import LIVERY, symbol
from firefight.reports.printed.blocks import Block, heading, paged, paragraph
from firefight.reports.printed.markers import markers_for
from firefight.reports.printed.paper import Paper

COUNTER = INCH / 2
_FACE = Box.centred(0, 100, 100)
"""A counter is drawn at this size."""

_CUT = Pen(INK, 1)
_TICK = 4
_LONGEST_TRACK = 42


def counter_sheets(scenario: Scenario, paper: Paper) -> Iterator[Page]:
    width = paper.body.width
    in_a_row = int((width - 2 * _TICK) // COUNTER)
    advice = (
        "Cut out each strip whole, fold it along the line marked at its ends, glue it round thin card, and then cut "
        "the counters apart. The back is the face-down counter of an unspotted unit (B4). The figures at the foot are "
        "the best rating at a tank, the best at foot, the longest range and the MP. At the top right are any armour "
        "shift, and ≈ for an amphibian."
    )
    if HouseRule.FACING in scenario.options.house_rules:
        advice += " The arrow on a vehicle points at the hexside that it faces (H4)."
    blocks = paragraph(advice, width)
    for side in Side:
        fronts = [_front(scenario, side, plan) for plan in scenario.force(side).units]
        blocks += [heading(f"{side.label} units", width)] if fronts else []
        blocks += [_folding_strip(row, _back(side)) for row in _rows(fronts, in_a_row)]
    markers = [face for chit, colour in markers_for(scenario) for face in [_marker(chit, colour)] * chit.copies]
    blocks += [heading("Markers", width), *map(_strip, _rows(markers, in_a_row))]
    turns = [_turn_box(scenario, turn) for turn in range(scenario.start.turn, scenario.turns + 1)[:_LONGEST_TRACK]]
    blocks += [heading("Turn track", width), *map(_strip, _rows(turns, in_a_row))]
    for marks in paged(blocks, paper.body):
        yield paper.titled(f"Counters · {scenario.name}", [*marks, *paper.scale_check()])


def _rows(faces: list[list[Mark]], length: int) -> Iterator[list[list[Mark]]]:
    return (faces[start : start + length] for start in range(0, len(faces), length))


def _strip(faces: Sequence[list[Mark]], turn: complex = 1) -> Block:
    scale = turn * COUNTER / _FACE.width
    centres = (complex(_TICK + (place + 0.5) * COUNTER, COUNTER / 2) for place in range(len(faces)))
    return Block([Group(face, centre, scale) for face, centre in zip(faces, centres, strict=True)], COUNTER)


def _folding_strip(fronts: Sequence[list[Mark]], back: list[Mark]) -> Block:
    end = _TICK + len(fronts) * COUNTER
    cuts = [_TICK + place * COUNTER for place in range(len(fronts) + 1)]
    ticks = [(complex(x, y), complex(x, y + _TICK - 1)) for x in cuts for y in (-_TICK, 2 * COUNTER + 1)]
    marks: list[Mark] = [
        *_strip(fronts).marks,
        Group(_strip([back] * len(fronts), turn=-1).marks, 1j * COUNTER),
        Shape(ticks, Pen(INK, 0.4)),
        line(Pen(INK, 0.6), complex(-2, COUNTER), complex(_TICK - 1, COUNTER)),
        Group([Label("fold", 0, Type(6, GREY))], complex(end + 3, COUNTER), 1j),
    ]
    return Block([Group(marks, 1.5j * _TICK)], 2 * COUNTER + 3 * _TICK)


def _arrow(ink: str) -> Shape:
    return polygon(Pen(fill=ink), (-46j, 14 - 31j, -14 - 31j))


def _front(scenario: Scenario, side: Side, plan: UnitPlan) -> list[Mark]:
    livery, unit_type = LIVERY[side], scenario.unit_types[plan.type]
    marks: list[Mark] = [
        polygon(_CUT._replace(fill=livery.face), _FACE.corners),
        Label(side.label, -45 - 35j, Type(11, livery.ink, anchor="start")),
        Group(symbol(unit_type.kind, livery.ink, unit_type.symbol), -23 - 15j, 0.8),
        fitted(unit_type.short or plan.type, 24 - 10j, Type(15, livery.ink), 45),
        fitted(plan.id, 21j, Type(23, livery.ink, bold=True), 88),
        fitted(_ratings(scenario.tables, unit_type, plan), 44j, Type(19, livery.ink, bold=True), 90),
        Label(_traits(unit_type), 46 - 33j, Type(16, livery.ink, bold=True, anchor="end")),
    ]
    is_vehicle = unit_type.kind not in (UnitClass.FOOT, UnitClass.DECOY)
    if is_vehicle and HouseRule.FACING in scenario.options.house_rules:
        marks.append(_arrow(livery.ink))
    return marks


def _ratings(tables: Tables, kind: UnitType, plan: UnitPlan) -> str:
    weapons = [tables.weapons[name] for name in kind.weapons]
    at_tank = max((rating for weapon in weapons for rating in weapon.tank.values()), default="–")
    at_foot = max((rating for weapon in weapons for rating in weapon.foot.values()), default="–")
    reach = max(band_ends(weapons), default="–")
    points = tables.mp(kind, kind.kind is UnitClass.FOOT or plan.moves_as == "foot")
    return f"{at_tank}·{at_foot}·{reach}·{points:g}"


def _traits(kind: UnitType) -> str:
    return ("≈" if kind.amphibious else "") + (signed(kind.armour_shift) if kind.armour_shift else "")


def _back(side: Side) -> list[Mark]:
    livery = LIVERY[side]
    return [
        polygon(_CUT._replace(fill=livery.face), _FACE.corners),
        Label("?", 12j, Type(52, livery.ink, bold=True)),
        Label(side.label, 37j, Type(16, livery.ink)),
    ]


def _marker(chit: Chit, colour: str) -> list[Mark]:
    return [
        polygon(_CUT._replace(fill=colour), _FACE.corners),
        *([_arrow(INK)] if chit.points else []),
        fitted(chit.title, 6j if chit.detail else 9j, Type(34 if len(chit.title) < 4 else 24, bold=True), 86),
        fitted(chit.detail, 30j, Type(15), 88),
    ]


def _turn_box(scenario: Scenario, turn: int) -> list[Mark]:
    marks: list[Mark] = [polygon(_CUT._replace(fill=WHITE), _FACE.corners), Label(str(turn), 13j, Type(36, GREY))]
    if scenario.earliest_end <= turn < scenario.turns:
        marks.append(Label(f"ends on {scenario.victory.ends_on}+", 38j, Type(16)))
    return marks
