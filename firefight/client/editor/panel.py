"""The editor's bars and side panel: its buttons, the hint, and the cards."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

import pygame

from firefight.client.editor import sheets, trials
from firefight.client.editor.cards import cards_of
from firefight.client.editor.model import forces
from firefight.client.editor.tools.tool import Tool
from firefight.client.editor.tools.trays import KEYS
from firefight.client.hud.cards import card_height, draw_card
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, flow, spread
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.links import Links
from firefight.client.ui.style import BAR, BODY, DIM, GOLD, PANEL, TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import Side, count_of

if TYPE_CHECKING:
    from firefight.client.editor.scene import Editor

_ROW = 31
_COLUMNS = 2
_ROOM_BELOW_TOOLS = 120
_LABEL_INSETS = 19


class Panel:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._tools: list[tuple[Tool, pygame.Rect]] = []
        self._thumb: pygame.Rect | None = None
        self._cards_top = 0
        self._title_left = 0
        self._errors_visited = 0

    def layout(self) -> list[Placed]:
        editor = self._editor
        px, frame = editor.px, editor.frame
        tabs = [Command(name, partial(editor.take, name), KEYS[name], name == editor.tray) for name in editor.trays]
        placed = flow(px, tabs, frame.top.inflate(-px(20), -px(10)))
        self._title_left = placed[-1][1].right + px(16)
        actions = flow(px, self._actions(), frame.actions)
        if actions[-1][1].top >= frame.actions.bottom - px(GAP):
            actions = spread(px, self._actions(), frame.actions.move_to(height=px(BUTTON_HEIGHT)))
        return placed + self._tray() + actions

    def _actions(self) -> list[Command]:
        editor, document = self._editor, self._editor.document
        errors = count_of(len(document.errors), "error") if document.errors else "No errors"
        return [
            Command("Menu", editor.filing.open_menu, "escape"),
            Command("Save", editor.filing.save, "ctrl+s"),
            Command("Undo", editor.undo, "ctrl+z", enabled=document.can_undo),
            Command("Redo", editor.redo, "ctrl+y", enabled=document.can_redo),
            Command("Erase", self._toggle_eraser, "e", chosen=editor.eraser_out),
            *editor.sight_commands(),
            Command("Battle", partial(sheets.open_battle, editor), "f3"),
            Command(errors, self.visit_error, "f4", enabled=bool(document.errors)),
            Command("Test play", partial(trials.test_play, editor), "f5", primary=True),
            Command("Balance", partial(trials.check_balance, editor), "f6"),
        ]

    def _toggle_eraser(self) -> None:
        self._editor.eraser_out = not self._editor.eraser_out

    def visit_error(self) -> None:
        editor, errors = self._editor, self._editor.document.errors
        number = self._errors_visited % len(errors)
        self._errors_visited = number + 1
        if errors[number].places:
            editor.point_at(errors[number].places[0].hexes[0])
        editor.notify(f"{number + 1} of {len(errors)}: {errors[number].message}", warning=True)

    def _tray(self) -> list[Placed]:
        editor, tools, in_hand = self._editor, self._editor.tools, self._editor.tool
        px, row, placed = editor.px, editor.frame.tools, []
        if any(tool.sided for tool in tools):
            sides = [
                Command(side.label, partial(self._work_for, side), "s" * (side is not editor.side), side is editor.side)
                for side in Side
            ]
            placed += [(command, self._cell(row, number)) for number, command in enumerate(sides)]
            row = row.move(0, px(_ROW + GAP))
        rows = ceil(len(tools) / _COLUMNS)
        fitting = min(rows, max(2, (editor.frame.panel.bottom - row.y - px(_ROOM_BELOW_TOOLS)) // px(_ROW)))
        first = max(0, min(tools.index(in_hand) // _COLUMNS - fitting // 2, rows - fitting)) * _COLUMNS
        self._tools = [(tool, self._cell(row, n)) for n, tool in enumerate(tools[first : first + fitting * _COLUMNS])]
        placed += [
            (Command(tool.label, partial(editor.take, editor.tray, tool.label), chosen=tool is in_hand, row=True), area)
            for tool, area in self._tools
        ]
        rail = pygame.Rect(row.right + px(2), row.y, px(4), fitting * px(_ROW))
        thumb = rail.move_to(y=rail.y + rail.height * first // _COLUMNS // rows, height=rail.height * fitting // rows)
        self._thumb = thumb if fitting < rows else None
        row = row.move(0, fitting * px(_ROW) + px(GAP))
        for commands in (in_hand.commands(), self._tray_commands()):
            size = len(commands) if len(commands) > 4 else _COLUMNS
            for start in range(0, len(commands), size):
                placed += spread(px, commands[start : start + size], row)
                row = row.move(0, px(_ROW))
        self._cards_top = row.y + px(2)
        return placed

    def _tray_commands(self) -> list[Command]:
        filing = self._editor.filing
        return {
            "Ground": [Command("Generate a map", filing.generate, "a"), Command("Map size", filing.ask_size)],
            "Support": [Command("Add a battery", self._ask_which_gun, "a")],
        }.get(self._editor.tray, [])

    def _cell(self, row: pygame.Rect, number: int) -> pygame.Rect:
        px = self._editor.px
        down, across = divmod(number, _COLUMNS)
        step = (row.width + px(4)) // _COLUMNS
        return pygame.Rect(row.x + across * step, row.y + down * px(_ROW), step - px(4), row.height)

    def _work_for(self, side: Side) -> None:
        editor = self._editor
        editor.take(editor.tray)
        editor.side, editor.picked = side, None

    def _ask_which_gun(self) -> None:
        editor = self._editor
        guns = list(editor.scenario.tables.artillery.guns)[:12]
        choices = [
            Command(gun.capitalize(), partial(self._add_battery, gun), str(n) * (n < 10))
            for n, gun in enumerate(guns, 1)
        ]
        editor.app.push(Dialog(editor.app, f"A battery for the {editor.side.label}", "", choices))

    def _add_battery(self, gun: str) -> None:
        editor = self._editor
        editor.change("Add a battery", forces.with_battery(editor.scenario, editor.side, gun))
        editor.take("Support", editor.trays["Support"][-1].label)

    def draw(self, surface: pygame.Surface) -> None:
        editor = self._editor
        px, frame = editor.px, editor.frame
        for area, colour in ((frame.top, BAR), (frame.panel, PANEL), (frame.bottom, BAR)):
            pygame.draw.rect(surface, colour, area)
        editor.links = Links()
        self._draw_title(surface)
        text, warning = editor.notice
        hint = write_fitted(
            surface, px, text or self._hint(), 15, WARNING if text and warning else TEXT, frame.hint, True
        )
        editor.links.add_cited(hint, text)
        # Behind a box the tools are gone, and what hangs from them goes too.
        if editor.app.scene is editor:
            if self._thumb:
                pygame.draw.rect(surface, DIM, self._thumb)
            self._draw_cards(surface)

    def _draw_cards(self, surface: pygame.Surface) -> None:
        """With the minimap below them while the map is zoomed in, unless the first card needs its room."""
        editor, top = self._editor, self._cards_top
        px, frame = editor.px, editor.frame
        cards = [(card, card_height(px, card, frame.tools.width)) for card in cards_of(editor)]
        floor = frame.panel.bottom - px(4)
        if editor.draw_minimap(surface, below=top + (cards[0][1] if cards else 0) + px(4)):
            floor = frame.minimap.top - px(4)
        for card, height in cards:
            if top + (height if top > self._cards_top else px(36)) <= floor:
                area = pygame.Rect(frame.tools.x, top, frame.tools.width, min(height, floor - top))
                draw_card(surface, px, card, area, editor.links)
                top += height + px(GAP)

    def _draw_title(self, surface: pygame.Surface) -> None:
        editor, document = self._editor, self._editor.document
        px, bar = editor.px, editor.frame.top
        state = "unsaved" if document.modified else "saved" if document.stamp else ""
        right = write(
            surface, state, px.font(13), GOLD if document.modified else DIM, midright=(bar.right - px(12), bar.centery)
        ).left - px(10)
        name, room = editor.scenario.name, max(0, right - self._title_left)
        write(surface, name, px.font(17, bold=True), width=room, midright=(right, bar.centery))

    def _hint(self) -> str:
        editor = self._editor
        if editor.measuring:
            return "Click where the line of sight begins, then point at its end."
        if editor.eraser_out:
            return "Click or drag to erase what this tool makes. E puts the eraser away."
        return f"{editor.tool.hint} Right click erases. F2 lists the keys."

    def draw_icons(self, surface: pygame.Surface) -> None:
        """A long label takes its room from the icon."""
        px = self._editor.px
        for tool, area in self._tools:
            if icon := tool.icon(area.height - px(4)):
                spare = (
                    area.width - px.font(BODY - 1, tool is self._editor.tool).size(tool.label)[0] - px(_LABEL_INSETS)
                )
                shown = icon.get_rect().inflate(min(0, spare - icon.width), 0)
                if shown.width > 0:
                    surface.blit(icon, shown.move_to(midright=(area.right - px(3), area.centery)), shown)
