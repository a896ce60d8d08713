"""What each guest rule did, counted for each side."""

from collections.abc import Callable

from firefight.engine.rule import Rule
from firefight.engine.words import Result, listed
from firefight.game.game import Game
from firefight.reports.figures.replay import replay
from firefight.reports.figures.tallies import Tally
from firefight.rules.base.batteries import Battery
from firefight.rules.base.results import Attacked
from firefight.rules.guest.buildings.air import StrikeCalled
from firefight.rules.guest.buildings.breaching import Breached
from firefight.rules.guest.buildings.fires import HOUSE_FIRE, Buildings, SetAlight
from firefight.rules.guest.close_combat.assault import Charged, CloseCombat
from firefight.rules.guest.close_combat.contest import Fought
from firefight.rules.guest.close_combat.prisoners import PrisonersTaken
from firefight.rules.guest.close_combat.storm import ASSAULT
from firefight.rules.guest.defensive_fire import DefensiveFire, SpareShotTaken, StoodTo
from firefight.rules.guest.dogs.ammo_dogs import AmmoDogEmptied
from firefight.rules.guest.dogs.handlers import BITE, DogLost, Dogs
from firefight.rules.guest.fields import Fields, Stumbled
from firefight.rules.guest.firefights.exchange import Firefights, ReactionTested
from firefight.rules.guest.firefights.teams import FIGHT_ON, FirstAidGiven
from firefight.rules.guest.firefights.volley import Volley
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.observed_fire.clock import ObservedNumbers
from firefight.rules.guest.observed_fire.shoots import CallAnswered, ShootCalled
from firefight.rules.guest.sensors.plotting import Sensors
from firefight.rules.guest.sensors.seismic import SensorReported
from firefight.rules.guest.sensors.trip_flares import Tripped
from firefight.rules.guest.vehicle_drills.missiles import ReloadsChanged
from firefight.rules.guest.vehicle_drills.obstacles import Balked, BoggedDown
from firefight.rules.guest.vehicle_drills.retreat import CrewBailed, RetreatBegan, VehicleDrills
from firefight.rules.guest.vehicle_drills.wheels import Slowed
from firefight.rules.guest.wildfire.burning import BURNING, Wildfire
from firefight.rules.guest.wildfire.dominoes import CaughtFire
from firefight.rules.guest.wildfire.misfires import Misfired
from firefight.rules.guest.wildfire.upkeep import ShakenByFire


def defensive_fire(game: Game) -> Tally:
    tally = Tally(tried := "Tries at overwatch", passed := "Passed", taken := "Extra shots taken")
    for event, state in replay(game):
        match event:
            case StoodTo(unit, motivated):
                tally.add(tried, state.units[unit].side)
                tally.add(passed, state.units[unit].side, motivated)
            case SpareShotTaken(unit):
                tally.add(taken, state.units[unit].side)
    return tally


def sensors(game: Game) -> Tally:
    tally = Tally(heard := "Sensor reports received", lost := "Reports lost", tripped := "Its trip flares set off")
    for event, _ in replay(game):
        if isinstance(event, SensorReported):
            tally.add(heard if event.heard else lost, event.side)
        elif isinstance(event, Tripped):
            tally.add(tripped, event.side)
    return tally


def observed_fire(game: Game) -> Tally:
    tally = Tally(
        approved := "Calls approved",
        refused := "Calls turned down",
        ranging := "Ranging shells called",
        followed := "Follow-ups called",
    )
    for event, state in replay(game):
        match event:
            case CallAnswered(battery, rolled):
                tally.add(
                    approved if rolled >= ObservedNumbers.of(state).approval_needs else refused,
                    state.all(Battery)[battery].side,
                )
            case ShootCalled(battery=battery, mission=mission):
                tally.add(ranging, state.all(Battery)[battery].side, mission.ranging)
                tally.add(followed, state.all(Battery)[battery].side, mission.settled is not None)
    return tally


def firefights(game: Game) -> Tally:
    """Luck is judged here, since a handful's has no place among the results of 2d6."""
    tally = Tally(
        volleys := "Volleys and shellings on enemy teams",
        hits_expected := "Hits expected",
        hits := "Hits scored",
        expected := "Casualties expected",
        caused := "Casualties caused",
        first := "Times it shot first when fired on",
        mended := "Its casualties who fought on",
    )
    for event, state in replay(game):
        if isinstance(event, Volley):
            side, prospect = state.units[event.target].side.enemy, event.pool.prospect
            tally.add(volleys, side)
            tally.add(hits_expected, side, sum(number * chance for number, chance in enumerate(prospect.hits)))
            tally.add(hits, side, event.hits)
            tally.add(expected, side, sum(number * chance for number, chance in enumerate(prospect.casualties)))
            tally.add(caused, side, event.casualties)
        elif isinstance(event, ReactionTested):
            tally.add(first, state.units[event.unit].side, event.is_quicker(state))
        elif isinstance(event, FirstAidGiven):
            tally.add(mended, state.units[event.unit].side, sum(wound in FIGHT_ON for wound in event.wounds))
    return tally


