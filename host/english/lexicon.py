"""Looking a word up: its endings, its British and American spellings, and what it may mean."""

import re
from functools import lru_cache

from host.english import tokens, wordnet
from host.english.numbers import spelled_out
from host.english.text import fold
from host.english.wordnet import Sense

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
CONCRETE = frozenset({"animal", "artifact", "body", "food", "object", "plant", "substance"})
_FROM_NOUN = re.compile(r"(.{3,}?)(?:y|ish|ful|like)")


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


def plain(text: str) -> str:
    """Lower case, no accents, one space between words."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return " ".join(tokens.words_of(fold(text)))


@lru_cache(maxsize=4096)
def lemmas(term: str, part_of_speech: str) -> tuple[str, ...]:
    """WordNet's dictionary forms for a plain word or phrase, itself first if it is one."""
    found = (
        form
        for spelling in _spellings(term)
        for form in (spelling, *stems(spelling, part_of_speech))
        if wordnet.has(form, part_of_speech)
    )
    return tuple(dict.fromkeys(found))


def _spellings(term: str) -> list[str]:
    words = term.replace("-", " ").split()
    joined = [joint.join(words) for joint in " -"] + ["".join(words).replace("'", "")]
    return list(dict.fromkeys([term, *joined, " ".join(map(american, words))]))


def is_participle(word: str) -> bool:
    return word.endswith(("ed", "ing", "en")) and bool(lemmas(word, "v"))


def singular_words(text: str) -> list[str]:
    return [singular(word) for word in plain(text).replace("-", " ").replace("'", "").split()]


@lru_cache(maxsize=16384)
def key(text: str) -> str:
    """The same for "Ice-creams", "ice cream" and "the icecream"."""
    words = singular_words(spelled_out(text))
    return "".join(words[1:] if len(words) > 1 and words[0] in tokens.ARTICLES else words)


@lru_cache(maxsize=1024)
def meanings(term: str) -> tuple[Sense, ...]:
    """Every sense of a plain word or phrase, the likeliest first."""
    weights: dict[Sense, float] = {}
    for part, favour in (("n", 1.0), ("a", 0.6), ("v", 0.25), ("r", 0.2)):
        for place, lemma in enumerate(lemmas(term, part)):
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
    return frozenset(map(singular, re.findall(r"[a-z]{3,}", sense.definition.lower())))


def is_thing(term: str) -> bool:
    """Whether a word first of all names something that can be pointed at."""
    senses = meanings(plain(term))
    return bool(senses) and senses[0].topic in CONCRETE


def verb_stems(word: str) -> list[str]:
    """Rougher than `stems`, but it needs no word data."""
    stem = re.sub(r"(ing|ed)$", "", word)
    return [stem, re.sub(r"(.)\1$", r"\1", stem)] if len(stem) > 3 else []


def noun_root(adjective: str) -> str:
    """WordNet lacks many an adjective that is only a noun with an ending: "cheesy", "wolflike"."""
    match = None if meanings(adjective) else _FROM_NOUN.fullmatch(adjective)
    stems = (match[1], f"{match[1]}e", match[1][:-1]) if match else ()
    return next((stem for stem in stems if wordnet.has(stem, "n")), adjective)
