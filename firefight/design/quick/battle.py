"""Puts objectives and forces on a map."""

import math
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from msgspec import structs

from firefight.design.quick.assault import assault, with_one_bridge
from firefight.design.quick.briefing import briefed
from firefight.design.quick.forces import BRIDGE_LAYERS, STOCK, Muster, crews
from firefight.design.quick.ground import Ground
from firefight.design.quick.market import MINEFIELD, Item, Market, Purchase, units_of
from firefight.design.quick.meeting import meeting
from firefight.design.quick.terms import Kind, Strength, Terms, UnplayableError
from firefight.engine.scenario import HouseRule, MapPlan, SetUpPlan, Victory
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side, count_of, listed
from firefight.files.scenarios import shipped_ruleset
from firefight.game.faults import faults
from firefight.game.opening import with_options
from firefight.game.switches import switched_for_map
from firefight.rules.schema import BatteryPlan, Force, Ruleset, Scenario


class _Scale(NamedTuple):
    budget: int
    defenders_budget: Mapping[Kind, int]
    """Tuned with ``benchmarks/quick.py``."""

    vehicles: int
    turns_of_fighting: int
    held_points: tuple[int, int, int]
    """An attacker's prizes grow with the losses that he must make good."""

    minefields: int
    layers: int


_SCALES = {
    Strength.PATROL: _Scale(80, {Kind.ATTACK: 56, Kind.CROSSING: 50}, 4, 4, (6, 4, 4), 2, 1),
    Strength.PLATOON: _Scale(140, {Kind.ATTACK: 98, Kind.CROSSING: 105}, 7, 5, (8, 5, 5), 4, 2),
    Strength.COMPANY: _Scale(300, {Kind.ATTACK: 285, Kind.CROSSING: 255}, 15, 6, (14, 9, 9), 8, 2),
}
_BATTERIES = {Side.US: "AB", Side.USSR: "SB"}
_MORTAR = Item("batteries", "mortar")


def quick_battle(
    seed: int,
    plan: MapPlan,
    strength: Strength,
    terms: Terms | None = None,
    rules: Ruleset | None = None,
    bought: Mapping[Side, Purchase] | None = None,
) -> Scenario:
    """The seed places the forces. The dice are left to be drawn afresh. Raises ``UnplayableError``."""
    return Engagement(seed, plan, strength, terms, rules).scenario(bought)


def budget(strength: Strength, terms: Terms, side: Side) -> int:
    scale = _SCALES[strength]
    return scale.defenders_budget[terms.kind] if terms.defends(side) else scale.budget


