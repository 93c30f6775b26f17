"""Whether an adjective suits a noun."""

import re
from collections import defaultdict
from collections.abc import Mapping

from host.english import wordnet
from host.english.wordnet import Sense
from host.referee.categories import labels
from host.referee.categories.topics import topic_index
from host.referee.data_files import entries, once
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, forms, word_lists
from host.referee.links import linking

_FROM_NOUN = re.compile(r"(.{3,}?)(?:y|ish|ful|like)")
_STRONG_LINK = 1.4
_LARGEST_FAMILY = 150


def is_apt(adjective: str, noun: str, encoder: SentenceEncoder | None) -> bool:
    """For two plain words. False means only that the host cannot vouch for the pairing."""
    if suits(adjective, noun) or forms.lemmas(f"{adjective} {noun}", "n"):
        return True
    if any(sense.part_of_speech == "a" for sense in dictionary.meanings(noun)[:1]):
        return False
    if not _is_mainly(adjective, "a") and dictionary.nouns(adjective):
        return _noun_describes(adjective, noun, encoder)
    return linking.linked(_root(adjective), noun, encoder, _STRONG_LINK) == "yes"


def suits(adjective: str, noun: str) -> bool:
    """By our lists alone: the adjective suits this noun, a wider one, or its whole class."""
    senses = _plain_senses(noun)
    classes = {_class_of(sense) for sense in senses}
    wider = {
        word
        for sense in senses
        for key, steps in wordnet.ancestors(sense).items()
        if steps < 3
        for word in wordnet.sense(key).words[:1]
    }
    for base in (adjective, *forms.lemmas(adjective, "a"), forms.british(adjective)):
        if _described().get(base, set()) & {forms.key(noun), *wider}:
            return True
    described = set().union(*(families().get(word, ()) for word in _synonyms(adjective)))
    return _is_mainly(noun, "n") and bool(described & {"any", *classes})


def _noun_describes(first: str, noun: str, encoder: SentenceEncoder | None) -> bool:
    """A material describes a made thing, and a linked noun does unless the two are of a kind."""
    made = any(sense.topic == "artifact" for sense in _plain_senses(noun))
    materials = (topic_index().find("material"), topic_index().find("metal"))
    if made and any(topic and forms.key(first) in topic.keys for topic in materials):
        return True
    listings = topic_index().by_member.get(forms.key(first), ())
    kinds = (listing.keys for listing in listings if not labels.is_open(listing.label))
    of_a_kind = any(forms.key(noun) in kind and len(kind) < _LARGEST_FAMILY for kind in kinds)
    return not of_a_kind and linking.linked(first, noun, encoder, _STRONG_LINK) == "yes"


def _is_mainly(word: str, part_of_speech: str) -> bool:
    senses = dictionary.meanings(word)[:2]
    return not senses or any(sense.part_of_speech == part_of_speech for sense in senses)


def _plain_senses(noun: str) -> list[Sense]:
    """A second sense that is a person is mostly a figure of speech: "you are a brick"."""
    senses = (dictionary.nouns(forms.singular(noun)) or dictionary.nouns(noun))[:2]
    return senses[:1] + [sense for sense in senses[1:] if sense.topic != "person"]


def _class_of(sense: Sense) -> str:
    return sense.words[0] if sense.topic == "Tops" else sense.topic


def _synonyms(adjective: str) -> set[str]:
    bases = forms.lemmas(adjective, "a")
    only_sense = dictionary.meanings(adjective) if len(dictionary.meanings(adjective)) == 1 else ()
    alike = (word for sense in only_sense for word in sense.words)
    return {adjective, forms.british(adjective), *bases, *alike}


def _root(adjective: str) -> str:
    """WordNet lacks many an adjective that is only a noun with an ending: "cheesy", "wolflike"."""
    match = None if dictionary.meanings(adjective) else _FROM_NOUN.fullmatch(adjective)
    stems = (match[1], f"{match[1]}e", match[1][:-1]) if match else ()
    return next((stem for stem in stems if wordnet.has(stem, "n")), adjective)


@once
def families() -> Mapping[str, set[str]]:
    """For each adjective, the classes of noun that it can describe."""
    classes = defaultdict(set)
    for heading, adjectives in entries("adjectives.txt"):
        for adjective in adjectives:
            classes[adjective].update(heading.split())
    return dict(classes)


@once
def _described() -> Mapping[str, set[str]]:
    nouns = defaultdict(set)
    for adjective, noun in word_lists.descriptions():
        nouns[adjective].add(forms.key(noun))
    return dict(nouns)
