"""B8: opportunity fire at a moving unit, the overwatch shot that answers it, and standing orders."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from firefight.board import Hex
from firefight.engine.agenda import Question, Step
from firefight.engine.cards import Note
from firefight.engine.events import Event, Line, Secrets
from firefight.engine.offers import Wording
from firefight.engine.orders import Order, Words, asked
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Odds, Shot, ShotOffer
from firefight.engine.state import State
from firefight.engine.units import Action, SecretMarker, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Result, Side, Term, Watch, listed
from firefight.rules.base.fire import shoot
from firefight.rules.base.odds import odds_of
from firefight.rules.base.results import require_unsuppressed
from firefight.rules.base.sight import sees, sight_lines
from firefight.rules.base.turn import require_unspent

STANDING_ORDERS: tuple[Watch, ...] = ("ask", "hold", *range(1, 11))
REACTIONS = (AttackKind.OPPORTUNITY, AttackKind.OVERWATCH)


def describe_watch(watch: Watch) -> str:
    if isinstance(watch, int):
        return f"fire unasked on column {watch} or better"
    return "ask before reaction fire" if watch == "ask" else "hold reaction fire"


class HoldingFire(SecretMarker, tag="holding_fire"):
    """The side is asked nothing more during this move."""

    @property
    def key(self) -> str:
        return self.side


class Declined(Event, tag="declined"):
    side: Side
    for_the_move: bool = False

    def apply(self, state: State) -> None:
        if self.for_the_move:
            state.put(HoldingFire(self.side))

    def tell(self, witness: Witness) -> Line:
        return Line(f"The {self.side.label} holds its fire.", "B8", self.side)

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


class HoldLifted(Event, tag="hold_lifted"):
    side: Side

    def apply(self, state: State) -> None:
        state.remove(HoldingFire, self.side)


def stop_holding(resolver: Resolver) -> None:
    for holding in resolver.state.all(HoldingFire).values():
        resolver.emit(HoldLifted(holding.side))


class WatchSet(Event, tag="watch_set"):
    units: tuple[str, ...]
    watch: Watch

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.change(unit, watch=self.watch)

    def tell(self, witness: Witness) -> Line | None:
        if not witness.owns(self.units[0]):
            return None
        who = listed(self.units) if len(self.units) < 4 else f"{len(self.units)} units"
        return Line(f"{who} will {describe_watch(self.watch)}.", "B8", witness.state.units[self.units[0]].side)


class RestOfMove(Step):
    """A step that is dropped when a result ends the move."""


class Reaction(ShotOffer):
    rule = "B8"
    interrupts = True
    target: str

    def decline(self, resolver: Resolver) -> None:
        resolver.emit(Declined(self.side))

    def hold(self, resolver: Resolver) -> None:
        resolver.emit(Declined(self.side, for_the_move=True))

    @classmethod
    def warnings(cls, position: Position, odds: Odds) -> Iterator[Note]:
        """What the firer should know of a shot that is, or may draw, this kind of reaction."""
        return iter(())

    def is_spare(self, position: Position, firer: Unit) -> bool:
        """Whether the unit may take this shot though it has acted."""
        return False

    def require_ready(self, position: Position, firer: Unit, target: Unit) -> None:
        if target.id != self.target:
            raise Refused("B8", f"This shot can only be at {self.target}.")
        if not self.is_spare(position, firer):
            require_unspent(firer, "B8")
        if firer.carrier and position.units[firer.carrier].action is Action.MOVED:
            raise Refused("B8", f"{firer.id} has been carried this turn, so takes no reaction fire.")
        require_unsuppressed(firer, "take reaction fire")

    def offer(self, resolver: Resolver) -> None:
        """The first unit whose standing order is met fires. Failing that, ask if a unit set to ask has a shot."""
        state, target = resolver.state, resolver.unit(self.target)
        if not ((target.on_map or target.off_map) and target.spotted):
            return
        clear, worth_asking = sight_lines(state).clear, False
        for unit in state.in_play(self.side):
            if unit.watch == "hold" or (unit.action and not self.is_spare(state, unit)):
                continue
            if not (clear(target.hex, unit.hex) or unit.off_map or target.off_map):
                continue
            try:
                odds = odds_of(state, self.shot(state, unit, target))
            except Refused:
                continue
            if unit.watch == "ask":
                worth_asking = True
            elif odds.column >= unit.watch:
                shoot(resolver, self, odds)
                return
        if worth_asking and self.side not in state.all(HoldingFire):
            resolver.do_next(self)


class Opportunity(Reaction, tag="opportunity"):
    left: Hex

    @property
    def prompt(self) -> str:
        return f"fire at {self.target} as it moves, or let it go"

    def wording(self, view: View) -> Wording:
        return Wording("may react", decline="Not in this hex")

    def is_spare(self, position: Position, firer: Unit) -> bool:
        return firer.has_spare_shot

    @classmethod
    def warnings(cls, position: Position, odds: Odds) -> Iterator[Note]:
        if odds.kind is AttackKind.OPPORTUNITY and position.units[odds.by].has_spare_shot:
            yield Note("This is its extra shot from overwatch.")

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        self.require_ready(position, firer, target)
        return Shot(AttackKind.OPPORTUNITY, firer, target.hex, target, self.left)

    def after_shot(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        if result is Result.NONE:
            resolver.do_next(OfferOpportunity(self.target, self.left))
        else:
            resolver.drop(RestOfMove)
        resolver.do_next(OfferOverwatch(odds.by))

    def after_lost_shot(self, resolver: Resolver, odds: Odds) -> None:
        resolver.do_next(OfferOpportunity(self.target, self.left))


class OverwatchFire(Reaction, tag="overwatch"):
    @property
    def prompt(self) -> str:
        return f"fire back at {self.target}, or let it go"

    def wording(self, view: View) -> Wording:
        return Wording("may fire back", decline="Not this time")

    def shot(self, position: Position, firer: Unit, target: Unit) -> Shot:
        self.require_ready(position, firer, target)
        return Shot(AttackKind.OVERWATCH, firer, target.hex, target)


class OfferOpportunity(Step, tag="offer_opportunity"):
    mover: str
    left: Hex

    def run(self, resolver: Resolver) -> None:
        Opportunity(resolver.unit(self.mover).side.enemy, self.mover, self.left).offer(resolver)


class OfferOverwatch(Step, tag="offer_overwatch"):
    """A passenger's shot is answered at its carrier."""

    firer: str

    def run(self, resolver: Resolver) -> None:
        firer = resolver.unit(self.firer)
        OverwatchFire(firer.side.enemy, firer.carrier or firer.id).offer(resolver)


