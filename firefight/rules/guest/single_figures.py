"""G: for the rules whose sources treat single men: their inches as hexes, and a team's loss of one figure.

Under G4 a fit figure is gone for good, with no first aid. Without it the team is suppressed, or destroyed if it
already was.
"""

from __future__ import annotations

from msgspec import structs

from firefight.engine.events import Cue, Event, Line
from firefight.engine.resolver import Resolver
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Result, count_of
from firefight.rules.base.results import Destroyed, follow_up
from firefight.rules.guest.firefights.teams import Figures

INCHES_TO_A_HEX = 3
DISTANCE_LABEL = f"Distance, {INCHES_TO_A_HEX} to a hex"
"""What the log calls dice that are rolled for inches."""


def in_hexes(inches: int) -> int:
    """Rounding up."""
    return -(-inches // INCHES_TO_A_HEX)


def cost_of_a_figure(team: Unit) -> Result:
    """K if losing one would be the end of the team."""
    counted = team.tag(Figures)
    is_last = counted.fit <= 1 if counted else team.suppressed
    return Result.K if is_last else Result.S


class FigureLost(Event, tag="figure_lost"):
    """``how`` follows "loses a figure": "to F1's dog"."""

    unit: str
    rule: str
    how: str

    def apply(self, state: State) -> None:
        if counted := state.units[self.unit].tag(Figures):
            state.tag(self.unit, structs.replace(counted, fit=counted.fit - 1))
        else:
            state.suppress(self.unit)

    def tell(self, witness: Witness) -> Line | None:
        team = witness.state.units[self.unit]
        if not witness.knows(team.id):
            return None
        if counted := team.tag(Figures):
            effect = f"and has {count_of(counted.fit - 1, 'fit figure')} left"
        else:
            effect = "while already suppressed" if team.suppressed else "and is suppressed"
        cue = Cue("notice", team.hex, unit=team.id)
        return Line(f"{team.id} loses a figure {self.how}, {effect}.", self.rule, team.side, cue)


def lose_figure(resolver: Resolver, odds: Odds, how: str) -> Result:
    """The target of an attack that has been rolled loses one."""
    team = resolver.unit(odds.target or "")
    result = cost_of_a_figure(team)
    resolver.emit(FigureLost(team.id, odds.kind.rule, how))
    if result is Result.K:
        resolver.emit(Destroyed(team.id))
    follow_up(resolver, team, odds, result)
    return result
