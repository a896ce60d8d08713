"""What the end of a look-ahead is worth, in points."""

from __future__ import annotations

import numpy as np

from firefight.ai.contacts import Contact
from firefight.ai.ground import Floats
from firefight.ai.lookahead.force import covers_from, marches_from
from firefight.ai.lookahead.outlook import Strength, edge, forecast, strength
from firefight.ai.lookahead.playout import SIGNS, Fight, Playout
from firefight.ai.lookahead.troops import Troops
from firefight.ai.situation import Situation
from firefight.ai.worth import point, turns_left
from firefight.engine.scenario import Hidden

WINNING, MATERIAL = 20.0, 0.3
"""The weights of the chance of winning, and of what the units are worth in themselves."""

LAST_TURN_WIN, LAST_TURN_POINTS = 6.0, 0.06
DOUBT, BLIND_DOUBT = 0.15, 0.5
"""How far off, in points, its idea of the final score may be."""

DIGGING_CAUTION, DIGGING_DOUBT = 0.2, 2.0
"""Against an enemy who sits on a lead, units that are kept are of no use, and no deficit is taken to be hopeless."""

ENEMY_MERIT = 0.2
TO_WIN = 0.5
"""A draw is not a win."""


class Judge:
    def __init__(
        self, situation: Situation, fight: Fight, points: Floats, absent: tuple[list[Contact], list[Contact]]
    ) -> None:
        """``points`` are the objectives' full worths, and ``absent`` is each side's units that take no part."""
        view, victory = situation.view, situation.view.rules.victory
        self._fight, self._turns = fight, turns_left(view)
        self._caution = np.array(
            [situation.caution(unit) ** 0.5 if self._turns else 1 for unit in fight.forces[0].units]
        )
        self._digging_out = situation.tempo.must_be_dug_out
        if self._digging_out:
            self._caution = DIGGING_CAUTION * self._caution
        self._points, self._doubt = points, BLIND_DOUBT if view.options.hidden is Hidden.BLIND else DOUBT
        self._lead = situation.lead * point(view) - (fight.holders * self._points).sum() - TO_WIN * point(view)
        self._on_points = bool(situation.stakes) and not (victory.exits or victory.break_off)
        self._absent = [_strength_of(situation, contacts) for contacts in absent] if self._on_points else []

    def worth(self, playout: Playout) -> Floats:
        """For each game."""
        friends, enemies = playout.sides
        every = slice(None)
        material: Floats = (friends.worths(every) * self._caution).sum(axis=1) - enemies.worths(every).sum(axis=1)
        material += (playout.holders * self._fight.points).sum(axis=1) - ENEMY_MERIT * enemies.merit
        if not self._on_points:
            return material + friends.merit
        lead: Floats = self._lead + sum(
            sign * ((troops.alive - troops.began) * troops.force.prizes).sum(axis=1)
            for sign, troops in zip(SIGNS, playout.sides, strict=True)
        )
        if not self._turns:
            lead += (playout.holders * self._points).sum(axis=1) + friends.merit
            return LAST_TURN_WIN * lead / (self._doubt + abs(lead)) + LAST_TURN_POINTS * lead
        own, other = (
            self._strength(troops).joined(rest) for troops, rest in zip(playout.sides, self._absent, strict=True)
        )
        # One who sits loses no unit that is not sought out.
        to_come, variance = forecast(own, other, playout.holders, self._points, self._turns, not self._digging_out)
        doubt = DIGGING_DOUBT if self._digging_out else 1
        winning = doubt * edge((lead + to_come) / doubt, variance + _variance(friends) + _variance(enemies))
        return WINNING * winning + MATERIAL * material + friends.merit

    def _strength(self, troops: Troops) -> Strength:
        force, turns = troops.force, self._turns - 1 + troops.unspent * troops.calm
        return strength(
            troops.alive,
            troops.mobile,
            troops.armed * force.powers,
            force.marches[troops.at],
            force.covers[troops.at],
            turns,
        )


def _strength_of(situation: Situation, contacts: list[Contact]) -> Strength:
    index = situation.ground.indices
    marches = [marches_from(situation, unit, index([unit.hex]))[0] for unit, *_ in contacts]
    return strength(
        np.array([[belief for _, belief, _ in contacts]]),
        np.array([[float(not unit.mobility_kill) for unit, *_ in contacts]]),
        np.array([[situation.power(unit) for unit, *_ in contacts]]),
        np.array(marches).reshape(1, len(contacts), len(situation.stakes)),
        covers_from(situation, index(unit.hex for unit, *_ in contacts))[None],
        np.full((1, len(contacts)), float(turns_left(situation.view))),
    )


def _variance(troops: Troops) -> Floats:
    """What the averaged shots leave in doubt. It makes a side that is behind take chances, and one ahead avoid them."""
    force = troops.force
    fit = troops.alive * np.where(force.powers > 0, 0.3 + 0.7 * troops.armed, 1)
    variance: Floats = ((1 + force.prizes + 3 * force.powers) ** 2 * fit * (1 - fit)).sum(axis=1)
    return variance
