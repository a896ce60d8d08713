"""The page's files, read once into a table. No request ever names a path on disk."""

from __future__ import annotations

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from firefight.server.channel import File

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
}
_ALREADY_PACKED = ("image/png", "image/jpeg", "image/webp", "font/woff2")


def page_files() -> dict[str, File]:
    paths = Path(__file__).with_name("page").iterdir()
    return {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in paths if path.suffix in _TYPES}


def file_response(request: web.Request, file: File | None) -> web.Response:
    if file is None:
        raise web.HTTPNotFound(text="There is nothing of that name.")
    body, content_type = file
    tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=304, headers=headers)
    if content_type not in _ALREADY_PACKED and "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _packed(body), "gzip"
    return web.Response(body=body, headers=headers | {"Content-Type": content_type})


@lru_cache(maxsize=128)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
