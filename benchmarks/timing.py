"""What the benchmarks share: timing two jobs in turn, and printing their ratios."""

import gc
import platform
import sys
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Ratio(NamedTuple):
    """Two figures from one run. Their ratio should be at most ``target``, or with ``at_least`` no less."""

    name: str
    one: float
    other: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def holds(self) -> bool:
        ratio = self.one / self.other
        return self.target is None or (ratio >= self.target if self.at_least else ratio <= self.target)

    def __str__(self) -> str:
        figures = f"{self.name:<46}{self.one:10.2f} /{self.other:9.2f} {self.unit:<3} = {self.one / self.other:6.2f}"
        if self.target is None:
            return figures
        return f"{figures}  (at {'least' if self.at_least else 'most'} {self.target}){'' if self.holds else '  MISSED'}"


def seconds(job: Callable[[], object]) -> float:
    """Processor time, which other programs disturb less than they do the clock."""
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def report(ratios: Iterable[Ratio]) -> None:
    """Print each ratio as it is measured, and exit with 1 if a target is missed."""
    print(f"Python {platform.python_version()}, {platform.platform()}")
    missed = False
    for ratio in ratios:
        print(ratio, flush=True)
        missed |= not ratio.holds
    sys.exit(missed)
