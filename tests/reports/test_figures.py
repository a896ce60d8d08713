"""Exact figures from small scripted games. The expected values are worked out from the rules' own tables."""

import random

import pytest

from firefight.engine.words import Result, Side
from firefight.files.saves import Save
from firefight.reports.figures.house_rules import effects
from firefight.reports.figures.losses import losses
from firefight.reports.figures.luck import luck_of
from firefight.reports.figures.replay import rolled_attacks
from firefight.reports.figures.standing import standing
from firefight.reports.figures.turns import NOTE, turns_of
from firefight.reports.page import report_html
from tests.support import game_of, play_at_random

TANK = "{id: A1, type: m60a1, hex: 0302, facing: S}"


def skirmish(
    rules, us=TANK, ussr="", orders="", rolls="", ground="", us_has="", ussr_has="", options="", more="", confirm=""
):
    """The US goes first in every phase."""
    return game_of(f"""
        map: {{size: [12, 30], {ground}}}
        options: {{house_rules: [{rules}], hidden: none, watch: hold, {options}}}
        us: {{units: [{us}], {us_has}}}
        ussr: {{units: [{ussr}], {ussr_has}}}
        dice: {{first: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], attack: [{rolls}], confirm: [{confirm}],
          initiative: [1, 6, 5, 1, 2]}}
        orders: [{orders}]
        {more}
    """)


def effect(game, rule):
    return next(each for each in effects(game, rolled_attacks(game)) if each.rule.id == rule)


def figures(game, rule, side=Side.US):
    return [figure[side] for figure in effect(game, rule).tally.figures.values()]


def luck(game, side=Side.US):
    return luck_of(side, rolled_attacks(game), game.scenario.tables)


def rear_shot(hex, roll, **changes):
    return skirmish(
        "facing", ussr=f"{{id: T1, type: t62, hex: {hex}, facing: S}}", orders="fire A1 T1", rolls=roll, **changes
    )


def test_a_flank_shot_is_read_again_without_its_shift():
    facing = effect(rear_shot("0327", 7), "H4")  # Rating 6, so column 8: K on 21 rolls in 36, not 10.
    (shot,) = facing.shots
    assert (shot.attack.result, shot.column_without, shot.result_without) == (Result.K, 6, Result.KMS)
    assert facing.fired_by(Side.US) == (1, 2, pytest.approx(11 / 36), 1)
    assert facing.fired_by(Side.USSR) == (0, 0, 0, 0)


def test_a_shift_past_the_last_column_counts_only_as_far_as_it_went():
    assert effect(rear_shot("0305", 3), "H4").fired_by(Side.US) == (1, 1, pytest.approx(4 / 36), 0)


def test_a_shot_that_only_the_shift_allowed():
    game = rear_shot("0312", 2, us="{id: A1, type: m113, hex: 0302}", ground="town: [0312]", more=WEAK_GUN)
    (shot,) = effect(game, "H4").shots
    assert (shot.attack.odds.column, shot.column_without, shot.changed) == (1, None, True)


WEAK_GUN = "tables: {weapons: {hmg: {tank: {10: 1}}}}"


@pytest.mark.parametrize(("die", "changed", "without_flank"), [(3, 1, Result.NONE), (4, 0, Result.KF)])
def test_night_is_read_again_without_its_halving(die, changed, without_flank):
    game = rear_shot("0305", 9, options="night: moonlit", confirm=die)  # The flank makes column 10 of 9.
    assert effect(game, "N").fired_by(Side.US) == (1, 0, pytest.approx(-15 / 36), changed)
    [shot] = effect(game, "H4").shots
    assert (shot.column_without, shot.result_without, shot.kills_gained) == (9, without_flank, pytest.approx(2 / 36))


