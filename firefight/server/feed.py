"""One audience's state as its pages hold it, and the patches that keep them up to date."""

import hashlib
from typing import Any

import msgspec
from msgspec import Raw

from firefight.game.codec import encode_custom

encode = msgspec.json.Encoder(enc_hook=encode_custom).encode


class Feed:
    def __init__(self) -> None:
        self.stamp = ""
        """It names the position. It is made only of what the audience knows, so it survives a restart."""

        self._parts: dict[str, bytes] = {}

    def whole(self) -> bytes:
        return self._message({key: Raw(part) for key, part in self._parts.items()}, {}, [])

    def patch(self, state: dict[str, Any], own_orders: int) -> bytes | None:
        """Move on to ``state``, and return the message that says so, or None if nothing has changed.

        ``own_orders`` tells apart two positions that look alike, such as before and after a pass.
        """
        parts = {key: encode(value) for key, value in state.items()}
        stamp = hashlib.sha256(b"%d %b" % (own_orders, b" ".join(parts.values()))).hexdigest()[:16]
        if stamp == self.stamp:
            return None
        changed, appended = {}, {}
        for key, part in parts.items():
            old = self._parts.get(key, b"")
            if old.startswith(b"[") and part.startswith(old[:-1] + b","):
                appended[key] = Raw(b"[" + part[len(old) :])
            elif part != old:
                changed[key] = Raw(part)
        dropped = [key for key in self._parts if key not in parts]
        self.stamp, self._parts = stamp, parts
        return self._message(changed, appended, dropped)

    def _message(self, changed: dict[str, Raw], appended: dict[str, Raw], dropped: list[str]) -> bytes:
        return encode({"type": "state", "stamp": self.stamp, "set": changed, "append": appended, "drop": dropped})
