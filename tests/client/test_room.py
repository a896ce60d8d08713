"""A room on the projector."""

import socket
from itertools import combinations

import pytest

from firefight.board import Hex
from firefight.client.course.quizzing import QuizScene
from firefight.client.course.room.asking import AskScene
from firefight.client.course.room.hall import Hall
from firefight.client.course.room.names import abridged
from firefight.client.course.room.page import RoomPage
from firefight.client.course.room.watching import WatchPage
from firefight.server import addresses
from firefight.training.course import drill_files, read_drill
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Form
from firefight.training.room import Evening, RoundPlan
from tests.client.driver import Driver
from tests.room import NAMES, book_of, question


def ask(window, names, *questions, **plan):
    window.app.push(RoomPage(window.app, Hall(Evening(book_of(names)))))
    hall = window.scene.hall
    window.app.push(AskScene(window.app, hall, hall.evening.ask(RoundPlan(questions=questions, **plan))))
    window.settle()
    return window.scene


@pytest.mark.parametrize(
    ("form", "one", "other"), [(Form.CHOICE, "a", "c"), (Form.NUMBER, "5", "-2.5"), (Form.HEX, "0303", "0507")]
)
def test_typed_answers_change_no_pixel_before_reveal(unpainted_widgets, window, monkeypatch, form, one, other):
    # With phones in the room, a number or a hex is typed out.
    monkeypatch.setattr(Hall, "has_phones", True)

    def screens(right, typed):
        scene, seen = ask(window, ["A", "B"], question(form, right)), []
        for step in [lambda: window.press(typed)] if form is Form.CHOICE else [lambda: window.type(typed), enter]:
            step()
            seen.append(window.pixels())
        assert scene.round.answered == {"A"} and scene.turn == "B"
        window.press("return", "r")
        return seen, window.pixels(), scene.round.marked("A").correct

    def enter():
        window.press("return")

    first, second = screens(0, one), screens(1, other)
    assert first[0] == second[0] and first[1] != second[1]
    assert (first[2], second[2]) == (True, False)


def test_thirty_names_and_thirty_different_answers_can_all_be_read(unpainted_widgets, window):
    scene = ask(window, NAMES, question(Form.NUMBER), seconds=60, leader_board=True)
    tiles = [scene.grid.area_of(name) for name in NAMES]
    assert all(scene.frame.panel.contains(tile) and tile.height >= 26 for tile in tiles)
    for number, name in enumerate(NAMES):
        scene.round.answer(name, str(number))
    window.press("return")
    size, pages = scene.paged_bars()
    assert size >= 15 and sum(map(len, pages)) == 30 and f"Answers 1/{len(pages)}" in window.labels()
    assert scene.hint() == "Leaders:  Player 06 (1)"
    window.press("return")
    assert window.scene.advice == "Teach next: H4 Facing and flank shots."
    window.press("return")
    assert isinstance(window.scene, RoomPage) and len(Gradebook().results.tries) == 30


def test_leaving_with_hidden_answers_offers_to_reveal_them_first(unpainted_widgets, window):
    ask(window, ["A", "B"], question(Form.HEX))
    window.press("a", "escape", "return")
    assert [(one.player, one.right) for one in Gradebook().results.tries] == [("A", True)]


def test_one_player_answers_by_number_and_by_click(unpainted_widgets, window):
    window.app.push(QuizScene(window.app, Gradebook(), "A", questions=[question(Form.NUMBER, 2), question(Form.HEX)]))
    window.type("-")
    window.press("return")
    assert "not a number" in window.scene.complaint
    window.type("-2")
    window.press("return", "return")
    window.click(window.at(Hex.parse("0404")))
    assert [(one.given, one.right) for one in Gradebook().results.tries] == [("-2", True), ("0404", False)]


def test_any_try_goes_on_the_projector_and_a_pass_after_a_shown_one_counts_as_helped(unpainted_widgets, window):
    drill = read_drill(next(path for path in drill_files() if path.stem.startswith("h4-1")))
    window.app.push(RoomPage(window.app, Hall(Evening(book_of("AB")))))
    hall = window.scene.hall
    exercise = hall.evening.set_drill(drill)
    exercise.current("A").follow(drill.lesson.wrong_plans[0])
    exercise.start_again("A")
    exercise.current("A").follow(drill.lesson.solution)
    window.app.push(WatchPage(window.app, hall, exercise))
    window.settle()
    window.click(window.scene.grid.area_of("A").center)
    words = []
    for key in ("t", "t", "s"):
        window.press(key)
        words.append(window.scene.message().word)
    assert words == ["Not quite", "Passed", "The task"]
    exercise.current("B").follow(drill.lesson.solution)
    exercise.review("B")
    assert [(one.right, one.helped) for one in Gradebook().results.tries_of("B")] == [(True, True)]


def test_phones_and_absences_last_until_training_is_left(unpainted_widgets, window, monkeypatch):
    monkeypatch.setattr(addresses, "EVERY_NETWORK", addresses.LOOPBACK)
    book_of("AB")
    window.press("t", "t", "return", "p")
    hall = window.scene.hall
    hall.service.classroom.admit("A", "a device")
    window.press("o", "escape", "escape", "t", "return")
    assert window.scene.hall.has_phone("A") and window.scene.hall.evening.players() == ["A"]
    socket.create_connection((addresses.LOOPBACK, hall.service.server.port)).close()
    window.press("escape", "escape", "escape")
    assert not hall.evening.watchers


def test_long_names_that_begin_alike_are_told_apart(window):
    face = window.app.px.font(15, bold=True)
    shown = {abridged(f"The player on the far {end}", face, 120) for end in ("left", "right")}
    assert len(shown) == 2 and all(face.size(one)[0] <= 120 for one in shown)


def test_no_button_covers_another_beside_the_code_at_the_largest_text(unpainted_widgets, monkeypatch):
    monkeypatch.setattr(addresses, "EVERY_NETWORK", addresses.LOOPBACK)
    window = Driver(text_size="projector")
    window.press("t", "t", "return", "p")
    labels, areas = window.labels(), [area for _, area in window.app.buttons.placed]
    window.press("escape", "escape", "escape")
    assert "Replace link" in labels and not any(one.colliderect(other) for one, other in combinations(areas, 2))
