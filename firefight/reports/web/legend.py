"""The legend of the turn maps."""

from collections.abc import Iterator

from firefight.board import Board, Direction
from firefight.engine.scenario import Options
from firefight.engine.tables import UnitClass
from firefight.engine.words import Result, Side
from firefight.reports.drawing.marks import INK, Group, Pen, Run, line
from firefight.reports.map.counters import CLASS_NAMES, symbol
from firefight.reports.map.goals import zone_border
from firefight.reports.map.key import KeyEntry, terrain_key
from firefight.reports.map.lattice import CORNERS
from firefight.reports.web import symbols
from firefight.reports.web.guest_symbols import guest_legend


def legend(board: Board, options: Options) -> Iterator[KeyEntry]:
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
    yield KeyEntry("Shot with no effect", [*symbols.shot(ussr, -70, 110, Result.NONE)])
    yield KeyEntry("Area fire", [*symbols.shot(us, -72, 30, None)])
    yield KeyEntry("Shells, and the hexes they cover", [symbols.barrage(patch), *symbols.SHELLBURST])
    yield KeyEntry("Smoke", symbols.smoke(patch))
    yield KeyEntry("Flare, and the hexes it lights", [symbols.light(patch), *symbols.FLARE])
    yield KeyEntry(
        "Mines, in their owner’s shade", [Group(symbols.mines((us,)), -28), Group(symbols.mines((ussr,)), 28)]
    )
    yield KeyEntry("Mined hexside", [*symbols.MINED_HEXSIDE, *symbols.mines((us,))])
    yield KeyEntry("Mines struck this turn", [*symbols.MINE_STRIKE, *symbols.mines((us,))])
    yield KeyEntry("Laid bridge", [Group(symbols.LAID_BRIDGE, factor=1.6)])
    yield KeyEntry("Battery’s listed target", [Group(symbols.target(us, "AB FPF"), -10j)])
    yield KeyEntry("Set-up zone", [zone_border(us, patch)])
    yield from guest_legend(options)
    yield from terrain_key(board)
