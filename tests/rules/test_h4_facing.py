"""H4: facing and flank shots."""

import pytest

from tests.rules.kit import attacks, battle, cost, moving, odds, play, refusal, shifts, unit


@pytest.mark.parametrize(
    ("order", "spent", "facing"),
    [
        ("move A 0509", 1, "N"),
        ("move A 0509 0609 0610 face NW", 3, "NW"),
        ("move A 0609", 2, "NE"),
        ("move A 0511", 2, "S"),
        ("pivot A NE", 1, "NE"),
        ("pivot A S", 1, "S"),
        ("move A back 0511", 2, "N"),
        ("move A back 0511 back 0512", 4, "N"),
        ("move A back 0610", 3, "NW"),
        ("move A 0509 back 0609", 3, "NW"),
        ("move A back 0410", 2, "NE"),
        ("move A back 0409", 5, "SE"),
    ],
)
def test_what_turning_and_reversing_cost(order, spent, facing):
    game = moving("A m60a1 0510", "", order, rules="facing", roads="[[0510, 0410]]", woods="[0409]")
    assert (unit(game, "A").spent, unit(game, "A").facing) == (spent, facing)


@pytest.mark.parametrize(
    ("rules", "order", "expected"),
    [
        ("facing", "move A 0511 0512 0513 0514", 5),
        ("facing", "move A 0511 0512 0513 0514 0515", "H4"),
        ("facing", "move A 0511 0512 0513 0514 0515 0516", "B7"),
        ("facing", "move A back 0511 back 0512 back 0513", "H4"),
        ("facing", "move F 0511 0512 face NE", 2),
        ("facing", "pivot F S", "H4"),
        ("", "move A 0511 0512 0513 0514 0515", 5),
        ("", "pivot A S", "H4"),
        ("", "move A back 0511", "H4"),
    ],
)
def test_what_is_in_reach(rules, order, expected):
    assert cost(moving("A m60a1 0510; F fireteam 0510 facing=N", rules=rules), order) == expected


def flanked(firer, target, **keys):
    return "flank" in shifts(odds(battle(f"A m60a1 {firer}", f"T {target}", **{"rules": "facing"} | keys), "A", "T"))


@pytest.mark.parametrize(
    ("firer", "arc", "exposed"),
    [
        ("0505", 3, "SE S SW"),
        ("0505", 1, "NE SE S SW NW"),
        ("0910", 3, "SW NW"),
        ("0910", 1, "N S SW NW"),
        ("0909", 3, "S SW NW"),
        ("0911", 3, "N SW NW"),
    ],
)
def test_which_facings_show_a_flank_and_a_corner_needs_both_hexsides(firer, arc, exposed):
    facings = ("N", "NE", "SE", "S", "SW", "NW")
    assert [face for face in facings if flanked(firer, f"t62 0510 facing={face}", front_arc=arc)] == exposed.split()


@pytest.mark.parametrize(
    ("firer", "target", "keys", "expected"),
    [
        ("0505", "t62", {"defilade": "[0509/0510]"}, False),
        ("0505", "t62", {"defilade": "[0510/0511]", "woods": "[0510]"}, True),
        ("0310", "t62", {"defilade": "[0510/0410]", "front_arc": 1}, False),
        ("0505", "mtu", {}, True),
        ("0505", "mg_team", {}, False),
        ("0505", "t62", {"rules": ""}, False),
    ],
)
def test_what_cancels_the_shift(firer, target, keys, expected):
    assert flanked(firer, f"{target} 0510 facing=S", **keys) == expected


def test_reaction_fire_meets_a_vehicle_before_it_turns():
    game = moving("A m60a1 0510", "T t62 0525", "move A 0509 face S", rules="facing", watch="ask", attack=[11])
    assert shifts(game.preview("fire T A")) == {"moving": -1, "flank": 2}
    assert unit(play(game, "fire T A"), "A").facing == "N"


def test_reversing_keeps_the_front_to_the_enemy_and_mines_ignore_facing():
    game = moving("A m60a1 0510", "T t62 0501 watch=1", "move A back 0511", rules="facing", ussr_mines="[0511]")
    assert [attack[2] for attack in attacks(game)] == [6, 8]


def test_a_pivot_draws_no_fire_and_may_end_with_a_shot():
    game = moving("A m60a1 0510", "T t62 0525 watch=1", "pivot A S halt", rules="facing")
    assert (attacks(game), shifts(game.preview("fire A T"))) == ([], {"short_halt": -2})
    assert refusal(play(game, "pass; pass"), "move A 0511") == "B2"
