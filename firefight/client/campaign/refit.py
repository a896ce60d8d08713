"""One side's choice of what to replace, repair and rearm."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.campaign.keeping import CampaignFile
from firefight.campaign.state import Campaign, Member
from firefight.campaign.wording import condition_in_words
from firefight.client.campaign.forces import draw_member
from firefight.client.scenes.page import Page
from firefight.client.ui.commands import Command, Placed, right_aligned
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import CARD, DIM, GOLD, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import Side, count_of

if TYPE_CHECKING:
    from firefight.client.app import App

_ROW, _LOWEST_ROW, _INTRODUCTION = 80, 62, 46


class RefitPage(Page):
    def __init__(self, app: App, file: CampaignFile, side: Side, keep: Callable[[Campaign], object]) -> None:
        super().__init__(app)
        self._file, self._side, self._keep = file, side, keep
        self._page = 0
        self.title = f"The {side.label} force"

    @property
    def _is_open(self) -> bool:
        campaign = self._file.campaign
        return campaign.coming is not None and campaign.progress.started is None

    def _pages(self) -> list[list[tuple[Member, pygame.Rect]]]:
        """In two columns."""
        px, body, force = self.px, self.body, self._file.campaign.force(self._side)
        top, width = body.y + px(_INTRODUCTION), (body.width - px(8)) // 2
        down = min(max(1, (body.bottom - top) // px(_LOWEST_ROW)), (len(force) + 1) // 2)
        step = min(px(_ROW), (body.bottom - top) // down)
        return [
            [
                (member, pygame.Rect(body.x + n // down * (width + px(8)), top + n % down * step, width, step - px(6)))
                for n, member in enumerate(page)
            ]
            for page in paged(force, 2 * down)
        ]

    def _rows(self) -> list[tuple[Member, pygame.Rect]]:
        pages = self._pages()
        self._page = min(self._page, len(pages) - 1)
        return pages[self._page]

    def _buttons(self, member: Member, row: pygame.Rect) -> list[Placed]:
        campaign, unit = self._file.campaign, member.condition
        commands = [
            Command(
                f"{job.capitalize()}: {campaign.cost(member, job)}",
                partial(self._change, partial(campaign.with_job, member, job, job not in unit.jobs)),
                chosen=job in unit.jobs,
                enabled=campaign.may_order(member, job),
            )
            for job in unit.needs
            if self._is_open
        ]
        return right_aligned(self.px, commands, row.right - self.px(8), row.centery - self.px(16)) if commands else []

    def _change(self, changed: Callable[[], Campaign]) -> None:
        self._keep(changed())

    def layout(self) -> list[Placed]:
        campaign, side = self._file.campaign, self._side
        placed = [button for member, row in self._rows() for button in self._buttons(member, row)]
        left = page_buttons(self._page, len(self._pages()), partial(setattr, self, "_page"))
        right = [
            Command("Save all points", partial(self._change, partial(campaign.without_jobs, side)), "s"),
            Command("As advised", partial(self._change, partial(campaign.advised, side)), "a"),
        ]
        done = Command("Done", self.go_back, "return", primary=True)
        return placed + self.footer(left, [*right, done] if self._is_open else [done])

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, campaign = self.px, self._file.campaign
        if self._is_open:
            reserve = count_of(campaign.progress.reserve.get(self._side, 0), "point")
            left = f"{campaign.unspent(self._side)} of {reserve} unspent"
            write(surface, left, px.font(18, bold=True), GOLD, midright=(self.sheet.right, px(27)))
            text = "A light button is work that you will pay for when the battle starts. Points that you save are kept."
            if not campaign.progress.fought:
                text = "After each battle you are given points, to replace, repair and rearm units here."
        else:
            text = "This is the force as the battle began." if campaign.coming else "This is the force at the end."
        write_fitted(surface, px, text, 15, DIM, self.body.move_to(height=px(_INTRODUCTION - 6)), middle=True)
        for member, row in self._rows():
            pygame.draw.rect(surface, CARD, row, border_radius=px(6))
            counter = pygame.Rect(row.topleft, (row.height, row.height)).inflate(-px(12), -px(12))
            draw_member(surface, px, member, counter)
            unit, buttons, left_edge = member.condition, self._buttons(member, row), counter.right + px(10)
            width = (buttons[0][1].left if buttons else row.right) - left_edge - px(6)
            name = f"{unit.id} {member.type.name or unit.type}"
            write(surface, name, px.font(15, bold=True), width=width, topleft=(left_edge, row.y + px(5)))
            state = condition_in_words(member)
            state = state[0].upper() + state[1:] + (". Not in this battle" if member.resting else "")
            room = pygame.Rect(left_edge, row.y + px(26), width, row.height - px(26))
            write_fitted(surface, px, state, 14, WARNING if unit.destroyed or unit.damage else DIM, room)
