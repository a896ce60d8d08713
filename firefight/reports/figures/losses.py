"""Every unit lost, and to what."""

from typing import NamedTuple

from firefight.engine.shots import AttackKind, Odds
from firefight.engine.tables import Tables
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Result, count_of
from firefight.game.game import Game
from firefight.reports.figures.replay import replay
from firefight.rules.base.results import Attacked, Destroyed
from firefight.rules.guest.firefights.volley import Volley
from firefight.rules.guest.vehicle_drills.retreat import CrewBailed

_UNSEEN = "Not seen"
_CAUSES = {
    AttackKind.AIMED: "{by}, {weapon} at {range}",
    AttackKind.OPPORTUNITY: "{by}, {weapon} at {range}, opportunity fire",
    AttackKind.OVERWATCH: "{by}, {weapon} at {range}, overwatch fire",
    AttackKind.HALT: "{by}, {weapon} at {range}, after moving",
    AttackKind.REPLY: "{by}, {weapon} at {range}, returning fire",
    AttackKind.AREA: "{by}, {weapon} at {range}, area fire",
    AttackKind.OVERRUN: "Overrun by {by}",
    AttackKind.MINE: "Mines at {at}",
    AttackKind.SHELL: "Shells from {by}",
    AttackKind.BAIL_OUT: "The wreck of its carrier",
    AttackKind.FIRE: "The fire in {at}",
}


class Loss(NamedTuple):
    turn: int
    unit: Unit
    cause: str


def losses(game: Game, audience: Audience = Audience.UMPIRE) -> list[Loss]:
    """The losses that the audience saw, in the order in which they fell. A dummy is no loss."""
    lost, causes = [], {}
    for event, state in replay(game):
        if not isinstance(event, Attacked | Volley | CrewBailed | Destroyed):
            continue
        line = event.tell(Witness(state, audience))
        working_seen = line and line.attack and line.attack.odds
        if isinstance(event, Attacked):
            second_hit = " (Kf and Kms together)" if event.result is not Result.K else ""
            causes[event.odds.target] = _cause(event.odds, state.tables) + second_hit if working_seen else _UNSEEN
        elif isinstance(event, Volley):
            causes[event.target] = _cause(event.odds, state.tables) if working_seen else _UNSEEN
        elif isinstance(event, CrewBailed):
            causes[event.unit] = f"Its crew bailed out: {event.why}" if line else _UNSEEN
        elif line:
            lost.append(Loss(state.turn, state.units[event.unit], causes.get(event.unit, "")))
    return lost


def _cause(odds: Odds, tables: Tables) -> str:
    distance = count_of(odds.origin.distance(odds.at.hexes[0]), "hex") if odds.origin else ""
    weapon = tables.weapon_name(odds.weapon or "")
    return _CAUSES[odds.kind].format(by=odds.by, at=odds.at, weapon=weapon, range=distance)
