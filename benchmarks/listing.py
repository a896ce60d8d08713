"""Listing the legal orders of a movement phase with 40 units, against checking each candidate in turn.

python -m benchmarks.listing

The positions are the first movement phase of each of ten games, and the side that is asked has 20 units to move.
"""

from collections.abc import Iterator
from statistics import median

from msgspec import structs

from benchmarks.battles import battle
from benchmarks.timing import Ratio, report, seconds
from firefight import Game
from firefight.engine.orders import AnyOrder
from firefight.engine.view import View
from firefight.rules import VERBS
from firefight.rules.base.turn import MoveTurn

GAMES, ROUNDS = 10, 3


def movement_phases() -> Iterator[Game]:
    scenario = battle(39, 27, 20)
    for seed in range(1, GAMES + 1):
        game = Game(structs.replace(scenario, seed=seed))
        while not isinstance(game.view().question, MoveTurn):
            game.play("pass")
        yield game


def checked_in_turn(view: View) -> list[AnyOrder]:
    return [order for kind in VERBS.values() for order in kind.candidates(view) if order.allowed(view)]


def ratios() -> Iterator[Ratio]:
    slow, quick, orders = [], [], []
    for game in movement_phases():
        orders.append(len(listed := game.legal_orders()))
        assert listed == checked_in_turn(game.view())
        for _ in range(ROUNDS):
            # A game replayed from its entries has no view yet, and so nothing that a view remembers.
            one, other = (Game(game.scenario, game.entries) for _ in range(2))
            slow.append(1e3 * seconds(lambda one=one: checked_in_turn(one.view())))
            quick.append(1e3 * seconds(other.legal_orders))
    name = f"checking each in turn / `legal_orders`, {median(orders):,.0f} orders"
    yield Ratio(name, median(slow), median(quick), "ms")


if __name__ == "__main__":
    report(ratios())
