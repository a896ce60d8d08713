"""The end of a game in words: who won, and on what."""

from collections import Counter

from firefight.engine.cards import Card, Row
from firefight.engine.view import View
from firefight.engine.words import Side, count_of
from firefight.rules.base.victory import describe_outcome, score
from firefight.seat.host import Host


def verdict(host: Host, view: View) -> str:
    outcome = view.outcome
    assert outcome
    if (winner := outcome.winner) is None:
        return describe_outcome(outcome)
    if outcome.by == "concession":
        return f"{host.title(winner)} wins: the {winner.enemy.label} concedes"
    return f"{host.title(winner)} wins, {outcome.points[winner]} to {outcome.points[winner.enemy]}"


def score_card(host: Host, view: View, side: Side) -> Card:
    assert view.outcome
    terms = score(view, side)
    counts = Counter(term.name for term in terms)
    rows = [Row(term.label, str(term.value)) for term in terms if term.name in ("objective", "earned")]
    for name, label in (("destroyed", "Destroyed {}"), ("exit", "Left the map with {}")):
        if counts[name]:
            gained = sum(term.value for term in terms if term.name == name)
            rows.append(Row(label.format(count_of(counts[name], "unit")), str(gained)))
    return Card(host.title(side), rows=[*rows, Row("Points", str(view.outcome.points[side]), total=True)])
