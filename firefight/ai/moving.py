"""One unit's best move, and how much better it is than keeping still."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from firefight.ai.club import marching_points
from firefight.ai.decision import Plan
from firefight.ai.dummies import dummy_move
from firefight.ai.goals import Goal
from firefight.ai.ground import Flags, Floats, gap
from firefight.ai.gunnery import NO_FACING, TANK, TEAM, halt_shifts
from firefight.ai.marches import Gait
from firefight.ai.reach import Reach
from firefight.ai.situation import Situation
from firefight.ai.standing import standing
from firefight.ai.unseen.meetings import Meetings
from firefight.ai.worth import turns_left
from firefight.board import DIRECTIONS, Direction, Hex
from firefight.engine.moves import Ending, Leg
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind
from firefight.engine.units import Unit
from firefight.engine.words import Phase, Refused
from firefight.rules.base.edges import EdgeNumbers
from firefight.rules.base.going import allowance, bare_route, can_move, risks_of
from firefight.rules.base.mines import Clear, Minefield
from firefight.rules.base.movement import Move, Overrun
from firefight.rules.base.objectives import Holding
from firefight.rules.base.overrun import overrun_odds

INERTIA = 0.1
"""What any move must gain, so that units do not fidget."""

POSTED = 0.3
"""What more it must gain if the unit is on guard, where moving shows the enemy where it is."""

GUARDING = 0.6
FLEETING = 1.4
"""An objective counts in full on the last turn. Earlier it can be lost again, or taken later: this is how much less."""

UNDER_ITS_SHELLS = 3
"""So many times its worth drives a unit out from under its own shells, whatever else it might do there."""

UNSEEN_COMING = 0.6
"""In blind play, the chance that an enemy whom it has not seen is close enough to enter an objective."""

HALT_SHOTS = 0.8
SALLY = 0.5
"""How much a shot at the end of a move counts for a guard, which gives up its cover and its post for it."""

CLEARING_SOONER = 2.5
"""What a turn is worth to a team on its way to clear mines."""

CLOSE_BY = 5
SAME_DANGER = 0.002
MOST_TRIED = 6
UNLOAD_TURNS = 1.6
"""How far from its goal, on foot, a team wants to get out."""


def best_move(situation: Situation, unit: Unit) -> Plan | None:
    """The unit's best move, or None if it does best to stay where it is."""
    if not _is_free(situation, unit):
        return None
    if unit.is_decoy:
        return dummy_move(situation, unit) if situation.skill.teamwork else None
    if clearing := _clearing(situation, unit):
        return clearing
    options = Options(situation, unit)
    for plan in sorted(options.plans(), key=lambda plan: -plan.gain):
        if plan.gain <= 0:
            break
        with suppress(Refused):
            if isinstance(plan.order, Move):
                plan.order.route_for(situation.view, unit)
            return plan
    return None


def options_for(situation: Situation, unit: Unit) -> Options | None:
    """The moves that are open to a unit which is neither a dummy nor at work."""
    if unit.action or unit.is_decoy or not _is_free(situation, unit) or _clearing(situation, unit):
        return None
    return Options(situation, unit)


def _is_free(situation: Situation, unit: Unit) -> bool:
    if unit.held_down or not unit.on_map or (unit.mobility_kill and not unit.passengers):
        return False
    return not situation.stays_put(unit) and bool(unit.passengers or can_move(situation.view, unit))


def _clearing(situation: Situation, team: Unit) -> Plan | None:
    """Work on the mines is a plan like a move, so that the team does not break off for a poor shot."""
    goal, breach = situation.goals.get(team.id), situation.breaching.breaches.get(team.id)
    if not (goal and breach and breach.post == team.hex) or team.hex in situation.shelled:
        return None
    why = f"{team.id} clears the mines at {breach.place}, since there is time for that and no good way round."
    return Plan(Clear(team.id, breach.place), goal.stake / 2, 0, why)


