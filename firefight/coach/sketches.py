"""Where on the map an order goes, for drawing the played one beside the better."""

from __future__ import annotations

from typing import NamedTuple

from firefight.board import Direction, Hex
from firefight.coach.review import Mistake
from firefight.engine.missions import Mission
from firefight.engine.moves import Route
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.rules.base.going import Waypoint
from firefight.rules.evasive import DeclareEvasion, Evade


class Trace(NamedTuple):
    """``start`` is the unit's hex, and ``target`` the hex that is fired on. ``words`` go beside its ``end``."""

    words: str
    start: Hex | None = None
    path: tuple[Waypoint, ...] = ()
    facing: Direction | None = None
    target: Hex | None = None
    beaten: tuple[Hex, ...] = ()

    @property
    def end(self) -> Hex | None:
        return self.target or (self.path[-1].hex if self.path else self.start)


def trace_of(order: AnyOrder, view: View, subject: str) -> Trace:
    unit, preview = view.units.get(subject), order.check(view)
    here = unit.hex if unit else None
    if isinstance(view.question, DeclareEvasion):
        return Trace("evade" if isinstance(order, Evade) and subject in order.units else "do not evade", here)
    if isinstance(preview, Route):
        mover, path = view.units[preview.unit], tuple(Waypoint(leg.hex, leg.back) for leg in preview.legs)
        facing = mover.facing and (preview.facings(turned=True)[-1] if path else preview.face or mover.facing)
        words = ["move" if path else "stay", *filter(None, [facing and f"face {facing}", preview.ending])]
        return Trace(", ".join(words), mover.hex, path, facing)
    if isinstance(preview, Mission):
        return Trace(preview.label, target=preview.hex, beaten=tuple(preview.marked(view)))
    odds = preview[0] if isinstance(preview, tuple) and preview else preview
    if isinstance(odds, Odds):
        return Trace(odds.headline.lower(), odds.origin, target=odds.at.hexes[0])
    return Trace("pass", here)


def traces(mistake: Mistake) -> tuple[Trace, Trace]:
    """The order played, and the better one."""
    view, fault = mistake.decision.view, mistake.fault
    return trace_of(mistake.played, view, fault.subject), trace_of(fault.better, view, fault.subject)


def hexes_of(mistake: Mistake) -> tuple[Hex, ...]:
    """What must be in sight to follow it, the enemies that it names included."""
    words = {word.strip(",.:;()").removesuffix("'s") for word in mistake.why.split()}
    named = [unit.hex for unit in mistake.decision.view.counters() if unit.id in words]
    named += [blank.hex for blank in mistake.decision.view.blanks if blank.hex in words]
    ends = [hex for trace in traces(mistake) for hex in (trace.start, trace.end) if hex]
    return tuple(dict.fromkeys([*ends, *named]))
