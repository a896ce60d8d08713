"""Where the enemy is, may be, and is likely to go. All of it is seen, remembered or guessed from views."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import structs

from firefight.ai.club import marching_points
from firefight.ai.ground import gap
from firefight.ai.marches import Gait, Marches
from firefight.board import Hex
from firefight.engine.scenario import Exit, Hidden
from firefight.engine.tables import UnitClass
from firefight.engine.units import NEVER, Action, Blank, Unit
from firefight.engine.view import View
from firefight.engine.words import Phase, Side
from firefight.rules.base.cover import shelters
from firefight.rules.base.edges import hexes_of, open_exits
from firefight.rules.base.objectives import Holding
from firefight.rules.base.spotting import would_spot
from firefight.rules.schema import UnitType

GUESSED = 0.6
LURKING = 0.35
"""A face-down counter lying in cover is more often a team than a tank."""

DUG_IN, GARRISONED = 0.85, 0.7
"""That a face-down counter in a defender's cover is a team, and that an unseen one guards what he held at the start."""

RECOGNISED = 0.9
SUSPECTED = 0.3
ANYWHERE = 0.02
"""In a search he is no likelier on the far side than elsewhere, so that guess only gives a way to face."""

FADING = 0.75
EXPECTED = (0.5, 0.3)
"""How far it believes that a contact will be on its shortest way forward in one turn, and in two."""

MOST_FOLLOWED = 16
MOST_OBJECTIVES = 8
SHORT_RANGE = 10


class Contact(NamedTuple):
    """``belief`` runs up to 1 for a unit in plain view. ``ahead`` is 0 for now, or the moves until it is there."""

    unit: Unit
    belief: float
    ahead: int = 0

    @property
    def likely(self) -> bool:
        """Whether it is more than a suspicion."""
        return self.belief > SUSPECTED

    @property
    def ready(self) -> bool:
        """Whether it may still act this turn."""
        return not (self.unit.action or self.unit.suppressed)


def real_counters(view: View, side: Side) -> list[Unit]:
    """The side's counters on the map, dummies aside."""
    return [unit for unit in view.counters(side) if not unit.is_decoy]


def wanted_exits(view: View, side: Side) -> list[Exit]:
    return [way for way in open_exits(view, side) if way.points > 0 or way.wins_with]


def exit_hexes(view: View, exits: Iterable[Exit]) -> tuple[Hex, ...]:
    return tuple(sorted({hex for way in exits for hex in hexes_of(view.board, way)}))


