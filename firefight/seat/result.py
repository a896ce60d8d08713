"""The end of a game in words: who won, and on what."""

from collections import Counter

from firefight.engine.cards import Card, Row
from firefight.engine.view import View
from firefight.engine.words import Side, count_of
from firefight.rules.base.edges import leavers_by
from firefight.rules.base.losses import losses_of
from firefight.rules.base.victory import describe_outcome, score
from firefight.seat.host import Host


def verdict(host: Host, view: View) -> str:
    outcome = view.outcome
    assert outcome
    return describe_outcome(outcome, host.title(outcome.winner) if outcome.winner else "", unit="")


def score_card(host: Host, view: View, side: Side) -> Card:
    assert view.outcome
    terms = score(view, side)
    counts = Counter(term.name for term in terms)
    rows = [Row(term.label, str(term.value)) for term in terms if term.name not in ("destroyed", "exit")]
    for name, label in (("destroyed", "Destroyed {}"), ("exit", "Left the map with {}")):
        if counts[name]:
            gained = sum(term.value for term in terms if term.name == name)
            rows.append(Row(label.format(count_of(counts[name], "unit")), str(gained)))
    rows.append(Row("Points", str(view.outcome.points[side]), total=True))
    for way in view.rules.victory.exits:
        if way.side is side and way.wins_with:
            rows.append(Row(f"Exited by {way.title}", f"{len(leavers_by(view, way))} of {way.wins_with}"))
    if losses := losses_of(view, side):
        rows.append(Row(f"Units lost (breaks off at {losses.limit})", str(losses.lost)))
    return Card(host.title(side), rows=rows)
