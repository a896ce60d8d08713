"""Everything that a player has worked out about the battle, brought up to date with each view."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from msgspec import structs

from firefight.ai.adviser import Adviser, Site
from firefight.ai.breaching import Breaching
from firefight.ai.contacts import Contact, Intelligence, exit_hexes, real_counters, wanted_exits
from firefight.ai.enemy_fire import EnemyFire
from firefight.ai.goals import DELAYS, Goal, assign, hunters, hunts, progress, stakes, turns_for
from firefight.ai.ground import Flags, Floats, Ground, Ints, gap
from firefight.ai.gunnery import NO_FACING, TEAM, Gunnery
from firefight.ai.luck import Luck
from firefight.ai.marches import SWIM, Gait, Marches
from firefight.ai.own_fire import shelled
from firefight.ai.plan import ForcePlan
from firefight.ai.reach import Reach, Reaches
from firefight.ai.searching import Search
from firefight.ai.skill import BOLD, STEADY, Skill
from firefight.ai.tempo import Tempo
from firefight.ai.threats import Threats
from firefight.ai.unseen.lookouts import Lookouts
from firefight.ai.unseen.objectives import Presumptions
from firefight.ai.unseen.tracks import Tracker, Whereabouts
from firefight.ai.vision import Vision
from firefight.ai.worth import point, power, turns_in_hand, turns_left, worth
from firefight.board import Hex
from firefight.engine.dice import Dice
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Phase, Side
from firefight.rules.base.mines import Minefield
from firefight.rules.base.objectives import Holding
from firefight.rules.base.sight import smoke_hexes
from firefight.rules.base.victory import lead
from firefight.rules.schema import DiceScript

BRIDGING_STAKE = 10.0
MOST_APPROACHES = 6
LEVEL_PEGGING = 0.7
DESPERATE = 0.15
DEEP_DEFICIT = 14.0
FIGHTING_TURNS = 2.5
LEISURE = 5.0
"""Caution falls over these turns, and is least when only the ``FIGHTING_TURNS`` are to spare. It then stands at
``LEVEL_PEGGING`` if the score is even, and at ``DESPERATE`` if the side trails by a ``DEEP_DEFICIT``."""

FOOT_TOLL = 6.0
"""The movement points that a team would go round to avoid one hex under certain fire."""

REINFORCING = 2
"""How much more a guard hurries to its post. It would otherwise stop in the first cover on the way."""

DIGGING_PACE = 0.25
"""Against an enemy who sits on a lead, most of the time is needed for the fight at the end of the march."""

SMALL_FORCE = 12
LARGEST_MAP = 12_000
"""In hexes. The elite works out sight from each place that a unit could reach, which takes too long on a larger one."""

_FOR_ONE_VIEW = [
    "stakes",
    "held",
    "lead",
    "front",
    "goals",
    "contacts",
    "vision",
    "shelled",
    "exposure",
    "foot_exposure",
    "is_small_fight",
    "whereabouts",
]


class Situation:
    """``view`` is the latest. The costly parts are worked out when first wanted, and kept while they hold."""

    def __init__(self, view: View, side: Side, skill: Skill, luck: Luck, advisers: list[Adviser]) -> None:
        self.view, self.side, self.skill, self.luck = view, side, skill, luck
        self.in_set_piece = skill.teamwork and any(objective.held_by for objective in view.rules.victory.objectives)
        """Whether it fights for ground that is held from the start. What pays there does not in a meeting."""
        # A look-ahead checks the risks that boldness runs.
        self.temper = BOLD if self.in_set_piece or skill.looks_ahead else STEADY
        self.advisers, self.ground = advisers, Ground.of(view.board)
        self.gunnery = Gunnery(view, advisers)
        self._vision = Vision(view)
        self._reaches, self._enemy_reaches = Reaches(self.ground), Reaches(self.ground)
        self.intelligence = Intelligence(view, side, expects_garrisons=self.in_set_piece)
        anyone = next(unit for unit in view.units.values() if unit.side is side)
        self.marches = Marches(view, anyone)
        """Distances with the bridges that it means to lay. ``present_marches`` has only those that stand."""
        self.present_marches = Marches(view, anyone)
        self.breaching = Breaching(view, anyone)
        self._search = Search(view, side) if skill.teamwork and view.options.hidden is Hidden.BLIND else None
        self.plan, self.tempo, self._lookouts = ForcePlan(self), Tempo(self), Lookouts(self)
        self._presumptions, self._tracker = Presumptions(self, self._lookouts), Tracker(self, self._lookouts)
        self.enemy_fire = EnemyFire(self)
        self.sites: dict[str, Site] = {}
        self.no_attacks: set[type] = set()
        """The kinds of order whose previews have turned out not to be odds."""
        self._goals: dict[str, Goal] = {}
        self._goals_for: object = None
        self._threats: Threats | None = None
        self._threats_for: object = None
        self._threats_stale = True
        self._worths: dict[object, float] = {}
        self._approaches: dict[tuple[Marches, Gait, tuple[Hex, ...], float], Floats] = {}
        self._spare_turns: dict[str, float] = {}
        self._usual_spare = 0.0
        self._rivals: Floats | None = None

    def update(self, view: View) -> None:
        if view.turn != self.view.turn:
            self._worths = {}
        self.view, self._threats_stale, self._rivals = view, True, None
        self._forget(*_FOR_ONE_VIEW)
        if self.skill.looks_ahead:
            self.tempo.note(view)
            self._lookouts.note(view)
            self.view = view = self._presumptions.applied_to(view)
            self._forget("stakes")
        self.intelligence.note(view)
        self.enemy_fire.note(view)
        if self._search:
            self._search.note(view)

    def _forget(self, *names: str) -> None:
        for name in names:
            vars(self).pop(name, None)

    @cached_property
    def is_small_fight(self) -> bool:
        """Whether it can afford the elite's dearer thinking."""
        few = len(real_counters(self.view, self.side)) <= SMALL_FORCE
        return self.skill.looks_ahead and few and len(self.ground.hexes) <= LARGEST_MAP

    @cached_property
    def whereabouts(self) -> Whereabouts | None:
        """Of the unseen vehicles, in blind play."""
        if not self.is_small_fight or self.view.options.hidden is not Hidden.BLIND or self.intelligence.searching:
            return None
        return self._tracker.whereabouts(self.tempo.still_to_move)

    @cached_property
    def vision(self) -> Vision:
        view = self.view
        lit = frozenset(hex for adviser in self.advisers for hex in adviser.lit(view))
        tracing = not all(
            any(adviser.hides_by_distance(view, rule) for adviser in self.advisers)
            for rule in view.rules.using(Rule.obscures)
        )
        self._vision.update(view, lit, tracing)
        return self._vision

    @property
    def threats(self) -> Threats:
        if self._threats_stale or self._threats is None:
            view = self.view
            self.present_marches.update(view)
            suspects = [hex for adviser in self.advisers for hex in adviser.suspects(view, self.side)]
            contacts = self.intelligence.contacts(view, suspects)
            # A friend may detect a contact that it cannot see, so then it matters where the friends are.
            posts = [unit.hex for unit in view.counters(self.side)] if view.rules.using(Rule.detects) else []
            key = contacts, view.turn, smoke_hexes(view), self.vision.key, posts, self.intelligence.enemy_goals(view)
            if key != self._threats_for or self._threats is None:
                foresight = self.skill.foresight + (1 if view.phase is Phase.SETUP else 0)
                expected = self.intelligence.expected(view, contacts, self.present_marches, foresight)
                self._threats = Threats(view, self.gunnery, self.vision, contacts + expected, self.worth)
                self._threats_for = key
            self._threats_stale = False
        return self._threats

    @cached_property
    def contacts(self) -> list[Contact]:
        """Where the enemy is now."""
        return [contact for contact in self.threats.contacts if not contact.ahead]

    @cached_property
    def goals(self) -> dict[str, Goal]:
        """Each unit's goal. They are shared out afresh each turn, and when an objective or a counter comes or goes."""
        view, side = self.view, self.side
        holders = [(held.hex, held.holder) for held in view.all(Holding).values()]
        key = view.turn, view.phase is Phase.SETUP, holders, len(view.counters(side)), list(view.all(Minefield))
        if key != self._goals_for:
            contacts, self._approaches = self.contacts, {}
            wanted = tuple(hex for hex, holder in holders if holder is not side) + exit_hexes(
                view, wanted_exits(view, side)
            )
            wanted = wanted or self._quarry()
            self.sites = {name: site for adviser in self.advisers for name, site in adviser.sites(self, wanted).items()}
            self.marches.update(view, (site.hexside for site in self.sites.values()))
            # In blind play it cannot tell which objectives are weakly held.
            concentrates = self.skill.looks_ahead and view.options.hidden is not Hidden.BLIND
            self._goals = assign(
                view,
                side,
                self.temper.spreading,
                self.marches,
                contacts,
                self._goals,
                self.plan.opposition,
                concentrates,
            )
            self._goals |= self._hunts(hunters(view, side, self._goals))
            self._goals |= {
                layer: Goal("bridge", (site.bank,), BRIDGING_STAKE, f"the river at {site.hexside}")
                for layer, site in self.sites.items()
            }
            if self.skill.teamwork:
                self._goals |= self.breaching.plan(self, self._goals)
                self._goals |= self.plan.draw_up(self._goals)
            self._goals_for = key
            self._count_spare_turns()
        return self._goals

    def _quarry(self) -> tuple[Hex, ...]:
        """In a battle with no objectives it is the enemy, or his likeliest hiding place, that may need a bridge."""
        view = self.view
        if self.stakes or not (self.skill.teamwork and view.board.rivers and hunters(view, self.side, {})):
            return ()
        found = tuple(contact.unit.hex for contact in self.contacts if contact.likely)
        return found or ((self._search.likeliest(self),) if self._search else ())

    def _hunts(self, units: list[Unit]) -> dict[str, Goal]:
        """With nothing but suspicions to go by, they search."""
        if not (units and self._search):
            return hunts(units, self.contacts)
        found = [contact for contact in self.contacts if contact.likely]
        if not (found or self.intelligence.searching):
            self.intelligence.searching = self._threats_stale = True
            self._forget("contacts", "exposure", "foot_exposure")
        return hunts(units, found) or dict(self._search.goals(self, [unit for unit in units if not unit.mobility_kill]))

    @cached_property
    def shelled(self) -> frozenset[Hex]:
        """Where its own shells may fall in this turn or the next, which is too soon to count on getting out."""
        return shelled(self.view, self.advisers, self.side, self.view.turn + 1) if self.skill.teamwork else frozenset()

    def shuns_mines(self, unit: Unit) -> bool:
        """Whether it has the time to go round known mines, or to wait until they are cleared."""
        return self.skill.teamwork and bool(self.view.all(Minefield)) and unit.id not in self.breaching.hurried

    def marches_for(self, unit: Unit) -> Marches:
        return self.breaching.marches if self.shuns_mines(unit) else self.marches

    @cached_property
    def stakes(self) -> dict[Hex, float]:
        return stakes(self.view, self.side)

    @cached_property
    def held(self) -> frozenset[Hex]:
        """The hexes with enemy counters, face up or down."""
        blanks = [blank.hex for blank in self.view.blanks if blank.side is not self.side]
        return frozenset(blanks + [enemy.hex for enemy in self.view.counters(self.side.enemy)])

    @cached_property
    def front(self) -> int | None:
        """How near the enemy its foremost tank is, of those that can still lead."""
        tanks = [
            unit.hex
            for unit in self.view.counters(self.side)
            if unit.type.kind is UnitClass.TANK and not (unit.mobility_kill or unit.firepower_kill)
        ]
        return int(self.threats.nearness[self.ground.indices(tanks)].min()) if tanks and self.contacts else None

    def reach(self, unit: Unit) -> Reach:
        return self._reaches.of(self.view, unit, self.held)

    def reach_of_enemy(self, unit: Unit) -> Reach:
        return self._enemy_reaches.of(self.view, unit, frozenset(own.hex for own in self.view.counters(self.side)))

    def gives_up_fire(self, unit: Unit) -> bool:
        return any(adviser.gives_up_fire(unit) for adviser in self.advisers)

    def power(self, unit: Unit) -> float:
        key = "power", unit.id, unit.on_foot, unit.firepower_kill
        if key not in self._worths:
            self._worths[key] = power(self.gunnery, unit)
        return self._worths[key]

    @cached_property
    def chains(self) -> dict[Side, list[int]]:
        """A fair sample of how many activations each side gets in a row."""
        view = self.view
        bare = State(board=view.board, rules=view.rules, turn=view.turn, phase=view.phase, units={})
        resolver, rules = Resolver(bare, Dice(0, DiceScript())), view.rules.using(Rule.chain)

        def size(side: Side) -> int:
            return next((chain.size for rule in rules if (chain := rule.chain(resolver, side))), 1)

        return {side: sorted(size(side) for _ in range(60)) for side in Side}

    def approaches(self) -> list[list[Hex]]:
        """The shortest ways from the nearest contacts to whatever the enemy wants, or else to its own units."""
        view, marches = self.view, self.present_marches
        own = tuple(unit.hex for unit in view.counters(self.side))
        wanted = self.intelligence.enemy_goals(view) or ([own] if own else [])
        starts = sorted({contact.unit.hex for contact in self.contacts}, key=lambda hex: (gap(hex, own), hex))
        return [
            [hex, *marches.trail(hex, goal, Gait(), 2 * SWIM)] for hex in starts[:MOST_APPROACHES] for goal in wanted
        ]

    def worth(self, unit: Unit) -> float:
        key = unit.id, unit.on_foot, unit.firepower_kill, unit.mobility_kill, unit.passengers
        if key not in self._worths:
            extra = sum(adviser.extra_worth(self.view, unit) for adviser in self.advisers)
            self._worths[key] = worth(self.view, self.gunnery, unit, extra)
        return self._worths[key]

    def caution(self, unit: Unit) -> float:
        """How much of a danger the unit feels. A side that is losing has less and less to keep its units for."""
        goal = self.goals.get(unit.id)
        if goal is None or goal.task == "hold":
            return self.skill.caution
        if self.lead > 0 and goal.task != "leave":
            return self.skill.caution
        spare = min(self._spare_turns.get(unit.id, 0), self._usual_spare)
        behind = DEEP_DEFICIT if goal.task == "leave" else -self.lead * point(self.view)
        least = LEVEL_PEGGING - (LEVEL_PEGGING - DESPERATE) * min(1, behind / DEEP_DEFICIT)
        return self.skill.caution * min(1, max(least, (spare - FIGHTING_TURNS) / LEISURE))

    @cached_property
    def lead(self) -> int:
        return lead(self.view, self.side)

    def turns_to(self, unit: Unit, goal: Goal, hexes: Ints) -> Floats:
        return turns_for(self.view, unit, self.marches_for(unit).to(goal.hexes, Gait.of(unit))[hexes])

    def progress(self, unit: Unit, goal: Goal | None, hexes: Ints) -> Floats:
        if goal is None:
            return np.zeros(len(hexes))
        turns = detour = self.turns_to(unit, goal, hexes)
        keeps_to_cover = self.in_set_piece if unit.on_foot else unit.id in self.plan.roles
        if keeps_to_cover and goal.task in ("take", "flank"):
            toll = FOOT_TOLL if unit.on_foot else self.temper.toll
            detour = turns_for(self.view, unit, self.approach(unit, goal.hexes, toll)[hexes])
        return self.plan.adjust(unit, hexes, turns, progress(self.view, goal, turns, detour, self._pace(goal)))

    @property
    def is_digging_out(self) -> bool:
        return self.skill.looks_ahead and self.tempo.must_be_dug_out

    def _pace(self, goal: Goal) -> float:
        if goal.task == "hold":
            return self.temper.pace * (REINFORCING if self.in_set_piece else 1)
        return DIGGING_PACE if self.is_digging_out else self.temper.pace

    def tolls_paid(self, unit: Unit, goal: Goal | None, reach: Reach) -> Floats | float:
        """What ``progress`` credits an attacker with for having watched ground behind it. Crossing that is no gain."""
        if (
            not (
                goal
                and goal.task in ("take", "flank")
                and unit.id in self.plan.roles
                and turns_left(self.view, goal.deadline)
            )
            or unit.on_foot
        ):
            return 0
        entered = np.diff(reach.steps, axis=1, prepend=0) != 0
        tolls: Floats = self.temper.toll * (self.exposure[reach.hexes][reach.steps] * entered).sum(axis=1)
        return goal.stake * self._pace(goal) * turns_for(self.view, unit, tolls)

    @cached_property
    def exposure(self) -> Floats:
        """For each hex, the share of its worth that a tank would lose there if every gun that sees it fired."""
        threats = self.threats
        now = np.flatnonzero(threats.ahead == 0)
        fire = threats.harm_to_tanks[now] * threats.clear[now] * threats.belief[now, None]
        exposure: Floats = 1 - (1 - fire).prod(axis=0)
        return exposure

    @cached_property
    def foot_exposure(self) -> Floats:
        """The same for a team on the move."""
        threats = self.threats
        lines = threats.lines(np.arange(len(self.ground.hexes)))
        if not len(lines.rows):
            return np.zeros(len(self.ground.hexes))
        columns, chance = threats.incoming(structs.replace(TEAM, side=self.side), lines, moved=True)
        fire = self.gunnery.harm(True, columns[..., NO_FACING]) * chance * (threats.ahead[lines.rows, None] == 0)
        exposure: Floats = 1 - (1 - fire).prod(axis=0)
        return exposure

    def rivals(self, unit: Unit) -> Floats:
        """How many other counters of its own each contact already has to deal with."""
        clear, index = self.threats.clear, self.ground.index

        def weight(friend: Unit) -> float:
            return 0.3 if friend.on_foot or friend.firepower_kill else 1

        if self._rivals is None:
            friends = real_counters(self.view, self.side)
            self._rivals = clear[:, self.ground.indices(friend.hex for friend in friends)] @ np.array(
                [float(weight(friend)) for friend in friends]
            )
        if not unit.on_map:
            return self._rivals
        others: Floats = np.maximum(0, self._rivals - clear[:, index[unit.hex]] * weight(unit))
        return others

    def shelters_teams(self, hexes: Ints) -> Flags:
        shelters: Flags = self.gunnery.usual_cover[True][hexes] < -1
        return shelters

    def stays_put(self, unit: Unit) -> bool:
        return any(adviser.stays_put(self.view, unit) for adviser in self.advisers)

    def misjudgement(self, unit: Unit, hexes: Ints) -> Floats:
        """Errors of judgement. They hold for a turn, so that the same question gets the same answer.

        They only ever count against a hex, or the best of many would always seem to beat keeping still.
        """
        salt = self.luck.about(f"{unit.id} in turn {self.view.turn}")
        errors: Floats = ((hexes + salt % 9973) ** 2 * (salt % 7919 + 1) % 1009 / 1009 - 1) * self.skill.misjudgement
        return errors

    def _count_spare_turns(self) -> None:
        """Units share one measure of haste, so that they go in together."""
        view, self._spare_turns = self.view, {}
        for name, goal in self._goals.items():
            unit = view.units[name]
            if goal.task != "hold" and not unit.mobility_kill:
                march = float(self.turns_to(unit, goal, self.ground.indices([unit.hex]))[0])
                self._spare_turns[name] = turns_in_hand(view, goal.deadline) - DELAYS * march
        hopeful = [spare for spare in self._spare_turns.values() if spare > -1]
        self._usual_spare = sum(hopeful) / len(hopeful) if hopeful else 0

    def approach(self, unit: Unit, hexes: tuple[Hex, ...], toll: float, marches: Marches | None = None) -> Floats:
        """The march to those hexes, when ground that the enemy's guns watch counts as longer."""
        marches = marches or self.marches_for(unit)
        if (key := (marches, Gait.of(unit), hexes, toll)) not in self._approaches:
            exposure = self.foot_exposure if unit.on_foot and self.in_set_piece else self.exposure
            self._approaches[key] = marches.avoiding(hexes, Gait.of(unit), toll * exposure)
        return self._approaches[key]
