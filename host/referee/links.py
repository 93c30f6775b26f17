"""Whether two words are linked, and the evidence for it."""

import math
from functools import lru_cache
from itertools import islice

from host.english import lexicon, wordnet
from host.phrasing.lines import line
from host.referee import dictionary, large_model, word_lists
from host.referee.categories.topics import topic_index
from host.referee.encoder import SentenceEncoder
from host.referee.large_model import LargeModel
from host.referee.logistic import Evidence, logistic_models
from host.referee.verdict import Ruling, Verdict

_SURELY = {"yes": 1.5, "no": -0.7}
"""How far past its bar, in log odds, a ruling is knowledge and no guess."""
_SENSES_READ = 5
_MOST_POINTERS = 25
_MOST_ASSOCIATES = 12


def rule(
    first: str,
    second: str,
    wants_link: bool,
    encoder: SentenceEncoder | None,
    large: LargeModel | None = None,
) -> Verdict:
    answer = f"{first} {second}"
    ruling = linked(first, second, encoder)
    is_sure = ruling != "unsure" and ruling == linked(first, second, encoder, _SURELY[ruling])
    if large and ruling == "unsure":
        ruling = _second_opinion(*_in_order(first, second), encoder, large)
    if ruling == "unsure":
        doubt = line("referee.doubtful_link", first=first, second=second)
        return Verdict("unsure", "meaning", doubt, answer)
    is_linked = ruling == "yes"
    reason = line("referee.linked" if is_linked else "referee.unlinked", first=first, second=second)
    verdict: Ruling = "yes" if is_linked == wants_link else "no"
    return Verdict(verdict, "meaning", reason, answer, guessed=not is_sure)


def linked(first: str, second: str, encoder: SentenceEncoder | None, margin: float = 0.0) -> Ruling:
    """`margin` asks for that much more evidence, in log odds."""
    one, other = _in_order(first, second)
    if is_listed(one, other):
        return "yes"
    model = logistic_models()[model_name(encoder)]
    return _if_safe(model.ruling(_score(one, other, encoder) - margin), one, other)


def with_opinion(
    one: str, other: str, encoder: SentenceEncoder | None, large: LargeModel
) -> Evidence:
    return {"own score": _score(one, other, encoder)} | large_model.on_link(one, other, large)


def _second_opinion(
    one: str, other: str, encoder: SentenceEncoder | None, large: LargeModel
) -> Ruling:
    evidence = with_opinion(one, other, encoder, large)
    return _if_safe(logistic_models()[large_model.LINK].rule(evidence), one, other)


def _if_safe(ruling: Ruling, one: str, other: str) -> Ruling:
    return "unsure" if ruling == "no" and not may_be_unlinked(one, other) else ruling


def _in_order(first: str, second: str) -> tuple[str, str]:
    one, other = sorted((lexicon.plain(first), lexicon.plain(second)))
    return one, other


@lru_cache(maxsize=8192)
def _score(one: str, other: str, encoder: SentenceEncoder | None) -> float:
    evidence = evidence_for(one, other, encoder)
    return logistic_models()[model_name(encoder)].score(evidence)


def model_name(encoder: SentenceEncoder | None) -> str:
    return "link" if encoder else "link, no model"


def is_listed(first: str, second: str) -> bool:
    return lexicon.key(second) in word_lists.associates().get(lexicon.key(first), ())


def evidence_for(first: str, second: str, encoder: SentenceEncoder | None) -> Evidence:
    """For two plain words. Their order makes no difference."""
    found = _from_wordnet(first, second) | _from_lists(first, second)
    return found | _from_model(first, second, encoder) if encoder else found


def _from_wordnet(first: str, second: str) -> Evidence:
    one, other = lexicon.key(first), lexicon.key(second)
    ones, others = _neighbours(first), _neighbours(second)
    compounds = (f"{first} {second}", f"{second} {first}")
    shared = (ones & others) - {one, other}
    return {
        "wordnet neighbour": one in others or other in ones,
        "kind": _one_is_a_kind(first, second),
        "compound": any(lexicon.lemmas(compound, "n") for compound in compounds),
        "shared neighbours": math.log1p(
            sum((1 - dictionary.commonness(w)) ** 3 * 5 for w in shared)
        ),
        "concrete": lexicon.is_thing(first) + lexicon.is_thing(second),
        "neighbours": math.log1p(len(ones) * len(others)) / 10,
    }


