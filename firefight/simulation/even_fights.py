"""Generated battles in which the ground, the forces and the objectives of each side mirror the other's."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from firefight.ai.luck import Luck
from firefight.board import Board, Hex, Hexside, Sight
from firefight.engine.scenario import Scenario
from firefight.files.nodes import parse
from firefight.files.scenarios import scenario_from

VEHICLES = ("m60a1", "t62", "m60a1", "t62", "bmp", "m113", "m150")
CARRIERS = ("bmp", "m113")
TEAMS = ("fireteam", "rifle_team", "dragon_team")
HOME_COLUMNS = 3


def even_fight(seed: int, columns: int = 21, rows: int = 14, vehicles: int | None = None) -> Scenario:
    """A meeting engagement with all six house rules, of which only H6 favours a side.

    ``columns`` is made odd, since only then is a map of hexes its own mirror image.
    """
    return _Generator(Luck(seed), Board(columns | 1, rows)).scenario(seed, vehicles)


class _Generator:
    def __init__(self, luck: Luck, board: Board) -> None:
        self._luck, self._board = luck, board
        self._middle = (board.columns + 1) // 2
        self._west = [hex for hex in board if hex.column <= self._middle]

    def scenario(self, seed: int, vehicles: int | None) -> Scenario:
        luck, board = self._luck, self._board
        centre = Hex.at(self._middle, board.rows // 2 + luck.below(3) - 1)
        wing = Hex.at(self._middle - 3 - luck.below(2), 2 + luck.below(board.rows - 2))
        objectives = [{"hex": centre, "points": 6}, *({"hex": hex, "points": 3} for hex in self._both([wing]))]
        types = [VEHICLES[luck.below(len(VEHICLES))] for _ in range(vehicles or 4 + luck.below(3))]
        ground = self._map()
        homes = self._homes(self._read({"map": ground}), len(types))
        force = [(kind, hex, TEAMS[luck.below(len(TEAMS))]) for kind, hex in zip(types, homes, strict=False)]
        plan = {
            "name": f"Even fight {seed}",
            "turns": 3 + board.columns // 4,
            "map": ground,
            "options": {"hidden": ("face_down", "none", "blind")[seed % 3]},
            "unit_types": {kind: {"side": "both"} for kind in (*VEHICLES, *TEAMS)},
            "us": {"units": self._units(force, "A", mirrored=False)},
            "ussr": {"units": self._units(force, "T", mirrored=True)},
            "victory": {"objectives": objectives},
        }
        return self._read(plan)

    @staticmethod
    def _read(plan: dict[str, Any]) -> Scenario:
        return scenario_from(parse(json.dumps(plan), "even fight"), Path("even fight"))

    def _homes(self, empty: Scenario, count: int) -> list[Hex]:
        """Starting hexes, hidden from the enemy if possible, or the die for who fires first would settle it."""
        clear = Sight(empty.map.board(empty.tables.heights)).clear
        hidden: list[Hex] = []
        exposed: list[Hex] = []
        for hex in self._luck.shuffled([hex for hex in self._west if hex.column <= HOME_COLUMNS]):
            if len(hidden) < count:
                seen = any(clear(hex, self._mirror(other)) for other in (hex, *hidden))
                (exposed if seen else hidden).append(hex)
        return hidden + exposed

    def _map(self) -> dict[str, Any]:
        clumps = len(self._west) // 50
        woods, town, hills = self._clumps(2 * clumps), self._clumps(clumps // 2), self._clumps(clumps // 2, radius=2)
        folds = [(hex, hex.neighbours[1 + self._luck.below(2)]) for hex in self._some(2 * clumps)]
        folds += [(self._mirror(hex), self._mirror(other)) for hex, other in folds]
        return {
            "size": [self._board.columns, self._board.rows],
            "woods": self._both([hex for hex in woods if hex not in town]),
            "town": self._both(town),
            "levels": {"1": self._both(hills)},
            "defilade": sorted({Hexside.between(*fold) for fold in folds if fold[1] in self._board}),
        }

    def _units(self, force: list[tuple[str, Hex, str]], letter: str, mirrored: bool) -> list[dict[str, str]]:
        units = []
        for number, (kind, hex, team) in enumerate(force, 1):
            name, place = f"{letter}{number}", self._mirror(hex) if mirrored else hex
            units.append({"id": name, "type": kind, "hex": place, "facing": "SW" if mirrored else "SE"})
            if kind in CARRIERS:
                units.append({"id": f"{name}F", "type": team, "in": name})
        return units

    def _some(self, count: int) -> list[Hex]:
        field = [hex for hex in self._west if hex.column > HOME_COLUMNS]
        return [field[self._luck.below(len(field))] for _ in range(count)]

    def _clumps(self, count: int, radius: int = 1) -> list[Hex]:
        around = [hex for centre in self._some(count) for hex in self._board.around(centre, radius)]
        return [hex for hex in around if hex.column <= self._middle and (radius > 1 or self._luck.below(4))]

    def _mirror(self, hex: Hex) -> Hex:
        return Hex.at(self._board.columns + 1 - hex.column, hex.row)

    def _both(self, hexes: list[Hex]) -> list[Hex]:
        return sorted({*hexes, *map(self._mirror, hexes)})
