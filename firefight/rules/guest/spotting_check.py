"""G: the spotting check, a quality check that G15 and G16 ask of a firer before its shot.

Ruling: a unit that fails has used its shot, but fires nothing and does not give itself away.
"""

from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Options
from firefight.engine.shots import Hurdle, Odds
from firefight.engine.units import Unit
from firefight.rules.guest.firefights.teams import fighting_quality
from firefight.rules.guest.quality import QualityNumbers, passes, shifted


def spotting_check(position: Position, firer: Unit, rule: str, steps: int = 0) -> Hurdle:
    return Hurdle("Spotting check", rule, shifted(fighting_quality(firer), steps), QualityNumbers.of(position).needs)


class SpottingChecks(Guest):
    id = "G"
    title = "Spotting checks"

    def is_on(self, options: Options) -> bool:
        """It is in force only where another rule requires it."""
        return False

    def balks(self, resolver: Resolver, odds: Odds) -> bool:
        assert odds.hurdle
        return not passes(
            resolver, resolver.unit(odds.by), odds.hurdle.rule, "makes a spotting check", odds.hurdle.sides
        )