class Hold(Order[Reaction]):
    usage = "hold"

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        yield cls()

    def check(self, view: View) -> Reaction:
        return asked(view, Reaction, "B8")

    def resolve(self, resolver: Resolver, preview: Reaction) -> None:
        assert isinstance(resolver.state.question, Reaction)
        resolver.state.question.hold(resolver)


class SetWatch(Order[None]):
    usage = "watch UNIT... ask|hold|COLUMN"
    free = True
    units: tuple[str, ...]
    watch: Watch

    def __str__(self) -> str:
        return f"watch {' '.join(self.units)} {self.watch}"

    @property
    def actor(self) -> str:
        return self.units[0]

    @classmethod
    def parse(cls, words: Words) -> Self:
        units = [words.name()]
        while len(words) > 1:
            units.append(words.name())
        spellings = {str(watch): watch for watch in STANDING_ORDERS}
        return cls(tuple(units), spellings[words.choice("a standing order", spellings)])

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for unit in view.in_play(view.deciding) if view.deciding else ():
            yield from (cls((unit.id,), watch) for watch in STANDING_ORDERS if watch != unit.watch)

    def check(self, view: View) -> None:
        asked(view, Question)
        for name in self.units:
            unit = view.known_unit(name)
            # Reinforcements may be given theirs before they arrive.
            if unit.side is not view.deciding or unit.destroyed:
                view.own_unit(name)

    def resolve(self, resolver: Resolver, preview: None) -> None:
        resolver.emit(WatchSet(self.units, self.watch))


class ReactionFire(Rule):
    id = "B8"
    title = "Reaction fire"
    orders = (Hold, SetWatch)

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        guided = position.tables.weapons[weapon].guided
        if guided and shot.left and not sees(position, shot.firer, shot.left, shot.target):
            raise Refused("B8", f"A guided weapon must also have seen the hex just left, and {shot.firer.id} did not.")

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.kind is AttackKind.OPPORTUNITY and shot.target and not shot.target.on_foot:
            yield Term("moving", position.tables.shifts.moving, "B8", "Target is moving")
