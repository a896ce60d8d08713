"""Tree crowns, scattered through the woods and cleared from the ways that cross them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np
import pygame

from firefight.art import layout
from firefight.art.features import Features
from firefight.art.fields import Region, scatter
from firefight.art.palette import Palette, blend
from firefight.art.patch import Patch

_SMALLEST_TREES = 7
_SMALLEST_CLEARINGS = 18
_SPACING = 0.37
_RADII = (0.16, 0.19, 0.22, 0.25)
_KINDS = 12
_CLEARING = 0.27
_SUPERSAMPLE = 4


class Trees:
    def __init__(self, palette: Palette, features: Features) -> None:
        self._palette, self._features = palette, features

    def paint(self, patch: Patch, woods: Region) -> Iterator[None]:
        if patch.scale < _SMALLEST_TREES:
            return
        left, top, width, height = box = layout.grown(patch.box, 0.7)
        columns = np.arange(math.floor(left / _SPACING), math.ceil((left + width) / _SPACING))
        rows = np.arange(math.floor(top / _SPACING), math.ceil((top + height) / _SPACING))
        grows = woods.sample(columns * _SPACING, rows * _SPACING) > 0.08
        grows &= scatter(columns, rows, salt=3) > 0.07
        stagger = 0.4 * (rows[:, None] % 2) - 0.2
        xs = ((columns[None, :] + stagger + 0.6 * (scatter(columns, rows, salt=4) - 0.5)) * _SPACING)[grows]
        ys = ((rows[:, None] + 0.7 * (scatter(columns, rows, salt=5) - 0.5)) * _SPACING)[grows]
        kinds = (scatter(columns, rows, salt=6) * _KINDS).astype(int)[grows]
        if patch.scale >= _SMALLEST_CLEARINGS and (ways := self._features.kept_clear(layout.grown(box, _CLEARING))):
            way_xs, way_ys = np.array(ways).T
            clear = ((xs[:, None] - way_xs) ** 2 + (ys[:, None] - way_ys) ** 2).min(axis=1) > _CLEARING**2
            xs, ys, kinds = xs[clear], ys[clear], kinds[clear]
        crowns = []
        for kind in range(_KINDS):
            crowns.append(_crown(self._palette, patch.scale, kind))
            yield
        half = crowns[0].width // 2
        lefts = np.rint(xs * patch.scale).astype(int) - patch.area.left - half
        tops = np.rint(ys * patch.scale).astype(int) - patch.area.top - half
        patch.surface.fblits(
            [(crowns[kind], (x, y)) for kind, x, y in zip(kinds.tolist(), lefts.tolist(), tops.tolist(), strict=True)],
            pygame.BLEND_PREMULTIPLIED,
        )
        yield


@lru_cache(maxsize=4 * _KINDS)
def _crown(palette: Palette, scale: float, kind: int) -> pygame.Surface:
    """A clump of lobes lit from the north-west, with its shadow. Its alpha is premultiplied."""
    dice = Random(kind)
    size = 2 * math.ceil(1.5 * max(_RADII) * scale) + 2
    picture = pygame.Surface((size * _SUPERSAMPLE, size * _SUPERSAMPLE), pygame.SRCALPHA)
    radius = _RADII[kind % len(_RADII)] * scale * _SUPERSAMPLE
    leaf = palette.crowns[kind % len(palette.crowns)]
    lobes = [pygame.Vector2(0.52 + 0.14 * dice.random(), 0).rotate(45 * (n + 0.6 * dice.random())) for n in range(8)]
    for colour, shift, share in (
        (pygame.Color(*palette.woods_edge, 110).premul_alpha(), 0.24, 1.0),
        (pygame.Color(blend(leaf, palette.woods_edge, 0.75)), 0.0, 1.0),
        (pygame.Color(blend(leaf, palette.woods_edge, 0.22)), -0.02, 0.92),
        (pygame.Color(leaf), -0.11, 0.78),
        (pygame.Color(blend(leaf, palette.crown_light, 0.4)), -0.24, 0.48),
    ):
        middle = pygame.Vector2(picture.get_rect().center) + pygame.Vector2(shift * radius)
        for lobe in (pygame.Vector2(), *lobes):
            pygame.draw.circle(picture, colour, middle + lobe * radius * share, 0.42 * radius * share)
    return pygame.transform.smoothscale(picture, (size, size))
