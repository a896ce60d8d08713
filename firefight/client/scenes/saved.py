"""The saved games and the shipped examples, to go on with or to replay."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.browse import Browse
from firefight.client.scenes.opening import open_path, play_opened, replay_opened
from firefight.client.scenes.page import ListPage
from firefight.client.scenes.preview import draw_preview
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.style import DIM
from firefight.client.ui.text import write
from firefight.engine.view import View
from firefight.engine.words import Audience, count_of
from firefight.files.errors import FileError
from firefight.files.folders import examples, own_saves
from firefight.files.games import Opened, open_file
from firefight.rules.base.victory import describe_outcome
from firefight.seat.record import Record

if TYPE_CHECKING:
    from firefight.client.app import App

_SMALL_WORDS = ("a", "and", "at", "for", "in", "of", "on", "the", "to")
_AUTOSAVE_NAME = re.compile(r"\d{4}-(?P<month>\d\d)-(?P<day>\d\d)-(?P<hour>\d\d)(?P<minute>\d\d)-(?P<title>.+)")


class SavedGames(ListPage):
    title = "Saved games and replays"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths: list[Path] = []
        self._opened: Opened | None = None
        self._view: View | None = None
        self._sharpening = False

    def labels(self) -> list[str]:
        return [_label(path) for path in self._paths]

    @property
    def list_area(self) -> pygame.Rect:
        return self.body.move_to(width=self.px(340))

    def build(self) -> None:
        super().build()
        if not self._paths:
            self._paths = own_saves() + examples()
        self._opened = self._view = None
        try:
            if self._paths:
                self._opened = open_file(self._paths[self.chosen])
                self._view = Record(self._opened.save).public_view()
            else:
                self.add_text_box(self.detail, "No games have been saved yet.")
        except FileError as error:
            self.add_text_box(self.detail, str(error))

    def layout(self) -> list[Placed]:
        app, opened = self.app, self._opened
        unfinished = opened is not None and Record(opened.save).outcome is None
        browse = Command(
            "Replay a file…", lambda: app.push(Browse(app, partial(open_path, app, then=replay_opened))), "f"
        )
        resume = Command("Continue", partial(self._open, play_opened), "c", enabled=unfinished)
        replay = Command(
            "Replay", partial(self._open, replay_opened), "return", primary=True, enabled=opened is not None
        )
        return self.rows() + self.footer([browse], [resume, replay])

    def _open(self, then: Callable[[App, Opened], None]) -> None:
        open_path(self.app, self._paths[self.chosen], then)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or self._sharpening

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, detail, view = self.px, self.detail, self._view
        if self._opened is None or view is None:
            return
        save, record = self._opened.save, Record(self._opened.save)
        write(
            surface,
            record.scenario.name,
            px.font(22, bold=True),
            width=detail.width,
            topleft=(detail.x, detail.y - px(4)),
        )
        facts = [
            describe_outcome(record.outcome)
            if record.outcome
            else f"Turn {record.view(Audience.BOTH).turn} of {record.scenario.turns}, unfinished"
        ]
        facts += [f"{side.label}: {name}" for side, name in save.players.items() if name]
        if save.notes:
            facts.append(count_of(len(save.notes), "note"))
        if save.warning:
            facts.append("cut short")
        write(surface, " · ".join(facts), px.font(14), DIM, width=detail.width, topleft=(detail.x, detail.y + px(28)))
        room = pygame.Rect(detail.x, detail.y + px(58), detail.width, detail.height - px(58))
        self._sharpening = draw_preview(surface, px, view, room)


def _label(path: Path) -> str:
    """A save's label, from the file's name alone, since opening every save would be slow."""
    if named := _AUTOSAVE_NAME.fullmatch(path.stem):
        return "{}/{} {}:{}  {}".format(*named.group("day", "month", "hour", "minute"), _title(named["title"]))
    return f"Example: {_title(path.stem.removeprefix('example-'))}" if path in examples() else path.stem


def _title(slug: str) -> str:
    words = enumerate(slug.split("-"))
    return " ".join(word if number and word in _SMALL_WORDS else word.capitalize() for number, word in words)
