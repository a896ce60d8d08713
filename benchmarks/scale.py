"""Ten times the hexes, and ten times the units: memory, and the time for one order.

python -m benchmarks.scale

Each game is measured in a new process, so that it finds no table already built. Armies are spread over their halves of
the map, so on the larger map the lines of sight are longer too.
"""

import multiprocessing
import tracemalloc
from collections.abc import Callable, Iterator
from typing import NamedTuple

from benchmarks.battles import COLUMNS, ROWS, battle
from benchmarks.lots import play_by_lot
from benchmarks.timing import Ratio, report, seconds
from firefight import Game
from firefight.board import Hex
from firefight.rules.base.sight import sight_lines

ORDERS, ROUNDS = 1000, 3


class Size(NamedTuple):
    columns: int
    rows: int
    units: int


USUAL = Size(COLUMNS, ROWS, 12)
LARGER = {"hexes": Size(247, 171, 12), "units": Size(COLUMNS, ROWS, 120)}


def order_milliseconds(size: Size) -> float:
    """The mean, with the draw, and with the start of each phase that an order brings on."""
    game = Game(battle(*size, turns=999))
    return 1e3 * seconds(lambda: play_by_lot(game, ORDERS)) / ORDERS


def peak_megabytes(size: Size) -> float:
    """To make the scenario, play the orders, and work out a field of view."""
    tracemalloc.start()
    game = play_by_lot(Game(battle(*size, turns=999)), ORDERS)
    sight_lines(game.view()).field(Hex.at(1, 1))
    return tracemalloc.get_traced_memory()[1] / 1e6


def afresh(measure: Callable[[Size], float], size: Size) -> float:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(measure, (size,))


def ratios() -> Iterator[Ratio]:
    sizes = [USUAL, *LARGER.values()]
    rounds = [[afresh(order_milliseconds, size) for size in sizes] for _ in range(ROUNDS)]
    times = dict(zip(sizes, map(min, *rounds), strict=True))
    memory = {size: afresh(peak_megabytes, size) for size in sizes}
    for name, size in LARGER.items():
        yield Ratio(f"ten times the {name}: one order", times[size], times[USUAL], "ms", 12)
        yield Ratio(f"ten times the {name}: peak memory", memory[size], memory[USUAL], "MB", 12)


if __name__ == "__main__":
    report(ratios())
