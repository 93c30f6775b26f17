"""Whether an answer fits a Nonchalant category."""

from functools import lru_cache

from host.lines import line
from host.referee import forms, kinship, knowledge, labels, lexicon, membership, people
from host.referee.encoder import Encoder
from host.referee.scales import Ruling, scales
from host.referee.topics import Topic, shelf
from host.referee.verdict import Verdict

_REASONS = {
    "yes": "referee.member",
    "no": "referee.not_member",
    "unsure": "referee.doubtful_member",
}


@lru_cache(maxsize=4096)
def rule(answer: str, topic: Topic, encoder: Encoder | None) -> Verdict:
    term = forms.plain(answer)
    if topic.key_of(term) in topic.keys:
        ruling: Ruling = "yes"
    elif not _is_known(term, topic):
        unknown = line("referee.unknown_answer", answer=answer)
        return Verdict("unsure", "word", unknown, answer, known=False)
    elif forms.key(term) == forms.key(topic.label):
        return Verdict("no", "meaning", line("referee.the_category_itself", answer=answer), answer)
    else:
        ruling = _unlisted(term, topic, encoder)
    return Verdict(ruling, "meaning", line(_REASONS[ruling], answer=answer), answer)


def _is_known(term: str, topic: Topic) -> bool:
    if topic.surnames:
        return lexicon.may_be_name(term.rpartition(" ")[2]) or bool(people.is_famous(term))
    return forms.key(term) in shelf().by_member or lexicon.is_known(term)


def _unlisted(term: str, topic: Topic, encoder: Encoder | None) -> Ruling:
    if topic.complete:
        return "no"
    if labels.is_beyond_meaning(topic.label):
        return "unsure"
    if topic.takes_names or labels.takes_titles(topic.label):
        return _as_name(term, topic, encoder)
    ruling = weigh(term, topic, encoder)
    return "unsure" if ruling == "yes" and _may_lack_the_quality(term, topic) else ruling


def weigh(term: str, topic: Topic, encoder: Encoder | None) -> Ruling:
    scale = scales()[membership.scale_name(topic, encoder)]
    return scale.ruling(scale.score(membership.evidence(term, topic, encoder)))


def _as_name(term: str, topic: Topic, encoder: Encoder | None) -> Ruling:
    """Likeness proves nothing of a name: Sydney is very like a capital city."""
    if kinship.is_kind_of(term, topic.label):
        return "yes"
    if topic.surnames or labels.takes_titles(topic.label):
        return "unsure"
    placed = forms.key(term) in shelf().by_member or not lexicon.may_be_name(term)
    return "no" if placed and weigh(term, topic, encoder) == "no" else "unsure"


def _may_lack_the_quality(term: str, topic: Topic) -> bool:
    """A strawberry is plainly a fruit, but that does not make it "a yellow fruit"."""
    head = labels.head(topic.label)
    broader = shelf().find(head)
    if topic.members or broader is None or forms.key(term) not in broader.keys:
        return False
    qualities = [word for word in labels.content_words(topic.label) if word != head]
    shown = kinship.is_kind_of(term, topic.label) or all(_has(term, word) for word in qualities)
    return not shown


def _has(term: str, quality: str) -> bool:
    listed = shelf().find(f"{quality} thing")
    return (
        quality in knowledge.associates().get(forms.key(term), ())
        or (listed is not None and forms.key(term) in listed.keys)
        or kinship.mentions(term, quality) > 0
    )
