"""Opening the battle picker with 200 battles of the player's own, against 20.

python -m benchmarks.picker

Each is measured in a new process, from the menu to the picker's first frame, and on until it comes to rest. The
battles are copies of the shipped ones, or else of one on a large map.
"""

import multiprocessing
import os
import re
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.battles import battle_text
from benchmarks.screens import FRAME, menu
from benchmarks.timing import Ratio, report
from firefight.client.scenes.battles import Battles
from firefight.files.folders import SHIPPED, yaml_files

FEW, MANY, ROUNDS = 20, 200, 3


def milliseconds(home: str) -> tuple[float, float]:
    os.environ["FIREFIGHT_HOME"] = home
    app, start = menu(), time.process_time()
    app.push(Battles(app))
    app.frame([], FRAME)
    first = time.process_time()
    while not app.idle:
        app.frame([], FRAME)
    return 1e3 * (first - start), 1e3 * (time.process_time() - start)


def with_battles(texts: list[str], count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home, multiprocessing.get_context("spawn").Pool(1) as pool:
        (folder := Path(home, "scenarios")).mkdir()
        for number, text in enumerate(islice(cycle(texts), count)):
            unnamed = re.sub(r"(?m)^name:.*\n", "", text)
            (folder / f"own-{number}.yaml").write_text(f"name: Battle {number}\n{unnamed}", encoding="utf-8")
        return pool.apply(milliseconds, (home,))


def ratios() -> Iterator[Ratio]:
    shipped = [path.read_text(encoding="utf-8") for path in yaml_files(SHIPPED / "scenarios")]
    for name, texts in (("copies of the shipped battles", shipped), ("78×54 battles", [battle_text(78, 54, 20)])):
        many, few = zip(*[(with_battles(texts, MANY), with_battles(texts, FEW)) for _ in range(ROUNDS)], strict=True)
        for kind, label in enumerate((f"first frame, {MANY} / {FEW} {name}", "the same, until it is at rest")):
            yield Ratio(label, min(times[kind] for times in many), min(times[kind] for times in few), "ms", 1.5)


if __name__ == "__main__":
    report(ratios())
