"""Answers to a category for bots and hints, a made-up category too."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from host.english import labels, lexicon
from host.packs.pack import Category
from host.referee import dictionary, everyday, family_safe, word_lists
from host.referee.categories import membership, taxonomy, verdicts
from host.referee.categories.topics import Topic, topic_index, topic_of
from host.referee.encoder import SentenceEncoder

_PLENTY = 20
_MOST_TRIED = 48
_MOST_EXAMPLES = 300
_NEAREST_LISTS = 3
_MARGIN = 1.0


@lru_cache(maxsize=512)
def members(topic: Topic, encoder: SentenceEncoder | None) -> tuple[str, ...]:
    """Family-safe answers that get a yes, the best known first."""
    listed = [member for member in topic.members if not family_safe.is_unfit_member(member)]
    if len(listed) >= _PLENTY or topic.complete or labels.takes_titles(topic.label):
        return _distinct(listed, topic)
    if play := topic.wordplay:
        words = members(topic_of(Category(play.kind)), encoder) if play.kind else everyday.words()
        fitting = (word for word in words if play.allows(word))
        sure = (
            word for word in fitting if verdicts.on_member(word, topic, encoder).verdict == "yes"
        )
        return _distinct([*listed, *islice(sure, _MOST_EXAMPLES)], topic)
    unlisted = (
        word for word in _candidates(topic, encoder) if topic.key_of(word) not in topic.keys
    )
    tried = islice(filter(family_safe.is_safe, _distinct(list(unlisted), topic)), _MOST_TRIED)
    found = [word for word in tried if _is_sure(word, topic, encoder)]
    return _distinct(listed + found, topic)


def _is_sure(word: str, topic: Topic, encoder: SentenceEncoder | None) -> bool:
    """The host gives a player the benefit of a doubt, but not itself."""
    accepted = verdicts.on_member(word, topic, encoder).verdict == "yes"
    return accepted and verdicts.weigh(lexicon.plain(word), topic, encoder, _MARGIN) == "yes"


def _distinct(words: list[str], topic: Topic) -> tuple[str, ...]:
    first_spellings: dict[str, str] = {}
    for word in words:
        first_spellings.setdefault(topic.key_of(word), word)
    return tuple(first_spellings.values())


def _candidates(topic: Topic, encoder: SentenceEncoder | None) -> Iterator[str]:
    """WordNet's examples, then the label's associates, then members of like categories."""
    examples = taxonomy.examples(topic.label, _MOST_EXAMPLES)
    familiar = [word for word in examples if _familiarity(word) > 0.1]
    yield from sorted(familiar, key=_familiarity, reverse=True)[: _MOST_TRIED * 2 // 3]
    if len(familiar) >= _PLENTY // 4:
        return
    qualities = labels.content_words(topic.label)
    linked = [word_lists.associates().get(word, {}) for word in qualities]
    near = [member for rank in zip(*_near_lists(topic, encoder), strict=False) for member in rank]
    near.sort(key=lambda word: -sum(lexicon.key(word) in associates for associates in linked))
    if labels.is_open(topic.label):
        words = [word for associates in linked for word in associates.values()]
        yield from filter(lexicon.is_thing, words + near)
    else:
        yield from near


def _familiarity(word: str) -> float:
    """A word's count says little if it owes it to another sense, so our lists count for more."""
    return dictionary.commonness(word.lower()) + 0.5 * (
        lexicon.key(word) in topic_index().by_member
    )


def _near_lists(topic: Topic, encoder: SentenceEncoder | None) -> list[tuple[str, ...]]:
    if broader := topic_index().find(labels.head(topic.label)):
        return [broader.members]
    if encoder is None:
        return []
    closeness = membership.label_vectors(encoder) @ encoder.vector(topic.label)
    nearest = (topic_index().topics[place] for place in (-closeness).argsort())
    # Half of "a fastener or knot" is wrong for either.
    unmixed = (near.members for near in nearest if " or " not in near.label)
    return list(islice(unmixed, _NEAREST_LISTS))
