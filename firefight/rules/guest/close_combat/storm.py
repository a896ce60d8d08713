"""G8: fighting for a hex, and what becomes of the loser.

Ruling: a loser by 3 or more is destroyed. A loser by less falls back a hex, suppressed, or is destroyed if it is pinned
or has nowhere to go. On a tie the attacker stays out. With several defenders it fights each in turn.
"""

from __future__ import annotations

from msgspec import structs

from firefight.board import Hex
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Leg
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind
from firefight.engine.state import State
from firefight.engine.units import Action, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Result
from firefight.rules.base.going import allowance, can_move, going_for
from firefight.rules.base.march import Advance, Entered, StoppedShort, enter, stopped_crossing, stopped_inside
from firefight.rules.base.objectives import claim
from firefight.rules.base.reaction import RestOfMove
from firefight.rules.base.results import Destroyed, follow_up, upset
from firefight.rules.base.spotting import ReviewSpotting
from firefight.rules.base.stacking import enemies_at
from firefight.rules.guest.close_combat.contest import Contest, contest, expose, fight, fighter
from firefight.rules.guest.close_combat.prisoners import take_prisoners
from firefight.rules.guest.firefights.teams import Pinned

ASSAULT = AttackKind.declare("assault", "G8", "{by} closes with {target}", "Close combat with {by}", mutual=True)


class Shield:
    """A mix-in for another rule's tag, which may be lost in an assault in its team's place."""

    __slots__ = ()

    def sacrifice(self, unit: Unit) -> Event | None:
        """The event that uses it up, if it would serve."""
        raise NotImplementedError


def sacrifice_for(unit: Unit) -> Event | None:
    return next(filter(None, (tag.sacrifice(unit) for tag in unit.tags if isinstance(tag, Shield))), None)


class Overwhelmed(Event, tag="overwhelmed"):
    unit: str
    winner: str
    why: str = ""

    def tell(self, witness: Witness) -> Line:
        unit = witness.state.units[self.unit]
        text = f"{unit.id} is overwhelmed by {self.winner} in close combat{self.why}."
        return Line(text, "G8", unit.side, Cue("notice", unit.hex, unit=unit.id))


class FellBack(Event, tag="fell_back"):
    unit: str

    def apply(self, state: State) -> None:
        state.suppress(self.unit)
        state.change(self.unit, action=state.units[self.unit].action or Action.MOVED, moved_on=state.turn)

    def tell(self, witness: Witness) -> Line:
        unit = witness.state.units[self.unit]
        return Line(f"{unit.id} falls back, suppressed.", "G8", unit.side, Cue("notice", unit.hex, unit=unit.id))


class GaveGround(Entered, tag="gave_ground"):
    """A step that is no move of the team's own."""


def is_open_to_assault(position: Position, unit: Unit) -> bool:
    """A vehicle that has only chosen to stay, as under G1, could still drive off."""
    return not unit.is_vehicle or unit.immobile or unit.held_down or not allowance(position, unit)


def way_back(position: Position, unit: Unit, attacker: Hex) -> Leg | None:
    """Where a beaten defender goes: clear of what it knows to be deadly, then straight back, then into cover."""
    if not unit.is_team or unit.tag(Pinned):
        return None
    board, away = position.board, attacker.direction_to(unit.hex)

    def is_open(leg: Leg) -> bool:
        others = position.counters_at(leg.hex)
        has_room = len(others) < position.tables.stacking and all(other.side is unit.side for other in others)
        return has_room and leg.hex != attacker and not going_for(position, unit, leg).barred

    def merit(leg: Leg) -> tuple[bool, int, bool]:
        sheltered = leg.hex in board.town or leg.hex in board.woods or leg.hex in board.improved
        return bool({leg.hex, leg.hexside} & deadly), leg.heading.angle_to(away), not sheltered

    knowing = Audience.UMPIRE if position.options.hidden is Hidden.NONE else Audience(unit.side)
    deadly = {
        marker.hazard for kind in position.markers.values() for marker in kind.values() if marker.shown_to(knowing)
    }
    legs = [Leg(unit.hex, hex, first=True) for hex in unit.hex.neighbours if hex in board]
    return min(filter(is_open, legs), key=merit, default=None)


