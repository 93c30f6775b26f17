"""What the terminal and the page both read from a state snapshot."""

import re
from collections.abc import Mapping
from typing import Any

from host.announcements import Announcement

State = Mapping[str, Any]

_BUZZING_PHASES = ("deal", "race", "claim")
_THREE_LETTERS = r"[A-Z], [A-Z], [A-Z]"
# A whole sentence such as "T.", "B, bravo." or "T, A, M.", and the last of these inside another.
_LETTERS_ALONE = re.compile(rf"(?:^|(?<=[.!?] ))(?:{_THREE_LETTERS}|[A-Z](?:, [a-z-]+)?)\.(?: |$)")
_SPELLED_TABLE = re.compile(rf"\b{_THREE_LETTERS}\b")


def shows(state: State, setting: str) -> bool:
    """Whether a display setting is on."""
    return bool(state.get("display", {}).get(setting))


def people(state: State) -> list[str]:
    """Everyone seated who is not a bot, in turn order."""
    return [name for name in state.get("players", ()) if name not in state.get("bots", ())]


def buzzers(state: State) -> dict[str, str]:
    """Whose buzzer each digit is. Empty when nobody can buzz, so that numbers can be typed."""
    return seat_digits(state) if state.get("phase") in _BUZZING_PHASES else {}


def seat_digits(state: State) -> dict[str, str]:
    return {str(digit): name for digit, name in enumerate(people(state), 1)}


def letters_hidden(state: State) -> bool:
    """Dealt letters may be hidden. The two that an action card asks about never are."""
    return shows(state, "hide_letters") and "letters" in state and not state.get("action")


def words_to_see(announcement: Announcement) -> str:
    """Its words, less any hidden letters, which the eye must not keep while the ear cannot."""
    if not letters_hidden(announcement.state):
        return announcement.say
    words = _SPELLED_TABLE.sub("…", _LETTERS_ALONE.sub("", announcement.say))
    return words.strip()


def ahead_of_the_tone(state: State, shown: State) -> bool:
    """Whether `state` has a race's prompt that the table has not yet been shown."""
    return bool(state.get("action")) and any(
        state.get(key) != shown.get(key) for key in ("action", "letters")
    )
