"""One whole game between any two players under any options, with its invariants checked after every order."""

from itertools import product

from firefight.ai import LEVELS, player
from firefight.engine.scenario import HouseRule
from firefight.engine.words import Side
from firefight.rules.base.victory import points
from tests.properties.battles import hasty_order, random_game
from tests.properties.invariants import check_history, check_position
from tests.properties.trapped import trapped

EVERY_VERB = "every verb"
"""The tests' own random player, which also sets up, plots, sweeps hexes and changes standing orders."""

# There are 25, a number coprime with the 64 mixes of house rules and the 3 kinds of secrecy, so all get mixed.
PAIRINGS = list(product((EVERY_VERB, "random", *LEVELS), repeat=2))
MOST_ORDERS = 2000


def soak(seed, guest_rules=(), turns=None, close=False):
    """The finished game. One in eleven is long enough for bridges to be laid and ammunition to run out."""
    rules = [rule for bit, rule in enumerate(HouseRule) if seed >> bit & 1]
    turns = 5 if seed % 11 == 10 else turns or 2
    game, dice = random_game(seed, house_rules=rules, turns=turns, guest_rules=guest_rules, close=close)
    names = dict(zip(Side, PAIRINGS[seed % len(PAIRINGS)], strict=True))
    players = {side: player(name, seed) for side, name in names.items() if name != EVERY_VERB}
    while side := game.deciding:
        assert len(game.entries) < MOST_ORDERS, "the game does not end"
        view, last = game.view(), game.state.copy()
        game.play(players[side].decide(view).order if side in players else hasty_order(view, dice))
        check_position(game, rules)
    check_history(game)
    assert not (stuck := trapped(last, seed)), f"trapped for good: {stuck}"
    assert game.outcome.points == {side: points(game.state, side) for side in Side}
    return game
