"""What has been heard and said in public, as the page's captions and history need it."""

from collections import deque
from typing import Any

from host.dialogue.announcements import Announcement
from host.views.wording import worded

Message = dict[str, Any]

HISTORY = 100
_ENDS_A_VERDICT = ("undone", "game_began")


class Captions:
    def __init__(self) -> None:
        self.history: deque[Message] = deque(maxlen=HISTORY)
        self.verdict: list[Message] = []
        """The lines of the last one, however long ago."""
        self._serial = 0
        self._exchange = 0

    def said(self, announcement: Announcement) -> Message:
        entry = self._record("said", announcement.say, announcement.visible)
        entry["cue"] = announcement.cue
        if announcement.is_verdict:
            goes_on = self.verdict and self.verdict[-1]["serial"] == self._serial - 1
            self.verdict = [*self.verdict, entry] if goes_on else [entry]
        elif announcement.event in _ENDS_A_VERDICT:
            self.verdict = []
        return entry | {"verdict": self.verdict}

    def heard(self, text: str) -> Message:
        self.end_exchange()
        return self._record("heard", text, worded("heard", text=text)) | {"verdict": self.verdict}

    def end_exchange(self) -> None:
        """Lines up to here are captioned together, however fast they came."""
        self._exchange += 1

    def _record(self, kind: str, text: str, caption: str) -> Message:
        self._serial += 1
        entry = {"type": kind, "text": text, "caption": caption}
        self.history.append(entry | {"serial": self._serial, "exchange": self._exchange})
        return self.history[-1]