@lru_cache(maxsize=256)
def _neighbours(term: str) -> frozenset[str]:
    """The words that define a term, mean the same, or are one WordNet pointer from it."""
    words: set[str] = set()
    for sense in lexicon.meanings(term)[:_SENSES_READ]:
        near = [wordnet.sense(key) for _, key in sense.pointers[:_MOST_POINTERS]]
        names = (name for one in (sense, *near) for name in one.words[:3])
        words.update(lexicon.defining_words(sense), *(name.lower().split() for name in names))
    return frozenset(words)


def _one_is_a_kind(first: str, second: str) -> bool:
    return _is_kind_of(first, second) or _is_kind_of(second, first)


def _is_kind_of(term: str, kind: str) -> bool:
    kinds = [sense.key for sense in lexicon.nouns(kind)[:2]]
    return any(
        wordnet.ancestors(sense).get(key, math.inf) < 7
        for sense in lexicon.nouns(term)[:2]
        for key in kinds
    )


def _from_lists(first: str, second: str) -> Evidence:
    one, other = lexicon.key(first), lexicon.key(second)
    associates, listings = word_lists.associates(), topic_index().by_member
    ones, others = (associates.get(key, {}).keys() - {one, other} for key in (one, other))
    together = [topic for topic in listings.get(one, ()) if other in topic.keys]
    return {
        "shared associates": math.sqrt(len(ones & others)),
        "associates": math.log1p(len(ones) * len(others)) / 5,
        "associate in wordnet": math.sqrt(
            len(ones & _neighbours(second)) + len(others & _neighbours(first))
        ),
        "shared list": max((5 / math.sqrt(len(topic.keys)) for topic in together), default=0.0),
        "in its list": _names_its_list(first, other) or _names_its_list(second, one),
    }


def _names_its_list(word: str, member: str) -> bool:
    found = (
        topic_index().find(word),
        topic_index().find(f"{word} thing"),
        topic_index().find(f"{word} part"),
    )
    return any(topic and member in topic.keys for topic in found)


def _from_model(first: str, second: str, encoder: SentenceEncoder) -> Evidence:
    word, other_word = encoder.vector(first), encoder.vector(second)
    meanings, other_meanings = encoder.definitions(first), encoder.definitions(second)
    circle, other_circle = encoder.vector(_circle(first)), encoder.vector(_circle(second))
    return {
        "word to word": float(word @ other_word),
        "word to definition": float((meanings @ other_word).max() + (other_meanings @ word).max()),
        "nearest definitions": float((meanings @ other_meanings.T).max()),
        "word to circle": float(circle @ other_word + other_circle @ word),
        "circle to circle": float(circle @ other_circle),
    }


@lru_cache(maxsize=4096)
def _circle(term: str) -> str:
    """A word among its associates and synonyms, which brings out more than one of its senses."""
    senses = lexicon.meanings(term)[:_SENSES_READ]
    synonyms = [word for sense in senses for word in sense.words[:2]]
    near = [wordnet.sense(key).words[0] for sense in senses for _, key in sense.pointers[:2]]
    listed = word_lists.associates().get(lexicon.key(term), {}).values()
    return " ".join(dict.fromkeys([term, *islice(listed, _MOST_ASSOCIATES), *synonyms, *near]))


def may_be_unlinked(first: str, second: str) -> bool:
    """Not if one is a kind of the other, nor if the host hardly knows one of them."""
    return _is_familiar(first) and _is_familiar(second) and not _one_is_a_kind(first, second)


def _is_familiar(term: str) -> bool:
    """Whether the host knows what a word means, and not only how it is spelled."""
    return bool(lexicon.meanings(term)) or lexicon.key(term) in word_lists.associates()


def why_no_pair(first: str, second: str) -> Verdict | None:
    """Nothing, if these are two different words that the host knows."""
    answer = f"{first} {second}"
    for word in (first, second):
        if not dictionary.is_known(word):
            return dictionary.unknown_word(word, answer)
    if lexicon.key(first) == lexicon.key(second):
        return Verdict("no", "meaning", line("referee.same_word"), answer)
    return None
