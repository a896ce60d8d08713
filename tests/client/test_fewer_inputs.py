"""Fire plans, holding ground, and the short ways to lay a bridge and to unload."""

from firefight.board import Hex
from firefight.engine.words import Audience, Phase, Side
from firefight.seat.autopilot import Autopilot
from tests.seat.test_slips import field

GUNS = """
    turns: 5
    map: {size: [12, 8], woods: [0601-0608]}
    options: {hidden: open, house_rules: [], watch: hold}
    dice: {first: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    us:
      units: [{id: A1, type: m113, hex: 0204}, {id: F1, type: fireteam, in: A1}]
      batteries: [{id: MOR, type: mortar, planned: [0802, 0807, 0404], missions: {he: 3, smoke: 0}}]
    ussr: {units: [{id: T1, type: t62, hex: 1204}]}
    orders: [until 1 %s]
"""


def plan(window, *hexes):
    game = window.start(GUNS % "artillery")
    window.press("c", "return")
    for hex in hexes:
        window.click(window.at(Hex.parse(hex)))
    return game


def calls(window):
    return [order.split()[2] for order in window.orders if order.startswith("call")]


def pass_until(window, turn):
    while window.game.view().turn < turn:
        window.press("space")
        window.go_ahead()


def test_a_fire_plan_is_called_a_turn_at_a_time_and_no_further_than_the_ration(window):
    game = plan(window, "0802", "0807", "0802", "0807")
    assert window.play.notice[0] == "MOR has no more missions to plan."
    host = window.play.table.host
    assert (
        Autopilot.restored(host.save.plans[Side.US], game.view(Side.US)).missions == host.autopilots[Side.US].missions
    )
    window.press("z")
    pass_until(window, 3)
    assert calls(window) == ["0802", "0807"]
    pass_until(window, 5)
    assert calls(window) == ["0802", "0807", "0802"]


def test_the_shared_screen_is_the_same_with_a_fire_plan_as_without(window):
    seen = []
    for hexes in (["0802"], ["0802", "0807"]):
        game, shown = plan(window, *hexes), []
        window.press("space")
        while game.view().turn < 3:
            assert window.play.table.audience is Audience.BOTH
            shown.append((window.labels(), window.pixels()))
            window.press("space")
            window.go_ahead()
        assert calls(window) == hexes
        seen.append(shown)
    assert seen[0] == seen[1]


def test_a_planned_mission_is_not_called_on_ones_own_units(window):
    plan(window, "0802", "0404")
    window.press("z")
    window.drag(window.counter("A1"), window.at(Hex.parse("0304")))
    pass_until(window, 4)
    assert calls(window) == ["0802"]


def test_unplan_cancel_and_undo_each_drop_a_planned_mission(window):
    for key in ("delete", "c", "ctrl+z"):
        plan(window, "0802", "0807")
        window.press(key)
        assert window.play.table.host.autopilots[Side.US].missions == []


def test_a_double_click_on_a_cross_spends_one_mission(window):
    plan(window)
    window.double_click(window.at(Hex.parse("0802")))
    assert calls(window) == ["0802"] and window.play.table.host.autopilots[Side.US].missions == []


def hold(window, text):
    game = window.start(text)
    window.click_button("Hold ground")
    assert "could still move" in window.scene.text
    window.press("return")
    return game


def test_a_side_that_holds_its_ground_is_not_asked_to_move_until_it_says(window):
    game = hold(window, field().replace("0204, 1004", "0601-0608"))
    assert "Hold ground" not in window.labels()
    assert Autopilot.restored(window.play.table.host.save.plans[Side.US], game.view(Side.US)).holding
    window.press("s", "z", "s")
    assert (game.view().turn, game.deciding) == (3, Side.USSR)
    window.click_button("US: stop holding")
    window.press("s")
    assert (game.view().turn, game.deciding) == (4, Side.US)


def test_a_shot_ends_holding(window):
    game = hold(window, field("none").replace("0204, 1004", "").replace("{first:", "{attack: [2], first:"))
    window.press("s", "z")
    window.click(window.counter("T1"))
    window.press("s", "s")
    assert (game.view().turn, game.view().phase, game.deciding) == (2, Phase.MOVEMENT, Side.US)


def test_a_layer_that_is_sent_to_the_far_bank_lays_its_bridge_unless_it_can_drive_there(window):
    river = ", ".join(f"030{row}/040{row}, 030{row + 1}/040{row}" for row in range(1, 8)) + ", 0308/0408"
    for rivers, order in ((river, "lay L1 0307/0407"), ("0307/0407", "move L1 0308 0407")):
        window.start(field(rules="bridge_layers").replace("0307/0407", rivers))
        window.drag(window.counter("L1"), window.at(Hex.parse("0407")))
        assert order in window.orders


def test_a_carrier_unloads_where_it_is_with_one_button(window):
    window.start(GUNS % "movement")
    window.click(window.counter("A1"))
    window.click_button("Unload here")
    assert "move A1 unload" in window.orders
