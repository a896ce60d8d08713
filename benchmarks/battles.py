"""Ground and armies of any size, the same on every run."""

import json
from pathlib import Path
from random import Random

from firefight.board import Board, Hex
from firefight.engine.scenario import Scenario
from firefight.files.nodes import parse
from firefight.files.scenarios import scenario_from

COLUMNS, ROWS = 78, 54
"""The two original maps, side by side."""

HEXES_TO_A_HILL = 300
TYPES = {
    "us": ("m60a1", "m113", "fireteam", "m60a1", "m150", "dragon_team"),
    "ussr": ("t62", "bmp", "rifle_team", "t62", "brdm", "sagger_team"),
}


def country(columns: int, rows: int, woods: float, hills: bool = True) -> Board:
    """Woods scattered hex by hex, which hides the most, and round hills of one to three levels."""
    dice, flat = Random(1), Board(columns, rows)
    everywhere = list(flat)
    wooded = frozenset(dice.sample(everywhere, round(woods * len(everywhere))))
    levels = {}
    for summit in dice.sample(everywhere, len(everywhere) // HEXES_TO_A_HILL if hills else 0):
        height = dice.randint(1, 3)
        for hex in flat.around(summit, 2 * height - 1):
            levels[hex] = max(levels.get(hex, 0), height - hex.distance(summit) // 2)
    return Board(columns, rows, woods=wooded, levels=levels)


def battle(columns: int, rows: int, units: int, turns: int = 10) -> Scenario:
    return scenario_from(parse(battle_text(columns, rows, units, turns), "benchmark.yaml"), Path("benchmark.yaml"))


def battle_text(columns: int, rows: int, units: int, turns: int = 10, woods: float = 0.1) -> str:
    """Under all six house rules, with counters face down, among hills and 10% woods, with one road across.

    Each side has ``units``, two thirds of them vehicles, anywhere in its half.
    """
    dice, board, middle = Random(1), country(columns, rows, woods), columns // 2
    plan: dict[str, object] = {
        "seed": 1,
        "turns": turns,
        "map": {
            "size": [columns, rows],
            "woods": sorted(board.woods),
            "levels": {level: [hex for hex in board if board.level(hex) == level] for level in (1, 2, 3)},
            "roads": [[Hex.at(column, rows // 2) for column in range(1, columns + 1)]],
        },
    }
    for side, letter, first, facing in (("us", "A", 1, "SE"), ("ussr", "T", middle + 1, "NW")):
        hexes = dice.sample([hex for hex in board if first <= hex.column < first + middle], units)
        plan[side] = {
            "units": [
                {"id": f"{letter}{number}", "type": TYPES[side][number % 6], "hex": hex, "facing": facing}
                for number, hex in enumerate(hexes)
            ]
        }
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in plan.items())
