"""Which shot to take, if any is worth what it costs: the unit's move, its hiding place and its ammunition."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.adviser import Planner
from firefight.ai.decision import Decision, order_kinds, passing
from firefight.ai.gunnery import HARM, NO_FACING
from firefight.ai.situation import Situation
from firefight.ai.standing import standing
from firefight.ai.worth import FRIENDLY_FIRE, is_running, turns_left
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, listed
from firefight.rules.base.fire import Area, Fire, with_cover
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.odds import shifts_of, shot_costs
from firefight.rules.base.reaction import Opportunity, Reaction
from firefight.rules.base.turn import FireTurn

MOST_TARGETS = 5
MOST_WEIGHED = 16
RUN_FORGONE = 1.5
"""A vehicle that stops on its way to an exit loses the move, and stands another turn under fire."""

RUNNING_HARM = {Result.KF: 0.25, Result.KMS: 0.75}
"""For a vehicle that scores by leaving the map, its tracks matter more than its gun."""


class Choice(NamedTuple):
    """``urgency`` puts first the shots that may not be there later. ``gain`` is net of the ``ammunition``."""

    order: AnyOrder
    firer: Unit
    gain: float
    urgency: float
    why: Callable[[], str]
    ammunition: float = 0


def shoot(situation: Situation, plan: Planner) -> Decision:
    view = situation.view
    choices = sorted(
        [*_choices(situation), *_other_attacks(situation)], key=lambda choice: -choice.gain - choice.urgency
    )
    best_of_each = {choice.firer.id: choice for choice in reversed(choices)}
    for choice in [choice for choice in choices if best_of_each[choice.firer.id] is choice][:MOST_WEIGHED]:
        if choice.gain > 0 and choice.gain > _price(situation, plan, choice.firer, choice.ammunition):
            return Decision(choice.order, choice.why())
    for adviser in situation.advisers if isinstance(view.question, FireTurn) else ():
        if other := adviser.instead_of_firing(situation, plan):
            return other
    if not choices:
        return passing(view, "No unit has a shot.")
    return passing(view, "No shot is worth what it would cost in movement, concealment or ammunition.")


def _kind_of_shot(view: View, target: Unit) -> AttackKind:
    if not target.spotted:
        return AttackKind.AREA
    if isinstance(view.question, Reaction):
        return AttackKind.OPPORTUNITY if isinstance(view.question, Opportunity) else AttackKind.OVERWATCH
    return AttackKind.HALT if isinstance(view.question, HaltShot) else AttackKind.AIMED


def _choices(situation: Situation) -> Iterator[Choice]:
    view, threats, question = situation.view, situation.threats, situation.view.question
    if isinstance(question, HaltShot):
        firers = [view.units[question.unit]]
    else:
        armed = [unit for unit in view.in_play(situation.side) if unit.type.weapons]
        reacting = isinstance(question, Reaction)
        firers = [unit for unit in armed if not unit.action or (reacting and unit.has_spare_shot)]
    for firer in firers:
        here = situation.ground.index[firer.hex]
        rows = np.flatnonzero(threats.clear[:, here] & (threats.ahead == 0))
        aimed = swept = 0
        for row in rows[np.argsort(threats.distance[rows, here], kind="stable")]:
            target, belief, _ = threats.contacts[row]
            if isinstance(question, Reaction) and question.target != target.id:
                continue
            club = situation.gunnery.club.between(firer, target, view.turn, _kind_of_shot(view, target))
            if not situation.gunnery.has_shot(firer, target, threats.distance[row, here], club=club):
                continue
            if target.spotted and aimed < (MOST_TARGETS if situation.skill.tricks else 1):
                aimed += 1
                yield from _aimed(situation, firer, target, int(row))
            elif not target.spotted and target.on_foot and isinstance(question, FireTurn) and not swept:
                swept += 1
                yield from _sweep(situation, firer, target, belief)


def _aimed(situation: Situation, firer: Unit, target: Unit, row: int) -> Iterator[Choice]:
    view = situation.view
    for weapon in (None, *firer.type.weapons):
        order = Fire(firer.id, target.id, weapon)
        try:
            odds = order.check(view)
        except Refused:
            if weapon is None:
                return
            continue
        menace, on_firer = _menace(situation, row, firer)
        ammunition = _ammunition(situation, odds)
        gain = _gain(situation, target, odds, menace) - ammunition
        if odds.kind is AttackKind.OPPORTUNITY:
            gain += 0.3 * (1 - _chances(situation, odds)[Result.NONE])
        yield Choice(order, firer, gain, 0.3 * on_firer, partial(_why, situation, odds, target), ammunition)
        # Another weapon can be better only if the best one is halved, or uses something up.
        if weapon is None and not (odds.halvings or any(shot_costs(view, odds))):
            return


def _why(situation: Situation, odds: Odds, target: Unit) -> str:
    view, chances = situation.view, _chances(situation, odds)
    if not odds.on_table:
        effect = 1 - chances[Result.NONE]
        return f"{odds.by} has {odds.headline} at {target.id}: a {effect:.0%} chance to hurt or pin it."
    shot = Shot(odds.kind, view.units[odds.by], target.hex, target)
    head_on = structs.replace(shot, target=structs.replace(target, facing=None))
    flank = " in the flank" if target.facing and shifts_of(view, shot) != shifts_of(view, head_on) else ""
    return (
        f"{odds.by} can hit {target.id}{flank} on column {odds.column}, "
        f"where the chance to destroy it is {chances[Result.K]:.0%}."
    )


def _sweep(situation: Situation, firer: Unit, team: Unit, belief: float) -> Iterator[Choice]:
    view, order = situation.view, Area(firer.id, team.hex)
    try:
        odds = order.check(view)
    except Refused:
        return
    harm = situation.gunnery.harm_of(with_cover(view, odds))
    gain = belief * harm * (situation.worth(team) + _dislodging(situation, team)) - _ammunition(situation, odds)
    yield Choice(order, firer, gain, 0, lambda: f"{firer.id} can sweep {team.hex}, where a team is probably hiding.")


def _other_attacks(situation: Situation) -> Iterator[Choice]:
    """Any rule's orders whose preview is odds, or a tuple of odds. They need no adviser."""
    view = situation.view
    for kind in order_kinds(view) if isinstance(view.question, FireTurn) else ():
        for order in () if kind in (Fire, Area) or kind in situation.no_attacks else kind.candidates(view):
            try:
                preview = order.check(view)
            except Refused:
                continue
            attacks = preview if isinstance(preview, tuple) else (preview,)
            if not all(isinstance(odds, Odds) for odds in attacks):
                situation.no_attacks.add(kind)
                break
            if attacks and (firer := view.units.get(order.actor or attacks[0].by)):
                yield from _weigh_attack(situation, order, firer, attacks)


