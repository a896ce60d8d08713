"""The orders that the players gave themselves, and how each goes back: by an undo, or with the opponent's leave."""

from typing import NamedTuple

from firefight.engine.words import Side
from firefight.game.game import Game


class Point(NamedTuple):
    """The moment before a person's order. Automatic orders go back with it, or they would only be given again."""

    entries: int
    side: Side
    secret: bool = False
    """It was given behind the curtain of a shared screen, and the other player cannot tell that it was."""


class History:
    """One for each game, shared by all its screens."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._points: list[Point] = []
        self.request: Point | None = None
        """The take-back that waits for the opponent's answer."""

    def mark(self, point: Point) -> None:
        if point not in self._points[-1:]:
            self._points.append(point)

    def latest(self, side: Side | None) -> Point | None:
        """That side's last order, or with None the last that both sides know of."""
        played = [point for point in self._points if point.entries < len(self._game.entries)]
        known = [point for point in played if point.side is side or not (side or point.secret)]
        return known[-1] if known else None

    def needs_leave(self, point: Point) -> bool:
        """Whether dice or secrets have been seen since, or the opponent has given an order."""
        last = self.latest(None)
        overtaken = last is not None and last.entries > point.entries
        return overtaken or len(self._game.entries) - point.entries > self._game.undoable

    def go_back(self, point: Point) -> None:
        orders = len(self._game.entries) - point.entries
        if self.needs_leave(point):
            self._game.take_back(orders)
        else:
            for _ in range(orders):
                self._game.undo()
        self._points = [earlier for earlier in self._points if earlier.entries < point.entries]
        self.request = None
