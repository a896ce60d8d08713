"""What a hosted game keeps across a restart: its links' tokens and its chat.

They are in a private file beside the save, because a save gets sent to people.
"""

import hashlib
import secrets
from pathlib import Path

import msgspec

from firefight.engine.words import Audience, Side
from firefight.files.text import write_whole
from firefight.game.game import Game

NAMES = {Audience.US: "us", Audience.USSR: "ussr", Audience.BOTH: "watch"}
"""Each audience that has a link, and what the commands call that link."""

_TOKEN_BYTES = 16


def new_token() -> str:
    # Hex, since a chat program would leave a final hyphen out of the link.
    return secrets.token_hex(_TOKEN_BYTES)


def is_same(token: str, given: str) -> bool:
    return secrets.compare_digest(token.encode(), given.encode(errors="replace"))


class ChatLine(msgspec.Struct):
    side: Side = msgspec.field(name="from")
    text: str


class Links(msgspec.Struct):
    game: str
    """A digest, so that another game saved under the same name does not inherit these links."""

    tokens: dict[Audience, str] = {}
    chat: list[ChatLine] = []
    in_browser: set[Side] = msgspec.field(default_factory=lambda: set(Side))
    """The sides that the window last gave to browsers."""

    def replace(self, audience: Audience) -> None:
        self.tokens[audience] = new_token()

    def audience_of(self, token: str) -> Audience | None:
        return next((each for each in NAMES if is_same(self.tokens[each], token)), None)

    def write(self, save: Path) -> None:
        """Raises ``OSError``."""
        write_whole(links_file(save), msgspec.json.encode(self), private=True)


def links_file(save: Path) -> Path:
    real = save.resolve()
    return real.with_name(f".{real.name}.links")


def links_for(game: Game, save: Path | None) -> Links:
    """The links that the game had when it was last hosted, or new ones."""
    digest = hashlib.sha256(f"{game.scenario.seed} {game.scenario.name}".encode(errors="replace")).hexdigest()
    try:
        links = msgspec.json.decode(links_file(save).read_bytes(), type=Links) if save else Links(digest)
    except (OSError, msgspec.DecodeError):
        links = Links(digest)
    if links.game != digest:
        links = Links(digest)
    for audience in NAMES:
        if len(links.tokens.get(audience, "")) < 2 * _TOKEN_BYTES:
            links.replace(audience)
    return links
