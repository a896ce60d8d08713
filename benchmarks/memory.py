"""The memory of a whole computer game with 240 units on 123x86 hexes, and what ``simulate`` allows for a game.

python -m benchmarks.memory [LEVEL]

Each game is played in a new process, as ``simulate`` plays it. The figure is the peak of that process's resident
memory, with Python and its libraries. It needs Linux or macOS.
"""

import multiprocessing
import resource
import sys
from collections.abc import Iterator

from benchmarks.battles import battle
from benchmarks.timing import Ratio, report
from firefight.simulation.match import Match, play
from firefight.simulation.memory import needed

LARGE, SMALL = (123, 86, 120), (39, 27, 12)
TARGET = 300
LEVEL = sys.argv[1] if sys.argv[1:] else "veteran"


def peak_megabytes(size: tuple[int, int, int], level: str) -> float:
    play(Match(battle(*size), level, level, seed=1))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def afresh(size: tuple[int, int, int], level: str) -> float:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(peak_megabytes, (size, level))


def ratios() -> Iterator[Ratio]:
    peak = afresh(LARGE, LEVEL)
    yield Ratio(f"240 units on 123×86: peak / {TARGET} MB", peak, TARGET, "MB", 1)
    yield Ratio("the same / what `simulate` allows", peak, needed(battle(*LARGE)) / 1e6, "MB", 1)
    yield Ratio("24 units on 39×27: peak / what it allows", afresh(SMALL, LEVEL), needed(battle(*SMALL)) / 1e6, "MB", 1)


if __name__ == "__main__":
    report(ratios())
