"""B3 between units, and B4. The geometry of sight is tested with the board."""

import pytest

from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery
from firefight.rules.base.mines import Minefield
from tests.rules.kit import attacks, battle, column, moving, play, refusal, south, unit


@pytest.mark.parametrize(
    ("ground", "seen"),
    [
        ({}, True),
        ({"woods": "[0505]"}, False),
        ({"town": "[0505]"}, False),
        ({"levels": "{1: [0505]}"}, False),
        ({"improved": "[0505]"}, True),
        ({"town": "[0505]", "levels": "{1: [0502, 0508]}"}, True),
        ({"woods": "[0505]", "levels": "{1: [0502, 0508]}"}, False),
        ({"woods": "[0505]", "levels": "{3: [0502]}"}, True),
        ({"woods": "[0506]", "levels": "{3: [0502]}"}, False),
    ],
)
def test_a_shot_needs_a_line_and_units_do_not_block_it(ground, seen):
    game = battle("A m60a1 0502; B m113 0504", "T t62 0508", **ground)
    assert (column(game, "A", "T"), column(game, "T", "A")) == ((9, 9) if seen else ("B3", "B3"))


@pytest.mark.parametrize(
    ("kind", "cover", "moved", "limit"),
    [
        ("t62", "woods", False, 4),
        ("t62", "town", True, 20),
        ("mg_team", None, False, 10),
        ("mg_team", None, True, 20),
        ("mg_team", "improved", False, 1),
        ("mg_team", "woods", True, 4),
    ],
)
@pytest.mark.parametrize("beyond", [0, 1])
def test_spotting_ranges(kind, cover, moved, limit, beyond):
    hex, start = south(limit + beyond), south(limit + beyond + moved)
    ground = {cover: [hex, start]} if cover else {}
    game = moving("A m60a1 0502", f"T {kind} {start}", f"pass; move T {hex}" * moved, hidden="face_down", **ground)
    assert unit(game, "T").spotted == (not beyond)


def test_a_vehicle_in_the_open_is_spotted_at_any_range():
    assert unit(battle("A m60a1 0502", "T t62 0570", hidden="blind"), "T").spotted


@pytest.mark.parametrize(("fold", "spotted"), [("0511/0512", False), ("0512/0513", True), ("0510/0511", True)])
def test_only_its_own_defilade_towards_the_viewer_hides_a_unit(fold, spotted):
    assert unit(battle("A m60a1 0502", "T t62 0512", hidden="blind", defilade=[fold]), "T").spotted == spotted


@pytest.mark.parametrize("act", ["pass; area T 0519", "until 1 movement; pass; move T 0520"])
@pytest.mark.parametrize(("turn", "spotted"), [(2, True), (3, False)])
def test_moving_and_firing_count_this_turn_and_next(act, turn, spotted):
    start = "0520" if "area" in act else "0521"
    game = battle("A m60a1 0502", f"T t62 {start}", act, hidden="blind", woods="[0503, 0520, 0521]")
    assert unit(play(game, f"until {turn} movement; move A 0503"), "T").spotted == spotted


def test_a_unit_stays_spotted_until_no_enemy_sees_it():
    game = moving("A m60a1 0506", "T t62 0510", hidden="face_down", woods="[0510, 0503]")
    assert unit(play(game, "move A 0505 0504 0503; until 4 movement"), "T").spotted
    assert not unit(play(game, "move A 0502"), "T").spotted


def test_spotting_serves_the_whole_side_but_the_firer_needs_its_own_line():
    game = battle("S mg_team 0519; A m60a1 0502; B m60a1 0530", "T t62 0520", hidden="blind", woods="[0520, 0525]")
    assert (column(game, "A", "T"), column(game, "B", "T")) == (7, "B3")


def test_a_pivot_is_spotted_before_its_shot_is_asked_for():
    game = moving("A m60a1 0502", "T t62 0512", "pivot A S halt", rules="facing", hidden="blind", woods="[0502]")
    assert game.deciding == "us"
    assert "A" in game.view("ussr").units


@pytest.mark.parametrize(
    ("hidden", "units", "blanks"), [("none", "ATR", []), ("face_down", "A", ["0520"]), ("blind", "A", [])]
)
def test_what_each_setting_shows(hidden, units, blanks):
    secrets = {"ussr_mines": "[0510]", "ussr_batteries": "[{id: G, type: mortar}]", "woods": "[0520]"}
    view = battle("A m60a1 0502", "T bmp 0520; R rifle_team in=T", hidden=hidden, **secrets).view("us")
    assert ("".join(view.units), [blank.hex for blank in view.blanks]) == (units, blanks)
    assert bool(view.all(Minefield)) == bool(view.all(Battery)) == (hidden == "none")


@pytest.mark.parametrize("order", ["fire A {}", "move {} 0521", "watch {} hold", "area {} 0510"])
@pytest.mark.parametrize("phase", ["fire", "movement"])
def test_naming_an_unspotted_enemy_is_like_naming_nobody(order, phase):
    def answer(enemies):
        with pytest.raises(Refused) as refused:
            battle("A m60a1 0502", enemies, order.format("t1"), hidden="face_down", woods="[0520]", phase=phase)
        return str(refused.value)

    assert answer("T1 t62 0520") == answer("X9 t62 0520")


def test_an_unseen_firer_is_not_named():
    keys = {"hidden": "blind", "night": "overcast", "tables": "{night: {muzzle_flash: 12}}"}
    game = battle("A m60a1 0502", "T t62 0522 night_vision=yes", "pass; fire T A", **keys)
    assert (attacks(game, "us"), attacks(game, "ussr")) == ([(None, "A", None, "none")], [("T", "A", 8, "none")])


def test_an_unseen_loss_stays_a_counter_until_its_wreck_is_found():
    game = battle(
        "A m60a1 0502", "R mg_team 0505; T t62 1502", "area A 0505", hidden="face_down", woods="[0505]", attack=[2]
    )
    assert unit(game, "R").destroyed
    assert ([blank.hex for blank in game.view("us").blanks], attacks(game, "us")) == (["0505"], [])
    assert play(game, "until 2 movement; move A 0503 0504").view("us").units["R"].destroyed


def test_a_move_may_be_aimed_at_a_face_down_counter_and_stops_short():
    game = moving("A m60a1 0502", "R mg_team 0505", hidden="face_down", woods="[0505]")
    assert refusal(game, "move A 0503 0504 0505") is None
    assert (unit(play(game, "move A 0503 0504 0505"), "A").hex, unit(game, "A").spent) == ("0504", 2)
