"""What a scenario looks like on the map, and where on it each error lies."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from firefight.board import Board, Place
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, value_at
from firefight.client.editor.model.typed import sentence
from firefight.client.kinds import place_kind
from firefight.engine.depiction import glyphs
from firefight.engine.glyphs import Glyph
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Phase, Side
from firefight.game.faults import faults
from firefight.game.opening import opening_state
from firefight.rules.schema import BatteryPlan, UnitPlan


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


def unshown_places(scenario: Scenario, view: View) -> Iterator[Glyph]:
    """A glyph for each place in a force's or the start's lists that its rule marks only once play begins."""
    shown = {(glyph.place, glyph.symbol) for glyph in glyphs(view)}
    for side, part in ((None, scenario.start), *((side, scenario.force(side)) for side in Side)):
        for setting, rules in part.declared:
            for place in setting.of(part) if setting.label and place_kind(setting) else ():
                if (place, setting.symbol or "disc") not in shown:
                    yield Glyph(
                        place=place,
                        symbol=setting.symbol or "disc",
                        name=setting.label,
                        rule=rules[0].id,
                        tint=setting.tint,
                        emblem=setting.emblem,
                        side=side,
                        letters=setting.label[:1],
                    )


def errors_of(scenario: Scenario) -> list[Error]:
    return [Error(sentence(fault.message), _places(scenario, fault)) for fault in faults(scenario)]


def _places(scenario: Scenario, fault: Fault) -> tuple[Place, ...]:
    board = Board(*scenario.map.size)
    return tuple(place for place in _places_at(scenario, fault.path) if place in board)


def _places_at(scenario: Scenario, path: Path) -> tuple[Place, ...]:
    """The places of the value, or else of the nearest thing round it that has any."""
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
