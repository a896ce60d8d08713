"""Who fights, and who rides in what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from msgspec import structs

from firefight.board import Hex, Hexside
from firefight.design.quick.market import Purchase, units_of
from firefight.design.quick.terms import Strength
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.words import Side
from firefight.rules.bridge_layers import LAYING, BridgeNumbers, LayingPlan
from firefight.rules.night import FLARES, NIGHT_VISION
from firefight.rules.schema import UnitPlan

FLARES_A_TEAM = 2

_M113, _BMP = ("m113", "fireteam", "dragon_team"), ("bmp", "rifle_team")
STOCK: dict[Strength, dict[Side, Purchase]] = {
    Strength.PATROL: {Side.US: units_of(*["m60a1"] * 3, *_M113), Side.USSR: units_of(*["t62"] * 3, *_BMP)},
    Strength.PLATOON: {
        Side.US: units_of(*["m60a1"] * 4, *_M113 * 2, "m150"),
        Side.USSR: units_of(*["t62"] * 4, *_BMP * 3),
    },
    Strength.COMPANY: {
        Side.US: units_of(*["m60a1"] * 9, *_M113 * 3, *["m150"] * 2),
        Side.USSR: units_of(*["t62"] * 10, *_BMP * 4, "brdm"),
    },
}
"""The forces of a meeting in which nothing is bought."""
BRIDGE_LAYERS = {Side.US: "avlb", Side.USSR: "mtu"}

_LETTERS = {
    Side.US: {"m60a1": "A", "m113": "P", "m150": "W", "avlb": "L", "fireteam": "F", "dragon_team": "D",
              "tow_team": "H", "mg_team": "G", "": "U"},
    Side.USSR: {"t62": "T", "bmp": "B", "brdm": "S", "mtu": "M", "rifle_team": "R", "sagger_team": "V",
                "spg9_team": "C", "mg_team": "K", "": "X"},
}  # fmt: skip
"""No letter serves both sides, whose numbers would then tell each what the other has."""

Crew = list[str]
"""A counter's type, then those of the teams that it carries."""


def crews(purchase: Purchase, types: Mapping[str, UnitType], mounted: bool) -> list[Crew]:
    """Vehicles first. Teams are dealt round the carriers, and those with no seat go on foot."""
    names = [item.name for item, count in purchase.items() if item.group == "units" for _ in range(count)]
    found = [[name] for name in names if types[name].kind is not UnitClass.FOOT]
    for team in (name for name in names if types[name].kind is UnitClass.FOOT):
        roomy = [crew for crew in found if mounted and types[crew[0]].kind is not UnitClass.FOOT]
        if roomy := [crew for crew in roomy if len(crew) <= types[crew[0]].carries]:
            min(roomy, key=len).append(team)
        else:
            found.append([team])
    return found


class Muster:
    """Names, equips and places one side's units."""

    def __init__(self, rules: Scenario, side: Side) -> None:
        self._rules, self._letters = rules, _LETTERS[side]
        self._numbers: Counter[str] = Counter()

    def placed(self, crews: list[Crew], starts: Sequence[Hex], posts: Sequence[Hex], toward: Hex) -> Iterator[UnitPlan]:
        """Teams on foot take the ``posts``, if there are any. When the hexes run out, counters share them."""
        hexes = cycle(starts)
        on_foot = cycle(posts) if posts else hexes
        for leader, *teams in crews:
            if self._rules.unit_types[leader].kind is UnitClass.FOOT:
                yield self._unit(leader, hex=next(on_foot))
            else:
                yield (vehicle := self._vehicle(leader, next(hexes), toward))
                yield from (self._unit(team, carrier=vehicle.id) for team in teams)

    def at_work(self, layer: str, bank: Hex, side: Hexside, needed: int) -> UnitPlan:
        """It began before the battle, so that its bridge is down by the turn in which it is ``needed``.

        The first turn goes in driving to the bank, however near that is.
        """
        due = min(max(2, needed), 1 + BridgeNumbers.of(self._rules).turns)
        return LAYING.set(self._vehicle(layer, bank, side.across_from(bank)), LayingPlan(side, due))

    def _vehicle(self, name: str, hex: Hex, toward: Hex) -> UnitPlan:
        plan = self._unit(name, hex)
        return plan if hex == toward else structs.replace(plan, facing=hex.sides_toward(toward)[-1])

    def _unit(self, name: str, hex: Hex | None = None, carrier: str | None = None) -> UnitPlan:
        letter, kind = self._letters.get(name, self._letters[""]), self._rules.unit_types[name].kind
        self._numbers[letter] += 1
        plan = UnitPlan(f"{letter}{self._numbers[letter]}", name, hex, carrier=carrier)
        if self._rules.options.night is Darkness.OFF:
            return plan
        return FLARES.set(NIGHT_VISION.set(plan, kind is UnitClass.TANK), FLARES_A_TEAM * (kind is UnitClass.FOOT))
