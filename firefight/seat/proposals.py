"""What one player asks of the other, a take-back or a draw, as plain data for any front end."""

from typing import Literal, NamedTuple

from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules.base.agreements import AnswerDraw
from firefight.rules.base.victory import lead
from firefight.seat.history import Point


class Proposal(NamedTuple):
    kind: Literal["take-back", "draw"]
    to: Side
    """The side that must answer."""

    title: str
    text: str
    yes: str
    no: str


def proposal_in(game: Game, request: Point | None) -> Proposal | None:
    """Its words hold no secret of either side."""
    if request:
        title = f"The {request.side.label} asks to take back its last order"
        text = "Whatever has happened since goes back too. The log will note it, and any dice are rolled afresh."
        return Proposal("take-back", request.side.enemy, title, text, "Allow it", "Refuse")
    if isinstance(question := game.view().question, AnswerDraw):
        title = f"The {question.side.enemy.label} offers a draw"
        return Proposal(
            "draw", question.side, title, "A draw ends the game now, whatever the points.", "Agree", "Play on"
        )
    return None


def computer_agrees(proposal: Proposal, view: View) -> bool:
    """``view`` is the computer's own."""
    if proposal.kind == "take-back":
        return True
    ahead = lead(view, proposal.to) > 0
    return not ahead and 2 * view.turn > view.rules.earliest_end + 1
