"""Setting up a small position for a question."""

from collections.abc import Iterable
from random import Random
from typing import Any

from firefight.board import DIRECTIONS, Hex
from firefight.engine.scenario import Hidden, HouseRule, MapPlan
from firefight.engine.words import Side
from firefight.files.scenarios import shipped_data
from firefight.game.game import Game
from firefight.rules.schema import DiceScript, Force, Options, Scenario, UnitPlan

TANK = {Side.US: "m60a1", Side.USSR: "t62"}
CARRIER = {Side.US: "m113", Side.USSR: "bmp"}
TEAM = {Side.US: "fireteam", Side.USSR: "rifle_team"}
LAYER = {Side.US: "avlb", Side.USSR: "mtu"}

DUEL_SIZE = 11, 9
MIDDLE = Hex.at(6, 5)


def any_side(dice: Random) -> Side:
    return dice.choice(list(Side))


def name(side: Side, number: int = 1) -> str:
    """A unit's id, unlike any rule's, which a reader would take for a link."""
    return f"{'U' if side is Side.US else 'T'}{number}"


def options(*rules: HouseRule, **others: Any) -> Options:
    return Options(house_rules=rules, hidden=Hidden.NONE, **others)


def at_range(dice: Random, centre: Hex, distance: int, size: tuple[int, int]) -> Hex:
    hexes = (Hex.at(column + 1, row + 1) for column in range(size[0]) for row in range(size[1]))
    return dice.choice([hex for hex in hexes if hex.distance(centre) == distance])


def duel(dice: Random, side: Side, kind: str, nearest: int = 2) -> tuple[UnitPlan, UnitPlan]:
    """A firer of that type, and an enemy tank in the middle of the map."""
    hex = at_range(dice, MIDDLE, dice.randint(nearest, 5), DUEL_SIZE)
    firer = UnitPlan(name(side), kind, hex, facing=hex.sides_toward(MIDDLE)[0])
    return firer, UnitPlan(name(side.enemy), TANK[side.enemy], MIDDLE, facing=dice.choice(DIRECTIONS))


def stage(
    side: Side,
    map: MapPlan,
    rules: Options,
    own: Force | Iterable[UnitPlan],
    enemy: Iterable[UnitPlan] = (),
    orders: Iterable[str] = (),
    attack: int = 12,
    confirm: tuple[int, ...] = (),
    initiative: tuple[int, ...] = (),
    first: Side | None = None,
    **others: Any,
) -> Game:
    """A game in which ``side`` goes first in every phase, and every attack rolls ``attack``."""
    forces = {side: own if isinstance(own, Force) else Force(units=tuple(own)), side.enemy: Force(units=tuple(enemy))}
    opener = 1 if (first or side) is Side.US else 6
    script = DiceScript(first=(opener,) * 40, attack=(attack,) * 10, confirm=confirm, initiative=initiative)
    us, ussr = forces[Side.US], forces[Side.USSR]
    scenario = Scenario(
        name="Quiz", seed=0, map=map, options=rules, us=us, ussr=ussr, dice=script, **shipped_data(), **others
    )
    game = Game(scenario)
    for order in orders:
        game.play(order)
    return game
