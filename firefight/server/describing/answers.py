"""The answers that take more than a line: a whole panel, the roster and the terrain key."""

from collections.abc import Callable

from msgspec import structs

from firefight.engine.cards import Card, Note, Row
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.seat import explain
from firefight.seat.roster import RosterRow, roster
from firefight.seat.seat import Seat
from firefight.seat.terrain_key import terrain_key
from firefight.server.describing import looking, marks
from firefight.server.describing.cards import card_json
from firefight.server.describing.deciding import after_tap, decision_panel, opening_choice, step_back
from firefight.server.describing.marching import plan_marks
from firefight.server.describing.marks import Json
from firefight.server.describing.menu import undo_button
from firefight.server.describing.panel import Choice, Panel, Point
from firefight.server.describing.questions import ForPanel

_IN_PLAY = ("Can act", "Done", "Passengers")


def panel_json(view: View, seat: Seat | None, asked: ForPanel, amend: Callable[[Panel, ForPanel], None]) -> Json:
    """``seat`` is None for a spectator, and once the game is over."""
    choice, point = asked.choice, asked.point
    deciding = seat if seat and seat.deciding and not seat.table.proposal else None
    if point:
        tapped = after_tap(deciding, choice, point) if deciding else choice.anew(at=point)
        choice = choice.but(at=None) if asked.hover and not tapped.at else tapped
    panel = decision_panel(deciding, choice) if deciding else Panel(choice, _idle_hint(view, seat))
    choice = panel.choice
    _add_selection(view, panel)
    if asked.hover and point and not choice.at and point.unit != choice.selected:
        panel.cards += looking.cards_at(view, point)
    switches = looking.add_aids(view, seat.side if seat else None, panel)
    if seat:
        panel.marks += plan_marks(view, seat.autopilot.planned, "white")
        if (undo := undo_button(seat)) and undo.act:
            switches.append(undo)
    amend(panel, asked)
    return structs.asdict(panel) | {
        "cards": [card_json(card) for card in panel.cards],
        "switches": switches,
        "aimed": bool(choice.at and panel.confirm),
        "back": step_back(choice, opening_choice(deciding) if deciding else Choice()),
    }


def _idle_hint(view: View, seat: Seat | None) -> str:
    if view.outcome:
        return "The game is over, and everything is shown. The menu has the result."
    if seat is None:
        return "You are watching, and see what both sides know. Click anything for its card."
    if seat.proposal:
        return "Answer the question above. You may look at the map first."
    return "It is not your turn. Click anything for its card."


def _add_selection(view: View, panel: Panel) -> None:
    """Mark what is selected, and say what was tapped if no order has."""
    at, unit = panel.choice.at, view.units.get(panel.choice.selected or "")
    if unit and unit.in_play:
        panel.marks.append(marks.halo([unit.carrier or unit.id], "light"))
        panel.focus = panel.focus or ([] if at else [unit.hex])
        panel.cards = panel.cards or [explain.unit_card(view, unit)]
    if at and not any(mark["mark"] in ("ring", "line", "ghost") for mark in panel.marks):
        panel.marks.append(marks.ring(at.hex, "white"))
        panel.cards += [card for card in looking.cards_at(view, at) if card not in panel.cards]
    if at:
        panel.focus.insert(0, at.hex)


def roster_json(view: View, own: Side | None) -> Json:
    groups = []
    for side in sorted(Side, key=lambda side: side is not own):
        for group, rows in roster(view, side).items():
            units = [_roster_row(row, side is own and group in _IN_PLAY) for row in rows]
            groups.append({"title": f"{side.label}: {group}", "units": units})
    return {"groups": groups}


def _roster_row(row: RosterRow, selectable: bool) -> Json:
    shown: Json = {"label": f"{row.unit}  {row.kind}" if row.unit else "?", "text": row.status, "disabled": not row.hex}
    if row.hex:
        shown["choice"] = Choice(selected=row.unit) if selectable else Choice(at=Point(row.hex, unit=row.unit))
    return shown


def terrain_json(view: View) -> Json:
    cards = []
    for row in terrain_key(view):
        figures = [Row("MP for foot / vehicle", row.movement, "B7"), Row("Cover for foot / vehicle", row.cover, "B5")]
        notes = [Note(row.note, rule=row.rule)] if row.note else []
        cards.append(Card(row.name, f"As at {row.example}", [each for each in figures if each.value], notes=notes))
    return {"cards": [card_json(card) for card in cards]}
