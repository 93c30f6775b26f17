"""Clients of the page's server that are not browsers, so they can misbehave."""

import asyncio
import queue

import aiohttp

from host.dialogue.inputs import Typing
from host.views.web.view import WebView


class Served:
    """A page whose listener for phones is on loopback too, and what it has posted to the game."""

    def __init__(self, port=0, lan=True, home=None):
        self.posted = queue.Queue()
        self.view = WebView(self.posted.put, port, lan, address="127.0.0.1", home=home)

    def next_posted(self):
        return self.posted.get(timeout=10)

    def next_sent(self):
        """Passing over the keys that went into it."""
        return next(one for one in iter(self.next_posted, None) if not isinstance(one, Typing))


class Visitor:
    """One device, with its own cookies and at most one live connection."""

    def __init__(self, url):
        self.url, self.received, self.socket = url, [], None
        self._serial = 0
        self._runner = asyncio.Runner()
        self._client = self._runner.run(self._make_client())

    async def _make_client(self):
        return aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    def _run(self, awaitable):
        return self._runner.run(asyncio.wait_for(awaitable, 60))

    def fetch(self, path="", method="GET", **options):
        response = self._run(self._client.request(method, self.url + path, **options))
        response.content = self._run(response.read()).decode(errors="replace")
        return response

    def join(self, code):
        return self.fetch("join", "POST", data={"code": code})

    def open_socket(self, path, **options):
        self.socket = self._run(self._client.ws_connect(self.url + path, **options))

    def receive(self):
        return self._run(self.socket.receive_json())

    def connect(self, **options):
        self.open_socket("live", **options)
        return self.until("hello")

    def hang_up(self):
        self._run(self.socket.close())

    def send(self, *request, **envelope):
        """Unless told otherwise, it is in time, and from the screen that is showing."""
        self._serial += 1
        self._run(self.socket.send_json({"request": request, "serial": self._serial} | envelope))

    def refusal(self, *request, **envelope):
        """Sends it, and gives the host's reason for not taking it; None if it did."""
        self.send(*request, **envelope)
        return self.until("receipt", serial=self._serial)["refusal"]

    def send_raw(self, text):
        self._run(self.socket.send_str(text))

    def until(self, kind, **wanted):
        """The next message of this kind with these values; None if the host hangs up first."""
        while (frame := self._run(self.socket.receive())).type == aiohttp.WSMsgType.TEXT:
            self.received.append(message := frame.json())
            if message["type"] == kind and wanted.items() <= message.items():
                return message
        return None

    def close(self):
        self._run(self._client.close())
        self._runner.close()
