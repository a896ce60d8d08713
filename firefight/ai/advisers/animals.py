"""G14: shooting an animal before it reaches a team."""

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision
from firefight.ai.situation import Situation
from firefight.engine.words import Result
from firefight.rules.guest.single_figures import cost_of_a_figure
from firefight.rules.guest.wild_animals.animal import AnimalNumbers, animal_in
from firefight.rules.guest.wild_animals.hunting import Hunt
from firefight.rules.guest.wild_animals.prowling import prey_of
from firefight.rules.guest.wild_animals.rule import WildAnimals

MAULED = {Result.K: 0.6, Result.S: 0.25}
"""The share of its worth that a hunted team stands to lose, by what the loss of a figure would do to it."""

FURTHER_OFF = 0.6

GIVEN_AWAY = 0.3
"""What a hidden unit loses by firing."""


class Hunting(Adviser):
    rules = (WildAnimals,)

    def instead_of_firing(self, situation: Situation, plan: Planner) -> Decision | None:
        """An animal that is after the enemy is left alone."""
        view = situation.view
        animal = animal_in(view)
        prey = prey_of(view, animal) if animal and not animal.fed else None
        if not (animal and prey and prey.side is situation.side):
            return None

        def price(order: Hunt) -> float:
            hunter = view.units[order.unit]
            move = None if hunter.carrier else plan(hunter)
            return (move.gain / 2 if move else 0) + (0 if hunter.spotted else GIVEN_AWAY)

        order = min((order for order in Hunt.candidates(view) if order.allowed(view)), key=price, default=None)
        far = prey.hex.distance(animal.hex) > AnimalNumbers.of(view).charges_within
        if order and price(order) < MAULED[cost_of_a_figure(prey)] * (FURTHER_OFF if far else 1) * situation.worth(
            prey
        ):
            return Decision(order, f"The wild animal is after {prey.id}, and {order.unit} can best spare a shot at it.")
        return None
