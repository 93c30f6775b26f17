"""The `+` lines of the category lists, from which the referee's deep knowledge is built.

docs/referee.md gives their format.
"""

from dataclasses import dataclass, field
from functools import cache

from host.errors import HostError
from host.referee.categories.topics import Topic, topic_index
from host.referee.word_lists import SUBENTRY, entry_lines, parse_entry

MARKS = ("@", "&", "%")
_LINES = ("rare", "maybe", "not", "fields")


@dataclass
class Source:
    topic: Topic
    lines: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def written(self, line: str) -> list[str]:
        return [item for item in self.lines.get(line, ()) if not item.startswith(MARKS)]

    def taken_in(self, line: str) -> list[str]:
        return [item for item in self.lines.get(line, ()) if item.startswith(MARKS)]


def find_topic(label: str) -> Topic:
    if (topic := topic_index().find(label)) is None:
        raise HostError(f"No category is called {label!r}.")
    return topic


@cache
def sources() -> dict[int | None, Source]:
    """By the topic's place in the index."""
    found: dict[int | None, Source] = {}
    label = ""
    for heading, items in map(parse_entry, entry_lines("categories/*.list")):
        if not heading.startswith(SUBENTRY):
            label = heading.partition(" | ")[0]
            continue
        topic, name = find_topic(label), heading.removeprefix(SUBENTRY)
        lines = found.setdefault(topic.place, Source(topic)).lines
        if name not in _LINES or name in lines:
            raise HostError(f"The category {label!r} has an unknown or second {heading!r} line.")
        lines[name] = items
    return found
