"""The guest rules' symbols on a turn's map, and their entries in its legend."""

from collections.abc import Iterator, Sequence
from functools import cache

from firefight.engine.scenario import Options
from firefight.engine.words import Result, Side
from firefight.reports.drawing.marks import INK, WHITE, Box, Mark, Pen, line, oval, polygon, star
from firefight.reports.map.counters import LIVERY
from firefight.reports.map.key import KeyEntry
from firefight.reports.web import symbols
from firefight.rules.guest.wildfire.dominoes import Domino
from firefight.rules.schema import GuestRule

_CORNERS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j, -1j, 1j)


def domino(pips: Domino, half: float) -> list[Mark]:
    """Two halves of that size, about its middle. SVG keeps only whole numbers, so it cannot be scaled up later."""
    marks: list[Mark] = [
        polygon(Pen(INK, 0.07 * half, WHITE), Box.centred(0, 2 * half, half).corners),
        line(Pen(INK, 0.06 * half), -0.4j * half, 0.4j * half),
    ]
    for middle, count in zip((-0.5, 0.5), pips, strict=True):
        spots = [*_CORNERS[: count - count % 2], *[0j] * (count % 2)]
        marks += [oval(Pen(fill=INK), (middle + spot * 0.25) * half, 0.095 * half) for spot in spots]
    return marks


@cache
def fire(pips: Domino) -> Sequence[Mark]:
    return star(Pen("#b02810", 3, "#fa921c"), 0, 56, 38, 11), *domino(pips, 36)


@cache
def sensor(side: Side) -> Sequence[Mark]:
    livery, tremor = LIVERY[side], (-16, -9, -5 - 12j, 1 + 12j, 6 - 5j, 9, 16)
    return oval(Pen(INK, 2.5, livery.face), 0, 22), line(Pen(livery.ink, 3), *tremor)


@cache
def trip_flare(side: Side) -> Sequence[Mark]:
    livery = LIVERY[side]
    return line(Pen(INK, 3), -32, 32), oval(Pen(INK, 2.5, livery.face), 0, 16), star(Pen(fill=livery.ink), 0, 13, 4, 4)


def guest_legend(options: Options) -> Iterator[KeyEntry]:
    if GuestRule.SENSORS in options.guest_rules:
        yield KeyEntry("Seismic sensor", [*sensor(Side.US)])
        yield KeyEntry("Trip flare", [*trip_flare(Side.US)])
    if GuestRule.FIREFIGHTS in options.guest_rules:
        volley = [*symbols.shot(Side.USSR, -70, 110, Result.S), symbols.result_tag(-70, 40, "−2")]
        yield KeyEntry("Firefight, with its casualties, or “pin”", volley)
    if GuestRule.WILDFIRE in options.guest_rules:
        yield KeyEntry("Fire, with its domino", [*fire((2, 5))])
