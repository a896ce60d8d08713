"""B9: a vehicle drives over enemy foot."""

from firefight.board import Hex
from firefight.engine.events import Event, Line
from firefight.engine.moves import Going, Leg
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Odds, column_for
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term
from firefight.rules.base.cover import cover_shift
from firefight.rules.base.results import attack
from firefight.rules.base.stacking import enemies_at


class Repulsed(Event, tag="repulsed"):
    unit: str
    cost: float

    def apply(self, state: State) -> None:
        state.change(self.unit, spent=state.units[self.unit].spent + self.cost)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if unit.destroyed or not witness.knows(unit.id):
            return None
        return Line(f"{unit.id} falls back to {unit.hex}.", "B9", unit.side)


def require_overrun(position: Position, unit: Unit, hexes: list[Hex]) -> None:
    if not unit.is_vehicle or not unit.type.weapons or unit.firepower_kill:
        raise Refused("B9", f"Only a vehicle that can fire may overrun, and {unit.id} is not one.")
    enemies = [enemy for hex in hexes for enemy in enemies_at(position, unit.side, hex)]
    if not any(enemy.spotted for enemy in enemies):
        raise Refused("B9", "An overrun must enter a hex that holds spotted enemy foot.")
    for enemy in enemies:
        if not enemy.is_team:
            raise Refused("B9", f"{enemy.hex} holds {enemy.id}, and only a hex with nothing but foot can be overrun.")


def overrun_odds(position: Position, unit: Unit, leg: Leg, team: Unit) -> Odds:
    rating = position.tables.carrying.overrun_column
    cover = cover_shift(position, leg.hex, True, leg.origin, team.has_moved(position.turn))
    return Odds(
        kind=AttackKind.OVERRUN,
        by=unit.id,
        side=unit.side,
        target=team.id,
        origin=leg.origin,
        at=leg.hex,
        on_foot=True,
        base=Term("rating", rating, "B9", "Overrun"),
        shifts=cover,
        column=column_for(position.tables, True, rating, cover),
    )


def clears_the_hex(resolver: Resolver, unit: Unit, leg: Leg) -> bool:
    """Attack each team, and say whether none survived."""
    for team in enemies_at(resolver.state, unit.side, leg.hex):
        attack(resolver, overrun_odds(resolver.state, unit, leg, team))
    return not enemies_at(resolver.state, unit.side, leg.hex)


class Overrunning(Rule):
    id = "B9"
    title = "Overrun"

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if leg.overrun:
            going.extras.append(Term("overrun", position.tables.carrying.overrun_points, "B9", "Overrun"))