def _weigh_attack(situation: Situation, order: AnyOrder, firer: Unit, attacks: tuple[Odds, ...]) -> Iterator[Choice]:
    """The attack's harm to enemies less its harm to friends, if it may hit an enemy."""
    gain, urgency, hexes = -_ammunition(situation, attacks[0]), 0.0, []
    for odds, unit, belief in _victims(situation, attacks):
        if unit.side is situation.side:
            gain -= FRIENDLY_FIRE * _damage(situation, unit, odds)
            continue
        rows = [row for row, contact in enumerate(situation.threats.contacts) if contact.unit == unit]
        menace, on_firer = _menace(situation, rows[0], firer) if rows else (0, 0)
        gain += belief * _gain(situation, unit, odds, menace)
        urgency = max(urgency, 0.3 * on_firer)
        hexes.append(unit.hex)
    if hexes:
        why = f"{firer.id} does most harm by attacking {listed(sorted(set(hexes)))} with '{order}'."
        yield Choice(order, firer, gain, urgency, lambda: why)


def _victims(situation: Situation, attacks: tuple[Odds, ...]) -> Iterator[tuple[Odds, Unit, float]]:
    """Each unit attacked, with the belief that it is there. Odds with no target fall on whoever else is in the hex."""
    view, named = situation.view, {odds.target for odds in attacks}
    others = [(unit, belief) for unit, belief, _ in situation.contacts if unit.id not in named]
    others += [(unit, 1) for unit in view.counters(situation.side) if unit.id not in named]
    for odds in attacks:
        if odds.target in view.units:
            yield odds, view.units[odds.target], 1
        else:
            yield from (
                (odds, *other) for other in others if (other[0].hex, other[0].on_foot) == (odds.at, odds.on_foot)
            )


def _chances(situation: Situation, odds: Odds) -> dict[Result, float]:
    return {result: ways / 36 for result, ways in odds.chances(situation.view.tables).items()}


def _gain(situation: Situation, enemy: Unit, odds: Odds, menace: float) -> float:
    """What an attack gains: the damage, the ground that it clears, and the enemy's own shot that it forestalls."""
    chances = _chances(situation, odds)
    silenced = chances[Result.K] + chances[Result.KF] + 0.5 * (chances[Result.KMS] + chances[Result.S])
    return _damage(situation, enemy, odds) + _dislodging(situation, enemy) * chances[Result.K] + menace * silenced


