"""The movement phase: who moves next, and when to pass."""

from __future__ import annotations

from collections.abc import Iterator

from firefight.ai.decision import Decision, Plan, passing
from firefight.ai.lookahead.scope import is_duty, may_have_duty, neighbours, whole_force
from firefight.ai.lookahead.search import LookAhead
from firefight.ai.moving import UNLOAD_TURNS, best_move
from firefight.ai.patience import SMALL_GAIN, Patience, mark_time
from firefight.ai.situation import Situation
from firefight.ai.worth import is_thin_skinned
from firefight.board import Hex, Hexside
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.carrying import Mount
from firefight.rules.base.going import Waypoint
from firefight.rules.base.mines import Minefield
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import MoveTurn, ready_units

MOST_REPLANNED = 10
"""Plans made afresh for one decision, besides each unit's first of the phase."""

TANKS_FIRST = 1.0
MOST_LOOK_AHEADS = 2


class Manoeuvre:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._patience = situation, Patience(situation)
        self._plans: dict[str, Plan | None] = {}
        self._made_at: dict[str, View] = {}
        self._made_against: dict[str, object] = {}

    def plan(self, unit: Unit) -> Plan | None:
        """The unit's plan for this phase, which may be a few orders old."""
        view, made = self._situation.view, self._made_at.get(unit.id)
        if made is None or (made.turn, made.phase) != (view.turn, view.phase) or made.units[unit.id] != unit:
            self._replan(unit)
        return self._plans[unit.id]

    def move(self) -> Decision:
        view = self._situation.view
        self._patience.note()
        units = [unit for unit in ready_units(view, MoveTurn) if unit.on_map]
        if job := next((job for unit in units for job in self._jobs(unit) if job.order.allowed(view)), None):
            return job
        if units and self._patience.may_wait():
            plan = self._duty(units) or self._quiet_move(units)
            return Decision(plan.order, plan.why) if plan else self._patience.wait()
        if units and (friends := whole_force(self._situation)):
            least_gain = SMALL_GAIN if self._patience.may_let_small_gains_wait() else 0
            plan = self._duty(units) or LookAhead(self._situation, friends).best_move(least_gain)
            return Decision(plan.order, plan.why) if plan else self._pass()
        return self._move_singly(units)

    def _quiet_move(self, units: list[Unit]) -> Plan | None:
        """One that nothing is gained by putting off."""
        plans = (best_move(self._situation, unit) for unit in units if not self._patience.gains_by_waiting(unit))
        return next((plan for plan in plans if plan and plan.order.allowed(self._situation.view)), None)

    def _duty(self, units: list[Unit]) -> Plan | None:
        situation = self._situation
        for unit in units:
            plan = best_move(situation, unit) if may_have_duty(situation, unit) else None
            if plan and is_duty(situation, unit, plan) and plan.order.allowed(situation.view):
                return plan
        return None

    def _move_singly(self, units: list[Unit]) -> Decision:
        view = self._situation.view
        # Those that meant to keep still think again when the enemy has done something, the oldest plans first.
        idle = {unit.id for unit in units if self.plan(unit) is None}
        outdated = [
            name
            for name, faced in self._made_against.items()
            if name in idle and faced != self._faced(view.units[name])
        ]
        for name in outdated[: MOST_REPLANNED // 2]:
            self._replan(view.units[name])
        looked = 0
        for _ in range(MOST_REPLANNED):
            plans = [(unit, plan) for unit in units if (plan := self._plans[unit.id])]
            if not plans:
                break
            # A unit in overwatch moves last, since it can answer fire only until it has moved.
            unit, plan = max(
                plans, key=lambda pair: (not self._situation.plan.overwatches(pair[0]), _precedence(*pair))
            )
            if self._is_stale(unit):
                self._replan(unit)
            elif not plan.order.allowed(view):
                self._plans[unit.id] = None
            elif looked < MOST_LOOK_AHEADS and (friends := neighbours(self._situation, unit, plan)):
                if best := LookAhead(self._situation, friends).best_move():
                    return Decision(best.order, best.why)
                self._plans[unit.id], looked = None, looked + 1
            else:
                others = [(other, self._plans[other.id]) for other in units]
                wait = mark_time(self._situation, plan, others) if self._situation.skill.looks_ahead else None
                return wait or Decision(plan.order, plan.why)
        plans = [(unit, plan) for unit in units if (plan := self._plans[unit.id]) and plan.order.allowed(view)]
        if plans:
            _, plan = max(plans, key=lambda pair: (not self._is_stale(pair[0]), _precedence(*pair)))
            return Decision(plan.order, plan.why)
        return self._pass()

    def _pass(self) -> Decision:
        idle_why = "No move beats keeping still, and a unit that keeps still can fire at an enemy who moves."
        return passing(self._situation.view, self._situation.plan.waiting() or idle_why)

    def _replan(self, unit: Unit) -> None:
        self._plans[unit.id] = best_move(self._situation, unit)
        self._made_at[unit.id] = self._situation.view
        self._made_against.pop(unit.id, None)
        self._made_against[unit.id] = self._faced(unit)

    def _faced(self, unit: Unit) -> object:
        """What a unit that means to keep still is waiting on: the enemy, mines, and for some their friends too."""
        situation, view = self._situation, self._situation.view
        company = unit.is_decoy and [friend.hex for friend in view.counters(unit.side)]
        return situation.threats.stamp, is_thin_skinned(unit) and situation.front, company, list(view.all(Minefield))

    def _is_stale(self, unit: Unit) -> bool:
        made, view = self._made_at[unit.id], self._situation.view
        return made is not view and (made.units, made.blanks, made.markers) != (view.units, view.blanks, view.markers)

    def _may_queue(self, unit: Unit, bank: Hex) -> bool:
        mines = self._situation.view.all(Minefield)
        mined = bank in mines or Hexside.between(unit.hex, bank) in mines
        return not (mined or bank in self._situation.shelled or self.plan(unit))

    def _jobs(self, unit: Unit) -> Iterator[Decision]:
        situation, view = self._situation, self._situation.view
        goal, site = situation.goals.get(unit.id), situation.sites.get(unit.id)
        if site and site.bank == unit.hex and not situation.stays_put(unit):
            for order in filter(None, (adviser.bridging_order(unit, site.hexside) for adviser in situation.advisers)):
                yield Decision(order, f"{unit.id} is at the best place to bridge the river.")
        elif (
            site
            and site.bank in unit.hex.neighbours
            and view.counters_at(site.bank)
            and self._may_queue(unit, site.bank)
        ):
            # Tanks wait at the site, and one hex of progress never outweighs the dislike of a crowd.
            yield Decision(Move(unit.id, (Waypoint(site.bank),)), f"{unit.id} joins the queue where it will bridge.")
        if unit.is_team and goal and goal.task != "hold" and unit.hex not in situation.shelled:
            here = situation.ground.indices([unit.hex])
            if situation.turns_to(unit, goal, here)[0] > 2 * UNLOAD_TURNS:
                for carrier in view.counters_at(unit.hex):
                    if carrier.type.carries and not (carrier.mobility_kill or carrier.held_down):
                        yield Decision(
                            Mount(unit.id, carrier.id), f"It is too far to {goal.name} for {unit.id} to walk."
                        )


def _precedence(unit: Unit, plan: Plan) -> float:
    """Safe moves go first. By the time that the risky ones are made, more of the enemy may have spent their turn."""
    if unit.is_decoy:
        # It follows a real unit, so that one goes first.
        return -TANKS_FIRST
    return plan.gain - 3 * plan.risk - (TANKS_FIRST if is_thin_skinned(unit) else 0)