@pytest.mark.parametrize(("dice", "changed"), [("3, 6", [1, 0]), ("6, 3", [0, 1]), ("3, 3", [0, 0]), ("6, 6", [0, 0])])
def test_each_halving_answers_for_its_own_die(dice, changed):
    low = "{id: A1, type: m60a1, hex: 0302, ammo: 0}"
    game = skirmish(
        "", low, "{id: T1, type: t62, hex: 0305}", "fire A1 T1", 2, options="night: moonlit, ammo: on", confirm=dice
    )
    assert [effect(game, rule).fired_by(Side.US).changed for rule in "NA"] == changed


def test_a_miss_that_would_have_needed_confirming_is_not_counted_as_changed():
    orders = "until 1 movement, pass, evade T1, pass, move T1 0306, until 2 fire, fire A1 T1"
    game = skirmish("evasive", TANK, "{id: T1, type: t62, hex: 0305}", orders, 10, options="night: moonlit")
    [shot] = effect(game, "H3").shots
    assert (shot.result_without, shot.in_doubt, shot.changed) == (Result.KMS, True, False)
    assert "Mobility kill, if confirmed" in report_html(Save(game))


def test_evading_saves_a_tank():
    orders = "until 1 movement, pass, evade T1 T2, pass, move T1 0306, until 2 fire, fire A1 T1"
    tanks = "{id: T1, type: t62, hex: 0305}, {id: T2, type: t62, hex: 0505}"
    game = skirmish("evasive", ussr=tanks, orders=orders, rolls=8)
    assert effect(game, "H3").fired_by(Side.US) == (1, -2, pytest.approx(-11 / 36), 1)
    assert figures(game, "H3", Side.USSR) == [2, 1]


def test_crossings_stopped_by_hexside_mines_and_not_by_mined_hexes():
    tanks = ", ".join(f"{{id: A{n}, type: m60a1, hex: 0302}}" for n in (1, 2, 3))
    dummies = "{id: D1, type: dummy, hex: 0902}, {id: D2, type: dummy, hex: 1102}"
    moves = ("A1 0303 0304", "A2 0303", "A3 0303", "D1 0903", "D2 1103")
    game = skirmish(
        "hexside_mines",
        us=f"{tanks}, {dummies}",
        ussr_has="mines: [0302/0303, 0304, 0902/0903, 1103]",
        orders="until 1 movement, " + ", pass, ".join(f"move {move}" for move in moves),
        rolls="12, 2, 8, 2",
    )
    assert figures(game, "H1") == [4, 3, 1, 0]
    assert [(loss.unit.id, loss.cause) for loss in losses(game)] == [
        ("A1", "Mines at 0304"),
        ("A3", "Mines at 0302/0303"),
    ]
    assert luck(game, Side.USSR).attacks == 4


def test_a_bridge_laid_and_used():
    game = skirmish(
        "bridge_layers",
        us=f"{TANK}, {{id: 601, type: avlb, hex: 0302}}",
        ground="rivers: [0302/0303]",
        orders="until 1 movement, lay 601 0302/0303, until 4 movement, move A1 0303 0304",
    )
    assert figures(game, "H2") == [1, 0, 1, 1]
    assert effect(game, "H2").tally.occasions == ["Turn 4: 601 bridges 0302/0303."]


def test_points_paid_for_pivots_and_reversing():
    orders = (
        "until 1 movement, move A1 0303 0403 face S, until 2 movement, pivot A1 N, until 3 movement, move A1 back 0404"
    )
    assert figures(skirmish("facing", orders=orders, ground="woods: [0404]"), "H4") == [1, 1, 2]


@pytest.mark.parametrize("roll", [2, 12])
def test_an_overrun_in_reverse_does_not_double_its_own_point(roll):
    team = "{id: R1, type: rifle_team, hex: 0301}"
    game = skirmish("facing", ussr=team, orders="until 1 movement, overrun A1 back 0301", rolls=roll)
    assert figures(game, "H4") == [0, 1, 1]


