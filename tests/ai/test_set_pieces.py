"""Attack and defence of positions that are held from the start, and running for an exit."""

import pytest

from firefight.board import Hex
from firefight.rules.base.batteries import batteries_of
from tests.ai.kit import orders, play, situation_of
from tests.ai.test_tactics import FAR_TEAM, battle, objective, units

POSTS = (
    "victory: {objectives: [{hex: 1202, points: 3, held_by: ussr}, {hex: 1206, points: 3, held_by: ussr},"
    " {hex: 1804, points: 9, held_by: ussr}]}"
)


def test_it_fears_shells_on_its_objective_and_more_so_once_they_have_fallen():
    guns = (
        ", batteries: [{id: H, type: howitzer, planned: [0404], pending: {kind: he, hex: 0404, due: 1, listed: yes}}]"
    )
    game = battle(
        units("F1 fireteam 0404", "F2 fireteam 0107"),
        FAR_TEAM + guns,
        more=objective("0404", "us"),
        options="house_rules: []",
    )
    situation, team = situation_of(game), game.state.units["F2"]
    hexes = situation.ground.indices(map(Hex.parse, ("0404", "0504", "0604")))
    before = situation.enemy_fire.harm(team, hexes)
    while game.state.turn == 1:
        if game.deciding == "us":
            situation.update(game.view())
        game.play("pass")
    after = situation.enemy_fire.harm(team, hexes)
    assert game.state.units["F1"].destroyed
    assert after[0] == after[1] > 3 * before[0] > 0
    assert after[2] == before[2] == 0


@pytest.mark.parametrize(("level", "listed"), [("veteran", True), ("recruit", False)])
def test_a_listed_target_gives_way_to_a_richer_post(level, listed):
    guns = ", batteries: [{id: H, type: howitzer, planned: [1202, 1206], fpf: 0404}]"
    game = battle(
        units("F1 fireteam 0204") + ", setup: {zone: [0101-0307]}" + guns, FAR_TEAM, more=POSTS, hidden="face_down"
    )
    play(game, level, until="pass")
    (battery,) = batteries_of(game.view("us"), game.view("us").units["F1"].side)
    assert ("1804" in battery.plan.planned) == listed


def test_two_teams_do_not_set_up_on_one_objective():
    us = units("F1 fireteam 0202", "F2 fireteam 0206") + ", setup: {zone: [0101-0607]}"
    game = battle(us, FAR_TEAM, "size: [20, 7], town: [0404, 0504]", objective("0404", "us", 20))
    play(game, until="pass")
    assert [unit.hex for unit in game.view("us").units.values()].count("0404") == 1


@pytest.mark.parametrize(("hidden", "aims"), [("face_down", {"1804"}), ("blind", {"1804", "1202"})])
def test_the_elite_attacks_no_more_than_it_needs_unless_it_is_blind(hidden, aims):
    more = "victory: {objectives: [{hex: 1202, points: 5, held_by: ussr}, {hex: 1804, points: 9, held_by: ussr}]}"
    tanks = units(*(f"A{row} m60a1 020{row} SE" for row in range(2, 7)))
    goals = situation_of(battle(tanks, units("R1 mg_team 2007"), more=more, hidden=hidden, turns=10)).goals
    assert {goal.hexes[0] for goal in goals.values() if goal.task == "take"} == aims


def test_a_vehicle_that_is_making_for_an_exit_evades_and_does_not_stop_to_fire():
    game = battle(
        units("P1 m113 0104 SE"),
        units("S1 sagger_team 2001"),
        "size: [20, 7], improved: [2001]",
        "victory: {exits: [{side: us, edge: east, points: 5}]}",
        options="house_rules: [evasive]",
        turns=9,
    )
    given = play(game)
    assert len(orders(given, "evade")) >= 3
    assert not orders(given, "fire")
    assert orders(given, "move")[-1].ending == "exit"


def test_a_guard_sets_up_in_cover_rather_than_in_the_open_beside_its_post():
    us = units("G1 mg_team 0202") + ", setup: {zone: [0101-0607]}"
    game = battle(us, FAR_TEAM, "size: [20, 7], woods: [0504]", objective("0804", "us", 6), hidden="blind")
    play(game, until="pass")
    assert game.state.units["G1"].hex == "0504"
