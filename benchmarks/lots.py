"""Legal orders drawn by lot, as cheaply as a program that drives the engine would draw them."""

from collections.abc import Iterator
from random import Random

from firefight import Game, Refused
from firefight.board import DIRECTIONS
from firefight.engine.orders import AnyOrder
from firefight.engine.view import View
from firefight.rules.base.fire import Fire
from firefight.rules.base.movement import Move
from firefight.rules.base.routes import ways
from firefight.rules.base.turn import MoveTurn, Pass, ready_units
from firefight.rules.evasive import Evade


def play_by_lot(game: Game, orders: int = 10**6) -> Game:
    dice = Random(game.scenario.seed)
    while game.deciding and len(game.entries) <= orders:
        for order in _draws(game.view(), dice):
            try:
                game.play(order)
                break
            except Refused:
                continue
    return game


def _draws(view: View, dice: Random) -> Iterator[AnyOrder]:
    """Passing is one choice among the shots, the evasions, or the units that can move.

    A unit that is drawn goes to any hex in its reach, with any facing, and half of the vehicles halt to fire.
    """
    if isinstance(view.question, MoveTurn):
        choices = [unit for unit in ready_units(view, MoveTurn) if not (unit.suppressed or unit.mobility_kill)]
    else:
        choices = [*(shot for shot in Fire.candidates(view) if not shot.weapon), *Evade.candidates(view)]
    while (drawn := dice.randrange(len(choices) + 1)) < len(choices):
        choice = choices.pop(drawn)
        if isinstance(choice, Fire | Evade):
            yield choice
        elif reach := list(ways(view, choice).values()):
            path, face = dice.choice(reach).path, choice.facing and dice.choice(DIRECTIONS)
            if choice.is_vehicle and dice.random() < 0.5:
                yield Move(choice.id, path, face, "halt")
            yield Move(choice.id, path, face)
    yield Pass()
