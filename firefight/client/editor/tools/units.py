"""Placing units, moving and turning them, and loading carriers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from firefight.board import DIRECTIONS, Direction, Hex
from firefight.client.editor import sheets
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, value_at, with_value
from firefight.client.editor.swatches import counter_of
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.hud import explain
from firefight.client.hud.cards import Card, Note
from firefight.client.map import layout
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.ui.commands import Command
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.words import Side

if TYPE_CHECKING:
    from firefight.client.editor.scene import Editor

_TURNING_DRAG = 0.5


def _bearing(offset: Vector2) -> Direction:
    return max(DIRECTIONS, key=lambda way: toward(way).dot(offset))


class UnitTool(Tool):
    """With no type it only picks up the units that are there."""

    sided = True

    def __init__(self, editor: Editor, type_id: str | None = None) -> None:
        if type_id is None:
            hint = "Click a unit, or drag it. A team dropped on a carrier boards. Details makes reinforcements."
            super().__init__(editor, "Select", hint)
        else:
            kind = editor.scenario.unit_types[type_id]
            hint = f"{kind.name or type_id}: click to place, and drag to face. Shift+click stacks."
            super().__init__(editor, kind.short or type_id, hint)
        self._type = type_id

    def _boards(self, scenario: Scenario, hex: Hex) -> bool:
        placed = self._type and forces.with_unit(scenario, self.editor.side, self._type, hex, Direction.N, ride=True)
        return bool(placed and placed.force(self.editor.side).units[-1].carrier)

    def _held(self, scenario: Scenario, stroke: Stroke) -> Path | None:
        """The unit that the stroke began on, unless a new one is meant."""
        editor, start = self.editor, stroke.spots[0]
        picked = forces.path_of(scenario, editor.picked or "")
        if stroke.shift and not stroke.erasing:
            return None if self._type else picked
        if self._boards(scenario, start.hex) and not stroke.erasing:
            return None
        under = forces.path_of(scenario, editor.unit_at_press or "")
        rider = picked and under and forces.path_of(scenario, value_at(scenario, picked).carrier or "") == under
        return picked if rider else under

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        start, end, held = stroke.spots[0], stroke.spots[-1], self._held(scenario, stroke)
        if stroke.erasing:
            return forces.without_unit(scenario, held) if held else scenario
        if held:
            moves = end.hex != start.hex or stroke.shift
            return forces.moved(scenario, held, end.hex, ride=True) if moves else scenario
        if self._type is None:
            return scenario
        dragged = Vector2(end.point) - start.point
        facing = _bearing(dragged) if dragged.length() > _TURNING_DRAG else self._usual_facing(scenario, start.hex)
        return forces.with_unit(scenario, self.editor.side, self._type, start.hex, facing, ride=not stroke.shift)

    def _usual_facing(self, scenario: Scenario, hex: Hex) -> Direction:
        """As the side's last vehicle, or else toward the middle of the map."""
        vehicles = [unit for unit in scenario.force(self.editor.side).units if forces.has_facing(scenario, unit)]
        middle = Hex.at((scenario.map.size[0] + 1) // 2, (scenario.map.size[1] + 1) // 2)
        return vehicles[-1].facing if vehicles else _bearing(Vector2(layout.centre(middle)) - layout.centre(hex))

    def finished(self, before: Scenario, stroke: Stroke) -> None:
        editor, held = self.editor, self._held(before, stroke)
        if stroke.erasing:
            return
        if held is None:
            editor.picked = editor.scenario.force(editor.side).units[-1].id if self._type else None
        elif editor.scenario is before and editor.picked == value_at(before, held).id:
            self._pick_next([value_at(before, forces.path_of(before, editor.unit_at_press or "") or held)])
        else:
            editor.picked = value_at(before, held).id

    def _pick_next(self, among: list[UnitPlan]) -> None:
        """Passengers come after their carriers."""
        editor = self.editor
        units = [each for unit in among for each in (unit, *forces.passengers(editor.scenario, unit))]
        ids = [unit.id for unit in units]
        unit = units[(ids.index(editor.picked) + 1) % len(ids) if editor.picked in ids else 0]
        editor.picked = unit.id
        editor.map.camera.reveal(filter(None, [forces.hex_of(editor.scenario, unit)]))

    def _next(self) -> None:
        editor = self.editor
        self._pick_next([unit for unit in editor.scenario.force(editor.side).units if not unit.carrier])

    def commands(self) -> list[Command]:
        editor, scenario = self.editor, self.editor.document.scenario
        following = Command("Next", self._next, "n", enabled=bool(scenario.force(editor.side).units))
        if not (path := editor.picked_path):
            return [following]
        unit: UnitPlan = value_at(scenario, path)
        commands = [Command("Details", partial(sheets.open_unit, editor, path), "d")]
        if forces.has_facing(scenario, unit):
            commands.append(Command("Turn", partial(self.face, unit.facing.turned(1)), "t"))
        if unit.carrier and (hex := forces.hex_of(scenario, unit)):
            commands.append(
                Command("Unload", lambda: editor.change("Unload", forces.moved(scenario, path, hex, False)), "t")
            )
        remove = Command(
            "Remove", lambda: editor.change(f"Remove {unit.id}", forces.without_unit(scenario, path)), "backspace"
        )
        return [*commands, following, remove]

    def face(self, facing: Direction) -> None:
        editor, scenario = self.editor, self.editor.scenario
        if (path := editor.picked_path) and forces.has_facing(scenario, value_at(scenario, path)):
            editor.change("Turn", with_value(scenario, (*path, "facing"), facing), run=(path, "facing"))

    def card(self) -> Card | None:
        editor = self.editor
        if not (path := editor.picked_path):
            return None
        unit: UnitPlan = value_at(editor.scenario, path)
        card = explain.unit_card(editor.view, editor.view.units[unit.id], brief=True)
        aboard = [team.id for team in forces.passengers(editor.scenario, unit)]
        card.notes += [Note(f"Arrives in turn {unit.arrives}.")] * bool(unit.arrives)
        card.notes += [Note(f"Carries {', '.join(aboard)}. Click again to pick one.")] * bool(aboard)
        return card

    def icon(self, size: int) -> pygame.Surface | None:
        return counter_of(self.editor.scenario, self.editor.side, self._type, size) if self._type else None

    def draw(self, canvas: Canvas, spot: Spot) -> None:
        if self._type or self.editor.erasing:
            super().draw(canvas, spot)


def unit_tools(editor: Editor, side: Side) -> list[Tool]:
    types = [name for name, kind in editor.scenario.unit_types.items() if kind.serves(side)]
    tools: list[Tool] = [UnitTool(editor)]
    for name in types:
        tools.append(tool := UnitTool(editor, name))
        if any(other.label == tool.label for other in tools[:-1]):
            tool.label = name
    return tools
