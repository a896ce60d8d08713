"""G3: what happens in a shoot, from the answer to the call until the last shell is down."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta, structs

from firefight.board import Hex
from firefight.engine.cards import Note, Row, percent
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.glyphs import Glyph
from firefight.engine.missions import Mission
from firefight.engine.offers import Sketch
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.tables import MissionKind, Shell
from firefight.engine.units import SecretMarker
from firefight.engine.witness import Witness
from firefight.engine.words import count_of, listed
from firefight.rules.base.batteries import (
    Battery,
)
from firefight.rules.base.results import sweep_notes
from firefight.rules.base.shellfire import SCATTER, CallMade, footprint_radius, leave_load, mission_card, shell
from firefight.rules.base.sight import sees
from firefight.rules.guest.observed_fire.clock import CLOCK, ObservedNumbers, beaten_zone, displaced, scatter
from firefight.rules.guest.quality import chance_to_roll
from firefight.rules.guest.radio import RADIO

BLAST = Setting(Shell, "blast", Annotated[int, Meta(ge=0, le=20)], 0, "Blast", "how far one shell reaches from its hex")


class Shoot(SecretMarker, tag="shoot"):
    """A battery's shells have just fallen round ``aim``, which may be off the map. It lasts until the turn ends."""

    rule = "G3"
    battery: str
    column: int
    row: int
    settled: int
    seen: bool

    @property
    def aim(self) -> Hex:
        return Hex.at(self.column, self.row)

    @property
    def key(self) -> str:
        return self.battery

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        """Until the next call, whose own glyph takes over."""
        if self.aim in position.board and not position.all(Battery)[self.battery].mission:
            caption = f"{self.battery} aim"
            yield Glyph(place=self.aim, symbol="aim", name="Aim point", rule="G3", side=self.side, caption=caption)


class TurnedDown(SecretMarker, tag="turned_down"):
    rule = "G3"
    battery: str

    @property
    def key(self) -> str:
        return self.battery


def blast_radius(position: Position, battery: Battery) -> int:
    return BLAST.of(position.tables.artillery.guns[battery.plan.type])


def approval_chance(position: Position) -> str:
    numbers = ObservedNumbers.of(position)
    return percent(chance_to_roll(numbers.approval_needs, numbers.approval_sides))


def _battery(state: State, name: str) -> Battery:
    return state.all(Battery)[name]


class ObservedMission(Mission):
    ranging: bool = False
    settled: int | None = None
    """The further turns that the battery has spent on this aim point. With None the aim has yet to stray."""

    shells: int = 6
    """What it takes from the battery's ration."""

    @property
    def name(self) -> str:
        return "a ranging shell" if self.ranging else super().name

    @property
    def label(self) -> str:
        return "ranging" if self.ranging else super().label

    @property
    def is_salvo(self) -> bool:
        return self.kind is MissionKind.HE and not self.ranging

    @property
    def round_name(self) -> str:
        return "a shell" if self.is_salvo else self.name

    @property
    def rounds(self) -> int:
        return self.shells if self.is_salvo else 1

    def cost(self, position: Position) -> int:
        return self.shells

    def marked(self, position: Position) -> list[Hex]:
        return [self.hex]

    def zone(self, position: Position, battery: Battery) -> Mapping[Hex, float]:
        """The chance that it covers each hex."""
        explodes = self.kind is MissionKind.HE
        radius = blast_radius(position, battery) if explodes else footprint_radius(position, self.kind)
        return beaten_zone(self.hex, self.settled, self.rounds, radius, ObservedNumbers.of(position))

    def sketch(self, position: Position, battery: str) -> Sketch:
        numbers, guns = ObservedNumbers.of(position), position.all(Battery)[battery]
        card, zone = mission_card(position, battery, self), self.zone(position, guns)

        def reach(inches: int, less: int = 0) -> str:
            return count_of(max(map(self.hex.distance, scatter(self.hex, inches, less, numbers))), "hex")

        covers = f"Covers {self.hex}"
        if self.settled is None:
            needs = f"Approval: {numbers.approval_needs}+ on a d{numbers.approval_sides}"
            card.rows.insert(0, Row(needs, approval_chance(position), "G3"))
            card.rows.append(Row("The aim strays up to", reach(numbers.stray_inches), "G3"))
            covers += ", if approved"
        else:
            card.rows.insert(0, Row("Repeats its aim" if self.settled else "Moves its aim", "approved", "G3"))
        card.rows.append(Row("Shells spread up to", reach(numbers.spread_inches, self.settled or 0), "G3"))
        card.rows.append(Row(covers, percent(zone.get(self.hex, 0)), total=True))
        card.notes.insert(0, Note("The figures on the map are each hex's chance in 100 of being covered."))
        own = [(zone[unit.hex], unit.id) for unit in position.all_counters(guns.side) if unit.hex in zone]
        if own and self.kind is MissionKind.HE:
            risks = [f"{unit} {percent(chance)}" for chance, unit in sorted(own, reverse=True)[:4]]
            card.notes.append(Note(f"Your own units risk it where they stand: {listed(risks)}.", warning=True))
        if self.kind is MissionKind.HE:
            card.notes += sweep_notes(position, zone)
        return Sketch(card, chances=zone)

    def call(self, resolver: Resolver, battery: str) -> None:
        if self.settled is None:
            numbers = ObservedNumbers.of(resolver.state)
            rolled = resolver.roll(RADIO, numbers.approval_sides)
            resolver.emit(CallAnswered(battery, rolled))
            if rolled < numbers.approval_needs:
                return
        resolver.emit(ShootCalled(battery, self))

    def land(self, resolver: Resolver, battery: str) -> None:
        state, numbers = resolver.state, ObservedNumbers.of(resolver.state)
        guns, settled, aim = state.all(Battery)[battery], self.settled or 0, self.hex
        if self.settled is None:
            aim = _fall(resolver, AimStrayed, battery, aim, numbers.stray_inches)
        fallen = [_fall(resolver, ShellFell, battery, aim, numbers.spread_inches, settled) for _ in range(self.rounds)]
        seen = any(
            sees(state, unit, hex) for hex in fallen if hex in state.board for unit in state.all_counters(guns.side)
        )
        resolver.emit(ShootEnded(battery, aim.column, aim.row, settled, seen))
        if self.kind is MissionKind.HE:
            shell(resolver, guns, {near for hex in fallen for near in hex.within(blast_radius(state, guns))}, fallen)
        leave_load(resolver, guns.side, self.kind, fallen[0])


