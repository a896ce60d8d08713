"""From starting Python to the menu's first frame, against a script that imports pygame and numpy and opens a window.

python -m benchmarks.launch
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

BARE = """
import os, numpy, pygame
pygame.display.init()
width, height = pygame.display.get_desktop_sizes()[0]
pygame.display.set_mode((round(0.85 * width), round(0.85 * height)), pygame.RESIZABLE)
pygame.display.flip()
os._exit(0)
"""

MENU = """
import os, runpy, pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), os._exit(0))
runpy.run_module("firefight", run_name="__main__")
raise SystemExit("The menu was never drawn.")
"""


def milliseconds(script: str, home: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"FIREFIGHT_HOME": home},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return 1e3 * (time.perf_counter() - start)


def ratios() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as home:
        menu, bare = zip(*[(milliseconds(MENU, home), milliseconds(BARE, home)) for _ in range(ROUNDS)], strict=True)
    yield Ratio("launch to menu / bare window, best of each", min(menu), min(bare), "ms", 3)


if __name__ == "__main__":
    report(ratios())
