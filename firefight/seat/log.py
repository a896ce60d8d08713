"""Which lines of the log are shown, in what order, and where it last had each enemy."""

from collections.abc import Iterator, Sequence

from firefight.board import Hex
from firefight.engine.events import Line
from firefight.engine.scenario import Hidden
from firefight.engine.view import View

_ROUTINE_SHOWN = 3
_TURNS_KEPT = 2
_LINES_READ = 500


def has_working(line: Line) -> bool:
    return bool(line.attack or line.dice)


def newest_first(lines: Sequence[Line], folded: bool) -> Iterator[Line]:
    """Each phase under its heading. Folding leaves out old routine lines, and past phases that held nothing else."""
    phase: list[Line] = []
    for number in reversed(range(len(lines))):
        line = lines[number]
        if not line.heading:
            if not (folded and line.routine and number < len(lines) - _ROUTINE_SHOWN):
                phase.append(line)
        elif phase or number == len(lines) - 1:
            yield from (line, *phase)
            phase = []
    yield from phase


def last_seen(view: View, lines: Sequence[Line]) -> dict[Hex, Line]:
    """In blind play: the newest loss in each hex, of the units that have not been seen since."""
    if view.options.hidden is not Hidden.BLIND:
        return {}
    parts = (part for line in lines[-_LINES_READ:] for part in line.parts or (line,))
    newest = {line.cue.unit: line for line in parts if line.cue and line.cue.kind == "vanished"}
    return {
        line.cue.at.hexes[0]: line
        for unit, line in newest.items()
        if unit not in view.units and line.cue and line.cue.at and view.turn - (line.cue.number or 0) <= _TURNS_KEPT
    }
