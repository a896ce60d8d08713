"""``firefight serve`` on the loopback address, playing Crossing at Aufeld over the page's own socket.

python -m benchmarks.hosting

An order's time runs from sending it to the other seat's update, by the clock. It includes the save, and any passes
that the host then makes. Orders that the other seat hears nothing of are played but not timed.
"""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp

from benchmarks.timing import Ratio, report
from firefight import Game, load
from firefight.ai import player
from firefight.engine.words import Audience, Side
from firefight.files.saves import Save, save_bytes
from firefight.seat.host import Host
from firefight.server.room import Room
from firefight.server.static import page_files

ORDERS = 300
MAP_PIXELS = 1400
GAMES = 50
ORDERS_UNDER_LOAD = 20
SECONDS_BETWEEN_ORDERS = 1.0
"""In each of the games, on average. People are several times slower."""

ECHO = """
import socket
from aiohttp import web
async def echo(request):
    websocket = web.WebSocketResponse(compress=False)
    await websocket.prepare(request)
    async for frame in websocket:
        await websocket.send_str(frame.data)
    return websocket
app = web.Application()
app.router.add_get("/", echo)
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
web.run_app(app, sock=listener, print=None)
"""


class Step(NamedTuple):
    side: Side
    body: dict
    heard: bool
    """Whether the other seat is sent anything."""

    before: bytes
    entries: slice


class Listener(list):
    send = list.append


def rehearse() -> tuple[Game, list[Step]]:
    """A game by the random player, in a room with no network."""
    host, chooser = Host(Save(load("river-crossing", 1)), saved=False), player("random", 1)
    host.in_browser = set(Side)
    game, room, pages, steps = host.game, Room(host, lambda _: None), {side: Listener() for side in Side}, []
    for side, page in pages.items():
        room.join(Audience(side), page)
    while (side := game.deciding) and len(steps) < ORDERS:
        body = {"do": "give", "orders": [str(chooser.decide(game.view()).order)]}
        before, first, heard = save_bytes(host.save), len(game.entries), len(pages[side.enemy])
        reply = room.act(Audience(side), str(len(steps)), room.channels[Audience(side)].feed.stamp, body)
        room.catch_up()
        assert "refused" not in reply, reply
        steps.append(Step(side, body, len(pages[side.enemy]) > heard, before, slice(first, len(game.entries))))
    return game, steps


def bare_play(game: Game, steps: list[Step]) -> list[float]:
    again, times = Game(game.scenario), []
    for entry in game.entries[1:]:
        start = time.perf_counter()
        again.play(entry.order)
        times.append(time.perf_counter() - start)
    return [sum([0.0, *times][step.entries]) for step in steps if step.heard]


class Page:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self.stamp, self.updated_at, self.sizes = socket, "", 0.0, []
        self.replies: asyncio.Queue[dict | None] = asyncio.Queue()
        self.updated = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self.socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            arrived, message = time.perf_counter(), json.loads(frame.data)
            if message["type"] == "state":
                self.stamp, self.updated_at = message["stamp"], arrived
                self.sizes.append(len(frame.data.encode()))
                self.updated.set()
            elif message["type"] == "reply":
                self.replies.put_nowait(message["reply"])
        self.replies.put_nowait(None)
        self.updated.set()

    async def send(self, message: dict) -> dict:
        await self.socket.send_json(message)
        if (reply := await self.replies.get()) is None:
            raise ConnectionError
        return reply


class Players:
    """Both seats of one game, and its spectators."""

    def __init__(self, steps: list[Step], first: int) -> None:
        self.steps, self.next, self.times = steps, first, []
        self.unanswered: dict | None = None

    async def connect(self, session: aiohttp.ClientSession, links: dict[str, str], spectators: int) -> None:
        names = ["us", "ussr", *["watch"] * spectators]
        pages = [Page(await session.ws_connect(f"{links[name]}/ws")) for name in names]
        for page in pages * 2:
            await page.send({"type": "ping", "id": ""})
        self.pages = dict(zip(Side, pages, strict=False))

    async def play(self, orders: int, pause: float) -> None:
        dice = Random(self.next)
        for step in self.steps[self.next : self.next + orders]:
            await asyncio.sleep(dice.uniform(0, 2 * pause))
            own, other = self.pages[step.side], self.pages[step.side.enemy]
            self.unanswered = {"type": "act", "id": str(self.next), "stamp": own.stamp, "body": step.body}
            self.next += 1
            other.updated.clear()
            start = time.perf_counter()
            reply = await own.send(self.unanswered)
            assert "refused" not in reply, reply
            self.unanswered = None
            if step.heard:
                await other.updated.wait()
                self.times.append(other.updated_at - start)


