"""A whole field of view, against ``hexutil``'s, which knows nothing of heights.

python -m benchmarks.sight
"""

from collections.abc import Iterator
from random import Random

import hexutil

from benchmarks.battles import COLUMNS, ROWS, country
from benchmarks.timing import Ratio, report, seconds
from firefight.board import Board, Hex, Sight

TARGETS = {0: 100, 5: 20, 15: 2}
"""Per cent of woods -> how many times faster."""

ROUNDS, VIEWERS = 5, 6


def peer_hex(hex: Hex) -> hexutil.Hex:
    """Its hexes have pointed tops, so its map is ours with the axes swapped."""
    return hexutil.Hex(hex.y + 1, hex.column)


def compare(board: Board) -> tuple[float, float]:
    """The mean milliseconds of each, from the same clear hexes. None is asked twice."""
    clear = [hex for hex in board if hex not in board.woods]
    transparent = {peer_hex(hex) for hex in clear}.__contains__
    sight = Sight(board)

    def theirs(viewers: list[Hex]) -> float:
        return seconds(lambda: [peer_hex(hex).field_of_view(transparent, COLUMNS + ROWS) for hex in viewers])

    def ours(viewers: list[Hex]) -> float:
        return seconds(lambda: [sight.field(hex) for hex in viewers])

    # Both build tables as they go. The corners reach every offset, from odd and even columns.
    corners = [Hex.at(column, row) for column in (1, COLUMNS) for row in (1, ROWS)]
    theirs(corners), ours(corners)
    viewers = Random(1).sample([hex for hex in clear if hex not in corners], ROUNDS * VIEWERS)
    rounds = [(theirs(viewers[start::ROUNDS]), ours(viewers[start::ROUNDS])) for start in range(ROUNDS)]
    peer, own = (1e3 * sum(times) / len(viewers) for times in zip(*rounds, strict=True))
    return peer, own


def ratios() -> Iterator[Ratio]:
    for hills in (False, True):
        for woods, target in TARGETS.items():
            board = country(COLUMNS, ROWS, woods / 100, hills)
            name = f"hexutil / ours, {woods}% woods, {'hills' if hills else 'level'}"
            yield Ratio(name, *compare(board), "ms", target, at_least=True)


if __name__ == "__main__":
    report(ratios())
