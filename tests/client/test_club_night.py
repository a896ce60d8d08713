"""Two players at one screen: what they are not asked, what they are warned of, and what they can read."""

import pygame
from msgspec import structs

from firefight import load
from firefight.board import Hex
from firefight.client.overlay import canvas
from firefight.client.overlay.pieces import area_of
from firefight.client.ui.commands import Command
from firefight.engine.scenario import Hidden
from firefight.engine.words import Audience, Phase, Side
from firefight.rules.base.turn import MoveTurn
from firefight.seat.autopilot import Autopilot
from firefight.seat.summary import briefing_for
from tests.client.hands import Mouse
from tests.client.test_marching import IN_THE_OPEN, start
from tests.seat.test_slips import field, give, seats
from tests.support import game_of

FARM = """
    map: {size: [28, 18], town: [0505], names: {0505: Gut Marlau}}
    options: {hidden: %s, house_rules: []}
    us:
      briefing: Two counters are dummies.
      units:
        - {id: A1, type: m60a1, hex: 0505}
        - {id: A2, type: m60a1, hex: 0506}
        - {id: X1, type: dummy, hex: 0101}
      batteries: [{id: MOR, type: mortar, planned: [1010], missions: {he: 0, smoke: 1}}]
    ussr: {briefing: Attack., units: [{id: T1, type: t62, hex: 2010}]}
    orders: [until 1 artillery]
"""


def test_a_place_name_stands_aside_for_counters(window):
    window.start(FARM % "open")
    scene, px = window.play, window.app.px
    counters = [area_of(piece, scene.map.camera, px) for piece in scene.map.pieces(scene.view)]
    [(_, name)] = scene.map.place_names(scene.view, px)
    assert name.collidelist(counters) < 0
    assert scene.map.camera.at(Hex.parse("0505")).distance_to(name.center) < 3 * scene.map.camera.scale


def test_the_roster_leaves_the_zoom_as_it_was(window):
    window.start(FARM % "open")
    before = window.play.map.camera.scale
    window.press("f7", "f7")
    assert window.play.map.camera.scale == before


def test_banners_and_legends_are_written_in_full(window, monkeypatch):
    written, rendered = set(), canvas.rendered
    monkeypatch.setattr(canvas, "rendered", lambda text, *style: written.add(text) or rendered(text, *style))
    window.start(field(mines="0505"))
    window.press("p", "return", "d")
    assert "US secrets are showing: USSR, look away" in written
    assert not any(text.endswith("…") for text in written)


def test_a_battery_is_loaded_with_what_it_has_left(window):
    window.start(FARM % "open")
    window.press("c", "return")
    window.click(window.at(Hex.parse("1010")))
    assert window.orders[-1] == "call MOR 1010 smoke"


def test_a_briefing_says_when_its_dummies_are_left_out():
    for hidden, notes in (("open", [True, False]), ("face_down", [False, False])):
        briefings = briefing_for(game_of(FARM % hidden, 1).scenario, Audience.UMPIRE)[:2]
        assert ["no dummies" in text for text in briefings] == notes


def test_a_route_on_the_shared_screen_goes_round_ones_own_mines(window):
    paths = []
    for mines in ("1208", "0304"):
        window.start(field(mines=mines))
        window.drag(window.counter("A1"), window.at(Hex.parse("0403")))
        paths.append(window.orders[-1])
    assert "0304" in paths[0] and "0304" not in paths[1] and paths[1].split()[-1] in ("0403", "halt")


def test_a_skip_of_movement_outlasts_the_spotting_of_an_open_counter():
    asked = []
    for hidden in ("none", "open", "face_down"):
        us, ussr = seats(field(hidden))
        us.skip_rest()
        give(us, "pass")
        give(ussr, "move T1 0904")
        assert us.own_view.units["T1"].spotted
        asked.append(us.deciding)
    assert asked == [False, False, True]


