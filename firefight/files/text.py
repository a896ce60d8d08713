"""Reading text however an editor saved it, and writing it so that a crash leaves the old file or the new."""

import codecs
import os
import re
import secrets
import zlib
from contextlib import suppress
from itertools import islice
from pathlib import Path

from firefight.files.errors import file_error

MOST_BYTES = 50_000_000
MOST_LINES = 2_000_000

_PIECE = 2**16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# An accented letter or a curly quote in UTF-8. Real Windows-1252 text does not hold these pairs.
_PLAINLY_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            # In pieces, because one read would set aside the whole limit, and a pipe does not know its size.
            data = b"".join(islice(iter(lambda: file.read(_PIECE), b""), MOST_BYTES // _PIECE + 1))
    except FileNotFoundError:
        raise file_error(path, 1, "there is no such file; check its name and folder") from None
    except (OSError, ValueError) as error:
        raise file_error(path, 1, f"it cannot be read ({cause(error)}); name a file that you may read") from None
    if len(data) > MOST_BYTES:
        raise file_error(path, 1, f"the file is over the limit of {MOST_BYTES // 10**6} MB; make it smaller")
    text = _decode(data, path).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise file_error(path, 1, f"the file is over the limit of {MOST_LINES:,} lines; make it smaller")
    return text.lstrip("\ufeff").rstrip("\x00\x1a")


def _decode(data: bytes, path: Path) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if marked is None and len(data) > 1 and 0 in data[:2]:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    decoder = codecs.getincrementaldecoder(marked or "utf-8")()
    try:
        text = decoder.decode(data)
        if not decoder.getstate()[0]:
            return text
        # The file stops within a character, as a save that was cut short may.
        if marked or not text.isascii():
            return f"{text}\ufffd"
    except UnicodeDecodeError as error:
        if marked or _PLAINLY_UTF8.search(data):
            line = data.count(b"\n", 0, error.start) + 1
            problem = "this line is not in the same encoding as the rest; retype its accents, and save as UTF-8"
            raise file_error(path, line, problem) from None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise file_error(path, line, "this is not text in a known encoding; save it as UTF-8") from None


def cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) and error.strerror else str(error)).lower()


def is_write_protected(path: Path) -> bool:
    """The mode is read too, since the system lets an administrator write anything."""
    try:
        return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except (OSError, ValueError):
        return False


def write_whole(path: Path, data: bytes, force: bool = False) -> None:
    """Replace the file in one step, but a write-protected one only with ``force``. Raises ``OSError``."""
    if is_write_protected(path) and not force:
        raise PermissionError("it is write-protected")
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f"{draft_prefix(path)}{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_prefix(path: Path) -> str:
    """How the name of a half-written copy begins. It is short, so that it fits wherever the file's own name does."""
    return f".firefight-{zlib.crc32(os.fsencode(path.name)):08x}-"
