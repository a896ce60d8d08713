"""What a ruleset changes, one thing at a time, and a battle played with each and without it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from firefight.client.editor.charts.club import CLUB
from firefight.client.editor.charts.item import Item, Section
from firefight.client.editor.model.paths import CannotEdit
from firefight.client.workshop.document import holder_of, ruleset_of
from firefight.engine.scenario import Darkness, Scenario
from firefight.files.games import read_scenario
from firefight.files.scenarios import shipped_ruleset
from firefight.rules.schema import Ruleset
from firefight.seat.examples.example import Example
from firefight.simulation.comparison import Comparison, of_rulesets


class Change(NamedTuple):
    """``other`` is the ruleset that it is set against, or None for the battle's own rules."""

    label: str
    other: Ruleset | None
    title: str = ""
    """For a part of the ruleset: the subject of the answer's sentence."""

    item: Item | None = None

    def comparison(self, battle: Path, ruleset: Ruleset) -> Comparison:
        """Raises ``FileError``, or ``CannotEdit`` if there is nothing to compare."""
        on, off = read_scenario(battle, ruleset), read_scenario(battle, self.other)
        if ruleset_of(on) == ruleset_of(off):
            reason = "it sets the same values itself, or nothing has been changed"
            raise CannotEdit(f"{on.name} is the same either way: {reason}. Choose another battle or change.")
        return Comparison(self.label, self.title, on, off) if self.title else of_rulesets(ruleset.name, on, off)


def changes_in(holder: Scenario, sections: Sequence[Section]) -> Iterator[Change]:
    """A new weapon or unit type is left out, since no battle that has it can be played without it."""
    usual = holder_of(shipped_ruleset())
    for section in sections:
        for item in section.items(holder, usual):
            if (without := item.compared_with(holder, usual)) != holder:
                title = item.label if section is CLUB else f"The change to {item.label}"
                yield Change(item.label, ruleset_of(without), title, item)


def suits(battle: Scenario, example: Example, rules: Scenario) -> bool:
    """Whether the battle has the light and the classes of unit that the example has."""
    pieces = [example.actor, example.target] if example.deed == "shot" else [example.actor]
    has_units = all(battle.count(rules.unit_types[piece.type].kind) for piece in pieces)
    return has_units and (battle.options.night is not Darkness.OFF or not example.night)
