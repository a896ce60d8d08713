"""A club rule as one of the game's rules."""

from collections.abc import Iterator

from firefight.engine.aid import Aid
from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.scenario import Options, Scenario
from firefight.engine.shots import Shot
from firefight.engine.units import Action, Unit
from firefight.engine.words import Refused, Term
from firefight.rules.club.conditions import CLUB_RULES, ClubRule
from firefight.rules.club.wording import sentence


class Club(Rule):
    def __init__(self, written: ClubRule, summary: str) -> None:
        self.written = written
        self.id = self.option = written.id
        self.title = written.name
        self.summary = summary

    @property
    def mention(self) -> str:
        return self.title

    def is_on(self, options: Options) -> bool:
        return True

    def _term(self, value: float) -> Term:
        return Term(self.id, value, self.id, self.title)


class ClubShift(Club):
    def aid(self, scenario: Scenario) -> Aid:
        return Aid(self.summary, shifts=((self.title, self.written.shift or 0),))

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterator[Term]:
        if self.written.shift and self.written.when.fits_shot(position, shot, weapon):
            yield self._term(self.written.shift)


class ClubPoints(Club):
    def allowance(self, position: Position, unit: Unit) -> Iterator[Term]:
        if self.written.points and self.written.when.fits_move(position, unit):
            yield self._term(self.written.points)


class ClubNoFire(Club):
    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if self.written.when.fits_shot(position, shot, weapon):
            raise Refused(self.id, f"{self.title}: {shot.firer.id} cannot take this shot. {self.summary}")


class ClubNoMove(Club):
    def check_move(self, position: Position, unit: Unit) -> None:
        # A move is judged as it begins, so one that is under way is not cut short.
        if unit.action is not Action.MOVED and self.written.when.fits_move(position, unit):
            raise Refused(self.id, f"{self.title}: {unit.id} must stay as it is. {self.summary}")


def clubs_of(scenario: Scenario) -> list[Club]:
    return [
        _kind(written)(written, sentence(written, scenario.unit_types, scenario.tables))
        for written in CLUB_RULES.of(scenario)
    ]


def _kind(written: ClubRule) -> type[Club]:
    if written.forbid:
        return ClubNoMove if written.forbid == "move" else ClubNoFire
    return ClubShift if written.points is None else ClubPoints
