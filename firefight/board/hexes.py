"""B1: flat-topped hexes named CCRR, their six directions and the hexsides between them.

Geometry uses doubled coordinates: ``x`` is the column and ``y`` counts half hexes down the map, so that every
centre is a pair of integers.
"""

from __future__ import annotations

import re
from enum import StrEnum
from functools import cache, cached_property
from typing import Self


class Direction(StrEnum):
    """One of a hex's six sides, clockwise from north."""

    N = "N"
    NE = "NE"
    SE = "SE"
    S = "S"
    SW = "SW"
    NW = "NW"

    @property
    def number(self) -> int:
        """0 for north, counting clockwise."""
        return _NUMBERS[self]

    @property
    def opposite(self) -> Direction:
        return self.turned(3)

    def turned(self, sixths: int) -> Direction:
        """The direction this many hexsides clockwise."""
        return DIRECTIONS[(_NUMBERS[self] + sixths) % 6]

    def angle_to(self, other: Direction) -> int:
        """Hexsides between two directions by the shorter way: 0 to 3."""
        clockwise = (_NUMBERS[other] - _NUMBERS[self]) % 6
        return min(clockwise, 6 - clockwise)

    @classmethod
    def parse(cls, text: str) -> Direction:
        """Read ``NE``, ``ne``, ``north-east`` or ``North East``."""
        letters = re.sub(r"[\s_-]", "", text.casefold())
        for word in ("north", "south", "east", "west"):
            letters = letters.replace(word, word[0])
        try:
            return cls(letters.upper())
        except ValueError:
            raise ValueError(f"'{text}' is not a direction; write one of {', '.join(cls)}") from None


DIRECTIONS = tuple(Direction)
_NUMBERS = {direction: number for number, direction in enumerate(DIRECTIONS)}
STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Place(str):
    """A hex or a hexside. A place is its own name, so ``unit.hex == "0305"`` holds."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """The hex itself, or the two that share the hexside."""
        raise NotImplementedError

    @classmethod
    def parse(cls, text: str) -> Place:
        return Hexside.parse(text) if "/" in text else Hex.parse(text)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Hex(Place):
    """A hex, such as ``0305``. Past column or row 99 the name has six digits: ``120045``."""

    __slots__ = ("column", "row", "y")
    column: int
    row: int
    y: int

    @staticmethod
    @cache
    def at(column: int, row: int) -> Hex:
        digits = 2 if column < 100 and row < 100 else 3
        made = Hex(f"{column:0{digits}}{row:0{digits}}")
        made.column, made.row, made.y = column, row, 2 * row + 1 - column % 2
        return made

    @staticmethod
    def at_doubled(x: int, y: int) -> Hex:
        return Hex.at(x, y // 2)

    @classmethod
    def parse(cls, text: str) -> Hex:
        """Read ``0710``, or ``710`` as a spreadsheet leaves it."""
        digits = text.strip()
        if not re.fullmatch(r"[0-9]{3,6}", digits):
            raise ValueError(f"'{text}' is not a hex; write its column and row as four digits, such as 0710")
        row_digits = 2 if len(digits) <= 4 else 3
        return Hex.at(int(digits[:-row_digits]), int(digits[-row_digits:]))

    def __reduce__(self) -> tuple[object, ...]:
        return Hex.at, (self.column, self.row)

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (self,)

    @cached_property
    def neighbours(self) -> tuple[Hex, ...]:
        """The six hexes around, clockwise from north, whether on the map or not."""
        return tuple([Hex.at(self.column + dx, (self.y + dy) // 2) for dx, dy in STEPS])

    def neighbour(self, direction: Direction) -> Hex:
        return self.neighbours[_NUMBERS[direction]]

    def direction_to(self, neighbour: Hex) -> Direction:
        return DIRECTIONS[self.neighbours.index(neighbour)]

    def side(self, direction: Direction) -> Hexside:
        return Hexside.between(self, self.neighbour(direction))

    def distance(self, other: Hex) -> int:
        across, down = abs(self.column - other.column), abs(self.y - other.y)
        return across if down <= across else (across + down) // 2

    def within(self, radius: int) -> list[Hex]:
        """Every hex this near, itself included, by column and then row."""
        return [
            Hex.at_doubled(self.column + dx, self.y + dy)
            for dx in range(-radius, radius + 1)
            for dy in range(abs(dx) - 2 * radius, 2 * radius - abs(dx) + 1, 2)
        ]

    def sides_toward(self, other: Hex) -> tuple[Direction, ...]:
        """The side of this hex that a thread to the other crosses: two at a corner, none within the hex."""
        across, down = 3 * (other.column - self.column), other.y - self.y
        if across == down == 0:
            return ()
        upper, lower = (Direction.NE, Direction.SE) if across > 0 else (Direction.NW, Direction.SW)
        if down == 0:
            return upper, lower
        straight, slanted = (Direction.S, lower) if down > 0 else (Direction.N, upper)
        if abs(across) == abs(down):
            return straight, slanted
        return (straight,) if abs(across) < abs(down) else (slanted,)


class Hexside(Place):
    """The side that two hexes share, named lower hex first: ``1207/1307``."""

    low: Hex
    high: Hex

    @staticmethod
    @cache
    def between(one: Hex, other: Hex) -> Hexside:
        if one.distance(other) != 1:
            raise ValueError(f"{one} and {other} are not neighbours, so share no hexside; name two hexes that touch")
        low, high = (one, other) if (one.column, one.row) < (other.column, other.row) else (other, one)
        made = Hexside(f"{low}/{high}")
        made.low, made.high = low, high
        return made

    @classmethod
    def parse(cls, text: str) -> Hexside:
        names = text.split("/")
        if len(names) != 2:
            raise ValueError(f"'{text}' is not a hexside; write its two hexes with a slash, such as 1207/1307")
        return Hexside.between(Hex.parse(names[0]), Hex.parse(names[1]))

    def __reduce__(self) -> tuple[object, ...]:
        return Hexside.between, (self.low, self.high)

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.low, self.high

    def across_from(self, hex: Hex) -> Hex:
        return self.high if hex == self.low else self.low
