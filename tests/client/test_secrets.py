"""The twin test on the screen: what the other player can see does not depend on a side's secrets."""

from itertools import islice
from random import Random
from zlib import crc32

import pygame
import pytest

from firefight.client.overlay.mapview import MapView
from firefight.client.play.context import Context
from firefight.client.play.curtain import Curtain
from firefight.client.play.scene import PlayScene
from firefight.client.play.tool import Tool
from firefight.engine.words import Audience, Side
from firefight.game.game import Game
from firefight.seat.explain import unit_card
from firefight.seat.idle import has_nothing_to_do
from tests.client.driver import Driver
from tests.client.hands import Mouse
from tests.properties import test_close_quarters as close_quarters
from tests.properties.twins import Twins

STEPS = 26
SEEDS = {"blind": (3, 5, 8), "face_down": (1, 4, 5), "open": (1, 2)}
LOOKING = ("tab", "tab", "n", "v", "l", "k", "right", "up", "+", "3")
HIDING = """
    map: {size: [12, 8], woods: [0204, 1004]}
    options: {hidden: %s}
    dice: {first: [1, 1], initiative: [6, 1, 1, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0204}], batteries: [{id: AB, type: mortar, fpf: 0304}]}
    ussr: {units: [{id: T1, type: t62, hex: 1004}]}
"""


def footage(twins, steps, twin):
    """Every frame that the observer could see while the steps are played, with whoever decides poking about."""
    window, frames, dice = Driver((960, 540), animation="fast", auto_pass=False), [], Random(1)

    def record():
        scene, table = window.play, window.play.table
        if twins.keeper not in (table.seated, table.peeker, table.curtain):
            frames.append((crc32(window.app.surface.get_buffer()), tuple(scene.map.camera.view)))

    game = window.start(Game(twins.scenarios[twin]))
    window.on_frame = record
    entries = len(game.entries)
    for step in steps:
        entries += len(step[twin])
        if len(game.entries) >= entries:
            assert game.entries[entries - 1].order == "later"
            continue
        window.lift_curtain()
        if window.play.table.seated is not twins.keeper:
            frames.append(has_nothing_to_do(game.view(window.play.table.audience), has_batteries=True))
            window.press("n", *dice.sample(LOOKING, 2))
            window.hover((dice.randrange(100, 600), dice.randrange(60, 450)))
            window.settle()
        for order in step[twin]:
            window.play.table.give(game.deciding, order)
        window.settle()
    window.app.home()
    return frames


def first_difference(seed, hidden, **options):
    twins = Twins(seed, hidden, puts_off=True, **options)
    steps = list(islice(twins.lock_step(), 1, STEPS))
    one, other = (footage(twins, steps, twin) for twin in (0, 1))
    assert len(set(one)) > 20, "too little was seen to mean anything"
    return next(
        (number for number, pair in enumerate(zip([*one, 0], [*other, 0], strict=False)) if len(set(pair)) > 1), None
    )


@pytest.mark.parametrize(("hidden", "seed"), [(hidden, seed) for hidden, seeds in SEEDS.items() for seed in seeds])
def test_twin_games_give_the_same_pixels_and_camera_moves(window, seed, hidden):
    assert first_difference(seed, hidden) is None


def test_twins_give_the_same_pixels_with_civilians_an_animal_and_buildings(window):
    assert first_difference(5, "blind", guest_rules=["civilians", "wild_animals", "buildings"]) is None


def test_twins_give_the_same_pixels_with_teams_off_the_map_under_a_new_moon(window):
    assert first_difference(3, "face_down", guest_rules=["off_board", "new_moon", "fields"]) is None


def test_twins_give_the_same_pixels_at_close_quarters(window, monkeypatch):
    monkeypatch.setattr("tests.properties.twins.random_battle", close_quarters.village)
    assert first_difference(3, "blind", guest_rules=close_quarters.RULES) is None


def leak_through_minimap(monkeypatch):
    honest = PlayScene.draw

    def draw(self, surface):
        honest(self, surface)
        MapView.draw_minimap(self.map, surface, self.px, self.table.game.view(Audience.UMPIRE), self.frame.minimap)

    monkeypatch.setattr(PlayScene, "draw", draw)


def leak_through_next_target(monkeypatch):
    def point(self):
        self.context.pointer.point_at(min(unit.hex for unit in self.seat.table.game.state.counters(self.side.enemy)))

    monkeypatch.setattr(Tool, "point_at_next_target", point)


def leak_through_own_card(monkeypatch):
    def cards(self, brief):
        return [unit_card(self.seat.own_view, self.seat.own_view.units[self.selected])] if self.selected else []

    monkeypatch.setattr(Context, "selection_cards", cards)


def leak_through_the_deciding_sides_map(monkeypatch):
    monkeypatch.setattr(PlayScene, "view", property(lambda scene: scene.table.game.view()))


