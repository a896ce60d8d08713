"""Tables for judging shots that nobody can take yet. The engine fills them, from shots between stand-in units."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec import structs

from firefight.ai.adviser import Adviser
from firefight.ai.club import ClubTactics
from firefight.ai.ground import Flags, Floats, Ground, Ints
from firefight.board import DIRECTIONS, Board, Direction, Hex
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.tables import Armour, UnitClass
from firefight.engine.units import Tag, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, Side, Term
from firefight.rules.base.halt import halt_shift
from firefight.rules.base.odds import odds_if_seen, shifts_of
from firefight.rules.guest.firefights.pools import Pool, PoolOdds
from firefight.rules.schema import UnitType

NO_SHOT = -999
NO_FACING = len(DIRECTIONS)
SHORTEST_RANGE = 12
HARM = {Result.K: 1.0, Result.KF: 0.7, Result.KMS: 0.45, Result.S: 0.06, Result.NONE: 0.0}
"""The share of a unit's worth that each result takes."""

STAYS_DOWN = 0.75
"""The share of a figure that a casualty costs, since some are back after first aid."""

PINNING = 0.08
FIRING_POINT = Hex.at(1, 1)


class Shots(NamedTuple):
    """Columns of the results table, and for each the chance that its result stands."""

    columns: Ints
    confirmed: Floats


def pool_harm(pool: Pool) -> float:
    """The share of its worth that the target of a handful of dice loses on average."""
    *partial, wiped_out = pool.prospect.casualties
    fallen = sum(number * chance for number, chance in enumerate(partial))
    return wiped_out + STAYS_DOWN * fallen / pool.figures + PINNING * pool.prospect.pinned


def _stand_in(armour: Armour) -> Unit:
    kind = UnitType(UnitClass(armour))
    return Unit(id="stand-in", side=Side.US, type_id=armour, type=kind, on_foot=armour == "foot", hex=FIRING_POINT)


TANK, TEAM = _stand_in("tank"), _stand_in("foot")


def halt_shifts(view: View, costs: Floats) -> Ints:
    """What each cost in movement adds to a halt's column. The tables hold the shift for having spent nothing."""
    spent, unspent = costs.tolist(), halt_shift(view, 0).value
    shift_for = {cost: int(halt_shift(view, cost).value - unspent) for cost in set(spent)}
    return np.array([shift_for[cost] for cost in spent])


def firing_range(view: View) -> View:
    """The same rules on one long, empty column of open ground, in a turn by which all that units did has lapsed."""
    rows = 1 + max(view.board.columns + view.board.rows, SHORTEST_RANGE)
    return replace(view, board=Board(1, rows), units={}, markers={}, blanks=(), turn=view.rules.last_turn + 2)


