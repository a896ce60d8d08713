"""The JSON that the commands print and the server sends. Its keys are fixed, because other programs read them."""

from collections.abc import Iterable
from typing import Any

from firefight.engine.depiction import glyphs
from firefight.engine.events import Line
from firefight.engine.glyphs import Glyph
from firefight.engine.shots import Attack, Odds
from firefight.engine.units import Presence, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Side
from firefight.reports import guest_records
from firefight.rules.ammunition import Supply
from firefight.rules.base.mines import Minefield
from firefight.rules.base.sight import Smoke
from firefight.rules.base.victory import points
from firefight.rules.bridge_layers import bridges
from firefight.rules.night import Flare

Json = dict[str, Any]


def position_record(view: View, log: Iterable[Line]) -> Json:
    outcome = view.outcome
    return {
        "turn": view.turn,
        "phase": view.phase,
        "side": view.deciding,
        "activations": view.chain.left if view.chain else None,
        "decision": view.question.prompt if view.question else None,
        "units": {unit.id: _unit_record(view, unit) for unit in view.units.values()},
        "face_down": [{"side": blank.side, "hex": blank.hex} for blank in view.blanks]
        + [{"side": blank.side, "hex": blank.hex, "off_map": True} for blank in view.blanks_off_map],
        "bridges": bridges(view),
        "flares": sorted(view.all(Flare)),
        "smoke": sorted(view.all(Smoke)),
        "mines": sorted(view.all(Minefield)),
        "markers": [_glyph_record(glyph) for glyph in glyphs(view)],
        "points": outcome.points if outcome else {side: points(view, side) for side in Side},
        "winner": outcome and (outcome.winner or "draw"),
        "attacks": [_attack_record(line.attack) | guest_records.dice_keys(line.dice) for line in log if line.attack],
    } | guest_records.position_keys(view)


def _glyph_record(glyph: Glyph) -> Json:
    return {"name": glyph.name, "rule": glyph.rule, "place": glyph.place, "side": glyph.side, "caption": glyph.caption}


def _unit_record(view: View, unit: Unit) -> Json:
    supply = unit.tag(Supply)
    return {
        "side": unit.side,
        "type": unit.type_id,
        "hex": None if unit.presence in (Presence.WAITING, Presence.EXITED) else unit.hex,
        **({"off_map": {"hexes": place.hexes, "levels": place.levels}} if (place := unit.outside) else {}),
        "in": unit.carrier,
        "facing": unit.facing,
        "spent": unit.spent if unit.spent % 1 else int(unit.spent),
        "status": unit.status,
        "watch": unit.watch if view.sees_counters_of(unit.side) else None,
        "ammo": supply.turns if supply else None,
        "rounds": supply.rounds if supply else None,
    } | guest_records.unit_keys(view, unit)


def odds_record(odds: Odds | None) -> Json:
    """An attack before its roll. With no odds, one whose attacker was not spotted."""
    return {
        "by": odds and odds.by,
        "target": odds and odds.target,
        "weapon": odds and odds.weapon,
        "rating": odds and odds.rating,
        "shifts": odds and {shift.name: shift.value for shift in odds.shifts},
        "column": odds and odds.column,
        "halved": odds and [term.rule for term in odds.halvings],
        "roll": None,
        "confirm": None,
        "result": None,
    } | (odds.details() if odds else {})


def _attack_record(attack: Attack) -> Json:
    rolled = {"roll": attack.roll, "confirm": attack.confirm, "result": attack.result}
    return odds_record(attack.odds) | {"target": attack.target} | rolled


def refusal_record(refusal: Refused, order: int | None = None) -> Json:
    return {"refused": {"order": order, "rule": refusal.rule, "reason": refusal.reason}}
