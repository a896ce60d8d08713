"""Cards and lines of the log as the page takes them."""

from firefight.engine.cards import Card, percent
from firefight.engine.events import Line
from firefight.engine.words import Result
from firefight.seat.log import has_working
from firefight.server.describing.marks import Json, sparse


def card_json(card: Card) -> Json:
    chances = [
        {
            "label": "miss" if result is Result.NONE else result,
            "share": ways / 36,
            "text": percent(ways / 36),
            "colour": result.lower(),
        }
        for result, ways in (card.chances or {}).items()
        if ways
    ]
    spreads = [
        {"label": f"{spread.label}, mean {spread.mean:.1f}", "bars": [(each, percent(each)) for each in spread.chances]}
        for spread in card.spreads
    ]
    dice = [
        {"label": hand.label, "rolled": [(die, hand.needs is not None and die >= hand.needs) for die in hand.rolled]}
        for hand in card.dice
    ]
    words = {"title": card.title, "subtitle": card.subtitle, "rows": card.rows, "notes": card.notes}
    return {**words, "chances": chances, "spreads": spreads, "dice": dice, "table": card.table}


def line_json(number: int, line: Line) -> Json:
    shown = sparse(rule=line.rule, side=line.side, heading=line.heading, routine=line.routine)
    shown |= sparse(working=has_working(line))
    if line.cue:
        shown |= sparse(cue=line.cue.kind, at=line.cue.at, origin=line.cue.origin)
    return {"number": number, "text": line.text, **shown}
