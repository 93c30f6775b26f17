"""Work the category lists out in full, into the referee's deep knowledge.

Run it after any change to the lists of categories or people, or to a shipped pack.
"""

import argparse
import lzma
from collections.abc import Iterator
from functools import cache

from host.english import labels, lexicon, wordnet
from host.referee.categories.topics import KNOWLEDGE, Topic
from host.referee.word_lists import DATA
from training.referee.sources import Source, find_topic, sources

WRITES = KNOWLEDGE
_LIKELY_SENSES = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """All that it reads is in the project."""


def run(arguments: argparse.Namespace) -> None:
    text = build()
    arguments.out.write_bytes(lzma.compress(text.encode()))
    columns = zip(*(line.split("\t")[1:] for line in text.splitlines()), strict=True)
    yes, maybe, no = (sum(len(keys.split()) for keys in column) for column in columns)
    print(f"{len(sources())} categories: {yes} members, {maybe} arguable and {no} near misses.")


def build() -> str:
    return "".join(sorted(_line(source) for source in sources().values()))


def _line(source: Source) -> str:
    topic = source.topic
    rulings: dict[str, str] = {}
    members = (*topic.members, *source.written("rare"))
    strongest_first = (
        ("yes", map(topic.key_of, members)),
        ("maybe", map(lexicon.key, source.written("maybe"))),
        ("not", map(lexicon.key, source.written("not"))),
        ("yes", map(topic.key_of, _taken_in(source, "rare"))),
        ("maybe", map(lexicon.key, _taken_in(source, "maybe"))),
        ("not", map(lexicon.key, _taken_in(source, "not"))),
    )
    for ruling, keys in strongest_first:
        for key in keys:
            rulings.setdefault(key, ruling)
    for name in _outsiders(source):
        if rulings.get(topic.key_of(name)) == "yes":
            rulings.setdefault(lexicon.key(name), "maybe")
    columns = (
        " ".join(sorted(key for key in rulings if key and rulings[key] == ruling))
        for ruling in ("yes", "maybe", "not")
    )
    return "\t".join((labels.key(topic.label), *columns)) + "\n"


def _taken_in(source: Source, line: str) -> Iterator[str]:
    for item in source.taken_in(line):
        if item[0] == "@":
            topic = find_topic(item[1:])
            yield from _members(topic, surely=line == "not")
            if line == "rare" and " " not in topic.label and not topic.takes_names:
                yield topic.label
        elif item[0] == "&":
            yield from _people()[item[1:]]
        else:
            yield from _kinds(item[1:], source.topic.takes_names)


def _members(topic: Topic, surely: bool) -> Iterator[str]:
    """No answer is refused on the strength of a word that was only taken in elsewhere."""
    yield from topic.members
    if source := sources().get(topic.place):
        yield from source.written("rare")
        doubted = set(map(lexicon.key, source.written("maybe") + source.written("not")))
        taken_in = () if surely else _taken_in(source, "rare")
        yield from (word for word in taken_in if lexicon.key(word) not in doubted)


@cache
def _kinds(root: str, names: bool) -> list[str]:
    """Only words that bring the sense to mind: a pilot is no fish, though WordNet has one."""
    word, _, rank = root.partition("#")
    top = wordnet.senses(word.lower(), "n")[int(rank or 1) - 1]
    _, *levels = wordnet.levels(top, wordnet.NARROWER)
    senses = (sense for level in levels for sense in level if names or not sense.is_individual)
    return [
        word
        for sense in senses
        for word in sense.words
        if sense in wordnet.senses(word.lower(), "n")[:_LIKELY_SENSES]
    ]


def _outsiders(source: Source) -> set[str]:
    """Serena Williams is no singer, though Robbie Williams is."""
    if fields := source.lines.get("fields"):
        inside = {name for field in fields for name in _people()[field]}
        return {name for names in _people().values() for name in names if " " in name} - inside
    return set()


@cache
def _people() -> dict[str, list[str]]:
    texts = {path.stem: path.read_text(encoding="utf-8") for path in DATA.glob("people/*.txt")}
    return {
        field: [line for line in text.splitlines() if line and not line.startswith("#")]
        for field, text in texts.items()
    }
