"""Labels and answers for the cross-encoder to learn from, drawn afresh for each pass."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from host.english import labels, lexicon, wordnet
from host.english.wordnet import Sense
from host.referee import dictionary
from host.referee.categories.topics import Topic, known_ruling, topic_index
from host.referee.word_lists import SUBENTRY, entry_lines, parse_entry
from training.referee import sets
from training.referee.sets import LabelledRow
from training.referee.sources import Source, sources

_KEPT_BACK = "categories/made-up.list"
"""So that these can be measured with their lists hidden."""
_FEWEST_KINDS = 4
_FEWEST_ANCESTORS = 5
_WORDNET_LABELS = 300


@dataclass(frozen=True)
class _Pool:
    wordings: Sequence[str]
    draws: Sequence[tuple[Sequence[str], int, bool]]
    """Answers, how many of them to draw, and whether they fit."""


def drawn(dice: Random) -> Iterator[LabelledRow]:
    for pool in (*_invented(), *_shipped(), *dice.sample(_from_wordnet(), _WORDNET_LABELS)):
        for answers, count, truth in pool.draws:
            for answer in dice.sample(answers, min(count, len(answers))):
                yield LabelledRow(dice.choice(pool.wordings), answer, truth)


@cache
def _invented() -> list[_Pool]:
    sides: defaultdict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for row in sets.invented(tuning=False):
        sides[labels.phrase(row.first)][row.truth].append(row.second)
    return [
        _Pool([label], [(members, 5, True), (misses, 4, False), (sets.everyday_things(), 1, False)])
        for label, (misses, members) in sides.items()
    ]


@cache
def _shipped() -> list[_Pool]:
    wordings = {names[0]: names for names in _headings("categories/*.list")}
    kept_back = {topic_index().find(names[0]) for names in _headings(_KEPT_BACK)}
    return [
        _listed(topic, wordings.get(topic.label, [topic.label]))
        for topic in topic_index().topics
        if topic not in kept_back and not labels.is_beyond_meaning(topic.label)
    ]


def _headings(files: str) -> list[list[str]]:
    lines = (line for line in entry_lines(files) if not line.startswith(SUBENTRY))
    return [parse_entry(line)[0].split(" | ") for line in lines]


def _listed(topic: Topic, wordings: list[str]) -> _Pool:
    def outside(words: Sequence[str]) -> list[str]:
        return [word for word in words if known_ruling(lexicon.plain(word), topic) in (None, "no")]

    source = sources().get(topic.place, Source(topic))
    broader = topic_index().find(labels.head(topic.label))
    siblings = outside(broader.members) if broader and not labels.is_open(topic.label) else []
    strangers = outside(Random(topic.label).sample(sets.everyday_things(), 40))
    rare, misses = source.written("rare"), source.written("not")
    share = 1 if topic.takes_names else 2
    members = [(topic.members, (3 if rare else 2) * share, True), (rare, 2 * share, True)]
    others = [(misses, 4 * share, False), (siblings, 3, False), (strangers, share, False)]
    return _Pool(wordings, members + others)


@cache
def _from_wordnet() -> list[_Pool]:
    """A sense's kinds, against its cousins, its parts and whatever is defined by way of it."""
    words = [word for word in dictionary.counts().common if wordnet.has(word, "n")]
    kinds, defined_by = defaultdict(list), defaultdict(list)
    for word in dict.fromkeys((*words, *sets.everyday_things())):
        for sense in (one for one in lexicon.meanings(word)[:1] if one.part_of_speech == "n"):
            for key, steps in wordnet.ancestors(sense).items():
                if steps and not sense.is_individual:
                    kinds[key].append(word)
            for defining in lexicon.defining_words(sense):
                defined_by[defining].append(word)
    pools = []
    for sense in (wordnet.sense(key) for key in kinds if len(kinds[key]) >= _FEWEST_KINDS):
        if label := _label_of(sense):
            above = [up for one in sense.related("@") for up in (one, *one.related("@"))]
            cousins = [word for up in above for word in kinds.get(up.key, [])[:60]]
            parts = [part.words[0] for part in sense.related(*wordnet.PARTS)]
            near = (cousins, parts + defined_by[labels.head(label)][:40])
            misses = [([word for word in some if _is_no(word, sense)], 1, False) for some in near]
            pools.append(_Pool([label], [(kinds[sense.key], 2, True), *misses]))
    return pools


def _label_of(sense: Sense) -> str | None:
    """Its name, if that brings this sense to mind and is no part of an unseen label."""
    label = lexicon.plain(sense.words[0])
    names = [set(labels.content_words(word)) for word in sense.words]
    if any(name <= unseen for name in names for unseen in _unseen_words()):
        return None
    is_plain = sense.topic in lexicon.CONCRETE or sense.topic == "person"
    is_narrow = len(wordnet.ancestors(sense)) >= _FEWEST_ANCESTORS
    return label if is_plain and is_narrow and sense in lexicon.nouns(label)[:1] else None


def _is_no(word: str, kind: Sense) -> bool:
    return not any(kind.key in wordnet.ancestors(one) for one in lexicon.nouns(lexicon.plain(word)))


@cache
def _unseen_words() -> list[set[str]]:
    return [set(labels.content_words(label)) for label in sets.unseen_labels()]
