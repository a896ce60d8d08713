"""What the rules disclose to one side, worked out from the true state and the raw events.

The twin test judges the game's secrecy by this, so it must never use ``Witness``, ``view_of``, ``shown_to``, ``tell``
or a tag's ``public`` flag.
"""

from msgspec import structs

from firefight.engine.scenario import Hidden
from firefight.engine.tables import MissionKind
from firefight.engine.units import Action
from firefight.engine.words import Phase
from firefight.rules.base.batteries import Battery
from firefight.rules.base.carrying import Mounted, Unloaded
from firefight.rules.base.fire import AreaSwept
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.march import StoppedShort
from firefight.rules.base.mines import Clearing, ClearingWorked, Minefield
from firefight.rules.base.reaction import Declined, Reaction
from firefight.rules.base.results import Attacked
from firefight.rules.base.shellfire import MissionLanded
from firefight.rules.base.sight import Smoke
from firefight.rules.base.spotting import DummyLeft
from firefight.rules.base.turn import Activated, Passed
from firefight.rules.bridge_layers import BridgeUsed, LaidBridge, Laying
from firefight.rules.evasive import Evading
from firefight.rules.guest.buildings.breaching import Breached
from firefight.rules.guest.buildings.fires import Alight, CatchRolled
from firefight.rules.guest.civilians import CaughtUp, Crowd, CrowdHit, CrowdRan, Toll
from firefight.rules.guest.close_combat.assault import Charged
from firefight.rules.guest.close_combat.contest import Fought, Grenades
from firefight.rules.guest.close_combat.prisoners import Prisoners, PrisonersTaken
from firefight.rules.guest.defensive_fire import SpareShotTaken
from firefight.rules.guest.dogs.ammo_dogs import AmmoDog
from firefight.rules.guest.dogs.gun_dogs import Robot
from firefight.rules.guest.dogs.handlers import Dog
from firefight.rules.guest.firefights.exchange import ReactionTested, ReturnFire
from firefight.rules.guest.firefights.teams import Figures, FirstAidGiven, Pinned
from firefight.rules.guest.firefights.volley import Volley
from firefight.rules.guest.firefights.working import Ambushing
from firefight.rules.guest.flamethrowers import Scorched
from firefight.rules.guest.new_moon import UnderFire
from firefight.rules.guest.observed_fire.shoots import ShellFell
from firefight.rules.guest.off_board.positions import Posted
from firefight.rules.guest.quality import Checked, Troops
from firefight.rules.guest.sensors.devices import Sensor, TripFlare
from firefight.rules.guest.sensors.seismic import SensorReported
from firefight.rules.guest.sensors.trip_flares import Tripped
from firefight.rules.guest.special_forces import Special
from firefight.rules.guest.standing_back import StandingBack
from firefight.rules.guest.vehicle_drills.armour import Armoured, UpArmoured
from firefight.rules.guest.vehicle_drills.obstacles import Balked, Bogged
from firefight.rules.guest.vehicle_drills.retreat import Confidence, CrewBailed, Retreating
from firefight.rules.guest.vehicle_drills.walls import Breach
from firefight.rules.guest.vehicle_drills.wheels import Wheels
from firefight.rules.guest.wild_animals.animal import AnimalLeft, AnimalMoved, animal_in
from firefight.rules.guest.wild_animals.hunting import AnimalShot
from firefight.rules.guest.wild_animals.prowling import WoodsDisturbed
from firefight.rules.guest.wildfire.dominoes import Blaze, FireQuestion
from firefight.rules.guest.wildfire.misfires import Misfired
from firefight.rules.guest.wildfire.upkeep import SpreadRolled
from firefight.rules.night import Flare, FlareLit, FlareThrown

_ON_THE_COUNTER = (
    Evading,
    Laying,
    BridgeUsed,
    Troops,
    Figures,
    Pinned,
    Ambushing,
    Retreating,
    Confidence,
    Armoured,
    UpArmoured,
    Wheels,
    Bogged,
    Posted,
    StandingBack,
    UnderFire,
    Grenades,
    Prisoners,
    Dog,
    AmmoDog,
    Robot,
    Special,
)
_CHECKS_UNSEEN = ("motivation", "armour", "stations", "reload", "flank")
"""A check that shows nothing to the enemy, even on a spotted unit."""


def disclosed(state, events, observer):
    """Apply the events to the state, and list in order all that the observer learns meanwhile."""
    table = _table(state, observer)
    learnt = [table]
    for event in events:
        if news := _news(state, event, observer):
            learnt.append((type(event), news))
        event.apply(state)
        if (now := _table(state, observer)) != table:
            learnt.append(table := now)
    return [*learnt, _decision(state, observer)]


def _counters_are_open(state):
    return state.options.hidden is Hidden.OPEN and state.phase is not Phase.SETUP


