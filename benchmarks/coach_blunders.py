"""Planting one blunder in an elite's game. What counts as a blunder is fixed by the engine's odds, not by the coach."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec import structs

from firefight.ai import player
from firefight.coach.review import decisions
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, Side
from firefight.game.branch import take_over
from firefight.game.game import Game, read_order
from firefight.rules.base.batteries import Battery
from firefight.rules.base.calls import Call
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.rules.base.odds import odds_of
from firefight.rules.base.turn import FireTurn, Pass

GOOD_SHOT = 0.4
"""The chance to destroy that makes a shot a good one, and the gap that makes another a poor one."""

MOST_TRIED = 40


class Plant(NamedTuple):
    kind: str
    order: int
    game: Game


def _kill(view: View, odds: Odds) -> float:
    return odds.chances(view.tables)[Result.K] / 36


def _danger(view: View, unit: Unit) -> float:
    """The best chance to destroy it that any enemy in view has."""
    chances = [0.0]
    for enemy in view.counters(unit.side.enemy):
        with suppress(Refused):
            chances.append(_kill(view, odds_of(view, Shot(AttackKind.AIMED, enemy, unit.hex, unit))))
    return max(chances)


def _ended(view: View, order: Move) -> Unit:
    unit, route = view.units[order.unit], order.check(view)
    facing = route.facings(turned=True)[-1] if unit.facing else None
    return structs.replace(unit, hex=order.destination, facing=facing, moved_on=view.turn, spotted=True)


def _is_good_shot(view: View, order: AnyOrder) -> bool:
    if not (isinstance(order, Fire) and isinstance(view.question, FireTurn) and view.units[order.target].is_vehicle):
        return False
    return _kill(view, order.check(view)) >= GOOD_SHOT


def _is_drive(view: View, order: AnyOrder) -> bool:
    """One with a turn still to come, in which the vehicle can be fired on."""
    if type(order) is not Move or not order.path or order.ending in ("unload", "exit"):
        return False
    return view.units[order.unit].is_vehicle and view.turn < view.rules.last_turn


def no_shot(view: View, order: AnyOrder) -> Iterator[AnyOrder]:
    if _is_good_shot(view, order):
        yield Pass()


def poor_target(view: View, order: AnyOrder) -> Iterator[AnyOrder]:
    if _is_good_shot(view, order):
        best = _kill(view, order.check(view))
        for other in Fire.candidates(view):
            if other.unit == order.unit and other.allowed(view) and _kill(view, other.check(view)) <= best / 3:
                yield other


def open_flank(view: View, order: AnyOrder) -> Iterator[AnyOrder]:
    if _is_drive(view, order) and order.face:
        turned = structs.replace(order, face=order.face.opposite)
        if _danger(view, _ended(view, turned)) >= _danger(view, _ended(view, order)) + 0.25:
            yield turned


def into_the_open(view: View, order: AnyOrder) -> Iterator[AnyOrder]:
    if _is_drive(view, order) and view.counters(view.deciding.enemy):
        usual = _danger(view, _ended(view, order))
        others = [one for one in Move.candidates(view) if one.unit == order.unit and one.path and not one.ending]
        for other in Random(0).sample(others, min(MOST_TRIED, len(others))):
            if other.allowed(view) and _danger(view, _ended(view, other)) >= usual + GOOD_SHOT:
                yield other


def no_call(view: View, order: AnyOrder) -> Iterator[AnyOrder]:
    if isinstance(order, Call) and order.kind == "he" and order.place in view.all(Battery)[order.battery].plan.targets:
        teams = [unit for unit in view.counters(view.deciding.enemy) if unit.on_foot]
        if any(team.hex.distance(order.place) <= view.tables.artillery.radius for team in teams):
            yield Pass()


KINDS = {
    "a good shot passed up": no_shot,
    "a shot with a third of the chance": poor_target,
    "its back to a gun": open_flank,
    "a move under the guns": into_the_open,
    "no call on a team at a listed target": no_call,
}


def planted(game: Game, side: Side, dice: Random) -> Plant | None:
    """The game with one of the side's orders replaced, and then played out. None if it offers no such blunder."""
    points = [point for point in decisions(game, side) if point.view.phase != "setup"]
    for kind in dice.sample(list(KINDS), len(KINDS)):
        for point in dice.sample(points, len(points)):
            if blunder := next(KINDS[kind](point.view, read_order(point.text, point.view)), None):
                return Plant(kind, point.order, _played_out(game, side, point.order, blunder))
    return None


def _played_out(game: Game, side: Side, number: int, blunder: AnyOrder) -> Game:
    view = (branch := take_over(game, number - 1)).view()
    players = {side: player("elite"), side.enemy: player("veteran")}
    if isinstance(blunder, Pass):
        # The shot stays untaken for the whole phase, or it would be no blunder.
        forgotten = read_order(game.entries[number].order, view).actor
    branch.play(blunder)
    while branch.deciding:
        now = branch.view()
        order = players[branch.deciding].decide(now).order
        same_phase = (now.turn, now.phase, now.deciding) == (view.turn, view.phase, side)
        branch.play(Pass() if isinstance(blunder, Pass) and same_phase and order.actor == forgotten else order)
    return branch
