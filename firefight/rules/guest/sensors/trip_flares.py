"""G2: a trip flare is hidden like a mine, and lights a flare (N3) when it is set off.

Ruling: it lies in a hex or on a hexside, and is used once. Only the enemy sets it off, and no dummy. It burns over the
hex entered, for as long as a flare fired by hand. By day it is seen to go up, and lights nothing.
"""

from firefight.board import Place
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Leg
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Side
from firefight.rules.base import spotting
from firefight.rules.guest.sensors.devices import TripFlare
from firefight.rules.night import Night, light_flare


class Tripped(Event, tag="tripped"):
    side: Side
    place: Place

    def apply(self, state: State) -> None:
        state.remove(TripFlare, TripFlare(self.side, self.place).key)

    def tell(self, witness: Witness) -> Line:
        return Line(f"A trip flare goes up at {self.place}.", "G2", self.side, Cue("notice", self.place))


class TripFlares(Guest):
    id = "G2"
    title = "Trip flares"
    option = "sensors"

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        state, side = resolver.state, unit.side.enemy
        for place in () if unit.is_decoy else (leg.hexside, leg.hex):
            if TripFlare(side, place).key in state.all(TripFlare):
                resolver.emit(Tripped(side, place))
                if Night in state.rules:
                    light_flare(resolver, leg.hex)
                    spotting.review_all(resolver)
