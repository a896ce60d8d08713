"""Which sound goes with what the screen shows, and when."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firefight.client.overlay.effects import IN_FLIGHT, TUMBLING
from firefight.engine.events import Line
from firefight.engine.words import Result, Side

if TYPE_CHECKING:
    from firefight.client.sounds.speaker import Speaker
    from firefight.client.sounds.waves import Sound
    from firefight.seat.reel import Reel
    from firefight.seat.table import Table


def sounds_of(line: Line) -> list[tuple[float, Sound]]:
    """A line's sounds, each with how far through its animation it comes."""
    cue = line.cue
    if cue and cue.kind in ("shot", "hit"):
        sounds: list[tuple[float, Sound]] = [(0, "shot")] if cue.kind == "shot" else []
        if cue.number or line.dice:
            sounds.append((IN_FLIGHT, "dice"))
        # Handfuls of dice give their verdict later, which a sound must not forestall.
        if line.attack and line.attack.result is not Result.NONE and not line.dice:
            sounds.append((TUMBLING, "hit"))
        return sounds
    if cue and cue.kind == "shell":
        return [(0, "shell")]
    if cue and cue.kind == "loss":
        return [(0, "hit")]
    return [(0, "dice")] if line.dice or (cue and cue.kind == "die") else []


def _is_action(line: Line) -> bool:
    """A move, a shot or a pass. A unit that is spotted or lost has done nothing."""
    return line.routine or (line.cue is not None and line.cue.kind in ("step", "shot"))


class Announcer:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._moment: object = None
        self._due: list[tuple[float, Sound]] = []
        self._called: Side | None = None
        self._lines_shown = 0

    def follow(self, reel: Reel) -> None:
        """Call it every frame. An animation that is skipped makes no sound."""
        if reel.current is not self._moment:
            self._moment = reel.current
            self._due = sounds_of(reel.current.line) if reel.current else []
        while self._due and self._due[0][0] <= reel.progress:
            self._speaker.play(self._due.pop(0)[1])

    def follow_game(self, table: Table) -> None:
        """A player who looks away can still hear, so what is shown to one of two players is silent."""
        overheard = table.private or table.peeker is not None
        if not overheard:
            self.follow(table.reel)
        side = table.curtain or (table.deciding if table.awaiting else None)
        if side is None:
            return
        news, self._lines_shown = table.reel.lines[self._lines_shown :], len(table.reel.lines)
        alone = table.seated is side and not overheard
        enemy_acted = any(line.side is side.enemy and _is_action(line) for line in news)
        if self._called not in (None, side) or (alone and enemy_acted):
            self._speaker.play("your_turn")
        self._called = side
