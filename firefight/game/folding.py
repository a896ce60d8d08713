"""Folds the steps of a move, and all that was spotted and lost during it, into one line of the log."""

from msgspec import structs

from firefight.engine.events import Line


def add_line(lines: list[Line], line: Line) -> None:
    """Only the last line is ever rewritten."""
    last = lines[-1] if lines else Line("")
    if _continues_move(last, line):
        lines[-1] = _folded((*(last.parts or (last,)), line))
    elif line.topic and last.topic == line.topic:
        lines[-1] = line
    else:
        lines.append(line)


def _is_step(line: Line) -> bool:
    return line.cue is not None and line.cue.kind in ("step", "turn")


def _sighted(line: Line) -> str | None:
    """The unit that the line says is spotted or lost."""
    return line.cue.unit if line.cue and line.cue.kind in ("spotted", "vanished") else None


def _continues_move(last: Line, line: Line) -> bool:
    if _sighted(line):
        return _is_step(last) or _sighted(last) == _sighted(line)
    if not (last.cue and line.cue and _is_step(line) and last.side is line.side):
        return False
    if _is_step(last) and last.topic == line.topic:
        return True
    # The mover changes its name in the log as it is turned face up or face down.
    latest = next((part for part in reversed(last.parts or (last,)) if _is_mover(part, line)), None)
    return latest is not None and (_sighted(last) is not None or None in (last.cue.unit, line.cue.unit))


def _is_mover(sighting: Line, step: Line) -> bool:
    """Whether the sighting is of the counter that takes this step, in the hex that it steps from."""
    if not (sighting.cue and step.cue and _sighted(sighting) and sighting.cue.at == step.cue.origin):
        return False
    return step.cue.unit == sighting.cue.unit if step.cue.unit else sighting.cue.kind == "vanished"


def _folded(parts: tuple[Line, ...]) -> Line:
    steps = [part for part in parts if _is_step(part)]
    sightings: dict[str, list[Line]] = {}
    for part in parts:
        if unit := _sighted(part):
            sightings.setdefault(unit, []).append(part)
    travel = [step for step in steps if step.cue and step.cue.kind == "step"]
    sentences = [step.text for step in travel[-1:]]
    if steps and steps[-1] not in travel:
        sentences.append(steps[-1].text)
    unnamed = travel[-1].cue if travel and travel[-1].cue and not travel[-1].cue.unit else None
    for told in sightings.values():
        # A mover that is found again only at its last step has not been named.
        found_there = unnamed and told[-1].cue and (told[-1].cue.kind, told[-1].cue.at) == ("spotted", unnamed.at)
        sentences += filter(None, [told[-1].text if found_there else _net_change(told[0], told[-1])])
    sentences = sentences or [parts[-1].text]
    return structs.replace((steps or parts)[-1], text=" ".join(sentences), parts=parts)


def _net_change(first: Line, last: Line) -> str:
    """What a run of sightings of one unit comes to. One that is lost and found again makes no news."""
    assert first.cue and last.cue
    if first.cue.kind == last.cue.kind:
        return last.text
    if first.cue.kind == "vanished":
        return ""
    where = "" if first.cue.at == last.cue.at else f" in {last.cue.at}"
    return f"{first.text.removesuffix('.')}, then lost from sight{where}."
