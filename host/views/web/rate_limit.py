"""A limit on how often something may happen."""

import time
from collections import deque
from collections.abc import Callable


class RateLimit:
    """At most `each` times for one party, and `total` for all, in any span of `seconds`."""

    def __init__(
        self, each: int, total: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._each, self._total, self._seconds, self._clock = each, total, seconds, clock
        self._spent: deque[tuple[float, str]] = deque()

    def permits(self, party: str) -> bool:
        while self._spent and self._spent[0][0] <= self._clock() - self._seconds:
            self._spent.popleft()
        own = sum(who == party for _, who in self._spent)
        return own < self._each and len(self._spent) < self._total

    def spend(self, party: str) -> None:
        self._spent.append((self._clock(), party))