class Options:
    """Every array is by entry of ``reach``, which is by default every hex that the unit can get to."""

    def __init__(self, situation: Situation, unit: Unit, reach: Reach | None = None) -> None:
        self.situation, self.unit, self.view = situation, unit, situation.view
        view, threats = self.view, situation.threats
        self.held = situation.held
        self.goal: Goal | None = situation.goals.get(unit.id)
        self.reach = reach = reach or situation.reach(unit)
        self.hexes = list(reach.entries)
        self.free = np.array([hex not in self.held for hex in self.hexes])
        self.attacks = unit.is_vehicle and not situation.gives_up_fire(unit)
        self.worth, self.caution = situation.worth(unit), situation.caution(unit)
        self.spare = allowance(view, unit) - reach.costs
        self.lines = threats.lines(reach.hexes)
        self.there = standing(situation, unit, self.lines, moved=True)
        self.progress = situation.progress(unit, self.goal, reach.hexes) - situation.tolls_paid(unit, self.goal, reach)
        self.prizes, self.guarding = self._objectives()
        self.shot, self.stopped = self._reaction_fire()
        blown_up, self.mined = self._route_risks()
        self.risk = self.shot + blown_up
        self.arrives = (1 - self.stopped * min(1, self.caution)) * (1 - self.mined)
        self.halts = self._halt_shots()
        self.barred = self._barred()

        home = threats.lines(reach.hexes[:1])
        self.here = here = standing(situation, unit, home, moved=False, fired=unit.fired_on >= view.turn)
        self.danger_here = here.danger_by_facing[0, unit.facing.number if unit.facing else 0]
        self.turning_saves = (self.danger_here - here.danger_by_facing[0].min()) * self.worth * self.caution
        self.best_facing = DIRECTIONS[here.facing[0]]
        # A vehicle that has declared has given up its reaction fire. One that is only thinking of it has not.
        self.overwatch = 0 if situation.gives_up_fire(view.units[unit.id]) else here.overwatch[0]
        staying = here.worth[0] - self.turning_saves + self.overwatch + self.progress[0] + self.guarding[0] + INERTIA
        if self.goal is None or self.goal.task == "hold":
            staying += POSTED
        self.improvement = self.there.worth + self.progress + self.prizes + self.guarding - staying
        self.improvement += situation.misjudgement(unit, reach.hexes)
        # Others wait on its work, and would wait for ever if it feared what may not be there.
        if situation.whereabouts and not (self.goal and self.goal.task in ("bridge", "clear")):
            self._allow_for(Meetings(situation, unit, reach, situation.whereabouts))
        self.leaving = self.progress.max() - staying
        exposure = self.there.danger_by_facing[np.arange(len(self.hexes)), self.there.facing] - self.danger_here
        self.fighting = self.there.shots - here.shots[0] - self.overwatch - self.caution * self.worth * exposure
        """The part of the improvement that comes from shots to be fired and taken."""

    def _allow_for(self, unseen: Meetings) -> None:
        self.improvement += unseen.gains(self.attacks)
        if self.unit.facing:
            dangers = self.there.danger_by_facing + unseen.dangers
            dangers[np.arange(len(dangers)), self.there.facing] -= SAME_DANGER
            self.there = self.there._replace(facing=dangers.round(9).argmin(axis=1))

    def plans(self) -> Iterator[Plan]:
        gains = self.gains()
        for entry in self._best(gains):
            yield self.plan_for(entry, gains[entry])
        yield from self.other_plans()

    def gains(self) -> Floats:
        """What a plain move to each hex gains, or minus infinity if there is no such move."""
        gains = np.where(self.free, self._gains(self.improvement + self.halts), -np.inf)
        gains[0] = -np.inf
        return gains

    def plan_for(self, entry: int, gain: float) -> Plan:
        ending: Ending | None = "halt" if self._may_fire(entry) else None
        order = Move(self.unit.id, self.reach.paths[entry], self._face(entry), ending)
        return Plan(order, gain, self.risk[entry], self._reason(entry), entry)

    def other_plans(self) -> Iterator[Plan]:
        """Those that are more than a move: turning, leaving the map, unloading and overrunning."""
        unit, free = self.unit, self.free
        if unit.facing and not (unit.mobility_kill or self.barred[0]) and self.best_facing is not unit.facing:
            gain = self.turning_saves - self.overwatch - 2 * INERTIA
            why = f"{unit.id} turns its front to the threat."
            for adviser in self.situation.advisers:
                if turn := adviser.turning_order(unit, self.best_facing, halt=bool(self.halts[0])):
                    yield Plan(turn, gain, 0, why)
        if self.goal and self.goal.task == "leave" and not unit.mobility_kill:
            yield from self._exits(self.goal)
        elif unit.passengers:
            yield from self._unloadings(
                np.where(free & (self.spare >= self.view.tables.carrying.unload_points), 0, -np.inf)
            )
        if self.attacks:
            yield from self._overruns([int(entry) for entry in np.flatnonzero(~free)])

    def _net(self, improvement: Floats) -> Floats:
        """The gain less the risks of the path. However desperate, it respects mines, which it can go round."""
        return self.arrives * improvement - self.caution * self.shot - max(1, self.caution) * (self.risk - self.shot)

    def _gains(self, improvement: Floats) -> Floats:
        """The net gain, within the limits that the unit is set."""
        if self.unit.hex in self.situation.shelled:
            improvement = improvement + UNDER_ITS_SHELLS * self.worth + (self.goal.stake if self.goal else 0)
        return np.where(self.barred, -np.inf, self._net(improvement))

    def _barred(self) -> Flags:
        """The moves that it will not make for any gain: under its own shells, or over mines with time in hand."""
        situation, unit, reach = self.situation, self.unit, self.reach
        barred: Flags = np.zeros(len(self.hexes), dtype=np.bool_)
        if shelled := situation.shelled:
            barred = np.array([hex in shelled for hex in self.hexes])
            if not barred[0]:
                # Fire may stop it anywhere on the way.
                barred = np.asarray(barred[reach.steps].any(axis=1))
            elif barred.all():
                # It cannot get out in one move, so it makes for the edge.
                depth = np.array([gap(hex, set(hex.within(6)) - shelled) for hex in self.hexes])
                barred = depth > depth.min()
        mines = self.view.all(Minefield)
        for entry in np.flatnonzero(reach.mines) if situation.shuns_mines(unit) else ():
            legs = bare_route(unit, reach.paths[entry]).legs
            barred[entry] |= any(leg.hex in mines or leg.hexside in mines for leg in legs)
        return barred

    def _best(self, gains: Floats) -> list[int]:
        return [int(entry) for entry in np.argsort(-gains, kind="stable")[:MOST_TRIED] if gains[entry] > 0]

    def _may_fire(self, entry: int) -> bool:
        """Whether a contact in sight from there is in range of a weapon that can be fired at the end of a move."""
        if not (self.attacks and self.situation.skill.tricks):
            return False
        contacts, gunnery, lines = self.situation.threats.contacts, self.situation.gunnery, self.lines
        if self.situation.skill.looks_ahead and self.view.options.hidden is not Hidden.NONE:
            # The move may show it an enemy, and being ready to fire costs nothing.
            return any(gunnery.has_shot(self.unit, mark, CLOSE_BY, AttackKind.HALT) for mark in (TANK, TEAM))
        return any(
            gunnery.has_shot(self.unit, contacts[row].unit, distance, AttackKind.HALT)
            for row, clear, distance in zip(lines.rows, lines.clear[:, entry], lines.distance[:, entry], strict=True)
            if clear and not contacts[row].ahead
        )

    def _face(self, entry: int) -> Direction | None:
        return DIRECTIONS[self.there.facing[entry]] if self.unit.facing and entry else None

    def _objectives(self) -> tuple[Floats, Floats]:
        """The gains for taking an objective, even in passing, and for guarding one that the enemy could enter."""
        situation, view, unit = self.situation, self.view, self.unit
        taking, guarding = np.zeros(len(self.hexes)), np.zeros(len(self.hexes))
        lasting = 0.3 + 0.7 / (1 + turns_left(view))
        for hex, stake in situation.stakes.items():
            if (entry := self.reach.entries.get(hex)) is None:
                continue
            if view.all(Holding)[hex].holder is not unit.side:
                taking[(self.reach.steps == entry).any(axis=1)] += stake * (1 + turns_left(view)) ** -FLEETING
            if all(other.id == unit.id for other in view.counters_at(hex)):
                guarding[entry] = stake * lasting * GUARDING * self._contested(hex)
        return taking, guarding

    def _contested(self, hex: Hex) -> float:
        situation, view = self.situation, self.view
        blind = situation.in_set_piece and view.options.hidden is Hidden.BLIND
        can_hide = self.unit.on_foot and situation.shelters_teams(situation.ground.indices([hex]))[0]
        chances = [UNSEEN_COMING if blind and can_hide else 0.1]
        for contact in situation.contacts:
            enemy = contact.unit
            moves = min(1, turns_left(view)) + (1 if contact.ready else 0)
            march = situation.present_marches.to((hex,), Gait.of(enemy))[situation.ground.index[enemy.hex]]
            if not enemy.mobility_kill and march <= moves * marching_points(view, enemy):
                chances.append(min(1, 1.5 * contact.belief))
        return max(chances)

    def _reaction_fire(self) -> tuple[Floats, Floats]:
        """The worth lost to fire on each path, and the chance of not finishing it. Each watcher takes its best shot."""
        situation, unit, lines, reach = self.situation, self.unit, self.lines, self.reach
        threats, gunnery = situation.threats, situation.gunnery
        unharmed, unstopped = np.ones(len(self.hexes)), np.ones(len(self.hexes))
        watching = np.flatnonzero(threats.ready[lines.rows] & (threats.ahead[lines.rows] == 0))
        if situation.in_set_piece and self.view.phase is Phase.FIRE:
            # A gun that sees it now will have had its shot before the move, whatever the unit does.
            watching = watching[~lines.clear[watching, 0]]
        if len(watching):
            fired = unit.fired_on >= self.view.turn - 1
            columns, chance = threats.incoming(unit, lines, moved=True, fired=fired, kind=AttackKind.OPPORTUNITY)
            at = watching[:, None, None], reach.steps
            columns = columns[(*at, reach.headings if unit.facing else NO_FACING)] + gunnery.moving[unit.on_foot]
            # A watcher that friends can see draws an answer, or keeps its shot for them.
            chance = chance[at] / (1 + 0.3 * situation.rivals(unit)[lines.rows[watching], None, None])
            unharmed = (1 - (gunnery.harm(unit.on_foot, columns) * chance).max(axis=2)).prod(axis=0)
            unstopped = (1 - (gunnery.effect(unit.on_foot, columns) * chance).max(axis=2)).prod(axis=0)
        unharmed[0] = unstopped[0] = 1
        return (1 - unharmed) * self.worth, 1 - unstopped

    def _route_risks(self) -> tuple[Floats, Floats]:
        """The worth lost to mines and other hazards on each path, and the chance of not finishing it."""
        unharmed, arrives = np.ones(len(self.hexes)), np.ones(len(self.hexes))
        # Asking about every path is slow, and in most games the only risks are mines, which the reach has counted.
        only_mines = all(rule.mines_on for rule in self.view.rules.using(Rule.risks))
        for entry in np.flatnonzero(self.reach.mines) if only_mines else range(1, len(self.hexes)):
            for risk in risks_of(self.view, self.unit, bare_route(self.unit, self.reach.paths[entry])):
                if risk.chance is not None:
                    arrives[entry] *= risk.chance
                if risk.odds:
                    unharmed[entry] *= 1 - self.situation.gunnery.harm_of(risk.odds)
        return (1 - unharmed) * self.worth, 1 - arrives

    def _halt_shots(self) -> Floats:
        threats, rows = self.situation.threats, self.lines.rows
        if not (self.attacks and self.situation.skill.tricks and len(rows)):
            return np.zeros(len(self.hexes))
        hits = threats.outgoing(self.unit, self.lines, AttackKind.HALT, halt_shifts(self.view, self.reach.costs))
        prizes = np.where(threats.ahead[rows] == 0, threats.belief[rows] * threats.worth[rows], 0)
        halts: Floats = HALT_SHOTS * (hits * prizes[:, None]).max(axis=0)
        on_guard = self.situation.in_set_piece and self.goal and self.goal.task == "hold"
        return SALLY * halts if on_guard else halts

    def _exits(self, goal: Goal) -> Iterator[Plan]:
        gains = self._gains(np.full(len(self.hexes), self.leaving + goal.stake))
        for entry, hex in enumerate(self.hexes):
            if hex in goal.hexes and hex not in self.held and self.spare[entry] >= EdgeNumbers.of(self.view).exit_cost:
                order = Move(self.unit.id, self.reach.paths[entry], ending="exit")
                yield Plan(
                    order, gains[entry], self.risk[entry], f"{self.unit.id} can leave the map now, and score.", entry
                )

    def _unloadings(self, barred: Floats) -> Iterator[Plan]:
        """Teams get out near their goal, or where they would fight better and die less than in the carrier."""
        situation, unit, hexes = self.situation, self.unit, self.reach.hexes
        benefit = np.zeros(len(hexes))
        for team in (self.view.units[name] for name in unit.passengers):
            worth = situation.worth(team)
            benefit += standing(situation, team, self.lines, moved=True).worth + 0.7 * worth * self.there.danger
            if unit.mobility_kill:
                benefit += worth
            elif self.goal and self.goal.task == "clear":
                benefit += CLEARING_SOONER * (1.5 - np.ceil(situation.turns_to(team, self.goal, hexes)))
            elif self.goal:
                walk = situation.turns_to(team, self.goal, hexes)
                benefit += np.where(walk <= min(UNLOAD_TURNS, turns_left(self.view)), 0.5 * worth, -0.5 * walk)
        gains = self._gains(self.improvement + benefit) + barred
        for entry in self._best(gains):
            order = Move(unit.id, self.reach.paths[entry], self._face(entry), "unload")
            why = f"{unit.id} unloads in {self.hexes[entry]}, where its teams are of more use on foot."
            yield Plan(order, gains[entry], self.risk[entry], why, entry)

    def _overruns(self, entries: list[int]) -> Iterator[Plan]:
        situation, unit = self.situation, self.unit
        for entry in entries:
            hex, path = self.hexes[entry], self.reach.paths[entry]
            teams = self.view.counters_at(hex)
            if not (path and teams and all(team.is_team for team in teams)):
                continue
            last = Leg(path[-2].hex if len(path) > 1 else unit.hex, hex)
            hits = [situation.gunnery.harm_of(overrun_odds(self.view, unit, last, team)) for team in teams]
            cleared = float(np.prod(hits))
            kills = sum(hit * situation.worth(team) for hit, team in zip(hits, teams, strict=True))
            outcome = (
                kills
                + cleared * self.improvement[entry]
                + (1 - cleared) * self.improvement[self.reach.entries[last.origin]]
            )
            gain = self._gains(np.full(len(self.hexes), outcome))[entry]
            yield Plan(
                Overrun(unit.id, path),
                gain,
                self.risk[entry],
                f"{unit.id} can overrun {teams[0].id} in {hex}.",
                self.reach.entries[last.origin],
            )

    def _reason(self, entry: int) -> str:
        """Whichever part of the sum does most for the move."""
        name, hex, there = self.unit.id, self.hexes[entry], self.there
        if self.unit.hex in self.situation.shelled:
            return f"{name} gets out from under its own side's shells."
        aim = self.goal.name if self.goal else "its post"
        reasons = {
            f"{name} shifts to {hex}, which is a better place to wait.": 0.05,
            f"{name} moves to {hex}, on its way to {aim}.": self.progress[entry] - self.progress[0],
            f"{name} takes an objective by moving to {hex}.": self.prizes[entry],
            f"{name} moves to {hex}, where it has a shot as it halts.": self.halts[entry],
            f"{name} moves to {hex}, for a better field of fire.": there.shots[entry] - there.shots[0],
            f"{name} is exposed, and is safer in {hex}.": (self.danger_here - there.danger[entry]) * self.worth,
        }
        reason, role = max(reasons, key=reasons.__getitem__), self.situation.plan.roles.get(name)
        return role.explain(reason) if role else reason
