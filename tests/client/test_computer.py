"""Playing against the computer in the window."""

from threading import Event

import pygame

from firefight.ai.commander import Commander
from firefight.client.scenes.result import ResultScene
from firefight.engine.words import Audience, Side
from firefight.files import games

DUEL = """
    turns: 3
    map: {size: [12, 8], woods: [1004]}
    options: {hidden: %s}
    dice: {first: [%d], initiative: [3, 3], attack: [12, 12]}
    us: {units: [{id: A1, type: m60a1, hex: 0204, facing: SE}]}
    ussr: {units: [{id: T1, type: t62, hex: 0904, facing: NW}, {id: R1, type: rifle_team, hex: 1004}]}
"""


def test_a_battle_against_the_computer_is_played_on_its_hints_and_resumes(window, monkeypatch):
    monkeypatch.setattr(games, "fresh_seed", lambda: 5)
    window.press("n", "return")
    window.click_button("Against the computer")
    window.press("escape", "q", "c")
    assert window.play.table.host.save.computers == {Side.USSR: "veteran"}
    while window.game.deciding:
        assert window.game.deciding is Side.US
        window.press("i")
        advice, played = window.play.adviser.decision, len(window.orders)
        assert advice.why
        window.press("i")
        window.go_ahead()
        assert window.orders[played] == str(advice.order)
    assert isinstance(window.scene, ResultScene)
    window.press("r")
    assert window.play.table.host.save.computers == {Side.US: "veteran"}


def test_alone_with_the_computer_there_is_no_curtain_and_only_ones_own_view(window):
    audiences = set()
    window.on_frame = lambda: audiences.add(window.scene.view.audience)
    window.start(DUEL % ("blind", 6), ussr="recruit")
    assert window.orders and audiences == {Audience.US}


def test_the_window_draws_and_quits_while_the_computer_thinks(window, monkeypatch):
    release, honest = Event(), Commander.decide
    monkeypatch.setattr(Commander, "decide", lambda self, view: release.wait(30) and honest(self, view))
    monkeypatch.setattr(window, "settle", window.frame)
    window.start(DUEL % ("none", 6) + "    orders: []", ussr="elite", us="elite")
    window.press("v")
    assert window.play.shading and window.play.table.thinking
    window.post(pygame.QUIT)
    window.frame()
    assert not window.app.running
    release.set()


def test_on_a_shared_screen_a_hint_needs_a_peek_and_goes_with_it(window):
    window.start(DUEL % ("face_down", 1))
    window.press("i")
    assert window.play.adviser.decision is None
    window.peek()
    window.press("i")
    assert window.play.adviser.decision
    window.press("shift+p")
    assert window.play.adviser.decision is None
