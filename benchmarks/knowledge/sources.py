"""The lists that the referee's deep knowledge is built from.

An entry is a shipped category's label and its rarer members. Up to three more lines follow it:

    a fruit: loquat, @berry, %edible fruit
    maybe: pumpkin
    not: orchard, @root vegetable

`maybe` is what a table could argue about, and `not` is what a bluffer would try. A category of
people also has `fields`: the lists of people in which its members may be found.

`@berry` takes in another category, `&film` a list of people, and `%rock#2` all that WordNet files
under a word's second sense. A word that is written out outranks one that is taken in.
"""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from host.referee.categories.topics import Topic, topic_index
from host.referee.data_files import entries

LISTS = Path(__file__).with_name("lists")
MARKS = ("@", "&", "%")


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
        raise LookupError(f"No category is called {label!r}.")
    return topic


@cache
def sources() -> dict[int | None, Source]:
    """By the topic's place in the index. Two labels for one topic share an entry."""
    found: dict[int | None, Source] = {}
    for heading, items in entries("*.txt", LISTS):
        if heading not in ("maybe", "not", "fields"):
            topic, heading = find_topic(heading), "yes"
            lines = found.setdefault(topic.place, Source(topic)).lines
        lines[heading] = lines.get(heading, ()) + items
    return found
