"""The views, and what they were showing at each instant."""

import logging
import math
from collections import deque
from collections.abc import Callable, Sequence

from host.dialogue.announcements import Announcement, Status, View
from host.system.restarts import RestartLimit

_log = logging.getLogger(__name__)


class Displays:
    """A view that raises misses that one call. One that keeps raising is dropped."""

    def __init__(self, views: Sequence[View], on_lost: Callable[[Exception], None]) -> None:
        self._views = [(view, RestartLimit()) for view in views]
        self._on_lost = on_lost
        self._moments: deque[tuple[float, int]] = deque(maxlen=64)
        self._status: Status | None = None
        self._owed_waiting = False

    @property
    def greeted(self) -> bool:
        return bool(self._moments)

    @property
    def all_lost(self) -> bool:
        return not self._views

    def show(self, announcement: Announcement, now: float) -> None:
        if announcement.private_to is None:
            self._moments.append((now, announcement.moment))
        self._owed_waiting = True
        self._each(lambda view: view.show(announcement))

    def moment_at(self, time: float) -> int | None:
        """Of the latest announcement shown by then, or failing that the earliest known."""
        earliest = self._moments[0][1] if self._moments else None
        return next((moment for at, moment in reversed(self._moments) if at <= time), earliest)

    def caption(self, text: str) -> None:
        self._each(lambda view: view.caption(text))

    def status(self, status: Status) -> None:
        """Passed on when it changes; a running clock changes once a second."""
        if self._status is None or _coarse(status) != _coarse(self._status):
            self._status = status
            self._each(lambda view: view.status(status))

    def all_said(self) -> None:
        if self._owed_waiting:
            self._owed_waiting = False
            self._each(lambda view: view.waiting())

    def _each(self, call: Callable[[View], None]) -> None:
        for view, limit in tuple(self._views):
            try:
                call(view)
            except BrokenPipeError:
                raise  # Whatever read our output has finished, and so have we.
            except Exception as error:
                _log.exception("%s failed", type(view).__name__)
                if not limit.take():
                    self._views.remove((view, limit))
                    self._on_lost(error)


def _coarse(status: Status) -> tuple[bool, bool, int | None]:
    seconds = None if status.seconds_left is None else math.ceil(status.seconds_left)
    return status.listening, status.clock_running, seconds
