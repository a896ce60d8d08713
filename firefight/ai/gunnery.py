"""Tables for judging shots that nobody can take yet. The engine fills them, on an empty firing range."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import numpy as np
from msgspec import structs

from firefight.ai.ground import Floats, Ground, Ints
from firefight.ai.guest.firefights import FIGHTING_TAGS, optimum_ranges, pool_harm
from firefight.board import DIRECTIONS, Board, Hex
from firefight.engine.shots import AttackKind, Odds, Shot
from firefight.engine.tables import Armour, UnitClass, UnitType
from firefight.engine.units import NEVER, Tag, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, Term
from firefight.rules.ammunition import Supply
from firefight.rules.base.cover import cover_shift
from firefight.rules.base.odds import odds_of
from firefight.rules.base.spotting import spotting_range
from firefight.rules.facing import FLANK_SHIFT, aspect
from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.vehicle_drills.missiles import Launcher
from firefight.rules.night import NightSights

NO_SHOT = -999
ANY_RANGE = 9999
SHORTEST_RANGE = 12
HARM = {Result.K: 1.0, Result.KF: 0.7, Result.KMS: 0.45, Result.S: 0.06, Result.NONE: 0.0}
"""The share of a unit's worth that each result takes."""

_FIRING_POINT = Hex.at(1, 1)


@lru_cache(maxsize=4)
def _firing_range(length: int) -> Board:
    """One column of open ground, with a wood at the firing point to try spotting on."""
    return Board(1, length + 1, woods=frozenset([_FIRING_POINT]))