def _damage(situation: Situation, target: Unit, odds: Odds) -> float:
    """The worth that the target loses on average."""
    if not odds.on_table:
        return situation.worth(target) * situation.gunnery.harm_of(odds)
    shares, chances = dict(HARM), _chances(situation, odds)
    if situation.skill.teamwork and is_running(situation.view, target):
        shares |= RUNNING_HARM
    # The same kind of kill again does next to nothing, and the other kind destroys.
    if target.firepower_kill:
        shares |= {Result.KF: HARM[Result.S], Result.KMS: HARM[Result.K]}
    if target.mobility_kill:
        shares |= {Result.KF: HARM[Result.K], Result.KMS: HARM[Result.S]}
    del shares[Result.NONE]
    abandoned = sum(adviser.chance_to_abandon(situation.view, target) for adviser in situation.advisers)
    harm = sum(chances[result] * (share + (1 - share) * abandoned) for result, share in shares.items())
    return situation.worth(target) * harm


def _dislodging(situation: Situation, target: Unit) -> float:
    """The gain from clearing an objective, which an enemy keeps everyone else out of."""
    return 0.4 * situation.stakes.get(target.hex, 0)


def _menace(situation: Situation, row: int, firer: Unit) -> tuple[float, float]:
    """What the target's own shot would take this turn: from whichever counter it chose, and from the firer."""
    threats, gunnery, index = situation.threats, situation.gunnery, situation.ground.index
    if not threats.ready[row]:
        return 0, 0
    losses = {}
    for friend in situation.view.counters(situation.side):
        here = index[friend.hex]
        if threats.clear[row, here] and (friend.spotted or friend.id == firer.id):
            club = gunnery.club.between(threats.contacts[row].unit, friend, situation.view.turn)
            shots, at = threats.shots_at(friend, club), (row, threats.distance[row, here])
            cover = gunnery.shifts(friend.on_foot, friend.has_moved(situation.view.turn))[here, :, NO_FACING].min()
            harm = gunnery.harm(friend.on_foot, shots.columns[at] + cover) * shots.confirmed[at]
            losses[friend.id] = float(harm) * situation.worth(friend)
    return 0.6 * max(losses.values(), default=0), losses.get(firer.id, 0)


def _ammunition(situation: Situation, odds: Odds) -> float:
    view, advisers = situation.view, situation.advisers
    return sum(adviser.price_of_shot(view, odds) + adviser.price_of_rounds(situation, odds) for adviser in advisers)


def _price(situation: Situation, plan: Planner, firer: Unit, ammunition: float = 0) -> float:
    """What the unit gives up by firing now."""
    view = situation.view
    if isinstance(view.question, HaltShot) or firer.action:
        return 0
    counter = view.units[firer.carrier] if firer.carrier else firer
    lines = situation.threats.lines(situation.ground.indices([counter.hex]))
    quiet = standing(situation, counter, lines, moved=counter.moved_on >= view.turn)
    price = 0.0
    if not counter.spotted:
        price += 0.7 * max(0, quiet.worth[0] - standing(situation, counter, lines, moved=False, fired=True).worth[0])
    if firer.carrier:
        return price
    move = plan(firer)
    waiting = quiet.overwatch[0] if isinstance(view.question, FireTurn) and not firer.suppressed else 0
    least = situation.temper.move_forgone
    forgone = least + (1 - least) / (1 + turns_left(view)) ** 2
    if situation.skill.teamwork:
        # The shot that it would wait for uses a round too.
        waiting = max(0, waiting - ammunition)
        if is_running(view, firer):
            forgone = RUN_FORGONE
    price += sum(adviser.price_of_acting(situation, firer) for adviser in situation.advisers)
    return float(price + 0.7 * waiting + forgone * (move.gain if move else 0))


# For the coach, which weighs a person's shots by the same sums


def shots_on_offer(situation: Situation) -> list[Choice]:
    return [*_choices(situation), *_other_attacks(situation)]


def gain_of_shot(situation: Situation, order: Fire) -> float:
    """Of any legal shot, even one that the computer would not have looked at."""
    view, odds = situation.view, order.check(situation.view)
    target = view.units[order.target]
    rows = [row for row, contact in enumerate(situation.threats.contacts) if contact.unit.id == target.id]
    choices = _aimed(situation, view.units[order.unit], target, rows[0]) if rows else ()
    known = [choice.gain for choice in choices if choice.order.check(view) == odds]
    return known[0] if known else _gain(situation, target, odds, 0) - _ammunition(situation, odds)


def price_of_firing(situation: Situation, plan: Planner, firer: Unit) -> float:
    return _price(situation, plan, firer)
