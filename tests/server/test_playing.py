"""Orders, state, chat and presence, by HTTP and by socket."""

import asyncio
import json

import pytest

from firefight.board import Hex
from firefight.cli import main
from firefight.engine.words import Audience, Side
from firefight.files.games import load, open_file
from firefight.files.saves import Save
from firefight.seat.marches import Router
from firefight.server import limits
from firefight.server.describing import Remote, reviewing
from firefight.server.describing.marching import plan_marks
from firefight.server.feed import Feed, encode
from tests.coach.kit import FLANK_AND_FRONT, TANK, battle
from tests.seat.test_slips import field
from tests.server.support import hosting, in_loop
from tests.support import game_of

pytestmark = pytest.mark.usefixtures("plain_acts")


def night():
    return load("night-attack", 1)


def orders(hosted):
    return [entry.order for entry in open_file(hosted.room.host.path).game.entries[1:]]


@pytest.mark.parametrize("who", ["us", "ussr", "both"])
@in_loop
async def test_the_state_is_what_run_prints(who, capsys):
    async with hosting(night()) as hosted:
        for _ in range(6):
            assert (await hosted.order(hosted.game.deciding, "pass\r\n"))[0] == 200
        main(["run", str(hosted.room.host.path), "--side", who, "--json"])
        state = await hosted.state(who)
        assert state.pop("stamp")
        assert state == json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("who", "text", "status", "words"),
    [
        ("ussr", "pass", 409, "The US must decide now"),
        ("ussr", "concede", 409, "The US must decide now"),
        ("us", "fire A1 A2", 409, '"rule":"B'),
        ("us", "until 2 fire", 409, "only for scripts"),
        ("us", "takeback 1 attack 5", 409, "only for scripts"),
        ("us", "roll attack 12", 409, "refused"),
        ("us", "dance", 400, "not an order"),
        ("us", "", 400, "error"),
        ("us", b"\xff\xfe", 400, "UTF-8"),
        ("us", "pass" + " " * limits.MESSAGE_BYTES, 413, ""),
        ("both", "pass", 403, "spectator"),
    ],
    ids=lambda value: str(value)[:20],
)
@in_loop
async def test_a_bad_order_changes_nothing(who, text, status, words):
    async with hosting(night()) as hosted:
        answer = await hosted.order(who, text)
        assert (answer[0], words in answer[1].decode()) == (status, True), answer
        assert orders(hosted) == []


@in_loop
async def test_a_program_can_have_an_order_played_once_and_only_on_the_position_that_it_saw():
    async with hosting(night()) as hosted:
        stamp = (await hosted.state("us"))["stamp"]
        for _ in range(2):
            assert (await hosted.order("us", "watch A1 5", **{"Idempotency-Key": "a", "If-Match": stamp}))[0] == 200
        status, body = await hosted.order("us", "pass", **{"If-Match": stamp})
        assert (status, json.loads(body)["refused"]["stale"]) == (409, True)
        assert orders(hosted) == ["watch A1 5"]


@in_loop
async def test_another_order_under_a_used_key_is_refused_and_not_dropped_in_silence():
    async with hosting(night()) as hosted:
        assert (await hosted.order("us", "watch A1 5", **{"Idempotency-Key": "a"}))[0] == 200
        status, body = await hosted.order("us", "watch A2 5", **{"Idempotency-Key": "a"})
        assert (status, b"another order" in body, orders(hosted)) == (409, True, ["watch A1 5"])


@in_loop
async def test_an_act_sent_twice_is_played_once_even_from_a_new_socket_or_to_a_new_host():
    async with hosting(night()) as hosted:
        page = await hosted.open("us")
        act = {"id": "one", "stamp": page.stamp, "body": {"order": "watch A1 3"}}
        assert await page.send("act", **act) == {"played": "watch A1 3"}
        assert await (await hosted.open("us")).send("act", **act) == {"played": "watch A1 3"}
        assert (await page.send("act", **act | {"id": "two"}))["refused"]["stale"]
        path, link = hosted.room.host.path, hosted.room.links.tokens
    async with hosting(open_file(path).save, path) as hosted:
        again = await hosted.open("us")
        assert (hosted.room.links.tokens, again.stamp) == (link, page.stamp)
        assert (await again.send("act", **act))["refused"]["stale"]
        assert orders(hosted) == ["watch A1 3"]


@in_loop
async def test_a_spectator_cannot_act():
    async with hosting(night()) as hosted:
        page = await hosted.open("both")
        assert "refused" in await page.send("act", stamp=page.stamp, body={"order": "pass"})
        assert orders(hosted) == []


@in_loop
async def test_patches_keep_a_page_as_a_new_one_would_be():
    async with hosting(night()) as hosted:
        page = await hosted.open("ussr")
        first = page.state
        for _ in range(12):
            await hosted.order(hosted.game.deciding, "pass")
        await page.catch_up()
        assert first != page.state == json.loads(encode(Remote(hosted.room.host, Audience.USSR).state()))


