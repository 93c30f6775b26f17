"""`--json`: one object a line, for scripts."""

import json
from typing import TextIO

from host.dialogue.announcements import Announcement, Status


class JsonView:
    """Holds the latest announcement back until it is known whether the host then waits."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._held: Announcement | None = None

    def show(self, announcement: Announcement) -> None:
        # The end of input changes nothing, and a script has already had its last `waiting`.
        if announcement.event != "closed" and not announcement.private_to:
            self._release(waiting=False)
            self._held = announcement

    def caption(self, text: str) -> None:
        pass

    def status(self, status: Status) -> None:
        pass

    def waiting(self) -> None:
        self._release(waiting=True)

    def close(self) -> None:
        self._release(waiting=True)

    def _release(self, waiting: bool) -> None:
        held, self._held = self._held, None
        if held:
            entry = {"event": held.event, "say": held.say, "state": held.state, "waiting": waiting}
            print(json.dumps(entry), file=self._stream, flush=True)
