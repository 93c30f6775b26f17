"""A wish about a setting: which one it means, what it would make of it, and that in words."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from host.dialogue import names, player_facts
from host.dialogue.evening import Evening
from host.games import all_games
from host.games.table import EXTRA_TIME
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError, phrases
from host.settings import Option
from host.settings.options import EVERYONE, Each, Names, Number, Switch, TimeLimit
from host.settings.settings import PRONUNCIATION
from host.understanding.meaning import Intent

_CLOCK = "clock"
"""No setting has this key: each game says which of its own is meant."""
_DELIVERY = {"rate": "speed", "volume": "volume"}
_DELIVERY_DIRECTIONS = {"faster": "more", "slower": "less", "louder": "more", "quieter": "less"}
_WAIT_DIRECTIONS = {"faster": "less", "slower": "more"}
_ONE_PLAYERS_CLOCK = {"off": "unlimited", "on": "normal"}

Values = Mapping[str, Any]


@dataclass(frozen=True)
class SettingWish:
    option: Option[Any]
    to: str | None = None
    """A value or a direction, as `Option.wished` takes it. With None, it only asks what holds."""
    who: tuple[str, ...] = ()
    """The players or the card, for a setting that has an entry for each."""

    def now(self, values: Values) -> Any:
        if isinstance(self.option, Each | Names):
            return player_facts.in_force(values, self.option, self.who[0] if self.who else EVERYONE)
        return self.option.of(values)

    def wanted(self, values: Values) -> Any:
        """None if it cannot be had."""
        now = self.now(values)
        if self.to == "next":
            is_natural = now == "natural" or (
                now == self.option.default and sys.platform == "linux"
            )
            return "standard" if is_natural else "natural"
        return None if self.to is None else self.option.for_one().wished(now, self.to)

    def granted(self, values: Values) -> Any:
        """The setting's whole new value."""
        option, wanted = self.option, self.wanted(values)
        if not isinstance(option, Each | Names):
            return wanted
        if not self.who:
            return {EVERYONE: wanted} if isinstance(option, Each) else []
        value: Any = option.of(values)
        for name in self.who:
            is_nothing = wanted is False or wanted == ""
            value = option.with_entry(value, name, None if is_nothing else wanted)
        return value

    def holds(self, value: object, direction: str | None = None) -> Line:
        is_empty = isinstance(self.option, Names) and not self.who
        return self._worded("holds", value, "unnamed" if is_empty else direction)

    def question(self, values: Values) -> Line:
        if (wanted := self.wanted(values)) is None:
            return line("settings.ask_change", name=self._phrase("name"))
        return self._worded("ask", wanted, self.to)

    def how(self, values: Values) -> list[Line]:
        """What to say to change it."""
        if isinstance(option := self.option, Switch):
            other = option.show(not option.of(values))
            return [line("settings.how_to_switch", name=self._phrase("name"), to=other)]
        has_example = "example" in self._wording()[1]
        return [line("settings.how", example=self._phrase("example"))] if has_example else []

    def limits(self, values: Values) -> list[Line]:
        """Why it cannot be had."""
        entry, name = self.option.for_one(), self._phrase("name")
        if not isinstance(entry, Number):
            return [line("settings.not_possible", name=name), *self.how(values)]
        most, unit = entry.show(entry.most), self._wording()[1].get("unit")
        return [
            line(
                "settings.out_of_whole_range" if entry.whole else "settings.out_of_range",
                name=name,
                least=entry.show(entry.least),
                most=line(f"settings.{unit}", number=most) if unit else most,
            )
        ]

    def _worded(self, part: str, value: object, direction: str | None) -> Line:
        shown, variants = self.option.for_one().show(value), self._wording()[1][part]
        variant = next(one for one in (direction, shown, "any") if one in variants)
        who: Line | str = (
            self.who[0] if len(self.who) == 1 else line("settings.people", names=self.who)
        )
        if not self.who:
            is_one = isinstance(self.option, Names) and value and not self.option.suits_all
            is_one = is_one or (self.option is PRONUNCIATION and value)
            who = line("settings.someone" if is_one else "settings.everyone")
        is_a_number = isinstance(self.option.for_one(), Number)
        return self._phrase(f"{part}.{variant}", value=value if is_a_number else shown, who=who)

    def _phrase(self, part: str, **facts: object) -> Line:
        return line(f"{self._wording()[0]}.{part}", title=self.option.title, **facts)

    def _wording(self) -> tuple[str, Values]:
        """The key of this setting's phrases, and the phrases."""
        for file in ("settings", *all_games()):
            if wording := phrases(file).get("wishes", {}).get(self.option.key):
                return f"{file}.wishes.{self.option.key}", wording
        return "settings.wishes.any", phrases("settings")["wishes"]["any"]


