"""Each part of the plan for the whole force shows in the orders and the reasons, in a position that calls for it."""

import pytest

from firefight.ai import player
from firefight.board import Hex, Sight
from firefight.engine.shots import AttackKind
from firefight.rules.base.movement import Move
from firefight.rules.base.sight import smoke_hexes
from tests.ai.kit import advice, verb
from tests.ai.test_tactics import battle, objective, units


def story(game, turns, level="veteran", ussr=None):
    """The US player's decisions in the first turns, each with its view."""
    players, told = {"us": player(level), "ussr": ussr and player(ussr)}, []
    while game.deciding and (view := game.view()).turn <= turns:
        decision = players[game.deciding] and players[game.deciding].decide(view)
        if game.deciding == "us":
            told.append((*decision, view))
        game.play(decision.order if decision else "pass")
    return told


def moves(told, unit):
    return [(order, why, view) for order, why, view in told if isinstance(order, Move) and order.unit == unit]


def attack(us, turns=10, ground="size: [24, 7], woods: [1001-1007], town: [2204]", **keys):
    """A tank lies hidden in the objective, beyond a wood that hides the approach."""
    return battle(us, units("T1 t62 2204 NW"), ground, objective("2204", "ussr"), "face_down", turns=turns, **keys)


def first_turn_past(told, unit, column):
    return next(view.turn for order, _, view in moves(told, unit) if order.destination.column > column)


@pytest.mark.parametrize(("turns", "together"), [(12, True), (3, False)])
def test_the_foremost_waits_so_that_the_attack_arrives_together(turns, together):
    told = story(attack(units("A1 m60a1 0904 SE", "A2 m60a1 0104 SE"), turns, options="house_rules: []"), 4)
    assert any("to wait for A2, so that they attack" in why for _, why, _ in told) == together
    assert (first_turn_past(told, "A1", 10) > 1) == together


def test_the_attack_waits_for_its_smoke():
    guns = ", batteries: [{id: M, type: mortar, pending: {kind: smoke, hex: 2004, due: 1, listed: yes}}]"
    told = story(attack(units("A1 m60a1 0904 SE") + guns, turns=7, options="house_rules: []"), 2)
    assert any("to wait for the smoke on 2004" in why for _, why, _ in told)
    assert next(smoke_hexes(view) for order, _, view in moves(told, "A1") if order.destination.column > 10)
    assert (
        first_turn_past(story(attack(units("A1 m60a1 0904 SE"), turns=7, options="house_rules: []"), 2), "A1", 9) == 1
    )


def test_a_missile_carrier_overwatches_and_answers_the_gun_that_fires_on_the_tanks():
    ground = "size: [24, 7], town: [0604, 2204]"
    game = attack(
        units("A1 m60a1 0803 SE", "P1 m150 0604 SE"), ground=ground, phase="movement", options="house_rules: []"
    )
    told = story(game, 1, ussr="greedy")
    assert not moves(told, "P1")
    order, _, view = next(step for step in told if verb(step[0]) == "fire")
    assert (order.unit, order.check(view).kind) == ("P1", AttackKind.OVERWATCH)
    quiet = attack(
        units("A1 m60a1 0803 SE", "P1 m150 0604 SE"), ground=ground, phase="movement", options="house_rules: []"
    )
    assert any("its part is to cover A1" in why for _, why, _ in story(quiet, 1))


def test_one_tank_goes_round_by_hidden_ground():
    game = battle(
        units("A1 m60a1 0204 SE", "A2 m60a1 0208 SE"),
        units("T1 t62 1208 NW"),
        "size: [18, 10], woods: [0405-1105, 0406-0410], town: [1208]",
        objective("1208", "ussr"),
        "face_down",
        turns=9,
    )
    going_round = [step for step in moves(story(game, 4), "A1") if "to go round" in step[1]]
    assert len(going_round) >= 2
    clear = Sight(game.state.board).clear
    assert not any(clear(hex, Hex.parse("1208")) for order, *_ in going_round[:-1] for hex, _ in order.path)
    assert going_round[-1][0].destination.column >= 11


def defence(enemy):
    posts = "victory: {objectives: [{hex: 0402, points: 8, held_by: us}, {hex: 0415, points: 8, held_by: us}]}"
    guards = units("A1 m60a1 0402 SE", "A2 m60a1 0415 SE", "A3 m60a1 0204 SE", "P1 m150 0414 SE")
    return battle(guards, units(f"T1 t62 {enemy} NW"), "size: [24, 16], woods: [0601-0616]", posts, turns=8)


def test_a_reserve_waits_between_the_posts_that_others_hold():
    game = defence("2408")
    told = story(game, 2)
    assert "to stay in reserve" in moves(told, "A3")[0][1]
    assert 6 <= game.state.units["A3"].hex.row <= 11
    assert [game.state.units[name].hex for name in ("A1", "A2")] == ["0402", "0415"]


def test_the_reserve_goes_to_the_post_that_is_attacked():
    order, why, _ = moves(story(defence("0915"), 1), "A3")[0]
    assert "meet the attack on objective 0415" in why
    assert order.destination.row > 6


def test_it_sets_up_out_of_sight_of_the_ground_that_the_enemy_holds():
    us = units("A1 m60a1 0208 SE") + ", setup: {zone: [0101-0209]}"
    ground = "size: [20, 9], woods: [0401-0403], town: [1508, 1405]"
    order = advice(
        battle(us, units("T1 t62 1405 NW"), ground, objective("1505", "ussr"), "face_down", phase="fire")
    ).order
    assert not Sight(battle(us, "", ground).state.board).clear(order.hex, Hex.parse("1405"))


@pytest.mark.parametrize(("rounds", "fires"), [(2, False), (9, True)])
def test_it_keeps_its_missiles_for_good_shots_at_a_passing_column(rounds, fires):
    game = battle(
        units(f"D1 dragon_team 0204 N rounds: {{dragon: {rounds}}}"),
        units("B1 bmp 1904 NW"),
        "size: [20, 7], town: [1904]",
        "victory: {exits: [{side: ussr, edge: west, points: 5}]}",
        options="ammo: on",
        turns=20,
    )
    assert (verb(advice(game).order) == "fire") == fires
