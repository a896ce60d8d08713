"""G15: positions off the map."""

import pytest
from msgspec import structs

from firefight.engine.words import Result
from firefight.game.game import Game
from firefight.game.snapshot import position_as_scenario
from firefight.seat.pieces import pieces_of
from tests.rules.kit import battle, column, fault, odds, play, refusal, said, shifts, unit

TOW = "W tow_team 0105 off_board=yes height=1; A m60a1 0170"
MG = "W mg_team 0105 off_board=yes height=1; A m60a1 0170"


def posted(us=TOW, ussr="T t62 0905", orders="", also="", **keys):
    return battle(us, ussr, orders, guest_rules=["off_board", *also.split()], **keys)


def setting_up(team="tow_team", orders="", **keys):
    return posted(f"W {team} 0305", "T t62 1905", orders, us_edge="west", us_setup="{zone: [0101-0409]}", **keys)


@pytest.mark.parametrize(("hex", "expected"), [("1105", 4), ("1205", "B5")])
def test_the_range_is_ten_hexes_longer(hex, expected):
    assert column(posted(MG, f"R rifle_team {hex}"), "W", "R") == expected


@pytest.mark.parametrize(("height", "expected"), [(1, "B3"), (2, 8)])
def test_its_height_lets_it_see_over_a_ridge_and_be_seen(height, expected):
    game = posted(TOW.replace("height=1", f"height={height}"), levels="{1: [0501-0509]}")
    assert column(game, "W", "T") == expected
    assert unit(game, "W").spotted == (height == 2)


def test_a_height_that_is_not_given_is_a_d3():
    assert unit(posted(TOW.replace(" height=1", ""), height=[3]), "W").outside.levels == 3


@pytest.mark.parametrize(("die", "fires"), [(3, False), (4, True)])
def test_a_shot_from_it_needs_a_check_and_a_failure_gives_nothing_away(die, fires):
    game = posted(orders="fire W T", checks=[die], attack=[2], hidden="blind", ammo="on")
    assert (unit(game, "T").destroyed, unit(game, "W").fired_on == 1) == (fires, fires)
    assert unit(game, "W").action
    assert any("W" in line.text.split() for line in game.log("ussr")) == fires
    assert any("activates a unit" in line.text for line in game.log("ussr")) != fires


def test_the_chances_shown_allow_for_the_check():
    game = posted(TOW + "; V tow_team 0106")
    off, on = (odds(game, firer, "T") for firer in "WV")
    assert (off.hurdle.throw, on.hurdle, off.range) == ("4+ on a d8", None, 18)
    kills = [each.chances(game.state.tables)[Result.K] for each in (off, on)]
    assert (off.column, on.column, kills) == (8, 7, [21 * 5 / 8, 15])


@pytest.mark.parametrize(
    ("firer", "expected"), [("t62", 3), ("mg_team", 1), ("sagger_team", 3), ("spg9_team", "G15"), ("rifle_team", "G15")]
)
def test_only_vehicles_machine_guns_and_missiles_fire_at_it_and_it_is_dug_in(firer, expected):
    game = posted(ussr=f"T {firer} 0405", improved="[0405]")
    assert column(game, "T", "W") == expected
    if expected != "G15":
        assert (shifts(odds(game, "T", "W")), odds(game, "T", "W").hurdle.rule) == ({"cover": -3}, "G15")


def test_shells_on_its_hex_attack_it_and_area_fire_does_not():
    guns = "[{id: B, type: howitzer, planned: [0105]}]"
    game = posted(orders="pass; area T 0105", attack=[2, 2], ussr_batteries=guns)
    assert not unit(game, "W").destroyed
    play(game, "until 1 artillery; pass; call B 0105; until 3 fire")
    assert unit(game, "W").destroyed
    assert [line.attack.odds.column for line in game.log() if line.attack] == [5]


def test_in_a_firefight_it_has_no_optimum_die_and_lies_in_cover_from_its_second_turn():
    game = posted(MG, "R mg_team 0305", also="firefights")
    assert "optimum" not in [term.name for firer in ("WR", "RW") for term in odds(game, *firer).pool.firepower]
    assert [term.name for term in odds(game, "R", "W").pool.saves] == ["improved"]
    play(game, "until 2 fire")
    assert [term.name for term in odds(game, "R", "W").pool.saves] == ["improved", "lying"]


def test_a_reply_that_fails_its_check_leaves_the_first_shot_to_land():
    game = posted(MG + " ", "R mg_team 0305 watch=1", "fire W R", also="firefights", checks=[4, 3])
    assert [line.attack.target for line in game.log() if line.attack] == ["R"]
    assert game.deciding == "ussr"


def test_it_takes_reaction_fire_and_a_lost_shot_is_not_answered():
    keys = {"phase": "movement", "first": [6], "watch": "ask"}
    for die, asked in ((3, "MoveTurn"), (4, "OverwatchFire")):
        game = posted(
            TOW.replace("m60a1", "avlb"), "T t62 0905; U t62 0906", "move T 0805; fire W T", checks=[die], **keys
        )
        assert type(game.state.question).__name__ == asked


