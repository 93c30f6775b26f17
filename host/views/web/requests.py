"""Turns what a page sends into input for the game. Nothing in it is trusted."""

import json

from host.inputs import Interrupt, Post, ToggleMicrophone, Typed
from host.text import printable
from host.views.snapshot import buzzers
from host.views.web.feed import Client, Feed
from host.views.web.rate_limit import RateLimit
from host.views.wording import addressed, command, is_command, worded


class Requests:
    def __init__(self, feed: Feed, post: Post) -> None:
        self._feed = feed
        self._post = post
        # Faster than any hand, and with room for everyone else while one page floods.
        self._rate_limit = RateLimit(each=40, total=400, seconds=2)

    def take(self, client: Client, data: str) -> None:
        party = client.ticket or "table"
        if not self._rate_limit.permits(party):
            _notify(client, "too_fast")
            return
        self._rate_limit.spend(party)
        try:
            request = json.loads(data)
        except (ValueError, RecursionError):
            return
        match request:
            case ["say", str(text)]:
                self._say(client, printable(text))
            case ["choose", str(words)]:
                self._say(client, addressed(printable(words)))
            case ["command", str(name)] if is_command(name):
                self._say(client, command(name, self._feed.state.get("game")))
            case ["buzz", str(name)] if self._may_buzz(client, name):
                self._post(Typed(name, seat=name))
            case ["hush"]:
                self._post(Interrupt())
            # Whether the room is listened to is for those at the machine to say.
            case ["microphone"] if not client.ticket:
                self._post(ToggleMicrophone())
            case ["sit", str() | None as name]:
                self._sit(client, name)

    def _say(self, client: Client, text: str) -> None:
        seat = self._feed.seat_of(client)
        self._post(Typed(text, seat=seat, private=seat is not None))

    def _may_buzz(self, client: Client, name: str) -> bool:
        theirs = not client.ticket or name == self._feed.seat_of(client)
        return theirs and name in buzzers(self._feed.state).values()

    def _sit(self, client: Client, name: str | None) -> None:
        if not client.ticket:
            return
        if name is None:
            self._feed.sit(client.ticket, None)
        elif name in self._feed.seats_for(client):
            self._feed.sit(client.ticket, name)
            _notify(client, "seat_yours", name=name)
        else:
            _notify(client, "seat_taken", name=name)


def _notify(client: Client, phrase: str, /, **args: str) -> None:
    client.send({"type": "private", "text": worded(phrase, **args)})
