"""The window as a host, with programs on the loopback address in the players' places."""

import json
import socket
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor, wait

import pygame
import pytest
import segno

from firefight.client.hosting import host_game
from firefight.client.hosting.screens import ScreensPage
from firefight.client.scenes.opening import play_opened
from firefight.engine.words import Audience, Side
from firefight.files.games import load, open_file
from firefight.files.saves import Save
from firefight.seat import table as tables
from firefight.seat.host import Host
from firefight.server import addresses

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.fixture(autouse=True)
def listened_on(monkeypatch):
    asked, listen = [], addresses.listen
    monkeypatch.setattr(addresses, "listen", lambda address, port: asked.append(address) or listen("127.0.0.1", 0))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    return asked


@pytest.fixture
def hosted(window):
    host_game(window.app, Save(load("night-attack", 1)))
    window.settle()
    return window


def link(window, who):
    service = window.play.service
    return service.server.link(service.room, Audience(who), addresses.LOOPBACK)


def fetch(window, url, order=None):
    """The window must go on drawing frames, since it is what answers."""

    def request():
        try:
            with DIRECT.open(url, order and order.encode(), timeout=60) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            return error.code, None

    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(request)
        while not wait([answer], 0.002).done:
            window.frame()
    window.settle()
    return answer.result()


def give(window, who, order):
    assert fetch(window, f"{link(window, who)}/order", order)[0] == 200


def shown_code(window):
    """The squares of the code on the screen."""
    area, surface = window.scene._code_area, window.app.surface
    dark = pygame.mask.from_threshold(surface.subsurface(area), "black", (1, 1, 1, 255))
    first, *rest = dark.get_bounding_rects()
    code, size = first.unionall(rest), len(segno.make_qr(window.play.service.link(Audience.US)).matrix)
    middles = [(2 * number + 1) * code.width // (2 * size) for number in range(size)]
    return [[dark.get_at((code.x + x, code.y + y)) for x in middles] for y in middles]


def test_each_seat_is_shown_its_own_code_at_any_of_the_addresses(hosted):
    service, seen = hosted.play.service, set()
    for key, who in (("1", "us"), ("2", "ussr"), ("3", "both"), ("a", "both")):
        hosted.press(key)
        seen.add(text := service.link(Audience(who)))
        assert shown_code(hosted) == [list(row) for row in segno.make_qr(text).matrix]
    assert (len(seen), text.startswith("http://192.0.2.8:")) == (4, True)


def test_with_both_sides_in_browsers_the_window_follows_what_both_know(hosted):
    hosted.press("return")
    table, game = hosted.play.table, hosted.game
    for _ in range(10):
        give(hosted, game.deciding, "pass")
        hosted.press("p")
        assert (table.view, table.reel.lines) == (game.view("both"), game.log("both"))
        assert hosted.play.active_tool is None
    assert hosted.orders == ["pass"] * 10


def test_one_side_plays_at_the_window_and_has_no_link(hosted):
    hosted.press("2", "t", "y", "return")
    table = hosted.play.table
    assert fetch(hosted, f"{link(hosted, 'ussr')}/state")[0] == 404
    assert (table.audience, table.waiting_for) == (Audience.USSR, Side.US)
    give(hosted, "us", "pass")
    assert hosted.play.active_tool.side is Side.USSR
    hosted.press("space")
    assert fetch(hosted, f"{link(hosted, 'us')}/state")[1]["phase"] != "setup"


def test_the_window_never_passes_at_once_on_a_secret_that_the_other_player_could_infer(window, monkeypatch):
    monkeypatch.setattr(tables, "has_nothing_to_do", lambda view, *_: view.knows_secrets_of(Side.US))
    host = Host(Save(load("night-attack", 1)), saved=False)
    host.move(Side.USSR, "computer", "recruit")
    assert tables.Table(host, window.app.settings).automatic_order() is not None
    host.move(Side.USSR, "browser", "")
    assert tables.Table(host, window.app.settings).automatic_order() is None


def test_an_undo_at_another_screen_is_followed(hosted):
    hosted.press("2", "t", "y", "return")
    give(hosted, "us", "pass")
    host = hosted.play.table.host
    host.go_back(host.history.latest(Side.US))
    hosted.settle()
    assert (hosted.play.active_tool, hosted.play.table.reel.lines) == (None, hosted.game.log("ussr"))


def test_a_request_that_was_withdrawn_cannot_be_answered(hosted):
    hosted.press("2", "t", "y", "return")
    give(hosted, "us", "pass")
    history = hosted.play.table.host.history
    history.request = history.latest(Side.US)
    hosted.settle()
    assert "Allow it" in hosted.labels()
    history.request = None
    hosted.press("y")
    assert hosted.orders == ["pass"]


def test_a_side_can_be_given_to_the_computer_and_the_save_says_so(hosted):
    hosted.press("1", "c", "r", "return")
    assert hosted.play.table.waiting_for is Side.USSR
    assert hosted.play.table.audience is Audience.BOTH
    assert open_file(hosted.play.table.host.path).save.computers == {Side.US: "recruit"}


@pytest.mark.parametrize("key", ["return", "escape"])
def test_the_laptop_shows_a_blind_game_as_both_sides_know_it(hosted, key):
    hosted.press(key)
    assert hosted.scene is hosted.play
    assert hosted.play.table.audience is Audience.BOTH


def test_the_picker_hosts_a_battle_with_its_own_hiding(window):
    play_opened(window.app, open_file("night-attack"))
    window.settle()
    window.click_button("A screen each")
    assert type(window.scene) is ScreensPage
    assert window.game.scenario.options.hidden is load("night-attack").scenario.options.hidden


def test_a_link_can_be_replaced(hosted):
    old = link(hosted, "us")
    hosted.press("r", "y")
    assert [fetch(hosted, f"{each}/state")[0] for each in (old, link(hosted, "us"))] == [404, 200]


def test_a_game_under_way_is_hosted_from_its_menu_and_nothing_listens_before_or_after(window, listened_on):
    window.start(load("first-contact", 1))
    path = window.play.table.host.path
    assert listened_on == []
    window.press("escape", "e")
    assert (type(window.scene), window.play.table.host.path, listened_on) == (ScreensPage, path, ["0.0.0.0"])
    tokens, port = dict(window.play.room.links.tokens), window.play.service.server.port
    window.press("q", "y")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((addresses.LOOPBACK, port))
    assert window.play.table.host.path == path
    window.press("escape", "e")
    assert window.play.room.links.tokens == tokens


def test_the_player_at_the_window_can_chat(hosted):
    hosted.press("2", "t", "y", "return", "f4")
    hosted.type("Your <move>")
    hosted.press("return")
    assert [(line.side, line.text) for line in hosted.play.room.links.chat] == [(Side.USSR, "Your <move>")]
