"""Set-up: units first, then mines, then target lists.

Each stage is planned once. The order given is always the first that the position does not yet meet, and no order
undoes an earlier one, so set-up ends whether or not the advice is followed to the letter.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from firefight.ai.decision import Decision, passing
from firefight.ai.ground import Floats, field_of_view, gap
from firefight.ai.situation import Situation
from firefight.ai.standing import CROWDING, standing
from firefight.ai.target_lists import draw_up
from firefight.board import DIRECTIONS, Hex, Hexside, Place
from firefight.engine.scenario import BatteryPlan
from firefight.engine.units import Unit
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.footing import can_stand
from firefight.rules.base.objectives import Holding
from firefight.rules.base.setup import Deployment, LayMines, PlaceUnit, Plot, Unplot, mines_of
from firefight.rules.base.sight import sight_lines

SETTLED = 0.6
"""How much better a hex must look before a unit leaves the one that the scenario gave it."""

IN_THE_OPEN = 0.5
"""The share of its worth that a team on guard loses by setting up where it will be spotted at once, and shelled."""

MOST_HEXES = 300
POSTED_WITHIN = 2


class SettingUp:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._places: dict[str, PlaceUnit | None] = {}
        self._lists: dict[str, BatteryPlan] = {}
        self._lists_for: list[Hex] | None = None

    def next_order(self) -> Decision:
        view = self._situation.view
        zones = view.all(Deployment)[self._situation.side]
        stages = [self._placings(zones)] if self._situation.skill.tricks else []
        for stage in (*stages, self._mines(zones), self._plots()):
            if decision := next((decision for decision in stage if decision.order.allowed(view)), None):
                return decision
        return passing(view, "The set-up is sound as it stands.")

    def _placings(self, zones: Deployment) -> Iterator[Decision]:
        for unit in self._situation.view.counters(zones.side):
            if unit.id not in self._places:
                self._places[unit.id] = self._place(unit, zones) if unit.hex in zones.zone else None
            order = self._places[unit.id]
            if order and (unit.hex, unit.facing) != (order.hex, order.face):
                yield Decision(order, f"{order.hex} gives {unit.id} the best mix of cover, field of fire and distance.")

    def _place(self, unit: Unit, zones: Deployment) -> PlaceUnit | None:
        situation, board = self._situation, self._situation.view.board
        if unit.is_decoy:
            return None
        zone = sorted(
            (hex for hex in zones.zone if hex in board and can_stand(board, unit.type, hex)),
            key=lambda hex: (hex.distance(unit.hex), hex),
        )
        zone = zone[:MOST_HEXES]
        hexes = situation.ground.indices(zone)
        goal = situation.goals.get(unit.id)
        there = standing(situation, unit, situation.threats.lines(hexes), moved=False)
        worth = there.worth + situation.progress(unit, goal, hexes) + situation.misjudgement(unit, hexes)
        others = np.array([sum(other is not unit for other in situation.view.counters_at(hex)) for hex in zone])
        if unit.on_foot:
            stakes = np.array([situation.stakes.get(hex, 0) for hex in zone])
            sheltered = situation.shelters_teams(hexes)
            worth += 0.2 * stakes * sheltered * (others == 0)
            if goal and goal.task == "hold":
                worth -= IN_THE_OPEN * situation.worth(unit) * ~sheltered
        worth -= 4 * CROWDING * others
        if not unit.on_foot:
            # In cover it is spotted only from close by.
            in_the_open = situation.gunnery.usual_cover[False][hexes] > -0.9
            worth -= situation.worth(unit) * self._overlooked[hexes] * in_the_open
        worth[0] += SETTLED
        best = int(worth.argmax())
        return PlaceUnit(unit.id, zone[best], DIRECTIONS[there.facing[best]] if unit.facing else None)

    @cached_property
    def _overlooked(self) -> Floats:
        """For each hex, the chance that a gun sees it from cover or high ground near the enemy's objectives."""
        situation, view, ground = self._situation, self._situation.view, self._situation.ground
        unseen, cover = np.ones(len(ground.hexes)), situation.gunnery.usual_cover[False]
        for objective in situation.stakes:
            if view.all(Holding)[objective].holder is situation.side.enemy:
                near = view.board.around(objective, POSTED_WITHIN)
                posts = [hex for hex in near if cover[ground.index[hex]] < 0 or view.board.level(hex)] or [objective]
                views = np.array([field_of_view(sight_lines(view), hex) for hex in posts])
                # He will choose the posts that see most.
                weights = views.sum(axis=1) ** 2.0
                unseen *= 1 - weights @ views / weights.sum()
        return 1 - unseen

    def _mines(self, zones: Deployment) -> Iterator[Decision]:
        """Mines that the scenario laid stay. The rest go where the most ways in meet, each pushing the next aside."""
        view = self._situation.view
        laid = mines_of(view, zones.side)
        if len(laid) >= zones.mines:
            return
        own = [unit.hex for unit in view.counters(zones.side)]
        traffic: Counter[Place] = Counter()
        for trail in self._situation.approaches():
            for origin, hex in pairwise(trail):
                crossing = Hexside.between(origin, hex)
                traffic[crossing] += 12 if crossing in view.board.bridges else 4
                # A mined hexside leaves both hexes safe for the defender, so it is the choice next to his own posts.
                if gap(hex, own) <= 1:
                    traffic[crossing] += 2
                if hex not in own and hex not in self._situation.stakes:
                    traffic[hex] += 5 if gap(hex, own) > 1 else 2
        mined = [hex for place in laid for hex in place.hexes]

        def merit(place: Place) -> float:
            return traffic[place] * min(3, gap(place.hexes[0], mined) + 0.5) / (3 + gap(place.hexes[0], own))

        for place in sorted((place for place in traffic if zones.may_mine(place)), key=merit, reverse=True):
            yield Decision(LayMines(place), f"The enemy's shortest way forward runs through {place}.")

    def _plots(self) -> Iterator[Decision]:
        situation, view = self._situation, self._situation.view
        # An FPF must lie near a friend, so the lists hold only while the units stay put.
        if (posts := [unit.hex for unit in view.counters(situation.side)]) != self._lists_for:
            self._lists, self._lists_for = draw_up(situation), posts
        for battery in batteries_of(view, situation.side):
            name, plan, wanted = battery.key, battery.plan, self._lists[battery.key]
            for hex in plan.planned:
                if hex not in wanted.planned:
                    yield Decision(Unplot(name, hex), f"{name} has better targets than {hex}.")
            if plan.fpf != wanted.fpf:
                if wanted.fpf:
                    why = f"{wanted.fpf} is the likeliest way in that is near enough for final protective fire."
                    yield Decision(Plot(name, wanted.fpf, fpf=True), why)
                elif plan.fpf:
                    yield Decision(Unplot(name, plan.fpf), f"{name} has better targets than {plan.fpf}.")
            for hex in wanted.planned:
                if hex not in plan.targets:
                    yield Decision(Plot(name, hex), f"Listed fire lands in one turn, and {hex} is likely to need it.")
