"""Edits to the map: what covers a hex, its level, roads, hexsides and the map's size."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from msgspec import Struct, structs

from firefight.board import Board, Heights, Hex, Hexside, Place
from firefight.client.editor.model.paths import CannotEdit, marked, with_value
from firefight.engine.scenario import GROUNDS, MAP_CELL, Exit, Scenario, UnitPlan, UnitVariant
from firefight.engine.variants import in_every_variant
from firefight.engine.words import Side, count_of, listed
from firefight.rules.base.edges import edge_of
from firefight.rules.schema import MapPlan

HIGHEST_LEVEL = 99

_COVERS = GROUNDS | MapPlan.initials()
_AREAS = ("improved", *_COVERS.values())
_LAYERS = {"rivers": "water", "streams": "water"} | {setting.key: setting.layer for setting, _ in MapPlan.declared}
_NARROWEST_CELL = 2
_BATTLE_PARTS = {"us": "US", "ussr": "USSR", "victory": "", "start": "at the start,"}
_WORDS = {"setup": "set-up", "planned": "targets", "fpf": "FPF", "pending": "mission", "names": "place names"}
_MOST_PLACES_NAMED = 8


class Cell(NamedTuple):
    """``cover`` is the letter that ``rows`` uses, or nothing for clear ground."""

    cover: str = ""
    improved: bool = False
    level: int = 0

    @staticmethod
    def read(word: str) -> Cell:
        parts = MAP_CELL.fullmatch(word.lower())
        assert parts
        return Cell(parts["terrain"].strip("."), bool(parts["improved"]), int(parts["level"] or 0))

    @staticmethod
    def on(board: Board, hex: Hex) -> Cell:
        grounds = {key: getattr(board, key) for key in GROUNDS.values()} | dict(board.features)
        cover = next((letter for letter, key in _COVERS.items() if hex in grounds[key]), "")
        return Cell(cover, hex in board.improved, board.level(hex))

    @property
    def word(self) -> str:
        return f"{self.cover}{'i' if self.improved else ''}{self.level or ''}" or "."

    def raised(self, levels: int) -> Cell:
        return self._replace(level=min(max(self.level + levels, 0), HIGHEST_LEVEL))


def _grid(plan: MapPlan) -> list[list[str]]:
    if plan.rows and not plan.levels and not any(getattr(plan, name) for name in _AREAS):
        return [row.split() for row in plan.rows]
    board, (columns, rows) = plan.board(Heights()), plan.size
    sown = (hex for key in plan.initials().values() for place in board.features[key] for hex in place.hexes)
    grid = [["."] * columns for _ in range(rows)]
    for hex in {*board.woods, *board.town, *board.water, *board.impassable, *board.improved, *board.levels, *sown}:
        grid[hex.row - 1][hex.column - 1] = Cell.on(board, hex).word
    return grid


def _with_grid(plan: MapPlan, grid: list[list[str]]) -> MapPlan:
    """The map with all its ground in ``rows``, where it can be seen in the file."""
    width = max(_NARROWEST_CELL, len(str(len(grid[0]))), *(max(map(len, row)) for row in grid))
    rows = tuple(" ".join([word.ljust(width) for word in row]).rstrip() for row in grid)
    return structs.replace(plan, size=(len(grid[0]), len(grid)), rows=rows, levels={}, **dict.fromkeys(_AREAS, ()))


def cells_at(plan: MapPlan, hexes: Iterable[Hex]) -> dict[Hex, Cell]:
    grid = _grid(plan)
    return {hex: Cell.read(grid[hex.row - 1][hex.column - 1]) for hex in hexes}


def painted(plan: MapPlan, hexes: Iterable[Hex], change: Callable[[Cell], Cell]) -> MapPlan:
    return with_cells(plan, {hex: change(cell) for hex, cell in cells_at(plan, hexes).items()})


def with_cells(plan: MapPlan, cells: Mapping[Hex, Cell]) -> MapPlan:
    grid, changed = _grid(plan), False
    for hex, new in cells.items():
        if new != Cell.read(grid[hex.row - 1][hex.column - 1]):
            grid[hex.row - 1][hex.column - 1], changed = new.word, True
    return _with_grid(plan, grid) if changed else plan


def _crossed(run: Sequence[Hex]) -> list[Hexside]:
    return [Hexside.between(one, other) for one, other in pairwise(run)]


def _parts(run: Sequence[Hex], keep: Callable[[Hexside], bool]) -> list[tuple[Hex, ...]]:
    """What is left of a run when it is cut at each hexside that is not kept."""
    parts = [list(run[:1])]
    for hexside, hex in zip(_crossed(run), run[1:], strict=True):
        if keep(hexside):
            parts[-1].append(hex)
        else:
            parts.append([hex])
    return [tuple(part) for part in parts if len(part) > 1]


def stretches(run: Collection[Hex], hexes: Collection[Hex] | Board) -> Iterator[tuple[Hex, ...]]:
    """The stretches of a road that lie in these hexes."""
    found = (tuple(stretch) for inside, stretch in groupby(run, hexes.__contains__) if inside)
    return (stretch for stretch in found if len(stretch) > 1)


def with_way(plan: MapPlan, kind: str, line: Sequence[Hex]) -> MapPlan:
    """``kind`` is roads or trails. It replaces the other kind, and bridges any river that it crosses."""
    plan = without_way(plan, "trails" if kind == "roads" else "roads", line) if len(line) > 1 else plan
    runs: list[tuple[Hex, ...]] = list(getattr(plan, kind))
    laid = {hexside for run in runs for hexside in _crossed(run)}
    for part in _parts(line, lambda hexside: hexside not in laid):
        for index, run in enumerate(runs):
            joins = [(one, other) for one in (run, run[::-1]) for other in (part, part[::-1]) if one[-1:] == other[:1]]
            if joins:
                runs[index] = joins[0][0] + joins[0][1][1:]
                break
        else:
            runs.append(part)
    crossings = [hexside for hexside in _crossed(line) if hexside in plan.rivers]
    return marked(with_value(plan, (kind,), tuple(runs)), ("bridges",), crossings, on=True)


def without_way(plan: MapPlan, kind: str, line: Sequence[Hex]) -> MapPlan:
    """The map without a road or trail along a line, or without all that meet at a single hex."""
    gone = set(_crossed(line)) or {Hexside.between(line[0], near) for near in line[0].neighbours}
    return cut(plan, kind, lambda hexside: hexside not in gone)


def cut(plan: MapPlan, kind: str, keep: Callable[[Hexside], bool]) -> MapPlan:
    return with_value(plan, (kind,), tuple(part for run in getattr(plan, kind) for part in _parts(run, keep)))


def with_hexsides(plan: MapPlan, kind: str, hexsides: list[Hexside], on: bool) -> MapPlan:
    water = {*plan.rivers, *plan.streams, *plan.bridges}
    if kind == "bridges":
        if on and water.isdisjoint(hexsides):
            raise CannotEdit("A bridge goes on a river or a stream. Draw that first.")
        hexsides = [hexside for hexside in hexsides if hexside in water]
        # A file need not list the river under a bridge, which must not go when the bridge does.
        plan = marked(plan, ("rivers",), [hexside for hexside in hexsides if hexside not in plan.streams], on=True)
    for rival, layer in _LAYERS.items():
        if on and layer and layer == _LAYERS.get(kind) and rival != kind:
            plan = marked(plan, (rival,), hexsides, on=False)
    plan = marked(plan, (kind,), hexsides, on)
    if kind in ("rivers", "streams") and not on:
        dry = [hexside for hexside in hexsides if hexside not in (*plan.rivers, *plan.streams)]
        plan = marked(plan, ("bridges",), dry, on=False)
    return plan


def nearest_on(board: Board, hex: Hex) -> Hex:
    return Hex.at(min(max(hex.column, 1), board.columns), min(max(hex.row, 1), board.rows))


def resized(scenario: Scenario, columns: int, rows: int) -> Scenario:
    """The scenario on a map of that size, whose top left corner stays where it is."""
    plan, board = scenario.map, Board(columns, rows)
    grid = [(row + ["."] * columns)[:columns] for row in (_grid(plan) + [[]] * rows)[:rows]]
    for kind in ("roads", "trails"):
        plan = cut(plan, kind, board.__contains__)
    # A picture may be lined up by hexes that are not on the map.
    return on_map(scenario, structs.replace(_within(_with_grid(plan, grid), board), picture=plan.picture))


def on_map(scenario: Scenario, plan: MapPlan) -> Scenario:
    """The battle moved to another map. Units beyond it come in to its edge, and other things there are dropped."""
    board = Board(*plan.size)
    scenario = _with_exits_on_edge(_with_units_inside(scenario, board), board)
    # An exit that had lost all its hexes would be taken for one by the whole edge.
    exits = tuple(way for way in scenario.victory.exits if not way.hexes or any(hex in board for hex in way.hexes))
    scenario = with_value(scenario, ("victory", "exits"), exits)
    parts = {name: _within(getattr(scenario, name), board) for name in _BATTLE_PARTS}
    return structs.replace(scenario, map=plan, **parts)


def _with_units_inside(scenario: Scenario, board: Board) -> Scenario:
    def inside(unit: UnitPlan) -> UnitPlan:
        return structs.replace(unit, hex=nearest_on(board, unit.hex)) if unit.hex else unit

    return in_every_variant(scenario, lambda set_up: set_up.with_units(inside))


def _with_exits_on_edge(scenario: Scenario, board: Board) -> Scenario:
    """An exit's hexes on the east or south edge go where that edge goes."""
    old = Board(*scenario.map.size)

    def moved(way: Exit, hex: Hex) -> Hex:
        edge = edge_of(old, way, hex)
        return Hex.at(board.columns if edge == "east" else hex.column, board.rows if edge == "south" else hex.row)

    exits = (structs.replace(way, hexes=tuple(moved(way, hex) for hex in way.hexes)) for way in scenario.victory.exits)
    return with_value(scenario, ("victory", "exits"), tuple(exits))


