"""How saves scale, as ratios measured in one run. Exits with 1 if a target is missed.

python benchmarks/saves.py
"""

import gc
import os
import platform
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from firefight import Game, Phase, Refused, load, save
from firefight.board import Direction
from firefight.files.autosave import Autosave
from firefight.files.saves import Save

ORDERS = 2000
ROUNDS = 5
SAMPLE = 200


def endless_battle() -> str:
    """Twelve tanks a side, whose shots never tell, so that the game is as busy at the end as at the start."""

    def army(letter: str, kind: str, column: int) -> str:
        return ", ".join(f"{{id: {letter}{n}, type: {kind}, hex: {column:02}{n + 2:02}}}" for n in range(12))

    misses = ", ".join(f"{column}: [{'none, ' * 11}]" for column in range(1, 11))
    return (
        "seed: 1\nturns: 999\nmap: {size: [30, 20]}\noptions: {watch: hold}\n"
        f"us: {{units: [{army('A', 'm60a1', 5)}]}}\nussr: {{units: [{army('T', 't62', 20)}]}}\n"
        f"tables: {{vehicle: {{results: {{{misses}}}}}}}\n"
    )


def give_an_order(game: Game) -> None:
    """Half of each side fires, and the other half drives two hexes out or back."""
    view = game.view()
    ready = [unit for unit in view.counters(view.deciding) if not unit.action]
    order = "pass"
    if view.phase is Phase.FIRE and len(ready) > 6:
        order = f"fire {ready[0].id} {view.counters(ready[0].side.enemy)[0].id}"
    elif view.phase is Phase.MOVEMENT and ready:
        way = Direction.SE if ready[0].hex.column % 5 == 0 else Direction.NW
        step = ready[0].hex.neighbour(way)
        order = f"move {ready[0].id} {step} {step.neighbour(way)}"
    try:
        game.play(order)
    except Refused:
        game.play("pass")


def seconds(*jobs: Callable[[], object]) -> list[float]:
    """The least processor time of each. They take turns, so that a busy spell falls on all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, taken in zip(jobs, times, strict=True):
            gc.collect()
            start = time.process_time()
            job()
            taken.append(time.process_time() - start)
    return [min(taken) for taken in times]


def peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def autosave_seconds(*games: Game) -> list[float]:
    """The median time to save one more order in each game, waiting for the disk included."""
    autosaves = {Autosave(Save(game)): list[float]() for game in games}
    for _ in range(SAMPLE):
        for autosave, taken in autosaves.items():
            give_an_order(autosave.save.game)
            start = time.perf_counter()
            if warning := autosave.write():
                sys.exit(warning)
            taken.append(time.perf_counter() - start)
    for autosave in autosaves:
        autosave.close()
    return [median(taken) for taken in autosaves.values()]


def measure(folder: Path) -> bool:
    scenario, short, long = (folder / f"{name}.yaml" for name in ("scenario", "short", "long"))
    scenario.write_text(endless_battle(), encoding="utf-8")
    game = load(scenario)
    for path, orders in ((short, ORDERS), (long, 10 * ORDERS)):
        while len(game.entries) <= orders:
            give_an_order(game)
        save(game, path)
    late, early = autosave_seconds(game, load(scenario))
    del game
    compose, load_short, load_long = seconds(
        lambda: yaml.compose(short.read_bytes(), yaml.CSafeLoader), lambda: load(short), lambda: load(long)
    )
    rows = [
        (f"load {ORDERS:,} orders / libyaml's compose", load_short * 1e3, compose * 1e3, "ms", 2),
        (f"load {10 * ORDERS:,} / {ORDERS:,} orders: time", load_long * 1e3, load_short * 1e3, "ms", 12),
        (
            "the same: peak memory",
            peak_bytes(lambda: load(long)) / 1e6,
            peak_bytes(lambda: load(short)) / 1e6,
            "MB",
            12,
        ),
        (f"autosave after {10 * ORDERS:,} orders / at the start", late * 1e3, early * 1e3, "ms", 1.5),
    ]
    print(f"Python {platform.python_version()}, {platform.platform()}")
    print(f"The {ORDERS:,}-order save is {short.stat().st_size / 1e6:.2f} MB.")
    for name, one, other, unit, target in rows:
        print(f"{name:<46}{one:8.2f} / {other:7.2f} {unit} = {one / other:5.2f}  (at most {target})")
    return all(one / other <= target for _, one, other, _, target in rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FIREFIGHT_HOME"] = scratch
        sys.exit(0 if measure(Path(scratch)) else 1)
