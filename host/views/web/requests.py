"""Turns what a page sends into input for the game. Nothing in it is trusted."""

import json

from host.inputs import Interrupt, Post, Screenful, SeatTaken, ToggleMicrophone, Typed, Typing
from host.text import printable
from host.views.snapshot import people
from host.views.web.feed import Client, Feed
from host.views.web.rate_limit import RateLimit
from host.views.wording import command, is_command, of_button


class Requests:
    def __init__(self, feed: Feed, post: Post) -> None:
        self._feed = feed
        self._post = post
        # Faster than any hand, and with room for everyone else while one page floods.
        self._rate_limit = RateLimit(each=40, total=400, seconds=2)

    def take(self, client: Client, data: str) -> None:
        party = client.ticket or "table"
        if not self._rate_limit.permits(party):
            client.tell("too_fast")
            return
        self._rate_limit.spend(party)
        try:
            request = json.loads(data)
        except (ValueError, RecursionError):
            return
        match request:
            case ["sit", str() | None as name]:
                self._sit(client, name)
            case [*_] if client.ticket and self._feed.seat_of(client) is None:
                client.tell("only_watching")
            case ["say", str(text)] if printable(text):
                self._say(client, printable(text))
            case ["typing", bool(first)]:
                self._post(Typing(self._feed.seat_of(client), first))
            case ["press", str(words), int(moment)]:
                self._press(client, of_button(printable(words)), moment)
            case ["command", "undo" | "redo" as name, int(moment)]:
                self._press(client, command(name, None), moment)
            case ["command", str(name), int(moment)] if is_command(name):
                self._say(client, command(name, self._feed.state.get("game")))
            case ["buzz", str(name), int(moment)] if self._may_buzz(client, name):
                self._post(Typed(name, seat=name, pressed_on=self._feed.screen_at(moment)))
            case ["hush"]:
                self._post(Interrupt())
            # Whether the room is listened to is for those at the machine to say.
            case ["microphone"] if not client.ticket:
                self._post(ToggleMicrophone())

    def _press(self, client: Client, text: str, moment: int) -> None:
        # A screen too old to be remembered showed nothing that is still so.
        self._say(client, text, self._feed.screen_at(moment) or Screenful({}, moment))

    def _say(self, client: Client, text: str, screen: Screenful | None = None) -> None:
        seat = self._feed.seat_of(client)
        self._post(Typed(text, seat, private=seat is not None, pressed_on=screen))

    def _may_buzz(self, client: Client, name: str) -> bool:
        theirs = not client.ticket or name == self._feed.seat_of(client)
        return theirs and name in people(self._feed.state)

    def _sit(self, client: Client, name: str | None) -> None:
        if not client.ticket or name not in (None, *people(self._feed.state)):
            return
        is_anothers = name and self._feed.seats.is_held(name) and name != self._feed.seat_of(client)
        self._feed.sit(client.ticket, name)
        if name:
            client.tell("seat_yours", name=name)
        if name and is_anothers:
            self._post(SeatTaken(name))
