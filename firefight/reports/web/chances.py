"""The chart of each side's chance of winning, as the numbers that its template draws."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from firefight.coach.fortunes import Fortune

WIDTH, HEIGHT = 1000, 200
_MOST_LABELS = 20


class Chart(NamedTuple):
    """``chance`` and ``play`` are SVG points. ``turns`` has where some of the turns begin."""

    chance: str
    play: str
    turns: list[tuple[int, int]]


def chart(line: Sequence[Fortune]) -> Chart:
    """Each turn is as wide as any other, and its orders are spread across it."""
    orders, first = Counter(fortune.turn for fortune in line), line[0].turn
    span = WIDTH / (line[-1].turn - first + 1)
    across = [
        round(span * (turn - first + number / orders[turn]))
        for turn, run in groupby(fortune.turn for fortune in line)
        for number, _ in enumerate(run)
    ]

    def points(shares: Iterable[float]) -> str:
        heights = [round(HEIGHT * (1 - min(1, max(0, share)))) for share in shares]
        # One point for each step across is all that can be seen.
        steps = dict(zip(across, heights, strict=True)) | {WIDTH: heights[-1]}
        return " ".join(f"{x},{y}" for x, y in steps.items())

    turns = range(first, line[-1].turn + 1, 1 + (line[-1].turn - first) // _MOST_LABELS)
    return Chart(
        points(fortune.chance for fortune in line),
        points(fortune.chance - fortune.luck for fortune in line),
        [(turn, round(span * (turn - first))) for turn in turns],
    )
