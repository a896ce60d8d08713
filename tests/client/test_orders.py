"""Every order can be given by mouse, and by keyboard alone."""

import pytest

from firefight.rules import VERBS
from tests.client.guests import equipped, guest_battle
from tests.client.hands import Keyboard, Mouse

BATTLE = """
    map: {size: [14, 10], rivers: [0308/0408, 0308/0407], woods: [1209]}
    options: {house_rules: [hexside_mines, bridge_layers, evasive, facing, target_lists], hidden: none, night: moonlit}
    dice: {first: [1, 1, 1], attack: [12, 12, 12, 12, 12, 12, 12]}
    victory: {exits: [{side: us, edge: west, points: 1}]}
    us:
      %s
      units:
        - {id: A1, type: m60a1, hex: 0503, facing: SE, watch: hold}
        - {id: P1, type: m113, hex: 0205, watch: hold}
        - {id: P2, type: m113, hex: 0205, watch: hold}
        - {id: F1, type: fireteam, hex: 0205, flares: 1, watch: hold}
        - {id: F2, type: mg_team, in: P1, watch: hold}
        - {id: 601, type: avlb, hex: 0308}
      mines: [0204, 0205/0306]
      batteries: [{id: AB, type: howitzer, fpf: 0505}, {id: M, type: mortar, planned: [0909], fpf: 0506}]
    ussr:
      units:
        - {id: T1, type: t62, hex: 1003, watch: %s}
        - {id: B1, type: bmp, hex: 1003, watch: hold}
        - {id: R1, type: rifle_team, hex: 0604, watch: hold}
    orders: %s
"""
MOVING = ["until 1 movement", "pass", "pass"]
CASES = [
    ([], ["fire A1 T1"]),
    ([], ["fire A1 B1 with hmg"]),
    ([], ["fire F2 R1"]),
    ([], ["area A1 0705 with mg"]),
    ([], ["flare F1 0507"]),
    ([], ["watch A1 6", "watch A1 P1 P2 F1 F2 601 ask", "pass"]),
    (["until 1 movement"], ["evade A1 P2"]),
    (MOVING, ["move A1 0502 0602 0702"]),
    (MOVING, ["move A1 back 0402 0403 face SW"]),
    (MOVING, ["move A1 0502 halt", "fire A1 T1"]),
    (MOVING, ["move P1 0105 unload"]),
    (MOVING, ["move P1 0105 exit"]),
    (MOVING, ["pivot A1 N"]),
    (MOVING, ["pivot A1 NE halt", "pass"]),
    (MOVING, ["mount F1 P2"]),
    (MOVING, ["overrun A1 0603 0604"]),
    (MOVING, ["clear F1 0204"]),
    (MOVING, ["clear F1 0205/0306"]),
    (MOVING, ["lay 601 0308/0407"]),
    ([*MOVING, "move A1 0502 0602"], ["pass", "fire T1 A1"]),
    ([*MOVING, "move A1 0502 0602"], ["hold"]),
    (["until 1 artillery"], ["call M 0909 smoke", "call AB 0705 mines", "cancel M", "call M 0506 flare"]),
    (None, ["place A1 0402 face SW", "place F1 in P2", "place F2 0302", "unmine 0204", "mine 0303/0304", "mine 0401"]),
    (None, ["plot AB 1105", "plot AB 0504 fpf", "unplot M 0909", "pass"]),
]
MISFIRE = "attack: [12, 11]"
GUEST_CASES = [
    ("", [], ["overwatch F1", "overwatch A1"]),
    ("", [], ["fire F1 R1", "fire R1 F1"]),
    ("", [], ["fire F1 R1", "pass"]),
    ("", [], ["flame F1 0405"]),
    ("", [], ["blast A1 0306/0406"]),
    ("", ["until 1 movement"], ["breach F1 0404/0405"]),
    ("", [], ["dud F1 R1"]),
    ("", [], ["hunt A1"]),
    (
        "checks: [8], attack: [11]",
        ["overwatch A1", "fire A1 R1", "until 1 movement", "pass", "move T1 1106"],
        ["fire A1 T1"],
    ),
    ("", None, ["lift 0504", "sensor 0403", "lift 0503/0603", "tripflare 0302", "lift 0302", "tripflare 0302/0303"]),
    ("radio: [6]", ["until 1 artillery"], ["range AB 0705"]),
    (MISFIRE, ["fire A1 T1"], ["ignite 0305"]),
    (MISFIRE, ["fire A1 T1"], ["pass", "ignite", "ignite 0307"]),
    (MISFIRE, ["fire A1 T1"], ["pass", "pass"]),
    ("upkeep: [2, 5]", ["until 1 movement", "pass", "pass"], ["ignite 0808"]),
]


