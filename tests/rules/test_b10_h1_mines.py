"""B10 and H1: mined hexes and hexsides, and clearing them."""

import pytest

from firefight.rules.base.mines import Minefield
from tests.rules.kit import attacks, fault, moving, play, refusal, unit

HEX, SIDE = "0504", "0503/0504"


def field(place, us="A m60a1 0502", orders="", owner="ussr", ussr="", **keys):
    return moving(us, ussr, orders, rules="hexside_mines", **{f"{owner}_mines": [place]}, **keys)


def known(game, side="us"):
    return list(game.view(side).all(Minefield))


@pytest.mark.parametrize("owner", ["us", "ussr"])
@pytest.mark.parametrize(
    ("place", "roll", "result", "ends_in"),
    [
        (HEX, 6, "Kf", "0504"),
        (HEX, 8, "S", "0504"),
        (HEX, 9, "none", "0505"),
        (SIDE, 8, "S", "0503"),
        (SIDE, 9, "none", "0505"),
    ],
)
def test_mines_attack_either_side_with_no_shifts(owner, place, roll, result, ends_in):
    game = field(place, orders="move A 0503 0504 0505", owner=owner, attack=[roll], town="[0504]", hidden="blind")
    assert (attacks(game), unit(game, "A").hex) == ([("mine", "A", 6, result)], ends_in)
    assert known(game) == known(game, "ussr") == [place]


@pytest.mark.parametrize(
    ("start", "path", "strikes"), [("0504", "0503", 1), ("0503", "0504 0503", 2), ("0502", "0503 0603 0504", 0)]
)
def test_a_hexside_attacks_only_those_that_cross_it_even_on_a_bridge(start, path, strikes):
    assert len(attacks(field(SIDE, f"A m60a1 {start}", f"move A {path}", bridges=[SIDE]))) == strikes


def test_leaving_a_mined_hex_is_safe_and_passengers_are_not_attacked():
    assert attacks(field(HEX, "A m60a1 0504", "move A 0505")) == []
    assert len(attacks(field(HEX, "P m113 0503; F fireteam in=P", "move P 0504 unload"))) == 1


@pytest.mark.parametrize(("roll", "attackers"), [(8, ["mine"]), (9, ["mine", "T"])])
def test_a_mine_result_leaves_no_reaction_fire(roll, attackers):
    game = field(HEX, "A m60a1 0503", "move A 0504", ussr="T t62 0520 watch=1", attack=[roll])
    assert [attack[0] for attack in attacks(game)] == attackers


def test_hexside_mines_need_their_rule():
    assert "hexside_mines" in fault(us_mines=[SIDE])


@pytest.mark.parametrize("place", [HEX, SIDE])
@pytest.mark.parametrize(
    ("turns", "left"), [((1, 2), True), ((1, 2, 3), False), ((1, 2, 4, 5), True), ((1, 3, 4, 5), False)]
)
def test_clearing_takes_three_phases_running(place, turns, left):
    game = field(place, "F fireteam 0503", ";".join(f"until {turn} movement; clear F {place}" for turn in turns))
    assert bool(known(game)) == left


@pytest.mark.parametrize(
    ("place", "us", "hidden", "rule"),
    [
        (HEX, "fireteam 0503", "none", None),
        (HEX, "fireteam 0503", "face_down", "B10"),
        (HEX, "fireteam 0502", "none", "B10"),
        (HEX, "fireteam 0504", "none", "B10"),
        (HEX, "m60a1 0503", "none", "B10"),
        (SIDE, "fireteam 0504", "none", None),
        (SIDE, "fireteam 0603", "none", "B10"),
    ],
)
def test_who_may_clear(place, us, hidden, rule):
    assert refusal(field(place, f"F {us}", hidden=hidden), f"clear F {place}") == rule


def test_mines_laid_again_take_three_phases_again():
    work = "clear F 0504; until 2 movement; clear F 0504; until 2 artillery; pass; call G 0504 mines"
    game = field(HEX, "F fireteam 0503", work, ussr_batteries="[{id: G, type: howitzer, planned: [0504]}]")
    assert known(play(game, "until 3 movement; clear F 0504")) == []
    assert known(play(game, "until 4 movement; clear F 0504")) == [HEX]
