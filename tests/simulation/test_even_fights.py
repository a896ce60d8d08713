import pytest

from firefight.board import Hex
from firefight.files.games import new_game
from firefight.simulation.even_fights import even_fight


@pytest.mark.parametrize("seed", range(4))
def test_each_side_mirrors_the_other(seed):
    scenario = even_fight(seed)
    state = new_game(scenario, 1).state
    board = state.board

    def mirror(hex):
        return Hex.at(board.columns + 1 - hex.column, hex.row)

    for hexes in (board.woods, board.town, set(board.levels), {goal.hex for goal in scenario.victory.objectives}):
        assert hexes and hexes == set(map(mirror, hexes))
    folds = {frozenset(fold.hexes) for fold in board.defilade}
    assert folds == {frozenset(map(mirror, fold)) for fold in folds}
    forces = [
        [(unit.type_id, unit.hex) for unit in state.units.values() if unit.side == side] for side in ("us", "ussr")
    ]
    assert [(kind, mirror(hex)) for kind, hex in forces[0]] == forces[1]


def test_the_seed_decides_the_fight():
    assert even_fight(5) == even_fight(5)
    assert even_fight(5).map != even_fight(8).map
