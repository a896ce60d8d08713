"""Random games and the twin test under each guest rule alone, and under all at once."""

import pytest

import firefight
from firefight.engine.events import Line
from firefight.game.faults import faults
from firefight.game.snapshot import position_as_scenario
from firefight.game.verify import first_difference
from firefight.rules.guest.defensive_fire import StandingTo
from firefight.rules.guest.observed_fire.shoots import CallAnswered
from firefight.rules.guest.sensors.devices import TripFlare
from firefight.rules.guest.sensors.radar import RadarSet
from firefight.rules.guest.sensors.seismic import Sensed
from tests.properties.battles import decisions, random_game
from tests.properties.guests import ALL_GUESTS, EACH_AND_ALL
from tests.properties.invariants import check_history, check_position
from tests.properties.test_twins import run
from tests.properties.twins import Leak, Twins


def rules_heard_from(game):
    return {line.rule for line in game.log()}


@pytest.mark.parametrize(("seed", "guests"), [*enumerate(EACH_AND_ALL), (8, ALL_GUESTS)], ids=str)
def test_a_game_ends_intact_and_survives_saving(seed, guests, tmp_path):
    game, dice = random_game(seed, turns=3, guest_rules=guests)
    for _ in decisions(game, dice):
        check_position(game, game.scenario.options.house_rules)
    check_history(game)
    firefight.save(game, tmp_path / "game.yaml")
    again = firefight.load(tmp_path / "game.yaml")
    assert (again.entries, again.state, again.log("us")) == (game.entries, game.state, game.log("us"))
    assert first_difference(again) is None
    assert not faults(position_as_scenario(game, len(game.entries) // 2))


@pytest.mark.parametrize(("hidden", "first"), [("blind", 28), ("face_down", 22)])
def test_twins_look_alike_under_all_the_guest_rules(hidden, first):
    """A run ends once the rules must disclose a difference, so pairs are checked until one has gone deep."""
    for seed in range(first, first + 20):
        twins = Twins(seed, hidden, guest_rules=ALL_GUESTS)
        run(twins, every=1000)
        one, other = twins.games
        assert one.view(twins.keeper) != other.view(twins.keeper)
        if one.state.turn >= 3 and len(rules_heard_from(one) & {"G1", "G2", "G3", "G4", "G5", "G7"}) >= 4:
            return
    pytest.fail("no pair of twins went deep into the game")


@pytest.mark.parametrize("hidden", ["blind", "face_down"])
def test_twins_with_different_teams_at_different_heights_off_the_map_look_alike(hidden):
    twins = Twins(3, hidden, guest_rules=["off_board"])
    run(twins, every=1000)
    posted = [[unit for unit in game.opening.all_counters(twins.keeper) if unit.off_map] for game in twins.games]
    assert posted[0] != posted[1] and len(twins.games[0].entries) > 10


def plant_overwatch_on_the_counter(patch):
    patch(StandingTo, "public", True)


def plant_radar_on_the_counter(patch):
    patch(RadarSet, "public", True)


def plant_visible_trip_flares(patch):
    patch(TripFlare, "shown_to", lambda flare, audience: flare)


def plant_a_sensor_that_clicks(patch):
    patch(Sensed, "tell", lambda event, witness: Line("Click."))


def plant_an_overheard_call(patch):
    patch(CallAnswered, "tell", lambda event, witness: Line("A radio crackles."))


@pytest.mark.parametrize(
    ("plant", "guest", "door"),
    [
        (plant_overwatch_on_the_counter, "defensive_fire", "view"),
        (plant_radar_on_the_counter, "sensors", "view"),
        (plant_visible_trip_flares, "sensors", "view"),
        (plant_a_sensor_that_clicks, "sensors", "log"),
        (plant_an_overheard_call, "observed_fire", "log"),
    ],
)
def test_a_planted_leak_is_caught(plant, guest, door, monkeypatch):
    plant(monkeypatch.setattr)
    with pytest.raises(Leak) as caught:
        for seed in range(12):
            run(Twins(seed, "blind", guest_rules=[guest]), every=1000)
    assert caught.value.door == door
