"""A word's plural and other endings, and its British and American spellings."""

import re
from functools import lru_cache

from host.english import wordnet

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


def american(word: str) -> str:
    from breame.spelling import get_american_spelling

    return str(get_american_spelling(word))


def british(word: str) -> str:
    from breame.spelling import get_british_spelling

    return str(get_british_spelling(word))


def stems(word: str, part_of_speech: str) -> list[str]:
    """What a plain word may be an inflection of. The rules alone say so: not all are words."""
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
    found = stems(word, "n")
    known = [stem for stem in found if wordnet.has(stem, "n")]
    if known:
        return american(known[0])
    return found[0] if found and word.endswith("s") and not wordnet.has(word, "n") else word
