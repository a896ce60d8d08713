"""A view holds no path back to the truth."""

import gc
from types import FunctionType, ModuleType

import pytest

from firefight.engine.dice import Dice
from firefight.engine.scenario import BatteryPlan, DiceScript, Force, Scenario, UnitPlan
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.game.game import Game
from tests.properties.battles import decisions, random_game

SEED = 987_654_321
FORBIDDEN = (State, Game, Scenario, Force, UnitPlan, Dice, DiceScript, Witness)


def reachable(root):
    """Every object that attributes and containers lead to. Classes and modules are the same for every game."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) in found or isinstance(thing, type | ModuleType):
            continue
        found[id(thing)] = thing
        if isinstance(thing, FunctionType):
            waiting += thing.__closure__ or ()
        elif not isinstance(thing, str):
            waiting += [*gc.get_referents(thing), *(getattr(thing, n) for n in getattr(thing, "__struct_fields__", ()))]
    return list(found.values())


def trespasses(root, game, side):
    hidden = {unit.id for unit in game.state.units.values() if unit.side != side and not unit.spotted}
    batteries = game.scenario.force(side.enemy).batteries
    return [
        thing
        for thing in reachable(root)
        if isinstance(thing, FORBIDDEN)
        or (isinstance(thing, int) and thing == game.scenario.seed)
        or (isinstance(thing, Unit) and thing.id in hidden)
        or (isinstance(thing, str) and thing in hidden)
        or (isinstance(thing, BatteryPlan) and thing in batteries)
    ]


@pytest.mark.parametrize("hidden", ["face_down", "blind"])
def test_nothing_secret_can_be_reached_from_a_view(hidden):
    game, dice = random_game(SEED, hidden, turns=2)
    for number, _ in enumerate(decisions(game, dice)):
        if number % 6 == 0:
            assert trespasses(game.view(), game, game.deciding) == []


def test_the_search_would_find_a_way_back():
    game, _ = random_game(SEED, "blind")
    view, state = game.view(), game.state
    view.rules.peek = lambda: state
    assert any(thing is state for thing in trespasses(view, game, game.deciding))
