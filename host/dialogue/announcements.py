"""What the session tells the table. The voice, terminal, JSON and page all show these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from host.phrasing.lines import Cue


@dataclass(frozen=True)
class Announcement:
    event: str
    say: str
    """The words as displayed; may be empty."""
    spoken: str
    """The same words as a speech engine needs them."""
    state: Mapping[str, Any]
    """A snapshot after the event, fit for JSON. It holds no secret."""
    moment: int = 0
    """Hand this back with speech that began while this was the latest announcement shown."""
    cue: Cue | None = None
    """With `go`, views get the announcement only when the tone sounds."""
    voice: int = 0
    private_to: str | None = None
    """An answer for this player's own phone: never spoken, printed or sent to anyone else."""
    masked: str | None = None
    """At a table that hides its letters, `say` without them."""
    is_verdict: bool = False
    """It tells an answer or how that fared."""

    @property
    def visible(self) -> str:
        """What the eye may have: it must not keep letters that the ear cannot."""
        return self.say if self.masked is None else self.masked


@dataclass(frozen=True)
class Status:
    """What changes between announcements."""

    listening: bool = False
    seconds_left: float | None = None
    clock_running: bool = False


class View(Protocol):
    """Called on the loop's thread, so no method may block."""

    def show(self, announcement: Announcement) -> None: ...

    def caption(self, text: str) -> None:
        """Words that the host took as meant for it. Table talk never comes here."""

    def status(self, status: Status) -> None: ...

    def waiting(self) -> None:
        """The host has said all it has to say, and needs a person or has ended."""

    def close(self) -> None: ...
