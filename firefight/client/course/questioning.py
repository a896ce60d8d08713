"""What a quiz for one player and a round for a room share: the question, its map, and the keys that answer it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from firefight.board import Hex
from firefight.client.course.framing import close_in
from firefight.client.hud.frame import Frame
from firefight.client.hud.mapscene import MapScene
from firefight.client.overlay import plans, sightlines
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.style import GO, GOLD, ORANGE
from firefight.engine.depiction import glyphs
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint
from firefight.seat.record import Record
from firefight.seat.reel import Reel
from firefight.training.quiz import Form, QuizQuestion
from firefight.training.room import Round

if TYPE_CHECKING:
    from firefight.client.app import App

LETTERS = "abcd"
_PANEL_SHARE = 0.42
_LONGEST_DRAFT = 8
_TYPED = "0123456789.,-"


class QuestionScene(MapScene):
    extra_top = 88

    def __init__(self, app: App, round: Round) -> None:
        self.round, self._reel = round, Reel()
        self.draft = ""
        """A number or a hex's name, as far as it has been typed."""

        self.complaint = ""
        self._puzzle = round.question.puzzle
        super().__init__(app, self.view.board, self.view.options.night is not Darkness.OFF)

    @property
    def question(self) -> QuizQuestion:
        return self.round.question

    @property
    def view(self) -> View:
        return self.question.view if self.round.revealed else self._puzzle

    @property
    def reel(self) -> Reel:
        return self._reel

    @property
    def scenario(self) -> Scenario:
        return Record.of_quiz(self.question).scenario

    @property
    def frame(self) -> Frame:
        """The question runs across the window, and the panel is wide enough for answers and reasons."""
        frame, px = super().frame, self.px
        strip, width = frame.strip.move_to(width=frame.top.width), round(frame.top.width * _PANEL_SHARE)
        panel = pygame.Rect(strip.right - width, strip.bottom, width, frame.map.height)
        tools = pygame.Rect(panel.x + px(10), panel.y + px(8), width - px(20), px(28))
        return replace(frame, strip=strip, panel=panel, tools=tools, map=frame.map.move_to(width=panel.x))

    @property
    def takes_typing(self) -> bool:
        """Whether a number or a hex's name may be typed now."""
        raise NotImplementedError

    def topic(self) -> str:
        return self.question.rule

    def build(self) -> None:
        """Zoom in as far as shows everything in question, for a projector's sake."""
        super().build()
        pygame.key.start_text_input()
        places = [*self.question.places, *(glyph.place for glyph in glyphs(self.view))]
        hexes = [*(unit.hex for unit in self.view.counters()), *(hex for place in places for hex in place.hexes)]
        close_in(self.map.camera, self.px, [] if self.question.form is Form.HEX else hexes)

    def show_new_question(self) -> None:
        self._puzzle, self.draft, self.complaint = self.question.puzzle, "", ""
        self._reel.start([])
        self.pointer.map = MapView(self.view.board, self.view.options.night is not Darkness.OFF)
        self.pointer.cursor = None
        self.put_tools_away()
        self.app.rebuild()

    def choice_for(self, key: str) -> str | None:
        if self.question.is_yes_or_no and key in ("y", "n"):
            return "Yes" if key == "y" else "No"
        return dict(zip(LETTERS, (choice.text for choice in self.question.choices), strict=False)).get(key)

    def press(self, key: str) -> None:
        if self.takes_typing and key == "backspace":
            self.draft = self.draft[:-1]
        elif not (self.takes_typing and key in _TYPED):
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and self.takes_typing:
            typed = "".join(letter for letter in event.text if letter in _TYPED)
            self.draft, self.complaint = (self.draft + typed)[:_LONGEST_DRAFT], ""
        else:
            super().handle(event)

    def annotations(self) -> Annotations:
        pieces = [piece for piece in self.map.pieces(self.view) if piece.unit and piece.unit.id in self.question.units]
        return Annotations(under=[self._draw_subject], halos=dict.fromkeys(pieces, (GOLD, 3.0)))

    def _draw_subject(self, canvas: Canvas) -> None:
        question, revealed = self.question, self.round.revealed
        if revealed and question.form is Form.HEX:
            right = frozenset(map(Hex.parse, question.right_replies))
            canvas.tint(right, (*GO, 120))
            canvas.outline(right, GO, canvas.weight(0.07))
        if question.path:
            plans.draw_path(canvas, question.path[0], [Waypoint(hex) for hex in question.path[1:]], GOLD)
        if question.line:
            plans.draw_line_of_fire(canvas, question.line[0], question.line[1], allowed=True)
            if revealed and question.rule == "H4":
                sightlines.draw_arcs(canvas, self.view, self.view.units[question.units[1]], question.line[0])
        for place in question.rings:
            canvas.ring(place, ORANGE, canvas.weight(0.07))
