"""The page as the loop sees it. It is served on a thread of its own."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aiohttp import web

from host.dialogue.announcements import Announcement, Status
from host.dialogue.inputs import NoPhoneCame, Post
from host.phrasing.lines import Line, line
from host.system.restarts import PartLost, run_with_restarts
from host.views.web.feed import Feed
from host.views.web.listeners import LOOPBACK, Listener, own_address
from host.views.web.phones import FILE_NAME, Pairing, PhoneSeats
from host.views.web.requests import Requests
from host.views.web.site import Asset, Site, load_assets, qr_code
from host.views.web.sockets import Sockets

# With no handler, a malformed request would print a traceback in the middle of the game.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_STOPPING_SECONDS = 5.0


class WebView:
    """Serves from the moment it is made. Port None is the usual one, and 0 any that is free.

    With `lan`, phones that have the code may join at `address`, which is by default this
    machine's own on the local network. Their seats are kept in `home`.
    """

    def __init__(
        self,
        post: Post,
        port: int | None = 0,
        lan: bool = False,
        *,
        address: str | None = None,
        home: Path | None = None,
    ) -> None:
        seats = PhoneSeats(home / FILE_NAME if home and lan else None)
        with contextlib.ExitStack() as unless_serving:
            table, phones = Listener(LOOPBACK, port), None
            unless_serving.enter_context(table.socket)
            if lan:
                phones = Listener(address or own_address(), port, Pairing(seats.name_of))
                unless_serving.enter_context(phones.socket)
            self._feed = Feed(seats)
            self._server = _Server(self._feed, post, table, phones)
            unless_serving.pop_all()
        self.url = table.url
        self.phone_url = phones.url if phones else None
        self.join_code = phones.pairing.code if phones and phones.pairing else None

    def welcome(self) -> list[Line]:
        lines = [line("views.page", url=self.url)]
        if self.join_code:
            lines.append(line("views.phones", url=self.phone_url, code=list(self.join_code)))
        return lines

    def expect_a_phone(self, seconds: float) -> None:
        """If none has got through by then, the table is told what usually blocks it."""
        self._server.call(self._server.expect_a_phone, seconds)

    def show(self, announcement: Announcement) -> None:
        self._server.call(self._feed.show, announcement)

    def caption(self, text: str) -> None:
        self._server.call(self._feed.caption, text)

    def status(self, status: Status) -> None:
        self._server.call(self._feed.status, status)

    def waiting(self) -> None:
        self._server.call(self._feed.waiting)

    def close(self) -> None:
        self._server.call(self._feed.say_goodbye)
        self._server.stop()


class _Server:
    """Runs the listeners on a thread of their own, so that no browser can hold up the game."""

    def __init__(self, feed: Feed, post: Post, table: Listener, phones: Listener | None) -> None:
        self._feed = feed
        self._requests = Requests(feed, post)
        self._runners: list[web.AppRunner] = []
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(_log_problem)
        self._post, self._listeners, self._lost = post, (table, phones), False
        work = (self._loop.run_forever, self._give_up)
        self._thread = threading.Thread(
            target=run_with_restarts, args=work, name="page", daemon=True
        )
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(table, phones), self._loop).result()

    def call(self, function: Callable[..., None], *args: Any) -> None:
        if not self._lost:
            with contextlib.suppress(RuntimeError):  # Already stopped.
                self._loop.call_soon_threadsafe(function, *args)

    def expect_a_phone(self, seconds: float) -> None:
        _, phones = self._listeners

        def check() -> None:
            if phones and not phones.was_reached:
                self._post(NoPhoneCame())

        self._loop.call_later(seconds, check)

    def stop(self) -> None:
        if self._loop.is_closed():
            return
        if not self._lost:
            with contextlib.suppress(TimeoutError):
                finishing = asyncio.run_coroutine_threadsafe(self._finish(), self._loop)
                finishing.result(_STOPPING_SECONDS)
            self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(_STOPPING_SECONDS)
        if not self._thread.is_alive():
            self._loop.close()

    def _give_up(self) -> None:
        """Hangs up, so that a page shows that it is cut off and not a game that stands still."""
        self._lost = True
        self._post(PartLost("page"))
        try:
            self._loop.run_until_complete(self._finish())
        except BaseException:
            _LOG.exception("The pages could not be disconnected")
        for listener in filter(None, self._listeners):
            listener.socket.close()

    async def _start(self, table: Listener, phones: Listener | None) -> None:
        files, invitation = load_assets(), None
        if phones and phones.pairing:
            await self._open(phones, files, phone=True)
            # Only the table's own screen is given the way in.
            files = files | {"qr.svg": qr_code(f"{phones.url}join?key={phones.pairing.key}")}
            invitation = {"url": phones.url, "code": phones.pairing.code}
        await self._open(table, files, phone=False, invitation=invitation)

    async def _open(self, listener: Listener, files: dict[str, Asset], **about: Any) -> None:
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


def _log_problem(_: asyncio.AbstractEventLoop, problem: dict[str, Any]) -> None:
    # The rest of `problem` quotes a callback's arguments, which may be a player's words.
    _LOG.error("A task of the page failed", exc_info=problem.get("exception"))
