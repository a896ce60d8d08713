"""G3: what happens in a shoot, from the answer to the call until the last shell is down."""

from __future__ import annotations

from msgspec import structs

from firefight.board import Hex
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import SecretMarker
from firefight.engine.witness import Witness
from firefight.engine.words import count_of
from firefight.rules.base.batteries import (
    Battery,
    mission_name,
)

APPROVAL_SIDES = 10
APPROVAL_NEEDS = 6


class Shoot(SecretMarker):
    """A battery's shells have just fallen round ``aim``, which may be off the map. It lasts until the turn ends."""

    battery: str
    aim: Hex
    settled: int
    seen: bool

    @property
    def key(self) -> str:
        return self.battery


class TurnedDown(SecretMarker):
    battery: str

    @property
    def key(self) -> str:
        return self.battery


def blast_radius(position: Position, battery: Battery) -> int:
    return position.tables.artillery.guns[battery.plan.type].blast


def _battery(state: State, name: str) -> Battery:
    return state.all(Battery)[name]


class CallAnswered(Event):
    battery: str
    rolled: int

    def apply(self, state: State) -> None:
        if self.rolled < APPROVAL_NEEDS:
            state.put(TurnedDown(_battery(state, self.battery).side, self.battery))

    def tell(self, witness: Witness) -> Line | None:
        side = _battery(witness.state, self.battery).side
        verdict = "approved" if self.rolled >= APPROVAL_NEEDS else "turned down"
        text = f"The call to {self.battery} rolls {self.rolled} on a d{APPROVAL_SIDES}, and is {verdict}."
        dice = (Handful("Approval", APPROVAL_SIDES, (self.rolled,), APPROVAL_NEEDS),)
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


class AimStrayed(Fell):
    def tell(self, witness: Witness) -> Line | None:
        battery = _battery(witness.state, self.battery)
        if not (witness.trusted_by(battery.side) and battery.mission):
            return None
        wide = self.hex.distance(battery.mission.hex)
        how = f"strays {count_of(wide, 'hex')} at {self.hour} o'clock, and settles" if wide else "is true,"
        return Line(f"{self.battery}'s aim {how} {self._where(witness)}.", "G3", battery.side, dice=self._dice())


class ShellFell(Fell):
    def tell(self, witness: Witness) -> Line | None:
        battery = _battery(witness.state, self.battery)
        mission, own = battery.mission, witness.trusted_by(battery.side)
        if mission is None or (mission.kind is MissionKind.MINES and not own):
            return None
        explodes = mission.kind is MissionKind.HE
        what = "a shell" if explodes and not mission.ranging else mission_name(mission)
        cue = Cue("shell" if explodes else "notice", self.hex, number=blast_radius(witness.state, battery))
        text = f"{self.battery} drops {what} {self._where(witness)}."
        return Line(text, "G3", battery.side, cue, dice=self._dice() if own else ())


class ShootEnded(Event):
    battery: str
    column: int
    row: int
    settled: int
    seen: bool

    def apply(self, state: State) -> None:
        battery = _battery(state, self.battery)
        state.put(structs.replace(battery, mission=None))
        state.put(Shoot(battery.side, battery.key, Hex.at(self.column, self.row), self.settled, self.seen))

    def tell(self, witness: Witness) -> Line | None:
        side = _battery(witness.state, self.battery).side
        news = "was seen, so its aim may be moved" if self.seen else "was not seen, so its aim cannot be moved"
        return Line(f"{self.battery}'s fall {news}.", "G3", side) if witness.trusted_by(side) else None


class NetClosed(Event):
    def apply(self, state: State) -> None:
        state.markers.pop(Shoot, None)
        state.markers.pop(TurnedDown, None)
