"""Games written inline, and a quick random player."""

from pathlib import Path
from textwrap import dedent

from firefight.files.games import open_scenario
from firefight.files.nodes import parse
from firefight.files.scenarios import scenario_from
from firefight.rules import GUEST_RULES, VERBS
from firefight.rules.base.turn import Pass

# Standing orders and set-up change little, so a random game would otherwise be made of them.
WEIGHTS = {"watch": 0.2, "pass": 0.5, "area": 0.5, "move": 5, "fire": 8, "overrun": 5, "lay": 5, "clear": 5}


def scenario_of(text):
    return scenario_from(parse(dedent(text), "case.yaml"), Path("case.yaml"))


def game_of(text, seed=1):
    """The game after its orders, all of which must be legal."""
    opened = open_scenario(scenario_of(text), Path("case.yaml"), seed)
    assert opened.refused is None, opened.refused
    return opened.game


def _switched_off(view):
    """The orders of the guest rules that are off. Drawing lots for them would change every seeded game without them."""
    return [order for rule in GUEST_RULES if not rule.is_on(view.options) for order in rule.orders]


def random_order(view, dice):
    """A legal order, chosen from the view alone without listing them all."""
    off = _switched_off(view)
    verbs = [verb for verb, kind in VERBS.items() if kind not in off and verb != "later"]
    for verb in sorted(verbs, key=lambda verb: dice.expovariate(WEIGHTS.get(verb, 1))):
        candidates = list(VERBS[verb].candidates(view))
        for order in dice.sample(candidates, min(len(candidates), 40)):
            if order.allowed(view):
                return order
    # Only an unfinished target list can refuse a pass.
    return next((order for order in VERBS["unplot"].candidates(view)), Pass())


def play_at_random(game, dice, orders=10**6):
    for _ in range(orders):
        if game.deciding is None:
            break
        game.play(random_order(game.view(), dice))
    return game
