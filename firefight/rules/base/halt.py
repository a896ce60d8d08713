"""B9: a vehicle ends its move with a shot, from a short halt or on the move."""

from collections.abc import Iterator

from firefight.board import Direction
from firefight.engine.agenda import Question
from firefight.engine.moves import Ending, Route
from firefight.engine.offers import Wording
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Shot, ShotOffer
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term
from firefight.rules.base.turn import MoveTurn


class HaltShot(ShotOffer, tag="halt_shot"):
    rule = "B9"
    interrupts = True
    unit: str

    @property
    def prompt(self) -> str:
        return f"take {self.unit}'s shot or pass"

    def wording(self, view: View) -> Wording:
        return Wording("may fire after moving", decline="No shot", unit=self.unit)

    def shown_to(self, witness: Witness) -> Question:
        return self if witness.knows(self.unit) else MoveTurn(self.side)

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        if firer.id != self.unit:
            raise Refused("B9", f"This shot is {self.unit}'s, at the end of its move.")
        return Shot(AttackKind.HALT, firer, target.hex, target)


def halt_shift(position: Position, spent: float) -> Term:
    shifts = position.tables.shifts
    if spent <= position.tables.carrying.short_halt_points:
        return Term("short_halt", shifts.short_halt, "B9", "Firing from a short halt")
    return Term("on_the_move", shifts.on_the_move, "B9", "Firing on the move")


class FiringOnTheMove(Rule):
    id = "B9"
    title = "Firing on the move"

    def check_route(self, position: Position, unit: Unit, route: Route) -> None:
        if route.ending == "halt" and not unit.fires_after_moving:
            raise Refused("B9", f"Only a vehicle may end its move with a shot, and {unit.id} is not one.")

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        if ending == "halt":
            resolver.do_next(HaltShot(unit.side, unit.id))

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if shot.kind is AttackKind.HALT and position.tables.weapons[weapon].guided:
            raise Refused("B9", f"{shot.firer.id} has moved, so it cannot fire a guided weapon.")

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.kind is AttackKind.HALT and not shot.firer.is_team:
            yield halt_shift(position, shot.firer.spent)