def assault_odds(position: Position, team: Unit, defender: Unit) -> Contest:
    odds = contest(position, ASSAULT, fighter(position, team, defender.hex), defender, team.hex, team.side)
    end = Result.NONE if sacrifice_for(defender) else Result.K
    return structs.replace(odds, routed=end, beaten=Result.S if way_back(position, defender, team.hex) else end)


def _overwhelm(resolver: Resolver, odds: Contest, why: str = "") -> None:
    loser = resolver.unit(odds.target or "")
    if sacrifice := sacrifice_for(loser):
        resolver.emit(sacrifice)
        resolver.do_next(ReviewSpotting())
        return
    resolver.emit(Overwhelmed(loser.id, odds.by, why))
    resolver.emit(Destroyed(loser.id))
    if loser.is_team:
        take_prisoners(resolver, odds.by, loser)
    follow_up(resolver, loser, odds, Result.K)


def _give_ground(resolver: Resolver, team: str, leg: Leg) -> None:
    """What lies in its way may harm it, but cannot stop it."""
    stopped_crossing(resolver, team, leg)
    if resolver.unit(team).on_map:
        enter(resolver, GaveGround(team, leg.hex, 0), leg)
    if resolver.unit(team).on_map:
        stopped_inside(resolver, team, leg)
    claim(resolver, resolver.unit(team))


def _defender_loses(resolver: Resolver, odds: Contest, by: int) -> None:
    team, loser = resolver.unit(odds.by), resolver.unit(odds.target or "")
    if by >= odds.margin:
        _overwhelm(resolver, odds)
    elif leg := way_back(resolver.state, loser, team.hex):
        resolver.emit(FellBack(loser.id))
        upset(resolver, loser.id, "moved")
        follow_up(resolver, loser, odds, Result.S)
        _give_ground(resolver, loser.id, leg)
    else:
        _overwhelm(resolver, odds, ", being pinned" if loser.tag(Pinned) else ", with nowhere to go")


def _attacker_loses(resolver: Resolver, odds: Contest, by: int) -> None:
    loser, winner = resolver.unit(odds.by), resolver.unit(odds.target or "")
    in_return = assault_odds(resolver.state, winner, loser)
    if by >= odds.margin:
        _overwhelm(resolver, in_return)
    else:
        resolver.emit(FellBack(loser.id))
        follow_up(resolver, loser, in_return, Result.S)


def _puts_out(resolver: Resolver, team: Unit, defender: Unit) -> bool:
    """Fights one defender, and says whether it has gone from its hex."""
    expose(resolver, team.id)
    expose(resolver, defender.id)
    if not defender.is_decoy:
        odds = assault_odds(resolver.state, resolver.unit(team.id), resolver.unit(defender.id))
        if lead := fight(resolver, odds):
            (_defender_loses if lead > 0 else _attacker_loses)(resolver, odds, abs(lead))
    after = resolver.unit(defender.id)
    return not after.on_map or after.hex != defender.hex


class Storm(RestOfMove, tag="storm"):
    """The team stays in its own hex until the other is won, so that enemies never share one."""

    unit: str
    leg: Leg

    def run(self, resolver: Resolver) -> None:
        state, team, leg = resolver.state, resolver.unit(self.unit), self.leg
        if not (team.on_map and can_move(state, team)):
            return
        if not all(is_open_to_assault(state, enemy) for enemy in enemies_at(state, team.side, leg.hex)):
            resolver.emit(StoppedShort(team.id, leg.hex))
            return
        if stopped_crossing(resolver, team.id, leg) or stopped_inside(resolver, team.id, leg):
            return
        # Passengers who bail out of a vehicle that has been taken are fought too.
        while defenders := enemies_at(state, team.side, leg.hex):
            if not (resolver.unit(team.id).on_map and _puts_out(resolver, resolver.unit(team.id), defenders[0])):
                return
        enter(resolver, Entered(team.id, leg.hex, leg.cost), leg)
        claim(resolver, resolver.unit(team.id))
        if resolver.unit(team.id).on_map:
            resolver.do_next(Advance(team.id))
