"""The coach's review on the page of a finished game."""

import time
from collections.abc import Iterator
from functools import partial

from firefight.coach.review import MOST_LISTED, Mistake, Review
from firefight.coach.sketches import Trace, hexes_of, traces
from firefight.engine.cards import Card, Note
from firefight.engine.words import Audience, Side
from firefight.game.game import Game
from firefight.server.describing import answers, marks, position
from firefight.server.describing.marks import Json
from firefight.server.describing.panel import Button, Choice, Panel
from firefight.server.describing.questions import ForPanel

_SECONDS_AN_ANSWER = 0.02


class Reviews:
    """Each question does a little of the work, so that the host's other games need not wait for it all."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._begun: dict[Side, tuple[Review, Iterator[int]]] = {}

    def panel_json(self, side: Side, asked: ForPanel) -> Json:
        """``working`` tells the page to ask again, and ``position`` is shown in place of the game's end."""
        if side not in self._begun:
            self._begun[side] = (review := Review(self._game, side)), review.work()
        (review, work), until = self._begun[side], time.monotonic() + _SECONDS_AN_ANSWER
        while next(work, None) and time.monotonic() < until:
            pass
        working = review.done < review.total
        listed = [] if working else review.mistakes[:MOST_LISTED]
        mistake = listed[asked.choice.mistake % len(listed)] if listed else None
        view = mistake.decision.view if mistake else self._game.view(Audience.UMPIRE)
        then = {"counters": position.Counters().of(view), "marks": [*position.goals(view), *position.markers(view, [])]}
        panel = answers.panel_json(view, None, asked, partial(_describe, review, listed, mistake))
        return panel | {"working": working, "position": then}


def _describe(review: Review, listed: list[Mistake], mistake: Mistake | None, panel: Panel, asked: ForPanel) -> None:
    side = review.side
    panel.endings = [
        Button(f"Review the {side.enemy.label}", "s", Choice(review=side.enemy)),
        Button("Leave", "l", Choice()),
    ]
    if review.done < review.total:
        panel.hint = f"Weighing order {review.done} of {review.total}…"
    elif mistake is None:
        panel.hint = f"There is {review.summary(0)}"
    else:
        panel.hint, (played, better) = mistake.why, traces(mistake)
        for number, each in enumerate(listed):
            choice = Choice(review=side, mistake=number)
            panel.buttons.append(Button(f"−{each.shown_cost:.1f}", str(number + 1), choice, chosen=each is mistake))
        title = f"{mistake.fault.title}, turn {mistake.decision.view.turn}"
        cost = f"It cost about {mistake.shown_cost:.1f} victory points. The map is what the {side.label} knew then."
        notes = [Note(f"Played: {mistake.played}", warning=True), Note(cost)]
        panel.cards.insert(0, Card(title, f"Better: {mistake.fault.better}", notes=notes))
        # The labels stand away from each other.
        rise = -1 if played.end and better.end and better.end.row > played.end.row else 1
        panel.marks += [*_marks(played, "Played", "danger", -rise), *_marks(better, "Better", "go", rise)]
        panel.focus = panel.focus or list(hexes_of(mistake))


def _marks(trace: Trace, word: str, colour: str, rise: float) -> Iterator[Json]:
    if trace.beaten:
        yield marks.area(trace.beaten, colour, 0.27)
    if trace.start and trace.end and trace.start != trace.end:
        yield marks.line([trace.start, *([step.hex for step in trace.path] or [trace.end])], colour)
    if trace.end:
        yield marks.ring(trace.end, colour)
        yield marks.chip(trace.end, f"{word}: {f'face {trace.facing}' if trace.facing else trace.words}", colour, rise)
