"""Which words are real, and what each may mean."""

import math
import re
from functools import lru_cache
from typing import Literal

from host.english import wordnet
from host.english.wordnet import Sense
from host.referee.lexicon import forms, spelling_lists, word_lists

Standing = Literal["word", "name", "unknown"]

_NAMED_FOR_A_LETTER = re.compile(r"[a-z]-[a-z]{3}")
"""The capital of T-shirt and U-turn is a shape, and makes no name of them."""
CONCRETE = frozenset({"animal", "artifact", "body", "food", "object", "plant", "substance"})


@lru_cache(maxsize=8192)
def standing(text: str) -> Standing:
    """Whether one word is a real one, only a name or an abbreviation, or not known at all."""
    word = forms.plain(text)
    if spelling_lists.is_stem(word) or spelling_lists.is_stem(forms.american(word)):
        return "word"
    if _is_in_wordnet(word) or (_NAMED_FOR_A_LETTER.match(word) and nouns(word)):
        return "word"
    if spelling_lists.is_name(word):
        return "name"
    if _is_counted(word) or word in word_lists.vocabulary() or _is_rare_plural(word):
        return "word"
    return "name" if any(wordnet.has(word, part) for part in "na") else "unknown"


def is_word(text: str) -> bool:
    return standing(text) == "word"


def is_known(text: str) -> bool:
    """Whether a word, a name or a phrase is made of things that the host has met."""
    term = forms.plain(text)
    if meanings(term) and (" " in term or "-" in term):
        return True
    parts = term.replace("-", " ").split()
    return bool(parts) and all(standing(part.removesuffix("'s")) != "unknown" for part in parts)


def _is_counted(word: str) -> bool:
    return bool(spelling_lists.count(word) or spelling_lists.count(forms.american(word)))


def _is_in_wordnet(word: str) -> bool:
    """An ending must be attested, since the rules alone would pass "runned" and "sheeps"."""
    for part in wordnet.PARTS_OF_SPEECH:
        for lemma in forms.lemmas(word, part):
            exact = lemma.replace(" ", "-") == word or lemma in wordnet.irregular_bases(word, part)
            if (exact or _is_counted(word)) and _is_no_name(lemma, part):
                return True
    return False


def _is_rare_plural(word: str) -> bool:
    """The counts hold every plural of an everyday word, but not "selfies" or "x-rays"."""
    one = forms.singular(word)
    is_rare = spelling_lists.count(one) < spelling_lists.EVERYDAY_COUNT
    may_be_noun = bool(nouns(one)) or not meanings(one)
    return len(one) < len(word) and is_rare and may_be_noun and standing(one) == "word"


def _is_no_name(lemma: str, part_of_speech: str) -> bool:
    """Monday and French count; Paris, the USA and Latin names of genera do not."""
    senses = wordnet.senses(lemma, part_of_speech)
    everyday = spelling_lists.count(lemma) >= spelling_lists.EVERYDAY_COUNT
    spellings = {lemma}
    if everyday and not any(sense.is_individual for sense in senses[:1]):
        spellings.add(lemma.title())
    return any(not spellings.isdisjoint(sense.words) for sense in senses)


@lru_cache(maxsize=1024)
def meanings(term: str) -> tuple[Sense, ...]:
    """Every sense of a plain word or phrase, the likeliest first."""
    weights: dict[Sense, float] = {}
    for part, favour in (("n", 1.0), ("a", 0.6), ("v", 0.25), ("r", 0.2)):
        for place, lemma in enumerate(forms.lemmas(term, part)):
            uses = wordnet.uses(lemma)
            for rank, sense in enumerate(wordnet.senses(lemma, part)):
                weight = favour * (1 + uses.get((part, rank), 0)) ** 0.5 / (1 + rank)
                if lemma != term and (part != "n" or place):
                    weight *= 0.5
                if lemma not in sense.words:
                    weight *= 0.6
                weights.setdefault(sense, weight)
    return tuple(sorted(weights, key=weights.__getitem__, reverse=True))


def nouns(term: str) -> list[Sense]:
    return [sense for sense in meanings(term) if sense.part_of_speech == "n"]


def head(term: str) -> str:
    """The phrase itself if WordNet has it, or else its last word: "fried egg", "red car"."""
    return term if meanings(term) else term.replace("-", " ").rpartition(" ")[2]


@lru_cache(maxsize=1024)
def defining_words(sense: Sense) -> frozenset[str]:
    """The words of a definition, in the singular."""
    return frozenset(map(forms.singular, re.findall(r"[a-z]{3,}", sense.definition.lower())))


@lru_cache(maxsize=8192)
def commonness(term: str) -> float:
    """From 0, for a word that is hardly ever used, to about 1 for the commonest."""
    return math.log1p(spelling_lists.count(term) / 50) / 10


def may_be_name(term: str) -> bool:
    """Whether a plain word or phrase is ever written with a capital."""
    capitalised = (word for sense in nouns(term) for word in sense.words if word[0].isupper())
    return spelling_lists.is_name(term) or term in map(str.lower, capitalised)


def is_thing(term: str) -> bool:
    """Whether a word first of all names something that can be pointed at."""
    senses = meanings(forms.plain(term))
    return bool(senses) and senses[0].topic in CONCRETE
