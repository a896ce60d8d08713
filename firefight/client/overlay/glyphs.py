"""The picture for each ``Symbol``. Nothing here knows which rule a glyph comes from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from firefight.art.painter import draw_bridge
from firefight.board import Hex, Hexside
from firefight.client.overlay.canvas import Canvas, border, rays
from firefight.client.ui.dice import PIPS
from firefight.client.ui.style import DANGER, GOLD, INK, ORANGE, SIDE_COLOURS, SIDE_TEXT, TEXT, WHITE, Colour
from firefight.engine.glyphs import Emblem, Glyph, Symbol, Tint
from firefight.engine.words import Side

Grouped = Mapping[Symbol, Sequence[Glyph]]
Painter = Callable[[Canvas, Glyph, Colour], None]

_TINTS: dict[Tint, Colour] = {"plain": INK, "danger": DANGER, "warning": ORANGE, "light": GOLD, "smoke": TEXT}
_IVORY = (252, 248, 234)
_TIMBER = (176, 116, 52)
_DUST = (232, 218, 184)
_RUBBLE = ((-0.3, 0.16), (-0.24, -0.2), (0.28, -0.14), (0.22, 0.24), (0.02, -0.3))
_OVERSAMPLE = 4
_TREMOR = ((-0.8, 0), (-0.45, 0), (-0.25, -0.6), (0.05, 0.6), (0.3, -0.25), (0.45, 0), (0.8, 0))
# A tongue of flame, from its foot at the origin to its tip one unit above.
_TONGUE = (
    *((0, 0), (-0.2, -0.04), (-0.33, -0.18), (-0.35, -0.36), (-0.24, -0.62), (-0.14, -0.48), (-0.1, -0.76)),
    *((0.08, -1), (0.1, -0.74), (0.27, -0.54), (0.35, -0.34), (0.32, -0.16), (0.2, -0.04)),
)
_FLAME = (((176, 40, 16), 1.0), ((250, 146, 28), 0.8), ((255, 226, 110), 0.48))


class Art(NamedTuple):
    """``ground`` covers all of a symbol's hexes at once. The others go under and over the counters."""

    ground: Callable[[Canvas, frozenset[Hex]], None] | None = None
    under: Painter | None = None
    over: Painter | None = None
    own_caption: bool = False


def draw_glyph(canvas: Canvas, glyph: Glyph, colour: Colour | None = None) -> None:
    """The whole of one glyph, in ``colour`` if it is only a preview."""
    alone = grouped([glyph])
    draw_ground(canvas, alone)
    draw_under(canvas, alone, colour)
    draw_over(canvas, alone, colour)


def grouped(glyphs: Iterable[Glyph]) -> Grouped:
    """In the order of drawing."""
    groups: dict[Symbol, list[Glyph]] = {symbol: [] for symbol in _ART}
    for glyph in glyphs:
        groups[glyph.symbol].append(glyph)
    return {symbol: group for symbol, group in groups.items() if group}


def draw_ground(canvas: Canvas, glyphs: Grouped) -> None:
    for symbol, group in glyphs.items():
        if paint := _ART[symbol].ground:
            paint(canvas, frozenset(hex for glyph in group for hex in glyph.place.hexes))


def draw_under(canvas: Canvas, glyphs: Grouped, colour: Colour | None = None) -> None:
    for symbol, group in glyphs.items():
        if paint := _ART[symbol].under:
            for glyph in group:
                paint(canvas, glyph, colour or _colour(glyph))
    # Last, so that they keep clear of the pictures.
    for symbol, group in glyphs.items():
        for glyph in () if _ART[symbol].own_caption else group:
            if glyph.caption and (not glyph.minor or canvas.radius > canvas.px(30)):
                ground = colour or _colour(glyph)
                canvas.caption(glyph.caption, glyph.place.hexes[0], 10, _ink_on(ground), ground)


def draw_over(canvas: Canvas, glyphs: Grouped, colour: Colour | None = None) -> None:
    for symbol, group in glyphs.items():
        if paint := _ART[symbol].over:
            for glyph in group:
                paint(canvas, glyph, colour or _colour(glyph))


def _colour(glyph: Glyph) -> Colour:
    if glyph.symbol == "mines":
        return SIDE_COLOURS[glyph.side] if glyph.side else INK
    return SIDE_COLOURS[glyph.side] if glyph.side and glyph.tint == "plain" else _TINTS[glyph.tint]


