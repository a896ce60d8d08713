"""A report as a picture: each result's share with its interval, and beside it what a rule changes."""

from __future__ import annotations

from io import BytesIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from firefight.reports.drawing.lettering import missing_glyphs_allowed, wrapped
from firefight.reports.drawing.marks import Type
from firefight.simulation.intervals import Estimate
from firefight.simulation.summary import Report
from firefight.simulation.wording import LABELS, heading, rule_name

COLOURS = {"us": "#3b6ea5", "ussr": "#b5402f", "draw": "#777777"}

_TITLE = Type(11)
_POINTS_TO_AN_INCH = 72


# A name is plain text, whatever dollar signs it holds. Matplotlib's own wrapping ignores that setting.
@rc_context({"text.parse_math": False, "text.usetex": False})
@missing_glyphs_allowed()
def picture(report: Report, file_format: str) -> bytes:
    difference = report.difference
    figure = Figure(figsize=(11 if difference else 8.5, 3.6), layout="constrained")
    title = wrapped(heading(report), _TITLE, figure.get_figwidth() * _POINTS_TO_AN_INCH - 2 * _TITLE.size)
    figure.suptitle("\n".join(title), fontsize=_TITLE.size)
    shares = figure.add_subplot(1, 2 if difference else 1, 1)
    shares.set(xlim=(-0.03, 1.03), xlabel="Share of games, with 95% interval")
    if report.rule and report.without and difference:
        _dots(shares, report.summary.shares, offset=-0.13, label="on")
        _dots(shares, report.without.shares, offset=0.13, label="off")
        shares.set_title(rule_name(report.rule), fontsize=10)
        shares.legend(frameon=False, loc="lower right")
        change = figure.add_subplot(1, 2, 2)
        change.axvline(0, color="black", linewidth=0.8)
        _dots(change, difference.shares)
        change.set_title("On less off, seed by seed", fontsize=10)
        change.set_xlabel("Change in share, with 95% interval")
    else:
        _dots(shares, report.summary.shares)
    file = BytesIO()
    figure.savefig(file, format=file_format, dpi=130)
    return file.getvalue()


def _dots(axes: Axes, estimates: dict[str, Estimate], offset: float = 0, label: str = "") -> None:
    for row, (result, (value, low, high)) in enumerate(estimates.items()):
        colour = COLOURS[result]
        if low is not None and high is not None:
            axes.plot([low, high], [row + offset] * 2, color=colour, linewidth=2)
        fill, legend = "white" if label == "off" else colour, label if result == "draw" else ""
        axes.plot(value, row + offset, "o", color=colour, markerfacecolor=fill, markersize=8, label=legend)
    axes.set_yticks(range(len(estimates)), [LABELS[result] for result in estimates])
    axes.set_ylim(len(estimates) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
