"""For a category that the host does not know deeply: the cross-encoder, with all other evidence.

It is fitted on categories that the cross-encoder never saw, so its errors hold for new ones.
"""

from dataclasses import replace

from host.english import labels, lexicon
from host.referee import cross_encoder
from host.referee.categories import membership, narrowing
from host.referee.categories.topics import Topic
from host.referee.cross_encoder import CrossEncoder
from host.referee.encoder import SentenceEncoder
from host.referee.logistic import Evidence, logistic_models
from host.referee.verdict import Ruling

MODELS = {False: "read", True: "read, narrowed"}
"""By whether the answer is of the label's broader kind: those have a bar of their own to pass."""


def rule(term: str, topic: Topic, encoder: SentenceEncoder, reader: CrossEncoder) -> Ruling:
    model = logistic_models()[MODELS[narrowing.is_of_broader_kind(term, topic)]]
    return model.rule(evidence(term, topic, encoder, reader))


def evidence(term: str, topic: Topic, encoder: SentenceEncoder, reader: CrossEncoder) -> Evidence:
    """It leaves any members out of account, as the categories of the fit have none."""
    topic = replace(topic, members=())
    label, defined = cross_encoder.texts(topic.label, term, encoder)
    read = {
        "read with definition": reader.odds(label, defined),
        "read alone": reader.odds(label, term),
        "undefined": not lexicon.meanings(term),
        "open": labels.is_open(topic.label),
    }
    return (
        read | narrowing.evidence(term, topic, encoder) | membership.evidence(term, topic, encoder)
    )
