"""The little pictures on the tools' buttons."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from firefight.art import layout
from firefight.art.layout import Point
from firefight.art.painter import Painter
from firefight.art.patch import Patch
from firefight.board import Heights, Hex
from firefight.client.overlay.counters import counter_face
from firefight.client.overlay.silhouettes import silhouette
from firefight.engine.scenario import MapPlan, Scenario
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.words import Side
from firefight.seat.counters import silhouette_of

MIDDLE = Hex.at(2, 2)

_RADII_ACROSS = 1.9
_painted: dict[tuple[str, int], pygame.Surface] = {}


def swatch(name: str, plan: MapPlan, size: int, around: Sequence[Point] = (layout.centre(MIDDLE),)) -> pygame.Surface:
    """A scrap of map, by the map's own painter."""
    if (name, size) not in _painted:
        scale = size / _RADII_ACROSS
        middle = sum(map(pygame.Vector2, around), pygame.Vector2()) / len(around) * scale
        patch = Patch.blank(pygame.Rect(0, 0, size, size).move_to(center=middle), scale)
        Painter(plan.board(Heights())).paint(patch, numbered=False)
        _painted[name, size] = patch.surface
    return _painted[name, size]


def counter_of(scenario: Scenario, side: Side, type_id: str, size: int) -> pygame.Surface:
    kind = scenario.unit_types[type_id]
    unit = Unit(id="", side=side, type_id=type_id, type=kind, on_foot=kind.kind is UnitClass.FOOT, hex=MIDDLE)
    face = counter_face(side, size, False, "", "").copy()
    picture = silhouette(silhouette_of(unit, scenario.tables), 2 * round(size * 0.4))
    face.blit(picture, picture.get_rect(center=face.get_rect().center))
    return face
