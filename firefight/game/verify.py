"""Running a recorded game's orders again, to see whether today's rules give the recorded events."""

from itertools import zip_longest
from typing import NamedTuple

from firefight.engine.events import Event
from firefight.engine.orders import BadOrder
from firefight.engine.words import Refused
from firefight.game.faults import faults
from firefight.game.game import Game


class Difference(NamedTuple):
    """``number`` counts orders from 1, and 0 is the opening. Either event may be missing."""

    number: int
    order: str | None
    reason: str
    recorded: Event | None = None
    now: Event | None = None


def first_difference(recorded: Game) -> Difference | None:
    if illegal := faults(recorded.scenario):
        return Difference(0, None, f"the set-up is not legal: {illegal[0].message}")
    again = Game(recorded.scenario)
    for number, entry in enumerate(recorded.entries):
        try:
            events = again.play(entry.order or "") if number else list(again.entries[0].events)
        except (Refused, BadOrder) as refusal:
            return Difference(number, entry.order, f"it is now refused: {refusal}")
        for then, now in zip_longest(entry.events, events):
            if then != now:
                return Difference(number, entry.order, "its outcome differs", then, now)
    return None
