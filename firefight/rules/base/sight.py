"""B3: line of sight between units, with the smoke now on the map. The geometry is in ``firefight.board``."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from firefight.board import Board, Hex, Sight, Terrain
from firefight.engine.glyphs import Glyph
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import MOST_TURNS
from firefight.engine.units import PublicMarker, Unit
from firefight.engine.words import Refused

_NO_SMOKE: frozenset[Hex] = frozenset()


class Smoke(PublicMarker, tag="smoke"):
    hex: Hex
    last_turn: int

    @property
    def key(self) -> str:
        return self.hex

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        # One caption serves a cloud, at its middle.
        in_middle = all(hex in position.all(Smoke) or hex not in position.board for hex in self.hex.neighbours)
        caption = f"until turn {self.last_turn}" if in_middle else ""
        note = f"Smoke through turn {self.last_turn}."
        if self.last_turn > MOST_TURNS:
            caption, note = "", "Smoke to the game's end."
        yield Glyph(place=self.hex, symbol="cloud", name="Smoke", rule="B11", tint="smoke", caption=caption, note=note)


def smoke_hexes(position: Position) -> frozenset[Hex]:
    smoke = position.markers.get(Smoke)
    return frozenset([cloud.hex for cloud in smoke.values()]) if smoke else _NO_SMOKE


def sight_lines(position: Position) -> Sight:
    return Sight.over(position.board, smoke_hexes(position))


def board_between(position: Position, viewer: Unit, target: Unit | None = None) -> Board:
    """The map as a line between the two meets it. One that is off the map looks from above its hex."""
    if not position.rules.reaches_off_map:
        return position.board
    lifts = tuple(sorted((unit.hex, place.levels) for unit in (viewer, target) if unit and (place := unit.outside)))
    return _lifted(position.board, lifts) if lifts else position.board


@lru_cache(maxsize=256)
def _lifted(board: Board, lifts: tuple[tuple[Hex, int], ...]) -> Board:
    return replace(board, levels={**board.levels, **{hex: board.level(hex) + levels for hex, levels in lifts}})


def lines_between(position: Position, viewer: Unit, target: Unit | None = None) -> Sight:
    return Sight.over(board_between(position, viewer, target), smoke_hexes(position))


def obstacle(position: Position, viewer: Hex, hex: Hex, lines: Sight | None = None) -> str | None:
    """What blocks the line, in words: ``the woods in 0304``."""
    blockers = (lines or sight_lines(position)).blockers(viewer, hex)
    return " and ".join(_describe(position, blocker) for blocker in blockers) or None


def _describe(position: Position, hex: Hex) -> str:
    if hex in position.all(Smoke):
        return f"the smoke in {hex}"
    terrain = position.board.terrain(hex)
    return f"the {terrain if terrain in (Terrain.WOODS, Terrain.TOWN) else 'high ground'} in {hex}"


def obscurity(position: Position, viewer: Unit, hex: Hex, target: Unit | None = None) -> Refused | None:
    """Why the optional rules hide a hex to which the line is clear."""
    for rule in position.rules.using(Rule.obscures):
        if refusal := rule.obscures(position, viewer, hex, target):
            return refusal
    return None


def sees(position: Position, viewer: Unit, hex: Hex, target: Unit | None = None) -> bool:
    return (
        not viewer.is_decoy
        and lines_between(position, viewer, target).clear(viewer.hex, hex)
        and not obscurity(position, viewer, hex, target)
    )


def require_sight(position: Position, viewer: Unit, hex: Hex, target: Unit | None = None) -> None:
    if not (lines := lines_between(position, viewer, target)).clear(viewer.hex, hex):
        reason = f"{viewer.id} cannot see {target.id if target else hex}"
        raise Refused("B3", f"{reason}: the line is blocked by {obstacle(position, viewer.hex, hex, lines)}.")
    if refusal := obscurity(position, viewer, hex, target):
        raise refusal