def battle_beyond(scenario: Scenario, columns: int, rows: int) -> list[str]:
    """A line for each kind of thing that ``on_map`` would drop or move, for a map of that size."""
    board, lines = Board(columns, rows), []
    inside = _with_exits_on_edge(_with_units_inside(scenario, board), board)
    for name, owner in _BATTLE_PARTS.items():
        lines += _in_words(_beyond(getattr(inside, name), board, (owner,)))
    placed: list[UnitPlan | UnitVariant] = [
        *(unit for _, _, unit in scenario.unit_plans()),
        *(unit for side in Side for variant in scenario.force(side).variants for unit in variant.units),
    ]
    if moved := list(dict.fromkeys(unit.id for unit in placed if _is_beyond(unit, board))):
        lines.append(f"Not dropped, but moved in to the edge: {listed(moved)}")
    return lines


def map_beyond(plan: MapPlan, columns: int, rows: int) -> list[str]:
    """A line for each kind of thing on the map that lies outside that size."""
    board, grid = Board(columns, rows), _grid(plan)
    painted = [hex for hex in Board(*plan.size) if Cell.read(grid[hex.row - 1][hex.column - 1]) != Cell()]
    found = [(("ground that is not clear and level",), hex) for hex in painted if hex not in board]
    return _in_words([*found, *_beyond(structs.replace(_with_grid(plan, grid), picture=None), board, ())])


