"""G3: approval, scatter by the clock, blast, and moving the aim point."""

from math import cos, dist, radians, sin, sqrt

import pytest
from msgspec import structs

from firefight.board import Hex
from firefight.engine.tables import MissionKind
from firefight.game.branch import take_over
from firefight.rules.base.batteries import Battery
from firefight.rules.base.sight import Smoke
from firefight.rules.guest.observed_fire.clock import displaced
from tests.rules.kit import attacks, battle, exported, handfuls, play, refusal, reloaded, said

TRUE = [1] * 21


def guns(orders="", ussr="R mg_team 1020", gun="mortar", us="F fireteam 1002", he=4, spare=0, **keys):
    keys = {"radio": [6], "scatter": TRUE, "clock": [12] * 21, "guest_rules": "observed_fire", **keys}
    batteries = f"[{{id: G, type: {gun}, planned: [0101], missions: {{he: {he}}}, spare_shells: {spare}}}]"
    return battle(us, ussr, orders, phase="artillery", us_batteries=batteries, **keys)


def battery(game):
    return game.state.all(Battery)["G"]


def ration(game):
    return battery(game).ration(MissionKind.HE)


def fell(game):
    return [line.cue.at for line in game.log() if line.rule == "G3" and line.cue and line.cue.kind == "shell"]


def centre(hex):
    return hex.column * sqrt(3) / 2, hex.row + (hex.column % 2 == 0) / 2


@pytest.mark.parametrize("start", ["1020", "1120"])
def test_the_clock_agrees_with_trigonometry(start):
    x, y = centre(origin := Hex.parse(start))
    for hour in range(1, 13):
        # A hair clockwise, which settles a point on a hexside.
        angle = radians(30 * hour + 1e-4)
        for inches in range(16):
            point = x + inches / 3 * sin(angle), y - inches / 3 * cos(angle)
            nearest = min(origin.within(7), key=lambda hex: dist(centre(hex), point))
            assert displaced(origin, hour, inches / 3) == nearest, (hour, inches)


@pytest.mark.parametrize(("die", "approved"), [(5, False), (6, True)])
def test_a_call_is_approved_on_six_of_a_d10(die, approved):
    game = guns("call G 1020", radio=[die])
    assert handfuls(game, "Approval") == [(10, [die])]
    assert (bool(battery(game).mission), battery(game).left[MissionKind.HE]) == (approved, 4 - approved)


def test_a_call_that_is_turned_down_waits_a_turn_but_the_list_does_not():
    game = guns("call G 1020", radio=[1])
    assert [refusal(game, order) for order in ("call G 1021", "range G 1021", "call G 0101")] == ["G3", "G3", None]
    assert refusal(play(game, "until 2 artillery"), "call G 1021") is None


def test_a_listed_mission_is_b11s():
    game = guns("call G 0101; until 2 artillery", ussr="R mg_team 0102")
    assert (handfuls(game, "Approval"), fell(game), len(attacks(game))) == ([], [], 1)


def test_a_call_needs_an_observer():
    assert [refusal(guns(woods="[1010]"), f"{verb} G 1020") for verb in ("call", "range")] == ["B11", "B11"]
    assert refusal(guns(night="overcast"), "call G 1020") == "N1"


@pytest.mark.parametrize(("verb", "shells", "left"), [("call", 6, "3"), ("range", 1, "3 5/6")])
def test_one_shell_or_six_arrive_next_turn_and_attack_a_unit_once(verb, shells, left):
    game = guns(f"{verb} G 1020; until 2 movement")
    assert fell(game) == []
    game = play(reloaded(game), "until 2 artillery")
    assert fell(game) == ["1020"] * shells
    assert [attack[:3] for attack in attacks(game)] == [("G", "R", 6)]
    assert ration(game) == left


@pytest.mark.parametrize(
    ("verb", "he", "spare", "left"), [("range", 4, 0, "4"), ("call", 1, 2, "1 2/6"), ("call", 0, 2, "2/6")]
)
def test_cancelling_gives_back_what_was_taken(verb, he, spare, left):
    assert ration(guns(f"{verb} G 1020; cancel G", he=he, spare=spare)) == left


def test_a_ranging_shell_that_is_turned_down_costs_nothing():
    assert ration(guns("range G 1020", radio=[5])) == "4"


def test_six_ranging_shells_use_a_mission():
    game = guns(he=1, radio=[6] * 6, ussr="R mg_team 2060")
    for turn in range(2, 8):
        play(game, f"range G 1020; until {turn} artillery")
    assert (len(fell(game)), refusal(game, "range G 1020"), refusal(game, "call G 1020")) == (6, "B11", "B11")


