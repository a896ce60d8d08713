"""Mistakes in movement: a flank left open, a drive into fire or over mines, and a move not made."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.goals import Goal
from firefight.ai.ground import Floats, Ints
from firefight.ai.gunnery import NO_FACING
from firefight.ai.situation import Situation
from firefight.board import Direction, Hex
from firefight.coach import prospects as part
from firefight.coach.faults import CLEAR, Fault
from firefight.coach.prospects import Prospects, along
from firefight.engine.cards import percent
from firefight.engine.moves import Route
from firefight.engine.orders import AnyOrder
from firefight.engine.units import Unit
from firefight.engine.words import listed
from firefight.rules.base.going import can_move, risks_of
from firefight.rules.base.movement import Move
from firefight.rules.base.objectives import Holding, objective_name
from firefight.rules.base.turn import MoveTurn, Pass, ready_units

MOST_TRIED = 6
SIMPLER = 0.6
"""The same move with another facing is the lesson, if it mends this share of the mistake."""

CLEAR_FLANK = 0.3
"""Less than for other mistakes, since another facing gives up nothing."""

ABANDONED_WORK = 0.4


class Played(NamedTuple):
    """Where an order leaves a unit: an entry of ``prospects``. With no ``route`` it keeps still."""

    prospects: Prospects
    entry: int
    facing: Direction | None
    route: Route | None = None

    @property
    def hex(self) -> Hex:
        return self.prospects.hexes[self.entry]

    def values(self, goal: Goal | None) -> Floats:
        values = self.prospects.towards(goal, may_leave=False)[:, self.entry]
        values[part.FACING] = -self.prospects.exposure(self.entry, self.facing)
        if self.route and not self.entry:
            values[part.FIELD] -= self.prospects.overwatch
            values[part.HALT] = self.prospects.halts[0]
        if not (self.route and self.route.ending == "halt"):
            values[part.HALT] = 0
        return values


def is_free_to_move(situation: Situation, unit: Unit) -> bool:
    able = unit.on_map and not (unit.held_down or unit.is_decoy or unit.mobility_kill)
    return able and not situation.stays_put(unit) and can_move(situation.view, unit)


def missed_moves(situation: Situation, only: str | None = None) -> Iterator[Fault]:
    for unit in ready_units(situation.view, MoveTurn):
        if only in (None, unit.id) and is_free_to_move(situation, unit):
            prospects = Prospects(situation, unit)
            for fault in _faults(prospects, Played(prospects, 0, unit.facing), Pass()):
                yield fault._replace(omission=True)


def poor_moves(situation: Situation, order: AnyOrder, route: Route) -> Iterator[Fault]:
    view = situation.view
    unit = view.units[route.unit]
    if situation.stays_put(unit):
        yield from _abandoned_work(situation, unit)
        return
    overruns = any(leg.overrun for leg in route.legs)
    if route.ending == "exit" or route.boarding or overruns or not is_free_to_move(situation, unit):
        return
    prospects, facing = Prospects(situation, unit), unit.facing
    if facing:
        facing = route.facings(turned=True)[-1] if route.legs else route.face or facing
    played = Played(prospects, 0, facing, route)
    if reach := along(situation, unit, route):
        played = Played(Prospects(situation, unit, reach), len(reach.hexes) - 1, facing, route)
    yield from _faults(prospects, played, order)


def _abandoned_work(situation: Situation, unit: Unit) -> Iterator[Fault]:
    view = situation.view
    at_stake = sum(adviser.extra_worth(view, unit) for adviser in situation.advisers)
    for tag in unit.tags:
        if tag.lost_by_moving(unit):
            why = f"{unit.id} moved, and so threw away the work that it had begun ({tag.rule})."
            yield Fault(unit.id, Pass(), ABANDONED_WORK * at_stake, tag.rule, "Work abandoned", why)


def _faults(prospects: Prospects, played: Played, order: AnyOrder) -> list[Fault]:
    """A move is at fault only if it is so whatever the unit was making for."""
    turned = _turned(played, order)
    # The coach does not weigh the teams, so a carrier that unloads is held only to its way there.
    unloads = played.route is not None and played.route.ending == "unload"
    least: Fault | None = None
    for goal in prospects.likely_goals():
        fault = _best_move(prospects, played, goal, unloads)
        if fault is None:
            return turned
        least = fault if least is None or fault.loss < least.loss else least
    return turned if least is None or (turned and turned[0].loss >= SIMPLER * least.loss) else [least]


def _turned(played: Played, order: AnyOrder) -> list[Fault]:
    """The same order, but facing the threat."""
    prospects, entry = played.prospects, played.entry
    unit, face, loss = prospects.unit, prospects.safest_facing(entry), prospects.exposure(entry, played.facing)
    if played.route is None:
        loss -= prospects.overwatch
    if face is None or loss < CLEAR_FLANK:
        return []
    halts = played.route is not None and played.route.ending == "halt"
    turns = [adviser.turning_order(unit, face, halts) for adviser in prospects.situation.advisers]
    if isinstance(order, Move) and order.path:
        turns = [structs.replace(order, face=face)]
    why = f"{_open_flank(played)}, where facing {face} would have been safer (H4)."
    legal = [turn for turn in turns if turn and turn.allowed(prospects.view)]
    return [Fault(unit.id, turn, loss, "H4", "A flank left open", why, clear=CLEAR_FLANK) for turn in legal[:1]]


def _best_move(prospects: Prospects, played: Played, goal: Goal | None, unloading: bool) -> Fault | None:
    margins = prospects.margins(prospects.towards(goal), played.values(goal), alone=played.route is None)
    if unloading:
        margins[part.HALT] = 0
    losses = np.where(prospects.advisable, margins.sum(axis=0), 0)
    for entry in map(int, np.argsort(-losses, kind="stable")[:MOST_TRIED]):
        if losses[entry] < CLEAR:
            break
        better = prospects.order(entry, goal) if entry else Pass()
        if unloading:
            if not (isinstance(better, Move) and better.destination == played.hex):
                continue
            better = structs.replace(better, ending="unload")
        if better.allowed(prospects.view):
            reason = _reason(prospects, entry, played, goal, int(margins[:, entry].argmax()))
            return Fault(prospects.unit.id, better, float(losses[entry]), *reason)
    return None


def _reason(prospects: Prospects, entry: int, played: Played, goal: Goal | None, main: int) -> tuple[str, str, str]:
    """The rule, the title and the sentence, by the part that weighed most."""
    view, unit, hex = prospects.view, prospects.unit, prospects.hexes[entry]
    # The order is judged, and the unit may never have arrived.
    did = f"{unit.id} {'was sent to' if played.entry else 'stayed in'} {played.hex}"
    instead = f"in {hex}" if entry else "by keeping still"
    way = "keeping still" if not entry else "another way there" if hex == played.hex else f"the way to {hex}"
    lapsing = [tag for tag in unit.tags if tag.lost_by_staying(unit)]
    risks = risks_of(view, unit, played.route) if played.route else []
    if lapsing and not played.entry and main in (part.FACING, part.COVER):
        guns = _guns(played, [0])
        rule, title = lapsing[0].rule, "An evasion wasted"
        why = f"{unit.id} declared evasion but entered no hex, so it lost the benefit under the guns of {guns}"
    elif main == part.FACING:
        rule, title, why = "H4", "A flank left open", f"{_open_flank(played)}, and would have been safer {instead}"
    elif main == part.COVER:
        here, there = played.prospects.danger(played.entry, played.facing), prospects.danger(entry, None)
        seen = prospects.lines.clear[:, entry].any()
        rule, title = "B5" if seen else "B3", "Left under the guns"
        why = f"{did}, open to fire from {_guns(played, [played.entry])}: it stood to lose {percent(here)} of its worth"
        why += f" there, and {percent(there)} {instead}" if seen else f", and was out of sight {instead}"
    elif main == part.GAUNTLET:
        guns = _guns(played, list(range(1, played.entry + 1)), moving=True)
        rule, title = "B8", "A drive into fire" if unit.is_vehicle else "A dash into fire"
        why = f"{did} through reaction fire from {guns}, when {way} was safer"
    elif main == part.MINES and (risk := next((risk for risk in risks if risk.odds), None)):
        rule, title = risk.rule, "A known hazard crossed"
        why = f"{did} by way of {risk.place}, where it knew of the danger ({risk.label.lower()}), when {way} was safer"
    elif main == part.SHELLS:
        rule, title, why = "B11", "Under its own shells", f"{did}, where its own side's shells were about to fall"
    elif main in (part.HAZARDS, part.MINES):
        rule, title, why = "B7", "Dangerous ground", f"{did}, which is dangerous ground, and was safer {instead}"
    elif main == part.HALT:
        rule, title = "B9", "A shot not taken"
        where = "there" if hex == played.hex else f"in {hex}"
        why = f"{did}, when it could have halted {where} and fired at {_quarry(prospects, entry, now=True)}"
    elif main == part.FIELD:
        rule, title = "B3" if entry else "B8", "A field of fire given up"
        why = f"{did}, when {instead} it would have had a better shot at {_quarry(prospects, entry)}"
    elif main == part.PRIZE:
        crossed = [step.hex for step in prospects.reach.paths[entry]] or [hex]
        prize = next((one for one in reversed(crossed) if one in prospects.situation.stakes), hex)
        rule, title = "B12", "An objective let go"
        deed = "guarded" if (held := view.all(Holding).get(prize)) and held.holder is unit.side else "taken"
        why = f"{did}, when it could have {deed} {objective_name(view, prize)}"
    elif entry in prospects.exits(goal):
        rule, title, why = "B12", "An exit missed", f"{did}, when it could have left the map and scored"
    else:
        rule, title = "B7", "Time lost"
        why = f"{did}, when {instead} it would have been nearer to {goal.name if goal else 'its goal'}"
    return rule, title, f"{why} ({rule})."


def _open_flank(played: Played) -> str:
    guns = _guns(played, [played.entry], flanking=True)
    stood = (
        f"was sent to {played.hex} facing {played.facing}" if played.entry else f"faced {played.facing} in {played.hex}"
    )
    return f"{played.prospects.unit.id} {stood}, with its flank open to {guns}"


def _guns(played: Played, entries: list[int], moving: bool = False, flanking: bool = False) -> str:
    """The worst of the enemies that bear on those hexes."""
    prospects = played.prospects
    situation, unit, lines = prospects.situation, prospects.unit, prospects.lines
    if not len(lines.rows):
        return "the enemy"
    threats = situation.threats
    columns, chance = threats.incoming(unit, lines, moved=bool(played.entry))
    harm = situation.gunnery.harm(unit.on_foot, columns[:, entries]) * chance[:, entries, None]
    facing = played.facing.number if played.facing and not moving else NO_FACING
    fear = (harm[..., facing] - (harm[..., NO_FACING] if flanking else 0)).max(axis=1, initial=0)
    if moving:
        fear *= threats.ready[lines.rows] & (threats.ahead[lines.rows] == 0)
    return _named(situation, lines.rows, fear)


def _quarry(prospects: Prospects, entry: int, now: bool = False) -> str:
    """A shot that is taken ``now`` cannot be at an enemy who has yet to come up."""
    threats, lines = prospects.situation.threats, prospects.lines
    harm = threats.outgoing(prospects.unit, lines)[:, entry]
    return _named(prospects.situation, lines.rows, harm * (threats.ahead[lines.rows] == 0) if now else harm, most=1)


def _named(situation: Situation, rows: Ints, weights: Floats, most: int = 2) -> str:
    """The contacts that weigh most, as the player knew them."""
    names: dict[str, str] = {}
    for at in np.argsort(-weights, kind="stable")[:most]:
        if weights[at] <= 0.3 * weights.max():
            break
        unit, _, ahead = situation.threats.contacts[rows[at]]
        if ahead:
            name = f"{unit.id or 'an unspotted enemy'} if it came up to {unit.hex}"
        elif unit.id in situation.view.units:
            name = unit.id
        else:
            name = f"{unit.id} (probably near {unit.hex})" if unit.id else f"the unspotted enemy in {unit.hex}"
        names.setdefault(unit.id or unit.hex, name)
    return listed(list(names.values())) if names else "the enemy"
