"""The host's side of the page, with no browser: every order can be put together from its buttons and taps."""

import random

import pytest

from firefight.board import Hex
from firefight.engine.words import Audience, Side
from firefight.files.saves import Save
from firefight.seat.host import Host
from firefight.server.describing import Remote
from tests.browser.hands import Direct
from tests.client.guests import equipped, guest_battle
from tests.client.test_orders import (
    CASES,
    CLOSE_BATTLE,
    CLOSE_CASES,
    EDGE_BATTLE,
    EDGE_CASES,
    GUEST_CASES,
    MOVING,
    battle,
)
from tests.support import game_of


def host_of(text):
    return Host(Save(game_of(text)), saved=False)


def given(host, orders):
    already = len(host.game.entries)
    for order in orders:
        Direct(host, host.game.deciding).give(order)
    return [entry.order for entry in host.game.entries[already:]]


@pytest.mark.parametrize(("before", "orders"), CASES, ids=[orders[0] for _, orders in CASES])
def test_the_order_can_be_given(before, orders):
    played = given(host_of(battle(before)), orders)
    # A move that ends with a shot in sight is offered that shot.
    assert [order if order in orders else order.removesuffix(" halt") for order in played] == orders


@pytest.mark.parametrize(("dice", "before", "orders"), GUEST_CASES, ids=[", ".join(case[2]) for case in GUEST_CASES])
def test_a_guest_rules_order_can_be_given(dice, before, orders):
    text = guest_battle(before or [], dice, setup=before is None)
    assert given(host_of(equipped(text, orders)), orders) == orders


@pytest.mark.parametrize(("before", "orders"), CLOSE_CASES, ids=[orders[0] for _, orders in CLOSE_CASES])
def test_an_order_at_close_quarters_can_be_given(before, orders):
    assert given(host_of(CLOSE_BATTLE % before), orders) == orders


@pytest.mark.parametrize(("before", "orders"), EDGE_CASES, ids=[orders[0] for _, orders in EDGE_CASES])
def test_an_order_at_the_edge_of_the_map_or_the_trees_can_be_given(before, orders):
    assert given(host_of(EDGE_BATTLE % before), orders) == orders


def test_a_group_marches_and_planned_moves_wait_for_go():
    host = host_of(battle(MOVING))
    us = Direct(host, "us")
    us.use("Plan several")
    us.give("move A1 0502")
    assert host.game.view().units["A1"].hex == "0503"
    us.use("Go")
    assert us.remote.step()
    assert host.game.view().units["A1"].hex == "0502"

    host = host_of(battle(MOVING))
    us = Direct(host, "us")
    us.select("P1")
    us.use("Group")
    us.pick(Hex.parse("0102"))
    assert {plan.unit for plan in host.autopilots[Side.US].planned} == {"P1", "P2"}
    assert us.remote.step() and host.game.entries[-1].order.startswith("move P")


def test_a_route_shows_the_fire_that_it_would_meet():
    us = Direct(host_of(battle(MOVING)), "us")
    us.select("A1")
    us.tap(Hex.parse("0602"))
    assert "T1" in us.panel["cards"][-1]["notes"][-1][0]
    assert {"mark": "ring", "place": "0602", "colour": "danger"} in us.panel["marks"]


def test_a_shot_is_taken_back_only_with_leave():
    host = host_of(battle([]))
    us, ussr = Direct(host, "us"), Direct(host, "ussr")
    us.give("fire A1 T1")
    us.menu("Ask for a take-back")
    us.press("Ask")
    assert "refused" in us.remote.act({"do": "answer", "agreed": True})
    assert "refused" in ussr.remote.act({"do": "give", "orders": ["pass"]})
    assert host.game.view().units["A1"].action
    ussr.carry_out(ussr.state()["request"]["buttons"][-1])
    assert not host.game.view().units["A1"].action


@pytest.mark.parametrize(
    "action", [{"do": "give", "orders": ["pass"]}, {"do": "skip"}, {"do": "stopasking"}, {"do": "go"}]
)
def test_nothing_is_done_out_of_turn(action):
    host = host_of(battle([]))
    assert Remote(host, Audience.USSR).act(action) == {"refused": {"rule": "B2", "reason": "The US must decide now."}}
    assert len(host.game.entries) == 1


@pytest.mark.parametrize("message", [{}, {"ask": "panel", "point": {"hex": "9999"}}, {"ask": "log", "first": -1}])
def test_a_message_that_makes_no_sense_is_refused(message):
    remote = Remote(host_of(battle([])), Audience.US)
    assert "does not understand" in remote.ask(message)["refused"]["reason"]
    assert "does not understand" in remote.act(message)["refused"]["reason"]


def test_a_blind_side_with_nothing_to_do_is_still_asked():
    """A pass that came at once would tell the other player so."""
    text = """
        map: {size: [10, 10]}
        options: {house_rules: none, hidden: %s}
        dice: {first: [1]}
        us: {units: [{id: A1, type: avlb, hex: 0101}]}
        ussr: {units: [{id: T1, type: t62, hex: 0909}]}
    """
    assert Remote(host_of(text % "none"), Audience.US).step()
    assert not Remote(host_of(text % "blind"), Audience.US).step()


def test_only_the_maps_own_tiles_and_the_rulebook_are_served():
    remote = Remote(host_of(battle([])), Audience.BOTH)
    assert remote.resource("tile/25/0/0")[0].startswith(b"\xff\xd8")
    assert all(b'"blocks"' in remote.resource(f"rules/{rule}")[0] for rule in remote.setting()["rules"])
    for name in ("tile/26/0/0", "tile/25/99/0", "rules/Z9", "diagram/B1/99", "page.css"):
        assert remote.resource(name) is None


@pytest.mark.parametrize("hidden", ["none", "open", "face_down", "blind"])
def test_random_taps_and_buttons_break_nothing(hidden):
    """Every button that is offered must be accepted, and an old choice must not upset a later position."""
    dice, host = random.Random(hidden), host_of(guest_battle(hidden=hidden, setup=True))
    players, hexes, choices = [Direct(host, side) for side in Side], list(host.game.opening.board), [{}]
    for _ in range(300):
        if host.game.outcome:
            break
        player = next(each for each in players if each.side is host.game.deciding)
        if player.remote.step() or player.view is not getattr(player, "seen", None):
            player.show(dice.choice(choices))
            player.show({})
            player.seen = player.view
        elif player.panel["confirm"] and dice.random() < 0.5:
            player.carry_out(player.panel["confirm"])
        elif dice.random() < 0.4:
            player.carry_out(dice.choice(player.buttons()))
        else:
            player.tap(dice.choice(dice.choice([hexes, [unit.hex for unit in player.view.counters()] or hexes])))
        choices.append(player.panel["choice"])
    assert len(host.game.entries) > 10


FOOT = """
    map: {size: [20, 9]}
    options: {hidden: blind, house_rules: [evasive]}
    start: {phase: movement}
    dice: {first: [1]}
    us: {units: [{id: F1, type: fireteam, hex: 0205}]}
    ussr: {units: [{id: R1, type: rifle_team, hex: 1905}]}
    orders: [%s]
"""


@pytest.mark.parametrize(
    ("orders", "hint"),
    [("", "None of your units can evade."), ("pass, pass, move F1 0305, move R1 1805", "None of your units is left")],
)
def test_a_side_that_is_asked_only_to_keep_a_secret_is_not_told_to_tap_a_unit(orders, hint):
    assert Direct(host_of(FOOT % orders), Side.US).panel["hint"].startswith(hint)
