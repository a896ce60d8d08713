"""What does this rule change? The same shot or move, worked out with one rule on and with it off."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import structs

from firefight.board import Place
from firefight.engine.moves import Route
from firefight.engine.orders import AnyOrder
from firefight.engine.rule import Rule
from firefight.engine.scenario import Scenario
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Refused, Result, Term, count_of
from firefight.game.game import Game, read_order
from firefight.game.switches import COMPARED, switched
from firefight.rules import rulebook_for
from firefight.rules.ammunition import Ammunition, Supply
from firefight.rules.base.fire import Fire, Fired
from firefight.rules.base.going import Waypoint
from firefight.rules.base.mines import Minefield
from firefight.rules.base.movement import Move, Overrun
from firefight.rules.base.odds import odds_of
from firefight.rules.base.reaction import Hold, SetWatch
from firefight.rules.base.turn import Pass
from firefight.rules.evasive import Evading, EvasiveManoeuvre
from firefight.rules.facing import Facing
from firefight.rules.hexside_mines import HexsideMines
from firefight.rules.initiative import Initiative
from firefight.rules.night import NIGHT_VISION, Night, NightSights
from firefight.rules.staging import SetDie, Stage
from firefight.training.working import attack_in, places_of

_RULES = {rule.id: rule for rule in COMPARED.values()}


@dataclass(frozen=True)
class Subject:
    """An order in the view that it was given in. ``kind`` is set for a shot that has already been made."""

    scenario: Scenario
    view: View
    order: AnyOrder
    kind: AttackKind | None = None

    @property
    def description(self) -> str:
        """``A1's shot at T1``."""
        order = self.order
        if isinstance(order, Fire):
            return f"{order.unit}'s shot at {order.target}"
        if isinstance(order, Move) and order.path:
            return f"{order.unit}'s {'overrun' if isinstance(order, Overrun) else 'move'} to {order.path[-1].hex}"
        return f'the order "{order}"'


class Working(NamedTuple):
    """One side of a comparison: a ``headline``, the ``terms`` that add up to it, and further ``notes``."""

    headline: str
    terms: tuple[Term, ...] = ()
    notes: tuple[str, ...] = ()
    chances: dict[Result, float] | None = None
    odds: Odds | None = None
    route: Route | None = None
    refused_by: str | None = None
    places: tuple[Place, ...] = ()
    view: View | None = None
    """The position, as it is with the rule set this way."""


class Comparison(NamedTuple):
    rule: str
    title: str
    on: Working
    off: Working
    in_force: bool
    """Whether the game itself has the rule on."""

    supposing: str
    """What had to be assumed for the rule to have anything to act on."""

    @property
    def differs(self) -> bool:
        return self.on[:3] != self.off[:3]


def subject_of(game: Game, order: AnyOrder | str, audience: str | None = None) -> Subject:
    """An order that is being considered now. It need not be legal."""
    view = game.view(audience)
    return Subject(game.scenario, view, read_order(order, view))


def recorded_subjects(game: Game, entry: int, audience: str = Audience.UMPIRE) -> list[Subject]:
    """The order of ``game.entries[entry]`` and every shot that it led to, as far as the audience knew of them."""
    state, recorded = game.opening.copy(), game.entries[entry]
    for earlier in game.entries[:entry]:
        for event in earlier.events:
            event.apply(state)
    view, subjects = view_of(state, Audience(audience)), []
    if recorded.order and recorded.side and view.knows_secrets_of(recorded.side):
        order = read_order(recorded.order, view)
        if not isinstance(order, Fire | Pass | Hold | SetWatch | Stage | SetDie):
            subjects.append(Subject(game.scenario, view, order))
    for event in recorded.events:
        if isinstance(event, Fired):
            # Before the shot has used ammunition or shown a flash.
            view = view_of(state, Audience(audience))
        elif (odds := attack_in(event)) and odds.weapon and odds.kind is not AttackKind.AREA:
            firer, target = odds.by, odds.target or ""
            if firer in view.units and target in view.units:
                subjects.append(Subject(game.scenario, view, Fire(firer, target, odds.weapon), odds.kind))
        event.apply(state)
    return subjects


def compare(subject: Subject, rule_id: str) -> Comparison:
    """``rule_id`` is that of any optional rule. N1 to N5 stand for N, and A1 and A2 for A."""
    rule = _RULES.get(rule_id) or _RULES[rule_id[0]]
    with_rule, without = _view_with(subject, rule, True), _view_with(subject, rule, False)
    supposing = " ".join(_suppose(subject, rule, with_rule))
    in_force = rule.is_on(subject.view.options)
    on, off = (_working(subject, view, rule)._replace(view=view) for view in (with_rule, without))
    return Comparison(rule.id, rule.title, on, off, in_force, supposing)


