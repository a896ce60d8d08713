"""The values that describe an attack: the shot intended, its odds, and the roll as someone saw it."""

from __future__ import annotations

from math import prod
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from msgspec import Struct, structs

from firefight.board import Hex, Place
from firefight.engine.agenda import Question
from firefight.engine.cards import Card, Row, signed
from firefight.engine.events import CueKind, Event
from firefight.engine.frozen import Frozen
from firefight.engine.tables import Tables
from firefight.engine.units import Unit
from firefight.engine.words import Result, Side, Term, listed

if TYPE_CHECKING:
    from firefight.engine.position import Position
    from firefight.engine.resolver import Resolver

MINE = "mine"
"""Who attacks, when it is a minefield."""


class AttackKind(str):
    """A way of being attacked, with the words that tell of it. A rule may declare its own, under a fixed name.

    ``story`` is for the log, and ``cause`` says what a unit was lost to. ``source`` names an attacker that is no unit.
    """

    by_name: ClassVar[dict[str, AttackKind]] = {}
    AIMED: ClassVar[AttackKind]
    OPPORTUNITY: ClassVar[AttackKind]
    OVERWATCH: ClassVar[AttackKind]
    HALT: ClassVar[AttackKind]
    AREA: ClassVar[AttackKind]
    OVERRUN: ClassVar[AttackKind]
    MINE: ClassVar[AttackKind]
    SHELL: ClassVar[AttackKind]
    BAIL_OUT: ClassVar[AttackKind]

    rule: str
    story: str
    cause: str
    cue: CueKind
    source: str
    mutual: bool
    """Whether both sides always know that it has been made."""

    @classmethod
    def declare(
        cls, name: str, rule: str, story: str, cause: str, cue: CueKind = "shot", source: str = "", mutual: bool = False
    ) -> Self:
        kind = cls.by_name[name] = cls(name)
        kind.rule, kind.story, kind.cause, kind.cue, kind.source = rule, story, cause, cue, source
        kind.mutual = mutual
        return kind

    @property
    def is_aimed(self) -> bool:
        """Whether being its target shows that a unit was spotted. An overrun takes in every team in the hex."""
        return self.mutual and self is not AttackKind.OVERRUN

    @staticmethod
    def named(name: str) -> AttackKind:
        if name not in AttackKind.by_name:
            raise ValueError(f"'{name}' is no kind of attack")
        return AttackKind.by_name[name]

    def __reduce__(self) -> tuple[object, ...]:
        return AttackKind.named, (str(self),)


_GUN = "{by}, {weapon} at {range}"
AttackKind.AIMED = AttackKind.declare("aimed", "B5", "{by} fires at {target}", _GUN, mutual=True)
AttackKind.OPPORTUNITY = AttackKind.declare(
    "opportunity", "B8", "{by} fires at {target} as it moves", _GUN + ", opportunity fire", mutual=True
)
AttackKind.OVERWATCH = AttackKind.declare(
    "overwatch", "B8", "{by} fires back at {target}", _GUN + ", overwatch fire", mutual=True
)
AttackKind.HALT = AttackKind.declare(
    "halt", "B9", "{by} fires at {target} after moving", _GUN + ", after moving", mutual=True
)
AttackKind.AREA = AttackKind.declare("area", "B5", "{target} is caught in area fire", _GUN + ", area fire", "hit")
AttackKind.OVERRUN = AttackKind.declare("overrun", "B9", "{by} overruns {target}", "Overrun by {by}", mutual=True)
AttackKind.MINE = AttackKind.declare("mine", "B10", "{target} strikes mines at {at}", "Mines at {at}", "hit", "Mines")
AttackKind.SHELL = AttackKind.declare("shell", "B11", "Shells from {by} fall on {target}", "Shells from {by}", "hit")
AttackKind.BAIL_OUT = AttackKind.declare(
    "bail_out", "B9", "{target} is caught in the wreck", "The wreck of its carrier", "hit"
)


