"""What the elite makes of the enemies and the captures that it cannot see."""

import numpy as np
import pytest

from firefight.ai import player
from firefight.ai.moving import Options
from firefight.board import Hex, Sight
from firefight.engine.words import Side
from firefight.rules.base.objectives import Holding
from tests.ai.kit import situation_of
from tests.ai.test_tactics import battle, objective, units

WALL = "size: [20, 7], woods: [0601-0605]"


def blind(turn=1, enemy="T1 t62 1904 NW", prize="1004"):
    phase = f"movement, turn: {turn}"
    own = units("A1 m60a1 0503 SE", "A2 m60a1 0502 SE")
    return battle(own, units(enemy), WALL, objective(prize), "blind", "house_rules: [facing]", turns=20, phase=phase)


def test_as_many_vehicles_as_its_own_are_supposed_and_only_where_no_friend_sees():
    game = blind(3)
    situation, clear = situation_of(game), Sight(game.state.board).clear
    unseen = situation.whereabouts
    assert unseen.ending.sum() == pytest.approx(2)
    places = [situation.ground.hexes[at] for at in unseen.hexes[unseen.ready + unseen.spent > 0]]
    assert len(places) > 10
    assert not any(clear(friend.hex, place) for friend in game.view().counters(Side.US) for place in places)


def test_they_are_supposed_to_close_on_the_objective_and_in_the_end_not_to_exist():
    def distance(turn):
        situation = situation_of(blind(turn))
        unseen = situation.whereabouts
        return np.average(situation.ground.bearings(Hex.parse("1004"))[0][unseen.hexes], weights=unseen.ready)

    assert distance(1) > 6 > 3 > distance(4)
    assert situation_of(blind(19)).whereabouts.ending.sum() < 0.2


def test_where_the_enemy_really_is_makes_no_difference():
    games = blind(3), blind(3, "T1 t62 0801 NW")
    first, second = (situation_of(game).whereabouts for game in games)
    assert all(np.array_equal(*pair) for pair in zip(first, second, strict=True))
    assert len({player("elite").decide(game.view()) for game in games}) == 1


def test_open_ground_that_they_may_watch_counts_against_a_move():
    def gain(known):
        situation = situation_of(blind(4))
        if known:
            situation.whereabouts = None
        options = Options(situation, situation.view.units["A1"])
        return options.improvement[options.reach.entries["0606"]]

    assert gain(known=False) < gain(known=True) - 1


@pytest.mark.parametrize(
    ("turn", "prize", "holder"), [(1, "1604", None), (3, "1604", Side.USSR), (3, "0702", None), (9, "0403", None)]
)
def test_in_blind_play_he_is_presumed_to_hold_what_he_could_have_reached_unseen(turn, prize, holder):
    game = blind(turn, prize=prize)
    assert situation_of(game).view.all(Holding)[prize].holder is holder
    assert game.view().all(Holding)[prize].holder is None


@pytest.mark.parametrize(("place", "lead"), [("1604", -8), ("1901", 0)])
def test_a_face_down_counter_on_an_objective_is_taken_to_hold_it(place, lead):
    game = battle(units("A1 m60a1 0503 SE"), units(f"T1 t62 {place} NW"), WALL, objective("1604"), "face_down")
    assert game.view().all(Holding)["1604"].holder is None
    assert situation_of(game).lead == lead
