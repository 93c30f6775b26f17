"""The evidence that an answer which no list gives for a category belongs in it all the same."""

import math
from collections import Counter
from functools import lru_cache

from host.referee.categories import labels, sorts, taxonomy
from host.referee.categories.topics import Topic, topic_index
from host.referee.encoder import SentenceEncoder, Vectors, unit
from host.referee.lexicon import dictionary, forms, word_lists
from host.referee.logistic import Evidence

_SEEDS = 32
_ENOUGH_MEMBERS = 6


def model_name(topic: Topic, encoder: SentenceEncoder | None) -> str:
    sort = "open" if labels.is_open(topic.label) else "kind"
    listed = "listed" if len(topic.members) >= _ENOUGH_MEMBERS else "unlisted"
    return f"{sort}, {listed}{'' if encoder else ', no model'}"


def evidence(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Evidence:
    found = _from_wordnet(term, topic) | _from_lists(term, topic) | sorts.evidence(term, topic)
    if encoder:
        found |= _from_label(term, topic, encoder)
        found |= sorts.evidence_by_model(term, topic, encoder, label_vectors(encoder))
    if len(topic.members) >= _ENOUGH_MEMBERS:
        found |= _from_members(term, topic)
        if encoder:
            found |= _from_seeds(term, topic, encoder)
    return found


def _from_wordnet(term: str, topic: Topic) -> Evidence:
    noun = dictionary.head(term)
    return {
        "kind of label": taxonomy.is_kind_of(noun, topic.label),
        "kind of head": taxonomy.is_kind_of(noun, labels.head(topic.label)),
        "label in definition": taxonomy.mentions(noun, topic.label),
    }


def _from_lists(term: str, topic: Topic) -> Evidence:
    others = topic_index().listings(term, topic)
    linked = word_lists.associates().get(forms.key(term), {}).keys()
    return {
        "listed elsewhere": bool(others),
        "listed as a kind": any(not labels.is_open(other.label) for other in others),
        "linked to label": any(word in linked for word in labels.content_words(topic.label)),
    }


def _from_members(term: str, topic: Topic) -> Evidence:
    near, broad = taxonomy.resemblance(dictionary.head(term), _family(topic), len(_seeds(topic)))
    shares = [
        len(other.keys & topic.keys) / len(other.keys)
        for other in topic_index().listings(term, topic)
    ]
    linked = word_lists.associates().get(forms.key(term), {}).keys()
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
