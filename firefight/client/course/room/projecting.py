"""One player's tries at a drill, or its solution, on the projector. It follows a try that is still going on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.board import Hex
from firefight.client.course import strip
from firefight.client.hud.mapscene import MapScene
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.settings import ANIMATION_SPEEDS
from firefight.client.ui.commands import Command, Placed, flow, right_aligned, spread
from firefight.client.ui.style import GO
from firefight.client.ui.text import write
from firefight.engine.cards import Card, Note
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Audience
from firefight.seat import explain
from firefight.seat.record import Record
from firefight.seat.reel import Reel
from firefight.training.attempt import Attempt, Standing
from firefight.training.room import Exercise

if TYPE_CHECKING:
    from firefight.client.app import App


class AttemptScene(MapScene):
    extra_top = strip.HEIGHT

    def __init__(self, app: App, exercise: Exercise, player: str | None) -> None:
        self._exercise, self._player, self._reel = exercise, player, Reel()
        self._solution = [] if player else [exercise.solution()]
        self._open(self._tries[-1])
        if not player:
            self._go_to(self._first)
        super().__init__(app, self.view.board, self.view.options.night is not Darkness.OFF)

    @property
    def _tries(self) -> list[Attempt]:
        return self._exercise.tries_of(self._player) if self._player else self._solution

    @property
    def view(self) -> View:
        moment = self.reel.current
        return moment.view if moment else self._view

    @property
    def reel(self) -> Reel:
        return self._reel

    @property
    def scenario(self) -> Scenario:
        return self._exercise.drill.scenario

    def topic(self) -> str | None:
        return self.message().rule

    def _open(self, attempt: Attempt) -> None:
        record = Record.of_attempt(attempt)
        self.attempt, self._orders = attempt, record.orders
        self._timeline = record.timeline(Audience(attempt.side))
        self._first = self._timeline.stop_at(attempt.first_entry - 1)
        self._go_to(self._timeline.last)

    def _go_to(self, stop: int) -> None:
        self.stop, self._view = stop, self._timeline.view(stop)
        self._reel.start(self._timeline.lines(stop))

    def _step_on(self) -> None:
        before = self._timeline.lines(self.stop)
        self._go_to(self.stop + 1)
        self._reel.start(before, self._timeline.moments_into(self.stop))

    def _other_try(self) -> None:
        tries = self._tries
        self._open(tries[(tries.index(self.attempt) + 1) % len(tries)])

    @property
    def _at_the_end(self) -> bool:
        return self.stop == self._timeline.last and not self.reel.current

    def update(self, seconds: float) -> bool:
        if self._at_the_end and Record.of_attempt(self.attempt).orders != self._orders:
            self._open(self.attempt)
        if self.attempt.verdict.standing is Standing.PASSED:
            self._exercise.solution_shown = True
        speed = ANIMATION_SPEEDS[self.app.settings.animation]
        self.reel.advance(float("inf") if speed is None else seconds * speed)
        return super().update(seconds)

    def layout(self) -> list[Placed]:
        px, frame, tries, begun = self.px, self.frame, self._tries, self.stop > self._first
        steps = [
            Command("From the start", partial(self._go_to, self._first), "s", enabled=begun),
            Command("Step back", partial(self._go_to, self.stop - 1), "b", enabled=begun),
            Command("Step on", self._step_on, "space", primary=True, enabled=self.stop < self._timeline.last),
        ]
        if tries[1:]:
            steps.append(Command(f"Try {tries.index(self.attempt) + 1} of {len(tries)}", self._other_try, "t"))
        back = right_aligned(px, [Command("Back", self.app.pop, "escape")], frame.actions.right, frame.actions.y)
        return (
            spread(px, [*self.sight_commands(), self.rules_command()], frame.tools)
            + flow(px, steps, frame.actions)
            + back
        )

    def message(self) -> strip.Message:
        verdict, drill = self.attempt.verdict, self.attempt.drill
        if not (verdict.is_final and self._at_the_end):
            return strip.Message("The task", drill.lesson.task, drill.rules[0])
        word, colour = ("Passed", strip.RIGHT) if verdict.standing is Standing.PASSED else ("Not quite", strip.WRONG)
        return strip.Message(word, verdict.text, verdict.rule, colour)

    def _cards(self) -> list[Card]:
        attempt, cards = self.attempt, []
        if refusals := dict.fromkeys(refusal.text for refusal in attempt.refusals):
            cards.append(Card("Not allowed", notes=[Note(text, warning=True) for text in list(refusals)[-3:]]))
        if self._at_the_end and attempt.verdict.shot:
            cards.append(explain.odds_card(self.view, attempt.verdict.shot))
        return cards + self.inspection_cards()

    def _draw_marks(self, canvas: Canvas) -> None:
        for place in self.attempt.marked:
            canvas.ring(place, GO, canvas.weight(0.1, 3))
        if not self._at_the_end:
            return
        places, shot = self.attempt.verdict.places, self.attempt.verdict.shot
        if shot and shot.origin and isinstance(shot.at, Hex):
            plans.draw_line_of_fire(canvas, shot.origin, shot.at, allowed=True)
        for place in places:
            canvas.ring_fault(place, canvas.weight(0.08, 3))

    def draw(self, surface: pygame.Surface) -> None:
        px, frame = self.px, self.frame
        self.draw_map(surface, Annotations(under=[self._draw_marks]))
        self.draw_panel(surface, self._cards(), frame.tools.bottom + px(8))
        whose = f"{self._player}'s attempt" if self._player else "The solution"
        draw_top_bar(surface, px, frame.top, self.view, self.attempt.drill.name, whose, None, self.tumble, scored=False)
        strip.draw_strip(surface, px, frame.strip, self.message(), self.links, 20)
        orders = f"Orders: {'; '.join(self.attempt.own_orders) or 'none'}"
        write(surface, orders, px.font(17), width=frame.hint.width, midleft=frame.hint.midleft)
