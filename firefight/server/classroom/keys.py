"""A room's links, kept for an evening so that phones come back by themselves if the room is opened again."""

import time
from pathlib import Path

import msgspec

from firefight.files.text import write_whole
from firefight.server.links import links_file, new_token

_SECONDS_KEPT = 12 * 3600


class Claim(msgspec.Struct):
    name: str
    entry: str
    """The name that the player's results go under, which renaming does not change."""

    device: str
    """A secret that the phone made before it asked, by which it is known even if it never heard the reply."""

    token: str = msgspec.field(default_factory=new_token)


class Keys(msgspec.Struct):
    door: str = msgspec.field(default_factory=new_token)
    made: float = msgspec.field(default_factory=time.time)
    claims: list[Claim] = []

    def write(self, results: Path) -> None:
        """Raises ``OSError``."""
        results.parent.mkdir(parents=True, exist_ok=True)
        write_whole(links_file(results), msgspec.json.encode(self), private=True)


def keys_for(results: Path) -> Keys:
    """This evening's, or new ones."""
    try:
        keys = msgspec.json.decode(links_file(results).read_bytes(), type=Keys)
    except (OSError, msgspec.DecodeError):
        return Keys()
    is_sound = all(len(token) == len(new_token()) for token in (keys.door, *(claim.token for claim in keys.claims)))
    return keys if is_sound and 0 <= time.time() - keys.made < _SECONDS_KEPT else Keys()