def _beyond(value: Any, board: Board, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Place]]:
    """The place of each thing that ``_within`` drops, with the keys and ids that lead to it."""
    if place := _place_beyond(value, board):
        yield keys, place
    elif isinstance(value, tuple | dict):
        for item in value:
            yield from _beyond(item, board, keys)
    elif isinstance(value, Struct):
        owner = (*keys[:-1], value.id) if hasattr(value, "id") else keys
        for name, item in structs.asdict(value).items():
            yield from _beyond(item, board, (*owner, _WORDS.get(name, name.replace("_", " "))))


def _in_words(found: Iterable[tuple[tuple[str, ...], Place]]) -> list[str]:
    kinds: dict[str, set[Place]] = {}
    for keys, place in found:
        kinds.setdefault(" ".join(filter(None, keys)), set()).add(place)
    lines = []
    for kind, places in kinds.items():
        named = ", ".join(sorted(places)[:_MOST_PLACES_NAMED])
        if len(places) > _MOST_PLACES_NAMED:
            named += f" and {count_of(len(places) - _MOST_PLACES_NAMED, 'other')}"
        lines.append(f"{kind[0].upper()}{kind[1:]}: {named}")
    return lines


def _place_beyond(value: object, board: Board) -> Place | None:
    places = (value, *(getattr(value, name, None) for name in ("hex", "hexside", "place")))
    return next((place for place in places if isinstance(place, Place) and place not in board), None)


def _is_beyond(value: object, board: Board) -> bool:
    return _place_beyond(value, board) is not None


def _within(value: Any, board: Board) -> Any:
    if isinstance(value, tuple):
        return tuple(_within(item, board) for item in value if not _is_beyond(item, board))
    if isinstance(value, dict):
        return {key: item for key, item in value.items() if not _is_beyond(key, board)}
    if _is_beyond(value, board):
        return None
    if isinstance(value, Struct):
        return structs.replace(value, **{name: _within(item, board) for name, item in structs.asdict(value).items()})
    return value
