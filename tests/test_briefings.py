"""What the shipped battles' briefings claim, held against their maps and the rules, in every set-up."""

import re
from itertools import combinations, product

import pytest

from firefight.board import Hex, Sight
from firefight.engine.variants import laid_out
from firefight.engine.words import Side
from firefight.files.games import new_game
from firefight.rules.base.going import Waypoint
from firefight.rules.base.losses import losses_of
from firefight.rules.base.movement import Move
from firefight.rules.base.sight import sight_lines
from firefight.rules.bridge_layers import LAYING, BridgeNumbers
from firefight.seat.summary import victory_in_words
from tests.support import game_of
from tests.test_battles import BATTLES, battle


def set_ups(name, side):
    scenario = battle(name)
    return [laid_out(scenario, {side: number}).force(side) for number in range(len(scenario.force(side).variants) + 1)]


def starts(force):
    return [plan.hex for plan in force.units if plan.hex and not plan.arrives]


def opening(name):
    return new_game(battle(name), 1).opening


def worth(name):
    return {objective.name: objective.points for objective in battle(name).victory.objectives}


def hexes(text):
    return [Hex.parse(word) for word in text.split()]


@pytest.mark.parametrize("name", BATTLES)
def test_reinforcements_come_in_a_turn_that_their_briefing_names(name):
    for force in (*set_ups(name, Side.US), *set_ups(name, Side.USSR)):
        named = {int(turn) for turn in re.findall(r"turn (\d+)", force.briefing)}
        assert {plan.arrives for plan in force.units if plan.arrives} <= named


@pytest.mark.parametrize("name", BATTLES)
def test_no_battle_for_objectives_has_a_known_last_turn(name):
    scenario = battle(name)
    assert (scenario.earliest_end < scenario.turns) == bool(scenario.victory.objectives)


@pytest.mark.parametrize(
    ("name", "more", "less"),
    [
        ("first-contact", ["the inn"], ["the farm"]),
        ("first-contact", ["the farm", "the mill"], ["the inn"]),
        ("the-tongs", ["Ellerode"], ["the Eichhof"]),
        ("the-tongs", ["Ellerode"], ["the Kahlenberg farm"]),
        ("fire-plan", ["the knoll", "the Birkenberg"], ["the ford"]),
        ("town-defence", ["the market square"], ["the brickworks", "the sawmill"]),
    ],
)
def test_objectives_outweigh_each_other_as_briefed(name, more, less):
    assert sum(map(worth(name).get, more)) > sum(map(worth(name).get, less))


@pytest.mark.parametrize("name", ["night-attack", "night-patrol", "night-raid", "company-fight"])
def test_any_two_objectives_outweigh_the_third(name):
    least, middle, most = sorted(worth(name).values())
    assert least + middle > most


@pytest.mark.parametrize(("name", "lost", "of"), [("river-crossing", 9, 15), ("walled-estate", 8, 10)])
def test_the_soviets_give_up_after_the_losses_that_their_briefing_names(name, lost, of):
    losses = losses_of(opening(name), Side.USSR)
    assert (losses.limit, losses.units) == (lost, of)


def test_the_americans_can_be_on_the_hirschborn_bridge_in_turn_1():
    game = new_game(battle("mist-lifts"), 1)
    game.play("until 1 movement")
    while not (dash := Move("A3", tuple(map(Waypoint, hexes("0610 0710 0809 0909 1008 1108 1207"))))).allowed(
        game.view()
    ):
        assert game.state.turn == 1
        game.play("pass")
    game.play(dash)
    assert game.state.units["A3"].hex == game.scenario.victory.objectives[0].hex