@asynccontextmanager
async def running(*arguments: str) -> AsyncIterator[asyncio.subprocess.Process]:
    root = Path(__file__).parent.parent
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, cwd=root, stdout=asyncio.subprocess.PIPE)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@asynccontextmanager
async def serving(folder: Path, port: int = 0) -> AsyncIterator[list[dict[str, str]]]:
    """It ends by killing the server."""
    games = len(list(folder.glob("*.yaml")))
    async with running("-m", "firefight", "serve", str(folder), "--port", str(port), "--json") as process:
        yield [json.loads(await process.stdout.readline()) for _ in range(games)]


async def round_trips(session: aiohttp.ClientSession, pause: float) -> list[float]:
    async with running("-c", ECHO) as process:
        socket, times = await session.ws_connect(f"http://127.0.0.1:{int(await process.stdout.readline())}/"), []
        for _ in range(ORDERS):
            await asyncio.sleep(pause)
            start = time.perf_counter()
            await socket.send_str("pass")
            await socket.receive()
            times.append(time.perf_counter() - start)
        return times


async def first_load(session: aiohttp.ClientSession, link: str) -> int:
    """Every file of the page, the first messages, and the whole map as sharp as a desktop's window shows it."""
    socket = await session.ws_connect(f"{link}/ws")
    frames = [await socket.receive_str() for _ in range(3)]
    await socket.close()
    total = sum(len(frame.encode()) for frame in frames)
    setting = json.loads(frames[0])["setting"]
    (left, top, width, height), size = setting["sheet"]["box"], setting["tiles"]["size"]
    scale = next(each for each in setting["tiles"]["scales"] if each * width >= MAP_PIXELS)
    tiles = [
        f"resource/tile/{scale}/{column}/{row}"
        for column in range(int(left * scale // size), int((left + width) * scale // size) + 1)
        for row in range(int(top * scale // size), int((top + height) * scale // size) + 1)
    ]
    for name in [*page_files(), "resource/sheet", *tiles]:
        async with session.get(f"{link}/{name}", raise_for_status=True) as response:
            total += int(response.headers["Content-Length"])
    return total


def p95(times: list[float]) -> float:
    return 1e3 * statistics.quantiles(times, n=20)[-1]


def median(times: list[float]) -> float:
    return 1e3 * statistics.median(times)


async def measure(folder: Path, game: Game, steps: list[Step]) -> list[Ratio]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        pause = SECONDS_BETWEEN_ORDERS / GAMES
        trip, play = median(await round_trips(session, pause)), median(bare_play(game, steps))
        (folder / "00.yaml").write_bytes(steps[0].before)
        async with serving(folder) as [links]:
            loaded, alone = await first_load(session, links["us"]), Players(steps, 0)
            await alone.connect(session, links, spectators=2)
            await alone.play(len(steps), pause)
        largest = max(size for page in alone.pages.values() for size in page.sizes[1:])

        spread = len(steps) - 2 * ORDERS_UNDER_LOAD
        tables = [Players(steps, number * spread // GAMES) for number in range(GAMES)]
        for number, table in enumerate(tables):
            (folder / f"{number:02}.yaml").write_bytes(steps[table.next].before)
        async with serving(folder) as games:
            for table, links in zip(tables, games, strict=True):
                await table.connect(session, links, spectators=2)
            await asyncio.gather(*(table.play(ORDERS_UNDER_LOAD, SECONDS_BETWEEN_ORDERS) for table in tables))
            crowded = [each for table in tables for each in table.times]
            rush = asyncio.gather(*(table.play(ORDERS_UNDER_LOAD, 0) for table in tables), return_exceptions=True)
            await asyncio.sleep(0.5)
        assert all(end is None or isinstance(end, ConnectionError) for end in await rush)
        print(f"Killed with {sum(bool(table.unanswered) for table in tables)} orders unanswered.", file=sys.stderr)
        async with serving(folder, int(games[0]["us"].split(":")[2].split("/")[0])):
            for table, links in zip(tables, games, strict=True):
                await table.connect(session, links, spectators=0)
                if table.unanswered:
                    await table.pages[steps[table.next - 1].side].send(table.unanswered)
        whole = sum(
            load(links["file"]).entries == game.entries[: steps[table.next - 1].entries.stop]
            for table, links in zip(tables, games, strict=True)
        )
    return [
        Ratio("order to the other seat / (`Game.play` + bare round trip)", median(alone.times), play + trip, "ms", 3),
        Ratio("of that divisor, `Game.play` / bare round trip", play, trip, "ms"),
        Ratio("largest update / 20 kB", largest / 1e3, 20, "kB", 1),
        Ratio("first load / 1 MB", loaded / 1e3, 1000, "kB", 1),
        Ratio("95th percentile, 50 games and 200 connections / one game", p95(crowded), p95(alone.times), "ms", 5),
        Ratio("games with each order exactly once after a kill / games", whole, GAMES, "", 1, at_least=True),
    ]


def ratios() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder:
        yield from asyncio.run(measure(Path(folder), *rehearse()))


if __name__ == "__main__":
    report(ratios())
