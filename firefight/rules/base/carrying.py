"""B9: carrying foot. Mounting, unloading, mounted combat, and bailing out of a wreck."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from firefight.board import Direction, Hex
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Ending, Route
from firefight.engine.offers import Offer
from firefight.engine.orders import Order
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.state import State
from firefight.engine.units import Action, Presence, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Result, Term, count_of, listed
from firefight.rules.base import spotting
from firefight.rules.base.footing import can_stand, require_footing
from firefight.rules.base.going import Waypoint, can_move, plan_route, require_can_move
from firefight.rules.base.march import set_off
from firefight.rules.base.reaction import RestOfMove
from firefight.rules.base.results import Destroyed, attack
from firefight.rules.base.turn import MoveTurn, activate, ready_unit, ready_units


def put_aboard(state: State, unit_id: str, carrier_id: str) -> None:
    carrier = state.units[carrier_id]
    set_down(state, unit_id, carrier.hex)
    state.change(unit_id, presence=Presence.ABOARD, carrier=carrier_id, spotted=False)
    state.change(carrier_id, passengers=(*state.units[carrier_id].passengers, unit_id))


def set_down(state: State, unit_id: str, hex: Hex) -> None:
    if carrier := state.units[unit_id].carrier:
        state.change(carrier, passengers=tuple(other for other in state.units[carrier].passengers if other != unit_id))
    state.change(unit_id, presence=Presence.ON_MAP, carrier=None, hex=hex)


def require_seat(team: Unit, carrier: Unit) -> None:
    if not team.is_team:
        raise Refused("B9", f"Only a foot team can ride in a carrier, and {team.id} is not one.")
    if not carrier.type.carries:
        raise Refused("B9", f"{carrier.id} carries no passengers.")
    if len(carrier.passengers) >= carrier.type.carries:
        raise Refused("B9", f"{carrier.id} is full: it carries {count_of(carrier.type.carries, 'team')}.")


class Mounted(Event, tag="mounted"):
    unit: str
    carrier: str

    def apply(self, state: State) -> None:
        put_aboard(state, self.unit, self.carrier)
        state.change(self.carrier, action=state.units[self.carrier].action or Action.LOADED)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not witness.knows(unit.id):
            return None
        carrier = self.carrier if witness.knows(self.carrier) else "a carrier"
        return Line(f"{unit.id} mounts {carrier}.", "B9", unit.side, Cue("notice", unit.hex))


class Unloaded(Event, tag="unloaded"):
    carrier: str
    cost: float

    def apply(self, state: State) -> None:
        carrier = state.units[self.carrier]
        state.change(carrier.id, spent=carrier.spent + self.cost)
        for team in carrier.passengers:
            set_down(state, team, carrier.hex)
            state.change(team, action=state.units[team].action or Action.MOVED, moved_on=state.turn)

    def tell(self, witness: Witness) -> Line | None:
        carrier = witness.state.units[self.carrier]
        if not witness.knows(carrier.id):
            return None
        teams = f" {listed(carrier.passengers)}" if witness.owns(carrier.id) else ""
        return Line(f"{carrier.id} unloads{teams}.", "B9", carrier.side, Cue("notice", carrier.hex))


class BailedOut(Event, tag="bailed_out"):
    unit: str

    def apply(self, state: State) -> None:
        set_down(state, self.unit, state.units[self.unit].hex)
        state.suppress(self.unit)

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} bails out, suppressed.", "B9", side) if witness.sees_counters_of(side) else None


def drown(resolver: Resolver, carrier: Unit) -> list[str]:
    """Destroys the passengers of a carrier that is lost afloat, and returns any others."""
    board, survivors = resolver.state.board, []
    for team in carrier.passengers:
        if can_stand(board, resolver.unit(team).type, carrier.hex):
            survivors.append(team)
        else:
            resolver.emit(Destroyed(team))
    return survivors


class Boarding(RestOfMove, tag="boarding"):
    """The end of a walk to a carrier, unless the team was stopped on the way."""

    unit: str
    carrier: str

    def run(self, resolver: Resolver) -> None:
        team, carrier = resolver.unit(self.unit), resolver.unit(self.carrier)
        if carrier.on_map and carrier.hex == team.hex and can_move(resolver.state, team):
            _board(resolver, self.unit, self.carrier)


def _board(resolver: Resolver, team: str, carrier: str) -> None:
    resolver.emit(Mounted(team, carrier))
    spotting.review_around(resolver, team, resolver.unit(team).hex)


class Mount(Order[Route | None]):
    """Its preview is the team's route, if the carrier is in the next hex."""

    usage = "mount TEAM CARRIER"
    offer = Offer("Mount", "m", "unit", "Mount which carrier?")
    answers = MoveTurn
    secret = False
    unit: str
    carrier: str

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for team in ready_units(view, MoveTurn):
            if team.is_team and team.on_map:
                carriers = (other for other in view.counters(team.side) if other.type.carries)
                yield from (cls(team.id, other.id) for other in carriers if other.hex.distance(team.hex) <= 1)

    def check(self, view: View) -> Route | None:
        team, carrier = ready_unit(view, self.unit, MoveTurn), view.own_unit(self.carrier)
        require_can_move(view, team)
        require_seat(team, carrier)
        if carrier.hex.distance(team.hex) > 1:
            raise Refused("B9", f"{team.id} must be in or next to {carrier.id}'s hex, {carrier.hex}, to mount it.")
        if carrier.action is Action.MOVED:
            raise Refused("B9", f"{carrier.id} has moved this turn, so it cannot be mounted.")
        return None if carrier.hex == team.hex else plan_route(view, team, [Waypoint(carrier.hex)], boarding=True)

    def resolve(self, resolver: Resolver, preview: Route | None) -> None:
        if preview:
            set_off(resolver, preview, Boarding(self.unit, self.carrier))
        else:
            activate(resolver, self.unit, Action.LOADED)
            _board(resolver, self.unit, self.carrier)


