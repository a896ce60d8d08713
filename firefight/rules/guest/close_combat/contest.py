"""G8: the opposed roll, with its modifiers and exact chances. Dogs and wild animals fight by it too.

Ruling: each side rolls a d10. A side throws a grenade whenever it has one. A hidden team that lends a hand to a
spotted one gives itself away.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from firefight.board import Hex
from firefight.engine import common
from firefight.engine.cards import Card, Row, percent, signed
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.moves import total
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.settings import Numbers
from firefight.engine.shots import Attack, AttackKind, Odds
from firefight.engine.state import State
from firefight.engine.tables import Column, Count, Shift, Sides, Tables
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Result, Side, Term, count_of
from firefight.rules.base.objectives import found
from firefight.rules.base.results import story_of
from firefight.rules.base.spotting import DummyLeft, ReviewSpotting, Spotted
from firefight.rules.guest.firefights.teams import Pinned
from firefight.rules.guest.single_figures import cost_of_a_figure

MELEE = Stream("melee", "close combat", sides=12)


class CloseCombatNumbers(Numbers):
    key = "close_combat"
    die_sides: Sides = 10
    decisive_margin: Column = 3
    each_friend: Shift = 1
    stronghold: Shift = 1
    cowed: Shift = -2
    grenade: Shift = 1
    usual_grenades: Count = 2
    prisoner_up_to: Annotated[int, Meta(ge=0, le=6)] = 1
    prisoner_points: Count = 1


class Prowess:
    """A mix-in for another rule's tag, which adds to its unit's roll."""

    __slots__ = ()

    def bonus(self, position: Position) -> Term:
        raise NotImplementedError


class Grenades(Tag, tag="grenades"):
    rule = "G8"
    public = True
    left: int

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(count_of(self.left, "grenade"), "G8", boxes=self.left)


class Fighter(Struct, frozen=True, omit_defaults=True):
    """One side of a roll. A beast has only a name and its terms."""

    name: str
    terms: tuple[Term, ...] = ()
    unit: str | None = None
    helpers: tuple[str, ...] = ()

    @property
    def bonus(self) -> int:
        return int(total(self.terms))

    @property
    def throws_grenade(self) -> bool:
        return any(term.name == "grenade" for term in self.terms)

    def scoring(self, die: int) -> str:
        """``F1 rolls 7 +2 = 9``."""
        added = f" {signed(self.bonus)} = {die + self.bonus}" if self.bonus else ""
        return f"{self.name} rolls {die}{added}"


def fighter(position: Position, unit: Unit, hex: Hex) -> Fighter:
    """The unit as it fights for a hex: its own, or one that it assaults."""
    numbers, board, terms = CloseCombatNumbers.of(position), position.board, []
    teams = [team.id for team in position.counters(unit.side) if team.is_team and team.hex.distance(hex) <= 1]
    if friends := max(0, len(teams) - 1):
        terms.append(Term("friends", friends * numbers.each_friend, "G8", f"{count_of(friends, 'more team')} at hand"))
    if unit.hex == hex and (hex in board.town or hex in board.improved):
        place = "a town" if hex in board.town else "an improved position"
        terms.append(Term("stronghold", numbers.stronghold, "G8", f"Defending {place}"))
    if unit.suppressed or unit.tag(Pinned):
        terms.append(Term("cowed", numbers.cowed, "G8", "Suppressed" if unit.suppressed else "Pinned"))
    if (grenades := unit.tag(Grenades)) and grenades.left:
        terms.append(Term("grenade", numbers.grenade, "G8", "Throws a grenade"))
    terms += [tag.bonus(position) for tag in unit.tags if isinstance(tag, Prowess)]
    helpers = tuple(team for team in teams if friends and team != unit.id)
    return Fighter(unit.id, tuple(term for term in terms if term.value), unit.id, helpers)


class Contest(Odds, kw_only=True):
    """``column`` is the attacker's edge. The target suffers ``routed`` if it loses by ``margin``, else ``beaten``."""

    on_table = False
    attacker: Fighter
    defender: Fighter
    sides: int
    margin: int
    routed: Result
    beaten: Result

    def lead(self, dice: tuple[int, int]) -> int:
        return dice[0] - dice[1] + self.column

    def leads(self) -> dict[int, float]:
        """The chance of each lead for the attacker."""
        faces = range(1, self.sides + 1)
        ways = Counter(self.lead((own, other)) for own in faces for other in faces)
        return {lead: count / self.sides**2 for lead, count in ways.items()}

    def result_of(self, lead: int) -> Result:
        return self.routed if lead >= self.margin else self.beaten if lead > 0 else Result.NONE

    def verdict(self, lead: int) -> str:
        if not lead:
            return "A tie"
        by = f"{self.margin} or more" if abs(lead) >= self.margin else "less"
        return f"{'Wins' if lead > 0 else 'Loses'} by {by}"

    def chances(self, tables: Tables) -> dict[Result, float]:
        chances: dict[Result, float] = dict.fromkeys(Result, 0)
        for lead, chance in self.leads().items():
            chances[self.result_of(lead)] += 36 * chance
        return chances

    @property
    def headline(self) -> str:
        return f"{signed(self.attacker.bonus)} to {signed(self.defender.bonus)}"

    def in_words(self) -> str:
        return f"d{self.sides} {signed(self.attacker.bonus)} against d{self.sides} {signed(self.defender.bonus)}"

    def working(self, tables: Tables) -> Card:
        rows = []
        for side in (self.attacker, self.defender):
            rows += [Row(term.label, signed(term.value), term.rule) for term in side.terms]
            rows.append(Row(f"{side.name} rolls", f"d{self.sides} {signed(side.bonus)}", total=True))
        verdicts: dict[str, float] = {}
        for lead, chance in sorted(self.leads().items(), reverse=True):
            verdicts[self.verdict(lead)] = verdicts.get(self.verdict(lead), 0) + chance
        rows += [Row(verdict, percent(chance)) for verdict, chance in verdicts.items()]
        # A narrow win that does nothing, such as a dog's, is not counted as one.
        least, aim = (self.margin, f" by {self.margin} or more") if self.beaten is Result.NONE else (1, "")
        wins = sum(chance for lead, chance in self.leads().items() if lead >= least)
        return Card("", f"{self.in_words()}: {percent(wins)} to win{aim}", rows)

    def details(self) -> dict[str, object]:
        sides = {"attacker": self.attacker, "defender": self.defender}
        terms = {role: {term.name: term.value for term in side.terms} for role, side in sides.items()}
        return {"contest": {"sides": self.sides, **terms}}


