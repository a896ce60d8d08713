"""Players with one idea each. They are standing opponents, since a mindless plan should not beat the computer."""

from collections.abc import Callable, Iterator

import numpy as np

from firefight.ai import Decision, Player, player
from firefight.ai.club import marching_points
from firefight.ai.contacts import exit_hexes, wanted_exits
from firefight.ai.decision import passing
from firefight.ai.marches import SWIM, Gait, Marches
from firefight.board import Hex
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import ShotOffer
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.movement import Move
from firefight.rules.base.objectives import Holding
from firefight.rules.base.routes import ways
from firefight.rules.base.setup import PlaceUnit
from firefight.rules.base.turn import FireTurn, MoveTurn, ready_units
from firefight.rules.evasive import Evade

WHY = "It is the plan."
OFF_THE_BANK = 1.5
"""The movement points that a runner would give to be one hex nearer its bank."""


class Sit:
    """Never moves, and takes every shot. It first makes any ``placings``."""

    def __init__(self, seed: int, *placings: PlaceUnit) -> None:
        self._greedy, self._placings = player("greedy", seed), list(placings)

    def decide(self, view: View) -> Decision:
        if self._placings and self._placings[0].allowed(view):
            return Decision(self._placings.pop(0), WHY)
        return self._greedy.decide(view) if isinstance(view.question, ShotOffer) else passing(view, WHY)


class Rush:
    """Drives at the objectives every turn, and fires only as it halts or once it has them all."""

    def __init__(self, seed: int) -> None:
        self._greedy = player("greedy", seed)

    def decide(self, view: View) -> Decision:
        if isinstance(view.question, FireTurn) and _wanted(view):
            return passing(view, WHY)
        return self._greedy.decide(view)


class Dash:
    """Sits until its nearest unit has just the time to reach the furthest objective, and then rushes."""

    def __init__(self, seed: int) -> None:
        self._sit, self._rush, self._off = Sit(seed), Rush(seed), False
        self._marches: Marches | None = None

    def decide(self, view: View) -> Decision:
        assert view.deciding
        units = [unit for unit in view.counters(view.deciding) if not (unit.is_decoy or unit.mobility_kill)]
        if units and not self._off:
            marches = self._marches = self._marches or Marches(view, units[0])
            marches.update(view)

            def turns(unit: Unit, goal: tuple[Hex, ...]) -> float:
                march = marches.to(goal, Gait.of(unit))[marches.ground.index[unit.hex]]
                return float(march / (marching_points(view, unit) or 1))

            needed = max((min(turns(unit, goal) for unit in units) for goal in _wanted(view)), default=0)
            self._off = needed + 0.5 > view.rules.earliest_end - view.turn
        return (self._rush if self._off else self._sit).decide(view)


class Run:
    """Always evades and never fires, on its way to the exit or else the objectives. It may hug the south bank."""

    def __init__(self, seed: int, south_bank: bool = False) -> None:
        self._south_bank = south_bank
        self._marches: Marches | None = None

    def decide(self, view: View) -> Decision:
        assert view.deciding
        able = tuple(unit.id for unit in view.counters(view.deciding) if Evade((unit.id,)).allowed(view))
        if able:
            return Decision(Evade(able), WHY)
        moves = (move for unit in ready_units(view, MoveTurn) for move in self._moves(view, unit))
        move = next((move for move in moves if move.allowed(view)), None)
        return Decision(move, WHY) if move else passing(view, WHY)

    def _moves(self, view: View, unit: Unit) -> Iterator[AnyOrder]:
        goals = exit_hexes(view, wanted_exits(view, unit.side)) or tuple(goal[0] for goal in _wanted(view))
        if not (goals and unit.on_map) or unit.held_down or unit.mobility_kill:
            return
        marches = self._marches = self._marches or Marches(view, unit)
        marches.update(view)
        ground, march = marches.ground, marches.to(goals, Gait.of(unit))
        if self._south_bank:
            ours = marches.to((unit.hex,), Gait.of(unit)) < SWIM
            bank = np.array([ground.y[ours & (ground.x == column)].max(initial=0) for column in ground.x])
            tolls = OFF_THE_BANK * np.abs(bank - ground.y) / 2
            march = marches.avoiding(goals, Gait.of(unit), tolls) + tolls
        reach = ways(view, unit)
        yield Move(unit.id, ending="exit")
        yield from (Move(unit.id, way.path, None, "exit") for hex, way in reach.items() if hex in goals)
        nearer = [hex for hex in reach if march[ground.index[hex]] < march[ground.index[unit.hex]]]
        for hex in sorted(nearer, key=lambda hex: (reach[hex].mines, march[ground.index[hex]])):
            yield Move(unit.id, reach[hex].path)


def _wanted(view: View) -> list[tuple[Hex, ...]]:
    assert view.deciding
    exits = exit_hexes(view, wanted_exits(view, view.deciding))
    objectives = [(held.hex,) for held in view.all(Holding).values() if held.holder is not view.deciding]
    return [*objectives, exits] if exits else [*objectives]


SCRIPTS: dict[str, Callable[[int], Player]] = {
    "sit": Sit,
    "rush": Rush,
    "dash": Dash,
    "run": Run,
    "sit-in-ellerode": lambda seed: Sit(seed, PlaceUnit("F1", Hex.parse("0607"))),
    "south-bank": lambda seed: Run(seed, south_bank=True),
}
MADE_FOR = {"sit-in-ellerode": ("the-tongs", Side.US), "south-bank": ("open-ground", Side.USSR)}
"""The scripts that are written for one side of one battle."""
