"""The elite lets an enemy who is moving up go first, and cannot be made to lose its whole move by that."""

import pytest

from firefight.ai import player
from firefight.ai.lookahead.pieces import SITTING
from firefight.ai.patience import WHY_WAIT
from firefight.engine.words import Side
from firefight.rules.base.turn import MoveTurn
from tests.ai.kit import situation_of
from tests.ai.test_tactics import battle, objective, units

EDGE_OF_A_WOOD = "size: [20, 7], woods: [1801-1807]"


def meeting(
    hidden="none", ground="size: [20, 7], woods: [0401-0405, 1701-1705]", rules="[facing]", first=1, holder=None
):
    own = units(*(f"A{row} m60a1 020{row} SE" for row in (1, 2, 3, 4)))
    enemy = units(*(f"T{row} t62 190{row} S" for row in (1, 2, 3, 4)))
    return battle(own, enemy, ground, objective("1004", holder), hidden, f"house_rules: {rules}", 8, "movement", first)


def reasons(game, elite, enemy_moves):
    """Its reasons in the turn's movement phase. The enemy makes those moves, and otherwise passes."""
    turn, enemy_moves, given = game.view().turn, list(enemy_moves), []
    while (view := game.view()).turn == turn:
        moving = isinstance(view.question, MoveTurn)
        if view.deciding is Side.US:
            decision = elite.decide(view)
            given += [decision.why] if moving else []
            game.play(decision.order)
        else:
            game.play(enemy_moves.pop(0) if moving and enemy_moves else "pass")
    return given


def moved(game, turn):
    return sum(unit.moved_on == turn for unit in game.state.counters(Side.US))


@pytest.mark.parametrize("hidden", ["none", "blind"])
def test_it_waits_while_the_enemy_moves_up_and_then_moves(hidden):
    game = meeting(hidden, EDGE_OF_A_WOOD if hidden == "none" else "size: [20, 7], woods: [1001-1007]")
    given = reasons(game, player("elite"), [f"move T{row} 190{row + 1} 190{row + 2}" for row in (1, 2, 3, 4)])
    assert given[0] != WHY_WAIT == given[1]
    assert moved(game, 1) > 1


@pytest.mark.parametrize("hidden", ["none", "face_down", "blind"])
@pytest.mark.parametrize("first", [1, 6])
def test_it_never_waits_for_an_enemy_who_only_passes(hidden, first):
    game = meeting(hidden, rules="[facing, initiative]", first=first)
    assert WHY_WAIT not in reasons(game, player("elite"), [])
    assert moved(game, 1) >= 3


def test_once_a_phase_has_ended_on_its_wait_it_waits_no_more():
    game, elite = meeting(ground=EDGE_OF_A_WOOD), player("elite")
    assert reasons(game, elite, ["move T1 1902 1903"])[-1] == WHY_WAIT
    assert moved(game, 1)
    assert WHY_WAIT not in reasons(game, elite, ["move T2 1903 1904", "move T3 1904 1905"])


@pytest.mark.parametrize(("holder", "move"), [(None, "move T1 1902"), ("ussr", "move T1 1902 1903")])
def test_neither_a_token_move_nor_a_defenders_makes_it_wait(holder, move):
    game = meeting(ground=EDGE_OF_A_WOOD, holder=holder)
    assert WHY_WAIT not in reasons(game, player("elite"), [move])
    assert moved(game, 1) >= 3


def test_units_that_the_enemy_cannot_come_to_see_do_not_wait():
    game = meeting(ground="size: [20, 7], woods: [0801-1607]")
    reasons(game, player("elite"), ["move T1 1902 1903"])
    assert moved(game, 1) == 4


@pytest.mark.parametrize(("moves", "sitting"), [([], True), (["move T1 2001", "move T2 2002"], False)])
def test_it_learns_whether_the_enemy_sits(moves, sitting):
    game, moves = meeting(), list(moves)
    situation = situation_of(game)
    while (view := game.view()).turn < 5:
        situation.update(game.view("us"))
        game.play(moves.pop() if moves and view.deciding is Side.USSR else "pass")
    assert (situation.tempo.restlessness < SITTING) == sitting
