"""Whole games, and what keeps them from being a chore."""

from random import Random

import pygame
import pytest

from firefight import load
from firefight.board import Hex
from firefight.client import launch
from firefight.client.play.moving import Moving
from firefight.client.scenes.result import ResultScene
from firefight.client.ui.dialog import Dialog
from firefight.engine.words import Side
from firefight.files import games
from firefight.files.folders import own_saves
from tests.client.hands import Mouse
from tests.client.prompts import prompts_a_turn
from tests.tactician import order_for

PLATOON = """
    map: {size: [14, 10], woods: [1205, 0801-0809]}
    options: {house_rules: none, hidden: %s}
    start: {phase: movement}
    dice: {first: [1, 1, 1], attack: [12, 12]}
    us: {units: [{id: A1, type: m60a1, hex: 0202}, {id: A2, type: m60a1, hex: 0204}, {id: A3, type: m60a1, hex: 0710}]}
    ussr: {units: [{id: T1, type: t62, hex: 1110, watch: %s}]}
"""


def hex_at(window, name):
    return window.at(Hex.parse(name))


def test_a_battle_is_played_from_the_menu_to_the_result_and_a_rematch(window, monkeypatch):
    monkeypatch.setattr(games, "fresh_seed", lambda: 5)
    window.click_button("New battle")
    window.click_button("First Contact")
    window.click_button("Start")
    window.click_button("One screen")
    game, dice, mouse = window.game, Random(1), Mouse(window)
    while game.deciding:
        order, played = order_for(game.view(), dice), len(window.orders)
        mouse.give(order)
        assert window.orders[played] == str(order)
    assert isinstance(window.scene, ResultScene)
    assert any(line.milestone == "loss" for line in game.log())
    assert load(own_saves()[0]).outcome == game.outcome

    window.click_button("Rematch")
    assert window.play.table.host.save.players == {Side.US: "Player 2", Side.USSR: "Player 1"}
    assert window.game.view().turn == 1


def test_the_options_screen_switches_a_rule_and_the_battle_is_made_to_fit(window):
    window.click_button("New battle")
    window.click_button("The Streets")
    window.click_button("Rules and players")
    window.click_button("House rules")
    window.click_button("Off", 0)
    window.click_button("Start")
    window.click_button("One screen")
    scenario = window.game.scenario
    assert "hexside_mines" not in scenario.options.house_rules
    assert scenario.us.mines + scenario.ussr.mines
    assert all(isinstance(place, Hex) for place in scenario.us.mines + scenario.ussr.mines)


def test_continue_resumes_in_the_middle_of_a_move(window):
    game = window.start(PLATOON % ("none", "ask"))
    Mouse(window).give("move A3 0810 0910")
    assert game.deciding is Side.USSR and game.view().units["A3"].hex == "0810"
    window.press("escape", "q", "c")
    assert window.game is not game and window.game.state == game.state
    window.press("h")
    assert window.game.view().units["A3"].hex == "0910"
    assert len(own_saves()) == 1


def plan(window, moves):
    window.press("q")
    for unit, hex in moves:
        window.click(window.counter(unit))
        window.click(hex_at(window, hex))


def test_planned_moves_play_as_activations_come_up(window):
    window.start(PLATOON % ("none", "hold"))
    plan(window, [("A1", "0302"), ("A2", "0304")])
    assert window.orders == []
    window.press("space")
    assert window.orders == ["move A1 0302"]
    window.press("space")
    assert window.orders == ["move A1 0302", "pass", "move A2 0304"]


def test_planned_moves_are_paused_when_something_new_is_spotted(window):
    window.start((PLATOON % ("face_down", "hold")).replace("1110", "1205").replace("0710", "0709"))
    window.peek()
    plan(window, [("A3", "1008"), ("A2", "0304")])
    window.press("space", "space")
    assert window.game.view("us").units["T1"].spotted
    assert window.play.tool.part(Moving) and window.game.deciding is Side.US
    assert "paused" in window.play.notice[0]
    assert window.game.view().units["A2"].hex == "0204"
    window.press("space")
    assert window.game.state.units["A2"].hex == "0304"


def test_skipping_the_rest_of_a_phase_passes_until_it_ends(window):
    window.start((PLATOON % ("none", "hold")).replace("0710", "0206"))
    window.press("s", "return")
    Mouse(window).give("move T1 1109")
    assert window.game.view().turn == 2


