"""B12: a die that may end the battle early."""

from types import SimpleNamespace

import pytest

from firefight.ai import player
from firefight.ai.worth import turns_in_hand, turns_left
from firefight.engine.words import Side
from firefight.files.saves import Save
from firefight.game.game import read_order
from firefight.game.victory_checks import victory_cautions
from firefight.rules.base.turn import Pass
from firefight.rules.base.victory import describe_outcome, points
from firefight.seat.host import Host
from firefight.seat.staging import StagedTable
from tests.rules.kit import battle, exported, play, reloaded, said, scenario

US, USSR = "A1 m60a1 0501", "T1 t62 0560"


def played_out(game):
    while game.deciding:
        game.play("pass")
    return game


@pytest.mark.parametrize(
    ("keys", "dice", "last"), [("", [5], 2), ("", [4, 6], 3), ("", [4, 4, 6], 4), ("ends_on: 3", [2, 3], 3)]
)
def test_a_die_is_rolled_after_each_turn_from_the_earliest_end_to_the_last_but_one(keys, dice, last):
    game = reloaded(played_out(battle(US, USSR, turns=4, victory=f"{{may_end_from: 2, {keys}}}", ending=dice)))
    assert game.state.turn == last
    assert describe_outcome(game.outcome) == "A draw, 0 all" + ": the die ends the battle" * (last < 4)
    assert game.state.rolls["ending"] == min(last, 3) - 1


def test_the_log_explains_the_roll_and_undo_cannot_reach_past_it():
    game = battle(US, USSR, "until 2 fire", turns=4, victory="{may_end_from: 1}", ending=[4])
    assert "The battle ends after turn 1 on a 5 or 6. The die shows 4: play goes on." in said(game, "ussr")
    assert not game.can_undo
    assert exported(game).view().rules.length == "1–4"


def test_nothing_foretells_the_roll():
    ends, goes_on = (battle(US, USSR, "until 1 artillery", victory="{may_end_from: 1}", ending=[die]) for die in (6, 1))
    assert (ends.log(), ends.state.markers, ends.state.rolls) == (
        goes_on.log(),
        goes_on.state.markers,
        goes_on.state.rolls,
    )
    assert (play(ends, "until 2 fire").deciding, play(goes_on, "until 2 fire").deciding) == (None, Side.US)


def test_an_early_end_closes_a_required_exit():
    victory = "{may_end_from: 1, exits: [{side: us, edge: north, wins_with: 1, required: yes}]}"
    game = played_out(battle(US, USSR, victory=victory, ending=[6]))
    assert describe_outcome(game.outcome) == "The USSR wins: the US exited 0 of 1 by the north edge in time"


@pytest.mark.parametrize(
    ("victory", "caution"),
    [
        ("{may_end_from: 6}", "no die is rolled"),
        ("{ends_on: 3}", "does nothing"),
        ("{may_end_from: 3, exits: [{side: us, edge: north, wins_with: 1, required: yes, by_turn: 5}]}", "may close"),
    ],
)
def test_nonsense_is_cautioned(victory, caution):
    (only,) = victory_cautions(scenario(US, USSR, turns=6, victory=victory))
    assert caution in only


@pytest.mark.parametrize(("turn", "mean", "in_hand"), [(1, 2 + 10 / 9, 2), (3, 10 / 9, 1), (4, 2 / 3, 1), (5, 0, 0)])
def test_the_computer_marches_by_the_earliest_end_and_values_units_by_the_mean(turn, mean, in_hand):
    view = battle(US, USSR, f"until {turn} movement", turns=5, victory="{may_end_from: 3}", ending=[1, 1]).view()
    assert (turns_left(view), turns_in_hand(view)) == (pytest.approx(mean), in_hand)


@pytest.mark.parametrize("level", ["veteran", "elite"])
def test_the_computer_holds_its_objective_by_the_earliest_end(level):
    victory = "{may_end_from: 3, objectives: [{hex: 0513, points: 5}]}"
    game, computer = battle(US, USSR, turns=9, victory=victory, ending=[6]), player(level, 1)
    while game.deciding:
        game.play(computer.decide(game.view()).order if game.deciding is Side.US else "pass")
    assert (game.state.turn, points(game.state, Side.US)) == (3, 5)


def test_a_real_die_is_asked_for():
    game = battle(US, USSR, "until 1 artillery; pass", staging="yes", victory="{may_end_from: 1}")
    table = StagedTable(Host(Save(game), saved=False), SimpleNamespace(auto_pass=False))
    table.real_dice = True
    table.play_order(Pass())
    assert table.held_back[1].title == "Roll for the end of the battle"
    table.rolled([read_order("roll ending 6", game.view())])
    assert game.outcome
