"""A position as one audience knows it. Routes, previews and refusals are worked out from this, so cannot leak."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from firefight.board import Hex
from firefight.engine import common
from firefight.engine.position import Position
from firefight.engine.records import save_name
from firefight.engine.scenario import Hidden
from firefight.engine.state import State
from firefight.engine.units import NEVER, Action, Blank, Marker, SecretMarker, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import SIDES, Audience, Phase, Refused, Side

_SHOWN_AS_MOVED = (Action.MOVED, Action.WORKED)


@dataclass(kw_only=True)
class View(Position):
    """Holds no path back to the state: unspotted units and other secrets are simply absent."""

    audience: Audience
    blanks: tuple[Blank, ...] = ()
    blanks_off_map: tuple[Blank, ...] = ()

    @property
    def all_blanks(self) -> tuple[Blank, ...]:
        return self.blanks + self.blanks_off_map

    def counters_at(self, hex: Hex) -> list[Unit]:
        ids = self._ids_by_hex.get(hex)
        return [self.units[name] for name in ids] if ids else []

    @cached_property
    def _ids_by_hex(self) -> dict[Hex, list[str]]:
        """Nothing moves in a view. For another position, ``replace`` it."""
        ids: dict[Hex, list[str]] = {}
        for unit in self.counters():
            ids.setdefault(unit.hex, []).append(unit.id)
        return ids

    def known_unit(self, unit_id: str) -> Unit:
        """The unit that an order names. An unspotted enemy is refused exactly as if there were no such unit."""
        if unit_id not in self.units:
            raise Refused("B4", f"There is no unit {unit_id} among your own or those that you have spotted.")
        return self.units[unit_id]

    def own_unit(self, unit_id: str) -> Unit:
        """A unit that the deciding side can give an order to."""
        unit = self.known_unit(unit_id)
        if unit.side is not self.deciding:
            raise Refused("B2", f"{unit.id} is a {unit.side.label} unit, and the {unit.side.enemy.label} must decide.")
        require_in_play(unit)
        return unit

    def knows_secrets_of(self, side: Side) -> bool:
        return self.audience.trusted_by(side)

    def sees_counters_of(self, side: Side) -> bool:
        """Whether all that side's units are here, with their passengers, ammunition and standing orders."""
        return self.knows_secrets_of(side) or (self.options.hidden is Hidden.OPEN and self.phase is not Phase.SETUP)


def require_in_play(unit: Unit) -> None:
    if unit.destroyed:
        raise Refused("B6", f"{unit.id} has been destroyed.")
    if not unit.in_play:
        raise Refused("B12", f"{unit.id} is not on the map.")


def view_of(state: State, audience: Audience) -> View:
    witness = Witness(state, audience)
    trusted = [side for side in SIDES if witness.trusted_by(side)]
    all_open, face_down = witness.counters_are_open, witness.sees_blanks
    told_when_seen = [side for side in SIDES if witness.learns_when_seen(side)]
    units, blanks, blanks_off_map = {}, [], []
    for unit in common.known_units(state) if witness.in_common else state.units.values():
        if unit.side in trusted:
            units[unit.id] = unit if unit.side in told_when_seen else structs.replace(unit, spotted=False)
        elif all_open:
            units[unit.id] = structs.replace(unit, tags=tuple(tag for tag in unit.tags if not tag.tells_a_place))
        elif unit.spotted:
            units[unit.id] = _face_up(unit, state.turn)
        elif face_down and unit.can_be_found:
            blanks.append(Blank(unit.hex, unit.side, unit.action in _SHOWN_AS_MOVED))
        elif face_down and state.rules.reaches_off_map and unit.outside:
            blanks_off_map.append(Blank(unit.hex, unit.side, False, off_map=True))
    return View(
        board=state.board,
        rules=state.rules,
        turn=state.turn,
        phase=state.phase,
        units=units,
        markers=_markers_shown(state, witness),
        question=state.question and state.question.shown_to(witness),
        first=state.first,
        chain=state.chain,
        passed=state.passed,
        outcome=state.outcome,
        audience=witness.audience,
        blanks=tuple(sorted(blanks)),
        blanks_off_map=tuple(sorted(blanks_off_map)),
    )


def _markers_shown(state: State, witness: Witness) -> dict[type[Marker], Mapping[str, Marker]]:
    """Sorted, since the order in which markers were put down could betray a secret one. A side's own keep theirs."""
    shown: dict[type[Marker], Mapping[str, Marker]] = {}
    for kind in sorted(state.markers, key=save_name):
        by_key = state.markers[kind]
        keys = by_key if issubclass(kind, SecretMarker) else sorted(by_key)
        if seen := {key: marker for key in keys if (marker := witness.shown(by_key[key]))}:
            shown[kind] = seen
    return shown


def _face_up(unit: Unit, turn: int) -> Unit:
    """A spotted unit as its enemy sees it."""
    return structs.replace(
        unit,
        passengers=(),
        watch="ask",
        action=None if unit.action is Action.LOADED else unit.action,
        moved_on=unit.moved_on if unit.moved_on >= turn - 1 else NEVER,
        fired_on=unit.fired_on if unit.fired_on >= turn - 1 else NEVER,
        tags=unit.tags and tuple(tag for tag in unit.tags if tag.public),
    )
