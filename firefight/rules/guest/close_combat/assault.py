"""G8: the assault.

Ruling: it is a team's move into a neighbouring hex that holds only enemy foot, or vehicles that cannot move. It draws
reaction fire first, and a result stops it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, Self

from firefight.board import Hex
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Card, Note, signed
from firefight.engine.events import Cue, Event, Line
from firefight.engine.moves import Route
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.state import State
from firefight.engine.tables import Count, UnitClass
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Result, Side, Term, count_of, listed
from firefight.rules.base import spotting
from firefight.rules.base.going import Waypoint, plan_route, risks_of
from firefight.rules.base.march import EndMove
from firefight.rules.base.reaction import OfferOpportunity
from firefight.rules.base.results import upset
from firefight.rules.base.stacking import enemies_at
from firefight.rules.base.turn import MoveTurn, activate, ready_unit, ready_units
from firefight.rules.guest.close_combat.contest import (
    MELEE,
    CloseCombatNumbers,
    Contest,
    Grenades,
)
from firefight.rules.guest.close_combat.prisoners import SURRENDER, points_for_prisoners, take_prisoners
from firefight.rules.guest.close_combat.storm import Storm, assault_odds, is_open_to_assault
from firefight.rules.guest.firefights.declarations import TYPE_FIGURES

GRENADES: Setting[int | None] = Setting(
    UnitPlan, "grenades", Count | None, None, "Grenades", "leave it empty for the usual number", "foot"
)


class Charged(Event, tag="charged"):
    unit: str
    hex: Hex

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not witness.knows(unit.id):
            return None
        return Line(f"{unit.id} assaults {self.hex}.", "G8", unit.side, Cue("notice", self.hex))


def held_next_to(view: View, team: Unit) -> list[Hex]:
    """The neighbouring hexes with enemy counters, face up or down."""
    held = {counter.hex for counter in view.counters(team.side.enemy)}
    held |= {blank.hex for blank in view.blanks if blank.side is not team.side}
    return [hex for hex in team.hex.neighbours if hex in held]


class Prospects(NamedTuple):
    """The move, and a roll against each defender that is known, as it would be were that one fought first."""

    route: Route
    fights: tuple[Contest, ...]


class Assault(Order[Prospects]):
    usage = "assault TEAM HEX"
    offer = Offer("Assault", "y", "hex", "Click a marked hex next to it.")
    answers = MoveTurn
    secret = False
    unit: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for team in ready_units(view, MoveTurn) if CloseCombat in view.rules else ():
            if team.is_team and team.on_map:
                yield from (cls(team.id, hex) for hex in held_next_to(view, team))

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        aside = "Click a shaded hex to move, or press Assault to attack the enemy next to it."
        return (offer._replace(aside=aside) if offer.choices else offer for offer in super().offers(view, subject))

    def check(self, view: View) -> Prospects:
        view.rules.require(CloseCombat)
        return self.prospects_for(view, ready_unit(view, self.unit, MoveTurn, "G8"))

    def prospects_for(self, view: View, team: Unit) -> Prospects:
        """Whoever's turn it is, for planning ahead."""
        if not team.is_team:
            raise Refused("G8", f"Only a foot team can assault, and {team.id} is not one.")
        require_on_map(view, self.hex)
        if team.hex.distance(self.hex) != 1:
            raise Refused("G8", f"A team assaults a hex next to its own, and {self.hex} is not next to {team.id}.")
        if self.hex not in held_next_to(view, team):
            raise Refused("G8", f"You know of no enemy in {self.hex} to assault.")
        enemies = enemies_at(view, team.side, self.hex)
        if mobile := [enemy.id for enemy in enemies if not is_open_to_assault(view, enemy)]:
            raise Refused("G8", f"{listed(mobile)} can still move, and only a vehicle that cannot is open to assault.")
        emptied = replace(view, units={name: unit for name, unit in view.units.items() if unit not in enemies})
        route = plan_route(emptied, team, [Waypoint(self.hex)])
        return Prospects(route, tuple(assault_odds(view, team, enemy) for enemy in enemies if not enemy.is_decoy))

    def sketch(self, view: View, preview: Prospects) -> Sketch:
        team, fights = view.units[self.unit], preview.fights
        stakes = (
            f"A loser by {CloseCombatNumbers.of(view).decisive_margin} or more is destroyed, and by less falls back."
        )
        notes = [Note(f"The enemy may fire first. {stakes}", rule="G8")]
        for odds in fights:
            if odds.beaten is Result.K:
                notes.append(Note(f"{odds.target} cannot fall back, so any win destroys it."))
            if odds.routed is Result.NONE:
                notes.append(Note(f"{odds.target} cannot be destroyed until it has lost its dog.", True))
        if len(fights) > 1:
            notes.append(Note(f"It must beat {listed([odds.defender.name for odds in fights])} in turn.", True))
        if not view.sees_counters_of(team.side.enemy):
            notes.append(Note("Hidden teams in or next to the hex would join in."))
        notes += [Note(risk.label, True, risk.rule) for risk in risks_of(view, team, preview.route)]
        card = fights[0].working(view.tables) if fights else Card("")
        card.title, card.notes = f"{team.id} assaults {self.hex}", notes
        return Sketch(card, fights, hexes=(self.hex,), tint="danger", origin=team.hex)

    def resolve(self, resolver: Resolver, preview: Prospects) -> None:
        leg = preview.route.legs[0]
        activate(resolver, self.unit, Action.MOVED)
        upset(resolver, self.unit, "moved")
        spotting.review(resolver, self.unit)
        resolver.emit(Charged(self.unit, self.hex))
        resolver.do_next(OfferOpportunity(self.unit, leg.origin), Storm(self.unit, leg), EndMove(self.unit))


