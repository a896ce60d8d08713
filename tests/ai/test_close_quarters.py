"""The computer's use of G8, G9 and G11."""

import pytest

from firefight.ai import player
from tests.rules.kit import battle

VILLAGE = {"town": "[0504]", "size": "[10, 10]", "victory": "{objectives: [{hex: 0504, points: 6}]}", "turns": 4}
RULES = "[close_combat, dogs, special_forces]"
SPECIAL = "F fireteam 0503 special_forces=yes"


def choice(us, ussr, phase="movement", **keys):
    game = battle(us, ussr, phase=phase, guest_rules=RULES, watch="ask", **(VILLAGE | keys))
    return str(player("veteran", 1).decide(game.view("us")).order)


def test_it_assaults_with_the_odds_and_not_against_them():
    assert choice(SPECIAL, "R rifle_team 0504 status=suppressed") == "assault F 0504"
    assert "assault" not in choice("F fireteam 0503", "R rifle_team 0504 special_forces=yes")


def test_it_keeps_its_turn_for_a_good_assault():
    assert choice(SPECIAL, "R sagger_team 0504", "fire", night="moonlit") == "pass"


def test_it_steps_up_to_assault_and_fires_as_it_does():
    assert choice(SPECIAL.replace("0503", "0502"), "R sagger_team 0504") == "move F 0503 halt"


@pytest.mark.parametrize(("enemy", "order"), [("status=suppressed", "dog F 0504"), ("special_forces=yes", "pass")])
def test_it_risks_a_dog_only_with_the_odds(enemy, order):
    assert choice("F fireteam 0502 dog=yes", f"R rifle_team 0504 {enemy}", "fire", woods="[0503]") == order


def test_it_opens_an_ammo_dog_for_a_good_shot():
    assert choice("F fireteam 0502 ammo_dog=yes", "R rifle_team 0504", "fire") == "resupply F"


@pytest.mark.parametrize(("turns", "assaults"), [(1, True), (2, False)])
def test_a_forlorn_assault_waits_for_the_last_turn(turns, assaults):
    keys = {"turns": turns, "victory": "{objectives: [{hex: 0504, points: 20, held_by: ussr}]}"}
    assert ("assault" in choice("F fireteam 0503", "R sagger_team 0504 special_forces=yes", **keys)) == assaults
