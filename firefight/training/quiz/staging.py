"""Setting up a small position for a question, under whatever numbers and club rules are being taught."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from firefight.board import DIRECTIONS, Direction, Hex
from firefight.engine.scenario import Darkness, Hidden, HouseRule
from firefight.engine.shots import Odds
from firefight.engine.words import Refused, Result, Side
from firefight.game.game import Game
from firefight.rules.base.results import ATTACK, Attacked
from firefight.rules.base.turn import TurnNumbers
from firefight.rules.schema import DiceScript, Force, MapPlan, Options, Scenario, Start, Tables, UnitPlan
from firefight.training.quiz.question import QuizQuestion

TANK = {Side.US: "m60a1", Side.USSR: "t62"}
CARRIER = {Side.US: "m113", Side.USSR: "bmp"}
TEAM = {Side.US: "fireteam", Side.USSR: "rifle_team"}
LAYER = {Side.US: "avlb", Side.USSR: "mtu"}
GUN = {Side.US: "m150", Side.USSR: "spg9_team"}
"""These have ratings that leave room on the table for a shift upwards."""

SIZE = 11, 9
MIDDLE = Hex.at(6, 5)
MOVING = Start(phase="movement")
_SCRIPTED_ROLLS = 60


class Unfit(Exception):
    """What was drawn makes no fair question, so another is to be drawn."""


def require(condition: object) -> None:
    if not condition:
        raise Unfit


class Template(NamedTuple):
    """A way of making questions, and the cases of the rule that it covers."""

    make: Callable[[Stage], QuizQuestion]
    cases: tuple[str, ...]
    needs_board: bool


def template(*cases: str, needs_board: bool = False) -> Callable[[Callable[[Stage], QuizQuestion]], Template]:
    return lambda make: Template(make, cases or ("",), needs_board)


@dataclass
class Stage:
    """One attempt at a question. ``base`` is an empty battle under the ruleset."""

    base: Scenario
    rule: str
    dice: Random
    side: Side
    case: str
    rank: int
    """How many wrong choices should lie below the right one, where they have an order."""

    def any_ground(self, clear: bool = True) -> MapPlan:
        """A map whose middle is woods or town, or perhaps clear."""
        covered = [MapPlan(SIZE, woods=(MIDDLE,)), MapPlan(SIZE, town=(MIDDLE,))]
        return self.dice.choice([MapPlan(SIZE), *covered] if clear else covered)

    def covered_by(self, kinds: Iterable[str], fold: Direction) -> MapPlan:
        """A map whose middle has those kinds of cover. Any defilade is on the hexside ``fold``."""
        ground: dict[str, Any] = {kind: (MIDDLE.side(fold) if kind == "defilade" else MIDDLE,) for kind in kinds}
        return MapPlan(SIZE, **ground)

    @property
    def enemy(self) -> Side:
        return self.side.enemy

    @property
    def tables(self) -> Tables:
        return self.base.tables

    def own(self, number: int = 1) -> str:
        return unit_id(self.side, number)

    def foe(self, number: int = 1) -> str:
        return unit_id(self.enemy, number)

    def way(self) -> Direction:
        return self.dice.choice(DIRECTIONS)

    def at_range(self, centre: Hex, distance: int, size: tuple[int, int] = SIZE) -> Hex:
        hexes = [hex for hex in centre.within(distance) if hex.distance(centre) == distance and is_on(hex, size)]
        require(hexes)
        return self.dice.choice(hexes)

    def winding(self, start: Hex, length: int, size: tuple[int, int] = SIZE) -> list[Hex]:
        """That many hexes on from the start, with a bend here and there."""
        way, path = self.way(), [start]
        for _ in range(length):
            path.append(path[-1].neighbour(way.turned(self.dice.choice([0, 0, 1]))))
        require(all(is_on(hex, size) for hex in path))
        return path[1:]

    def options(self, *rules: HouseRule, **others: Any) -> Options:
        """Only the rules that the question is about are on, with the ruleset's settings for them."""
        plain = {"night": Darkness.OFF, "ammo": False, "hidden": Hidden.NONE, "watch": None, "staging": False}
        return structs.replace(self.base.options, house_rules=rules, guest_rules=(), **(plain | others))

    def game(
        self,
        map: MapPlan,
        own: Force | Iterable[UnitPlan],
        enemy: Force | Iterable[UnitPlan] = (),
        orders: Sequence[str] = (),
        options: Options | None = None,
        start: Start | None = None,
        first: Side | None = None,
        result: Result = Result.NONE,
        **rolls: tuple[int, ...],
    ) -> Game:
        """``first``, or else this side, opens every phase. Every attack that the orders lead to has that result."""
        forces = {
            side.value: force if isinstance(force, Force) else Force(units=tuple(force))
            for side, force in ((self.side, own), (self.enemy, enemy))
        }
        require(all(is_on(plan.hex, map.size) for force in forces.values() for plan in force.units if plan.hex))
        scenario = structs.replace(
            self.base,
            map=map,
            options=options or self.options(),
            start=start or Start(),
            tables=structs.replace(self.tables, turn=TurnNumbers()),
            **forces,
        )
        opener = (1 if (first or self.side) is Side.US else 6,) * _SCRIPTED_ROLLS
        roll = max(ATTACK.totals)
        for _ in range(2):
            script: dict[str, Any] = {"first": opener, "attack": (roll,) * _SCRIPTED_ROLLS, **rolls}
            game = Game(structs.replace(scenario, dice=DiceScript(**script)))
            attacks = [event for order in orders for event in game.play(order) if isinstance(event, Attacked)]
            if all(attack.odds.result(self.tables, attack.roll) is result for attack in attacks):
                return game
            roll = self.roll_for(attacks[0].odds, result)
        raise Unfit

    def roll_for(self, odds: Odds, result: Result) -> int:
        rolls = [roll for roll in self.tables.profile(odds.on_foot).rolls if odds.result(self.tables, roll) is result]
        require(rolls)
        return self.dice.choice(rolls)

    def kind(self, type_id: str) -> str:
        """A type's name, as on its card."""
        return self.base.unit_types[type_id].name or type_id


def unit_id(side: Side, number: int = 1) -> str:
    """Unlike any rule's, which a reader would take for a link."""
    return f"{'U' if side is Side.US else 'T'}{number}"


def is_on(hex: Hex, size: tuple[int, int]) -> bool:
    return 1 <= hex.column <= size[0] and 1 <= hex.row <= size[1]


def straight(start: Hex, way: Direction, length: int) -> list[Hex]:
    hexes = [start]
    for _ in range(length):
        hexes.append(hexes[-1].neighbour(way))
    return hexes[1:]


def refusal_of(game: Game, order: str) -> Refused | None:
    try:
        game.preview(order)
    except Refused as refusal:
        return refusal
    return None


def played_on(game: Game, orders: Iterable[str] = ()) -> Game:
    """A copy of the game, with those orders played."""
    copy = Game(game.scenario, game.entries)
    for order in orders:
        copy.play(order)
    return copy


def attacks_in(game: Game) -> list[Attacked]:
    return [event for entry in game.entries for event in entry.events if isinstance(event, Attacked)]
