"""B12: named exits, deadlines, points by type, sudden death, breaking off and levels of victory."""

import pytest

from firefight.engine.words import Side
from firefight.files.tidy import scenario_text
from firefight.game.victory_checks import victory_cautions
from firefight.rules.base.conditions import conditions, exit_caption
from firefight.rules.base.victory import describe_outcome, points
from tests.rules.kit import battle, exported, fault, moving, play, refusal, reloaded, said, scenario
from tests.support import scenario_of

TANKS = "A1 m60a1 0501; A2 m60a1 0501; P1 m113 0501; F1 fireteam in=P1"
FAR = "T1 t62 0560"


def road(keys=""):
    return f"{{exits: [{{side: us, hexes: [0501, 0601], name: the north road, {keys}}}]}}"


def result(game):
    return game.outcome and describe_outcome(game.outcome)


@pytest.mark.parametrize(("hex", "rule"), [("0401", "B12"), ("0601", None)])
def test_an_exit_may_be_just_some_hexes(hex, rule):
    assert refusal(moving(TANKS, victory=road()), f"move A1 {hex} exit") == rule


@pytest.mark.parametrize(("turn", "rule"), [(2, None), (3, "B12")])
def test_an_exit_closes_after_its_turn(turn, rule):
    game = battle(TANKS, orders=f"until {turn} movement", victory=road("by_turn: 2, points: 1"))
    assert refusal(game, "move A1 exit") == rule
    assert exit_caption(game.view(), game.scenario.victory.exits[0]).endswith("closed") == bool(rule)


@pytest.mark.parametrize(("only", "rules"), [("tank", [None, "B12"]), ("m113", ["B12", None]), ("foot", ["B12", None])])
def test_an_exit_may_be_for_a_class_or_a_type(only, rules):
    game = moving(TANKS, victory=road(f"only: {only}"))
    assert [refusal(game, f"move {name} exit") for name in ("A1", "P1")] == rules


def test_each_leaver_scores_the_first_exit_that_is_for_it():
    exits = "{exits: [{side: us, edge: north, only: foot, points: 5}, {side: us, edge: north, points: 2}]}"
    game = reloaded(moving(TANKS, orders="move P1 exit", victory=exits))
    assert points(game.state, Side.US) == points(exported(game).state, Side.US) == 7


@pytest.mark.parametrize(
    ("victory", "scored"), [("{destroyed_types: {T-62: 7}}", 7), ("{destroyed_types: {bmp: 7}}", 3)]
)
def test_a_type_has_its_own_points(victory, scored):
    assert (
        points(battle("A1 m60a1 0502", "T1 t62 0505", "fire A1 T1", victory=victory, attack=[2]).state, Side.US)
        == scored
    )


def test_the_last_unit_needed_wins_at_once_whatever_the_points():
    game = moving(TANKS, FAR, "move A1 exit; pass", victory=road("only: tank, wins_with: 2"), ussr_points=9)
    assert result(game) is None
    assert "That makes 1 of the 2 to win." in said(game, "us")
    for resumed in (reloaded(game), exported(game)):
        play(resumed, "move A2 exit")
        assert result(reloaded(resumed)) == "The US wins: it has exited 2 units by the north road"


@pytest.mark.parametrize(("needed", "over"), [(2, True), (3, False)])
def test_passengers_count_and_dummies_do_not(needed, over):
    game = moving(
        f"{TANKS}; D1 dummy 0601",
        "",
        "move D1 exit; pass; move P1 exit",
        victory=road(f"wins_with: {needed}"),
        hidden="blind",
    )
    assert bool(game.outcome) is over


def test_a_unit_that_leaves_late_by_another_exit_does_not_count():
    exits = "{exits: [{side: us, edge: north, by_turn: 1, wins_with: 1}, {side: us, edge: north, points: 1}]}"
    game = battle(TANKS, FAR, "until 2 movement; move A1 exit", victory=exits)
    assert (result(game), points(game.state, Side.US)) == (None, 1)


@pytest.mark.parametrize(
    ("required", "turn", "expected"),
    [("yes", 2, None), ("yes", 3, "The USSR wins: the US exited 1 of 2 by the north road in time"), ("no", 3, None)],
)
def test_a_required_exit_is_lost_when_its_turn_ends(required, turn, expected):
    victory = road(f"by_turn: 2, wins_with: 2, required: {required}")
    assert result(moving(TANKS, FAR, f"move A1 exit; until {turn} fire", victory=victory)) == expected


@pytest.mark.parametrize(("needed", "lost"), [(1, False), (2, True)])
def test_a_required_exit_is_lost_when_too_few_can_move(needed, lost):
    victory = road(f"only: tank, wins_with: {needed}, required: yes")
    game = moving("A1 m60a1 0502; A2 m60a1 0502 status=mobility_kill", FAR, "until 2 fire", victory=victory)
    assert result(game) == ("The USSR wins: the US has too few left to exit 2 by the north road" if lost else None)


@pytest.mark.parametrize(("orders", "winner"), [("move A1 0501 exit", "us"), ("until 3 fire", "ussr")])
def test_a_side_with_no_enemy_left_must_still_make_its_exit(orders, winner):
    victory = road("by_turn: 2, wins_with: 1, required: yes")
    game = battle("A1 m60a1 0502", "T1 t62 0505", "fire A1 T1; until 2 movement", victory=victory, attack=[2])
    assert play(game, orders).outcome.winner == winner


SOVIETS = "T1 t62 0505; T2 t62 0560 arrives=5; B1 bmp 0560; R1 rifle_team in=B1; D1 dummy 0561"


