"""What known enemies could do to a unit that moves, and what it could do to them. All of it comes from one view."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from typing import NamedTuple

from msgspec import structs

from firefight.board import Hex
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.dice import Dice
from firefight.engine.moves import Route
from firefight.engine.orders import AnyOrder
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.scenario import DiceScript, Hidden
from firefight.engine.shots import AttackKind, Odds, Shot, ShotOffer
from firefight.engine.state import State
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.engine.words import Refused, Result, Side, listed
from firefight.game.game import read_order
from firefight.rules.base import spotting
from firefight.rules.base.going import legs_paid
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.march import Entered
from firefight.rules.base.odds import odds_of
from firefight.rules.base.reaction import Opportunity
from firefight.rules.base.results import upset
from firefight.rules.base.sight import lines_between, sight_lines
from firefight.rules.base.stacking import enemies_at
from firefight.rules.base.turn import Activated, FireTurn
from firefight.seat.sight import probe

_MOST_ROWS = 4
_FIGURES = "Chance to kill / of any effect"


class Chance(NamedTuple):
    """One shot's chance to have any effect, be it only suppression, and its chance to destroy."""

    odds: Odds
    effect: float
    destroy: float


class Exposure(NamedTuple):
    """The shots that known enemies could take as the unit enters a hex, best first."""

    hex: Hex
    shots: tuple[Chance, ...]
    spotted: bool
    """If false, the shots need the help of a spotter that the side does not know of."""


class Forecast(NamedTuple):
    """A move that nothing stops."""

    threats: tuple[Exposure, ...]
    """Only the hexes in which it could be fired on."""

    shots: tuple[Chance, ...]
    """What it could fire at as the move ends, best first."""

    next_turn: tuple[Chance, ...]
    """Its aimed shots from there, if the enemy stays where it is."""

    spotted: bool
    """Whether known enemies have it spotted as the move ends."""


class Cover(NamedTuple):
    now: frozenset[Hex]
    """Where an enemy could still take opportunity fire in this turn."""

    later: frozenset[Hex]
    """The other hexes that an enemy could fire on from where it stands."""


def forecast(view: View, route: Route) -> Forecast:
    """Walks the route through a scratch copy of the view, with the engine's own spotting and odds."""
    state = State(**{field.name: getattr(view, field.name) for field in fields(Position)}).copy()
    resolver, mover = Resolver(state, Dice(0, DiceScript())), view.units[route.unit]
    enemy = mover.side.enemy
    resolver.emit(Activated(mover.id, Action.MOVED))
    upset(resolver, mover.id, "moved")
    threats = []
    facings = route.facings(turned=any(rule.turns_before_reaction(view) for rule in view.rules))
    for (leg, spent), facing in zip(legs_paid(view, mover, route), facings, strict=True):
        for overrun in enemies_at(state, mover.side, leg.hex):
            del state.units[overrun.id]
        spotting.before_entering(resolver, state.units[mover.id], leg.hex)
        resolver.emit(Entered(mover.id, leg.hex, leg.cost))
        state.change(mover.id, facing=mover.facing and facing, spent=spent)
        spotting.review_around(resolver, mover.id, leg.origin)
        target = state.units[mover.id]
        if (target.on_map or target.off_map) and (target.spotted or not view.sees_counters_of(enemy)):
            pairs = [(firer, structs.replace(target, spotted=True)) for firer in state.in_play(enemy)]
            if incoming := _chances(state, Opportunity(enemy, mover.id, leg.origin), pairs):
                threats.append(Exposure(leg.hex, incoming, target.spotted))
    if not route.legs:
        spotting.review(resolver, mover.id)
    state.change(mover.id, spent=mover.spent + route.cost)
    arrived = state.units[mover.id]
    targets = [] if route.ending == "exit" or route.boarding else state.all_counters(enemy)
    shots: tuple[Chance, ...] = ()
    if may_halt(view, route):
        shots = _chances(state, HaltShot(mover.side, mover.id), [(arrived, target) for target in targets])
    rested = structs.replace(arrived, action=None, spent=0)
    next_turn = _chances(state, FireTurn(mover.side), [(rested, target) for target in targets])
    return Forecast(tuple(threats), shots, next_turn, arrived.spotted)


def shots_to_come(view: View, side: Side, next_turn: bool) -> tuple[Chance, ...]:
    """The side's aimed shots in this turn's fire phase or the next, if nobody moves. The best comes first."""
    firers = [structs.replace(unit, action=None, spent=0) if next_turn else unit for unit in view.in_play(side)]
    return _chances(view, FireTurn(side), [(own, enemy) for own in firers for enemy in view.all_counters(side.enemy)])


def may_halt(view: View, route: Route) -> bool:
    """Whether the rules would let the move end with a shot."""
    unit, halting = view.units[route.unit], structs.replace(route, ending="halt")
    if route.ending not in (None, "halt") or not unit.type.weapons:
        return False
    try:
        for rule in view.rules:
            list(rule.check_route(view, unit, halting) or ())
    except Refused:
        return False
    return True