class Intelligence:
    def __init__(self, view: View, side: Side, expects_garrisons: bool = False) -> None:
        self._side = side
        objectives = view.rules.victory.objectives if expects_garrisons else ()
        self._garrisons = {objective.hex for objective in objectives if objective.held_by is side.enemy}
        self._last_seen: dict[str, tuple[Unit, int]] = {}
        self._blanks: set[Hex] = set()
        self._driven_to: set[Hex] = set()
        """Face-down counters that came too far to have walked."""
        self.searching = False
        self.far_side = _far_side(view, side)
        weapons = view.tables.weapons
        guns = tuple(name for name, weapon in weapons.items() if not weapon.guided)
        small = tuple(
            name
            for name, weapon in weapons.items()
            if weapon.fires_mounted or max([*weapon.tank, *weapon.foot], default=0) <= SHORT_RANGE
        )
        self._guesses = {False: UnitType(UnitClass.TANK, weapons=guns), True: UnitType(UnitClass.FOOT, weapons=small)}

    def note(self, view: View) -> None:
        for unit in view.units.values():
            if unit.side is not self._side and unit.on_map:
                self._last_seen[unit.id] = unit, view.turn
            else:
                self._last_seen.pop(unit.id, None)
        blanks = {blank.hex for blank in view.blanks if blank.side is not self._side}
        if self._blanks:
            walk = view.tables.foot.movement.points
            self._driven_to |= {hex for hex in blanks - self._blanks if gap(hex, self._blanks) > walk}
        self._blanks, self._driven_to = blanks, self._driven_to & blanks

    def contacts(self, view: View, suspects: Iterable[Hex]) -> list[Contact]:
        """Where the enemy is now. Something unseen has just moved near each of the ``suspects``."""
        friends = real_counters(view, self._side)
        found = [Contact(unit, 1.0) for unit in real_counters(view, self._side.enemy)]
        lost = [(unit, turn) for unit, turn in self._last_seen.values() if unit.id not in view.units]
        if view.options.hidden is Hidden.FACE_DOWN and view.phase is not Phase.SETUP:
            blanks = [blank for blank in view.blanks if blank.side is not self._side]
            return found + list(self._face_down(view, blanks, lost, friends))
        if not view.sees_counters_of(self._side.enemy):
            found += self._unseen(view, lost, friends, met=bool(found))
            for hex in suspects:
                found.append(Contact(structs.replace(self.guess(hex, on_foot=True), moved_on=view.turn - 1), GUESSED))
        return found

    def expected(self, view: View, contacts: list[Contact], marches: Marches, turns: int) -> list[Contact]:
        """Where the nearest of them will be if they make for what they want."""
        friends = [unit.hex for unit in view.counters(self._side)]
        wanted = self.enemy_goals(view)
        movers = [contact for contact in contacts if not contact.unit.mobility_kill and wanted]
        if len(movers) > MOST_FOLLOWED:
            movers = sorted(movers, key=lambda contact: gap(contact.unit.hex, friends))[:MOST_FOLLOWED]
        expected: dict[tuple[Hex, int], Contact] = {}
        for unit, belief, _ in movers:
            goal = min(wanted, key=lambda goal: marches.to(goal, Gait.of(unit))[marches.ground.index[unit.hex]])
            points = marching_points(view, unit)
            for ahead, likelihood in enumerate(EXPECTED[:turns], 1):
                trail = [
                    hex for hex in marches.trail(unit.hex, goal, Gait.of(unit), ahead * points) if hex not in friends
                ]
                if trail and (trail[-1], 1) not in expected:
                    moved = structs.replace(
                        unit, hex=trail[-1], moved_on=view.turn, facing=None, spotted=False, tags=()
                    )
                    expected[moved.hex, ahead] = Contact(moved, belief * likelihood, ahead)
        return list(expected.values())

    def missing(self, view: View, contacts: list[Contact]) -> list[tuple[Unit, int]]:
        """The vehicles that no contact accounts for, each where it was last known to be, with the turns since.

        The enemy's strength is a secret, so he is taken to have begun with as many as this side, on the far one.
        """
        known = {contact.unit.id for contact in contacts} | set(view.units)
        missing = [
            (_out_of_sight(unit, unit.hex, None), view.turn - turn)
            for unit, turn in self._last_seen.values()
            if unit.is_vehicle and unit.id not in known
        ]
        vehicles = [unit for unit in view.units.values() if unit.is_vehicle]
        met = {unit.id for unit in (*vehicles, *(unit for unit, _ in self._last_seen.values())) if unit.is_vehicle}
        own = sum(unit.side is self._side for unit in vehicles)
        homes = islice(cycle(self.far_side), max(0, own - (len(met) - own)))
        return missing + [(self.guess(hex, on_foot=False), view.turn - 1) for hex in homes]

    def enemy_goals(self, view: View) -> list[tuple[Hex, ...]]:
        """The richest objectives that he does not hold, and his way off the map."""
        richest = sorted(view.rules.victory.objectives, key=lambda objective: -objective.points)
        wanted = [goal.hex for goal in richest if view.all(Holding)[goal.hex].holder is not self._side.enemy]
        exits = exit_hexes(view, wanted_exits(view, self._side.enemy))
        return [*((hex,) for hex in wanted[:MOST_OBJECTIVES]), *([exits] if exits else [])]

    def _face_down(
        self, view: View, blanks: list[Blank], lost: list[tuple[Unit, int]], friends: list[Unit]
    ) -> Iterator[Contact]:
        """A counter near where a unit was lost from sight is taken for that unit."""
        for unit, turn in lost:
            blank = min(blanks, key=lambda blank: blank.hex.distance(unit.hex), default=None)
            reach = max(view.tables.mp(unit.type, unit.on_foot), marching_points(view, unit)) * (view.turn - turn + 1)
            if blank and blank.hex.distance(unit.hex) <= reach:
                blanks.remove(blank)
                action = unit.action if turn == view.turn else None
                yield Contact(_out_of_sight(unit, blank.hex, Action.MOVED if blank.moved else action), RECOGNISED)
        team = DUG_IN if self._garrisons else GUESSED
        for blank in blanks:
            if self._would_spot(view, friends, blank.hex, on_foot=False):
                beliefs = {True: team}
            elif blank.hex in self._driven_to or not shelters(view.board, blank.hex, None):
                beliefs = {False: GUESSED}
            else:
                beliefs = {True: team, False: LURKING}
            for on_foot, belief in beliefs.items():
                guess = self.guess(blank.hex, on_foot)
                if blank.moved:
                    guess = structs.replace(guess, action=Action.MOVED, moved_on=view.turn)
                yield Contact(guess, belief)

    def _unseen(self, view: View, lost: list[tuple[Unit, int]], friends: list[Unit], met: bool) -> Iterator[Contact]:
        """Guesses with no counters to go by: where he was last seen, what he holds, or else the map's far side."""
        for unit, turn in lost:
            belief = RECOGNISED * FADING ** (view.turn - turn)
            if belief > SUSPECTED / 2 and not self._would_spot(view, friends, unit.hex, unit.on_foot):
                met = True
                yield Contact(_out_of_sight(unit, unit.hex, unit.action if turn == view.turn else None), belief)
        posts = [held.hex for held in view.all(Holding).values() if held.holder is self._side.enemy]
        belief = ANYWHERE if self.searching and not posts else SUSPECTED
        for hex in posts or ([] if met else self.far_side):
            if not self._would_spot(view, friends, hex, on_foot=True):
                guess = self.guess(hex, self._would_spot(view, friends, hex, on_foot=False))
                yield Contact(guess, GARRISONED if posts and hex in self._garrisons else belief)

    def _would_spot(self, view: View, friends: list[Unit], hex: Hex, on_foot: bool) -> bool:
        """Whether such a unit could not be lying still there unspotted."""
        return would_spot(view, friends, self.guess(hex, on_foot))

    def guess(self, hex: Hex, on_foot: bool) -> Unit:
        """A stand-in for an enemy of unknown type."""
        return Unit(id="", side=self._side.enemy, type_id="", type=self._guesses[on_foot], on_foot=on_foot, hex=hex)


def _out_of_sight(unit: Unit, hex: Hex, action: Action | None) -> Unit:
    return structs.replace(
        unit, hex=hex, action=action, spotted=False, suppressed=False, facing=None, fired_on=NEVER, tags=()
    )


def _far_side(view: View, side: Side) -> list[Hex]:
    """Three hexes spread along the side of the map that lies opposite its own units."""
    board, own = view.board, [unit.hex for unit in view.units.values() if unit.side is side and not unit.carrier]
    across = sum(hex.column / (board.columns + 1) - 0.5 for hex in own)
    down = sum(hex.row / (board.rows + 1) - 0.5 for hex in own)
    depth = 0.15 if (across if abs(across) >= abs(down) else down) > 0 else 0.85
    spots = [(depth, along) if abs(across) >= abs(down) else (along, depth) for along in (0.2, 0.5, 0.8)]
    return [Hex.at(1 + int(x * board.columns), 1 + int(y * board.rows)) for x, y in spots]
