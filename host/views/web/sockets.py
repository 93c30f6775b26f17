"""The live connection of each open page.

A page that comes back names the link that it lost. Nothing more is taken from that link, so the
receipts that the page is then given are final.
"""

import asyncio
import contextlib
import secrets
import time
from typing import Any
from weakref import WeakSet

from aiohttp import WSMsgType, web

from host.views.web.feed import Client, Feed, Message
from host.views.web.requests import Requests

MAX_PAGES = 32
MAX_MESSAGE_BYTES = 4096
_LINKS_KEPT = 256
_MAX_BACKLOG = 2000
_HEARTBEAT_SECONDS = 5


class Sockets:
    """Those of one listener. `about` is what each page is told of itself on arrival."""

    def __init__(self, feed: Feed, requests: Requests, **about: Any) -> None:
        self._feed = feed
        self._requests = requests
        self._about = about
        self._outboxes: set[asyncio.Queue[Message | None]] = set()
        self._links: dict[str, Client] = {}
        self._given_up: WeakSet[Client] = WeakSet()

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
        receipts = self._give_up(request.query.get("after", ""))
        self._feed.arrive(client, link=self._name(client), receipts=receipts, **self._about)
        delivery = asyncio.create_task(_deliver(outbox, socket))
        try:
            async for received in socket:
                if received.type == WSMsgType.TEXT and client not in self._given_up:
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

    def _name(self, client: Client) -> str:
        self._links[name := secrets.token_hex(8)] = client
        if len(self._links) > _LINKS_KEPT:
            del self._links[next(iter(self._links))]
        return name

    def _give_up(self, link: str) -> list[Message] | None:
        """Its receipts; None for a link that is not known, such as one to an earlier host."""
        if (client := self._links.get(link)) is None:
            return None
        self._given_up.add(client)
        return list(client.receipts)


async def _deliver(outbox: asyncio.Queue[Message | None], socket: web.WebSocketResponse) -> None:
    with contextlib.suppress(ConnectionError):
        while message := await _next(outbox):
            await socket.send_json(message | {"clock": time.monotonic()})
        await socket.close()


async def _next(outbox: asyncio.Queue[Message | None]) -> Message | None:
    """A script cannot see pings, so it is sent a pulse to tell a quiet table from a dead link."""
    try:
        async with asyncio.timeout(_HEARTBEAT_SECONDS):
            return await outbox.get()
    except TimeoutError:
        return {"type": "pulse"}
