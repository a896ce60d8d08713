"""G16: the new moon."""

import pytest
from msgspec import structs

from firefight.engine.scenario import Darkness
from firefight.game.faults import faults
from tests.rules.kit import battle, column, halved_by, odds, play, refusal, unit


def dark(us, ussr, orders="", also="", **keys):
    return battle(us, ussr, orders, guest_rules=["new_moon", *also.split()], **{"night": "overcast"} | keys)


def check(game, firer="F", target="R"):
    """The sides of the die that the shot must pass on, if any."""
    return (hurdle := odds(game, firer, target).hurdle) and hurdle.sides


def test_it_switches_night_on_and_replaces_its_limit_and_its_halving():
    game = dark("A m60a1 0501", "T t62 0531", night="off")
    assert game.state.options.night == "moonless"
    assert (column(game, "A", "T"), halved_by(odds(game, "A", "T"))) == (6, [])
    by_day = structs.replace(game.scenario, options=structs.replace(game.state.options, night=Darkness.OFF))
    assert "needs night" in faults(by_day)[0].message


@pytest.mark.parametrize(("target", "sides"), [("0513 moved_on=1", None), ("0514 moved_on=1", 6), ("0502", 6)])
def test_without_sights_only_a_mover_within_double_optimum_needs_no_check(target, sides):
    assert check(dark("F fireteam 0501 quality=d6", f"R rifle_team {target}", also="firefights")) == sides


@pytest.mark.parametrize(
    ("target", "woods", "sides"),
    [("0514", "0514", 6), ("0513", "0513", None), ("0514", "0101", None), ("0514 moved_on=1", "0514", None)],
)
def test_with_sights_only_a_still_unit_in_cover_beyond_double_optimum_needs_one(target, woods, sides):
    firer = "F fireteam 0501 quality=d6 night_vision=yes"
    assert check(dark(firer, f"R rifle_team {target}", also="firefights", woods=f"[{woods}]")) == sides


def test_a_vehicle_needs_none_at_any_range():
    assert check(dark("F m60a1 0501", "R t62 0541", woods="[0541]")) is None


@pytest.mark.parametrize(("device", "sides"), [("night_vision", 8), ("thermal", 10), ("ir_searchlight", 6)])
def test_a_device_shifts_the_die(device, sides):
    assert check(dark(f"F tow_team 0501 {device}=yes", "R t62 0541", woods="[0541]")) == sides


@pytest.mark.parametrize(("sights", "asked"), [("no", True), ("yes", False)])
def test_reaction_fire_without_sights_needs_one_however_near(sights, asked):
    game = dark(f"F mg_team 0501 night_vision={sights} watch=ask", "R rifle_team 0504", phase="movement", first=[6])
    assert bool(play(game, "move R 0503").preview("fire F R").hurdle) == asked


@pytest.mark.parametrize(("sights", "has_die"), [("no", False), ("yes", True)])
def test_only_sights_give_the_optimum_die(sights, has_die):
    game = dark(f"F fireteam 0501 night_vision={sights}", "R rifle_team 0503", also="firefights")
    assert ("optimum" in [term.name for term in odds(game, "F", "R").pool.firepower]) == has_die


@pytest.mark.parametrize(("die", "made"), [(3, False), (4, True)])
def test_a_shot_that_is_made_shows_both_ends_until_the_turn_is_over(die, made):
    game = dark("F mg_team 0501; G mg_team 0601", "R rifle_team 0504", "fire F R", checks=[die])
    assert [check(game, "G", "R"), check(game, "R", "F"), check(game, "R", "G")] == [None if made else 8] * 2 + [8]
    assert refusal(play(game, "pass"), "fire F R") == "B2"
    play(game, "until 2 fire")
    assert [check(game, "G", "R"), check(game, "R", "F")] == [8, 8]


def test_a_lit_target_needs_none():
    assert check(dark("F mg_team 0501", "R rifle_team 0510", flares="[0511]")) is None


@pytest.mark.parametrize(("die", "destroyed"), [(3, False), (4, True)])
def test_area_fire_is_checked_too(die, destroyed):
    game = dark("F mg_team 0501", "R rifle_team 0504", "area F 0504", checks=[die], attack=[2])
    assert (unit(game, "R").destroyed, game.deciding) == (destroyed, "ussr")


def test_a_failed_check_spends_the_extra_shot_of_overwatch():
    orders = "overwatch F; fire F S; until 1 movement; pass; move R 0503 0603"
    game = dark(
        "F mg_team 0501 watch=1", "R rifle_team 0504; S rifle_team 0704", orders, "defensive_fire", checks=[4, 4, 1]
    )
    assert sum("makes a spotting check" in line.text for line in game.log()) == 2
    assert unit(game, "R").hex == "0603"


def test_off_the_map_there_is_one_check_even_for_a_vehicle():
    game = dark("W tow_team 0105 off_board=yes; A m60a1 0170", "T t62 0905 thermal=yes", also="off_board")
    assert (check(game, "W", "T"), check(game, "T", "W")) == (8, 10)
