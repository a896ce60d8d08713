"""Blind play: what each side knows, and knows that the other knows. It is all that the audience ``both`` is shown.

Nobody is told that a unit of theirs is spotted, so being spotted is not enough. Each side must be able to work it out:
the unit is in plain sight of an enemy that is itself known in common, or it has just been aimed at.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import structs

from firefight.board import Hex, Place
from firefight.engine.rule import Rule
from firefight.engine.words import Phase, Side

if TYPE_CHECKING:
    from firefight.engine.shots import Odds
    from firefight.engine.state import State
    from firefight.engine.units import Unit


def _plainly_spots(state: State, viewer: Unit, unit: Unit) -> bool:
    rules = state.rules.using(Rule.plainly_spots)
    return viewer.side is not unit.side and any(rule.plainly_spots(state, viewer, unit) for rule in rules)


def _in_contact(state: State, units: Iterable[Unit]) -> list[Unit]:
    """The most of those units of which each is in plain sight of another."""
    left = [unit for unit in units if unit.on_map]
    while True:
        seen = [unit for unit in left if any(_plainly_spots(state, other, unit) for other in left)]
        if len(seen) == len(left):
            return seen
        left = seen


class Pause:
    """The position at a decision, when spotting is up to date. Few are ever asked who was in contact."""

    def __init__(self, state: State) -> None:
        self._state = state.copy()
        self._state.common = None

    @cached_property
    def contacts(self) -> tuple[str, ...]:
        state = self._state
        spotted = (unit for unit in state.units.values() if unit.spotted and state.phase is not Phase.SETUP)
        return tuple(unit.id for unit in _in_contact(state, spotted))


@dataclass(frozen=True)
class Common:
    """It follows from the events, and is not saved."""

    holders: Mapping[Hex, Side | None]
    pause: Pause | None = None
    gone: frozenset[str] = frozenset()
    """The units that were destroyed, or left, before the eyes of both."""

    fought: Mapping[str, Unit] = field(default_factory=dict)
    """The parties to the latest attacks, as they then stood."""

    struck: tuple[str, ...] = ()
    """Those of them whose result is still to come."""

    mines: frozenset[Place] = frozenset()


def contacts(state: State, moved: Unit | None = None) -> list[Unit]:
    """The units that are in contact, or would be once one has ``moved``.

    None joins between decisions: spotting then lags behind the position, by more or less as secrets have it.
    """
    names = state.common.pause.contacts if state.common and state.common.pause else ()
    return _in_contact(state, (moved if moved and moved.id == name else state.units[name] for name in names))


def is_in_contact(state: State, unit_id: str, hex: Hex | None = None) -> bool:
    if not (state.common and state.common.pause and unit_id in state.common.pause.contacts):
        return False
    moved = structs.replace(state.units[unit_id], hex=hex) if hex else None
    return any(unit.id == unit_id for unit in contacts(state, moved))


def known_units(state: State) -> list[Unit]:
    assert state.common
    gone = {name: state.units[name] for name in state.common.gone}
    known = {**state.common.fought, **{unit.id: unit for unit in contacts(state)}, **gone}
    return [structs.replace(known[name], spotted=True) for name in state.units if name in known]


def parties(state: State, odds: Odds) -> tuple[str, ...]:
    """Those of an attack's target and attacker that are known in common. Without the target, it is not known of."""
    target, firer = state.units.get(odds.target or ""), state.units.get(odds.by)
    if target is None:
        return ()
    shows = bool(firer and firer.spotted and _plainly_spots(state, target, firer))
    face_to_face = bool(firer and shows and target.spotted and _plainly_spots(state, firer, target))
    if not (odds.kind.is_aimed or face_to_face or is_in_contact(state, target.id)):
        return ()
    return (target.id, odds.by) if shows or is_in_contact(state, odds.by) else (target.id,)


def fate_is_known(state: State, unit_id: str) -> bool:
    struck = bool(state.common and unit_id in state.common.struck and state.units[unit_id].spotted)
    return struck or is_in_contact(state, unit_id)


def note(state: State, **changes: object) -> None:
    if state.common:
        state.common = replace(state.common, **changes)  # type: ignore[arg-type]


def note_pause(state: State) -> None:
    if state.common:
        note(state, pause=Pause(state), struck=())


def note_attack(state: State, odds: Odds) -> None:
    if state.common:
        known = parties(state, odds)
        note(state, struck=known, fought={**state.common.fought, **{name: state.units[name] for name in known}})


def note_damage(state: State, unit_id: str) -> None:
    if state.common and unit_id in state.common.fought and fate_is_known(state, unit_id):
        note(state, fought={**state.common.fought, unit_id: state.units[unit_id]})


def note_going(state: State, unit_id: str) -> None:
    """Just before a unit is destroyed or leaves."""
    if state.common and fate_is_known(state, unit_id):
        note(state, gone=state.common.gone | {unit_id})