class Engagement:
    """A battle whose ground is settled, and whose forces may still be bought."""

    def __init__(
        self, seed: int, plan: MapPlan, strength: Strength, terms: Terms | None = None, rules: Ruleset | None = None
    ) -> None:
        self.strength, self.terms = strength, terms or Terms()
        self._scale = scale = _SCALES[strength]
        rules, kind = rules or shipped_ruleset(), self.terms.kind
        bare = Scenario(map=plan, **rules.scenario_fields())
        bare = with_options(bare, switched_for_map(rules.options, plan))
        self._has_layers = HouseRule.BRIDGE_LAYERS in bare.options.house_rules

        def survey(plan: MapPlan) -> Ground:
            return Ground(plan.board(bare.tables.heights), bare.tables, scale.vehicles, Random(f"{seed} battle"))

        ground = survey(plan)
        if kind is Kind.CROSSING:
            if not (ground.bridge and ground.is_parted):
                raise UnplayableError("A crossing needs a river with a bridge. Set the water to River.")
            if not self._has_layers:
                raise UnplayableError("A crossing needs bridge layers. Switch on H2 under Rules and players.")
            bare = structs.replace(bare, map=with_one_bridge(plan, ground.bridge))
            ground = survey(bare.map)
        if kind is Kind.MEETING:
            self.layout = meeting(ground)
        else:
            self.layout = assault(
                ground, self.terms.attacker, scale.held_points, scale.layers * (kind is Kind.CROSSING)
            )
        self._board = ground.board
        usual_end = self._turn_reached(self.layout.drive, bare) + scale.turns_of_fighting
        victory = Victory(objectives=self.layout.objectives, may_end_from=usual_end - 1)
        self._bare = structs.replace(bare, turns=usual_end + 1, victory=victory)

    @staticmethod
    def _turn_reached(drive: float, rules: Scenario) -> int:
        return max(1, math.ceil(drive / max(1, rules.tables.vehicle.movement.points)))

    def market(self, side: Side) -> Market:
        points = budget(self.strength, self.terms, side)
        return Market(self._bare, side, points, self.terms.defends(side))

    def issued(self, side: Side) -> Counter[Item]:
        """What the battle gives a side for nothing."""
        issue: Counter[Item] = Counter()
        if self.terms.kind is not Kind.MEETING:
            issue[_MORTAR] = 1
        if self.terms.defends(side):
            issue[MINEFIELD] = self._scale.minefields
        elif self.terms.kind is Kind.CROSSING:
            issue += units_of(*[BRIDGE_LAYERS[side]] * len(self.layout.sites))
        elif self.strength is Strength.COMPANY and self._board.rivers and self._has_layers:
            issue += units_of(BRIDGE_LAYERS[side])
        return issue

    def notes(self, side: Side, purchase: Purchase) -> str:
        """What a buyer gets besides, and how his teams will start."""
        types, wares, issue = self._bare.unit_types, self.market(side).wares, self.issued(side)
        gifts = [
            count_of(count, wares[item].title.lower() if item in wares else "bridge layer")
            for item, count in issue.items()
        ]
        notes = [f"Free: {listed(gifts)}."] if gifts else []
        counters = crews(purchase, types, mounted=not self.terms.defends(side))
        riding, walking = (
            sum(len(crew) - 1 for crew in counters),
            sum(types[crew[0]].kind is UnitClass.FOOT for crew in counters),
        )
        if riding or walking:
            notes.append(f"Teams: {riding} in carriers, {walking} on foot.")
        return " ".join(notes)

    def scenario(self, bought: Mapping[Side, Purchase] | None = None) -> Scenario:
        """A side that is left out of ``bought`` has the suggested force. Raises ``UnplayableError``."""
        if bought is None and self.terms.kind is Kind.MEETING:
            support = Counter([_MORTAR] * (self.strength is Strength.COMPANY))
            battle = self.between({side: Counter(STOCK[self.strength][side]) + support for side in Side}, set_up=False)
        else:
            forces = {side: (bought or {}).get(side, self.market(side).suggested()) for side in Side}
            for side, force in forces.items():
                if refusal := self.market(side).refusal(force):
                    raise UnplayableError(refusal)
            battle = self.between(forces)
        if found := faults(battle):
            problem = f"These forces do not fit the ruleset: {found[0].message}."
            raise UnplayableError(f"{problem} Choose another ruleset, or change it.")
        return battle

    def between(self, forces: Mapping[Side, Purchase], set_up: bool = True) -> Scenario:
        """Whatever the forces cost, and with none for a side that is left out.

        Both sides set up, or else doing so would show who has a battery.
        """
        battle = self._bare.with_forces(
            lambda side, empty: self._force(side, Counter(forces[side]), set_up) if side in forces else empty
        )
        return briefed(battle, self._board, self.terms, self.layout)

    def _force(self, side: Side, purchase: Counter[Item], set_up: bool) -> Force:
        layout, defending, muster = self.layout, self.terms.defends(side), Muster(self._bare, side)
        sites = [] if defending else layout.sites
        whole = purchase + self.issued(side) - units_of(*[BRIDGE_LAYERS[side]] * len(sites))
        enemy = layout.starts[side.enemy][0] if defending else layout.objectives[0].hex
        counters = crews(whole, self._bare.unit_types, mounted=not defending)
        units = [*muster.placed(counters, layout.starts[side], layout.posts if defending else (), enemy)]
        for bank, hexside, drive in sites:
            units.append(muster.at_work(BRIDGE_LAYERS[side], bank, hexside, self._turn_reached(drive, self._bare)))
        guns = [item.name for item in whole.elements() if item.group == "batteries"]
        mine_zone = tuple(layout.mine_zone) if defending else ()
        return Force(
            units=tuple(units),
            batteries=tuple(BatteryPlan(f"{_BATTERIES[side]}{n + 1 if n else ''}", gun) for n, gun in enumerate(guns)),
            setup=SetUpPlan(tuple(sorted(layout.zones[side])), whole[MINEFIELD], mine_zone) if set_up else None,
        )
