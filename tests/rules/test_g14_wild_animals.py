"""G14. Things happen along column 05, where F starts in 0502."""

import pytest

import firefight
from firefight.rules.guest.firefights.teams import figures
from firefight.rules.guest.wild_animals.animal import animal_in
from tests.rules.kit import battle, exported, fault, play, refusal, reloaded, said, south, unit

F, FAR_ENEMY = "F fireteam 0502", "R rifle_team 1560"
STEP = "until 1 movement; move F 0503"


def wild(orders="", at=None, us=F, ussr=FAR_ENEMY, also="", **keys):
    keys |= {"animal": f"[{at}]"} if at else {}
    return battle(us, ussr, orders, guest_rules=f"[wild_animals{also}]", **keys)


def where(game, audience="umpire"):
    animal = animal_in(game.view(audience))
    return animal and animal.hex


def roused(die=1, inches=1, **keys):
    return wild(STEP, **{"woods": "[0503-0515]"} | keys, rousing=[die], prowl=[4, inches])


@pytest.mark.parametrize(("die", "inches", "hex"), [(1, 1, "0506"), (1, 2, "0507"), (1, 6, "0508"), (2, 1, None)])
def test_it_appears_on_a_1_at_8_and_d6_inches(die, inches, hex):
    assert where(roused(die, inches)) == hex


def test_it_keeps_to_those_woods_and_waits_a_turn():
    game = play(roused(woods="[0503, 0504, 0506]"), "until 2 fire")
    assert (where(game), "melee" in game.state.rolls) == ("0504", False)


@pytest.mark.parametrize(
    ("keys", "rolls"), [({"town": "[0803]"}, 0), ({"town": "[0903]"}, 1), ({"us": "F m113 0502"}, 0)]
)
def test_only_foot_more_than_three_hexes_from_a_town_rolls(keys, rolls):
    assert roused(**keys).state.rolls.get("rousing", 0) == rolls


def test_there_is_never_a_second():
    assert "rousing" not in roused(at="0512").state.rolls
    assert "never more than one" in fault(guest_rules="[wild_animals]", animal="[0101, 0102]")


@pytest.mark.parametrize(
    ("mover", "inches", "hex"), [("F 0503", 3, "0506"), ("F 0503", 4, "0505"), ("G 0102", 6, "0507")]
)
def test_it_stalks_after_the_nearest_teams_move(mover, inches, hex):
    game = wild(f"until 1 movement; move {mover}; until 2 fire", "0507", f"{F}; G fireteam 0101", prowl=[inches])
    assert where(game) == hex


@pytest.mark.parametrize(("inches", "hex", "fights"), [([3, 3], "0504", False), ([3, 4], "0504", True)])
def test_within_three_hexes_it_charges_2d6(inches, hex, fights):
    game = wild(STEP, "0506", prowl=inches, melee=[5, 8])
    assert (where(game), "melee" in game.state.rolls) == (hex, fights)


@pytest.mark.parametrize(
    ("team_rolls", "fit", "fed", "hex"), [(5, 3, True, "0503"), (6, 4, False, "0503"), (10, 4, False, "0503")]
)
def test_a_win_by_three_kills_a_figure_and_it_stays(team_rolls, fit, fed, hex):
    game = wild("until 2 fire", "0503", f"{F} figures=4", also=", firefights", melee=[5, team_rolls, 5, 8])
    assert (figures(unit(game, "F")).fit, animal_in(game.state).fed, where(game)) == (fit, fed, hex)
    assert play(game, "until 3 fire").state.rolls["melee"] == (2 if fed else 4)


def test_losing_by_three_it_runs():
    assert where(wild("until 2 fire", "0503", melee=[4, 10], prowl=[3, 3])) == "0505"


def test_without_figures_a_kill_destroys_only_a_suppressed_team():
    fates = [wild("until 2 fire", "0503", us, melee=[9, 1]) for us in (F, f"{F} status=suppressed")]
    assert [unit(game, "F").destroyed for game in fates] == [False, True]


