"""G9. F is in 0502. The ``melee`` dice are the dog's, then its target's."""

import pytest

from firefight.engine.needs import types_for
from firefight.engine.words import Side
from firefight.rules.guest.close_combat.prisoners import Prisoners
from firefight.rules.guest.dogs.ammo_dogs import AmmoDog
from firefight.rules.guest.dogs.handlers import Dog
from firefight.rules.guest.firefights.teams import Figures
from tests.rules.kit import (
    attacks,
    battle,
    checks,
    column,
    exported,
    fault,
    handfuls,
    play,
    refusal,
    reloaded,
    scenario,
    south,
    unit,
)

F, R = "F fireteam 0502 dog=yes", "R rifle_team 0504 grenades=0"


def kennel(us=F, ussr=R, orders="", also="", **keys):
    return battle(us, f"{ussr}; Z mg_team 1560", orders, guest_rules=f"[dogs{also}]", **keys)


@pytest.mark.parametrize(
    ("us", "distance", "found"),
    [(F, 2, True), (F, 3, False), ("F fireteam 0502", 2, False), ("P m113 0502; F fireteam in=P dog=yes", 2, False)],
)
def test_a_dog_finds_what_is_out_of_sight(us, distance, found):
    game = kennel(us, f"R rifle_team {south(distance)}", hidden="blind", woods="[0503]")
    assert ("R" in game.view("us").units) is found


@pytest.mark.parametrize(
    ("die", "suppressed", "has_dog"), [(7, True, True), (6, False, True), (2, False, True), (1, False, False)]
)
def test_only_a_margin_of_three_counts(die, suppressed, has_dog):
    game = exported(reloaded(kennel(orders="dog F 0504", melee=[die, 7])))
    assert (unit(game, "R").suppressed, bool(unit(game, "F").tag(Dog))) == (suppressed, has_dog)
    assert unit(game, "F").tag(Prisoners) == (Prisoners(1) if suppressed else None)


def test_a_team_yields_no_more_prisoners_than_it_has_figures():
    game = kennel(melee=[10, 1] * 5, first=[1] * 12)
    for turn, held in enumerate([1, 2, 3, 4, 4], 1):
        game.play(f"until {turn} fire")
        game.play("dog F 0504")
        game = reloaded(game)
        assert unit(game, "F").tag(Prisoners) == Prisoners(held)


def test_what_losing_a_figure_comes_to():
    keys = {"orders": "dog F 0504", "melee": [10, 1]}
    assert unit(kennel(ussr=f"{R} status=suppressed", **keys), "R").destroyed
    game = kennel(f"{F} trained_to_kill=yes", also=", firefights", **keys)
    assert (unit(game, "R").tag(Figures).fit, unit(game, "R").suppressed) == (3, False)
    assert not unit(game, "F").tag(Prisoners)


def test_a_lost_dog_finds_nothing_more():
    game = kennel(orders="dog F 0504", hidden="blind", woods="[0503]", melee=[1, 10])
    assert "R" not in game.view("us").units


@pytest.mark.parametrize(
    ("us", "ussr", "hex", "rule"),
    [
        (F, R, "0504", None),
        (F, "R rifle_team 0505", "0505", "G9"),
        (F, "R t62 0504", "0504", "G9"),
        ("F fireteam 0502", R, "0504", "G9"),
        ("F fireteam 0502 assault_dog=yes", R, "0504", None),
        ("P m113 0502; F fireteam in=P dog=yes", R, "0504", "G9"),
    ],
)
def test_who_may_set_a_dog_on_what(us, ussr, hex, rule):
    assert refusal(kennel(us, ussr), f"dog F {hex}") == rule


def test_it_is_the_teams_fire():
    assert refusal(kennel(orders="dog F 0504; pass", melee=[2, 5]), "fire F R") == "B2"


