"""Two games that differ only in one side's secrets send the other side the same bytes."""

import asyncio
from itertools import islice

import pytest

from firefight.engine.words import Audience
from firefight.files.games import load
from firefight.game.game import Game
from firefight.server import limits, room
from firefight.server.describing import Remote
from firefight.server.feed import Feed
from tests.properties.twins import Leak, Twins
from tests.server.support import hosting, in_loop

pytestmark = pytest.mark.usefixtures("plain_acts")


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_IN_A_BURST", 10**6)


async def compare(twins, steps):
    """Returns how many of the steps differed between the games."""
    one, other = (hosting(Game(scenario), saved=False) for scenario in twins.scenarios)
    async with one as one, other as other:
        pages = [[await hosted.open(who) for who in twins.audiences] for hosted in (one, other)]
        apart = 0
        for step in islice(twins.lock_step(), steps):
            apart += step[0] != step[1]
            heard = [await hear(twins, *each) for each in zip((one, other), pages, step, strict=True)]
            for door in ("answers", "socket", "state"):
                if heard[0][door] != heard[1][door]:
                    raise Leak(door, f"\n{heard[0][door]}\n{heard[1][door]}")
        return apart


def questions(view, side, hidden):
    """What a page may ask, with a unit of its own selected, and with one that it should not know of."""
    own = [unit.id for unit in view.counters(side)]
    yield from ({"ask": "roster"}, {"ask": "log"}, {"ask": "panel", "choice": {"selected": hidden}})
    if own:
        choice = {"selected": own[view.turn % len(own)], "threats": True, "sight": True}
        yield from ({"ask": "panel", "choice": choice}, {"ask": "menu", "choice": choice})


async def hear(twins, hosted, pages, orders):
    heard = {"answers": [], "socket": [], "state": []}
    for order in orders:
        side = hosted.game.deciding
        answer = await hosted.order(side, str(order))
        assert answer[0] == 200
        if side is twins.observer:
            heard["answers"].append(answer)
    hidden = min(plan.id for scenario in twins.scenarios for plan in scenario.force(twins.keeper).units)
    heard["answers"].append(await hosted.order(twins.observer, f"watch {hidden.swapcase()} hold"))
    for who, page in zip(twins.audiences, pages, strict=True):
        for question in questions(hosted.game.view(who), twins.observer, hidden):
            heard["answers"].append(reply := await page.send("ask", body=question))
            assert "refused" not in reply, (question, reply)
        heard["socket"] += page.frames
        page.frames = []
        heard["state"].append(await hosted.get(f"{hosted.link(who)}/state"))
    return heard


@pytest.mark.parametrize(("hidden", "seed"), [("blind", 2), ("blind", 8), ("face_down", 4), ("open", 5)])
def test_twins_send_the_same_bytes(hidden, seed):
    twins = Twins(seed, hidden)
    assert asyncio.run(compare(twins, 80)) >= 3
    assert twins.games[0].view(twins.keeper) != twins.games[1].view(twins.keeper)
    assert twins.games[0].view().turn >= 2


def plant_a_count_of_orders(patch):
    state = Remote.state
    patch.setattr(Remote, "state", lambda remote: state(remote) | {"version": len(remote.host.game.entries)})


def plant_a_message_after_every_order(patch):
    real = Feed.patch
    patch.setattr(Feed, "patch", lambda feed, *given: real(feed, *given) or feed.whole())


def plant_the_truth_in_the_record(patch):
    real = room.Room.record
    patch.setattr(room.Room, "record", lambda self, who: real(self, who) | {"n": len(self.game.log(Audience.UMPIRE))})


@pytest.mark.parametrize(
    ("plant", "door"),
    [
        (plant_a_count_of_orders, "socket|answers"),
        (plant_a_message_after_every_order, "socket"),
        (plant_the_truth_in_the_record, "state|answers"),
    ],
)
def test_a_planted_leak_is_caught(plant, door, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Leak, match=f"^({door}):"):
        asyncio.run(compare(Twins(2, "blind"), 120))


@in_loop
async def test_the_seed_is_never_sent():
    seed = 271828182845904
    async with hosting(load("night-attack", seed)) as hosted:
        pages = [await hosted.open(who) for who in ("us", "ussr", "both")]
        sent = [await hosted.order(hosted.game.deciding, order) for order in ["pass"] * 8 + ["concede"]]
        assert hosted.game.outcome
        sent += [await hosted.state(who) for who in ("us", "ussr", "both")]
        sent += [(await page.catch_up()).frames for page in pages]
        assert str(seed) in hosted.room.host.path.read_text("utf-8")
        assert str(seed) not in repr(sent)
