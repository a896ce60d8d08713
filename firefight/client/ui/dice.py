"""Drawing dice."""

import pygame

from firefight.client.ui.style import INK, TEXT

PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def draw_die(surface: pygame.Surface, area: pygame.Rect, pips: int) -> None:
    pygame.draw.rect(surface, TEXT, area, border_radius=area.width // 5)
    for x, y in PIPS.get(pips, ()):
        centre = (area.x + area.width * (0.5 + 0.26 * x) - 0.5, area.y + area.height * (0.5 + 0.26 * y) - 0.5)
        pygame.draw.aacircle(surface, INK, centre, area.width * 0.095)


def two_dice(total: int) -> tuple[int, int]:
    """Faces that add up to it. Only the total is rolled and recorded."""
    return total // 2, total - total // 2
