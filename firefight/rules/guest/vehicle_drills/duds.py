"""G5: a missile fired inside its arming distance still adds 1 firepower die against foot.

Ruling: under G4, as the team's aimed fire, with its small arms if it has any. It spends the round.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, ClassVar, Self

from firefight.board import Hex
from firefight.engine.cards import Note
from firefight.engine.offers import Offer
from firefight.engine.orders import AnyOrder, Order
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Rule
from firefight.engine.shots import Odds, Shot, range_to
from firefight.engine.units import Unit
from firefight.engine.view import View, require_in_play
from firefight.engine.words import Refused, Term, count_of
from firefight.rules.base.fire import shoot
from firefight.rules.base.odds import completed, odds_of, require_shot
from firefight.rules.base.turn import FireTurn, ready_unit, ready_units
from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.firefights.working import firefight_odds, is_firefight
from firefight.rules.guest.vehicle_drills.missiles import DUD, Launcher
from firefight.rules.guest.vehicle_drills.numbers import DrillNumbers


def _missile(position: Position, team: Unit) -> str | None:
    """The one that takes longest to arm."""
    launcher = team.tag(Launcher)
    return max(launcher.missiles, key=lambda name: position.tables.weapons[name].min_range) if launcher else None


def _is_too_near(position: Position, missile: str, team: Unit, target: Unit) -> bool:
    return range_to(team, target.hex, target) < position.tables.weapons[missile].min_range


class FireDud(Order[Odds]):
    usage = "dud TEAM TARGET"
    offer: ClassVar[Offer] = Offer(
        "Missile at foot", "u", "hex", "Click a team that is too near for the missile to arm."
    )
    answers = FireTurn
    unit: str
    target: str

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for team in ready_units(view, FireTurn) if Firefights in view.rules else ():
            if missile := _missile(view, team):
                enemies = [enemy for enemy in view.counters(team.side.enemy) if enemy.is_team]
                yield from (cls(team.id, enemy.id) for enemy in enemies if _is_too_near(view, missile, team, enemy))

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        """The target is picked by its hex, so that the odds are shown first. One of a stack is picked by name."""
        for offer in super().offers(view, subject):
            hexes = [view.units[name].hex for name in offer.choices]
            yield offer._replace(choices=tuple(dict.fromkeys(hexes)))
            if stacked := tuple(name for name, hex in zip(offer.choices, hexes, strict=True) if hexes.count(hex) > 1):
                yield Offer("Missile at one of a stack", "", "unit", "Fire the missile at which team?", stacked)

    @classmethod
    def picked(cls, view: View, subject: str | None, choice: Any) -> AnyOrder:
        if not isinstance(choice, Hex):
            return cls(subject or "", choice)
        there = sorted(view.counters_at(choice), key=lambda unit: not unit.is_team)
        orders = [cls(subject or "", unit.id) for unit in there] or [cls(subject or "", f"in {choice}")]
        return next((order for order in orders if order.allowed(view)), orders[0])

    def check(self, view: View) -> Odds:
        view.rules.require(Duds)
        view.rules.require(Firefights)
        team, target = ready_unit(view, self.unit, FireTurn, "G5"), view.known_unit(self.target)
        require_in_play(target)
        if not (missile := _missile(view, team)) or team.carrier:
            raise Refused("G5", f"{team.id} is not a missile team on the ground.")
        if not target.is_team:
            raise Refused("G5", f"A missile that has not armed harms only foot, and {target.id} is not foot.")
        if not _is_too_near(view, missile, team, target):
            arms = count_of(view.tables.weapons[missile].min_range, "hex")
            raise Refused("G5", f"{team.id}'s missile arms at {arms}, and {target.id} is not nearer than that.")
        shot = Shot(DUD, team, target.hex, target)
        require_shot(view, shot)
        for rule in view.rules.using(Rule.check_weapon):
            rule.check_weapon(view, shot, missile)
        for weapon in (weapon for weapon in team.type.weapons if is_firefight(view, shot, weapon)):
            with suppress(Refused):
                return odds_of(view, shot, weapon)
        return completed(view, shot, missile, firefight_odds(view, shot, missile))

    def resolve(self, resolver: Resolver, preview: Odds) -> None:
        assert isinstance(resolver.state.question, FireTurn)
        shoot(resolver, resolver.state.question, preview)


class Duds(Guest):
    id = "G5"
    title = "Vehicle drills"
    option = "vehicle_drills"
    orders = (FireDud,)

    def firepower(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        if shot.kind is DUD:
            yield Term("dud", DrillNumbers.of(position).dud_dice, "G5", "Missile that has not armed")

    def shot_notes(self, position: Position, odds: Odds) -> Iterator[Note]:
        if odds.kind is DUD:
            yield Note("It spends a missile, so the team must check its reloads.", True, "G5")
