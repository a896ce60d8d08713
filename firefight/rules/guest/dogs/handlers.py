"""G9: a team's dog finds hidden enemies, and may be set on foot.

Ruling: a dog that loses by 3 or more is lost, and it shares its team's fate. An assault dog is lost in place of a team
that an assault would destroy.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from firefight.board import Hex
from firefight.engine.aid import Aid, Chit, in_batches
from firefight.engine.cards import Note, signed
from firefight.engine.events import Cue, Event, Line
from firefight.engine.offers import Offer, Sketch
from firefight.engine.orders import Order, require_on_map
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Scenario, UnitPlan
from firefight.engine.settings import Setting
from firefight.engine.shots import AttackKind
from firefight.engine.state import State
from firefight.engine.units import Remark, Tag, Unit
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Term, count_of
from firefight.rules.base.fire import give_away
from firefight.rules.base.spotting import ReviewSpotting
from firefight.rules.base.stacking import enemies_at
from firefight.rules.base.turn import EndActivation, FireTurn, ready_unit, ready_units
from firefight.rules.guest.close_combat.assault import CloseCombat
from firefight.rules.guest.close_combat.contest import CloseCombatNumbers, Contest, Fighter, contest, expose, fight
from firefight.rules.guest.close_combat.prisoners import PrisonersTaken, figures_to_capture
from firefight.rules.guest.close_combat.storm import Shield
from firefight.rules.guest.dogs.numbers import DogNumbers
from firefight.rules.guest.single_figures import lose_figure

BITE = AttackKind.declare("dog", "G9", "{by} sets its dog on {target}", "{by}'s dog", mutual=True)
DOG = Setting(UnitPlan, "dog", bool, False, "Dog", who="foot")
ASSAULT_DOG = Setting(UnitPlan, "assault_dog", bool, False, "Assault dog", who="foot")
KILLS = Setting(
    UnitPlan,
    "trained_to_kill",
    bool,
    False,
    "Dog kills",
    "if not, it takes prisoners",
    "foot",
    goes_with=("dog", "assault_dog"),
)


class DogLost(Event, tag="dog_lost"):
    unit: str
    in_its_place: bool = False

    def apply(self, state: State) -> None:
        state.untag(self.unit, Dog)

    def tell(self, witness: Witness) -> Line | None:
        team = witness.state.units[self.unit]
        if not witness.knows(team.id):
            return None
        text = f"{team.id}'s dog is lost{' in its place, and the assault is over' if self.in_its_place else ''}."
        return Line(text, "G9", team.side, Cue("notice", team.hex, unit=team.id))


class Dog(Tag, Shield, tag="dog"):
    rule = "G9"
    public = True
    assault: bool = False
    kills: bool = False

    def sacrifice(self, unit: Unit) -> Event | None:
        return DogLost(unit.id, in_its_place=True) if self.assault else None

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        reach = count_of(DogNumbers.of(position).scent_hexes, "hex")
        habit = "kills" if self.kills else "takes prisoners"
        text = f"{'Assault dog' if self.assault else 'Dog'}: finds enemies within {reach}, and {habit}"
        yield Remark(text, "G9", figure="K9", boxes=1)


class SetDog(Order[Contest]):
    usage = "dog TEAM HEX"
    offer = Offer("Set dog", "y", "hex", "Click the enemy foot that the dog is to go for.")
    answers = FireTurn
    secret = False
    unit: str
    hex: Hex

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for team in ready_units(view, FireTurn):
            if team.tag(Dog):
                reach = DogNumbers.of(view).attack_hexes
                hexes = {enemy.hex for enemy in view.counters(team.side.enemy) if enemy.is_team}
                yield from (cls(team.id, hex) for hex in sorted(hexes) if hex.distance(team.hex) <= reach)

    def check(self, view: View) -> Contest:
        """In a stack, the dog goes for the team that it is likeliest to beat."""
        view.rules.require(Dogs)
        team, numbers = ready_unit(view, self.unit, FireTurn, "G9"), DogNumbers.of(view)
        if not team.tag(Dog):
            raise Refused("G9", f"{team.id} has no dog.")
        if team.carrier:
            raise Refused("G9", f"{team.id} cannot set its dog on anyone from aboard {team.carrier}.")
        require_on_map(view, self.hex)
        if (distance := team.hex.distance(self.hex)) > numbers.attack_hexes:
            raise Refused("G9", f"The range is {distance}, and a dog goes {count_of(numbers.attack_hexes, 'hex')}.")
        targets = [enemy for enemy in enemies_at(view, team.side, self.hex) if enemy.is_team and enemy.spotted]
        if not targets:
            raise Refused("G9", f"There is no spotted enemy foot in {self.hex}.")
        return max((_bite(view, team, target) for target in targets), key=lambda odds: odds.column)

    def sketch(self, view: View, preview: Contest) -> Sketch:
        card = preview.working(view.tables)
        card.title = f"{self.unit}'s dog against {preview.target}"
        stakes = f"By {preview.margin} or more, a win costs {preview.target} a figure and a loss costs the dog."
        card.notes.append(Note(f"{stakes} It gives {self.unit} away.", rule="G9"))
        return Sketch(card, (preview,), hexes=(self.hex,), tint="danger", origin=preview.origin)

    def resolve(self, resolver: Resolver, preview: Contest) -> None:
        team, target = resolver.unit(self.unit), resolver.unit(preview.target or "")
        dog = team.tag(Dog)
        assert dog
        resolver.do_next(ReviewSpotting(), EndActivation())
        give_away(resolver, team.id)
        expose(resolver, team.id)
        # Teams that its side cannot see may come to the target's help.
        odds = _bite(resolver.state, team, target)
        lead = fight(resolver, odds)
        if lead >= odds.margin:
            if not dog.kills and figures_to_capture(target):
                resolver.emit(PrisonersTaken(team.id, target.id, 1))
            lose_figure(resolver, odds, f"to {team.id}'s dog")
        elif -lead >= odds.margin:
            resolver.emit(DogLost(team.id))


def _bite(position: Position, team: Unit, target: Unit) -> Contest:
    dog = Fighter(f"{team.id}'s dog", (Term("dog", DogNumbers.of(position).attack_bonus, "G9", "Dog"),))
    return contest(position, BITE, dog, target, team.hex, team.side, by=team.id)


class Dogs(Guest):
    id = "G9"
    title = "Dogs"
    summary = "Dogs find hidden enemies and may be set on them. Robot dogs carry ammunition or a gun."
    source = Source.BOTH
    option = "dogs"
    requires = (CloseCombat,)
    numbers = DogNumbers
    settings = (DOG, ASSAULT_DOG, KILLS, *CloseCombat.settings)
    orders = (SetDog,)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, margin = DogNumbers.of(scenario), CloseCombatNumbers.of(scenario).decisive_margin
        reminder = (
            f"A team with a dog spots every enemy within {count_of(numbers.scent_hexes, 'hex')}. As its fire it may "
            f"set the dog on foot within {numbers.attack_hexes}: a G8 roll at {signed(numbers.attack_bonus)}. By "
            f"{margin} or more, a win costs the target a figure, a prisoner unless the dog is trained to kill, and a "
            "loss costs the dog. An assault dog is lost in place of a team that an assault would destroy. An ammo dog "
            f"is used up to give one shot {signed(numbers.ammo_columns)} columns, or under G4 "
            f"{signed(numbers.ammo_dice)} dice. A gun dog has thermal sights, ignores suppression when it fires, never "
            "bails out and cannot overrun."
        )
        return Aid(reminder, (Chit("DOG", "with its team", in_batches(0)),))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for _, _, plan in scenario.unit_plans():
            if (DOG.of(plan) or ASSAULT_DOG.of(plan)) and state.units[plan.id].is_team:
                state.tag(plan.id, Dog(ASSAULT_DOG.of(plan), KILLS.of(plan)))

    def export(self, state: State, scenario: Scenario) -> Scenario:
        def as_it_stands(plan: UnitPlan) -> UnitPlan:
            if state.units[plan.id].tag(Dog):
                return plan
            return KILLS.set(ASSAULT_DOG.set(DOG.set(plan, False), False), False)

        return scenario.with_units(as_it_stands)

    def detects(self, position: Position, viewer: Unit, unit: Unit, hex: Hex) -> bool:
        return viewer.tag(Dog) is not None and viewer.hex.distance(hex) <= DogNumbers.of(position).scent_hexes
