"""G14: when the animal is roused, stirs and is shot at."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from msgspec import structs

from firefight.board import Hex
from firefight.engine.aid import Aid, Chit
from firefight.engine.cards import percent, signed
from firefight.engine.moves import Leg, Risk, Route
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest, Source
from firefight.engine.scenario import Fault, Hidden, Scenario, Start
from firefight.engine.settings import Setting
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.units import Unit
from firefight.engine.words import SIDES, Phase
from firefight.rules.base.spotting import ReviewSpotting
from firefight.rules.guest.close_combat.contest import MELEE, CloseCombatNumbers
from firefight.rules.guest.wild_animals.animal import PAW, PROWL, Animal, AnimalNumbers, animal_in, change
from firefight.rules.guest.wild_animals.hunting import ANIMAL_SAVE, Hunt, shoot_at_it
from firefight.rules.guest.wild_animals.prowling import ROUSING, disturb, is_wild, prowl, run, startle, vanish_if_alone

ANIMAL: Setting[tuple[Hex, ...]] = Setting(
    Start, "animal", tuple[Hex, ...], (), "Wild animal", "one at most", symbol="disc", tint="danger", emblem=PAW
)


def _rolls_on(position: Position, unit: Unit, leg: Leg) -> bool:
    """Once for each stretch of wild woods in a move."""
    return unit.is_team and is_wild(position, leg.hex) and (leg.first or not is_wild(position, leg.origin))


class WildAnimals(Guest):
    id = "G14"
    title = "Wild animals"
    summary = "Foot in deep woods may rouse an animal, which stalks the nearest team and charges."
    source = Source.FIREFORCE
    option = "wild_animals"
    numbers = AnimalNumbers
    settings = (ANIMAL,)
    orders = (Hunt,)
    streams = (ROUSING, PROWL, ANIMAL_SAVE, MELEE)

    def aid(self, scenario: Scenario) -> Aid:
        numbers, melee = AnimalNumbers.of(scenario), CloseCombatNumbers.of(scenario)
        running, die = f"{numbers.running_dice}d6", f"d{numbers.animal_sides}"
        reminder = (
            f"Inches are 3 to a hex. A team that moves in woods with no town within {numbers.town_within} rouses the "
            f"one animal on {numbers.appears_up_to} or less of a {die}, {numbers.appears_inches} + d6 inches off in "
            f"those woods. Once a turn it moves {numbers.stalking_dice}d6 inches after the nearest team does, or from "
            f"within {numbers.charges_within} hexes charges {running}. Each rolls a d{melee.die_sides}, the animal at "
            f"{signed(numbers.ferocity)} and the team as in close combat. Winning by {melee.decisive_margin} it kills "
            f"a figure and stays, and losing by as much it runs {running}. It also runs from gunfire within "
            f"{numbers.vanishes_beyond} hexes, and vanishes beyond that of everyone. Shot at, it saves on "
            f"{numbers.animal_saves_on}+ of a {die}."
        )
        return Aid(reminder, (Chit("BEAST", "wild animal", 1, "danger"),))

    def prepare(self, state: State, scenario: Scenario) -> None:
        for hex in ANIMAL.of(scenario.start)[:1]:
            # Who knows of it is settled as play begins, once the units are set up.
            state.put(Animal(hex, known_to=() if scenario.options.hidden is Hidden.BLIND else SIDES))

    def faults(self, state: State, scenario: Scenario) -> Iterator[Fault]:
        for index, hex in enumerate(ANIMAL.of(scenario.start)):
            path = ("start", ANIMAL.key, index)
            if index:
                yield Fault(path, f"there is never more than one wild animal (G14); take out the one in {hex}")
            elif hex in state.board.water or hex in state.board.impassable:
                yield Fault(path, f"an animal cannot stand in {hex} (G14); put it on ground that foot can enter")

    def export(self, state: State, scenario: Scenario) -> Scenario:
        animal = animal_in(state)
        return structs.replace(scenario, start=ANIMAL.set(scenario.start, (animal.hex,) if animal else ()))

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterator[Risk]:
        if not (unit.is_team and route.legs):
            return
        numbers, end = AnimalNumbers.of(position), route.legs[-1].hex
        if animal := animal_in(position):
            if not animal.fed and animal.hex.distance(end) <= numbers.charges_within:
                yield Risk(end, "Ends within the wild animal's charge.", None, "G14")
        elif any(_rolls_on(position, unit, leg) for leg in route.legs):
            chance = percent(min(1, numbers.appears_up_to / numbers.animal_sides))
            yield Risk(end, f"Moves through wild woods: {chance} to rouse an animal.", None, "G14")

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        if _rolls_on(resolver.state, unit, leg):
            disturb(resolver, unit)

    def moved(self, resolver: Resolver, unit: Unit) -> None:
        change(resolver)
        prowl(resolver, unit)

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        if not (firer := resolver.unit(odds.by)).off_map:
            startle(resolver, firer.hex)
        # A shot from further off frightens it only by where it falls.
        animal, target = animal_in(resolver.state), resolver.state.units.get(odds.target or "")
        if animal and not animal.noise and not (target and target.off_map):
            startle(resolver, odds.at.hexes[0])

    def swept(self, resolver: Resolver, hexes: Collection[Hex], on_foot: Callable[[Hex], Odds]) -> None:
        if hexes and (animal := animal_in(resolver.state)):
            startle(resolver, min(sorted(hexes), key=animal.hex.distance))
            if animal.hex in hexes:
                shoot_at_it(resolver)

    def phase_began(self, resolver: Resolver) -> None:
        if resolver.state.phase is not Phase.SETUP:
            change(resolver)

    def phase_ended(self, resolver: Resolver) -> None:
        state = resolver.state
        if state.phase in (Phase.SETUP, Phase.OVER):
            return
        if (animal := animal_in(state)) and animal.noise:
            run(resolver, animal.hex, animal.noise, "bolts")
        elif state.phase is Phase.MOVEMENT:
            prowl(resolver)
            # No step may outlast its phase, and the next phase begins with a review anyway.
            resolver.drop(ReviewSpotting)
        vanish_if_alone(resolver)
