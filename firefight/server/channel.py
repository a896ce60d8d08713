"""What a link opens: a seat at a game, the door of a training room, or one player's place in that room."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from firefight.server import limits
from firefight.server.feed import Feed

Json = dict[str, Any]
File = tuple[bytes, str]
"""Its bytes and its content type."""

Later = Callable[[Callable[[], object]], object]
"""Called from any thread, it has the game's thread run a function soon."""

WITHDRAWN = 4404
CROWDED_OUT = 4429
_REPLIES_KEPT = 256


class Page(Protocol):
    """An open socket. Neither method waits for it."""

    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...


def refusal(reason: str, rule: str | None = None, **flags: bool) -> Json:
    return {"refused": {"rule": rule, "reason": reason, **flags}}


class Channel:
    """All that belongs to one link. Only ``html``, ``messages`` and ``at_hand`` are used off the game's thread."""

    def __init__(self, later: Later) -> None:
        self.later = later
        self.feed = Feed()
        self.pages: list[Page] = []
        self.replies: dict[str, tuple[object, Json]] = {}
        self.messages = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_IN_A_BURST)

    @property
    def html(self) -> str:
        """The name of the page's file."""
        raise NotImplementedError

    def join(self, page: Page) -> None:
        raise NotImplementedError

    def leave(self, page: Page) -> None:
        if page in self.pages:
            self.pages.remove(page)

    def ask(self, body: Json) -> Json:
        raise NotImplementedError

    def act(self, key: str, stamp: str, body: Json) -> Json:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Called after ``act``, before its reply is sent."""

    def chat(self, key: str, text: str) -> Json:
        return refusal("There is no chat here.")

    def resource(self, name: str) -> File | None:
        return None

    def at_hand(self, name: str) -> File | None:
        """A resource that is already made, and so need not wait for the game's thread."""
        return None

    def once(self, key: str | None, content: object, work: Callable[[], Json]) -> Json:
        """A message that is sent again gets its first reply. Another under the same key must not seem to succeed."""
        if key is None:
            return work()
        if key not in self.replies:
            self.replies[key] = content, work()
        if len(self.replies) > _REPLIES_KEPT:
            del self.replies[next(iter(self.replies))]
        first, reply = self.replies[key]
        return reply if content == first else refusal("That key was used for another order. Give each order its own.")

    def make_room(self, most_pages: int) -> None:
        """The oldest page is likely a phone that went to sleep, and a player must never be locked out by it."""
        if len(self.pages) >= most_pages:
            self.pages.pop(0).close(CROWDED_OUT)

    def send(self, message: bytes) -> None:
        for page in self.pages:
            page.send(message)

    def close(self, code: int) -> None:
        for page in self.pages:
            page.close(code)
        self.pages = []
