"""The tools under each heading. One that needs a rule is offered while the rule is on, or its work is on the map."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from firefight.board import Field
from firefight.client.editor.model.paths import value_at
from firefight.client.editor.tools.brushes import ZoneBrush, cover_brush, ground_brushes
from firefight.client.editor.tools.lines import HexsideTool, line_tools
from firefight.client.editor.tools.markers import BatteryTool, ExitTool, NameTool, ObjectiveTool, PlaceTool
from firefight.client.editor.tools.tool import Tool
from firefight.client.editor.tools.units import unit_tools
from firefight.engine.needs import FORCE_NEEDS, MAP_NEEDS, START_NEEDS
from firefight.engine.scenario import Darkness, HouseRule

if TYPE_CHECKING:
    from firefight.client.editor.scene import Editor

KEYS = {"Ground": "g", "Lines": "r", "Units": "u", "Support": "m", "Victory": "o", "Guest": "x"}


def trays_of(editor: Editor) -> dict[str, list[Tool]]:
    trays = {
        "Ground": [*ground_brushes(editor), NameTool(editor)],
        "Lines": line_tools(editor),
        "Units": unit_tools(editor, editor.side),
        "Support": list(_support(editor)),
        "Victory": [ObjectiveTool(editor), ExitTool(editor)],
        "Guest": list(_guests(editor)),
    }
    return {name: tools for name, tools in trays.items() if tools}


def _support(editor: Editor) -> Iterator[Tool]:
    scenario, side = editor.document.scenario, editor.side
    on_hexsides = HouseRule.HEXSIDE_MINES in scenario.options.house_rules
    yield ZoneBrush(editor, "Set-up zone", "Units that start in the zone may be moved within it before play.", "zone")
    yield ZoneBrush(editor, "Mine zone", "Where the side may lay mines. With none, it is the set-up zone.", "mine_zone")
    hint = f"Click a hex{' or a hexside' * on_hexsides} to mine it."
    yield PlaceTool(editor, "Mines", hint, (side, "mines"), on_hexsides)
    if scenario.options.night is not Darkness.OFF or scenario.start.flares:
        yield PlaceTool(
            editor, "Flare", "Click a hex to have a flare alight over it at the start.", ("start", "flares")
        )
    for index in range(len(scenario.force(side).batteries)):
        yield BatteryTool(editor, (side, "batteries", index))


def _guests(editor: Editor) -> Iterator[Tool]:
    scenario = editor.document.scenario
    sown = set(editor.view.board.fields.values())
    for key, need in MAP_NEEDS.items():
        if need.met(scenario.options) or getattr(scenario.map, key) or key in sown:
            yield (
                cover_brush(editor, need.label, key[0]) if key in tuple(Field) else HexsideTool(editor, need.label, key)
            )
    for owner, needs in ((editor.side, FORCE_NEEDS), ("start", START_NEEDS)):
        for key, need in needs.items():
            # The dominoes of a battle under way are not a list of places, and are left to the file.
            if isinstance(places := value_at(scenario, (owner, key)), tuple) and (places or need.met(scenario.options)):
                on_hexsides = key == "trip_flares"
                hint = f"Click a hex{' or a hexside' * on_hexsides} to start with a {need.label.lower()} there."
                yield PlaceTool(editor, need.label, hint, (owner, key), on_hexsides)
