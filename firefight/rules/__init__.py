"""The one list of rules. ``base`` holds part B, ``guest`` part G, and each other option is a file beside them."""

from collections.abc import Iterable, Mapping

from firefight.engine.dice import Stream
from firefight.engine.orders import AnyOrder
from firefight.engine.rule import Rule
from firefight.engine.rulebook import Rulebook
from firefight.engine.scenario import HouseRule, Scenario
from firefight.rules.ammunition import Ammunition
from firefight.rules.base.agreements import Agreements
from firefight.rules.base.batteries import Batteries
from firefight.rules.base.calls import Calls
from firefight.rules.base.carrying import Carrying
from firefight.rules.base.edges import Edges
from firefight.rules.base.fire import DirectFire
from firefight.rules.base.halt import FiringOnTheMove
from firefight.rules.base.mines import Mines
from firefight.rules.base.movement import Movement
from firefight.rules.base.overrun import Overrunning
from firefight.rules.base.reaction import ReactionFire
from firefight.rules.base.results import Results
from firefight.rules.base.setup import SettingUp
from firefight.rules.base.shellfire import Shellfire
from firefight.rules.base.spotting import Spotting
from firefight.rules.base.stacking import Stacking
from firefight.rules.base.turn import TheTurn
from firefight.rules.base.victory import Victory
from firefight.rules.bridge_layers import BridgeLayers
from firefight.rules.club.effects import clubs_of
from firefight.rules.evasive import EvasiveManoeuvre
from firefight.rules.facing import Facing
from firefight.rules.guest import buildings, dogs, firefights, off_board, sensors, vehicle_drills, wildfire
from firefight.rules.guest.civilians import Civilians
from firefight.rules.guest.close_combat.assault import CloseCombat
from firefight.rules.guest.defensive_fire import DefensiveFire
from firefight.rules.guest.fields import Fields
from firefight.rules.guest.flamethrowers import Flamethrowers
from firefight.rules.guest.new_moon import NewMoon
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.quality import Quality
from firefight.rules.guest.special_forces import SpecialForces
from firefight.rules.guest.spotting_check import SpottingChecks
from firefight.rules.guest.standing_back import StandingBackFromTrees
from firefight.rules.guest.wild_animals.rule import WildAnimals
from firefight.rules.hexside_mines import HexsideMines
from firefight.rules.initiative import Initiative
from firefight.rules.night import Night
from firefight.rules.staging import Staging
from firefight.rules.target_lists import TargetLists

# At each named point the rules act in this order.
RULES: tuple[Rule, ...] = (
    Stacking(),
    TheTurn(),
    Spotting(),
    DirectFire(),
    Results(),
    Movement(),
    ReactionFire(),
    FiringOnTheMove(),
    Carrying(),
    Overrunning(),
    Mines(),
    Batteries(),
    Calls(),
    Shellfire(),
    Edges(),
    Victory(),
    SettingUp(),
    Agreements(),
    BridgeLayers(),
    EvasiveManoeuvre(),
    Facing(),
    HexsideMines(),
    TargetLists(),
    Initiative(),
    Night(),
    Ammunition(),
    Quality(),
    SpottingChecks(),
    DefensiveFire(),
    *sensors.PARTS,
    ObservedFire(),
    *firefights.PARTS,
    *vehicle_drills.PARTS,
    Fields(),
    StandingBackFromTrees(),
    *wildfire.PARTS,
    CloseCombat(),
    *dogs.PARTS,
    Flamethrowers(),
    SpecialForces(),
    Civilians(),
    *buildings.PARTS,
    WildAnimals(),
    *off_board.PARTS,
    NewMoon(),
    Staging(),
)


def _switched_by(names: Iterable[str]) -> tuple[Rule, ...]:
    """Of a rule in several parts, the first speaks for all."""
    return tuple(next(rule for rule in RULES if rule.option == name) for name in names)


HOUSE_RULES = _switched_by(HouseRule)
GUEST_RULES = _switched_by(dict.fromkeys(rule.option for rule in RULES if rule.guest and rule.option))

VERBS: Mapping[str, type[AnyOrder]] = {order.usage.split()[0]: order for rule in RULES for order in rule.orders}
"""Every order, whether its rule is on or not: one that is off is refused with its rule's id."""

STREAMS: Mapping[str, Stream] = {stream.name: stream for rule in RULES for stream in rule.streams}


def rulebook_for(scenario: Scenario) -> Rulebook:
    chosen = [rule for rule in RULES if rule.is_on(scenario.options)]
    required = tuple(kind for rule in chosen for kind in rule.requires)
    in_force = [rule for rule in RULES if rule in chosen or isinstance(rule, required)]
    return Rulebook([*in_force, *clubs_of(scenario)], scenario)
