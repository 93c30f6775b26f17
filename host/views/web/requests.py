"""Turns what a page sends into input for the game. Nothing in it is trusted."""

import json

from host.inputs import Interrupt, Post, ToggleMicrophone, Typed
from host.text import printable
from host.views.snapshot import buzzers
from host.views.web.allowance import Allowance
from host.views.web.feed import Feed, Guest
from host.views.wording import addressed, command, is_command, worded


class Requests:
    def __init__(self, feed: Feed, post: Post) -> None:
        self._feed = feed
        self._post = post
        # Faster than any hand, and with room for everyone else while one page floods.
        self._allowance = Allowance(each=40, total=400, seconds=2)

    def take(self, guest: Guest, data: str) -> None:
        party = guest.ticket or "table"
        if not self._allowance.permits(party):
            _notify(guest, "too_fast")
            return
        self._allowance.spend(party)
        try:
            request = json.loads(data)
        except (ValueError, RecursionError):
            return
        match request:
            case ["say", str(text)]:
                self._say(guest, printable(text))
            case ["choose", str(words)]:
                self._say(guest, addressed(printable(words)))
            case ["command", str(name)] if is_command(name):
                self._say(guest, command(name, self._feed.state.get("game")))
            case ["buzz", str(name)] if self._may_buzz(guest, name):
                self._post(Typed(name, seat=name))
            case ["hush"]:
                self._post(Interrupt())
            # Whether the room is listened to is for those at the machine to say.
            case ["microphone"] if not guest.ticket:
                self._post(ToggleMicrophone())
            case ["sit", str() | None as name]:
                self._sit(guest, name)

    def _say(self, guest: Guest, text: str) -> None:
        seat = self._feed.seat_of(guest)
        self._post(Typed(text, seat=seat, private=seat is not None))

    def _may_buzz(self, guest: Guest, name: str) -> bool:
        theirs = not guest.ticket or name == self._feed.seat_of(guest)
        return theirs and name in buzzers(self._feed.state).values()

    def _sit(self, guest: Guest, name: str | None) -> None:
        if not guest.ticket:
            return
        if name is None:
            self._feed.sit(guest.ticket, None)
        elif name in self._feed.seats_for(guest):
            self._feed.sit(guest.ticket, name)
            _notify(guest, "seat_yours", name=name)
        else:
            _notify(guest, "seat_taken", name=name)


def _notify(guest: Guest, phrase: str, /, **args: str) -> None:
    guest.send({"type": "private", "text": worded(phrase, **args)})
