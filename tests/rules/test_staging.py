import pytest

from firefight import Refused
from firefight.game.verify import first_difference
from tests.support import game_of

DUEL = """
    map: {size: [8, 12]}
    options: {house_rules: [facing], hidden: none, staging: %s}
    dice: {first: [1], attack: [12, 12, 11]}
    us: {units: [{id: A1, type: m60a1, hex: 0101}, {id: A2, type: m60a1, hex: 0201}]}
    ussr: {units: [{id: T1, type: t62, hex: 0110}]}
"""


def test_either_sides_unit_can_be_put_anywhere_and_the_log_says_so():
    game = game_of(DUEL % "yes")
    game.play("stage T1 0105 face S")
    assert game.preview("fire A1 T1").shifts[0].name == "flank"
    assert game.log()[-1].text == "By hand: T1 is put in 0105, facing S."
    with pytest.raises(Refused, match="never share"):
        game.play("stage T1 0101")


def test_set_dice_are_rolled_in_order_and_then_the_stream_goes_on():
    game = game_of(DUEL % "yes")
    for order in ("roll attack 12", "roll attack 12", "fire A1 T1", "fire T1 A1", "fire A2 T1"):
        game.play(order)
    assert [line.attack.roll for line in game.log() if line.attack] == [12, 12, 11]
    game = game_of(DUEL % "yes")
    for order in ("roll attack 3", "fire A1 T1"):
        game.play(order)
    assert game.view().units["T1"].destroyed and first_difference(game) is None


@pytest.mark.parametrize("order", ["stage A1 0303", "roll attack 2"])
def test_an_ordinary_game_refuses_it(order):
    with pytest.raises(Refused, match="switched off"):
        game_of(DUEL % "no").play(order)
