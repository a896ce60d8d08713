"""Where the bars, the map and the side panel lie in the window."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import pygame

from firefight.client.ui.commands import BUTTON_HEIGHT, GAP
from firefight.client.ui.style import Metrics

_TOP = 42
_PANEL = 304
_HINT = 28
_MINIMAP = 136
_NARROW = 1150


@dataclass(frozen=True)
class Frame:
    top: pygame.Rect
    strip: pygame.Rect
    """Above the map, for a screen that asks for one."""

    column: pygame.Rect
    """To the left of the map, likewise."""

    map: pygame.Rect
    panel: pygame.Rect
    bottom: pygame.Rect
    hint: pygame.Rect
    actions: pygame.Rect
    tools: pygame.Rect
    """A row of buttons at the head of the panel."""

    minimap: pygame.Rect
    references: pygame.Rect
    """A row of buttons at the foot of the panel."""

    @staticmethod
    @lru_cache(maxsize=8)
    def of(size: tuple[int, int], px: Metrics, extra_top: int = 0, extra_bottom: int = 0, extra_left: int = 0) -> Frame:
        """Asked for many times a frame, so its rects are shared: copy one to change it."""
        window = pygame.Rect((0, 0), size)
        rows = 2 if window.width < px(_NARROW) else 1
        bottom = pygame.Rect(0, 0, window.width, px(_HINT + extra_bottom + rows * (BUTTON_HEIGHT + GAP) + 2))
        bottom.bottom = window.bottom
        top = pygame.Rect(0, 0, window.width, px(_TOP))
        panel = pygame.Rect(window.width - px(_PANEL), top.bottom, px(_PANEL), bottom.top - top.bottom)
        minimap = pygame.Rect(0, 0, panel.width - px(20), px(_MINIMAP if panel.height > px(480) else _MINIMAP * 0.6))
        strip = pygame.Rect(0, top.bottom, panel.left, px(extra_top) if extra_top else 0)
        column = pygame.Rect(0, strip.bottom, px(extra_left) if extra_left else 0, panel.height - strip.height)
        references = pygame.Rect(panel.x + px(8), panel.bottom - px(28), panel.width - px(16), px(24))
        return Frame(
            top=top,
            strip=strip,
            column=column,
            map=column.move_to(x=column.right, width=panel.left - column.right),
            panel=panel,
            bottom=bottom,
            hint=pygame.Rect(px(12), bottom.top + px(2), window.width - px(24), px(_HINT - 2)),
            actions=pygame.Rect(
                px(10), bottom.top + px(_HINT + extra_bottom), window.width - px(20), px(rows * (BUTTON_HEIGHT + GAP))
            ),
            tools=pygame.Rect(panel.x + px(8), panel.y + px(8), panel.width - px(16), px(28)),
            minimap=minimap.move_to(midbottom=(panel.centerx, references.top - px(6))),
            references=references,
        )
