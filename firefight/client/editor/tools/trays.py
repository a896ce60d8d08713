"""The tools under each heading. One that needs a rule is offered while the rule is on, or its work is on the map."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from firefight.board import Hex, Hexside, Place
from firefight.client.editor import sheets, victory_sheets
from firefight.client.editor.group_sheet import open_units
from firefight.client.editor.model import forces
from firefight.client.editor.model.paths import value_at
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.tools.brushes import Brush, ZoneTool, cover_tool, ground_tools
from firefight.client.editor.tools.copying import Clipboard, MarkTool, PasteTool
from firefight.client.editor.tools.lines import HexsideTool, line_tools
from firefight.client.editor.tools.markers import BatteryTool, ExitTool, NameTool, ObjectiveTool, PlaceTool
from firefight.client.editor.tools.tool import Tool
from firefight.client.editor.tools.units import Helpers, unit_tools
from firefight.client.kinds import place_kind
from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog
from firefight.engine.needs import gun_needs, offered
from firefight.engine.words import Side
from firefight.rules import rulebook_for

if TYPE_CHECKING:
    from firefight.client.app import App

KEYS = {"Ground": "g", "Lines": "r", "Units": "u", "Support": "m", "Victory": "o", "Guest": "x", "Copy": "c"}
_MOST_GUNS = 12


class Toolbox:
    """The trays, and which tool is in hand. ``reveal`` brings a hex into view, and ``on_take`` follows each choice."""

    def __init__(self, app: App, bench: Workbench, reveal: Callable[[Hex], None], on_take: Callable[[], None]) -> None:
        self._app, self._bench, self._reveal, self._on_take = app, bench, reveal, on_take
        self.tray = "Ground"
        self.eraser_out = False
        self._ground_brush, self._works_brush, self._zone_brush = Brush(0), Brush(0), Brush(None)
        self.clipboard = Clipboard(bench, partial(self.take, "Copy", "Paste"))
        self._in_hand: dict[str, str] = {}
        self._trays: dict[str, list[Tool]] = {}
        self._made_for: object = None

    @property
    def trays(self) -> dict[str, list[Tool]]:
        if self._made_for != (now := (self._bench.scenario, self._bench.side, self.clipboard.clip is None)):
            self._made_for, self._trays = now, self._make_trays()
        if self.tray not in self._trays:
            self.tray = "Ground"
        return self._trays

    @property
    def tools(self) -> list[Tool]:
        trays = self.trays
        return trays[self.tray]

    @property
    def tool(self) -> Tool:
        tools = self.tools
        return next((tool for tool in tools if tool.label == self._in_hand.get(self.tray)), tools[0])

    def take(self, tray: str, label: str | None = None) -> None:
        self.tray, self.eraser_out = tray, False
        if label:
            self._in_hand[tray] = label
        self._bench.notify("")
        self._on_take()

    def take_next(self, step: int) -> None:
        self.take(self.tray, self.tools[(self.tools.index(self.tool) + step) % len(self.tools)].label)

    def work_for(self, side: Side) -> None:
        self.take(self.tray)
        self._bench.side, self._bench.picked = side, None

    def toggle_eraser(self) -> None:
        self.eraser_out = not self.eraser_out

    def select_all(self) -> None:
        """In the Copy tray the whole map, and elsewhere the side's units."""
        bench = self._bench
        if self.tray == "Copy":
            self.take("Copy", "Mark")
            self.clipboard.corners = Hex.at(1, 1), Hex.at(*bench.scenario.map.size)
        else:
            self.take("Units", "Select")
            plans = bench.scenario.unit_plans()
            bench.selected = [unit.id for side, _, unit in plans if side is bench.side and unit.in_action]

    def copy(self, cut: bool) -> None:
        self.clipboard.copy(selection=self.tray != "Copy", cut=cut)

    def ask_for_battery(self) -> None:
        scenario = self._bench.scenario
        guns = [gun for gun in scenario.tables.artillery.guns if not gun_needs(scenario, gun)][:_MOST_GUNS]
        choices = [
            Command(gun.capitalize(), partial(self._add_battery, gun), str(number) if number < 10 else "")
            for number, gun in enumerate(guns, 1)
        ]
        self._app.push(Dialog(self._app, f"A battery for the {self._bench.side.label}", "", choices))

    def _add_battery(self, gun: str) -> None:
        bench = self._bench
        bench.change("Add a battery", forces.with_battery(bench.scenario, bench.side, gun))
        self.take("Support", self.trays["Support"][-1].label)

    def _make_trays(self) -> dict[str, list[Tool]]:
        app, bench = self._app, self._bench
        copy_commands = partial(self.clipboard.commands, selection=True)
        helpers = Helpers(
            partial(sheets.open_unit, app, bench), partial(open_units, app, bench), self._reveal, copy_commands
        )
        paste = [PasteTool(bench, self.clipboard)] if self.clipboard.clip else []
        trays = {
            "Ground": [
                *ground_tools(self._ground_brush, self._works_brush),
                NameTool(partial(sheets.open_name, app, bench)),
            ],
            "Lines": line_tools(),
            "Units": unit_tools(bench, helpers),
            "Support": list(self._support()),
            "Victory": [
                ObjectiveTool(partial(victory_sheets.open_objective, app, bench)),
                ExitTool(bench, partial(victory_sheets.open_exit, app, bench)),
            ],
            "Guest": list(self._declared(guests=True)),
            "Copy": [MarkTool(self.clipboard), *paste],
        }
        return {name: tools for name, tools in trays.items() if tools}

    def _support(self) -> Iterator[Tool]:
        bench, scenario, side = self._bench, self._bench.scenario, self._bench.side
        hint = "Units that start in the zone may be moved within it before play."
        yield ZoneTool("Set-up zone", hint, self._zone_brush, (side, "setup", "zone"))
        hint = "Where the side may lay mines. With none, it is the set-up zone."
        yield ZoneTool("Mine zone", hint, self._zone_brush, (side, "setup", "mine_zone"))
        mined = {rule.mines_on for rule in rulebook_for(scenario)}
        yield PlaceTool("Mines", "mine it", (side, "mines"), Place if Hexside in mined else Hex)
        yield from self._declared(guests=False)
        for index in range(len(scenario.force(side).batteries)):
            yield BatteryTool(bench, (side, "batteries", index), partial(sheets.open_battery, self._app, bench))

    def _declared(self, guests: bool) -> Iterator[Tool]:
        """A tool for each list of places that the guest rules, or else the other rules, have declared."""
        scenario = self._bench.scenario
        for part in ("map", self._bench.side, "start"):
            for need in offered(value_at(scenario, (part,)), scenario.options):
                setting, kind = need.setting, place_kind(need.setting)
                if kind is None or need.is_guest != guests:
                    continue
                if setting.initial:
                    yield cover_tool(self._ground_brush, setting.label, setting.initial)
                elif part == "map" and kind is Hexside:
                    yield HexsideTool(setting.label, setting.key)
                else:
                    yield PlaceTool(setting.label, "place one there for the start", (part, setting.key), kind)
