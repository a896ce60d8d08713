"""Placing units, moving and turning them, and loading carriers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.board import DIRECTIONS, Direction, Hex
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import Path, value_at, with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.swatches import counter_of
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.ui.commands import Command
from firefight.engine.cards import Card, Note
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.view import View
from firefight.seat import explain

_TURNING_DRAG = 0.5


def _bearing(offset: Vector2) -> Direction:
    return max(DIRECTIONS, key=lambda way: toward(way).dot(offset))


class UnitTool(Tool):
    """Places units of one type. With no type it only picks up the units that are there."""

    sided = True

    def __init__(
        self, bench: Workbench, open_details: Callable[[Path], None], reveal: Callable[[Hex], None], type_id: str | None
    ) -> None:
        self._bench, self._open_details, self._reveal = bench, open_details, reveal
        if type_id is None:
            hint = "Click a unit, or drag it. A team dropped on a carrier boards. Details makes reinforcements."
            super().__init__("Select", hint)
        else:
            kind = bench.scenario.unit_types[type_id]
            hint = f"{kind.name or type_id}: click to place, and drag to face. Shift+click stacks."
            super().__init__(kind.short or type_id, hint)
        self._type = type_id

    def _boards(self, scenario: Scenario, hex: Hex) -> bool:
        placed = self._type and forces.with_unit(scenario, self._bench.side, self._type, hex, Direction.N, ride=True)
        return bool(placed and placed.force(self._bench.side).units[-1].carrier)

    def _held(self, scenario: Scenario, stroke: Stroke) -> Path | None:
        """The unit that the stroke began on, unless a new one is meant."""
        bench, start = self._bench, stroke.spots[0]
        picked = forces.path_of(scenario, bench.picked or "")
        if stroke.shift and not stroke.erasing:
            return None if self._type else picked
        if self._boards(scenario, start.hex) and not stroke.erasing:
            return None
        under = forces.path_of(scenario, stroke.unit or "")
        # A new unit may stand on a wreck, so only Select and the eraser take hold of one.
        if not under and (stroke.erasing or not self._type):
            under = forces.wreck_at(scenario, start.hex)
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
        return forces.with_unit(scenario, self._bench.side, self._type, start.hex, facing, ride=not stroke.shift)

    def _usual_facing(self, scenario: Scenario, hex: Hex) -> Direction:
        """The facing of the side's last vehicle, or else toward the middle of the map."""
        vehicles = [unit for unit in scenario.force(self._bench.side).units if forces.has_facing(scenario, unit)]
        middle = Hex.at((scenario.map.size[0] + 1) // 2, (scenario.map.size[1] + 1) // 2)
        return vehicles[-1].facing if vehicles else _bearing(Vector2(layout.centre(middle)) - layout.centre(hex))

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        bench, held = self._bench, self._held(before, stroke)
        if stroke.erasing:
            return
        if held is None:
            bench.picked = after.force(bench.side).units[-1].id if self._type else None
        elif after is before and bench.picked == value_at(before, held).id:
            self._pick_next([value_at(before, forces.path_of(before, stroke.unit or "") or held)])
        else:
            bench.picked = value_at(before, held).id

    def _pick_next(self, among: list[UnitPlan]) -> None:
        """Passengers come after their carriers."""
        bench = self._bench
        units = [each for unit in among for each in (unit, *forces.passengers(bench.scenario, unit))]
        ids = [unit.id for unit in units]
        unit = units[(ids.index(bench.picked) + 1) % len(ids) if bench.picked in ids else 0]
        bench.picked = unit.id
        if hex := forces.hex_of(bench.scenario, unit):
            self._reveal(hex)

    def _next(self) -> None:
        bench = self._bench
        self._pick_next([unit for unit in bench.scenario.force(bench.side).units if not unit.carrier])

    def commands(self) -> list[Command]:
        bench, scenario = self._bench, self._bench.scenario
        following = Command("Next", self._next, "n", enabled=bool(scenario.force(bench.side).units))
        if not (path := bench.picked_path):
            return [following]
        unit: UnitPlan = value_at(scenario, path)
        commands = [Command("Details", partial(self._open_details, path), "d")]
        if forces.has_facing(scenario, unit):
            commands.append(Command("Turn", partial(self.face, unit.facing.turned(1)), "t"))
        if unit.carrier and (hex := forces.hex_of(scenario, unit)):
            commands.append(
                Command("Unload", lambda: bench.change("Unload", forces.moved(scenario, path, hex, False)), "t")
            )
        remove = Command(
            "Remove", lambda: bench.change(f"Remove {unit.id}", forces.without_unit(scenario, path)), "backspace"
        )
        return [*commands, following, remove]

    def face(self, facing: Direction) -> None:
        bench, scenario = self._bench, self._bench.scenario
        if (path := bench.picked_path) and forces.has_facing(scenario, value_at(scenario, path)):
            bench.change("Turn", with_value(scenario, (*path, "facing"), facing), run=(path, "facing"))

    def card(self, scenario: Scenario, view: View) -> Card | None:
        if not (path := forces.path_of(scenario, self._bench.picked or "")):
            return None
        unit: UnitPlan = value_at(scenario, path)
        card = explain.unit_card(view, view.units[unit.id], brief=True)
        if not unit.in_action:
            card.notes.append(Note(f"{forces.fate_of(unit).capitalize()} before this battle opens."))
        if unit.arrives:
            card.notes.append(Note(f"Arrives in turn {unit.arrives}."))
        if aboard := [team.id for team in forces.passengers(scenario, unit)]:
            card.notes.append(Note(f"Carries {', '.join(aboard)}. Click again to pick one."))
        return card

    def icon(self, size: int) -> pygame.Surface | None:
        return counter_of(self._bench.scenario, self._bench.side, self._type, size) if self._type else None

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        if self._type or stroke.erasing:
            super().draw(canvas, spot, stroke)


def unit_tools(bench: Workbench, open_details: Callable[[Path], None], reveal: Callable[[Hex], None]) -> list[Tool]:
    types = [name for name, kind in bench.scenario.unit_types.items() if kind.serves(bench.side)]
    tools: list[Tool] = [UnitTool(bench, open_details, reveal, None)]
    for name in types:
        tools.append(tool := UnitTool(bench, open_details, reveal, name))
        if any(other.label == tool.label for other in tools[:-1]):
            tool.label = name
    return tools
