"""The page's top bar, and the result."""

from firefight.engine.cards import Card, Note
from firefight.engine.view import View
from firefight.engine.words import Phase, Side
from firefight.rules.base.victory import points
from firefight.seat.host import Host
from firefight.seat.result import score_card, verdict
from firefight.server.describing.cards import card_json
from firefight.server.describing.marks import Json
from firefight.server.describing.panel import Button, Choice


def _phase(view: View) -> str:
    return "Set-up" if view.phase is Phase.SETUP else view.phase.capitalize()


def turn_and_phase(view: View) -> str:
    return f"Turn {view.turn} · {_phase(view)}"


def bar_json(host: Host, view: View, own: Side | None, answering: Side | None) -> Json:
    """``answering`` is the side that a take-back or a draw waits for."""
    side, question, chain = answering or view.deciding, view.question, view.chain
    if side is None or question is None:
        status = verdict(host, view)
    elif side is not own:
        status = f"Waiting for the {side.label}"
    else:
        status = f"{side.label} {'to answer' if answering else question.wording(view).status}"
    totals = view.outcome.points if view.outcome else {each: points(view, each) for each in Side}
    return {
        "status": status,
        "side": side,
        "yours": side is not None and side is own,
        "turn": f"Turn {view.turn}/{view.rules.length} · {_phase(view)}",
        "score": f"US {totals[Side.US]} : {totals[Side.USSR]} USSR",
        "chain": f"{chain.left} left" if chain and chain.size > 1 else "",
    }


def review_button(own: Side | None) -> Button:
    return Button("Review", "r", Choice(review=own or Side.US), primary=True)


def result_json(host: Host, view: View, own: Side | None) -> Json | None:
    if view.outcome is None:
        return None
    cards = [card_json(score_card(host, view, side)) for side in Side]
    if effect := host.ladder_effect():
        cards.append(card_json(Card("Club ladder", notes=[Note(effect)])))
    return {"verdict": verdict(host, view), "side": view.outcome.winner, "cards": cards, "review": review_button(own)}
