"""Whether an answer fits a category: by what the host knows, or failing that by its best guess."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from host.english import labels, lexicon, numbers
from host.english.wordplay import Wordplay
from host.packs.pack import Category
from host.phrasing.lines import Line, line
from host.referee import dictionary, large_model, people
from host.referee.categories import close_reading, membership, narrowing, taxonomy
from host.referee.categories.topics import Topic, is_studied, known_ruling, topic_index, topic_of
from host.referee.cross_encoder import installed_cross_encoder
from host.referee.encoder import SentenceEncoder
from host.referee.large_model import LargeModel
from host.referee.logistic import Evidence, logistic_models
from host.referee.verdict import Ruling, Verdict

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
_LONG_LIST = 20
_LITTLE_OVERLAP = 0.12
_MOST_WEIGHED = 3
_CLEAR_MARGIN = 1.0


@lru_cache(maxsize=4096)
def on_member(
    answer: str, topic: Topic, encoder: SentenceEncoder | None, large: LargeModel | None = None
) -> Verdict:
    term = lexicon.plain(answer)
    counted = topic.label == "number" and numbers.is_a_number(lexicon.singular_words(term))
    known = "yes" if counted else known_ruling(term, topic)
    if known in ("yes", "unsure"):
        return Verdict(known, "meaning", line(_REASONS[known], answer=answer), answer)
    if topic.wordplay:
        return _on_wordplay(answer, topic.wordplay, encoder, large)
    if not known and not _is_known(term, topic):
        unknown = line("referee.unknown_answer", answer=answer)
        return Verdict("unsure", "word", unknown, answer, known=False)
    if lexicon.key(term) == lexicon.key(topic.label):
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
    guess = Verdict(ruling, "meaning", line(_REASONS[ruling], answer=answer), answer, guessed=True)
    if ruling == "no" and not (is_studied(topic) or _is_safe_to_refuse(term, topic, encoder)):
        return replace(guess, verdict="unsure", doubted=True)
    return guess


def _on_wordplay(
    answer: str, wordplay: Wordplay, encoder: SentenceEncoder | None, large: LargeModel | None
) -> Verdict:
    fits = wordplay.allows(answer)
    if fits is False:
        return Verdict("no", "meaning", line("referee.known_not_member", answer=answer), answer)
    if wordplay.kind:
        verdict = on_member(answer, topic_of(Category(wordplay.kind)), encoder, large)
    elif dictionary.is_word(answer) or (" " in answer and lexicon.meanings(lexicon.plain(answer))):
        verdict = Verdict("yes", "meaning", line("referee.member", answer=answer), answer)
    else:
        verdict = dictionary.on_word(answer)
    if fits is None and verdict.verdict == "yes":
        return Verdict("unsure", "meaning", line(_REASONS["unsure"], answer=answer), answer)
    return verdict


def _is_safe_to_refuse(term: str, topic: Topic, encoder: SentenceEncoder | None) -> bool:
    if read := _read_closely(term, topic, encoder):
        return read == "no"
    return _is_plainly_another_thing(term, topic, encoder)


def _read_closely(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Ruling | None:
    """None where the cross-encoder has no say. It is loaded only for a category that needs it."""
    if encoder is None or is_studied(topic) or _takes_names(topic):
        return None
    reader = installed_cross_encoder()
    return close_reading.rule(term, topic, encoder, reader) if reader else None


def _is_plainly_another_thing(term: str, topic: Topic, encoder: SentenceEncoder | None) -> bool:
    """A piano is listed as an instrument, and no sense of it is an animal, as a crustacean is."""
    if labels.is_open(topic.label) or not membership.is_of_another_class(term, topic):
        return False
    is_listed = any(not labels.is_open(one.label) for one in topic_index().listings(term, topic))
    return is_listed and weigh(term, topic, encoder, -_CLEAR_MARGIN) == "no"


def _why_not(answer: str, topic: Topic) -> Line:
    """What it is instead, if one of our lists of kinds has it and is a sibling of this one."""
    listings = [] if labels.is_open(topic.label) else topic_index().listings(answer, topic)
    siblings = [one for one in listings if _are_siblings(one, topic)]
    if not siblings:
        return line("referee.known_not_member", answer=answer)
    kind = max(siblings, key=lambda one: len(one.members)).label
    key = "referee.is_an" if labels.article(kind) == "an" else "referee.is_a"
    return line(key, answer=answer, kind=kind)


def _is_known(term: str, topic: Topic) -> bool:
    if topic.surnames:
        return dictionary.may_be_name(term.rpartition(" ")[2]) or bool(people.is_famous(term))
    return lexicon.key(term) in topic_index().by_member or dictionary.is_known(term)


def _unlisted(term: str, topic: Topic, encoder: SentenceEncoder | None) -> Ruling:
    if _takes_names(topic):
        return _as_name(term, topic, encoder)
    if _is_a_sort_of_member(term, topic):
        return "yes"
    ruling, read = weigh(term, topic, encoder), _read_closely(term, topic, encoder)
    if read and not membership.has_list(topic):
        if read == "yes" and not narrowing.is_rival(term, topic):
            return "yes"
        return "no" if "no" in (read, ruling) else "unsure"
    if ruling == "yes" and is_studied(topic):
        # So deep a list would have had it, unless it is a rarity that WordNet files there.
        return "yes" if taxonomy.is_kind_of(term, topic.label) >= _SURELY_A_KIND else "unsure"
    if ruling != "yes":
        return ruling
    is_unproved = read == "unsure" and narrowing.is_of_broader_kind(term, topic)
    return "unsure" if read == "no" or is_unproved or _is_a_lookalike(term, topic) else "yes"


def _is_a_sort_of_member(term: str, topic: Topic) -> bool:
    """An electric scooter is a vehicle. A toy car is not, and a sea lion is a word of its own."""
    sort, _, noun = term.rpartition(" ")
    if not sort or labels.is_open(topic.label) or not _MAKE_BELIEVE.isdisjoint(sort.split()):
        return False
    is_new = not lexicon.meanings(term) and lexicon.key(term) not in topic_index().by_member
    return is_new and " " not in sort and lexicon.key(noun) in topic.keys


def with_opinion(
    term: str, topic: Topic, encoder: SentenceEncoder | None, large: LargeModel
) -> tuple[str, Evidence]:
    """The large model's opinion beside the host's own, and the logistic model that weighs them."""
    is_kind = {"kind of label": taxonomy.is_kind_of(term, topic.label)}
    if _takes_names(topic):
        return large_model.NAME, is_kind | large_model.on_name(term, topic, large)
    own = {
        "own score": _score(term, topic, encoder),
        "lookalike": _is_a_lookalike(term, topic),
        "open": labels.is_open(topic.label),
    }
    return large_model.MEMBER, is_kind | own | large_model.on_member(term, topic, large)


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
    placed = lexicon.key(term) in topic_index().by_member or not dictionary.may_be_name(term)
    return "no" if placed and weigh(term, topic, encoder) == "no" else "unsure"


def _is_a_lookalike(term: str, topic: Topic) -> bool:
    """Likeness of meaning is fooled by each of these, so they go to the table and get no yes."""
    if labels.is_open(topic.label):
        return _is_not_known_to_be(term, topic)
    if taxonomy.is_kind_of(term, topic.label):
        return False
    faults = _is_of_another_kind, _only_mentions, narrowing.lacks_quality
    return any(fault(term, topic) for fault in faults)


def _is_not_known_to_be(term: str, topic: Topic) -> bool:
    """To the model, "something grey" is much the same as "something red"."""
    qualities = labels.content_words(topic.label)
    if topic.members or len(qualities) != 1:
        return False
    is_adjective = any(sense.part_of_speech == "a" for sense in lexicon.meanings(qualities[0])[:2])
    return is_adjective and not narrowing.has(term, qualities[0], topic)


def _is_of_another_kind(term: str, topic: Topic) -> bool:
    """A carrot is like a fruit, but it is a vegetable, and hardly anything is both."""
    if len(topic.keys) < _LONG_LIST:
        return False
    return any(_are_siblings(listing, topic) for listing in topic_index().listings(term, topic))


def _are_siblings(kind: Topic, topic: Topic) -> bool:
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
    *others, last = lexicon.singular_words(term)
    is_named_for_kind = last in topic.keys or last == labels.head(topic.label)
    return not is_named_for_kind and not topic.keys.isdisjoint(others)


def spelling_for(heard: str, topic: Topic, encoder: SentenceEncoder | None) -> str:
    """The spelling that the category picks. The letters in play have no say in it."""
    if not heard or topic.key_of(heard) in topic.keys:
        return heard
    words = heard.split()
    spellings = islice(
        product(*([word, *dictionary.sound_alikes(word)] for word in words)),
        dictionary.MOST_READINGS,
    )
    for spelling in (*map(" ".join, spellings), *dictionary.sound_alikes(heard)):
        if topic.key_of(spelling) in topic.keys:
            return spelling
    if on_member(heard, topic, encoder).verdict == "yes":
        return heard
    others = map(" ".join, islice(dictionary.homophones(words), _MOST_WEIGHED))
    return next((o for o in others if on_member(o, topic, encoder).verdict == "yes"), heard)