class Shot(Struct, frozen=True):
    """Direct fire at a unit, or with no ``target`` at a hex. ``left`` is the hex that a moving target came from."""

    kind: AttackKind
    firer: Unit
    hex: Hex
    target: Unit | None = None
    left: Hex | None = None

    @property
    def range(self) -> int:
        return range_to(self.firer, self.hex, self.target)


def range_to(viewer: Unit, hex: Hex, target: Unit | None = None) -> int:
    return viewer.hex.distance(hex) + hexes_off_map(viewer, target)


def hexes_off_map(viewer: Unit, target: Unit | None) -> int:
    """How much of the line between the two lies beyond the map's edge."""
    if not (viewer.tags or (target and target.tags)):
        return 0
    near, far = viewer.outside, target.outside if target else None
    return (near.hexes if near else 0) + (far.hexes if far else 0)


class Hurdle(Struct, frozen=True):
    """A roll that the firer must pass first, or lose its shot."""

    label: str
    rule: str
    sides: int
    needs: int

    @property
    def chance(self) -> float:
        return max(0, self.sides + 1 - self.needs) / self.sides

    @property
    def throw(self) -> str:
        return f"{self.needs}+ on a d{self.sides}"


class Bystanders(Struct, frozen=True):
    """So many counters, each of which may take one result in the target's place, on a d6 of ``up_to`` or less."""

    label: str
    rule: str
    counters: int
    up_to: int

    @property
    def chance(self) -> float:
        return self.up_to / 6

    @property
    def row(self) -> Row:
        return Row(self.label, f"{self.up_to} in 6", self.rule)


class Odds(Frozen, kw_only=True, omit_defaults=True):
    """The whole working of an attack. Each halving holds the least that its confirming d6 must show."""

    kind: AttackKind
    by: str
    side: Side | None = None
    target: str | None
    weapon: str | None = None
    origin: Hex | None = None
    at: Place
    on_foot: bool
    base: Term
    halvings: tuple[Term, ...] = ()
    shifts: tuple[Term, ...] = ()
    column: int
    hurdle: Hurdle | None = None
    bystanders: Bystanders | None = None
    off_map: int = 0
    """The hexes of the range that lie beyond the map's edge."""

    on_table: ClassVar[bool] = True
    """Whether a roll is read against its column. A rule with other dice has a subclass, and settles it itself."""

    cut_ratings: tuple[Term, ...] = ()
    """Only on record from format 1, where halving cut the rating: the whole rating, then what each cut left."""

    @property
    def rating(self) -> int:
        return int(self.base.value)

    @property
    def range(self) -> int | None:
        return self.origin.distance(self.at) + self.off_map if self.origin and isinstance(self.at, Hex) else None

    @property
    def chance_to_fire(self) -> float:
        return self.hurdle.chance if self.hurdle else 1

    @property
    def chance_to_confirm(self) -> float:
        return prod((7 - term.value) / 6 for term in self.halvings)

    @property
    def chance_to_stray(self) -> float:
        return self.bystanders.chance if self.bystanders else 0

    @property
    def chance_to_stand(self) -> float:
        """That a result read from the table is confirmed, and falls on the target."""
        return self.chance_to_confirm * (1 - self.chance_to_stray)

    def among(self, bystanders: Bystanders | None) -> Self:
        return structs.replace(self, bystanders=bystanders)

    def is_confirmed(self, dice: tuple[int, ...]) -> bool:
        return all(die >= term.value for die, term in zip(dice, self.halvings, strict=True))

    def result(self, tables: Tables, roll: int) -> Result:
        return tables.profile(self.on_foot).result(self.column, roll)

    def chances(self, tables: Tables) -> dict[Result, float]:
        """The chance of each result, in 36ths."""
        chances = self.chances_once_fired(tables)
        return _scaled(chances, self.hurdle.chance) if self.hurdle else chances

    def chances_once_fired(self, tables: Tables) -> dict[Result, float]:
        chances: dict[Result, float] = dict.fromkeys(Result, 0)
        for roll, ways in tables.profile(self.on_foot).rolls.items():
            chances[self.result(tables, roll)] += ways
        return _scaled(chances, self.chance_to_stand) if self.halvings or self.bystanders else chances

    @property
    def is_capped(self) -> bool:
        return self.rating + sum(term.value for term in self.shifts) > self.column

    @property
    def headline(self) -> str:
        return f"Column {self.column}, then confirm" if self.halvings else f"Column {self.column}"

    @property
    def club_words(self) -> str:
        """For the log, after the column. The rules that every game has go without saying."""
        shifts = [f"{term.brief} {signed(term.value)}" for term in self.shifts if term.is_club_rule]
        return f" with {listed(shifts)}" if shifts else ""

    def in_words(self) -> str:
        """The working as a phrase: ``rating 5, flank +2, so column 7, to be confirmed on 4+ (N4)``."""
        shifts = "".join(f", {term.brief} {signed(term.value)}" for term in self.shifts)
        words = f"rating {self.rating}{shifts or ' and no shift'}, so column {self.column}"
        if self.is_capped:
            words += ", the highest"
        if self.halvings:
            words += ", to be confirmed on " + listed([f"{term.value}+ ({term.rule})" for term in self.halvings])
        return words

    def working(self, tables: Tables) -> Card:
        """The sum, line by line, on a card with no title."""
        rows = [Row(self.base.label, str(self.base.value), self.base.rule)]
        rows += [Row(term.label, signed(term.value), term.rule) for term in self.shifts]
        if self.is_capped:
            excess = self.rating + sum(term.value for term in self.shifts) - self.column
            rows.append(Row(f"Capped at column {self.column}", signed(-excess)))
        rows.append(Row("Column", str(self.column), total=True))
        rows += [Row(term.label, f"confirm on {term.value}+", term.rule) for term in self.halvings]
        rows += [self.bystanders.row] if self.bystanders else []
        return Card("", rows=rows, chances=self.chances(tables))

    def details(self) -> dict[str, object]:
        """What a subclass adds to the attack's record in the commands' JSON."""
        return {}