def vehicle_drills(game: Game) -> Tally:
    names = {
        RetreatBegan: "Retreats",
        CrewBailed: "Crews that bailed out",
        Balked: "Times held up by an obstacle",
        BoggedDown: "Times bogged",
        Slowed: "Mobility kills that only slowed",
    }
    tally = Tally(*names.values(), emptied := "Launchers emptied")
    for event, state in replay(game):
        if isinstance(event, RetreatBegan | CrewBailed | Balked | BoggedDown | Slowed):
            tally.add(names[type(event)], state.units[event.unit].side)
        elif isinstance(event, ReloadsChanged):
            tally.add(emptied, state.units[event.unit].side, event.empty)
    return tally


def fields(game: Game) -> Tally:
    tally = Tally(hurt := "Teams hurt in ploughland")
    for event, state in replay(game):
        if isinstance(event, Stumbled):
            tally.add(hurt, state.units[event.unit].side)
    return tally


def wildfire(game: Game) -> Tally:
    tally = Tally(
        misfires := "Misfires", burnt := "Attacks on it by fire", harmed := "With a result", shaken := "Shaken"
    )
    alight: dict[int, list[str]] = {}
    for event, state in replay(game):
        match event:
            case Misfired(unit) | ShakenByFire(unit):
                tally.add(misfires if isinstance(event, Misfired) else shaken, state.units[unit].side)
            case Attacked(odds, _, result) if odds.kind is BURNING and odds.target:
                tally.add(burnt, state.units[odds.target].side)
                tally.add(harmed, state.units[odds.target].side, result is not Result.NONE)
            case CaughtFire(hex):
                alight.setdefault(state.turn, []).append(hex)
    for turn, hexes in alight.items():
        tally.tell(turn, f"fire takes hold in {listed(hexes)}.")
    return tally


def buildings(game: Game) -> Tally:
    tally = Tally(made := "Walls breached by its units", struck := "Air strikes called", burnt := "Attacks by fire")
    for event, state in replay(game):
        match event:
            case Breached(hexside, by):
                if by:
                    tally.add(made, state.units[by].side)
                tally.tell(state.turn, f"the wall at {hexside} is breached.")
            case StrikeCalled(battery):
                tally.add(struck, state.all(Battery)[battery].side)
            case Attacked(odds) if odds.kind is HOUSE_FIRE and odds.target:
                tally.add(burnt, state.units[odds.target].side)
            case SetAlight(hex):
                tally.tell(state.turn, f"the houses in {hex} catch fire.")
    return tally


def close_combat(game: Game) -> Tally:
    tally = Tally(made := "Assaults", won := "Rolls won", lost := "Rolls lost", taken := "Prisoners taken")
    for event, state in replay(game):
        match event:
            case Charged(unit):
                tally.add(made, state.units[unit].side)
            case Fought(odds, dice) if odds.kind is ASSAULT and odds.side and odds.lead(dice):
                winner = odds.side if odds.lead(dice) > 0 else odds.side.enemy
                tally.add(won, winner)
                tally.add(lost, winner.enemy)
            case PrisonersTaken(unit, _, prisoners):
                tally.add(taken, state.units[unit].side, prisoners)
    return tally


def dogs(game: Game) -> Tally:
    tally = Tally(sent := "Dogs set on", bit := "Figures taken", lost := "Dogs lost", used := "Ammo dogs used")
    for event, state in replay(game):
        match event:
            case Fought(odds, _, result) if odds.kind is BITE and odds.side:
                tally.add(sent, odds.side)
                tally.add(bit, odds.side, result is not Result.NONE)
            case DogLost(unit) | AmmoDogEmptied(unit):
                tally.add(lost if isinstance(event, DogLost) else used, state.units[unit].side)
    return tally


GUEST_TALLIES: dict[type[Rule], Callable[[Game], Tally]] = {
    DefensiveFire: defensive_fire,
    Sensors: sensors,
    ObservedFire: observed_fire,
    Firefights: firefights,
    VehicleDrills: vehicle_drills,
    Fields: fields,
    Wildfire: wildfire,
    CloseCombat: close_combat,
    Dogs: dogs,
    Buildings: buildings,
}
