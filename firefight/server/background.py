"""A server on a thread of its own, for a program whose main thread is busy with a window."""

import asyncio
import socket
from threading import Thread

from firefight.server.web import Server


class Background:
    def __init__(self, server: Server, listener: socket.socket) -> None:
        self.server = server
        self.loop = asyncio.new_event_loop()
        self._thread = Thread(target=self.loop.run_forever, name="server", daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(server.start(listener), self.loop).result()

    def stop(self) -> None:
        asyncio.run_coroutine_threadsafe(self.server.stop(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()
