"""Saves that the first release wrote. They are never made again."""

import pytest
from msgspec import structs

from firefight.engine.tables import MissionKind
from firefight.engine.words import Result
from firefight.files.games import open_file
from firefight.files.tidy import scenario_text
from firefight.game.game import Game
from firefight.game.snapshot import position_as_scenario
from firefight.reports.figures.replay import rolled_attacks
from firefight.reports.figures.shifted_shots import shifted_shots
from firefight.reports.page import report_html
from firefight.rules.base.batteries import Battery
from tests.files.samples import FORMAT_1
from tests.rules.kit import attacks, battle, column, halved_by, handfuls, odds, play, refusal, reloaded, unit
from tests.support import scenario_of


def old_save(name):
    save = open_file(FORMAT_1.with_stem(f"format-1-{name}")).save
    assert save.warning is None
    return save


@pytest.mark.parametrize("name", ["night", "ranging", "unfinished"])
def test_it_is_the_same_game_once_saved_again(name):
    game = old_save(name).game
    assert reloaded(game).log() == game.log()


def test_halved_shots_keep_their_rating_column_and_result():
    game = old_save("night").game
    assert attacks(game) == [("A", "T", 5, Result.S), ("A", "R", 2, Result.NONE), ("A", "T", 3, Result.KMS)]
    assert [line.attack.odds.rating for line in game.log() if line.attack] == [5, 4, 3]
    assert (handfuls(game, "Confirm"), unit(game, "T").mobility_kill) == ([], True)


def test_the_report_shows_their_working():
    page = report_html(old_save("night"))
    assert "Rating at 10 hexes: 9, halved for night to 5" in page
    assert "Rating at 10 hexes: 9, halved for night to 5, halved for low ammunition to 3" in page


def test_the_next_shot_is_confirmed_instead():
    shot = odds(old_save("night").game, "A", "T")
    assert (shot.column, halved_by(shot)) == (9, ["N4", "A1"])


@pytest.mark.parametrize("orders", ["cancel G", "until 3 artillery"])
def test_ranging_shells_that_were_free_stay_free_and_the_next_is_not(orders):
    game = play(old_save("ranging").game, orders)
    assert game.state.all(Battery)["G"].ration(MissionKind.HE) == "4"
    assert play(game, "range G 0510").state.all(Battery)["G"].ration(MissionKind.HE) == "3 5/6"


def test_a_shot_paused_on_a_misfire_goes_on_at_its_whole_rating_and_is_confirmed():
    game = play(old_save("unfinished").game, "ignite 0601")
    shot = [line.attack for line in game.log() if line.attack][-1]
    assert (shot.odds.column, halved_by(shot.odds), shot.roll, len(shot.confirm)) == (9 - 2, ["N4"], 6, 1)
    assert shot.result is (Result.K if shot.confirm[0] >= 4 else Result.NONE)


def test_a_shaken_tank_may_now_move():
    game = play(old_save("unfinished").game, "pass; pass; until 3 movement; pass; pass")
    assert (unit(game, "A").suppressed, refusal(game, "move A 0503")) == (True, None)


def test_an_immobilised_vehicle_has_stopped_evading():
    game = old_save("unfinished").game
    assert (unit(game, "B").status, column(game, "T", "B")) == (["mobility_kill"], 8)


@pytest.mark.parametrize(("rule", "columns"), [("N", [9, 6, 5]), ("A", [5])])
def test_the_report_still_gives_their_columns_without_each_rule(rule, columns):
    game = old_save("night").game
    assert [shot.column_without for shot in shifted_shots(rule, rolled_attacks(game), game.state.tables)] == columns


def test_an_export_keeps_own_weapons_and_types_whose_names_are_like_the_shipped_ones():
    game = battle("A m60a1 0502", "T t62 0510")
    scenario, weapons = game.scenario, game.scenario.tables.weapons
    scenario = structs.replace(
        scenario.with_units(lambda plan: structs.replace(plan, type="t_62") if plan.id == "T" else plan),
        unit_types=scenario.unit_types | {"t_62": structs.replace(scenario.unit_types["t62"], weapons=("105_mm",))},
        tables=structs.replace(scenario.tables, weapons=weapons | {"105_mm": weapons["law"]}),
    )
    position = position_as_scenario(reloaded(Game(scenario)), 0)
    assert scenario_of(scenario_text(position)) == position
