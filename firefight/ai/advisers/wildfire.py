"""G7: keeping clear of fires, and putting them where they trouble the enemy."""

from __future__ import annotations

import numpy as np

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision, passing
from firefight.ai.ground import Floats, gap
from firefight.ai.situation import Situation
from firefight.ai.worth import turns_left
from firefight.board import Hex
from firefight.engine.units import Unit
from firefight.rules.guest.wildfire.dominoes import Blaze, FireQuestion, Ignite, tinder
from firefight.rules.guest.wildfire.misfires import EnemyMisfire, MisfireQuestion, Misfires, OwnMisfire

SCORCHED = (0.7, 0.4, 0.04)
"""The share of its worth that a unit loses in a fire, next to one, where it is shaken, and a hex further off."""

UNKNOWN_SHOT = 0.5


class Wildfire(Adviser):
    rules = (Misfires,)

    def hazards(self, situation: Situation) -> Floats:
        nearest = np.full(len(situation.ground.hexes), len(SCORCHED))
        for blaze in situation.view.all(Blaze).values():
            nearest = np.minimum(nearest, situation.ground.bearings(blaze.hex)[0])
        shares: Floats = np.array([*SCORCHED, 0])[nearest]
        return shares

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        question = situation.view.question
        return _answer(situation, question) if isinstance(question, FireQuestion) else None


def _answer(situation: Situation, question: FireQuestion) -> Decision:
    view = situation.view
    if isinstance(question, EnemyMisfire):
        firer = view.units.get(question.paused.odds.by) if question.paused else None
        if firer and _loss(situation, firer, 1) > _second_roll(situation, question):
            return Decision(Ignite(), f"A fire beside {firer.id} would cost it more than a second roll could gain.")
        return passing(view, "A second roll is more of a danger than a fire beside the firer is a help.")
    assert question.source
    hex = max(tinder(view, question.source), key=lambda hex: _merit(situation, hex))
    if not isinstance(question, OwnMisfire):
        return Decision(Ignite(hex), f"A fire in {hex} does most to trouble the enemy and spare friends.")
    if _second_roll(situation, question) + _merit(situation, hex) > 0:
        return Decision(Ignite(hex), "A second roll is worth having a fire beside the firer.")
    return passing(view, "A fire would shake the firer, and a second roll is not worth that.")


def _second_roll(situation: Situation, question: MisfireQuestion) -> float:
    odds = question.paused.odds if question.paused else None
    if odds is None or odds.target is None:
        return UNKNOWN_SHOT
    return situation.gunnery.harm_of(odds) * situation.worth(situation.view.units[odds.target])


def _loss(situation: Situation, unit: Unit, distance: int) -> float:
    if distance >= len(SCORCHED):
        return 0
    lasting = min(1, turns_left(situation.view) / 2) if distance else 1
    return SCORCHED[distance] * lasting * situation.worth(unit)


def _merit(situation: Situation, hex: Hex) -> float:
    contacts, friends = situation.contacts, situation.view.counters(situation.side)
    gained = sum(belief * _loss(situation, unit, unit.hex.distance(hex)) for unit, belief, _ in contacts)
    lost = sum(_loss(situation, unit, unit.hex.distance(hex)) for unit in friends)
    toward_the_enemy = -0.001 * gap(hex, [contact.unit.hex for contact in contacts]) if contacts else 0
    return gained - lost + toward_the_enemy
