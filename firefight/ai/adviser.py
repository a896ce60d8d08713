"""The points at which an adviser tells the computer about optional rules. Nothing else in ``ai`` names one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from firefight.ai.decision import Decision, Plan
from firefight.ai.ground import Floats
from firefight.board import Direction, Hex, Hexside
from firefight.engine.missions import Mission
from firefight.engine.orders import AnyOrder
from firefight.engine.rule import Rule
from firefight.engine.shots import Odds
from firefight.engine.units import Tag, Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import Battery

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

Planner = Callable[[Unit], Plan | None]
"""Gives a unit's best move in this phase, or None if it does best to keep still."""


class Site(NamedTuple):
    """Where a unit is to bridge a river. ``due`` is the turn in which its bridge will stand, once work has begun."""

    bank: Hex
    hexside: Hexside
    due: int | None = None


class Adviser:
    """An adviser keeps no state, and is heard whenever any of its ``rules`` is on."""

    rules: ClassVar[tuple[type[Rule], ...]]

    # Orders. The first that is given is taken.

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        """The answer to a question that its rule asks."""
        return None

    def setting_up(self, situation: Situation) -> Decision | None:
        """An order to be given before the usual set-up."""
        return None

    def instead_of_firing(self, situation: Situation, plan: Planner) -> Decision | None:
        """An order for a fire turn in which no shot is worth taking."""
        return None

    def instead_of_calling(self, situation: Situation, battery: Battery) -> Decision | None:
        """An order for a battery that has no mission worth calling."""
        return None

    def turning_order(self, unit: Unit, face: Direction, halt: bool) -> AnyOrder | None:
        """The order that turns a unit where it stands."""
        return None

    def bridging_order(self, unit: Unit, hexside: Hexside) -> AnyOrder | None:
        """The order that opens a way over a river."""
        return None

    # Amounts, which are added up

    def extra_worth(self, view: View, unit: Unit) -> float:
        """The good that a unit may do besides firing."""
        return 0

    def price_of_shot(self, view: View, odds: Odds) -> float:
        """The worth of what a shot uses up."""
        return 0

    def price_of_rounds(self, situation: Situation, odds: Odds) -> float:
        """The worth of the later shots that this one would leave no ammunition for."""
        return 0

    def price_of_shelling(self, view: View, battery: Battery, struck: Mapping[Hex, float]) -> float:
        """The harm, other than to friends, of shells that attack each hex with the chance given."""
        return 0

    def price_of_acting(self, situation: Situation, unit: Unit) -> float:
        """The worth of a move of its rule's that the unit would give up by firing now."""
        return 0

    def chance_to_abandon(self, view: View, target: Unit) -> float:
        """The chance that any result at all puts the target out of the battle."""
        return 0

    def hazards(self, situation: Situation) -> Floats | float:
        """For each hex, the share of its worth that a unit loses by ending the turn there."""
        return 0

    # Movement

    def stays_put(self, view: View, unit: Unit) -> bool:
        """Whether moving would spoil the unit's work. One adviser's yes is enough."""
        return False

    def sites(self, situation: Situation, goals: tuple[Hex, ...]) -> dict[str, Site]:
        """Where units should bridge on the way to these goals, by unit. The advisers' sites are pooled."""
        return {}

    def gives_up_fire(self, unit: Unit) -> bool:
        """Whether the unit may neither react nor attack as it moves. One adviser's yes is enough."""
        return False

    def lasting(self, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
        """The tags that bear on shots in a later turn, simplified so that fewer tables are needed.

        Each adviser is given what the one before left.
        """
        return tags

    # Sight. The advisers' hexes are pooled.

    def lit(self, view: View) -> Iterable[Hex]:
        """Hexes that are seen from any distance."""
        return ()

    def hides_by_distance(self, view: View, rule: Rule) -> bool:
        """Whether distance alone now decides what this rule hides. Otherwise each line is put to the engine."""
        return False

    def suspects(self, view: View, side: Side) -> Iterable[Hex]:
        """Hexes near which something unseen has just moved."""
        return ()

    # Artillery

    def aims(self, view: View, battery: Battery) -> Iterable[Hex]:
        """More hexes that are worth a call. The advisers' hexes are pooled."""
        return ()

    def mission_effect(self, situation: Situation, battery: Battery, mission: Mission) -> float | None:
        """The worth of a mission that its rule brings down. The first that is given is taken."""
        return None

    def beaten_zone(self, view: View, battery: Battery, mission: Mission) -> Mapping[Hex, float] | None:
        """The chance that such a mission attacks each hex. The first that is given is taken."""
        return None

    def fpf_ground(self, view: View, side: Side) -> Iterable[Hex]:
        """Where a list's FPF may lie, if every list needs one. The advisers' hexes are pooled."""
        return ()
