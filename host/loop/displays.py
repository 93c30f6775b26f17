"""The views, and what they were showing at each instant."""

import math
from collections import deque
from collections.abc import Sequence

from host.announcements import Announcement, Status, View


class Displays:
    def __init__(self, views: Sequence[View]) -> None:
        self._views = views
        self._moments: deque[tuple[float, int]] = deque(maxlen=64)
        self._status: Status | None = None
        self._owed_waiting = False

    @property
    def greeted(self) -> bool:
        return bool(self._moments)

    def show(self, announcement: Announcement, now: float) -> None:
        if announcement.private_to is None:
            self._moments.append((now, announcement.moment))
        self._owed_waiting = True
        for view in self._views:
            view.show(announcement)

    def moment_at(self, time: float) -> int | None:
        """Of the latest announcement shown by then, or failing that the earliest known."""
        earliest = self._moments[0][1] if self._moments else None
        return next((moment for at, moment in reversed(self._moments) if at <= time), earliest)

    def caption(self, text: str) -> None:
        for view in self._views:
            view.caption(text)

    def status(self, status: Status) -> None:
        """Passed on when it changes; a running clock changes once a second."""
        if self._status is None or _coarse(status) != _coarse(self._status):
            self._status = status
            for view in self._views:
                view.status(status)

    def all_said(self) -> None:
        if self._owed_waiting:
            self._owed_waiting = False
            for view in self._views:
                view.waiting()


def _coarse(status: Status) -> tuple[bool, bool, int | None]:
    seconds = None if status.seconds_left is None else math.ceil(status.seconds_left)
    return status.listening, status.clock_running, seconds
