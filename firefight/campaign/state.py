"""A campaign under way. It never changes: each step gives a new one, so a step that cannot be saved is not taken."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, structs

from firefight.campaign.forces import Condition, Job, Key, after_battle, carried_into, key_of, real_units
from firefight.campaign.plan import Plan
from firefight.engine.frozen import Data
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden, Scenario
from firefight.engine.tables import Count, Tables, UnitType
from firefight.engine.words import Audience, Side
from firefight.game.game import Game
from firefight.game.opening import with_options
from firefight.game.switches import COMPARED
from firefight.rules.base.victory import describe_outcome

Total = Annotated[int, Meta(ge=-(10**12), le=10**12)]

_LOW = 2
"""With this many turns of fire or rounds left, a unit is worth rearming."""


class Seating(Data, omit_defaults=True):
    """Who plays, and where."""

    members: dict[Side, str] = {}
    """The players' entries in the club's roster."""

    computers: dict[Side, Literal["recruit", "veteran", "elite"]] = {}
    hosted: bool = False
    shared: Hidden | None = None
    """On one screen, what is shown in a battle that hides units."""


class Started(Data):
    """The battle under way. Its save carries the ``mark``."""

    seed: Annotated[int, Meta(ge=-(2**63), lt=2**63 - 1)]
    mark: str = ""


class Fought(Data, kw_only=True):
    battle: str
    winner: Side | None
    points: dict[Side, Total]
    losses: dict[Side, Count]
    verdict: str
    mark: str = ""


class Progress(Data, omit_defaults=True):
    seating: Seating = Seating()
    fought: tuple[Fought, ...] = ()
    started: Started | None = None
    reserve: dict[Side, Total] = {}
    """Each side's replacement points, including those that its units' jobs will use."""

    units: tuple[Condition, ...] = ()


class Member(NamedTuple):
    """A unit of a side's force. It is ``due`` if the coming battle lists it, and ``resting`` if that does not."""

    condition: Condition
    type: UnitType
    tables: Tables
    due: bool
    resting: bool