class Gunnery:
    def __init__(self, view: View, advisers: Sequence[Adviser] = ()) -> None:
        self.club = ClubTactics(view)
        self._range, self._advisers = replace(firing_range(view), rules=self.club.rulebook(0)), advisers
        self._country, self._ground = replace(self._range, board=view.board), Ground.of(view.board)
        self._shots: dict[Hashable, Shots] = {}
        self._lasting: dict[str, tuple[tuple[Tag, ...], str]] = {}
        self._ends: dict[Hashable, list[int]] = {}
        self._shifts: dict[Hashable, Ints] = {}
        self._harm, self._effect, self.moving = {}, {}, {}
        self._no_shot = {on_foot: view.tables.profile(on_foot).first_column - 1 for on_foot in (False, True)}
        """The column below the table, at which the arrays of harm and effect begin."""
        results = []
        for unit in (TANK, TEAM):
            columns = range(self._no_shot[unit.on_foot], max(view.tables.profile(unit.on_foot).results) + 1)
            odds = [_plain_odds(unit, column) for column in columns]
            self._harm[unit.on_foot] = np.array([self.harm_of(each) for each in odds])
            self._effect[unit.on_foot] = np.array([1 - each.chances(view.tables)[Result.NONE] / 36 for each in odds])
            for chances in (each.chances(view.tables) for each in odds):
                kills = [chances[result] / 36 for result in (Result.K, Result.KF, Result.KMS)]
                results.append([*kills, 1 - chances[Result.NONE] / 36])
            self.moving[unit.on_foot] = _shift(self._range, unit, Hex.at(1, 2), AttackKind.OPPORTUNITY)
        self.results: Floats = np.array(results)
        """The chances of K, Kf, Kms and any result at all: a row for each column for vehicles, and then for foot."""
        self.harms: Floats = np.concatenate([self._harm[False], self._harm[True]])
        self.usual_cover: dict[bool, Floats] = {
            on_foot: self.shifts(on_foot, moved=False)[..., NO_FACING].mean(axis=1) for on_foot in (False, True)
        }

    def harm(self, on_foot: bool, columns: Ints | int) -> Floats:
        """The share of its worth that the target loses on average, if the result is confirmed."""
        harm: Floats = self._harm[on_foot].take(columns - self._no_shot[on_foot], mode="clip")
        return harm

    def effect(self, on_foot: bool, columns: Ints | int) -> Floats:
        """The chance of any result at all, if it is confirmed."""
        effect: Floats = self._effect[on_foot].take(columns - self._no_shot[on_foot], mode="clip")
        return effect

    def result_rows(self, on_foot: Flags, columns: Ints) -> Ints:
        """Where those columns are in ``results`` and ``harms``."""
        vehicles, teams = len(self._harm[False]), len(self._harm[True])
        first, last = np.where(on_foot, vehicles, 0), np.where(on_foot, vehicles + teams, vehicles) - 1
        offset = first - np.where(on_foot, self._no_shot[True], self._no_shot[False])
        rows: Ints = np.minimum(np.maximum(columns + offset, first), last)
        return rows

    @cached_property
    def all_shifts(self) -> Ints:
        """``shifts`` for a vehicle, one that has moved, foot, and foot that has moved."""
        return np.array([self.shifts(on_foot, moved) for on_foot in (False, True) for moved in (False, True)], np.int8)

    def harm_of(self, odds: Odds) -> float:
        """The share of its worth that an undamaged target loses on average."""
        if isinstance(odds, PoolOdds):
            return pool_harm(odds.pool) * odds.chance_to_fire
        return sum(HARM[result] * ways / 36 for result, ways in odds.chances(self._range.tables).items())

    def shots(self, firer: Unit, target: Unit, kind: AttackKind = AttackKind.AIMED, club: int = 0) -> Shots:
        """The firer's best shot at each distance, over open ground and at the target's front.

        ``club`` is the club rules that hold for it.
        """
        key = self.firer_key(firer), target_key(target), kind, club
        if key not in self._shots:
            gun = structs.replace(TANK, type=firer.type, on_foot=firer.on_foot, firepower_kill=firer.firepower_kill)
            mark = structs.replace(TANK, id="target", side=Side.USSR, type=target.type, on_foot=target.on_foot)
            gun, mark = structs.replace(gun, tags=self.lasting(firer.tags)), structs.replace(mark, tags=_shown(target))
            self._shots[key] = self._try_out(gun, mark, kind, club)
        return self._shots[key]

    def has_shot(
        self, firer: Unit, target: Unit, distance: int, kind: AttackKind = AttackKind.AIMED, club: int = 0
    ) -> bool:
        return bool(self.shots(firer, target, kind, club).columns[distance] > self._no_shot[target.on_foot])

    def firer_key(self, unit: Unit) -> Hashable:
        """A value that is the same for units that have the same shots."""
        return unit.type.kind, unit.type.weapons, unit.firepower_kill, self._lasting_with_text(unit.tags)[1]

    def shifts(self, on_foot: bool, moved: bool) -> Ints:
        """What cover and facing add to a column: by the target's hex, the side fired from, and the facing."""
        if (on_foot, moved) not in self._shifts:
            unit = TEAM if on_foot else TANK
            if moved:
                unit = structs.replace(unit, moved_on=self._country.turn)
            kinds, examples = self._ground.surroundings
            table = np.zeros((len(examples), NO_FACING + 1), dtype=np.intp)
            for row, (hex, origin) in zip(table, examples, strict=True):
                row[:] = _shift(self._country, structs.replace(unit, hex=hex), origin)
                for way in () if on_foot else DIRECTIONS:
                    row[way.number] = _shift(self._country, structs.replace(unit, hex=hex, facing=way), origin)
            self._shifts[on_foot, moved] = table[kinds]
        return self._shifts[on_foot, moved]

    def lasting(self, tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
        return self._lasting_with_text(tags)[0]

    def _lasting_with_text(self, tags: tuple[Tag, ...]) -> tuple[tuple[Tag, ...], str]:
        # Tags may hold lists and dicts, so their text stands for them in keys.
        if (text := repr(tags)) not in self._lasting:
            for adviser in self._advisers:
                tags = adviser.lasting(tags)
            self._lasting[text] = tags, repr(tags)
        return self._lasting[text]

    def _try_out(self, firer: Unit, target: Unit, kind: AttackKind, club: int) -> Shots:
        """A rating changes only where a band or a minimum range ends, so one shot at each such place is enough."""
        longest = self._range.board.rows - 1
        stand = replace(self._range, units={firer.id: firer, target.id: target}, rules=self.club.rulebook(club))
        shots = Shots(np.full(longest + 1, NO_SHOT), np.ones(longest + 1))

        # The engine refuses a shot below the table, which may still be one at the rear. So the rear is shown to it.
        target = structs.replace(target, facing=None if target.on_foot else Direction.S)
        rear = _shift(stand, structs.replace(TANK, hex=Hex.at(1, 2), facing=target.facing), FIRING_POINT)

        @cache
        def shot_at(distance: int) -> tuple[int, float]:
            placed = structs.replace(target, hex=Hex.at(1, 1 + distance))
            try:
                column, confirmed = self._column(odds_if_seen(stand, Shot(kind, firer, placed.hex, placed)))
            except Refused:
                return NO_SHOT, 1
            return column - rear, confirmed

        if (key := (self.firer_key(firer), target.type.kind, target.type.armour_shift, kind, club)) not in self._ends:
            weapons = [stand.tables.weapons[name] for name in firer.type.weapons]
            bands = {end for weapon in weapons for end in (*weapon.bands(target.type.armour), weapon.min_range - 1)}
            ends = [*sorted(end for end in bands | self.club.range_ends() if 0 < end < longest), longest]
            if target.on_foot and stand.rules.using(Rule.own_odds):
                # A rule with odds of its own may change them inside a band.
                ends = [end for near, far in pairwise([0, *ends]) for end in _last_of_each_run(shot_at, near + 1, far)]
            self._ends[key] = ends
        for near, far in pairwise([0, *self._ends[key]]):
            shots.columns[near + 1 : far + 1], shots.confirmed[near + 1 : far + 1] = shot_at(far)
        return shots

    def _column(self, odds: Odds) -> tuple[int, float]:
        """A handful of dice counts as the first column that does as much harm, scaled down to match."""
        if not isinstance(odds, PoolOdds):
            # The table's last column is no limit yet, since cover has still to be taken off.
            column = odds.rating + int(sum(shift.value for shift in odds.shifts))
            return column, odds.chance_to_confirm * odds.chance_to_fire
        harm, table = self.harm_of(odds), self._harm[odds.on_foot]
        column = next((column for column in range(1, len(table)) if table[column] >= harm), len(table) - 1)
        return column + self._no_shot[odds.on_foot], harm / max(harm, table[column]) if harm else 0


def target_key(unit: Unit) -> Hashable:
    """A value that is the same for units that are as easy to hit in the open."""
    return unit.type.kind, unit.type.armour_shift, repr(_shown(unit)) if unit.tags else "()"


def _shown(target: Unit) -> tuple[Tag, ...]:
    """The target's public tags. Odds are shown to the firer, so no others can sway them."""
    return tuple(tag for tag in target.tags if tag.public)


def _last_of_each_run(value: Callable[[int], object], first: int, last: int) -> list[int]:
    """Where each run of equal values ends, given that no value comes back once it has changed."""
    if first == last or value(first) == value(last):
        return [last]
    middle = (first + last) // 2
    ends = _last_of_each_run(value, first, middle) + _last_of_each_run(value, middle + 1, last)
    return [end for end in ends if end == last or value(end) != value(end + 1)]


def _shift(view: View, target: Unit, origin: Hex, kind: AttackKind = AttackKind.AIMED) -> int:
    firer = structs.replace(TANK, side=target.side.enemy, hex=origin)
    return int(sum(term.value for term in shifts_of(view, Shot(kind, firer, target.hex, target))))


def _plain_odds(target: Unit, column: int) -> Odds:
    base = Term("rating", column, "B5", "")
    return Odds(
        kind=AttackKind.AIMED, by="", target=None, at=target.hex, on_foot=target.on_foot, base=base, column=column
    )
