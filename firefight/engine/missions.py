"""The value that describes a call for artillery."""

from msgspec import Struct

from firefight.board import Hex
from firefight.engine.tables import MissionKind

SHELLS_IN_A_MISSION = 6


class Mission(Struct, frozen=True, omit_defaults=True):
    kind: MissionKind
    hex: Hex
    due: int
    listed: bool
    ranging: bool = False
    """G3: a single shell."""

    settled: int | None = None
    """G3: the further turns that the battery has spent on this aim point. With None the aim has yet to stray."""

    shells: int = SHELLS_IN_A_MISSION
    """What it takes from the battery's ration."""