@pytest.mark.parametrize(("percent", "breaks"), [(25, True), (26, False)])
def test_a_force_breaks_off_after_the_turn_that_brings_its_share_of_losses(percent, breaks):
    keys = {"victory": f"{{break_off: {{ussr: {percent}}}}}", "attack": [2], "ussr_points": 50}
    game = battle("A1 m60a1 0502", SOVIETS, "fire A1 T1", **keys)
    assert result(game) is None
    assert f"It has lost 1, and breaks off at {1 if breaks else 2}." in said(game)
    expected = "The US wins: the USSR breaks off, with 1 of 4 units lost" if breaks else None
    assert result(play(exported(game), "until 2 fire")) == expected


def test_points_decide_when_both_break_off():
    us = "A1 m60a1 0502; P1 m113 0602"
    game = battle(us, SOVIETS, "fire A1 T1; until 2 fire", victory="{break_off: {us: 50, ussr: 25}}", attack=[2])
    assert game.outcome.by == "break_off"
    game = battle(
        f"{us} status=destroyed",
        SOVIETS,
        "fire A1 T1; until 2 fire",
        victory="{break_off: {us: 50, ussr: 25}}",
        attack=[2],
    )
    assert result(game) == "The US wins, 3 points to 2: both sides are beaten, so points decide"


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        (0, "A draw, 0 all"),
        (1, "A draw, 1 to 0: a win takes a lead of 2"),
        (2, "The US wins (marginal), 2 points to 0"),
        (4, "The US wins (marginal), 4 points to 0"),
        (5, "The US wins (Decisive), 5 points to 0"),
    ],
)
def test_the_lead_gives_the_level(lead, expected):
    game = battle(TANKS, FAR, "until 2 fire", turns=1, us_points=lead, victory="{levels: {5: Decisive, 2: marginal}}")
    assert result(reloaded(game)) == expected


@pytest.mark.parametrize("hidden", ["face_down", "blind"])
def test_twins_that_differ_in_what_left_and_in_their_strength_look_alike(hidden):
    victory = """{break_off: {us: 50}, exits: [{side: us, edge: west, only: apc, name: the ford},
        {side: us, edge: north, only: tank, name: the road, wins_with: 2}]}"""
    twins = [
        battle(
            us,
            "T1 t62 1010",
            "fire T1 A1; until 1 movement; move X exit",
            first=[6, 1],
            attack=[2],
            hidden=hidden,
            victory=victory,
            woods="[0101-0303]",
        )
        for us in ("A1 m60a1 1005; X m60a1 0101", "A1 m60a1 1005; X m113 0101; Y m60a1 0101 arrives=9")
    ]
    assert said(twins[0], "us") != said(twins[1], "us")
    assert twins[0].log("ussr") == twins[1].log("ussr")
    assert twins[0].view("ussr") == twins[1].view("ussr")


@pytest.mark.parametrize(
    ("victory", "message"),
    [
        ("{exits: [{side: us, points: 1}]}", "the exit is nowhere"),
        ("{exits: [{side: us, hexes: [0502]}]}", "0502 is not on the edge of the map"),
        ("{exits: [{side: us, edge: west, hexes: [0501]}]}", "0501 is not on the west edge"),
        (road("only: tanks"), "did you mean 'tank'"),
        (road("required: yes"), "give it 'wins_with'"),
        ("{destroyed_types: {t64: 1}}", "'t64' is not a unit type"),
        ("{break_off: {us: 101}}", "from 1 to 100"),
    ],
)
def test_a_senseless_condition_is_an_error(victory, message):
    assert message in fault(TANKS, victory=victory)


@pytest.mark.parametrize(
    ("hex", "keys", "ground", "warning"),
    [
        ("0510", "by_turn: 2, wins_with: 1", {}, ""),
        ("0511", "by_turn: 2, wins_with: 1", {}, "none could reach it by turn 2"),
        ("0505", "wins_with: 1", {"water": "[0103-2003]"}, "none could reach it"),
        ("0505", "wins_with: 1", {"water": "[0103-2003]", "trails": "[[0902, 0903, 0904]]"}, ""),
        ("0505", "wins_with: 2", {}, "needs 2 units, but that side has 1"),
        ("0505", "by_turn: 21", {}, "the battle ends after turn 20"),
    ],
)
def test_an_impossible_exit_gets_a_warning(hex, keys, ground, warning):
    found = list(victory_cautions(scenario(f"A1 m60a1 {hex}", victory=road(keys), **ground)))
    assert [warning in each for each in found] == ([True] if warning else [])


def test_the_conditions_are_stated_and_written_back():
    victory = road("only: tank, wins_with: 2, by_turn: 10, required: yes")[:-1]
    battle = scenario(
        TANKS, victory=victory + ", break_off: {ussr: 40}, levels: {3: minor}, destroyed_types: {t62: 4}}"
    )
    assert list(conditions(battle)) == [
        "The US wins at once if it exits 2 tanks by the north road by turn 10, and loses if it does not.",
        "The USSR breaks off, and loses, after a turn by which it has lost 40% of its units.",
        "Levels, by the lead in points: 3 or more, minor. Less is a draw.",
    ]
    assert scenario_of(scenario_text(battle)) == battle


def test_the_level_of_a_win_by_breaking_off_is_stated():
    battle = scenario(TANKS, victory="{break_off: {ussr: 40}, levels: {1: minor, 9: great}}")
    assert list(conditions(battle))[-1] == "A win by exits or by breaking off is always great."
