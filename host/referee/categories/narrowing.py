"""The words that narrow a category: "citrus" in "a citrus fruit", "fur" in "an animal with fur".

Every fruit is very like a citrus fruit in meaning, so being a fruit must earn an answer nothing.
"""

from host.english import labels, lexicon
from host.referee import word_lists
from host.referee.categories import taxonomy
from host.referee.categories.topics import Topic, known_ruling, topic_index
from host.referee.encoder import MEANINGS_READ, SentenceEncoder
from host.referee.logistic import Evidence

_LIKELY_A_KIND = 0.5


def is_of_broader_kind(term: str, topic: Topic) -> bool:
    """Whether the answer fits the label's noun, so that all rests on the words that narrow it."""
    if labels.is_open(topic.label) or not _qualities(topic):
        return False
    broader = _broader(topic)
    is_listed = broader is not None and known_ruling(term, broader) == "yes"
    noun = labels.head(topic.label)
    return is_listed or taxonomy.is_kind_of(lexicon.head(term), noun) > _LIKELY_A_KIND


def evidence(term: str, topic: Topic, encoder: SentenceEncoder) -> Evidence:
    qualities, compound = _qualities(topic), f"{term} {labels.head(topic.label)}"
    meanings = lexicon.meanings(term)[:MEANINGS_READ]
    defining = {word for sense in meanings for word in lexicon.defining_words(sense)}
    linked = word_lists.associates().get(lexicon.key(term), {}).keys()
    quality = encoder.vector(" ".join(qualities) or topic.label)
    return {
        "of broader kind": is_of_broader_kind(term, topic),
        "quality in definition": not defining.isdisjoint(qualities),
        "linked to quality": not linked.isdisjoint(qualities),
        "word to quality": float(encoder.vector(term) @ quality),
        "definition to quality": float((encoder.definitions(term) @ quality).max()),
        # "Barn" is a kind of owl.
        "names a compound": bool(lexicon.meanings(compound)),
        "compound is a kind": taxonomy.is_kind_of(compound, topic.label),
    }


def lacks_quality(term: str, topic: Topic) -> bool:
    """A strawberry is plainly a fruit, but nothing says that it is "a yellow fruit"."""
    broader = _broader(topic)
    if broader is None or known_ruling(term, broader) != "yes":
        return False
    return not all(has(term, quality, broader) for quality in _qualities(topic))


def is_rival(term: str, topic: Topic) -> bool:
    """Green is as much a shade as blue is, and very like it, but is no "shade of blue"."""
    broader = _broader(topic)
    if broader is None or taxonomy.is_kind_of(term, topic.label):
        return False
    return lexicon.key(term) in broader.keys and not broader.keys.isdisjoint(_qualities(topic))


def has(term: str, quality: str, broader: Topic) -> bool:
    listed = topic_index().find(f"{quality} thing")
    key = lexicon.key(term)
    if listed is not None and key in listed.keys:
        return True
    # Red and blue come up together because both are colours, not because red is a shade of blue.
    if quality in broader.keys:
        return False
    defined_so = any(quality in lexicon.defining_words(one) for one in lexicon.meanings(term)[:1])
    return defined_so or key in word_lists.associates().get(quality, ())


def _qualities(topic: Topic) -> list[str]:
    noun = labels.head(topic.label)
    return [word for word in labels.content_words(topic.label) if word != noun]


def _broader(topic: Topic) -> Topic | None:
    found = topic_index().find(labels.head(topic.label))
    return None if found is None or found.place == topic.place else found
