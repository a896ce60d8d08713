"""Events, the only things that change state, and the log lines that they give.

An event states what happened and holds no rule, so a saved game replays the same whatever becomes of the rules.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from firefight.board import Hex, Place
from firefight.engine.records import Record
from firefight.engine.words import Side

if TYPE_CHECKING:
    from firefight.engine.shots import Attack
    from firefight.engine.state import State
    from firefight.engine.witness import Witness


CueKind = Literal["step", "turn", "shot", "hit", "shell", "loss", "notice", "spotted", "vanished", "die"]


class Cue(Struct, frozen=True):
    """Where a line happened, for animation, cameras and maps."""

    kind: CueKind
    at: Place | None = None
    origin: Hex | None = None
    unit: str | None = None
    number: int | None = None
    dice: int = 2
    """For an attack: how many d6 gave its ``number``."""


class Handful(Struct, frozen=True):
    """Dice rolled together, each of which succeeds on ``needs`` or more."""

    label: str
    sides: int
    rolled: tuple[int, ...]
    needs: int | None = None


class Line(Struct, frozen=True):
    """One sentence of one audience's log."""

    text: str
    rule: str | None = None
    side: Side | None = None
    cue: Cue | None = None
    attack: Attack | None = None
    topic: str | None = None
    """A line replaces the one before it if they share a topic, so that a move reads as one sentence."""

    heading: bool = False
    milestone: Literal["loss", "bridge", "mine"] | None = None
    dice: tuple[Handful, ...] = ()
    """Any dice to be shown besides an attack's own."""

    routine: bool = False
    """It only keeps the order of play, so a short log may leave it out."""

    parts: tuple[Line, ...] = ()
    """The steps and sightings that it sums up, if it tells of a whole move."""


class Secrets(NamedTuple):
    """What the sides may be keeping from each other in one game."""

    counters: bool = False
    ground: bool = False
    """Mines and the like, which a move would find."""

    missions: bool = False


class Event(Record):
    def apply(self, state: State) -> None:
        """Change the state. An event that only reports leaves it alone."""

    def tell(self, witness: Witness) -> Line | None:
        """What the witness learns, judged just before the event applies. Events are secret by default."""
        return None

    def is_final(self, secrets: Secrets) -> bool:
        """Whether it may have disclosed something, and so cannot be undone without the other side's leave."""
        return False