def test_a_side_with_nothing_to_do_is_passed_for_unless_that_is_switched_off(window):
    quiet = (PLATOON % ("none", "hold")).replace("0710", "0206").replace("movement", "fire").replace("1110", "1105")
    assert window.start(quiet).view().phase == "movement"
    window.app.settings.auto_pass = False
    assert window.start(quiet).view().phase == "fire"


def test_one_click_sets_a_whole_sides_standing_orders(window):
    game = window.start(PLATOON % ("none", "hold"))
    window.click_button("5+")
    assert [unit.watch for unit in game.view().counters(Side.US)] == [5, 5, 5]


def test_undo_takes_back_a_move_but_asks_for_a_roll(window):
    game = window.start(PLATOON % ("none", "hold"))
    before = game.state
    Mouse(window).give("move A1 0203")
    window.press("ctrl+z")
    assert game.state == before == load(own_saves()[0]).state
    for order in ("move A3 0810 halt", "fire A3 T1"):
        Mouse(window).give(order)
    window.press("ctrl+z")
    assert "fire A3 T1" in window.orders and "asks to take back" in window.scene.title


def test_a_turn_of_twelve_a_side_asks_fewer_than_ten_extra_questions():
    assert prompts_a_turn("river-crossing", seed=1).client < 10


@pytest.mark.parametrize(("hex", "rule"), [("1002", "B7"), ("1110", "B1")])
def test_pointing_at_a_hex_out_of_bounds_says_why(window, hex, rule):
    window.start(PLATOON % ("none", "hold"))
    window.click(window.counter("A1" if rule == "B7" else "A3"))
    window.hover(hex_at(window, hex))
    window.settle()
    assert window.play.tool.cards()[-1].rows[0].rule == rule


def test_an_animation_can_be_skipped(window):
    window.app.settings.animation = "normal"
    game = window.start(PLATOON % ("none", "hold"))
    window.play.table.give(game.deciding, game.legal_orders("A1")[0])
    window.frame(0.01)
    assert window.play.reel.current
    window.post(pygame.MOUSEBUTTONDOWN, pos=(300, 300), button=pygame.BUTTON_LEFT)
    window.frame(0.01)
    assert window.play.reel.lines == game.log()


def test_an_idle_window_redraws_nothing(window):
    window.start(PLATOON % ("none", "hold"))
    for _ in range(5):
        window.frame()
    window.app.surface.fill("pink")
    window.frame()
    assert window.app.surface.get_at((5, 5)) == pygame.Color("pink")


def test_an_unexpected_error_saves_the_game_before_it_is_reported(window, monkeypatch, capsys):
    game = window.start(PLATOON % ("none", "hold"))
    game.play("move A1 0203")
    monkeypatch.setattr(window.play, "draw", lambda surface: 1 / 0)
    window.post(pygame.QUIT)
    assert launch.run(window.app) != 0
    assert load(own_saves()[0]).view().units["A1"].hex == "0203"
    assert isinstance(window.scene, Dialog) and str(own_saves()[0]) in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on(window, home):
    home.write_text("a file where the folder should be")
    window.start(PLATOON % ("none", "hold"))
    Mouse(window).give("move A1 0203")
    assert window.orders[0] == "move A1 0203" and window.play.table.host.warning


def test_a_broken_scenario_shows_its_line_and_markup_stays_text(window, tmp_path):
    file = tmp_path / "broken.yaml"
    file.write_text("map: {size: [5, 5]}\nus: {units: [{id: A, type: <b>tank</b>, hex: 0101}]}\n")
    window.post(pygame.DROPFILE, file=str(file))
    window.settle()
    assert "broken.yaml:2" in window.scene.text
    assert "&lt;b&gt;tank" in window.scene.boxes[0].html_text


def test_stop_asking_passes_a_question_in_every_turn_until_it_is_asked_for_again(window):
    game = window.start(
        (PLATOON % ("none", "hold")).replace("house_rules: none", "house_rules: [evasive]").replace("0710", "0206")
    )
    window.press("z", "z", "s", "return", "s", "return")
    assert game.view().turn == 2 and window.play.tool.part(Moving)
    side = game.deciding
    window.click_button("Ask again")
    assert not window.play.table.host.autopilots[side].waived and window.play.table.host.autopilots[side.enemy].waived
