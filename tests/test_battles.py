"""The shipped battles and example games. The scripted player is crude, so these show features and not balance."""

import random
from functools import cache
from itertools import combinations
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
from firefight.game.verify import first_difference
from firefight.rules.ammunition import Supply
from firefight.rules.base.edges import Exited
from firefight.rules.base.fire import Fire
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Attacked
from firefight.rules.base.shellfire import MissionLanded, SmokeLaid
from firefight.rules.base.sight import sees
from firefight.rules.bridge_layers import BridgeLaid
from firefight.rules.guest.vehicle_drills.walls import wall_at
from firefight.rules.night import FlareThrown, NightSights, lit_hexes, shows_muzzle_flash
from firefight.rules.target_lists import ListNumbers
from tests.tactician import order_for, play_out

ROOT = Path(__file__).parent.parent
PLAYED_THRICE = ["first-contact", "river-crossing", "town-defence", "night-attack", "last-rounds"]
PLAYED = [*PLAYED_THRICE, "mist-lifts", "the-tongs", "fire-plan"]
BATTLES = [*PLAYED, "open-ground", "company-fight", "night-patrol", "night-raid", "harvest-fire", "walled-estate"]
EXAMPLES = ["first-contact", "river-crossing"]
SEEDS = range(3)
# Units that their briefings say cannot be moved in set-up.
POSTED = {"the-tongs": {"P1"}, "river-crossing": {"601"}}


@cache
def battle(name):
    return read_scenario(ROOT / "scenarios" / f"{name}.yaml")


@cache
def games(name):
    seeds = SEEDS if name in PLAYED_THRICE else SEEDS[:1]
    return [play_out(new_game(battle(name), seed), random.Random(seed)) for seed in seeds]


def without_house_rules(name):
    return with_options(battle(name), structs.replace(battle(name).options, house_rules=()))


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
        assert all(len(plan.id) <= 3 for plan in force.units)
        if force.setup:
            placed = [plan for plan in force.units if plan.hex and not (plan.arrives or plan.off_board)]
            assert {plan.id for plan in placed if plan.hex not in force.setup.zone} <= POSTED.get(name, set())


@pytest.mark.parametrize("name", PLAYED)
def test_a_battle_plays_to_its_end_with_both_sides_shooting(name):
    assert all(game.outcome for game in games(name))
    assert {odds.side for odds in attacks(name) if odds.kind is AttackKind.AIMED} == set(Side)


@pytest.mark.parametrize("name", BATTLES)
def test_a_battle_fits_the_base_game(name):
    assert faults(without_house_rules(name)) == []


@pytest.mark.parametrize("name", PLAYED_THRICE)
def test_a_battle_plays_without_the_house_rules(name):
    assert play_out(new_game(without_house_rules(name), 1), random.Random(1)).outcome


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
    whole_force = sum(scenario.victory.destroyed[scenario.unit_types[plan.type].kind] for plan in scenario.us.units)
    assert whole_force < sum(objective.points for objective in scenario.victory.objectives)


@pytest.mark.parametrize("site", ["1803", "1909", "1815"])
def test_the_river_has_places_to_lay_that_the_defender_cannot_see(site):
    scenario, board = battle("river-crossing"), games("river-crossing")[0].opening.board
    bank = next(hex for side in board.rivers for hex in side.hexes if hex == site)
    assert bank in bank_of(board, scenario.ussr.setup.zone[0])
    assert not any(Sight.over(board).clear(bank, hex) for hex in scenario.us.setup.zone)


def test_the_river_is_bridged_and_crossed_with_smoke():
    opening = games("river-crossing")[0].opening
    attackers = {unit.id: unit for unit in opening.units.values() if unit.side is Side.USSR}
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


def test_the_open_ground_is_crossed_under_fire_with_no_cover_within_reach():
    assert games("open-ground")[0].outcome
    assert attacks("open-ground")
    opening = games("open-ground")[0].opening
    meadow = bank_of(opening.board, opening.units["B1"].hex)
    assert opening.units["D1"].hex in meadow
    assert not meadow & (opening.board.woods | opening.board.town)


def test_the_tongs_give_flank_shots():
    assert any(shift.name == "flank" for odds in attacks("the-tongs") for shift in odds.shifts)


def test_the_fire_plan_has_a_post_too_many_for_its_list():
    scenario = battle("fire-plan")
    posts, radius = [post.hex for post in scenario.victory.objectives], scenario.tables.artillery.radius
    assert len(posts) == len(scenario.us.batteries) * ListNumbers().others + 1
    assert all(one.distance(other) > 2 * radius for one, other in combinations(posts, 2))
    assert all(
        post.distance(hex) > ListNumbers().fpf_within + radius for post in posts for hex in scenario.us.setup.zone
    )


def test_the_companies_can_drive_to_every_objective_on_two_sheets():
    scenario, game = battle("company-fight"), new_game(battle("company-fight"), 1)
    assert scenario.map.size == (2 * 39, 54)
    assert min(len(scenario.us.units), len(scenario.ussr.units)) >= 20
    joined = bank_of(game.opening.board, scenario.us.units[0].hex)
    assert joined >= {plan.hex for _, _, plan in scenario.unit_plans() if plan.hex}
    assert joined >= {objective.hex for objective in scenario.victory.objectives}
    game.play("until 2 fire")
    assert game.view().turn == 2


def test_the_raid_is_as_its_briefings_say():
    scenario, opening = battle("night-raid"), new_game(battle("night-raid"), 1).opening
    board, (manor, church, inn) = opening.board, (objective.hex for objective in scenario.victory.objectives)
    assert {manor, church, inn} <= board.town and set(scenario.us.setup.zone) <= board.woods
    assert all(hex not in board.woods or hex == "0803" for trail in scenario.map.trails for hex in trail)
    assert [trail[-1] for trail in scenario.map.trails] == [manor, church]
    assert set.intersection(*map(set, scenario.map.roads)) == {inn}
    assert {"0902", "0903", "1003"} <= board.woods and "1003" in manor.neighbours


def test_the_estate_has_one_gate_which_the_support_watches():
    scenario = battle("walled-estate")
    state = new_game(scenario, 1).state
    yard = set(state.board.around(scenario.victory.objectives[0].hex, 2))
    rim = {Hexside.between(hex, other) for hex in yard for other in hex.neighbours if other not in yard}
    assert [side for side in rim if not wall_at(state, side)] == list(scenario.map.gates) == ["1508/1608"]
    assert state.board.town - set(scenario.map.wooden) == {"1307", "1407"}
    road = state.board.roads[0][-3:]
    assert {plan.hex for plan in scenario.ussr.units if plan.arrives == 4} == {road[-1]}
    assert all(sees(state, state.units["M1"], hex) for hex in road)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_game_loads_whole(name):
    save = open_file(ROOT / "saves" / f"example-{name}.yaml").save
    assert save.warning is None
    assert save.game.outcome
    assert first_difference(save.game) is None
    assert 8 <= len(save.notes) <= 12
    assert max(save.notes) < len(save.game.entries)
