"""B6: rolling an attack, what its result does, and recovery."""

from collections.abc import Callable, Collection, Iterator, Sequence

from msgspec import structs

from firefight.board import Hex
from firefight.engine import common
from firefight.engine.cards import Note
from firefight.engine.dice import Stream
from firefight.engine.events import Cue, Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.shots import Attack, AttackKind, Diversion, Odds, Shot
from firefight.engine.state import State
from firefight.engine.tables import Profile
from firefight.engine.units import Presence, Unit, Upset
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Refused, Result, Term, listed
from firefight.rules.base import spotting
from firefight.rules.base.losses import losses_of

ATTACK = Stream("attack", "an attack", dice=2, fewest_dice=1)
CONFIRM = Stream("confirm", "confirming a result")


def streams_in(position: Position) -> dict[str, Stream]:
    """The game's streams by name, with as many dice for an attack as its results tables take."""
    rules = position.rules
    streams = rules.streams | {ATTACK.name: attack_dice(position.tables.vehicle, position.tables.foot)}
    return {
        name: stream for name, stream in streams.items() if name != "ending" or rules.earliest_end < rules.last_turn
    }


def attack_dice(*profiles: Profile) -> Stream:
    counts = [profile.dice for profile in profiles]
    return ATTACK._replace(dice=max(counts), fewest_dice=min(counts))


def roll_attack(resolver: Resolver, odds: Odds) -> int:
    return resolver.roll(attack_dice(resolver.state.tables.profile(odds.on_foot)))


def story_of(odds: Odds, attacker_known: bool) -> str:
    by = odds.by if attacker_known else "An unseen enemy"
    return odds.kind.story.format(by=by, target=odds.target, at=odds.at)


def confirmation_words(odds: Odds, confirm: tuple[int, ...]) -> str:
    """What follows "rolls 7" in the log."""
    if not confirm:
        return ""
    dice = listed([str(die) for die in confirm])
    return f", confirmed with {dice}" if odds.is_confirmed(confirm) else f", not confirmed with {dice}"


def confirming_dice(odds: Odds, confirm: tuple[int, ...]) -> tuple[Handful, ...]:
    return (Handful("Confirm", 6, confirm, int(odds.halvings[0].value)),) if confirm else ()


def _is_repeat(unit: Unit, result: Result) -> bool:
    """The same kill twice is an S."""
    return (result is Result.KF and unit.firepower_kill) or (result is Result.KMS and unit.mobility_kill)


class Attacked(Event, tag="attacked"):
    odds: Odds
    roll: int
    result: Result
    confirm: tuple[int, ...] = ()
    diverted: bool = False
    """Whether the result fell on something else."""

    @property
    def suffered(self) -> Result:
        return Result.NONE if self.diverted else self.result

    def apply(self, state: State) -> None:
        common.note_attack(state, self.odds)
        if state.common and state.common.struck and self.odds.kind is AttackKind.MINE:
            common.note(state, mines=state.common.mines | {self.odds.at})

    def tell(self, witness: Witness) -> Line | None:
        odds = self.odds
        if odds.target is None or not witness.sees_target(odds):
            return None
        known = witness.sees_attacker(odds)
        text = story_of(odds, known)
        column = f"column {odds.column}{odds.club_words}, " if known else ""
        target = witness.state.units[odds.target]
        # How many dice it took would tell an unseen firer's ammunition.
        confirm = self.confirm if known else ()
        outcome, dice = self.result.label, witness.state.tables.profile(odds.on_foot).dice
        seen = Attack(odds.target, self.roll, self.result, odds if known else None, confirm)
        if self.diverted:
            outcome = f"The {self.result} falls elsewhere"
            seen = structs.replace(seen, result=Result.NONE, summary=f"Rolled {self.roll}. {outcome}.")
        elif _is_repeat(target, self.result):
            outcome += " again, so suppressed"
        return Line(
            f"{text}: {column}rolls {self.roll}{confirmation_words(odds, confirm)}. {outcome}.",
            odds.base.rule if odds.kind is AttackKind.MINE else odds.kind.rule,
            target.side.enemy,
            Cue(odds.kind.cue, odds.at, odds.origin if known else None, number=self.roll, dice=dice),
            seen,
            dice=confirming_dice(odds, confirm),
            milestone="mine" if odds.kind is AttackKind.MINE else None,
        )


class Damaged(Event, tag="damaged"):
    """The unit's condition afterwards."""

    unit: str
    suppressed: bool = False
    firepower_kill: bool = False
    mobility_kill: bool = False

    def apply(self, state: State) -> None:
        # A firepower kill is the one result that leaves suppression as it was.
        if self.firepower_kill == state.units[self.unit].firepower_kill:
            state.suppress(self.unit, self.suppressed)
        state.change(self.unit, firepower_kill=self.firepower_kill, mobility_kill=self.mobility_kill)
        common.note_damage(state, self.unit)


class Destroyed(Event, tag="destroyed"):
    unit: str

    def apply(self, state: State) -> None:
        common.note_going(state, self.unit)
        state.change(self.unit, presence=Presence.DESTROYED, suppressed=False)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if not witness.sees_loss(unit.id):
            return None
        text = f"The {unit.side.label} loses {unit.id} ({unit.type_name})."
        if witness.owns(unit.id) and not unit.is_decoy and (losses := losses_of(witness.state, unit.side)):
            text += f" It has lost {losses.lost + 1}, and breaks off at {losses.limit}."
        return Line(text, "B6", unit.side, Cue("loss", unit.hex, unit=unit.id), milestone="loss")


