"""A training room on the loopback address, with programs for phones."""

import asyncio
import dataclasses
import json
from contextlib import asynccontextmanager

import aiohttp
import pytest

from firefight.board import Hex
from firefight.server import limits
from firefight.server.addresses import LOOPBACK, listen
from firefight.server.channel import WITHDRAWN
from firefight.server.classroom import Classroom, keys
from firefight.server.describing.quiz import question_json
from firefight.server.web import Server
from firefight.training.course import drill_files, read_drill
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import Form, QuizQuestion
from firefight.training.room import Evening, Progress, Round, RoundPlan
from tests.room import NAMES, REPLIES, book_of, question
from tests.server.support import Browser, in_loop


class Hall:
    def __init__(self, classroom, server, session):
        self.classroom, self.evening, self.session = classroom, classroom.evening, session
        self.root = f"http://{LOOPBACK}:{server.port}"

    async def open(self, token):
        page = await Browser(await self.session.ws_connect(f"{self.root}/{token}/ws")).catch_up()
        page.token = token
        return page

    async def claim(self, name, device=None, **more):
        door = await self.open(self.classroom.token)
        reply = await act(door, device=(device or name).ljust(16), name=name, **more)
        await door.socket.close()
        return reply

    async def join(self, name):
        return await self.open((await self.claim(name, sure=True))["token"])

    async def status(self, path, **headers):
        async with self.session.get(f"{self.root}/{path}", headers=headers) as response:
            return response.status


@asynccontextmanager
async def hall_of(names=()):
    classroom = Classroom(Evening(book_of(names)), asyncio.get_running_loop().call_soon_threadsafe)
    server = Server([], classroom=classroom)
    await server.start(listen(LOOPBACK, 0))
    try:
        async with aiohttp.ClientSession() as session:
            yield Hall(classroom, server, session)
    finally:
        classroom.close()
        await server.stop()


def act(page, id=None, **body):
    return page.send("act", id, stamp=page.stamp, body=body)


async def answer(page, reply):
    await page.catch_up()
    return await act(page, do="reply", question=page.state["question"]["id"], reply=reply)


@in_loop
async def test_thirty_players_answer_each_form_while_a_third_of_them_drop_out_and_no_answer_is_lost():
    async with hall_of(NAMES[:15]) as hall:
        pages = await asyncio.gather(*map(hall.join, NAMES))
        round = hall.evening.ask(RoundPlan(questions=[question(form) for form in Form], leader_board=True))
        for form in Form:
            replies = [REPLIES[form][number % 4] for number in range(30)]
            assert await asyncio.gather(*map(answer, pages, replies)) == [{}] * 30
            for number in range(round.number, 30, 3):
                await pages[number].socket.close()
                pages[number] = await hall.open(pages[number].token)
            assert [(page.state["name"], page.state["given"]) for page in pages] == list(
                zip(NAMES, replies, strict=True)
            )
            round.reveal()
            assert [bar.given for bar in round.bars()] == [8, 8, 7, 7]
            assert (await pages[1].catch_up()).state["verdict"]["lines"][0] == "Slip 1/0."
            round.go_on()
        assert (await pages[0].catch_up()).state["score"] == "3 of 3 right · place 1"
        assert pages[0].state["summary"] == {"missed": []}
    results = Gradebook().results
    assert [[one.right for one in results.tries_of(name)] for name in NAMES] == [[n % 4 == 0] * 3 for n in range(30)]


async def bytes_sent(form, right, others_reply, reveal=False):
    """All that one phone can get, while another answers and the trainer types for a third."""
    async with hall_of(["Typed"]) as hall:
        own, other = await hall.join("Own"), await hall.join("Other")
        round = hall.evening.ask(RoundPlan(questions=[question(form, right)]))
        round.id = "the-same"
        await answer(other, others_reply)
        round.answer("Typed", others_reply, typed=True)
        replies = [await answer(own, reply) for reply in (*REPLIES[form], "nonsense")]
        replies.append(await own.send("ask", body={"hex": "0604", "unit": "T1"}))
        if reveal:
            round.reveal()
        # Picking the name of a player who has answered must not show that answer.
        pages = [own, await hall.open(own.token), await hall.join("Typed"), await hall.open(hall.classroom.token)]
        frames = [(await page.catch_up()).frames for page in pages]
        for name in ("Own", "Other", "Typed"):
            hall.classroom.free(name)
        return json.dumps([frames, replies])