def _scaled(chances: dict[Result, float], share: float) -> dict[Result, float]:
    """Where only that share of results come about."""
    scaled = {result: ways * share for result, ways in chances.items()}
    scaled[Result.NONE] += 36 * (1 - share)
    return scaled


def column_for(tables: Tables, on_foot: bool, rating: float, shifts: tuple[Term, ...]) -> int:
    """B5: rating plus shifts, no higher than the results table goes."""
    return min(int(rating + sum(shift.value for shift in shifts)), max(tables.profile(on_foot).results))


class Attack(Struct, frozen=True):
    """An attack as one audience saw it. ``odds`` is withheld when the attacker was not spotted.

    ``result`` is what stood after the ``confirm`` dice. An attack that is not read on the table has a ``summary``.
    """

    target: str
    roll: int
    result: Result
    odds: Odds | None
    confirm: tuple[int, ...] = ()
    summary: str = ""
    brief: str = ""
    """A few letters for a map, in place of the result's."""


class Cost(NamedTuple):
    """What a shot will use up, in words, and the event that takes it."""

    label: str
    rule: str
    payment: Event
    left: int
    by_the_round: bool = False


class Diversion(NamedTuple):
    """How many of an attack's results the target is spared, and the events that follow the attack's own."""

    taken: int = 0
    events: tuple[Event, ...] = ()


class ShotOffer(Question):
    """A question that a ``fire`` order answers."""

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        """The shot that this question allows those two, or a refusal."""
        raise NotImplementedError

    def after_shot(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        """Say what happens next."""

    def after_lost_shot(self, resolver: Resolver, odds: Odds) -> None:
        """The same, when the firer has failed its hurdle."""
        self.after_shot(resolver, odds, Result.NONE)