@pytest.mark.parametrize(("die", "has_dog", "suppressed"), [(2, False, False), (3, True, True)])
def test_an_assault_dog_is_lost_in_place_of_its_team(die, has_dog, suppressed):
    us, ussr = "F fireteam 0503 assault_dog=yes grenades=0", R
    team = unit(kennel(us, ussr, "assault F 0504", phase="movement", melee=[die, 5]), "F")
    assert (team.on_map, bool(team.tag(Dog)), team.suppressed) == (True, has_dog, suppressed)


@pytest.mark.parametrize(("kind", "lives"), [("assault_dog", True), ("dog", False)])
def test_it_saves_a_defender_too_and_a_plain_dog_does_not(kind, lives):
    game = kennel("F fireteam 0503", f"{R} {kind}=yes", "assault F 0504", phase="movement", melee=[10, 1])
    assert (unit(game, "R").on_map, unit(game, "F").hex) == (lives, "0503" if lives else "0504")


def test_an_ammo_dog_adds_two_columns_to_one_shot():
    game = kennel("F fireteam 0502 ammo_dog=yes", "R rifle_team 0507", "resupply F")
    assert column(exported(game), "F", "R") == 7
    play(game, "fire F R; until 2 fire")
    assert (attacks(game)[0][2], column(game, "F", "R"), refusal(game, "resupply F")) == (7, 5, "G9")
    assert not unit(exported(game), "F").tag(AmmoDog)


def test_it_adds_two_dice_in_a_firefight_even_if_the_target_shoots_first():
    dice = {"checks": [8, 1], "firepower": [1] * 12}
    orders = "resupply F; fire F R; fire R F"
    game = kennel("F fireteam 0502 ammo_dog=yes", f"{R} watch=ask", orders, ", firefights", **dice)
    assert [len(rolled) for _, rolled in handfuls(game, "Firepower")] == [5, 7]
    assert not unit(game, "F").tag(AmmoDog)


def test_it_is_not_opened_without_a_shot_and_area_fire_uses_it_up():
    assert refusal(kennel("F fireteam 0502 ammo_dog=yes", "R rifle_team 0540"), "resupply F") == "G9"
    assert not unit(kennel("F fireteam 0502 ammo_dog=yes", R, "resupply F; area F 0503"), "F").tag(AmmoDog)


def test_a_gun_dog_is_an_up_armoured_apc_that_cannot_harm_armour():
    game = kennel("D gun_dog 0502 status=suppressed; P m113 0502", f"{R}; B bmp 0504")
    assert column(game, "B", "D") == column(game, "B", "P") - 1
    assert (column(game, "D", "B"), column(game, "D", "R")) == ("B5", 8)


def test_a_gun_dog_neither_overruns_nor_bails_out():
    assert refusal(kennel("D gun_dog 0503", phase="movement"), "overrun D 0504") == "G9"
    game = kennel("D gun_dog 0502", R, "pass; fire R D", ", vehicle_drills", attack=[10])
    assert (unit(game, "D").suppressed, checks(game)) == (True, [])


@pytest.mark.parametrize(
    ("night", "distance", "seen"), [("overcast", 8, True), ("overcast", 9, False), ("off", 5, False)]
)
def test_a_gun_dog_has_thermal_sights(night, distance, seen):
    hex = south(distance)
    game = kennel("D gun_dog 0502", f"T t62 {hex}", hidden="blind", night=night, woods=f"[{hex}]")
    assert ("T" in game.view("us").units) is seen


def test_they_are_off_by_default():
    assert "dogs" in fault(F)
    assert "gun_dog" not in types_for(scenario(), Side.US)
    assert "gun_dog" in types_for(scenario(guest_rules="[dogs]"), Side.US)


def test_a_narrow_win_is_not_told_as_a_success():
    game = battle("F fireteam 0502 dog=yes", "R rifle_team 0504", guest_rules="[dogs]", melee=[5, 5])
    assert game.preview("dog F 0504").working(game.state.tables).subtitle.endswith("45% to win by 3 or more")
    assert "wins by 2, short of the 3 that it needs" in play(game, "dog F 0504").log()[-1].text