@dataclass(frozen=True)
class Campaign:
    plan: Plan
    progress: Progress = field(default_factory=Progress)

    @property
    def coming(self) -> str | None:
        """The key of the battle that is next or under way, or None once the campaign is over."""
        if not self.progress.fought:
            return self.plan.first
        last = self.progress.fought[-1]
        branches = self.plan.stakes[last.battle].next
        return branches.after(last.winner) if branches else None

    @property
    def route(self) -> list[str]:
        """The battles fought, and the coming one."""
        route = [fought.battle for fought in self.progress.fought]
        return route if self.coming is None else [*route, self.coming]

    def score(self, side: Side) -> int:
        return sum(self.plan.stakes[fought.battle].worth for fought in self.progress.fought if fought.winner is side)

    def battle_points(self, side: Side) -> int:
        return sum(fought.points[side] for fought in self.progress.fought)

    @property
    def leader(self) -> Side | None:
        """By the score, and then by the points scored in all its battles. At the end, the winner."""
        us, ussr = ((self.score(side), self.battle_points(side)) for side in Side)
        if us == ussr:
            return None
        return Side.US if us > ussr else Side.USSR

    def new_rules(self, battle: str) -> list[Rule]:
        """The optional rules that it has, and that no battle which may have come before it has."""
        plan, route = self.plan, self.route
        stage = next(number for number, keys in enumerate(plan.stages) if battle in keys)
        earlier = route[: route.index(battle)] if battle in route else [k for keys in plan.stages[:stage] for k in keys]
        rules = (rule for rule in COMPARED.values() if rule.is_on(plan.battles[battle].options))
        return [rule for rule in rules if not any(rule.is_on(plan.battles[key].options) for key in earlier)]

    # The forces

    @cached_property
    def members(self) -> dict[Key, Member]:
        """Every unit of the battles so far and of the coming one."""
        known, members = {unit.key: unit for unit in self.progress.units}, {}
        for battle in self.route:
            scenario = self.plan.battles[battle]
            for side in Side:
                for plan in real_units(scenario, side):
                    unit = known.get(key_of(side, plan), Condition(side, plan.id, plan.type))
                    kind = scenario.unit_types[plan.type]
                    due, resting = battle == self.coming, self.coming not in (battle, None)
                    members[unit.key] = Member(unit, kind, scenario.tables, due, resting)
        return members

    def force(self, side: Side) -> list[Member]:
        """Those due in the coming battle are first."""
        members = (member for member in self.members.values() if member.condition.side is side)
        return sorted(members, key=lambda member: not member.due)

    def cost(self, member: Member, job: Job) -> int:
        prices = self.plan.heading.replacements
        return {"replace": prices.costs.get(member.type.kind, 0), "repair": prices.repair, "rearm": prices.rearm}[job]

    def unspent(self, side: Side) -> int:
        spent = sum(self.cost(member, job) for member in self.force(side) for job in member.condition.jobs)
        return self.progress.reserve.get(side, 0) - spent

    def may_order(self, member: Member, job: Job) -> bool:
        unit = member.condition
        is_open = self.coming is not None and self.progress.started is None
        return is_open and job in unit.needs and (job in unit.jobs or self.cost(member, job) <= self.unspent(unit.side))

    def with_job(self, member: Member, job: Job, wanted: bool = True) -> Campaign:
        """Raises ``ValueError`` unless ``may_order`` allows it."""
        member = self.members[member.condition.key]
        unit = member.condition
        if not self.may_order(member, job):
            raise ValueError(f"the {unit.side.label} cannot {job} {unit.id} now")
        jobs = tuple(each for each in unit.needs if (wanted if each == job else each in unit.jobs))
        return self._with_units([structs.replace(unit, jobs=jobs)])

    def without_jobs(self, side: Side) -> Campaign:
        return self._with_units(structs.replace(member.condition, jobs=()) for member in self.force(side))

    def advised(self, side: Side) -> Campaign:
        """With the side's points spent as the computer's are: on repairs, low ammunition, then the dearest losses."""
        campaign = self.without_jobs(side)
        due = [member for member in self.force(side) if member.due]
        due.sort(key=lambda member: -self.cost(member, "replace"))
        low = [m for m in due if min([_LOW + 1, *m.condition.supplies.values(), *m.condition.rounds.values()]) <= _LOW]
        wishes: dict[Job, list[Member]] = {"repair": due, "rearm": low, "replace": due}
        for job, members in wishes.items():
            for member in members:
                if campaign.may_order(member, job):
                    campaign = campaign.with_job(member, job)
        return campaign

    def _with(self, **changes: Any) -> Campaign:
        return replace(self, progress=structs.replace(self.progress, **changes))

    def _with_units(self, changed: Iterable[Condition]) -> Campaign:
        units = {unit.key: unit for unit in (*self.progress.units, *changed)}
        return self._with(units=tuple(units.values()))

    def _made_up(self, side: Side) -> Campaign:
        """Lost units come back free, in the battle's order, until the side has its least strength and a unit."""
        due = [member for member in self.force(side) if member.due]
        costs = {member.condition.key: self.cost(member, "replace") for member in due}
        fit = [member.condition for member in due if not member.condition.destroyed]
        least, free = sum(costs.values()) * self.plan.heading.replacements.least_strength, []
        for lost in (member.condition for member in due if member.condition.destroyed):
            if not fit or 100 * sum(costs[unit.key] for unit in fit) < least:
                fit.append(lost)
                free.append(lost.replacement())
        return self._with_units(free)

    # The battles

    def seated(self, seating: Seating) -> Campaign:
        """The computer makes its own choices for a side that it takes over."""
        campaign = self._with(seating=seating)
        for side in seating.computers:
            campaign = campaign.advised(side)
        return campaign

    def written(self, battle: str) -> Scenario:
        """A battle with its whole force, hidden as these players will have it."""
        scenario, shared = self.plan.battles[battle], self.progress.seating.shared
        if shared is None or scenario.options.hidden is Hidden.NONE:
            return scenario
        return with_options(scenario, structs.replace(scenario.options, hidden=shared))

    def shows(self, side: Side, audience: Audience) -> bool:
        """Whether the audience may see that side's force. It is as secret as the coming battle's counters."""
        hides = self.coming and self.written(self.coming).options.hidden in (Hidden.FACE_DOWN, Hidden.BLIND)
        return not hides or audience.trusted_by(side)

    def begin(self, seed: int, mark: str = "") -> Campaign:
        """Pay for the jobs, and start the coming battle."""
        if self.coming is None or self.progress.started:
            raise ValueError("the campaign is over, or its battle has begun")
        units = tuple(unit.refitted() for unit in self.progress.units)
        return self._with(started=Started(seed, mark), reserve={side: self.unspent(side) for side in Side}, units=units)

    def scenario(self) -> Scenario:
        """The battle that has begun, with the forces as they are."""
        if self.coming is None or self.progress.started is None:
            raise ValueError("no battle has begun")
        units = {key: member.condition for key, member in self.members.items()}
        return structs.replace(carried_into(self.written(self.coming), units), seed=self.progress.started.seed)

    def is_battle(self, scenario: Scenario) -> bool:
        """Whether that is the battle that has begun."""
        started = self.progress.started
        keys = {key_of(side, plan) for side in Side for plan in real_units(scenario, side)}
        return started is not None and scenario.seed == started.seed and keys <= self.members.keys()

    def after(self, game: Game) -> Campaign:
        """Count the finished battle, and make each side ready for the next as the computer would."""
        progress, outcome = self.progress, game.outcome
        if not (self.coming and progress.started and outcome and self.is_battle(game.scenario)):
            raise ValueError("that is not a finished game of the battle that has begun")
        units = list(after_battle(game, {key: member.condition for key, member in self.members.items()}))
        fought = Fought(
            battle=self.coming,
            winner=outcome.winner,
            points=outcome.points,
            losses={side: sum(unit.destroyed for unit in units if unit.side is side) for side in Side},
            verdict=describe_outcome(outcome),
            mark=progress.started.mark,
        )
        earned = self.plan.heading.replacements.earned
        campaign = self._with(
            fought=(*progress.fought, fought),
            started=None,
            reserve={side: self.unspent(side) + earned(side, outcome.winner) for side in Side},
            units=tuple(structs.replace(unit, replaced=False) for unit in progress.units),
        )._with_units(units)
        for side in Side:
            campaign = campaign._made_up(side).advised(side)
        return campaign
