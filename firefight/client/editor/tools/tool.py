"""A stroke on the map, and what every tool has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from firefight.art.layout import Point
from firefight.board import Board, Direction, Hex, Hexside, Place
from firefight.client.overlay.canvas import Canvas
from firefight.client.ui.commands import Command
from firefight.client.ui.style import DANGER, GOLD, Colour
from firefight.engine.cards import Card
from firefight.engine.scenario import Scenario
from firefight.engine.view import View


class Spot(NamedTuple):
    """``side`` is the nearest of the hex's sides, and ``on_side`` says that it is near enough to be meant."""

    hex: Hex
    side: Direction
    on_side: bool
    point: Point

    @property
    def hexside(self) -> Hexside:
        return self.hex.side(self.side)

    def place(self, board: Board) -> Place:
        return self.hexside if self.on_side and self.hexside in board else self.hex


@dataclass
class Stroke:
    """Everywhere that the pointer has been since the press. A click has one spot."""

    spots: list[Spot]
    erasing: bool = False
    shift: bool = False
    unit: str | None = None
    """The id of the unit that was under the press."""

    ctrl: bool = False
    beside_map: bool = False
    """It began off the map, and its first spot is only the nearest on it."""

    pressed: bool = True
    """False for the stroke that a click would make where the pointer now hovers."""

    @property
    def colour(self) -> Colour:
        return DANGER if self.erasing else GOLD

    @property
    def hexes(self) -> list[Hex]:
        return [spot.hex for spot in self.spots]


def in_rows(commands: list[Command]) -> list[list[Command]]:
    """Two to a row, but a brush's many short ones side by side."""
    size = len(commands) if len(commands) > 4 else 2
    return [commands[start : start + size] for start in range(0, len(commands), size)]


class Tool:
    """Tools keep nothing: they are made afresh from the scenario, and are known by their labels."""

    joins = False
    """Shift draws a line from where the last stroke ended."""

    starts_beside_map = False
    """Its drag, which marks a box or a line, may begin beside the map."""

    changes_map = False
    erases = True

    sided = False
    """It works for the side that is chosen."""

    def __init__(self, label: str, hint: str) -> None:
        self.label, self.hint = label, hint

    def apply(self, scenario: Scenario, stroke: Stroke) -> Scenario:
        """The scenario after the stroke so far. Raises ``CannotEdit``."""
        return scenario

    def finished(self, before: Scenario, after: Scenario, stroke: Stroke) -> None:
        """The stroke has been made."""

    def commands(self) -> list[Command]:
        return []

    def rows(self) -> list[list[Command]]:
        """Its buttons, row by row."""
        return in_rows(self.commands())

    def card(self, scenario: Scenario, view: View) -> Card | None:
        """A card about the scenario as it is shown, with any stroke under way."""
        return None

    def icon(self, size: int) -> pygame.Surface | None:
        return None

    def mark(self, canvas: Canvas) -> None:
        """Draw what stays on the map while the tool is in hand, wherever the pointer is."""

    def draw(self, canvas: Canvas, spot: Spot, stroke: Stroke) -> None:
        """Mark what the tool would touch at the pointer's spot."""
        canvas.ring(spot.hex, stroke.colour, canvas.weight(0.06))

    def sketch(self, canvas: Canvas, stroke: Stroke) -> None:
        """Draw the stroke so far in outline, where painting the map properly would hold up the drag."""
