"""One example, and how it turns out under a battle's rules."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from msgspec import structs

from firefight.board import Direction, Hex, Hexside
from firefight.engine.cards import Card, Note, refusal_card
from firefight.engine.scenario import Darkness, Hidden, Scenario
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Refused, Side, count_of
from firefight.game.game import Game, read_order
from firefight.game.opening import opening_state
from firefight.game.switches import switched_for_map
from firefight.rules import schema
from firefight.rules.base.going import Waypoint, plan_route
from firefight.rules.base.odds import odds_of
from firefight.seat.explain import route_card

LONGEST_RANGE = 99
ACTOR, TARGET = "U1", "T1"

_ROWS, _ROW, _MARGIN = 5, 3, 2
_LONGEST_MOVE = 12
_TURN = 2
_STATUSES = ("suppressed", "firepower_kill", "mobility_kill", "evasive")

Deed = Literal["shot", "move", "bridge"]


@dataclass(frozen=True)
class Piece:
    """``ground`` is a club rule's word for terrain, or else ``trail``, ``hill``, ``stream`` or ``defilade``."""

    type: str
    ground: str = "clear"
    status: str = ""
    moved: bool = False
    fired: bool = False
    high: bool = False

    @property
    def grounds(self) -> tuple[str, ...]:
        return (self.ground, "hill") if self.high else (self.ground,)


@dataclass(frozen=True)
class Example:
    """``turned`` has a target show its flank, and a mover face away from where it goes."""

    deed: Deed = "shot"
    side: Side = Side.US
    actor: Piece = Piece("m60a1")
    target: Piece = Piece("t62")
    distance: int = 6
    turned: bool = False
    weapon: str | None = None
    kind: str = "aimed"
    night: bool = False

    @property
    def row(self) -> list[Hex]:
        """The hexes from the actor's own to the target's, or to the end of the longest move."""
        length = {"shot": self.distance, "move": _LONGEST_MOVE, "bridge": 3}[self.deed]
        return [Hex.at(_MARGIN + step, _ROW) for step in range(length + 1)]

    @property
    def crossing(self) -> Hexside:
        return Hexside.between(*self.row[:2])


class Outcome(NamedTuple):
    """``view`` is None if these rules lack the unit. ``path`` is as far as a mover gets."""

    card: Card
    view: View | None = None
    allowed: bool = False
    path: tuple[Waypoint, ...] = ()


def outcome_of(example: Example, rules: Scenario) -> Outcome:
    """Only the options, tables, unit types and club rules of ``rules`` are used."""
    pieces = [example.actor, example.target] if example.deed == "shot" else [example.actor]
    known = all(piece.type in rules.unit_types for piece in pieces)
    if not known or (example.weapon and example.weapon not in rules.tables.weapons):
        return Outcome(Card("Not in the game", notes=[Note("These rules have no such unit or weapon.")]))
    scenario = _staged(example, rules)
    view = view_of(opening_state(scenario), Audience.UMPIRE)
    try:
        if example.deed == "bridge":
            return _bridge(example, scenario)
        return _shot(example, view) if example.deed == "shot" else _move(example, view)
    except Refused as refusal:
        return Outcome(refusal_card("Refused", refusal), view)


def _shot(example: Example, view: View) -> Outcome:
    kind, target = AttackKind.named(example.kind), view.units[TARGET]
    shot = Shot(kind, view.units[ACTOR], target.hex, None if kind is AttackKind.AREA else target)
    odds = odds_of(view, shot, example.weapon)
    card = odds.working(view.tables)
    card.title, card.subtitle = odds.headline, view.tables.weapon_name(odds.weapon or "")
    return Outcome(card, view, allowed=True)


def _move(example: Example, view: View) -> Outcome:
    unit, whole = view.units[ACTOR], tuple(map(Waypoint, example.row[1:]))
    route = plan_route(view, unit, whole[:1])
    for length in range(2, len(whole) + 1):
        try:
            route = plan_route(view, unit, whole[:length])
        except Refused:
            break
    reach = count_of(len(route.legs), "hex")
    card = route_card(route, f"Goes {reach}{' or more' if len(route.legs) == len(whole) else ''}")
    changes = (term for rule in view.rules for term in rule.allowance(view, unit) or ())
    card.notes = [Note(f"{term.label}: {term.value:+g} MP", rule=term.rule) for term in changes]
    return Outcome(card, view, allowed=True, path=whole[: len(route.legs)])


