"""B9: firing on the move, carrying and overrun."""

import pytest

from tests.rules.kit import attacks, battle, column, cost, fault, moving, play, refusal, run, shifts, unit

LOADED = "P m113 0502; F fireteam in=P; G mg_team in=P"


@pytest.mark.parametrize(("hexes", "expected"), [(2, {"short_halt": -2}), (3, {"on_the_move": -4})])
def test_a_shot_after_moving(hexes, expected):
    game = moving("A m60a1 0502; B m60a1 0502", "T t62 0520", f"move A {run(3, 2 + hexes)} halt")
    assert shifts(game.preview("fire A T")) == expected
    assert refusal(game, "fire B T") == "B9"
    assert play(game, "fire A T").deciding == "ussr"


def test_only_a_vehicle_halts_and_never_to_fire_a_missile():
    assert refusal(moving("F fireteam 0502"), "move F 0503 halt") == "B9"
    assert refusal(moving("M m150 0502", "T t62 0520", "move M 0503 halt"), "fire M T") == "B9"


def test_halt_asks_even_with_no_target_but_not_after_a_result():
    assert moving("A m60a1 0502", "", "move A 0503 halt").deciding == "us"
    assert moving("A m60a1 0502", "", "move A 0503 halt", us_mines="[0503]", attack=[6]).deciding == "ussr"


@pytest.mark.parametrize(
    ("before", "order", "rule"),
    [
        ("", "mount F P", None),
        ("", "mount H P", "B9"),
        ("", "mount A P", "B9"),
        ("", "mount F A", "B9"),
        ("move P 0503; pass", "mount H P", "B9"),
        ("mount F P; pass", "move P 0503", "B2"),
        ("mount F P; pass", "mount G P", None),
        ("mount F P; until 2 movement", "move F 0503", "B9"),
    ],
)
def test_mounting(before, order, rule):
    us = "P m113 0502; A m60a1 0502; F fireteam 0502; G fireteam 0502; H fireteam 0504"
    assert refusal(moving(us, "", before), order) == rule


@pytest.mark.parametrize(("side", "kind", "seats"), [("us", "m113", 3), ("ussr", "bmp", 2)])
def test_a_carrier_has_so_many_seats(side, kind, seats):
    def riders(number):
        return {side: f"P {kind} 0502; F mg_team 0502" + "".join(f"; R{n} mg_team in=P" for n in range(number))}

    first = [1 if side == "us" else 6]
    assert [refusal(moving(**riders(n), first=first), "mount F P") for n in (seats - 1, seats)] == [None, "B9"]
    assert "B9" in fault(**riders(seats + 1))


def test_unloading_costs_two_points_and_the_passengers_turn():
    game = moving(LOADED)
    assert [cost(game, f"move P {path} unload") for path in ("", run(3, 5), run(3, 6))] == [2, 5, "B7"]
    play(game, "move P 0503 unload; pass")
    assert [counter.id for counter in game.state.counters_at("0503")] == ["P", "F", "G"]
    assert refusal(game, "move F 0504") == "B2"
    assert refusal(play(game, "until 2 movement"), "move P unload") == "B9"


def test_an_immobile_carrier_may_still_unload():
    game = moving(LOADED, "", "move P 0503; until 2 movement", us_mines="[0503]", attack=[7])
    assert [refusal(game, order) for order in ("move P unload", "move P 0504 unload")] == [None, "B6"]


def test_passengers_fire_small_arms_and_cannot_be_fired_at():
    game = battle(LOADED, "R mg_team 0504; T t62 0503")
    assert [column(game, *pair) for pair in ("FR", "GR", "FT", "RF")] == [5, 6, "B9", "B9"]


def test_a_passengers_fire_gives_away_only_its_carrier():
    game = battle(LOADED, "R mg_team 0509", "area G 0509", hidden="blind", woods="[0502]")
    assert list(game.view("ussr").units) == ["P", "R"]


