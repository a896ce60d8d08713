"""A shot or move described by everything that a club rule can ask about, and each single change to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar, cast, get_args

from msgspec import structs

from firefight.board import Direction, Hex
from firefight.engine.needs import types_for
from firefight.engine.scenario import MOST_HEXES_ACROSS, Darkness, HouseRule, Status
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.view import View
from firefight.engine.words import SIDES, Refused, Side, count_of, listed
from firefight.game.game import Game
from firefight.game.switches import switched_for_map
from firefight.rules.base.going import require_can_move
from firefight.rules.base.odds import odds_of
from firefight.rules.bridge_layers import LAYING, LayingPlan
from firefight.rules.club.conditions import ClubRule, ShotKind, Who
from firefight.rules.club.wording import GROUND_WORDS, KIND_WORDS, STATUS_WORDS
from firefight.rules.night import NIGHT_VISION
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.staging import Stage, Unfit, require, unit_id

Choice = TypeVar("Choice")

_TURN = 2
_HERE = Hex.at(3, 4)
_USUAL_GROUND = "clear", "woods", "town", "improved", "road"
_USUAL_STATUS = "", "suppressed", "mobility_kill"


class Piece(NamedTuple):
    type: str
    ground: str = "clear"
    status: str = ""
    moved: bool = False
    fired: bool = False


@dataclass(frozen=True)
class Situation:
    """``actor`` moves if there is no ``target``."""

    stage: Stage
    rule: ClubRule
    side: Side
    actor: Piece
    night: bool
    target: Piece | None = None
    weapon: str = ""
    kind: str = "aimed"
    range: int = 1
    higher: str | None = None

    @property
    def units(self) -> tuple[str, ...]:
        return (unit_id(self.side), unit_id(self.side.enemy)) if self.target else (unit_id(self.side),)

    def type_of(self, piece: Piece) -> UnitType:
        return self.stage.base.unit_types[piece.type]

    def game(self) -> Game:
        there = Hex.at(_HERE.column + self.range, _HERE.row)
        placed = [(self.actor, _HERE), *([(self.target, there)] if self.target else [])]
        ground: dict[str, Any] = {"levels": {1: (_HERE if self.higher == "firer" else there,)}} if self.higher else {}
        plans = []
        for name, (piece, hex) in zip(self.units, placed, strict=True):
            if piece.ground == "road":
                ground["roads"] = (
                    *ground.get("roads", ()),
                    (hex.neighbour(Direction.N), hex, hex.neighbour(Direction.S)),
                )
            elif piece.ground != "clear":
                ground[piece.ground] = (*ground.get(piece.ground, ()), hex)
            if piece.status == "laying":
                ground["rivers"] = (*ground.get("rivers", ()), hex.side(Direction.SW))
            plans.append(_plan(name, piece, hex))
        map = MapPlan((max(9, there.column + 2), 7), **ground)
        wanted = {"evasive": HouseRule.EVASIVE, "laying": HouseRule.BRIDGE_LAYERS}
        rules = [rule for status, rule in wanted.items() if any(piece.status == status for piece, _ in placed)]
        options = self.stage.options(*rules, night=Darkness.MOONLIT if self.night else Darkness.OFF)
        # Night sights let it see at any range.
        own = NIGHT_VISION.set(plans[0], self.night and self.range > 9)
        start = Start(_TURN, "fire" if self.target and self.kind in ("aimed", "area") else "movement", True, self.side)
        return replace(self.stage, side=self.side).game(
            map, [own], plans[1:], (), switched_for_map(options, map), start
        )

    def shot(self, view: View) -> Shot:
        firer, target = (view.units[name] for name in self.units)
        if self.kind == "halt":
            firer = structs.replace(firer, spent=view.tables.carrying.short_halt_points)
        return Shot(AttackKind.named(self.kind), firer, target.hex, None if self.kind == "area" else target)

    def applies(self) -> bool | None:
        """None if it could not come about, or would be refused for another reason."""
        if not self._is_possible():
            return None
        view = self.game().view("umpire")
        try:
            if self.target:
                odds_of(view, self.shot(view), self.weapon)
            else:
                require_can_move(view, view.units[self.units[0]])
        except Refused as refusal:
            if refusal.rule != self.rule.id and (self.target or refusal.rule != "B6"):
                return None
        if self.target:
            return self.rule.when.fits_shot(view, self.shot(view), self.weapon)
        return self.rule.when.fits_move(view, view.units[self.units[0]])

    def _is_possible(self) -> bool:
        actor, target = self.actor, self.target
        if not (self._can_be(actor, self.side) and 0 < self.range < MOST_HEXES_ACROSS - 5):
            return False
        if target is None:
            return actor.status not in ("suppressed", "mobility_kill") or actor.status in self.rule.when.unit.status
        if not self._can_be(target, self.side.enemy) or self.weapon not in self.type_of(actor).weapons:
            return False
        return {
            "aimed": True,
            "area": self.type_of(target).kind is UnitClass.FOOT,
            "opportunity": actor.status != "suppressed"
            and target.moved
            and target.status in ("", "evasive", "firepower_kill"),
            "overwatch": actor.status != "suppressed" and target.fired and bool(self.type_of(target).weapons),
            "halt": actor.moved and not actor.status and self.type_of(actor).kind is not UnitClass.FOOT,
        }[self.kind]

    def _can_be(self, piece: Piece, side: Side) -> bool:
        kind = self.type_of(piece)
        return (
            kind.serves(side)
            and (not piece.fired or bool(kind.weapons))
            and {
                "evasive": kind.kind in (UnitClass.TANK, UnitClass.APC),
                "laying": kind.kind is UnitClass.BRIDGE_LAYER,
                "firepower_kill": kind.kind is not UnitClass.FOOT,
                "mobility_kill": kind.kind is not UnitClass.FOOT,
            }.get(piece.status, True)
        )

    def in_words(self) -> str:
        """All that is not the plain case: day, level ground, aimed fire, and units that are fresh and unhurt."""
        pieces = zip(
            self.units, (self.actor, self.target), SIDES if self.side is Side.US else SIDES[::-1], strict=False
        )
        parts = ["It is night."] if self.night else []
        for name, piece, side in pieces:
            assert piece
            facts = [f"is {GROUND_WORDS[piece.ground]}", *([STATUS_WORDS[piece.status]] if piece.status else [])]
            facts += [f"has {deed} this turn or last" for deed in ("moved", "fired") if getattr(piece, deed)]
            parts.append(f"{name} ({side.label} {self.type_of(piece).name or piece.type}) {listed(facts)}.")
        if self.target:
            height = {"firer": ", from higher ground", "target": ", from lower ground"}.get(self.higher or "", "")
            kind = "fire from a short halt" if self.kind == "halt" else KIND_WORDS[self.kind]
            parts.append(
                f"The shot is {kind} with the {self.stage.tables.weapon_name(self.weapon)}, "
                f"at {count_of(self.range, 'hex')}{height}."
            )
        return " ".join(parts)


def _plan(name: str, piece: Piece, hex: Hex) -> UnitPlan:
    status = () if piece.status in ("", "laying") else (cast(Status, piece.status),)
    moved_on, fired_on = (_TURN - 1 if done else None for done in (piece.moved, piece.fired))
    plan = UnitPlan(name, piece.type, hex, status=status, moved_on=moved_on, fired_on=fired_on)
    return LAYING.set(plan, LayingPlan(hex.side(Direction.SW), _TURN + 1)) if piece.status == "laying" else plan


def _one_of(stage: Stage, wanted: Sequence[Choice], otherwise: Sequence[Choice] = ()) -> Choice:
    if not (wanted or otherwise):
        raise Unfit
    return stage.dice.choice(wanted or otherwise)


def _types(stage: Stage, side: Side) -> dict[str, UnitType]:
    return {name: kind for name, kind in types_for(stage.base, side).items() if kind.kind is not UnitClass.DECOY}


def _piece(stage: Stage, who: Who, types: dict[str, UnitType], moved: bool = False, fired: bool = False) -> Piece:
    status = _one_of(stage, who.status, ("",))
    names = [
        name
        for name, kind in types.items()
        if (not who.type or name in who.type)
        and (not who.classes or kind.kind in who.classes)
        and (status != "laying" or kind.kind is UnitClass.BRIDGE_LAYER)
    ]
    ground = _one_of(stage, who.terrain, ("clear", "clear", "woods", "town"))
    return Piece(_one_of(stage, names), ground, status, moved or bool(who.moved), fired or bool(who.fired))


def fitting(stage: Stage, rule: ClubRule) -> Situation:
    """One that is drawn to meet the rule's conditions. It may yet be impossible."""
    when = rule.when
    who = when.unit if rule.is_about_moves else when.firer
    side = _one_of(stage, who.side or [other.enemy for other in when.target.side], [stage.side])
    night = bool(when.night)
    if rule.is_about_moves:
        return Situation(stage, rule, side, _piece(stage, who, _types(stage, side)), night)
    kind = _one_of(stage, when.kinds, ("aimed",))
    quarry = {
        name: one for name, one in _types(stage, side.enemy).items() if kind != "area" or one.kind is UnitClass.FOOT
    }
    target = _piece(stage, when.target, quarry, kind == "opportunity", kind == "overwatch")
    armour, weapons = quarry[target.type].armour, stage.tables.weapons

    def arms(one: UnitType) -> list[str]:
        return [
            name for name in one.weapons if weapons[name].bands(armour) and (not when.weapon or name in when.weapon)
        ]

    actor = _piece(stage, who, {name: one for name, one in _types(stage, side).items() if arms(one)}, kind == "halt")
    weapon = _one_of(stage, arms(stage.base.unit_types[actor.type]))
    least = max(1, weapons[weapon].min_range, when.range.min or 0)
    most = min(max(weapons[weapon].bands(armour)), least + 6 if when.range.max is None else when.range.max)
    require(least <= most)
    # A limit on range is best learnt close to it.
    distance = (
        stage.dice.randint(least, most) if when.range.max is None else max(least, most - stage.dice.randint(0, 2))
    )
    return Situation(stage, rule, side, actor, night, target, weapon, kind, distance, when.higher)


