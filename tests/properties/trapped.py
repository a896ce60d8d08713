"""No unit is trapped for good: left in peace, each that is not crippled can move again."""

from dataclasses import replace

from firefight.engine.dice import Dice
from firefight.engine.resolver import Resolver
from firefight.engine.units import Presence
from firefight.engine.view import view_of
from firefight.engine.words import Audience
from firefight.rules.base.movement import Move
from firefight.rules.base.routes import ways
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.rules.base.victory import Victory
from firefight.rules.schema import DiceScript

PATIENCE = 30
"""Turns. The worst check that frees a unit passes half the time, so bad luck alone cannot fill them."""


def _should_move(unit):
    """A mobility kill and a position off the map are meant to last."""
    return (unit.in_play or unit.presence is Presence.WAITING) and not (unit.mobility_kill or unit.off_map)


def _gets_away(view, unit):
    """By a legal order, with every other counter out of its way."""
    mover = view.units[unit.carrier] if unit.carrier else unit
    alone = replace(view, units={name: view.units[name] for name in (mover.id, *mover.passengers)}, blanks=())
    if not mover.on_map:
        return False
    if unit.carrier:
        return Move(mover.id, ending="unload").allowed(alone)
    return any(Move(unit.id, way.path).allowed(alone) for way in ways(alone, unit).values())


def trapped(state, seed=0):
    """The ids of the units that never get a move, though both sides pass for many turns in a game with no end."""
    state = state.copy()
    state.rules = state.rules.without(*(rule for rule in state.rules if isinstance(rule, Victory)))
    dice, last, suspects, asked = Dice(seed, DiceScript()), state.turn + PATIENCE, set(state.units), set()
    while suspects and state.turn <= last:
        side = state.deciding
        if isinstance(state.question, MoveTurn) and (state.turn, side) not in asked:
            asked.add((state.turn, side))
            view = view_of(state, Audience(side))
            own = [view.units[name] for name in suspects if state.units[name].side is side]
            suspects -= {unit.id for unit in own if not _should_move(unit) or _gets_away(view, unit)}
        resolver = Resolver(state, dice)
        Pass().resolve(resolver, None)
        resolver.run_to_decision()
    return sorted(suspects)
