"""A ruleset's name, and the options that it gives every battle that does not set its own."""

from __future__ import annotations

from firefight.client.editor.charts.item import Item, Section
from firefight.client.editor.fields import Entry
from firefight.client.editor.sheets import option_entries, rule_entries
from firefight.engine.scenario import Scenario

_OWN_WINS = "A battle that sets one of these itself keeps its own."


def _items(scenario: Scenario, usual: Scenario) -> list[Item]:
    def item(label: str, entries: list[Entry], about: str, *lists: str) -> Item:
        keys = [*lists, *(entry.path[1] for entry in entries if entry.read is None and entry.path[0] == "options")]
        return Item(label, tuple(("options", key) for key in keys), entries, about=about)

    about = "A ruleset serves any battle. Write its own rules under Club rules, and change ours under Numbers."
    return [
        item("Name", [Entry("Name", ("name",))], about),
        item("House rules", rule_entries(scenario, guests=False), _OWN_WINS, "house_rules"),
        item("Night and more", option_entries(), _OWN_WINS),
        item("Guest rules", rule_entries(scenario, guests=True), _OWN_WINS, "guest_rules"),
    ]


OPTIONS = Section("Ruleset", _items)
