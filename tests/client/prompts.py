"""Counts the questions that a game puts to its players beyond the activations themselves."""

from random import Random
from typing import NamedTuple

from firefight import load
from firefight.client.settings import Settings
from firefight.engine.words import Phase
from firefight.files.saves import Save
from firefight.rules.base.reaction import SetWatch
from firefight.rules.base.turn import FireTurn, MoveTurn, Pass
from firefight.seat.host import Host
from firefight.seat.seat import Seat
from firefight.seat.table import Table
from tests.tactician import order_for


class Prompts(NamedTuple):
    literal: float
    """With the rules taken literally: every decision asked, and every unit asking before reaction fire."""

    client: float
    """With standing orders, passing for an idle side, and skipping the rest of a phase."""


def prompts_a_turn(battle, seed):
    return Prompts(_count(battle, seed, helped=False), _count(battle, seed, helped=True))


def _count(battle, seed, helped):
    game, dice = load(battle, seed), Random(seed)
    table, prompts, set_watch = Table(Host(Save(game)), Settings(auto_pass=helped)), 0, set()
    while game.deciding:
        table.reel.skip()
        table.step()
        if table.curtain:
            table.lift_curtain()
        if not table.awaiting:
            continue
        view, side = game.view(), game.deciding
        if helped and side not in set_watch:
            set_watch.add(side)
            table.give(side, SetWatch(tuple(unit.id for unit in view.in_play(side)), 5))
            continue
        order = order_for(view, dice)
        activating = isinstance(view.question, FireTurn | MoveTurn)
        # A free order, such as a call, is part of the prompt that the side's pass then closes.
        prompts += view.phase is not Phase.SETUP and not order.free and (order == Pass() or not activating)
        if helped and activating and order == Pass():
            Seat(table, side).skip_rest()
        else:
            table.give(side, order)
    table.host.close()
    return prompts / game.view().turn
