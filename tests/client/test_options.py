"""The options screen follows the registry."""

import pytest

from firefight.client.scenes import options as screen
from firefight.rules import GUEST_RULES
from firefight.rules.schema import Options


@pytest.fixture
def page(window):
    page = screen.OptionsPage(window.app, Options(), {}, lambda options: None, lambda: None)
    window.app.push(page)
    window.settle()
    return page


def every_row(window, page):
    for tab in "hng":
        window.press(tab)
        for _ in page._pages():
            # Switching a rule on may add rows, and so move the others.
            for number in range(len(page._rows())):
                yield page._rows()[number]
            window.press("page down")


def test_every_rule_can_be_switched_on_and_then_offers_its_settings(window, page):
    for choice, row in every_row(window, page):
        if choice.title in [rule.title for rule in GUEST_RULES]:
            window.click(page._buttons(choice, row)[0][1].center)
    assert all(rule.is_on(page.options) for rule in GUEST_RULES)
    shown = {choice.title for choice, _ in every_row(window, page)}
    assert shown >= {setting.label for setting, _ in Options.declared if setting.label}


def test_many_guest_rules_take_pages_and_their_rows_stay_readable(window, page, monkeypatch):
    monkeypatch.setattr(screen, "GUEST_RULES", GUEST_RULES * 3)
    rows = [row for choice, row in every_row(window, page) if choice.rule.startswith("G")]
    assert len(rows) == 3 * len(GUEST_RULES)
    assert all(row.height >= 42 and page.table.contains(row) for row in rows)