def test_passengers_of_a_wreck_are_attacked_and_survivors_suppressed():
    game = battle(LOADED, "T t62 0510", "pass; fire T P", attack=[2, 6, 10], woods="[0502]")
    assert attacks(game)[1:] == [("T", "F", 7, "K"), ("T", "G", 7, "none")]
    assert [(counter.id, counter.status) for counter in game.state.counters_at("0502")] == [("G", ["suppressed"])]


@pytest.mark.parametrize(
    ("rolls", "results", "ends_in"), [([4, 4], "K K", "0505"), ([4, 5], "K S", "0503"), ([8, 4], "none K", "0503")]
)
def test_an_overrun_goes_on_only_if_no_team_survives(rolls, results, ends_in):
    game = moving(
        "A m60a1 0502", "R mg_team 0504; S mg_team 0504", f"overrun A {run(3, 5)}", woods="[0504]", attack=rolls
    )
    assert attacks(game) == [("A", team, 5, result) for team, result in zip("RS", results.split(), strict=True)]
    assert unit(game, "A").hex == ends_in


@pytest.mark.parametrize(
    ("us", "ussr", "path", "expected"),
    [
        ("m60a1 0502", "R mg_team 0506", run(3, 6), 5),
        ("m60a1 0502", "R mg_team 0507", run(3, 7), "B7"),
        ("m60a1 0502", "R mg_team 0503; T t62 0503", "0503", "B9"),
        ("m60a1 0502", "R mg_team 0504", "0503", "B9"),
        ("avlb 0502", "R mg_team 0503", "0503", "B9"),
        ("fireteam 0502", "R mg_team 0503", "0503", "B9"),
    ],
)
def test_who_may_overrun_what(us, ussr, path, expected):
    assert cost(moving(f"A {us}", ussr), f"overrun A {path}") == expected


def test_a_vehicle_that_cannot_fire_cannot_overrun():
    game = battle("A m60a1 0502", "R mg_team 0503; T t62 0510", "pass; fire T A; until 1 movement", attack=[9])
    assert refusal(game, "overrun A 0503") == "B9"


@pytest.mark.parametrize(
    ("rolls", "attackers", "ends_in"),
    [([8], ["mine"], "0502"), ([9, 2], ["mine", "A", "T"], "0503"), ([9, 9], ["mine", "A", "T"], "0502")],
)
def test_an_overrun_comes_after_mines_and_before_reaction_fire(rolls, attackers, ends_in):
    game = moving(
        "A m60a1 0502", "R mg_team 0503; T t62 0520 watch=1", "overrun A 0503", ussr_mines="[0503]", attack=rolls
    )
    assert ([attack[0] for attack in attacks(game)], unit(game, "A").hex) == (attackers, ends_in)


FULL_HEX = "F fireteam 0502; P m113 0503; A m60a1 0503; B m60a1 0503; C m60a1 0503"


def test_a_team_boards_from_the_next_hex_even_if_that_is_full():
    game = moving(FULL_HEX, "T t62 0540")
    assert refusal(game, "move F 0503") == "B1"
    assert (unit(play(game, "mount F P"), "F").carrier, unit(game, "P").action) == ("P", "loaded")


@pytest.mark.parametrize(("hex", "keys", "rule"), [("0504", {}, "B9"), ("0503", {"rivers": "[0502/0503]"}, "B7")])
def test_it_cannot_board_from_further_off_or_over_a_river(hex, keys, rule):
    assert refusal(moving(f"F fireteam 0502; P m113 {hex}", "T t62 0540", **keys), "mount F P") == rule


@pytest.mark.parametrize(("roll", "carrier"), [(8, None), (9, "P")])
def test_a_team_that_is_stopped_on_the_way_stays_outside(roll, carrier):
    game = moving("F fireteam 0502; P m113 0503", "T t62 0540", "mount F P", ussr_mines="[0503]", attack=[roll])
    assert (unit(game, "F").hex, unit(game, "F").carrier) == ("0503", carrier)