@pytest.mark.parametrize("form", Form)
@in_loop
async def test_before_reveal_the_bytes_are_the_same_whatever_is_right_and_whatever_others_answer(form):
    first, second = REPLIES[form][:2]
    sent = await bytes_sent(form, 0, first)
    assert sent == await bytes_sent(form, 2, second)
    assert "Because" not in sent and "Slip" not in sent


@in_loop
async def test_that_comparison_sees_a_reveal_and_a_planted_leak(monkeypatch):
    assert "Because of 0." in await bytes_sent(Form.CHOICE, 0, "Top", reveal=True)
    monkeypatch.setattr(QuizQuestion, "rings", property(lambda self: [REPLIES[Form.HEX][self.answer]]))
    assert await bytes_sent(Form.HEX, 0, "0303") != await bytes_sent(Form.HEX, 2, "0303")


@in_loop
async def test_a_name_is_not_taken_by_accident():
    async with hall_of(["Sam"]) as hall:
        assert await hall.claim(" sam ", "one") == {"confirm": "Sam"}
        first = await hall.claim("Sam", "one", sure=True)
        assert "Sam has already joined" in (await hall.claim("SAM", "two", sure=True))["refused"]["reason"]
        assert await hall.claim("Someone else", "one") == first
        assert "needs a name" in (await hall.claim(" \n", "two"))["refused"]["reason"]
        assert hall.evening.players() == ["Sam"]


@in_loop
async def test_a_freed_name_keeps_its_answer_but_one_given_back_drops_it():
    async with hall_of(["Sam"]) as hall:
        lost, mistyped = await hall.join("Sam"), await hall.join("Ssam")
        round = hall.evening.ask(RoundPlan(questions=[question(Form.CHOICE)]))
        await answer(lost, "Front"), await answer(mistyped, "Rear")
        hall.classroom.free("Sam")
        await mistyped.socket.send_json({"type": "act", "id": "x", "stamp": "", "body": {"do": "leave"}})
        assert await lost.close_code() == await mistyped.close_code() == WITHDRAWN
        assert await hall.status(lost.token) == 404
        assert round.answered == {"Sam"} and hall.evening.players() == ["Sam"]


@in_loop
async def test_an_answer_that_arrives_late_is_never_counted_for_the_next_question():
    async with hall_of() as hall:
        page = await hall.join("Sam")
        round = hall.evening.ask(RoundPlan(questions=[question(Form.CHOICE)] * 2))
        late = {"do": "reply", "question": round.question_id, "reply": "Front"}
        for step in (round.reveal, round.go_on):
            step()
            assert "too late" in (await act(page, **late))["refused"]["reason"]
        assert not round.answered


@in_loop
async def test_links_last_for_the_evening_unless_they_are_replaced(monkeypatch):
    async with hall_of() as hall:
        door, token = hall.classroom.token, (await hall.join("Sam")).token
    async with hall_of() as hall:
        assert hall.classroom.token == door and (await hall.open(token)).state == {"name": "Sam"}
        hall.classroom.replace_link()
        assert [await hall.status(each) for each in (door, token, hall.classroom.token)] == [404, 404, 200]
    monkeypatch.setattr(keys, "_SECONDS_KEPT", 0)
    assert keys.keys_for(hall.evening.book.path).door != hall.classroom.token


@in_loop
async def test_the_room_has_a_hosted_games_safeguards(monkeypatch):
    monkeypatch.setattr(limits, "PHONES_IN_A_ROOM", 1)
    async with hall_of() as hall:
        page = await hall.join("Sam")
        assert "full" in (await hall.claim("Kim"))["refused"]["reason"]
        for token in (hall.classroom.token, page.token):
            assert len(token) == 32 and await hall.status(f"{token}/state") == 404
            assert await hall.status(token, Origin="http://elsewhere.example") == 403
        assert await hall.status("0" * 32) == 404
        hall.classroom.phones["Sam"].messages = limits.Allowance(0, 0)
        assert [await hall.status(page.token), await hall.status(hall.classroom.token)] == [429, 200]


