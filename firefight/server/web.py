"""The HTTP server. It runs on an event loop, and hands whatever touches a game to that game's thread."""

from __future__ import annotations

import asyncio
import logging
import socket
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from firefight.engine.orders import BadOrder
from firefight.engine.words import Audience
from firefight.server import limits
from firefight.server.addresses import is_own_host, is_own_origin
from firefight.server.channel import WITHDRAWN, Channel, Json, Later, refusal
from firefight.server.classroom import Classroom
from firefight.server.feed import encode
from firefight.server.room import GameChannel, Room
from firefight.server.sockets import Act, Message, Socket, read_message
from firefight.server.static import file_response, page_files

T = TypeVar("T")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Firefight",
}
_WRONG_LINK = "There is no game at this link. It may have been replaced: ask the host for yours."
_TOO_FAST = f"A link may send {limits.MESSAGES_A_SECOND} messages a second. Wait a moment."
_FAULT = "The host met an error of its own. The details are on its standard error."
_HEARTBEAT_SECONDS = 20


class Server:
    """``public_url`` is where a proxy offers it, such as ``https://club.example/firefight``.

    Painting a map is slow, so ``paint`` may run it away from the games' thread.
    """

    def __init__(
        self,
        rooms: list[Room],
        public_url: str | None = None,
        paint: Later | None = None,
        classroom: Classroom | None = None,
    ) -> None:
        self.rooms, self.public_url, self.classroom = rooms, public_url, classroom
        self.port = 0
        self._paint, self._painting = paint, asyncio.Lock()
        self._files = page_files()
        self._silent: set[web.RequestHandler] = set()
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MESSAGE_BYTES)
        app.on_response_prepare.append(_add_headers)
        # A proxy may or may not take its prefix off.
        for prefix in dict.fromkeys([urlsplit(public_url or "").path.rstrip("/"), ""]):
            app.router.add_get(prefix + "/{name:[^/]+[.][a-z0-9]+}", self._static)
            link = prefix + "/{token:[0-9a-f]+}"
            app.router.add_get(link, self._page)
            app.router.add_get(link + "/", self._page)
            app.router.add_get(link + "/state", self._state)
            app.router.add_post(link + "/order", self._order)
            app.router.add_get(link + "/ws", self._socket)
            app.router.add_get(link + "/resource/{name:.+}", self._resource)
            app.router.add_get(link + "/{name:[^/]+[.][a-z0-9]+}", self._static)
        # aiohttp's logs quote requests, and so tokens.
        silence = logging.Logger("firefight.server", logging.CRITICAL + 1)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=silence,
            keepalive_timeout=limits.SECONDS_FOR_A_REQUEST,
            shutdown_timeout=0.1,
            auto_decompress=False,
        )

    async def start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        self._listener = await asyncio.get_running_loop().create_server(self._accept, sock=listener)
        self.port = listener.getsockname()[1]

    async def stop(self) -> None:
        self._listener.close()
        assert self._runner.server
        for connection in self._runner.server.connections:
            connection.force_close()
        await self._runner.cleanup()

    def link(self, room: Room, audience: Audience, address: str) -> str:
        return self.url(room.links.tokens[audience], address)

    def url(self, token: str, address: str) -> str:
        base = self.public_url.rstrip("/") if self.public_url else f"http://{address}:{self.port}"
        return f"{base}/{token}"

    def _accept(self) -> asyncio.Protocol:
        assert self._runner.server
        if len(self._runner.server.connections) >= limits.CONNECTIONS:
            return _Full()
        connection = self._runner.server()
        self._silent.add(connection)
        asyncio.get_running_loop().call_later(limits.SECONDS_FOR_A_REQUEST, self._drop_if_silent, connection)
        return connection

    def _drop_if_silent(self, connection: web.RequestHandler) -> None:
        if connection in self._silent:
            self._silent.remove(connection)
            connection.force_close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._silent.discard(request.protocol)
        if not is_own_host(request.host, self.public_url):
            raise web.HTTPForbidden(text="The host does not answer to this name. Start it with --url and this address.")
        origin = request.headers.get("Origin")
        if origin is not None and not is_own_origin(origin, request.host, self.public_url):
            raise web.HTTPForbidden(text="That came from another site. Behind a proxy, start the host with --url.")
        if request.match_info.http_exception and request.match_info.http_exception.status == 404:
            raise web.HTTPNotFound(text=_WRONG_LINK)
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception:
            traceback.print_exc()
            raise web.HTTPInternalServerError(text=_FAULT) from None

    def _channel_of(self, token: str) -> Channel | None:
        for room in self.rooms:
            if audience := room.audience_of(token):
                return room.channels[audience]
        return self.classroom.channel_of(token) if self.classroom else None

    def _find(self, request: web.Request) -> Channel:
        channel = self._channel_of(request.match_info["token"])
        if channel is None:
            raise web.HTTPNotFound(text=_WRONG_LINK)
        if not channel.messages.take():
            raise web.HTTPTooManyRequests(text=_TOO_FAST, headers={"Retry-After": "1"})
        return channel

    def _find_game(self, request: web.Request) -> tuple[Room, Audience]:
        channel = self._find(request)
        if not isinstance(channel, GameChannel):
            raise web.HTTPNotFound(text=_WRONG_LINK)
        return channel.room, channel.audience

    async def _static(self, request: web.Request) -> web.Response:
        if "token" in request.match_info:
            self._find(request)
        return file_response(request, self._files.get(request.match_info["name"]))

    async def _page(self, request: web.Request) -> web.Response:
        return file_response(request, self._files[self._find(request).html])

    async def _resource(self, request: web.Request) -> web.Response:
        channel, name = self._find(request), request.match_info["name"]
        # One at a time, so that an order never waits behind a queue of them.
        async with self._painting:
            file = channel.at_hand(name) or await _call(self._paint or channel.later, partial(channel.resource, name))
        return file_response(request, file)

    async def _state(self, request: web.Request) -> web.Response:
        room, audience = self._find_game(request)
        return _json(await _call(room.later, lambda: room.record(audience)))

    async def _order(self, request: web.Request) -> web.Response:
        room, audience = self._find_game(request)
        if audience is Audience.BOTH:
            return _json(refusal("A spectator gives no orders."), 403)
        try:
            text = (await asyncio.wait_for(request.read(), limits.SECONDS_FOR_A_REQUEST)).decode("utf-8-sig").strip()
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        except UnicodeError:
            return _json({"error": "an order is text in UTF-8"}, 400)
        key, stamp = request.headers.get("Idempotency-Key"), request.headers.get("If-Match")

        def play() -> web.Response:
            if room.audience_of(request.match_info["token"]) is not audience:
                return web.Response(status=404, text=_WRONG_LINK)
            try:
                reply = room.order(audience, key, stamp and stamp.strip('"'), text)
            except BadOrder as error:
                return _json({"error": str(error)}, 400)
            return _json(reply, 409) if "refused" in reply else _json(room.record(audience))

        return await _call(room.later, play)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        channel = self._find(request)
        websocket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=limits.MESSAGE_BYTES, compress=False
        )
        await websocket.prepare(request)
        page = Socket(request, websocket)

        def join() -> None:
            if self._channel_of(request.match_info["token"]) is channel:
                channel.join(page)
            else:
                page.close(WITHDRAWN)

        def answer(message: Message) -> bytes:
            if page not in channel.pages:
                return _reply(message, refusal("This page has been closed."))
            try:
                return _reply(message, message.answer(channel))
            except Exception:
                traceback.print_exc()
                return _reply(message, refusal(_FAULT))

        writer = asyncio.create_task(page.write())
        try:
            await _call(channel.later, join)
            async for frame in websocket:
                if frame.type is not WSMsgType.TEXT:
                    break
                message = read_message(frame.data)
                if channel.messages.take():
                    reply = await _call(channel.later, partial(answer, message))
                    if isinstance(message, Act):
                        await _call(channel.later, channel.catch_up)
                    page.send(reply)
                else:
                    page.send(_reply(message, refusal(_TOO_FAST, busy=True)))
                    await asyncio.sleep(1 / limits.MESSAGES_A_SECOND)
        except (msgspec.DecodeError, RecursionError):
            await websocket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"That is not a message of Firefight's.")
        finally:
            channel.later(lambda: channel.leave(page))
            page.close(WSCloseCode.OK)
        await writer
        return websocket


class _Full(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        transport.write(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        transport.close()


async def _call(later: Later, work: Callable[[], T]) -> T:
    """Run ``work`` on the thread that ``later`` serves, and wait for it."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    later(run)
    return await asyncio.wrap_future(future)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def _reply(message: Message, reply: Json) -> bytes:
    return encode({"type": "reply", "id": message.id, "reply": reply})


def _json(value: Json, status: int = 200) -> web.Response:
    return web.Response(status=status, body=encode(value), content_type="application/json")
