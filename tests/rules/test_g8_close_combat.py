"""G8. F is in 0502 and assaults 0503. The ``melee`` dice are the attacker's, then the defender's."""

import pytest

from firefight.engine.words import Refused, Result, Side
from firefight.rules.base.victory import points
from firefight.rules.guest.close_combat.contest import Grenades
from firefight.rules.guest.close_combat.prisoners import Prisoners
from firefight.rules.guest.firefights.teams import Pinned
from tests.rules.kit import battle, exported, fault, handfuls, moving, play, refusal, reloaded, said, unit

F, R, GO = "F fireteam 0502 grenades=0", "R rifle_team 0503 grenades=0", "assault F 0503"


def close(us=F, ussr=R, orders=GO, also="", **keys):
    keys = {"prisoners": [6] * 8} | keys
    return moving(us, f"{ussr}; Z mg_team 1560", orders, guest_rules=f"[close_combat{also}]", **keys)


def fate(game, name):
    team = unit(game, name)
    return "lost" if team.destroyed else f"{team.hex}{' S' * team.suppressed}"


def bonuses(game, order=GO):
    odds = game.preview(order).fights[0]
    return odds.attacker.bonus, odds.defender.bonus


@pytest.mark.parametrize(
    ("die", "attacker", "defender"),
    [
        (8, "0503", "lost"),
        (7, "0503", "0504 S"),
        (6, "0503", "0504 S"),
        (5, "0502", "0503"),
        (4, "0502 S", "0503"),
        (3, "0502 S", "0503"),
        (2, "lost", "0503"),
    ],
)
def test_the_margin_decides(die, attacker, defender):
    game = close(melee=[die, 5])
    assert (fate(game, "F"), fate(game, "R")) == (attacker, defender)
    assert (handfuls(game, "F"), handfuls(game, "R")) == ([(10, [die])], [(10, [5])])


@pytest.mark.parametrize(
    ("us", "ussr", "keys", "expected"),
    [
        (F, R, {}, (0, 0)),
        (f"{F}; G mg_team 0504; H mg_team 0502", R, {}, (2, 0)),
        (f"{F}; G mg_team 0501; P m113 0502", R, {}, (0, 0)),
        (F, f"{R}; S mg_team 0503; T mg_team 0504; U mg_team 0505", {}, (0, 2)),
        (F, R, {"town": "[0502, 0503]"}, (0, 1)),
        (F, R, {"improved": "[0503]", "town": "[0503]"}, (0, 1)),
        (F, R, {"woods": "[0503]", "night": "overcast"}, (0, 0)),
        (F, f"{R} status=suppressed", {}, (0, -2)),
        ("F fireteam 0502", "R rifle_team 0503", {}, (1, 1)),
    ],
)
def test_what_is_added(us, ussr, keys, expected):
    assert bonuses(close(us, ussr, "", **keys)) == expected


def test_the_chances_are_exact():
    game = close(orders="")
    chances = game.preview(GO).fights[0].chances(game.state.tables)
    assert [chances[result] / 36 for result in (Result.K, Result.S)] == pytest.approx([0.28, 0.17])


def test_grenades_run_out():
    game = close("F fireteam 0502 grenades=1", "R rifle_team 0503", f"{GO}; until 2 movement", melee=[5, 5])
    assert (unit(game, "F").tag(Grenades), unit(game, "R").tag(Grenades)) == (Grenades(0), Grenades(1))
    assert bonuses(game) == bonuses(exported(game)) == (0, 1)


def test_a_loser_with_nowhere_to_go_is_destroyed():
    us = "F fireteam 0102 grenades=0"
    for rivers, expected in (("[0101/0201]", "lost"), ("[]", "0201 S")):
        game = close(us, "R rifle_team 0101 grenades=0", "assault F 0101", rivers=rivers, melee=[6, 5])
        assert fate(game, "R") == expected


def test_a_pinned_loser_is_destroyed():
    dice = {"firepower": [8, 1, 1, 1, 1], "saves": [10], "morale": [1], "melee": [4, 5]}
    keys = {"guest_rules": "[close_combat, firefights]", **dice}
    game = battle(f"{F}; G fireteam 0509", R, "fire G R; until 1 movement", **keys)
    assert unit(game, "R").tag(Pinned) and bonuses(game) == (0, -2)
    assert fate(play(game, GO), "R") == "lost"


def test_a_loser_keeps_off_its_own_mines_but_not_off_those_that_it_does_not_know():
    assert fate(close(melee=[6, 5], hidden="blind", ussr_mines="[0504]"), "R") not in ("0504 S", "lost")
    assert fate(close(melee=[6, 5], hidden="blind", us_mines="[0504]", attack=[2]), "R") == "lost"


def test_several_defenders_are_fought_in_turn():
    both = f"{R}; S mg_team 0503 grenades=0"
    won, held = close(ussr=both, melee=[10, 1, 10, 1]), close(ussr=both, melee=[10, 1, 5, 5])
    assert [fate(won, name) for name in "FRS"] == ["0503", "lost", "lost"]
    assert [fate(held, name) for name in "FRS"] == ["0502", "lost", "0503"]


