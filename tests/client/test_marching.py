"""Moving with few clicks, and seeing the enemy's fire first."""

import pygame
import pytest

from firefight.board import Hex
from firefight.client.overlay.pieces import area_of
from firefight.client.play.marching import Marching
from firefight.engine.words import Side
from firefight.seat.autopilot import Autopilot

FIELD = """
    turns: 6
    map: {size: [24, 10], woods: [2301, 2302, 2402]}
    options: {hidden: none, house_rules: [%s]}
    dice: {first: [1, 1, 1, 1, 1, 1]}
    us:
      units:
        - {id: A1, type: m60a1, hex: 0305, facing: SE}
        - {id: A2, type: m60a1, hex: 0205, facing: SE}
        - {id: P1, type: m113, hex: 0308, facing: SE}
        - {id: F1, type: fireteam, hex: 0309}
    ussr: {units: [{id: T1, type: %s, watch: hold}]}
    orders: [until 1 %s]
"""
HIDING, IN_THE_OPEN = "rifle_team, hex: 2401", "t62, hex: 1505, facing: NW"


def start(window, enemy=HIDING, rules="facing", phase="movement"):
    return window.start(FIELD % (rules, enemy, phase))


def at(window, hex):
    return window.at(Hex.parse(hex))


def moves(window):
    return [order for order in window.orders if order != "pass"]


def test_a_box_and_a_click_move_a_column_until_it_arrives(window):
    game = start(window)
    window.drag(at(window, "0104"), at(window, "0406"))
    assert window.play.tool.part(Marching).group == ["A1", "A2"]
    window.click(at(window, "1405"))
    for _ in range(6):
        window.press("s")
        window.go_ahead()
    units = game.view().units
    assert (units["A1"].hex, units["A1"].hex.distance(units["A2"].hex), units["P1"].hex) == ("1405", 1, "0308")


def test_a_double_click_takes_the_platoon_and_f_keeps_its_formation(window):
    game = start(window)
    window.double_click(window.counter("A1"))
    window.press("f")
    window.click(at(window, "0502"))
    window.press("s")
    window.go_ahead()
    assert [game.state.units[name].hex for name in ("A1", "A2")] == ["0502", "0402"]


@pytest.mark.parametrize("double", [False, True])
def test_two_clicks_on_any_corner_of_a_stacked_counter_do_not_move_it(window, double):
    window.start((FIELD % ("facing", HIDING, "movement")).replace("0205", "0305").replace("0308", "0305"))
    scene = window.play
    for piece in scene.map.pieces(scene.view)[1:4]:
        area = area_of(piece, scene.map.camera, window.app.px).inflate(-2, -2)
        for corner in (area.topleft, area.topright, area.bottomleft, area.bottomright):
            if double:
                window.double_click(corner)
            else:
                window.click(corner)
                window.click(corner)
            window.click(corner, pygame.BUTTON_RIGHT)
    assert moves(window) == []


def test_a_route_shows_the_enemys_shot_and_its_own_which_is_then_offered(window):
    start(window, IN_THE_OPEN)
    window.click(window.counter("A1"))
    window.hover(at(window, "0505"))
    window.settle()
    labels = [row.label for row in window.play.tool.cards()[-1].rows]
    assert [label.split(", from ")[-1] for label in labels] == ["T1", "Then its shot at T1", "Next turn, at T1"]
    window.click(at(window, "0505"))
    window.click(window.counter("T1"))
    assert moves(window)[0].endswith("0505 halt") and moves(window)[1] == "fire A1 T1"


def test_d_shades_the_ground_that_the_enemy_covers(window):
    start(window, IN_THE_OPEN)
    spots = [tuple(map(round, at(window, hex))) for hex in ("1208", "2401")]
    before = [window.app.surface.get_at(spot) for spot in spots]
    window.press("d")
    assert [window.app.surface.get_at(spot) != colour for spot, colour in zip(spots, before, strict=True)] == [
        True,
        False,
    ]


def test_a_click_on_the_carrier_in_the_next_hex_boards_it(window):
    start(window)
    window.click(window.counter("F1"))
    window.click(window.counter("P1"))
    assert moves(window) == ["mount F1 P1"]


@pytest.mark.parametrize(("answer", "declared"), [("Just move", []), ("Evade and move", ["evade A1"])])
def test_a_tank_and_then_a_hex_moves_it_even_in_the_evasion_step(window, answer, declared):
    game = start(window, rules="evasive")
    window.click(window.counter("A1"))
    window.click(at(window, "0505"))
    window.click_button(answer)
    assert moves(window)[:-1] == declared and game.view().units["A1"].hex == "0505"


def test_one_click_fires_the_best_shot_and_a_double_click_fires_no_second(window):
    window.start((FIELD % ("", IN_THE_OPEN, "fire")).replace("{first:", "{attack: [12, 12, 12], first:"))
    window.double_click(window.counter("T1"))
    assert [order.split()[0] for order in moves(window)] == ["fire"]


def drive_south(window, keys=()):
    """The enemy lies to the north-east."""
    window.click(window.counter("P1"))
    window.press(*keys)
    window.click(at(window, "0209"))
    if window.game.deciding is Side.USSR:
        window.press("space")
        window.go_ahead()
    window.drag(window.counter("A2"), at(window, "0207"))
    return [window.game.state.units[name].facing for name in ("P1", "A2")]


@pytest.mark.parametrize(("keys", "facings"), [("", ["S", "S"]), ("e", ["NE", "NE"]), ("ee", ["S", "S"])])
def test_face_enemy_stays_on_for_later_moves_until_it_is_pressed_again(window, keys, facings):
    start(window)
    assert drive_south(window, keys) == facings


def test_a_facing_that_is_given_overrides_face_enemy(window):
    game = start(window)
    window.click(window.counter("A2"))
    window.press("e")
    window.drag(at(window, "0207"), at(window, "0208"))
    assert (game.state.units["A2"].hex, game.state.units["A2"].facing) == ("0207", "S")


def test_face_enemy_does_not_point_at_a_unit_that_the_side_has_not_seen(window):
    window.start((FIELD % ("facing", HIDING, "movement")).replace("none", "blind"), ussr="recruit")
    assert drive_south(window, "e") == ["S", "S"]


def test_face_enemy_is_saved(window):
    game = start(window)
    drive_south(window, "e")
    assert Autopilot.restored(window.play.table.host.save.plans[Side.US], game.view(Side.US)).faces_enemy


def test_a_hex_out_of_reach_says_how_to_get_there_and_a_box_round_one_unit_does(window):
    game = start(window)
    window.click(window.counter("P1"))
    window.hover(at(window, "1105"))
    window.settle()
    assert "drag a box" in window.play.tool.cards()[-1].notes[-1].text
    window.press("escape")
    window.drag(at(window, "0207"), at(window, "0408"))
    window.click(at(window, "1105"))
    assert [plan.unit for plan in window.play.table.host.autopilots[Side.US].planned] == ["P1"]
    assert game.state.units["P1"].hex != "0308"
