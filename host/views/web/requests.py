"""Turns what a page sends into input for the game. Nothing in it is trusted."""

import json
import math
import time
from typing import Any

import msgspec

from host.dialogue.inputs import (
    Interrupt,
    Post,
    Screenful,
    SeatTaken,
    ToggleMicrophone,
    Typed,
    Typing,
)
from host.english.text import printable
from host.views.snapshot import occasion, people, racing
from host.views.web import forms
from host.views.web.feed import Client, Feed
from host.views.web.phones import RateLimit
from host.views.wording import command, is_command, of_button, worded


class _Sent(msgspec.Struct):
    request: list[Any]
    serial: int | None = None
    """Given if the page wants a receipt."""
    moment: int | None = None
    """Of the screen that it was sent from."""
    deadline: float = math.inf
    """When the page stops waiting for that receipt, by the clock in the host's messages."""


class _NotTakenError(Exception):
    """Its argument is the phrase that says why."""


class Requests:
    def __init__(self, feed: Feed, post: Post) -> None:
        self._feed = feed
        self._post = post
        # Faster than any hand, and with room for everyone else while one page floods.
        self._rate_limit = RateLimit(each=40, total=400, seconds=2)

    def take(self, client: Client, data: str) -> None:
        """A request is acted on at once or never, and its receipt says which."""
        try:
            sent = msgspec.convert(json.loads(data), _Sent)
        except (ValueError, RecursionError, msgspec.ValidationError):
            client.tell("unreadable")
            return
        refusal = None
        try:
            self._admit(client, sent)
            self._act(client, sent.request, self._feed.screens_since(sent.moment))
        except _NotTakenError as error:
            refusal = worded(str(error))
        if sent.serial is not None:
            client.receipts.append({"type": "receipt", "serial": sent.serial, "refusal": refusal})
            client.send(client.receipts[-1])

    def _admit(self, client: Client, sent: _Sent) -> None:
        party = client.ticket or "table"
        if not self._rate_limit.permits(party):
            raise _NotTakenError("too_fast")
        self._rate_limit.spend(party)
        if time.monotonic() > sent.deadline:
            raise _NotTakenError("held_up")

    def _act(self, client: Client, request: list[Any], screens: list[Screenful]) -> None:
        seat, shown = self._feed.seat_of(client), screens[0]
        match request:
            case ["sit", str() | None as name]:
                self._sit(client, name)
            case _ if client.ticket and seat is None:
                raise _NotTakenError("only_watching")
            case ["say", str(text)] if printable(text):
                _refuse_if_late(len({occasion(one.state, seat) for one in screens}) > 1)
                self._say(seat, printable(text))
            case ["reply", "yes" | "no" as word, int(asked_at)]:
                question = self._feed.question_for(seat)
                _refuse_if_late(question is None or question.moment != asked_at)
                self._feed.drop_question(seat)
                self._post(Typed(word, seat, private=True, answers_own_question=True))
            case ["typing", bool(first)]:
                self._post(Typing(seat, first))
            case ["press", str(words)]:
                self._say(seat, of_button(printable(words)), shown)
            case ["command", "undo" | "redo" as name]:
                self._say(seat, command(name, None), shown)
            case ["command", str(name)] if is_command(name):
                self._say(seat, command(name, self._feed.state.get("game")))
            case ["buzz", str(name)] if self._may_buzz(client, name):
                # The game knows which race a buzz was for. Out of a race it would be another move.
                phases = {one.state.get("phase") for one in screens[1:] if not racing(one.state)}
                _refuse_if_late(bool(phases - {shown.state.get("phase")}))
                self._feed.drop_question(seat)
                self._post(Typed(name, seat=name, pressed_on=shown))
            case ["form", str(name), list(values)] if not client.ticket and (
                typed := forms.filled_in(shown, name, values)
            ):
                self._post(typed)
            case ["hush"]:
                self._post(Interrupt())
            # Whether the room is listened to is for those at the machine to say.
            case ["microphone"] if not client.ticket:
                self._post(ToggleMicrophone())
            case _:
                raise _NotTakenError("not_possible")

    def _say(self, seat: str | None, text: str, screen: Screenful | None = None) -> None:
        self._feed.drop_question(seat)
        self._post(Typed(text, seat, private=seat is not None, pressed_on=screen))

    def _may_buzz(self, client: Client, name: str) -> bool:
        theirs = not client.ticket or name == self._feed.seat_of(client)
        return theirs and name in people(self._feed.state)

    def _sit(self, client: Client, name: str | None) -> None:
        if not client.ticket or name not in (None, *people(self._feed.state)):
            raise _NotTakenError("not_possible")
        is_anothers = name and self._feed.seats.is_held(name) and name != self._feed.seat_of(client)
        self._feed.sit(client.ticket, name)
        if name:
            client.tell("seat_yours", name=name)
        if name and is_anothers:
            self._post(SeatTaken(name))


def _refuse_if_late(late: bool) -> None:
    if late:
        raise _NotTakenError("moved_on")
