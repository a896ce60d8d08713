"""What anyone may ask of the map at any time: what is there, what it sees, and where the enemy could fire."""

from firefight.engine.cards import Card
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.sight import lines_between, sees
from firefight.seat import explain
from firefight.seat.pieces import pieces_of
from firefight.seat.sight import probe, sight_limit
from firefight.seat.threats import covered_ground
from firefight.server.describing import marks
from firefight.server.describing.panel import Button, Panel, Point


def cards_at(view: View, point: Point) -> list[Card]:
    here = (piece for piece in pieces_of(view) if piece.hex == point.hex)
    piece = next((piece for piece in here if (piece.unit.id if piece.unit else None) == point.unit), None)
    return [explain.hex_card(view, point.hex), *([explain.piece_card(view, piece)] if piece else [])]


def add_aids(view: View, side: Side | None, panel: Panel) -> list[Button]:
    """Shade the map as the choice asks, and return the switches."""
    choice = panel.choice
    unit = view.units.get(choice.selected or "")
    unit = unit if unit and unit.in_play else None
    under = []
    viewer = unit
    if choice.at and not unit:
        viewer = view.units.get(choice.at.unit or "") or probe(choice.at.hex)
    if choice.sight and viewer:
        seen = {hex for hex in lines_between(view, viewer).visible(viewer.hex) if sees(view, viewer, hex)} | {
            viewer.hex
        }
        under.append(marks.area((hex for hex in view.board if hex not in seen), "shade", 0.55, "none"))
        if unit and choice.at and choice.at.hex != unit.hex:
            panel.cards.insert(0, explain.ruler_card(view, unit.hex, choice.at.hex))
    elif unit and (limit := sight_limit(view, unit)) is not None:
        under.append(marks.area(view.board.around(unit.hex, limit), "faint", edge="dashed"))
    if choice.threats and side:
        cover = covered_ground(view, side, unit if unit and unit.side is side else None)
        under += [marks.area(cover.later, "warning", 0.2, "none"), marks.area(cover.now, "danger", 0.3)]
    panel.marks[:0] = under
    switches = [Button("Sight", "v", choice.but(sight=not choice.sight), chosen=choice.sight)]
    if side and view.counters(side.enemy):
        switches.append(Button("Threats", "d", choice.but(threats=not choice.threats), chosen=choice.threats))
    return switches
