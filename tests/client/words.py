"""Spies on the words that the window writes."""

from firefight.client.ui import commands, text


def watch_writing(monkeypatch):
    written, rendered = [], text.rendered
    monkeypatch.setattr(text, "rendered", lambda words, *style: written.append(words) or rendered(words, *style))
    return written


def watch_cutting(monkeypatch):
    """The words that are cut short from now on."""
    cut, shortened = set(), text.shortened

    def watch(words, face, width):
        if (shown := shortened(words, face, width)) != text.printable(words) or words.endswith(" …"):
            cut.add(words)
        return shown

    monkeypatch.setattr(text, "shortened", watch)
    monkeypatch.setattr(commands, "shortened", watch)
    return cut
