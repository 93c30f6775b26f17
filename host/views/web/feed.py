"""What the open pages are told, and what a page that arrives late needs to catch up."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from host.dialogue.announcements import Announcement, Status
from host.dialogue.inputs import Screenful
from host.views import snapshot
from host.views.web import forms
from host.views.web.phones import PhoneSeats
from host.views.wording import worded

Message = dict[str, Any]

HISTORY = 100
_ENDS_A_VERDICT = ("undone", "game_began")
_CLOCK_SLACK = 0.25
_SCREENS_KEPT = 64
_RECEIPTS_KEPT = 100
_MAY_RENAME = ("renamed", "undone", "redone")
_QUESTION = "question"
_DEPENDS_ON = {"score": ("scores",), "help": ("phase",), "rules": (), "records": ()}
"""By a private answer's event, what in the state can outdate it. For any other, all of it."""


class Captions:
    """What has been heard and said in public."""

    def __init__(self) -> None:
        self.history: deque[Message] = deque(maxlen=HISTORY)
        self.verdict: list[Message] = []
        """The lines of the last one, however long ago."""
        self._serial = 0
        self._exchange = 0

    def said(self, announcement: Announcement) -> Message:
        entry = self._record("said", announcement.say, announcement.visible)
        entry["cue"] = announcement.cue
        if announcement.is_verdict:
            goes_on = self.verdict and self.verdict[-1]["serial"] == self._serial - 1
            self.verdict = [*self.verdict, entry] if goes_on else [entry]
        elif announcement.event in _ENDS_A_VERDICT:
            self.verdict = []
        return entry | {"verdict": self.verdict}

    def heard(self, text: str) -> Message:
        self.end_exchange()
        return self._record("heard", text, worded("heard", text=text)) | {"verdict": self.verdict}

    def end_exchange(self) -> None:
        """Lines up to here are captioned together, however fast they came."""
        self._exchange += 1

    def _record(self, kind: str, text: str, caption: str) -> Message:
        self._serial += 1
        entry = {"type": kind, "text": text, "caption": caption}
        self.history.append(entry | {"serial": self._serial, "exchange": self._exchange})
        return self.history[-1]


@dataclass(frozen=True, eq=False)
class Client:
    """One open page."""

    send: Callable[[Message], None]
    ticket: str | None = None
    """Which phone it is on; None on this machine's own screen."""
    receipts: deque[Message] = field(default_factory=lambda: deque(maxlen=_RECEIPTS_KEPT))

    def tell(self, phrase: str, /, **args: str) -> None:
        self.send({"type": "private", "text": worded(phrase, **args)})


