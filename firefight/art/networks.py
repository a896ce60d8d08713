"""The smooth courses of roads, which join hex centres, and of rivers, which join hex corners."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from firefight.art import layout
from firefight.art.layout import Point
from firefight.art.shapes import between, curve
from firefight.board.hexes import Hexside
from firefight.board.terrain import Board

Link = tuple[Point, Point]

ARM_STEPS = 8
_RUN_OFF = 2.2
"""Far enough to take a line from any edge hex under the margin."""


@dataclass(frozen=True, slots=True)
class Arm:
    """Half a link, from its middle to where it meets the others at a node."""

    points: list[Point]
    major: bool


class Network:
    """Major and minor links (roads and trails, or rivers and streams) that curve into one another.

    A bend is eased by moving its node at most ``slack`` towards its neighbours, unless it is ``pinned``.
    """

    def __init__(self, major: Iterable[Link], minor: Iterable[Link], slack: float, pinned: Iterable[Point]) -> None:
        self._slack, self._pinned = slack, frozenset(pinned)
        self._links: dict[Point, dict[Point, bool]] = {}
        for links, is_major in ((minor, False), (major, True)):
            for one, other in sorted(links):
                self._join(one, other, is_major)

    @property
    def nodes(self) -> list[Point]:
        return list(self._links)

    def run_off(self, node: Point, board: Board) -> None:
        """If a line ends at this node, carry it on over the nearest edge of the map."""
        links = self._links[node]
        majors = sum(links.values())
        if (majors or len(links)) != 1:
            return
        left, top, width, height = layout.extent(board)
        x, y = node
        _, across, down = min((x - left, -1, 0), (left + width - x, 1, 0), (y - top, 0, -1), (top + height - y, 0, 1))
        self._join(node, (x + across * _RUN_OFF, y + down * _RUN_OFF), bool(majors))

    def arms(self, node: Point) -> list[Arm]:
        links, through, bend = self._links.get(node, {}), self._through(node), self._eased(node)
        middles = {other: between(bend, self._eased(other)) for other in links}
        hub = between(bend, between(middles[through[0]], middles[through[1]])) if through else bend
        return [
            Arm(curve(middle, between(middle, bend), hub, ARM_STEPS), links[other]) for other, middle in middles.items()
        ]

    def _join(self, one: Point, other: Point, major: bool) -> None:
        self._links.setdefault(one, {})[other] = major
        self._links.setdefault(other, {})[one] = major

    def _through(self, node: Point) -> Link | None:
        """The two neighbours between which the main line runs: major before minor, then the straightest."""
        links = self._links.get(node, {})
        return max(
            combinations(links, 2),
            key=lambda pair: (links[pair[0]] + links[pair[1]], round(math.dist(*pair), 6)),
            default=None,
        )

    def _eased(self, node: Point) -> Point:
        through = self._through(node)
        if through is None or node in self._pinned:
            return node
        inside = between(*through)
        return between(node, inside, self._slack / max(math.dist(node, inside), 2 * self._slack))


def ways(board: Board) -> Network:
    """Roads and trails. They keep to the centres beside a bridge, so as to cross it squarely."""

    def links(sides: frozenset[Hexside]) -> list[Link]:
        return [(layout.centre(side.low), layout.centre(side.high)) for side in sides]

    bridgeheads = (node for link in links(board.bridges) for node in link)
    network = Network(links(board.road_sides), links(board.trail_sides), slack=0.2, pinned=bridgeheads)
    for run in (*board.roads, *board.trails):
        for end in (run[0], run[-1]) if len(run) > 1 else ():
            if end.column in (1, board.columns) or end.row in (1, board.rows):
                network.run_off(layout.centre(end), board)
    return network


def waters(board: Board) -> Network:
    """Rivers and streams. A bridge with no water of its own gets that of the hexsides it touches."""
    rivers, streams = ([layout.hexside_ends(side) for side in sides] for sides in (board.rivers, board.streams))
    on_river, on_stream = ({node for link in links for node in link} for links in (rivers, streams))
    for side in board.bridges - board.rivers - board.streams:
        ends = layout.hexside_ends(side)
        spans_stream = any(end in on_stream and end not in on_river for end in ends)
        (streams if spans_stream else rivers).append(ends)
    network = Network(rivers, streams, slack=0.03, pinned=())
    left, top, width, height = layout.grown(layout.extent(board), -2)
    for x, y in network.nodes:
        inland = left < x < left + width and top < y < top + height
        # Of three points a little way round a corner, one lies in each hex that meets there.
        if not inland and any(layout.hex_at((x + dx, y + dy)) not in board for dx, dy in _ROUND_A_CORNER):
            network.run_off((x, y), board)
    return network


_ROUND_A_CORNER = ((0.0, 0.3), (-0.26, -0.15), (0.26, -0.15))