def changes(now: Situation) -> Iterator[tuple[Situation, str]]:
    """One drawn change to each thing that a rule might ask about, and a clause that says how things then stand."""
    stage, when = now.stage, now.rule.when
    yield replace(now, night=not now.night), f"it is {'day' if now.night else 'night'}"
    for piece, words in _piece_changes(now, now.actor, now.side, when.firer if now.target else when.unit):
        yield replace(now, actor=piece), words
    if swapped := _for_the_other_side(now):
        kind = swapped.type_of(swapped.actor).name or swapped.actor.type
        yield swapped, f"it is the {swapped.side.label}'s {kind} that {'fires' if now.target else 'moves'}"
    if now.target is None:
        return
    for piece, words in _piece_changes(now, now.target, now.side.enemy, when.target):
        yield replace(now, target=piece), words
    limits = [limit + step for limit in (when.range.min, when.range.max) if limit is not None for step in (-1, 0, 1)]
    for distance in sorted({*limits, now.range + stage.dice.choice([-1, 1, 2])} - {now.range}):
        yield replace(now, range=distance), f"the range is {count_of(distance, 'hex')}"
    for weapon in now.type_of(now.actor).weapons:
        if weapon != now.weapon:
            yield replace(now, weapon=weapon), f"it uses the {stage.tables.weapon_name(weapon)}"
    for kind in get_args(ShotKind):
        if kind != now.kind and (when.kinds or kind == "aimed"):
            target = now.target._replace(
                moved=now.target.moved or kind == "opportunity", fired=now.target.fired or kind == "overwatch"
            )
            actor = now.actor._replace(moved=now.actor.moved or kind == "halt")
            yield replace(now, kind=kind, actor=actor, target=target), f"the shot is {KIND_WORDS[kind]}"
    heights = {
        None: "the two are level",
        "firer": f"{now.units[0]} stands higher",
        "target": f"{now.units[1]} stands higher",
    }
    for higher, words in heights.items():
        if higher != now.higher and (when.higher or higher == "firer"):
            yield replace(now, higher=higher), words


