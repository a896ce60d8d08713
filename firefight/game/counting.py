"""Which orders an audience knows to have been given. How many others there were is a secret too."""

from firefight.engine.state import State
from firefight.engine.witness import Witness
from firefight.engine.words import Audience
from firefight.game.chronicle import Entry, told
from firefight.rules import VERBS


def is_known(entry: Entry, state: State, audience: Audience) -> bool:
    """Applies the entry's events to ``state``, and says whether the audience knows that its order was given."""
    masked = state.question is not None and state.question.shown_to(Witness(state, audience)) != state.question
    lines = list(told(entry, state, audience))
    if not entry.order or entry.side is None:
        return False
    kind = VERBS.get(entry.order.partition(" ")[0])
    silent = kind is not None and kind.free and not lines
    return audience.trusted_by(entry.side) or not (masked or silent)
