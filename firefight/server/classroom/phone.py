"""One player's own link. It shows a question, a drill, or nothing yet, as the room does."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.board import Hex
from firefight.server import limits
from firefight.server.channel import Channel, File, Json, Page, refusal
from firefight.server.classroom.keys import Claim
from firefight.server.describing import looking, quiz
from firefight.server.describing.cards import card_json
from firefight.server.describing.drill import DrillRemote
from firefight.server.describing.panel import Point
from firefight.server.feed import encode
from firefight.server.room import STALE
from firefight.training.room import Exercise, Round

if TYPE_CHECKING:
    from firefight.server.classroom.classroom import Classroom


class Phone(Channel):
    def __init__(self, classroom: Classroom, claim: Claim) -> None:
        super().__init__(classroom.later)
        self.claim = claim
        self._classroom, self._evening = classroom, classroom.evening
        self._given = ("", "")
        """A question's id, and the answer that came by this link. No other is ever sent back before Reveal."""

        self._greeting = b""
        self._deadline: object = None

    @property
    def name(self) -> str:
        return self.claim.name

    @property
    def html(self) -> str:
        return "index.html" if isinstance(self._evening.activity, Exercise) else "room.html"

    @property
    def _remote(self) -> DrillRemote | None:
        return self._classroom.remote_for(self.name)

    def join(self, page: Page) -> None:
        self.make_room(limits.PAGES_FOR_A_SEAT)
        self.publish()
        for message in (self._greeting, self.feed.whole(), self._timer()):
            page.send(message)
        self.pages.append(page)

    def publish(self) -> None:
        remote, activity = self._remote, self._evening.activity
        hello = {"audience": remote.audience, "setting": remote.setting()} if remote else {}
        greeting = encode({"type": "hello", **hello})
        state = remote.state() if remote else self._state()
        patch = self.feed.patch(state, len(remote.attempt.own_orders) if remote else 0)
        if greeting != self._greeting:
            # The page loads itself again if it is the wrong one for this.
            self._greeting = greeting
            self.send(greeting)
            self.send(self.feed.whole())
        elif patch:
            self.send(patch)
        deadline = (activity.deadline, activity.is_open) if isinstance(activity, Round) else None
        if deadline != self._deadline:
            self._deadline = deadline
            self.send(self._timer())

    def _timer(self) -> bytes:
        activity = self._evening.activity
        return encode({"type": "timer", "seconds": activity.seconds_left if isinstance(activity, Round) else None})

    def _state(self) -> Json:
        round, state = self._evening.activity, dict[str, object](name=self.name)
        if not isinstance(round, Round):
            return state
        state["score"] = quiz.score_text(round, self.name)
        if round.over:
            return state | {"summary": quiz.summary_json(round, self.name)}
        return state | {
            "question": self._classroom.question_json(round),
            "answered": self.name in round.answered,
            "given": self._given[1] if self._has_answered(round) else None,
            "verdict": quiz.verdict_json(round, self.name),
        }

    def _has_answered(self, round: Round) -> bool:
        return self._given[0] == round.question_id and self.name in round.answered - round.typed

    def ask(self, body: Json) -> Json:
        if remote := self._remote:
            return remote.ask(body)
        if not isinstance(round := self._evening.activity, Round) or "hex" not in body:
            return refusal("The room has moved on.")
        view = quiz.view_of(round)
        try:
            hex = Hex.parse(str(body["hex"]))
        except ValueError as error:
            return refusal(str(error))
        cards = looking.cards_at(view, Point(hex, unit=body.get("unit"))) if hex in view.board else []
        return {"cards": [card_json(card) for card in cards]}

    def act(self, key: str, stamp: str, body: Json) -> Json:
        return self.once(key, body, partial(self._act, stamp, body))

    def _act(self, stamp: str, body: Json) -> Json:
        activity, remote = self._evening.activity, self._remote
        if body.get("do") == "leave":
            if isinstance(activity, Round) and self._has_answered(activity):
                activity.withdraw(self.name)
            self._classroom.give_up(self.name)
            return {}
        if body.get("do") == "reply":
            return self._reply(str(body.get("question")), str(body.get("reply")))
        if not (remote and isinstance(activity, Exercise)):
            return refusal("The drill is over.")
        if stamp != self.feed.stamp:
            return refusal(STALE, stale=True)
        if body.get("do") == "again":
            activity.start_again(self.name)
            return {}
        reply = remote.act(body)
        activity.review(self.name)
        return reply

    def _reply(self, question: str, reply: str) -> Json:
        round = self._evening.activity
        if not isinstance(round, Round) or round.question_id != question:
            return refusal("That came too late: the room has moved on.")
        if self._given == (question, reply) and self._has_answered(round):
            # A page that was loaded again cannot know that its answer had arrived.
            return {}
        try:
            self._given = question, round.answer(self.name, reply)
        except ValueError as error:
            return refusal(str(error))
        return {}

    def catch_up(self) -> None:
        self.publish()

    def resource(self, name: str) -> File | None:
        return self._classroom.resource(name)

    def at_hand(self, name: str) -> File | None:
        return self._classroom.painted.get(name)
