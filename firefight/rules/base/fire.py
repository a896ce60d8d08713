"""B5: the orders for direct fire and area fire."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Self

from msgspec import structs

from firefight.board import Hex
from firefight.engine.events import Cue, Event, Line
from firefight.engine.orders import Order, Words, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Diversion, Odds, Shot, ShotOffer, column_for, range_to
from firefight.engine.state import State
from firefight.engine.units import Action, Unit
from firefight.engine.view import View, require_in_play
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Result, Term
from firefight.rules.base import spotting
from firefight.rules.base.cover import cover_of, cover_shift
from firefight.rules.base.odds import FireNumbers, odds_of, shot_costs
from firefight.rules.base.results import (
    attack,
    confirmation_words,
    confirming_dice,
    divert,
    roll_attack,
    roll_to_confirm,
    upset,
)
from firefight.rules.base.sight import lines_between, sight_lines
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units, unseen_activation


class Fired(Event, tag="fired"):
    unit: str

    def apply(self, state: State) -> None:
        unit = state.units[self.unit]
        state.change(unit.id, action=unit.action or Action.FIRED, fired_on=state.turn)
        if unit.carrier:
            state.change(unit.carrier, fired_on=state.turn)


class ShotLost(Event, tag="shot_lost"):
    """The unit has used its shot without firing, so it has not given itself away."""

    unit: str

    def apply(self, state: State) -> None:
        state.change(self.unit, action=state.units[self.unit].action or Action.FIRED)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if witness.knows(unit.id):
            return Line(f"{unit.id} finds no target, and loses its shot.", "B5", unit.side)
        # An activation is seen to go by, but reaction fire that was never made is not.
        if witness.state.question == FireTurn(unit.side):
            return unseen_activation(witness, unit.side)
        return None


class AreaSwept(Event, tag="area_swept"):
    odds: Odds
    roll: int
    confirm: tuple[int, ...] = ()

    def tell(self, witness: Witness) -> Line | None:
        odds = self.odds
        if not witness.knows(odds.by):
            return None
        weapon = witness.state.tables.weapon_name(odds.weapon or "")
        rolled = f"rolls {self.roll}{confirmation_words(odds, self.confirm)}"
        column = f"column {odds.column}{odds.club_words} before cover"
        text = f"{odds.by} sweeps {odds.at} with its {weapon}: {column}, {rolled}."
        cue = Cue("shot", odds.at, odds.origin, number=self.roll, dice=witness.state.tables.foot.dice)
        return Line(text, "B5", odds.side, cue, dice=confirming_dice(odds, self.confirm))


def give_away(resolver: Resolver, unit_id: str) -> None:
    """Mark a unit as having fired. A passenger's fire gives away its carrier."""
    resolver.emit(Fired(unit_id))
    spotting.review(resolver, resolver.unit(unit_id).carrier or unit_id)


def start_firing(resolver: Resolver, odds: Odds) -> None:
    for rule in resolver.state.rules.using(Rule.firing):
        rule.firing(resolver, odds)
    give_away(resolver, odds.by)


def open_fire(resolver: Resolver, odds: Odds) -> None:
    """The same, for a weapon whose ammunition is paid for."""
    start_firing(resolver, odds)
    for cost in shot_costs(resolver.state, odds):
        resolver.emit(cost.payment)


def loses_shot(resolver: Resolver, odds: Odds) -> bool:
    if not (odds.hurdle and any(rule.balks(resolver, odds) for rule in resolver.state.rules.using(Rule.balks))):
        return False
    upset(resolver, odds.by, "lost its shot")
    resolver.emit(ShotLost(odds.by))
    return True


def shoot(resolver: Resolver, offer: ShotOffer, odds: Odds) -> None:
    if loses_shot(resolver, odds):
        offer.after_lost_shot(resolver, odds)
        return
    rules = resolver.state.rules.using(Rule.takes_over_shot)
    if not any(rule.takes_over_shot(resolver, offer, odds) for rule in rules):
        open_fire(resolver, odds)
        offer.after_shot(resolver, odds, attack(resolver, odds))


def _with(weapon: str | None) -> str:
    return f" with {weapon}" if weapon else ""


def _parse_weapon(words: Words) -> str | None:
    return words.take("a weapon").lower() if words.accept("with") else None


def _weapon_choices(unit: Unit) -> tuple[str | None, ...]:
    return (None, *unit.type.weapons) if len(unit.type.weapons) > 1 else (None,)


