"""Seeded random clicks, keys and resizes at every screen. Exits with 1 on any crash or trap.

python -m benchmarks.monkey [--rounds 3] [--first 0] [--inputs 100] [SCREEN ...]
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter

import pytest

from firefight.client.settings import TEXT_SCALES
from tests.client.driver import Driver
from tests.client.monkey import WAYS_IN, fence_in, run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("screens", metavar="SCREEN", nargs="*", help=f"all by default: {', '.join(WAYS_IN)}")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--first", type=int, default=0, help="the first round's seed")
    parser.add_argument("--inputs", type=int, default=100, help="from each screen, in each round")
    arguments = parser.parse_args()
    if set(arguments.screens) - set(WAYS_IN):
        parser.error(f"choose from {', '.join(WAYS_IN)}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    reached: Counter[str] = Counter()
    failures, sizes = 0, list(TEXT_SCALES)
    for seed in range(arguments.first, arguments.first + arguments.rounds):
        for way in arguments.screens or WAYS_IN:
            with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
                fence_in(patch, folder)
                window = Driver(text_size=sizes[seed % len(sizes)], animation="fast" if seed % 2 else "off")
                try:
                    reached += run(window, way, seed, arguments.inputs)
                except Exception:
                    failures += 1
                    print(f"Seed {seed}, from {way}:\n{traceback.format_exc()}", flush=True)
                while window.app.scenes:
                    window.app.pop()
    print(", ".join(f"{screen} {count}" for screen, count in reached.most_common()))
    print(f"{reached.total()} inputs at {len(reached)} screens; {failures} failed runs.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