def test_first_contact_opens_out_of_sight_and_has_no_cover_beside_an_objective():
    scenario, board = battle("first-contact"), opening("first-contact").board
    assert not any(Sight.over(board).clear(*pair) for pair in product(starts(scenario.us), starts(scenario.ussr)))
    inn, farm, mill = (objective.hex for objective in scenario.victory.objectives)
    assert all(set(board.around(hex, 2)) & (board.woods | board.town) == {hex} for hex in (inn, farm, mill))
    assert all(Sight.over(board).clear(house, inn) for house in hexes("0606 2007"))
    us, ussr = (min(map(farm.distance, starts(force))) for force in (scenario.us, scenario.ussr))
    assert us < ussr


def test_the_mist_lifts_by_halves_and_then_every_tank_has_a_target():
    scenario, seeing = battle("mist-lifts"), []
    pairs, game = list(product(starts(scenario.us), starts(scenario.ussr))), new_game(scenario, 1)
    for turn in (2, 3, 4):
        seeing.append({hex for pair in pairs if sight_lines(game.state).clear(*pair) for hex in pair})
        game.play(f"until {turn} fire")
    assert set() == seeing[0] < seeing[1] < seeing[2] == {hex for pair in pairs for hex in pair}
    assert 50 * min(one.distance(other) for one, other in pairs) in (550, 600)


def test_the_guns_of_the_tongs_see_the_road_and_have_no_flank_as_it_opens():
    board, column = opening("the-tongs").board, [plan for plan in battle("the-tongs").ussr.units if plan.hex]
    sight, valley = Sight.over(board), [hex for hex in board.roads[0] if 8 <= hex.column <= 15]
    for force in set_ups("the-tongs", Side.US):
        tanks = [plan.hex for plan in force.units if plan.type == "m60a1" and not plan.arrives]
        assert all(sum(sight.clear(tank, hex) for hex in valley) > len(valley) / 2 for tank in tanks)
        for gun, plan in product((gun for gun in force.units if gun.hex and gun.type != "dummy"), column):
            if sight.clear(gun.hex, plan.hex) and not gun.arrives:
                assert gun.id == "P1" and plan.facing in plan.hex.sides_toward(gun.hex)


def test_last_rounds_opens_out_of_sight_however_the_sides_set_up():
    scenario, sight = battle("last-rounds"), Sight.over(opening("last-rounds").board)
    assert not any(sight.clear(*pair) for pair in product(scenario.us.setup.zone, scenario.ussr.setup.zone))


def test_the_meadow_has_nine_missiles_and_only_two_guns_that_answer_them():
    scenario = battle("open-ground")
    assert [plan.rounds["dragon"] for plan in scenario.us.units] == [2, 3, 2, 2]
    weapons = (scenario.unit_types[plan.type].weapons for plan in scenario.ussr.units)
    assert sum(any(scenario.tables.weapons[name].foot for name in names) for names in weapons) == 2
    assert (scenario.victory.exits[0].wins_with, scenario.turns, len(scenario.ussr.units)) == (4, 8, 8)


def test_the_naked_eye_reaches_the_kiebitzhoehe_from_the_forward_posts():
    scenario, board = battle("night-attack"), opening("night-attack").board
    hill, eye = Hex.parse("0607"), scenario.tables.night.overcast
    assert (scenario.map.names[hill], eye) == ("Kiebitzhöhe", 10)
    assert any(post.distance(hill) <= eye and Sight.over(board).clear(post, hill) for post in scenario.ussr.setup.zone)


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("name", ["night-attack", "night-patrol"])
def test_no_list_in_a_blind_battle_falls_where_the_enemy_is_given_to_start(name, side):
    radius = battle(name).tables.artillery.radius
    listed = {hex for force in set_ups(name, side) for plan in force.batteries for hex in plan.targets}
    enemies = {hex for force in set_ups(name, side.enemy) for hex in starts(force)}
    assert min(one.distance(other) for one, other in product(listed, enemies)) > radius