def _table(state, observer):
    """What the observer has in front of it."""
    face_down = state.options.hidden is Hidden.FACE_DOWN
    not_blind = state.options.hidden is not Hidden.BLIND
    own, face_up, backs = [], [], []
    for unit in state.units.values():
        if unit.side is observer:
            # Face down, a player turns their own counter over. Blind, they are not told.
            own.append(unit if not_blind or not unit.spotted else structs.replace(unit, spotted=False))
        elif _counters_are_open(state):
            face_up.append(structs.replace(unit, tags=tuple(tag for tag in unit.tags if not isinstance(tag, Clearing))))
        elif unit.spotted:
            face_up.append(_outside(unit, state.turn))
        elif face_down and unit.can_be_found and state.phase is not Phase.SETUP:
            backs.append((unit.hex, unit.action in (Action.MOVED, Action.WORKED), "on the map"))
        elif face_down and unit.outside and state.phase is not Phase.SETUP:
            backs.append((unit.hex, False, "off the map"))
    mines = {
        (field.place, not_blind and field.revealed)
        for field in state.all(Minefield).values()
        if field.revealed or observer in field.owners
    }
    in_the_open = [state.all(kind) for kind in (Smoke, Flare, LaidBridge, Blaze, Alight, Breach, Crowd, Toll, Scorched)]
    devices = [device for kind in (Sensor, TripFlare) for device in state.all(kind).values() if device.side is observer]
    in_the_open.append(_animal(state, observer))
    turn = state.turn, state.phase, state.first, state.chain, state.passed, state.outcome
    return own, face_up, sorted(backs), mines, devices, in_the_open, turn


def _animal(state, observer):
    animal = animal_in(state)
    return (animal.hex, animal.fed) if animal and observer in animal.known_to else None


def _outside(unit, turn):
    """A spotted unit, but not its passengers, ammunition, standing order, night sights or flares."""
    place = unit.id, unit.type_id, unit.presence, unit.hex, unit.facing
    damage = unit.suppressed, unit.firepower_kill, unit.mobility_kill
    doings = (unit.action is not Action.LOADED and unit.action) or None, unit.spent, unit.entered_hex
    lately = max(unit.moved_on, turn - 2), max(unit.fired_on, turn - 2)
    return place, damage, doings, lately, [unit.tag(kind) for kind in _ON_THE_COUNTER]


def _news(state, event, observer):
    """What the observer sees happen, apart from any change to the table."""

    def seen(name):
        if _counters_are_open(state) or name not in state.units:
            return True
        return state.units[name].spotted or state.units[name].side is observer

    face_down = state.options.hidden is Hidden.FACE_DOWN
    match event:
        case Attacked(odds=odds) if seen(odds.target):
            return event if seen(odds.by) else (odds.kind, odds.target, event.roll, event.result)
        case AreaSwept(odds=odds) if seen(odds.by):
            return event
        case MissionLanded(battery=name) if (kind := state.all(Battery)[name].mission.kind) is not MissionKind.MINES:
            return event, kind
        case Activated(unit=name):
            return (
                name if seen(name) else state.units[name].hex if face_down and state.units[name].on_map else "some unit"
            )
        case DummyLeft(unit=name) if event.seen or face_down:
            return state.units[name].hex
        case Mounted(unit=name) if seen(name):
            return name, seen(event.carrier) and event.carrier
        case ClearingWorked(unit=name) | StoppedShort(unit=name) if seen(name):
            return event
        case FlareThrown(unit=name) | Unloaded(carrier=name) if seen(name):
            return name
        case Passed(side=side) | Declined(side=side):
            return side
        case FlareLit() | Tripped() | ReactionTested() | SpreadRolled():
            return event
        case Volley(odds=odds) if seen(odds.target):
            return event if seen(odds.by) else (odds.kind, odds.target, event.saves, event.morale, odds.pool.saves)
        case ShellFell(battery=name) if (kind := state.all(Battery)[name].mission.kind) is not MissionKind.MINES:
            return name, event.hex, kind, state.all(Battery)[name].mission.ranging
        case Checked(unit=name) if seen(name) and not any(word in event.what for word in _CHECKS_UNSEEN):
            return event
        case SensorReported(heard=True, side=side) if side is observer:
            return event
        case FirstAidGiven(unit=name) | CrewBailed(unit=name) | Balked(unit=name) | SpareShotTaken(unit=name) if seen(
            name
        ):
            return event
        case CrowdHit() | CrowdRan():
            return event
        case CaughtUp(unit=name) if seen(name):
            return event
        case Charged(unit=name) if seen(name):
            return event
        case Fought(odds=odds) if seen(odds.target):
            return event
        case PrisonersTaken(unit=name, team=team) if seen(name) and seen(team):
            return event
        case WoodsDisturbed(unit=name) if _counters_are_open(state) or state.units[name].side is observer:
            return event
        case AnimalMoved(animal=animal) if _animal(state, observer):
            return (event.gait, event.rolled) if observer in animal.known_to else "lost"
        case AnimalLeft() if _animal(state, observer):
            return event
        case AnimalShot(unit=name) if _animal(state, observer):
            return event.rolled, seen(name) and name
        case CatchRolled():
            return event
        case Breached(by=name):
            return event if seen(name) else event.hexside
        case Misfired(unit=name):
            return name if seen(name) else "some unit"
    return None


def _decision(state, observer):
    """Who must decide. B8: being asked shows that someone has a shot."""
    question = state.question
    if isinstance(question, HaltShot):
        unit = state.units[question.unit]
        return question if unit.spotted or unit.side is observer else question.side
    if isinstance(question, ReturnFire):
        return question.unit, question.target
    if isinstance(question, FireQuestion):
        return type(question), question.side
    return question if isinstance(question, Reaction) else state.deciding
