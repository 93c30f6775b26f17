"""Answers that are very like a category's members and yet may not be among them.

Likeness of meaning is fooled by each of these, so they go to the table and never get a yes.
"""

from host.referee.categories import labels, taxonomy
from host.referee.categories.topics import Topic, topic_index
from host.referee.lexicon import dictionary, forms, word_lists

_LONG_LIST = 20
_LITTLE_OVERLAP = 0.12


def is_one(term: str, topic: Topic) -> bool:
    if labels.is_open(topic.label):
        return _is_not_known_to_be(term, topic)
    if taxonomy.is_kind_of(term, topic.label):
        return False
    return _is_of_another_kind(term, topic) or _only_mentions(term, topic) or _lacks(term, topic)


def _is_not_known_to_be(term: str, topic: Topic) -> bool:
    """To the model, "something grey" is much the same as "something red"."""
    qualities = labels.content_words(topic.label)
    if topic.members or len(qualities) != 1:
        return False
    is_adjective = any(
        sense.part_of_speech == "a" for sense in dictionary.meanings(qualities[0])[:2]
    )
    return is_adjective and not _has(term, qualities[0], topic)


def _is_of_another_kind(term: str, topic: Topic) -> bool:
    """A carrot is like a fruit, but it is a vegetable, and hardly anything is both."""
    if len(topic.keys) < _LONG_LIST:
        return False
    return any(are_siblings(listing, topic) for listing in topic_index().listings(term, topic))


def are_siblings(kind: Topic, topic: Topic) -> bool:
    if labels.is_open(kind.label) or not topic.keys:
        return False
    return _overlap(kind, topic) < _LITTLE_OVERLAP and _share_a_parent(kind, topic)


def _overlap(one: Topic, other: Topic) -> float:
    return len(one.keys & other.keys) / min(len(one.keys), len(other.keys))


def _share_a_parent(one: Topic, other: Topic) -> bool:
    """Whether some longer list takes in most of both, as food does fruit and vegetables."""
    return any(
        all(len(topic.keys & parent.keys) > len(topic.keys) / 2 for topic in (one, other))
        for parent in topic_index().listings(one.members[0], one)
    )


def _only_mentions(term: str, topic: Topic) -> bool:
    """An apple pie is a pie."""
    *others, last = forms.singular_words(term)
    is_named_for_kind = last in topic.keys or last == labels.head(topic.label)
    return not is_named_for_kind and not topic.keys.isdisjoint(others)


def _lacks(term: str, topic: Topic) -> bool:
    """A strawberry is plainly a fruit, but that does not make it "a yellow fruit"."""
    head = labels.head(topic.label)
    broader = topic_index().find(head)
    if topic.members or broader is None or forms.key(term) not in broader.keys:
        return False
    qualities = (word for word in labels.content_words(topic.label) if word != head)
    return not all(_has(term, quality, broader) for quality in qualities)


def _has(term: str, quality: str, broader: Topic) -> bool:
    listed = topic_index().find(f"{quality} thing")
    key = forms.key(term)
    if listed is not None and key in listed.keys:
        return True
    # Red and blue come up together because both are colours, not because red is a shade of blue.
    if quality in broader.keys:
        return False
    defined_so = any(
        quality in dictionary.defining_words(one) for one in dictionary.meanings(term)[:1]
    )
    return defined_so or key in word_lists.associates().get(quality, ())