class Feed:
    """Used on the server's thread only."""

    def __init__(self, seats: PhoneSeats) -> None:
        self.seats = seats
        self._screens = deque([Screenful({}, 0)], maxlen=_SCREENS_KEPT)
        self._clients: list[Client] = []
        self._captions = Captions()
        self._held_back: deque[Announcement] = deque(maxlen=HISTORY)
        self._answers: dict[str, Announcement] = {}
        """By seat, the private answer that is showing."""
        self._run = secrets.token_hex(8)
        self._status, self._status_time = Status(), 0.0

    @property
    def state(self) -> snapshot.State:
        return self._screens[-1].state

    def screens_since(self, moment: int | None) -> list[Screenful]:
        """From the one of that moment to the present one, which is all there is for None."""
        screens = list(self._screens)
        for at in reversed(range(len(screens))):
            if moment in (None, screens[at].moment):
                return screens[at:]
        # A screen too old to be remembered showed nothing that is still so.
        return [Screenful({}, moment or 0), *screens]

    def question_for(self, seat: str | None) -> Announcement | None:
        """The one that is open on that seat's phone."""
        latest = self._answers.get(seat or "")
        return latest if latest and latest.event == _QUESTION else None

    def drop_question(self, seat: str | None) -> None:
        if seat and self.question_for(seat):
            self._withdraw(seat)

    def arrive(self, client: Client, **about: Any) -> None:
        self._clients.append(client)
        said = {"history": list(self._captions.history), "verdict": self._captions.verdict}
        client.send(
            {"type": "hello", "run": self._run, **said, **about}
            | {"status": self._status_now(), "table": self._table(client)}
        )
        if question := self.question_for(self.seat_of(client)):
            client.send(_private(question))
        self._tell_of_lost_seats()

    def leave(self, client: Client) -> None:
        self._clients.remove(client)

    def show(self, announcement: Announcement) -> None:
        if announcement.private_to is not None:
            # Asking by phone while the host reads out a card must not be a way to see it early.
            if snapshot.ahead_of_the_tone(announcement.state, self.state):
                self._held_back.append(announcement)
            else:
                self._send_private(announcement)
            return
        if announcement.state != self.state:
            self._withdraw_outdated_answers(announcement)
            if announcement.event in _MAY_RENAME:
                for old, new in snapshot.renamed(self.state, announcement.state):
                    self.seats.rename(old, new)
            self._screens.append(Screenful(announcement.state, announcement.moment))
            self._show_table()
        if announcement.say:
            self._tell_all(self._captions.said(announcement))

    def caption(self, text: str) -> None:
        self._tell_all(self._captions.heard(text))

    def waiting(self) -> None:
        self._captions.end_exchange()
        while self._held_back:
            self._send_private(self._held_back.popleft())

    def say_goodbye(self) -> None:
        self._tell_all({"type": "goodbye"})

    def status(self, status: Status) -> None:
        # Pages count the seconds themselves, so they need to hear only of surprises.
        expected = self._status_now()
        self._status, self._status_time = status, time.monotonic()
        if _differs(expected, actual := self._status_now()):
            self._tell_all(actual)

    def seat_of(self, client: Client) -> str | None:
        name = self.seats.name_of(client.ticket) if client.ticket else None
        return name if name in snapshot.people(self.state) else None

    def sit(self, ticket: str, name: str | None) -> None:
        self.drop_question(self.seats.name_of(ticket))
        self.drop_question(name)
        self.seats.sit(ticket, name)
        self._show_table()
        self._tell_of_lost_seats()

    def _tell_of_lost_seats(self) -> None:
        """A phone that was asleep hears of it when it wakes."""
        for client in self._clients:
            if name := self.seats.take_loss(client.ticket):
                client.tell("seat_lost", name=name)

    def _send_private(self, answer: Announcement) -> None:
        overtaken = answer.event == _QUESTION and answer.moment < self._screens[-1].moment
        if answer.say and answer.private_to and not overtaken:
            self._answers[answer.private_to] = answer
            self._tell_seat(answer.private_to, _private(answer))

    def _withdraw_outdated_answers(self, change: Announcement) -> None:
        for seat, answer in list(self._answers.items()):
            if answer.event == _QUESTION:
                # Public news waits to be spoken, so it may be older than a question that did not.
                outdated = change.moment >= answer.moment
            else:
                keys = _DEPENDS_ON.get(answer.event, change.state.keys())
                outdated = any(answer.state.get(key) != change.state.get(key) for key in keys)
            if outdated:
                self._withdraw(seat)

    def _withdraw(self, seat: str) -> None:
        del self._answers[seat]
        self._tell_seat(seat, {"type": "outdated"})

    def _tell_seat(self, seat: str, message: Message) -> None:
        for client in self._clients:
            if self.seat_of(client) == seat:
                client.send(message)

    def _tell_all(self, message: Message) -> None:
        for client in self._clients:
            client.send(message)

    def _show_table(self) -> None:
        for client in self._clients:
            client.send(self._table(client))

    def _table(self, client: Client) -> Message:
        state, seat = self.state, self.seat_of(client)
        watching = client.ticket is not None and seat is None
        buzzers = {key: name for key, name in snapshot.buzzers(state).items() if not watching}
        return {
            "type": "table",
            "state": state,
            "moment": self._screens[-1].moment,
            "occasion": snapshot.occasion(state, seat),
            "card": snapshot.card(state),
            "racing": snapshot.racing(state),
            "lettersHidden": snapshot.letters_hidden(state),
            "seat": seat,
            "seats": {name: self.seats.is_held(name) for name in snapshot.people(state)},
            "watching": watching,
            "actsForAll": snapshot.acts_for_all(state, seat),
            "forms": [] if client.ticket else [asdict(form) for form in forms.offered(state)],
            "barred": snapshot.barred(state, seat),
            "buttons": [] if watching else snapshot.buttons(state, seat),
            "buzzers": {key: name for key, name in buzzers.items() if seat in (None, name)},
        }

    def _status_now(self) -> Message:
        seconds, running = self._status.seconds_left, self._status.clock_running
        if seconds is not None and running:
            seconds = max(0.0, seconds - (time.monotonic() - self._status_time))
        listening = self._status.listening
        return {"type": "status", "listening": listening, "running": running, "seconds": seconds}


def _private(answer: Announcement) -> Message:
    question = answer.moment if answer.event == _QUESTION else None
    return {"type": "private", "text": answer.say, "question": question}


def _differs(one: Message, other: Message) -> bool:
    if one["seconds"] is None or other["seconds"] is None:
        return one != other
    drifted = abs(one["seconds"] - other["seconds"]) > _CLOCK_SLACK
    return drifted or one | {"seconds": None} != other | {"seconds": None}