CLOSE_BATTLE = """
    map: {size: [8, 7], town: [0404]}
    options: {house_rules: none, guest_rules: [dogs, special_forces], hidden: none, watch: hold}
    dice: {first: [1, 1], attack: [12], melee: [5, 5]}
    us: {units: [{id: F1, type: fireteam, hex: 0403, dog: yes, ammo_dog: yes, special_forces: yes}]}
    ussr: {units: [{id: R1, type: rifle_team, hex: 0404}]}
    orders: %s
"""
CLOSE_CASES = [
    ([], ["dog F1 0404"]),
    ([], ["resupply F1", "fire F1 R1"]),
    (["until 1 movement"], ["assault F1 0404"]),
    (["until 1 movement"], ["move F1 0402 halt", "fire F1 R1"]),
]


EDGE_BATTLE = """
    map: {size: [9, 7], treelines: [0403/0404]}
    options: {house_rules: none, guest_rules: [off_board, fields, new_moon], hidden: none, watch: hold}
    dice: {first: [1, 1], attack: [12, 12], checks: [5, 5, 5]}
    us:
      setup: {zone: [0101-0407]}
      units:
        - {id: F1, type: fireteam, hex: 0403}
        - {id: G1, type: mg_team, hex: 0205}
        - {id: W1, type: tow_team, hex: 0101, arrives: 1}
        - {id: W2, type: tow_team, hex: 0102, arrives: 1}
    ussr: {units: [{id: T1, type: bmp, hex: 0805}, {id: R1, type: rifle_team, hex: 0706}]}
    orders: %s
"""
EDGE_CASES = [
    ([], ["stand_back F1", "close_up F1", "offboard G1 0106"]),
    (["offboard G1 0106", "pass"], ["fire G1 R1", "fire T1 G1"]),
    (["pass"], ["divert W2 0104"]),
]


def battle(before):
    setup = "setup: {zone: [0101-0510], mines: 3}" if before is None else ""
    return BATTLE % (setup, "ask" if before and before[-1].startswith("move") else "hold", before or [])


def orders_taken(window, hands, text, orders):
    """What the game records when those orders are given by hand in that battle."""
    window.app.settings.auto_pass = False
    window.start(text)
    already = len(window.orders)
    for order in orders:
        hands(window).give(order)
    return window.orders[already:]


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize(("before", "orders"), CASES, ids=[orders[0] for _, orders in CASES])
def test_the_order_can_be_given(window, hands, before, orders):
    assert orders_taken(window, hands, battle(before), orders) == orders


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize(("before", "orders"), CLOSE_CASES, ids=[orders[0] for _, orders in CLOSE_CASES])
def test_an_order_at_close_quarters_can_be_given(window, hands, before, orders):
    assert orders_taken(window, hands, CLOSE_BATTLE % before, orders) == orders


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize(("dice", "before", "orders"), GUEST_CASES, ids=[", ".join(case[2]) for case in GUEST_CASES])
def test_a_guest_rules_order_can_be_given(window, hands, dice, before, orders):
    text = guest_battle(before or [], dice, setup=before is None)
    assert orders_taken(window, hands, equipped(text, orders), orders) == orders


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
@pytest.mark.parametrize(("before", "orders"), EDGE_CASES, ids=[orders[0] for _, orders in EDGE_CASES])
def test_an_order_at_the_edge_of_the_map_or_the_trees_can_be_given(window, hands, before, orders):
    assert orders_taken(window, hands, EDGE_BATTLE % before, orders) == orders


def test_every_verb_is_covered():
    """Scripts alone use ``until``. The trainer's two are given in test_training, and agreements in test_slips.

    The screen gives ``later`` by itself, in test_secrets.
    """
    given = {order.split()[0] for *_, orders in CASES + EDGE_CASES + GUEST_CASES + CLOSE_CASES for order in orders}
    assert given == set(VERBS) - {"until", "stage", "roll", "concede", "draw", "takeback", "later"}


def test_an_order_can_be_typed_and_a_bad_one_is_explained(window):
    window.start(battle([]))
    window.press("/")
    window.type("fier a1 t1")
    window.press("return")
    assert "did you mean 'fire'" in window.scene.problem
    window.press("escape", "/")
    window.type("FIRE a1 t1")
    window.press("return")
    assert window.orders[0] == "fire A1 T1"