def of(evening: Evening, intent: Intent, asker: str | None = None) -> list[SettingWish]:
    """Those of a `set`, a `rate` or a `volume`. Only "the clock" can be more than one."""
    settings, value, slots = evening.home.settings, intent.value or "", intent.slots
    if intent.name in _DELIVERY:
        option = settings.option(_DELIVERY[intent.name])
        return [SettingWish(option, _DELIVERY_DIRECTIONS.get(value, intent.value))]
    to = _WAIT_DIRECTIONS.get(slots.get("to", ""), slots.get("to"))
    options = _clocks(evening) if value == _CLOCK else [settings.option(value)]
    if "spelling" in slots:
        to = slots["spelling"].title()  # With its capital, "Less" is no direction.
    if "player" in slots and isinstance(options[0], TimeLimit):
        # A clock is the whole table's, but it waits for whoever has extra time.
        return [SettingWish(EXTRA_TIME, _ONE_PLAYERS_CLOCK.get(to or "", to), (slots["player"],))]
    return [SettingWish(one, to, _whose(evening, one, intent, asker)) for one in options]


def guess(evening: Evening, intent: Intent) -> Line:
    """A yes-or-no question, for a wish that the host is not sure of."""
    return of(evening, intent, intent.speaker)[0].question(evening.settings)


def not_standard(values: Values, option: Option[Any]) -> list[Line]:
    """What holds of a setting, as far as that differs from its default."""
    value = option.of(values)
    if value == option.default:
        return []
    if isinstance(option, Each):
        entries = (one for one in value.items() if one not in option.default.items())
        return [SettingWish(option, who=(name,)).holds(entry) for name, entry in entries]
    if isinstance(option, Names):
        return [SettingWish(option, who=tuple(value)).holds(True)]
    return [SettingWish(option).holds(value)]


def _clocks(evening: Evening) -> list[Option[Any]]:
    """Before a game is chosen, the time that each game gives a player to think."""
    seating, state, name = evening.lobby.seating, evening.state, evening.game_name
    seats = len(state.table.seats) if state else len(seating.people) + seating.bots
    games = [all_games()[name]] if name else all_games().values()
    if not (clocks := [game.clock(seats if name else 1) for game in games if game.clock]):
        raise RefusalError(line("settings.no_clock"))
    return clocks


def _whose(
    evening: Evening, option: Option[Any], intent: Intent, asker: str | None
) -> tuple[str, ...]:
    if not isinstance(option, Each | Names):
        return ()
    if option is PRONUNCIATION and (name := intent.slots.get("player")):
        return (names.find(name, evening.people) or names.tidy(name),)
    if option is PRONUNCIATION and not asker and len(evening.people) == 1:
        return evening.people
    if name := intent.slots.get("card") or intent.slots.get("player"):
        return (name,)
    if asker and option.personal:
        return (asker,)
    if isinstance(option, Names) and option.for_one().wished(False, intent.slots.get("to", "")):
        return evening.people if option.suits_all or len(evening.people) == 1 else ()
    return ()
