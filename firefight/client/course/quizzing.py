"""Endless questions, for one player or for a room."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import pygame

from firefight.board import Hex
from firefight.client.course import strip
from firefight.client.course.framing import close_in
from firefight.client.hud.mapscene import MapScene
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.overlay import plans, sightlines
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.commands import GAP, Command, Placed, flow, right_aligned, spread
from firefight.client.ui.style import GOLD, ORANGE, TEXT, WARNING
from firefight.client.ui.text import write
from firefight.engine.cards import Card, Note, Row
from firefight.engine.depiction import glyphs
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Audience
from firefight.files.games import fresh_seed
from firefight.rules.base.going import Waypoint
from firefight.seat.record import Record
from firefight.seat.reel import Reel
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import QuizQuestion, pick_rule, question_on

if TYPE_CHECKING:
    from firefight.client.app import App

_LETTERS = "ABCD"
_YES_NO = {"y": "a", "n": "b"}
_MOST_ROWS = 8


class QuizScene(MapScene):
    """One player's answer is marked at once. A room's are entered in turn, and then revealed."""

    extra_top = strip.HEIGHT

    def __init__(self, app: App, book: Gradebook, players: Sequence[str], rules: Sequence[str], room: bool) -> None:
        self._book, self._players, self._rules, self._room = book, players, rules, room
        self._dice, self._reel = Random(fresh_seed()), Reel()
        self._right = self._asked = 0
        self.question = self._draw_question(None)
        super().__init__(app, self.view.board, self.view.options.night is not Darkness.OFF)

    @property
    def view(self) -> View:
        return self.question.view if self.revealed else self.question.puzzle

    @property
    def reel(self) -> Reel:
        return self._reel

    @property
    def scenario(self) -> Scenario:
        return Record.of_quiz(self.question).scenario

    def topic(self) -> str:
        return self.question.rule

    def build(self) -> None:
        """Zoom in as far as shows everything in question, for a projector's sake."""
        super().build()
        view = self.view
        places = [*self.question.places, *(glyph.place for glyph in glyphs(view))]
        hexes = [*(unit.hex for unit in view.counters()), *(hex for place in places for hex in place.hexes)]
        close_in(self.map.camera, self.px, hexes)

    def _draw_question(self, last: str | None) -> QuizQuestion:
        rule = pick_rule(self._dice, self._book.results.weights(self._players), self._rules, last)
        question = question_on(rule, self._dice.getrandbits(32))
        self.answers: dict[str, int] = {}
        self.revealed, self._turn = False, 0
        # The log would give away the length of a chain, or that a unit has run low.
        self._reel.start([])
        return question

    def _next(self) -> None:
        self.question = self._draw_question(self.question.rule)
        self.pointer.map, self.pointer.cursor = (
            MapView(self.view.board, self.view.options.night is not Darkness.OFF),
            None,
        )
        self.put_tools_away()
        self.app.rebuild()

    def _answer(self, choice: int) -> None:
        self.answers[self._players[self._turn]] = choice
        self._pass_on(1)
        if not self._room:
            self._reveal()

    def _pass_on(self, step: int) -> None:
        self._turn = (self._turn + step) % len(self._players)

    def _reveal(self) -> None:
        self.revealed = True
        self._reel.start(Record.of_quiz(self.question).log(Audience.UMPIRE))
        self._right += sum(
            self._book.record_answer(name, self.question, choice) for name, choice in self.answers.items()
        )
        self._asked += len(self.answers)

    def press(self, key: str) -> None:
        if key == "shift+tab":
            self._pass_on(-1)
        else:
            super().press(_YES_NO.get(key, key) if self.question.kind == "may" else key)

    def layout(self) -> list[Placed]:
        px, frame, question = self.px, self.frame, self.question
        # Shading and the ruler would give answers away.
        tools = [
            *(self.sight_commands() if self.revealed else ()),
            self.rules_command(),
            Command("Leave", self.app.pop, "escape"),
        ]
        if self.revealed:
            choices, endings = [], [Command("Next question", self._next, "return", primary=True)]
        else:
            choices = [
                Command(one.text, partial(self._answer, n), _LETTERS[n].lower())
                for n, one in enumerate(question.choices)
            ]
            everyone = len(self.answers) == len(self._players)
            skip = Command("Next player", partial(self._pass_on, 1), "tab")
            endings = [skip, Command("Reveal", self._reveal, "return", primary=everyone)] if self._room else []
        right = right_aligned(px, endings, frame.actions.right, frame.actions.bottom - px(32 + GAP)) if endings else []
        return spread(px, tools, frame.tools) + flow(px, choices, frame.actions) + right

    def _message(self) -> strip.Message:
        question = self.question
        if not self.revealed:
            return strip.Message("Question", question.text)
        if self._room:
            return strip.Message("Answer", question.explanation, question.rule, strip.RIGHT)
        right = question.answer in self.answers.values()
        word, colour = ("Right", strip.RIGHT) if right else ("Not quite", strip.WRONG)
        return strip.Message(word, question.explanation, question.rule, colour)

    def _cards(self) -> list[Card]:
        choices = self.question.choices
        mistakes = [choices[n] for n in sorted(set(self.answers.values())) if self.revealed and not choices[n].correct]
        cards = [Card(f'Why not "{one.text}"', notes=[Note(one.why, warning=True)]) for one in mistakes]
        asked = [Card("The question", notes=[Note(self.question.text)])] if self.revealed else []
        return [*(self.inspection_cards() or asked), *cards, *([self._room_card()] if self._room else [])]

    def _room_card(self) -> Card:
        def said(name: str) -> str:
            if name not in self.answers:
                return "–"
            choice = self.question.choices[self.answers[name]]
            return f"{choice.text}{(': right' if choice.correct else ': wrong') * self.revealed}"

        current = None if self.revealed else self._players[self._turn]
        if len(self._players) > _MOST_ROWS:
            return Card("The room", notes=[Note(" · ".join(f"{name} {said(name)}" for name in self._players))])
        return Card(
            "The room", rows=[Row(f"› {name}" if name == current else name, said(name)) for name in self._players]
        )

    def _draw_subject(self, canvas: Canvas) -> None:
        question, units = self.question, [self.view.units[name] for name in self.question.units]
        hexes = [place for place in question.places if isinstance(place, Hex)]
        if question.is_move and units and hexes:
            plans.draw_path(canvas, units[0].hex, [Waypoint(hex) for hex in hexes if hex != units[0].hex], GOLD)
        elif len(units) > 1:
            plans.draw_line_of_fire(canvas, units[0].hex, units[1].hex, allowed=True)
            if self.revealed and question.kind == "column":
                sightlines.draw_arcs(canvas, self.view, units[1], units[0].hex)
        for place in () if question.is_move else question.places:
            canvas.ring(place, ORANGE, canvas.weight(0.07))

    def draw(self, surface: pygame.Surface) -> None:
        px, frame, view = self.px, self.frame, self.view
        halos = {
            piece: (GOLD, 3.0) for piece in self.map.pieces(view) if piece.unit and piece.unit.id in self.question.units
        }
        self.draw_map(surface, Annotations(under=[self._draw_subject], halos=dict(halos)))
        self.draw_panel(surface, self._cards(), frame.tools.bottom + px(8))
        status = f"{self._right} right of {self._asked}" if self._asked else "No answers yet"
        draw_top_bar(surface, px, frame.top, view, "Quiz", status, None, scored=False)
        strip.draw_strip(surface, px, frame.strip, self._message(), self.links)
        if self.revealed:
            answer = self.question.answer
            missed = any(choice != answer for choice in self.answers.values())
            hint = f"The answer: {self.question.choices[answer].text}."
            if missed:
                hint += " This rule will come back sooner."
        elif len(self.answers) == len(self._players):
            hint = f"Everyone has answered, so Enter reveals. Another key changes {self._players[self._turn]}'s answer."
        else:
            name = self._players[self._turn]
            asked = f"Enter {name}'s answer" if self._room else f"{name}, choose your answer"
            hint = f"{asked}. Point at a counter to read its card."
        problem = self._book.problem
        write(
            surface,
            problem or hint,
            px.font(),
            WARNING if problem else TEXT,
            width=frame.hint.width,
            midleft=frame.hint.midleft,
        )
