"""The kinds of setting. Each reads a value however it came: by voice, from a flag or a file."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar, cast

from host.english.text import fold, printable
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError, phrases

T = TypeVar("T")
EVERYONE = "everyone"
"""The entry of a `Each` setting that holds for whoever has none of their own."""
_DIRECTIONS = ("more", "less", "most", "least", "on", "off")


class _HasValues(Protocol):
    @property
    def values(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True)
class Option(ABC, Generic[T]):
    key: str
    default: T
    fixed: bool = field(default=False, kw_only=True)
    """A house rule that cannot change once a game has begun."""
    scale: tuple[T, ...] = field(default=(), kw_only=True)
    """The values that "more" and "less" step through. Any other counts as the middle one."""

    @property
    def title(self) -> str:
        return title_of(self.key)

    def of(self, values: Mapping[str, Any]) -> T:
        return cast(T, values.get(self.key, self.default))

    def __get__(self, holder: _HasValues, owner: type) -> T:
        return self.of(holder.values)

    def parse(self, value: object) -> T:
        parsed = self._parse(value)
        if parsed is None:
            given = printable(_as_written(self._faulty_part(value)))[:40]
            facts = {"name": self.key, "value": given, "allowed": self.allowed}
            raise RefusalError(line("settings.bad_value", **facts))
        return parsed

    def wished(self, now: T, to: str) -> T | None:
        """`to` is a value, a direction from `now`, or "normal". None if it cannot be had."""
        if to not in _DIRECTIONS:
            return self.default if to == "normal" else self._parse(to)
        if not self.scale:
            return None
        top, start = len(self.scale) - 1, self.default if to == "on" else now
        place = self.scale.index(start) if start in self.scale else top // 2
        places = {"more": place + 1, "on": place + 1, "less": place - 1, "most": top}
        return self.scale[max(0, min(top, places.get(to, 0)))]

    def show(self, value: T) -> str:
        return str(value)

    @property
    def personal(self) -> bool:
        """Whether it holds facts about players."""
        return False

    def for_one(self) -> "Option[Any]":
        """What one name's entry takes, if it has entries; or else the setting itself."""
        return self

    def merged(self, value: T, before: T, after: T) -> T:
        """`value`, changed as `before` was to make `after`."""
        return after

    def _faulty_part(self, value: object) -> object:
        return value

    @property
    @abstractmethod
    def allowed(self) -> Line: ...

    @abstractmethod
    def _parse(self, value: object) -> T | None: ...


@dataclass(frozen=True)
class Switch(Option[bool]):
    default: bool = False
    scale: tuple[bool, ...] = field(default=(False, True), kw_only=True)

    @property
    def allowed(self) -> Line:
        return line("settings.one_of", choices=[self.show(True), self.show(False)])

    def show(self, value: bool) -> str:
        return str(phrases("settings")["words_for_on" if value else "words_for_off"][0])

    def _parse(self, value: object) -> bool | None:
        word = fold(str(value)).strip()
        if word in phrases("settings")["words_for_on"]:
            return True
        return False if word in phrases("settings")["words_for_off"] else None


@dataclass(frozen=True)
class Choice(Option[str]):
    choices: tuple[str, ...]

    @property
    def allowed(self) -> Line:
        return line("settings.one_of", choices=self.choices)

    def _parse(self, value: object) -> str | None:
        word = normal_key(str(value))
        return word if word in self.choices else None


@dataclass(frozen=True)
class Number(Option[float]):
    least: float
    most: float
    whole: bool = False
    step: float = 1
    """What "more" adds."""

    @property
    def allowed(self) -> Line:
        key = "settings.whole_number" if self.whole else "settings.number"
        return line(key, least=self.show(self.least), most=self.show(self.most))

    def show(self, value: float) -> str:
        return f"{value:g}"

    def wished(self, now: float, to: str) -> float | None:
        aims = {"more": now + self.step, "less": now - self.step}
        aims |= {"most": self.most, "least": self.least}
        if to.startswith(("+", "-")):
            return self._parse(round(now + float(to), 2))
        if to not in aims:
            return super().wished(now, to)
        return self._parse(round(min(self.most, max(self.least, aims[to])), 2))

    def _parse(self, value: object) -> float | None:
        try:
            number = float(str(value).replace(",", "."))
        except ValueError:
            return None
        if not self.least <= number <= self.most or (self.whole and number != math.floor(number)):
            return None
        return int(number) if number.is_integer() else number


@dataclass(frozen=True)
class TimeLimit(Number):
    """In seconds. With 0 there is none, which is more time than any number."""

    def wished(self, now: float, to: str) -> float | None:
        match to:
            case "off":
                return 0
            case "on":
                return now or self.default
            case "more" | "most" if not now:
                return 0
            case "less" if not now:
                return self.default
            case "less" | "least":
                return super().wished(now, to) or min(now or self.step, self.step)
        return super().wished(now, to)


