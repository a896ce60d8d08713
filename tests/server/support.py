"""A real server on the loopback address, and clients for it."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from firefight.engine.words import Audience, Side
from firefight.files.saves import Save
from firefight.seat.host import Host
from firefight.server.addresses import LOOPBACK, listen
from firefight.server.room import Room
from firefight.server.web import Server

PATIENCE = 60
_ids = count()


def in_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 10 * PATIENCE))

    return run


class Browser:
    """Keeps a page's copy of the state, and every frame that it was sent."""

    def __init__(self, socket):
        self.socket, self.frames, self.state, self.stamp, self.chat, self.presence = socket, [], {}, None, [], None

    async def read(self):
        frame = await self.socket.receive_str(timeout=PATIENCE)
        message = json.loads(frame)
        self.frames.append(frame)
        if message["type"] == "state":
            self.stamp = message["stamp"]
            self.state = {key: value for key, value in self.state.items() if key not in message["drop"]}
            self.state |= message["set"] | {key: self.state[key] + new for key, new in message["append"].items()}
        elif message["type"] == "chat":
            self.chat += message["lines"]
        elif message["type"] == "presence":
            self.presence = message
        return message

    async def send(self, kind, id=None, **fields):
        """Returns the reply, by when everything sent before it has been read."""
        await self.socket.send_json({"type": kind, "id": id or str(next(_ids)), **fields})
        while (message := await self.read())["type"] != "reply":
            pass
        self.frames.pop()
        return message["reply"]

    async def catch_up(self):
        await self.send("ping")
        return self

    async def close_code(self):
        while (frame := await self.socket.receive(PATIENCE)).type is aiohttp.WSMsgType.TEXT:
            pass
        return frame.data


class Hosted:
    def __init__(self, server, room, session):
        self.server, self.room, self.session, self.game = server, room, session, room.game
        self.root = f"http://{LOOPBACK}:{server.port}"

    def link(self, who):
        return f"{self.root}/{self.room.links.tokens[Audience(who)]}"

    async def get(self, url, **headers):
        async with self.session.get(url, headers=headers, allow_redirects=False) as response:
            return response.status, await response.read()

    async def state(self, who):
        status, body = await self.get(f"{self.link(who)}/state")
        assert status == 200
        return json.loads(body)

    async def order(self, who, text, **headers):
        async with self.session.post(f"{self.link(who)}/order", data=text, headers=headers) as response:
            return response.status, await response.read()

    async def open(self, who, **options):
        return await Browser(await self.session.ws_connect(f"{self.link(who)}/ws", **options)).catch_up()


@asynccontextmanager
async def hosting(game, path=None, url=None, saved=True):
    host = Host(game if isinstance(game, Save) else Save(game), path, saved)
    host.in_browser = set(Side)
    room = Room(host, asyncio.get_running_loop().call_soon_threadsafe)
    server = Server([room], url)
    await server.start(listen(LOOPBACK, 0))
    try:
        async with aiohttp.ClientSession() as session:
            yield Hosted(server, room, session)
    finally:
        room.close()
        await server.stop()
        host.close()
