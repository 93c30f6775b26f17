"""The host says no coarse word on its own guess. A player who means one can spell it or type it."""

from collections.abc import Sequence
from dataclasses import replace

from host.english import lexicon, pronunciation
from host.recognition.transcript import Hypothesis
from host.referee import family_safe, people
from host.understanding.meaning import Context

_NEARLY = 1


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


def cleaned(hypotheses: Sequence[Hypothesis], context: Context) -> list[Hypothesis]:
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
