"""The campaigns to go on with, and those that can be started."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.campaign.keeping import CampaignFile, caught_up, delete, is_saved_campaign, read_saved, saved_campaigns
from firefight.campaign.reading import campaign_files, campaigns_folder, read_plan
from firefight.campaign.state import Campaign
from firefight.campaign.wording import replacements_in_words, standing
from firefight.client.campaign.route import draw_route
from firefight.client.campaign.scene import open_campaign, show_campaign
from firefight.client.campaign.starting import ask_for_seating, names_of
from firefight.client.scenes.browse import Browse, by_line
from firefight.client.scenes.page import ListPage
from firefight.client.scenes.rulesets import RulesetChoice
from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.text import write
from firefight.files.errors import FileError
from firefight.files.listed import Listed
from firefight.files.locks import stamp_of
from firefight.files.pictures import collect
from firefight.rules.schema import Ruleset
from firefight.seat.summary import club_rules_in_words

if TYPE_CHECKING:
    from firefight.client.app import App


def open_file_of_campaign(app: App, path: Path | None, ruleset: Ruleset | None = None) -> None:
    """A saved one goes on, and any other is shown ready to start."""
    if path and is_saved_campaign(path):
        open_campaign(app, path)
    else:
        app.push(Campaigns(app, path, ruleset))


class Campaigns(ListPage):
    title = "Campaigns"

    def __init__(self, app: App, path: Path | None = None, trying: Ruleset | None = None) -> None:
        """``path`` is the one to show first, and ``trying`` stands in for the remembered ruleset."""
        super().__init__(app)
        self._rules = RulesetChoice(app, self._list, trying)
        self._others: list[Path] = []
        self._labels: dict[Path, str] = {}
        self._read: dict[Path, Campaign | FileError] = {}
        self._saved: set[Path] = set()
        self._list(path)

    def _list(self, wanted: Path | None = None) -> None:
        wanted = wanted.absolute() if wanted else self._path
        known = [path.absolute() for path in (*saved_campaigns(), *campaign_files())]
        if wanted and wanted not in (*known, *self._others):
            self._others.append(wanted)
        paths, self._labels, self._read = list(dict.fromkeys(known + self._others)), {}, {}
        self._saved = {*(path.absolute() for path in saved_campaigns()), *filter(is_saved_campaign, paths)}
        for path in paths:
            name, stamp = Listed(path, None).name, stamp_of(path)
            if path in self._saved and stamp:
                self._labels[path] = f"{datetime.fromtimestamp(stamp.modified / 1e9):%d %b %H:%M} · {name}"
            else:
                self._labels[path] = f"New: {path.name if f'New: {name}' in self._labels.values() else name}"
        self.chosen = paths.index(wanted) if wanted else 0
        self.app.rebuild()

    def labels(self) -> list[str]:
        return list(self._labels.values())

    @property
    def _path(self) -> Path | None:
        return list(self._labels)[self.chosen] if self._labels else None

    @property
    def campaign(self) -> Campaign | None:
        read = self._read.get(self._path) if self._path else None
        return read if isinstance(read, Campaign) else None

    @property
    def _route_area(self) -> pygame.Rect:
        return self.detail.move_to(y=self.detail.y + self.px(40), height=self.px(104))

    def build(self) -> None:
        super().build()
        if (path := self._path) is None:
            self.add_text_box(self.detail, "No campaigns were found.")
            return
        if path not in self._read:
            try:
                if path in self._saved:
                    self._read[path] = caught_up(read_saved(path))
                else:
                    self._read[path] = Campaign(read_plan(path, self._rules.ruleset))
            except FileError as error:
                self._read[path] = error
        if isinstance(campaign := self._read[path], FileError):
            self.add_text_box(self.detail, f"This campaign cannot be played as it is.\n\n{by_line(campaign)}")
            return
        plan, parts = campaign.plan, []
        if path in self._saved:
            players = [f"{side.label}: {name}." for side, name in names_of(campaign.progress.seating).items()]
            parts.append(" ".join([standing(campaign), *players]))
        parts += [plan.heading.briefing, replacements_in_words(plan), *club_rules_in_words(plan.battles[plan.first])]
        top = self._route_area.bottom + self.px(14)
        room = self.detail.move_to(y=top, height=self.detail.bottom - top)
        self.add_text_box(room, "\n\n".join(" ".join(part.split()) for part in parts if part))

    def layout(self) -> list[Placed]:
        app, path, campaign = self.app, self._path or Path(), self.campaign
        other = Command("Open a file…", lambda: app.push(Browse(app, self._browsed, "Open a campaign")), "f")
        if path in self._saved:
            resume = partial(open_campaign, app, path)
            onward = Command("Continue", resume, "return", primary=True, enabled=campaign is not None)
            return self.rows() + self.footer([other, Command("Delete", self._ask_to_delete, "d")], [onward])
        start = Command("Start", self._ask_to_start, "return", primary=True, enabled=campaign is not None)
        left = [other, Command("Copy it to change", self._copy, "c", enabled=campaign is not None)]
        return (
            self.rows()
            + self.footer([*left, Command("Read again", self._list, "f5")], [start])
            + self._rules.button(self)
        )

    def _browsed(self, path: Path) -> None:
        while not isinstance(self.app.scene, Campaigns):
            self.app.pop()
        self._list(path)

    def _copy(self) -> None:
        assert self._path
        write_and_tell(self.app, campaigns_folder(), f"our-{self._path.stem}", ".yaml", self._path.read_bytes)
        self._list()

    def _ask_to_start(self) -> None:
        assert self.campaign
        ask_for_seating(self.app, self.campaign, self._start)

    def _start(self, campaign: Campaign) -> None:
        for scenario in campaign.plan.battles.values():
            collect(scenario.map.picture, (self._path or Path()).parent)
        try:
            file = CampaignFile.start(campaign)
        except FileError as error:
            self.app.push(Dialog(self.app, "The campaign has not begun", str(error)))
        else:
            show_campaign(self.app, file)

    def _ask_to_delete(self) -> None:
        text = f"{self.labels()[self.chosen]}\n\nIt will be deleted for good. Its battles stay under Saved games."
        choices = [Command("Delete", self._delete, "y"), Command("Keep it", lambda: None, "escape", primary=True)]
        self.app.push(Dialog(self.app, "Delete this campaign?", text, choices))

    def _delete(self) -> None:
        assert self._path
        try:
            delete(self._path)
        except FileError as error:
            self.app.push(Dialog(self.app, "It was not deleted", str(error)))
        else:
            self._others, self._labels = [path for path in self._others if path != self._path], {}
            self._list()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._list(Path(event.file))
        super().handle(event)

    def update(self, seconds: float) -> bool:
        self._rules.mention_problem()
        return super().update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if campaign := self.campaign:
            px, detail = self.px, self.detail
            corner = detail.x, detail.y - px(4)
            write(surface, campaign.plan.name, px.font(22, bold=True), width=detail.width, topleft=corner)
            draw_route(surface, px, campaign, campaign.route[-1], self._route_area)
