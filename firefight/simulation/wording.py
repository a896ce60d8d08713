"""A report as text, and as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from firefight.engine.words import Side, count_of, listed
from firefight.simulation.intervals import Estimate
from firefight.simulation.summary import Difference, InPlay, Report, Summary

LABELS = {"us": "US wins", "ussr": "USSR wins", "draw": "Draws"}
FEWEST_TO_JUDGE = 10
"""With fewer pairs than this, an interval may miss nothing only because the few agree."""


def heading(report: Report) -> str:
    games = report.summary.games
    seeds = f"seed {games[0].seed}" if len(games) == 1 else f"seeds {games[0].seed} to {games[-1].seed}"
    count = _pairs(len(games)) if report.comparison else count_of(len(games), "game")
    return (
        f"{report.battle}: {report.players[Side.US]} (US) against {report.players[Side.USSR]} (USSR), {count}, {seeds}"
    )


def _pairs(number: int) -> str:
    return count_of(number, "pair of games", "pairs of games")


def answer(report: Report) -> str:
    """How often the change came into play, what it did to wins, losses and length, and whether that could be chance."""
    comparison, difference, in_play, without = report.comparison, report.difference, report.in_play, report.without
    assert comparison and difference and in_play and without
    pairs = len(report.summary.games)
    subject = f"{comparison.title}, against {comparison.baseline}," if comparison.baseline else comparison.title
    if not in_play.pairs and report.summary.games == without.games:
        reason = "The battle may lack what it needs, or the players not use it."
        return f"{subject} never came into play in {_pairs(pairs)}. Every pair ended alike. {reason}"
    changes = [
        f"US wins by {_amount(difference.shares['us'], '+.0%', 'of games')}",
        *(f"{side.label} losses by {_amount(lost, '+.1f', 'units')}" for side, lost in difference.losses.items()),
        f"the length by {_amount(difference.turns, '+.1f', 'turns')}",
    ]
    return f"{subject} {_how_often(in_play, pairs)}, and changed {listed(changes)}. {_verdict(difference, pairs)}"


def _amount(estimate: Estimate, form: str, unit: str) -> str:
    value, _, interval = estimate.text(form).replace("-", "−").partition(" ")
    return f"{value} {unit} {interval}".rstrip()


def _how_often(in_play: InPlay, pairs: int) -> str:
    if not in_play.pairs:
        return f"bore directly on no order in {_pairs(pairs)}, though the players allowed for it"
    counts = []
    if in_play.swayed.value:
        counts.append(f"bearing on {_rate(in_play.swayed)}")
    if in_play.barred.value:
        counts.append(f"ruling out {_rate(in_play.barred)} that were given without it")
    return f"came into play in {in_play.pairs} of {_pairs(pairs)}, {listed(counts)}"


def _rate(orders: Estimate) -> str:
    return f"{orders.value:{'.2g' if orders.value < 1 else '.1f'}} orders a game"


def _verdict(difference: Difference, pairs: int) -> str:
    if pairs < FEWEST_TO_JUDGE:
        return "These games are too few to tell that from chance."
    changes = {
        "US wins": difference.shares["us"],
        "USSR wins": difference.shares["ussr"],
        **{f"{side.label} losses": lost for side, lost in difference.losses.items()},
        "length": difference.turns,
    }
    clear = [name for name, (_, low, high) in changes.items() if (low or 0) > 0 or (high or 0) < 0]
    if not clear:
        return "Each of these could be chance."
    rest = "" if len(clear) == len(changes) else "; the rest could be"
    return f"The change in {listed(clear)} is unlikely to be chance{rest}."


def as_text(report: Report) -> str:
    lines = [heading(report)]
    if len(report.summary.games) < report.games_asked:
        lines.append(f"Stopped early: {report.games_asked} were asked for.")
    if not (report.comparison and report.without and (difference := report.difference)):
        lines += ["", *_table(report.summary)]
    else:
        title, baseline = report.comparison.title, report.comparison.baseline
        lines += ["", f"{title} on", *_table(report.summary)]
        lines += ["", f"Off: {baseline}" if baseline else f"{title} off", *_table(report.without)]
        lines += ["", "On less off, seed by seed"]
        lines += [_row(LABELS[result], share.text("+.1%")) for result, share in difference.shares.items()]
        lines.append(_row("US lead in points", difference.margin.text("+.1f")))
        lines += [_row(f"{side.label} units lost", lost.text("+.1f")) for side, lost in difference.losses.items()]
        lines += [_row("Turns", difference.turns.text("+.1f")), "", answer(report)]
    return "\n".join([*lines, "", "Brackets are 95% confidence intervals. Points, losses and turns are means."])


def _table(summary: Summary) -> list[str]:
    return [
        *(_row(LABELS[result], share.text(".1%"), summary.wins[result]) for result, share in summary.shares.items()),
        *(_row(f"{side.label} points", points.text(".1f")) for side, points in summary.points.items()),
        *(_row(f"{side.label} units lost", losses.text(".1f")) for side, losses in summary.losses.items()),
        _row("Turns", summary.turns.text(".1f")),
        _row("Evasive moves", f"{summary.evasive_share.text('.1%')} of tank and APC moves"),
    ]


def _row(label: str, figure: str, count: int | str = "") -> str:
    return f"  {label:<18}{count:>6}  {figure}"


def as_record(report: Report) -> dict[str, Any]:
    record = {
        "battle": report.battle,
        "players": report.players,
        "seed": report.summary.games[0].seed,
        "interrupted": len(report.summary.games) < report.games_asked,
        **_summary_record(report.summary),
    }
    if report.comparison and report.without and (difference := report.difference) and (in_play := report.in_play):
        record["compare"] = {
            "rule": report.comparison.key,
            "answer": answer(report),
            "in_play": {"pairs": in_play.pairs, **_estimates({"swayed": in_play.swayed, "barred": in_play.barred})},
            "on": _summary_record(report.summary),
            "off": _summary_record(report.without),
            "difference": {
                "shares": _estimates(difference.shares),
                "margin": difference.margin._asdict(),
                "losses": _estimates(difference.losses),
                "turns": difference.turns._asdict(),
            },
        }
    return record


def _summary_record(summary: Summary) -> dict[str, Any]:
    return {
        "games": len(summary.games),
        "wins": summary.wins,
        "shares": _estimates(summary.shares),
        "points": _estimates(summary.points),
        "losses": _estimates(summary.losses),
        "turns": summary.turns._asdict(),
        "evasive_share": summary.evasive_share._asdict(),
        "results": [
            {name: value for name, value in game._asdict().items() if name != "save"} for game in summary.games
        ],
    }


def _estimates(estimates: Mapping[Any, Estimate]) -> dict[str, dict[str, float | None]]:
    return {str(name): estimate._asdict() for name, estimate in estimates.items()}
