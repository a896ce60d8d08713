"""The plan for the whole force: who holds, who overwatches, who goes round, who waits and who is kept back.

It is drawn up whenever goals are shared out. It works by changing goals, and what each hex on the way is worth.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from firefight.ai.club import marching_points
from firefight.ai.goals import DELAYS, GUARD_TURNS, Goal, turns_for
from firefight.ai.ground import Flags, Floats, Ints
from firefight.ai.gunnery import TANK
from firefight.ai.marches import SWIM, Gait
from firefight.ai.worth import turns_in_hand
from firefight.board import Hex, Sight
from firefight.engine.tables import MissionKind, UnitClass
from firefight.engine.units import Unit
from firefight.engine.words import listed
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.objectives import Holding
from firefight.rules.base.sight import smoke_hexes

if TYPE_CHECKING:
    from firefight.ai.situation import Situation

WATCHED = 0.08
"""Ground is watched if a tank in it would expect to lose this share of its worth."""

ABREAST = 0.8
LEFT_BEHIND = 3.0
"""In turns of march: an attack waits for a unit that is more than ``ABREAST`` behind, but not ``LEFT_BEHIND``."""

FOR_THE_FIGHT = 2
"""The turns to spare that an attack keeps for fighting its way in, and will not spend in waiting for smoke."""

TOO_EARLY = 0.5
"""What watched ground costs a unit that is to wait, beyond the progress that it is not credited with."""

ANSWERING = 0.5
"""The chance that a watching gun gives itself away by firing, and so can be answered."""

LONG_RANGE = 12
FLANK_RANGES = range(2, 9)
MOST_FLANKERS_TRIED = 3
FROM_THE_FLANK = 1.0
"""A unit at its place on the flank is abreast of one that is this many turns from the objective."""

LEAST_FOR_A_RESERVE = 4
RESERVE_PACE = 1.5
POSTS_APART = 1.2
COMMITTED_AT = 1.5
"""A reserve is kept while its posts are ``POSTS_APART`` turns apart, until the enemy is this many turns from one."""


class Role(NamedTuple):
    """The unit gains nothing by entering watched ground within ``line`` turns of its goal."""

    part: Literal["hold", "assault", "wait", "overwatch", "flank", "reserve"]
    purpose: str
    line: float = 0

    def explain(self, what: str) -> str:
        return f"{what.removesuffix('.')}; its part is {self.purpose}."


class ForcePlan:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.roles: dict[str, Role] = {}
        self._flanks: dict[Hex, tuple[str, Hex]] = {}
        """For each objective, who is on the way round, and to where. The name is blank once it has arrived."""
        self._reserve: tuple[str, Hex] | None = None

    def draw_up(self, goals: dict[str, Goal]) -> dict[str, Goal]:
        """Gives out the roles, and returns the goals that they change."""
        view, side = self._situation.view, self._situation.side
        self.roles = {name: Role("hold", f"to hold {goal.name}") for name, goal in goals.items() if goal.task == "hold"}
        changed = dict(self._keep_a_reserve(goals))
        attacks: dict[Goal, list[Unit]] = {}
        for name, goal in goals.items():
            unit = view.units[name]
            if goal.task == "take" and view.all(Holding)[goal.hexes[0]].holder is side.enemy and not unit.mobility_kill:
                attacks.setdefault(goal, []).append(unit)
        for goal, group in attacks.items():
            changed |= self._attack(goal, group)
        return changed

    def opposition(self, unit: Unit, goal: Goal) -> float:
        """The turns that the enemy's fire is reckoned to add to an attack, so that the force goes where he is weak."""
        situation, view = self._situation, self._situation.view
        held = goal.task == "take" and view.all(Holding)[goal.hexes[0]].holder is situation.side.enemy
        if not (held and situation.skill.teamwork):
            return 0
        at, plain = situation.ground.index[unit.hex], situation.marches.to(goal.hexes, Gait.of(unit))
        tolled = situation.approach(unit, goal.hexes, situation.temper.toll, situation.marches)
        return float(turns_for(view, unit, tolled[at] - plain[at]))

    def adjust(self, unit: Unit, hexes: Ints, turns: Floats, progress: Floats) -> Floats:
        """The worth of the unit's progress in each hex, once its part is allowed for."""
        role = self.roles.get(unit.id)
        if role is None:
            return progress
        if self._reserve and self._reserve[0] == unit.id:
            # Any other guard may stand a move away from its post.
            return progress - RESERVE_PACE * np.minimum(turns, GUARD_TURNS)
        early = (self._situation.exposure[hexes] > WATCHED) & (turns < role.line)
        if early.any() and not early.all():
            progress = np.where(early, np.minimum(progress, progress[~early].max() - TOO_EARLY), progress)
        return progress + ANSWERING * self._answers(unit, hexes) if role.part == "overwatch" else progress

    def overwatches(self, unit: Unit) -> bool:
        return unit.id in self.roles and self.roles[unit.id].part == "overwatch"

    def waiting(self) -> str | None:
        """Why the attack does not go on, if it is held up on purpose."""
        for name, role in self.roles.items():
            if role.part in ("wait", "overwatch", "reserve") and not self._situation.view.units[name].action:
                return role.explain(f"{name} keeps still")
        return None

    # The attack

    def _attack(self, goal: Goal, group: list[Unit]) -> dict[str, Goal]:
        situation = self._situation
        turns = {unit.id: self._turns(unit, goal) for unit in group}
        foremost = min(group, key=lambda unit: turns[unit.id])
        way = situation.marches_for(foremost).trail(foremost.hex, goal.hexes, Gait.of(foremost))
        guns = self._guns_on(way)
        if not len(guns):
            return {}
        group = [unit for unit in group if unit.is_vehicle] or group
        front, left = min(turns[unit.id] for unit in group), turns_in_hand(situation.view)
        group = [unit for unit in group if turns[unit.id] <= min(front + LEFT_BEHIND, left + 1)]
        if not group:
            return {}
        spare = left - DELAYS * max(turns[unit.id] for unit in group)
        self.roles |= {unit.id: Role("assault", f"to attack {goal.name}") for unit in group}
        changed = {}
        if spare >= 1 and (watcher := self._overwatcher(group)):
            group.remove(watcher)
            others = listed([unit.id for unit in group])
            self.roles[watcher.id] = Role(
                "overwatch", f"to cover {others} in the attack on {goal.name}", turns[watcher.id]
            )
        beyond = dict.fromkeys(turns, 0.0)
        if flank := self._flank(goal, group, guns):
            flanker, changed[flanker.id] = flank
            beyond[flanker.id] = FROM_THE_FLANK
            turns[flanker.id] = self._turns(flanker, changed[flanker.id]) + FROM_THE_FLANK
            self.roles[flanker.id] = Role("flank", f"to go round and take {goal.name} from the side")
        if situation.is_digging_out:
            # Its look-ahead picks the moment to close, and it has no turn to give away.
            return changed
        last = max(group, key=lambda unit: turns[unit.id])
        lines, purpose = {}, ""
        if smoke := self._coming_smoke(group, goal, guns, spare):
            purpose = f"to wait for the smoke on {smoke} before it attacks {goal.name}"
            lines = {unit.id: turns[unit.id] for unit in group}
        elif DELAYS * turns[last.id] <= left:
            purpose = f"to wait for {last.id}, so that they attack {goal.name} together"
            lines = {unit.id: turns[last.id] - 1 for unit in group if turns[unit.id] < turns[last.id] - ABREAST}
        self.roles |= {name: Role("wait", purpose, line - beyond[name]) for name, line in lines.items()}
        return changed

    def _turns(self, unit: Unit, goal: Goal) -> float:
        return float(self._situation.turns_to(unit, goal, self._situation.ground.indices([unit.hex]))[0])

    def _guns_on(self, way: list[Hex]) -> Ints:
        """The rows of the contacts that lie in wait along that way, the most dangerous first."""
        threats, turn = self._situation.threats, self._situation.view.turn
        hexes = self._situation.ground.indices(way)
        still = np.array([not ahead and unit.moved_on < max(1, turn - 1) for unit, _, ahead in threats.contacts])
        fire = (threats.harm_to_tanks[:, hexes] * threats.clear[:, hexes]).sum(axis=1) * threats.belief * still
        rows = np.argsort(-fire.round(9), kind="stable")
        guns: Ints = rows[fire[rows] > WATCHED]
        return guns

    def _answers(self, unit: Unit, hexes: Ints) -> Floats:
        """From each hex, the unit's best shot at a contact that is not yet spotted, were it to open fire."""
        threats, gunnery = self._situation.threats, self._situation.gunnery
        best = np.zeros(len(hexes))
        for row, (enemy, belief, ahead) in enumerate(threats.contacts):
            if not (ahead or enemy.spotted) and threats.clear[row, hexes].any():
                columns, confirmed = (table[threats.distance[row, hexes]] for table in gunnery.shots(unit, enemy))
                cover = round(gunnery.usual_cover[enemy.on_foot][self._situation.ground.index[enemy.hex]])
                harm = gunnery.harm(enemy.on_foot, columns + cover) * confirmed * threats.clear[row, hexes]
                best = np.maximum(best, harm * belief * threats.worth[row])
        return best

    def _overwatcher(self, group: list[Unit]) -> Unit | None:
        """A gun with a long reach and no team to deliver. A tank is spared for it only if two others go on."""
        situation = self._situation
        tanks = sum(unit.type.kind is UnitClass.TANK for unit in group)
        able = [
            unit
            for unit in group
            if not unit.passengers
            and situation.gunnery.has_shot(unit, TANK, LONG_RANGE)
            and tanks >= (3 if unit.type.kind is UnitClass.TANK else 1)
        ]

        def fitness(unit: Unit) -> tuple[bool, float]:
            answer = self._answers(unit, situation.ground.indices([unit.hex]))[0]
            return unit.type.kind is not UnitClass.TANK, round(float(answer), 6)

        return max(able, key=fitness, default=None)

    def _flank(self, goal: Goal, group: list[Unit], guns: Ints) -> tuple[Unit, Goal] | None:
        """One of two or more tanks goes by hidden ground to where it sees the worst gun from another side."""
        situation = self._situation
        view, ground, threats = situation.view, situation.ground, situation.threats
        tanks = {unit.id: unit for unit in group if unit.type.kind is UnitClass.TANK and not unit.firepower_kill}
        if len(tanks) < 2:
            return None
        gun, objective = threats.contacts[guns[0]].unit.hex, goal.hexes[0]
        distance, side = ground.bearings(gun)
        sent, post = self._flanks.get(objective, (None, None))
        tried = sorted(tanks.values(), key=lambda tank: tank.hex.distance(gun))[:MOST_FLANKERS_TRIED]
        if sent is not None:
            # Only one is ever sent.
            tried = [tanks[sent]] if sent in tanks else []
        best: tuple[float, Unit, int, float] | None = None
        toll = situation.temper.toll
        for tank in tried:
            if post and tank.hex.distance(post) <= 1:
                self._flanks[objective] = "", tank.hex
                return None
            base = side[ground.indices(unit.hex for unit in group if unit is not tank)]
            apart = np.abs((side[:, None] - base + 3) % 6 - 3).min(axis=1)
            fit: Flags = (apart >= 2) & threats.clear[guns[0]] & np.isin(distance, FLANK_RANGES)
            marches, gait = situation.marches_for(tank), Gait.of(tank)
            there, onward = (turns_for(view, tank, marches.to(hexes, gait)) for hexes in ((tank.hex,), goal.hexes))
            hidden = turns_for(view, tank, situation.approach(tank, (tank.hex,), toll))
            # It must be in time, and meet much less fire than it would by going straight in.
            straight = turns_for(view, tank, situation.approach(tank, goal.hexes, toll))[ground.index[tank.hex]]
            fit &= DELAYS * (there + onward) + 1 <= turns_in_hand(view)
            fit &= (hidden - there <= (straight - onward[ground.index[tank.hex]]) / 2) | (sent is not None)
            if fit.any():
                costs = np.where(fit, hidden + 0.5 * onward, np.inf).round(6)
                if post and fit[ground.index[post]]:
                    costs[ground.index[post]] = 0
                at = int(costs.argmin())
                if best is None or costs[at] < best[0]:
                    best = costs[at], tank, at, onward[at]
        if best is None:
            return None
        _, tank, at, remaining = best
        self._flanks[objective] = tank.id, ground.hexes[at]
        deadline = view.turn + turns_in_hand(view) - ceil(remaining)
        return tank, Goal("flank", (ground.hexes[at],), goal.stake, f"the flank of {goal.name}", deadline)

    def _coming_smoke(self, group: list[Unit], goal: Goal, guns: Ints, spare: float) -> Hex | None:
        """Smoke that there is time to wait for, and that will hide part of the next bound from one of the guns."""
        situation, view, threats = self._situation, self._situation.view, self._situation.threats
        for battery in batteries_of(view, situation.side):
            mission = battery.mission
            if not (
                mission
                and mission.kind is MissionKind.SMOKE
                and mission.due - view.turn < min(2, spare - FOR_THE_FIGHT)
            ):
                continue
            cloud = frozenset(view.board.around(mission.hex, view.tables.artillery.radius))
            still_clear = Sight(view.board, smoke_hexes(view) | cloud).clear
            for unit in group:
                bound = situation.marches_for(unit).trail(
                    unit.hex, goal.hexes, Gait.of(unit), marching_points(view, unit)
                )
                for hex in bound:
                    watching = guns[threats.clear[guns, situation.ground.index[hex]]]
                    if any(not still_clear(threats.contacts[row].unit.hex, hex) for row in watching):
                        return mission.hex
        return None

    # The defence

    def _keep_a_reserve(self, goals: dict[str, Goal]) -> Iterator[tuple[str, Goal]]:
        """A tank waits out of sight between posts that are far apart, and goes to the first that is threatened."""
        situation, view, ground = self._situation, self._situation.view, self._situation.ground
        posts = list(dict.fromkeys(goal for goal in goals.values() if goal.task == "hold"))
        guards = [view.units[name] for name, goal in goals.items() if goal.task == "hold"]
        mobile = [unit for unit in guards if unit.is_vehicle and not (unit.mobility_kill or unit.firepower_kill)]
        tanks = {unit.id: unit for unit in mobile if unit.type.kind is UnitClass.TANK}
        if self._reserve is None and len(posts) > 1 and len(guards) == len(goals):
            self._reserve = self._choose_reserve(posts, tanks, goals) if len(mobile) >= LEAST_FOR_A_RESERVE else None
        if self._reserve is None or self._reserve[0] not in tanks:
            return
        name, hex = self._reserve
        marches = situation.present_marches
        pressure = {
            post: sum(
                belief
                for enemy, belief, _ in situation.contacts
                if turns_for(view, enemy, marches.to(post.hexes, Gait.of(enemy))[ground.index[enemy.hex]])
                <= COMMITTED_AT
            )
            for post in posts
        }
        post = max(posts, key=pressure.__getitem__)
        if pressure[post] > 0.5:
            self.roles[name] = Role("hold", f"to come out of reserve and meet the attack on {post.name}")
            yield name, post._replace(stake=2 * post.stake)
        else:
            self.roles[name] = Role("reserve", "to stay in reserve until the enemy shows where he will attack")
            yield name, Goal("hold", (hex,), 2 * post.stake, "its place in reserve")

    def _choose_reserve(
        self, posts: list[Goal], tanks: dict[str, Unit], goals: dict[str, Goal]
    ) -> tuple[str, Hex] | None:
        situation, view, ground = self._situation, self._situation.view, self._situation.ground
        # No post is left unguarded for it.
        spare = [tank for tank in tanks.values() if list(goals.values()).count(goals[tank.id]) > 1]
        if not spare or len(tanks) < 2:
            return None
        marches = [situation.marches.to(post.hexes, Gait.of(spare[0])) for post in posts]
        furthest = np.max(marches, axis=0)
        apart = turns_for(view, spare[0], furthest[ground.indices(post.hexes[0] for post in posts)]).max()
        if apart < POSTS_APART or furthest.min() >= SWIM:
            return None
        seen = situation.threats.belief @ situation.threats.clear if situation.threats.contacts else 0
        at = int(
            (turns_for(view, spare[0], furthest) + seen + 0.1 * situation.gunnery.usual_cover[False]).round(6).argmin()
        )
        # The one that would be missed least, having least to shoot at.
        threats = situation.threats
        tank = min(
            spare,
            key=lambda tank: (threats.clear[:, ground.index[tank.hex]].sum(), tank.hex.distance(ground.hexes[at])),
        )
        return tank.id, ground.hexes[at]
