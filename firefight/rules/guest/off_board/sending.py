"""G15: sending a team off the map, at set-up or before it has come on.

The position is beside the side's own edge, or a flank edge after a quality check. An irregular team needs a 6.

Ruling: a team has one try. A reinforcement makes it as its fire, in the turn in which it is due.
"""

from __future__ import annotations

from collections.abc import Iterator
from statistics import fmean
from typing import Any, ClassVar, Literal, NamedTuple, Self, get_args

from msgspec import structs

from firefight.board import Board, Hex
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.dice import Stream
from firefight.engine.events import Event, Handful, Line
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import AnyOrder, Order, asked, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.scenario import Edge, Exit, Force, Scenario
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.units import Action, Presence, Remark, SecretMarker, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Side
from firefight.rules.base import spotting
from firefight.rules.base.edges import Due, edges_at, hexes_of
from firefight.rules.base.footing import require_footing
from firefight.rules.base.setup import SetUp, own_deployment, setting_up
from firefight.rules.base.sight import lines_between
from firefight.rules.base.turn import FireTurn, activate, require_unspent
from firefight.rules.guest.firefights.declarations import IRREGULAR
from firefight.rules.guest.off_board.positions import OffBoardNumbers, Posted, suits_a_position, take_position
from firefight.rules.guest.quality import QualityNumbers, chance_to_pass, chance_to_roll, passes, troops

EDGES: tuple[Edge, ...] = get_args(Edge)
OWN_EDGE: Setting[Edge | Literal["nearest"]] = Setting(
    Force,
    "edge",
    Literal["nearest", "north", "east", "south", "west"],
    "nearest",
    "Own edge",
    "for positions off the map",
)
IRREGULAR_DIE = Stream("irregular", "an irregular team's position")


class HomeEdge(SecretMarker, tag="home_edge"):
    """It is secret because it may be worked out from where hidden units start."""

    rule = "G15"
    edge: Edge

    @property
    def key(self) -> str:
        return self.side


class MayGoOff(Tag, tag="may_go_off"):
    rule = "G15"
    irregular: bool = False
    tried: bool = False

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        if not (self.tried or unit.off_map) and (position.phase is Phase.SETUP or unit.tag(Due)):
            yield Remark("May try for a position off the map", "G15")


class TriedToGoOff(Event, tag="tried_to_go_off"):
    """``die`` is an irregular team's."""

    unit: str
    die: int | None = None

    def apply(self, state: State) -> None:
        state.tag(self.unit, MayGoOff(self.die is not None, tried=True))

    def tell(self, witness: Witness) -> Line | None:
        if self.die is None or not witness.owns(self.unit):
            return None
        needs, side = OffBoardNumbers.of(witness.state).irregular_needs, witness.state.units[self.unit].side
        text = f"{self.unit} is irregular, and needs {needs} or more for a position off the map: rolls {self.die}."
        return Line(text, "G15", side, dice=(Handful("Irregular", 6, (self.die,), needs),))


class FoundNoPosition(Event, tag="found_no_position"):
    unit: str

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        text = (
            f"{unit.id} finds no position off the map, and {'stays' if unit.on_map else 'will come on'} in {unit.hex}."
        )
        return Line(text, "G15", unit.side) if witness.owns(unit.id) else None


class Try(NamedTuple):
    flank: bool
    irregular: bool

    def chance(self, position: Position, team: Unit) -> float:
        allowed = chance_to_roll(OffBoardNumbers.of(position).irregular_needs, 6) if self.irregular else 1
        return allowed * (chance_to_pass(position, troops(team).quality) if self.flank else 1)


def _nearest_edge(board: Board, hexes: list[Hex]) -> Edge:
    """As a share of the map's width or height, so that a long thin map is not all flank."""
    if not hexes:
        return "west"
    across = (fmean(hex.column for hex in hexes) - 0.5) / board.columns
    down = (fmean(hex.row for hex in hexes) - 0.5) / board.rows
    gaps: dict[Edge, float] = {"west": across, "east": 1 - across, "north": down, "south": 1 - down}
    return min(gaps, key=gaps.__getitem__)


