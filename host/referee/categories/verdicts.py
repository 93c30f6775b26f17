"""Whether an answer fits a category."""

from functools import lru_cache

from host.lines import line
from host.referee.categories import labels, lookalikes, membership, taxonomy
from host.referee.categories.topics import Topic, topic_index
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, forms, numerals
from host.referee.logistic import Ruling, logistic_models
from host.referee.people import famous
from host.referee.verdict import Verdict

_REASONS = {
    "yes": "referee.member",
    "no": "referee.not_member",
    "unsure": "referee.doubtful_member",
}


@lru_cache(maxsize=4096)
def on_member(answer: str, topic: Topic, encoder: SentenceEncoder | None) -> Verdict:
    term, guessed = forms.plain(answer), False
    counted = topic.label == "number" and numerals.is_a_number(forms.singular_words(term))
    if counted or topic.key_of(term) in topic.keys:
        ruling: Ruling = "yes"
    elif not _is_known(term, topic):
        unknown = line("referee.unknown_answer", answer=answer)
        return Verdict("unsure", "word", unknown, answer, known=False)
    elif forms.key(term) == forms.key(topic.label):
        return Verdict("no", "meaning", line("referee.the_category_itself", answer=answer), answer)
    else:
        ruling, guessed = _unlisted(term, topic, encoder), not topic.complete
    reason = line(_REASONS[ruling], answer=answer)
    return Verdict(ruling, "meaning", reason, answer, guessed=guessed)


def _is_known(term: str, topic: Topic) -> bool:
    if topic.surnames:
        return dictionary.may_be_name(term.rpartition(" ")[2]) or bool(famous.is_famous(term))
    return forms.key(term) in topic_index().by_member or dictionary.is_known(term)


def _unlisted(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Ruling:
    if topic.complete:
        return "no"
    if labels.is_beyond_meaning(topic.label) or not _is_understood(topic):
        return "unsure"
    if topic.takes_names or labels.takes_titles(topic.label):
        return _as_name(term, topic, encoder)
    ruling = weigh(term, topic, encoder)
    return "unsure" if ruling == "yes" and lookalikes.is_one(term, topic) else ruling


def weigh(term: str, topic: Topic, encoder: SentenceEncoder | None, margin: float = 0.0) -> Ruling:
    model = logistic_models()[membership.model_name(topic, encoder)]
    return model.ruling(model.score(membership.evidence(term, topic, encoder)) - margin)


def _is_understood(topic: Topic) -> bool:
    return bool(topic.members) or any(map(dictionary.is_known, labels.content_words(topic.label)))


def _as_name(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Ruling:
    """Likeness proves nothing of a name: Sydney is very like a capital city."""
    if taxonomy.is_kind_of(term, topic.label):
        return "yes"
    if topic.surnames or labels.takes_titles(topic.label):
        return "unsure"
    placed = forms.key(term) in topic_index().by_member or not dictionary.may_be_name(term)
    return "no" if placed and weigh(term, topic, encoder) == "no" else "unsure"
