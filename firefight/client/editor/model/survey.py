"""What a scenario looks like on the map, and where on it each error lies."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from firefight.board import Board, Hex, Place
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, value_at
from firefight.client.editor.model.typed import sentence
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Phase, Side
from firefight.game.faults import faults
from firefight.game.opening import opening_state
from firefight.rules.schema import BatteryPlan, UnitPlan

_NAMED_HEX = re.compile(r"\b(?:[0-9]{4}|[0-9]{6})\b")


class Error(NamedTuple):
    message: str
    places: tuple[Place, ...]


def picture_of(scenario: Scenario) -> View:
    """Everything face up, with the reinforcements where they will arrive."""
    present = {
        str(side): structs.replace(force, units=tuple(structs.replace(unit, arrives=None) for unit in force.units))
        for side in Side
        if (force := scenario.force(side))
    }
    state = opening_state(structs.replace(scenario, **present))
    state.phase = Phase.SETUP
    return view_of(state, Audience.UMPIRE)


def errors_of(scenario: Scenario) -> list[Error]:
    return [Error(sentence(fault.message), _places(scenario, fault)) for fault in faults(scenario)]


def _places(scenario: Scenario, fault: Fault) -> tuple[Place, ...]:
    at_fault = _places_at(scenario, fault.path)
    named = []
    for digits in _NAMED_HEX.findall(fault.message):
        with suppress(ValueError):
            named.append(Hex.parse(digits))
    board = Board(*scenario.map.size)
    return tuple(place for place in [hex for hex in named if hex in at_fault] or at_fault or named if place in board)


def _places_at(scenario: Scenario, path: Path) -> tuple[Place, ...]:
    """Of the value, or else of the nearest thing round it that has any."""
    for length in range(len(path), 1, -1):
        match value := value_at(scenario, path[:length]):
            case UnitPlan():
                return tuple(filter(None, [forces.hex_of(scenario, value)]))
            case BatteryPlan():
                return value.targets
            case Place():
                return (value,)
            case (Place(), *_):
                return tuple(value)
    return ()
