"""Keeping the machine and its screen awake during play, and noticing when it slept anyway."""

import contextlib
import threading
from collections.abc import Iterator

from host.dialogue.inputs import Post
from host.system.restarts import PartLost, run_with_restarts

_JUMP_SECONDS = 15.0


class ClockJumps:
    """The steady clock stops during sleep on some systems and runs on in others, so watch both."""

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None

    def jumped(self, steady: float, wall: float) -> bool:
        """Call it every second or sooner."""
        last, self._last = self._last or (steady, wall), (steady, wall)
        return max(steady - last[0], abs(wall - last[1])) > _JUMP_SECONDS


@contextlib.contextmanager
def staying_awake(post: Post) -> Iterator[None]:
    """Players touch no key, so the system would think that nobody is there."""
    done = threading.Event()

    def keep_awake() -> None:
        from wakepy import keep

        # Where it cannot be done, the game is none the worse until the machine does sleep.
        # The screen is the table's display, and on some desktops only one of the two modes works.
        with keep.running(on_fail="pass"), keep.presenting(on_fail="pass"):
            done.wait()

    work = (keep_awake, lambda: post(PartLost("keep_awake")))
    thread = threading.Thread(target=run_with_restarts, args=work, name="awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(1.0)