class CloseCombat(Guest):
    id = "G8"
    title = "Close combat"
    summary = "Foot may assault a neighbouring hex, with grenades and an opposed roll, and takes prisoners."
    source = Source.BOTH
    option = "close_combat"
    numbers = CloseCombatNumbers
    settings = (GRENADES, TYPE_FIGURES)
    orders = (Assault,)
    streams = (MELEE, SURRENDER)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = CloseCombatNumbers.of(scenario)
        reminder = (
            "As its move, a team may assault a neighbouring hex of foot, or of vehicles that cannot move. Reaction "
            f"fire comes first. Against each defender in turn, both roll a d{numbers.die_sides}: "
            f"{signed(numbers.each_friend)} for each team in or next to the hex beyond the first, "
            f"{signed(numbers.stronghold)} defending a town or improved position, {signed(numbers.cowed)} suppressed "
            f"or pinned, {signed(numbers.grenade)} for a grenade. A loser by {numbers.decisive_margin} or more is "
            "destroyed. A loser by less falls back suppressed, or is destroyed if it cannot. On a tie the attacker "
            f"stays out. Roll a d6 for each figure of a team destroyed or overrun: up to {numbers.prisoner_up_to} is "
            f"a prisoner, worth {count_of(numbers.prisoner_points, 'point')} while the captor lives."
        )
        return Aid(reminder, (Chit("POW", "a prisoner", scenario.count(UnitClass.FOOT)),))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if state.units[plan.id].is_team:
                given = GRENADES.of(plan)
                state.tag(plan.id, Grenades(CloseCombatNumbers.of(state).usual_grenades if given is None else given))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            grenades = state.units[plan.id].tag(Grenades)
            if not grenades or grenades.left == CloseCombatNumbers.of(state).usual_grenades:
                return GRENADES.set(plan, None)
            return GRENADES.set(plan, grenades.left)

        return scenario.with_units(as_it_stands)

    def ways_in(self, position: Position, unit: Unit, hex: Hex) -> Iterator[str]:
        if unit.is_team and all(is_open_to_assault(position, enemy) for enemy in enemies_at(position, unit.side, hex)):
            yield "To fight for it, use Assault from the next hex."

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        if odds.kind is AttackKind.OVERRUN and (team := resolver.unit(odds.target or "")).destroyed:
            take_prisoners(resolver, odds.by, team)

    def points(self, position: Position, side: Side) -> Iterator[Term]:
        return points_for_prisoners(position, side)
