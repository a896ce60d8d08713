"""G5: rockets are medium weapons for movement.

Ruling: a LAW or an RPG-7 shifts -1 in the turn after its team spent all its MP.
"""

from collections.abc import Iterator

from firefight.engine.events import Event
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.shots import Shot
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.words import Phase, Term, listed
from firefight.rules.base.going import allowance
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers


def _rockets(position: Position, unit: Unit) -> list[str]:
    return [weapon for weapon in unit.type.weapons if weapon in DrillNumbers.of(position).rockets]


class Winded(Tag, tag="winded"):
    rule = "G5"

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        rockets = listed([position.tables.weapon_name(weapon) for weapon in _rockets(position, unit)])
        yield Remark(f"Has spent all its MP: {rockets} at {DrillNumbers.of(position).winded_shift} for a turn", "G5")


class TeamsWinded(Event, tag="teams_winded"):
    """These are, and no others."""

    units: tuple[str, ...]

    def apply(self, state: State) -> None:
        for unit in [unit for unit in state.units.values() if unit.tag(Winded)]:
            state.untag(unit.id, Winded)
        for name in self.units:
            state.tag(name, Winded())


class Rockets(Guest):
    id = "G5"
    title = "Rockets on the move"
    option = "vehicle_drills"

    def phase_ended(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is not Phase.MOVEMENT:
            return
        teams = [unit for unit in state.units.values() if unit.is_team and _rockets(state, unit)]
        winded = tuple(team.id for team in teams if team.in_play and team.spent >= allowance(state, team) > 0)
        if winded != tuple(team.id for team in teams if team.tag(Winded)):
            resolver.emit(TeamsWinded(winded))

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        numbers = DrillNumbers.of(position)
        if weapon in numbers.rockets and shot.firer.tag(Winded):
            yield Term("winded", numbers.winded_shift, "G5", "Firer spent all its MP last turn")
