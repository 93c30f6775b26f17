"""The calls that wait for the session, which takes one at a time, and recovery if one raises."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from host.dialogue import Session
from host.dialogue.announcements import Announcement
from host.errors import HostError
from host.loop.session_thread import SessionCall, SessionOutcome, SessionReplied
from host.phrasing.lines import line
from host.understanding.meaning import Context

OnReply = Callable[[list[Announcement]], None]


@dataclass(frozen=True)
class _PendingCall:
    call: SessionCall
    on_reply: OnReply
    recoverable: bool


class SessionQueue:
    """While it is `busy` the session belongs to another thread, and only its settings are read."""

    def __init__(self, session: Session, run: Callable[[SessionCall], None]) -> None:
        self._session, self._run = session, run
        self._pending: deque[_PendingCall] = deque()
        self.busy_since = 0.0
        self.context_before = Context(None, "setup")
        """What could be said when the session was last free."""

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def add(
        self, call: SessionCall, on_reply: OnReply, now: float, recoverable: bool = True
    ) -> None:
        self._pending.append(_PendingCall(call, on_reply, recoverable))
        if len(self._pending) == 1:
            self.busy_since, self.context_before = now, self._session.context_at(None)
            self._run(call)

    def finish(self, outcome: SessionOutcome) -> None:
        """Raises the session's error if play cannot go on from it."""
        first = self._pending[0]
        if isinstance(outcome, SessionReplied):
            first.on_reply(outcome.announcements)
            self._pending.popleft()
        elif first.recoverable:
            recover = partial(_recover, self._session, outcome.error)
            self._pending[0] = _PendingCall(recover, first.on_reply, recoverable=False)
        else:
            raise outcome.error
        if self._pending:
            self._run(self._pending[0].call)


def in_play(session: Session) -> bool:
    at_rest = session.context_at(None).phase in ("setup", "paused", "over")
    return not at_rest and not session.finished


def _recover(session: Session, error: BaseException) -> list[Announcement]:
    """Pauses, so that a timer cannot meet the fault again and resuming says where play stands."""
    cause = str(error) if isinstance(error, HostError) else line("devices.own_fault")
    phrase = "devices.fault_in_play" if in_play(session) else "devices.fault_at_rest"
    return session.recover(line(phrase, "unclear", cause=cause))
