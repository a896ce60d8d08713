"""G14: what the animal does.

It appears on a d10 of 1, 8 + d6 inches off. It moves d6 inches towards the nearest team just after that team's move,
and 2d6 away from gunfire. Within 8 it charges 2d6, and fights a G8 roll at +3. After a kill it stays. If it fails it
fights on, but failing by 3 or more it runs 2d6.

Ruling: it stirs once a turn, gunfire aside. It fights from the next hex, and a kill is a figure, won by G8's margin.
"""

from __future__ import annotations

from firefight.board import DIRECTIONS, Hex
from firefight.engine.dice import Stream
from firefight.engine.events import Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.shots import AttackKind
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Term, count_of
from firefight.rules.guest.close_combat.contest import Fighter, contest, fight
from firefight.rules.guest.roaming import dangers, flee, steps_from
from firefight.rules.guest.single_figures import in_hexes, lose_figure
from firefight.rules.guest.wild_animals.animal import (
    PROWL,
    Animal,
    AnimalLeft,
    AnimalNumbers,
    Gait,
    animal_in,
    change,
    move,
)

ROUSING = Stream("rousing", "rousing a wild animal", sides=12)
MAULING = AttackKind.declare(
    "mauling", "G14", "A wild animal attacks {target}", "A wild animal", "hit", "A wild animal"
)


class WoodsDisturbed(Event, tag="woods_disturbed"):
    """``lair`` is the die for the direction and that for the distance, if an animal was roused."""

    unit: str
    rolled: int
    lair: tuple[int, ...] = ()

    def tell(self, witness: Witness) -> Line | None:
        if not witness.owns(self.unit):
            return None
        numbers, outcome = AnimalNumbers.of(witness.state), "no animal comes"
        dice = [Handful("Undisturbed", numbers.animal_sides, (self.rolled,), numbers.appears_up_to + 1)]
        if self.lair:
            distance = count_of(in_hexes(numbers.appears_inches + self.lair[1]), "hex")
            outcome = f"it rouses one, in the woods nearest to {distance} {DIRECTIONS[self.lair[0] - 1]}"
            dice += [Handful("Direction", 6, self.lair[:1]), Handful("Distance", 6, self.lair[1:])]
        text = f"{self.unit} rolls {self.rolled} for a wild animal: {outcome}."
        return Line(text, "G14", witness.state.units[self.unit].side, dice=tuple(dice), routine=not self.lair)


def is_wild(position: Position, hex: Hex) -> bool:
    board = position.board
    return hex in board.woods and board.town.isdisjoint(hex.within(AnimalNumbers.of(position).town_within))


def _woods_around(position: Position, start: Hex) -> set[Hex]:
    woods, edge = {start}, {start}
    while edge:
        edge = {hex for near in edge for hex in near.neighbours if hex in position.board.woods} - woods
        woods |= edge
    return woods


def disturb(resolver: Resolver, team: Unit) -> None:
    state, numbers = resolver.state, AnimalNumbers.of(resolver.state)
    animal = animal_in(state)
    # A side that does not know of the animal rolls all the same, or it would learn that there is one.
    if animal and team.side in animal.known_to:
        return
    rolled, lairs = resolver.roll(ROUSING, numbers.animal_sides), set()
    if rolled <= numbers.appears_up_to and not animal:
        lairs = _woods_around(state, team.hex) - dangers(state) - {unit.hex for unit in state.counters(team.side)}
    if not lairs:
        resolver.emit(WoodsDisturbed(team.id, rolled))
        return
    way, inches, aim = resolver.roll(PROWL), resolver.roll(PROWL), team.hex
    for _ in range(in_hexes(numbers.appears_inches + inches)):
        aim = aim.neighbour(DIRECTIONS[way - 1])
    resolver.emit(WoodsDisturbed(team.id, rolled, (way, inches)))
    move(resolver, min(sorted(lairs), key=aim.distance), "appears", (inches,))


