"""Cheapest ways through any graph."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Steps = Callable[[Node], Iterable[tuple[Node, float]]]


def cheapest_path(
    start: Node, steps: Steps[Node], arrived: Callable[[Node], bool], remaining: Callable[[Node], float] = lambda _: 0
) -> list[Node]:
    """By A*, with ``remaining`` as its guess. Empty where there is no way."""
    before = {}
    for node, origin, _ in _search(start, steps, remaining):
        before[node] = origin
        if arrived(node):
            path = [node]
            while path[-1] != start:
                path.append(before[path[-1]])
            return path[::-1]
    return []


def costs_from(start: Node, steps: Steps[Node]) -> dict[Node, float]:
    return {node: spent for node, _, spent in _search(start, steps, lambda _: 0)}


def _search(start: Node, steps: Steps[Node], remaining: Callable[[Node], float]) -> Iterator[tuple[Node, Node, float]]:
    """Each node as it is reached, with the one before it and the cost so far."""
    order = count()
    waiting = [(0.0, next(order), 0.0, start, start)]
    reached = set()
    while waiting:
        _, _, spent, node, origin = heapq.heappop(waiting)
        if node not in reached:
            reached.add(node)
            yield node, origin, spent
            for onward, cost in steps(node):
                if onward not in reached:
                    heapq.heappush(waiting, (spent + cost + remaining(onward), next(order), spent + cost, onward, node))