def test_stop_asking_passes_turns_with_only_area_fire_but_not_an_aimed_shot(window):
    game = window.start(field(until="1 fire").replace("0204, 1004", "0204, 0307, 1004"))
    while game.view().phase is Phase.FIRE:
        window.click_button("Stop asking")
    kept = window.play.table.host.autopilots[Side.US]
    assert Autopilot.restored(kept.saved(), game.view(Side.US)).waived == kept.waived != set()
    window.press("s", "z", "s", "z")
    assert (game.view().turn, game.view().phase) == (2, Phase.MOVEMENT)
    window.press("s")
    Mouse(window).give("move T1 0904")
    window.press("s")
    assert (game.view().turn, game.view().phase, game.deciding) == (3, Phase.FIRE, Side.US)


def test_pass_until_warns_of_unmoved_units_and_is_saved(window):
    game = window.start(field("blind"))
    window.press("return")
    Mouse(window).give("move L1 0308")
    window.click_button("For turn 2's fire")
    assert window.scene.text == "A1 could still move in this turn."
    window.press("z")
    host = window.play.table.host
    restored = Autopilot.restored(host.save.plans[Side.US], game.view(Side.US))
    assert restored.away.until == (2, Phase.FIRE) and restored.uncautioned


def test_the_shared_screen_shows_a_formations_own_routes_but_not_its_way_round_mines():
    shown, true = [], []
    for mines in ("1208", "0304"):
        us, _ = seats(field(mines=mines).replace(", rivers: [0307/0407]", ""))
        assert us.march(["A1", "L1"], Hex.parse("0905"), "formation") is None
        assert Autopilot.restored(us.autopilot.saved(), us.own_view).planned == us.autopilot.planned
        shown.append([plan.order for plan in us.shown_plans()])
        true.append([plan.order for plan in us.autopilot.planned])
    assert shown[0] == shown[1] == true[0] != true[1]


def chips_drawn(window, monkeypatch):
    """The text and the area of each chip in the next frame."""
    drawn, chip = {}, canvas.Canvas.chip

    def noted(self, text, *style):
        before = len(self.chips)
        chip(self, text, *style)
        drawn.update(dict.fromkeys([text], self.chips[-1]) if len(self.chips) > before else {})

    monkeypatch.setattr(canvas.Canvas, "chip", noted)
    window.play.draw(pygame.Surface(window.app.area.size))
    return drawn


def test_a_legend_keeps_clear_of_the_buttons_that_lie_over_the_map(window, monkeypatch):
    start(window, IN_THE_OPEN.replace("1505", "1210"))
    window.click(window.counter("P1"))
    window.press("d")
    scene = window.play
    over = Command("Over the map", print), scene.frame.map.move_to(y=scene.frame.map.bottom - 40, height=40)
    monkeypatch.setattr(window.app.buttons, "placed", [over])
    [legend] = [area for text, area in chips_drawn(window, monkeypatch).items() if text.startswith("Red: known")]
    counters = [area_of(piece, scene.map.camera, window.app.px) for piece in scene.map.pieces(scene.view)]
    assert legend.collidelist([over[1], *counters]) < 0


def test_an_enemy_shows_the_best_shot_at_it_before_any_unit_is_selected(window, monkeypatch):
    start(window, IN_THE_OPEN, phase="fire")
    assert window.play.tool.context.selected is None
    assert [text for text in chips_drawn(window, monkeypatch) if text.endswith("% kill")] == ["58% kill"]


def test_one_key_declines_a_long_shot_after_a_move_and_those_that_follow(window):
    game = start(window, "rifle_team, hex: 1505")
    window.drag(window.counter("A1"), window.at(Hex.parse("0705")))
    window.press("z")
    window.press("s")
    window.go_ahead()
    window.drag(window.counter("A2"), window.at(Hex.parse("0605")))
    assert sum(order.endswith("halt") for order in window.orders) == 2
    assert game.view().question == MoveTurn(Side.US)


def test_no_battle_briefs_of_dummies_that_open_counters_leave_out():
    for name in ("the-tongs", "town-defence"):
        scenario = load(name, 1).scenario
        scenario = structs.replace(scenario, options=structs.replace(scenario.options, hidden=Hidden.OPEN))
        sentences = " ".join(briefing_for(scenario, Audience.UMPIRE)).split(". ")
        [mention] = [text for text in sentences if "dumm" in text or "face-down" in text]
        assert mention.startswith("Unless you play with open counters")
