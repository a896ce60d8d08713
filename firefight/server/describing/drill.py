"""One try at a drill, on the page that plays a game."""

from firefight.board import Hex
from firefight.engine.cards import Note
from firefight.engine.words import Audience
from firefight.rules.base.setup import SetUp
from firefight.seat import explain
from firefight.seat.drill import DrillTable
from firefight.seat.seat import Seat
from firefight.server.channel import refusal
from firefight.server.describing import marks, position
from firefight.server.describing.marks import Json
from firefight.server.describing.panel import Panel
from firefight.server.describing.questions import ForPanel
from firefight.server.describing.remote import Remote
from firefight.server.describing.status import turn_and_phase
from firefight.server.describing.table import AutoPass
from firefight.training.attempt import Attempt, Standing

_LOOKS = {
    Standing.GOING_ON: ("Your task", ""),
    Standing.PASSED: ("Passed", "right"),
    Standing.FAILED: ("Not quite", "wrong"),
}


class DrillRemote(Remote):
    """``edition`` names the setting of this drill to the room."""

    def __init__(self, attempt: Attempt, player: str, edition: str) -> None:
        self.attempt, self._player, self._edition = attempt, player, edition
        self._table = DrillTable(attempt, AutoPass(), None)
        super().__init__(self._table.host, Audience(attempt.side))
        self._seat = Seat(self._table, attempt.side)
        self._play_on()

    @property
    def seat(self) -> Seat | None:
        return None if self.attempt.verdict.is_final else self._seat

    def setting(self) -> Json:
        briefing = {"briefing": [self.attempt.drill.lesson.task]}
        return super().setting() | position.map_setting(self.game.scenario, self.view, self._edition) | briefing

    def state(self) -> Json:
        state, attempt, verdict = super().state(), self.attempt, self.attempt.verdict
        lesson, (word, tone) = attempt.drill.lesson, _LOOKS[verdict.standing]
        state["result"] = None
        state["bar"] |= {"score": self._player, "turn": turn_and_phase(self.view)}
        if verdict.is_final:
            # The game has run on into a decision that nobody is going to make.
            state["bar"] |= {"status": word, "side": None, "yours": False, "turn": self._player, "chain": ""}
        state["marks"] += [*(marks.ring(place, "go") for place in attempt.marked), *self._fault_marks()]
        state["lesson"] = {
            "attempt": attempt.id,
            "word": word,
            "tone": tone,
            "lines": [verdict.text] if verdict.is_final else [lesson.task, *(f"Hint: {one}" for one in attempt.hints)],
            "rule": verdict.rule or attempt.drill.rules[0],
            "hints": not verdict.is_final and len(attempt.hints) < len(lesson.hints),
            "focus": [*verdict.places, *attempt.marked],
        }
        return state

    def _fault_marks(self) -> list[Json]:
        places, shot = self.attempt.verdict.places, self.attempt.verdict.shot
        if shot and shot.origin and isinstance(shot.at, Hex):
            rings = [marks.ring(place, "danger") for place in places if place != shot.at]
            return [marks.line_of_fire(shot.origin, shot.at), *rings]
        return [marks.ring(place, "danger") for place in places]

    def _amend(self, panel: Panel, asked: ForPanel) -> None:
        attempt, point = self.attempt, asked.point
        if attempt.verdict.is_final:
            panel.hint = ""
            if attempt.verdict.shot and not panel.cards:
                panel.cards.append(explain.odds_card(self.view, attempt.verdict.shot))
            return
        if panel.choice.selected and attempt.drill.lesson.when_selected:
            panel.hint = attempt.drill.lesson.when_selected
        # The page never sends an order that it has shown to be refused, so the tap itself is the wrong try.
        choice = panel.choice
        # At set-up a mode is on from the start, so there it does not show that the tap was aimed.
        is_aiming = choice.selected or (choice.mode and not isinstance(self.view.question, SetUp))
        is_looking = point is None or asked.hover or (point.unit and not is_aiming)
        for card in panel.cards if choice.at and not (is_looking or panel.confirm) else ():
            if card.refusal:
                card.notes = [Note(attempt.refuse(card.refusal).text, warning=True)]

    def act(self, message: Json) -> Json:
        if message.get("do") == "hint" and not self.attempt.verdict.is_final:
            self.attempt.hint()
            return {}
        if message.get("do") in ("undo", "unwarned") or self.attempt.verdict.is_final:
            return refusal("Press Again for a new try.")
        self._table.refusal = None
        reply = super().act(message)
        self._play_on()
        if lesson := self._table.refusal:
            return refusal(lesson.text, lesson.rule)
        return reply

    def _play_on(self) -> None:
        while not self.attempt.review().is_final and (order := self._table.automatic_order()):
            self._table.play_order(order)
        self._table.reel.skip()