def test_it_is_in_no_hex_and_that_hex_is_dead_ground():
    goal = "{objectives: [{hex: 0105, points: 3}]}"
    game = posted(ussr="T t62 0205", phase="movement", victory=goal, hidden="face_down")
    assert refusal(game, "move W 0106") == "G15"
    play(game, "pass; move T 0105")
    assert unit(game, "T").hex == "0105"
    assert column(game, "W", "T") in ("G15", "B4")
    play(game, "until 21 fire")
    assert game.outcome.points == {"us": 0, "ussr": 3}


def test_it_does_not_keep_its_side_in_the_battle():
    game = posted("W tow_team 0105 off_board=yes", orders="until 2 fire")
    assert (game.state.turn, bool(game.outcome)) == (1, True)


def test_unspotted_it_is_a_face_down_counter_marked_as_off_the_map():
    pieces = pieces_of(posted(hidden="face_down").view("ussr"))
    assert [(piece.hex, piece.unit) for piece in pieces if piece.off_map] == [("0105", None)]


def test_an_observer_calls_fire_on_what_only_its_height_shows():
    keys = {"levels": "{1: [0501-0570]}", "us_batteries": "[{id: B, type: mortar}]", "phase": "artillery"}
    for height, expected in ((1, "B11"), (3, None)):
        game = posted(f"O fireteam 0105 observer=yes off_board=yes height={height}; A m60a1 0170", **keys)
        assert refusal(game, "call B 0905") == expected


@pytest.mark.parametrize(
    ("team", "hex", "expected"),
    [
        ("tow_team", "0109", None),
        ("mg_team", "0701", None),
        ("fireteam observer=yes", "0109", None),
        ("fireteam", "0109", "G15"),
        ("m150", "0109", "G15"),
        ("tow_team", "0209", "G15"),
        ("tow_team", "2009", "G15"),
    ],
)
def test_who_may_set_up_there_and_where(team, hex, expected):
    assert refusal(setting_up(team), f"offboard W {hex}") == expected


@pytest.mark.parametrize(
    ("team", "hex", "dice", "goes"),
    [
        ("tow_team", "0109", {"checks": [1]}, True),
        ("tow_team", "0701", {"checks": [3]}, False),
        ("tow_team", "0701", {"checks": [4]}, True),
        ("tow_team irregular=yes", "0109", {"irregular": [5]}, False),
        ("tow_team irregular=yes", "0109", {"irregular": [6]}, True),
    ],
)
def test_a_flank_takes_a_check_an_irregular_a_six_and_there_is_one_try(team, hex, dice, goes):
    game = setting_up(team, f"offboard W {hex}", **dice)
    assert (unit(game, "W").off_map, unit(game, "W").hex) == (goes, hex if goes else "0305")
    assert refusal(game, "offboard W 0108") == "G15"
    assert refusal(game, "place W 0306") == ("B12" if goes else None)


def test_a_reinforcement_is_sent_as_an_activation_in_the_turn_that_it_is_due():
    game = posted("W tow_team 0102 arrives=2; A m60a1 0170", us_edge="west")
    assert refusal(game, "divert W 0105") == "G15"
    play(game, "until 2 fire; divert W 0105")
    assert game.deciding == "ussr"
    play(game, "until 3 fire")
    assert (unit(game, "W").off_map, unit(game, "W").hex) == (True, "0105")


def test_a_position_survives_export():
    game = setting_up(orders="offboard W 0109; pass; until 2 fire", height=[2])
    assert (
        unit(Game(structs.replace(position_as_scenario(game, len(game.entries)), seed=1)), "W").outside
        == unit(game, "W").outside
    )


@pytest.mark.parametrize(
    ("team", "words"),
    [
        ("tow_team 0205", "not on an edge"),
        ("fireteam 0105", "make it an observer"),
        ("tow_team 0105 arrives=2", "choose"),
    ],
)
def test_a_bad_position_is_refused_with_a_remedy(team, words):
    assert words in fault(f"W {team} off_board=yes", guest_rules="off_board")


@pytest.mark.parametrize("order", ["flame W 0205", "dog W 0205", "flare W 0305", "until 1 movement; assault W 0205"])
def test_nothing_of_short_reach_is_used_from_it(order):
    team = MG.replace("height=1", "height=1 flamethrower=1 dog=yes flares=1")
    *before, order = order.split(";")
    game = posted(team, "R rifle_team 0205", ";".join(before), "flamethrowers dogs", night="moonlit")
    assert refusal(game, order) == "G15"


def test_civilians_and_houses_by_its_hex_are_not_caught_up_in_fire_at_it():
    keys = {"town": "[0105]", "wooden": "[0105]", "start": "{civilians: [0106]}", "catching": [10], "bystanders": [1]}
    game = posted(orders="pass; fire T W", also="civilians buildings", checks=[4], attack=[2], **keys)
    assert unit(game, "W").destroyed
    assert not {"G12", "G13"} & {line.rule for line in game.log()}


def test_the_log_does_not_put_a_position_in_its_hex():
    forces = "M mg_team 0105 off_board=yes height=2; F fireteam 0101", "R rifle_team 0305"
    game = battle(*forces, "area M 0305", guest_rules="off_board", hidden="face_down", checks=[8])
    assert "M (Machine-gun team) is spotted off the map beside 0105" in said(game, "ussr")