@in_loop
async def test_each_phone_plays_its_own_try_at_a_drill_and_each_try_is_recorded_once():
    drill = read_drill(next(path for path in drill_files() if path.stem.startswith("h4-1")))
    solve, miss = list(drill.lesson.solution), list(drill.lesson.wrong_plans[0])
    async with hall_of() as hall:
        pages = quick, slow, refused, idle = [await hall.join(name) for name in "ABCD"]
        exercise = hall.evening.set_drill(drill)
        for page in pages:
            await page.catch_up()
        assert (
            await act(quick, "same", do="give", orders=solve) == await act(quick, "same", do="give", orders=solve) == {}
        )
        await act(slow, do="give", orders=miss)
        assert (await act(refused, do="give", orders=["fire W1 W2"]))["refused"]["rule"]
        assert list(map(exercise.progress, "ABCD")) == ["solved", "missed", "trying", "not begun"]
        assert [(await page.catch_up()).state["lesson"]["tone"] for page in pages] == ["right", "wrong", "", ""]
        assert not any(
            text in frame for text in (*solve, drill.lesson.moral, *drill.lesson.hints) for frame in idle.frames
        )

        assert "refused" in await act(slow, do="undo")
        await act(slow, do="again")
        slow = await hall.open(slow.token)
        await act(slow, do="give", orders=solve)
        await act(refused, do="give", orders=solve)
        assert exercise.progress("B") is Progress.SOLVED
        hall.evening.rest()
        assert (await slow.catch_up()).state["name"] == "B"
    tries = [[(one.right, one.helped) for one in Gradebook().results.tries_of(name)] for name in "ABCD"]
    assert tries[0] == [(True, False)] and [right for right, _ in tries[1]] == [False, True]
    assert tries[2:] == [[(True, True)], []]


@in_loop
async def test_a_tap_that_is_not_allowed_counts_against_a_drill_but_pointing_does_not():
    drill = read_drill(next(path for path in drill_files() if path.stem.startswith("h5-1")))
    async with hall_of() as hall:
        page = await hall.join("Sam")
        attempt = hall.evening.set_drill(drill).current("Sam")
        far = {"ask": "panel", "choice": {"mode": "fpf"}, "point": {"hex": "1107"}}
        await page.send("ask", body=far | {"hover": True})
        assert not attempt.refusals
        panel = await page.send("ask", body=far)
        assert [refusal.text for refusal in attempt.refusals] == [panel["cards"][-1]["notes"][0][0]]


@in_loop
async def test_a_phone_follows_its_player_through_a_new_name_and_is_shut_out_with_them():
    async with hall_of() as hall:
        renamed, joined, removed = [await hall.join(name) for name in "ABC"]
        book = hall.evening.book
        book.rename("A", "First")
        book.dismiss("C")
        hall.classroom.follow_roster()
        round = hall.evening.ask(RoundPlan(questions=[question(Form.CHOICE)]))
        await answer(renamed, "Front")
        round.reveal()
        assert renamed.state["name"] == "First" and len(book.results.tries_of("First")) == 1
        book.rename("B", "First")
        hall.classroom.follow_roster()
        assert [await hall.status(page.token) for page in (renamed, joined, removed)] == [200, 404, 404]
        assert book.results.roster == ["First"]


@pytest.mark.parametrize(("name", "hex", "offer"), [("h1-1", "0504", "Mine 0504"), ("h5-1", "0604", "FPF on 0604")])
@in_loop
async def test_the_first_tap_in_a_drill_with_no_units_to_place_does_its_job(name, hex, offer):
    async with hall_of() as hall:
        page = await hall.join("Sam")
        hall.evening.set_drill(read_drill(next(path for path in drill_files() if path.stem.startswith(name))))
        assert offer in json.dumps(await page.send("ask", body={"ask": "panel", "choice": {}, "point": {"hex": hex}}))


@in_loop
async def test_looking_at_a_counter_while_laying_mines_is_no_wrong_try():
    async with hall_of() as hall:
        page = await hall.join("Sam")
        exercise = hall.evening.set_drill(read_drill(next(one for one in drill_files() if one.stem.startswith("h1-1"))))
        for point, refusals in (({"hex": "0804", "unit": "T1"}, 0), ({"hex": "0704"}, 1)):
            await page.send("ask", body={"ask": "panel", "choice": {"mode": "mines"}, "point": point})
            assert len(exercise.current("Sam").refusals) == refusals


@in_loop
async def test_a_drill_does_not_label_its_targets_with_their_chances():
    async with hall_of() as hall:
        page = await hall.join("Sam")
        hall.evening.set_drill(read_drill(next(path for path in drill_files() if path.stem.startswith("h4-1"))))
        panel = await page.send("ask", body={"ask": "panel", "choice": {}, "point": {"hex": "0205", "unit": "W1"}})
        assert panel["choice"]["selected"] == "W1" and "% kill" not in json.dumps(panel)


def test_a_counter_on_a_ringed_hex_wears_the_ring():
    asked = dataclasses.replace(question(Form.HEX), places=(Hex.parse("0202"), Hex.parse("0303")))
    round = Round(Gradebook(), list, RoundPlan(questions=(asked,)))
    assert {"mark": "halo", "units": ["A1"], "colour": "warning"} in question_json(round)["marks"]
