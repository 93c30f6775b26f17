"""The page, as the loop sees it."""

import contextlib
from pathlib import Path

from host.dialogue.announcements import Announcement, Status
from host.dialogue.inputs import Post
from host.phrasing.lines import Line, line
from host.views.web.feed import Feed
from host.views.web.listeners import LOOPBACK, Listener, own_address
from host.views.web.pairing import Pairing
from host.views.web.seats import FILE_NAME, PhoneSeats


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
        # A game with no page should not wait for aiohttp to load.
        from host.views.web.server import Server

        seats = PhoneSeats(home / FILE_NAME if home and lan else None)
        with contextlib.ExitStack() as unless_serving:
            table = unless_serving.enter_context(Listener(LOOPBACK, port))
            phones = None
            if lan:
                phones = unless_serving.enter_context(
                    Listener(address or own_address(), port, Pairing(seats.name_of))
                )
            self._feed = Feed(seats)
            self._server = Server(self._feed, post, table, phones)
            unless_serving.pop_all()
        self.url = table.url
        self.phone_url = phones.url if phones else None
        self.join_code = phones.pairing.code if phones and phones.pairing else None

    def welcome(self) -> list[Line]:
        lines = [line("views.page", url=self.url)]
        if self.join_code:
            lines.append(line("views.phones", url=self.phone_url, code=list(self.join_code)))
        return lines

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
