"""The review of a finished game: each costly decision on the map as the side saw it, with a better order."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.course import strip
from firefight.client.course.drilling import DrillScene
from firefight.client.course.players import player_box
from firefight.client.hud.mapscene import MapScene
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.map.framing import look_closely
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas, toward
from firefight.client.overlay.mapview import Annotations
from firefight.client.ui.commands import Command, Placed, flow, right_aligned, spread
from firefight.client.ui.style import CARD, DANGER, DIM, GO, GOLD, TEXT, WARNING, WHITE, Colour
from firefight.client.ui.text import shortened, write
from firefight.coach.retry import Retries
from firefight.coach.review import MOST_LISTED, Mistake
from firefight.coach.sketches import Trace, hexes_of, traces
from firefight.engine.cards import Card, Note
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Audience, Side
from firefight.files.saves import Save
from firefight.ladder.entering import player_of
from firefight.seat.record import Record
from firefight.seat.reel import Reel
from firefight.training.gradebook import Gradebook

if TYPE_CHECKING:
    from firefight.client.app import App

_SECONDS_A_FRAME = 0.04
_ROW = 30


def open_review(app: App, save: Save) -> None:
    """Of the side that a person played, or else of the loser."""
    outcome = Record(save).outcome
    people = [side for side in Side if side not in save.computers] or list(Side)
    app.push(ReviewScene(app, save, min(people, key=lambda side: bool(outcome and outcome.winner is side))))


class ReviewScene(MapScene):
    extra_top = strip.HEIGHT

    def __init__(self, app: App, save: Save, side: Side) -> None:
        self._save, self._record = save, Record(save)
        super().__init__(app, self._record.view(Audience(side)).board, self.scenario.options.night is not Darkness.OFF)
        self.book = Gradebook()
        self._reel = Reel()
        self._begin(side)

    def _begin(self, side: Side) -> None:
        # Each side's misses are another player's.
        self.learner: str | None = None
        self._learner_chosen = False
        self.review = self._record.review(side)
        self._work, self.working = self.review.work(), True
        self.mistakes: list[Mistake] = []
        self.chosen = 0
        self._traces: tuple[Trace, ...] = ()

    @property
    def mistake(self) -> Mistake | None:
        return self.mistakes[self.chosen] if self.mistakes else None

    @property
    def view(self) -> View:
        return self.mistake.decision.view if self.mistake else self._record.view(Audience(self.review.side))

    @property
    def reel(self) -> Reel:
        return self._reel

    @property
    def scenario(self) -> Scenario:
        return self._record.scenario

    def update(self, seconds: float) -> bool:
        was_working, until = self.working, time.monotonic() + _SECONDS_A_FRAME
        while self.working and time.monotonic() < until:
            if next(self._work, None) is None:
                self.working, self.mistakes = False, self.review.mistakes[:MOST_LISTED]
                self.choose(0)
        return super().update(seconds) or was_working

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.mistakes):
            self.chosen, self._traces = number, traces(self.mistakes[number])
            look_closely(self.map.camera, self.px.scale, hexes_of(self.mistakes[number]))

    def press(self, key: str) -> None:
        if not (key == "escape" and self.put_tools_away()):
            # The plain arrows go through the list, so the hex cursor takes them with Ctrl.
            if key in ("up", "down", "left", "right"):
                self.choose(self.chosen + (1 if key in ("down", "right") else -1))
            else:
                super().press(key.removeprefix("ctrl+"))

    def _try_again(self) -> None:
        if not self._learner_chosen:
            self._choose_learner(self._try_again)
            return
        retries = Retries(self.review, self.mistakes[self.chosen :])
        self.app.push(DrillScene(self.app, retries.drills, self.book, self.learner, begin=retries.begin))

    def _choose_learner(self, then: Callable[[], object] = bool) -> None:
        app = self.app

        def seat(name: str | None) -> None:
            self.learner, self._learner_chosen = name, True
            then()

        person = player_of(self._save, self.review.side, self.book.results)
        text = "Each try counts in this player's training results. With nobody, nothing is recorded."
        app.push(
            player_box(app, self.book, "Who is playing?", text, self.learner, seat, person.name if person else None)
        )

    def _row(self, number: int) -> pygame.Rect:
        tools = self.frame.tools
        return tools.move_to(y=tools.bottom + self.px(8 + _ROW * number), height=self.px(_ROW - 3))

    def layout(self) -> list[Placed]:
        px, frame, other = self.px, self.frame, self.review.side.enemy
        placed = spread(px, [*self.sight_commands(), Command("Leave", self.app.pop, "escape")], frame.tools)
        for number, mistake in enumerate(self.mistakes):
            label = f"−{mistake.shown_cost:.1f}  {mistake.fault.title}, turn {mistake.decision.view.turn}"
            row = Command(label, partial(self.choose, number), chosen=number == self.chosen, row=True)
            placed.append((row, self._row(number)))
        learner = shortened(self.learner or "nobody", px.font(), px(110))
        left = [
            Command(f"Review the {other.label}", partial(self._begin, other), "s"),
            Command(f"Playing: {learner}", self._choose_learner, "p"),
        ]
        again = Command("Try again", self._try_again, "t", primary=True, enabled=bool(self.mistakes))
        return placed + flow(px, left, frame.actions) + right_aligned(px, [again], frame.actions.right, frame.actions.y)

    def topic(self) -> str | None:
        return self.mistake.fault.rule if self.mistake else None

    def _message(self) -> strip.Message:
        if mistake := self.mistake:
            return strip.Message(f"{self.chosen + 1} of {len(self.mistakes)}", mistake.why, mistake.fault.rule)
        if self.working:
            return strip.Message("Review", "")
        text = "The coach reports only what is clearly worse than another order. It does not judge the set-up."
        return strip.Message("Review", f"There is {self.review.summary(0)} {text}", colour=strip.RIGHT)

    def _cards(self) -> list[Card]:
        if not (mistake := self.mistake):
            return self.inspection_cards()
        notes = [Note(f"Played: {mistake.played}", warning=True), Note(f"Better: {mistake.fault.better}")]
        card = Card(mistake.fault.title, f"It cost about {mistake.shown_cost:.1f} victory points", notes=notes)
        return [card, *self.inspection_cards()] if self.measuring else [*self.inspection_cards(), card]

    def _draw_orders(self, canvas: Canvas) -> None:
        if self._traces:
            played, better = self._traces
            _draw_trace(canvas, played, DANGER, wider=True)
            _draw_trace(canvas, better, GO)
            for word, trace, colour in (("Better", better, GO), ("Played", played, DANGER)):
                if trace.end:
                    canvas.caption(f"{word}: {trace.words}", trace.end, 12, WHITE, colour)

    def draw(self, surface: pygame.Surface) -> None:
        px, frame, side = self.px, self.frame, self.review.side
        self.draw_map(surface, Annotations(over=[self._draw_orders]))
        self.draw_panel(surface, self._cards(), self._row(len(self.mistakes)).top + px(4))
        draw_top_bar(surface, px, frame.top, self.view, self.scenario.name, f"Review: {side.label}", side)
        strip.draw_strip(surface, px, frame.strip, self._message(), self.links)
        if self.working:
            self._draw_progress(surface)
        elif self.mistakes:
            hint = f"{self.review.summary(len(self.mistakes))} The map shows only what the {side.label} knew then."
            colour = WARNING if self.book.problem else TEXT
            hint = self.book.problem or hint
            write(surface, hint, px.font(), colour, width=frame.hint.width, midleft=frame.hint.midleft)

    def _draw_progress(self, surface: pygame.Surface) -> None:
        px, area, review = self.px, self.frame.strip, self.review
        bar = pygame.Rect(area.x + px(132), area.centery + px(6), area.width - px(144), px(12))
        text = f"Weighing order {review.done} of {review.total}…"
        write(surface, text, px.font(16), TEXT, bottomleft=(bar.x, bar.top - px(6)))
        pygame.draw.rect(surface, pygame.Color(CARD).lerp(DIM, 0.3), bar, border_radius=px(6))
        done = bar.move_to(width=bar.width * review.done // max(1, review.total))
        pygame.draw.rect(surface, GOLD, done, border_radius=px(6))


def _draw_trace(canvas: Canvas, trace: Trace, colour: Colour, wider: bool = False) -> None:
    """A ``wider`` ring shows round another in the same hex."""
    if trace.beaten:
        canvas.tint(frozenset(trace.beaten), (*colour[:3], 70))
        canvas.outline(trace.beaten, colour, canvas.weight(0.08))
    if trace.start and trace.end:
        canvas.reserve([canvas.at(hex) for hex in (trace.start, *(step.hex for step in trace.path), trace.end)])
    if trace.start and trace.path:
        plans.draw_path(canvas, trace.start, trace.path, colour)
    if trace.start and trace.target and trace.start != trace.target:
        one, other = canvas.at(trace.start), canvas.at(trace.target)
        way = (other - one).normalize()
        tip = other - way * canvas.radius * 0.7
        canvas.stroke([one + way * canvas.radius * 0.6, tip - way * canvas.px(8)], colour, canvas.weight(0.1, 3), WHITE)
        canvas.arrowhead(tip, way, canvas.weight(0.4, 11), colour, WHITE)
    if trace.end:
        canvas.ring(trace.end, colour, canvas.weight(0.16 if wider else 0.07, 5 if wider else 2))
        if trace.facing:
            middle, way = canvas.at(trace.end), toward(trace.facing)
            tip = middle + way * canvas.radius * 1.35
            canvas.arrowhead(tip, way, canvas.weight(0.45, 11), colour)
            canvas.reserve([middle, tip])
