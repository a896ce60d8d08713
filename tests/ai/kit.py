"""Small battles in which one thing is plainly the right thing to do."""

from firefight.ai import player
from firefight.ai.advisers import advisers_for
from firefight.ai.luck import Luck
from firefight.ai.situation import Situation
from firefight.ai.skill import SKILLS
from firefight.rules.base.turn import Pass


def play(game, us="veteran", ussr=None, until=None, seed=0):
    """Play to the end, or until an order with that verb is given. A side with no player passes.

    Returns each order of a player with the view in which it was given.
    """
    players = {side: name and player(name, seed) for side, name in (("us", us), ("ussr", ussr))}
    given = []
    while game.deciding and not (until and given and verb(given[-1][0]) == until):
        view = game.view()
        if players[game.deciding]:
            given.append((players[game.deciding].decide(view).order, view))
        game.play(given[-1][0] if players[game.deciding] else Pass())
        assert len(game.entries) < 2000, "a player is going round in circles"
    return given


def verb(order):
    return str(order).split()[0]


def orders(given, wanted):
    return [order for order, _ in given if verb(order) == wanted]


def advice(game, name="veteran"):
    return player(name).decide(game.view())


def situation_of(game):
    """As an elite that has just joined the game sees it."""
    view = game.view()
    situation = Situation(view, view.deciding, SKILLS["elite"], Luck(1), advisers_for(view))
    situation.update(view)
    return situation
