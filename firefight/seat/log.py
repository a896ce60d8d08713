"""Which lines of the log are shown, and in what order."""

from collections.abc import Iterator, Sequence

from firefight.engine.events import Line

_ROUTINE_SHOWN = 3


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
