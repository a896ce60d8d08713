"""Judging one side's orders, from its views alone."""

from __future__ import annotations

from collections.abc import Iterable

from firefight.ai.advisers import advisers_for
from firefight.ai.contacts import Contact, Intelligence
from firefight.ai.luck import Luck
from firefight.ai.situation import Situation
from firefight.ai.skill import SKILLS
from firefight.board import Hex
from firefight.coach.calling import missed_calls, poor_calls
from firefight.coach.evading import poor_evasions
from firefight.coach.faults import Fault
from firefight.coach.firing import missed_shots, poor_shots
from firefight.coach.manoeuvring import missed_moves, poor_moves
from firefight.engine.moves import Route
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import ShotOffer
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.calls import Call
from firefight.rules.base.fire import Area, Fire
from firefight.rules.base.reaction import Hold
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.rules.evasive import DeclareEvasion, Evade

UNSEEN = 0.5
"""What is held against an order of an enemy that is face down or only remembered."""

_SKILL = SKILLS["veteran"]._replace(misjudgement=0)


class _Evidence(Intelligence):
    """The contacts without the guesses that rest on no sighting or counter, and with less faith in all the unseen."""

    def contacts(self, view: View, suspects: Iterable[Hex]) -> list[Contact]:
        known = [contact for contact in super().contacts(view, suspects) if not _is_guess(view, contact)]
        return [one if one.belief == 1 else one._replace(belief=UNSEEN * one.belief) for one in known]


def _is_guess(view: View, contact: Contact) -> bool:
    return not contact.unit.id and all(blank.hex != contact.unit.hex for blank in view.blanks)


class Judge:
    """It remembers what the side has seen, so it must be shown each of the side's decisions in turn."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._situations: list[Situation] = []

    def see(self, view: View) -> None:
        if not self._situations and any(unit.side is self._side for unit in view.units.values()):
            self._situations = [Situation(view, self._side, _SKILL, Luck(0), advisers_for(view)) for _ in range(2)]
            self._situations[1].intelligence = _Evidence(view, self._side)
        for situation in self._situations:
            situation.update(view)

    def faults(self, order: AnyOrder, only: str | None = None) -> list[Fault]:
        """The clear faults of a legal order in the view last seen, worst first: all, or those of one subject.

        A guess at where an unseen enemy is may excuse an order, but may not condemn it.
        """
        if not self._situations:
            return []
        wary, sober = self._situations
        found = _faults(wary, order, only)
        if found and any(contact.belief < 1 for contact in wary.contacts):
            losses = {fault.subject: fault.loss for fault in reversed(found)}
            again = (fault for subject in losses for fault in _faults(sober, order, subject))
            found = [fault._replace(loss=min(fault.loss, losses[fault.subject])) for fault in again]
        return sorted(found, key=lambda fault: -fault.loss)


def _faults(situation: Situation, order: AnyOrder, only: str | None) -> list[Fault]:
    view, found = situation.view, list[Fault]()
    question, declines = view.question, isinstance(order, Pass | Hold)
    if isinstance(question, DeclareEvasion) and isinstance(order, Evade | Pass):
        found += poor_evasions(situation, order.units if isinstance(order, Evade) else (), only)
    elif declines and isinstance(question, ShotOffer):
        found += missed_shots(situation, only)
    elif declines and isinstance(question, MoveTurn):
        found += missed_moves(situation, only)
    elif declines and isinstance(question, CallMissions):
        found += missed_calls(situation, only)
    elif isinstance(order, Fire | Area):
        found += poor_shots(situation, order)
    elif isinstance(order, Call):
        found += poor_calls(situation, order)
    elif isinstance(route := order.check(view), Route):
        found += poor_moves(situation, order, route)
    return sorted((fault for fault in found if fault.loss >= fault.clear), key=lambda fault: -fault.loss)


def can_weigh(order: AnyOrder, view: View) -> bool:
    """Whether finding no fault with a legal order says anything for it."""
    if isinstance(order, Pass | Hold | Evade | Fire | Area | Call):
        return True
    route = order.check(view)
    return isinstance(route, Route) and not route.boarding


def subject_of(order: AnyOrder) -> str | None:
    """The unit or battery that an order is given to."""
    return order.actor or getattr(order, "battery", None)
