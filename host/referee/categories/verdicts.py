"""Whether an answer fits a category: by what the host knows, or failing that by its best guess."""

from functools import lru_cache

from host.english import numbers
from host.phrasing.lines import Line, line
from host.referee.categories import labels, lookalikes, membership, taxonomy
from host.referee.categories.knowledge import is_studied, known_ruling
from host.referee.categories.topics import Topic, topic_index
from host.referee.encoder import SentenceEncoder
from host.referee.large import opinions
from host.referee.large.model import LargeModel
from host.referee.lexicon import dictionary, forms
from host.referee.logistic import Evidence, Ruling, logistic_models
from host.referee.people import famous
from host.referee.verdict import Verdict

_REASONS = {
    "yes": "referee.member",
    "no": "referee.not_member",
    "unsure": "referee.doubtful_member",
}
_SURELY_A_KIND = 0.7
_MAKE_BELIEVE = frozenset(
    {"toy", "model", "fake", "false", "pretend", "stuffed", "cuddly", "plastic", "rubber", "paper"}
    | {"chocolate", "jelly", "gummy", "cartoon", "robot", "imaginary", "artificial", "air"}
)


@lru_cache(maxsize=4096)
def on_member(
    answer: str, topic: Topic, encoder: SentenceEncoder | None, large: LargeModel | None = None
) -> Verdict:
    term = forms.plain(answer)
    counted = topic.label == "number" and numbers.is_a_number(forms.singular_words(term))
    known = "yes" if counted else known_ruling(term, topic)
    if known in ("yes", "unsure"):
        return Verdict(known, "meaning", line(_REASONS[known], answer=answer), answer)
    if not known and not _is_known(term, topic):
        unknown = line("referee.unknown_answer", answer=answer)
        return Verdict("unsure", "word", unknown, answer, known=False)
    if forms.key(term) == forms.key(topic.label):
        return Verdict("no", "meaning", line("referee.the_category_itself", answer=answer), answer)
    if known or topic.complete:
        return Verdict("no", "meaning", _why_not(answer, topic), answer)
    if labels.is_beyond_meaning(topic.label) or not _is_understood(topic):
        ruling: Ruling = "unsure"
    elif large:
        model, evidence = with_opinion(term, topic, encoder, large)
        ruling = logistic_models()[model].rule(evidence)
    else:
        ruling = _unlisted(term, topic, encoder)
    return Verdict(ruling, "meaning", line(_REASONS[ruling], answer=answer), answer, guessed=True)


def _why_not(answer: str, topic: Topic) -> Line:
    """What it is instead, if one of our lists of kinds has it and is a sibling of this one."""
    listings = [] if labels.is_open(topic.label) else topic_index().listings(answer, topic)
    siblings = [one for one in listings if lookalikes.are_siblings(one, topic)]
    if not siblings:
        return line("referee.known_not_member", answer=answer)
    kind = max(siblings, key=lambda one: len(one.members)).label
    key = "referee.is_an" if kind[0] in "aeiou" else "referee.is_a"
    return line(key, answer=answer, kind=kind)


def _is_known(term: str, topic: Topic) -> bool:
    if topic.surnames:
        return dictionary.may_be_name(term.rpartition(" ")[2]) or bool(famous.is_famous(term))
    return forms.key(term) in topic_index().by_member or dictionary.is_known(term)


def _unlisted(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Ruling:
    if _takes_names(topic):
        return _as_name(term, topic, encoder)
    if _is_a_sort_of_member(term, topic):
        return "yes"
    ruling = weigh(term, topic, encoder)
    if ruling == "yes" and is_studied(topic):
        # So deep a list would have had it, unless it is a rarity that WordNet files there.
        return "yes" if taxonomy.is_kind_of(term, topic.label) >= _SURELY_A_KIND else "unsure"
    return "unsure" if ruling == "yes" and lookalikes.is_one(term, topic) else ruling


def _is_a_sort_of_member(term: str, topic: Topic) -> bool:
    """An electric scooter is a vehicle. A toy car is not, and a sea lion is a word of its own."""
    sort, _, noun = term.rpartition(" ")
    if not sort or labels.is_open(topic.label) or not _MAKE_BELIEVE.isdisjoint(sort.split()):
        return False
    is_new = not dictionary.meanings(term) and forms.key(term) not in topic_index().by_member
    return is_new and " " not in sort and forms.key(noun) in topic.keys


def with_opinion(
    term: str, topic: Topic, encoder: SentenceEncoder | None, large: LargeModel
) -> tuple[str, Evidence]:
    """The large model's opinion beside the host's own, and the logistic model that weighs them."""
    is_kind = {"kind of label": taxonomy.is_kind_of(term, topic.label)}
    if _takes_names(topic):
        return opinions.NAME, is_kind | opinions.on_name(term, topic, large)
    own = {
        "own score": _score(term, topic, encoder),
        "lookalike": lookalikes.is_one(term, topic),
        "open": labels.is_open(topic.label),
    }
    return opinions.MEMBER, is_kind | own | opinions.on_member(term, topic, large)


def weigh(term: str, topic: Topic, encoder: SentenceEncoder | None, margin: float = 0.0) -> Ruling:
    model = logistic_models()[membership.model_name(topic, encoder)]
    return model.ruling(_score(term, topic, encoder) - margin)


def _score(term: str, topic: Topic, encoder: SentenceEncoder | None) -> float:
    model = logistic_models()[membership.model_name(topic, encoder)]
    return model.score(membership.evidence(term, topic, encoder))


def _takes_names(topic: Topic) -> bool:
    return topic.takes_names or labels.takes_titles(topic.label)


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
