"""A game played through seats alone, with no window."""

from types import SimpleNamespace

import pytest

from firefight.engine.words import Refused, Side
from firefight.files.saves import Save
from firefight.rules.base.turn import Pass
from firefight.seat.host import Host
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.seat import SECRET_REFUSAL, Seat
from firefight.seat.table import Table
from tests.support import game_of

DUEL = """
    turns: 2
    map: {size: [12, 8], woods: [0204, 1004]}
    options: {hidden: %s, house_rules: []}
    dice: {first: [6, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0204}, {id: A2, type: m60a1, hex: 0204}]}
    ussr: {units: [{id: T1, type: t62, hex: 1004}]}
    orders: [until 1 movement]
"""


def seats(hidden="none", alone=None):
    """The deciding side's seat and the other's."""
    table = Table(Host(Save(game_of(DUEL % hidden, 1)), saved=False), SimpleNamespace(auto_pass=True), alone)
    wait(table)
    return Seat(table, table.deciding), Seat(table, table.deciding.enemy)


def wait(table):
    while not (table.awaiting or table.finished):
        table.reel.skip()
        table.step()


@pytest.mark.parametrize("hidden", ["none", "face_down"])
@pytest.mark.parametrize("order", [Pass(), "pass", "move A1 0304", "watch T1 hold"])
def test_a_seat_refuses_an_order_out_of_turn(hidden, order):
    us, ussr = seats(hidden)
    played = len(us.table.game.entries)
    assert "The US must decide now" in ussr.give(order)
    assert isinstance(ussr.preview(Pass()), Refused) and us.allowed([Pass()])
    assert len(us.table.game.entries) == played
    assert us.give("move A1 0304") is None and us.table.game.entries[-1].side is Side.US


def test_a_screen_of_ones_own_gives_no_order_for_the_other_side():
    us, _ = seats(alone=Side.USSR)
    played = len(us.table.game.entries)
    assert "not played from this screen" in us.give("pass")
    assert len(us.table.game.entries) == played


def test_a_shared_screen_is_told_a_hidden_units_refusal_only_in_a_peek():
    us, _ = seats("face_down")
    assert us.give("move A1 0909") == SECRET_REFUSAL
    us.table.peek(True)
    assert not us.sees_secrets
    us.table.say_who_looks(Side.US)
    us.table.peek(True)
    assert us.sees_secrets and "0909" in us.give("move A1 0909")


def test_a_game_is_played_to_its_end_and_takes_no_more_orders():
    us, ussr = seats()
    while not us.table.finished:
        (us if us.deciding else ussr).skip_rest()
        wait(us.table)
    assert us.view.outcome and "The game is over" in us.give("pass")


def test_a_shared_screen_passes_for_a_side_whose_only_carrier_has_moved():
    game = game_of("""
        map: {size: [6, 4]}
        options: {house_rules: none, hidden: face_down}
        dice: {first: [1, 1]}
        us: {units: [{id: P1, type: m113, hex: 0202}]}
        ussr: {units: [{id: T1, type: t62, hex: 0502, watch: hold}]}
        orders: [until 1 movement]
    """)
    assert not has_nothing_to_do(game.view("both"), False)
    game.play("move P1 0203")
    game.play("pass")
    assert game.deciding == "us" and has_nothing_to_do(game.view("both"), False)


@pytest.mark.parametrize("reserve", ["", ", {id: W, type: tow_team, hex: 0101, arrives: 2}"])
def test_passing_for_a_side_does_not_tell_whether_it_has_a_reinforcement_to_divert(reserve):
    game = game_of(f"""
        map: {{size: [12, 8], levels: {{3: [0601-0608]}}}}
        options: {{hidden: face_down, house_rules: [], guest_rules: [off_board]}}
        us: {{units: [{{id: A1, type: m60a1, hex: 0204}}{reserve}]}}
        ussr: {{units: [{{id: T1, type: t62, hex: 1004}}]}}
    """)
    wait(Table(Host(Save(game), saved=False), SimpleNamespace(auto_pass=True), None))
    assert game.view().phase == "fire"
