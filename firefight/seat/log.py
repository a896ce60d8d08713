"""Which lines of the log are shown, in what order, and where it last had each enemy."""

from collections.abc import Iterator, Sequence

from firefight.board import Hex
from firefight.engine.events import Line
from firefight.engine.scenario import Hidden
from firefight.engine.view import View

_ROUTINE_SHOWN = 3
_TURNS_KEPT = 2
_LINES_READ = 500
_SIGHTINGS = {"spotted": "Spotted", "vanished": "Out of sight"}


def has_working(line: Line) -> bool:
    return bool(line.attack or line.dice)


def brief(view: View, line: Line) -> str:
    """With open counters all can see who is where, so a move says only who came into sight or left it for good."""
    if view.options.hidden is not Hidden.OPEN:
        return line.text
    cues = [(part, part.cue) for part in line.parts if part.cue]
    steps = [(cue.kind, part.text) for part, cue in cues if cue.kind in ("step", "turn")]
    kinds: dict[str, list[str]] = {}
    for _, cue in cues:
        if cue.kind in _SIGHTINGS and cue.unit:
            kinds.setdefault(cue.unit, []).append(cue.kind)
    if not (steps and kinds):
        return line.text
    sentences = [text for kind, text in steps if kind == "step"][-1:]
    sentences += [text for kind, text in steps[-1:] if kind == "turn"]
    for kind, label in _SIGHTINGS.items():
        if names := [unit for unit, told in kinds.items() if told[0] == told[-1] == kind]:
            sentences.append(f"{label}: {', '.join(names)}.")
    return " ".join(sentences)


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
