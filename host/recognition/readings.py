"""From an engine's guesses at the words to evidence: what each would mean, and what is in doubt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from host import understanding
from host.english import lexicon, pronunciation
from host.english.text import fold
from host.policy import Decision, Evidence, Reading, weigh
from host.recognition.transcript import LONGEST_LETTER_SOUND, Hypothesis
from host.referee import family_safe, people
from host.understanding.meaning import Context, Doubt, Intent

_MOST_CLASSIFIED, _WORTH_CLASSIFYING = 6, 0.02

_MOST_DIFFERENT = 0.5
"""The share of a name's sounds that may be misheard when a name is all that is awaited."""
_MOST_WORDS = 4
_LEAD = 2
"""By how many sounds the nearest name must beat the next."""

_NEARLY = 1


def evidence_of(hypotheses: Sequence[Hypothesis], context: Context) -> Evidence:
    """With no coarse word that the host would go on to say. A player can spell it or type it."""
    evidence = _read(hypotheses, context)
    weighed = weigh(evidence, context)
    offered = [weighed.text, *(one.value or "" for one in weighed.options)]
    if weighed.action == "ignore" or not any(is_coarse(text, context) for text in offered):
        return evidence
    clean = _read(_cleaned(hypotheses, context), context)
    return Evidence(unintelligible=True) if weigh(clean, context).action == "ignore" else clean


def _read(hypotheses: Sequence[Hypothesis], context: Context) -> Evidence:
    named = enumerate(_with_names(hypotheses, context))
    return Evidence(tuple(_reading(hypothesis, rank, context) for rank, hypothesis in named))


def _reading(hypothesis: Hypothesis, rank: int, context: Context) -> Reading:
    """The classifier takes a few milliseconds, so it reads only the guesses that can matter."""
    text = hypothesis.text
    matters = rank < _MOST_CLASSIFIED and hypothesis.probability >= _WORTH_CLASSIFYING
    acts = understanding.acts(text, context) if matters else (understanding.match(text, context),)
    doubted = (_as_heard(act, hypothesis, context) for act in acts)
    return Reading(text, tuple(doubted), hypothesis.probability)


def _as_heard(intent: Intent, hypothesis: Hypothesis, context: Context) -> Intent:
    """With the doubts that the hearing adds."""
    # A rare name is always written unsurely, but there are only a few that it can be.
    value = "" if intent.value in context.players else intent.value or ""
    if not hypothesis.unsure_words.isdisjoint(value.lower().split()):
        intent = intent.doubted(Doubt.WORDS)
    lone = intent.bare and not (intent.addressed or intent.speaker or context.question == "choice")
    # Only the sound can tell "O" from "oh". Anything longer is for its words to settle.
    by_ear = (
        lone and intent.is_a_letter and len(hypothesis.text.rstrip("?")) <= LONGEST_LETTER_SOUND
    )
    return replace(intent, chance=intent.chance * hypothesis.for_the_host) if by_ear else intent


def has_two_callers(heard: Decision, context: Context) -> bool:
    """In a race, two seated names in one breath, unless they are the answer: "Ada, Ben Affleck"."""
    if not context.racing:
        return False
    text = fold(heard.text)
    named = [n for n in context.players if re.search(rf"(?<!\w){re.escape(fold(n))}(?!\w)", text)]
    distinct = [n for n in named if not any(n != other and n in other for other in named)]
    if len(distinct) < 2 or heard.intent.addressed:
        return False
    if heard.intent.free:
        return not (context.fits and context.fits(heard.intent.value or ""))
    # Longer talk that mentions two players is only talk.
    return heard.intent.name == "none" and len(text.split()) <= 4


def _with_names(hypotheses: Sequence[Hypothesis], context: Context) -> list[Hypothesis]:
    """Where the host has asked who, a guess that is nothing else counts for the name nearest it.

    No recognizer can spell some seated names: "Oluwaseun" comes back as "all the wash soon".
    """
    players = context.players
    if not players or understanding.expects(context) != "command":
        return list(hypotheses)
    if understanding.match(players[0], context).name == "none":
        return list(hypotheses)
    return [replace(each, text=_named(each.text, context)) for each in hypotheses]


def _named(text: str, context: Context) -> str:
    intent = understanding.match(text, context)
    if (intent.name != "none" and not intent.doubts) or len(text.split()) > _MOST_WORDS:
        return text
    (edits, name), *others = sorted(_distances(text, context.players))
    length = max(map(len, pronunciation.pronunciations(name)), default=0)
    # One sound is all that parts a short everyday name from everyday talk: "Ben" and "when".
    plain = length <= 3 and pronunciation.in_dictionary(name) and pronunciation.in_dictionary(text)
    near = edits <= _MOST_DIFFERENT * length and not plain
    return name if near and all(other - edits >= _LEAD for other, _ in others) else text


def _distances(text: str, players: Sequence[str]) -> Iterator[tuple[int, str]]:
    return ((pronunciation.name_distance(text, name), name) for name in players)


def is_coarse(text: str, context: Context) -> bool:
    """Not within a name or a set phrase: "Dick Van Dyke", "blue tit"."""
    seated = lexicon.plain(" ".join(context.players)).split()
    words = [word for word in lexicon.plain(text).split() if word not in seated]
    coarse = [at for at, word in enumerate(words) if family_safe.is_coarse_word(word)]
    return not all(_is_in_a_phrase(words, at) for at in coarse)


def _is_in_a_phrase(words: list[str], at: int) -> bool:
    spans = ((start, start + n) for n in (2, 3) for start in range(max(at - n + 1, 0), at + 1))
    phrases = [" ".join(words[start:end]) for start, end in spans if end <= len(words)]
    return any(people.is_famous(one) or family_safe.is_innocent_phrase(one) for one in phrases)


def _cleaned(hypotheses: Sequence[Hypothesis], context: Context) -> list[Hypothesis]:
    """A coarse guess counts for a clean one that sounds nearly the same, if there is one."""
    clean = [one for one in hypotheses if not is_coarse(one.text, context)]
    for coarse in [one for one in hypotheses if one not in clean]:
        alike = (
            at
            for at, one in enumerate(clean)
            if pronunciation.distance(one.text.lower(), coarse.text.lower()) <= _NEARLY
        )
        if (at := next(alike, None)) is not None:
            clean[at] = replace(clean[at], probability=clean[at].probability + coarse.probability)
    return sorted(clean, key=lambda one: -one.probability)
