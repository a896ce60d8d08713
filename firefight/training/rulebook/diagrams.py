"""A diagram: a tiny scenario with a caption, and marks for the game's renderer to draw over it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec import structs

from firefight.board import Hex, Place
from firefight.engine.frozen import Data
from firefight.engine.scenario import Hidden
from firefight.engine.tables import Count
from firefight.engine.view import View
from firefight.files.errors import FileError
from firefight.files.games import new_game
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, type_info
from firefight.files.scenarios import child, scenario_from
from firefight.game.game import Game
from firefight.training.rulebook.numbers import BookNumbers


class Ring(Data):
    centre: Hex
    radius: Count


class Marks(Data):
    fire: tuple[tuple[str, str], ...] = ()
    """Lines of fire, each from one unit to another. One may be blocked."""

    arcs: tuple[str, ...] = ()
    """Vehicles whose front and flanks are shown."""

    routes: tuple[tuple[Hex, ...], ...] = ()
    """Each begins with the mover's own hex."""

    rulers: tuple[tuple[Hex, Hex], ...] = ()
    sight: str | None = None
    """Shade what this unit cannot see."""

    rings: tuple[Ring, ...] = ()
    places: tuple[Place, ...] = ()
    """Hexes and hexsides to pick out."""


@dataclass(eq=False)
class Diagram:
    caption: str
    marks: Marks
    _scene: Node
    _numbers: BookNumbers

    @cached_property
    def game(self) -> Game:
        """Under the tables of the book that it is in, with nothing hidden."""
        scenario, tables = scenario_from(self._scene, Path("rulebook")), self._numbers.tables
        options = structs.replace(scenario.options, hidden=Hidden.NONE)
        return new_game(structs.replace(scenario, options=options, tables=tables), seed=0)

    @property
    def view(self) -> View:
        return self.game.view("umpire")


def read_diagram(text: str, numbers: BookNumbers) -> Diagram:
    root, reader = parse(text, "rulebook"), Reader("rulebook")
    caption, drawn = child(root, "caption"), child(root, "marks")
    assert caption and isinstance(root.value, tuple), "a diagram needs a caption"
    marks = reader.read(drawn, type_info(Marks), ("marks",)) if drawn else Marks()
    if reader.problems:
        raise FileError(reader.problems)
    scene = Node(tuple(pair for pair in root.value if pair[0].value not in ("caption", "marks")), root.line)
    return Diagram(str(caption.value), marks, scene, numbers)