class Carrying(Rule):
    id = "B9"
    title = "Carrying"
    orders = (Mount,)

    def check_route(self, position: Position, unit: Unit, route: Route) -> list[Term]:
        if route.ending != "unload":
            return []
        if not unit.passengers:
            raise Refused("B9", f"{unit.id} has no passengers to unload.")
        for team in (position.units[name] for name in unit.passengers):
            require_footing(position.board, team.id, team.type, route.legs[-1].hex if route.legs else unit.hex)
        return [Term("unload", position.tables.carrying.unload_points, "B9", "Unloading")]

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        if ending == "unload":
            resolver.emit(Unloaded(unit.id, resolver.state.tables.carrying.unload_points))
            for team in unit.passengers:
                spotting.review_around(resolver, team, unit.hex)

    def check_shot(self, position: Position, shot: Shot) -> None:
        if shot.target and shot.target.carrier:
            raise Refused("B9", f"{shot.target.id} is aboard {shot.target.carrier}: fire at the carrier.")

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if shot.firer.carrier and not position.tables.weapons[weapon].fires_mounted:
            name = position.tables.weapon_name(weapon)
            raise Refused("B9", f"{shot.firer.id} cannot fire its {name} from aboard {shot.firer.carrier}.")

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.firer.carrier:
            yield Term("mounted", position.tables.shifts.mounted, "B9", "Firer is mounted")

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        carrier = resolver.unit(odds.target or "")
        if not carrier.destroyed:
            return
        column = resolver.state.tables.carrying.bail_out_column
        for team in drown(resolver, carrier):
            bail_out = Odds(
                kind=AttackKind.BAIL_OUT,
                by=odds.by,
                side=odds.side,
                target=team,
                at=carrier.hex,
                on_foot=True,
                base=Term("rating", column, "B9", "Carrier destroyed"),
                column=column,
            )
            attack(resolver, bail_out)
            if not resolver.unit(team).destroyed:
                resolver.emit(BailedOut(team))
                spotting.review_around(resolver, team, carrier.hex)
