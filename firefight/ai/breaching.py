"""Known mines: who goes round them, which team clears them, and who has no time for either."""

from __future__ import annotations

from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from firefight.ai.goals import DELAYS, Goal, turns_for
from firefight.ai.marches import SWIM, Gait, Marches
from firefight.ai.worth import turns_in_hand
from firefight.board import Hex, Hexside, Place
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.mines import Minefield, clearing_done

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

MINED = 2 * SWIM
"""What a minefield adds to the march of a unit that will not enter one."""

CLEARING_STAKE = 10.0
SLACK = 1.0
"""It clears a way, if it can, where going round would leave fewer turns than this to spare."""


class Breach(NamedTuple):
    """``post`` is the hex from which the team works, and ``turns`` how long it will be until the mines are gone."""

    place: Place
    post: Hex
    turns: float


class Breaching:
    def __init__(self, view: View, anyone: Unit) -> None:
        self.marches = Marches(view, anyone, MINED)
        """Distances that keep out of all mines but those that are to be cleared."""
        self.breaches: dict[str, Breach] = {}
        """By team."""
        self.hurried: set[str] = set()
        """The units that can reach their goals in time only over mines."""

    def plan(self, situation: Situation, goals: dict[str, Goal]) -> dict[str, Goal]:
        """Settles each unit's way, and returns the goals of the teams that are to clear, and of their carriers."""
        view, before = situation.view, self.breaches
        self.breaches, self.hurried = {}, set()
        if not view.all(Minefield):
            return {}
        bridges = [site.hexside for site in situation.sites.values()]
        self.marches.update(view, bridges)
        opened: list[Place] = []
        for name, goal in goals.items():
            unit = view.units[name]
            if goal.task == "hold" or unit.mobility_kill:
                continue
            moves = turns_in_hand(view, goal.deadline) + (0 if unit.action else 1)
            march = self._march(self.marches, unit, goal.hexes)
            going_round = DELAYS * turns_for(view, unit, march) if march < MINED else float("inf")
            fields = [] if going_round + SLACK <= moves else _fields_on_the_way(situation, unit, goal, march < MINED)
            if not fields or fields[0][0] in opened:
                continue
            lane = self._clear(situation, unit, goal, fields, moves, before)
            if lane and (march >= MINED or lane < going_round):
                opened += [place for place, _ in fields]
                self.marches.update(view, bridges, opened)
            elif going_round > moves:
                self.hurried.add(name)
        self.breaches = {team: breach for team, breach in self.breaches.items() if breach.place in opened}
        return {
            view.units[team].carrier or team: Goal("clear", (post,), CLEARING_STAKE, f"the mines at {place}")
            for team, (place, post, _) in self.breaches.items()
        }

    def _clear(
        self,
        situation: Situation,
        unit: Unit,
        goal: Goal,
        fields: list[tuple[Place, Hex]],
        moves: int,
        before: dict[str, Breach],
    ) -> float | None:
        """Finds a team for the first of the fields, if all can be cleared in time. Returns the turns to the goal."""
        view, (place, post) = situation.view, fields[0]
        breach = next((breach for breach in self.breaches.values() if breach.place == place), None)
        offers = {
            team.id: offer
            for team in view.in_play(unit.side)
            if team.is_team and team.id not in self.breaches and (offer := self._offer(view, team, place, post))
        }
        team = min(offers, key=lambda team: offers[team].turns - (team in before), default=None)
        if breach is None and team is None:
            return None
        turns = breach.turns if breach else offers[team or ""].turns
        for (_, last), (_, following) in pairwise(fields):
            turns += ceil(last.distance(following) / view.tables.foot.movement.points)
            turns += view.tables.mines.phases_to_clear
        # The unit can follow the team through in the phase in which it finishes.
        onward = situation.marches.to(goal.hexes, Gait.of(unit))[situation.ground.index[fields[-1][1]]]
        turns += ceil(turns_for(view, unit, onward - situation.marches.mine_cost)) - 1
        if turns > moves:
            return None
        if breach is None and team:
            self.breaches[team] = offers[team]
        return float(turns)

    def _offer(self, view: View, team: Unit, place: Place, post: Hex) -> Breach | None:
        """How soon this team could have the place cleared."""
        work = view.tables.mines.phases_to_clear + (1 if team.action else 0)
        beside = team.hex.distance(place) == 1 if isinstance(place, Hex) else team.hex in place.hexes
        if beside and team.on_map:
            return Breach(place, team.hex, work - clearing_done(view, team, place))
        carrier = view.units[team.carrier] if team.carrier else None
        mover = carrier if carrier and not carrier.mobility_kill else team
        if (march := self._march(self.marches, mover, (post,))) >= SWIM:
            return None
        unloading = view.tables.carrying.unload_points if carrier else 0
        return Breach(place, post, ceil(turns_for(view, mover, march + unloading)) + work)

    def _march(self, marches: Marches, unit: Unit, hexes: tuple[Hex, ...]) -> float:
        return float(marches.to(hexes, Gait.of(unit))[marches.ground.index[unit.hex]])


def _fields_on_the_way(situation: Situation, unit: Unit, goal: Goal, way_round: bool) -> list[tuple[Place, Hex]]:
    """The mines on the shortest way, or with no way round on the one that crosses fewest, and the hex before each."""
    mines, gait, index = situation.view.all(Minefield), Gait.of(unit), situation.ground.index

    def way(marches: Marches) -> list[tuple[Hex, Hex]]:
        return list(pairwise([unit.hex, *marches.trail(unit.hex, goal.hexes, gait, 20 * MINED)]))

    steps, prices = way(situation.marches if way_round else situation.breaching.marches), situation.marches.steps(gait)
    # To keep off a mined bridge that way may cross the river beside it, which nobody can.
    if any(prices[index[origin], origin.neighbours.index(hex)] >= SWIM for origin, hex in steps):
        steps = way(situation.marches)
    return [(place, origin) for origin, hex in steps for place in (Hexside.between(origin, hex), hex) if place in mines]
