"""What a seat shows and asks for an order that attacks an area."""

from types import SimpleNamespace

import pytest

from firefight.engine.words import Side
from firefight.files.saves import Save
from firefight.game.game import read_order
from firefight.seat.host import Host
from firefight.seat.offers import Offers
from firefight.seat.seat import Seat
from firefight.seat.staging import StagedTable
from tests.rules.kit import battle


def staged(hidden, hex):
    keys = {"guest_rules": "[flamethrowers]", "staging": "yes", "woods": "[0504]"}
    game = battle("F fireteam 0502 flamethrower=2", f"R rifle_team {hex}", hidden=hidden, **keys)
    table = StagedTable(Host(Save(game), None), SimpleNamespace(auto_pass=True), Side.US)
    return table, read_order("flame F 0503", game.view())


@pytest.mark.parametrize(
    ("hidden", "hex", "asked"), [("none", "0504", True), ("blind", "0504", False), ("blind", "0540", False)]
)
def test_real_dice_are_asked_for_only_against_a_known_unit(hidden, hex, asked):
    table, order = staged(hidden, hex)
    table.real_dice = True
    table.play_order(order)
    assert (table.held_back and table.held_back[1].title) == (
        "The US rolls for an attack, against R" if asked else None
    )


def test_an_orders_own_card_lists_its_attacks():
    table, order = staged("none", "0504")
    table.reel.skip()
    card = Offers(Seat(table, Side.US)).sketch(order).card
    assert "flame on" in card.title and [row.label[:2] for row in card.rows] == ["R:"]
