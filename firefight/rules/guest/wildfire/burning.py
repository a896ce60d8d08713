"""G7: what fires do to sight and to movement.

Sight through 1 or 2 fires is obscured, and through 3 blocked. Moving through one quickly takes a hit equal to its lower
half, and slowly its higher half.

Ruling: obscured is -1, and a viewer two levels above a fire sees over it. A hit's pips are its column, and 0 is no
attack. Quickly is having spent more than half the MP. At night a fire lights its hex and the six around, with no glare.
"""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from msgspec import Meta, structs

from firefight.board import Hex, Sight
from firefight.engine.agenda import Step
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import signed
from firefight.engine.dice import Stream
from firefight.engine.moves import Leg, Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Fault, Options, Scenario, Start
from firefight.engine.settings import Setting
from firefight.engine.shots import AttackKind, Odds, Shot, column_for
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.words import Refused, Result, Term, count_of
from firefight.rules.base.going import allowance, legs_paid
from firefight.rules.base.results import attack
from firefight.rules.base.sight import board_between
from firefight.rules.guest.wildfire.dominoes import (
    DRAW,
    SET,
    Blaze,
    CaughtFire,
    Domino,
    Ignite,
    WildfireNumbers,
    blazes,
    draw,
    pips,
)

BURNING = AttackKind.declare(
    "fire", "G7", "{target} is caught by the fire in {at}", "The fire in {at}", "hit", "The fire"
)
UPKEEP = Stream("upkeep", "the spread of fire")

_Pips = Annotated[int, Meta(ge=0, le=6)]
FIRES: Setting[tuple[Hex, ...]] = Setting(Start, "fires", tuple[Hex, ...], (), "Fire", symbol="flames", tint="danger")
DOMINOES: Setting[dict[Hex, Domino]] = Setting(Start, "dominoes", dict[Hex, tuple[_Pips, _Pips]], {})
SPREAD = Setting(
    Options,
    "spread",
    Literal["both", "either"],
    "both",
    "Spread of fire",
    "what must match a domino; either die burns much faster",
    choices={"both": "Both dice", "either": "Either die"},
)


def fires_between(position: Position, viewer: Unit, hex: Hex) -> int:
    """Along a hexside both hexes must burn, as in B3."""
    board, origin, span = position.board, viewer.hex, viewer.hex.distance(hex)
    level = board_between(position, viewer).level(origin)
    in_the_way = {
        blaze.hex
        for blaze in position.all(Blaze).values()
        if origin.distance(blaze.hex) + blaze.hex.distance(hex) == span
        and level < board.level(blaze.hex) + WildfireNumbers.of(position).levels_to_see_over
    }
    crossings = Sight.over(board).crossings(origin, hex) if in_the_way else []
    return sum(left in in_the_way and right in in_the_way for left, right, _ in crossings)


def fire_odds(position: Position, unit: Unit, blaze: Blaze, rating: int, why: str) -> Odds:
    return Odds(
        kind=BURNING,
        by="a fire",
        target=unit.id,
        at=blaze.hex,
        on_foot=unit.on_foot,
        base=Term("rating", rating, "G7", f"The {pips(blaze.domino)}, {why}"),
        column=column_for(position.tables, unit.on_foot, rating, ()),
    )


def crossing_odds(position: Position, unit: Unit, blaze: Blaze, spent: float) -> Odds:
    """For a unit that has spent this much on entering the fire."""
    if spent > WildfireNumbers.of(position).quick_share * allowance(position, unit):
        return fire_odds(position, unit, blaze, blaze.domino[0], "crossed quickly")
    return fire_odds(position, unit, blaze, blaze.domino[1], "crossed slowly")


def burn(resolver: Resolver, odds: Odds) -> Result:
    return attack(resolver, odds) if odds.column else Result.NONE


class LightFires(Step, tag="light_fires"):
    hexes: tuple[Hex, ...]

    def run(self, resolver: Resolver) -> None:
        for hex in self.hexes:
            if hex not in resolver.state.all(Blaze):
                resolver.emit(CaughtFire(hex, draw(resolver)))


