"""The options screen follows the registry."""

from itertools import combinations, product

import pytest

from firefight.client.scenes import options as screen
from firefight.game import switches
from firefight.game.presets import PRESETS
from firefight.rules import GUEST_RULES
from firefight.rules.schema import Options
from tests.client.driver import Driver
from tests.rules.kit import scenario


def opened(window, battle=None):
    page = screen.OptionsPage(window.app, battle.options if battle else Options(), {}, print, print, battle)
    window.app.push(page)
    window.settle()
    return page


@pytest.fixture
def page(window):
    return opened(window)


def every_row(window, page):
    for tab in "hng":
        window.press(tab)
        for _ in page._pages():
            # Switching a rule on may add rows, and so move the others.
            for number in range(len(page._rows())):
                yield page._rows()[number]
            window.press("page down")


def click_in_row(window, page, title, button=0):
    choice, row = next(pair for pair in page._rows() if pair[0].title == title)
    window.click(page._buttons(choice, row)[button][1].center)


def test_every_rule_can_be_switched_on_and_then_offers_its_settings(window, page):
    for choice, _ in every_row(window, page):
        if choice.title in [rule.title for rule in GUEST_RULES]:
            click_in_row(window, page, choice.title)
    assert all(rule.is_on(page.options) for rule in GUEST_RULES)
    shown = {choice.title for choice, _ in every_row(window, page)}
    assert shown >= {setting.label for setting, _ in Options.declared if setting.label}


def test_many_guest_rules_take_pages_and_their_rows_stay_readable(window, page, monkeypatch):
    titles = [rule.title for rule in GUEST_RULES]
    monkeypatch.setattr(switches, "GUEST_RULES", GUEST_RULES * 2)
    rows = [(row, page.table) for choice, row in every_row(window, page) if choice.title in titles]
    assert len(rows) == 2 * len(GUEST_RULES)
    assert all(row.height >= 42 and table.contains(row) for row, table in rows)


def test_each_guest_rule_names_its_source_and_is_on_that_page(window, page):
    window.press("g")
    pages = {choice.title: name for name, rows in page._pages().items() for choice in rows}
    assert all(pages[rule.title] == rule.source for rule in GUEST_RULES)
    window.click_button("Flintloque")
    click_in_row(window, page, "Wildfire")
    assert "Flintloque: 1 on" in window.labels()


def test_a_rule_comes_with_what_it_needs_and_goes_with_it(window, page):
    window.press("g")
    for title, need in (("The new moon", "night"), ("Dogs", "G8")):
        window.press("page down")
        assert any(f"Switches on {need}." in choice.summary for choice in page.choices() if choice.title == title)
        click_in_row(window, page, title)
    assert (page.options.guest_rules, page.options.night) == (("close_combat", "dogs", "new_moon"), "moonless")
    click_in_row(window, page, "Close combat", button=1)
    window.press("n")
    click_in_row(window, page, "Night")
    assert (page.options.guest_rules, page.options.night) == ((), "off")


def test_the_workshop_has_the_presets_and_no_button_covers_another_at_the_largest_text():
    window = Driver(text_size="projector")
    window.press("w")
    window.click_button("Presets")
    window.click_button("Use", -1)
    assert len(window.scene.bench.scenario.options.guest_rules) == len(GUEST_RULES)
    window.click_button("• Guest rules")
    for source in switches.by_source():
        window.click_button(f"• {source}")
        assert not any(one.colliderect(other) for (_, one), (_, other) in combinations(window.app.buttons.placed, 2))


def test_a_preset_says_what_it_drops_and_the_battle_can_be_had_back(window):
    battle = scenario(
        "F1 fireteam 0505 flamethrower=1 quality=d10", guest_rules=["flamethrowers", "firefights"], night="overcast"
    )
    page = opened(window, battle)
    window.press("p")
    click_in_row(window, page, "Base game")
    assert (page.options.guest_rules, page.options.night, page.options.hidden) == ((), "off", "none")
    assert [choice.title for choice in page.choices() if "flamethrower" in choice.warning] == ["Base game"]
    assert [choice.rule for choice, _ in every_row(window, page) if choice.warning] == ["G10", "G4"]
    window.press("p")
    click_in_row(window, page, "As written")
    assert page.options == battle.options


def test_each_preset_is_known_again_whatever_came_before():
    assert [preset.title for preset in PRESETS if preset.matches(Options())] == ["Standard"]
    for before, preset in product(PRESETS, repeat=2):
        assert [each for each in PRESETS if each.matches(preset.over(before.over(Options())))] == [preset]
    assert {name for preset in PRESETS for name in preset.switches} == set(switches.COMPARED)
