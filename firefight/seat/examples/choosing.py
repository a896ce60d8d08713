"""Which example to show: the likely ones for each part of the rules, and the first of them that a change alters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice, product

from firefight.engine.scenario import Scenario
from firefight.engine.tables import ARMOUR_NAMES, UnitClass
from firefight.engine.words import Side
from firefight.rules.club.conditions import ClubRule, Who
from firefight.seat.examples.example import LONGEST_RANGE, Example, Piece, outcome_of

MOST_TRIED = 60
_TANK, _TEAM, _ENEMY_TEAM = Piece("m60a1"), Piece("fireteam"), Piece("rifle_team")
_TARGETS = {"tank": Piece("t62"), "apc": Piece("bmp"), "foot": _ENEMY_TEAM}

SHOT = Example()
MOVE = Example("move")
BRIDGE = Example("bridge", actor=Piece("avlb"))


def telling(examples: Iterable[Example], rules: Scenario, *others: Scenario) -> Example:
    """The first that turns out differently under the other rules, taken in turn, or else the first allowed."""
    tried = list(islice(examples, MOST_TRIED)) or [SHOT]
    outcome = cache(partial(outcome_of, rules=rules))
    for other in others:
        for example in tried if other != rules else ():
            ours, theirs = outcome(example), outcome_of(example, other)
            if ours.card != theirs.card and (ours.allowed or theirs.allowed):
                return example
    return next((example for example in tried if outcome(example).allowed), tried[0])


def shots() -> Iterator[Example]:
    """Between them they meet each shift of the base game and the house rules."""
    for ground, target in product(("woods", "town", "improved", "defilade"), (SHOT.target, _ENEMY_TEAM)):
        yield replace(SHOT, target=replace(target, ground=ground), distance=4)
    yield replace(SHOT, turned=True, distance=11)
    yield replace(SHOT, target=Piece("t62", status="evasive"))
    yield replace(SHOT, target=Piece("t62", moved=True), kind="opportunity")
    yield replace(SHOT, actor=replace(_TANK, status="suppressed"))
    yield replace(SHOT, kind="halt")
    yield replace(SHOT, target=_ENEMY_TEAM, kind="area")
    yield from (replace(SHOT, night=True, distance=distance) for distance in (6, 10, 11))
    yield from (replace(SHOT, target=replace(_ENEMY_TEAM, ground=field)) for field in ("crops", "scrub"))


def moves() -> Iterator[Example]:
    for ground, mover in product(("clear", "woods", "town", "road", "trail", "hill", "stream"), (_TANK, _TEAM)):
        yield replace(MOVE, actor=replace(mover, ground=ground))
    yield replace(MOVE, turned=True)
    yield replace(MOVE, actor=replace(_TANK, status="evasive"))


def everything() -> Iterator[Example]:
    yield from (SHOT, *shots(), *moves(), BRIDGE)


def for_results(on_foot: bool) -> Iterator[Example]:
    """Shots on one column after another."""
    target = _TARGETS["foot" if on_foot else "tank"]
    for distance, ground in product((5, 10, 20, 30, 40, 50, 60), ("clear", "woods", "town")):
        yield replace(SHOT, target=replace(target, ground=ground), distance=distance)
    yield replace(SHOT, target=target, turned=True)


def for_weapon(rules: Scenario, name: str) -> Iterator[Example]:
    """A shot at each end of each band. If no unit has the weapon, a tank is lent it."""
    weapon = rules.tables.weapons[name]
    holder = next((key for key, kind in rules.unit_types.items() if name in kind.weapons), _TANK.type)
    side = _side_of(rules, holder)
    for armour in ARMOUR_NAMES:
        target = next(_types(rules, Who(side=(side.enemy,), classes=(UnitClass(armour),))), _TARGETS[armour].type)
        bands = sorted(weapon.bands(armour))
        for distance in dict.fromkeys([*bands, *(reach + 1 for reach in bands)]):
            yield Example("shot", side, Piece(holder), Piece(target), _in_range(distance), weapon=name)
    for distance in (weapon.min_range, weapon.min_range - 1):
        yield Example("shot", side, Piece(holder), distance=_in_range(distance), weapon=name)


def for_type(rules: Scenario, name: str) -> Iterator[Example]:
    """The type as a firer, a mover and a target."""
    side, piece = _side_of(rules, name), Piece(name)
    tank, team = (
        Piece(next(_types(rules, Who(side=(side.enemy,), classes=(kind,))), name))
        for kind in (UnitClass.TANK, UnitClass.FOOT)
    )
    yield from (Example("shot", side, piece, target, distance) for distance in (4, 12) for target in (tank, team))
    yield Example("move", side, piece)
    yield Example("shot", side.enemy, tank, piece)


def for_club_rule(rules: Scenario, rule: ClubRule) -> Iterator[Example]:
    """Shots or moves that meet its conditions."""
    when = rule.when
    plain = Example(night=bool(when.night), kind=next(iter(when.kinds), "aimed"), weapon=next(iter(when.weapon), None))
    if rule.is_about_moves:
        for name in _types(rules, when.unit):
            side = _side_of(rules, name, when.unit)
            yield replace(plain, deed="move", side=side, actor=_piece(name, when.unit))
        return
    armed = [name for name in _types(rules, when.firer) if rules.unit_types[name].weapons]
    firers = [name for name in armed if not when.weapon or plain.weapon in rules.unit_types[name].weapons] or armed
    least, most = when.range.min or 1, LONGEST_RANGE if when.range.max is None else when.range.max
    distances = dict.fromkeys(_in_range(min(max(usual, least), most)) for usual in (4, 12, 1))
    for firer, target in product(firers, _types(rules, when.target)):
        side = _side_of(rules, firer, when.firer)
        if rules.unit_types[target].serves(side.enemy) and side.enemy in (when.target.side or Side):
            actor = _piece(firer, when.firer, when.higher == "firer")
            victim = _piece(target, when.target, when.higher == "target")
            yield from (replace(plain, side=side, actor=actor, target=victim, distance=far) for far in distances)


def _types(rules: Scenario, who: Who) -> Iterator[str]:
    for name, kind in rules.unit_types.items():
        if (
            (kind.kind in who.classes if who.classes else kind.kind is not UnitClass.DECOY)
            and (not who.type or name in who.type)
            and any(map(kind.serves, who.side or Side))
        ):
            yield name


def _side_of(rules: Scenario, name: str, who: Who | None = None) -> Side:
    return next(side for side in (who and who.side) or Side if rules.unit_types[name].serves(side))


def _piece(name: str, who: Who, high: bool = False) -> Piece:
    ground = next(iter(who.terrain), "clear")
    return Piece(name, ground, next(iter(who.status), ""), bool(who.moved), bool(who.fired), high)


def _in_range(distance: int) -> int:
    return min(max(distance, 1), LONGEST_RANGE)
