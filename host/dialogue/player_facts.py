"""What is known of a player by name: age, extra time, favours and how the name is said.

Every change is made here, as the settings that change. A child's favours are never stored: the
table derives them from the age.
"""

from collections.abc import Mapping
from typing import Any

from host.english.aloud import respelled
from host.english.romanisation import romanised
from host.games import house_rules
from host.games.table import AGE, CHILDS_TIME, EXTRA_TIME, is_a_child
from host.phrasing.lines import Line, line
from host.settings.options import EVERYONE, ByName, Each, Names
from host.settings.settings import PRONUNCIATION

Settings = Mapping[str, Any]


def options() -> list[ByName[Any]]:
    personal = (rule for rule in house_rules() if isinstance(rule, ByName) and rule.personal)
    return list({rule.key: rule for rule in (*personal, PRONUNCIATION)}.values())


def in_force(settings: Settings, option: Each | Names, name: str) -> Any:
    """What holds for this player, with what comes of their age."""
    value: Any = option.of(settings)
    own, is_child = option.entry_for(value, name), is_a_child(settings, name)
    if isinstance(option, Names):
        return bool(own) or is_child
    fact = option.get(settings, name)
    is_childs_time = option is EXTRA_TIME and is_child and not own and fact == option.entry.default
    return CHILDS_TIME if is_childs_time else fact


def renamed(settings: Settings, old: str, new: str) -> Settings:
    """Whatever was known under the new name alone still holds."""
    changes = {}
    for option in options():
        value = option.of(settings)
        if (fact := option.entry_for(value, old)) is not None:
            changes[option.key] = option.with_entry(option.with_entry(value, old, None), new, fact)
    return changes


def still_pronounced(settings: Settings, old: str) -> list[Line]:
    """For after a rename, which the ear would otherwise take to have failed."""
    said = PRONUNCIATION.entry_for(PRONUNCIATION.of(settings), old)
    return [line("settings.still_pronounced", value=said)] if said else []


def pronounced(settings: Settings, text: str) -> str:
    """For the voice: with each name as its owner has asked for it to be said."""
    spellings = PRONUNCIATION.of(settings).items()
    return respelled(text, {name: said for name, said in spellings if name != EVERYONE})


def sayable(settings: Settings, name: str) -> str:
    return romanised(pronounced(settings, name))


def aged(settings: Settings, name: str, years: int | None) -> Settings:
    """With None, the age is forgotten."""
    changes = {AGE.key: AGE.with_entry(AGE.of(settings), name, years)}
    if is_a_child(settings, name) and not is_a_child(changes, name):
        # Stored settings may list a child's favours beside the age. They end with it.
        for option in options():
            fact = option.entry_for(option.of(settings), name)
            if fact is True or (option is EXTRA_TIME and fact == CHILDS_TIME):
                changes[option.key] = option.with_entry(option.of(settings), name, None)
    return changes
