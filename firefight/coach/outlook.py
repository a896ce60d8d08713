"""The US's chance of winning from a position: a few measures of it, and weights fitted to the computer's games."""

from __future__ import annotations

from math import exp, sqrt, tanh

import numpy as np

from firefight.ai.ground import Floats, gap
from firefight.board import Hex
from firefight.coach.weights import WEIGHTS
from firefight.engine.position import Position
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.words import SIDES, Phase, Side
from firefight.rules.base.edges import Due, LeftBy, counts_for, hexes_of
from firefight.rules.base.losses import losses_to_break
from firefight.rules.base.objectives import Holding
from firefight.rules.base.victory import Earned

MEASURES = (
    *("banked", "held", "safe", "contest", "posted", "exits"),
    *("force", "guns", "breaking", "race", "us", "held early", "contest early"),
)
SUREST = 0.99
"""No game that goes on is given more than this."""

DOUBTED, MOST_DOUBTED = 0.6, 0.9
"""Battles are mostly made to be fair, by ground, mines and artillery that it cannot weigh. So it takes off this share
of the lead that it sees at the start, up to so much in log odds, and less as the turns run out."""

_MIGHT = {UnitClass.TANK: 1.0, UnitClass.APC: 0.5, UnitClass.FOOT: 0.35}
_UNHARMED = 0.965
_DETOURS = 1.3
_MOST_OBJECTIVES = 12
_MIGHTS, _GUNS, _SCORED, _AT_STAKE, _EXITS, _LOST, _COUNT, _FIXED = range(8)