def _far_edge(edge: Edge) -> Edge:
    return EDGES[(EDGES.index(edge) + 2) % len(EDGES)]


def open_hexes(view: View, side: Side) -> list[Hex]:
    """Those of the side's own edge and its flanks."""
    if not (home := view.all(HomeEdge).get(side)):
        return []
    edges = [edge for edge in EDGES if edge != _far_edge(home.edge)]
    return sorted({hex for edge in edges for hex in hexes_of(view.board, Exit(side, edge))})


def _try_for(view: View, team: Unit, hex: Hex) -> Try:
    fit, home = team.tag(MayGoOff), view.all(HomeEdge).get(team.side)
    if not (fit and home):
        raise Refused("G15", f"Only missile teams, machine-gun teams and observers go off the map, and not {team.id}.")
    if fit.tried or team.off_map:
        raise Refused("G15", f"{team.id} has had its one try for a position off the map.")
    if team.carrier:
        raise Refused("G15", f"{team.id} is aboard {team.carrier}, and passengers cannot go off the map.")
    require_on_map(view, hex)
    edges = edges_at(view.board, hex)
    if not set(edges) - {_far_edge(home.edge)}:
        raise Refused("G15", f"{hex} is not on your own edge, the {home.edge}, or on a flank.")
    require_footing(view.board, team.id, team.type, hex)
    return Try(home.edge not in edges, fit.irregular)


def _make_try(resolver: Resolver, team: Unit, hex: Hex, attempt: Try) -> None:
    die = resolver.roll(IRREGULAR_DIE) if attempt.irregular else None
    resolver.emit(TriedToGoOff(team.id, die))
    found = die is None or die >= OffBoardNumbers.of(resolver.state).irregular_needs
    if found and attempt.flank:
        found = passes(resolver, team, "G15", "checks its way round the flank", troops(team).quality, secret=True)
    if found:
        take_position(resolver, team.id, hex)
    else:
        resolver.emit(FoundNoPosition(team.id))


def posted_at(position: Position, team: Unit, hex: Hex, levels: int) -> Unit:
    """The team as it would be there."""
    posted = Posted(OffBoardNumbers.of(position).hexes, levels, position.turn)
    return structs.replace(team, presence=Presence.OFF_MAP, hex=hex, tags=(*team.tags, posted))


def _sketch(view: View, team: Unit, hex: Hex, attempt: Try) -> Sketch:
    numbers, quality = OffBoardNumbers.of(view), troops(team).quality
    rows = [Row(f"Irregular: {numbers.irregular_needs}+ on a d6", rule="G15")] if attempt.irregular else []
    if attempt.flank:
        rows.append(Row(f"A flank edge: {QualityNumbers.of(view).needs}+ on a d{quality}", rule="G15"))
    chance = percent(attempt.chance(view, team))
    rows.append(Row("Chance to take the position", chance, total=True))
    notes = [
        Note(f"It will be {numbers.hexes} hexes past {hex}, and a d3 levels above it.", rule="G15"),
        Note("The shaded ground is in its line of sight even from one level up."),
        Note("It has one try, and once there it cannot move.", warning=True),
    ]
    seen = lines_between(view, posted_at(view, team, hex, 1)).visible(hex)
    card = Card(f"{team.id} off the map beside {hex}", rows=rows, notes=notes)
    return Sketch(card, hexes=tuple(other for other in seen if other != hex), tint="light", caption=chance)


_KEYS = "7890"
_HINT = "Click a hex on your own edge, or on a flank, which takes a check. Esc goes back."


