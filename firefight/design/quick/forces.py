"""Who fights."""

from collections import Counter
from enum import StrEnum

from firefight.board import Direction, Hex
from firefight.engine.words import Side
from firefight.rules.schema import UnitPlan


class Strength(StrEnum):
    PATROL = "patrol"
    PLATOON = "platoon"
    COMPANY = "company"


Crew = tuple[str, ...]
"""A vehicle's type, then those of the teams that it carries."""

_M60: Crew = ("m60a1",)
_TOW: Crew = ("m150",)
_M113: Crew = ("m113", "fireteam", "dragon_team")
_T62: Crew = ("t62",)
_BRDM: Crew = ("brdm",)
_BMP: Crew = ("bmp", "rifle_team")

CREWS: dict[Strength, dict[Side, list[Crew]]] = {
    Strength.PATROL: {Side.US: [_M60] * 3 + [_M113], Side.USSR: [_T62] * 3 + [_BMP]},
    Strength.PLATOON: {Side.US: [_M60] * 4 + [_M113] * 2 + [_TOW], Side.USSR: [_T62] * 4 + [_BMP] * 3},
    Strength.COMPANY: {
        Side.US: [_M60] * 9 + [_M113] * 3 + [_TOW] * 2,
        Side.USSR: [_T62] * 10 + [_BMP] * 4 + [_BRDM],
    },
}
BRIDGE_LAYERS: dict[Side, Crew] = {Side.US: ("avlb",), Side.USSR: ("mtu",)}

_LETTERS = {
    "m60a1": "A", "m113": "P", "m150": "W", "avlb": "L", "fireteam": "F", "dragon_team": "D",
    "t62": "T", "bmp": "B", "brdm": "S", "mtu": "M", "rifle_team": "R",
}  # fmt: skip


def units(crews: list[Crew], places: list[tuple[Hex, Direction]]) -> tuple[UnitPlan, ...]:
    numbers: Counter[str] = Counter()

    def name(kind: str) -> str:
        numbers[kind] += 1
        return f"{_LETTERS[kind]}{numbers[kind]}"

    plans = []
    for (vehicle, *teams), (hex, facing) in zip(crews, places, strict=True):
        carrier = name(vehicle)
        plans.append(UnitPlan(carrier, vehicle, hex, facing=facing))
        plans += [UnitPlan(name(team), team, carrier=carrier) for team in teams]
    return tuple(plans)
