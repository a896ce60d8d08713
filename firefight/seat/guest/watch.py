"""G1: the units that a side last put on overwatch."""

from firefight.rules.guest.defensive_fire import StoodDown
from firefight.seat.seat import Seat


def last_watch(seat: Seat, able: list[str]) -> list[str]:
    """Those of ``able``, the side's own, that were in its latest watch. A shared screen is not told who they were."""
    for entry in reversed(seat.table.game.entries) if seat.sees_secrets else ():
        for event in entry.events:
            if isinstance(event, StoodDown) and (again := [unit for unit in able if unit in event.units]):
                return again
    return []
