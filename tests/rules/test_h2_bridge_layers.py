"""H2: bridge layers."""

import pytest

from firefight.rules.bridge_layers import bridges
from tests.rules.kit import cost, moving, play, refusal, unit

GAP, OTHER = "0505/0506", "0505/0605"


def river(orders="", us="", ussr="T t62 0520", rules="bridge_layers facing", **keys):
    return moving(f"L avlb 0505 facing=S; {us}", ussr, orders, rules=rules, rivers=[GAP, OTHER, "0909/0910"], **keys)


def test_the_bridge_appears_as_the_fourth_movement_phase_starts():
    game = river(f"lay L {GAP}; until 4 fire")
    assert (bridges(game.state), unit(game, "L").status) == ([], ["laying"])
    assert (bridges(play(game, "until 4 movement").state), unit(game, "L").status) == ([GAP], [])
    assert refusal(game, f"lay L {OTHER}") == "H2"


def test_either_side_crosses_at_the_cost_of_the_hex_even_after_the_layer_is_lost():
    orders = f"lay L {GAP}; until 4 movement; move L 0504; until 5 fire; pass; fire T L; until 5 movement; pass"
    game = river(orders, "A m60a1 1501", "T t62 0520; U t62 0506", woods="[0504]", roads="[[0505, 0506]]", attack=[2])
    assert unit(game, "L").destroyed
    assert cost(game, "move U 0505") == 1


@pytest.mark.parametrize(
    ("meanwhile", "roll", "laid"),
    [
        ("until 3 movement; pivot L N", 12, []),
        ("until 3 movement; move L 0504 0505", 12, []),
        (f"until 3 movement; lay L {OTHER}", 12, []),
        ("until 4 fire; pass; fire T L", 7, []),
        ("until 4 fire; pass; fire T L", 8, []),
        ("until 4 fire; pass; fire T L", 9, []),
        ("until 4 fire; pass; fire T L", 10, [GAP]),
    ],
)
def test_what_interrupts_it(meanwhile, roll, laid):
    game = river(f"lay L {GAP}; {meanwhile}; until 4 movement", "A m60a1 1501", attack=[roll])
    assert bridges(game.state) == laid


@pytest.mark.parametrize(("roll", "rule"), [(8, "H2"), (9, "H2"), (10, None)])
def test_damage_ends_its_ability_and_suppression_does_not(roll, rule):
    assert refusal(river("until 2 fire; pass; fire T L; until 2 movement", attack=[roll]), f"lay L {GAP}") == rule


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ({}, "lay L 0504/0505"),
        ({}, "lay L 0909/0910"),
        ({"us": "A m60a1 0505"}, f"lay A {GAP}"),
        ({"bridges": [GAP]}, f"lay L {GAP}"),
        ({"rules": ""}, f"lay L {GAP}"),
        ({"orders": "until 2 fire"}, f"lay L {GAP}"),
        ({"orders": f"lay L {GAP}; until 2 movement"}, f"lay L {GAP}"),
    ],
)
def test_where_it_cannot_lay(keys, order):
    assert refusal(river(**keys), order) == "H2"


def test_a_layer_beaten_to_its_hexside_keeps_its_bridge():
    game = river(f"lay L {GAP}; pass; lay M {GAP}; until 4 movement", "M avlb 0505")
    assert [refusal(game, f"lay {name} {OTHER}") for name in "LM"] == ["H2", None]
