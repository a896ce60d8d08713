"""What a side may buy, what it costs, and what the computer chooses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec import structs

from firefight.engine.frozen import Data
from firefight.engine.needs import gun_needs, types_for
from firefight.engine.scenario import Scenario
from firefight.engine.tables import Count, UnitClass, UnitType
from firefight.engine.words import Side, count_of
from firefight.files.folders import ASSETS
from firefight.files.scenarios import read_as, shipped_data
from firefight.rules.club.conditions import CLUB_RULES
from firefight.rules.schema import Options

COSTS_FILE = ASSETS / "costs.yaml"

_POINTS_A_UNIT, _POINTS_A_BATTERY, _POINTS_A_MINEFIELD = 4, 60, 12
"""A budget allows one for so many points. The costs were not measured on greater hordes."""
_NOT_SOLD = (UnitClass.BRIDGE_LAYER, UnitClass.DECOY)
_SHOPPING = {
    (Side.US, False): "m60a1, m60a1, m113 fireteam dragon_team, m60a1, m150, m60a1, m113 fireteam dragon_team",
    (Side.USSR, False): "t62, t62, bmp rifle_team, t62, bmp rifle_team, t62, bmp rifle_team, t62, brdm",
    (Side.US, True): "fireteam, m60a1, dragon_team, fireteam, m60a1, m150, mg_team, tow_team, m60a1, m113",
    (Side.USSR, True): "rifle_team, t62, rifle_team, bmp, t62, spg9_team, mg_team, sagger_team, t62",
}
"""By side and whether it defends. A carrier is bought with its teams."""


class Costs(Data):
    units: dict[str, Count]
    defending: dict[str, Count]
    """For those types that cost a defender something else."""

    batteries: dict[str, Count]
    minefield: Count


@cache
def shipped_costs() -> Costs:
    costs: Costs = read_as(COSTS_FILE, Costs)
    return costs


class Item(NamedTuple):
    """A club may well call a unit ``mortar``, so a name alone would not do."""

    group: Literal["units", "batteries", "minefields"]
    name: str


MINEFIELD = Item("minefields", "minefield")
Purchase = Mapping[Item, int]


def units_of(*names: str) -> Counter[Item]:
    return Counter(Item("units", name) for name in names)


class Ware(NamedTuple):
    title: str
    cost: int
    doubt: str = ""
    """Why its cost is not a measured one."""


class Market:
    """``rules`` gives the options, types and tables."""

    def __init__(self, rules: Scenario, side: Side, budget: int, defending: bool) -> None:
        self.rules, self.side, self.budget, self.defending = rules, side, budget, defending
        self.wares = {
            Item("units", name): self._unit(name, kind)
            for name, kind in types_for(rules, side).items()
            if kind.kind not in _NOT_SOLD
        }
        for gun in rules.tables.artillery.guns:
            if not gun_needs(rules, gun):
                self.wares[Item("batteries", gun)] = self._battery(gun)
        if defending:
            self.wares[MINEFIELD] = Ware("Minefield", shipped_costs().minefield)
        self.limits = {
            "units": budget // _POINTS_A_UNIT,
            "batteries": max(1, budget // _POINTS_A_BATTERY),
            "minefields": budget // _POINTS_A_MINEFIELD,
        }

    def _unit(self, name: str, kind: UnitType) -> Ware:
        costs, shipped = shipped_costs(), shipped_data()
        known, title = costs.units | (costs.defending if self.defending else {}), kind.name or name
        standard = shipped["unit_types"].get(name)
        if name not in known or standard.kind is not kind.kind:
            dearest = max(cost for other, cost in known.items() if shipped["unit_types"][other].kind is kind.kind)
            return Ware(title, dearest, "Not measured: costed as the dearest of its class")
        fighting = ("weapons", "carries", "mp", "armour_shift", "amphibious")
        changed = any(getattr(kind, key) != getattr(standard, key) for key in fighting) or any(
            self.rules.tables.weapons.get(weapon) != shipped["tables"].weapons[weapon] for weapon in standard.weapons
        )
        return Ware(title, known[name], "Changed by the ruleset: costed as the standard one" if changed else "")

    def _battery(self, gun: str) -> Ware:
        known, title = shipped_costs().batteries, f"{gun.capitalize()} battery"
        if gun not in known:
            return Ware(title, max(known.values()), "Not measured: costed as the dearest battery")
        changed = self.rules.tables.artillery.guns[gun] != shipped_data()["tables"].artillery.guns[gun]
        return Ware(title, known[gun], "Changed by the ruleset: costed as the standard one" if changed else "")

    def described(self, item: Item) -> str:
        tables = self.rules.tables
        if item.group == "minefields":
            return "Laid in secret at set-up"
        if item.group == "batteries":
            shell = tables.artillery.guns[item.name]
            return f"Columns: foot {shell.foot}, APC {shell.apc}, tank {shell.tank}"
        kind = self.rules.unit_types[item.name]
        words = [*map(tables.weapon_name, kind.weapons)] or ["unarmed"]
        return ", ".join(words + [f"carries {count_of(kind.carries, 'team')}"] * bool(kind.carries))

    @property
    def caveat(self) -> str:
        """Whether the battle is played otherwise than those that the costs were measured in."""
        rules, usual = self.rules, Options()
        options = structs.replace(rules.options, hidden=usual.hidden, watch=usual.watch)
        same = options == usual and rules.tables == shipped_data()["tables"] and not CLUB_RULES.of(rules)
        return "" if same else "The costs were measured by day under the standard rules, and may not suit these."

    def cost(self, purchase: Purchase) -> int:
        return sum(self.wares[item].cost * count for item, count in purchase.items() if count)

    def refusal_to_add(self, purchase: Purchase, item: Item) -> str | None:
        ware, left = self.wares[item], self.budget - self.cost(purchase)
        if ware.cost > left:
            return f"{ware.title} costs {ware.cost}, and you have {count_of(left, 'point')} left. Give something up."
        return self._past_limits(Counter(purchase) + Counter([item]))

    def _past_limits(self, purchase: Purchase) -> str | None:
        for group, most in self.limits.items():
            if sum(count for item, count in purchase.items() if item.group == group) > most:
                return f"A force of {self.budget} points may buy no more {group} than {most}. Give one up."
        return None

    def refusal(self, purchase: Purchase) -> str | None:
        """Why the force may not take the field."""
        for item, count in purchase.items():
            if count and item not in self.wares:
                return f"The {self.side.label} cannot buy '{item.name}' for this battle. Leave it out."
            if count < 0:
                return f"The count of '{item.name}' is below 0. Leave it out."
        if (cost := self.cost(purchase)) > self.budget:
            return f"The force costs {cost} points, and the budget is {self.budget}. Give something up."
        if not any(count for item, count in purchase.items() if item.group == "units"):
            return "A force needs a vehicle or a team. Buy one, or take the suggested force."
        return self._past_limits(purchase)

    def suggested(self, dice: Random | None = None) -> Counter[Item]:
        """A mixed force. With ``dice`` it is the computer's own, which its enemy cannot foretell."""
        lots = [units_of(*lot.split()) for lot in _SHOPPING[self.side, self.defending].split(",")]
        lots = [lot for lot in lots if lot.keys() <= self.wares.keys()]
        # A ruleset may have taken the usual types away.
        lots = lots or [Counter([item]) for item in self.wares if item.group == "units"]
        purchase: Counter[Item] = Counter()
        for choices in (lots, [Counter([item]) for lot in lots for item in lot]):
            while any(not self.refusal(purchase + lot) for lot in choices):
                # One is left out, or a budget that just covers the list would always buy the same.
                for lot in dice.sample(choices, max(1, len(choices) - 1)) if dice else choices:
                    if not self.refusal(purchase + lot):
                        purchase += lot
        return purchase
