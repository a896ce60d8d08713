"""G8, G9 and G11 in a crowded village, since the usual random battles seldom come to close quarters."""

from random import Random

import pytest

from firefight.board import Hex
from firefight.engine.words import Side
from firefight.game.game import Game, legal_orders
from firefight.game.verify import first_difference
from firefight.rules import VERBS
from tests.properties.battles import sparing_order
from tests.properties.invariants import check_history, check_position
from tests.properties.test_twins import run
from tests.properties.twins import Twins
from tests.rules.kit import reloaded, scenario

RULES = ["close_combat", "dogs", "special_forces"]
_TRAITS = ("dog", "assault_dog", "trained_to_kill", "ammo_dog", "special_forces")


def village(seed, options, redrawn=(), draw=0, dice_script=None, club_rules=()):
    """Stands in for ``random_battle``. Three teams a side are face to face, and two more are hidden behind woods."""
    dice, forces = Random(seed), []
    for side, front, rear in ((Side.US, 4, 1), (Side.USSR, 5, 8)):
        secret = Random(f"{seed}/{side}/{draw * ((side, 'hidden troops') in redrawn)}")
        where = secret if (side, "positions") in redrawn else dice
        teams = [(dice, front, row) for row in (1, 2, 3)] + [(secret, rear, where.randint(1, 4)) for _ in range(2)]
        forces.append(
            "; ".join(
                f"{side[-1].upper()}{number} mg_team {Hex.at(column, row)} grenades={source.randint(0, 2)} "
                + " ".join(f"{trait}=yes" for trait in _TRAITS if source.random() < 0.3)
                for number, (source, column, row) in enumerate(teams)
            )
        )
    keys = {"size": [8, 4], "woods": "[0201-0204, 0701-0704]", "town": "[0402, 0502]", "turns": 3, "seed": seed}
    keys |= {"hidden": options["hidden"], "guest_rules": options["guest_rules"], "phase": "movement"}
    return scenario(*forces, **keys, **(dice_script or {}))


def eager_order(view, dice):
    close = list(legal_orders(view, [VERBS[verb] for verb in ("assault", "dog", "resupply")]))
    return dice.choice(close) if close and dice.random() < 0.5 else sparing_order(view, dice)


def rules_heard_from(game, audience="umpire"):
    return {line.rule for line in game.log(audience) if line.attack}


@pytest.mark.parametrize("also", [[], ["firefights"]], ids=str)
def test_a_brawl_ends_intact(also):
    heard = set()
    for seed in range(3):
        game, dice = Game(village(seed, {"hidden": "blind", "guest_rules": RULES + also})), Random(seed)
        while game.deciding:
            game.play(eager_order(game.view(), dice))
            check_position(game, ())
        check_history(game)
        assert first_difference(reloaded(game)) is None
        heard |= rules_heard_from(game)
    assert heard >= {"G8", "G9"}


@pytest.mark.parametrize("hidden", ["blind", "face_down"])
def test_twins_look_alike_at_close_quarters(hidden, monkeypatch):
    """Pairs are checked until both an assault and a dog have been seen."""
    monkeypatch.setattr("tests.properties.twins.random_battle", village)
    monkeypatch.setattr("tests.properties.twins.sparing_order", eager_order)
    heard = set()
    for seed in range(2, 20):
        twins = Twins(seed, hidden, guest_rules=RULES)
        run(twins, every=10)
        heard |= rules_heard_from(twins.games[0], twins.observer)
        if heard >= {"G8", "G9"}:
            return
    pytest.fail("the twins never came to close quarters")