def _bridge(example: Example, scenario: Scenario) -> Outcome:
    view = Game(scenario).view(Audience.UMPIRE)
    order = read_order(f"lay {ACTOR} {example.crossing}", view)
    card = order.sketch(view, order.check(view)).card or Card("")
    card.title = f"Begun in turn {_TURN}"
    return Outcome(card, view, allowed=True)


def _staged(example: Example, rules: Scenario) -> Scenario:
    row, side = example.row, example.side
    towards, away = row[0].direction_to(row[1]), row[-1].direction_to(row[-2])
    backwards = example.turned and example.deed == "move"
    units = {side: [_plan(ACTOR, example.actor, row[0], towards.opposite if backwards else towards)], side.enemy: []}
    if example.deed == "shot":
        facing = Direction.SE if example.turned else away
        units[side.enemy].append(_plan(TARGET, example.target, row[-1], facing))
    elif example.deed == "bridge":
        # A game needs an enemy, or it is over before it begins.
        units[side.enemy].append(schema.UnitPlan(TARGET, example.actor.type, row[-1], arrives=_TURN + 1))
    types = rules.unit_types
    if example.weapon and example.weapon not in (lent := types[example.actor.type]).weapons:
        types = types | {example.actor.type: structs.replace(lent, weapons=(example.weapon,))}
    plan = _map(example.deed, len(row), example.actor.grounds, example.target.grounds)
    night = Darkness.OFF
    if example.night:
        night = Darkness.OVERCAST if rules.options.night is Darkness.OFF else rules.options.night
    options = structs.replace(switched_for_map(rules.options, plan), hidden=Hidden.NONE, night=night)
    ruleset = structs.replace(schema.Ruleset.of(rules), options=options, unit_types=types)
    return schema.Scenario(
        **ruleset.scenario_fields(),
        us=schema.Force(units=tuple(units[Side.US])),
        ussr=schema.Force(units=tuple(units[Side.USSR])),
        seed=0,
        map=plan,
        start=schema.Start(turn=_TURN, phase="fire" if example.deed == "shot" else "movement", side=side),
    )


def _plan(name: str, piece: Piece, hex: Hex, facing: Direction) -> schema.UnitPlan:
    status: Any = ("spotted", piece.status) if piece.status in _STATUSES else ("spotted",)
    moved, fired = (_TURN - 1 if done else None for done in (piece.moved, piece.fired))
    return schema.UnitPlan(name, piece.type, hex, facing=facing, status=status, moved_on=moved, fired_on=fired)


@lru_cache(maxsize=16)
def _map(deed: Deed, length: int, own: tuple[str, ...], targets: tuple[str, ...]) -> schema.MapPlan:
    """Examples on one map share a plan, and so a board and its picture."""
    row = [Hex.at(_MARGIN + step, _ROW) for step in range(length)]
    keys: dict[str, Any] = {}
    if deed == "shot":
        for ground in own:
            _cover(keys, ground, row[:1], row[:2])
        for ground in targets:
            _cover(keys, ground, row[-1:], row[-2:])
    elif deed == "move":
        _cover(keys, own[0], row, row[:2])
    else:
        keys["rivers"] = _watercourse()
    return schema.MapPlan((length + 2 * (_MARGIN - 1), _ROWS), **keys)


def _cover(keys: dict[str, Any], ground: str, hexes: list[Hex], nearest: list[Hex]) -> None:
    """Add the ground to a map's keys. ``nearest`` are the two hexes between which a feature on a hexside lies."""
    added: tuple[Any, ...] = tuple(hexes)
    if ground == "hill":
        keys["levels"] = {1: keys.get("levels", {}).get(1, ()) + (added[1:] or added)}
        return
    if ground in ("road", "trail"):
        ground, added = f"{ground}s", (added if len(added) > 1 else (hexes[0], hexes[0].neighbour(Direction.N)),)
    elif ground == "stream":
        ground, added = "streams", _watercourse()
    elif ground == "defilade":
        added = (Hexside.between(*nearest),)
    if ground in schema.MapPlan.__struct_fields__:
        keys[ground] = tuple(dict.fromkeys(keys.get(ground, ()) + added))


def _watercourse() -> tuple[Hexside, ...]:
    """From north to south, just east of the actor."""
    banks = sorted((Hex.at(_MARGIN + east, row + 1) for east in (0, 1) for row in range(_ROWS)), key=lambda hex: hex.y)
    return tuple(Hexside.between(*pair) for pair in pairwise(banks))
