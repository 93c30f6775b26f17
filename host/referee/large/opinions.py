"""The questions that the large model is asked, and the rulings that its answers are weighed into.

It is never asked about spelling, which it cannot see, or whether a name is famous: it likes a
made-up one nearly as well. The wording is that of its training, and the fit depends on it.
"""

from host.referee.categories import labels
from host.referee.categories.topics import Topic
from host.referee.large.model import LargeModel
from host.referee.lexicon import forms
from host.referee.logistic import Evidence

MEMBER, NAME, LINK, DESCRIPTION = (
    f"large, {question}" for question in ("member", "name", "link", "description")
)
"""The names of the logistic models."""

_QUESTION = """Question: Name {what}.
Answer: {answer}
Is this answer correct? OPTIONS:
- yes
- no"""
_NO_ARTICLE = ("some", "any", "one ")


def on_member(term: str, topic: Topic, large: LargeModel) -> Evidence:
    return {"opinion": _odds(_with_article(topic.label), term, large)}


def on_name(term: str, topic: Topic, large: LargeModel) -> Evidence:
    return on_member(term.title().replace("'S", "'s"), topic, large)


def on_link(one: str, other: str, large: LargeModel) -> Evidence:
    both_ways = [
        _odds(f"something associated with {cue}", word, large)
        for cue, word in ((one, other), (other, one))
    ]
    return {"better opinion": max(both_ways), "worse opinion": min(both_ways)}


def on_description(adjective: str, noun: str, large: LargeModel) -> Evidence:
    return {"opinion": _odds(f"a word that describes {noun}", adjective, large)}


def _odds(what: str, answer: str, large: LargeModel) -> float:
    return large.odds(_QUESTION.format(what=what, answer=answer))


def _with_article(label: str) -> str:
    head = labels.head(label)
    is_plural = any(word != head == forms.singular(word) for word in label.split())
    if is_plural or label.startswith(_NO_ARTICLE):
        return label
    return f"{'an' if label[:1] in 'aeiou' else 'a'} {label}"
