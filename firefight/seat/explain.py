"""Cards that explain a unit, a hex, a line of sight, a shot and a route. All come from a view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from firefight.board import DIRECTIONS, Hex
from firefight.engine.cards import Card, Note, Row, half_points, percent, signed
from firefight.engine.depiction import notes_at
from firefight.engine.events import Line
from firefight.engine.moves import Route
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.tables import ARMOUR_NAMES
from firefight.engine.units import Action, Presence, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, count_of, listed
from firefight.rules.base.going import allowance
from firefight.rules.base.mines import Minefield
from firefight.rules.base.objectives import objective_name
from firefight.rules.base.reaction import describe_watch
from firefight.rules.base.sight import obstacle
from firefight.seat.pieces import Piece, is_spotted
from firefight.seat.sight import lines_from, lit_hexes, probe, veils

METRES_A_HEX = 50
_FURTHEST = 100

_ACTIONS = {
    Action.FIRED: "has fired",
    Action.MOVED: "has moved",
    Action.WORKED: "has used its turn",
    Action.LOADED: "is loading",
}
_SPOTTED = "Spotted: it can be fired at."
_UNSPOTTED = "Not spotted: it cannot be fired at."
_VERDICTS = {
    "obscured": "Obscured line of sight",
    "vehicles only": "No line of sight for foot",
    "blocked": "No line of sight",
}


def piece_card(view: View, piece: Piece) -> Card:
    if piece.unit:
        return unit_card(view, piece.unit)
    note = Note("Not spotted, so it cannot be fired at. It may be a dummy (B4).")
    where = f"off the map beside {piece.hex}" if piece.off_map else _ground(view, piece.hex)
    return Card(f"Face-down {piece.side.label} counter", where, notes=[note])


def unit_card(view: View, unit: Unit, brief: bool = False) -> Card:
    where = f"aboard {unit.carrier}" if unit.carrier else _ground(view, unit.hex)
    facts = [f"off the map beside {unit.hex}" if unit.outside else where]
    if unit.facing:
        facts.append(f"facing {unit.facing}")
    if not unit.off_map:
        facts.append(f"{half_points(allowance(view, unit))}\xa0MP")
    card = Card(f"{unit.id}  {unit.type_name}", " · ".join(facts))
    if (spotted := is_spotted(view, unit)) is not None:
        card.notes.append(Note(_SPOTTED if spotted else _UNSPOTTED, rule="B4"))
    if unit.is_decoy:
        card.notes.append(Note("A dummy: it leaves as soon as it is spotted.", rule="B4"))
    if states := list(states_of(unit)):
        text = ", ".join(states)
        card.notes.append(Note(f"{text[0].upper()}{text[1:]}.", warning=True))
    for remark in unit.remarks(view):
        if remark.badge or remark.figure or not brief:
            card.notes.append(Note(f"{remark.text}.", bool(remark.badge or remark.low), remark.rule))
    if not brief:
        card.notes += [Note(text) for text in _details(view, unit)]
        card.table = _ratings(view, unit)
    return card


def states_of(unit: Unit) -> Iterator[str]:
    states = {
        "suppressed": unit.suppressed,
        "cannot fire (Kf)": unit.firepower_kill,
        "cannot move (Kms)": unit.mobility_kill,
    }
    yield from (text for text, holds in states.items() if holds)
    if unit.action:
        yield _ACTIONS[unit.action]


def _own_columns(view: View, unit: Unit, weapon: str, rule: Rule) -> list[int]:
    """The columns at foot, from 1 hex outward, of a weapon that the rule takes off B5's table."""
    columns: list[int] = []
    target = probe(unit.hex)
    with suppress(Refused):
        for distance in range(1, _FURTHEST):
            firer = structs.replace(
                unit, hex=Hex.at(unit.hex.column, unit.hex.row + distance), presence=Presence.ON_MAP
            )
            odds = rule.own_odds(view, Shot(AttackKind.AIMED, firer, unit.hex, target), weapon)
            if odds is None:
                break
            columns.append(int(odds.base.value))
    return columns


def _ratings(view: View, unit: Unit) -> list[list[str]]:
    """Each weapon's rating against each kind of target, in a column for each band of range."""
    weapons = {name: view.tables.weapons[name] for name in unit.type.weapons}
    ends = {reach for weapon in weapons.values() for armour in ARMOUR_NAMES for reach in weapon.bands(armour)}
    reaches = sorted(ends | {weapon.min_range - 1 for weapon in weapons.values() if weapon.min_range > 1})
    table = []
    for name, weapon in weapons.items():
        rows = []
        off_table = any(_own_columns(view, unit, name, rule) for rule in view.rules.using(Rule.own_odds))
        for armour, target in ARMOUR_NAMES.items():
            if (bands := weapon.bands(armour)) and not (off_table and armour == "foot"):
                within = {reach: [end for end in bands if end >= reach >= weapon.min_range] for reach in reaches}
                rows.append([f"at {target}", *(str(bands[min(ends)]) if ends else "–" for ends in within.values())])
        if rows:
            table += [[view.tables.weapon_name(name)], *rows]
    return [["Hexes, up to", *map(str, reaches)], *table] if table else []


