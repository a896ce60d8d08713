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
        """A row of a Markdown table."""
        figures = f"{_rounded(self.one)} / {_rounded(self.other)} {self.unit}".strip()
        target = "" if self.target is None else f"{'≥' if self.at_least else '≤'} {self.target}"
        verdict = "" if self.holds else ", **missed**"
        return f"| {self.name} | {figures} | {_rounded(self.one / self.other)} | {target}{verdict} |"


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.{3 if figure >= 10 else 2}g}"


def seconds(job: Callable[[], object]) -> float:
    """Processor time, which other programs disturb less than they do the clock."""
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def report(ratios: Iterable[Ratio]) -> None:
    """Print each ratio as it is measured, and exit with 1 if a target is missed."""
    print(f"Python {platform.python_version()}, {platform.platform()}")
    print("| work | measured | ratio | target |\n|---|---|---|---|")
    missed = False
    for ratio in ratios:
        print(ratio, flush=True)
        missed |= not ratio.holds
    sys.exit(missed)
