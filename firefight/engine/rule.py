"""The named points at which a rule joins the game, and the set of rules in force."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from typing import TYPE_CHECKING, ClassVar

from firefight.engine.scenario import BatteryPlan, Fault, Options, Scenario
from firefight.engine.words import Phase, Refused, Result, Side, Term

if TYPE_CHECKING:
    from firefight.board import Direction, Hex, Place
    from firefight.engine.agenda import Step
    from firefight.engine.missions import Mission
    from firefight.engine.moves import Ending, Going, Leg, Route
    from firefight.engine.orders import AnyOrder
    from firefight.engine.position import Chain, Position
    from firefight.engine.resolver import Resolver
    from firefight.engine.shots import Odds, Shot, ShotOffer
    from firefight.engine.state import State
    from firefight.engine.tables import MissionKind
    from firefight.engine.units import Unit


class Rule:
    """A rule overrides the points that it needs and keeps no state of its own.

    Points that take a ``Position`` may be handed a view, so they only read. Points that take a ``Resolver`` emit
    events. Those named ``check_`` raise ``Refused``.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str] = ""
    """One line for the options screen."""

    option: ClassVar[str | None] = None
    """Its name under ``house_rules`` or ``guest_rules``. Base rules have none and are always on."""

    orders: ClassVar[tuple[type[AnyOrder], ...]] = ()

    def is_on(self, options: Options) -> bool:
        return self.option is None or self.option in (*options.house_rules, *options.guest_rules)

    # Before play

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        """The scenario made legal after a player has switched this rule."""
        return scenario

    def prepare(self, state: State, scenario: Scenario) -> None:
        """Put this rule's tags and markers into the opening position."""

    def faults(self, state: State, scenario: Scenario) -> Iterable[Fault]:
        """What is illegal in the opening position."""
        return ()

    def game_began(self, resolver: Resolver) -> None:
        """Whatever in the opening position needs dice."""

    def export(self, state: State, scenario: Scenario) -> Scenario:
        """Write this rule's part of the state into a scenario that starts from it."""
        return scenario

    def can_mine(self, place: Place) -> bool:
        return False

    def check_target_list(self, position: Position, side: Side, battery: BatteryPlan, finished: bool) -> None:
        """``finished`` is false while the list is still being plotted."""

    # The turn

    def phase_began(self, resolver: Resolver) -> None: ...

    def phase_steps(self, position: Position) -> Iterable[Step]:
        """Questions and steps that open the phase, before any activation."""
        return ()

    def phase_ended(self, resolver: Resolver) -> None: ...

    def chain(self, resolver: Resolver, side: Side) -> Chain | None:
        """The side's next run of activations, in place of a single one."""
        return None

    def set_die(self, resolver: Resolver, stream: str) -> int | None:
        """A value for the stream's next roll, in place of the seed's."""
        return None

    # Sight

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        """Why a hex with a clear line of sight still cannot be seen."""
        return None

    def lights(self, position: Position) -> Iterable[Hex]:
        """Hexes that are lit at night, with no glare."""
        return ()

    def spotting_reach(self, position: Position, viewer: Unit, hexes: int) -> int:
        """One of B4's ranges, as it is for this viewer."""
        return hexes

    def detects(self, position: Position, viewer: Unit, unit: Unit, hex: Hex) -> bool:
        """Whether the viewer spots a unit in that hex by some means other than sight."""
        return False

    def spotted(self, resolver: Resolver, unit: Unit) -> None: ...

    # Fire

    def check_shot(self, position: Position, shot: Shot) -> None: ...

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None: ...

    def has_spare_shot(self, position: Position, unit: Unit) -> bool:
        """Whether a unit that has acted may still take opportunity fire."""
        return False

    def own_odds(self, position: Position, shot: Shot, weapon: str, shifts: tuple[Term, ...]) -> Odds | None:
        """The working of a shot that is not made on B5's table."""
        return None

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterable[Term]:
        """Reasons to halve the fire. Their values are filled in afterwards."""
        return ()

    def shifts(self, position: Position, shot: Shot) -> Iterable[Term]:
        return ()

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterable[Term]:
        return ()

    def cover(self, position: Position, hex: Hex, on_foot: bool, origin: Hex | None, moved: bool) -> Iterable[Term]:
        """More kinds of cover, of which only the best counts."""
        return ()

    def keeps_count(self, position: Position, unit: Unit, weapon: str) -> bool:
        """Whether this rule, and not the ammunition rule, says when the weapon runs out."""
        return False

    def shot_cost(self, position: Position, odds: Odds) -> Iterable[Term]:
        """What the shot will use up, each with the amount that will be left."""
        return ()

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        """Before the firer has spent its action or given itself away."""

    def fired(self, resolver: Resolver, odds: Odds) -> None: ...

    def takes_over_shot(self, resolver: Resolver, offer: ShotOffer, odds: Odds) -> bool:
        """Carry out a shot at a unit, from ``open_fire`` to ``offer.after_shot``, perhaps with questions between."""
        return False

    def settles(self, resolver: Resolver, odds: Odds) -> Result | None:
        """Roll and apply an attack in place of B6."""
        return None

    def softens(self, resolver: Resolver, unit: Unit, result: Result) -> bool:
        """Apply something milder in place of a result."""
        return False

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        """After any attack's result has been applied."""

    # Movement

    def check_move(self, position: Position, unit: Unit) -> None:
        """Refuse if the unit must stay as it is."""

    def hazards(self, position: Position) -> Iterable[Place]:
        """Places that route-finding keeps out of where it can."""
        return ()

    def allowance(self, position: Position, unit: Unit) -> Iterable[Term]:
        """Changes to the unit's movement points."""
        return ()

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None: ...

    def price_basis(self, position: Position, unit: Unit) -> Hashable:
        """Whatever in the position or the unit sways ``price_leg`` after a move's first leg.

        Route-finding remembers each leg's price for as long as this stays the same.
        """
        return None

    def price_finish(self, position: Position, unit: Unit, route: Route) -> Iterable[Term]:
        """What a move pays for besides its legs."""
        return ()

    def check_route(self, position: Position, unit: Unit, route: Route) -> None: ...

    def move_began(self, resolver: Resolver, unit: Unit) -> None: ...

    def leaving(self, resolver: Resolver, unit: Unit, leg: Leg) -> None: ...

    def stops_crossing(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        """While the unit is still in its own hex."""
        return False

    def stops_entering(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        """In the hex entered, before any overrun attack or reaction fire."""
        return False

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        """Before anything in the hex can stop it."""

    def immobilised(self, resolver: Resolver, unit: Unit) -> None:
        """The unit has just lost the power to move."""

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        """After the last leg, unless a result has ended the move."""

    # Artillery

    def delivers(self, kind: MissionKind) -> bool:
        return False

    def unlisted_mission(self, position: Position, battery: str, kind: MissionKind, hex: Hex) -> Mission | None:
        """What a call on a hex that is not listed comes to, in place of B11's mission. It may be refused."""
        return None

    def approves(self, resolver: Resolver, battery: str, mission: Mission) -> bool:
        return True

    def lands(self, resolver: Resolver, battery: str, mission: Mission) -> bool:
        """Bring a mission down in place of B11."""
        return False

    def mission_landed(self, resolver: Resolver, side: Side, kind: MissionKind, hex: Hex) -> None: ...


class Rulebook:
    """The rules in force, with the parts of a scenario that both sides know."""

    def __init__(self, rules: Iterable[Rule], scenario: Scenario) -> None:
        self._rules = tuple(rules)
        self._kinds = _kinds_of(self._rules)
        self._users: dict[Callable[..., object], tuple[Rule, ...]] = {}
        self.options = scenario.options
        self.tables = scenario.tables
        self.victory = scenario.victory
        self.last_turn = scenario.turns
        self.start = scenario.start
        self.first_phase = Phase(scenario.start.phase)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def __contains__(self, kind: type[Rule]) -> bool:
        return kind in self._kinds

    def using(self, point: Callable[..., object]) -> tuple[Rule, ...]:
        """The rules that override a point, such as ``Rule.shifts``."""
        if point not in self._users:
            self._users[point] = tuple(rule for rule in self._rules if getattr(type(rule), point.__name__) is not point)
        return self._users[point]

    def without(self, dropped: Rule) -> Rulebook:
        """For asking what one rule changes."""
        fewer = copy(self)
        fewer._rules, fewer._users = tuple(rule for rule in self._rules if rule is not dropped), {}
        fewer._kinds = _kinds_of(fewer._rules)
        return fewer

    def require(self, kind: type[Rule]) -> None:
        if kind not in self:
            raise Refused(kind.id, f'The rule "{kind.title}" is switched off in this game.')


def _kinds_of(rules: tuple[Rule, ...]) -> frozenset[type]:
    return frozenset(kind for rule in rules for kind in type(rule).__mro__)
