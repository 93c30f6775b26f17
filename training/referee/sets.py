"""The rows that the referee is tuned and measured on, each split in two by a hash.

The tuning half sets the weights. Figures come from the other half, whose categories, pairs and
cues the fit never sees.
"""

import csv
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from host.english import labels, lexicon, wordnet
from host.referee import dictionary
from host.referee.categories.topics import Topic, topic_index
from training.referee.sources import sources

_ASSOCIATIONS = Path(__file__).with_name("associations.txt")
_DESCRIPTIONS = Path(__file__).with_name("descriptions.txt")
_INVENTED = Path(__file__).with_name("categories.txt")
_ROWS_A_LIST = 12
_ONE_TUNES_IN = 4


@dataclass(frozen=True)
class LabelledRow:
    first: str
    """A category's label, or one word of a pair."""
    second: str
    truth: bool
    source: str = ""


def _in_half(text: str, tuning: bool) -> bool:
    return (zlib.crc32(text.encode()) % 2 == 0) == tuning


def table(folder: Path, name: str) -> list[dict[str, str]]:
    with (folder / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def categories(folder: Path, tuning: bool) -> list[LabelledRow]:
    return [
        LabelledRow(row["category"], row["word"], row["fits"] == "yes", row["source"])
        for row in table(folder, "eval-categories.tsv")
        if _in_half(row["category"], tuning)
    ]


def pairs(folder: Path, tuning: bool) -> list[LabelledRow]:
    return [
        LabelledRow(row["word1"], row["word2"], row["related"] == "yes", row["source"])
        for row in table(folder, "eval-pairs.tsv")
        if _in_half(row["word1"] + row["word2"], tuning)
    ]


def free_associations(tuning: bool) -> list[LabelledRow]:
    rows, section = [], ""
    for text in _ASSOCIATIONS.read_text(encoding="utf-8").splitlines():
        cue, _, words = text.partition(": ")
        if text.startswith("["):
            section = text.strip("[]")
        elif words and not text.startswith("#") and _in_half(cue, tuning):
            rows += [LabelledRow(cue, word, True, section) for word in words.split(", ")]
    return rows


def random_pairs(count: int, tuning: bool) -> list[LabelledRow]:
    """Two everyday things picked blind, as a player picks them. A few are linked by chance."""
    chance = random.Random(int(tuning))
    things = [word for word in everyday_things() if " " not in word]
    drawn = (chance.sample(things, 2) for _ in range(count))
    return [LabelledRow(first, second, False, "random") for first, second in drawn]


def strangers(label: str, count: int) -> list[LabelledRow]:
    """Dictionary words that are on no list, picked blind. Hardly any will fit the category."""
    words = random.Random(label).sample(_unlisted_words(), count)
    return [LabelledRow(label, word, False, "strangers") for word in words]


@cache
def _unlisted_words() -> list[str]:
    words = dictionary.counts().common[500:]
    return [
        word for word in words if wordnet.has(word, "n") and word not in topic_index().by_member
    ]


def left_out_members(tuning: bool) -> Iterator[tuple[Topic, list[LabelledRow]]]:
    """Each list with some members taken off it, to be judged beside as many random words."""
    things = everyday_things()
    for topic in topic_index().topics:
        judged_by_meaning = not (topic.takes_names or labels.is_beyond_meaning(topic.label))
        if len(topic.members) < 30 or not judged_by_meaning or not _in_half(topic.label, tuning):
            continue
        chance = random.Random(topic.label)
        count = min(_ROWS_A_LIST, len(topic.members) // 4)
        inside = chance.sample(topic.members, count)
        outside = chance.sample([w for w in things if lexicon.key(w) not in topic.keys], count // 2)
        gone = set(map(lexicon.key, inside))
        rest = tuple(member for member in topic.members if lexicon.key(member) not in gone)
        rows = [
            LabelledRow(topic.label, word, word in inside, "lists") for word in inside + outside
        ]
        yield (
            replace(topic, members=rest, unstudied=True),
            rows + strangers(topic.label, count - count // 2),
        )


def descriptions(tuning: bool) -> list[LabelledRow]:
    rows = []
    for text in _DESCRIPTIONS.read_text(encoding="utf-8").splitlines():
        noun, _, sides = text.partition(": ")
        if not text.startswith("#") and _in_half(noun, tuning):
            for words, truth in zip(sides.split(" | "), (True, False), strict=True):
                rows += [LabelledRow(word, noun, truth) for word in words.split(", ")]
    return rows


def invented(tuning: bool) -> list[LabelledRow]:
    """Categories of our own. The cross-encoder learns from those that are not for tuning."""
    rows = []
    for text in _INVENTED.read_text(encoding="utf-8").splitlines():
        label, _, sides = text.partition(": ")
        if sides and not text.startswith("#") and _is_for_tuning(label) == tuning:
            for words, truth in zip(sides.split(" | "), (True, False), strict=True):
                rows += [LabelledRow(label, word, truth) for word in words.split(", ")]
    return rows


def _is_for_tuning(label: str) -> bool:
    return zlib.crc32(label.encode()) % _ONE_TUNES_IN == 0 and not topic_index().find(label)


def unseen_labels() -> set[str]:
    """Those that tune or measure the cross-encoder, which it must therefore never learn from."""
    measured = {row["category"] for row in table(Path(__file__).parent, "bluffs.tsv")}
    return measured | {row.first for row in invented(tuning=True)}


def bluffs(tuning: bool, names: bool = False) -> Iterator[tuple[Topic, list[LabelledRow]]]:
    """Each shipped category with its deep knowledge hidden, and rows that are drawn from that."""
    for lists in sources().values():
        topic = lists.topic
        is_wanted = topic.takes_names == names and not labels.is_beyond_meaning(topic.label)
        if is_wanted and _in_half(topic.label, tuning):
            chance = random.Random(topic.label)
            members, misses = (
                [word for word in words if dictionary.is_known(word)]
                for words in (lists.written("rare"), lists.written("not"))
            )
            drawn = (topic.members, 6, "common"), (members, 6, "rare"), (misses, 12, "near misses")
            rows = [
                LabelledRow(topic.label, word, words is not misses, source)
                for words, count, source in drawn
                for word in chance.sample(words, min(count, len(words)))
            ]
            yield replace(topic, unstudied=True), rows


@cache
def everyday_things() -> list[str]:
    words = {
        word for topic in topic_index().topics for word in topic.members[:25] if word.islower()
    }
    return sorted(filter(lexicon.is_thing, words))
