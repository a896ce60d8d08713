"""The screen on which a recorded game is watched."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.course.authoring import teach_from
from firefight.client.course.comparing import Comparing
from firefight.client.course.reviewing import open_review
from firefight.client.hud.mapscene import MapScene
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.overlay.mapview import Annotations
from firefight.client.replay import boxes
from firefight.client.replay.track import chances_in_words, draw_chances, draw_track, stop_under
from firefight.client.sounds.announcer import Announcer
from firefight.client.ui.commands import Command, Placed, flow, spread
from firefight.client.ui.cycling import after
from firefight.client.ui.scene import ARROWS, Scene
from firefight.client.ui.style import BODY, DIM, GOLD, TEXT
from firefight.client.ui.text import write, write_fitted
from firefight.engine.cards import Card, Note
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Audience, Side
from firefight.files.autosave import Autosave
from firefight.files.saves import Save
from firefight.seat import explain
from firefight.seat.log import has_working
from firefight.seat.record import Record
from firefight.seat.reel import Reel

if TYPE_CHECKING:
    from firefight.client.app import App

_CHART = 38
_SPEEDS = (1.0, 2.0, 4.0, 0.5)
_PAUSE_BETWEEN_ORDERS = 0.3
_SECONDS_A_LETTER = 0.045


def open_replay(app: App, save: Save, path: Path | None, play: Callable[[Save], None]) -> None:
    """An unfinished game's secrets are not shown without asking."""

    def watch(audience: Audience) -> None:
        app.push(ReplayScene(app, save, path, audience, play))

    if (record := Record(save)).keeps_secrets:
        app.push(boxes.audience_box(app, record, watch))
    else:
        watch(Audience.UMPIRE)


