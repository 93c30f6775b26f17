"""What the host has yet to say. Each announcement is shown once, as its sound begins."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from host.audio.messages import Hold, Play
from host.audio.sound import Sound
from host.dialogue.announcements import Announcement


@dataclass(eq=False)
class QueuedAnnouncement:
    announcement: Announcement
    queued_at: float
    sounds: deque[Sound] = field(default_factory=deque)
    tone: Sound | None = None
    """The go tone, which follows the words and is never cut."""
    rendered: bool = False
    cut: bool = False
    shown: bool = False


class AnnouncementQueue:
    def __init__(
        self, send: Callable[[Play | Hold], None], show: Callable[[Announcement], None]
    ) -> None:
        self._send, self._show = send, show
        self._queue: deque[QueuedAnnouncement] = deque()
        self._serial = 0
        self._playing: QueuedAnnouncement | None = None
        self._playing_tone = self._held = False
        self._talking_since: float | None = None

    @property
    def silent(self) -> bool:
        return not self._queue

    @property
    def saying(self) -> Announcement | None:
        return self._playing.announcement if self._playing else None

    def add(self, queued: QueuedAnnouncement) -> None:
        self._queue.append(queued)

    def played(self, serial: int) -> None:
        if serial == self._serial:
            self._playing, self._playing_tone = None, False

    def hush(self) -> None:
        for queued in self._queue:
            # A race's prompt that has not begun is not what the player had heard enough of.
            if queued is self._queue[0] or queued.announcement.cue != "go":
                self._cut(queued)

    def cut_stale(self, began: float) -> None:
        """Someone who began to speak at this time had heard enough of what was queued by then."""
        if self._talking_since is None or began < self._talking_since:
            return
        for queued in self._queue:
            # One player's haste must not rob the others of a race's prompt.
            if queued.queued_at <= began and queued.announcement.cue != "go":
                self._cut(queued)

    def lose_speaker(self) -> None:
        self._playing, self._playing_tone = None, False
        for queued in self._queue:
            queued.cut, queued.rendered, queued.tone = True, True, None

    def advance(self, holding: bool, now: float) -> None:
        if self._playing and not self._playing_tone and holding != self._held:
            self._held = holding
            self._send(Hold(holding))
        while self._queue and not self._playing:
            queued = self._queue[0]
            words = bool(queued.sounds) and not queued.cut
            if words or (queued.rendered and queued.tone):
                if not holding:
                    self._start(queued, tone=not words, now=now)
                return
            if not queued.rendered and (not queued.cut or queued.announcement.cue == "go"):
                return
            self._reveal(self._queue.popleft())
        if not self._queue:
            self._talking_since = None

    def _start(self, queued: QueuedAnnouncement, tone: bool, now: float) -> None:
        if tone:
            sound, queued.tone = queued.tone, None
        else:
            sound = queued.sounds.popleft()
        self._serial += 1
        self._playing, self._playing_tone, self._held = queued, tone, False
        if self._talking_since is None:
            self._talking_since = now
        self._send(Play(sound, self._serial))
        if tone or queued.announcement.cue != "go":
            self._reveal(queued)

    def _cut(self, queued: QueuedAnnouncement) -> None:
        queued.cut = True
        if queued is self._playing and not self._playing_tone:
            self._playing, self._talking_since = None, None
            self._send(Play(None))

    def _reveal(self, queued: QueuedAnnouncement) -> None:
        if not queued.shown:
            queued.shown = True
            self._show(queued.announcement)
