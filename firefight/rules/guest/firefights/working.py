"""G4: how many dice a team fires, and what its target saves on.

Ruling: optimum range is the quality die's sides in hexes, doubled for a machine gun, and a weapon reaches twice its
longest band in B5. Solid cover is any that B5 would count. Lying in cover is not having moved, this turn or last.
Exposed is moving in a clear hex, and rapid is 2 MP spent. Flanked is being fired on this turn through hexsides
that are neither the same nor adjacent. Shells score hits equal to half their column, rounded up.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from msgspec import structs

from firefight.board import Direction, Field, Hex, Terrain
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.shots import Odds, Shot, hexes_off_map
from firefight.engine.units import Remark, SecretMarker, Tag, Unit
from firefight.engine.words import Term, count_of
from firefight.rules.base.cover import NO_COVER, covers
from firefight.rules.base.odds import halvings_of
from firefight.rules.base.sight import Smoke
from firefight.rules.guest.firefights.declarations import FirefightNumbers, Saves
from firefight.rules.guest.firefights.pools import Pool, PoolOdds
from firefight.rules.guest.firefights.teams import Pinned, fighting_quality, figures
from firefight.rules.guest.quality import troops
from firefight.rules.guest.wildfire.burning import fires_between

_COVER = ("solid", "improved", "lying")
_SAVE_LABELS = {
    "solid": "Solid cover",
    "improved": "Improved position",
    "lying": "Lying in cover",
    "smoke": "Smoke",
    "ambush": "Has sprung an ambush",
    "irregular": "Irregular",
    "exposed": "Exposed",
    "rapid": "Rapid movement",
    "flanked": "Flanked",
    "artillery": "Artillery",
}


@lru_cache(maxsize=4)
def save_terms(saves: Saves) -> tuple[Term, ...]:
    return tuple(Term(name, getattr(saves, name), "G4", label) for name, label in _SAVE_LABELS.items())


class Ambushing(Tag, tag="ambushing"):
    rule = "G4"
    public = True

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(f"Has sprung an ambush: saves at {FirefightNumbers.of(position).saves.ambush:+} this turn", "G4")


class Crossfire(SecretMarker, tag="crossfire"):
    """The sides of its hex through which ``side`` has fired on a team this turn: two for a shot through a corner."""

    rule = "G4"
    about_counters = True
    target: str
    shots: tuple[tuple[Direction, ...], ...]

    @property
    def key(self) -> str:
        return self.target


def is_firefight(position: Position, shot: Shot, weapon: str) -> bool:
    teams = shot.firer.is_team and not shot.firer.carrier and shot.target is not None and shot.target.is_team
    return teams and weapon in FirefightNumbers.of(position).optimum


def optimum_range(position: Position, unit: Unit, weapon: str) -> int:
    return fighting_quality(unit) * FirefightNumbers.of(position).optimum[weapon]


def longest_range(position: Position, weapon: str) -> int:
    return FirefightNumbers.of(position).reach_factor * max(position.tables.weapons[weapon].foot, default=0)


def _small_arms(position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
    team = figures(shot.firer)
    yield Term("figures", team.fit, "G4", "Fit figures")
    yield Term("support", team.support, "G4", "Support dice")
    spoilt = any(rule.spoils_aim(position, shot) for rule in position.rules.using(Rule.spoils_aim))
    if shot.range <= (optimum := optimum_range(position, shot.firer, weapon)) and not spoilt:
        extra = FirefightNumbers.of(position).optimum_dice
        yield Term("optimum", extra, "G4", f"Within optimum range, {count_of(optimum, 'hex')}")


def firefight_odds(position: Position, shot: Shot, weapon: str) -> PoolOdds:
    firer, target = shot.firer, shot.target
    assert target
    firepower = list(_small_arms(position, shot, weapon)) if weapon in FirefightNumbers.of(position).optimum else []
    for rule in position.rules.using(Rule.firepower):
        firepower += rule.firepower(position, shot, weapon)
    base = Term("rating", sum(term.value for term in firepower), "G4", "Firepower dice")
    dice, halvings = int(base.value), []
    for halving in halvings_of(position, shot, weapon):
        dice = (dice + 1) // 2
        halvings.append(structs.replace(halving, value=dice))
    conditions = {
        "flanked": _is_flanked(position, target, firer.hex),
        "smoke": bool(fires_between(position, firer, shot.hex)),
    }
    pool = structs.replace(
        pool_against(position, target, firer.hex, dice, conditions),
        sides=fighting_quality(firer),
        firepower=tuple(term for term in firepower if term.value),
    )
    return PoolOdds(
        kind=shot.kind,
        by=firer.id,
        side=firer.side,
        target=target.id,
        weapon=weapon,
        origin=firer.hex,
        at=shot.hex,
        on_foot=True,
        base=base,
        halvings=tuple(halvings),
        column=dice,
        off_map=hexes_off_map(firer, target),
        pool=pool,
    )


def shelling_odds(position: Position, shell: Odds, target: Unit) -> PoolOdds:
    conditions = {"artillery": True, "flanked": _is_flanked(position, target, None)}
    hits = ceil(max(0, shell.column) / FirefightNumbers.of(position).columns_to_a_hit)
    pool = pool_against(position, target, None, hits, conditions)
    if NO_COVER in shell.shifts:
        pool = structs.replace(pool, saves=tuple(term for term in pool.saves if term.name not in _COVER))
    return PoolOdds(**structs.asdict(shell), pool=pool)


def pool_against(position: Position, target: Unit, origin: Hex | None, dice: int, conditions: dict[str, bool]) -> Pool:
    board, hex, pinned = position.board, target.hex, target.tag(Pinned)
    open_ground = board.terrain(hex) not in (Terrain.WOODS, Terrain.TOWN) and board.fields.get(hex) in (
        None,
        Field.PLOUGHED,
    )
    moved, numbers = target.has_moved(position.turn), FirefightNumbers.of(position)
    holds = conditions | {
        "solid": hex not in board.improved and bool(covers(position, hex, True, origin, moved)),
        "improved": hex in board.improved,
        "lying": not moved,
        "smoke": conditions.get("smoke", False) or hex in position.all(Smoke),
        "ambush": bool(target.tag(Ambushing)),
        "irregular": figures(target).irregular,
        "exposed": target.entered_hex and open_ground,
        "rapid": target.spent >= numbers.rapid_points,
    }
    if outside := target.outside:
        # Nothing in the hex beside it bears on a team that is off the map.
        holds |= {"solid": False, "improved": True, "lying": position.turn > outside.since, "flanked": False}
    return Pool(
        dice=dice,
        saves=tuple(term for term in save_terms(numbers.saves) if holds.get(term.name)),
        morale=troops(target).morale,
        figures=figures(target).fit,
        failures=pinned.failures if pinned else 0,
        hits_on=numbers.hits_on,
        save_sides=numbers.save_sides,
        saves_on=numbers.saves_on,
        morale_needs=numbers.morale_needs,
        failures_to_suppress=numbers.failures_to_suppress,
    )


def _is_flanked(position: Position, target: Unit, origin: Hex | None) -> bool:
    """By this turn's shots, counting one from ``origin``."""
    crossfire = position.all(Crossfire).get(target.id)
    shots = [*(crossfire.shots if crossfire else ()), *([target.hex.sides_toward(origin)] if origin else ())]
    return any(all(a.angle_to(b) > 1 for a in one for b in other) for one in shots for other in shots)