class ReplayScene(MapScene):
    slides = True
    extra_bottom = _CHART + 52

    def __init__(
        self, app: App, save: Save, path: Path | None, audience: Audience, play: Callable[[Save], None]
    ) -> None:
        self.record = Record(save)
        super().__init__(app, self.record.view(audience).board, self.scenario.options.night is not Darkness.OFF)
        self._announcer = Announcer(app.speaker)
        self.save, self.path, self.play = save, path, play
        self.timeline = self.record.timeline(audience)
        self.playing = False
        self.speed = 1.0
        self.message = ""
        self._reel = Reel()
        self._rest = 0.0
        self._scrubbing = False
        self.go_to(0)

    @property
    def view(self) -> View:
        return self._reel.current.view if self._reel.current else self._view

    @property
    def reel(self) -> Reel:
        return self._reel

    @property
    def scenario(self) -> Scenario:
        return self.record.scenario

    @property
    def orders(self) -> int:
        """How many have been played at this point."""
        return self.timeline.stops[self.stop].orders

    def go_to(self, stop: int, animated: bool = False) -> None:
        timeline = self.timeline
        self.stop, self.message = max(0, min(timeline.last, stop)), ""
        self._view = timeline.view(self.stop)
        self.log.reset()
        if animated and self.app.settings.animation != "off":
            self._reel.start(timeline.lines(self.stop - 1), timeline.moments_into(self.stop))
        else:
            self._reel.start(timeline.lines(self.stop))
        self._rest = _PAUSE_BETWEEN_ORDERS + _SECONDS_A_LETTER * sum(map(len, self._notes_here()))

    def watch_as(self, audience: Audience) -> None:
        orders, self.timeline = self.orders, self.record.timeline(audience)
        self.go_to(self.timeline.stop_at(orders))

    def _step(self, way: int) -> None:
        self.playing = False
        self.go_to(self.stop + way, animated=way > 0 and self.stop < self.timeline.last)

    def _step_turn(self, way: int) -> None:
        self._step_among([*self.timeline.turn_starts(), self.timeline.last], way)

    def _marked_stops(self) -> list[int]:
        timeline = self.timeline
        turning = [timeline.turning_point.stop] if timeline.turning_point else []
        return [*map(timeline.stop_at, self.save.notes), *(stop for stop, _ in timeline.marks), *turning]

    def _go_to_turning_point(self) -> None:
        if turning := self.timeline.turning_point:
            self._jump(turning.stop)
        else:
            self.message = "The points show no turning point: they end level, or the leader never gains."

    def _step_among(self, stops: list[int], way: int) -> None:
        ahead = [stop for stop in stops if (stop - self.stop) * way > 0]
        self._jump(min(ahead, key=lambda stop: abs(stop - self.stop), default=self.stop))

    def _jump(self, stop: int) -> None:
        self.playing = False
        self.go_to(stop)

    def _toggle_play(self) -> None:
        self.playing, self._rest = not self.playing, 0
        if self.playing and self.stop == self.timeline.last:
            self.go_to(0)

    def _compare(self) -> None:
        self.playing = False
        if subjects := self.record.latest_subjects(self.orders, self.timeline.audience):
            self.app.push(Comparing(self.app, subjects))
        else:
            self.message = "Step to a shot or a move first: it is then shown with each rule on and off."

    def _teach(self) -> None:
        self.playing = False
        record, orders, (_, order) = self.record, self.orders, self.timeline.order_at(self.stop)
        last = (record.position(orders - 1), order) if order else None
        caution = "This game is not finished, and what you make shows both sides' secrets."
        teach_from(self.app, record.position(orders), last, caution if record.keeps_secrets else "")

    def _review(self) -> None:
        self.playing = False
        open_review(self.app, self.save)

    def _pause_for(self, box: Scene) -> None:
        self.playing = False
        self.app.push(box)

    def _offer_take_over(self) -> None:
        self._pause_for(boxes.TakeOver(self.app, self.record, self.orders, self.play))

    def _ask_for_note(self) -> None:
        self._pause_for(boxes.note_prompt(self.app, self.save.notes.get(self.orders, ""), self._keep_note))

    def _keep_note(self, text: str) -> None:
        self.save.notes = {at: note for at, note in (self.save.notes | {self.orders: text}).items() if note}
        file = Autosave(self.save, self.path)
        warning, path = file.write(), file.path
        file.close()
        if warning:
            self.message = warning
        else:
            self.message = f"The notes are kept in {path if path == self.path else f'a copy, {path}'}."
            self.path = path

    def _change_speed(self) -> None:
        self.speed = after(self.speed, _SPEEDS)

    def update(self, seconds: float) -> bool:
        if self._reel.current:
            self._reel.advance(seconds * self.speed)
        elif self.playing:
            self._rest -= seconds * self.speed
            if self.stop == self.timeline.last:
                self.playing = False
            elif self._rest <= 0:
                self.go_to(self.stop + 1, animated=True)
        self._announcer.follow(self._reel)
        return super().update(seconds) or self.playing

    def press(self, key: str) -> None:
        keys: dict[str, Callable[[], object]] = {
            "b": partial(self._jump, 0),
            "e": partial(self._jump, self.timeline.last),
            "g": self._go_to_turning_point,
            "tab": partial(self._step_among, self._marked_stops(), 1),
            "shift+tab": partial(self._step_among, self._marked_stops(), -1),
        }
        if key in keys:
            keys[key]()
        elif key in ARROWS:
            Scene.press(self, key)
        elif not (key == "escape" and self.put_tools_away()):
            # The plain arrows step through the game, so the hex cursor takes them with Ctrl.
            super().press(key.removeprefix("ctrl+"))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._scrubbing = self.track.union(self.chart).inflate(self.px(24), self.px(6)).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._scrubbing = False
        if self._scrubbing and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            x, reach = event.pos[0], self.px(7) if event.type == pygame.MOUSEBUTTONDOWN else 0
            first, stop, last = (stop_under(self.timeline, self.track, x + aside) for aside in (-reach, 0, reach))
            near = [mark for mark in self._marked_stops() if first <= mark <= last]
            self._jump(min(near, key=lambda mark: abs(mark - stop), default=stop))
        super().handle(event)

    def layout(self) -> list[Placed]:
        app, px, frame = self.app, self.px, self.frame
        commands = [
            Command("« Turn", partial(self._step_turn, -1), "up"),
            Command("‹ Order", partial(self._step, -1), "left"),
            Command("Pause" if self.playing else "Play", self._toggle_play, "space", primary=True),
            Command("Order ›", partial(self._step, 1), "right"),
            Command("Turn »", partial(self._step_turn, 1), "down"),
            Command(f"×{self.speed:g}", self._change_speed, "s"),
            Command("View", lambda: app.push(boxes.audience_box(app, self.record, self.watch_as)), "w"),
            Command("Note", self._ask_for_note, "n"),
            Command("On/off", self._compare, "d"),
            Command("Take over", self._offer_take_over, "t"),
            Command("Teach", self._teach, "h"),
        ]
        tools = [*self.sight_commands(), Command("Leave", app.pop, "escape")]
        whole = [
            Command("Review", self._review, "r", enabled=not self.record.keeps_secrets),
            Command("Export", lambda: self._pause_for(boxes.export_box(app, self.save, self.orders, self.view)), "x"),
        ]
        return spread(px, tools, frame.tools) + spread(px, whole, frame.references) + flow(px, commands, frame.actions)

    @property
    def track(self) -> pygame.Rect:
        hint = self.frame.hint
        return pygame.Rect(hint.x + self.px(10), hint.bottom + self.px(_CHART), hint.width - self.px(20), self.px(48))

    @property
    def chart(self) -> pygame.Rect:
        return self.track.move_to(y=self.frame.hint.bottom, height=self.px(_CHART - 2))

    def _notes_here(self) -> list[str]:
        return [note for orders, note in sorted(self.save.notes.items()) if self.timeline.stop_at(orders) == self.stop]

    def _cards(self) -> list[Card]:
        cards = self.inspection_cards()
        before = self.timeline.stops[self.stop - 1].lines if self.stop else 0
        fresh = self._reel.lines[-max(1, self.timeline.stops[self.stop].lines - before) :]
        if not cards and (attack := next((line for line in reversed(fresh) if has_working(line)), None)):
            cards = [explain.attack_card(self.view, attack)]
        notes = (
            [Card("Note", notes=[Note(note, warning=False) for note in self._notes_here()])]
            if self._notes_here()
            else []
        )
        if (turning := self.timeline.turning_point) and turning.stop == self.stop:
            cards.insert(0, Card("Turning point", notes=[Note(f"{turning.why} Step back to take over before it.")]))
        return notes + cards if self.log.picked or self.measuring else cards + notes

    def draw(self, surface: pygame.Surface) -> None:
        px, frame, view, timeline = self.px, self.frame, self.view, self.timeline
        self.draw_map(surface, Annotations())
        self.draw_panel(surface, self._cards(), frame.tools.bottom + px(8))
        status = f"Replay: {boxes.AUDIENCE_NAMES[timeline.audience]}"
        side = next((side for side in Side if side.value == timeline.audience), None)
        draw_top_bar(surface, px, frame.top, view, self.scenario.name, status, side, self.tumble)
        draw_track(surface, px, self.track, timeline, self.stop, map(timeline.stop_at, self.save.notes))
        room = frame.hint.width
        if line := timeline.fortunes:
            draw_chances(surface, px, self.chart, line, self.stop)
            if not self.message:
                words = chances_in_words(line, self.stop)
                room -= write(surface, words, px.font(13), DIM, midright=frame.hint.midright).width + px(12)
        else:
            words = "The chance of winning rests on both sides' secrets, so it is charted only in the umpire's view."
            write(surface, words, px.font(13), DIM, width=self.chart.width, center=self.chart.center)
        colour = GOLD if self.message else TEXT
        write_fitted(surface, px, self.message or self._caption(), BODY, colour, frame.hint.move_to(width=room), True)

    def _caption(self) -> str:
        (side, order), place = self.timeline.order_at(self.stop), f"Step {self.stop} of {self.timeline.last}"
        if side is None:
            return f"{place}. Tab goes to the next mark, G to the turning point."
        return f"{place}. {side.label}: {order}" if order else f"{place}."
