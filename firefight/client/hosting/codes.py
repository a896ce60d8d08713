"""A link as a QR code, and what to check when a phone cannot open it."""

from functools import lru_cache

import pygame
import segno

TROUBLE = (
    "If a phone cannot connect:\n"
    "•  Put it on the same Wi-Fi as this computer, with any VPN off.\n"
    "•  Let Python, or port {port}, through this computer's firewall.\n"
    "•  Guest and hotel Wi-Fi keep devices apart. Join a phone's hotspot instead."
)
NO_NETWORK = "This computer is on no network, so only its own browser can open the link. Join a Wi-Fi, then press A."
_QUIET_ZONE = 4


@lru_cache(maxsize=4)
def qr_code(text: str, largest: int) -> pygame.Surface:
    """Black on white, with a whole number of pixels to each square."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=_QUIET_ZONE)]
    picture = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), "black" if dark else "white")
    return pygame.transform.scale_by(picture, max(1, largest // len(rows)))
