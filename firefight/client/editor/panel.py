"""The editor's bars and side panel: its buttons, the hint, and the cards."""

from __future__ import annotations

from functools import partial
from math import ceil

import pygame

from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.tools.tool import Tool
from firefight.client.editor.tools.trays import KEYS, Toolbox
from firefight.client.hud.cards import card_height, draw_card
from firefight.client.hud.frame import Frame
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, flow, spread
from firefight.client.ui.keys import for_this_system
from firefight.client.ui.links import Links
from firefight.client.ui.style import BAR, BODY, DIM, GOLD, PANEL, TEXT, WARNING, Metrics
from firefight.client.ui.text import write, write_fitted
from firefight.engine.cards import Card
from firefight.engine.words import Side

_ROW = 31
_COLUMNS = 2
_ROOM_BELOW_TOOLS = 120
_LABEL_INSETS = 19


class Panel:
    def __init__(self, bench: Workbench, toolbox: Toolbox) -> None:
        self._bench, self._toolbox = bench, toolbox
        self._tools: list[tuple[Tool, pygame.Rect]] = []
        self._thumb: pygame.Rect | None = None
        self._cards_top = 0
        self._title_left = 0

    def layout(
        self, px: Metrics, frame: Frame, actions: list[Command], under_tools: list[list[Command]]
    ) -> list[Placed]:
        toolbox = self._toolbox
        tabs = [Command(name, partial(toolbox.take, name), KEYS[name], name == toolbox.tray) for name in toolbox.trays]
        placed = flow(px, tabs, frame.top.inflate(-px(20), -px(10)))
        self._title_left = placed[-1][1].right + px(16)
        bottom = flow(px, actions, frame.actions)
        if bottom[-1][1].top >= frame.actions.bottom - px(GAP):
            bottom = spread(px, actions, frame.actions.move_to(height=px(BUTTON_HEIGHT)))
        return placed + self._tray(px, frame, under_tools) + bottom

    def _tray(self, px: Metrics, frame: Frame, under_tools: list[list[Command]]) -> list[Placed]:
        toolbox, tools, in_hand = self._toolbox, self._toolbox.tools, self._toolbox.tool
        row, placed = frame.tools, []
        if any(tool.sided for tool in tools):
            for number, side in enumerate(Side):
                chosen = side is self._bench.side
                command = Command(side.label, partial(toolbox.work_for, side), "" if chosen else "s", chosen)
                placed.append((command, _cell(px, row, number)))
            row = row.move(0, px(_ROW + GAP))
        rows = ceil(len(tools) / _COLUMNS)
        fitting = min(rows, max(2, (frame.panel.bottom - row.y - px(_ROOM_BELOW_TOOLS)) // px(_ROW)))
        first = max(0, min(tools.index(in_hand) // _COLUMNS - fitting // 2, rows - fitting)) * _COLUMNS
        self._tools = [(tool, _cell(px, row, n)) for n, tool in enumerate(tools[first : first + fitting * _COLUMNS])]
        for tool, area in self._tools:
            take = partial(toolbox.take, toolbox.tray, tool.label)
            placed.append((Command(tool.label, take, chosen=tool is in_hand, row=True), area))
        rail = pygame.Rect(row.right + px(2), row.y, px(4), fitting * px(_ROW))
        thumb = rail.move_to(y=rail.y + rail.height * first // _COLUMNS // rows, height=rail.height * fitting // rows)
        self._thumb = thumb if fitting < rows else None
        row = row.move(0, fitting * px(_ROW) + px(GAP))
        for commands in (*in_hand.rows(), *under_tools):
            placed += spread(px, commands, row)
            row = row.move(0, px(_ROW))
        self._cards_top = row.y + px(2)
        return placed

    def draw_bars(self, surface: pygame.Surface, px: Metrics, frame: Frame, measuring: bool, links: Links) -> None:
        for area, colour in ((frame.top, BAR), (frame.panel, PANEL), (frame.bottom, BAR)):
            pygame.draw.rect(surface, colour, area)
        self._draw_title(surface, px, frame.top)
        notice = self._bench.notice
        colour = WARNING if notice and self._bench.notice_is_warning else TEXT
        hint = write_fitted(surface, px, notice or self._hint(measuring), 15, colour, frame.hint, True)
        links.add_cited(hint, notice)

    def minimap_fits(self, px: Metrics, frame: Frame, cards: list[Card]) -> bool:
        """Whether the first card leaves room for it."""
        first = card_height(px, cards[0], frame.tools.width) if cards else 0
        return self._cards_top + first + px(4) <= frame.minimap.top

    def draw_cards(
        self, surface: pygame.Surface, px: Metrics, frame: Frame, cards: list[Card], floor: int, links: Links
    ) -> None:
        """Draw the tools' scroll thumb, and as many cards as fit above ``floor``."""
        if self._thumb:
            pygame.draw.rect(surface, DIM, self._thumb)
        top = self._cards_top
        for card in cards:
            height = card_height(px, card, frame.tools.width)
            if top + (height if top > self._cards_top else px(36)) <= floor:
                area = pygame.Rect(frame.tools.x, top, frame.tools.width, min(height, floor - top))
                draw_card(surface, px, card, area, links)
                top += height + px(GAP)

    def _draw_title(self, surface: pygame.Surface, px: Metrics, bar: pygame.Rect) -> None:
        document = self._bench.document
        state, colour = ("unsaved", GOLD) if document.modified else ("saved" if document.stamp else "", DIM)
        right = write(surface, state, px.font(13), colour, midright=(bar.right - px(12), bar.centery)).left - px(10)
        if shown := self._bench.shown:
            title = f"{shown.side.label} variant {shown.number}"
            right = write(surface, title, px.font(15, bold=True), GOLD, midright=(right, bar.centery)).left - px(10)
        name, room = document.scenario.name, max(0, right - self._title_left)
        write(surface, name, px.font(17, bold=True), width=room, midright=(right, bar.centery))

    def _hint(self, measuring: bool) -> str:
        if measuring:
            return "Click where the line of sight begins, then point at its end."
        if self._toolbox.eraser_out:
            return "Click or drag to erase what this tool makes. E puts the eraser away."
        tool = self._toolbox.tool
        return for_this_system(f"{tool.hint}{' Right click erases.' if tool.erases else ''} F2 lists the keys.")

    def draw_icons(self, surface: pygame.Surface, px: Metrics) -> None:
        """A long label takes its room from the icon."""
        for tool, area in self._tools:
            if icon := tool.icon(area.height - px(4)):
                label_width = px.font(BODY - 1, tool is self._toolbox.tool).size(tool.label)[0]
                spare = area.width - label_width - px(_LABEL_INSETS)
                shown = icon.get_rect().inflate(min(0, spare - icon.width), 0)
                if shown.width > 0:
                    surface.blit(icon, shown.move_to(midright=(area.right - px(3), area.centery)), shown)


def _cell(px: Metrics, row: pygame.Rect, number: int) -> pygame.Rect:
    down, across = divmod(number, _COLUMNS)
    step = (row.width + px(4)) // _COLUMNS
    return pygame.Rect(row.x + across * step, row.y + down * px(_ROW), step - px(4), row.height)