def _details(view: View, unit: Unit) -> Iterator[str]:
    dice = ""
    for rule in view.rules.using(Rule.own_odds):
        for weapon in unit.type.weapons:
            if columns := _own_columns(view, unit, weapon, rule):
                name, best = view.tables.weapon_name(weapon), columns.count(columns[0])
                yield f"At foot, {name}: out to {len(columns)}, and best within {best} ({rule.id})."
                if isinstance(unit.watch, int):
                    dice = f" At foot it needs {unit.watch} or more dice ({rule.id})."
    if unit.type.armour_shift:
        yield f"Armour: {signed(unit.type.armour_shift)} to shots aimed at it (B5)."
    if unit.type.amphibious:
        yield "Amphibious: it can swim water and rivers (B7)."
    if unit.passengers:
        yield f"Carries {listed(unit.passengers)}."
    if view.knows_secrets_of(unit.side) and unit.type.weapons:
        yield f"Will {describe_watch(unit.watch)}.{dice}"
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
        "Bridge": board.bridges,
        "Defilade": board.defilade,
        "Mines": mines,
    }
    facts = [
        f"{name} {', '.join(sides)}"
        for name, hexsides in edges.items()
        if (sides := [side for side in DIRECTIONS if hex.side(side) in hexsides])
    ]
    if hex in mines:
        owners = listed([side.label for side in mines[hex].owners]) if mines[hex].owners else ""
        facts.append(f"Mined by the {owners}" if owners else "Mined")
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
    card.notes += notes_at(view, hex)
    return card


def ruler_card(view: View, start: Hex, end: Hex) -> Card:
    distance, blocked = start.distance(end), obstacle(view, start, end, lines_from(view, start))
    card = Card(f"{start} to {end}: {count_of(distance, 'hex')}, {distance * METRES_A_HEX} m")
    card.subtitle = f"From level {view.board.level(start)} to level {view.board.level(end)}"
    if blocked:
        card.rows, card.notes = [Row("No line of sight", rule="B3")], [Note(f"Blocked by {blocked}.", warning=True)]
    elif between := veils(view, start, end):
        card.rows = [Row(_VERDICTS[between[0].verdict], rule=between[0].rule)]
        card.notes = [Note(veil.text, warning=True) for veil in between]
    else:
        card.rows = [Row("Clear line of sight", rule="B3")]
    return card


def odds_card(view: View, odds: Odds) -> Card:
    target = view.units.get(odds.target or "")
    aim = f"{target.id} ({target.type.short or target.type_id})" if target else odds.target or odds.at
    if odds.weapon and odds.range is not None:
        metres = odds.range * METRES_A_HEX
        title = f"{odds.by}'s {view.tables.weapon_name(odds.weapon)} at {aim}, {metres}\xa0m"
    else:
        title = f"{odds.kind.source or odds.by} against {aim}"
    card = odds.working(view.tables)
    if hurdle := odds.hurdle:
        card.rows.insert(0, Row(f"{hurdle.label}, {hurdle.throw}", percent(hurdle.chance), hurdle.rule))
        card.notes.append(Note(f"{hurdle.label} first: under {hurdle.needs}, the shot is lost.", True, hurdle.rule))
    card.title, card.subtitle = title, full_chance(view, odds)
    return card


def chance_of_effect(view: View, odds: Odds) -> float:
    return 1 - odds.chances(view.tables)[Result.NONE] / 36


def effect_chance(view: View, odds: Odds) -> str:
    """The chance of any result at all, down to suppression."""
    return f"{percent(chance_of_effect(view, odds))} any effect"


def brief_chance(view: View, odds: Odds) -> str:
    """For a chip on the map: the chance to destroy, or where there is none to speak of, of any effect."""
    kill = odds.chances(view.tables)[Result.K] / 36
    return f"{percent(kill)} kill" if kill and odds.on_table else effect_chance(view, odds)


def full_chance(view: View, odds: Odds) -> str:
    return " · ".join(dict.fromkeys([brief_chance(view, odds), effect_chance(view, odds)]))


def attack_card(view: View, line: Line) -> Card:
    """A past attack with its working and its roll, or any other line with its dice."""
    attack = line.attack
    if attack is None:
        return Card("The dice", dice=line.dice, notes=[Note(line.text, rule=line.rule or "")])
    card = odds_card(view, attack.odds) if attack.odds else Card(f"An unseen enemy at {attack.target}")
    card.dice = line.dice
    if attack.summary:
        card.spreads, card.notes = [], [Note(attack.summary, True, line.rule or "")]
    else:
        card.rows.append(Row(f"Rolled {attack.roll}", attack.result.label, "B6", total=True))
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
