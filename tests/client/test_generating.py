"""The screens that generate a map and a quick battle."""

import pygame

from firefight.client.scenes.generating import GenerateMap
from firefight.client.scenes.quick import QuickBattle
from firefight.design.country import Amount, Country, generate_map
from firefight.design.quick import Item
from firefight.engine.words import Side
from firefight.rules.schema import GuestRule


def wait(window):
    for _ in range(2000):
        window.settle()
        if window.scene.ready:
            return window.settle()
    raise AssertionError("no map was made")


def retype(window, number, text):
    window.click(window.scene.fields[number].rect.move(-4, 0).midright)
    window.press(*["backspace"] * len(window.scene.fields[number].get_text()))
    window.type(text)


def test_the_map_that_is_accepted_is_the_one_that_the_settings_give(window):
    accepted = []
    window.app.push(GenerateMap(window.app, accepted.append))
    window.settle()
    window.click_button("Small")
    window.click_button("Steep")
    retype(window, 0, "42")
    retype(window, 2, "12")
    wait(window)
    window.press("return")
    assert accepted == [generate_map(42, Country((20, 12), hills=Amount.MANY))]
    assert len(window.app.scenes) == 1


def test_an_impossible_size_cannot_be_accepted_until_it_is_mended(window):
    accepted = []
    window.app.push(GenerateMap(window.app, accepted.append))
    wait(window)
    retype(window, 1, "9")
    window.press("return")
    assert not accepted
    window.click_button("Small")
    wait(window)
    window.press("return")
    assert accepted[0].size == (20, 14)


def test_a_quick_battle_starts_as_it_was_previewed(window):
    window.app.push(scene := QuickBattle(window.app))
    window.settle()
    seed = scene.seed
    for label in ("Patrol", "Map", "Small", "Fields", "Another"):
        window.click_button(label)
    wait(window)
    assert scene.seed != seed and scene.fields[0].get_text() == str(scene.seed)
    window.press("return")
    window.click_button("You play USSR")
    window.key_down(pygame.K_RETURN)
    window.frame()
    played = window.game.scenario
    assert (played.map, played.us) == (scene.scenario.map, scene.scenario.us)
    assert played.options.guest_rules == (GuestRule.FIELDS,)
    assert list(window.play.table.host.save.computers) == [Side.US]


def small_quick_battle(window, *labels):
    window.app.push(scene := QuickBattle(window.app))
    scene.country = Country((14, 10))
    window.app.rebuild()
    window.frame()
    for label in ("Patrol", *labels):
        window.click_button(label)
    return scene


def test_two_people_buy_in_turn_and_neither_sees_the_others_force(window):
    small_quick_battle(window, "Attack", "Bought")
    wait(window)
    window.press("return", "1")

    def second_screen(page):
        window.press("return")
        assert page.covered
        window.press("return", "space")
        assert page.market.side is Side.USSR
        return window.pixels()

    page = window.scene
    window.press("space")
    seen = second_screen(page)
    window.press("escape", "y", "return", "1", "space", "c", "return")
    page = window.scene
    assert "needs a vehicle or a team" in page.problem
    while not page.purchase or not page.problem:
        window.click_button("+")
    assert "Give something up" in page.problem
    tanks = page.purchase[Item("units", "m60a1")]
    assert second_screen(page) == seen
    window.press("return")
    window.lift_curtain()
    assert [unit.type for unit in window.game.scenario.us.units] == ["m60a1"] * tanks


def test_a_crossing_with_no_river_says_what_to_change_and_does_not_start(window):
    scene = small_quick_battle(window, "Crossing", "Map", "Streams")
    while not scene.refusal:
        window.settle()
    window.press("return")
    assert "Set the water to River" in window.scene.text
