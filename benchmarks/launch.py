"""From starting Python to the menu's first frame, against a script that imports pygame and numpy and opens a window.

python -m benchmarks.launch

The two take turns, and the best of each counts. The target is judged by processor time, which other programs
disturb less than they do the clock.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Ratio, report

ROUNDS = 7
SETTINGS = {"PYTHONDONTWRITEBYTECODE": "", "OPENBLAS_NUM_THREADS": "1"}
"""Both keep compiled code, as any launch but the first does. numpy's idle threads would spin, and flatter the ratio."""

BARE = """
import os, numpy, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
window = pygame.Window(size=(round(0.8 * width), round(0.8 * height)), resizable=True)
window.get_surface()
window.flip()
os._exit(0)
"""

MENU = """
import os, runpy, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
runpy.run_module("firefight", run_name="__main__")
raise SystemExit("The menu was never drawn.")
"""


def milliseconds(script: str, home: str) -> tuple[float, float]:
    """By the processor, and by the clock. Windows does not count a child's processor time."""
    before, start = os.times(), time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parent.parent,
        env=os.environ | SETTINGS | {"FIREFIGHT_HOME": home, "PYTHONPYCACHEPREFIX": home},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    clock, after = time.perf_counter() - start, os.times()
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    return 1e3 * (processor or clock), 1e3 * clock


def ratios() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as home:
        menu, bare = zip(*[(milliseconds(MENU, home), milliseconds(BARE, home)) for _ in range(ROUNDS)], strict=True)
    for kind, name, target in ((0, "launch to menu / bare window", 3), (1, "the same, by the clock", None)):
        yield Ratio(name, min(times[kind] for times in menu), min(times[kind] for times in bare), "ms", target)


if __name__ == "__main__":
    report(ratios())
