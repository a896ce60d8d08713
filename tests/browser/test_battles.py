"""A blind battle from set-up to result, between two browsers and against the window."""

from contextlib import contextmanager
from threading import Event, Thread

from firefight.client.hosting import host_game
from firefight.engine.words import Audience
from firefight.files.games import open_file
from firefight.files.saves import Save
from firefight.server import addresses
from tests.browser.visitor import DESKTOP, PHONE
from tests.client.hands import Mouse
from tests.support import game_of

BATTLE = """
    name: Ambush
    turns: 1
    map: {size: [12, 8], woods: [1002]}
    options: {house_rules: none, hidden: blind}
    dice: {first: [1, 1, 1], attack: [2, 2]}
    us:
      setup: {zone: [0101-0308]}
      units: [{id: A1, type: m60a1, hex: 0204}]
    ussr:
      setup: {zone: [0901-1208]}
      units: [{id: T1, type: t62, hex: 1005, watch: ask}, {id: R7, type: rifle_team, hex: 1002, watch: hold}]
"""


def orders_of(game):
    return [entry.order.removesuffix(" halt") for entry in game.entries[1:] if entry.order != "pass"]


def pass_until(game, give, done):
    for _ in range(20):
        if done():
            return
        give("pass")
    raise AssertionError(game.view().question)


def us_may_move(game):
    return game.deciding == "us" and game.view().phase == "movement"


def test_two_browsers_play_through_a_reload_and_a_restart(serve, visit):
    hosting = serve(game_of(BATTLE))
    game = hosting.game
    us, ussr = visit(hosting.link("us"), PHONE, game, "us"), visit(hosting.link("ussr"), DESKTOP, game, "ussr")

    def give(order):
        player = us if game.deciding == "us" else ussr
        player.wait_for_turn()
        player.close_boxes()
        player.give(order)

    assert (us.page.title(), ussr.page.title()) == ("● Your turn – Ambush", "Waiting for the US – Ambush")
    give("place A1 0305")
    pass_until(game, give, lambda: us_may_move(game))
    ussr.page.goto("about:blank")
    give("move A1 0405 0505")
    ussr.page.goto(hosting.link("ussr"))
    ussr.ready()
    assert ussr.text("dialog h2") == "While you were away" and "A1" in ussr.text("dialog .content")

    path = hosting.host.path
    hosting.stop()
    us.page.get_by_text("The host cannot be reached").wait_for()
    hosting = serve(open_file(path).save, path, hosting.server.port)
    game = us.game = ussr.game = hosting.game
    give("fire T1 A1")
    us.page.wait_for_selector("#trouble", state="hidden")
    pass_until(game, give, lambda: game.outcome)
    assert orders_of(game) == ["place A1 0305", "move A1 0405 0505", "fire T1 A1"]
    for player in (us, ussr):
        player.page.wait_for_selector(".verdict")
        assert player.text(".verdict") == "USSR wins, 3 to 0"


@contextmanager
def running(window):
    """The window answers a page between its frames, so it must go on drawing them while the test waits for one."""
    stop = Event()

    def draw_frames():
        while not stop.wait(0.01):
            window.frame()

    thread = Thread(target=draw_frames)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
    window.settle()


def test_a_phone_plays_the_window_through_a_reload_and_a_restart(window, visit, monkeypatch):
    listen, ports = addresses.listen, [0]
    monkeypatch.setattr(addresses, "listen", lambda address, port: listen(addresses.LOOPBACK, ports[-1]))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: [addresses.LOOPBACK])
    window.app.settings.auto_pass = False
    host_game(window.app, Save(game_of(BATTLE)))
    window.settle()
    window.press("2", "t", "y", "return")
    service, game = window.play.service, window.game
    with running(window):
        us = visit(service.server.link(service.room, Audience.US, addresses.LOOPBACK), PHONE, game, "us")

    def give(order):
        if game.deciding == "ussr":
            Mouse(window).give(order)
            return
        with running(window):
            us.wait_for_turn()
            us.close_boxes()
            us.give(order)

    pass_until(game, give, lambda: us_may_move(game))
    with running(window):
        us.page.reload()
        us.ready()
    assert "R7" not in us.page.content()

    path = window.play.table.host.path
    ports.append(service.server.port)
    window.app.home()
    us.page.get_by_text("The host cannot be reached").wait_for()
    host_game(window.app, open_file(path).save, path)
    window.settle()
    window.press("return")
    game = us.game = window.game
    give("move A1 0304")
    give("fire T1 A1")
    pass_until(game, give, lambda: game.outcome)
    assert orders_of(game) == ["move A1 0304", "fire T1 A1"]
    with running(window):
        us.page.wait_for_selector(".verdict")
    assert us.text(".verdict") == "USSR wins, 3 to 0"
