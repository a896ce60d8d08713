"""The terrain key: each kind of ground that a map has, with what it does. Costs and cover are the engine's."""

from collections.abc import Iterator
from typing import NamedTuple

from firefight.board import Hex, Hexside, Place
from firefight.engine.cards import half_points, signed
from firefight.engine.view import View


class KeyRow(NamedTuple):
    name: str
    example: Place
    """Where this map has it, for a picture."""

    movement: str = ""
    """MP for foot, then for a vehicle."""

    cover: str = ""
    """The shift for a shot at foot, then at a vehicle."""

    note: str = ""
    rule: str = "B7"


def terrain_key(view: View) -> list[KeyRow]:
    return [*_hex_rows(view), *_hexside_rows(view), *_optional_rows(view)]


def _cost(view: View, name: str, extra: bool = False) -> str:
    costs = [half_points(getattr(view.tables.profile(on_foot).movement, name)) for on_foot in (True, False)]
    return " / ".join(f"+{cost}" if extra else cost for cost in costs)


def _cover(view: View, name: str) -> str:
    return " / ".join(signed(getattr(view.tables.profile(on_foot).cover, name)) for on_foot in (True, False))


def _plainest(view: View, hexes: list[Hex]) -> Hex:
    """The hex that has least else drawn in it, nearest the middle of the map."""
    board = view.board
    middle = Hex.at(board.columns // 2, board.rows // 2)
    busy = {hex for side in board.road_sides | board.trail_sides | board.rivers | board.streams for hex in side.hexes}
    busy |= {*board.names, *board.improved, *board.fields}
    return min(hexes, key=lambda hex: (hex in busy, board.level(hex) > 0, hex.distance(middle), hex))


def _hex_rows(view: View) -> Iterator[KeyRow]:
    board = view.board
    for terrain in ("clear", "woods", "town"):
        if hexes := [hex for hex in board if board.terrain(hex) == terrain]:
            row = KeyRow(terrain.capitalize(), _plainest(view, hexes), _cost(view, terrain))
            if terrain != "clear":
                note = f"Blocks sight to {getattr(board.heights, terrain)} m, and makes a unit harder to spot."
                row = row._replace(cover=_cover(view, terrain), note=note, rule="B3")
            yield row
    if board.water:
        note = "For an amphibian, which pays the same to cross a river. Others need a road or trail."
        yield KeyRow("Water", _plainest(view, list(board.water)), _cost(view, "water"), note=note)
    if board.impassable:
        yield KeyRow("Impassable", _plainest(view, list(board.impassable)), note="Entered only by a road or trail.")
    if board.improved:
        note = "Only the best cover in a hex counts."
        yield KeyRow("Dug in", _plainest(view, list(board.improved)), "", _cover(view, "improved"), note, "B5")
    lowest = min(map(board.level, board))
    if hills := [hex for hex, level in board.levels.items() if level > lowest and hex in board]:
        note = f"For each level climbed. A level is {board.heights.level} m."
        yield KeyRow("Hill", _plainest(view, hills), _cost(view, "uphill", extra=True), note=note)


def _middle_one(sides: frozenset[Hexside]) -> Hexside:
    return sorted(sides)[len(sides) // 2]


def _hexside_rows(view: View) -> Iterator[KeyRow]:
    board, along = view.board, "Along it, in place of the hex's cost."
    kinds = [
        ("Road", board.road_sides - board.bridges, _cost(view, "road"), "", along, "B7"),
        ("Trail", board.trail_sides - board.bridges, _cost(view, "trail"), "", along, "B7"),
        ("Stream", board.streams - board.bridges, _cost(view, "stream", extra=True), "", "To cross.", "B7"),
        ("River", board.rivers - board.bridges, "", "", "Crossed only by a bridge, or by an amphibian.", "B7"),
        ("Bridge", board.bridges, "", "", "Crosses water at no extra cost.", "B7"),
        ("Defilade", board.defilade, "", _cover(view, "defilade"), "Only against fire across it.", "B5"),
    ]
    for name, sides, *effects in kinds:
        if sides:
            yield KeyRow(name, _middle_one(sides), *effects)


def _optional_rows(view: View) -> Iterator[KeyRow]:
    for setting, rules in view.rules.map_settings:
        if places := sorted(view.board.features.get(setting.key, ())):
            note = setting.note(view) if setting.note else ""
            yield KeyRow(setting.label, places[len(places) // 2], note=note, rule=rules[0].id)
