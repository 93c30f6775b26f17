"""The evidence that an answer which no list gives for a category belongs in it all the same."""

import math
from collections import Counter
from functools import lru_cache
from itertools import islice

from host.english import labels, lexicon, wordnet
from host.english.wordnet import Sense
from host.referee import word_lists
from host.referee.categories import taxonomy
from host.referee.categories.topics import Topic, is_studied, known_ruling, topic_index
from host.referee.encoder import SentenceEncoder, Vectors, unit
from host.referee.logistic import Evidence

_SEEDS = 32
_ENOUGH_MEMBERS = 6
_SENSES_READ = 3
_NEIGHBOURS = 4
_OPENING_WORDS = 5
_PLACES = "structure", "location", "organization", "facility", "geological formation"


def has_list(topic: Topic) -> bool:
    return len(topic.members) >= _ENOUGH_MEMBERS


def model_name(topic: Topic, encoder: SentenceEncoder | None) -> str:
    sort = "open" if labels.is_open(topic.label) else "kind"
    listed = "listed" if has_list(topic) else "unlisted"
    return f"{sort}, {listed}{'' if encoder else ', no model'}"


def evidence(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Evidence:
    found = _from_wordnet(term, topic) | _from_lists(term, topic) | _from_sort(term, topic)
    if encoder:
        found |= _from_label(term, topic, encoder)
        found |= _from_sort_by_model(term, topic, encoder, label_vectors(encoder))
    if has_list(topic):
        found |= _from_members(term, topic)
        if encoder:
            found |= _from_seeds(term, topic, encoder)
    return found


def is_of_another_class(term: str, topic: Topic) -> bool:
    sort = _from_sort(term, topic)
    return not (sort["class unknown"] or sort["class of label"])


def _from_wordnet(term: str, topic: Topic) -> Evidence:
    noun = lexicon.head(term)
    return {
        "kind of label": taxonomy.is_kind_of(noun, topic.label),
        "kind of head": taxonomy.is_kind_of(noun, labels.head(topic.label)),
        "label in definition": taxonomy.mentions(noun, topic.label),
    }


def _from_lists(term: str, topic: Topic) -> Evidence:
    others = topic_index().listings(term, topic)
    linked = word_lists.associates().get(lexicon.key(term), {}).keys()
    return {
        "listed elsewhere": bool(others),
        "listed as a kind": any(not labels.is_open(other.label) for other in others),
        "linked to label": any(word in linked for word in labels.content_words(topic.label)),
    }


def _from_members(term: str, topic: Topic) -> Evidence:
    near, broad = taxonomy.resemblance(lexicon.head(term), _family(topic), len(_seeds(topic)))
    shares = [
        len(other.keys & topic.keys) / len(other.keys)
        for other in topic_index().listings(term, topic)
    ]
    linked = word_lists.associates().get(lexicon.key(term), {}).keys()
    return {
        "near kin": near,
        "broad kin": broad,
        "shared list": math.sqrt(max(shares, default=0.0)),
        "linked to members": len(linked & topic.keys) / (2 + len(linked)),
    }


def _from_label(term: str, topic: Topic, encoder: SentenceEncoder) -> Evidence:
    label, rivals = encoder.vector(topic.label), label_vectors(encoder)
    word, definitions = encoder.vector(term), encoder.definitions(term)
    both = unit(definitions + word)
    closeness = both @ label
    rival_closeness = both @ rivals.T
    if topic.place is not None:
        rival_closeness[:, topic.place] = 0
    listings = [rivals[other.place] @ label for other in topic_index().listings(term, topic)]
    return {
        "word to label": float(word @ label),
        "definition to label": float((definitions @ label).max()),
        "lead over rivals": float((closeness - rival_closeness.max(axis=1)).max()),
        "nearer rivals": math.log1p((rival_closeness > closeness[:, None]).sum(axis=1).min()),
        "home to label": float(max(listings, default=0.0)),
    }


def _from_seeds(term: str, topic: Topic, encoder: SentenceEncoder) -> Evidence:
    seeds = _seed_vectors(topic, encoder)
    centre = unit(seeds.mean(axis=0))
    word = encoder.vector(term)
    return {
        "word to nearest members": float(sum(sorted(seeds @ word)[-2:]) / 2),
        "word to centre": float(word @ centre),
        "definition to centre": float((encoder.definitions(term) @ centre).max()),
        "tightness": float((seeds @ centre).mean()),
    }


def _seeds(topic: Topic) -> tuple[str, ...]:
    """Members from all along the list, so that the less obvious sorts are among them."""
    return topic.members[:: math.ceil(len(topic.members) / _SEEDS)]


@lru_cache(maxsize=64)
def _family(topic: Topic) -> Counter[str]:
    return taxonomy.family(_seeds(topic))


@lru_cache(maxsize=32)
def _seed_vectors(topic: Topic, encoder: SentenceEncoder) -> Vectors:
    return encoder.vectors(_seeds(topic))


@lru_cache(maxsize=2)
def label_vectors(encoder: SentenceEncoder) -> Vectors:
    """A row for each topic in the index."""
    return encoder.vectors([topic.label for topic in topic_index().topics])


def _from_sort(term: str, topic: Topic) -> Evidence:
    """Whether an answer is the right sort of thing, and does not merely go with the category.

    A pianist is very like an instrument by meaning. But a pianist is a person, a kind of musician,
    and is on the near misses of the nearest category that the host knows well.
    """
    senses = taxonomy.readings(lexicon.head(term))[:_SENSES_READ]
    wanted = _classes_wanted(topic)
    classes = [(_class_of(sense), weight) for sense, weight in senses]
    first = classes[0][0] if classes else ""
    broader = topic_index().find(labels.head(topic.label))
    broader = None if broader is None or broader.place == topic.place else broader
    return {
        "class of label": max((weight for one, weight in classes if one in wanted), default=0.0),
        "class unknown": not classes or not wanted,
        "stray person": first == "person" and first not in wanted,
        "stray place": first == "place" and first not in wanted,
        "stray idea": first not in {"", "person", *wanted} and not lexicon.is_thing(term),
        "in broader list": _standing(term, broader) if broader else 0.0,
        "not in broader list": broader is not None and _standing(term, broader) <= 0,
    }


def _from_sort_by_model(
    term: str, topic: Topic, encoder: SentenceEncoder, label_vectors: Vectors
) -> Evidence:
    label, head = encoder.vector(topic.label), encoder.vector(labels.head(topic.label))
    senses = [sense for sense, _ in taxonomy.readings(lexicon.head(term))[:_SENSES_READ]]
    kinds = [kind.words[0] for sense in senses for kind in sense.related(*wordnet.BROADER)[:1]]
    openings = [" ".join(sense.definition.split()[:_OPENING_WORDS]) for sense in senses]
    closeness = label_vectors @ label
    studied = (topic_index().topics[place] for place in (-closeness).argsort())
    others = (one for one in studied if one.place != topic.place and is_studied(one))
    neighbours = islice(others, _NEIGHBOURS)
    near = [(_standing(term, one), closeness[one.place] ** 2) for one in neighbours]

    def nearest(texts: list[str], to: Vectors) -> float:
        return max(float(encoder.vector(text) @ to) for text in texts or [term])

    return {
        "kind to label": nearest(kinds, label),
        "kind to head": nearest(kinds, head),
        "opening to label": nearest(openings, label),
        "member nearby": float(max((weight for one, weight in near if one > 0), default=0.0)),
        "near miss nearby": float(max((weight for one, weight in near if one < 0), default=0.0)),
    }


def _standing(term: str, topic: Topic) -> float:
    """1 for a member, -1 for a near miss."""
    return {"yes": 1.0, "no": -1.0}.get(known_ruling(term, topic) or "", 0.0)


@lru_cache(maxsize=256)
def _classes_wanted(topic: Topic) -> frozenset[str]:
    """Those of the label's noun, and of a fifth or more of its members."""
    noun = labels.head(topic.label)
    named = [] if labels.is_open(topic.label) else lexicon.nouns(noun)[:2]
    members = [lexicon.nouns(lexicon.plain(one))[:1] for one in topic.members[:30]]
    listed = [_class_of(sense) for senses in members for sense in senses]
    common = {one for one in listed if listed.count(one) >= len(listed) / 5}
    return frozenset(common.union(map(_class_of, named)))


def _class_of(sense: Sense) -> str:
    """WordNet's broad class, but with buildings, regions and firms together as places."""
    if any(wordnet.sense(key).words[0] in _PLACES for key in wordnet.ancestors(sense)):
        return "place"
    return sense.broad_class
