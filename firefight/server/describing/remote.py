"""One audience's side of a hosted game. All that it returns comes from that audience's view and log."""

from functools import cached_property
from typing import Any

import msgspec

from firefight.board import Hex
from firefight.engine.events import Line
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.engine.words import Audience, Refused, Side
from firefight.seat import explain
from firefight.seat.host import Host
from firefight.seat.log import has_working
from firefight.seat.proposals import proposal_in
from firefight.seat.seat import Seat
from firefight.seat.summary import briefing_for
from firefight.server.channel import refusal
from firefight.server.describing import actions, answers, position, questions
from firefight.server.describing.cards import card_json, line_json
from firefight.server.describing.marks import Json
from firefight.server.describing.menu import menu_buttons, request_box
from firefight.server.describing.panel import Panel
from firefight.server.describing.resources import Resource, Resources
from firefight.server.describing.reviewing import Reviews
from firefight.server.describing.status import bar_json, result_json, review_button
from firefight.server.describing.table import RemoteTable

_LINES_IN_STATE = 20
_LINES_IN_ANSWER = 100


class Remote:
    def __init__(self, host: Host, audience: Audience) -> None:
        self.host, self.game, self.audience = host, host.game, audience
        self.side = None if audience is Audience.BOTH else Side(audience)
        self.resources = Resources(self.game)
        self._counters = position.Counters()
        self._reviews = Reviews(self.game)

    @cached_property
    def _seat(self) -> Seat | None:
        return Seat(RemoteTable(self.host, self.side), self.side) if self.side else None

    @property
    def seat(self) -> Seat | None:
        """None for a spectator, and once the game is over."""
        return None if self.game.outcome else self._seat

    @property
    def view(self) -> View:
        return self.game.view(Audience.UMPIRE if self.game.outcome else self.audience)

    @property
    def lines(self) -> list[Line]:
        return self.game.log(self.audience)

    def setting(self) -> Json:
        """What never changes."""
        return position.map_setting(self.game.scenario, self.view) | {
            "name": self.game.scenario.name,
            "briefing": briefing_for(self.game.scenario, self.audience),
            "titles": {side.value: self.host.title(side) for side in Side},
        }

    def state(self) -> Json:
        view, lines, proposal = self.view, self.lines, proposal_in(self.game, self.host.history.request)
        # The start moves in strides, so that most updates only add to the list.
        first = max(0, len(lines) // _LINES_IN_STATE - 1) * _LINES_IN_STATE
        return {
            "bar": bar_json(self.host, view, self.side, proposal.to if proposal else None),
            "counters": self._counters.of(view),
            "marks": [*position.goals(view), *position.markers(view, lines)],
            "log": [line_json(number, line) for number, line in enumerate(lines[first:], first)],
            "retold": bool(view.outcome) and self.side is None and view.options.hidden is Hidden.BLIND,
            "request": request_box(proposal, self.side) if proposal else None,
            "result": result_json(self.host, view, self.side),
        }

    def ask(self, message: Json) -> Json:
        try:
            asked = self._read(message, questions.Ask)
        except msgspec.ValidationError as error:
            return refusal(f"The host does not understand that question: {error}. Load the page again.")
        match asked:
            case questions.ForPanel() if self.game.outcome and asked.choice.review:
                return self._reviews.panel_json(asked.choice.review, asked)
            case questions.ForPanel():
                return answers.panel_json(self.view, self.seat, asked, self._amend)
            case questions.ForMenu():
                return {"buttons": list(menu_buttons(self.seat, asked.choice)) if self.seat else []}
            case questions.ForRoster():
                return answers.roster_json(self.view, self.side)
            case questions.ForTerrain():
                return answers.terrain_json(self.view)
            case questions.ForLog():
                numbered = list(enumerate(self.lines))[asked.first : asked.before]
                return {"lines": [line_json(*each) for each in numbered[-_LINES_IN_ANSWER:]]}
        return self._working(asked.line)

    def _amend(self, panel: Panel, asked: questions.ForPanel) -> None:
        """A drill has its say here."""
        if self.game.outcome:
            panel.endings.append(review_button(self.side))

    def _working(self, number: int) -> Json:
        line = dict(enumerate(self.lines)).get(number)
        if line is None or not has_working(line):
            return refusal("That line of the log has no dice.")
        return {"card": card_json(explain.attack_card(self.view, line))}

    def act(self, message: Json) -> Json:
        seat = self.seat
        if seat is None:
            return refusal("The game is over." if self.side else "A spectator gives no orders.")
        try:
            action = self._read(message, actions.Action)
        except msgspec.ValidationError as error:
            return refusal(f"The host does not understand that action: {error}. Load the page again.")
        if not isinstance(action, actions.OUT_OF_TURN):
            try:
                seat.table.require_decision(seat.side)
            except Refused as refused:
                return refusal(refused.reason, refused.rule)
            if seat.table.proposal:
                return refusal("An answer is awaited.")
        seat.autopilot.news = ""
        reason = action.run(seat)
        return refusal(reason) if reason else {}

    def step(self) -> bool:
        """Play one order that needs nobody, and say whether there was one."""
        seat = self.seat
        order = seat.table.automatic_order() if seat and seat.deciding and not seat.table.proposal else None
        if order:
            self.host.play(order)
        return order is not None

    def resource(self, name: str) -> Resource | None:
        return self.resources.get(name)

    def _read(self, message: Json, kind: Any) -> Any:
        return msgspec.convert(message, kind, dec_hook=self._hex)

    def _hex(self, kind: type, text: object) -> Hex:
        hex = Hex.parse(str(text))
        if hex not in self.game.opening.board:
            raise ValueError(f"{hex} is off the map")
        return hex
