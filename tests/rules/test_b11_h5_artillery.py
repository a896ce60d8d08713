"""B11 and H5: missions, and target lists."""

import pytest

from firefight.board import Hex
from firefight.rules.base.mines import Minefield
from firefight.rules.base.sight import Smoke
from tests.rules.kit import attacks, battle, column, fault, play, refusal, unit


def guns(orders="", ussr="R mg_team 1010", gun="howitzer", us="F fireteam 1002", missions="{}", **keys):
    batteries = f"[{{id: G, type: {gun}, planned: [1010, 0101], missions: {missions}}}]"
    return battle(us, ussr, orders, phase="artillery", us_batteries=batteries, **keys)


@pytest.mark.parametrize(("hex", "due"), [("1010", 2), ("1011", 4)])
def test_a_mission_lands_on_time(hex, due):
    game = guns(f"call G {hex}; until {due} movement", scatter=[1, 1])
    assert attacks(game) == []
    assert len(attacks(play(game, f"until {due} artillery"))) == 1


@pytest.mark.parametrize(
    ("dice", "falls"),
    [
        ((4, 2), "1015"),
        ((1, 3), "1014"),
        ((2, 4), "1115"),
        ((3, 5), "1216"),
        ((4, 6), "1017"),
        ((5, 3), "0916"),
        ((6, 6), "0814"),
    ],
)
def test_an_unlisted_mission_scatters(dice, falls):
    assert list(guns("call G 1015 mines; until 4 artillery", scatter=dice).state.all(Minefield)) == [falls]


@pytest.mark.parametrize(("gun", "columns"), [("mortar", [1, 1, 2, 6, 4, 6]), ("howitzer", [2, 2, 3, 8, 6, 8])])
def test_shells_hit_seven_hexes_and_only_foot_has_cover(gun, columns):
    ussr = "T t62 1010; L mtu 1009; B bmp 1009; R mg_team 1011; S mg_team 1009; X mg_team 1012; P mg_team in=B"
    game = guns("call G 1010; until 2 artillery", ussr, gun, "F fireteam 1110", woods="[1009]", defilade="[1010/1011]")
    assert [attack[1:3] for attack in attacks(game)] == [("F", columns[-1]), *zip("TLBRS", columns, strict=False)]


def test_a_shell_suppresses_for_the_whole_next_turn():
    game = guns("call G 1010; until 3 movement", attack=[9])
    assert unit(game, "R").suppressed


def test_smoke_lasts_through_three_turns():
    game = guns("call G 1010 smoke; until 2 artillery", "T t62 1020", us="A m60a1 1002")
    assert set(game.state.all(Smoke)) == set(Hex.parse("1010").within(1))
    assert column(play(game, "until 5 movement"), "A", "T") == "B3"
    assert column(play(game, "until 5 artillery"), "A", "T") == 8


def test_what_falls_off_the_map_is_lost():
    assert sorted(guns("call G 0101 smoke; until 2 artillery").state.all(Smoke)) == ["0101", "0102", "0201"]
    assert not guns("call G 1001 mines; until 4 artillery", scatter=[1, 3]).state.all(Minefield)
    assert len(attacks(guns("call G 1001; until 4 artillery", us="F fireteam 1001", scatter=[1, 3]))) == 1


def test_mines_from_the_guns_are_secret():
    game = guns("call G 1010 mines; until 2 artillery", hidden="face_down")
    assert [list(game.view(side).all(Minefield)) for side in ("us", "ussr")] == [["1010"], []]
    assert attacks(game) == []


@pytest.mark.parametrize(
    ("keys", "order", "rule"),
    [
        ({"woods": "[1005]"}, "call G 1010", None),
        ({"woods": "[1005]"}, "call G 1011", "B11"),
        ({"us": "D dummy 1002", "ussr": ""}, "call G 1011", "B11"),
        ({"night": "overcast"}, "call G 1012", None),
        ({"night": "overcast"}, "call G 1013", "N1"),
        ({"night": "moonlit", "flares": "[1010]"}, "call G 1020", "N3"),
        ({}, "call G 1010 flare", "N3"),
        ({"gun": "mortar"}, "call G 1010 mines", "B11"),
        ({"rules": "hexside_mines"}, "call G 1010/1011 mines", "H1"),
        ({}, "call G 2110", "B1"),
        ({}, "cancel G", "B11"),
        ({"orders": "call G 1010"}, "call G 0101", "B11"),
        ({"orders": "pass"}, "call G 1010", "B11"),
        ({"orders": "until 2 fire"}, "call G 1010", "B11"),
        ({"missions": "{he: 0}"}, "call G 1010", "B11"),
    ],
)
def test_which_calls_are_allowed(keys, order, rule):
    assert refusal(guns(**keys), order) == rule


@pytest.mark.parametrize(("kind", "ration"), [("he", 4), ("smoke", 2), ("flare", 3), ("mines", 1)])
def test_missions_are_rationed(kind, ration):
    game = guns(";".join(f"call G 1010 {kind}; until {turn + 2} artillery" for turn in range(ration)), night="moonlit")
    assert refusal(game, f"call G 1010 {kind}") == "B11"


def test_a_cancelled_mission_never_lands_and_is_refunded():
    game = guns("call G 1010; cancel G; until 2 artillery", missions="{he: 1}")
    assert (attacks(game), refusal(game, "call G 1010")) == ([], None)


@pytest.mark.parametrize(
    ("rules", "us", "listing", "rule"),
    [
        ("", "", "planned: [0101, 0102, 0103, 0104]", None),
        ("", "", "planned: [0101, 0102, 0103, 0104, 0105]", "B11"),
        ("", "", "planned: [0101, 0102, 0103, 0104], fpf: 0105", "B11"),
        ("target_lists", "", "planned: []", None),
        ("target_lists", "F fireteam 0510", "planned: [0101, 0102], fpf: 0510", None),
        ("target_lists", "F fireteam 0510", "planned: [0101, 0102, 0103], fpf: 0510", "H5"),
        ("target_lists", "F fireteam 0510", "planned: [0510]", "H5"),
        ("target_lists", "F fireteam 0510", "fpf: 0513", None),
        ("target_lists", "F fireteam 0510", "fpf: 0514", "H5"),
        ("target_lists", "F dummy 0510", "fpf: 0510", "H5"),
        ("target_lists", "F fireteam 0510 arrives=2", "fpf: 0510", "H5"),
    ],
)
def test_target_lists(rules, us, listing, rule):
    problem = fault(us, rules=rules, us_batteries=f"[{{id: G, type: mortar, {listing}}}]")
    assert rule in problem if rule else not problem


def test_an_fpf_is_a_listed_target_wherever_its_friend_has_gone():
    orders = "until 1 movement; move A 0509 0508; until 1 artillery"
    game = battle("A m60a1 0510", "", orders, rules="target_lists", us_batteries="[{id: G, type: mortar, fpf: 0513}]")
    assert game.preview("call G 0513").due == 2
