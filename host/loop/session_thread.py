"""Runs the session's calls on a thread of their own: one may wait for the disk or the referee."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from host.dialogue.announcements import Announcement

SessionCall = Callable[[], list[Announcement]]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SessionReplied:
    """The call has returned, so any move that it made has been saved."""

    announcements: list[Announcement]


@dataclass(frozen=True)
class SessionFailed:
    error: BaseException


SessionOutcome = SessionReplied | SessionFailed


def outcome_of(call: SessionCall) -> SessionOutcome:
    started = time.perf_counter()
    try:
        announcements = call()
    except BaseException as error:  # The loop is waiting for an outcome, whatever it is.
        _log.exception("The session failed")
        return SessionFailed(error)
    events = " ".join(one.event for one in announcements)
    _log.info("Replied in %.0f ms: %s", 1000 * (time.perf_counter() - started), events)
    return SessionReplied(announcements)


class SessionThread:
    def __init__(self, post: Callable[[SessionOutcome], None]) -> None:
        self._post = post
        self._calls: queue.SimpleQueue[SessionCall | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="session", daemon=True)
        self._thread.start()

    def run(self, call: SessionCall) -> None:
        self._calls.put(call)

    def close(self) -> None:
        self._calls.put(None)
        self._thread.join(1.0)

    def _work(self) -> None:
        while call := self._calls.get():
            self._post(outcome_of(call))