@pytest.mark.parametrize(("he", "shells", "left"), [(1, 5, "0"), (2, 6, "5/6")])
def test_a_part_mission_fires_the_shells_that_it_has_left(he, shells, left):
    game = guns("range G 1020; until 2 artillery; call G 1020; until 3 artillery", he=he)
    assert (len(fell(game)) - 1, ration(game)) == (shells, left)


@pytest.mark.parametrize(("he", "spare", "rule"), [(0, 5, "B11"), (1, 0, None)])
def test_a_listed_target_takes_a_whole_mission(he, spare, rule):
    assert refusal(guns(he=he, spare=spare), "call G 0101") == rule


@pytest.mark.parametrize("orders", ["range G 1020", "range G 1020; until 2 artillery; call G 1020"])
def test_an_export_keeps_part_missions(orders):
    game = guns(orders, he=1)
    copy = battery(exported(game))
    assert (copy.shells, copy.mission) == (battery(game).shells, battery(game).mission)


@pytest.mark.parametrize("die", range(1, 7))
def test_the_aim_strays_a_hex_for_each_pip_above_one(die):
    assert fell(guns("range G 1020; until 2 artillery", scatter=[die, 1], clock=[6])) == [f"10{19 + die}"]


def test_each_shell_falls_two_inches_a_pip_from_the_aim():
    game = guns("call G 1020; until 2 artillery", scatter=[2, 1, 2, 3, 4, 5, 6], clock=[6] * 7)
    assert fell(game) == ["1021", "1022", "1022", "1023", "1024", "1024"]


@pytest.mark.parametrize(("gun", "hit"), [("mortar", ["R"]), ("howitzer", ["F", "R", "Q"])])
def test_a_mortar_hits_its_hex_and_a_howitzer_the_neighbours_too(gun, hit):
    game = guns("call G 1020; until 2 artillery", "R mg_team 1020; Q mg_team 1021; P mg_team 1022", gun, "F m113 1019")
    assert [target for _, target, _, _ in attacks(game)] == hit


def test_each_further_turn_on_one_point_takes_one_off_the_spread():
    game = guns("call G 1020; until 2 artillery", scatter=[1, *[4] * 24], clock=[6] * 25)
    for turn in (3, 4, 5):
        game = play(reloaded(game), f"call G 1020; until {turn} artillery")
    assert fell(game)[::6] == ["1022", "1021", "1021", "1020"]
    assert len(handfuls(game, "Approval")) == 1


@pytest.mark.parametrize(("hex", "corrected"), [("1017", True), ("1016", False)])
def test_an_observer_who_saw_the_fall_moves_the_aim_up_to_six_hexes(hex, corrected):
    game = guns("range G 1020; until 2 artillery", scatter=[4, 1], clock=[6])
    assert (game.preview(f"call G {hex}").settled == 0) == corrected


def test_a_moved_aim_does_not_stray_and_starts_its_spread_afresh():
    dice = {"scatter": [4, 1, *[1] * 6, *[4] * 6], "clock": [6] * 14}
    game = guns("range G 1020; until 2 artillery; call G 1023; until 3 artillery; call G 1020", **dice)
    assert fell(play(game, "until 4 artillery"))[-6:] == ["1022"] * 6


def test_an_unseen_fall_cannot_be_corrected_but_may_be_repeated():
    game = guns("range G 1020; until 2 artillery", scatter=[4, 1], clock=[6], woods="[1021]")
    assert (game.preview("call G 1020").settled, game.preview("call G 1023").settled) == (None, 1)


def test_the_chance_to_follow_up_passes_with_the_turn():
    assert guns("range G 1020; until 3 artillery").preview("call G 1020").settled is None


def test_shells_may_fall_off_the_map():
    game = guns("call G 0102; until 2 artillery", scatter=[6] * 7, clock=[10] * 7)
    assert said(reloaded(game)).count("a shell off the map") == 6


def test_smoke_is_one_round():
    game = guns("call G 1020 smoke; until 2 artillery", scatter=[2, 2], clock=[6, 6])
    assert set(game.state.all(Smoke)) == set(Hex.parse("1022").within(1))


def test_the_enemy_sees_the_shells_but_not_the_aim():
    told = said(guns("call G 1020; until 2 artillery", hidden="face_down"), "ussr")
    assert ("drops a shell" in told, "aim" in told, "approved" in told) == (True, False, False)


def test_an_export_keeps_a_ranging_shell_unless_the_rule_is_switched_off():
    game = guns("range G 1020; until 2 fire")
    assert battery(exported(game)).mission == battery(game).mission
    plain = structs.replace(game.scenario.options, guest_rules=())
    assert battery(take_over(game, len(game.entries), plain)).mission is None


def test_ranging_needs_the_rule_and_a_hex_off_the_list():
    assert (refusal(guns(guest_rules="none"), "range G 1020"), refusal(guns(), "range G 0101")) == ("G3", "G3")
