import json
import random

import pytest

from firefight.cli import main
from firefight.coach.review import decisions
from firefight.engine.words import Side
from firefight.files.games import save
from firefight.game.branch import take_over
from tests.coach.kit import FLANK_AND_FRONT, TANK, battle, mistakes, text
from tests.properties.twins import Twins
from tests.reports.battles import EVERYTHING
from tests.support import game_of, play_at_random

WALL = f"woods: [{', '.join(f'10{row:02}' for row in range(1, 10))}]"
PRIZE = "victory: {objectives: [{hex: %s, points: 10}]}"
BATTERY = "batteries: [{id: HOW, type: howitzer, missions: {he: 6}, fpf: 0605}]"
MOVING = {"phase": "movement"}
OPENING = "pass", "pass"

# The rule, the title and the start of the better order. The mistake is the last order.
CASES = {
    "a shot not taken": ("H4", "A shot not taken", "fire A1 T1", battle(TANK, FLANK_AND_FRONT, "pass")),
    "the wrong target": ("H4", "The wrong target", "fire A1 T1", battle(TANK, FLANK_AND_FRONT, "fire A1 T2")),
    "fire at nothing": ("H4", "The wrong target", "fire A1 T1", battle(TANK, FLANK_AND_FRONT, "area A1 0404")),
    "a flank left open": (
        "H4",
        "A flank left open",
        "move A1 0405 face",
        battle(TANK, ["T1 t62 1005 NW"], *OPENING, "move A1 0405 face NW halt", ground="woods: [0405]", **MOVING),
    ),
    "an evasion wasted": (
        "H3",
        "An evasion wasted",
        "pass",
        battle(TANK, ["R1 mg_team 2001"], "evade A1", ground=WALL, more=PRIZE % "0805", turns=1, **MOVING),
    ),
    "an FPF never called": (
        "H5",
        "An FPF never called",
        "call HOW 0605 he",
        battle(["F1 mg_team 0405"], ["R1 mg_team 0605", "R2 mg_team 0606"], "pass", phase="artillery", us_more=BATTERY),
    ),
    "shells on friends": (
        "B11",
        "Shells on friends",
        "call HOW 2001",
        battle(["F1 mg_team 0605"], ["R1 mg_team 2001"], "call HOW 0605", phase="artillery", us_more=BATTERY),
    ),
    "known mines": (
        "B10",
        "A known hazard crossed",
        "move A1",
        battle(
            TANK,
            ["R1 mg_team 2001"],
            *OPENING,
            "move A1 0405 0506 0606",
            ground=WALL,
            more=PRIZE % "0807",
            us_more="mines: [0506]",
            **MOVING,
        ),
    ),
    "the last objective": (
        "B12",
        "An objective let go",
        "move A1",
        battle(TANK, ["R1 mg_team 2001"], *OPENING, "pass", ground=WALL, more=PRIZE % "0505", turns=1, **MOVING),
    ),
    "a drive into the open": (
        "B3",
        "Left under the guns",
        "",
        battle(["P1 m113 0905 SE"], ["T1 t62 1505 NW"], *OPENING, "move P1 1005 1106 1205", ground=WALL, **MOVING),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_mistake_is_named_with_its_rule_and_a_better_order_that_is_not_one(name):
    rule, title, better, game = CASES[name]
    [mistake] = mistakes(game)
    assert (mistake.decision.order, mistake.fault.rule, mistake.fault.title) == (len(game.entries) - 1, rule, title)
    assert str(mistake.better).startswith(better) and f"({rule})" in mistake.why and mistake.cost > 0
    mended = take_over(game, mistake.decision.order - 1)
    mended.play(mistake.better)
    assert mistakes(mended) == []


def test_a_flank_is_open_to_a_gun_that_has_other_targets_or_has_yet_to_come_up():
    crowd = [*TANK, *(f"A{number} m60a1 020{number} SE" for number in range(2, 7))]
    shared = battle(crowd, ["T1 t62 1005 NW"], *OPENING, "move A1 0405 face NW halt", **MOVING)
    hidden = battle(TANK, ["T1 t62 1105 NW"], *OPENING, "move A1 0405 face NW", ground=WALL, **MOVING)
    assert [mistakes(game)[0].fault.title for game in (shared, hidden)] == ["A flank left open"] * 2


def test_a_unit_destroyed_on_its_way_is_not_said_to_have_arrived():
    orders = *OPENING, "move P1 1005 1106 1205 1306", "fire T1 P1"
    game = battle(["P1 m113 0905 SE"], ["T1 t62 1505 NW"], *orders, ground=WALL, dice="attack: [2]", **MOVING)
    wreck = game.state.units["P1"]
    assert wreck.destroyed and wreck.hex != "1306"
    assert mistakes(game)[0].why.startswith("P1 was sent to 1306")


def test_a_shot_that_gives_up_an_assault_says_so():
    teams = ["S1 fireteam 0505"], ["R1 mg_team 0605"]
    plain = text(*teams, "fire S1 R1", ground="town: [0505, 0605]", more=PRIZE % "0605", turns=1)
    rules = plain.replace("hidden: none", "hidden: none, guest_rules: [close_combat, special_forces]")
    [mistake] = mistakes(game_of(rules.replace("hex: 0505", "hex: 0505, special_forces: yes")))
    assert mistake.fault.rule == "G8" and "gave up an assault on R1" in mistake.why


def test_a_pass_is_forgiven_if_the_shot_is_taken_later_in_the_phase():
    game = battle(TANK, FLANK_AND_FRONT, "pass", "fire T2 A1", dice="attack: [12]")
    assert len(mistakes(game)) == 1
    while game.deciding is not Side.US:
        game.play("pass")
    game.play("fire A1 T1")
    assert mistakes(game) == []


def test_a_guess_at_an_unseen_enemy_condemns_no_move():
    held = "victory: {objectives: [{hex: 0905, points: 1, held_by: ussr}]}"
    orders = *OPENING, "move A1 0405 face NW"
    assert mistakes(battle(TANK, ["R1 mg_team 2001"], *orders, hidden="blind", more=held, **MOVING)) == []


def _told(game, side=Side.US):
    return [(str(one.played), str(one.better), one.cost, one.why) for one in mistakes(game, side)]


@pytest.mark.parametrize("order", ["fire A1 T1", "fire A1 T2"])
def test_the_dice_change_no_judgement(order):
    lucky, unlucky = (battle(TANK, FLANK_AND_FRONT, order, dice=f"attack: [{roll}]") for roll in (2, 12))
    assert lucky.state.units != unlucky.state.units
    assert _told(lucky) == _told(unlucky)


def _printed(game, side, folder, capsys, *flags):
    save(game, path := folder / "game.yaml")
    assert main(["review", str(path), "--side", side, *flags]) == 0
    path.unlink()
    return capsys.readouterr()


@pytest.mark.parametrize(("seed", "hidden"), [(1, "blind"), (2, "face_down"), (3, "open")])
def test_twins_with_other_secrets_get_the_same_review(seed, hidden, tmp_path, capsys):
    twins = Twins(seed, hidden)
    for _ in zip(range(45), twins.lock_step(), strict=False):
        pass
    one, other = (_printed(game, twins.observer, tmp_path, capsys, "--all") for game in twins.games)
    assert one == other and twins.scenarios[0] != twins.scenarios[1]


def test_an_orders_number_does_not_count_the_enemys_secret_orders(tmp_path, capsys):
    quiet, busy = (
        battle(TANK, FLANK_AND_FRONT, "pass", *secret, "pass", "until 2 fire", "pass", hidden="face_down")
        for secret in ([], ["watch T1 hold", "watch T2 5"])
    )
    one, other = (_printed(game, "us", tmp_path, capsys, "--json").out for game in (quiet, busy))
    assert one == other and len(quiet.entries) - 1 in [mistake["order"] for mistake in json.loads(one)["mistakes"]]


def test_the_command_prints_the_fixed_json_and_plain_words(tmp_path, capsys):
    (path := tmp_path / "case.yaml").write_text(text(TANK, FLANK_AND_FRONT, "fire A1 T2"))
    assert main(["review", str(path), "--side", "us", "--json"]) == 0
    [mistake] = json.loads(capsys.readouterr().out)["mistakes"]
    assert list(mistake) == ["order", "played", "better", "cost", "rule", "why"]
    assert [mistake[key] for key in ("order", "played", "better", "rule")] == [1, "fire A1 T2", "fire A1 T1", "H4"]
    assert main(["review", str(path), "--side", "us"]) == 0
    assert "Better: fire A1 T1" in capsys.readouterr().out
    assert main(["review", str(path), "--side", "ussr", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"mistakes": []}


def test_a_random_games_mistakes_come_worst_first_with_legal_better_orders():
    game = play_at_random(game_of(EVERYTHING), random.Random(4))
    for side in Side:
        found, views = mistakes(game, side), {one.order: one.view for one in decisions(game, side)}
        assert found and [one.cost for one in found] == sorted((one.cost for one in found), reverse=True)
        assert all(one.better != one.played and one.better.allowed(views[one.decision.order]) for one in found)