class SetUpOffBoard(Order[Try]):
    usage = "offboard UNIT HEX"
    free = True
    offer = Offer("Off the map", "7", "hex", _HINT)
    answers = SetUp
    unit: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for deployment in setting_up(view):
            hexes = open_hexes(view, deployment.side)
            for team in view.counters(deployment.side):
                if team.tag(MayGoOff):
                    yield from (cls(team.id, hex) for hex in hexes)

    def check(self, view: View) -> Try:
        view.rules.require(Sending)
        zone, team = own_deployment(view).zone, view.own_unit(self.unit)
        if team.on_map and team.hex not in zone:
            raise Refused("B12", f"{team.id} starts where the scenario puts it.")
        return _try_for(view, team, self.hex)

    def sketch(self, view: View, preview: Try) -> Sketch:
        return _sketch(view, view.units[self.unit], self.hex, preview)

    def resolve(self, resolver: Resolver, preview: Try) -> None:
        _make_try(resolver, resolver.unit(self.unit), self.hex, preview)


def _is_due(position: Position, team: Unit) -> bool:
    due = team.tag(Due)
    return due is not None and due.turn <= position.turn


class Divert(Order[Try]):
    """Its first field is not ``unit``, since a reinforcement cannot be selected. Each has a button of its own."""

    usage = "divert TEAM HEX"
    offer: ClassVar[Offer] = Offer("Off the map", "7", "hex", _HINT)
    answers = FireTurn
    team: str
    hex: Hex

    @property
    def actor(self) -> str:
        return self.team

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        if isinstance(view.question, FireTurn):
            for team in view.units.values():
                if team.side is view.deciding and team.tag(MayGoOff) and _is_due(view, team):
                    yield from (cls(team.id, hex) for hex in open_hexes(view, team.side))

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        places: dict[str, list[Hex]] = {}
        for order in cls.candidates(view):
            if order.allowed(view):
                places.setdefault(order.team, []).append(order.hex)
        for number, (team, hexes) in enumerate(places.items()):
            aside = f"{team} is due this turn. It may take a position off the map now, in place of coming on."
            key, label = _KEYS[number : number + 1], f"{team} off the map"
            yield cls.offer._replace(label=label, key=key, choices=tuple(hexes), aside=aside, subject=team)

    @classmethod
    def picked(cls, view: View, subject: str | None, choice: Any) -> AnyOrder:
        return cls(subject or "", choice)

    def check(self, view: View) -> Try:
        view.rules.require(Sending)
        side, team = asked(view, FireTurn, "G15").side, view.known_unit(self.team)
        if team.side is not side or not _is_due(view, team):
            raise Refused("G15", f"{team.id} is not a reinforcement of yours that is due to come on this turn.")
        require_unspent(team)
        return _try_for(view, team, self.hex)

    def sketch(self, view: View, preview: Try) -> Sketch:
        return _sketch(view, view.units[self.team], self.hex, preview)

    def resolve(self, resolver: Resolver, preview: Try) -> None:
        _make_try(resolver, resolver.unit(self.team), self.hex, preview)
        activate(resolver, self.team, Action.WORKED)
        spotting.review_all(resolver)


class Sending(Guest):
    id = "G15"
    title = "Off-board positions"
    option = "off_board"
    settings = (OWN_EDGE, IRREGULAR)
    orders = (SetUpOffBoard, Divert)
    streams = (IRREGULAR_DIE,)

    def prepare(self, state: State, scenario: Scenario) -> None:
        for side in Side:
            hexes = [unit.hex for unit in state.units.values() if unit.side is side and not unit.carrier]
            edge = OWN_EDGE.of(scenario.force(side))
            state.put(HomeEdge(side, _nearest_edge(state.board, hexes) if edge == "nearest" else edge))
        for _, _, plan in scenario.unit_plans():
            if suits_a_position(state, state.units[plan.id], plan):
                state.tag(plan.id, MayGoOff(IRREGULAR.of(plan)))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        return scenario.with_forces(lambda side, force: OWN_EDGE.set(force, state.all(HomeEdge)[side].edge))