def test_it_cannot_spring_over_a_river():
    game = wild("until 2 fire", "0503", rivers="[0502/0503]", prowl=[1, 1])
    assert "melee" not in game.state.rolls


@pytest.mark.parametrize(("save", "hex"), [(8, None), (9, "0507")])
def test_shot_at_it_saves_on_9_and_runs(save, hex):
    game = wild("hunt F; until 1 recovery", "0505", animal_save=[save], prowl=[3, 3], ammo="3")
    assert (where(game), unit(game, "F").fired_on) == (hex, 1)


def test_a_hunt_needs_an_animal_in_sight_and_a_unit_that_has_not_acted():
    assert refusal(wild(), "hunt F") == "G14"
    assert refusal(wild(at="0505", woods="[0504]"), "hunt F") == "B3"
    assert refusal(wild(at="0502"), "hunt F") is None
    assert refusal(wild("hunt F; pass", "0505", animal_save=[9]), "hunt F") == "B2"


@pytest.mark.parametrize(("check", "hex"), [(3, "0505"), (4, None)])
def test_under_the_new_moon_a_hunt_needs_its_spotting_check(check, hex):
    assert where(wild("hunt F", "0505", also=", new_moon", checks=[check], animal_save=[1])) == hex


def test_it_must_save_under_shells():
    guns = "[{id: G, type: mortar, planned: [0510]}]"
    assert "is killed" in said(
        wild("until 1 artillery; call G 0510; until 3 fire", "0511", us_batteries=guns, animal_save=[8])
    )


def test_shells_that_fall_off_the_map_leave_a_game_that_can_be_saved():
    keys = {"us_batteries": "[{id: G, type: mortar}]", "size": "[6, 4]", "scatter": [4, 6], "ussr": "R t62 0101"}
    game = wild("until 1 artillery; call G 0504; until 4 artillery", "0104", "F m113 0502", **keys)
    assert "off the map" in said(reloaded(game))


@pytest.mark.parametrize(("distance", "stays"), [(10, True), (11, False)])
def test_beyond_ten_hexes_it_vanishes_and_ignores_gunfire(distance, stays):
    assert bool(where(wild("until 1 movement", south(distance)))) == stays
    game = wild("area F 0501; until 1 movement", south(distance), f"{F}; G m113 0515", prowl=[1, 1])
    assert (where(game) != south(distance)) == stays


@pytest.mark.parametrize(("enemy", "knows"), [("0511", True), ("0512", False)])
def test_in_blind_play_a_side_must_see_or_hear_it(enemy, knows):
    game = roused(hidden="blind", ussr=f"R rifle_team {enemy}")
    assert (where(game, "us"), bool(where(game, "ussr")), "animal" in said(game, "ussr")) == ("0506", knows, knows)
    assert animal_in(game.view("us")).known_to == ("us", "ussr")


def test_it_is_saved_and_exported_with_the_gunfire_that_it_has_heard():
    game = wild("hunt F", "0505", animal_save=[9])
    assert reloaded(game).state.markers == exported(game).state.markers == game.state.markers


@pytest.mark.parametrize(("enemy", "hunts"), [(FAR_ENEMY, True), ("R rifle_team 0506", False)])
def test_the_computer_shoots_it_unless_it_is_after_the_enemy(enemy, hunts):
    game = wild("", "0505", f"{F} watch=ask status=suppressed", enemy, woods="[0505]")
    assert (str(firefight.player("veteran").decide(game.view()).order) == "hunt F") == hunts


def test_the_log_gives_its_distances_in_hexes():
    assert "it rouses one, in the woods nearest to 3 hexes S." in said(roused())
    assert "The wild animal stalks: 2 hexes, to 0505." in said(wild(STEP, "0507", prowl=[4]))