class Fire(Order[Odds]):
    usage = "fire UNIT TARGET [with WEAPON]"
    unit: str
    target: str
    weapon: str | None = None

    def __str__(self) -> str:
        return f"fire {self.unit} {self.target}{_with(self.weapon)}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name(), words.name("a target"), _parse_weapon(words))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if isinstance(view.question, ShotOffer):
            side, sight = view.question.side, sight_lines(view)
            targets = view.all_counters(side.enemy)
            hexes = [target.hex for target in targets]
            for unit in view.in_play(side):
                clear = sight.survey(unit.hex, hexes)
                for target in targets:
                    if clear[target.hex] or unit.off_map or target.off_map:
                        yield from (cls(unit.id, target.id, weapon) for weapon in _weapon_choices(unit))

    def check(self, view: View) -> Odds:
        offer = asked(view, ShotOffer)
        firer, target = view.own_unit(self.unit), view.known_unit(self.target)
        require_in_play(target)
        return odds_of(view, offer.shot(view, firer, target), self.weapon)

    def odds_out_of_turn(self, view: View) -> Odds:
        """The odds whoever's turn it is: of the shot now on offer if this is one, else of an aimed shot."""
        firer, target = view.known_unit(self.unit), view.known_unit(self.target)
        require_in_play(firer)
        require_in_play(target)
        shot = Shot(AttackKind.AIMED, firer, target.hex, target)
        if isinstance(view.question, ShotOffer) and view.question.side is firer.side:
            with suppress(Refused):
                shot = view.question.shot(view, firer, target)
        return odds_of(view, shot, self.weapon)

    def resolve(self, resolver: Resolver, preview: Odds) -> None:
        assert isinstance(resolver.state.question, ShotOffer)
        shoot(resolver, resolver.state.question, preview)


class Area(Order[Odds]):
    usage = "area UNIT HEX [with WEAPON]"
    unit: str
    hex: Hex
    weapon: str | None = None

    def __str__(self) -> str:
        return f"area {self.unit} {self.hex}{_with(self.weapon)}"

    @classmethod
    def parse(cls, words: Words) -> Self:
        return cls(words.name(), words.hex(), _parse_weapon(words))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, FireTurn):
            reach = max((reach for name in unit.type.weapons for reach in view.tables.weapons[name].foot), default=0)
            if reach:
                seen = lines_between(view, unit).visible(unit.hex)
                yield from (cls(unit.id, hex) for hex in seen if 0 < range_to(unit, hex) <= reach)

    def check(self, view: View) -> Odds:
        firer = ready_unit(view, self.unit, FireTurn, from_afar=True)
        require_on_map(view, self.hex)
        if self.hex == firer.hex:
            raise Refused("B5", f"{firer.id} cannot fire into its own hex.")
        return odds_of(view, Shot(AttackKind.AREA, firer, self.hex), self.weapon)

    def resolve(self, resolver: Resolver, preview: Odds) -> None:
        state = resolver.state
        if loses_shot(resolver, preview):
            resolver.do_next(EndActivation())
            return
        open_fire(resolver, preview)
        roll = roll_attack(resolver, preview)
        # Judged by the hex alone, since rolling only for a team that is there would give the team away.
        results = {with_cover(state, preview, moved).result(state.tables, roll) for moved in (False, True)}
        confirm = () if results == {Result.NONE} else roll_to_confirm(resolver, preview)
        resolver.emit(AreaSwept(preview, roll, confirm))
        stands = results != {Result.NONE} and preview.is_confirmed(confirm)
        worst = with_cover(state, preview, moved=True).result(state.tables, roll)
        diversion = divert(resolver, preview, (worst,) if stands else ())
        for event in diversion.events:
            resolver.emit(event)
        for team in state.counters_at(self.hex):
            if team.is_team:
                odds = with_cover(state, preview, team.has_moved(state.turn))
                attack(resolver, structs.replace(odds, target=team.id), roll, confirm, Diversion(diversion.taken))
        for rule in state.rules.using(Rule.area_fired):
            rule.area_fired(resolver, preview)
        resolver.do_next(EndActivation())


def with_cover(position: Position, area: Odds, moved: bool = False) -> Odds:
    """Area fire as it falls on a team in the hex."""
    assert isinstance(area.at, Hex)
    shifts = area.shifts + cover_shift(position, area.at, True, area.origin, moved)
    return structs.replace(area, shifts=shifts, column=column_for(position.tables, True, area.rating, shifts))


class DirectFire(Rule):
    id = "B5"
    title = "Direct fire"
    numbers = FireNumbers
    orders = (Fire, Area)

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.target:
            yield from cover_of(position, shot.target, shot.hex, shot.firer.hex)
            if shot.target.type.armour_shift:
                yield Term("own_armour", shot.target.type.armour_shift, "B5", "Target's armour")
        else:
            yield Term("area", position.tables.shifts.area, "B5", "Area fire")
