"""The cards under the tools: errors, what is in hand or pointed at, the forces, and what is still to do."""

from __future__ import annotations

from collections import Counter

from firefight.board import Hex
from firefight.client.editor.model.advice import still_to_do
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.forces import fate_of
from firefight.client.editor.model.survey import Error
from firefight.engine.cards import Card, Note
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side, count_of
from firefight.seat.summary import victory_in_words

_MOST_ERRORS_ON_CARD = 3


def cards_of(document: Document, at: Hex | None, in_hand: Card | None, inspected: list[Card], tray: str) -> list[Card]:
    """The cards with the pointer ``at`` a hex, the most important first. ``in_hand`` is the tool's own."""
    errors, scenario = document.errors, document.scenario
    here = [error for error in errors if any(at in place.hexes for place in error.places)]
    cards = [
        _errors(here),
        in_hand,
        *(card for card in inspected if not in_hand or card.title != in_hand.title),
        _errors([] if here else errors),
        _forces(scenario) if tray == "Units" else None,
        _to_do(scenario),
        Card("As the players will read it", notes=[Note(victory_in_words(scenario))]) if tray == "Victory" else None,
    ]
    return [card for card in cards if card]


def _errors(errors: list[Error]) -> Card | None:
    notes = [Note(error.message, warning=True) for error in errors[:_MOST_ERRORS_ON_CARD]]
    return Card(count_of(len(errors), "error"), notes=notes) if errors else None


def _forces(scenario: Scenario) -> Card | None:
    notes = []
    for side in Side:
        force = scenario.force(side)
        counts = Counter(scenario.unit_types[unit.type].short or unit.type for unit in force.in_action)
        counts.update(fate_of(unit) for unit in force.units if not unit.in_action)
        if counts:
            notes.append(Note(f"{side.label}: {', '.join(f'{count} {name}' for name, count in counts.items())}"))
    return Card("Forces", notes=notes) if notes else None


def _to_do(scenario: Scenario) -> Card | None:
    notes = [Note(text) for text in still_to_do(scenario)]
    return Card("Still to do", notes=notes) if notes else None
