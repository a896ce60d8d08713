"""A report as a picture: each result's share with its interval, and beside it what a rule changes."""

from __future__ import annotations

from io import BytesIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from firefight.reports.drawing.lettering import families_for, missing_glyphs_allowed, wrapped
from firefight.reports.drawing.marks import Type
from firefight.simulation.intervals import Estimate
from firefight.simulation.summary import Report
from firefight.simulation.wording import LABELS, answer, heading

COLOURS = {"us": "#3b6ea5", "ussr": "#b5402f"}

_NEITHER = "#777777"
_ROWS = LABELS | {"us lost": "US units lost", "ussr lost": "USSR units lost", "turns": "Turns"}
_TITLE = Type(11)
_ANSWER = Type(10)
_POINTS_TO_AN_INCH = 72


# A name is plain text, whatever dollar signs it holds. Matplotlib's own wrapping ignores that setting.
@rc_context({"text.parse_math": False, "text.usetex": False})
@missing_glyphs_allowed()
def picture(report: Report, file_format: str) -> bytes:
    figure = Figure(figsize=(11, 4.4) if report.comparison else (8.5, 3.6), layout="constrained")
    room = figure.get_figwidth() * _POINTS_TO_AN_INCH - 2 * _TITLE.size
    families = families_for(heading(report) + (answer(report) if report.difference else ""))
    figure.suptitle("\n".join(wrapped(heading(report), _TITLE, room)), fontsize=_TITLE.size, family=families)
    if report.without and (difference := report.difference):
        shares, wins, costs = figure.subplots(1, 3)
        _dots(shares, report.summary.shares, offset=-0.13, label="with")
        _dots(shares, report.without.shares, offset=0.13, label="without")
        shares.legend(frameon=False, loc="lower right")
        _dots(wins, difference.shares)
        lost = {f"{side} lost": change for side, change in difference.losses.items()}
        _dots(costs, lost | {"turns": difference.turns}, percent=False)
        shares.set_title("Results", fontsize=_ANSWER.size)
        for axes, title in ((wins, "Change in results"), (costs, "Change in losses and length")):
            axes.axvline(0, color="black", linewidth=0.8)
            axes.set_title(title, fontsize=_ANSWER.size)
            axes.set_xlabel("Change, with 95% interval")
        figure.supxlabel("\n".join(wrapped(answer(report), _ANSWER, room)), fontsize=_ANSWER.size, family=families)
    else:
        shares = figure.add_subplot()
        _dots(shares, report.summary.shares)
    shares.set(xlim=(-0.03, 1.03), xlabel="Share of games, with 95% interval")
    file = BytesIO()
    figure.savefig(file, format=file_format, dpi=130)
    return file.getvalue()


def _dots(axes: Axes, estimates: dict[str, Estimate], offset: float = 0, label: str = "", percent: bool = True) -> None:
    for row, (result, (value, low, high)) in enumerate(estimates.items()):
        colour = COLOURS.get(result.split()[0], _NEITHER)
        if low is not None and high is not None:
            axes.plot([low, high], [row + offset] * 2, color=colour, linewidth=2)
        fill, legend = "white" if label == "without" else colour, label if result == "draw" else ""
        axes.plot(value, row + offset, "o", color=colour, markerfacecolor=fill, markersize=8, label=legend)
    axes.set_yticks(range(len(estimates)), [_ROWS[result] for result in estimates])
    axes.set_ylim(len(estimates) - 0.5, -0.5)
    axes.locator_params(axis="x", nbins=5)
    if percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
