"""The settings in force: defaults, then the file, then this run's flags."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from rapidfuzz import process

from host.errors import HostError
from host.settings import file
from host.settings.options import (
    ByName,
    Choice,
    Each,
    Names,
    Number,
    Option,
    Switch,
    Text,
    normal_key,
)

STRENGTHS = ("easy", "matching", "medium", "hard")
_VERBOSITIES = ("brief", "normal", "full")
PRONUNCIATION = Each("pronunciation", {}, Text("pronunciation"))
"""For each player, a spelling that shows how their name is said."""


class Settings:
    speed = Number("speed", 1, 0.5, 3, step=0.2)
    volume = Number("volume", 1, 0.1, 2, step=0.25)
    voice = Text("voice", "auto")
    verbosity = Choice("verbosity", "normal", _VERBOSITIES, scale=_VERBOSITIES)
    cue_words = Choice(
        "cue_words", "auto", ("auto", "always", "never"), scale=("never", "auto", "always")
    )
    cues = Choice("cues", "normal", ("normal", "low", "long", "spoken"))
    screen_reader = Switch("screen_reader")
    large_print = Switch("large_print")
    hide_letters = Switch("hide_letters")
    strict = Switch("strict")
    barge_in = Switch("barge_in", True)
    know_voices = Switch("know_voices", True)
    second_opinion = Switch("second_opinion", True)
    bot_strength = Choice("bot_strength", "matching", STRENGTHS, scale=("easy", "medium", "hard"))
    pronunciation = PRONUNCIATION
    last_players = Names("last_players")
    _engine = Text("engine")
    _microphone = Text("microphone")
    _speaker = Text("speaker")

    def __init__(self, house_rules: Iterable[Option[Any]] = (), path: Path | None = None) -> None:
        """Reads the file at `path`, if any. What is wrong in it is listed in `problems`."""
        own = [option for option in vars(Settings).values() if isinstance(option, Option)]
        self.house_rules = {rule.key: rule for rule in house_rules}
        self.options = {option.key: option for option in own} | self.house_rules
        self.values: dict[str, Any] = {}
        self.problems: list[str] = []
        self.path = path
        self._stored_while: dict[tuple[str, str], object] = {}
        """By a key and a value that was in force, what the file held at the time."""
        if path:
            self._read(path)

    @property
    def engine(self) -> str | None:
        return self._engine or None

    @property
    def microphone(self) -> str | None:
        return self._microphone or None

    @property
    def speaker(self) -> str | None:
        return self._speaker or None

    def option(self, name: str) -> Option[Any]:
        key = normal_key(name[:60])
        if key not in self.options:
            nearest = process.extract(key, list(self.options), limit=1)[0][0]
            raise HostError(f"There is no setting called {key}; the nearest is {nearest}.")
        return self.options[key]

    def change(self, name: str, value: object) -> Option[Any]:
        """Sets it for this run. Raises HostError for a bad name or value."""
        option = self.option(name)
        self.values[option.key] = option.parse(value)
        return option

    def remember(self, key: str) -> None:
        """Writes one setting to the file. Raises HostError if that cannot be done."""
        if self.path:
            with file.locked(self.path):
                file.write(self.path, self.options, key, self.options[key].of(self.values))

    def follow(
        self, before: Mapping[str, Any], after: Mapping[str, Any], back: bool = False
    ) -> None:
        """Takes up what differs between the two, and remembers it. With `back`, that is an undo.

        Only the entries that differ are touched, so two hosts keep each other's. Raises HostError
        if the change holds for this run only.
        """
        changes = [
            (option, before.get(key, option.of(self.values)), after[key])
            for key, option in self.options.items()
            if key in after and after[key] != before.get(key)
        ]
        for option, old, new in changes:
            self.values[option.key] = option.merged(option.of(self.values), old, new)
        if not (changes and self.path):
            return
        with file.locked(self.path):
            stored = Settings(self.house_rules.values(), self.path).values
            for option, old, new in changes:
                key, value = option.key, option.merged(option.of(stored), old, new)
                self._stored_while[key, repr(old)] = stored.get(key)
                if back and not isinstance(option, ByName):
                    # What was in force may have been a flag's, and never the file's.
                    value = self._stored_while.get((key, repr(new)), value)
                file.write(self.path, self.options, key, value)

    def _read(self, path: Path) -> None:
        try:
            entries, self.problems = file.read(path, self.options)
        except HostError as error:
            self.problems = [str(error)]
            return
        for name, value in entries.items():
            try:
                if isinstance(option := self.option(name), Each) and isinstance(value, dict):
                    self.values[option.key] = option.parse(option.sound_part(value))
                self.change(name, value)
            except HostError as error:
                self.problems.append(f"In {path.name}: {error}")
