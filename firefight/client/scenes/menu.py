"""The first screen."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.overlay.counters import counter_face
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.scene import Form
from firefight.client.ui.style import BAR, BODY, DIM, FAINT, GOLD, PANEL
from firefight.client.ui.text import shortened, write
from firefight.engine.words import Side
from firefight.files.folders import own_saves
from firefight.files.shelf import title_of

if TYPE_CHECKING:
    from firefight.client.app import App

_COUNTERS = (
    (Side.US, "tank", "A1", "M60", -3.1, -0.9),
    (Side.US, "apc", "P1", "M113", -4.6, 0.3),
    (Side.US, "rifles", "F1", "RIFLE", -3.2, 1.3),
    (Side.USSR, "tank", "T1", "T62", 3.2, -0.6),
    (Side.USSR, "bridge layer", "601", "MTU", 4.6, 0.7),
    (Side.USSR, "", "?", "", 3.1, 1.6),
)


def open_ladder(app: App) -> None:
    from firefight.client.scenes.ladder import LadderPage

    app.push(LadderPage(app))


class Menu(Form):
    _latest: Path | None = None
    _latest_title = ""

    def build(self) -> None:
        super().build()
        self._latest = next(iter(own_saves()), None)
        self._latest_title = title_of(self._latest) if self._latest else ""

    def layout(self) -> list[Placed]:
        px, latest = self.px, self._latest
        title = shortened(self._latest_title, px.font(BODY - 1), px(190))
        resume = f"Continue: {title}" if title else "Continue"
        rows = [
            [
                Command("New battle", self._new_battle, "n", primary=True),
                Command("Quick battle", self._quick_battle, "b"),
            ],
            [Command(resume, partial(self._play, latest or Path()), "c", enabled=latest is not None)],
            [Command("Saved games and replays", self._saved_games, "r")],
            [Command("Campaign", self._campaign, "a"), Command("Club ladder", partial(open_ladder, self.app), "l")],
            [Command("Training", self._training, "t"), Command("Rules workshop", self._workshop, "w")],
            [Command("Editor", self._editor, "e"), Command("Rulebook", self._rulebook, "f1")],
            [Command("Settings", self._settings, "s"), Command("Quit", self.app.quit, "q")],
        ]
        x, y = self.app.area.center
        return [
            (command, pygame.Rect(x - px(150) + n * px(153), y + px(43 * down - 92), px(306 / len(row) - 6), px(38)))
            for down, row in enumerate(rows)
            for n, command in enumerate(row)
        ]

    # Each screen is imported when it is wanted, so that the menu comes up without waiting for them all.

    def _new_battle(self) -> None:
        from firefight.client.scenes.battles import Battles

        self.app.push(Battles(self.app))

    def _quick_battle(self) -> None:
        from firefight.client.scenes.quick import QuickBattle

        self.app.push(QuickBattle(self.app))

    def _campaign(self) -> None:
        from firefight.client.campaign.picker import Campaigns

        self.app.push(Campaigns(self.app))

    def _play(self, path: Path) -> None:
        from firefight.client.scenes.opening import open_path, play_opened

        open_path(self.app, path, play_opened)

    def _saved_games(self) -> None:
        from firefight.client.scenes.saved import SavedGames

        self.app.push(SavedGames(self.app))

    def _training(self) -> None:
        from firefight.client.course.home import CourseHome

        self.app.push(CourseHome(self.app))

    def _editor(self) -> None:
        from firefight.client.editor.opening import open_editor

        open_editor(self.app)

    def _workshop(self) -> None:
        from firefight.client.workshop.scene import Workshop

        self.app.push(Workshop(self.app))

    def _rulebook(self) -> None:
        from firefight.client.rulebook.scene import Rulebook

        self.app.push(Rulebook(self.app))

    def _settings(self) -> None:
        from firefight.client.scenes.preferences import Preferences

        self.app.push(Preferences(self.app))

    def press(self, key: str) -> None:
        super().press("n" if key == "return" and self.focus is None else key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._play(Path(event.file))
        super().handle(event)

    def draw(self, surface: pygame.Surface) -> None:
        px, area = self.px, self.app.area
        x, y = area.center
        surface.fill(BAR)
        self._draw_lattice(surface)
        for side, shape, name, kind, across, down in _COUNTERS:
            face = counter_face(side, px(76), False, shape, name, kind)
            surface.blit(face, face.get_rect(center=(x + across * px(84), y + down * px(84))))
        write(surface, "FIREFIGHT", px.font(64, bold=True), GOLD, center=(x, y - px(182)))
        write(surface, "US and Soviet platoons, 1976, with six house rules", px.font(18), DIM, center=(x, y - px(122)))
        credit = "An unofficial fan project. The base game's tables are our own."
        write(surface, credit, px.font(13), FAINT, midbottom=(x, area.bottom - px(10)))

    def _draw_lattice(self, surface: pygame.Surface) -> None:
        radius = self.px(56)
        corners = [pygame.Vector2(radius, 0).rotate(60 * corner) for corner in range(4)]
        for column in range(int(self.app.area.width / (1.5 * radius)) + 2):
            for row in range(-1, int(self.app.area.height / (1.732 * radius)) + 2):
                centre = (1.5 * radius * column, 1.732 * radius * (row + column % 2 / 2))
                pygame.draw.aalines(surface, PANEL, False, [corner + centre for corner in corners])