@dataclass(frozen=True)
class Text(Option[str]):
    default: str = ""

    @property
    def allowed(self) -> Line:
        return line("settings.text")

    def _parse(self, value: object) -> str | None:
        return printable(value) if isinstance(value, str) and len(value) <= 1000 else None


@dataclass(frozen=True)
class ByName(Option[T]):
    """It has an entry for each of some names, and each entry changes on its own."""

    @property
    def personal(self) -> bool:
        return True

    def entry_for(self, value: T, name: str) -> Any:
        """None if there is none."""
        return {fold(key): one for key, one in self._entries(value).items()}.get(fold(name))

    def with_entry(self, value: T, name: str, entry: object) -> T:
        """With None, without it."""
        others = {key: one for key, one in self._entries(value).items() if fold(key) != fold(name)}
        return self._of_entries(others if entry is None else others | {name: entry})

    def merged(self, value: T, before: T, after: T) -> T:
        old, new = self._entries(before), self._entries(after)
        gone, come = old.keys() - new.keys(), new.keys() - old.keys()
        if len(gone) == len(come) == 1 and EVERYONE not in gone | come:
            # A new name takes what is known now, and not what an old game knew.
            new = new | {come.pop(): self.entry_for(value, gone.pop())}
        for name in (name for name in old | new if old.get(name) != new.get(name)):
            value = self.with_entry(value, name, new.get(name))
        return value

    @abstractmethod
    def _entries(self, value: T) -> dict[str, Any]: ...

    @abstractmethod
    def _of_entries(self, entries: dict[str, Any]) -> T: ...


@dataclass(frozen=True)
class Names(ByName[list[str]]):
    default: list[str] = field(default_factory=list)
    suits_all: bool = False
    """It still means something when every player has it."""

    def for_one(self) -> Option[Any]:
        return Switch(self.key)

    @property
    def allowed(self) -> Line:
        return line("settings.names")

    def show(self, value: list[str]) -> str:
        return ", ".join(value)

    def _entries(self, value: list[str]) -> dict[str, Any]:
        return dict.fromkeys(value, True)

    def _of_entries(self, entries: dict[str, Any]) -> list[str]:
        return list(entries)

    def _parse(self, value: object) -> list[str] | None:
        names = value.split(",") if isinstance(value, str) else value
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            return None
        return [printable(name) for name in names if name.strip()]


@dataclass(frozen=True)
class Each(ByName[dict[str, Any]]):
    """A value for each player or card: a table in the file, "Ada:double, Ben:normal" in a flag."""

    entry: Option[Any]
    only: tuple[str, ...] = ()
    """The names allowed, where they are not players."""

    @property
    def allowed(self) -> Line:
        names = line("settings.one_of", choices=self.only) if self.only else line("settings.player")
        return line("settings.each", names=names, allowed=self.entry.allowed)

    def show(self, value: dict[str, Any]) -> str:
        return ", ".join(f"{name}: {self.entry.show(one)}" for name, one in value.items())

    @property
    def personal(self) -> bool:
        return not self.only

    def _entries(self, value: dict[str, Any]) -> dict[str, Any]:
        return value

    def _of_entries(self, entries: dict[str, Any]) -> dict[str, Any]:
        return entries

    def get(self, values: Mapping[str, Any], name: str) -> Any:
        entries = {fold(key): one for key, one in (self.default | self.of(values)).items()}
        return entries.get(fold(name), entries.get(EVERYONE, self.entry.default))

    def for_one(self) -> Option[Any]:
        return self.entry

    def takes(self, name: str, value: object) -> bool:
        return self._parse({name: value}) is not None

    def sound_part(self, table: Mapping[str, object]) -> dict[str, object]:
        return {name: one for name, one in table.items() if self.takes(name, one)}

    def _faulty_part(self, value: object) -> object:
        if not isinstance(value, Mapping):
            return value
        return {name: one for name, one in value.items() if not self.takes(name, one)}

    def _parse(self, value: object) -> dict[str, Any] | None:
        if isinstance(value, str):
            pairs = [pair.replace("=", ":").rpartition(":") for pair in value.split(",") if pair]
            value = {name or EVERYONE: one for name, _, one in pairs}
        if not isinstance(value, Mapping):
            return None
        entries = {
            printable(name.upper() if self.only else name): self.entry._parse(one)
            for name, one in value.items()
        }
        if None in entries.values() or (self.only and not entries.keys() <= set(self.only)):
            return None
        return entries


def _as_written(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {_as_written(one)}" for name, one in value.items())
    if isinstance(value, list):
        return ", ".join(map(_as_written, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def title_of(key: str) -> str:
    return key.replace("_", " ")


def normal_key(text: str) -> str:
    """ "Cue words" and "cue-words" are both `cue_words`."""
    return "_".join(fold(text).replace("-", " ").split())