def _fall(resolver: Resolver, event: type[Fell], battery: str, hex: Hex, inches: int, less: int = 0) -> Hex:
    die, hour = resolver.roll(SCATTER), resolver.roll(CLOCK)
    hex = displaced(hex, hour, max(0, die - 1 - less) * inches / ObservedNumbers.of(resolver.state).inches_in_a_hex)
    resolver.emit(event(battery, hex.column, hex.row, die, hour))
    return hex


class ShootCalled(CallMade, tag="shoot_called"):
    mission: ObservedMission


class CallAnswered(Event, tag="call_answered"):
    battery: str
    rolled: int

    def apply(self, state: State) -> None:
        if self.rolled < ObservedNumbers.of(state).approval_needs:
            state.put(TurnedDown(_battery(state, self.battery).side, self.battery))

    def tell(self, witness: Witness) -> Line | None:
        side = _battery(witness.state, self.battery).side
        numbers = ObservedNumbers.of(witness.state)
        verdict = "approved" if self.rolled >= numbers.approval_needs else "turned down"
        text = f"The call to {self.battery} rolls {self.rolled} on a d{numbers.approval_sides}, and is {verdict}."
        dice = (Handful("Approval", numbers.approval_sides, (self.rolled,), numbers.approval_needs),)
        return Line(text, "G3", side, dice=dice) if witness.trusted_by(side) else None


class Fell(Event):
    """Something came down by the clock, in a hex that may be off the map."""

    battery: str
    column: int
    row: int
    die: int
    hour: int

    @property
    def hex(self) -> Hex:
        return Hex.at(self.column, self.row)

    def _where(self, witness: Witness) -> str:
        return f"on {self.hex}" if self.hex in witness.state.board else "off the map"

    def _dice(self) -> tuple[Handful, ...]:
        return Handful("Distance", 6, (self.die,)), Handful("Clock", 12, (self.hour,))


class AimStrayed(Fell, tag="aim_strayed"):
    def tell(self, witness: Witness) -> Line | None:
        battery = _battery(witness.state, self.battery)
        if not (witness.trusted_by(battery.side) and battery.mission):
            return None
        wide = self.hex.distance(battery.mission.hex)
        how = f"strays {count_of(wide, 'hex')} at {self.hour} o'clock, and settles" if wide else "is true,"
        return Line(f"{self.battery}'s aim {how} {self._where(witness)}.", "G3", battery.side, dice=self._dice())


class ShellFell(Fell, tag="shell_fell"):
    def tell(self, witness: Witness) -> Line | None:
        battery = _battery(witness.state, self.battery)
        mission, own = battery.mission, witness.trusted_by(battery.side)
        if not isinstance(mission, ObservedMission) or (mission.kind is MissionKind.MINES and not own):
            return None
        explodes = mission.kind is MissionKind.HE
        what = mission.round_name
        cue = Cue("shell" if explodes else "notice", self.hex, number=blast_radius(witness.state, battery))
        text = f"{self.battery} drops {what} {self._where(witness)}."
        return Line(text, "G3", battery.side, cue, dice=self._dice() if own else ())


class ShootEnded(Event, tag="shoot_ended"):
    battery: str
    column: int
    row: int
    settled: int
    seen: bool

    def apply(self, state: State) -> None:
        battery = _battery(state, self.battery)
        state.put(structs.replace(battery, mission=None))
        state.put(Shoot(battery.side, battery.key, self.column, self.row, self.settled, self.seen))

    def tell(self, witness: Witness) -> Line | None:
        side = _battery(witness.state, self.battery).side
        news = "was seen, so its aim may be moved" if self.seen else "was not seen, so its aim cannot be moved"
        return Line(f"{self.battery}'s fall {news}.", "G3", side) if witness.trusted_by(side) else None


class NetClosed(Event, tag="net_closed"):
    def apply(self, state: State) -> None:
        state.markers.pop(Shoot, None)
        state.markers.pop(TurnedDown, None)
