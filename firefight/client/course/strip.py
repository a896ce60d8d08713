"""The strip above or beside the map that carries a task, a question or a verdict."""

from typing import NamedTuple

import pygame

from firefight.client.ui.links import Links
from firefight.client.ui.style import CARD, INK, RULE_ID, TEXT, WHITE, Colour, Metrics
from firefight.client.ui.text import write, write_fitted

HEIGHT = 76
WIDTH = 176
RIGHT = (28, 104, 70)
WRONG = (146, 52, 40)


class Message(NamedTuple):
    """``word`` says in words what ``colour`` says."""

    word: str
    text: str
    rule: str | None = None
    colour: Colour = CARD


def draw_strip(
    surface: pygame.Surface, px: Metrics, area: pygame.Rect, message: Message, links: Links, size: int = 18
) -> None:
    pygame.draw.rect(surface, message.colour, area)
    upright = area.height > area.width
    label = area.move_to(height=px(58)) if upright else area.move_to(width=px(120))
    pygame.draw.rect(surface, pygame.Color(message.colour).lerp(INK, 0.35), label)
    middle = label.centery - (px(11) if message.rule else 0)
    write(
        surface, message.word, px.font(16, bold=True), WHITE, width=label.width - px(6), center=(label.centerx, middle)
    )
    if message.rule:
        cited = write(surface, f"Rule {message.rule}", px.font(14), RULE_ID, center=(label.centerx, middle + px(23)))
        links.add(cited, message.rule)
    room = pygame.Rect(label.right + px(12), area.y + px(2), area.width - label.width - px(24), area.height - px(4))
    if upright:
        room = pygame.Rect(area.x, label.bottom, area.width, area.height - label.height).inflate(-px(20), -px(16))
    write_fitted(surface, px, message.text, size, TEXT, room, middle=not upright)
