"""Deep knowledge of the shipped categories: their rarer members, and what a bluffer would try.

`python -m training knowledge` works it out from the lists beside the file, as WordNet is too slow
to search in play. A line has a label's key and three lists of answers' keys, with tabs between:
the members, the arguable ones and the near misses.
"""

import lzma
from collections.abc import Mapping
from functools import lru_cache

from host.referee.categories import labels
from host.referee.categories.topics import Topic, topic_index
from host.referee.data_files import DATA, once
from host.referee.lexicon import forms
from host.referee.logistic import Ruling

KNOWLEDGE = DATA / "categories" / "knowledge.xz"
_COLUMNS: tuple[Ruling, ...] = ("yes", "unsure", "no")


def is_studied(topic: Topic) -> bool:
    return not topic.unstudied and topic.place in _lines()


def known_ruling(term: str, topic: Topic) -> Ruling | None:
    """What the lists say. A whole name outranks its surname: Harry Potter is no author."""
    whole, key = forms.key(term), topic.key_of(term)
    rulings = _rulings(topic.place) if is_studied(topic) else {}
    if whole != key and whole in rulings and whole not in map(forms.key, topic.members):
        return rulings[whole]
    return "yes" if key in topic.keys else rulings.get(key)


@lru_cache(maxsize=32)
def _rulings(place: int | None) -> Mapping[str, Ruling]:
    columns = zip(_COLUMNS, _lines()[place].split("\t"), strict=True)
    return {key: ruling for ruling, keys in columns for key in keys.split()}


@once
def _lines() -> Mapping[int | None, str]:
    """Left as text until a category comes up, since an evening meets few of them."""
    places = {labels.key(topic.label): topic.place for topic in topic_index().topics}
    lines = lzma.decompress(KNOWLEDGE.read_bytes()).decode().splitlines()
    return {places[label]: keys for label, keys in (line.split("\t", 1) for line in lines)}
