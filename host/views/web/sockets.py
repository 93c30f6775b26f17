"""The live connection of each open page."""

import asyncio
import contextlib
from typing import Any

from aiohttp import WSMsgType, web

from host.views.web.captions import Message
from host.views.web.feed import Client, Feed
from host.views.web.requests import Requests

MAX_PAGES = 32
MAX_MESSAGE_BYTES = 4096
_MAX_BACKLOG = 2000
_HEARTBEAT_SECONDS = 5


class Sockets:
    """Those of one listener. `about` is what each page is told of itself on arrival."""

    def __init__(self, feed: Feed, requests: Requests, **about: Any) -> None:
        self._feed = feed
        self._requests = requests
        self._about = about
        self._outboxes: set[asyncio.Queue[Message | None]] = set()

    async def serve(self, request: web.Request, ticket: str | None) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE_BYTES, heartbeat=_HEARTBEAT_SECONDS, compress=False, timeout=1
        )
        if len(self._outboxes) >= MAX_PAGES:
            raise web.HTTPServiceUnavailable(text="Too many pages are open.")
        await socket.prepare(request)
        outbox: asyncio.Queue[Message | None] = asyncio.Queue()

        def send(message: Message) -> None:
            if outbox.qsize() < _MAX_BACKLOG:
                outbox.put_nowait(message)
            elif request.transport:
                # Cut off, a page that cannot keep up comes back and gets the present state.
                request.transport.abort()

        client = Client(send, ticket)
        self._outboxes.add(outbox)
        self._feed.arrive(client, **self._about)
        delivery = asyncio.create_task(_deliver(outbox, socket))
        try:
            async for received in socket:
                if received.type == WSMsgType.TEXT:
                    self._requests.take(client, received.data)
        finally:
            self._feed.leave(client)
            self._outboxes.remove(outbox)
            delivery.cancel()
        return socket

    async def hang_up(self, _: web.Application) -> None:
        """Each page still gets all that was said before."""
        for outbox in self._outboxes:
            outbox.put_nowait(None)


async def _deliver(outbox: asyncio.Queue[Message | None], socket: web.WebSocketResponse) -> None:
    with contextlib.suppress(ConnectionError):
        while message := await _next(outbox):
            await socket.send_json(message)
        await socket.close()


async def _next(outbox: asyncio.Queue[Message | None]) -> Message | None:
    """A script cannot see pings, so it is sent a pulse to tell a quiet table from a dead link."""
    try:
        async with asyncio.timeout(_HEARTBEAT_SECONDS):
            return await outbox.get()
    except TimeoutError:
        return {"type": "pulse"}
