"""The table of players by rules. Rows shrink to show a whole room, and then scroll."""

from collections.abc import Mapping, Sequence

import pygame

from firefight.client.ui.links import Links
from firefight.client.ui.style import CARD, INK, RULE_ID, TEXT, WHITE, Metrics
from firefight.client.ui.text import printable, write
from firefight.training.mastery import SIGNS, Mastery
from firefight.training.results import Score

# A ground and an ink. The grounds differ in lightness too, so that they read without colour.
_LOOKS = {
    Mastery.MASTERED: ((176, 228, 190), INK),
    Mastery.FADED: ((128, 170, 214), INK),
    Mastery.LEARNING: ((168, 152, 72), INK),
    Mastery.STRUGGLING: ((146, 52, 40), WHITE),
    Mastery.UNTRIED: (CARD, WHITE),
}
_TALLEST_ROW, _LOWEST_ROW, _HEADING = 28, 16, 20
_WIDEST_NAME, _NARROWEST_CELL = 130, 46

Cell = tuple[str, str | None]
"""A player and a rule. With no rule it is the player's name."""


class Grid:
    def __init__(
        self, px: Metrics, area: pygame.Rect, scores: Mapping[str, Mapping[str, Score]], rules: Sequence[str]
    ) -> None:
        self._px, self._area, self._scores, self._rules = px, area, scores, rules
        room = area.height - px(_HEADING)
        self._row = max(px(_LOWEST_ROW), min(px(_TALLEST_ROW), room // max(1, len(scores))))
        self._size = min(15, round(self._row / px.scale * 0.8))
        widest = max((px.font(self._size).size(printable(name))[0] for name in scores), default=0)
        self._names = min(widest, px(_WIDEST_NAME)) + px(10)
        self.rows_fitting = max(1, room // self._row)
        self.columns_fitting = max(1, (area.width - self._names) // px(_NARROWEST_CELL))

    def cells(self, first_row: int, first_column: int) -> dict[Cell, pygame.Rect]:
        px, area = self._px, self._area
        cells: dict[Cell, pygame.Rect] = {}
        rules = self._rules[first_column : first_column + self.columns_fitting]
        step = (area.width - self._names) // min(len(self._rules), self.columns_fitting)
        for down, player in enumerate(list(self._scores)[first_row : first_row + self.rows_fitting]):
            name = pygame.Rect(area.x, area.y + px(_HEADING) + down * self._row, self._names, self._row - px(1))
            row: dict[Cell, pygame.Rect] = {(player, None): name}
            for across, rule in enumerate(rules):
                row[player, rule] = name.move_to(x=name.right + across * step, width=step - px(2))
            cells |= row
        return cells

    def draw(self, surface: pygame.Surface, cells: Mapping[Cell, pygame.Rect], links: Links) -> None:
        px, top_player = self._px, next(iter(cells), ("", None))[0]
        for (player, rule), cell in cells.items():
            if rule is None:
                write(surface, player, px.font(self._size), TEXT, width=cell.width - px(4), midleft=cell.midleft)
                continue
            if player == top_player:
                heading = cell.move_to(y=self._area.y, height=px(_HEADING))
                links.add(heading, rule)
                write(surface, rule, px.font(14, bold=True), RULE_ID, width=cell.width, center=heading.center)
            score, face = self._scores[player][rule], px.font(min(13, self._size - 1), bold=True)
            (ground, ink), sign = _LOOKS[score.mastery], SIGNS[score.mastery]
            pygame.draw.rect(surface, ground, cell, border_radius=px(3))
            if score.summary:
                text = f"{score.summary}{sign}"
                write(surface, text if face.size(text)[0] <= cell.width else sign, face, ink, center=cell.center)
