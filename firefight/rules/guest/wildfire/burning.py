"""G7: what fires do to sight and to movement.

Sight through 1 or 2 fires is obscured, and through 3 blocked. Moving through one quickly takes a hit equal to its lower
half, and slowly its higher half.

Ruling: obscured is -1, and a viewer two levels above a fire sees over it. A hit's pips are its column, and 0 is no
attack. Quickly is having spent more than half the MP. At night a fire lights its hex and the six around, with no glare.
"""

from collections.abc import Iterator

from msgspec import structs

from firefight.board import Hex, Sight
from firefight.engine.moves import Leg
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.shots import FIRE, AttackKind, Odds, Shot, column_for
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.words import Refused, Result, Term, count_of
from firefight.rules.base.going import allowance
from firefight.rules.base.results import attack
from firefight.rules.guest.wildfire.dominoes import SET, Blaze, CaughtFire, Ignite, blazes, draw, pips

OBSCURED_SHIFT = -1
FIRES_THAT_BLOCK = 3
LEVELS_TO_SEE_OVER = 2
LIGHT_RADIUS = 1


def fires_between(position: Position, viewer: Hex, hex: Hex) -> int:
    """Along a hexside both hexes must burn, as in B3."""
    board, span = position.board, viewer.distance(hex)
    in_the_way = {
        blaze.hex
        for blaze in position.all(Blaze).values()
        if viewer.distance(blaze.hex) + blaze.hex.distance(hex) == span
        and board.level(viewer) < board.level(blaze.hex) + LEVELS_TO_SEE_OVER
    }
    crossings = Sight.over(board).crossings(viewer, hex) if in_the_way else []
    return sum(left in in_the_way and right in in_the_way for left, right, _ in crossings)


def fire_odds(position: Position, unit: Unit, blaze: Blaze, rating: int, why: str) -> Odds:
    return Odds(
        kind=AttackKind.FIRE,
        by=FIRE,
        target=unit.id,
        at=blaze.hex,
        on_foot=unit.on_foot,
        base=Term("rating", rating, "G7", f"The {pips(blaze.domino)}, {why}"),
        column=column_for(position.tables, unit.on_foot, rating, ()),
    )


def crossing_odds(position: Position, unit: Unit, blaze: Blaze, spent: float) -> Odds:
    """For a unit that has spent this much on entering the fire."""
    if 2 * spent > allowance(position, unit):
        return fire_odds(position, unit, blaze, blaze.domino[0], "crossed quickly")
    return fire_odds(position, unit, blaze, blaze.domino[1], "crossed slowly")


def burn(resolver: Resolver, odds: Odds) -> Result:
    return attack(resolver, odds) if odds.column else Result.NONE


class Wildfire(Rule):
    id = "G7"
    title = "Wildfire"
    summary = "A misfire may set the grass alight. Fires are dominoes, which hide, burn and spread."
    option = "wildfire"
    orders = (Ignite,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hex, (one, other) in scenario.start.dominoes.items():
            CaughtFire(hex, (min(one, other), max(one, other))).apply(state)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        start, laid = scenario.start, [blaze.domino for blaze in blazes(state)]
        if len({*start.fires, *start.dominoes}) > len(SET):
            yield Fault(("start", "fires"), f"one set has {len(SET)} dominoes (G7); list no more fires than that")
        for domino in sorted({domino for domino in laid if laid.count(domino) > 1}):
            yield Fault(("start", "dominoes"), f"the set has only one {pips(domino)} (G7); choose another domino")

    def game_began(self, resolver: Resolver) -> None:
        for hex in resolver.state.rules.start.fires:
            if hex not in resolver.state.all(Blaze):
                resolver.emit(CaughtFire(hex, draw(resolver)))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        burning = {blaze.hex: blaze.domino for blaze in blazes(state)}
        return structs.replace(scenario, start=structs.replace(scenario.start, fires=(), dominoes=burning))

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        if len(position.all(Blaze)) < FIRES_THAT_BLOCK:
            return None
        if (fires := fires_between(position, viewer.hex, hex)) < FIRES_THAT_BLOCK:
            return None
        return Refused("G7", f"{viewer.id} cannot see {target.id if target else hex} through {fires} fires.")

    def lights(self, position: Position) -> Iterator[Hex]:
        for blaze in position.all(Blaze).values():
            yield from position.board.around(blaze.hex, LIGHT_RADIUS)

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if fires := fires_between(position, shot.firer.hex, shot.hex):
            yield Term("obscured", OBSCURED_SHIFT, "G7", f"Obscured by {count_of(fires, 'fire')}")

    def hazards(self, position: Position) -> Iterator[Hex]:
        return (blaze.hex for blaze in position.all(Blaze).values())

    def stops_entering(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        blaze = resolver.state.all(Blaze).get(leg.hex)
        if blaze is None or unit.is_decoy:
            return False
        # An overrun is paid for only once the hex is won.
        spent = unit.spent + (0 if unit.hex == leg.hex else leg.cost)
        return burn(resolver, crossing_odds(resolver.state, unit, blaze, spent)) is not Result.NONE
