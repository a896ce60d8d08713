"""The workshop's words fit their room at the largest text."""

import pytest

from firefight.client.ui import commands, text


@pytest.fixture
def cut(hands, monkeypatch):
    """The words that have been cut short."""
    window, cut, shortened = hands.window, set(), text.shortened
    window.app.settings.text_size = "projector"
    window.resize((1281, 720))
    window.resize((1280, 720))

    def watch(words, face, width):
        if (shown := shortened(words, face, width)) != text.printable(words) or words.endswith(" …"):
            cut.add(words)
        return shown

    monkeypatch.setattr(text, "shortened", watch)
    monkeypatch.setattr(commands, "shortened", watch)
    text.wrapped.cache_clear()
    return cut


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
    written, rendered = [], text.rendered
    monkeypatch.setattr(text, "rendered", lambda words, *style: written.append(words) or rendered(words, *style))
    hands.page.bench.notify(f"Saved as {'/a-long-folder' * 9}/rulesets/our-club.yaml.")
    hands.window.app.rebuild()
    hands.window.settle()
    assert not cut and any(line.endswith("/rulesets/our-club.yaml.") for line in written)
