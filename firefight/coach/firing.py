"""Mistakes in fire: a shot not taken, a poor target, and a shot that was not worth taking."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from firefight.ai.moving import best_move
from firefight.ai.shooting import Choice, gain_of_shot, price_of_firing, shots_on_offer
from firefight.ai.situation import Situation
from firefight.coach.faults import CLEAR, Fault
from firefight.engine.cards import percent, signed
from firefight.engine.orders import AnyOrder
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result
from firefight.rules.base.fire import Area, Fire
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.reaction import Reaction
from firefight.rules.base.turn import Pass
from firefight.rules.guest.close_combat.assault import Assault, CloseCombat, held_next_to

DOUBT = 0.8
"""What is counted of the better shot's gain."""

BLIND_SWEEP = 0.2
"""What area fire is allowed for a suspicion that the computer does not share."""

THRIFT = 0.7
"""What is counted of the move and the concealment that a pass kept."""

SPENDTHRIFT = 0.4
"""What is counted of the move and the concealment that a shot gave up."""


def missed_shots(situation: Situation, only: str | None = None) -> Iterator[Fault]:
    """For each unit, the shot that a pass lets go."""
    view, plan = situation.view, partial(best_move, situation)
    choices = sorted(shots_on_offer(situation), key=lambda choice: choice.gain)
    for name, choice in {choice.firer.id: choice for choice in choices}.items():
        if only not in (None, name) or DOUBT * choice.gain < CLEAR:
            continue
        loss = DOUBT * (choice.gain - THRIFT * max(0, price_of_firing(situation, plan, choice.firer)))
        if not isinstance(choice.order, Fire):
            yield Fault(name, choice.order, loss, "B5", "A shot not taken", f"{choice.why()[:-1]} (B5).", omission=True)
            continue
        odds = choice.order.check(view)
        rule, lapse = "B5", "held its fire, though it had"
        if isinstance(view.question, Reaction):
            rule, lapse = "B8", "took no reaction fire, though it had"
        elif isinstance(view.question, HaltShot):
            rule, lapse = "B9", "took no shot after moving, though it had"
        elif flank := next((term for term in odds.shifts if term.name == "flank"), None):
            rule = flank.rule
        why = f"{name} {lapse} {_shot(view, odds)} ({rule})."
        yield Fault(name, choice.order, loss, rule, "A shot not taken", why, omission=True)


def poor_shots(situation: Situation, played: Fire | Area) -> Iterator[Fault]:
    view, choices = situation.view, shots_on_offer(situation)
    firer, odds = view.units[played.unit], played.check(view)
    if isinstance(played, Fire):
        gain, shared = gain_of_shot(situation, played), _left_to_it(view, played, choices)
        did = f"took {_shot(view, odds)}"
    else:
        same = (one.gain for one in choices if isinstance(one.order, Area) and one.order.hex == played.hex)
        gain, shared, did = max([BLIND_SWEEP, *same]), 1.0, f"swept {played.hex} with area fire"
    for choice in choices:
        if choice.firer is not firer or not isinstance(choice.order, Fire) or choice.gain <= gain:
            continue
        # Spreading a side's fire is no mistake, so the shot must be better whether or not friends join in.
        loss = min(choice.gain - gain, choice.gain * _left_to_it(view, choice.order, choices) - gain * shared)
        better = choice.order.check(view)
        rule, remark = _difference(view, odds, better)
        title = "The wrong weapon" if odds.target == better.target else "The wrong target"
        named = odds.target == better.target
        had = _shot(view, better) + (f" with its {view.tables.weapon_name(better.weapon or '')}" if named else "")
        why = f"{firer.id} {did}, when it had {had}{remark} ({rule})."
        yield Fault(firer.id, choice.order, DOUBT * loss, rule, title, why)
    loss = SPENDTHRIFT * price_of_firing(situation, partial(best_move, situation), firer) - gain
    rule, why = "B5", f"{firer.id} {did}, and a unit that fires is seen and cannot move in that turn (B5)."
    forgone = sum(adviser.price_of_acting(situation, firer) for adviser in situation.advisers)
    if gain < 0:
        why = f"{firer.id} {did}, which was not worth its scarce ammunition (B5)."
    elif forgone > gain and (assault := _best_assault(view, firer)):
        rule, why = "G8", f"{firer.id} {did}, and so gave up {assault} in the movement phase (G8)."
    yield Fault(firer.id, Pass(), loss, rule, "A shot wasted", why)


def _best_assault(view: View, team: Unit) -> str | None:
    """In words, the one that the team is likeliest to win."""
    options = []
    for hex in held_next_to(view, team) if CloseCombat in view.rules else ():
        with suppress(Refused):
            for fight in Assault(team.id, hex).prospects_for(view, team).fights[:1]:
                options.append((sum(chance for lead, chance in fight.leads().items() if lead > 0), fight.target))
    if not options:
        return None
    chance, target = max(options)
    return f"an assault on {target}, {percent(chance)} to win,"


def _left_to_it(view: View, order: Fire, choices: list[Choice]) -> float:
    """The share of a shot's gain that remains if the best of the other units fires at that target too."""
    others: list[AnyOrder] = [
        one.order
        for one in choices
        if isinstance(one.order, Fire) and one.order.target == order.target and one.firer.id != order.unit
    ]
    return 1 - 0.5 * max((_chance_to_kill(view, other.check(view)) for other in others), default=0)


def _chance_to_kill(view: View, odds: Odds) -> float:
    return odds.chances(view.tables)[Result.K] / 36


def _shot(view: View, odds: Odds) -> str:
    if not odds.on_table:
        return f"{odds.headline} at {odds.target}"
    flank = "".join(f"'s flank, {signed(term.value)}," for term in odds.shifts if term.name == "flank")
    return f"a shot at {odds.target}{flank} on column {odds.column}, {percent(_chance_to_kill(view, odds))} to destroy"


def _difference(view: View, played: Odds, better: Odds) -> tuple[str, str]:
    """The rule that does most to set the two shots apart, and any words that it needs."""
    if played.target != better.target and _chance_to_kill(view, better) <= _chance_to_kill(view, played):
        return "B5", f", and {better.target} mattered more" if played.target else ""
    if halved := [term for term in played.halvings if term not in better.halvings]:
        return halved[0].rule, ", which needed no confirming"
    gaps = [(term.value, term.rule, "") for term in better.shifts if term not in played.shifts and term.value > 0]
    gaps = [gap for gap in gaps if gap[1] not in {term.rule for term in played.shifts if term.value > 0}]
    for term in played.shifts:
        if term.value < 0 and term not in better.shifts and played.target:
            gaps.append((-term.value, term.rule, f", without the {signed(term.value)} for {term.brief}"))
    _, rule, remark = max(gaps, key=lambda gap: gap[0], default=(0, "B5", ""))
    return rule, remark
