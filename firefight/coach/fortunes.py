"""The chance of winning through a game, with what the dice did told apart from what the players did."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import structs

from firefight.coach.outlook import Outlook
from firefight.engine.state import State
from firefight.engine.units import Presence, Unit
from firefight.engine.words import Result
from firefight.game.game import Game
from firefight.rules.base.results import Attacked
from firefight.rules.guest.close_combat.contest import Fought
from firefight.rules.guest.close_combat.storm import sacrifice_for
from firefight.rules.guest.firefights.volley import Volley


class Fortune(NamedTuple):
    """After so many orders: the US's chance, and how much of its change since the start came from the attack dice."""

    orders: int
    turn: int
    chance: float
    luck: float


def fortunes(game: Game) -> list[Fortune]:
    """One for the opening and one for each order. They read the whole truth, so they are for the umpire alone."""
    state = game.opening.copy()
    outlook, luck, found = Outlook(state), 0.0, []
    for orders, entry in enumerate(game.entries):
        for event in entry.events:
            if isinstance(event, Volley):
                luck += _luck_of(event, state.units[event.target], state, outlook)
            elif isinstance(event, Fought):
                luck += _luck_of(event, state.units[event.odds.target or ""], state, outlook)
                luck += _luck_of_the_charge(event, state, outlook)
            elif isinstance(event, Attacked) and event.odds.target:
                luck += _luck_of(event, state.units[event.odds.target], state, outlook)
            event.apply(state)
        outlook.follow(state)
        found.append(Fortune(orders, state.turn, outlook.chance(), luck))
    return found


def _luck_of(attack: Attacked | Volley | Fought, target: Unit, state: State, outlook: Outlook) -> float:
    """The chance after the result that was rolled, less the mean over those that might have been."""
    outlook.follow(state)
    after = {result: outlook.chance(_struck(target, result)) for result in Result}
    result = attack.suffered if isinstance(attack, Attacked) else attack.result
    return after[result] - sum(after[one] * ways / 36 for one, ways in attack.odds.chances(state.tables).items())


def _luck_of_the_charge(fight: Fought, state: State, outlook: Outlook) -> float:
    """The same for a team that assaults, which the roll may destroy."""
    odds, team = fight.odds, state.units.get(fight.odds.attacker.unit or "")
    if team is None or sacrifice_for(team):
        return 0
    feared = sum(chance for lead, chance in odds.leads().items() if lead <= -odds.margin)
    stake = outlook.chance(_struck(team, Result.K)) - outlook.chance(team)
    return stake * ((odds.lead(fight.dice) <= -odds.margin) - feared)


def _struck(unit: Unit, result: Result) -> Unit:
    gunless, stuck = unit.firepower_kill or result is Result.KF, unit.mobility_kill or result is Result.KMS
    if result is Result.K or (gunless and stuck):
        return structs.replace(unit, presence=Presence.DESTROYED)
    suppressed = unit.suppressed or result in (Result.S, Result.KMS)
    return structs.replace(unit, firepower_kill=gunless, mobility_kill=stuck, suppressed=suppressed)
