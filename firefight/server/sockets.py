"""A page's WebSocket: the messages that it may send, and a queue that keeps a slow page from holding anyone up."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Annotated

import msgspec
from aiohttp import WSMsgType, web

from firefight.server import limits
from firefight.server.channel import Channel, Json


class Message(msgspec.Struct, tag_field="type"):
    id: Annotated[str, msgspec.Meta(max_length=64)]

    def answer(self, channel: Channel) -> Json:
        return {}


class Ping(Message, tag="ping"):
    pass


class Ask(Message, tag="ask"):
    body: Json

    def answer(self, channel: Channel) -> Json:
        return channel.ask(self.body)


class Act(Message, tag="act"):
    stamp: str
    body: Json

    def answer(self, channel: Channel) -> Json:
        return channel.act(self.id, self.stamp, self.body)


class Chat(Message, tag="chat"):
    text: str

    def answer(self, channel: Channel) -> Json:
        return channel.chat(self.id, self.text)


read_message = msgspec.json.Decoder(Ping | Ask | Act | Chat).decode


class Socket:
    """A ``Page``. Any thread may call ``send`` and ``close``."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request, self._socket = request, socket
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[bytes | int] = asyncio.Queue()
        self._unread = 0

    def send(self, message: bytes) -> None:
        self._loop.call_soon_threadsafe(self._add, message)

    def close(self, code: int) -> None:
        self._loop.call_soon_threadsafe(self._queue.put_nowait, code)

    def _add(self, message: bytes) -> None:
        if self._unread <= limits.UNREAD_BYTES:
            self._unread += len(message)
            self._queue.put_nowait(message)
        elif transport := self._request.transport:
            transport.abort()

    async def write(self) -> None:
        """Send what is queued, until the socket closes."""
        with suppress(ConnectionError):
            while isinstance(item := await self._queue.get(), bytes):
                await self._socket.send_frame(item, WSMsgType.TEXT)
                self._unread -= len(item)
            await self._socket.close(code=item)
