"""G11: special forces, from FireForce.

They never roll for motivation, count as elite, and add 4 in close combat. After moving no more than half their
allowance they may fire rifles or a machine gun, halved as by N4.

Ruling: elite is a d12 for quality and morale.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from firefight.engine.aid import Aid
from firefight.engine.cards import half_points, signed
from firefight.engine.moves import Route
from firefight.engine.position import Position
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Numbers, Setting, Share
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.state import State
from firefight.engine.tables import Shift, Word
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.words import Refused, Term, listed
from firefight.rules.guest.close_combat.contest import Prowess
from firefight.rules.guest.quality import Quality, Resolute, troops

SPECIAL = Setting(UnitPlan, "special_forces", bool, False, "Special forces", who="foot")


class SpecialNumbers(Numbers):
    key = "special_forces"
    elite_die: Literal[6, 8, 10, 12] = 12
    close_combat_bonus: Shift = 4
    firing_share: Share = 0.5
    light_weapons: tuple[Word, ...] = ("rifles", "mg")


class Special(Tag, Prowess, Resolute, tag="special"):
    rule = "G11"
    public = True
    fires_after_moving = True

    def bonus(self, position: Position) -> Term:
        return Term("special_forces", SpecialNumbers.of(position).close_combat_bonus, "G11", "Special forces")

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        text = f"Special forces: {signed(self.bonus(position).value)} in close combat, and may fire after a short move"
        yield Remark(text, "G11", figure="SF")


def _light_weapons(game: Position | Scenario) -> str:
    return listed([game.tables.weapon_name(name) for name in SpecialNumbers.of(game).light_weapons], "or")


class SpecialForces(Guest):
    id = "G11"
    title = "Special forces"
    summary = "Elite teams that excel in close combat, and may fire after a short move."
    source = Source.FIREFORCE
    option = "special_forces"
    requires = (Quality,)
    numbers = SpecialNumbers
    settings = (SPECIAL,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers = SpecialNumbers.of(scenario)
        return Aid(
            f"Special forces roll a d{numbers.elite_die} for quality and morale, never roll for motivation, and add "
            f"{signed(numbers.close_combat_bonus)} in close combat. After spending up to {numbers.firing_share:.0%} of "
            f"their MP they may fire their {_light_weapons(scenario)}, halved as at night."
        )

    def prepare(self, state: State, scenario: Scenario) -> None:
        die = SpecialNumbers.of(state).elite_die
        for _, _, plan in scenario.unit_plans():
            if SPECIAL.of(plan) and (team := state.units[plan.id]).is_team:
                state.tag(team.id, structs.replace(troops(team), quality=die, morale=die))
                state.tag(team.id, Special())

    def check_route(self, position: Position, unit: Unit, route: Route) -> None:
        if route.ending != "halt" or not unit.tag(Special):
            return
        numbers = SpecialNumbers.of(position)
        if not set(unit.type.weapons) & set(numbers.light_weapons):
            raise Refused("G11", f"{unit.id} has no {_light_weapons(position)} to fire after moving.")
        cost, most = sum(leg.cost for leg in route.legs), numbers.firing_share * route.allowance
        if cost > most:
            raise Refused("G11", f"{unit.id} may fire after spending {half_points(most)} MP, and that costs {cost:g}.")

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if _is_on_the_move(shot) and weapon not in SpecialNumbers.of(position).light_weapons:
            raise Refused("G11", f"After moving, {shot.firer.id} may fire only its {_light_weapons(position)}.")

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        if _is_on_the_move(shot):
            yield Term("after_moving", 0, "G11", "Halved for having moved")


def _is_on_the_move(shot: Shot) -> bool:
    return shot.kind is AttackKind.HALT and shot.firer.tag(Special) is not None
