"""Buying a quick battle's forces with points, one person at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.page import Page
from firefight.client.scenes.preview import draw_preview
from firefight.client.scenes.seating import Seats
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import CARD, DIM, TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.design.quick import Engagement, Item, Purchase, UnplayableError
from firefight.engine.scenario import Scenario
from firefight.engine.view import view_of
from firefight.engine.words import Audience, Side
from firefight.files.games import fresh_seed
from firefight.game.opening import opening_state

if TYPE_CHECKING:
    from firefight.client.app import App

_ROW, _LEAST_ROW, _HEADING = 50, 35, 22


def buy_forces(app: App, engagement: Engagement, seats: Seats, then: Callable[[Scenario], None]) -> None:
    """The computer draws its own from a seed that nobody is shown."""
    dice = Random(fresh_seed())
    bought: dict[Side, Purchase] = {side: engagement.market(side).suggested(dice) for side in seats.computers}
    if people := [side for side in Side if side not in bought]:
        app.push(BuyingPage(app, engagement, people, bought, then))
    else:
        _field(app, engagement, bought, then)


def _field(app: App, engagement: Engagement, bought: dict[Side, Purchase], then: Callable[[Scenario], None]) -> None:
    try:
        scenario = engagement.scenario(bought)
    except UnplayableError as error:
        app.push(Dialog(app, "This battle cannot be played", str(error)))
    else:
        then(scenario)


class BuyingPage(Page):
    """There is no way back to a force once it is done, so the next person cannot look at it."""

    def __init__(
        self,
        app: App,
        engagement: Engagement,
        people: Sequence[Side],
        bought: dict[Side, Purchase],
        then: Callable[[Scenario], None],
    ) -> None:
        super().__init__(app)
        self._engagement, self._people, self._bought, self._then = engagement, people, bought, then
        self._sharpening = False
        self._seat(people[0])

    def _seat(self, side: Side) -> None:
        self.market = self._engagement.market(side)
        self.title = f"Buy the {side.label} force"
        self.covered, self._page, self.focus = len(self._people) > 1, 0, None
        self._take(self.market.suggested())

    def _take(self, purchase: Counter[Item]) -> None:
        side = self.market.side
        self.purchase, self.problem = purchase, ""
        battle = self._engagement.between({side: purchase})
        self._briefing, self._view = battle.briefing, view_of(opening_state(battle), Audience(side))

    def _add(self, item: Item) -> None:
        if refusal := self.market.refusal_to_add(self.purchase, item):
            self.problem = refusal
        else:
            self._take(self.purchase + Counter([item]))

    def _remove(self, item: Item) -> None:
        self._take(self.purchase - Counter([item]))

    def _done(self) -> None:
        side = self.market.side
        self.problem = self.market.refusal(self.purchase) or ""
        if self.problem:
            return
        self._bought[side] = self.purchase
        if side is self._people[-1]:
            _field(self.app, self._engagement, self._bought, self._leave)
        else:
            self._seat(side.enemy)

    def _leave(self, scenario: Scenario) -> None:
        self.app.remove(self)
        self._then(scenario)

    def go_back(self) -> None:
        if self.market.side is self._people[0]:
            super().go_back()
        else:
            text = f"The {self._people[0].label} force is secret, so it will have to be bought again."
            self.app.push(Dialog(self.app, "Go back?", text, [Command("Go back", self.app.pop, "y")]))

    @property
    def _table(self) -> pygame.Rect:
        body, top = self.body, self.px(_HEADING)
        return pygame.Rect(body.x, body.y + top, body.width * 11 // 20, body.height - top + self.px(8))

    def _pages(self) -> list[Sequence[Item]]:
        return paged(list(self.market.wares), max(1, self._table.height // self.px(_LEAST_ROW))) or [[]]

    def _rows(self) -> list[tuple[Item, pygame.Rect]]:
        pages, table = self._pages(), self._table
        step = min(self.px(_ROW), table.height // max(1, len(pages[0])))
        return [
            (item, table.move_to(y=table.y + number * step, height=step - self.px(2)))
            for number, item in enumerate(pages[self._page % len(pages)])
        ]

    def layout(self) -> list[Placed]:
        px = self.px
        if self.covered:
            # Not Enter, which the last person may press twice.
            return self.footer(
                [], [Command("I am alone", partial(setattr, self, "covered", False), "space", primary=True)]
            )
        placed: list[Placed] = []
        for item, row in self._rows():
            button = pygame.Rect(0, 0, px(38), px(BUTTON_HEIGHT - 2)).move_to(midright=(row.right - px(4), row.centery))
            fewer = Command("–", partial(self._remove, item), enabled=self.purchase[item] > 0)
            placed += [(fewer, button.move(-px(74), 0)), (Command("+", partial(self._add, item)), button)]
        choices = [
            Command("Suggested", lambda: self._take(self.market.suggested()), "s"),
            Command("Clear", lambda: self._take(Counter()), "c"),
            *page_buttons(self._page % len(self._pages()), len(self._pages()), partial(setattr, self, "_page")),
        ]
        return placed + self.footer(choices, [Command("Done", self._done, "return", primary=True)])

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or self._sharpening

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, side, (x, y) = self.px, self.market.side, self.body.center
        if self.covered:
            self._sharpening = False
            write(surface, f"{side.label}: take the seat", px.font(32, bold=True), center=(x, y - px(22)))
            write(surface, f"{side.enemy.label}: please look away.", px.font(18), DIM, center=(x, y + px(24)))
            return
        left = self.market.budget - self.market.cost(self.purchase)
        points = f"{left} of {self.market.budget} points left"
        write(surface, points, px.font(20, bold=True), midright=(self.sheet.right, px(27)))
        self._draw_table(surface)
        self._draw_panel(surface)

    def _draw_table(self, surface: pygame.Surface) -> None:
        px, table = self.px, self._table
        cost_at, count_at = table.right - px(140), table.right - px(60)
        for heading, x in (("Cost", cost_at), ("Bought", count_at)):
            write(surface, heading, px.font(13), DIM, midbottom=(x, table.y - px(3)))
        for item, row in self._rows():
            ware, width = self.market.wares[item], row.width - px(172)
            pygame.draw.rect(surface, CARD, row, border_radius=px(5))
            x, y = row.x + px(10), row.centery
            write(surface, ware.title, px.font(14, bold=True), width=width, midleft=(x, y - px(8)))
            note, colour = (ware.doubt, WARNING) if ware.doubt else (self.market.described(item), DIM)
            write(surface, note, px.font(12), colour, width=width, midleft=(x, y + px(8)))
            write(surface, f"{ware.cost}{'?' * bool(ware.doubt)}", px.font(15), center=(cost_at, y))
            write(surface, str(self.purchase[item]), px.font(16, bold=True), center=(count_at, y))

    def _draw_panel(self, surface: pygame.Surface) -> None:
        px, body = self.px, self.body
        left = self._table.right + px(16)
        picture = pygame.Rect(left, body.y, body.right - left, body.height // 2)
        self._sharpening = draw_preview(surface, px, self._view, picture)
        warning = picture.move_to(y=picture.bottom + px(4), height=px(40))
        if self.problem:
            write_fitted(surface, px, self.problem, 14, WARNING, warning, middle=True)
        else:
            write_fitted(
                surface, px, self._engagement.notes(self.market.side, self.purchase), 14, TEXT, warning, middle=True
            )
        rest = warning.move_to(y=warning.bottom + px(4), height=body.bottom - warning.bottom)
        write_fitted(surface, px, f"{self._briefing}\n{self.market.caveat}", 14, DIM, rest)
