"""Reading text however an editor saved it, and writing it so that a crash leaves the old file or the new."""

import math
import os
import re
import secrets
import zlib
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from firefight.files.errors import file_error

MOST_BYTES = 50_000_000
MOST_LINES = 2_000_000

IS_WINDOWS = os.name == "nt"

_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?|.*[:*?].*")
_PIECE = 2**16
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    try:
        # Windows would wait for ever on a device such as aux, and calls an unmatched wildcard an invalid argument.
        if IS_WINDOWS and _RESERVED_ON_WINDOWS.fullmatch(path.name) and not os.path.isfile(path):  # noqa: PTH113
            raise FileNotFoundError
        with path.open("rb") as file:
            # In pieces, because one read would set aside the whole limit, and a pipe does not know its size.
            data = b"".join(islice(iter(lambda: file.read(_PIECE), b""), MOST_BYTES // _PIECE + 1))
    except FileNotFoundError:
        raise file_error(path, 1, "there is no such file; check its name and folder") from None
    except (OSError, ValueError) as error:
        raise file_error(path, 1, f"it cannot be read ({cause(error)}); name a file that you may read") from None
    if len(data) > MOST_BYTES:
        raise file_error(path, 1, f"the file is over the limit of {MOST_BYTES // 10**6} MB; make it smaller")
    # A save that was cut within a character would no longer be UTF-8. The line is lost in any case.
    if data.startswith((b'- {"', b'plans: {"'), data.rfind(b"\n") + 1):
        data = data.rstrip(bytes(range(0x80, 0x100)))
    # The library's own ranking would refuse a text that is mostly signs, and take a UTF-8 euro sign for three letters.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    decoded = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if decoded is None:
        raise file_error(path, 1, "this is not text in a known encoding; save as UTF-8")
    text = str(decoded).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise file_error(path, 1, f"the file is over the limit of {MOST_LINES:,} lines; make it smaller")
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


def cause(error: Exception) -> str:
    # Windows gives the same error for a file that is open elsewhere as for one that is forbidden.
    if IS_WINDOWS and isinstance(error, PermissionError) and error.errno:
        return "access is denied; if it is open in another program, close it"
    return (error.strerror if isinstance(error, OSError) and error.strerror else str(error)).lower()


def is_write_protected(path: Path) -> bool:
    """The mode is read too, since the system lets an administrator write anything."""
    try:
        return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except (OSError, ValueError):
        return False


def write_whole(path: Path, data: bytes, force: bool = False, private: bool = False) -> None:
    """Replace the file in one step, but a write-protected one only with ``force``. Raises ``OSError``.

    A ``private`` file can be read only by its owner.
    """
    if IS_WINDOWS and _RESERVED_ON_WINDOWS.fullmatch(path.name):
        raise OSError("the system keeps that name for a device, a hidden stream or a wildcard")
    if is_write_protected(path) and not force:
        raise PermissionError("it is write-protected")
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f"{draft_prefix(path)}{secrets.token_hex(4)}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not private:
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_prefix(path: Path) -> str:
    """How the name of a half-written copy begins. It is short, so that it fits wherever the file's own name does."""
    return f".firefight-{zlib.crc32(os.fsencode(path.name)):08x}-"
