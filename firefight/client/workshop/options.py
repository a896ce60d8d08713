"""A ruleset's name, and the options that it gives every battle that does not set its own."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain

from firefight.client.editor.charts.item import Item, Section
from firefight.client.editor.fields import Entry
from firefight.client.editor.sheets import guest_entries, house_entries, option_entries, preset_entries
from firefight.engine.scenario import Scenario

_OWN_WINS = "A battle that sets one of these itself keeps its own."


def _items(scenario: Scenario, usual: Scenario) -> list[Item]:
    def item(label: str, entries: list[Entry], about: str, *lists: str) -> Item:
        keys = [*lists, *(entry.path[1] for entry in entries if entry.read is None and entry.path[0] == "options")]
        return Item(label, tuple(("options", key) for key in keys), entries, about=about)

    guests = guest_entries(scenario)
    every_guest = item("Guest rules", [*chain(*guests.values())], _OWN_WINS, "guest_rules")
    about = "A ruleset serves any battle. Write its own rules under Club rules, and change ours under Numbers."
    return [
        item("Name", [Entry("Name", ("name",))], about),
        Item("Presets", (), preset_entries(), about=f"Each sets every switch at once. {_OWN_WINS}", wide=True),
        replace(item("House rules", house_entries(scenario), _OWN_WINS, "house_rules"), wordy=True),
        item("Night and more", option_entries(), _OWN_WINS),
        replace(every_guest, entries=(), tabs=guests, wide=True),
    ]


OPTIONS = Section("Ruleset", _items)
