"""What is known of a category: its members, from our own lists and from the packs.

The shipped categories are also studied: their rarer members, and what a bluffer would try.
"""

import lzma
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from host import packs
from host.english import labels, lexicon, names, tokens, wordplay
from host.english.wordplay import Wordplay
from host.packs.pack import Category
from host.referee.verdict import Ruling
from host.referee.word_lists import DATA, entries, once

_SHIPPED_PACKS = ("everyday", "children", "hard")
KNOWLEDGE = DATA / "categories" / "knowledge.xz"
"""`python -m training knowledge` works it out from the lists beside it, as WordNet is too slow to
search in play. A line has a label's key and three lists of answers' keys, with tabs between: the
members, the arguable ones and the near misses."""
_COLUMNS: tuple[Ruling, ...] = ("yes", "unsure", "no")


@dataclass(frozen=True, eq=False)
class Topic:
    label: str
    members: tuple[str, ...] = ()
    """The best known first."""
    surnames: bool = False
    complete: bool = False
    """There are no other members: the months."""
    place: int | None = None
    """Its place in the index, if it is there."""
    unstudied: bool = False
    """The deep knowledge of it is hidden, so that the weighing can be fitted and measured."""
    wordplay: Wordplay | None = None

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(map(self.key_of, self.members))

    @cached_property
    def takes_names(self) -> bool:
        capitals = sum(member[:1].isupper() for member in self.members)
        return self.surnames or capitals > 0.7 * len(self.members)

    def key_of(self, answer: str) -> str:
        return lexicon.key(tokens.surname(tokens.words_of(answer)) if self.surnames else answer)


@dataclass(frozen=True)
class TopicIndex:
    topics: tuple[Topic, ...]
    by_label: Mapping[str, Topic]
    by_member: Mapping[str, list[Topic]]

    def find(self, label: str) -> Topic | None:
        return self.by_label.get(labels.key(label))

    def listings(self, answer: str, besides: Topic) -> list[Topic]:
        """The other topics that list an answer."""
        listing = self.by_member.get(lexicon.key(answer), ())
        return [topic for topic in listing if topic.place != besides.place]


@lru_cache(maxsize=512)
def topic_of(category: Category) -> Topic:
    """The category with every member that it, a pack or our lists give it."""
    packed = packs.find_category(category.label) or category
    indexed = topic_index().find(category.label) or _either(category.label)
    members = (*category.answers, *packed.answers, *indexed.members)
    surnames = category.surnames or packed.surnames or labels.asks_for_surnames(category.label)
    # A list of plain words shows that kinds of people are wanted: "nurse", "great aunt".
    by_name = sum(member[:1].isupper() for member in members) >= len(members) / 2
    surnames = surnames or (by_name and labels.is_of_people(category.label))
    return replace(
        indexed,
        label=labels.phrase(category.label),
        members=tuple(dict.fromkeys(members)),
        surnames=surnames or indexed.surnames,
        wordplay=None if surnames else wordplay.read(category.label),
    )


def _either(label: str) -> Topic:
    """ "A fruit or vegetable" is two lists together."""
    sides = labels.phrase(label).replace(" and ", " or ").split(" or ")
    found = [topic for side in sides if (topic := topic_index().find(side))]
    if len(found) < len(sides):
        return Topic(label)
    return Topic(label, tuple(member for topic in found for member in topic.members))


@once
def topic_index() -> TopicIndex:
    topics: list[Topic] = []
    places: dict[str, int] = {}
    for headings, topic in (*_own_lists(), *_pack_lists()):
        place = places.get(labels.key(headings[0]), len(topics))
        if place == len(topics):
            topics.append(replace(topic, place=place))
        else:
            members = tuple(dict.fromkeys(topics[place].members + topic.members))
            topics[place] = replace(topics[place], members=members)
        for name in headings:
            places.setdefault(labels.key(name), place)
    by_member = defaultdict(list)
    for topic in topics:
        for key in () if topic.surnames else topic.keys:
            by_member[key].append(topic)
    by_label = {key: topics[place] for key, place in places.items()}
    return TopicIndex(tuple(topics), by_label, dict(by_member))


def _own_lists() -> Iterator[tuple[list[str], Topic]]:
    lists = [(heading.split(" | "), items) for heading, items in entries("categories/*.list")]
    by_name = {headings[0]: items for headings, items in lists}

    def members(items: tuple[str, ...]) -> list[str]:
        # The lists taken in are interleaved, so that the best known of each come first.
        own = [item.removesuffix(".") for item in items if item[0] != "@"]
        parts = [own, *(members(by_name[item[1:]]) for item in items if item[0] == "@")]
        ranked = [(at / len(part), word) for part in parts for at, word in enumerate(part)]
        # What takes in the hats takes in "hat", but a list of actors does not take in "actor".
        kinds = (item[1:] for item in items if item[0] == "@" and " " not in item)
        ranked += [(1, kind) for kind in kinds if by_name[kind][0].islower()]
        return list(dict.fromkeys(word for _, word in sorted(ranked, key=lambda row: row[0])))

    for headings, items in lists:
        yield headings, Topic(headings[0], tuple(members(items)), complete=items[-1].endswith("."))


def _pack_lists() -> Iterator[tuple[list[str], Topic]]:
    for name in _SHIPPED_PACKS:
        for card in packs.load_pack(name).lists:
            for category in card:
                label = labels.phrase(category.label)
                yield [label], Topic(label, category.answers, category.surnames)


def is_studied(topic: Topic) -> bool:
    return not topic.unstudied and topic.place in _knowledge_lines()


def known_ruling(term: str, topic: Topic) -> Ruling | None:
    """What the lists say. A whole name outranks its surname: Harry Potter is no author."""
    whole, key = lexicon.key(term), topic.key_of(term)
    if topic.surnames and names.regnal_number(words := term.split()):
        whole = lexicon.key(" ".join(names.without_titles(names.with_numeral(words))))
    rulings = _rulings(topic.place) if is_studied(topic) else {}
    if whole != key and whole in rulings and whole not in map(lexicon.key, topic.members):
        return rulings[whole]
    return "yes" if key in topic.keys else rulings.get(key)


@lru_cache(maxsize=32)
def _rulings(place: int | None) -> Mapping[str, Ruling]:
    columns = zip(_COLUMNS, _knowledge_lines()[place].split("\t"), strict=True)
    return {key: ruling for ruling, keys in columns for key in keys.split()}


@once
def _knowledge_lines() -> Mapping[int | None, str]:
    """Left as text until a category comes up, since an evening meets few of them."""
    places = {labels.key(topic.label): topic.place for topic in topic_index().topics}
    lines = lzma.decompress(KNOWLEDGE.read_bytes()).decode().splitlines()
    return {places[label]: keys for label, keys in (line.split("\t", 1) for line in lines)}
