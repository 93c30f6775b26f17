"""What the open pages are told, and what a page that arrives late needs to catch up."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from host.announcements import Announcement, Status
from host.views import snapshot
from host.views.wording import worded

Message = dict[str, Any]

HISTORY = 100
_CLOCK_SLACK = 0.25


@dataclass(frozen=True, eq=False)
class Client:
    """One open page."""

    send: Callable[[Message], None]
    ticket: str | None = None
    """Which phone it is on; None on this machine's own screen."""


class Feed:
    """Used on the server's thread only."""

    def __init__(self) -> None:
        self.state: snapshot.State = {}
        self._clients: list[Client] = []
        self._holders: dict[str, str] = {}
        self._history: deque[Message] = deque(maxlen=HISTORY)
        self._held_back: deque[Announcement] = deque(maxlen=HISTORY)
        self._run = secrets.token_hex(8)
        self._serial = 0
        self._exchange = 0
        self._status, self._status_time = Status(), 0.0

    def arrive(self, client: Client, **about: Any) -> None:
        self._clients.append(client)
        client.send(
            {"type": "hello", "run": self._run, "history": list(self._history), **about}
            | {"status": self._status_now(), "table": self._table(client)}
        )
        self._show_table()

    def leave(self, client: Client) -> None:
        self._clients.remove(client)
        self._show_table()

    def show(self, announcement: Announcement) -> None:
        if announcement.private_to is not None:
            # Asking by phone while the host reads out a card must not be a way to see it early.
            if snapshot.ahead_of_the_tone(announcement.state, self.state):
                self._held_back.append(announcement)
            else:
                self._send_private(announcement)
            return
        if announcement.state != self.state:
            self.state = announcement.state
            self._show_table()
        if announcement.say:
            self._record(
                "said", announcement.say, cue=announcement.cue, caption=announcement.visible
            )

    def caption(self, text: str) -> None:
        self._exchange += 1
        self._record("heard", text, caption=worded("heard", text=text))

    def waiting(self) -> None:
        """Lines up to here are captioned together, however fast they came."""
        self._exchange += 1
        while self._held_back:
            self._send_private(self._held_back.popleft())

    def status(self, status: Status) -> None:
        # Pages count the seconds themselves, so they need to hear only of surprises.
        expected = self._status_now()
        self._status, self._status_time = status, time.monotonic()
        if _differs(expected, actual := self._status_now()):
            self._tell_all(actual)

    def seat_of(self, client: Client) -> str | None:
        seated = (name for name in snapshot.people(self.state) if name in self._holders)
        return next((name for name in seated if self._holders[name] == client.ticket), None)

    def seats_for(self, client: Client) -> list[str]:
        """A seat is kept for a phone that has gone quiet only until another asks for it."""
        taken = {self.seat_of(other) for other in self._clients if other.ticket != client.ticket}
        return [name for name in snapshot.people(self.state) if name not in taken]

    def sit(self, ticket: str, name: str | None) -> None:
        self._holders = {seat: held for seat, held in self._holders.items() if held != ticket}
        if name:
            self._holders[name] = ticket
        self._show_table()

    def _send_private(self, answer: Announcement) -> None:
        for client in self._clients:
            if answer.say and self.seat_of(client) == answer.private_to:
                client.send({"type": "private", "text": answer.say})

    def _record(self, kind: str, text: str, **more: Any) -> None:
        self._serial += 1
        entry = {"type": kind, "text": text, "serial": self._serial, "exchange": self._exchange}
        self._history.append(entry | more)
        self._tell_all(self._history[-1])

    def _tell_all(self, message: Message) -> None:
        for client in self._clients:
            client.send(message)

    def _show_table(self) -> None:
        for client in self._clients:
            client.send(self._table(client))

    def _table(self, client: Client) -> Message:
        return {
            "type": "table",
            "state": self.state,
            "buzzers": snapshot.buzzers(self.state),
            "lettersHidden": snapshot.letters_hidden(self.state),
            "seat": self.seat_of(client),
            "seats": self.seats_for(client),
        }

    def _status_now(self) -> Message:
        seconds, running = self._status.seconds_left, self._status.clock_running
        if seconds is not None and running:
            seconds = max(0.0, seconds - (time.monotonic() - self._status_time))
        listening = self._status.listening
        return {"type": "status", "listening": listening, "running": running, "seconds": seconds}


def _differs(one: Message, other: Message) -> bool:
    if one["seconds"] is None or other["seconds"] is None:
        return one != other
    drifted = abs(one["seconds"] - other["seconds"]) > _CLOCK_SLACK
    return drifted or one | {"seconds": None} != other | {"seconds": None}