def test_final_protective_fire():
    game = skirmish(
        "target_lists",
        ussr="{id: T1, type: t62, hex: 0304}",
        us_has="batteries: [{id: AB, type: mortar, planned: [0920], fpf: 0303}]",
        orders="until 1 artillery, call AB 0303, until 2 artillery, call AB 0920, until 3 artillery",
        rolls="12, 12",
    )
    assert figures(game, "H5") == [1, 1, 0, 1, 1, 1]
    assert [turn.shells for turn in turns_of(Save(game))] == [[], [], [("0303", 1)], [("0920", 1)]]
    assert (luck(game).attacks, luck(game, Side.USSR).attacks) == (1, 1)


def test_activations_given_used_and_passed_up():
    tanks = f"{TANK}, {{id: A2, type: m60a1, hex: 0402}}"
    game = skirmish("initiative", us=tanks, orders="area A1 0305, area A2 0305, pass")  # The dice give 3, 0 and 1.
    assert figures(game, "H6") == [2, 4, pytest.approx(22 / 6), 0, 2, 1, 1]
    assert figures(game, "H6", Side.USSR) == [1, 0, pytest.approx(7 / 6), 1, 0, 0, 0]


def test_every_activation_of_a_random_game_is_accounted_for():
    game = skirmish("initiative, facing", ussr="{id: T1, type: t62, hex: 0928}", more="turns: 4")
    play_at_random(game, random.Random(1))
    for side in Side:
        _, given, _, _, used, _, passed = figures(game, "H6", side)
        assert given == used + passed > 0


def test_luck_from_the_recorded_odds():
    dice = luck(rear_shot("0305", 12))
    assert [round(36 * dice.expected[result]) for result in Result] == [30, 3, 2, 0, 1]
    assert (dice.actual, dice.mean_roll) == ({Result.NONE: 1}, 12)
    assert (dice.fewer, dice.more, dice.verdict) == (0, pytest.approx(30 / 36), "Unlucky")


def test_area_fire_is_one_throw_however_many_it_catches():
    teams = "{id: R1, type: rifle_team, hex: 0305}, {id: R2, type: rifle_team, hex: 0305}"
    dice = luck(skirmish("", ussr=teams, orders="area A1 0305", rolls=2))  # Column 6 kills both or neither.
    assert (dice.attacks, dice.actual[Result.K], dice.fewer) == (2, 2, pytest.approx(26 / 36))


def test_luck_allows_for_one_confirming_die_for_the_whole_hex():
    teams = "{id: R1, type: rifle_team, hex: 0305}, {id: R2, type: rifle_team, hex: 0305}"
    dice = luck(skirmish("", ussr=teams, orders="area A1 0305", rolls=2, options="night: moonlit", confirm=4))
    assert (dice.expected[Result.K], dice.fewer) == pytest.approx((2 * 5 / 36, 31 / 36))


def test_points_are_itemised_before_and_after_the_end():
    game = rear_shot("0305", 3, more="victory: {objectives: [{hex: 0302, points: 5, name: the mill}]}")
    assert standing(game.state).headline == "Unfinished: the US leads, 8 to 0"
    game.play("until 2 fire")
    result = standing(game.state)
    assert (result.headline, result.when) == ("The US wins, 8 points to 0", "Ended after turn 1 of 20")
    assert [(item.label, item.value) for item in result.items[Side.US]] == [
        ("Holds the mill", 5),
        ("Destroyed T1 (T-62 tank)", 3),
    ]


def test_each_turn_has_its_own_moves_position_and_notes():
    game = skirmish("", orders="until 1 movement, move A1 0303 0304, until 2 movement, move A1 0305")
    start, first, second = turns_of(Save(game, notes={3: "Forward", 99: "Lost with the end of the file"}))
    assert [turn.after.units["A1"].hex for turn in (start, first, second)] == ["0302", "0304", "0305"]
    assert (first.moves, second.moves) == ({"A1": ["0302", "0303", "0304"]}, {"A1": ["0304", "0305"]})
    texts = [line.text for line in first.lines]
    assert texts[texts.index("Forward") - 1] == "A1 moves to 0304."
    assert second.lines[-1].rule == NOTE
