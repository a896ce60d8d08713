"""The legend of the turn maps."""

from collections.abc import Iterator, Sequence

from firefight.board import Board, Direction
from firefight.engine.tables import UnitClass
from firefight.engine.words import Result, Side
from firefight.reports.drawing.marks import INK, Group, Pen, Run, line
from firefight.reports.figures.turns import Turn
from firefight.reports.map.counters import CLASS_NAMES, symbol
from firefight.reports.map.glyphs import glyph_key, picture
from firefight.reports.map.goals import zone_border
from firefight.reports.map.key import KeyEntry, terrain_key
from firefight.reports.map.lattice import CORNERS
from firefight.reports.web import symbols


def legend(board: Board, turns: Sequence[Turn]) -> Iterator[KeyEntry]:
    us, ussr, tank = Side.US, Side.USSR, UnitClass.TANK
    patch: list[Run] = [[corner * 0.95 for corner in CORNERS]]
    yield KeyEntry("US unit (pale), pointing the way it faces", symbols.counter(us, tank, "A1", Direction.NE))
    yield KeyEntry("Soviet unit (dark)", symbols.counter(ussr, tank, "T1", Direction.SW))
    yield KeyEntry("Lost this turn", symbols.counter(ussr, tank, "T2", lost=True))
    yield KeyEntry("Earlier loss", [*symbols.WRECK])
    yield KeyEntry(
        "On a thread: belongs in the hex at its other end",
        [line(Pen(INK, 4), -60, 0), Group(symbols.counter(us, tank, "A2"), 25)],
    )
    yield from (KeyEntry(name, [Group(symbol(kind, INK), factor=1.7)]) for kind, name in CLASS_NAMES.items())
    yield KeyEntry("Move, from a spot of the mover’s shade", [*symbols.move(us, (-55, 105))])
    yield KeyEntry(
        "Shot, with its result", [*symbols.shot(ussr, -70, 110, Result.K), symbols.result_tag(-70, 40, Result.K)]
    )
    if tag := next((shot.tag for turn in turns for shot in turn.shots if shot.tag), None):
        handful = [*symbols.shot(ussr, -70, 110, Result.S), symbols.result_tag(-70, 40, tag)]
        yield KeyEntry("Shot off the results table, with its effect in short", handful)
    yield KeyEntry("Shot with no effect", [*symbols.shot(ussr, -70, 110, Result.NONE)])
    yield KeyEntry("Area fire", [*symbols.shot(us, -72, 30, None)])
    yield KeyEntry("Shells, and the hexes they cover", [symbols.barrage(patch), *symbols.SHELLBURST])
    yield KeyEntry("Mines struck this turn", [*symbols.MINE_STRIKE, *picture("mines", us)])
    yield from glyph_key(glyph for turn in turns for glyph in turn.glyphs)
    yield KeyEntry("Set-up zone", [zone_border(us, patch)])
    yield from terrain_key(board)
