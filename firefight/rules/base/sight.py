"""B3: line of sight between units, with the smoke now on the map. The geometry is in ``firefight.board``."""

from collections.abc import Iterator

from firefight.board import Hex, Sight, Terrain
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


def obstacle(position: Position, viewer: Hex, hex: Hex) -> str | None:
    """What blocks the line, in words: ``the woods in 0304``."""
    blockers = sight_lines(position).blockers(viewer, hex)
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
        and sight_lines(position).clear(viewer.hex, hex)
        and not obscurity(position, viewer, hex, target)
    )


def require_sight(position: Position, viewer: Unit, hex: Hex, target: Unit | None = None) -> None:
    if not sight_lines(position).clear(viewer.hex, hex):
        reason = f"{viewer.id} cannot see {target.id if target else hex}"
        raise Refused("B3", f"{reason}: the line is blocked by {obstacle(position, viewer.hex, hex)}.")
    if refusal := obscurity(position, viewer, hex, target):
        raise refusal
