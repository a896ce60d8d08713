"""The weakest baseline: legal orders, drawn by lot."""

from collections.abc import Iterable, Iterator

from firefight.ai.decision import Decision, passing
from firefight.ai.whims import Whims
from firefight.board import DIRECTIONS
from firefight.engine.moves import Ending
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import ShotOffer
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.calls import Call
from firefight.rules.base.carrying import Mount
from firefight.rules.base.fire import Fire
from firefight.rules.base.mines import Clear
from firefight.rules.base.movement import Move, Overrun
from firefight.rules.base.routes import ways
from firefight.rules.base.turn import MoveTurn, Pass, ready_units
from firefight.rules.bridge_layers import Lay
from firefight.rules.evasive import Evade

WHY = "It was drawn by lot."
ENDINGS: tuple[Ending | None, ...] = (None, "halt", "unload", "exit")


class RandomPlayer:
    """Draws a shot, or a unit and then its move, with passing as one more choice. It keeps the scenario's set-up."""

    def __init__(self, seed: int) -> None:
        self._whims = Whims(seed)

    def decide(self, view: View) -> Decision:
        order = next((order for order in self._draws(view) if order.allowed(view)), None)
        return Decision(order, WHY) if order else passing(view, WHY)

    def _draws(self, view: View) -> Iterator[AnyOrder]:
        shuffled = self._whims.shuffled
        if isinstance(view.question, MoveTurn):
            for unit in shuffled([*(unit for unit in ready_units(view, MoveTurn) if unit.on_map), None]):
                yield from self._moves(view, unit) if unit else [Pass()]
        elif isinstance(view.question, CallMissions):
            batteries = batteries_of(view, view.question.side)
            calls = [Call(gun.key, hex, kind) for gun in batteries for hex in gun.plan.targets for kind in MissionKind]
            yield from shuffled(calls) if self._whims.below(2) else ()
        elif isinstance(view.question, ShotOffer):
            yield from self._or_pass(shot for shot in Fire.candidates(view) if not shot.weapon)
        else:
            yield from self._or_pass(Evade.candidates(view))

    def _or_pass(self, orders: Iterable[AnyOrder]) -> list[AnyOrder]:
        choices: list[AnyOrder] = [*orders, Pass()]
        return self._whims.shuffled(choices)

    def _moves(self, view: View, unit: Unit) -> Iterator[AnyOrder]:
        if unit.held_down:
            return
        if self._whims.below(2):
            yield from (job for kind in (Lay, Mount, Clear) for job in kind.candidates(view) if job.actor == unit.id)
        paths = [(), *(way.path for way in ways(view, unit).values())]
        while paths:
            path = paths.pop(self._whims.below(len(paths)))
            face = DIRECTIONS[self._whims.below(6)] if unit.facing else None
            yield from (Move(unit.id, path, face, ending) for ending in self._whims.shuffled(ENDINGS))
            yield Overrun(unit.id, path, face)
