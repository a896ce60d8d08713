"""The first page: the battle, how to win it, and how the map's sheets go together."""

from collections.abc import Iterator

from firefight.engine.depiction import planned
from firefight.engine.glyphs import Glyph
from firefight.engine.scenario import Scenario
from firefight.engine.words import count_of
from firefight.files.rulesets import changes_in_words
from firefight.reports.drawing.lettering import fitted
from firefight.reports.drawing.marks import INK, WHITE, Group, Label, Mark, Pen, Type, polygon
from firefight.reports.drawing.pdf import Page
from firefight.reports.map import goals
from firefight.reports.map.counters import CLASS_NAMES
from firefight.reports.map.glyphs import glyph_key
from firefight.reports.map.key import SAMPLE, terrain_key
from firefight.reports.map.lattice import ACROSS, Lattice
from firefight.reports.map.terrain import survey_sheet
from firefight.reports.printed.blocks import BODY, STRONG, Block, heading, paged, paragraph, table
from firefight.reports.printed.paper import Paper
from firefight.reports.printed.tiling import HEX_MM, OVERLAP_MM, Tiling
from firefight.rules.base.conditions import conditions, exit_in_words, kill_points, kind_name
from firefight.rules.club.conditions import RULESET_NAME

_PROSE = BODY._replace(size=8.5)
_TILE_KEY_HEIGHT = 280
_SAMPLES_IN_A_ROW = 5


def cover(
    scenario: Scenario, lattice: Lattice, glyphs: list[Glyph], tiling: Tiling, paper: Paper, set_ups: str
) -> Iterator[Page]:
    width = paper.body.width
    secrets = "The last pages are each side’s own orders. They hold its secrets: hand them over unread."
    if set_ups:
        secrets += f" {set_ups} Each has its own page, which says how to roll for it."
    ruleset = f"Ruleset: {name}. {changes_in_words(scenario)}" if (name := RULESET_NAME.of(scenario)) else ""
    blocks = [
        *paragraph(scenario.briefing, width, _PROSE),
        *paragraph(ruleset, width, _PROSE),
        *paragraph(secrets, width, STRONG._replace(size=_PROSE.size)),
        heading("Victory (B12)", width),
        *_victory(scenario, width),
        heading("How the map goes together", width),
        *paragraph(_assembly(lattice, tiling), width, _PROSE),
        _tile_key(scenario, lattice, tiling, width),
        heading("Terrain", width),
        _terrain_key(lattice, glyphs, width),
    ]
    for marks in paged(blocks, paper.body):
        yield paper.titled(scenario.name, [*marks, *paper.scale_check()])


def _victory(scenario: Scenario, width: float) -> list[Block]:
    victory, start = scenario.victory, scenario.start
    rows: list[tuple[str, int]] = []
    for goal in victory.objectives:
        holder = f", held at the start by the {goal.held_by.label}" if goal.held_by else ""
        place = f"{goal.hex} ({goal.name})" if goal.name else goal.hex
        rows.append((f"Being the last to have entered {place} and survived{holder}", goal.points))
    rows += [(f"Each {exit_in_words(scenario, way)}", way.points) for way in victory.exits if way.points]
    by_class, by_type = kill_points(scenario)
    rows += [(f"Each enemy destroyed: {CLASS_NAMES[kind]}", points) for kind, points in by_class.items()]
    rows += [
        (f"Each enemy destroyed: {kind_name(scenario, name)}, in place of its class", points)
        for name, points in by_type.items()
    ]
    latest = " at the latest" if scenario.earliest_end < scenario.turns else ""
    length = (
        f"Play starts with the {start.phase} phase of turn {start.turn}. It ends after turn {scenario.turns}{latest}, "
        "or with a turn in which a side loses its last unit and has none to come. The other side then takes every "
        "objective and, before the last turn, scores its exit for each unit that can move. Otherwise more points wins."
    )
    for name in dict.fromkeys(glyph.name for glyph in planned(start)):
        length += f" {name} at the start: {', '.join(glyph.place for glyph in planned(start) if glyph.name == name)}."
    outright = paragraph("\n".join(conditions(scenario)), width, STRONG._replace(size=_PROSE.size))
    return [*outright, *paragraph(length, width, _PROSE), *table(("For", "Points"), rows, width, centred=True)]


def _assembly(lattice: Lattice, tiling: Tiling) -> str:
    width, height = (round(side * HEX_MM / ACROSS / 10) for side in lattice.frame[2:])
    size = (
        f"The map is {width} by {height} cm, on {count_of(len(tiling.tiles), 'sheet')}. Print at 100%, not “fit to "
        f"page”: a hex should be {HEX_MM} mm from side to side, and the bars at the foot of this page true."
    )
    joining = (
        " Start with sheet 1. Cut the left and top edges of each later sheet along its crop marks, and lay it over the "
        f"{OVERLAP_MM} mm that its neighbours repeat, so that the halves of the round join marks meet."
    )
    return size + joining if len(tiling.tiles) > 1 else size


def _tile_key(scenario: Scenario, lattice: Lattice, tiling: Tiling, width: float) -> Block:
    frame = lattice.frame
    scale = min(width / frame.width, _TILE_KEY_HEIGHT / frame.height)
    marks: list[Mark] = [survey_sheet(lattice, frame, numbered_every=0), *goals.objectives(lattice, scenario)]
    for tile in tiling.tiles:
        size = min(16 / scale, tile.own.width / 2.6)
        marks += [
            polygon(Pen(INK, 0.7 / scale), tile.own.corners),
            Label(str(tile.number), tile.own.centre + 0.36j * size, Type(size, bold=True, halo=WHITE)),
        ]
    return Block([Group(marks, complex((width - frame.width * scale) / 2, 4), scale)], frame.height * scale + 8)


def _terrain_key(lattice: Lattice, glyphs: list[Glyph], width: float) -> Block:
    pitch, scale, depth = width / _SAMPLES_IN_A_ROW, 0.4, 58
    marks: list[Mark] = []
    row = 0
    for number, entry in enumerate([*terrain_key(lattice.board), *glyph_key(glyphs)]):
        row, column = divmod(number, _SAMPLES_IN_A_ROW)
        at = complex((column + 0.5) * pitch, row * depth + 3 + SAMPLE.bottom * scale)
        caption = fitted(entry.meaning, at + 1j * (SAMPLE.bottom * scale + 9), Type(BODY.size), pitch)
        marks += [Group(entry.marks, at, scale), caption]
    return Block(marks, (row + 1) * depth)
