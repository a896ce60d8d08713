"""How many games of a battle fit in memory at once."""

import ctypes
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from firefight.engine.scenario import Scenario

# A computer player keeps tables with a row for each enemy and a column for each hex. `benchmarks.memory` checks these.
BYTES_FOR_A_PROCESS, BYTES_FOR_A_HEX, BYTES_FOR_A_UNIT_AND_HEX = 100_000_000, 5000, 60

SYSTEM = Path("/")
_CONTAINER_LIMITS = ("sys/fs/cgroup/memory.max", "sys/fs/cgroup/memory/memory.limit_in_bytes")


def needed(scenario: Scenario) -> int:
    """A generous guess at the bytes that a process takes to play it."""
    columns, rows = scenario.map.size
    units = sum(1 for _ in scenario.unit_plans())
    return BYTES_FOR_A_PROCESS + columns * rows * (BYTES_FOR_A_HEX + units * BYTES_FOR_A_UNIT_AND_HEX)


def available() -> int | None:
    """The bytes that new processes may take, if the system will say."""
    known = [_unclaimed()]
    for name in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            known.append(int((SYSTEM / name).read_text(encoding="ascii")))
    return min((size for size in known if size is not None), default=None)


def jobs_that_fit(scenario: Scenario, wanted: int) -> int:
    """At least one, whatever it needs."""
    room = available()
    return wanted if room is None else max(1, min(wanted, room // needed(scenario)))


def _unclaimed() -> int | None:
    """Only Linux says what could be freed. Elsewhere it is taken as half of all."""
    with suppress(OSError):
        if found := re.search(r"MemAvailable:\s*(\d+) kB", (SYSTEM / "proc/meminfo").read_text(encoding="ascii")):
            return 1024 * int(found[1])
    if sys.platform == "win32":
        kilobytes = ctypes.c_ulonglong()
        ctypes.windll.kernel32.GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes))
        return 1024 * kilobytes.value // 2 or None
    with suppress(OSError, ValueError):
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
    return None
