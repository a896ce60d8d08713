"""H3: evasive manoeuvre."""

import pytest

from tests.rules.kit import attacks, battle, column, cost, moving, odds, play, refusal, run, shifts, unit

US = "A m60a1 0502 facing=S; P m113 0502 facing=S; F mg_team in=P; L avlb 0602; G fireteam 0602"
USSR = "T t62 0520; R mg_team 0402"


def evading(orders="", rules="evasive", **keys):
    return moving(US, USSR, f"evade A P; pass; {orders}", rules=rules, **keys)


def test_the_side_going_first_declares_first_and_that_is_no_pass():
    game = moving(US, USSR, rules="evasive", first=[6])
    assert [game.deciding] + [play(game, "pass").deciding for _ in range(3)] == ["ussr", "us", "ussr", "us"]
    assert game.state.phase == "movement"


@pytest.mark.parametrize(
    ("before", "roll", "order", "rule"),
    [
        ("", 12, "evade A P", None),
        ("", 12, "evade A L", "H3"),
        ("", 12, "evade G", "H3"),
        ("", 12, "move A 0503", "H3"),
        ("fire A T", 12, "evade A", "H3"),
        ("pass; fire T A", 10, "evade A", "H3"),
        ("pass; fire T A; until 2 fire", 9, "evade A", "H3"),
        ("pass; fire T A", 8, "evade A", None),
    ],
)
def test_who_may_declare(before, roll, order, rule):
    game = battle(US, USSR, before, rules="evasive", attack=[roll])
    assert refusal(play(game, f"until {game.state.turn} movement"), order) == rule


def test_it_is_declared_once_and_only_with_the_rule_on():
    assert refusal(evading(), "evade A") == refusal(moving(US, USSR), "evade A") == "H3"


@pytest.mark.parametrize(
    ("keys", "order", "expected"),
    [
        ({}, f"move A {run(3, 6)}", 4),
        ({}, f"move A {run(3, 7)}", "H3"),
        ({}, f"move A {run(3, 8)}", "B7"),
        ({"roads": "[[0502, 0503]]", "woods": "[0503]"}, "move A 0503", 2),
        ({"trails": "[[0502, 0503]]", "woods": "[0503]"}, "move A 0503", 2),
        ({"roads": "[[0502, 0503]]", "bridges": "[0502/0503]"}, "move A 0503", 1),
        ({"roads": [run(2, 12).split()]}, f"move A {run(3, 12)}", "H3"),
        ({"rules": "evasive facing"}, "move A 0601 0702 0802 0903 1003", "H3"),
        ({}, "overrun A 0402", "H3"),
        ({}, "move A 0503 halt", "H3"),
        ({"rules": "evasive facing"}, "pivot A N halt", "H3"),
        ({}, "move P 0503 0504 unload", 4),
    ],
)
def test_the_price(keys, order, expected):
    assert cost(evading(**keys), order) == expected


def test_it_shifts_fire_until_the_next_movement_phase():
    game = evading("move A 0503", watch="ask")
    assert shifts(game.preview("fire T A")) == {"moving": -1, "evasive": -2}
    play(game, "until 2 fire")
    assert (column(game, "T", "A"), column(game, "A", "T"), unit(game, "A").status) == (6, 8, ["evasive"])
    assert column(play(game, "until 2 movement"), "T", "A") == 8


@pytest.mark.parametrize("orders", ["", "pivot A N"])
def test_a_vehicle_that_enters_no_hex_loses_the_marker(orders):
    assert unit(evading(f"{orders}; until 1 artillery", rules="evasive facing"), "A").status == []


def test_no_reaction_fire_and_no_mounted_combat():
    game = evading("pass; move R 0403", watch="ask")
    assert [refusal(game, f"fire {name} R") for name in "AFG"] == ["H3", "H3", None]
    assert column(evading("move P 0503; until 2 fire"), "F", "R") == "H3"


def test_mines_and_shells_are_not_shifted():
    keys = {"ussr_mines": "[0505]", "ussr_batteries": "[{id: B, type: howitzer, planned: [0506]}]"}
    orders = "until 1 artillery; pass; call B 0506; until 2 movement; evade A; pass; move A 0503 0504 0505"
    game = battle(US, USSR, f"{orders}; until 2 artillery", rules="evasive", **keys)
    assert [attack[2] for attack in attacks(game)] == [6, 2]


@pytest.mark.parametrize(("roll", "evades"), [(6, True), (7, False), (8, True)], ids=["Kf", "Kms", "S"])
@pytest.mark.parametrize(
    ("orders", "keys"),
    [("move A 0503; until 2 fire; pass; fire T A", {}), ("move A 0503", {"ussr_mines": "[0503]"})],
    ids=["fire", "mines"],
)
def test_only_being_immobilised_ends_it_at_once(roll, evades, orders, keys):
    assert ("evasive" in shifts(odds(evading(orders, attack=[roll], **keys), "T", "A"))) == evades


@pytest.mark.parametrize(("die", "evades"), [(3, False), (4, True)])
def test_bogging_ends_it(die, evades):
    game = evading("move A 0503 0504", guest_rules="vehicle_drills", streams="[0503/0504]", checks=[4, die])
    assert ("evasive" in unit(game, "A").status) == evades


@pytest.mark.parametrize(("die", "evades"), [(3, False), (4, True)])
def test_many_wheels_that_are_only_slowed_go_on_evading(die, evades):
    keys = {"guest_rules": "vehicle_drills", "ussr_mines": "[0503]", "attack": [7], "checks": [die, 8]}
    game = moving("A m113 0502 multi_wheeled=yes", USSR, "evade A; pass; move A 0503", rules="evasive", **keys)
    assert ("evasive" in unit(game, "A").status) == evades
