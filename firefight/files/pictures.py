"""Pictures of maps: taking one in, finding it again, and reading it.

A scenario or a save names its picture, and never a folder. Every picture that is used is copied to the ``pictures``
folder under a name that no other has. So a save finds it wherever the scenario has gone, and a file from someone else
cannot ask for a picture from elsewhere on the disk.
"""

from __future__ import annotations

import hashlib
import io
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from firefight.engine.scenario import Picture
from firefight.files.errors import FileError
from firefight.files.folders import home
from firefight.files.outputs import plain_stem, write_output
from firefight.files.text import cause, write_whole

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 200_000_000
MOST_PIXELS = 120_000_000
LONGEST_SIDE = 6000
"""A larger picture is reduced to this."""

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif")
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
_SHORTEST_SIDE = 32
_OWN_NAME = re.compile(r"[\w-]*-([0-9a-f]{12})\.jpg")


class BadPicture(Exception):
    """Why a picture cannot be used, and what to do, in sentences."""


def pictures_folder() -> Path:
    return home() / "pictures"


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def read_picture(path: Path, name: str = "") -> tuple[Image, float]:
    """The picture upright, in plain colour and reduced, and the factor of the reduction. Raises ``BadPicture``."""
    from PIL import Image, UnidentifiedImageError

    name = name or path.name
    too_large = (
        f"{name} is over the limit of {MOST_PIXELS // 10**6} million pixels. Scan or save it at a lower resolution."
    )
    try:
        if not path.is_file():
            raise BadPicture(f"There is no file {path}.")
        if path.stat().st_size > MOST_BYTES:
            raise BadPicture(f"{name} is over the limit of {MOST_BYTES // 10**6} MB. Save it as a JPEG.")
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise BadPicture(too_large)
            if min(image.size) < _SHORTEST_SIDE:
                raise BadPicture(f"{name} is only {image.width} by {image.height} pixels. Use a larger picture.")
            return _plain(image)
    except Image.DecompressionBombError:
        raise BadPicture(too_large) from None
    except UnidentifiedImageError:
        kinds = "JPEG, PNG, WebP, TIFF, BMP or GIF"
        raise BadPicture(f"{name} is not a {kinds} picture. Export a PDF or a phone's HEIC photo as a JPEG.") from None
    # Pillow reports damage in all of these ways.
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        why = cause(error) if getattr(error, "errno", None) else "it is damaged or cut short"
        raise BadPicture(f"{name} cannot be read: {why}. Copy or scan it again.") from None


def _plain(image: Image) -> tuple[Image, float]:
    from PIL import Image, ImageOps

    longest = max(image.size)
    # A JPEG can be decoded at a fraction of its size.
    image.draft(None, (image.width * LONGEST_SIDE // longest or 1, image.height * LONGEST_SIDE // longest or 1))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    if image.mode != "RGB":
        image = image.convert("RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return image, max(image.size) / longest


def take_in(path: Path) -> str:
    """Keep a copy without the camera's notes, such as its location, and return its name. Raises ``BadPicture``."""
    image, _ = read_picture(path)
    if not (data := _if_own(path)):
        file = io.BytesIO()
        image.info.clear()
        image.save(file, "JPEG", quality=90)
        data = file.getvalue()
        # The name goes into scenarios, which must find the picture on any system.
        stem = plain_stem(path.stem.encode("ascii", "replace").decode(), "map")
        path = Path(f"{stem}-{_fingerprint(data)}.jpg")
    try:
        _keep(pictures_folder() / path.name, data)
    except OSError as error:
        raise BadPicture(f"No copy of it can be kept in {pictures_folder()} ({cause(error)}).") from None
    return path.name


def _if_own(path: Path) -> bytes | None:
    """The file's bytes, if it is a whole copy of one that ``take_in`` made."""
    if named := _OWN_NAME.fullmatch(path.name):
        with suppress(OSError):
            if path.stat().st_size <= MOST_BYTES and _fingerprint(data := path.read_bytes()) == named[1]:
                return data
    return None


def _keep(path: Path, data: bytes) -> None:
    if not (path.is_file() and path.read_bytes() == data):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)


def _kept_path(picture: Picture) -> Path:
    if _OWN_NAME.fullmatch(picture.file):
        return pictures_folder() / picture.file
    # Two scenarios written by hand may each have a map.jpg, but will not line it up alike.
    lining = repr((picture.file, [(hex, float(x), float(y)) for hex, (x, y) in sorted(picture.anchors.items())]))
    return pictures_folder() / f"map.{_fingerprint(lining.encode())}"


def _beside(picture: Picture, folder: Path) -> Path | None:
    """Only a picture's bare name is looked for."""
    is_bare = not re.search(r"[/\\:]", picture.file) and picture.file.lower().endswith(SUFFIXES)
    return folder / picture.file if is_bare else None


def collect(picture: Picture | None, folder: Path) -> None:
    """Keep a copy of the picture, if it lies in this folder."""
    if not (picture and (path := _beside(picture, folder))):
        return
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= MOST_BYTES:
            kept = _kept_path(picture)
            # A damaged or altered file never replaces a true copy.
            if not _if_own(kept):
                _keep(kept, path.read_bytes())


def path_of(picture: Picture) -> Path:
    """Where its copy is. Raises ``BadPicture``."""
    if not _beside(picture, Path()):
        raise BadPicture(f"'{picture.file}' is not the bare name of a picture, such as map.jpg.")
    collect(picture, home() / "scenarios")
    with suppress(OSError, ValueError):
        if (path := _kept_path(picture)).is_file():
            return path
    raise BadPicture(f"{picture.file} is neither beside the file nor in {pictures_folder()}.")


def owned(picture: Picture) -> Picture:
    """The picture as ``take_in`` would have named it, so that it can be lined up anew. Raises ``BadPicture``."""
    if _OWN_NAME.fullmatch(picture.file):
        return picture
    path = path_of(picture)
    _, reduction = read_picture(path, picture.file)
    anchors = {
        hex: (round(4 * x * reduction) / 4, round(4 * y * reduction) / 4) for hex, (x, y) in picture.anchors.items()
    }
    return Picture(take_in(path), anchors, picture.shown)


def restore(picture: Picture, found: Path) -> None:
    """Take a file that the player has found as this picture: its copy, or the original. Raises ``BadPicture``."""
    own = _OWN_NAME.fullmatch(picture.file)
    try:
        read_picture(found)
        data = found.read_bytes()
        if own and _fingerprint(data) != own[1]:
            data = (pictures_folder() / take_in(found)).read_bytes()
        is_same = _fingerprint(data) == own[1] if own else found.name == picture.file
        if not is_same:
            raise BadPicture(f"{found.name} is not the picture that this map was lined up with.")
        _keep(_kept_path(picture), data)
    except OSError as error:
        raise BadPicture(f"No copy of it can be kept in {pictures_folder()} ({cause(error)}).") from None


def put_beside(picture: Picture, folder: Path) -> None:
    """So that the folder can be given to someone else. A file that is there is left alone. Raises ``BadPicture``."""
    kept, path = path_of(picture), folder / picture.file
    try:
        if not path.exists():
            write_output(path, kept.read_bytes())
        elif path.read_bytes() != kept.read_bytes():
            raise BadPicture(f"Another file is called {path}, and was left alone.")
    except (OSError, FileError) as error:
        raise BadPicture(f"{path} could not be written ({cause(error)}).") from None
