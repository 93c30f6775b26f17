"""What the terminal and the page both read from a state snapshot."""

from collections.abc import Mapping
from typing import Any

from host.announcements import Announcement

State = Mapping[str, Any]

_BUZZING_PHASES = ("deal", "race", "claim")
_DEALING_EVENTS = ("deal", "letters")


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


def gives_letters_away(announcement: Announcement) -> bool:
    """Whether these words would let the eye keep letters that the ear has to remember."""
    return letters_hidden(announcement.state) and announcement.event in _DEALING_EVENTS
