"""Two changes to how pygame_gui sets text, for which it has no settings."""

from bisect import bisect_left

from pygame_gui.core import gui_font_pygame
from pygame_gui.core.text.text_line_chunk import TextLineChunkFTFont

from firefight.art.fonts import Typeface


def adapt_widget_text() -> None:
    # It sets a widget in one font, and draws boxes for the letters that this lacks.
    gui_font_pygame.Font = Typeface  # type: ignore[attr-defined]
    # Its own search stops at a letter that adds no width, as a kerned full stop does. A long word is then broken too
    # late for its row, which raises an error.
    TextLineChunkFTFont.x_pos_to_letter_index = _nearest_gap  # type: ignore[method-assign]


def _nearest_gap(self: TextLineChunkFTFont, x_pos: int) -> int:
    """How many letters lie before the gap that is nearest to ``x_pos``."""

    def beyond(letters: int) -> int:
        return int(self.x + self.font.get_rect(self.text[:letters]).right) - x_pos

    after = bisect_left(range(len(self.text)), 0, key=beyond)
    return min(max(after - 1, 0), after, key=lambda letters: abs(beyond(letters)))