def prey_of(position: Position, animal: Animal) -> Unit | None:
    teams = (unit for unit in position.counters() if unit.is_team)
    return min(teams, key=lambda team: team.hex.distance(animal.hex), default=None)


def _roll_inches(resolver: Resolver, dice: int) -> tuple[int, ...]:
    return tuple(resolver.roll(PROWL) for _ in range(dice))


def _approach(position: Position, start: Hex, goal: Hex, hexes: int) -> tuple[Hex, bool]:
    """Where it stops, short of the goal itself, and whether it had a step left to spring with."""
    reached, shunned = [start], dangers(position) - {goal}
    for _ in range(hexes):
        steps = {hex: steps_from(position, hex, shunned) for hex in reached}
        if spring := next((hex for hex in reached if goal in (hex, *steps[hex])), None):
            return spring, True
        reached = list(dict.fromkeys([*reached, *(step for onward in steps.values() for step in onward)]))
    return min(reached, key=goal.distance), False


def prowl(resolver: Resolver, moved: Unit | None = None) -> None:
    """Just after a unit's move, or as the phase ends, when it charges a team that has kept still."""
    state, numbers = resolver.state, AnimalNumbers.of(resolver.state)
    animal = animal_in(state)
    if not animal or animal.fed or animal.noise or animal.acted_on == state.turn:
        return
    prey = prey_of(state, animal)
    if prey is None or (moved and moved.id != prey.id):
        return
    distance = prey.hex.distance(animal.hex)
    if distance <= numbers.charges_within:
        _charge(resolver, animal, prey)
    elif moved and distance <= numbers.vanishes_beyond:
        rolled = _roll_inches(resolver, numbers.stalking_dice)
        move(resolver, _approach(state, animal.hex, prey.hex, in_hexes(sum(rolled)))[0], "stalks", rolled)


def _charge(resolver: Resolver, animal: Animal, prey: Unit) -> None:
    state, numbers = resolver.state, AnimalNumbers.of(resolver.state)
    hex, springs = _approach(state, animal.hex, prey.hex, 1)
    if not springs:
        rolled = _roll_inches(resolver, numbers.running_dice)
        hex, springs = _approach(state, animal.hex, prey.hex, in_hexes(sum(rolled)))
        move(resolver, hex, "charges", rolled)
    if not springs:
        return
    beast = Fighter("The animal", (Term("ferocity", numbers.ferocity, "G14", "A wild animal"),))
    odds = contest(state, MAULING, beast, prey, hex)
    lead = fight(resolver, odds)
    if lead >= odds.margin:
        lose_figure(resolver, odds, "to the animal")
    change(resolver, fed=lead >= odds.margin, acted_on=state.turn)
    if -lead >= odds.margin:
        run(resolver, hex, prey.hex, "is beaten off")


def run(resolver: Resolver, start: Hex, fright: Hex, gait: Gait) -> None:
    rolled = _roll_inches(resolver, AnimalNumbers.of(resolver.state).running_dice)
    move(resolver, flee(resolver.state, start, [fright], in_hexes(sum(rolled))), gait, rolled)


def startle(resolver: Resolver, hex: Hex) -> None:
    """It will run from the phase's nearest gunfire on the map."""
    state, animal = resolver.state, animal_in(resolver.state)
    if animal and hex in state.board and hex.distance(animal.hex) <= AnimalNumbers.of(state).vanishes_beyond:
        change(resolver, noise=min(animal.noise or hex, hex, key=animal.hex.distance))


def vanish_if_alone(resolver: Resolver) -> None:
    state, reach = resolver.state, AnimalNumbers.of(resolver.state).vanishes_beyond
    animal = animal_in(state)
    if animal and all(unit.is_decoy or unit.hex.distance(animal.hex) > reach for unit in state.counters()):
        resolver.emit(AnimalLeft())