class Outlook:
    """It follows one game. Each unit adds a row to its side's totals, so a change to one unit is cheap to weigh."""

    def __init__(self, opening: Position) -> None:
        victory = self._victory = opening.rules.victory
        self._objectives = sorted(victory.objectives, key=lambda objective: -abs(objective.points))[:_MOST_OBJECTIVES]
        self._exits: list[tuple[Hex, ...]] = [hexes_of(opening.board, way) for way in victory.exits]
        self._length = opening.rules.turns_after(opening.turn) + 1
        self._rows: dict[str, tuple[Unit, Floats]] = {}
        self._width = _FIXED + 2 * len(self._objectives) + len(self._exits)
        self._totals = {side: np.zeros(self._width) for side in SIDES}
        self._position, self._moment = opening, (-1, opening.phase)
        self.follow(opening)
        self._doubt = min(MOST_DOUBTED, max(-MOST_DOUBTED, DOUBTED * self._odds(None)))

    def follow(self, position: Position) -> None:
        self._position = position
        if self._moment != (position.turn, position.phase):
            self._moment, self._rows = (position.turn, position.phase), {}
            self._totals = {side: np.zeros(self._width) for side in SIDES}
        for name, unit in position.units.items():
            known = self._rows.get(name)
            if known is None or known[0] is not unit:
                self._rows[name] = unit, (row := self._row(unit))
                self._totals[unit.side] += row if known is None else row - known[1]

    def chance(self, instead: Unit | None = None) -> float:
        """A draw counts as half a win. With ``instead``, as if that unit stood in place of its present self."""
        if outcome := self._position.outcome:
            return 0.5 if outcome.winner is None else float(outcome.winner is Side.US)
        odds = self._odds(instead) - self._doubt * self._left()
        return min(SUREST, max(1 - SUREST, (1 + tanh(odds / 2)) / 2))

    def measures(self, instead: Unit | None = None) -> list[float]:
        """In the order of ``MEASURES``. Each is above 0 where it favours the US."""
        position, totals = self._position, dict(self._totals)
        if instead:
            totals[instead.side] = totals[instead.side] + self._row(instead) - self._rows[instead.id][1]
        us, ussr = (totals[side].tolist() for side in (Side.US, Side.USSR))
        left = self._left()
        earned = {side: start.points for side in SIDES if (start := position.all(Earned).get(side))}
        banked = ussr[_SCORED] - us[_SCORED] + earned.get(Side.US, 0) - earned.get(Side.USSR, 0)
        held = safe = contest = posted = open_points = 0.0
        for number, objective in enumerate(self._objectives):
            holder = position.all(Holding)[objective.hex].holder
            sign, at = 0 if holder is None else 1 if holder is Side.US else -1, _FIXED + 2 * number
            ours, theirs = us[at], ussr[at]
            threatened = 1 - exp(-2 * (theirs if sign > 0 else ours if sign < 0 else ours + theirs))
            held += objective.points * sign * threatened
            safe += objective.points * sign * (1 - threatened)
            contest += objective.points * threatened * (ours - theirs) / (ours + theirs + 0.5)
            posted += objective.points * threatened * (tanh(us[at + 1]) - tanh(ussr[at + 1]))
            open_points += abs(objective.points) * threatened
        # How far the score may yet swing.
        fighting = min(us[_AT_STAKE], ussr[_AT_STAKE]) + 0.25 * (us[_AT_STAKE] + ussr[_AT_STAKE])
        swing = 0.5 + 0.5 * open_points + 0.3 * abs(us[_EXITS] + ussr[_EXITS]) + 0.4 * fighting * sqrt(left + 0.05)
        decided_on_points = 0.3 if any(way.required for way in self._victory.exits) else 1
        points = banked, held, safe, contest, posted, us[_EXITS] - ussr[_EXITS]
        return [
            *(decided_on_points * amount / swing for amount in points),
            sqrt(left) * _balance(us[_MIGHTS], ussr[_MIGHTS]),
            sqrt(left) * _balance(us[_GUNS], ussr[_GUNS]),
            self._breaking(Side.USSR, ussr) - self._breaking(Side.US, us),
            self._race(Side.US, us) - self._race(Side.USSR, ussr),
            left,
            *(left * decided_on_points * amount / swing for amount in (held, contest)),
        ]

    def _odds(self, instead: Unit | None) -> float:
        return sum(WEIGHTS[name] * measure for name, measure in zip(MEASURES, self.measures(instead), strict=True))

    def _left(self) -> float:
        return self._moves_left(self._position.rules.last_turn, None) / self._length

    def _breaking(self, side: Side, totals: list[float]) -> float:
        if not (percent := self._victory.break_off.get(side)):
            return 0
        return min(1.0, totals[_LOST] / losses_to_break(round(totals[_COUNT]), percent)) ** 2

    def _race(self, side: Side, totals: list[float]) -> float:
        """How it stands in a race to leave the map, from -1 to 1. One that it need not win never counts against it."""
        standings = [0.0]
        for way, runners in zip(self._victory.exits, totals[self._width - len(self._exits) :], strict=True):
            if way.side is side and way.wins_with:
                standing = tanh((runners - way.wins_with + 0.5) / sqrt(way.wins_with))
                standings.append(standing if way.required else (1 + standing) / 2)
        return max(standings, key=abs)

    def _moves_left(self, last_turn: int, unit: Unit | None) -> float:
        position = self._position
        if unit and (due := position.units[unit.carrier or unit.id].tag(Due)) and due.turn > position.turn:
            return max(0, position.rules.turns_after(position.turn, last_turn) - (due.turn - position.turn) + 1)
        if position.turn > last_turn:
            return 0
        to_come = position.phase in (Phase.SETUP, Phase.FIRE, Phase.MOVEMENT)
        return position.rules.turns_after(position.turn, last_turn) + (
            to_come and not (unit and (unit.action or unit.suppressed))
        )

    def _in_time(self, unit: Unit, distance: int, last_turn: int) -> float:
        """From 0 to 1, by the moves that it would have to spare."""
        position = self._position
        mover = position.units[unit.carrier] if unit.carrier else unit
        moves = 0 if mover.mobility_kill else self._moves_left(last_turn, unit)
        if not (distance and moves):
            return float(not distance)
        needed = _DETOURS * distance / max(0.5, position.tables.mp(mover.type, mover.on_foot))
        return (1 + tanh((moves - needed) / (0.3 + 0.3 * needed))) / 2

    def _row(self, unit: Unit) -> Floats:
        row, victory, last_turn = np.zeros(self._width), self._victory, self._position.rules.last_turn
        if unit.is_decoy:
            return row
        points, races = victory.points_for(unit.type_id, unit.type), self._width - len(self._exits)
        row[_COUNT] = 1
        if unit.destroyed:
            row[_SCORED], row[_LOST] = points, 1
            return row
        if gone := unit.tag(LeftBy):
            row[_SCORED] = -gone.points
            row[races:] = [way.side is unit.side and counts_for(way, unit) for way in victory.exits]
            return row
        might = _MIGHT.get(unit.type.kind, 0.2) * (0.2 if unit.firepower_kill else 1)
        row[_GUNS] = might if unit.type.kind is UnitClass.TANK else 0
        row[_MIGHTS], row[_AT_STAKE] = might * (0.6 if unit.mobility_kill else 1), points
        for number, objective in enumerate(self._objectives):
            distance = unit.hex.distance(objective.hex)
            row[_FIXED + 2 * number] = max(0.2, might) * self._in_time(unit, distance, last_turn)
            row[_FIXED + 2 * number + 1] = max(0.2, might) * 0.7**distance
        prizes = []
        for number, (way, hexes) in enumerate(zip(victory.exits, self._exits, strict=True)):
            if way.side is unit.side and counts_for(way, unit):
                distance = gap(unit.hex, hexes) + 1
                # The further it has to go, the likelier it is to be stopped.
                in_time, unharmed = self._in_time(unit, distance, way.last_turn(last_turn)), _UNHARMED**distance
                row[races + number] = in_time * unharmed
                prizes.append(in_time * (way.points * unharmed - points * (1 - unharmed)))
        row[_EXITS] = max(prizes, default=0)
        return row


def _balance(ours: float, theirs: float) -> float:
    return (ours - theirs) / (ours + theirs + 1)
