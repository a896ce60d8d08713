"""Cards that explain a unit, a hex, a line of sight, a shot and a route. All come from a view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from firefight.board import DIRECTIONS, Hex
from firefight.engine.cards import Card, Note, Row, half_points, percent, signed
from firefight.engine.events import Line
from firefight.engine.moves import Route
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.engine.words import Result, count_of, listed
from firefight.rules.ammunition import Supply
from firefight.rules.base.mines import Minefield
from firefight.rules.base.objectives import objective_name
from firefight.rules.base.reaction import describe_watch
from firefight.rules.base.sight import Smoke, obstacle
from firefight.rules.bridge_layers import BridgeUsed, Laying, bridges
from firefight.rules.evasive import Evading
from firefight.rules.night import HandFlares, NightSights, dazzled, lit_hexes
from firefight.seat.guest.ground import ground_notes
from firefight.seat.guest.pools import dice_for_columns, firefight_ranges, pool_card
from firefight.seat.guest.screens import veils
from firefight.seat.pieces import Piece

METRES_A_HEX = 50

_ACTIONS = {
    Action.FIRED: "has fired",
    Action.MOVED: "has moved",
    Action.WORKED: "has used its turn",
    Action.LOADED: "is loading",
}
_VERDICTS = {
    "clear": "Clear line of sight",
    "obscured": "Obscured line of sight",
    "vehicles only": "No line of sight for foot",
    "blocked": "No line of sight",
}
_HAZARDS = {AttackKind.MINE: "Mines", AttackKind.FIRE: "The fire"}


def piece_card(view: View, piece: Piece) -> Card:
    if piece.unit:
        return unit_card(view, piece.unit)
    note = Note("Not spotted, so it cannot be fired at. It may be a dummy (B4).")
    return Card(f"Face-down {piece.side.label} counter", _ground(view, piece.hex), notes=[note])


def unit_card(view: View, unit: Unit, brief: bool = False) -> Card:
    where = f"aboard {unit.carrier}" if unit.carrier else _ground(view, unit.hex)
    card = Card(
        f"{unit.id}  {unit.type_name}", " · ".join([where, *([f"facing {unit.facing}"] if unit.facing else [])])
    )
    if states := list(_states(view, unit)):
        text = ", ".join(states)
        card.notes.append(Note(f"{text[0].upper()}{text[1:]}.", warning=True))
    if supply := _supply(view, unit):
        card.notes.append(Note(supply))
    card.notes += [Note(f"{text}.", bool(badge), rule) for text, rule, badge in unit.remarks if badge or not brief]
    if not brief:
        card.notes += [Note(text) for text in _details(view, unit)]
    return card


def _states(view: View, unit: Unit) -> Iterator[str]:
    states = {
        "suppressed": unit.suppressed,
        "cannot fire (Kf)": unit.firepower_kill,
        "cannot move (Kms)": unit.mobility_kill,
        "evading": unit.tag(Evading),
    }
    yield from (text for text, holds in states.items() if holds)
    if laying := unit.tag(Laying):
        yield f"laying a bridge, due in turn {laying.due}"
    if unit.action:
        yield _ACTIONS[unit.action]


def _supply(view: View, unit: Unit) -> str:
    parts = []
    if (supply := unit.tag(Supply)) and unit.type.weapons:
        if any(weapon not in supply.rounds for weapon in unit.type.weapons):
            parts.append(f"{count_of(supply.turns, 'turn')} of fire" if supply.turns else "Low on ammunition")
        parts += [f"{left} × {view.tables.weapon_name(weapon)}" for weapon, left in supply.rounds.items()]
    if flares := unit.tag(HandFlares):
        parts.append(count_of(flares.left, "flare"))
    if unit.tag(NightSights):
        parts.append("Night sights")
    return " · ".join(parts)


def _details(view: View, unit: Unit) -> Iterator[str]:
    weapons = view.tables.weapons
    reaches = {
        name: max([*weapons[name].tank, *weapons[name].apc, *weapons[name].foot], default=0)
        for name in unit.type.weapons
    }
    if reaches:
        yield f"Ranges: {', '.join(f'{view.tables.weapon_name(name)} {reach}' for name, reach in reaches.items())}."
    yield from firefight_ranges(view, unit)
    if unit.passengers:
        yield f"Carries {listed(unit.passengers)}."
    if unit.tag(BridgeUsed):
        yield "Has laid its bridge."
    if view.knows_secrets_of(unit.side) and reaches:
        yield f"Will {describe_watch(unit.watch)}.{dice_for_columns(unit)}"
    if view.options.hidden is Hidden.FACE_DOWN and not unit.spotted and unit.on_map:
        yield "Face down to the enemy."


def _ground(view: View, hex: Hex) -> str:
    board = view.board
    ground = board.fields.get(hex) or board.terrain(hex)
    return f"{hex} {ground}{', dug in' if hex in board.improved else ''} · level {board.level(hex)}"


def hex_card(view: View, hex: Hex) -> Card:
    board, mines = view.board, view.all(Minefield)
    card = Card(_ground(view, hex), board.names.get(hex, ""))
    edges = {
        "Road": board.road_sides,
        "Trail": board.trail_sides,
        "River": board.rivers,
        "Stream": board.streams,
        "Bridge": bridges(view),
        "Defilade": board.defilade,
        "Mines": mines,
    }
    facts = [
        f"{name} {', '.join(sides)}"
        for name, hexsides in edges.items()
        if (sides := [side for side in DIRECTIONS if hex.side(side) in hexsides])
    ]
    if hex in mines:
        facts.append("Mined")
    facts += [f"Smoke through turn {smoke.last_turn}" for smoke in view.all(Smoke).values() if smoke.hex == hex]
    if hex in lit_hexes(view):
        facts.append("Lit")
    facts += [
        f"{objective_name(view, hex)}: {goal.points} points"
        for goal in view.rules.victory.objectives
        if goal.hex == hex
    ]
    facts += [
        f"Wreck of {unit.id}"
        for unit in view.units.values()
        if unit.destroyed and unit.can_be_found and unit.hex == hex
    ]
    card.notes += [Note(" · ".join(facts))] if facts else []
    card.notes += ground_notes(view, hex)
    return card


def ruler_card(view: View, start: Hex, end: Hex) -> Card:
    distance, blocked = start.distance(end), obstacle(view, start, end)
    card = Card(f"{start} to {end}: {count_of(distance, 'hex')}, {distance * METRES_A_HEX} m")
    card.subtitle = f"From level {view.board.level(start)} to level {view.board.level(end)}"
    if blocked:
        card.rows, card.notes = [Row("No line of sight", rule="B3")], [Note(f"Blocked by {blocked}.", warning=True)]
    elif dazzled(view, start, end):
        card.rows, card.notes = (
            [Row("No line of sight", rule="N3")],
            [Note("Blocked by a flare's glare.", warning=True)],
        )
    elif between := veils(view, start, end):
        card.rows = [Row(_VERDICTS[between[0].verdict], rule=between[0].rule)]
        card.notes = [Note(veil.text, warning=veil.verdict != "clear") for veil in between]
    else:
        card.rows = [Row(_VERDICTS["clear"], rule="B3")]
    return card


def odds_card(view: View, odds: Odds) -> Card:
    target = view.units.get(odds.target or "")
    aim = f"{target.id} ({target.type.short or target.type_id})" if target else odds.target or odds.at
    if odds.weapon and odds.origin and isinstance(odds.at, Hex):
        metres = odds.origin.distance(odds.at) * METRES_A_HEX
        title = f"{odds.by}'s {view.tables.weapon_name(odds.weapon)} at {aim}, {metres}\xa0m"
    else:
        title = f"{_HAZARDS.get(odds.kind, odds.by)} against {aim}"
    if odds.pool:
        return pool_card(title, odds, odds.pool)
    rows = [Row(odds.base.label, str(odds.base.value), odds.base.rule)]
    rows += [Row(term.label, signed(term.value), term.rule) for term in odds.shifts]
    capped = odds.rating + sum(term.value for term in odds.shifts) > odds.column
    rows.append(Row("Column (the highest)" if capped else "Column", str(odds.column), total=True))
    rows += [Row(term.label, f"d6 {term.value}+", term.rule) for term in odds.halvings]
    return Card(title, rows=rows, chances=odds.chances(view.tables))


def effect_chance(view: View, odds: Odds) -> str:
    if odds.pool:
        return percent(1 - odds.pool.prospect.unharmed)
    return f"{1 - odds.chances(view.tables)[Result.NONE] / 36:.0%}"


def attack_card(view: View, line: Line) -> Card:
    """A past attack with its working and its roll, or any other line with its dice."""
    attack = line.attack
    if attack is None:
        return Card("The dice", dice=line.dice, notes=[Note(line.text, rule=line.rule or "")])
    card = odds_card(view, attack.odds) if attack.odds else Card(f"An unseen enemy at {attack.target}")
    if attack.odds.pool if attack.odds else line.rule == "G4":
        card.spreads, card.dice, card.notes = [], line.dice, [Note(line.text.partition(": ")[2], True, "G4")]
    else:
        card.rows.append(Row(f"Rolled {attack.roll}", attack.result.label, "B6", total=True))
        card.dice = line.dice
    if not attack.odds:
        card.notes.append(Note("The firer was not spotted, so its working is secret (B4)."))
    return card


def route_card(route: Route, title: str) -> Card:
    counts = Counter((term.label, term.rule) for term in route.terms)
    rows = [
        Row(
            f"{label} × {count}" if count > 1 else label,
            half_points(sum(term.value for term in route.terms if term.label == label)),
            rule,
        )
        for (label, rule), count in counts.items()
    ]
    return Card(
        title, rows=[*rows, Row("Movement points", f"{half_points(route.cost)} of {route.allowance:g}", total=True)]
    )