def comparisons(subject: Subject) -> list[Comparison]:
    """A comparison for each rule: first those that changed the order, then those that would have, then the rest.

    Guest rules that are off are left out, since the battle has nothing for them to act on.
    """
    rules = [rule for rule in _RULES.values() if not rule.guest or rule.is_on(subject.view.options)]
    every = [compare(subject, rule.id) for rule in rules]
    # H6 changes who acts next after any order at all, which is seldom the point.
    return sorted(
        every, key=lambda one: (one.rule == Initiative.id, not one.differs, bool(one.supposing), not one.in_force)
    )


def _view_with(subject: Subject, rule: Rule, on: bool) -> View:
    rules = rulebook_for(structs.replace(subject.scenario, options=switched(subject.view.options, rule, on)))
    units = dict(subject.view.units)
    if isinstance(rule, Facing) and not on:
        units = {name: structs.replace(unit, facing=None) for name, unit in units.items()}
    return replace(subject.view, rules=rules, units=units)


def _suppose(subject: Subject, rule: Rule, view: View) -> Iterator[str]:
    """Give the units of ``view`` what the rule needs, and say so."""
    order, was_on = subject.order, rule.is_on(subject.view.options)
    plans = {plan.id: plan for _, _, plan in subject.scenario.unit_plans()}
    actor = view.units.get(order.actor or "")
    exposed: Unit | None = view.units.get(order.target) if isinstance(order, Fire) else actor
    if isinstance(rule, EvasiveManoeuvre) and isinstance(order, Fire | Move) and exposed and not exposed.tag(Evading):
        carrier = actor and view.units.get(actor.carrier or "")
        if exposed.type.kind in (UnitClass.TANK, UnitClass.APC) and not (carrier and carrier.tag(Evading)):
            view.units[exposed.id] = structs.replace(exposed, tags=(*exposed.tags, Evading()))
            yield f"Supposing that {exposed.id} were evading."
    if was_on:
        return
    if isinstance(rule, Facing) and exposed and exposed.is_vehicle:
        view.units[exposed.id] = structs.replace(exposed, facing=plans[exposed.id].facing)
        yield f"Supposing that {exposed.id} faced {plans[exposed.id].facing}."
    if isinstance(rule, Night):
        if actor and NIGHT_VISION.of(plans[actor.id]) and view.knows_secrets_of(actor.side):
            view.units[actor.id] = structs.replace(actor, tags=(*actor.tags, NightSights()))
        yield f"Supposing a {view.options.night} night."
    if isinstance(rule, Ammunition) and actor:
        view.units[actor.id] = structs.replace(actor, tags=(*actor.tags, Supply(0, actor.type.rounds)))
        yield f"Supposing that {actor.id} were low on ammunition."


def _working(subject: Subject, view: View, rule: Rule) -> Working:
    try:
        preview = _preview(subject, view)
    except Refused as refusal:
        places = refusal.places or places_of(subject.order, view)
        return Working("Not allowed", notes=(refusal.reason,), refused_by=refusal.rule, places=places)
    notes = (
        tuple(_chain_note(view)) if isinstance(rule, Initiative) and subject.kind in (None, AttackKind.AIMED) else ()
    )
    if isinstance(preview, Odds):
        terms = (preview.base, *preview.shifts, *preview.halvings)
        if not preview.on_table:
            notes = (f"{preview.in_words()}.", *notes)
        return Working(preview.headline, terms, notes, preview.chances(view.tables), odds=preview)
    if isinstance(preview, Route):
        headline = f"{preview.cost:g} MP of {preview.allowance:g}"
        return Working(headline, preview.terms, (*_mine_notes(view, preview), *notes), route=preview)
    return Working("Allowed")


def _preview(subject: Subject, view: View) -> object:
    order = subject.order
    if isinstance(order, Fire) and subject.kind:
        firer, target = view.units[order.unit], view.units[order.target]
        return odds_of(view, Shot(subject.kind, firer, target.hex, target), order.weapon)
    if isinstance(order, Fire):
        return order.odds_out_of_turn(view)
    if isinstance(order, Move):
        if Facing not in view.rules:
            order = structs.replace(order, path=tuple(Waypoint(step.hex) for step in order.path), face=None)
        return order.route_for(view, view.known_unit(order.unit))
    return order.check(view)


def _mine_notes(view: View, route: Route) -> Iterator[str]:
    mines, column = view.all(Minefield), view.tables.mines.column
    for leg in route.legs:
        if HexsideMines in view.rules and leg.hexside in mines:
            yield f"Mines on {leg.hexside} attack it on column {column}, while it is still in {leg.origin}."
        if leg.hex in mines:
            yield f"Mines attack it on column {column} in {leg.hex}."


def _chain_note(view: View) -> Iterator[str]:
    if Initiative not in view.rules:
        yield "The other side acts next."
    elif view.chain and view.chain.die:
        yield f"It leaves {count_of(view.chain.left - 1, 'activation')} of this chain."
    else:
        yield "A die would say how many units act in a row."
