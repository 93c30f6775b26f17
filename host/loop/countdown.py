"""Counts down the session's timer. It is handed the time, and reads no clock."""

from host.games.game import Timer

_LATE_SECONDS = 1.5
"""Speech that begins this long after the time is up no longer holds the timer."""
_LONGEST_OVERTIME = 12.0


class Countdown:
    def __init__(self) -> None:
        self.running = False
        self._timer: Timer | None = None
        self._counted: Timer | None = None
        """The latest timer that there was. Back after a pause, it goes on where it stopped."""
        self._interrupted: tuple[Timer | None, float] = None, 0.0
        """So does the one before it, with this long to run, back after the host's question."""
        self._remaining = 0.0
        self._last_tick = 0.0

    def tick(self, timer: Timer | None, silent: bool, now: float) -> None:
        """Counts the time since the last tick, then follows `timer` while the host is `silent`."""
        if self.running:
            self._remaining -= now - self._last_tick
        if timer is not None and timer != self._counted:
            earlier, left = self._interrupted
            self._interrupted = self._counted, self._remaining
            self._counted, self._remaining = timer, left if timer == earlier else timer.seconds
        self._timer, self._last_tick = timer, now
        self.running = timer is not None and silent

    def skip_to(self, now: float) -> None:
        """The time since the last tick does not count."""
        self._last_tick = now

    def take_expiry(self, unanswered_since: float | None) -> bool:
        """`unanswered_since` is when the oldest speech or typing that has had no answer began."""
        if self._timer is None or not self.running or self._remaining > 0:
            return False
        if self._timer.waits_for_speech and unanswered_since is not None:
            in_time = unanswered_since < self._last_tick + self._remaining + _LATE_SECONDS
            if in_time and -self._remaining < _LONGEST_OVERTIME:
                return False
        self._timer = self._counted = None
        self.running = False
        return True

    @property
    def awaits(self) -> tuple[str, ...]:
        return self._timer.awaits if self._timer else ()

    @property
    def remaining(self) -> float | None:
        """Seconds to the end, while it is counting towards one."""
        return self._remaining if self.running and self._remaining > 0 else None

    @property
    def seconds_left(self) -> float | None:
        """The clock that players see, if this timer has one."""
        if self._timer is None or self._timer.shown is None:
            return None
        return max(0.0, self._remaining) + self._timer.shown