@pytest.mark.parametrize(("roll", "ends"), [(12, "0503"), (9, "0502 S")])
def test_reaction_fire_comes_first_and_a_result_stops_it(roll, ends):
    game = close(ussr=f"{R} watch=ask", melee=[10, 1], attack=[roll])
    assert fate(play(reloaded(game), "fire R F"), "F") == fate(play(exported(game), "pass"), "F").replace("0503", ends)


def test_mines_come_before_the_roll():
    game = close(ussr_mines="[0503]", attack=[2])
    assert (fate(game, "F"), handfuls(game, "R")) == ("lost", [])


@pytest.mark.parametrize(
    ("us", "ussr", "order", "keys", "rule"),
    [
        (F, "R t62 0503", GO, {}, "G8"),
        (F, f"{R}; T t62 0503", GO, {}, "G8"),
        (F, "R t62 0503 status=mobility_kill", GO, {}, None),
        (F, "R t62 0503 status=suppressed", GO, {}, None),
        (F, "R rifle_team 0504", "assault F 0504", {}, "G8"),
        (F, R, "assault F 0501", {}, "G8"),
        ("F m113 0502", R, GO, {}, "G8"),
        ("P m113 0502; F fireteam in=P", R, GO, {}, "B9"),
        (f"{F} status=suppressed", R, GO, {}, "B6"),
        (F, R, GO, {"rivers": "[0502/0503]"}, "B7"),
    ],
)
def test_who_may_assault_what(us, ussr, order, keys, rule):
    assert refusal(close(us, ussr, "", **keys), order) == rule


def test_any_win_takes_a_vehicle_and_its_passengers_are_fought_next():
    game = close(ussr="B bmp 0503 status=mobility_kill; R rifle_team in=B grenades=0", melee=[6, 5, 6, 5])
    assert [fate(game, name) for name in "FBR"] == ["0503", "lost", "lost"]


def test_the_winner_takes_an_objective():
    game = close(melee=[6, 5], victory="{objectives: [{hex: 0503, points: 5}]}")
    assert points(game.state, Side.US) == 5


def test_each_one_is_a_prisoner_worth_a_point_while_the_captor_lives():
    keys = {"melee": [10, 1], "attack": [2], "victory": "{destroyed: {foot: 0}}"}
    game = close(f"{F}; G mg_team 0160", f"{R}; T t62 0510", prisoners=[1, 2, 1, 6], **keys)
    assert (unit(game, "F").tag(Prisoners), points(game.state, Side.US)) == (Prisoners(2), 2)
    assert points(exported(game).state, Side.US) == points(reloaded(game).state, Side.US) == 2
    assert points(play(game, "until 2 fire; pass; fire T F").state, Side.US) == 0


@pytest.mark.parametrize("hidden", ["blind", "face_down"])
def test_prisoners_stay_in_the_score_that_the_enemy_sees_once_their_captor_is_out_of_sight(hidden):
    keys = {"melee": [10, 1], "victory": "{destroyed: {foot: 0}}", "hidden": hidden, "woods": "[0503]"}
    game = play(close(prisoners=[1, 2, 1, 6], **keys), "until 4 fire")
    for known in (game, reloaded(game), exported(game)):
        assert "F" not in known.view("ussr").units
        assert points(known.view("ussr"), Side.US) == points(known.view("us"), Side.US) == 2


def test_a_defender_and_an_overrunning_vehicle_take_prisoners_too():
    assert unit(close(melee=[1, 10], prisoners=[1, 2, 2, 2]), "R").tag(Prisoners) == Prisoners(1)
    game = close("A m60a1 0502", orders="overrun A 0503", attack=[2], prisoners=[1, 1, 1, 2])
    assert unit(game, "A").tag(Prisoners) == Prisoners(3)


def test_a_hidden_helper_is_not_in_the_preview_and_shows_itself():
    keys = {"hidden": "blind", "woods": "[0503]", "melee": [6, 5]}
    game = close(ussr=f"{R}; S mg_team 0504", orders="", **keys)
    assert game.preview(GO) == close(ussr=f"{R}; S mg_team 0540", orders="", **keys).preview(GO)
    assert "S (Machine-gun team) is spotted" in said(play(game, GO), "us") and "It is a tie" in said(game, "us")
    assert "S" not in game.view("us").units


def test_it_is_off_by_default():
    assert refusal(moving("F fireteam 0502", "R rifle_team 0503"), GO) == "G8"
    assert "close_combat" in fault(F)


@pytest.mark.parametrize(("enemy", "points_to_it"), [("R rifle_team 0503", True), ("T t62 0503", False)])
def test_a_move_into_the_enemys_hex_is_refused_with_the_remedy(enemy, points_to_it):
    with pytest.raises(Refused, match="never share a hex") as refused:
        close(ussr=enemy, orders="move F 0503")
    assert ("use Assault" in refused.value.reason) == points_to_it
