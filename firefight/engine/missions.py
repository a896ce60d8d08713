"""The value that describes a call for artillery."""

from msgspec import Struct

from firefight.board import Hex
from firefight.engine.tables import MissionKind


class Mission(Struct, frozen=True, omit_defaults=True):
    kind: MissionKind
    hex: Hex
    due: int
    listed: bool
    ranging: bool = False
    """G3: a single shell, which is not rationed."""

    settled: int | None = None
    """G3: the further turns that the battery has spent on this aim point. With None the aim has yet to stray."""

    @property
    def rations(self) -> int:
        return 0 if self.ranging else 1
