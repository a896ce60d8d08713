"""Random legal play, twelve units a side, against Catanatron's random players.

python -m benchmarks.play

An action is one order that ``Game.play`` accepts, with the view, the draw, any refused draws and all that follows:
a move of five hexes, spotting at each, is one action. No free orders are given. For Catanatron an action is one entry
in its list of actions, rolls and ends of turn included. Both pay for starting their games.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator

import catanatron
from msgspec import structs

from benchmarks.battles import battle
from benchmarks.lots import play_by_lot
from benchmarks.timing import Ratio, report, seconds
from firefight import Game
from firefight.ai import player
from firefight.engine.scenario import Scenario

GAMES = 20
COLUMNS, ROWS, UNITS = 39, 27, 12

Play = Callable[[Scenario], Game]


def by_lot(scenario: Scenario) -> Game:
    return play_by_lot(Game(scenario))


def by_lot_on_a_new_map(scenario: Scenario) -> Game:
    """A copy of the map shares no remembered sight lines or prices with the games before."""
    return by_lot(structs.replace(scenario, map=structs.replace(scenario.map)))


def by_the_random_player(scenario: Scenario) -> Game:
    game, chooser = Game(scenario), player("random", scenario.seed)
    while game.deciding:
        game.play(chooser.decide(game.view()).order)
    return game


def catan_actions(seed: int) -> int:
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def compare(play: Play) -> tuple[float, float]:
    """The actions a second of each, playing a game in turn."""
    scenario, verbs, theirs = battle(COLUMNS, ROWS, UNITS), Counter[str](), []

    def our_game(seed: int) -> None:
        verbs.update(entry.order.split()[0] for entry in play(structs.replace(scenario, seed=seed)).entries[1:])

    our_time = their_time = 0.0
    for seed in range(1, GAMES + 1):
        our_time += seconds(lambda seed=seed: our_game(seed))
        their_time += seconds(lambda seed=seed: theirs.append(catan_actions(seed)))
    mix = ", ".join(f"{count / verbs.total():.0%} {verb}" for verb, count in verbs.most_common())
    print(f"{verbs.total():,} orders: {mix}", file=sys.stderr)
    return verbs.total() / our_time, sum(theirs) / their_time


def ratios() -> Iterator[Ratio]:
    yield Ratio("actions a second, ours / Catanatron's", *compare(by_lot), "", 0.3, at_least=True)
    yield Ratio("the same, on a new map for each game", *compare(by_lot_on_a_new_map), "", 0.25, at_least=True)
    yield Ratio("the same, by the game's own random player", *compare(by_the_random_player), "")


if __name__ == "__main__":
    report(ratios())
