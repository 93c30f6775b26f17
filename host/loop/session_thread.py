"""Runs the session's calls on a thread of their own: one may wait for the disk or the referee."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from host.dialogue import Session
from host.dialogue.announcements import Announcement
from host.errors import HostError
from host.phrasing.lines import line
from host.understanding.meaning import Context

SessionTask = Callable[[], list[Announcement]]

_log = logging.getLogger(__name__)

OnReply = Callable[[list[Announcement]], None]


@dataclass(frozen=True)
class SessionReplied:
    """The task has returned, so any move that it made has been saved."""

    announcements: list[Announcement]


@dataclass(frozen=True)
class SessionFailed:
    error: BaseException


SessionOutcome = SessionReplied | SessionFailed


def outcome_of(task: SessionTask) -> SessionOutcome:
    started = time.perf_counter()
    try:
        announcements = task()
    except BaseException as error:  # The loop is waiting for an outcome, whatever it is.
        _log.exception("The session failed")
        return SessionFailed(error)
    events = " ".join(one.event for one in announcements)
    _log.info("Replied in %.0f ms: %s", 1000 * (time.perf_counter() - started), events)
    return SessionReplied(announcements)


class SessionThread:
    def __init__(self, post: Callable[[SessionOutcome], None]) -> None:
        self._post = post
        self._tasks: queue.SimpleQueue[SessionTask | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="session", daemon=True)
        self._thread.start()

    def run(self, task: SessionTask) -> None:
        self._tasks.put(task)

    def close(self) -> None:
        self._tasks.put(None)
        self._thread.join(1.0)

    def _work(self) -> None:
        while task := self._tasks.get():
            self._post(outcome_of(task))


@dataclass(frozen=True)
class _PendingTask:
    task: SessionTask
    on_reply: OnReply
    recoverable: bool


class SessionQueue:
    """The tasks that wait for the session, which takes one at a time.

    While it is `busy` the session belongs to another thread, and only its settings are read.
    """

    def __init__(self, session: Session, run: Callable[[SessionTask], None]) -> None:
        self._session, self._run = session, run
        self._pending: deque[_PendingTask] = deque()
        self.busy_since = 0.0
        self.context_before = Context(None, "setup")
        """What could be said when the session was last free."""

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def add(
        self, task: SessionTask, on_reply: OnReply, now: float, recoverable: bool = True
    ) -> None:
        self._pending.append(_PendingTask(task, on_reply, recoverable))
        if len(self._pending) == 1:
            self.busy_since, self.context_before = now, self._session.context_at(None)
            self._run(task)

    def finish(self, outcome: SessionOutcome) -> None:
        """Raises the session's error if play cannot go on from it."""
        first = self._pending[0]
        if isinstance(outcome, SessionReplied):
            first.on_reply(outcome.announcements)
            self._pending.popleft()
        elif first.recoverable:
            recover = partial(_recover, self._session, outcome.error)
            self._pending[0] = _PendingTask(recover, first.on_reply, recoverable=False)
        else:
            raise outcome.error
        if self._pending:
            self._run(self._pending[0].task)


def in_play(session: Session) -> bool:
    at_rest = session.context_at(None).phase in ("setup", "paused", "over")
    return not at_rest and not session.finished


def _recover(session: Session, error: BaseException) -> list[Announcement]:
    """Pauses, so that a timer cannot meet the fault again and resuming says where play stands."""
    cause = str(error) if isinstance(error, HostError) else line("devices.own_fault")
    phrase = "devices.fault_in_play" if in_play(session) else "devices.fault_at_rest"
    return session.recover(line(phrase, "unclear", cause=cause))
