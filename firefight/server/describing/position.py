"""A view's counters, and the marks that are always on its map."""

from collections.abc import Iterator, Sequence

from firefight.board import Direction, Hex
from firefight.engine import depiction
from firefight.engine.events import Line
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.silhouettes import LINES, SOLIDS
from firefight.engine.units import Remark, Unit
from firefight.engine.view import View
from firefight.rules.base.conditions import exit_caption
from firefight.rules.base.edges import edge_of, hexes_of
from firefight.rules.base.objectives import Holding
from firefight.seat.counters import OFF_MAP, silhouette_of, states_on
from firefight.seat.log import last_seen
from firefight.seat.pieces import is_spotted
from firefight.seat.sight import lit_hexes
from firefight.server.describing import marks, pictures
from firefight.server.describing.marks import Json, sparse
from firefight.training.rulebook import rule_ids


def _path(shapes: tuple[tuple[tuple[float, float], ...], ...]) -> str:
    return "".join("M" + "L".join(f"{x} {y}" for x, y in shape) for shape in shapes)


def map_setting(scenario: Scenario, view: View, edition: str = "") -> Json:
    """What a page needs to draw this map. ``edition`` tells it from other maps that the same link has shown."""
    query = f"?{edition}" if edition else ""
    shapes = {
        name: {"solid": _path(SOLIDS.get(name, ())), "lines": _path(LINES.get(name, ()))} for name in SOLIDS | LINES
    }
    return {
        "edition": edition,
        "sheet": pictures.sheet_json(view, f"sheet{query}"),
        "marks": list(exits(view)),
        "tiles": {"size": pictures.TILE, "scales": pictures.SCALES, "query": query},
        "shapes": shapes,
        "rules": rule_ids(scenario),
    }


def face(view: View, unit: Unit, hex: Hex, facing: Direction | None) -> Json:
    kind = unit.type.short or unit.type_id.upper()
    shown: Json = {"hex": hex, "side": unit.side, "id": unit.id, "kind": kind}
    shown["shape"] = silhouette_of(unit, view.tables)
    if facing:
        shown["facing"] = facing.number
    return shown


def _badges(view: View, unit: Unit, remarks: list[Remark]) -> Json:
    counts = [remark for remark in remarks if remark.figure and not remark.counts_people]
    people = next((remark.figure for remark in remarks if remark.counts_people), "")
    return sparse(
        spent=unit.action is not None,
        state=" ".join(letters for _, letters in states_on(unit, remarks)),
        figure=" ".join(remark.figure for remark in counts),
        low=any(remark.low for remark in counts),
        aboard=f"+{len(unit.passengers)}" if unit.passengers else people,
        seen=is_spotted(view, unit) or (unit.spotted and view.audience == unit.side.value and _hides(view)),
    )


def _hides(view: View) -> bool:
    return view.options.hidden is not Hidden.NONE


class Counters:
    """An order changes few counters, so each is kept until its unit or its remarks change."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, Json]] = {}

    def of(self, view: View) -> list[Json]:
        shown = [self._face_up(view, unit) for unit in view.all_counters()]
        return shown + [
            sparse(hex=blank.hex, side=blank.side, spent=blank.moved, state=blank.off_map and OFF_MAP[1])
            for blank in view.all_blanks
        ]

    def _face_up(self, view: View, unit: Unit) -> Json:
        remarks = unit.remarks(view)
        key, known = (unit, remarks, view.phase), self._known.get(unit.id)
        if known is None or known[0] != key:
            known = self._known[unit.id] = key, face(view, unit, unit.hex, unit.facing) | _badges(view, unit, remarks)
        return known[1]


def goals(view: View) -> Iterator[Json]:
    for goal in view.rules.victory.objectives:
        holder = view.all(Holding)[goal.hex].holder
        yield marks.area([goal.hex], "light", 0.38)
        yield marks.chip(
            goal.hex, f"{goal.points} VP {holder.label if holder else ''}".strip(), holder or "light", minor=True
        )
    for way in view.rules.victory.exits:
        hexes = hexes_of(view.board, way)
        middle = hexes[len(hexes) // 2]
        inward = {"west": 1, "east": -1}.get(edge_of(view.board, way, middle), 0)
        yield marks.chip(middle, exit_caption(view, way), way.side, -1, inward, minor=True)


def exits(view: View) -> Iterator[Json]:
    for way in view.rules.victory.exits:
        yield marks.area(hexes_of(view.board, way), way.side, 0.15, "dashed")


def markers(view: View, lines: Sequence[Line] = ()) -> Iterator[Json]:
    if lit := lit_hexes(view):
        yield marks.area(lit, "light", 0.34)
    for unit in view.units.values():
        if unit.destroyed and unit.can_be_found:
            yield {"mark": "wreck", "counter": face(view, unit, unit.hex, None)}
    yield from map(marks.glyph, depiction.glyphs(view))
    for hex, line in last_seen(view, lines).items():
        if line.cue and not view.counters_at(hex):
            yield marks.ghost({"hex": hex, "side": line.side})
            yield marks.chip(hex, f"{line.cue.unit} last seen", "faint", -1, minor=True)