def with_shot(view: View, order: AnyOrder, on_spec: bool = False) -> AnyOrder:
    """A legal move, ending with the offer of a shot if it would have one, or ``on_spec`` if it might find one.

    Otherwise a counter that stays face down is offered none, since the question would tell that it is armed.
    """
    route = order.check(view)
    if not isinstance(route, Route) or route.ending or route.boarding or not may_halt(view, route):
        return order
    if not on_spec or view.sees_counters_of(view.units[route.unit].side.enemy):
        ahead = forecast(view, route)
        if not ahead.shots or (view.options.hidden is Hidden.FACE_DOWN and not ahead.spotted):
            return order
    return read_order(f"{order} halt", view)


def _chances(position: Position, offer: ShotOffer, pairs: list[tuple[Unit, Unit]]) -> tuple[Chance, ...]:
    clear, found = sight_lines(position).clear, []
    for firer, target in pairs:
        if clear(firer.hex, target.hex) or firer.off_map or target.off_map:
            with suppress(Refused):
                odds = odds_of(position, offer.shot(position, firer, target))
                ways = odds.chances(position.tables)
                found.append(Chance(odds, 1 - ways[Result.NONE] / 36, ways[Result.K] / 36))
    return tuple(sorted(found, key=harm, reverse=True))


def harm(chance: Chance) -> tuple[float, float]:
    return chance.destroy, chance.effect


def covered_ground(view: View, side: Side, unit: Unit | None = None) -> Cover:
    """Where known enemies could fire on that unit, or on any of the side's, at worst: spotted and from the rear."""
    # A shared screen may show none of the side's counters.
    imagined = [structs.replace(probe(Hex.at(1, 1), on_foot), side=side) for on_foot in (True, False)]
    kinds = {
        (own.type.armour, own.type.armour_shift): own for own in ([unit] if unit else [*imagined, *view.counters(side)])
    }
    now: set[Hex] = set()
    later: set[Hex] = set()
    for firer in view.in_play(side.enemy):
        for hex in lines_between(view, firer).visible(firer.hex) if firer.type.weapons else ():
            if hex != firer.hex and hex not in now:
                for kind in _kinds_of_shot(view, firer, hex, list(kinds.values())):
                    (now if kind is AttackKind.OPPORTUNITY else later).add(hex)
                    break
    return Cover(frozenset(now), frozenset(later - now))


def _kinds_of_shot(view: View, firer: Unit, hex: Hex, units: list[Unit]) -> Iterator[AttackKind]:
    """Opportunity fire first, and then aimed fire in a later turn."""
    away = hex.sides_toward(firer.hex)[0].opposite
    targets = [
        structs.replace(unit, hex=hex, facing=unit.facing and away, spotted=True, moved_on=view.turn, tags=())
        for unit in units
    ]
    for target in targets:
        with suppress(Refused):
            yield odds_of(view, Opportunity(firer.side, target.id, hex).shot(view, firer, target)).kind
    rested = structs.replace(firer, suppressed=False)
    for target in targets:
        with suppress(Refused):
            yield odds_of(view, Shot(AttackKind.AIMED, rested, hex, target)).kind


def threat_card(threats: Sequence[Exposure], when: str = "on the way") -> Card:
    """Each enemy's best shot."""
    card = Card(f"Fire {when}", _FIGURES) if threats else Card(f"No known fire {when}")
    hexes: dict[str, list[Hex]] = {}
    best: dict[str, Chance] = {}
    for exposure in threats:
        for shot in exposure.shots:
            hexes.setdefault(shot.odds.by, []).append(exposure.hex)
            best[shot.odds.by] = max(best.get(shot.odds.by, shot), shot, key=harm)
    worst = sorted(best.values(), key=harm, reverse=True)
    for shot in worst[:_MOST_ROWS]:
        count = len(hexes[shot.odds.by])
        where = f"{count} hexes" if count > 1 else shot.odds.at
        card.rows.append(Row(f"In {where}, from {shot.odds.by}", _figures(shot), "B8"))
    if rest := [shot.odds.by for shot in worst[_MOST_ROWS:]]:
        card.notes.append(Note(f"{listed(rest)} could fire too.", warning=True))
    if unseen := [str(exposure.hex) for exposure in threats if not exposure.spotted]:
        card.notes.append(Note(f"In {listed(unseen)}, only if an unseen enemy spots it.", rule="B4"))
    return card


def forecast_card(ahead: Forecast) -> Card:
    """The enemy's shots on the way, and the unit's own from the end."""
    card = threat_card(ahead.threats)
    for shot in ahead.shots[:2]:
        card.rows.append(Row(f"Then its shot at {shot.odds.target}", _figures(shot), "B9"))
    for shot in ahead.next_turn[:2]:
        card.rows.append(Row(f"Next turn, at {shot.odds.target}", _figures(shot), "B5"))
    if card.rows:
        card.subtitle = _FIGURES
    return card


def _figures(shot: Chance) -> str:
    return f"{percent(shot.destroy)} / {percent(shot.effect)}"