def test_a_patch_holds_only_what_changed():
    feed = Feed()
    feed.patch({"grew": [1, 2], "longer": [1, 2], "empty": [], "same": "x", "gone": 1}, 0)
    patch = json.loads(feed.patch({"grew": [1, 2, 3], "longer": [1, 23], "empty": [1], "same": "x"}, 0))
    assert (patch["append"], patch["set"], patch["drop"]) == (
        {"grew": [3]},
        {"longer": [1, 23], "empty": [1]},
        ["gone"],
    )


@in_loop
async def test_chat_reaches_everyone_as_it_was_typed_and_survives_a_restart():
    async with hosting(night()) as hosted:
        us, watching = await hosted.open("us"), await hosted.open("both")
        for _ in range(2):
            assert await us.send("chat", id="c", text=" <b>Ход</b>\n& go ") == {}
        assert "refused" in await us.send("chat", text="x" * (limits.CHAT_CHARACTERS + 1))
        assert "refused" in await watching.send("chat", text="psst")
        said, path = [{"from": "us", "text": "<b>Ход</b> & go"}], hosted.room.host.path
        assert us.chat == watching.chat == said
    async with hosting(open_file(path).save, path) as hosted:
        assert (await hosted.open("ussr")).chat == said


@in_loop
async def test_pages_are_told_who_comes_and_goes():
    async with hosting(night()) as hosted:
        us, ussr = await hosted.open("us"), await hosted.open("ussr")
        assert (await us.catch_up()).presence["joined"] == {"us": 1, "ussr": 1, "both": 0}
        await ussr.socket.close()
        assert (await us.read())["joined"] == {"us": 1, "ussr": 0, "both": 0}


@in_loop
async def test_the_computer_plays_its_side_and_that_side_has_no_link():
    async with hosting(Save(night(), computers={Side.USSR: "recruit"})) as hosted:
        page = await hosted.open("us")
        assert (await hosted.get(f"{hosted.link('ussr')}/state"))[0] == 404
        await hosted.order("us", "pass")
        while hosted.game.deciding is not Side.US:
            await page.read()
        assert hosted.game.view().phase != "setup"


@in_loop
async def test_the_computer_answers_an_offer_of_a_draw():
    async with hosting(Save(night(), computers={Side.USSR: "recruit"})) as hosted:
        await hosted.order("us", "draw")
        assert (orders(hosted), hosted.game.deciding) == (["draw", "pass"], Side.US)


@in_loop
async def test_a_page_is_passed_for_but_a_program_is_not(monkeypatch):
    async with hosting(night()) as hosted:
        monkeypatch.setattr(Remote, "step", lambda remote: bool(remote.host.play("pass")) or True)
        await hosted.order("us", "pass")
        await asyncio.sleep(0)
        assert orders(hosted) == ["pass"]
        await hosted.open("ussr")
        assert (len(orders(hosted)) > 1, hosted.game.deciding) == (True, Side.US)


@in_loop
async def test_a_fault_in_one_answer_leaves_the_socket_open(monkeypatch, capsys):
    monkeypatch.setattr(Remote, "ask", lambda remote, message: 1 / 0)
    async with hosting(night()) as hosted:
        page = await hosted.open("us")
        assert "error of its own" in (await page.send("ask", body={}))["refused"]["reason"]
        assert await page.send("ping") == {}
        assert "ZeroDivisionError" in capsys.readouterr().err


@in_loop
async def test_the_review_is_worked_out_a_little_at_a_time_and_only_once_the_game_is_over(monkeypatch):
    monkeypatch.setattr(reviewing, "_SECONDS_AN_ANSWER", 0)
    asking = {"ask": "panel", "choice": {"review": "us"}}
    async with hosting(battle(TANK, FLANK_AND_FRONT, "pass", "pass", "pass", hidden="open")) as hosted:
        page = await hosted.open("ussr")
        assert "position" not in await page.send("ask", body=asking)
        await hosted.order(hosted.game.deciding, "concede")
        panel = await page.send("ask", body=asking)
        assert panel["working"]
        while panel["working"]:
            panel = await page.send("ask", body=asking)
        assert "A1 held its fire" in panel["hint"] and len(panel["position"]["counters"]) == 3
        assert [mark["hexes"] for mark in panel["marks"] if mark["mark"] == "line"] == [["0305", "0905"]]
        assert [mark.get("minor") for mark in panel["marks"] if mark["mark"] == "chip"] == [None, None]


def test_a_marchs_label_does_not_hide_a_counter_at_its_end():
    view = game_of(field()).view(Side.US)
    for aim, rise in (Hex.at(3, 7), 1), (Hex.at(3, 6), 0):
        plans = Router(view).plans(["A1"], aim, "column")
        chip = list(plan_marks(view, plans, "light"))[-1]
        assert (chip["place"], chip["rise"]) == (aim, rise)
