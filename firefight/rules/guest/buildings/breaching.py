"""G13: foot crosses a compound wall only by a gate or a breach. A tank gun or a shell breaches a wall, and those just
behind it are attacked with no cover.

Ruling: a team may make a breach with a quality check, as its move. A shell breaches one wall of the hex that it falls
on. Without G5 a compound wall stops vehicles too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Self

from msgspec import structs

from firefight.board import DIRECTIONS, Hex, Hexside, Obstacle
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line, Secrets
from firefight.engine.moves import Going, Leg
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.shots import AttackKind, Odds, Shot, column_for
from firefight.engine.state import State
from firefight.engine.units import Action, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused
from firefight.rules.base.fire import open_fire
from firefight.rules.base.going import require_can_move
from firefight.rules.base.odds import odds_of, shot_costs
from firefight.rules.base.results import attack, sweep, sweep_notes
from firefight.rules.base.sight import sight_lines
from firefight.rules.base.turn import EndActivation, FireTurn, MoveTurn, activate, ready_unit, ready_units
from firefight.rules.guest.buildings.fires import BLAST, Buildings
from firefight.rules.guest.buildings.numbers import BuildingNumbers
from firefight.rules.guest.quality import QualityNumbers, chance_to_pass, passes, troops
from firefight.rules.guest.vehicle_drills.obstacles import Obstacles
from firefight.rules.guest.vehicle_drills.walls import GATES, HEXSIDES, Breach, name_of, wall_at

WHICH_WALL = Stream("which_wall", "which wall a shell breaches, counting clockwise from north")


class Breached(Event, tag="breached"):
    """``by`` is a unit, or nothing for a shell. ``lot`` is the die that chose among several walls, and its sides."""

    hexside: Hexside
    by: str | None = None
    lot: tuple[int, int] | None = None

    def apply(self, state: State) -> None:
        state.put(Breach(self.hexside))

    def tell(self, witness: Witness) -> Line:
        wall = f"the {name_of(witness.state.board.obstacles[self.hexside])} at {self.hexside}"
        cue = Cue("notice", self.hexside)
        if self.by and witness.knows(self.by):
            unit = witness.state.units[self.by]
            cue = cue if unit.is_team else Cue("shot", self.hexside, unit.hex)
            return Line(f"{unit.id} breaches {wall}.", "G13", unit.side, cue)
        dice = (Handful("Which wall", self.lot[1], self.lot[:1]),) if self.lot else ()
        return Line(f"{'An unseen enemy' if self.by else 'The burst'} breaches {wall}.", "G13", cue=cue, dice=dice)

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


def _require_wall(view: View, hexside: Hexside) -> Obstacle:
    require_on_map(view, hexside)
    if wall := wall_at(view, hexside):
        return wall
    if view.board.obstacles.get(hexside) in (None, Obstacle.MOUND):
        raise Refused("G13", f"There is no wall at {hexside}.")
    raise Refused("G13", f"There is already a way through the wall at {hexside}.")


def _walls_round(position: Position, hex: Hex) -> list[Hexside]:
    return [side for side in map(hex.side, DIRECTIONS) if side in position.board and wall_at(position, side)]


class MakeBreach(Order[float]):
    usage = "breach TEAM HEXSIDE"
    offer = Offer(
        "Breach",
        "b",
        "hexside",
        "Click a wall of its own hex. It takes a quality check, as its move.",
        across="beyond the wall to breach it",
    )
    answers = MoveTurn
    secret = False
    unit: str
    hexside: Hexside

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in ready_units(view, MoveTurn):
            if unit.is_team and unit.on_map:
                yield from (cls(unit.id, side) for side in _walls_round(view, unit.hex))

    def check(self, view: View) -> float:
        """The chance that it succeeds."""
        view.rules.require(Buildings)
        team = ready_unit(view, self.unit, MoveTurn, "G13")
        if not team.is_team:
            raise Refused("G13", f"{team.id} is not a team. A tank breaches a wall with its gun, in the fire phase.")
        require_can_move(view, team)
        _require_wall(view, self.hexside)
        if team.hex not in self.hexside.hexes or team.off_map:
            raise Refused("G13", f"{team.id} can breach only a wall of its own hex, {team.hex}.")
        return chance_to_pass(view, troops(team).quality)

    def sketch(self, view: View, preview: float) -> Sketch:
        check = f"Quality check, {QualityNumbers.of(view).needs}+ on a d{troops(view.units[self.unit]).quality}"
        card = Card(f"{self.unit} breaches {self.hexside}", rows=[Row(check, percent(preview), "G13")])
        card.notes.append(Note("It is its move, pass or fail. Others may go through at once."))
        return Sketch(card, glyphs=tuple(Breach(self.hexside).glyphs(view)), caption=percent(preview))

    def resolve(self, resolver: Resolver, preview: float) -> None:
        activate(resolver, self.unit, Action.WORKED)
        team = resolver.unit(self.unit)
        if passes(resolver, team, "G13", f"tries to breach the wall at {self.hexside}", troops(team).quality):
            resolver.emit(Breached(self.hexside, team.id))


def _tank_gun(position: Position, unit: Unit) -> str | None:
    return next((weapon for weapon in unit.type.weapons if weapon in BuildingNumbers.of(position).tank_guns), None)


def _faces(origin: Hex, hexside: Hexside) -> tuple[Hex, Hex]:
    """The hex before the wall, and the one behind it."""

    def remoteness(hex: Hex) -> int:
        return 3 * (hex.column - origin.column) ** 2 + (hex.y - origin.y) ** 2

    before, behind = sorted(hexside.hexes, key=remoteness)
    if remoteness(before) == remoteness(behind):
        raise Refused("G13", f"From {origin} the wall at {hexside} is seen end on.")
    return before, behind


class Blast(Order[Odds]):
    usage = "blast UNIT HEXSIDE"
    offer = Offer("Blast a wall", "b", "hexside", "Click a wall. Foot just behind it is attacked with no cover.")
    answers = FireTurn
    secret = False
    unit: str
    hexside: Hexside

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if tanks := [unit for unit in ready_units(view, FireTurn) if _tank_gun(view, unit)]:
            walls = [side for side in view.board.obstacles if wall_at(view, side)]
            for tank in tanks:
                clear = sight_lines(view).survey(tank.hex, [hex for side in walls for hex in side.hexes])
                yield from (cls(tank.id, side) for side in walls if any(clear[hex] for hex in side.hexes))

    def check(self, view: View) -> Odds:
        """The attack on any team behind the wall."""
        view.rules.require(Buildings)
        tank = ready_unit(view, self.unit, FireTurn, "G13")
        if not (gun := _tank_gun(view, tank)):
            raise Refused("G13", f"{tank.id} has no tank gun.")
        _require_wall(view, self.hexside)
        before, behind = _faces(tank.hex, self.hexside)
        area = odds_of(view, Shot(AttackKind.AREA, tank, behind if before == tank.hex else before), gun)
        shifts = tuple(term for term in area.shifts if term.name != "area")
        column = column_for(view.tables, True, area.rating, shifts)
        return structs.replace(area, kind=BLAST, at=behind, shifts=shifts, column=column)

    def sketch(self, view: View, preview: Odds) -> Sketch:
        behind = preview.at.hexes[0]
        notes = [
            Note(f"The wall is breached. Any foot in {behind}, seen or not, is attacked with no cover.", rule="G13")
        ]
        notes += [Note(f"{cost.label} (rule {cost.rule}).", not cost.left) for cost in shot_costs(view, preview)]
        if any(unit.is_team and unit.side is preview.side for unit in view.counters_at(behind)):
            notes.append(Note("Your own foot is behind it.", warning=True))
        card = preview.working(view.tables)
        card.title = f"{self.unit} blasts {self.hexside}"
        card.notes += notes + sweep_notes(view, [behind])
        glyphs = tuple(Breach(self.hexside).glyphs(view))
        return Sketch(card, glyphs=glyphs, hexes=(behind,), tint="danger", origin=preview.origin)

    def resolve(self, resolver: Resolver, preview: Odds) -> None:
        behind = preview.at.hexes[0]
        open_fire(resolver, preview)
        resolver.emit(Breached(self.hexside, self.unit))
        for unit in resolver.state.counters_at(behind):
            if unit.is_team:
                attack(resolver, structs.replace(preview, target=unit.id))
        sweep(resolver, [behind], lambda _: preview)
        resolver.do_next(EndActivation())


class Breaching(Guest):
    id = "G13"
    title = "Breaching"
    option = "buildings"
    settings = (*(HEXSIDES[kind] for kind in Obstacle if kind is not Obstacle.MOUND), GATES)
    orders = (MakeBreach, Blast)
    streams = (WHICH_WALL,)

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for index, gate in enumerate(GATES.of(scenario.map)):
            if state.board.obstacles.get(gate) in (None, Obstacle.MOUND):
                problem = f"the gate at {gate} is in no wall (G13)"
                yield Fault(("map", "gates", index), f"{problem}; put a wall there too, or take the gate out")

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        if going.barred or wall_at(position, leg.hexside) is not Obstacle.COMPOUND_WALL:
            return
        if unit.on_foot or Obstacles not in position.rules:
            reason = f"There is a compound wall at {leg.hexside}, with no gate or breach."
            going.barred = Refused("G13", reason, (leg.hexside,))
        if unit.on_foot and (chance := chance_to_pass(position, QualityNumbers.of(position).usual_die)):
            going.turns_to_open = 1 / chance

    def bursts(self, resolver: Resolver, impacts: Sequence[Hex]) -> Iterator[Hex]:
        for hex in impacts:
            if walls := _walls_round(resolver.state, hex):
                lot = (resolver.roll(WHICH_WALL, len(walls)), len(walls)) if walls[1:] else None
                wall = walls[lot[0] - 1 if lot else 0]
                resolver.emit(Breached(wall, lot=lot))
                yield wall.across_from(hex)
