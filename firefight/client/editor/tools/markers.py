"""Tools that put one thing in one place: mines, targets, objectives, exits and names."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from firefight.board import Board, Hex, Hexside, Place
from firefight.client.editor.model import ground, tracing
from firefight.client.editor.model.paths import Path, marked, value_at, with_item, with_value, without_item
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.commands import Command
from firefight.engine.cards import Card, Row
from firefight.engine.scenario import BatteryPlan, Edge, Exit, Objective, Scenario
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.edges import edges_at, on_edge

_OBJECTIVE_POINTS = 3
_EXIT_POINTS = 2
_KINDS = {Hex: "a hex", Hexside: "a hexside", Place: "a hex or a hexside"}


class PlaceTool(Tool):
    """Adds to a list of places. A stroke that begins on a hexside goes along hexsides, if the list may hold them."""

    joins = True

    def __init__(self, label: str, purpose: str, path: Path, kind: type[Place]) -> None:
        super().__init__(label, f"Click {_KINDS[kind]} to {purpose}.")
        self._path, self._kind = path, kind
        self.sided = isinstance(path[0], Side)

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        board, first = Board(*scenario.map.size), stroke.spots[0]
        places: list[Place] = list(tracing.swept(stroke.hexes))
        start = self._aimed_at(board, first)
        # Hexsides that are listed can be erased even when no more may be added.
        if stroke.erasing and self._kind is not Hexside:
            start = first.place(board) if first.place(board) in value_at(scenario, self._path) else first.hex
        if isinstance(start, Hexside):
            places = [start, *tracing.hexsides_along([spot.point for spot in stroke.spots])]
        return marked(scenario, self._path, [place for place in places if place in board], not stroke.erasing)

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        if (place := self._aimed_at(canvas.camera.board, spot)) in canvas.camera.board:
            canvas.ring(place, stroke.colour, canvas.weight(0.06))

    def _aimed_at(self, board: Board, spot: Spot) -> Place:
        if self._kind is Place:
            return spot.place(board)
        return spot.hex if self._kind is Hex else spot.hexside


class BatteryTool(Tool):
    sided = True

    def __init__(self, bench: Workbench, path: Path, open_details: Callable[[Path], None]) -> None:
        self._bench, self._path, self._open_details = bench, path, open_details
        self._plan: BatteryPlan = value_at(bench.scenario, path)
        hint = "Click to list a target. Shift+click for the final protective fire (FPF)."
        super().__init__(f"{self._plan.id} targets", hint)

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        hex, fpf = stroke.spots[-1].hex, (*self._path, "fpf")
        if value_at(scenario, fpf) == hex or (stroke.shift and not stroke.erasing):
            scenario = with_value(scenario, fpf, hex if stroke.shift and not stroke.erasing else None)
        return marked(scenario, (*self._path, "planned"), [hex], not (stroke.erasing or stroke.shift))

    def commands(self) -> list[Command]:
        return [
            Command("Details", partial(self._open_details, self._path), "d"),
            Command("Remove", self._remove, "backspace"),
        ]

    def _remove(self) -> None:
        self._bench.change("Remove battery", without_item(self._bench.scenario, self._path))

    def card(self, scenario: Scenario, view: View) -> Card:
        plan = self._plan
        rows = [Row("Targets", ", ".join(plan.planned) or "none"), Row("FPF", plan.fpf or "none")]
        return Card(f"{plan.id}  {plan.type}", rows=rows)


class ObjectiveTool(Tool):
    def __init__(self, open_details: Callable[[Path], None]) -> None:
        self._open_details = open_details
        super().__init__("Objective", "Click to place an objective, or to change one. Drag one to move it.")

    @staticmethod
    def _at(scenario: Scenario, hex: Hex) -> Path | None:
        goals = enumerate(scenario.victory.objectives)
        return next((("victory", "objectives", index) for index, goal in goals if goal.hex == hex), None)

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        held, hex = self._at(scenario, stroke.spots[0].hex), stroke.spots[-1].hex
        if stroke.erasing:
            return without_item(scenario, held) if held else scenario
        if self._at(scenario, hex):
            return scenario
        if held:
            return with_value(scenario, (*held, "hex"), hex)
        last = next(reversed(scenario.victory.objectives), Objective(hex, _OBJECTIVE_POINTS))
        goal = Objective(hex, last.points, scenario.map.names.get(hex, ""), last.held_by)
        return with_item(scenario, ("victory", "objectives"), goal)

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        start, end = stroke.spots[0].hex, stroke.spots[-1].hex
        if (path := self._at(after, end)) and (start == end or not self._at(before, start)):
            self._open_details(path)


class ExitTool(Tool):
    sided = True

    def __init__(self, bench: Workbench, open_details: Callable[[Path], None]) -> None:
        self._bench, self._side, self._open_details = bench, bench.side, open_details
        super().__init__(
            "Exit",
            "Click near an edge to let this side leave by it, or drag over just some of its hexes.",
        )

    @staticmethod
    def _edge(board: Board, hex: Hex) -> Edge:
        gaps: dict[Edge, int] = {"west": hex.column - 1, "east": board.columns - hex.column}
        gaps |= {"north": hex.row - 1, "south": board.rows - hex.row}
        return min(gaps, key=gaps.__getitem__)

    def _at(self, scenario: Scenario, stroke: Stroke) -> tuple[Edge, Path | None]:
        """The nearest edge, and this side's exit there. One by named hexes comes before one by the whole edge."""
        board, hex = Board(*scenario.map.size), stroke.spots[-1].hex
        edge, own = (
            self._edge(board, hex),
            [pair for pair in enumerate(scenario.victory.exits) if pair[1].side is self._side],
        )
        pointed = self._dragged(board, stroke) or (hex,)
        found = [index for index, way in own if set(pointed) & set(way.hexes)]
        if not self._dragged(board, stroke):
            found += [index for index, way in own if way.edge == edge and not way.hexes]
        return edge, ("victory", "exits", found[0]) if found else None

    @staticmethod
    def _dragged(board: Board, stroke: Stroke) -> tuple[Hex, ...]:
        """The hexes on the map's edge that a drag has passed through."""
        passed = {ground.nearest_on(board, hex) for hex in tracing.swept(stroke.hexes)}
        return tuple(sorted(hex for hex in passed if edges_at(board, hex))) if len(passed) > 1 else ()

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        edge, path = self._at(scenario, stroke)
        if path or stroke.erasing:
            return without_item(scenario, path) if path and stroke.erasing else scenario
        hexes = self._dragged(Board(*scenario.map.size), stroke)
        return with_item(scenario, ("victory", "exits"), Exit(self._side, None if hexes else edge, _EXIT_POINTS, hexes))

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        if path := self._at(after, stroke)[1]:
            self._open_details(path)

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        board = canvas.camera.board
        edge, path = self._at(self._bench.scenario, stroke)
        named = value_at(self._bench.scenario, path).hexes if path else self._dragged(board, stroke)
        hexes = named or [hex for hex in board if on_edge(board, hex, edge)]
        canvas.tint(frozenset(hexes), (*stroke.colour[:3], 110))


class NameTool(Tool):
    def __init__(self, ask_name: Callable[[Hex], None]) -> None:
        self._ask_name = ask_name
        super().__init__("Place name", "Click a hex to name it. Drag a name's hex to move the name.")

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        start, end, names = stroke.spots[0].hex, stroke.spots[-1].hex, scenario.map.names
        if start not in names or (end in names and not stroke.erasing):
            return scenario
        scenario = with_value(scenario, ("map", "names", start), None)
        return scenario if stroke.erasing else with_value(scenario, ("map", "names", end), names[start])

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        if not stroke.erasing and after is before:
            self._ask_name(stroke.spots[-1].hex)
