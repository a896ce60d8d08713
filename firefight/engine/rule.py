"""What a rule declares, and the points at which it joins the game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar

from firefight.engine.aid import Aid

if TYPE_CHECKING:
    from firefight.board import Direction, Hex, Place
    from firefight.engine.agenda import Step
    from firefight.engine.cards import Note
    from firefight.engine.dice import Stream
    from firefight.engine.missions import Control, Load, Mission
    from firefight.engine.moves import Ending, Going, Leg, Risk, Route
    from firefight.engine.orders import AnyOrder
    from firefight.engine.position import Chain, Position
    from firefight.engine.resolver import Resolver
    from firefight.engine.scenario import BatteryPlan, Fault, Options, Scenario
    from firefight.engine.settings import Numbers, Setting, Switch
    from firefight.engine.shots import Bystanders, Cost, Diversion, Hurdle, Odds, Shot, ShotOffer
    from firefight.engine.state import State
    from firefight.engine.tables import MissionKind
    from firefight.engine.units import Unit
    from firefight.engine.words import Refused, Result, Side, Term


class Source(StrEnum):
    """The game that a guest rule is adapted from. The screens group the rules by it."""

    FIREFORCE = "FireForce"
    FORCE_ON_FORCE = "Force on Force"
    BOTH = "FireForce and Force on Force"
    FLINTLOQUE = "Flintloque"


class Rule:
    """A rule overrides the hooks that it needs, and keeps its state in tags and markers.

    A hook that takes a ``Position`` may be handed a view, so it only reads. One that takes a ``Resolver`` emits events.
    Rules are asked in the order of the registry, and each hook's first word says how their answers combine:

    - Each: every rule acts in turn.
    - All: the answers are gathered, and terms are added up.
    - First: the first answer stands, and later rules are not asked.
    - Veto: any rule may raise ``Refused``.
    - Piped: each rule is handed the answer of the one before.
    """

    id: str
    title: str
    summary: str = ""
    """One line for the options screen. Of a rule in several parts, only the first has one."""

    option: str | None = None
    """Its name under ``house_rules`` or ``guest_rules``, or a club rule's id. The base game's rules have none."""

    switch: ClassVar[Switch | None] = None
    guest: ClassVar[bool] = False
    requires: ClassVar[tuple[type[Rule], ...]] = ()
    """Rules that are in force whenever this one is. Those that have a switch are switched on with it."""

    replaces: ClassVar[tuple[str, ...]] = ()
    """The ids of other rules' clauses that it stands in for. They look in ``Rulebook.replaced``."""

    reaches_off_map: ClassVar[bool] = False
    """Whether it puts units in positions off the map. Without such a rule nothing looks for them."""

    source: ClassVar[Source | None] = None

    numbers: ClassVar[type[Numbers] | None] = None
    settings: ClassVar[tuple[Setting[Any], ...]] = ()
    orders: ClassVar[tuple[type[AnyOrder], ...]] = ()
    streams: ClassVar[tuple[Stream, ...]] = ()
    loads: ClassVar[tuple[Load, ...]] = ()
    mines_on: ClassVar[type[Place] | None] = None
    """The kind of place that it allows to be mined."""

    @property
    def mention(self) -> str:
        """What a sentence calls it."""
        return self.title.lower()

    def is_on(self, options: Options) -> bool:
        if self.switch:
            return getattr(options, self.switch.key) is not self.switch.off
        return self.option is None or self.option in (*options.house_rules, *options.guest_rules)

    # The scenario

    def fit(self, scenario: Scenario, on: bool) -> Scenario:
        """Piped: the scenario made legal after a player has switched this rule."""
        return scenario

    def prepare(self, state: State, scenario: Scenario) -> None:
        """Each: puts its tags and markers into the opening position, and in ``waiting_steps`` what needs dice."""

    def faults(self, state: State, scenario: Scenario) -> Iterable[Fault]:
        """All: what is illegal in the opening position."""
        return ()

    def export(self, state: State, scenario: Scenario) -> Scenario:
        """Piped: brings its settings up to date. Tags and markers that no setting gives are exported as they are."""
        return scenario

    def aid(self, scenario: Scenario) -> Aid:
        """All: its reminder and markers for the printed set."""
        return Aid(self.summary)

    # The turn

    def phase_began(self, resolver: Resolver) -> Iterable[Step] | None:
        """Each: acts at once, and may return questions and steps that come before any activation."""
        return None

    def phase_ended(self, resolver: Resolver) -> None:
        """Each."""

    def chain(self, resolver: Resolver, side: Side) -> Chain | None:
        """First: the side's next run of activations, in place of a single one."""
        return None

    # Victory

    def points(self, position: Position, side: Side) -> Iterable[Term]:
        """All: what the side has scored under this rule, which may be less than nothing."""
        return ()

    # Sight

    def obscures(self, position: Position, viewer: Unit, hex: Hex, target: Unit | None) -> Refused | None:
        """First: why a hex with a clear line of sight still cannot be seen."""
        return None

    def spotting_reach(self, position: Position, viewer: Unit, hexes: int) -> int:
        """Piped: one of B4's ranges, as it is for this viewer."""
        return hexes

    def detects(self, position: Position, viewer: Unit, unit: Unit, hex: Hex) -> bool:
        """First: whether the viewer spots a unit in that hex by some means other than sight."""
        return False

    def plainly_spots(self, position: Position, viewer: Unit, unit: Unit) -> bool:
        """First: whether anyone who sees both counters can tell that the one spots the other."""
        return False

    # The odds of a shot

    def check_shot(self, position: Position, shot: Shot) -> None:
        """Veto: whatever the weapon."""

    def check_weapon(self, position: Position, shot: Shot, weapon: str) -> None:
        """Veto: with this weapon."""

    def own_odds(self, position: Position, shot: Shot, weapon: str) -> Odds | None:
        """First: the working of a shot that is not made on B5's table."""
        return None

    def lent_rating(self, position: Position, shot: Shot, weapon: str) -> int | None:
        """First: a rating for a weapon that has none against that kind of target."""
        return None

    def spoils_aim(self, position: Position, shot: Shot) -> bool:
        """First: whether the shot gains nothing that a rule gives for being within the weapon's best range."""
        return False

    def hurdle(self, position: Position, shot: Shot, weapon: str, so_far: Hurdle | None) -> Hurdle | None:
        """Piped: the one roll that the firer must pass before it can fire at all."""
        return so_far

    def bystanders(self, position: Position, odds: Odds) -> Bystanders | None:
        """First: what may take the shot's results in its target's place, for its chances. ``diverts`` rolls for it."""
        return None

    def shifts(self, position: Position, shot: Shot) -> Iterable[Term]:
        """All: whatever the weapon."""
        return ()

    def weapon_shifts(self, position: Position, shot: Shot, weapon: str) -> Iterable[Term]:
        """All: for this weapon."""
        return ()

    def firepower(self, position: Position, shot: Shot, weapon: str) -> Iterable[Term]:
        """All: more dice, for a shot that is made with a handful of them."""
        return ()

    def halvings(self, position: Position, shot: Shot, weapon: str) -> Iterable[Term]:
        """All: reasons to halve the fire. Their values are filled in afterwards."""
        return ()

    def cover(self, position: Position, hex: Hex, on_foot: bool, origin: Hex | None, moved: bool) -> Iterable[Term]:
        """All: more kinds of cover, of which only the best counts."""
        return ()

    def shot_costs(self, position: Position, odds: Odds) -> Iterable[Cost]:
        """All: what the shot uses up. These are shown beforehand, and paid once it is fired."""
        return ()

    def shot_notes(self, position: Position, odds: Odds) -> Iterable[Note]:
        """All: what else the shot may do, for its card."""
        return ()

    def sweep_notes(self, position: Position, hexes: Collection[Hex]) -> Iterable[Note]:
        """All: what else an attack on everything in these hexes may do, for its card."""
        return ()

    # Carrying out an attack

    def balks(self, resolver: Resolver, odds: Odds) -> bool:
        """First: rolls for the shot's hurdle, and says whether it has failed."""
        return False

    def takes_over_shot(self, resolver: Resolver, offer: ShotOffer, odds: Odds) -> bool:
        """First: carries out a shot at a unit, from ``open_fire`` to ``offer.after_shot``, perhaps with questions."""
        return False

    def firing(self, resolver: Resolver, odds: Odds) -> None:
        """Each: before the firer has spent its action or given itself away."""

    def settles(self, resolver: Resolver, odds: Odds) -> Result | None:
        """First: rolls and applies an attack in place of B6."""
        return None

    def diverts(self, resolver: Resolver, odds: Odds, results: Sequence[Result]) -> Diversion | None:
        """First: rolls for something else to take these results in the target's place."""
        return None

    def softens(self, resolver: Resolver, unit: Unit, result: Result) -> bool:
        """First: applies something milder in place of a result."""
        return False

    def attacked(self, resolver: Resolver, odds: Odds, result: Result) -> None:
        """Each: after any attack's result has been applied."""

    def area_fired(self, resolver: Resolver, odds: Odds) -> None:
        """Each: after area fire at a hex, whoever was in it."""

    def swept(self, resolver: Resolver, hexes: Collection[Hex], on_foot: Callable[[Hex], Odds]) -> None:
        """Each: after an attack on everything in these hexes. ``on_foot`` gives its odds on foot that keeps still."""

    # The price of a move

    def check_move(self, position: Position, unit: Unit) -> None:
        """Veto: if the unit must stay as it is."""

    def allowance(self, position: Position, unit: Unit) -> Iterable[Term]:
        """All: changes to the unit's movement points."""
        return ()

    def price_leg(self, position: Position, unit: Unit, leg: Leg, going: Going) -> None:
        """Each: adjusts the price, but never to less than the cheapest ground or road of B7's table.

        It may read only ``on_foot``, what ``sways_prices``, what the map shows in the leg's two hexes and on its
        hexside, and of a first leg the turn that it needs.
        """

    def ways_in(self, position: Position, unit: Unit, hex: Hex) -> Iterable[str]:
        """All: how else the unit might take a hex that the enemy holds, for the refusal of a move there."""
        return ()

    def check_route(self, position: Position, unit: Unit, route: Route) -> Iterable[Term] | None:
        """Veto, last rule first. It may return what the move pays for besides its legs."""
        return None

    def risks(self, position: Position, unit: Unit, route: Route) -> Iterable[Risk]:
        """All: what may stop the unit on that route, or harm it at the end, other than enemy fire."""
        return ()

    def turns_before_reaction(self, position: Position) -> bool:
        """First: whether a vehicle makes its turn in each hex before it can be fired at there."""
        return False

    # Carrying out a move

    def stops_crossing(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        """First: while the unit is still in its own hex."""
        return False

    def entered(self, resolver: Resolver, unit: Unit, leg: Leg) -> None:
        """Each: before anything in the hex can stop it."""

    def stops_entering(self, resolver: Resolver, unit: Unit, leg: Leg) -> bool:
        """First: in the hex entered, before any overrun attack or reaction fire."""
        return False

    def finish_move(self, resolver: Resolver, unit: Unit, face: Direction | None, ending: Ending | None) -> None:
        """Each, last rule first: after the last leg, unless a result has ended the move."""

    def moved(self, resolver: Resolver, unit: Unit) -> None:
        """Each: when a move is quite over, however it ended."""

    # Artillery

    def check_target_list(self, position: Position, side: Side, battery: BatteryPlan, finished: bool) -> None:
        """Veto, last rule first. ``finished`` is false while the list is still being plotted."""

    def control(self, position: Position, battery: BatteryPlan) -> Control | None:
        """First: how all of a battery's calls are made, if not in the usual ways."""
        return None

    def bursts(self, resolver: Resolver, impacts: Sequence[Hex]) -> Iterable[Hex]:
        """All: acts where shells fall, and returns the hexes in which foot then meets them with no cover."""
        return ()

    def unlisted_mission(self, position: Position, battery: str, kind: MissionKind, hex: Hex) -> Mission | None:
        """First: what a call on a hex that is not listed comes to, in place of B11's mission. It may be refused."""
        return None


class Guest(Rule):
    """A rule from another game. It is off unless asked for, and a scenario that uses its settings must ask."""

    guest = True
