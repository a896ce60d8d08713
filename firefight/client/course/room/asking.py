"""A round on the projector: the question and who has answered, and after Reveal the bars."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.board import Hex
from firefight.client.course import strip
from firefight.client.course.questioning import LETTERS, QuestionScene
from firefight.client.course.room import bars, names
from firefight.client.course.room.hall import Hall
from firefight.client.course.room.joining import JoinPage
from firefight.client.course.room.summary import SummaryPage
from firefight.client.hud.cards import card_height, draw_card
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.links import Links
from firefight.client.ui.style import BAR, DANGER, GO, GOLD, INK, PANEL, TEXT, WARNING, WHITE
from firefight.client.ui.text import write, write_fitted
from firefight.engine.words import count_of
from firefight.training.quiz import Form
from firefight.training.room import Bar, Round

if TYPE_CHECKING:
    from firefight.client.app import App

_MORE_SECONDS = 20
_CHOICE_HEIGHT = 40
_LONG_CHOICE = 20
_LEADERS_SHOWN = 5
_LONGEST_LEADER = 16
_ON_PHONES = {Form.NUMBER: "Answer with a number.", Form.HEX: "Answer by tapping a hex."}


def _count(bar: Bar) -> str:
    return f"Right: {bar.given}" if bar.correct else str(bar.given)


def _short_name(name: str) -> str:
    return name if len(name) <= _LONGEST_LEADER else f"{name[: _LONGEST_LEADER - 1].rstrip()}…"


class AskScene(QuestionScene):
    """Nothing that it draws before Reveal depends on what anyone has answered or is typing."""

    def __init__(self, app: App, hall: Hall, round: Round) -> None:
        super().__init__(app, round)
        self.hall, self.grid = hall, names.NameGrid()
        self._minimap_shown = False
        self._begin()

    def _begin(self) -> None:
        self._page = 0
        self.turn: str | None = None
        """Whose answer the keys give."""

        self._pass_on()

    def close(self) -> None:
        self.hall.evening.rest()

    @property
    def lettered(self) -> bool:
        """With phones in the room, a list of choices would narrow down a number or a hex."""
        return self.question.form is Form.CHOICE or not self.hall.has_phones

    @property
    def takes_typing(self) -> bool:
        return self.round.is_open and self.turn is not None and not self.lettered

    # Typed answers

    def _pass_on(self) -> None:
        """To the next player who has neither a phone nor an answer."""
        players = self.round.players()
        start = players.index(self.turn) + 1 if self.turn in players else 0
        awaited = [name for name in (*players[start:], *players[:start]) if name not in self.round.answered]
        self._turn_to(next((name for name in awaited if not self.hall.has_phone(name)), None))

    def _step(self, step: int) -> None:
        if players := self.round.players():
            here = players.index(self.turn) if self.turn in players else min(-step, 0)
            self._turn_to(players[(here + step) % len(players)])

    def _turn_to(self, name: str | None) -> None:
        self.turn, self.draft, self.complaint = name, "", ""
        self._turn_has_phone = name is not None and self.hall.has_phone(name)

    def _enter(self, reply: str) -> None:
        assert self.turn
        try:
            self.round.answer(self.turn, reply, typed=True)
        except ValueError:
            # The error's own words may repeat what was typed.
            wanted = (
                "a number such as 7 or 2.5" if self.question.form is Form.NUMBER else "a hex in question, such as 0305"
            )
            self.draft, self.complaint = "", f"That is not {wanted}. Type {self.turn}'s answer again."
        else:
            self._pass_on()

    def press(self, key: str) -> None:
        is_open = self.round.is_open
        if is_open and self.turn and self.lettered and (choice := self.choice_for(key)):
            self._enter(choice)
        elif is_open and key == "shift+tab":
            self._step(-1)
        elif is_open and key == "page down":
            self.grid.turn_page()
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if self.round.is_open and (name := self.grid.clicked(event)):
            self._turn_to(None if name == self.turn else name)
        else:
            super().handle(event)

    # Moving on

    def _ask_to_reveal(self) -> None:
        """One Enter too many must not close the question while answers are being typed."""
        if self.turn and self.turn not in self.round.answered:
            reveal = Command("Reveal anyway", self.round.reveal, "r")
            self.app.push(Dialog(self.app, f"{self.turn} has not answered", "", [reveal]))
        else:
            self.round.reveal()

    def _go_on(self) -> None:
        if self.round.is_last:
            self._finish()
        else:
            self.round.go_on()
            self._begin()
            self.show_new_question()

    def _ask_to_finish(self) -> None:
        waiting = len(self.round.answered) if self.round.is_open else 0
        if not (waiting or self.round.asked):
            self._finish()
            return
        choices = [Command("Leave the round", self._finish, "y")]
        text = "Every answer so far is recorded."
        if waiting:
            choices.insert(0, Command("Reveal first", self.round.reveal, "return", primary=True))
            text = f"{count_of(waiting, 'answer')} to this question will be dropped unless you reveal it first."
        self.app.push(Dialog(self.app, "End the round?", text, choices))

    def _finish(self) -> None:
        self.round.finish()
        if self.round.leaders():
            self.app.push(SummaryPage(self.app, self.round, partial(self.app.remove, self)))
        else:
            self.app.remove(self)

    def update(self, seconds: float) -> bool:
        # A latecomer may have joined by phone since it became their turn.
        if self.turn and self.hall.has_phone(self.turn) != self._turn_has_phone:
            self._pass_on()
        return super().update(seconds) or bool(self.round.seconds_left)

    def layout(self) -> list[Placed]:
        round, actions = self.round, self.frame.actions
        join = Command("Players", lambda: self.app.push(JoinPage(self.app, self.hall)), "f3")
        left, right = [Command("End", self._ask_to_finish, "escape"), self.rules_command(), join], []
        if round.revealed:
            left += self.sight_commands()
            if (pages := len(self.paged_bars()[1])) > 1:
                right.append(Command(f"Answers {self._page % pages + 1}/{pages}", self._turn_page, "page down"))
            right.append(Command("Summary" if round.is_last else "Next question", self._go_on, "return", primary=True))
        else:
            left.append(Command("Next player" if self.turn else "Type an answer", partial(self._step, 1), "tab"))
            if round.deadline is not None:
                left.append(Command(f"{_MORE_SECONDS} s more", partial(round.add_time, _MORE_SECONDS), "t"))
            if self.draft:
                right.append(Command("Enter it", partial(self._enter, self.draft), "return", primary=True))
            else:
                due = round.answered.issuperset(round.players()) or round.seconds_left == 0
                right.append(Command("Reveal", self._ask_to_reveal, "return", primary=due))
        placed = flow(self.px, left, actions)
        return placed + right_aligned(self.px, right, actions.right, actions.bottom - self.px(38))

    def _turn_page(self) -> None:
        self._page += 1

    # Drawing

    @property
    def _inside_panel(self) -> pygame.Rect:
        return self.frame.panel.inflate(-self.px(20), -self.px(16))

    def paged_bars(self) -> tuple[int, list[list[Bar]]]:
        first, *rest = self.round.bars()
        return bars.paged(self.px, [first._replace(reason=self.question.explanation), *rest], self._inside_panel)

    def draw(self, surface: pygame.Surface) -> None:
        px, frame, round = self.px, self.frame, self.round
        notes = self.annotations()
        if self.question.form is Form.HEX:
            notes.over.append(self._draw_hexes)
        self.draw_map(surface, notes)
        self.links = Links()
        pygame.draw.rect(surface, PANEL, frame.panel)
        pygame.draw.rect(surface, BAR, frame.bottom)
        if round.revealed:
            size, pages = self.paged_bars()
            bars.draw_bars(surface, px, pages[self._page % len(pages)], size, self._inside_panel, _count)
        else:
            self._draw_waiting(surface)
        self._draw_card(surface)
        draw_top_bar(surface, px, frame.top, self.view, round.title, self._status(), None, scored=False)
        strip.draw_strip(surface, px, frame.strip, self.message(), self.links, 22)
        trouble = round.book.problem or self.complaint
        colour = WARNING if trouble else TEXT
        write(surface, trouble or self.hint(), px.font(17), colour, width=frame.hint.width, midleft=frame.hint.midleft)

    def message(self) -> strip.Message:
        question, left = self.question, self.round.seconds_left
        if self.round.revealed:
            return strip.Message("Revealed", question.text, question.rule)
        if left == 0:
            return strip.Message("Time is up", question.text, colour=strip.WRONG)
        return strip.Message("Question", question.text)

    def _status(self) -> str:
        round = self.round
        if round.revealed:
            return f"{sum(bar.given for bar in round.bars() if bar.correct)} of {len(round.answered)} right"
        return f"{len(round.answered)} of {len(round.answered.union(round.players()))} have answered"

    def hint(self) -> str:
        round = self.round
        if round.revealed:
            return self._leaders() if round.plan.leader_board else ""
        if self.turn is None:
            everyone = round.answered.issuperset(round.players())
            return "Everyone has answered." if everyone else "Answer on your phone. Nobody sees it until Reveal."
        if not self.lettered:
            return f"Type {self.turn}'s answer, unseen, and press Enter{': •••' if self.draft else '.'}"
        keys = "Y or N" if self.question.is_yes_or_no else f"A to {LETTERS[len(self.question.choices) - 1].upper()}"
        return f"Press {keys} for {self.turn}. The answer stays hidden until Reveal."

    def _leaders(self) -> str:
        leaders = [leader for leader in self.round.leaders() if leader.points]
        shown, rest = leaders[:_LEADERS_SHOWN], leaders[_LEADERS_SHOWN:]
        parts = [f"{_short_name(leader.name)} ({leader.points})" for leader in shown]
        if tied := sum(leader.points == shown[-1].points for leader in rest):
            parts.append(f"and {tied} more on {shown[-1].points}")
        return f"Leaders:  {'  ·  '.join(parts) or 'nobody has a point yet'}"

    def _draw_waiting(self, surface: pygame.Surface) -> None:
        px, area, round = self.px, self._inside_panel, self.round
        top = area.y
        if (left := round.seconds_left) is not None:
            rail = area.move_to(height=px(30))
            pygame.draw.rect(surface, BAR, rail, border_radius=px(5))
            share = min(1, left / (round.plan.seconds or _MORE_SECONDS))
            pygame.draw.rect(surface, GO, rail.move_to(width=rail.width * share), border_radius=px(5))
            write(surface, f"{math.ceil(left)} s", px.font(20, bold=True), WHITE, center=rail.center)
            top = rail.bottom + px(6)
        top = self._draw_choices(surface, area.move_to(y=top)) + px(6)
        tiles = [self._tile(name) for name in round.players()]
        self.grid.draw(surface, px, area.move_to(y=top, height=area.bottom - top), tiles, self.turn)

    def _tile(self, name: str) -> names.Tile:
        if name in self.round.answered:
            return names.Tile(name, names.DONE)
        return names.Tile(name, names.WAITING, "away" if self.hall.is_away(name) else "")

    def _draw_choices(self, surface: pygame.Surface, area: pygame.Rect) -> int:
        """As text: a button would light up under the mouse for all to see. Returns the y below them."""
        px, choices = self.px, self.question.choices
        if not self.lettered:
            return write(surface, _ON_PHONES[self.question.form], px.font(22), GOLD, topleft=area.topleft).bottom
        columns = 1 if any(len(choice.text) > _LONG_CHOICE for choice in choices) else 2
        width, height = area.width // columns, px(_CHOICE_HEIGHT)
        for number, choice in enumerate(choices):
            row, column = divmod(number, columns)
            cell = pygame.Rect(area.x + column * width, area.y + row * height, width, height)
            write(surface, LETTERS[number].upper(), px.font(22, bold=True), GOLD, midleft=cell.midleft)
            write_fitted(surface, px, choice.text, 22, TEXT, cell.move(px(28), 0).clip(cell), middle=True)
        return area.y + math.ceil(len(choices) / columns) * height

    def _draw_hexes(self, canvas: Canvas) -> None:
        if self.round.revealed:
            for bar in filter(lambda bar: bar.given, self.round.bars()):
                if bar.correct:
                    canvas.ring(Hex.parse(bar.text), GO, canvas.weight(0.08))
                else:
                    canvas.ring_fault(Hex.parse(bar.text), canvas.weight(0.08))
                canvas.chip(str(bar.given), canvas.at(Hex.parse(bar.text)), 17, WHITE, GO if bar.correct else DANGER)
        elif self.lettered:
            for letter, choice in zip(LETTERS, self.question.choices, strict=False):
                self._label(canvas, letter.upper(), Hex.parse(choice.text), 20)
        else:
            # For a player with no phone: the map may be too small to show its own numbers.
            for place in self.question.rings:
                if isinstance(place, Hex):
                    self._label(canvas, place, place, 13)

    def _label(self, canvas: Canvas, text: str, hex: Hex, size: int) -> None:
        """Clear of a counter, which the question may turn on."""
        is_held = any(unit.hex == hex for unit in self.view.counters())
        canvas.chip(text, canvas.above(hex, size) if is_held else canvas.at(hex), size, INK, GOLD)

    def _draw_card(self, surface: pygame.Surface) -> None:
        """Over the corner of the map that is further from the mouse."""
        px, cursor, room = self.px, self.cursor, self.frame.map.inflate(-self.px(12), -self.px(12))
        if not (cursor and (self.measuring or self.pointer.piece_under(cursor))):
            return
        for card in self.inspection_cards():
            area = pygame.Rect(room.topleft, (px(288), min(room.height, card_height(px, card, px(288)))))
            if self.map.camera.at(cursor.hex).x < room.centerx:
                area.right = room.right
            draw_card(surface, px, card, area, self.links)
