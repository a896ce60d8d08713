"""The box that shows how the computer's games are going."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from firefight.client.editor.model.sampling import Sampling, balance_games
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, flow
from firefight.client.ui.dialog import Box
from firefight.client.ui.style import CARD, DIM, GOLD, RULE_LINE, SIDE_COLOURS, SIDE_TEXT, TEXT, WARNING, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side
from firefight.simulation.summary import Summary, summarise

if TYPE_CHECKING:
    from firefight.client.app import App

_FAIR = (0.35, 0.65)
_LINE = 26


def verdict(summary: Summary) -> str:
    """A sentence on the balance, which claims only what the intervals bear out."""
    least, most = _FAIR
    shares = {side: summary.shares[side] for side in Side}
    if all(share.low and share.high and least <= share.low and share.high <= most for share in shares.values()):
        return f"Fair: each side wins between {least:.0%} and {most:.0%} of games."
    for side, share in shares.items():
        if (share.high or 1) < least or (shares[side.enemy].low or 0) > most:
            return f"The {side.label} wins too seldom. Give it units, ground or points."
    within = all(least <= share.value <= most for share in shares.values())
    return f"{'It looks fair' if within else 'It looks uneven'}, but these games are too few to be sure."


class BalanceBox(Box):
    def __init__(self, app: App, scenario: Scenario) -> None:
        super().__init__(app, "Balance: the computer against itself")
        self.sampling = Sampling(balance_games(scenario))
        self._summary: Summary | None = None
        self._room = pygame.Rect()

    def build(self) -> None:
        super().build()
        self._room = self.centre_box(self.content_width(620), self.px(290))

    def close(self) -> None:
        self.sampling.stop()

    def update(self, seconds: float) -> bool:
        running, played = self.sampling.running, list(self.sampling.played)
        if played and (self._summary is None or len(self._summary.games) < len(played)):
            self._summary = summarise(played)
        return running

    def layout(self) -> list[Placed]:
        commands = [
            Command("Stop", self.sampling.stop, "s", enabled=self.sampling.running),
            Command("Close", self.app.pop, "escape", primary=True),
        ]
        return flow(self.px, commands, self._room.move_to(y=self._room.bottom - self.px(BUTTON_HEIGHT)))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, room, sampling, summary = self.px, self._room, self.sampling, self._summary
        done = len(summary.games) if summary else 0
        write(surface, f"{done} of {sampling.games} games", px.font(14), DIM, topleft=room.topleft)
        rail = pygame.Rect(room.x + px(140), room.y + px(7), room.width - px(140), px(6))
        pygame.draw.rect(surface, CARD, rail)
        pygame.draw.rect(surface, GOLD, rail.move_to(width=rail.width * done // sampling.games))
        foot = pygame.Rect(room.x, room.bottom - px(BUTTON_HEIGHT + 46), room.width, px(42))
        bar = pygame.Rect(room.x, room.y + px(32), room.width, px(34))
        pygame.draw.rect(surface, CARD, bar)
        if summary:
            self._draw_shares(surface, summary, bar)
        self._draw_table(surface, summary, room.y + px(78))
        waiting = "Playing the first games…" if sampling.running else "It was stopped before any game ended."
        text = sampling.failure or (verdict(summary) if summary else waiting)
        write_fitted(surface, px, text, 15, WARNING if sampling.failure else TEXT, foot, middle=True)

    def _draw_shares(self, surface: pygame.Surface, summary: Summary, bar: pygame.Rect) -> None:
        passed, face = 0, self.px.font(14, bold=True)
        parts = (
            ("us", "US", SIDE_COLOURS[Side.US]),
            ("draw", "draw", RULE_LINE),
            ("ussr", "USSR", SIDE_COLOURS[Side.USSR]),
        )
        for result, name, colour in parts:
            left, right = (bar.x + bar.width * n // len(summary.games) for n in (passed, passed + summary.wins[result]))
            part, passed = bar.move_to(x=left, width=right - left), passed + summary.wins[result]
            pygame.draw.rect(surface, colour, part)
            if face.size(text := f"{name} {summary.shares[result].value:.0%}")[0] < part.width:
                write(surface, text, face, WHITE, center=part.center)

    def _draw_table(self, surface: pygame.Surface, summary: Summary | None, top: int) -> None:
        px, room = self.px, self._room
        for row, label in enumerate(("95% intervals", "Wins", "Points", "Units lost")):
            write(surface, label, px.font(14), DIM, topleft=(room.x, top + row * px(_LINE)))
        for column, side in enumerate(Side):
            x = room.x + px(140) + column * (room.width - px(140)) // 2
            write(surface, side.label, px.font(15, bold=True), SIDE_TEXT[side], topleft=(x, top))
            figures = ["…"] * 3
            if summary:
                figures = [summary.shares[side].text(".0%")]
                figures += [means[side].text(".1f") for means in (summary.points, summary.losses)]
            for row, text in enumerate(figures, 1):
                write(surface, text, px.font(15), topleft=(x, top + row * px(_LINE)))