class Wildfire(Guest):
    id = "G7"
    title = "Wildfire"
    summary = "A misfire may set the grass alight. Fires are dominoes, which hide, burn and spread."
    source = Source.FLINTLOQUE
    option = "wildfire"
    numbers = WildfireNumbers
    settings = (FIRES, DOMINOES, SPREAD)
    orders = (Ignite,)
    streams = (UPKEEP, DRAW)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, start = WildfireNumbers.of(scenario), scenario.start
        matching = "both dice" if SPREAD.of(scenario.options) == "both" else "either die"
        reminder = (
            f"On a roll of {numbers.misfire} either player may have a domino drawn next to the firer, and the shot "
            f"rolled again. Shots through fire are {signed(numbers.obscured_shift)}, and {numbers.fires_that_block} "
            "fires block sight. Entering one is an attack on the column of its lower half if over "
            f"{numbers.quick_share:.0%} of the MP is "
            f"spent, or else its higher. After recovery roll 2d6: each domino that matches {matching} spreads one hex, "
            "placed on an even total by the side that moved first. Then a unit in a fire is attacked on its total "
            "pips, and one next to a fire is shaken: an S, but it may move. At night a fire lights all within "
            f"{numbers.light}, with no glare."
        )
        if fires := [*FIRES.of(start), *(f"{hex} ({pips(domino)})" for hex, domino in DOMINOES.of(start).items())]:
            reminder += f" Burning at the start: {', '.join(fires)}."
        shaken = Chit("SHAKEN", "may move", ceil(scenario.count(*UnitClass) / 3))
        return Aid(reminder, (shaken, *(Chit(f"{low} | {high}", "fire", 1) for low, high in SET)))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hex, (one, other) in DOMINOES.of(scenario.start).items():
            CaughtFire(hex, (min(one, other), max(one, other))).apply(state)
        state.waiting_steps += (LightFires(FIRES.of(scenario.start)),)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        start, laid = scenario.start, [blaze.domino for blaze in blazes(state)]
        if len({*FIRES.of(start), *DOMINOES.of(start)}) > len(SET):
            yield Fault(("start", "fires"), f"one set has {len(SET)} dominoes (G7); list no more fires than that")
        for domino in sorted({domino for domino in laid if laid.count(domino) > 1}):
            yield Fault(("start", "dominoes"), f"the set has only one {pips(domino)} (G7); choose another domino")

    def export(self, state: State, scenario: Scenario) -> Scenario:
        burning = {blaze.hex: blaze.domino for blaze in blazes(state)}
        return structs.replace(scenario, start=DOMINOES.set(FIRES.set(scenario.start, ()), burning))

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        blocking = WildfireNumbers.of(position).fires_that_block
        if len(position.all(Blaze)) < blocking:
            return None
        if (fires := fires_between(position, viewer, hex)) < blocking:
            return None
        return Refused("G7", f"{viewer.id} cannot see {target.id if target else hex} through {fires} fires.")

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if fires := fires_between(position, shot.firer, shot.hex):
            yield Term(
                "obscured", WildfireNumbers.of(position).obscured_shift, "G7", f"Obscured by {count_of(fires, 'fire')}"
            )

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        burning = position.all(Blaze)
        if unit.is_decoy or not burning:
            return
        crosses = any(leg.hex in burning for leg in route.legs)
        for leg, spent in legs_paid(position, unit, route) if crosses else ():
            if blaze := burning.get(leg.hex):
                odds = crossing_odds(position, unit, blaze, spent)
                chance = odds.chances(position.tables)[Result.NONE] / 36
                yield Risk(leg.hex, f"Unhurt by the fire in {leg.hex}", chance, "G7", odds)
        end = route.legs[-1].hex if route.legs else unit.hex
        if blaze := burning.get(end):
            yield Risk(end, f"Ends in a fire, which attacks on column {sum(blaze.domino)} at upkeep.", None, "G7")
        elif any(hex in burning for hex in end.neighbours):
            yield Risk(end, "Ends next to a fire, so it will be shaken: suppressed, though free to move.", None, "G7")

    def stops_entering(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        blaze = resolver.state.all(Blaze).get(leg.hex)
        if blaze is None or unit.is_decoy:
            return False
        # An overrun is paid for only once the hex is won.
        spent = unit.spent + (0 if unit.hex == leg.hex else leg.cost)
        return burn(resolver, crossing_odds(resolver.state, unit, blaze, spent)) is not Result.NONE
