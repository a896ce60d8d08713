"""Which shot to take, if any is worth what it costs: the unit's move, its hiding place and its ammunition."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from firefight.ai.decision import Decision, passing
from firefight.ai.flares import hand_flare
from firefight.ai.guest.drills import chance_to_bail
from firefight.ai.guest.overwatch import stand_to
from firefight.ai.gunnery import HARM, NO_FACING, pool_harm
from firefight.ai.manoeuvre import Manoeuvre
from firefight.ai.situation import Situation
from firefight.ai.standing import standing
from firefight.ai.worth import turns_left
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result
from firefight.rules.base.fire import Area, Fire, with_cover
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.odds import shot_costs
from firefight.rules.base.reaction import Reaction, has_spare_shot
from firefight.rules.base.turn import FireTurn

MOST_TARGETS = 5
MOST_WEIGHED = 16
MOVE_FORGONE = 0.5
"""A move that is put off is not all lost, except on the last turn."""

A_GOOD_SHOT = 1.6
"""What a scarce round might do later."""


class Choice(NamedTuple):
    """``urgency`` puts first the shots that may not be there later."""

    order: AnyOrder
    firer: Unit
    gain: float
    urgency: float
    why: str


def shoot(situation: Situation, manoeuvre: Manoeuvre) -> Decision:
    view = situation.view
    choices = sorted(_choices(situation), key=lambda choice: -choice.gain - choice.urgency)
    best_of_each = {choice.firer.id: choice for choice in reversed(choices)}
    for choice in [choice for choice in choices if best_of_each[choice.firer.id] is choice][:MOST_WEIGHED]:
        if choice.gain > 0 and choice.gain > _price(situation, manoeuvre, choice.firer):
            return Decision(choice.order, choice.why)
    if isinstance(view.question, FireTurn) and (other := hand_flare(situation) or stand_to(situation, manoeuvre)):
        return other
    if not choices:
        return passing(view, "No unit has a shot.")
    return passing(view, "No shot is worth what it would cost in movement, concealment or ammunition.")


def _choices(situation: Situation) -> Iterator[Choice]:
    view, threats, question = situation.view, situation.threats, situation.view.question
    if isinstance(question, HaltShot):
        firers = [view.units[question.unit]]
    else:
        armed = [unit for unit in view.in_play(situation.side) if unit.type.weapons]
        reacting = isinstance(question, Reaction)
        firers = [unit for unit in armed if not unit.action or (reacting and has_spare_shot(view, unit))]
    for firer in firers:
        here = situation.ground.index[firer.hex]
        rows = np.flatnonzero(threats.clear[:, here] & (threats.ahead == 0))
        aimed = swept = 0
        for row in rows[np.argsort(threats.distance[rows, here], kind="stable")]:
            target, belief, _ = threats.contacts[row]
            if situation.gunnery.shots(firer, target).columns[threats.distance[row, here]] < 1:
                continue
            if target.spotted and aimed < (MOST_TARGETS if situation.skill.tricks else 1):
                if not isinstance(question, Reaction) or question.target == target.id:
                    aimed += 1
                    yield from _aimed(situation, firer, target, int(row))
            elif not target.spotted and target.on_foot and isinstance(question, FireTurn) and not swept:
                swept += 1
                yield from _sweep(situation, firer, target, belief)


def _aimed(situation: Situation, firer: Unit, target: Unit, row: int) -> Iterator[Choice]:
    view = situation.view
    counted = view.options.ammo is not False and len(firer.type.weapons) > 1
    for weapon in (None, *firer.type.weapons) if counted else (None,):
        order = Fire(firer.id, target.id, weapon)
        try:
            odds = order.check(view)
        except Refused:
            continue
        chances = {result: ways / 36 for result, ways in odds.chances(view.tables).items()}
        harm = pool_harm(odds.pool) if odds.pool else _harm(target, chances, chance_to_bail(view, target))
        gain = situation.worth(target) * harm
        menace, on_firer = _menace(situation, row, firer)
        gain += menace * (chances[Result.K] + chances[Result.KF] + 0.5 * (chances[Result.KMS] + chances[Result.S]))
        if odds.kind is AttackKind.OPPORTUNITY:
            gain += 0.3 * (1 - chances[Result.NONE])
        gain += _dislodging(situation, target) * chances[Result.K]
        yield Choice(order, firer, gain - _ammunition(view, odds), 0.3 * on_firer, _why(odds, chances))


def _why(odds: Odds, chances: dict[Result, float]) -> str:
    if pool := odds.pool:
        effect = 1 - chances[Result.NONE]
        return f"{odds.by} has {pool.dice}d{pool.sides} at {odds.target}: a {effect:.0%} chance to hurt or pin it."
    flank = " in the flank" if any(shift.name == "flank" for shift in odds.shifts) else ""
    return (
        f"{odds.by} can hit {odds.target}{flank} on column {odds.column}, "
        f"where the chance to destroy it is {chances[Result.K]:.0%}."
    )


def _sweep(situation: Situation, firer: Unit, team: Unit, belief: float) -> Iterator[Choice]:
    view, order = situation.view, Area(firer.id, team.hex)
    try:
        odds = order.check(view)
    except Refused:
        return
    harm = situation.gunnery.harm_of(with_cover(view, odds))
    gain = belief * harm * (situation.worth(team) + _dislodging(situation, team)) - _ammunition(view, odds)
    yield Choice(order, firer, gain, 0, f"{firer.id} can sweep {team.hex}, where a team is probably hiding.")


def _harm(target: Unit, chances: dict[Result, float], bails: float) -> float:
    """The share of its worth that the target loses, if after any result it is abandoned with the chance ``bails``."""
    shares = dict(HARM)
    # The same kind of kill again does next to nothing, and the other kind destroys.
    if target.firepower_kill:
        shares |= {Result.KF: HARM[Result.S], Result.KMS: HARM[Result.K]}
    if target.mobility_kill:
        shares |= {Result.KF: HARM[Result.K], Result.KMS: HARM[Result.S]}
    del shares[Result.NONE]
    return sum(chances[result] * (share + (1 - share) * bails) for result, share in shares.items())


def _dislodging(situation: Situation, target: Unit) -> float:
    """An enemy in an objective keeps everyone else out of it."""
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
            shots, at = threats.shots_at(friend), (row, threats.distance[row, here])
            cover = gunnery.shifts(friend.on_foot, friend.has_moved(situation.view.turn))[here, :, NO_FACING].min()
            harm = gunnery.harm(friend.on_foot, shots.columns[at] + cover) * shots.confirmed[at]
            losses[friend.id] = float(harm) * situation.worth(friend)
    return 0.6 * max(losses.values(), default=0), losses.get(firer.id, 0)


def _ammunition(view: View, odds: Odds) -> float:
    """Nothing while there is enough for every other turn that remains. Turns of fire are only halved when they go."""
    wanted = turns_left(view) / 2
    price = 0.0
    for cost in shot_costs(view, odds):
        scarcity = max(0, 1 - cost.value / wanted) if wanted else 0
        dearness = 1 if cost.name == "rounds" or odds.kind is AttackKind.AREA else 0.6
        price += A_GOOD_SHOT * scarcity * dearness * min(1, wanted / 2)
    return price


def _price(situation: Situation, manoeuvre: Manoeuvre, firer: Unit) -> float:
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
    plan = manoeuvre.plan(firer)
    waiting = quiet.overwatch[0] if isinstance(view.question, FireTurn) and not firer.suppressed else 0
    forgone = MOVE_FORGONE + (1 - MOVE_FORGONE) / (1 + turns_left(view)) ** 2
    return float(price + 0.7 * waiting + forgone * (plan.gain if plan else 0))
