"""How much the server takes from anyone. docs/hosting.md states these."""

import time

MESSAGE_BYTES = 8_000
MESSAGES_A_SECOND = 100
MESSAGES_IN_A_BURST = 600
CHAT_CHARACTERS = 200
CHAT_LINES_A_SECOND = 1
CHAT_LINES_IN_A_BURST = 10
CHAT_LINES_KEPT = 100
PAGES_FOR_A_SEAT = 8
SPECTATORS = 50
PHONES_IN_A_ROOM = 60
NEW_NAMES_A_SECOND = 0.1
CONNECTIONS = 800
SECONDS_FOR_A_REQUEST = 10
UNREAD_BYTES = 4_000_000
"""A page that falls this far behind is dropped, and starts afresh when it connects again."""


class Allowance:
    """A token bucket."""

    def __init__(self, each_second: float, burst: int) -> None:
        self._each_second, self._burst = each_second, burst
        self._left, self._counted_at = float(burst), time.monotonic()

    def take(self) -> bool:
        """Use up one, and return whether there was one to use."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._each_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
