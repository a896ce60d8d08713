"""What a counter shows of its type: a side view for a vehicle, and a map symbol for foot."""

from functools import lru_cache
from itertools import pairwise

import pygame

from firefight.client.ui.style import WHITE
from firefight.engine.tables import Tables, UnitClass
from firefight.engine.units import Unit

Shape = tuple[tuple[float, float], ...]

# On a grid 100 wide and 50 high.
_TRACKS: Shape = ((10, 35), (90, 35), (82, 49), (18, 49))
_SOLIDS: dict[str, tuple[Shape, ...]] = {
    "tank": (
        _TRACKS,
        ((8, 25), (78, 25), (92, 32), (8, 32)),
        ((26, 23), (28, 11), (38, 7), (54, 8), (64, 15), (64, 23)),
        ((58, 13), (100, 11), (100, 15), (58, 18)),
    ),
    "apc": (
        _TRACKS,
        ((10, 14), (72, 14), (92, 26), (92, 32), (10, 32)),
        ((42, 14), (44, 5), (76, 5), (76, 8), (56, 9), (56, 14)),
    ),
    "missile carrier": (
        _TRACKS,
        ((10, 19), (74, 19), (92, 27), (92, 32), (10, 32)),
        ((38, 19), (38, 9), (46, 9), (46, 19)),
        ((20, 9), (66, 1), (76, 3), (68, 8), (21, 15)),
    ),
    "bridge layer": (
        _TRACKS,
        ((12, 26), (88, 26), (90, 32), (10, 32)),
        ((0, 23), (24, 6), (76, 6), (100, 23), (70, 23), (66, 14), (34, 14), (30, 23)),
    ),
}
_FRAME: Shape = ((18, 4), (82, 4), (82, 46), (18, 46), (18, 4))
_LINES: dict[str, tuple[Shape, ...]] = {
    "rifles": (_FRAME, ((18, 4), (82, 46)), ((18, 46), (82, 4))),
    "anti-tank": (_FRAME, ((18, 46), (50, 4), (82, 46))),
    "machine gun": (_FRAME, ((50, 46), (50, 10)), ((38, 22), (50, 10), (62, 22)), ((36, 34), (64, 34))),
    "dummy": (((18, 46), (50, 8), (82, 46)), ((38, 46), (62, 46))),
}
_OVERSAMPLE = 4


def silhouette_of(unit: Unit, tables: Tables) -> str:
    weapons = [tables.weapons[name] for name in unit.type.weapons]
    guided = bool(weapons) and all(weapon.guided for weapon in weapons)
    match unit.type.kind:
        case UnitClass.TANK:
            return "tank"
        case UnitClass.APC:
            return "missile carrier" if guided else "apc"
        case UnitClass.BRIDGE_LAYER:
            return "bridge layer"
        case UnitClass.DECOY:
            return "dummy"
    if any(weapon.guided for weapon in weapons) or not any(weapon.fires_mounted for weapon in weapons):
        return "anti-tank"
    return "machine gun" if len(weapons) == 1 else "rifles"


@lru_cache(maxsize=128)
def silhouette(name: str, width: int) -> pygame.Surface:
    unit = width * _OVERSAMPLE / 100
    large = pygame.Surface((width * _OVERSAMPLE, width * _OVERSAMPLE // 2), pygame.SRCALPHA)
    large.fill((*WHITE, 0))
    for shape in _SOLIDS.get(name, ()):
        pygame.draw.polygon(large, WHITE, [(x * unit, y * unit) for x, y in shape])
    for shape in _LINES.get(name, ()):
        for one, other in pairwise(pygame.Vector2(point) * unit for point in shape):
            pygame.draw.line(large, WHITE, one, other, max(_OVERSAMPLE + 1, round(5.5 * unit)))
    return pygame.transform.smoothscale(large, (width, width // 2))