class Recovered(Event, tag="recovered"):
    units: tuple[str, ...]

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.suppress(unit, False)

    def tell(self, witness: Witness) -> Line | None:
        known = [unit for unit in self.units if witness.knows(unit)]
        return Line(f"Suppression lifts from {listed(known)}.", "B2") if known else None


def roll_to_confirm(resolver: Resolver, odds: Odds) -> tuple[int, ...]:
    return tuple(resolver.roll(CONFIRM) for _ in odds.halvings)


def attack(
    resolver: Resolver,
    odds: Odds,
    roll: int | None = None,
    confirm: tuple[int, ...] = (),
    diversion: Diversion | None = None,
) -> Result:
    """Roll, unless the same dice serve several targets, and apply the result at once."""
    assert odds.target
    target = resolver.unit(odds.target)
    for rule in resolver.state.rules.using(Rule.settles):
        if result := rule.settles(resolver, odds):
            follow_up(resolver, target, odds, result)
            return result
    roll = roll or roll_attack(resolver, odds)
    result = odds.result(resolver.state.tables, roll)
    if result is Result.NONE:
        confirm = ()
    else:
        confirm = confirm or roll_to_confirm(resolver, odds)
        if not odds.is_confirmed(confirm):
            result = Result.NONE
    if result is Result.NONE:
        diversion = Diversion()
    elif diversion is None:
        diversion = divert(resolver, odds, (result,))
    for event in (Attacked(odds, roll, result, confirm, bool(diversion.taken)), *diversion.events):
        resolver.emit(event)
    if diversion.taken:
        result = Result.NONE
    _suffer(resolver, target, odds, result)
    return result


def divert(resolver: Resolver, odds: Odds, results: Sequence[Result]) -> Diversion:
    for rule in resolver.state.rules.using(Rule.diverts) if results else ():
        if diversion := rule.diverts(resolver, odds, results):
            return diversion
    return Diversion()


def sweep(resolver: Resolver, hexes: Collection[Hex], on_foot: Callable[[Hex], Odds]) -> None:
    """Once every unit in these hexes has been attacked, let the rules attack whatever else is there."""
    for rule in resolver.state.rules.using(Rule.swept):
        rule.swept(resolver, hexes, on_foot)


def sweep_notes(position: Position, hexes: Collection[Hex]) -> list[Note]:
    return [note for rule in position.rules.using(Rule.sweep_notes) for note in rule.sweep_notes(position, hexes)]


def _suffer(resolver: Resolver, target: Unit, odds: Odds, result: Result) -> None:
    milder = resolver.state.rules.using(Rule.softens)
    if result is not Result.NONE and not any(rule.softens(resolver, target, result) for rule in milder):
        resolver.emit(_effect(target, result))
        if result is Result.KMS and resolver.unit(target.id).on_map:
            upset(resolver, target.id, "immobilised")
    follow_up(resolver, target, odds, Result.S if _is_repeat(target, result) else result)


def upset(resolver: Resolver, unit_id: str, how: Upset) -> None:
    """Take away those of a unit's tags that do not outlast its moving, or its being immobilised."""
    unit = resolver.unit(unit_id)
    for tag in unit.tags:
        if ending := tag.ended_by(how, unit):
            resolver.emit(ending)


def follow_up(resolver: Resolver, target: Unit, odds: Odds, result: Result) -> None:
    """Let the rules answer a result that has been applied. ``target`` is the unit as it was before."""
    for rule in resolver.state.rules.using(Rule.attacked):
        rule.attacked(resolver, odds, result)
    if (target.on_map or target.off_map) and resolver.unit(target.id).destroyed:
        spotting.review_around(resolver, target.id, target.hex)


def _effect(unit: Unit, result: Result) -> Event:
    firepower_kill = unit.firepower_kill or result is Result.KF
    mobility_kill = unit.mobility_kill or result is Result.KMS
    if result is Result.K or (firepower_kill and mobility_kill):
        return Destroyed(unit.id)
    first_firepower_kill = result is Result.KF and not unit.firepower_kill
    return Damaged(unit.id, unit.suppressed or not first_firepower_kill, firepower_kill, mobility_kill)


def require_able_to_fire(unit: Unit) -> None:
    if unit.firepower_kill:
        raise Refused("B6", f"{unit.id} has taken a firepower kill, and never fires again.")


def require_unsuppressed(unit: Unit, doing: str) -> None:
    if unit.suppressed:
        raise Refused("B6", f"{unit.id} is suppressed, so it cannot {doing} until recovery.")


def require_mobile(unit: Unit) -> None:
    if unit.mobility_kill:
        raise Refused("B6", f"{unit.id} has taken a mobility kill, and never moves or pivots again.")


class Results(Rule):
    id = "B6"
    title = "Results"
    streams = (ATTACK, CONFIRM)

    def check_shot(self, position: Position, shot: Shot) -> None:
        require_able_to_fire(shot.firer)

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        if position.tables.weapons[weapon].guided:
            require_unsuppressed(shot.firer, "fire a guided weapon")

    def shifts(self, position: Position, shot: Shot) -> Iterator[Term]:
        if shot.firer.suppressed:
            yield Term("suppressed", position.tables.shifts.suppressed, "B6", "Firer is suppressed")

    def phase_began(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase is Phase.RECOVERY and (units := [unit.id for unit in state.units.values() if unit.suppressed]):
            resolver.emit(Recovered(tuple(units)))
