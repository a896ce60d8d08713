"""A training room's pages in a real Chromium."""

from concurrent.futures import Future

import pytest

from firefight.server.addresses import LOOPBACK, listen
from firefight.server.background import Background
from firefight.server.classroom import Classroom
from firefight.server.web import Server
from firefight.training.course import drill_files, read_drill
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Form
from firefight.training.room import Evening, RoundPlan
from tests.browser.visitor import PHONE, Visitor
from tests.room import book_of, question


class Trainer:
    def __init__(self, evening):
        self.evening, self.server = evening, Server([])
        self.background = Background(self.server, listen(LOOPBACK, 0))
        self.server.classroom = Classroom(evening, self.background.loop.call_soon_threadsafe)
        self.link = self.server.url(self.server.classroom.token, LOOPBACK)

    def do(self, work, *args):
        done = Future()
        self.background.loop.call_soon_threadsafe(lambda: done.set_result(work(*args)))
        return done.result(60)


@pytest.fixture
def trainer():
    trainer = Trainer(Evening(book_of(["<b>Sam</b>"])))
    yield trainer
    trainer.background.stop()


def test_a_phone_joins_answers_each_form_through_a_reload_and_lost_wifi_and_solves_a_drill(trainer, visit, monkeypatch):
    monkeypatch.setattr(Visitor, "ready", lambda self: None)
    sam, name = visit(trainer.link, PHONE | {"device_scale_factor": 1}), "<b>Sam</b>"
    page = sam.page

    def tap(*labels):
        for label in labels:
            page.get_by_role("button", name=label, exact=True).tap()

    def see(text):
        page.get_by_text(text).first.wait_for()

    def reveal(verdict):
        trainer.do(round.reveal)
        see(verdict)
        trainer.do(round.go_on)

    tap(name, "Yes, that is me")
    see(f"Hello, {name}")
    round = trainer.do(trainer.evening.ask, RoundPlan(questions=[question(form) for form in Form]))
    tap("Front")
    see("Sent: Front.")
    # The socket takes the new answer and never delivers it, and then the player scans the code again.
    page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    tap("Rear")
    see("Sending Rear")
    page.goto(trainer.link)
    see("Sent: Rear.")
    reveal("Slip 2/0.")

    tap("−", "Send")
    see("That is not a number")
    tap("9", "⌫", "5", "Send")
    see("Sent: 5.")
    reveal("Right: 5")

    see("Tap a hex")
    page.evaluate("awaited.clear()")
    sam.settle()
    page.touchscreen.tap(*page.evaluate(_CENTRE, "0303"))
    tap("Send 0303")
    see("Sent: 0303.")
    reveal("Right: 0303")
    see("2 of 3 right")

    drill = read_drill(next(path for path in drill_files() if path.stem.startswith("h4-1")))
    exercise = trainer.do(trainer.evening.set_drill, drill)
    for plan, word in ((drill.lesson.wrong_plans[0], "Not quite:"), (drill.lesson.solution, "Passed:")):
        see("Your task:")
        sam.wait_for_turn()
        sam.game, sam.side = exercise.current(name).game, drill.lesson.side
        for order in plan:
            sam.give(order)
        see(word)
        tap("Again")
    trainer.do(trainer.evening.rest)
    see(f"Hello, {name}")
    assert [one.right for one in Gradebook().results.tries_of(name)] == [False, True, True, False, True]


_CENTRE = """async (hex) => {
  const [x, y] = (await import("/hexes.js")).centre(hex);
  const spot = new DOMPoint(x, y).matrixTransform(document.querySelector("#map > g").getScreenCTM());
  return [spot.x, spot.y];
}"""
