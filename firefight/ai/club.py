"""Which club rules hold for shots that nobody can take yet. A set of them is the bits of an integer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import floor

import numpy as np
from msgspec import structs

from firefight.ai.ground import Flags, Ground, Ints
from firefight.engine.rule import Rule
from firefight.engine.rulebook import Rulebook
from firefight.engine.shots import AttackKind
from firefight.engine.units import NEVER, Unit
from firefight.engine.view import View
from firefight.rules.club.conditions import When, Who, grounds
from firefight.rules.club.effects import Club, ClubNoMove, ClubPoints


class ClubTactics:
    """It judges who fires at whom and from where. Weapon, range and night are left to the engine."""

    def __init__(self, view: View) -> None:
        ground = self._ground = Ground.of(view.board)
        clubs = [rule for rule in view.rules if isinstance(rule, Club)]
        self._rules = [rule for rule in clubs if not rule.written.is_about_moves]
        self._whens = whens = [rule.written.when for rule in self._rules]
        self._others, self._books = view.rules.without(*clubs), dict[int, Rulebook]()
        self._from = _bits_by_hex(ground, [when.firer for when in whens])
        self._into = _bits_by_hex(ground, [when.target for when in whens])
        self._levels = np.array([view.board.level(hex) for hex in ground.hexes] if whens else ())
        self._by_slope = np.array([_bits(when.fits_heights(slope, 0) for when in whens) for slope in (-1, 0, 1)])
        self._barring = [rule.written.when for rule in clubs if isinstance(rule, ClubNoMove)]

    def __bool__(self) -> bool:
        return bool(self._rules)

    def rulebook(self, holding: int) -> Rulebook:
        """The game's rules for the firing range, where these club rules hold whoever fires."""
        if holding not in self._books:
            chosen = [rule for bit, rule in enumerate(self._rules) if holding >> bit & 1]
            self._books[holding] = self._others.including(*map(_for_anyone, chosen))
        return self._books[holding]

    def range_ends(self) -> set[int]:
        """The distances after which one of the rules begins or ceases to hold."""
        return {end for when in self._whens for end in ((when.range.min or 0) - 1, when.range.max or 0)}

    def as_firer(self, unit: Unit, turn: int, kind: AttackKind) -> int:
        return _bits(when.firer.describes(unit, turn) and kind in (when.kinds or (kind,)) for when in self._whens)

    def as_target(self, unit: Unit, turn: int) -> int:
        return _bits(when.target.describes(unit, turn) for when in self._whens)

    def between_hexes(self, origins: Ints | int, hexes: Ints | int) -> Ints:
        slopes = np.sign(self._levels[origins] - self._levels[hexes])
        holding: Ints = self._from[origins] & self._into[hexes] & self._by_slope[slopes + 1]
        return holding

    def between(self, firer: Unit, target: Unit, turn: int, kind: AttackKind = AttackKind.AIMED) -> int:
        """For two units as they stand."""
        if not self._rules:
            return 0
        placed = self.between_hexes(self._ground.index[firer.hex], self._ground.index[target.hex])
        return int(placed) & self.as_firer(firer, turn, kind) & self.as_target(target, turn)

    def traps(self, view: View, unit: Unit, hexes: Ints) -> Flags:
        """The hexes whose ground would keep the unit from ever moving again."""
        trapped = np.zeros(len(hexes), dtype=np.bool_)
        for when in self._barring:
            if when.unit.terrain and when.unit.moved is None and when.unit.fired is None:
                trapped |= [when.fits_move(view, structs.replace(unit, hex=self._ground.hexes[at])) for at in hexes]
        return trapped


def marching_points(view: View, unit: Unit) -> float:
    """Its movement points in each turn of a long march. A rule about ground is left out, since that changes."""
    own = view.tables.mp(unit.type, unit.on_foot)
    change = sum(
        rule.written.points or 0
        for rule in view.rules.using(Rule.allowance)
        if isinstance(rule, ClubPoints)
        and not rule.written.when.unit.terrain
        and rule.written.when.fits_move(view, next_turn(unit, view.turn, moved=True))
    )
    # Across country a part of a point buys nothing.
    return max(0, floor(own + change)) if change else own


def next_turn(unit: Unit, turn: int, moved: bool, fired: bool = False) -> Unit:
    """The unit as the rules will see it in the next turn, to be judged with this turn's number."""
    moved, fired = moved or unit.moved_on >= turn, fired or unit.fired_on >= turn
    return structs.replace(unit, moved_on=turn if moved else NEVER, fired_on=turn if fired else NEVER, suppressed=False)


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << bit for bit, flag in enumerate(flags))


def _bits_by_hex(ground: Ground, conditions: Sequence[Who]) -> Ints:
    if not any(who.terrain for who in conditions):
        return np.full(len(ground.hexes), _bits(True for _ in conditions), dtype=np.int64)
    words = [frozenset(grounds(ground.board, hex)) for hex in ground.hexes]
    examples = dict(zip(words, ground.hexes, strict=True))
    bits = {kind: _bits(who.stands_in(ground.board, hex) for who in conditions) for kind, hex in examples.items()}
    return np.array([bits[kind] for kind in words], dtype=np.int64)


def _for_anyone(rule: Club) -> Club:
    when = rule.written.when
    written = structs.replace(rule.written, when=When(weapon=when.weapon, range=when.range, night=when.night))
    return type(rule)(written, rule.summary)
