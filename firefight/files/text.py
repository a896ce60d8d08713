"""Reading text however an editor saved it, and writing it so that a crash leaves the old file or the new."""

import codecs
import os
import tempfile
from pathlib import Path

from firefight.files.errors import file_error

MOST_BYTES = 50_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise file_error(path, 1, "there is no such file; check its name and folder") from None
    except (OSError, ValueError) as error:
        raise file_error(path, 1, f"it cannot be read ({cause(error)}); name a file that you may read") from None
    if len(data) > MOST_BYTES:
        raise file_error(path, 1, f"the file is over the limit of {MOST_BYTES // 10**6} MB; make it smaller")
    try:
        text = _decode(data)
    except UnicodeError:
        raise file_error(path, 1, "this is not text in a known encoding; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x00\x1a")


def _decode(data: bytes) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if encoding is None and len(data) > 1 and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    if encoding:
        return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) and error.strerror else str(error)).lower()


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step. Raises ``OSError``."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".firefight-", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).chmod(path.stat().st_mode if path.exists() else 0o644)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
