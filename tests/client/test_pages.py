"""What the menus' pages and dialogs share."""

from functools import partial

import pygame
import pytest

from firefight.client.rulebook.scene import Rulebook
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, waiting


def test_a_long_list_keeps_still_when_clicked_and_scrolls_by_its_rail(window):
    window.press("f1")
    page, shown = window.scene, window.labels()
    window.click(page.rows()[-1][1].center)
    assert page.chosen and window.labels() == shown
    window.click((page.list_area.right + 6, page.rows()[-1][1].bottom - 2))
    assert page.labels()[-1] in window.labels()
    window.press("home")
    assert window.labels() == shown


def test_a_rule_id_among_the_options_and_f1_open_the_rulebook(window):
    window.press("n", "f1")
    assert isinstance(window.scene, Rulebook)
    window.press("escape", "o", "h")
    window.click(next(area for area, rule in window.scene.links if rule == "H4").center)
    assert window.scene.hits[window.scene.chosen].page.id == "H4"


def test_every_one_of_too_many_choices_can_be_reached(window):
    picked, names, seen = [], [f"A long name, number {number}" for number in range(100)], set()
    window.app.push(Dialog(window.app, "Who?", "", [Command(name, partial(picked.append, name)) for name in names]))
    window.settle()
    for _ in range(10):
        assert all(window.app.area.contains(area) for _, area in window.app.buttons.placed)
        seen |= set(window.labels())
        if names[-1] in seen:
            break
        window.press("page down")
    window.click_button(names[-1])
    assert seen >= set(names) and picked == names[-1:]


def test_keys_pressed_during_slow_work_are_dropped(window):
    menu, before = window.scene, window.pixels()
    with waiting(window.app, "Writing…"):
        assert window.pixels() != before
        window.key_down(pygame.K_n)
    window.settle()
    assert window.scene is menu


@pytest.mark.parametrize("code", [pygame.K_UNKNOWN, ord("ö"), ord("ж"), 1073741952])
def test_a_key_with_no_name_presses_no_button(window, code):
    pressed = []
    window.app.push(Dialog(window.app, "Sure?", "", [Command("No shortcut", lambda: pressed.append(code))]))
    window.settle()
    window.key_down(code)
    window.key_up(code)
    window.settle()
    assert not pressed and window.scene.title == "Sure?"
