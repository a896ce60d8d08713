"""B10: mined hexes, the attack that any minefield makes, and clearing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Self

from firefight.board import Hex, Place
from firefight.engine import common
from firefight.engine.aid import in_batches
from firefight.engine.cards import Card, Note
from firefight.engine.events import Cue, Event, Line
from firefight.engine.glyphs import Glyph
from firefight.engine.missions import Load
from firefight.engine.moves import Leg, Risk, Route
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.shots import MINE, AttackKind, Odds
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import Action, Marker, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Refused, Result, Side, Term
from firefight.rules.base.results import attack
from firefight.rules.base.spotting import DummyLeft
from firefight.rules.base.turn import MoveTurn, activate, ready_unit, ready_units


class Minefield(Marker, tag="minefield"):
    place: Place
    owners: tuple[Side, ...] = ()
    revealed: bool = False

    @property
    def key(self) -> str:
        return self.place

    @property
    def hazard(self) -> Place:
        return self.place

    def glyphs(self, position: Position) -> Iterator[Glyph]:
        rule = "B10" if isinstance(self.place, Hex) else "H1"
        owner = self.owners[0] if len(self.owners) == 1 else None
        yield Glyph(place=self.place, symbol="mines", name="Mines", rule=rule, tint="danger", side=owner)

    def shown_to(self, audience: Audience) -> Minefield | None:
        owners = tuple(side for side in self.owners if audience.trusted_by(side))
        # An owner is not told that its mines have been found: that would betray an unspotted enemy.
        return Minefield(self.place, owners) if owners or self.revealed else None

    def shown_in_common(self, known: common.Common) -> Minefield | None:
        return Minefield(self.place) if self.place in known.mines else None


class Clearing(Tag, tag="clearing"):
    tells_a_place = True
    place: Place
    phases: int
    turn: int


class MinesLaid(Event, tag="mines_laid"):
    side: Side
    place: Place

    def apply(self, state: State) -> None:
        field = state.all(Minefield).get(self.place, Minefield(self.place))
        owners = tuple(side for side in Side if side is self.side or side in field.owners)
        state.put(Minefield(self.place, owners, field.revealed))

    def tell(self, witness: Witness) -> Line | None:
        if not witness.trusted_by(self.side):
            return None
        return Line(f"The {self.side.label} mines {self.place}.", "B10", self.side, Cue("notice", self.place))


class MinesRevealed(Event, tag="mines_revealed"):
    place: Place

    def apply(self, state: State) -> None:
        state.put(Minefield(self.place, state.all(Minefield)[self.place].owners, revealed=True))

    def tell(self, witness: Witness) -> Line | None:
        if witness.in_common or witness.knows_of(witness.state.all(Minefield)[self.place]):
            return None
        return Line(f"Mines go off at {self.place}.", "B10", cue=Cue("notice", self.place))


class ClearingWorked(Event, tag="clearing_worked"):
    unit: str
    place: Place
    phases: int

    def apply(self, state: State) -> None:
        state.tag(self.unit, Clearing(self.place, self.phases, state.turn))

    def tell(self, witness: Witness) -> Line | None:
        state = witness.state
        if not (witness.knows(self.unit) and witness.knows_of(state.all(Minefield)[self.place])):
            return None
        text = f"{self.unit} works on the mines at {self.place}: {self.phases} of {state.tables.mines.phases_to_clear}."
        return Line(text, "B10", state.units[self.unit].side, Cue("notice", self.place))


class MinesCleared(Event, tag="mines_cleared"):
    place: Place

    def apply(self, state: State) -> None:
        state.remove(Minefield, self.place)
        if state.common:
            common.note(state, mines=state.common.mines - {self.place})
        for unit in list(state.units.values()):
            if (work := unit.tag(Clearing)) and work.place == self.place:
                state.untag(unit.id, Clearing)

    def tell(self, witness: Witness) -> Line | None:
        if not witness.knows_of(witness.state.all(Minefield)[self.place]):
            return None
        return Line(f"The mines at {self.place} are cleared.", "B10", cue=Cue("notice", self.place))


def mine_odds(position: Position, unit: Unit, place: Place, rule: str) -> Odds:
    column = position.tables.mines.column
    base = Term("rating", column, rule, "Mines")
    return Odds(kind=AttackKind.MINE, by=MINE, target=unit.id, at=place, on_foot=unit.on_foot, base=base, column=column)


def mine_risks(position: Position, unit: Unit, places: Iterable[Place], rule: str) -> Iterator[Risk]:
    for place in places:
        if place in position.all(Minefield):
            odds = mine_odds(position, unit, place, rule)
            chance = 0 if unit.is_decoy else odds.chances(position.tables)[Result.NONE] / 36
            yield Risk(place, f"Unhurt by the mines at {place}", chance, rule, odds)


def strike(resolver: Resolver, unit: Unit, place: Place, rule: str) -> bool:
    """Attack the unit if the place is mined, and say whether that ends its move."""
    field = resolver.state.all(Minefield).get(place)
    if field is None:
        return False
    if unit.is_decoy:
        resolver.emit(DummyLeft(unit.id, seen=False))
        return True
    if not field.revealed:
        resolver.emit(MinesRevealed(place))
    return attack(resolver, mine_odds(resolver.state, unit, place, rule)) is not Result.NONE


def require_mineable(position: Position, place: Place) -> None:
    if not any(rule.mines_on and isinstance(place, rule.mines_on) for rule in position.rules):
        raise Refused("H1", f"{place} is a hexside, and hexside mines are switched off in this game.")


def clearing_done(position: Position, unit: Unit, place: Place) -> int:
    """The movement phases running, up to the last one, that the team has spent on these mines."""
    work = unit.tag(Clearing)
    return work.phases if work and work.place == place and work.turn >= position.turn - 1 else 0


class Clear(Order[int]):
    usage = "clear TEAM HEX|HEXSIDE"
    offer = Offer("Clear mines", "c", "place")
    answers = MoveTurn
    secret = False
    unit: str
    place: Place

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for team in ready_units(view, MoveTurn):
            if team.is_team:
                places = sorted(field.place for field in view.all(Minefield).values())
                yield from (cls(team.id, place) for place in places if _next_to(team.hex, place))

    def check(self, view: View) -> int:
        """The number of phases that this one will make."""
        team = ready_unit(view, self.unit, MoveTurn)
        if not (team.is_team and team.on_map):
            raise Refused("B10", f"Only a team on foot clears mines, and {team.id} is not one.")
        if self.place not in view.all(Minefield):
            raise Refused("B10", f"You know of no mines at {self.place}.")
        if not _next_to(team.hex, self.place):
            raise Refused("B10", f"{team.id} must be in a hex next to the mines at {self.place}.")
        return clearing_done(view, team, self.place) + 1

    def sketch(self, view: View, preview: int) -> Sketch:
        text = f"This is phase {preview} of the {view.tables.mines.phases_to_clear} in a row that it takes."
        return Sketch(Card(f"Clear mines at {self.place}", notes=[Note(text, rule="B10")]))

    def resolve(self, resolver: Resolver, preview: int) -> None:
        activate(resolver, self.unit, Action.WORKED)
        resolver.emit(ClearingWorked(self.unit, self.place, preview))
        if preview >= resolver.state.tables.mines.phases_to_clear:
            resolver.emit(MinesCleared(self.place))


def _next_to(hex: Hex, place: Place) -> bool:
    return hex.distance(place) == 1 if isinstance(place, Hex) else hex in place.hexes


def mine_chits(scenario: Scenario) -> int:
    """How many markers to print: in batches and never none, so that the sheet does not tell how many are laid."""
    forces = scenario.us, scenario.ussr
    laid = sum(max(len(force.mines), (force.setup and force.setup.mines) or 0) for force in forces)
    return in_batches(laid + scenario.missions(MissionKind.MINES))


def _deliver(resolver: Resolver, side: Side, hex: Hex) -> None:
    if hex in resolver.state.board:
        resolver.emit(MinesLaid(side, hex))


class Mines(Rule):
    id = "B10"
    title = "Mines"
    orders = (Clear,)
    loads = (Load(MissionKind.MINES, lambda position: 0, _deliver),)
    mines_on = Hex

    def prepare(self, state: State, scenario: Scenario) -> None:
        for side in Side:
            for place in scenario.force(side).mines:
                MinesLaid(side, place).apply(state)
        for place in scenario.start.known_mines:
            if place in state.all(Minefield):
                MinesRevealed(place).apply(state)
        for _, _, plan in scenario.unit_plans():
            if work := plan.clearing:
                state.tag(plan.id, Clearing(work.place, work.phases, work.turn))

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for side in Side:
            for index, place in enumerate(scenario.force(side).mines):
                try:
                    require_mineable(state, place)
                except Refused as refusal:
                    yield Fault((side, "mines", index), f"{refusal} Add hexside_mines to house_rules, or mine a hex")

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        return mine_risks(position, unit, [leg.hex for leg in route.legs], self.id)

    def stops_entering(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        return strike(resolver, unit, leg.hex, self.id)
