"""Which of the system's voices the host and each bot speak in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from host.english.text import fold

# Women and men by turns, the clearest first.
_ESPEAK_BOTS = (
    "gmw/en-US+f5",
    "gmw/en-US+klatt",
    "gmw/en-GB-x-rp+f2",
    "gmw/en-GB-x-rp+m1",
    "gmw/en-US+f3",
    "gmw/en-GB-scotland+m7",
    "gmw/en+f4",
)
# macOS also lists novelties as English voices: bells, bubbles, an organ.
_MACOS_PEOPLE = ("Samantha", "Daniel", "Karen", "Rishi", "Moira", "Alex", "Tessa", "Fiona", "Fred")
# When the voices run out they come round again, higher or lower.
_PITCHES = (1.0, 1.18, 0.84, 1.34, 0.74, 1.09, 0.92, 1.26)


@dataclass(frozen=True)
class VoiceChoice:
    voice_id: str
    pitch: float = 1.0


class VoiceChooser:
    def __init__(self, engine: Mapping[str, Any], wanted: str | None = None) -> None:
        """`engine` is a worker's description; `wanted` is the host's voice, by name or id."""
        self._voices: list[dict[str, str]] = engine["voices"]
        english = [one for one in self._voices if fold(one["language"]).startswith("en")]
        cast = (_macos_people(english) if engine["driver"] == "nsss" else []) or english
        self.names = tuple(one["name"] for one in cast)
        chosen = self._find(wanted, [*cast, *english]) if wanted else None
        self.found = chosen is not None or not wanted
        host = chosen or self._default(engine["default"], english, cast)
        bots = _ESPEAK_BOTS if engine["driver"] == "espeak" else [one["id"] for one in cast]
        self._ids = [host, *(one for one in bots if one != host)]

    def choice(self, number: int) -> VoiceChoice:
        """0 is the host."""
        lap, place = divmod(number, len(self._ids))
        return VoiceChoice(self._ids[place], _PITCHES[lap % len(_PITCHES)])

    def _find(self, wanted: str, english: list[dict[str, str]]) -> str | None:
        key = fold(wanted)
        exact = (one for one in self._voices if key in map(fold, one.values()))
        partial = (one for one in english if key in fold(one["name"]))
        return next((one["id"] for matches in (exact, partial) for one in matches), None)

    def _default(
        self, default: str, english: list[dict[str, str]], cast: list[dict[str, str]]
    ) -> str:
        """The user's own choice for the system, unless it speaks another language."""
        foreign = any(one["id"] == default and one not in english for one in self._voices)
        return cast[0]["id"] if cast and foreign else default


def _macos_people(voices: list[dict[str, str]]) -> list[dict[str, str]]:
    """The best recording of each. The name varies: "Samantha (Enhanced)", or the whole id."""
    people = []
    for person in _MACOS_PEOPLE:
        own = [one for one in voices if fold(person) in fold(one["id"]).split(".")]
        best = sorted(own, key=lambda one: not re.search("premium|enhanced", one["id"]))
        people += [one | {"name": person} for one in best[:1]]
    return people
