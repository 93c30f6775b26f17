"""The forms of a word: plurals and other endings, British spellings, accents and hyphens."""

import re
from functools import lru_cache

from host.numerals import spelled_out
from host.referee.lexicon import tokens
from host.text import fold
from host.word_data import wordnet

_VOWEL_THEN_CONSONANT = r"(.*[aeiou]([b-df-hj-np-tv-z]))\2"
_S_ENDINGS = [(r"(.+(?:[sxzo]|ch|sh))es", ""), (r"(.+[^aeiou])ies", "y"), (r"(.{2,}[^sxz])s", "")]
_ENDINGS = {
    "n": [*reversed(_S_ENDINGS), (r"(.*)men", "man")],
    "v": [
        *reversed(_S_ENDINGS),
        (r"(.{2,})(?:ed|ing)", "e"),
        (r"(.{2,}[^e])ed", ""),
        (r"(.{2,}(?:[^e]|ee))ing", ""),
        (r"(.+[^aeiou])ied", "y"),
    ],
    "a": [
        (r"(.{2,})(?:er|est)", "e"),
        (r"(.{2,}[^e])(?:er|est)", ""),
        (r"(.+[^aeiou])(?:ier|iest)", "y"),
        (_VOWEL_THEN_CONSONANT + r"(?:er|est)", ""),
    ],
    "r": [],
}
_RULES = {
    part_of_speech: [(re.compile(pattern), ending) for pattern, ending in rules]
    for part_of_speech, rules in _ENDINGS.items()
}
# These look like plurals of other words, or are plurals that WordNet does not mark.
_SINGULARS = {"people": "person", "news": "news", "species": "species", "tapas": "tapas"}


def plain(text: str) -> str:
    """Lower case, no accents, one space between words."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return " ".join(tokens.words_of(fold(text)))


def american(word: str) -> str:
    from breame.spelling import get_american_spelling

    return str(get_american_spelling(word))


def british(word: str) -> str:
    from breame.spelling import get_british_spelling

    return str(get_british_spelling(word))


@lru_cache(maxsize=4096)
def lemmas(term: str, part_of_speech: str) -> tuple[str, ...]:
    """WordNet's dictionary forms for a plain word or phrase, itself first if it is one."""
    found = (
        form
        for spelling in _spellings(term)
        for form in (spelling, *_stems(spelling, part_of_speech))
        if wordnet.has(form, part_of_speech)
    )
    return tuple(dict.fromkeys(found))


def _spellings(term: str) -> list[str]:
    words = term.replace("-", " ").split()
    joined = [joint.join(words) for joint in " -"] + ["".join(words).replace("'", "")]
    return list(dict.fromkeys([term, *joined, " ".join(map(american, words))]))


def _stems(word: str, part_of_speech: str) -> list[str]:
    if irregular := wordnet.irregular_bases(word, part_of_speech):
        return irregular
    matches = ((rule.fullmatch(word), ending) for rule, ending in _RULES[part_of_speech])
    return [match[1] + ending for match, ending in matches if match]


@lru_cache(maxsize=16384)
def singular(word: str) -> str:
    """One spelling for a plain word and its plural, British or American."""
    word = american(word)
    if word in _SINGULARS or not word.endswith(("s", "a", "e", "i", "n", "t", "h", "x")):
        return _SINGULARS.get(word, word)
    stems = _stems(word, "n")
    known = [stem for stem in stems if wordnet.has(stem, "n")]
    if known:
        return american(known[0])
    return stems[0] if stems and word.endswith("s") and not wordnet.has(word, "n") else word


def singular_words(text: str) -> list[str]:
    return [singular(word) for word in plain(text).replace("-", " ").replace("'", "").split()]


@lru_cache(maxsize=16384)
def key(text: str) -> str:
    """The same for "Ice-creams", "ice cream" and "the icecream"."""
    words = singular_words(spelled_out(text))
    return "".join(words[1:] if len(words) > 1 and words[0] in tokens.ARTICLES else words)