class Gunnery:
    def __init__(self, view: View) -> None:
        self._longest = max(view.board.columns + view.board.rows, SHORTEST_RANGE)
        self._range = replace(view, board=_firing_range(self._longest), units={}, markers={}, blanks=(), turn=1)
        self._ratings: dict[object, Ints] = {}
        self._spotting: dict[tuple[bool, bool, bool], tuple[int, int]] = {}
        self._harm, self._effect = {}, {}
        for on_foot in (False, True):
            chances = [
                self._chances(on_foot, column) for column in range(max(view.tables.profile(on_foot).results) + 1)
            ]
            self._harm[on_foot] = np.array([sum(HARM[result] * odds[result] for result in odds) for odds in chances])
            self._effect[on_foot] = np.array([1 - odds[Result.NONE] for odds in chances])
        self.cover = {on_foot: _cover(view, on_foot) for on_foot in (False, True)}
        """By hex, and the side from which the fire comes."""
        self.usual_cover: dict[bool, Floats] = {on_foot: cover.mean(axis=1) for on_foot, cover in self.cover.items()}
        self.flank: Ints = np.array(
            [[FLANK_SHIFT * (aspect(view, facing, side) != "front") for side in DIRECTIONS] for facing in DIRECTIONS]
        )
        """By facing, and the side from which the fire comes."""

    def harm(self, on_foot: bool, columns: Ints | int) -> Floats:
        """The share of its worth that the target loses on average."""
        harm: Floats = self._harm[on_foot].take(columns, mode="clip")
        return harm

    def effect(self, on_foot: bool, columns: Ints | int) -> Floats:
        """The chance of any result at all."""
        effect: Floats = self._effect[on_foot].take(columns, mode="clip")
        return effect

    def ratings(self, firer: Unit, armour: Armour, kind: AttackKind = AttackKind.AIMED) -> Ints:
        """The unit's best rating at each distance, after night and ammunition."""
        supply = firer.tag(Supply)
        stocks = supply and (bool(supply.turns), *((name, bool(left)) for name, left in supply.rounds.items()))
        key = firer.type.weapons, firer.firepower_kill, stocks, armour, kind, firer.tags and _fighting_tags(firer)
        if key not in self._ratings:
            self._ratings[key] = self._try_out(firer, armour, kind)
        return self._ratings[key]

    def spotting(self, on_foot: bool, moved: bool, fired: bool) -> tuple[int, int]:
        """How far off such a unit is spotted: in the open, and in cover."""
        key = on_foot, moved, fired
        if key not in self._spotting:
            unit = structs.replace(
                self._butt("foot" if on_foot else "tank"),
                moved_on=1 if moved else NEVER,
                fired_on=1 if fired else NEVER,
            )
            limits = [
                spotting_range(self._range, structs.replace(unit, hex=hex), Hex.at(1, 3))
                for hex in (Hex.at(1, 2), _FIRING_POINT)
            ]
            in_open, in_cover = (ANY_RANGE if limit == "any" else limit for limit in limits)
            self._spotting[key] = in_open, in_cover
        return self._spotting[key]

    def _try_out(self, unit: Unit, armour: Armour, kind: AttackKind) -> Ints:
        """A rating changes only where a band or a minimum range ends, so one shot at each such place is enough."""
        butt = self._butt(armour)
        firer = structs.replace(
            butt,
            id="firer",
            side=butt.side.enemy,
            type=unit.type,
            firepower_kill=unit.firepower_kill,
            tags=(NightSights(), *filter(None, [unit.tag(Supply)]), *_fighting_tags(unit)),
        )
        weapons = [self._range.tables.weapons[name] for name in unit.type.weapons]
        ends = {min(end, self._longest) for weapon in weapons for end in (*weapon.bands(armour), weapon.min_range - 1)}
        if Firefights in self._range.rules:
            ends |= {min(end, self._longest) for end in (*optimum_ranges(firer), self._longest)}
        ratings = np.full(self._longest + 1, NO_SHOT)
        for distance in sorted((end for end in ends if end > 0), reverse=True):
            target = structs.replace(butt, hex=Hex.at(1, 1 + distance))
            stand = replace(self._range, units={firer.id: firer, target.id: target})
            try:
                ratings[1 : distance + 1] = self._rating(odds_of(stand, Shot(kind, firer, target.hex, target)))
            except Refused:
                ratings[1 : distance + 1] = NO_SHOT
        return ratings

    def _rating(self, odds: Odds) -> int:
        """A handful of dice counts as the column that does most nearly as much harm."""
        return int(np.abs(self._harm[True][1:] - pool_harm(odds.pool)).argmin()) + 1 if odds.pool else odds.rating

    def _butt(self, armour: Armour) -> Unit:
        assert self._range.deciding
        return Unit(
            id="butt",
            side=self._range.deciding,
            type_id=armour,
            type=UnitType(kind=UnitClass(armour)),
            on_foot=armour == "foot",
            hex=_FIRING_POINT,
            spotted=True,
        )

    def _chances(self, on_foot: bool, column: int) -> dict[Result, float]:
        base = Term("rating", column, "B5", "")
        odds = Odds(
            kind=AttackKind.AIMED, by="", target=None, at=_FIRING_POINT, on_foot=on_foot, base=base, column=column
        )
        return {result: ways / 36 for result, ways in odds.chances(self._range.tables).items()}


def _fighting_tags(unit: Unit) -> tuple[Tag, ...]:
    """Those of the guest rules that sway its shots."""
    return tuple(tag for tag in unit.tags if isinstance(tag, (*FIGHTING_TAGS, Launcher)))


def _cover(view: View, on_foot: bool) -> Ints:
    board, index = view.board, Ground.of(view.board).index
    cover = np.zeros((len(index), 6), dtype=np.intp)
    for hex in board.woods | board.town | board.improved | board.fields.keys():
        if hex in index:
            cover[index[hex]] = sum(term.value for term in cover_shift(view, hex, on_foot, None))
    for hexside in (hexside for hexside in board.defilade | board.treelines if hexside in board):
        for hex in hexside.hexes:
            beyond = hexside.across_from(hex)
            shift = sum(term.value for term in cover_shift(view, hex, on_foot, beyond))
            cover[index[hex], hex.neighbours.index(beyond)] = shift
    return cover
