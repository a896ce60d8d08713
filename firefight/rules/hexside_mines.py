"""H1: hexside mines.

A hexside can be mined like a hex. A unit that tries to cross is attacked while still in its own hex, and with no
effect it crosses. Artillery cannot deliver mines to a hexside.

Ruling: it attacks either side in either direction, on a bridge too. Any result leaves the unit where it was and ends
its move. Units that enter either hex some other way are safe.
"""

from collections.abc import Iterator

from msgspec import structs

from firefight.board import Hex, Hexside
from firefight.engine.aid import Aid, Chit
from firefight.engine.moves import Leg, Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Force, Scenario
from firefight.engine.units import Unit
from firefight.rules.base.mines import mine_chits, mine_risks, strike


class HexsideMines(Rule):
    id = "H1"
    title = "Hexside mines"
    summary = "Mines can lie along a hexside, and attack a unit before it crosses."
    option = "hexside_mines"
    mines_on = Hexside

    def aid(self, scenario: Scenario) -> Aid:
        reminder = (
            "A mined hexside attacks a unit that tries to cross, either way, in its own hex. Any result leaves it "
            "there and ends its move. Artillery cannot mine a hexside."
        )
        return Aid(reminder, (Chit("MINES", "hexside", mine_chits(scenario), "danger", points=True),))

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        return mine_risks(position, unit, [leg.hexside for leg in route.legs], self.id)

    def stops_crossing(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        return strike(resolver, unit, leg.hexside, self.id)

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        return scenario if on else structs.replace(scenario, us=_in_hexes(scenario.us), ussr=_in_hexes(scenario.ussr))


def _in_hexes(force: Force) -> Force:
    """Each mined hexside becomes whichever of its hexes lies further from its own side's units."""

    def room(hex: Hex) -> int:
        return min((hex.distance(unit.hex) for unit in force.units if unit.hex), default=0)

    return structs.replace(force, mines=tuple(dict.fromkeys(max(place.hexes, key=room) for place in force.mines)))
