"""A report as text, and as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from firefight.engine.words import Side, count_of
from firefight.game.switches import COMPARED
from firefight.simulation.intervals import Estimate
from firefight.simulation.summary import Report, Summary

LABELS = {"us": "US wins", "ussr": "USSR wins", "draw": "Draws"}


def heading(report: Report) -> str:
    games = report.summary.games
    seeds = f"seed {games[0].seed}" if len(games) == 1 else f"seeds {games[0].seed} to {games[-1].seed}"
    count = count_of(len(games), "pair of games", "pairs of games") if report.rule else count_of(len(games), "game")
    return (
        f"{report.battle}: {report.players[Side.US]} (US) against {report.players[Side.USSR]} (USSR), {count}, {seeds}"
    )


def rule_name(switch: str) -> str:
    return f"{COMPARED[switch].title} ({COMPARED[switch].id})"


def as_text(report: Report) -> str:
    lines = [heading(report)]
    if len(report.summary.games) < report.games_asked:
        lines.append(f"Stopped early: {report.games_asked} were asked for.")
    if not (report.rule and report.without and (difference := report.difference)):
        lines += ["", *_table(report.summary)]
    else:
        lines += ["", f"{rule_name(report.rule)} on", *_table(report.summary)]
        lines += ["", f"{rule_name(report.rule)} off", *_table(report.without)]
        lines += ["", "On less off, seed by seed"]
        lines += [_row(LABELS[result], share.text("+.1%")) for result, share in difference.shares.items()]
        lines.append(_row("US lead in points", difference.margin.text("+.1f")))
        if list(report.summary.games) == list(report.without.games):
            lines += ["", "Every pair ended alike. The battle may lack what the rule needs, or the players not use it."]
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
    if report.without and (difference := report.difference):
        record["compare"] = {
            "rule": report.rule,
            "on": _summary_record(report.summary),
            "off": _summary_record(report.without),
            "difference": {"shares": _estimates(difference.shares), "margin": difference.margin._asdict()},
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
