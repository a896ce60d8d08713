"""The player's aid: every section on one page, in two columns, in type as large as will fit."""

from firefight.engine.scenario import Scenario
from firefight.reports.drawing.marks import Group
from firefight.reports.drawing.pdf import Page
from firefight.reports.printed import aid_rules, aid_tables
from firefight.reports.printed.blocks import Block, height_of, stacked
from firefight.reports.printed.paper import Paper

_GUTTER = 12
_LARGEST = 1.1
_SHRINK = 0.98
_SECTIONS = (
    aid_tables.turn,
    aid_tables.movement,
    aid_tables.close_action,
    aid_tables.artillery,
    aid_rules.rules_in_force,
    aid_tables.spotting,
    aid_tables.ratings,
    aid_tables.shifts,
    aid_tables.results,
)


def aid(scenario: Scenario, paper: Paper) -> Page:
    area, scale = paper.body, _LARGEST
    while True:
        width = (area.width / scale - _GUTTER) / 2
        left, right = _balanced([list(section(scenario, width)) for section in _SECTIONS])
        fill = scale * max(height_of(left), height_of(right)) / area.height
        if fill <= 1:
            columns = Group([*stacked(left, 0), *stacked(right, width + _GUTTER)], area.origin - 6j, scale)
            return paper.titled(f"Player’s aid · {scenario.name}", [columns])
        # Smaller type also wraps less, so shrink by less than the overflow and look again.
        scale *= min(_SHRINK, fill**-0.4)


def _balanced(sections: list[list[Block]]) -> tuple[list[Block], list[Block]]:
    """Split between two sections, where the columns come out most nearly level."""
    splits = (
        ([block for part in sections[:at] for block in part], [block for part in sections[at:] for block in part])
        for at in range(1, len(sections))
    )
    return min(splits, key=lambda columns: max(map(height_of, columns)))
