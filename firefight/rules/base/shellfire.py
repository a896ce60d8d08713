"""B11: missions landing. Scatter, high explosive and smoke; mines and flares are delivered by their own rules."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs

from firefight.board import DIRECTIONS, Hex
from firefight.engine.agenda import Step
from firefight.engine.cards import Card, Note, Row
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Line
from firefight.engine.missions import MISSION_NAMES, Load, Mission
from firefight.engine.offers import Sketch
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.shots import AttackKind, Odds, column_for
from firefight.engine.state import State
from firefight.engine.tables import ARMOUR_NAMES, Armour, MissionKind
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Side, Term, count_of
from firefight.rules.base import spotting
from firefight.rules.base.batteries import Battery, CallMissions, RationNumbers, set_mission
from firefight.rules.base.cover import NO_COVER, cover_of, cover_shift
from firefight.rules.base.results import attack, sweep, sweep_notes
from firefight.rules.base.sight import Smoke

SCATTER = Stream("scatter", "scatter")


class PlannedMission(Mission):
    """It falls on a listed hex, and scatters from any other."""

    def cost(self, position: Position) -> int:
        return RationNumbers.of(position).shells_in_a_mission

    def marked(self, position: Position) -> list[Hex]:
        return footprint(position, self.kind, self.hex)

    def sketch(self, position: Position, battery: str) -> Sketch:
        tables, hexes = position.tables.artillery, self.marked(position)
        card = mission_card(position, battery, self)
        fall = "Listed, so it falls on the hex." if self.listed else f"Scatters up to {max(tables.scatter)}."
        card.notes.insert(0, Note(fall))
        own = position.all_counters(position.all(Battery)[battery].side)
        if self.kind is MissionKind.HE and any(unit.hex in hexes for unit in own):
            card.notes.append(Note("Your own units are under it now.", warning=True))
        if self.kind is MissionKind.HE:
            card.notes += sweep_notes(position, hexes)
        return Sketch(card, hexes=tuple(hexes))

    def call(self, resolver: Resolver, battery: str) -> None:
        resolver.emit(MissionCalled(battery, self))

    def land(self, resolver: Resolver, battery: str) -> None:
        state, hex = resolver.state, self.hex
        guns = state.all(Battery)[battery]
        if not self.listed:
            direction = DIRECTIONS[resolver.roll(SCATTER) - 1]
            for _ in range(state.tables.artillery.scatter[resolver.roll(SCATTER) - 1]):
                hex = hex.neighbour(direction)
        resolver.emit(MissionLanded(battery, hex.column, hex.row))
        if self.kind is MissionKind.HE:
            shell(resolver, guns, hex.within(state.tables.artillery.radius), [hex])
        leave_load(resolver, guns.side, self.kind, hex)


def mission_card(position: Position, battery: str, mission: Mission) -> Card:
    """When it lands and how hard, however it is controlled."""
    card = Card("", rows=[Row("Lands in turn", str(mission.due), "B11")])
    if mission.kind is MissionKind.HE:
        gun = position.tables.artillery.guns[position.all(Battery)[battery].plan.type]
        card.rows.append(Row("Foot / APC / tank", f"{gun.foot} / {gun.apc} / {gun.tank}", "B11"))
    if mission.due > position.rules.last_turn:
        card.notes.append(Note("The game ends before it lands.", warning=True))
    return card


def footprint_radius(position: Position, kind: MissionKind) -> int:
    load = position.rules.loads.get(kind)
    return load.radius(position) if load else 0


def footprint(position: Position, kind: MissionKind, hex: Hex) -> list[Hex]:
    """The hexes that a mission would cover or light if it fell there."""
    return position.board.around(hex, footprint_radius(position, kind))


def leave_load(resolver: Resolver, side: Side, kind: MissionKind, hex: Hex) -> None:
    if (load := resolver.state.rules.loads.get(kind)) and load.leave:
        load.leave(resolver, side, hex)


class CallMade(Event):
    """Each kind of mission has a subclass, which tells a save what to read back."""

    battery: str
    mission: Mission

    def apply(self, state: State) -> None:
        set_mission(state, self.battery, self.mission, self.mission.kind, -self.mission.cost(state))

    def tell(self, witness: Witness) -> Line | None:
        side, mission = witness.state.all(Battery)[self.battery].side, self.mission
        if not witness.trusted_by(side):
            return None
        text = f"{self.battery} is called for {mission.name} on {mission.hex}, due in turn {mission.due}."
        return Line(text, "B11", side, Cue("notice", mission.hex))


class MissionCalled(CallMade, tag="mission_called"):
    mission: PlannedMission


class MissionLanded(Event, tag="mission_landed"):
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


class SmokeLaid(Event, tag="smoke_laid"):
    hexes: tuple[Hex, ...]
    last_turn: int

    def apply(self, state: State) -> None:
        for hex in self.hexes:
            if hex not in (smoke := state.all(Smoke)) or smoke[hex].last_turn < self.last_turn:
                state.put(Smoke(hex, self.last_turn))


class SmokeCleared(Event, tag="smoke_cleared"):
    hexes: tuple[Hex, ...]

    def apply(self, state: State) -> None:
        for hex in self.hexes:
            state.remove(Smoke, hex)

    def tell(self, witness: Witness) -> Line:
        return Line(f"Smoke clears from {count_of(len(self.hexes), 'hex')}.", "B11")


def shell_odds(position: Position, battery: Battery, unit: Unit) -> Odds:
    odds = shell_odds_at(
        position, battery, unit.hex, unit.id, unit.type.armour, unit.on_foot, unit.has_moved(position.turn)
    )
    if not unit.off_map:
        return odds
    cover = cover_of(position, unit, unit.hex, None)
    return structs.replace(odds, shifts=cover, column=column_for(position.tables, unit.on_foot, odds.rating, cover))


def shell_odds_at(
    position: Position,
    battery: Battery,
    hex: Hex,
    target: str | None = None,
    armour: Armour = "foot",
    on_foot: bool = True,
    moved: bool = False,
) -> Odds:
    rating = getattr(position.tables.artillery.guns[battery.plan.type], armour)
    cover = cover_shift(position, hex, True, None, moved) if on_foot else ()
    return Odds(
        kind=AttackKind.SHELL,
        by=battery.key,
        side=battery.side,
        target=target,
        weapon=battery.plan.type,
        at=hex,
        on_foot=on_foot,
        base=Term("rating", rating, "B11", f"{battery.plan.type.capitalize()} against {ARMOUR_NAMES[armour]}"),
        shifts=cover,
        column=column_for(position.tables, on_foot, rating, cover),
    )


class LandMissions(Step, tag="land_missions"):
    def run(self, resolver: Resolver) -> None:
        state = resolver.state
        for battery in state.all(Battery).values():
            if (mission := battery.mission) and mission.due <= state.turn:
                mission.land(resolver, battery.key)
                spotting.review_all(resolver)


def shell(resolver: Resolver, battery: Battery, hexes: Collection[Hex], impacts: Sequence[Hex]) -> None:
    """Attack each unit in these hexes, or off the map beside one, once. ``impacts`` are where the shells fell."""
    state = resolver.state
    bared = {hex for rule in state.rules.using(Rule.bursts) for hex in rule.bursts(resolver, impacts)}
    for unit in state.all_counters():
        if unit.hex in bared and unit.is_team and unit.on_map:
            odds = shell_odds(state, battery, unit)
            column = column_for(state.tables, True, odds.rating, ())
            attack(resolver, structs.replace(odds, shifts=(NO_COVER,), column=column))
        elif unit.hex in hexes and not unit.is_decoy:
            attack(resolver, shell_odds(state, battery, unit))
    sweep(resolver, hexes, partial(shell_odds_at, resolver.state, battery))


def _radius(position: Position) -> int:
    return position.tables.artillery.radius


def _lay_smoke(resolver: Resolver, side: Side, hex: Hex) -> None:
    state, tables = resolver.state, resolver.state.tables.artillery
    resolver.emit(SmokeLaid(tuple(state.board.around(hex, tables.radius)), state.turn + tables.smoke_turns))


class Shellfire(Rule):
    id = "B11"
    title = "Artillery"
    streams = (SCATTER,)
    loads = (Load(MissionKind.HE, _radius), Load(MissionKind.SMOKE, _radius, _lay_smoke))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hex, last_turn in scenario.start.smoke.items():
            state.put(Smoke(hex, last_turn))
        for plan in (*scenario.us.batteries, *scenario.ussr.batteries):
            if pending := plan.pending:
                mission = PlannedMission(pending.kind, pending.hex, pending.due, pending.listed)
                state.put(structs.replace(state.all(Battery)[plan.id], mission=mission))

    def phase_began(self, resolver: Resolver) -> list[Step]:
        state = resolver.state
        if state.phase is not Phase.ARTILLERY:
            return []
        if spent := tuple(smoke.hex for smoke in state.all(Smoke).values() if smoke.last_turn <= state.turn):
            resolver.emit(SmokeCleared(spent))
        return [LandMissions(), CallMissions(Side.US), CallMissions(Side.USSR)]
