"""Logs where the time went between the end of a player's speech and the host's first sound."""

import logging

STAGES = "paused", "recognised", "taken", "replied", "playing"
_log = logging.getLogger(__name__)


class ReplyTrace:
    def __init__(self) -> None:
        self._ended = 0.0
        self._times: dict[str, float] = {}

    def begin(self, ended: float, now: float) -> None:
        self._ended, self._times = ended, {STAGES[0]: now}

    def mark(self, stage: str, now: float) -> None:
        """Only in its order, so that nothing else the host does is taken for this reply."""
        if self._times and STAGES[len(self._times)] == stage:
            self._times[stage] = now
        if len(self._times) == len(STAGES):
            stages = (f"{name} {1000 * (at - self._ended):.0f}" for name, at in self._times.items())
            _log.info("Speech ended at %.3f; ms until %s", self._ended, ", ".join(stages))
            self._times = {}
