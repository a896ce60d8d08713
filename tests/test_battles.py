"""The shipped battles and example games. The scripted player is crude, so these show features and not balance."""

import random
from functools import cache
from pathlib import Path

import pytest
from msgspec import structs

from firefight.board import Hexside, Sight
from firefight.engine.scenario import Hidden
from firefight.engine.shots import AttackKind
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side
from firefight.files.games import new_game, open_file, read_scenario
from firefight.game.faults import faults
from firefight.game.opening import with_options
from firefight.rules.ammunition import Supply
from firefight.rules.base.edges import Exited
from firefight.rules.base.fire import Fire
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Attacked
from firefight.rules.base.shellfire import MissionLanded, SmokeLaid
from firefight.rules.bridge_layers import BridgeLaid
from firefight.rules.night import FlareThrown, NightSights, lit_hexes, shows_muzzle_flash
from tests.tactician import order_for, play_out

ROOT = Path(__file__).parent.parent
BATTLES = ["first-contact", "river-crossing", "town-defence", "night-attack", "last-rounds"]
EXAMPLES = ["first-contact", "river-crossing"]
SEEDS = range(3)


@cache
def battle(name):
    return read_scenario(ROOT / "scenarios" / f"{name}.yaml")


@cache
def games(name):
    return [play_out(new_game(battle(name), seed), random.Random(seed)) for seed in SEEDS]


def events(name, kind):
    happened = (event for game in games(name) for entry in game.entries for event in entry.events)
    return [event for event in happened if isinstance(event, kind)]


def attacks(name):
    return [event.odds for event in events(name, Attacked)]


def bank_of(board, start):
    """Every hex that can be reached with no bridge laid."""
    reached, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        for hex in set(board.around(here, 1)) - reached:
            if Hexside.between(here, hex) not in board.rivers - board.bridges:
                reached.add(hex)
                frontier.append(hex)
    return reached


@pytest.mark.parametrize("name", BATTLES)
def test_a_battle_is_ready_for_the_picker(name):
    scenario = battle(name)
    assert all([scenario.minutes, scenario.teaches, scenario.briefing, scenario.map.names])
    assert scenario.seed is None
    assert scenario.map.size[0] > scenario.map.size[1]
    for force in map(scenario.force, Side):
        assert force.name and force.briefing
        assert all(len(plan.id) <= 3 for plan in (*force.units, *force.batteries))
        if force.setup:
            assert all(plan.hex in force.setup.zone for plan in force.units if plan.hex and not plan.arrives)


@pytest.mark.parametrize("name", BATTLES)
def test_a_battle_plays_to_its_end_with_both_sides_shooting(name):
    assert all(game.outcome for game in games(name))
    assert {odds.side for odds in attacks(name) if odds.kind is AttackKind.AIMED} == set(Side)


@pytest.mark.parametrize("name", BATTLES)
def test_a_battle_plays_without_the_house_rules(name):
    scenario = with_options(battle(name), structs.replace(battle(name).options, house_rules=()))
    assert faults(scenario) == []
    assert play_out(new_game(scenario, 1), random.Random(1)).outcome


def test_first_contact_starts_at_once_and_shows_flanks_and_reaction_fire():
    assert battle("first-contact").options.hidden is Hidden.NONE
    assert new_game(battle("first-contact"), 1).view().phase == "fire"
    assert any(shift.name == "flank" for odds in attacks("first-contact") for shift in odds.shifts)
    assert any(odds.kind is AttackKind.OPPORTUNITY for odds in attacks("first-contact"))


def test_the_river_crossing_cannot_be_won_without_laying():
    scenario, opening = battle("river-crossing"), games("river-crossing")[0].opening
    east = bank_of(opening.board, scenario.ussr.setup.zone[0])
    assert east >= set(scenario.ussr.setup.zone)
    assert not any(objective.hex in east for objective in scenario.victory.objectives)
    whole_force = sum(scenario.victory.destroyed[unit.type.kind] for unit in opening.in_play(Side.US))
    assert whole_force < sum(objective.points for objective in scenario.victory.objectives)


@pytest.mark.parametrize("site", ["1803", "1909", "1815"])
def test_the_river_has_places_to_lay_that_the_defender_cannot_see(site):
    scenario, board = battle("river-crossing"), games("river-crossing")[0].opening.board
    bank = next(hex for side in board.rivers for hex in side.hexes if hex == site)
    assert bank in bank_of(board, scenario.ussr.setup.zone[0])
    assert not any(Sight.over(board).clear(bank, hex) for hex in scenario.us.setup.zone)


def test_the_river_is_bridged_and_crossed_with_smoke():
    opening = games("river-crossing")[0].opening
    attackers = {unit.id: unit for unit in opening.in_play(Side.USSR)}
    assert len(attackers) == len(list(opening.in_play(Side.US))) == 12
    layers = {unit.id for unit in attackers.values() if unit.type.kind is UnitClass.BRIDGE_LAYER}
    assert {event.unit for event in events("river-crossing", BridgeLaid)} == layers == {"601", "602"}
    east = bank_of(opening.board, attackers["601"].hex)
    assert any(event.unit in attackers and event.hex not in east for event in events("river-crossing", Entered))
    assert events("river-crossing", SmokeLaid)


def test_the_town_is_defended_by_hexside_mines_and_an_fpf():
    assert any(odds.kind is AttackKind.MINE and isinstance(odds.at, Hexside) for odds in attacks("town-defence"))
    fpf = battle("town-defence").us.batteries[0].fpf
    assert any((event.battery, event.hex) == ("MOR", fpf) for event in events("town-defence", MissionLanded))


def test_flares_and_night_sights_each_give_shots_that_the_dark_would_not():
    shown_by = set()
    for seed in SEEDS:
        game, dice = new_game(battle("night-attack"), seed), random.Random(seed)
        while game.deciding:
            view = game.view()
            if isinstance(order := order_for(view, dice), Fire):
                firer, target = view.units[order.unit], view.units[order.target]
                if firer.hex.distance(target.hex) > view.tables.night.overcast and not shows_muzzle_flash(view, target):
                    shown_by.add((bool(firer.tag(NightSights)), target.hex in lit_hexes(view)))
            game.play(order)
    assert shown_by >= {(True, False), (False, True)}
    assert events("night-attack", FlareThrown)


def test_in_last_rounds_ammunition_runs_short_and_units_get_away():
    short = {odds.side for odds in attacks("last-rounds") if any(term.name == "low_ammo" for term in odds.halvings)}
    assert short == set(Side)
    assert any(
        0 in unit.tag(Supply).rounds.values() for game in games("last-rounds") for unit in game.state.units.values()
    )
    assert events("last-rounds", Exited)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_game_loads_whole(name):
    save = open_file(ROOT / "saves" / f"example-{name}.yaml").save
    assert save.warning is None
    assert save.game.outcome
    assert 8 <= len(save.notes) <= 12
    assert max(save.notes) < len(save.game.entries)
