"""What a page fetches by name: the map's pictures and the rulebook. None of it is secret."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import json

from firefight.engine.words import Audience
from firefight.files.pictures import BadPicture
from firefight.game.game import Game
from firefight.server.describing import pictures
from firefight.server.describing.book import page_json, title_of
from firefight.training.rulebook import Book, Diagram

if TYPE_CHECKING:
    pass

Resource = tuple[bytes, str]
_JPEG = "image/jpeg"


def _as_json(value: object) -> Resource:
    return json.encode(value, enc_hook=str), "application/json"


class Resources:
    def __init__(self, game: Game) -> None:
        # Taken now, so that ``get`` may run on any thread.
        self._scenario, self._view = game.scenario, game.view(Audience.BOTH)

    @cached_property
    def _book(self) -> Book:
        return Book(self._scenario)

    @cached_property
    def _underlay(self) -> pictures.Underlay | None:
        if (picture := self._scenario.map.picture) and picture.shown:
            with suppress(BadPicture):
                return pictures.underlay_of(picture)
        return None

    def get(self, name: str) -> Resource | None:
        if name == "sheet":
            return pictures.whole_sheet(self._view, underlay=self._underlay), _JPEG
        if found := re.fullmatch(r"tile/([0-9]{1,3})/(-?[0-9]{1,4})/(-?[0-9]{1,4})", name):
            scale, column, row = map(int, found.groups())
            tile = pictures.tile(self._view, scale, column, row, self._underlay)
            return (tile, _JPEG) if tile else None
        if name == "rules":
            return _as_json([(page.id, title_of(page)) for page in self._book.pages])
        if (found := re.fullmatch(r"rules/(\w+)", name)) and (page := self._book.page(found[1])):
            return _as_json(page_json(page))
        if (found := re.fullmatch(r"diagram/(\w+)/([0-9]{1,3})", name)) and (page := self._book.page(found[1])):
            block = dict(enumerate(page.blocks)).get(int(found[2]))
            return (pictures.whole_sheet(block.view, sharp=True), _JPEG) if isinstance(block, Diagram) else None
        return None
