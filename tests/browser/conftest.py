import shutil

import pytest

from firefight.engine.words import Audience, Side
from firefight.files.saves import Save
from firefight.seat.host import Host
from firefight.server.addresses import LOOPBACK, listen
from firefight.server.background import Background
from firefight.server.room import Room
from firefight.server.web import Server
from tests.browser.visitor import Visitor
from tests.client.conftest import window  # noqa: F401

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("the page's tests in a browser need 'chromium' on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="the page's tests in a browser need Playwright")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a link on a device."""
    visitors = []

    def open_page(*args):
        visitors.append(Visitor(browser, *args))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.context.close()
        assert not visitor.faults


class Hosting:
    """A game with both sides in browsers, served on the loopback address from another thread."""

    def __init__(self, save, path=None, port=0):
        self.host = Host(save if isinstance(save, Save) else Save(save), path)
        self.host.in_browser, self.game = set(Side), self.host.game
        self.server = Server([])
        self.background = Background(self.server, listen(LOOPBACK, port))
        self.room = Room(self.host, self.background.loop.call_soon_threadsafe)
        self.server.rooms.append(self.room)

    def link(self, who):
        return f"http://{LOOPBACK}:{self.server.port}/{self.room.links.tokens[Audience(who)]}"

    def stop(self):
        if not self.background.loop.is_closed():
            self.background.stop()
            self.room.close()
            self.host.close()


@pytest.fixture
def serve():
    started = []

    def start(*args):
        started.append(Hosting(*args))
        return started[-1]

    yield start
    for hosting in started:
        hosting.stop()
