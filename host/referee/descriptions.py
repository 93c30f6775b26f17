"""Whether one word is an adjective, the other a noun, and the pairing likely."""

from collections import defaultdict
from collections.abc import Mapping

from host.english import labels, lexicon, wordnet
from host.english.wordnet import Sense
from host.phrasing.lines import line
from host.referee import dictionary, large_model, links, word_lists
from host.referee.categories.topics import topic_index
from host.referee.encoder import SentenceEncoder
from host.referee.large_model import LargeModel
from host.referee.logistic import logistic_models
from host.referee.verdict import Ruling, Verdict
from host.referee.word_lists import entries, once

_REASONS = {"yes": "referee.apt", "no": "referee.inapt", "unsure": "referee.doubtful_description"}
_GRAMMAR_WORD_COUNT = 20_000
"""A word this common that WordNet lacks is one like "because" or "those"."""
_STRONG_LINK = 1.4
_LARGEST_FAMILY = 150


def rule(
    first: str, second: str, encoder: SentenceEncoder | None, large: LargeModel | None = None
) -> Verdict:
    answer = f"{first} {second}"
    orders = [
        (adjective, noun)
        for adjective, noun in ((first, second), (second, first))
        if _may_describe(lexicon.plain(adjective)) and _may_be_noun(lexicon.plain(noun))
    ]
    if not orders:
        return Verdict("no", "meaning", line("referee.no_description"), answer, guessed=True)
    orders.sort(key=lambda order: not _is_adjective(lexicon.plain(order[0])))
    for adjective, noun in orders:
        if is_apt(lexicon.plain(adjective), lexicon.head(lexicon.plain(noun)), encoder):
            reason = line("referee.apt", adjective=adjective, noun=noun)
            return Verdict("yes", "meaning", reason, answer)
    adjective, noun = orders[0]
    ruling: Ruling = "unsure"
    # "Dog bone" is two nouns, which the large model would let through.
    if large and _is_adjective(lexicon.plain(adjective)):
        evidence = large_model.on_description(lexicon.plain(adjective), lexicon.plain(noun), large)
        ruling = logistic_models()[large_model.DESCRIPTION].rule(evidence)
    reason = line(_REASONS[ruling], adjective=adjective, noun=noun)
    return Verdict(ruling, "meaning", reason, answer, guessed=ruling != "unsure")


def _is_adjective(word: str) -> bool:
    return bool(lexicon.lemmas(word, "a")) or lexicon.is_participle(word) or _is_undefined(word)


def _may_describe(word: str) -> bool:
    return _is_adjective(word) or _may_be_noun(word)


def _may_be_noun(word: str) -> bool:
    return bool(lexicon.nouns(lexicon.head(word))) or _is_undefined(word)


def _is_undefined(word: str) -> bool:
    """A real word that WordNet lacks may be any part of speech."""
    return not lexicon.meanings(word) and dictionary.count(word) < _GRAMMAR_WORD_COUNT


def is_apt(adjective: str, noun: str, encoder: SentenceEncoder | None) -> bool:
    """For two plain words. False means only that the host cannot vouch for the pairing."""
    if suits(adjective, noun) or lexicon.lemmas(f"{adjective} {noun}", "n"):
        return True
    if any(sense.part_of_speech == "a" for sense in lexicon.meanings(noun)[:1]):
        return False
    if not _is_mainly(adjective, "a") and lexicon.nouns(adjective):
        return _noun_describes(adjective, noun, encoder)
    return links.linked(lexicon.noun_root(adjective), noun, encoder, _STRONG_LINK) == "yes"


def suits(adjective: str, noun: str) -> bool:
    """By our lists alone: the adjective suits this noun, a wider one, or its whole class."""
    senses = _plain_senses(noun)
    classes = {sense.broad_class for sense in senses}
    wider = {
        word
        for sense in senses
        for key, steps in wordnet.ancestors(sense).items()
        if steps < 3
        for word in wordnet.sense(key).words[:1]
    }
    for base in (adjective, *lexicon.lemmas(adjective, "a"), lexicon.british(adjective)):
        if _described().get(base, set()) & {lexicon.key(noun), *wider}:
            return True
    described = set().union(*(families().get(word, ()) for word in _synonyms(adjective)))
    return _is_mainly(noun, "n") and bool(described & {"any", *classes})


def _noun_describes(first: str, noun: str, encoder: SentenceEncoder | None) -> bool:
    """A material describes a made thing, and a linked noun does unless the two are of a kind."""
    made = any(sense.topic == "artifact" for sense in _plain_senses(noun))
    materials = (topic_index().find("material"), topic_index().find("metal"))
    if made and any(topic and lexicon.key(first) in topic.keys for topic in materials):
        return True
    listings = topic_index().by_member.get(lexicon.key(first), ())
    kinds = (listing.keys for listing in listings if not labels.is_open(listing.label))
    of_a_kind = any(lexicon.key(noun) in kind and len(kind) < _LARGEST_FAMILY for kind in kinds)
    return not of_a_kind and links.linked(first, noun, encoder, _STRONG_LINK) == "yes"


def _is_mainly(word: str, part_of_speech: str) -> bool:
    senses = lexicon.meanings(word)[:2]
    return not senses or any(sense.part_of_speech == part_of_speech for sense in senses)


def _plain_senses(noun: str) -> list[Sense]:
    """A second sense that is a person is mostly a figure of speech: "you are a brick"."""
    senses = (lexicon.nouns(lexicon.singular(noun)) or lexicon.nouns(noun))[:2]
    return senses[:1] + [sense for sense in senses[1:] if sense.topic != "person"]


def _synonyms(adjective: str) -> set[str]:
    bases = lexicon.lemmas(adjective, "a")
    only_sense = lexicon.meanings(adjective) if len(lexicon.meanings(adjective)) == 1 else ()
    alike = (word for sense in only_sense for word in sense.words)
    return {adjective, lexicon.british(adjective), *bases, *alike}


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
        nouns[adjective].add(lexicon.key(noun))
    return dict(nouns)
