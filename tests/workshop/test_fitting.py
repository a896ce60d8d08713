"""The workshop's words fit their room at the largest text."""

import pytest

from firefight.client.ui import text
from tests.client.words import watch_cutting, watch_writing


@pytest.fixture
def cut(hands, monkeypatch):
    """The words that have been cut short."""
    window = hands.window
    window.app.settings.text_size = "projector"
    window.resize((1281, 720))
    window.resize((1280, 720))
    text.wrapped.cache_clear()
    return watch_cutting(monkeypatch)


def test_no_form_is_cut(hands, cut):
    page = hands.page
    for section in page.sections:
        page.turn_to(section)
        for number in range(len(page.items)):
            page.turn_to(section, number)
            hands.window.settle()
            for _ in range(page._pages - 1):
                page._turn_page(page._tab, page._page + 1)
                hands.window.settle()
    assert not cut, "\n".join(sorted(cut))


def test_a_long_path_keeps_the_files_name(hands, cut, monkeypatch):
    written = watch_writing(monkeypatch)
    hands.page.bench.notify(f"Saved as {'/a-long-folder' * 9}/rulesets/our-club.yaml.")
    hands.window.app.rebuild()
    hands.window.settle()
    assert not cut and any(line.endswith("/rulesets/our-club.yaml.") for line in written)
