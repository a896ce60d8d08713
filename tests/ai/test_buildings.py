"""The computer among walls, fires and aircraft."""

import firefight
from tests.rules.kit import battle, unit

YARD = ", ".join(f"0510/{hex}" for hex in ("0509", "0511", "0409", "0410", "0609", "0610"))
GOAL = {"objectives": [{"hex": "0510", "points": 9}]}


def played(us, ussr="R rifle_team 1901", **keys):
    game = battle(us, ussr, guest_rules="buildings", size=[20, 14], **{"turns": 4, **keys})
    veteran = firefight.player("veteran", 1)
    while game.deciding:
        game.play(veteran.decide(game.view()).order if game.deciding == "us" else "pass")
    return game, [entry.order.split()[0] for entry in game.entries if entry.order]


def test_a_team_walks_to_the_wall_breaches_it_and_goes_in():
    game, verbs = played("F fireteam 0507", compound_walls=f"[{YARD}]", victory=GOAL, checks=[4])
    assert (verbs.count("breach"), unit(game, "F").hex) == (1, "0510")


def test_it_takes_a_gate_that_is_near_enough():
    game, verbs = played("F fireteam 0507", compound_walls=f"[{YARD}]", gates="[0510/0609]", victory=GOAL)
    assert ("breach" in verbs, unit(game, "F").hex) == (False, "0510")


def test_a_tank_blasts_its_way_in():
    game, verbs = played("A m60a1 0505", compound_walls=f"[{YARD}]", victory=GOAL, woods="[1801, 1802, 1902]")
    assert (verbs.count("blast"), game.outcome.winner) == (1, "us")


def test_a_team_leaves_burning_houses():
    game, _ = played("F fireteam 0510", town="[0510]", wooden="[0510]", alight="[0510]", turns=2)
    assert unit(game, "F").hex != "0510"


def test_it_calls_an_air_strike_on_an_enemy_in_sight():
    game, _ = played("L avlb 0501", "T t62 0512", us_batteries="[{id: J, type: air}]")
    assert "call J 0512 he" in [entry.order for entry in game.entries]


def test_it_does_not_guard_a_burning_objective_until_the_end_is_near():
    keys = {"town": "[0510]", "wooden": "[0510]", "alight": "[0510]", "guest_rules": "buildings", "phase": "movement"}
    goal = {"objectives": [{"hex": "0510", "points": 4, "held_by": "us"}]}
    game = battle("F fireteam 0510", "R rifle_team 0514", turns=8, watch="ask", victory=goal, **keys)
    assert str(firefight.player("veteran", 1).decide(game.view()).order).startswith("move F")
