"""Starting again what has failed, but not without end."""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

_WINDOW_SECONDS = 60.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PartLost:
    """It kept failing and is not restarted again. The table should be told."""

    part: Literal["keyboard", "page", "display", "sound", "warm_up", "keep_awake"]


class RestartLimit:
    """So many restarts in any minute. A rare fault therefore never uses them up."""

    def __init__(self, most: int = 3, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._clock = most, clock
        self._restarts: deque[float] = deque(maxlen=most)

    def take(self) -> bool:
        """Whether there may be a restart now. If so, it is counted."""
        now = self._clock()
        if len(self._restarts) == self._most and now - self._restarts[0] < _WINDOW_SECONDS:
            return False
        self._restarts.append(now)
        return True


def run_with_restarts(work: Callable[[], object], give_up: Callable[[], object]) -> None:
    """The body of a thread: runs `work` until it returns, or has raised too often."""
    limit = RestartLimit()
    while True:
        try:
            work()
        except BaseException:  # A library's SystemExit would end the thread without a trace.
            _log.exception("The thread failed")
            if limit.take():
                continue
            _log.error("The thread keeps failing, and is not restarted")
            give_up()
        return
