"""Placing units, moving and turning them, and loading carriers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.board import DIRECTIONS, Direction, Hex
from firefight.client.editor.model import forces, tracing
from firefight.client.editor.model.paths import Path, value_at, with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.swatches import counter_of
from firefight.client.editor.tools.tool import Spot, Stroke, Tool, in_rows
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.ui.commands import Command
from firefight.engine.cards import Card, Note
from firefight.engine.needs import types_for
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.view import View
from firefight.engine.words import count_of
from firefight.seat import explain

_TURNING_DRAG = 0.5


def _bearing(offset: Vector2) -> Direction:
    return max(DIRECTIONS, key=lambda way: toward(way).dot(offset))


class Helpers(NamedTuple):
    """What the unit tools ask of the rest of the editor."""

    open_unit: Callable[[Path], None]
    open_units: Callable[[list[Path]], None]
    reveal: Callable[[Hex], None]
    copy_commands: Callable[[], list[Command]]


class UnitTool(Tool):
    """Places units of one type. With no type it only picks up the units that are there."""

    sided = True

    def __init__(self, bench: Workbench, helpers: Helpers, type_id: str | None) -> None:
        self._bench, self._helpers = bench, helpers
        if type_id is None:
            hint = (
                "Click a unit, or drag it. A team dropped on a carrier boards. Drag a box, or Ctrl+click, for several."
            )
            super().__init__("Select", hint)
        else:
            kind = bench.scenario.unit_types[type_id]
            hint = f"{kind.name or type_id}: click to place, and drag to face. Shift+click stacks."
            super().__init__(kind.short or type_id, hint)
        self._type, self.starts_beside_map = type_id, type_id is None

    def _boards(self, scenario: Scenario, hex: Hex) -> bool:
        placed = self._type and forces.with_unit(scenario, self._bench.side, self._type, hex, Direction.N, ride=True)
        return bool(placed and placed.force(self._bench.side).units[-1].carrier)

    def _held(self, scenario: Scenario, stroke: Stroke) -> Path | None:
        """The unit that the stroke began on, unless a new one is meant."""
        bench, start = self._bench, stroke.spots[0]
        picked = forces.path_of(scenario, bench.picked or "")
        if stroke.beside_map:
            return None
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

    @property
    def _several(self) -> bool:
        return len(self._bench.selected) > 1 and bool(self._bench.selected_paths)

    def _group_held_at(self, scenario: Scenario, stroke: Stroke) -> Hex | None:
        """The hex by which the stroke carries all the selected units, if it does."""
        if not self._several or stroke.erasing or self._type:
            return None
        if stroke.shift:
            return forces.hex_of(scenario, value_at(scenario, self._bench.selected_paths[0]))
        return stroke.spots[0].hex if stroke.unit in self._bench.selected else None

    def _is_box(self, scenario: Scenario, stroke: Stroke) -> bool:
        return not (self._type or stroke.erasing or stroke.shift) and (stroke.ctrl or not self._held(scenario, stroke))

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        if stroke.ctrl and not stroke.erasing:
            return scenario
        if handle := self._group_held_at(scenario, stroke):
            return forces.shifted(scenario, self._bench.selected, handle, stroke.spots[-1].hex)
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
        if stroke.ctrl or self._is_box(before, stroke):
            self._select(stroke)
        elif self._group_held_at(before, stroke) and (after is not before or stroke.shift):
            return
        elif held is None:
            bench.picked = after.force(bench.side).units[-1].id if self._type else None
        elif after is before and bench.picked == value_at(before, held).id:
            self._pick_next([value_at(before, forces.path_of(before, stroke.unit or "") or held)])
        else:
            bench.picked = value_at(before, held).id

    def _select(self, stroke: Stroke) -> None:
        """The units in the stroke's box. With Ctrl they join the selection, and a clicked one may leave it."""
        bench, (start, end) = self._bench, (stroke.spots[0].hex, stroke.spots[-1].hex)
        kept = [value_at(bench.scenario, path).id for path in bench.selected_paths] if stroke.ctrl else []
        if start == end and stroke.unit:
            bench.selected = (
                [name for name in kept if name != stroke.unit] if stroke.unit in kept else [*kept, stroke.unit]
            )
            return
        box = set(tracing.box(start, end))
        boxed = [unit.id for _, _, unit in bench.scenario.unit_plans() if unit.hex in box and unit.in_action]
        bench.selected = list(dict.fromkeys((*kept, *boxed)))

    def _select_alike(self) -> None:
        """Every unit, passengers too, with the side and the type of one that is selected."""
        bench = self._bench
        kinds = {(path[0], value_at(bench.scenario, path).type) for path in bench.selected_paths}
        plans = bench.scenario.unit_plans()
        bench.selected = [unit.id for side, _, unit in plans if (side, unit.type) in kinds and unit.in_action]

    def _pick_next(self, among: list[UnitPlan]) -> None:
        """Passengers come after their carriers."""
        bench = self._bench
        units = [each for unit in among for each in (unit, *forces.passengers(bench.scenario, unit))]
        ids = [unit.id for unit in units]
        unit = units[(ids.index(bench.picked) + 1) % len(ids) if bench.picked in ids else 0]
        bench.picked = unit.id
        if hex := forces.hex_of(bench.scenario, unit):
            self._helpers.reveal(hex)

    def _next(self) -> None:
        bench = self._bench
        self._pick_next([unit for unit in bench.scenario.force(bench.side).units if not unit.carrier])

    def rows(self) -> list[list[Command]]:
        rows = in_rows(self._group_commands() if self._several else self.commands())
        if self._bench.selected_paths and not self._type:
            rows.append([Command("All like it", self._select_alike), *self._helpers.copy_commands()])
        return rows

    def _group_commands(self) -> list[Command]:
        bench = self._bench
        return [
            Command("Details", partial(self._helpers.open_units, bench.selected_paths), "d"),
            Command("Turn", partial(self._turn, lambda facing: facing.turned(1)), "t"),
            Command("Next", self._next, "n", enabled=bool(bench.scenario.force(bench.side).units)),
            Command("Remove", self._remove_group, "backspace"),
        ]

    def _remove_group(self) -> None:
        bench = self._bench
        count = count_of(len(bench.selected_paths), "unit")
        bench.change(f"Remove {count}", forces.without_units(bench.scenario, bench.selected))
        if not bench.notice:
            bench.notify(f"Removed {count}. Undo brings them back.")
        bench.selected = []

    def commands(self) -> list[Command]:
        bench, scenario = self._bench, self._bench.scenario
        following = Command("Next", self._next, "n", enabled=bool(scenario.force(bench.side).units))
        if not (path := bench.picked_path):
            return [following]
        unit: UnitPlan = value_at(scenario, path)
        commands = [Command("Details", partial(self._helpers.open_unit, path), "d")]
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
        self._turn(lambda _: facing)

    def _turn(self, new_facing: Callable[[Direction], Direction]) -> None:
        bench, scenario, paths = self._bench, self._bench.scenario, self._bench.selected_paths
        for path in paths:
            if forces.has_facing(scenario, unit := value_at(scenario, path)):
                scenario = with_value(scenario, (*path, "facing"), new_facing(unit.facing))
        bench.change("Turn", scenario, run=(paths, "facing"))

    def card(self, scenario: Scenario, view: View) -> Card | None:
        if self._several:
            units = [value_at(self._bench.scenario, path) for path in self._bench.selected_paths]
            counts = Counter(scenario.unit_types[unit.type].short or unit.type for unit in units)
            note = Note(", ".join(f"{count} {name}" for name, count in counts.items()))
            return Card(f"{count_of(len(units), 'unit')} selected", notes=[note])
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
        elif stroke.pressed and self._is_box(self._bench.scenario, stroke):
            canvas.outline(tracing.box(stroke.spots[0].hex, spot.hex), stroke.colour, canvas.weight(0.08))


def unit_tools(bench: Workbench, helpers: Helpers) -> list[Tool]:
    tools: list[Tool] = [UnitTool(bench, helpers, None)]
    for name in types_for(bench.scenario, bench.side):
        tools.append(tool := UnitTool(bench, helpers, name))
        if any(other.label == tool.label for other in tools[:-1]):
            tool.label = name
    return tools
