"""The first frame of a battle at the limits, 250x250 hexes and 2,000 units, against ``firefight check`` of its file.

python -m benchmarks.limits

Each runs in a new process, and is timed from its start. The frame is the first in which the player can give an order,
at 1920x1080. The battle opens in the fire phase, with every unit to be spotted and every shot to be labelled. It is at
rest once the camera has glided in to the side's force, and the map is sharp.
"""

import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import TypeVar

from benchmarks.battles import battle_text
from benchmarks.timing import Ratio, report
from firefight.engine.scenario import MOST_HEXES_ACROSS, MOST_UNITS

Times = TypeVar("Times")
BATTLES = {
    "10% woods, face down": (0.1, "face_down"),
    "10% woods, nothing hidden": (0.1, "none"),
    "no woods, nothing hidden": (0, "none"),
}


def check(path: Path) -> float:
    from firefight.cli import main

    with redirect_stdout(StringIO()):
        assert main(["check", str(path)]) == 0
    return time.process_time()


def first_frame(path: Path) -> tuple[float, float]:
    import pygame

    from benchmarks.screens import FRAME, menu
    from firefight.client.play.scene import PlayScene
    from firefight.client.scenes.opening import PLAYERS, play
    from firefight.files.games import open_file
    from firefight.files.saves import Save

    os.environ["FIREFIGHT_HOME"] = str(path.parent)
    app, enter = menu(), {"key": pygame.K_RETURN, "mod": 0, "unicode": "", "scancode": 0}
    play(app, Save(open_file(path).game, dict(PLAYERS)))
    app.frame([], FRAME)
    while not (isinstance(app.scene, PlayScene) and app.scene.active_tool):
        # Enter lifts the curtain, if there is one.
        keys = [] if isinstance(app.scene, PlayScene) else [pygame.KEYDOWN, pygame.KEYUP]
        app.frame([pygame.Event(kind, enter) for kind in keys], FRAME)
    first = time.process_time()
    while not app.idle:
        app.frame([], FRAME)
    return first, time.process_time()


def afresh(measure: Callable[[Path], Times], path: Path) -> Times:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(measure, (path,))


def ratios() -> Iterator[Ratio]:
    for name, (woods, hidden) in BATTLES.items():
        with tempfile.TemporaryDirectory() as home:
            path = Path(home, "limits.yaml")
            text = battle_text(MOST_HEXES_ACROSS, MOST_HEXES_ACROSS, MOST_UNITS // 2, woods=woods)
            path.write_text(f"{text}options: {{hidden: {hidden}}}\n", encoding="utf-8")
            (first, at_rest), checked = afresh(first_frame, path), afresh(check, path)
            yield Ratio(f"first frame / `check`, {name}", first, checked, "s", 3)
            yield Ratio("the same, until it is at rest", at_rest, checked, "s")


if __name__ == "__main__":
    report(ratios())
