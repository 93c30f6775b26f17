"""Runs the page's listeners on a thread of their own, so that no browser can hold up the game."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable
from typing import Any

from aiohttp import web

from host.inputs import Post
from host.views.web import assets
from host.views.web.feed import Feed
from host.views.web.listeners import Listener
from host.views.web.requests import Requests
from host.views.web.site import Site
from host.views.web.sockets import Sockets

# With no handler, a malformed request would print a traceback in the middle of the game.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class Server:
    def __init__(self, feed: Feed, post: Post, table: Listener, phones: Listener | None) -> None:
        self._feed = feed
        self._requests = Requests(feed, post)
        self._runners: list[web.AppRunner] = []
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, problem: _LOG.error("%s", problem))
        self._thread = threading.Thread(target=self._loop.run_forever, name="page", daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(table, phones), self._loop).result()

    def call(self, function: Callable[..., None], *args: Any) -> None:
        with contextlib.suppress(RuntimeError):  # Already stopped.
            self._loop.call_soon_threadsafe(function, *args)

    def stop(self) -> None:
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _start(self, table: Listener, phones: Listener | None) -> None:
        files, invitation = assets.load(), None
        if phones and phones.pairing:
            await self._open(phones, files, phone=True)
            # Only the table's own screen is given the way in.
            files = files | {"qr.svg": assets.qr_code(f"{phones.url}join?key={phones.pairing.key}")}
            invitation = {"url": phones.url, "code": phones.pairing.code}
        await self._open(table, files, phone=False, invitation=invitation)

    async def _open(self, listener: Listener, files: dict[str, assets.Asset], **about: Any) -> None:
        sockets = Sockets(self._feed, self._requests, **about)
        application = Site(listener, files, sockets.serve).application()
        application.on_shutdown.append(sockets.hang_up)
        runner = web.AppRunner(application, access_log=None, logger=_LOG, shutdown_timeout=0.5)
        await runner.setup()
        await web.SockSite(runner, listener.socket).start()
        self._runners.append(runner)

    async def _finish(self) -> None:
        await asyncio.gather(*(runner.cleanup() for runner in self._runners))
        leftovers = asyncio.all_tasks() - {asyncio.current_task()}
        for task in leftovers:
            task.cancel()
        await asyncio.gather(*leftovers, return_exceptions=True)
