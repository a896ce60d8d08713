"""The saved games and the shipped examples, to go on with, replay, name or delete."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.browse import Browse
from firefight.client.scenes.opening import open_path, play_opened, replay_opened
from firefight.client.scenes.page import ListPage
from firefight.client.scenes.preview import draw_preview
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.style import DIM, INK, TEXT
from firefight.client.ui.text import write
from firefight.engine.view import View
from firefight.engine.words import count_of
from firefight.files import shelf
from firefight.files.errors import FileError
from firefight.files.folders import examples, own_saves
from firefight.files.games import Opened, open_file
from firefight.seat.listing import Listing, listing_of, read_listing, unread_listing
from firefight.seat.record import Record

if TYPE_CHECKING:
    from firefight.client.app import App

_LONGEST_TITLE = 60


class SavedGames(ListPage):
    """Only the rows in view are read, one at a time and in the background, so any number of saves opens at once."""

    title = "Saved games and replays"
    row_height = 54

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._own, self._examples = own_saves(), examples()
        self._paths = self._own + self._examples
        self._listings: dict[Path, Listing] = {}
        self._reader = ThreadPoolExecutor(1)
        self._reading: tuple[Path, Future[Listing]] | None = None
        self._opened: Opened | None = None
        self._view: View | None = None
        self._sharpening = False

    def close(self) -> None:
        self._reader.shutdown(wait=False)

    def labels(self) -> list[str]:
        """A row has two lines, which a button cannot hold, so they are drawn over it."""
        return [""] * len(self._paths)

    @property
    def list_area(self) -> pygame.Rect:
        return self.body.move_to(width=min(self.px(460), self.body.width // 2))

    @property
    def _path(self) -> Path:
        return self._paths[self.chosen]

    def listing(self, path: Path) -> Listing:
        return self._listings.get(path) or unread_listing(path)

    def build(self) -> None:
        super().build()
        self._opened = self._view = None
        try:
            if self._paths:
                self._opened = open_file(self._path)
                self._view = Record(self._opened.save).public_view()
                self._listings[self._path] = listing_of(self._opened)
            else:
                self.add_text_box(self.detail, "No games have been saved yet.")
        except FileError as error:
            self.add_text_box(self.detail, str(error))

    def layout(self) -> list[Placed]:
        app, opened = self.app, self._opened
        unfinished = opened is not None and Record(opened.save).outcome is None
        is_own = self.chosen < len(self._own)
        browse = Command(
            "Replay a file…", lambda: app.push(Browse(app, partial(open_path, app, then=replay_opened))), "f"
        )
        name = Command("Name", self._ask_name, "n", enabled=is_own and opened is not None and opened.is_save)
        delete = Command("Delete", self._ask_to_delete, "d", enabled=is_own)
        resume = Command("Continue", partial(self._open, play_opened), "c", enabled=unfinished)
        replay = Command(
            "Replay", partial(self._open, replay_opened), "return", primary=True, enabled=opened is not None
        )
        return self.rows() + self.footer([browse, name, delete], [resume, replay])

    def _open(self, then: Callable[[App, Opened], None]) -> None:
        open_path(self.app, self._path, then)

    def _ask_name(self) -> None:
        assert self._opened
        text = "The name shows in this list and on Continue. Leave it empty to go by the battle's name."
        title = self._opened.save.title
        self.app.push(Prompt(self.app, "Name this game", text, self._rename, title, _LONGEST_TITLE, selected=True))

    def _rename(self, title: str) -> str | None:
        try:
            shelf.rename(self._path, title)
        except FileError as error:
            return str(error)
        return None

    def _ask_to_delete(self) -> None:
        listing = self.listing(self._path)
        text = f"{listing.name}\n{listing.facts}\n\nThe file {self._path.name} will be deleted for good."
        choices = [Command("Delete", self._delete, "y"), Command("Keep it", lambda: None, "escape", primary=True)]
        self.app.push(Dialog(self.app, "Delete this game?", text, choices))

    def _delete(self) -> None:
        try:
            shelf.delete(self._path)
        except FileError as error:
            self.app.push(Dialog(self.app, "It was not deleted", str(error)))
            return
        self._own.remove(self._path)
        self._paths = self._own + self._examples
        self.chosen = max(0, min(self.chosen, len(self._paths) - 1))
        self.app.rebuild()

    def _read_rows(self) -> bool:
        """Returns whether a row in view is still to be read."""
        if self._reading and self._reading[1].done():
            (path, read), self._reading = self._reading, None
            self._listings.setdefault(path, read.result())
        unread = [self._paths[number] for number in self.shown() if self._paths[number] not in self._listings]
        if unread and not self._reading:
            self._reading = unread[0], self._reader.submit(read_listing, unread[0])
        return bool(unread)

    def update(self, seconds: float) -> bool:
        reading = self._read_rows()
        return super().update(seconds) or self._sharpening or reading

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, detail, view = self.px, self.detail, self._view
        if self._opened is None or view is None:
            return
        save, name = self._opened.save, self.listing(self._path).name
        write(surface, name, px.font(22, bold=True), width=detail.width, topleft=(detail.x, detail.y - px(4)))
        facts = [Record(save).scenario.name] if save.title else []
        facts += [f"{side.label}: {player}" for side, player in save.players.items() if player]
        if save.notes:
            facts.append(count_of(len(save.notes), "note"))
        if save.warning:
            facts.append("cut short")
        write(surface, " · ".join(facts), px.font(14), DIM, width=detail.width, topleft=(detail.x, detail.y + px(28)))
        room = pygame.Rect(detail.x, detail.y + px(58), detail.width, detail.height - px(58))
        self._sharpening = draw_preview(surface, px, view, room)

    def draw_over_widgets(self, surface: pygame.Surface) -> None:
        px = self.px
        for number, (_, row) in zip(self.shown(), self.rows(), strict=True):
            listing, room = self.listing(self._paths[number]), row.inflate(-px(24), -px(10))
            bright, dim = (INK, INK) if number == self.chosen else (TEXT, DIM)
            when = write(surface, listing.when, px.font(12), dim, topright=(room.right, room.y + px(2)))
            name_width = when.left - room.x - px(8)
            write(surface, listing.name, px.font(15, bold=True), bright, width=name_width, topleft=room.topleft)
            standing = write(surface, listing.standing, px.font(13), dim, bottomright=room.bottomright)
            players_width = standing.left - room.x - px(8)
            write(surface, listing.players, px.font(13), dim, width=players_width, bottomleft=room.bottomleft)
        super().draw_over_widgets(surface)