def _ink_on(ground: Colour) -> Colour:
    return INK if pygame.Color(ground).grayscale().r > 140 else WHITE


def _area(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    canvas.outline(glyph.area, colour, canvas.weight(0.08), dashed=len(glyph.area) > 1)


def _disc_spot(canvas: Canvas, glyph: Glyph) -> tuple[Vector2, float]:
    """Its centre and radius. It stands at the corner of a counter."""
    centre, radius = canvas.at(glyph.place), max(canvas.px(8), canvas.radius * 0.3)
    if glyph.emblem:
        radius *= 1.15 if glyph.place in canvas.occupied else 1.6
    if glyph.place in canvas.occupied:
        corner = centre.y - canvas.above(glyph.place.hexes[0], 0).y
        centre += (corner + radius * 0.4, corner * 0.5)
    return centre, radius


def _under_disc(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    """The disc is drawn after the captions, which must already keep clear of it."""
    _area(canvas, glyph, colour)
    centre, radius = _disc_spot(canvas, glyph)
    canvas.taken.append(pygame.Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre))


def _disc(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    """Those that share a place stand side by side."""
    centre, radius = _disc_spot(canvas, glyph)
    if not canvas.camera.viewport.inflate(8 * radius, 8 * radius).collidepoint(centre):
        return
    _bar(canvas, glyph, colour)
    while tuple(centre) in canvas.discs:
        centre.y -= radius * 1.7
    canvas.discs.add(tuple(centre))
    canvas.disc(centre, radius, colour, _ink_on(colour))
    if glyph.emblem:
        picture = _emblem(glyph.emblem, round(radius), _ink_on(colour))
        canvas.surface.blit(picture, picture.get_rect(center=centre))
        return
    size = radius * min(1.3, 2.3 / max(1, len(glyph.letters))) / canvas.px.scale
    canvas.label(glyph.letters, centre, size, _ink_on(colour))


@lru_cache(maxsize=32)
def _emblem(emblem: Emblem, radius: int, ink: Colour) -> pygame.Surface:
    reach = radius * _OVERSAMPLE
    large = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    large.fill((*ink[:3], 0))
    for outline in emblem:
        pygame.draw.polygon(large, ink, [(reach * (1 + x), reach * (1 + y)) for x, y in outline])
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def _bar(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    if isinstance(glyph.place, Hexside):
        canvas.stroke(canvas.ends(glyph.place), colour, canvas.weight(0.13, 4), WHITE)


def _mined_side(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    """It is red whoever laid it, since blue would pass for a stream."""
    _bar(canvas, glyph, DANGER if colour == _colour(glyph) else colour)


def _plate(canvas: Canvas, glyph: Glyph, centre: Vector2, radius: float, colour: Colour) -> None:
    """The USSR's is a diamond, as on the minimap, so that colour is not the only sign of a marker's owner."""
    if glyph.side is Side.USSR:
        for fill, reach in ((WHITE, radius * 1.35 + canvas.px(2)), (colour, radius * 1.35)):
            canvas.polygon([centre + Vector2(reach, 0).rotate(angle) for angle in range(0, 360, 90)], fill)
    else:
        canvas.disc(centre, radius, colour)


def _mines(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    place = glyph.place
    centre, radius = canvas.at(place), max(canvas.px(6), canvas.radius * 0.2)
    if isinstance(place, Hexside):
        # It stands beside the hexside, clear of a counter if it can, and points at it.
        way = (centre - canvas.at(place.low if place.high in canvas.occupied else place.high)).normalize()
        canvas.arrowhead(centre - way * canvas.weight(0.08), way, radius * 1.7, colour, WHITE)
        canvas.taken.append(pygame.Rect(0, 0, canvas.radius, canvas.radius).move_to(center=centre))
        centre -= way * radius * 2.1
    else:
        for angle in range(0, 360, 60):
            canvas.disc(centre + Vector2(canvas.radius * 0.72, 0).rotate(angle), radius * 0.4, colour)
        radius *= 1.4
    _plate(canvas, glyph, centre, radius, colour)
    canvas.taken.append(pygame.Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre))
    canvas.label("M", centre, radius * 1.35 / canvas.px.scale, WHITE)


def _bridge(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    if isinstance(glyph.place, Hexside):
        draw_bridge(canvas.surface, canvas.ends(glyph.place), canvas.radius, laid=True, night=canvas.night)


def _span(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    near, far = glyph.place.hexes[0], glyph.place.hexes[-1]
    if far in canvas.occupied:
        near, far = far, near
    across = (canvas.at(far) - canvas.at(near)) * 0.5
    for rail in (-0.2, 0.2):
        start = canvas.at(glyph.place) + across.rotate(90) * rail - across * 0.2
        canvas.dashes(start, start + across * 0.9, WHITE, canvas.weight(0.05), INK)


def _cloud(canvas: Canvas, hexes: frozenset[Hex]) -> None:
    canvas.tint(hexes, (150, 156, 168, 190) if canvas.night else (226, 226, 228, 205))
    for hex in sorted(hexes):
        for puff in range(3):
            centre = canvas.at(hex) + Vector2(canvas.radius * 0.36, 0).rotate(120 * puff + 37 * hex.y + 53 * hex.column)
            pygame.draw.aacircle(canvas.surface, (168, 170, 176), centre, canvas.radius * 0.4, 1)
    canvas.outline(hexes, (110, 114, 122), canvas.weight(0.05), dashed=True)


def _cross(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    centre, reach = canvas.at(glyph.place), max(canvas.px(8), canvas.radius * 0.42)
    for arm in (Vector2(reach, 0), Vector2(0, reach)):
        canvas.stroke([centre - arm, centre + arm], colour, canvas.weight(0.07), WHITE)
    if glyph.side is Side.USSR:
        _plate(canvas, glyph, centre, reach * 0.4, colour)
    canvas.taken.append(pygame.Rect(0, 0, 2 * reach, 2 * reach).move_to(center=centre))


def _aim(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    centre, radius = canvas.at(glyph.place), max(canvas.px(17), canvas.radius * 0.72)
    for fill, width in ((WHITE, canvas.px(5)), (colour, canvas.px(3))):
        pygame.draw.aacircle(canvas.surface, fill, centre, radius + width / 2, width)
    for angle in range(0, 360, 90):
        arm = Vector2(radius, 0).rotate(angle)
        canvas.stroke([centre + arm * 0.7, centre + arm * 1.25], colour, canvas.px(3), WHITE)
    if glyph.caption:
        canvas.chip(glyph.caption, centre + Vector2(0, radius + canvas.px(14)), 10, _ink_on(colour), colour)


def _flare(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    centre = canvas.at(glyph.place) + Vector2(-0.62, -0.5) * canvas.radius
    reach = max(canvas.px(10), canvas.radius * 0.45)
    canvas.polygon(rays(centre, reach, 0.3), colour)
    canvas.polygon(rays(centre, reach * 0.6, 0.3), WHITE)
    if glyph.caption:
        text = f"{glyph.name.lower()}: {glyph.caption}"
        canvas.chip(text, centre - (0, reach + canvas.px(8)), 10, _ink_on(colour), colour)


def _tremor(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    """Its area is dotted, so that it is not taken for a stream, and filled while it gives a warning."""
    area = frozenset(glyph.area)
    if glyph.tint == "warning":
        canvas.tint(area, (*colour[:3], 36))
        canvas.outline(area, colour, canvas.weight(0.08, 2))
        colour = SIDE_COLOURS[glyph.side] if glyph.side else colour
    else:
        dots = SIDE_TEXT[glyph.side] if canvas.night and glyph.side and colour == _colour(glyph) else colour
        for hex, side in border(area):
            one, other = canvas.side(hex, side)
            for share in (1 / 6, 1 / 2, 5 / 6):
                pygame.draw.aacircle(canvas.surface, dots, one.lerp(other, share), canvas.weight(0.04, 1.5))
    centre, radius = canvas.at(glyph.place), max(canvas.px(9), canvas.radius * 0.34)
    _plate(canvas, glyph, centre, radius, colour)
    canvas.stroke([centre + Vector2(point) * radius for point in _TREMOR], WHITE, max(2, radius / 7))


def _wire(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    """A wire on stakes: along the hexside, or strung round the middle of the hex."""
    centre, radius = canvas.at(glyph.place), max(canvas.px(7), canvas.radius * 0.24)
    if isinstance(glyph.place, Hexside):
        stakes = wire = list(canvas.ends(glyph.place))
    else:
        stakes = [centre + Vector2(0.72 * canvas.radius, 0).rotate(angle) for angle in (30, 150, 270)]
        wire = [*stakes, stakes[0]]
    canvas.stroke(wire, colour, canvas.weight(0.04), WHITE)
    for stake in stakes:
        canvas.disc(stake, canvas.weight(0.07), colour)
    _plate(canvas, glyph, centre, radius, colour)
    pygame.draw.polygon(canvas.surface, GOLD, rays(centre, radius * 0.9, 1 / 3, 4))


def _flames(canvas: Canvas, hexes: frozenset[Hex]) -> None:
    canvas.tint(hexes, (226, 84, 20, 150))
    canvas.outline(hexes, _FLAME[0][0], canvas.weight(0.06))
    for hex in sorted(hexes):
        for across, height in ((-0.42, 0.68), (0.42, 0.74), (0, 0.98)):
            foot = canvas.at(hex) + Vector2(across, 0.2) * canvas.radius
            for colour, share in _FLAME:
                canvas.polygon([foot + Vector2(point) * canvas.radius * height * share for point in _TONGUE], colour)


def _planks(canvas: Canvas, hexes: frozenset[Hex]) -> None:
    """The boards lie along the hex's foot, where a counter does not cover them."""
    canvas.tint(hexes, (*_TIMBER, 70))
    for hex in sorted(hexes):
        middle = canvas.at(hex)
        for down, half in ((0.62, 0.46), (0.75, 0.4)) if canvas.camera.viewport.collidepoint(middle) else ():
            board = [middle + Vector2(end, down) * canvas.radius for end in (-half, half)]
            canvas.stroke(board, _TIMBER, canvas.weight(0.08, 2), INK)


def _gate(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    if isinstance(glyph.place, Hexside):
        one, other = canvas.ends(glyph.place)
        posts = [one.lerp(other, 0.22), one.lerp(other, 0.78)]
        canvas.stroke(posts, _DUST, canvas.weight(0.3, 5))
        for post in posts:
            canvas.stroke([post, post + (other - one).rotate(90) * 0.26], _TIMBER, canvas.weight(0.07, 2), INK)
            canvas.disc(post, canvas.weight(0.1, 2), INK)


def _gap(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    if isinstance(glyph.place, Hexside):
        one, other = canvas.ends(glyph.place)
        middle, along = one.lerp(other, 0.5), other - one
        canvas.polygon(rays(middle, along.length() * 0.44, 0.7), _DUST)
        for x, y in _RUBBLE:
            canvas.disc(middle + along * x + along.rotate(90) * y, canvas.weight(0.05, 1.5), (96, 86, 76), INK)


def _domino(canvas: Canvas, glyph: Glyph, colour: Colour) -> None:
    """Where there is a counter, it lies on the hex's upper edge."""
    if not glyph.pips:
        return
    hex = glyph.place.hexes[0]
    aside = hex in canvas.occupied
    face = domino_face(glyph.pips, round(max(canvas.px(13), canvas.radius * (0.46 if aside else 0.6))))
    centre = canvas.above(hex, 6) if aside else canvas.at(hex) + Vector2(0, canvas.radius * 0.36)
    canvas.surface.blit(face, face.get_rect(center=centre))


@lru_cache(maxsize=128)
def domino_face(halves: tuple[int, ...], half: int) -> pygame.Surface:
    side = half * _OVERSAMPLE
    large = pygame.Surface((2 * side, side), pygame.SRCALPHA)
    rim = max(_OVERSAMPLE, side // 18)
    pygame.draw.rect(large, INK, large.get_rect(), border_radius=side // 6)
    pygame.draw.rect(large, _IVORY, large.get_rect().inflate(-2 * rim, -2 * rim), border_radius=side // 8)
    pygame.draw.line(large, INK, (side, side * 0.14), (side, side * 0.86), rim)
    for number, pips in enumerate(halves):
        for x, y in PIPS.get(pips, ()):
            pygame.draw.circle(large, INK, (side * (number + 0.5 + 0.24 * y), side * (0.5 + 0.24 * x)), side * 0.098)
    return pygame.transform.smoothscale(large, (2 * half, half))


_ART: dict[Symbol, Art] = {
    "planks": Art(ground=_planks),
    "gate": Art(under=_gate),
    "gap": Art(under=_gap),
    "cloud": Art(ground=_cloud),
    "tremor": Art(under=_tremor),
    "wire": Art(under=_wire),
    "bridge": Art(under=_bridge),
    "mines": Art(under=_mines, over=_mined_side),
    "cross": Art(under=_cross),
    "area": Art(under=_area),
    "span": Art(over=_span),
    "flames": Art(ground=_flames, over=_domino),
    "disc": Art(under=_under_disc, over=_disc),
    "aim": Art(over=_aim, own_caption=True),
    "flare": Art(over=_flare, own_caption=True),
}
