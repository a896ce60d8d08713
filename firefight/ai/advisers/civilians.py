"""G12: what an attack is likely to cost in civilians."""

from collections.abc import Mapping

from firefight.ai.adviser import Adviser
from firefight.ai.worth import point
from firefight.board import Hex
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import Result
from firefight.rules.base.batteries import Battery
from firefight.rules.base.shellfire import shell_odds_at
from firefight.rules.guest.civilians import CivilianNumbers, Civilians, Crowd
from firefight.rules.guest.firefights.pools import PoolOdds
from firefight.rules.guest.flamethrowers import FLAME, cone, flame_odds_at


class Restraint(Adviser):
    rules = (Civilians,)

    def price_of_shot(self, view: View, odds: Odds) -> float:
        if odds.kind is FLAME and odds.origin and isinstance(odds.at, Hex):
            hexes = cone(view, odds.origin, odds.origin.neighbour(odds.origin.sides_toward(odds.at)[0]))
            burnt = [flame_odds_at(view, view.units[odds.by], hex) for hex in hexes if hex in view.all(Crowd)]
            return _counter(view) * sum(_kills(view, odds) for odds in burnt)
        if not odds.bystanders:
            return 0
        if isinstance(odds, PoolOdds):
            return _counter(view) * odds.chance_to_fire * odds.pool.prospect.strays
        return _counter(view) * odds.chance_to_stray * _kills(view, odds.among(None))

    def price_of_shelling(self, view: View, battery: Battery, struck: Mapping[Hex, float]) -> float:
        under = [crowd.hex for crowd in view.all(Crowd).values() if crowd.hex in struck]
        return _counter(view) * sum(struck[hex] * _kills(view, shell_odds_at(view, battery, hex)) for hex in under)


def _counter(view: View) -> float:
    return CivilianNumbers.of(view).points_lost * point(view)


def _kills(view: View, odds: Odds) -> float:
    """How many results, on average, would each be the end of a counter."""
    if isinstance(odds, PoolOdds):
        return sum(number * chance for number, chance in enumerate(odds.pool.prospect.casualties))
    return odds.chances(view.tables)[Result.K] / 36