def test_nobody_need_wait_for_a_bridge_at_aufeld():
    scenario, state = battle("river-crossing"), opening("river-crossing")
    first, second = (plan for plan in scenario.ussr.units if plan.type == "mtu")
    assert LAYING.of(first).due == 2
    banks = {hex for side in state.board.rivers for hex in side.hexes}
    assert {second.hex, Hex.parse("1909")} <= banks & set(scenario.ussr.setup.zone)
    assert {plan.arrives + 1 for plan in scenario.ussr.units if plan.arrives} == {1 + BridgeNumbers.of(state).turns}


def test_hallstedts_crossings_are_always_mined_and_the_rest_of_the_brook_varies():
    board = opening("town-defence").board
    fields = [set(force.mines) & board.streams for force in set_ups("town-defence", Side.US)]
    assert set.intersection(*fields) == {*board.bridges, "1113/1213"}
    assert all(len(field) == 14 for field in fields)
    assert all(len(one - other) >= 3 for one, other in combinations(fields, 2))


def test_hallstedt_has_two_spare_minefields_in_every_set_up():
    for force in set_ups("town-defence", Side.US):
        assert sum(not set(field.hexes).isdisjoint(force.setup.mine_zone) for field in force.mines) == 2


def test_the_column_before_hallstedt_starts_where_no_defender_can_see_it():
    scenario, sight = battle("town-defence"), Sight.over(opening("town-defence").board)
    assert not any(sight.clear(*pair) for pair in product(scenario.us.setup.zone, starts(scenario.ussr)))


def test_the_corn_comes_within_three_hexes_of_each_farm():
    scenario = battle("harvest-fire")

    def ground(hex):
        return scenario.map.rows[hex.row - 1].split()[hex.column - 1]

    for farm, corn in zip(hexes("1204 1111"), hexes("1504 1412"), strict=True):
        assert (ground(corn), farm.distance(corn)) == ("c", 3)
    assert [ground(fire) for fire in scenario.start.fires] == ["f", "f"]


def test_two_of_the_companies_bridges_cross_the_merbe():
    scenario, board = battle("company-fight"), opening("company-fight").board
    over_the_river = {hex for side in board.bridges & board.rivers for hex in side.hexes}
    assert [objective.hex in over_the_river for objective in scenario.victory.objectives] == [False, True, True]


def test_last_rounds_has_the_ammunition_of_its_briefings():
    scenario = battle("last-rounds")
    assert max(plan.ammo or 0 for _, _, plan in scenario.unit_plans()) == 4
    assert [plan.ammo for plan in scenario.ussr.units if plan.type == "t62" and not plan.arrives] == [0] * 5
    assert [plan.rounds["sagger"] for plan in scenario.ussr.units if plan.type in ("bmp", "brdm")] == [1, 1]


@pytest.mark.parametrize(
    ("hidden", "enemy", "victory", "kills"),
    [
        ("none", "t62", "", "tank (3) and foot team (1)"),
        ("none", "t62", "destroyed_types: {t62: 5, bmp: 4}", "foot team (1) and T-62 tank (5)"),
        ("blind", "t62", "", "tank (3), APC (2), bridge layer (2) and foot team (1)"),
        ("blind", "rifle_team", "", "tank (3), APC (2), bridge layer (2) and foot team (1)"),
        ("blind", "rifle_team", "destroyed: {foot: 2}", "tank (3), APC (2), bridge layer (2) and foot team (2)"),
        ("blind", "t62", "destroyed: {foot: 2}", "tank (3), APC (2), bridge layer (2) and foot team (2)"),
    ],
)
def test_points_are_given_for_what_is_in_the_battle_unless_that_is_secret(hidden, enemy, victory, kills):
    game = game_of(f"""
        map: {{size: [9, 9]}}
        options: {{hidden: {hidden}}}
        us: {{units: [{{id: F1, type: fireteam, hex: 0101}}]}}
        ussr: {{units: [{{id: R1, type: {enemy}, hex: 0909}}]}}
        victory: {{{victory}}}
    """)
    assert victory_in_words(game.scenario).endswith(f"Points: for each enemy {kills}.")