def _for_the_other_side(now: Situation) -> Situation | None:
    """Only where the rule names a side, or a weapon that the other may lack."""
    when = now.rule.when
    if not (when.firer.side or when.target.side or when.unit.side or when.weapon):
        return None

    def twin(piece: Piece, side: Side) -> Piece | None:
        names = [name for name, kind in _types(now.stage, side).items() if kind.kind is now.type_of(piece).kind]
        return piece._replace(type=names[0]) if names else None

    actor, target = twin(now.actor, now.side.enemy), now.target and twin(now.target, now.side)
    if actor is None or (now.target and target is None):
        return None
    armour = now.type_of(target).armour if target else "foot"
    weapon = next((name for name in now.type_of(actor).weapons if now.stage.tables.weapons[name].bands(armour)), "")
    return replace(now, side=now.side.enemy, actor=actor, target=target, weapon=weapon)


def _piece_changes(now: Situation, piece: Piece, side: Side, who: Who) -> Iterator[tuple[Piece, str]]:
    dice, name = now.stage.dice, unit_id(side)
    types = _types(now.stage, side)
    for other in dice.sample(
        [one for one in types if one != piece.type], min(len(types) - 1, 4 if who.type or who.classes else 1)
    ):
        yield piece._replace(type=other), f"{name}'s type is {types[other].name or other}"
    grounds = [ground for ground in dict.fromkeys((*who.terrain, *_USUAL_GROUND)) if ground != piece.ground]
    for ground in grounds if who.terrain else [dice.choice(grounds)]:
        yield piece._replace(ground=ground), f"{name} is {GROUND_WORDS[ground]}"
    states = [status for status in dict.fromkeys((*who.status, *_USUAL_STATUS)) if status != piece.status]
    for status in states if who.status else [dice.choice(states)]:
        gone = STATUS_WORDS.get(piece.status, "").replace("is ", "is not ").replace("has a ", "has no ")
        instead = " instead" if piece.status else ""
        yield piece._replace(status=status), f"{name} {STATUS_WORDS[status] + instead if status else gone}"
    yield piece._replace(moved=not piece.moved), f"{name} has {'not ' if piece.moved else ''}moved this turn or last"
    yield piece._replace(fired=not piece.fired), f"{name} has {'not ' if piece.fired else ''}fired this turn or last"
