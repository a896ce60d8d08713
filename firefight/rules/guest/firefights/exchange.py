"""G4: the exchange of fire.

Ruling: a target that has not acted may fire back as its action. It makes a reaction test, 4+ and higher than the
firer's quality roll, to shoot first, and otherwise returns fire after. Its standing order answers for it as in B8,
counting dice as columns. A team that is shot at as it moves may return fire after, once a turn. An ambush is
firing while unspotted.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from firefight.engine.agenda import Question
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import Note, percent, signed
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.offers import Wording
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario
from firefight.engine.shots import AttackKind, Odds, Shot, ShotOffer
from firefight.engine.state import State
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Result
from firefight.rules.base.fire import open_fire, shoot
from firefight.rules.base.odds import odds_of, with_bystanders
from firefight.rules.base.reaction import Declined, Reaction
from firefight.rules.base.results import attack
from firefight.rules.guest.firefights.declarations import (
    AMBUSHER,
    FIGURES,
    FIREPOWER_DICE,
    FIRST_AID_DICE,
    IRREGULAR,
    MORALE_DICE,
    SAVE_DICE,
    SUPPORT,
    TYPE_FIGURES,
    TYPE_SUPPORT,
    FirefightNumbers,
)
from firefight.rules.guest.firefights.pools import PoolOdds
from firefight.rules.guest.firefights.teams import fighting_quality, figures
from firefight.rules.guest.firefights.volley import fire_volley
from firefight.rules.guest.firefights.working import (
    Ambushing,
    Crossfire,
    firefight_odds,
    is_firefight,
    longest_range,
    save_terms,
    shelling_odds,
)
from firefight.rules.guest.paused import PausedShot
from firefight.rules.guest.quality import BODY_ARMOUR, CHECKS, MORALE, QUALITY, Quality, QualityNumbers

REPLY = AttackKind.declare("reply", "G4", "{by} returns {target}'s fire", "{by}, {weapon} at {range}, returning fire")


class PausedVolley(PausedShot):
    odds: PoolOdds


class AmbushSprung(Event, tag="ambush_sprung"):
    unit: str

    def apply(self, state: State) -> None:
        state.tag(self.unit, Ambushing())

    def tell(self, witness: Witness) -> Line | None:
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} springs an ambush.", "G4", side) if witness.owns(self.unit) else None


class FiredOn(Event, tag="fired_on"):
    unit: str
    target: str

    def apply(self, state: State) -> None:
        firer, before = state.units[self.unit], state.all(Crossfire).get(self.target)
        sides = state.units[self.target].hex.sides_toward(firer.hex)
        state.put(Crossfire(firer.side, self.target, (*(before.shots if before else ()), sides)))


class FirefightsEnded(Event, tag="firefights_ended"):
    def apply(self, state: State) -> None:
        state.markers.pop(Crossfire, None)
        for unit in [unit for unit in state.units.values() if unit.tag(Ambushing)]:
            state.untag(unit.id, Ambushing)


class ReactionTested(Event, tag="reaction_tested"):
    """``unit`` was fired on by ``firer``. Both are spotted, or it could not answer."""

    unit: str
    firer: str
    sides: tuple[int, int]
    rolled: tuple[int, int]

    def needs(self, position: Position) -> int:
        return max(QualityNumbers.of(position).needs, self.rolled[1] + 1)

    def is_quicker(self, position: Position) -> bool:
        return self.rolled[0] >= self.needs(position)

    def tell(self, witness: Witness) -> Line:
        unit = witness.state.units[self.unit]
        order = "shoots first" if self.is_quicker(witness.state) else "will return fire after"
        dice = (
            Handful(self.unit, self.sides[0], self.rolled[:1], self.needs(witness.state)),
            Handful(self.firer, self.sides[1], self.rolled[1:]),
        )
        text = f"{self.unit} reacts with {self.rolled[0]} against {self.firer}'s {self.rolled[1]}, and {order}."
        return Line(text, "G4", unit.side, Cue("notice", unit.hex, unit=unit.id), dice=dice)


class ReturnFire(Reaction, tag="return_fire"):
    """``unit`` is under fire from ``target``."""

    rule = "G4"
    unit: str
    paused: PausedVolley | None = None
    moving: bool = False

    @property
    def prompt(self) -> str:
        return f"have {self.unit} fire back at {self.target}, or let it keep its head down"

    def wording(self, view: View) -> Wording:
        who = self.unit if self.unit in view.units else "your team"
        hint = f"{self.target} opens fire on {who}. It may fire back as its action, or keep that for later (G4)."
        return Wording("may return fire", hint, "Keep heads down", unit=self.unit)

    @classmethod
    def warnings(cls, position: Position, odds: Odds) -> Iterator[Note]:
        firer, target = position.units[odds.by], position.units.get(odds.target or "")
        if not (isinstance(odds, PoolOdds) and target):
            return
        armed = any(weapon in FirefightNumbers.of(position).optimum for weapon in target.type.weapons)
        if odds.kind is REPLY and firer.action:
            yield Note("It is on the move, so it fires after, with the figures that are left.", True, "G4")
        elif odds.kind is REPLY:
            first = percent(cls._chance_to_be_quicker(position, firer, target))
            yield Note(f"{first} to shoot first. If not, it fires after, with the figures that are left.", True, "G4")
        elif odds.kind is AttackKind.OPPORTUNITY:
            if armed and target.fired_on < position.turn:
                yield Note(f"{target.id} may return fire after this shot.", True, "G4")
        elif armed and not (target.action or target.suppressed or target.firepower_kill):
            first = percent(cls._chance_to_be_quicker(position, target, firer))
            yield Note(f"{target.id} has not acted, so it may fire back: {first} to shoot first.", True, "G4")

    @staticmethod
    def _chance_to_be_quicker(position: Position, unit: Unit, firer: Unit) -> float:
        sides = fighting_quality(unit), fighting_quality(firer)
        throws = [(own, other) for own in range(1, sides[0] + 1) for other in range(1, sides[1] + 1)]
        return sum(ReactionTested(unit.id, firer.id, sides, throw).is_quicker(position) for throw in throws) / len(
            throws
        )

    def shown_to(self, witness: Witness) -> Question:
        return structs.replace(self, paused=None)

    def is_spare(self, position: Position, firer: Unit) -> bool:
        return self.moving and firer.fired_on < position.turn

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        if (firer.id, target.id) != (self.unit, self.target):
            raise Refused("G4", f"Only {self.unit} may answer this fire, and only at {self.target}.")
        return Shot(REPLY, firer, target.hex, target)

    def decline(self, resolver: Resolver) -> None:
        assert self.paused
        resolver.emit(Declined(self.side))
        self.paused.finish(resolver, attack(resolver, self.paused.odds))

    def after_lost_shot(self, resolver: Resolver, odds: Odds) -> None:
        assert self.paused
        self.paused.finish(resolver, attack(resolver, self.paused.odds))

    def hold(self, resolver: Resolver) -> None:
        self.decline(resolver)

    def offer(self, resolver: Resolver) -> None:
        assert self.paused
        unit, reply = resolver.unit(self.unit), self._reply(resolver.state)
        if reply and unit.watch == "ask":
            resolver.do_next(self)
        elif reply and isinstance(unit.watch, int) and reply.column >= unit.watch:
            shoot(resolver, self, reply)
        else:
            self.paused.finish(resolver, attack(resolver, self.paused.odds))

    def _reply(self, state: State) -> Odds | None:
        unit = state.units[self.unit]
        try:
            self.require_ready(state, unit, state.units[self.target])
            return odds_of(state, self.shot(state, unit, state.units[self.target]))
        except Refused:
            return None

    def exchange(self, resolver: Resolver, odds: Odds) -> None:
        assert self.paused
        first = self.paused.odds
        if not self.moving and self._is_quicker(resolver):
            open_fire(resolver, odds)
            attack(resolver, odds)
            late = _as_it_is_now(resolver.state, first)
            result = attack(resolver, late) if late else Result.NONE
        else:
            result = attack(resolver, first)
            if reply := _as_it_is_now(resolver.state, odds):
                open_fire(resolver, reply)
                attack(resolver, reply)
        self.paused.finish(resolver, result)

    def _is_quicker(self, resolver: Resolver) -> bool:
        sides = fighting_quality(resolver.unit(self.unit)), fighting_quality(resolver.unit(self.target))
        rolled = resolver.roll(CHECKS, sides[0]), resolver.roll(CHECKS, sides[1])
        resolver.emit(test := ReactionTested(self.unit, self.target, sides, rolled))
        return test.is_quicker(resolver.state)


def _as_it_is_now(state: State, odds: Odds) -> Odds | None:
    """A shot after its firer has been under fire."""
    firer, target = state.units[odds.by], state.units[odds.target or ""]
    if firer.destroyed:
        return None
    assert odds.weapon
    return with_bystanders(state, firefight_odds(state, Shot(odds.kind, firer, target.hex, target), odds.weapon))


class Firefights(Guest):
    id = "G4"
    title = "Firefights"
    summary = "Foot fights foot with handfuls of dice: hits, saves, casualties, pinning and first aid."
    source = Source.FORCE_ON_FORCE
    option = "firefights"
    requires = (Quality,)
    numbers = FirefightNumbers
    settings = (QUALITY, MORALE, FIGURES, SUPPORT, BODY_ARMOUR, IRREGULAR, AMBUSHER, TYPE_FIGURES, TYPE_SUPPORT)
    streams = (FIREPOWER_DICE, SAVE_DICE, MORALE_DICE, FIRST_AID_DICE)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, teams = FirefightNumbers.of(scenario), scenario.count(UnitClass.FOOT)
        saves = ", ".join(f"{term.label.lower()} {signed(term.value)}" for term in save_terms(numbers.saves))
        optimum = ", ".join(f"{scenario.tables.weapon_name(name)} {times}" for name, times in numbers.optimum.items())
        reminder = (
            "Rifles and machine guns of foot at foot roll a quality die for each fit figure and support die, and "
            f"{numbers.optimum_dice} more within so many times the die’s sides in hexes ({optimum}). "
            f"They reach {numbers.reach_factor} "
            f"times their longest band. Night and low ammunition each halve the dice, rounding up, with no die to "
            f"confirm. Each {numbers.hits_on}+ hits. A hit is saved on {numbers.saves_on}+ of a "
            f"d{numbers.save_sides}, never on 1, or is a casualty: {saves}. Any cover but an improved position is "
            "solid. Roll a morale die for "
            f"each hit: one under {numbers.morale_needs} pins, and {numbers.failures_to_suppress} also lower quality a "
            "die, until recovery. A target that has not acted may fire back, and first if it passes a check with a "
            "higher roll than the firer’s. A team shot at as it moves may fire back afterwards, once a turn. "
            f"Shells score a hit for every {numbers.columns_to_a_hit} of their column. "
            f"Next turn a casualty rolls a d6, at {signed(numbers.without_armour)} without "
            "body armour, and fights on if lightly wounded or unhurt."
        )
        chits = (
            Chit("PINNED", "no move", teams),
            Chit("SUPP", "a die lower", ceil(teams / 2)),
            Chit("DOWN", "first aid", teams),
        )
        return Aid(reminder, chits, (("d6", *range(1, 7)), ("First aid", *numbers.first_aid)))

    def own_odds(self, position: Position, shot: Shot, weapon: str) -> Odds | None:
        if not is_firefight(position, shot, weapon):
            return None
        distance, reach = shot.range, longest_range(position, weapon)
        if distance > reach:
            name = f"{shot.firer.id}'s {position.tables.weapon_name(weapon)}"
            raise Refused("G4", f"The range is {distance}, and in a firefight {name} reaches {reach} hexes.")
        return firefight_odds(position, shot, weapon)

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        firer = resolver.unit(odds.by)
        if not firer.carrier and figures(firer).ambusher and not firer.spotted and not firer.tag(Ambushing):
            resolver.emit(AmbushSprung(firer.id))
        if odds.target and resolver.unit(odds.target).is_team:
            resolver.emit(FiredOn(firer.id, odds.target))

    def takes_over_shot(self, resolver: Resolver, offer: ShotOffer, odds: Odds) -> bool:
        if isinstance(offer, ReturnFire):
            offer.exchange(resolver, odds)
        elif isinstance(odds, PoolOdds) and odds.target:
            open_fire(resolver, odds)
            target = resolver.unit(odds.target)
            moving = odds.kind is AttackKind.OPPORTUNITY
            ReturnFire(target.side, odds.by, target.id, PausedVolley.of(offer, odds), moving).offer(resolver)
        return isinstance(odds, PoolOdds)

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if shot.kind is REPLY and not is_firefight(position, shot, weapon):
            raise Refused("G4", f"{shot.firer.id} can return fire only with rifles or a machine gun.")

    def settles(self, resolver: Resolver, odds: Odds) -> Result | None:
        if odds.kind is AttackKind.SHELL and (target := resolver.unit(odds.target or "")).is_team:
            odds = shelling_odds(resolver.state, odds, target)
        return fire_volley(resolver, odds) if isinstance(odds, PoolOdds) else None

    def phase_ended(self, resolver: Resolver) -> None:
        if resolver.state.phase is Phase.ARTILLERY:
            resolver.emit(FirefightsEnded())
