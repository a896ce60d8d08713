"""The baseline to beat: take the best shot, else advance."""

from collections.abc import Iterator

from firefight.ai.advisers import advisers_for
from firefight.ai.contacts import exit_hexes
from firefight.ai.decision import Decision, passing
from firefight.ai.ground import nearest
from firefight.ai.luck import Luck
from firefight.ai.marches import Gait, Marches
from firefight.board import DIRECTIONS, Hex
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import ShotOffer
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result
from firefight.rules.base.edges import open_exits
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move, Overrun
from firefight.rules.base.objectives import Holding
from firefight.rules.base.routes import ways
from firefight.rules.base.turn import MoveTurn, ready_units

UNLOAD_WITHIN = 3


class GreedyPlayer:
    """Fires whenever it can do damage, reaction fire and halts included, at the target worth most on average.

    Any other unit takes the shortest way to an exit, or to the nearest objective that its side does not hold. It ends
    facing the nearest enemy, overruns, unloads near its goal and bridges a river in its way. It ignores danger.
    """

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed)
        self._marches: Marches | None = None

    def decide(self, view: View) -> Decision:
        if isinstance(view.question, ShotOffer) and (shot := _best_shot(view)):
            return Decision(shot, "It is the best shot.")
        for unit in self._luck.shuffled(ready_units(view, MoveTurn)):
            if unit.on_map and not unit.held_down:
                for order in self._advances(view, unit):
                    if order.allowed(view):
                        return Decision(order, f"{unit.id} has no shot, so it advances.")
        return passing(view, "There is no shot to take and no ground to gain.")

    def _advances(self, view: View, unit: Unit) -> Iterator[AnyOrder]:
        advisers = advisers_for(view)
        if any(adviser.stays_put(view, unit) for adviser in advisers):
            return
        enemies = [enemy.hex for enemy in view.counters(unit.side.enemy)]
        enemies += [blank.hex for blank in view.blanks if blank.side is not unit.side]
        load = [unit, *(view.units[team] for team in unit.passengers)]
        exits = exit_hexes(
            view, [way for way in open_exits(view, unit.side) if any(way.admits(one.type_id, one.type) for one in load)]
        )
        if not (goals := exits or _goals(view, unit, enemies)):
            return
        marches = self._marches = self._marches or Marches(view, unit)
        marches.update(view)
        march, index = marches.to(goals, Gait.of(unit)), marches.ground.index
        here = march[index[unit.hex]]
        for way in DIRECTIONS:
            if unit.hex.side(way) in view.board.rivers and march[index[unit.hex.neighbour(way)]] < here:
                yield from filter(None, (adviser.bridging_order(unit, unit.hex.side(way)) for adviser in advisers))
        yield Move(unit.id, ending="exit")
        if unit.passengers and not exits and (here <= UNLOAD_WITHIN or unit.mobility_kill):
            yield Move(unit.id, ending="unload")
        reach = {} if unit.mobility_kill else ways(view, unit)
        nearer = self._luck.shuffled([hex for hex in reach if march[index[hex]] < here])
        for hex in sorted(nearer, key=lambda hex: (reach[hex].mines, march[index[hex]])):
            path, threat = reach[hex].path, nearest(hex, enemies or goals)
            face = next(iter(hex.sides_toward(threat)), None) if unit.facing and threat else None
            if hex in enemies:
                yield Overrun(unit.id, path)
                continue
            yield Move(unit.id, path, face, "exit")
            if unit.type.weapons and enemies:
                yield Move(unit.id, path, face, "halt")
            yield Move(unit.id, path, face)


def _goals(view: View, unit: Unit, enemies: list[Hex]) -> tuple[Hex, ...]:
    """With every objective in hand it stands fast, and with none in the battle it makes for the enemy."""
    holdings = view.all(Holding).values()
    return tuple(held.hex for held in holdings if held.holder is not unit.side) if holdings else tuple(enemies)


def _best_shot(view: View) -> Fire | None:
    best, most = None, 0.0
    for shot in Fire.candidates(view):
        try:
            chances = shot.check(view).chances(view.tables)
        except Refused:
            continue
        target = view.units[shot.target]
        points = max(1, view.rules.victory.points_for(target.type_id, target.type))
        if (gain := points * (chances[Result.K] + (chances[Result.KF] + chances[Result.KMS]) / 2)) > most:
            best, most = shot, gain
    return best
