"""The evidence that an answer is the right sort of thing, and does not merely go with a category.

A pianist is very like an instrument by meaning. But a pianist is a person, a kind of musician, and
is on the near misses of the nearest category that the host knows well.
"""

from functools import lru_cache
from itertools import islice

from host.english import wordnet
from host.english.wordnet import Sense
from host.referee.categories import labels, taxonomy
from host.referee.categories.knowledge import is_studied, known_ruling
from host.referee.categories.topics import Topic, topic_index
from host.referee.encoder import SentenceEncoder, Vectors
from host.referee.lexicon import dictionary, forms
from host.referee.logistic import Evidence

_SENSES_READ = 3
_NEIGHBOURS = 4
_OPENING_WORDS = 5
_PLACES = "structure", "location", "organization", "facility", "geological formation"


def evidence(term: str, topic: Topic) -> Evidence:
    senses = taxonomy.readings(dictionary.head(term))[:_SENSES_READ]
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
        "stray idea": first not in {"", "person", *wanted} and not dictionary.is_thing(term),
        "in broader list": _standing(term, broader) if broader else 0.0,
        "not in broader list": broader is not None and _standing(term, broader) <= 0,
    }


def evidence_by_model(
    term: str, topic: Topic, encoder: SentenceEncoder, label_vectors: Vectors
) -> Evidence:
    label, head = encoder.vector(topic.label), encoder.vector(labels.head(topic.label))
    senses = [sense for sense, _ in taxonomy.readings(dictionary.head(term))[:_SENSES_READ]]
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
    named = [] if labels.is_open(topic.label) else dictionary.nouns(noun)[:2]
    members = [dictionary.nouns(forms.plain(one))[:1] for one in topic.members[:30]]
    listed = [_class_of(sense) for senses in members for sense in senses]
    common = {one for one in listed if listed.count(one) >= len(listed) / 5}
    return frozenset(common.union(map(_class_of, named)))


def _class_of(sense: Sense) -> str:
    """WordNet's broad class, but with buildings, regions and firms together as places."""
    if any(wordnet.sense(key).words[0] in _PLACES for key in wordnet.ancestors(sense)):
        return "place"
    return sense.words[0] if sense.topic == "Tops" else sense.topic