def contest(
    position: Position,
    kind: AttackKind,
    attacker: Fighter,
    target: Unit,
    origin: Hex,
    side: Side | None = None,
    by: str | None = None,
) -> Contest:
    """A roll for one of the target's figures. ``by`` is the unit behind an attacker that is no unit itself."""
    numbers, defender = CloseCombatNumbers.of(position), fighter(position, target, target.hex)
    return Contest(
        kind=kind,
        by=by or attacker.name,
        side=side,
        target=target.id,
        origin=origin,
        at=target.hex,
        on_foot=target.on_foot,
        base=Term("rating", attacker.bonus, kind.rule, "Close combat"),
        column=attacker.bonus - defender.bonus,
        attacker=attacker,
        defender=defender,
        sides=numbers.die_sides,
        margin=numbers.decisive_margin,
        routed=cost_of_a_figure(target),
        beaten=Result.NONE,
    )


class Fought(Event, tag="fought"):
    odds: Contest
    dice: tuple[int, int]
    result: Result = Result.NONE

    def apply(self, state: State) -> None:
        for side in (self.odds.attacker, self.odds.defender):
            if side.unit and side.throws_grenade and (grenades := state.units[side.unit].tag(Grenades)):
                state.tag(side.unit, Grenades(grenades.left - 1))
        common.note_attack(state, self.odds)

    def tell(self, witness: Witness) -> Line | None:
        odds, lead = self.odds, self.odds.lead(self.dice)
        target = witness.state.units[odds.target or ""]
        if not witness.sees_target(odds):
            return None
        sides = list(zip((odds.attacker, odds.defender), self.dice, strict=True))
        outcome = f"{sides[lead < 0][0].name} wins by {abs(lead)}" if lead else "It is a tie"
        if 0 < lead < odds.margin and odds.beaten is Result.NONE:
            outcome += f", short of the {odds.margin} that it needs"
        summary = f"{', '.join(side.scoring(die) for side, die in sides)}. {outcome}."
        return Line(
            f"{story_of(odds, True)}: {summary}",
            odds.kind.rule,
            odds.side,
            Cue(odds.kind.cue, odds.at, odds.origin),
            Attack(target.id, self.dice[0], self.result, odds, summary=summary),
            dice=tuple(Handful(side.name, odds.sides, (die,)) for side, die in sides),
        )


def expose(resolver: Resolver, unit_id: str) -> None:
    """Nobody stays hidden at close quarters, whatever the light. Sight is judged afresh once this step is done."""
    unit = resolver.unit(unit_id)
    if unit.is_decoy:
        resolver.emit(DummyLeft(unit.id, seen=True))
    elif not unit.spotted:
        resolver.emit(Spotted(unit.id))
        found(resolver, resolver.unit(unit.id))
        resolver.do_next(ReviewSpotting())


def fight(resolver: Resolver, odds: Contest) -> int:
    """Rolls, and returns the attacker's lead: below 0 if it lost. What follows is for the caller to carry out."""
    for side in (odds.attacker, odds.defender):
        if side.unit and resolver.unit(side.unit).spotted:
            for helper in side.helpers:
                expose(resolver, helper)
    dice = resolver.roll(MELEE, odds.sides), resolver.roll(MELEE, odds.sides)
    resolver.emit(Fought(odds, dice, odds.result_of(odds.lead(dice))))
    return odds.lead(dice)
