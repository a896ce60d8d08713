"""Keeping an export's records (``tags``, ``start.markers`` and ``start.agenda``) in step with an edit."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec import MsgspecError, structs

from firefight.client.editor.model.paths import with_value
from firefight.engine.needs import without_unmet_needs
from firefight.engine.records import Record, save_name
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.units import Marker, Tag
from firefight.engine.words import listed
from firefight.game.codec import EntryDecoder, to_plain
from firefight.game.faults import broken_references, without_records
from firefight.game.opening import opening_state, without_agenda
from firefight.game.switches import dropped_by, names_of

_MOST_NAMED = 6


def in_step(before: Scenario, after: Scenario) -> tuple[Scenario, list[str]]:
    """The edited scenario without what no longer fits it, and a phrase for each thing that was dropped."""
    dropped = []
    if before.start.under_way and before.options != after.options and (lost := dropped_by(after, after.options)):
        after = without_unmet_needs(after)
        dropped.append(names_of(lost))
    start = after.start
    has_records = start.agenda or start.markers or any(plan.tags for _, _, plan in after.unit_plans())
    if not has_records or _position(before) == _position(after) or broken_references(after):
        return after, dropped
    if start.agenda:
        after = without_agenda(after)
        dropped.append("the decision that was pending")
    sieve = _Sieve(before, after)
    after = with_value(after.with_units(sieve.unit), ("start", "markers"), tuple(filter(sieve.keeps, start.markers)))
    return after, dropped + sieve.dropped


def dropped_in_words(dropped: list[str]) -> str:
    named = list(dict.fromkeys(dropped))
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = [f"{len(named) - _MOST_NAMED + 1} more"]
    return f"Dropped from the battle under way: {listed(named)}. Undo reverses this."


def _position(scenario: Scenario) -> tuple[object, ...]:
    """Everything that a record may rest on, which leaves out names, briefings and the length of the game."""
    forces = [structs.replace(force, name="", briefing="") for force in (scenario.us, scenario.ussr)]
    ground = structs.replace(scenario.map, names={}, picture=None)
    objectives = [(goal.hex, goal.held_by) for goal in scenario.victory.objectives]
    return ground, forces, objectives, scenario.options, scenario.start, scenario.unit_types, scenario.tables


def _ids(scenario: Scenario) -> set[str]:
    batteries = *scenario.us.batteries, *scenario.ussr.batteries
    return {plan.id for _, _, plan in scenario.unit_plans()} | {plan.id for plan in batteries}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _texts(item)


class _Sieve:
    """A record goes if it names a place or an id that is gone, or would hide a change to the key that it overrides."""

    def __init__(self, before: Scenario, after: Scenario) -> None:
        self._old, self._new = (opening_state(without_records(scenario)) for scenario in (before, after))
        self._old_decoder, self._new_decoder = EntryDecoder(self._old.board), EntryDecoder(self._new.board)
        self._gone = _ids(before) - _ids(after)
        self.dropped: list[str] = []

    def unit(self, plan: UnitPlan) -> UnitPlan:
        """The unit with the tags that still fit."""
        new = self._new.units[plan.id]
        old = self._old.units.get(plan.id, new)
        kept = []
        for text in plan.tags:
            tag = self._old_decoder.record(Tag, text)
            if self._still_fits(Tag, text) and old.tag(type(tag)) == new.tag(type(tag)):
                kept.append(text)
            else:
                self.dropped.append(f"{plan.id}'s {_name(tag)}")
        return structs.replace(plan, tags=tuple(kept))

    def keeps(self, text: str) -> bool:
        """Whether a marker still fits."""
        marker = self._old_decoder.record(Marker, text)
        old, new = (state.all(type(marker)).get(marker.key) for state in (self._old, self._new))
        if self._still_fits(Marker, text) and old == new:
            return True
        self.dropped.append(f"the record of {_name(marker)} {marker.key}".strip())
        return False

    def _still_fits(self, family: type[Record], text: str) -> bool:
        try:
            record = self._new_decoder.record(family, text)
        except MsgspecError:
            return False
        return self._gone.isdisjoint(_texts(to_plain(record)))


def _name(record: Record) -> str:
    return save_name(type(record)).replace("_", " ")
