"""Invented names, put together as those of Hesse and Thuringia are."""

from collections.abc import Iterator, Sequence
from random import Random

from firefight.board import Hex
from firefight.design.country.geometry import from_edge
from firefight.design.country.land import Land
from firefight.design.country.ways import Ways

_FOUNDERS = (
    "Alberts Arnolds Bernolds Dietmars Eckerts Erwigs Gerolds Gunthers Hartwigs Helmers Hilberts Lamberts Ludolfs "
    "Meinhards Ortwins Reinolds Rudloffs Sieberts Volkmars Walthers Wiegands Wolframs"
)
_NATURE = (
    "Ahorn Amsel Birken Buchen Dachs Dorn Eiben Eichen Erlen Eschen Espen Falken Farn Finken Fuchs Ginster Hasel "
    "Hirsch Holler Iltis Kiebitz Krähen Lerchen Linden Marder Mispel Nessel Otter Raben Reiher Schlehen Ulmen Weiden"
)
_SETTLEMENTS = ("hausen", "rode", "dorf", "hain", "feld", "heim")
_WATERSIDE = ("bach", "born", "furt", "au")
_HEIGHTS = ("berg", "kopf", "kuppe", "höhe", "stein")
_FORESTS = ("holz", "wald", "hecke", "schlag")
_PREFIXES = ("Ober", "Nieder", "Groß", "Klein", "Alt", "Neu")
_APART = 6
_HEXES_A_HILL = 330


def place_names(land: Land, ways: Ways, villages: list[list[Hex]], woods: set[Hex], dice: Random) -> dict[Hex, str]:
    founders, nature = _stems(_FOUNDERS.split(), dice), _stems(_NATURE.split(), dice)
    names: dict[Hex, str] = {}

    def name(hex: Hex, stems: Iterator[str], endings: Sequence[str]) -> None:
        while (made := next(stems) + dice.choice(endings)) in names.values():
            pass
        names[hex] = made

    for village in villages:
        hex = min(village, key=lambda hex: (_hides_a_bridge(hex, ways), hex not in ways.paved))
        if land.water and land.valleys.distance[hex] < 1.5 and dice.random() < 0.4:
            name(hex, nature, _WATERSIDE)
        else:
            name(hex, founders, _SETTLEMENTS)
    most = len(names) + 1 + land.board.columns * land.board.rows // _HEXES_A_HILL
    for hex in _summits(land):
        if len(names) < most and all(hex.distance(other) >= _APART for other in names):
            name(hex, nature, _HEIGHTS)
    for hex in land.board:
        if woods.issuperset(hex.within(2)) and all(hex.distance(other) >= 1.5 * _APART for other in names):
            name(hex, nature, _FORESTS)
    return names


def _hides_a_bridge(hex: Hex, ways: Ways) -> bool:
    """A name is printed across the foot of its hex."""
    return any(
        abs(side.low.y + side.high.y - 2 * hex.y - 2) < 2 and side.low.distance(hex) < 3 for side in ways.bridges
    )


def _summits(land: Land) -> list[Hex]:
    """The highest first."""
    board, height, levels = land.board, land.relief.height, land.relief.levels
    inland = {hex: (levels[hex], height[hex]) for hex in board if from_edge(board, hex) > 0}
    tops = [
        hex
        for hex, rank in inland.items()
        if levels[hex] and all(inland.get(other, rank) <= rank for other in hex.within(2))
    ]
    return sorted(tops, key=inland.__getitem__, reverse=True)


def _stems(words: list[str], dice: Random) -> Iterator[str]:
    """Each once, and then with prefixes for a map that needs more."""
    dice.shuffle(words)
    yield from words
    while True:
        yield dice.choice(_PREFIXES) + dice.choice(words).lower()