@pytest.mark.parametrize(
    ("plant", "hidden"),
    [
        (leak_through_minimap, "blind"),
        (leak_through_next_target, "blind"),
        (leak_through_own_card, "face_down"),
        (leak_through_the_deciding_sides_map, "open"),
    ],
)
def test_a_planted_leak_is_caught(window, monkeypatch, plant, hidden):
    plant(monkeypatch)
    assert any(first_difference(seed, hidden) is not None for seed in SEEDS[hidden])


def test_in_blind_play_the_curtain_is_up_before_any_frame_of_the_next_view(window, monkeypatch):
    shown, honest = [], MapView.draw

    def draw(self, surface, px, view, notes, reel):
        shown.append(view.audience)
        honest(self, surface, px, view, notes, reel)

    monkeypatch.setattr(MapView, "draw", draw)
    window.app.settings.animation = "normal"
    window.start(HIDING % "blind")
    assert isinstance(window.scene, Curtain) and shown == []
    window.press("return", "space", "space")
    assert isinstance(window.scene, Curtain) and set(shown) == {"us"}

    window.key_down(pygame.K_RETURN)
    window.frame(0.01)
    assert window.play.table.recapping and window.play.reel.current and shown[-1] == "ussr"


def test_the_curtain_ignores_a_key_pressed_at_once(window):
    window.start(HIDING % "blind")
    window.press("return", "space")
    window.key_down(pygame.K_SPACE)
    window.frame(0.1)
    window.key_down(pygame.K_RETURN)
    window.frame(0.1)
    assert isinstance(window.scene, Curtain)


def test_blind_play_starts_with_a_numeric_watch(window):
    window.press("n", "o", "n")
    window.click_button("Blind")
    window.click_button("Start")
    window.click_button("One screen")
    assert all(isinstance(unit.watch, int) for unit in window.game.state.units.values())


def test_a_peek_lasts_while_the_key_is_held_and_never_into_the_other_sides_decision(window):
    window.start(HIDING % "face_down")
    window.press("p", "u", "p")
    assert not window.play.view.units
    window.key_down(pygame.K_p)
    window.settle()
    assert list(window.play.view.units) == ["A1"]
    window.key_up(pygame.K_p)
    window.settle()
    assert not window.play.view.units
    window.key_down(pygame.K_p)
    window.press("space")
    window.key_down(pygame.K_p)
    window.settle()
    assert window.game.deciding is Side.USSR and not window.play.view.units


@pytest.mark.parametrize("ask", ["p", "shift+p", "Peek"])
def test_the_first_peek_after_a_change_of_side_asks_who_is_looking(window, ask):
    def peek():
        (window.click_button if ask == "Peek" else window.press)(ask)

    seen = set()
    window.start(HIDING % "face_down")
    window.on_frame = lambda: seen.update(window.play.view.units)
    window.press("p", "u", "space")
    assert window.game.deciding is Side.USSR
    peek()
    assert window.scene.title == "Who is looking?"
    window.press("p", "return", "space", "u")
    assert seen == {"A1"} and "USSR must decide" in window.play.notice[0]
    peek()
    window.press("escape")
    assert seen == {"A1"}
    peek()
    window.press("r")
    assert list(window.play.view.units) == ["T1"]
    window.press("p")
    peek()
    assert window.scene is window.play


def test_a_side_is_asked_again_though_the_other_never_peeked(window):
    window.start(HIDING % "face_down")
    window.press("p", "u", "space")
    while window.game.deciding is Side.USSR:
        window.press("space")
    window.press("p")
    assert window.scene.title == "Who is looking?" and not window.play.view.units


def test_artillery_is_called_behind_the_curtain(window):
    window.start(HIDING % "face_down" + "    orders: [until 1 artillery]")
    window.click_button("Call artillery")
    assert isinstance(window.scene, Curtain)
    Mouse(window).give("call AB 0304 smoke")
    window.press("space")
    assert window.play.table.audience is Audience.BOTH
    assert not any("AB" in line.text for line in window.play.reel.lines)


def test_secrets_leave_the_screen_with_the_order_that_ends_set_up(window):
    window.app.settings.animation = "normal"
    window.start((HIDING % "face_down").replace("us: {units", "us: {setup: {zone: [0101-0308]}, units", 1))
    window.press("return")
    window.key_down(pygame.K_SPACE)
    window.frame(0.01)
    assert window.play.reel.current and window.play.view.audience is Audience.BOTH


def test_what_a_side_missed_is_still_shown_after_a_reload(window):
    window.start(HIDING % "blind")
    window.press("return", "space", "space", "q", "c")
    window.app.settings.animation = "normal"
    window.key_down(pygame.K_RETURN)
    window.frame(0.01)
    assert window.play.table.recapping and window.play.reel.current


def test_each_face_down_counters_move_keeps_its_own_line(window):
    two = HIDING.replace("hex: 0204}]", "hex: 0204}, {id: A2, type: m60a1, hex: 0204}]").replace(
        "0204, 1004", "0101-1208"
    )
    game = window.start(two % "face_down" + "    orders: [until 1 movement, pass, pass, move A1 0203, move A2 0205]")
    assert [line.text[-5:] for line in game.log("both") if "counter moves" in line.text] == ["0203.", "0205."]
