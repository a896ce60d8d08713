"""Colours, sizes, and the widget theme made from them."""

from dataclasses import dataclass
from typing import Any

import pygame

from firefight.art.fonts import font
from firefight.engine.words import Result, Side

Colour = tuple[int, int, int] | tuple[int, int, int, int]

BAR = (24, 27, 32)
PANEL = (33, 37, 44)
CARD = (45, 51, 60)
RULE_LINE = (78, 86, 98)
TEXT = (236, 234, 228)
DIM = (170, 177, 188)
FAINT = (128, 135, 147)
INK = (22, 24, 28)
WHITE = (255, 255, 255)
GOLD = (250, 204, 72)
ORANGE = (245, 140, 30)
RULE_ID = (146, 186, 250)
WARNING = (255, 176, 150)
DANGER = (205, 40, 40)
GO = (40, 130, 90)

SIDE_COLOURS = {Side.US: (48, 100, 176), Side.USSR: (180, 58, 48)}
SIDE_TEXT = {Side.US: (140, 184, 250), Side.USSR: (250, 150, 138)}
RESULT_COLOURS = {
    Result.K: (232, 98, 88),
    Result.KF: (240, 150, 70),
    Result.KMS: (238, 198, 84),
    Result.S: (166, 190, 210),
    Result.NONE: (116, 124, 136),
}

DESIGN_SIZE = (1280, 720)
BODY = 15
SMALL = 13


@dataclass(frozen=True)
class Metrics:
    """Turns the sizes that layouts are written in, which are pixels at 1280×720, into pixels in this window."""

    scale: float

    @staticmethod
    def of(size: tuple[int, int], text_scale: float, density: float = 1) -> "Metrics":
        growth = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1]) / density
        # A larger window gives some of its room to the map, so text grows more slowly than it does.
        return Metrics(round(min(growth, growth**0.8) * density * text_scale * 20) / 20)

    def __call__(self, size: float) -> int:
        return round(size * self.scale) or 1

    def font(self, size: float = BODY, bold: bool = False) -> pygame.font.Font:
        return font(self(size), bold)


def widget_theme(px: Metrics) -> dict[str, Any]:
    def colours(normal: Colour, text: Colour = TEXT) -> dict[str, str]:
        hovered = pygame.Color(normal).lerp(WHITE, 0.14)
        states = {"normal": normal, "hovered": hovered, "active": hovered, "selected": normal}
        return {f"{state}_bg": _hex(colour) for state, colour in states.items()} | {
            f"{state}_text": _hex(text) for state in states
        }

    face = {"name": "noto_sans", "size": str(px(BODY - 1))}
    flat = {"shape": "rounded_rectangle", "shape_corner_radius": str(px(5)), "border_width": "0", "shadow_width": "0"}
    padding = {"text_horiz_alignment_padding": "0", "text_vert_alignment_padding": "0"}
    left = {"text_horiz_alignment": "left", "text_horiz_alignment_padding": str(px(12))}
    plain, chosen = colours((60, 67, 79)), colours((232, 229, 220), INK)
    field = {"dark_bg": _hex(BAR), "normal_text": _hex(TEXT), "normal_border": _hex(RULE_LINE)}
    return {
        "defaults": {"colours": plain | {"disabled_bg": _hex((41, 46, 54)), "disabled_text": _hex(FAINT)}},
        "button": {"font": face, "misc": flat | padding},
        "@primary": {"colours": colours(GOLD, INK), "font": face | {"bold": "1"}},
        "@chosen": {"colours": chosen, "font": face | {"bold": "1"}},
        "@row": {"colours": colours(CARD), "misc": left},
        "@chosen_row": {"colours": chosen, "font": face | {"bold": "1"}, "misc": left},
        "text_entry_line": {
            "colours": field,
            "font": face | {"size": str(px(BODY))},
            "misc": flat | {"border_width": "1", "padding": f"{px(8)},{px(2)}"},
        },
        "@prose": {
            "colours": field,
            "font": face | {"size": str(px(BODY))},
            "misc": flat | {"border_width": "1", "padding": f"{px(6)},{px(2)}", "line_spacing": "1.0"},
        },
        "text_box": {
            "colours": field | {"dark_bg": _hex(PANEL)},
            "font": face | {"size": str(px(BODY))},
            "misc": flat | {"shape": "rectangle", "padding": "0,0", "line_spacing": "1.0"},
        },
    }


def _hex(colour: Colour | pygame.Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*tuple(colour)[:3])
