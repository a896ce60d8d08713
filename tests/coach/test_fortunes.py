import pytest

from firefight.coach.fortunes import fortunes
from firefight.engine.words import Audience
from firefight.files.saves import Save
from firefight.reports.figures.story import whole_battle
from firefight.reports.figures.turns import turns_of
from firefight.reports.page import report_html
from firefight.seat.timeline import Timeline
from tests.coach.kit import FLANK_AND_FRONT, TANK, battle
from tests.rules.kit import moving


def shot(roll, **options):
    return battle(TANK, FLANK_AND_FRONT, "fire A1 T1", dice=f"attack: [{roll}]", **options)


def test_luck_averages_nothing_over_the_dice_and_play_does_not_depend_on_them():
    ends = {roll: fortunes(shot(roll))[-1] for roll in range(2, 13)}
    assert ends[2].luck > 0 > ends[12].luck and ends[2].chance > ends[12].chance
    assert sum(end.luck * (6 - abs(7 - roll)) for roll, end in ends.items()) == pytest.approx(0, abs=1e-9)
    assert ends[2].chance - ends[2].luck == pytest.approx(ends[12].chance - ends[12].luck)


def test_the_stronger_side_is_favoured_and_the_result_is_certain():
    line = fortunes(battle(TANK, FLANK_AND_FRONT, "pass", "concede"))
    assert 0 < line[0].chance < 0.5 and (line[-1].chance, line[-1].luck) == (1, 0)


def test_the_report_opens_with_the_map_and_the_story():
    html = report_html(Save(shot(2)))
    marks = "Map: The whole battle", "The USSR loses T1.", 'id="chances"', 'id="result"'
    assert [html.index(mark) for mark in marks] == sorted(html.index(mark) for mark in marks)


def test_the_opening_map_has_the_shot_that_finished_a_crippled_unit():
    game = battle([*TANK, "A2 m60a1 0306 SE"], ["T1 t62 0905 NE"], "fire A1 T1", "fire A2 T1", dice="attack: [10, 11]")
    assert game.state.units["T1"].destroyed
    assert [shot.odds.by for shot in whole_battle(turns_of(Save(game))).shots] == ["A2"]


def test_only_the_umpire_is_given_the_chances_of_a_game_with_secrets():
    game = shot(2, hidden="face_down")
    for audience in Audience:
        charted = bool(Timeline(game, audience).fortunes), "began with a" in report_html(Save(game), audience)
        assert charted == (audience is Audience.UMPIRE,) * 2


def test_an_assaults_dice_are_luck_for_both_teams():
    def luck(*melee):
        teams = "F fireteam 0502; G fireteam 0520", "R rifle_team 0503; S rifle_team 0540"
        return fortunes(moving(*teams, "assault F 0503", guest_rules="[close_combat]", melee=list(melee)))[-1].luck

    assert luck(10, 1) > luck(5, 5) > luck(1, 10)
    assert luck(10, 1) > 0 > luck(1, 10)
