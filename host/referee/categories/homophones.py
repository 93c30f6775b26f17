"""Which spelling was meant by a word that was heard."""

from collections.abc import Iterator
from itertools import islice, product

from host.english import pronunciation
from host.referee.categories import verdicts
from host.referee.categories.topics import Topic
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, forms

_MOST_READINGS = 64
_MOST_WEIGHED = 3


def real_readings(words: list[str]) -> Iterator[list[str]]:
    """The other ways to spell what was heard in real words, British or American."""
    spellings = [[word, *filter(dictionary.is_word, _alike(word))] for word in words]
    return map(list, islice(product(*spellings), 1, _MOST_READINGS))


def best_for(heard: str, topic: Topic, encoder: SentenceEncoder | None) -> str:
    """The spelling that the category picks. The letters in play have no say in it."""
    if not heard or topic.key_of(heard) in topic.keys:
        return heard
    words = heard.split()
    spellings = islice(product(*([word, *_alike(word)] for word in words)), _MOST_READINGS)
    for spelling in (*map(" ".join, spellings), *_alike(heard)):
        if topic.key_of(spelling) in topic.keys:
            return spelling
    if verdicts.on_member(heard, topic, encoder).verdict == "yes":
        return heard
    others = map(" ".join, islice(real_readings(words), _MOST_WEIGHED))
    return next(
        (o for o in others if verdicts.on_member(o, topic, encoder).verdict == "yes"), heard
    )


def _alike(word: str) -> list[str]:
    plain = forms.plain(word)
    alike = dict.fromkeys(
        [*pronunciation.homophones(plain), forms.british(plain), forms.american(plain)]
    )
    return [other for other in alike if other != plain]
