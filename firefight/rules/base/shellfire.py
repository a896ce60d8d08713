"""B11: missions landing. Scatter, high explosive and smoke; mines and flares are delivered by their own rules."""

from collections.abc import Collection, Iterator

from msgspec import structs

from firefight.board import DIRECTIONS, Hex
from firefight.engine.agenda import Step
from firefight.engine.events import Cue, Event, Line
from firefight.engine.missions import Mission
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.shots import AttackKind, Odds, column_for
from firefight.engine.state import State
from firefight.engine.tables import ARMOUR_NAMES, MissionKind
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Side, Term, count_of
from firefight.rules.base import spotting
from firefight.rules.base.batteries import MISSION_NAMES, Battery, CallMissions
from firefight.rules.base.cover import cover_shift
from firefight.rules.base.results import attack
from firefight.rules.base.sight import Smoke


class MissionLanded(Event):
    """``hex`` is where it fell, which may be off the map."""

    battery: str
    column: int
    row: int

    @property
    def hex(self) -> Hex:
        return Hex.at(self.column, self.row)

    def apply(self, state: State) -> None:
        state.put(structs.replace(state.all(Battery)[self.battery], mission=None))

    def tell(self, witness: Witness) -> Line | None:
        battery, hex = witness.state.all(Battery)[self.battery], self.hex
        mission, own = battery.mission, witness.trusted_by(battery.side)
        if mission is None or (mission.kind is MissionKind.MINES and not own):
            return None
        where = f"on {hex}" if hex in witness.state.board else "off the map"
        wide = f", {count_of(hex.distance(mission.hex), 'hex')} wide" if own and hex != mission.hex else ""
        text = f"{battery.key} drops {MISSION_NAMES[mission.kind]} {where}{wide}."
        return Line(text, "B11", battery.side, Cue("shell" if mission.kind is MissionKind.HE else "notice", hex))


class SmokeLaid(Event):
    hexes: tuple[Hex, ...]
    last_turn: int

    def apply(self, state: State) -> None:
        for hex in self.hexes:
            state.put(Smoke(hex, self.last_turn))


class SmokeCleared(Event):
    hexes: tuple[Hex, ...]

    def apply(self, state: State) -> None:
        for hex in self.hexes:
            state.remove(Smoke, hex)

    def tell(self, witness: Witness) -> Line:
        return Line(f"Smoke clears from {count_of(len(self.hexes), 'hex')}.", "B11")


def shell_odds(position: Position, battery: Battery, unit: Unit) -> Odds:
    rating = getattr(position.tables.artillery.guns[battery.plan.type], unit.type.armour)
    cover = cover_shift(position, unit.hex, True, None, unit.has_moved(position.turn)) if unit.on_foot else ()
    return Odds(
        kind=AttackKind.SHELL,
        by=battery.key,
        side=battery.side,
        target=unit.id,
        weapon=battery.plan.type,
        at=unit.hex,
        on_foot=unit.on_foot,
        base=Term(
            "rating", rating, "B11", f"{battery.plan.type.capitalize()} against {ARMOUR_NAMES[unit.type.armour]}"
        ),
        shifts=cover,
        column=column_for(position.tables, unit.on_foot, rating, cover),
    )


class LandMissions(Step):
    def run(self, resolver: Resolver) -> None:
        state = resolver.state
        for battery in state.all(Battery).values():
            if (mission := battery.mission) and mission.due <= state.turn:
                if not any(rule.lands(resolver, battery.key, mission) for rule in state.rules.using(Rule.lands)):
                    _land(resolver, battery, mission)
                spotting.review_all(resolver)


def _land(resolver: Resolver, battery: Battery, mission: Mission) -> None:
    state, hex = resolver.state, mission.hex
    if not mission.listed:
        direction = DIRECTIONS[resolver.roll("scatter") - 1]
        for _ in range(state.tables.artillery.scatter[resolver.roll("scatter") - 1]):
            hex = hex.neighbour(direction)
    resolver.emit(MissionLanded(battery.key, hex.column, hex.row))
    if mission.kind is MissionKind.HE:
        shell(resolver, battery, hex.within(state.tables.artillery.radius))
    for rule in state.rules.using(Rule.mission_landed):
        rule.mission_landed(resolver, battery.side, mission.kind, hex)


def shell(resolver: Resolver, battery: Battery, hexes: Collection[Hex]) -> None:
    """Attack each unit in these hexes once."""
    for unit in resolver.state.counters():
        if unit.hex in hexes and not unit.is_decoy:
            attack(resolver, shell_odds(resolver.state, battery, unit))


class Shellfire(Rule):
    id = "B11"
    title = "Artillery"

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hex, last_turn in scenario.start.smoke.items():
            state.put(Smoke(hex, last_turn))

    def delivers(self, kind: MissionKind) -> bool:
        return kind in (MissionKind.HE, MissionKind.SMOKE)

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        spent = tuple(smoke.hex for smoke in state.all(Smoke).values() if smoke.last_turn <= state.turn)
        if state.phase is Phase.ARTILLERY and spent:
            resolver.emit(SmokeCleared(spent))

    def phase_steps(self, position: Position) -> Iterator[Step]:
        if position.phase is Phase.ARTILLERY:
            yield from (LandMissions(), CallMissions(Side.US), CallMissions(Side.USSR))

    def mission_landed(self, resolver: Resolver, side: Side, kind: MissionKind, hex: Hex) -> None:
        state, tables = resolver.state, resolver.state.tables.artillery
        if kind is MissionKind.SMOKE:
            resolver.emit(SmokeLaid(tuple(state.board.around(hex, tables.radius)), state.turn + tables.smoke_turns))
