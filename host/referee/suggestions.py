"""Answers for bots and hints: everyday, family-safe, and sure of a yes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, product

from host.referee import calls, decency, letters, lexicon, people, spelling_lists
from host.referee.encoder import Encoder
from host.referee.loading import once

_MOST = 20


def warm(encoder: Encoder | None) -> None:
    everyday_words()


@lru_cache(maxsize=4096)
def answers(action: str, prompt: str, encoder: Encoder | None) -> tuple[str, ...]:
    if action == "initials":
        return people.with_initials(prompt)
    words: Iterable[str] = everyday_words()
    if letters.ANSWER_WORDS[action] == 2:
        sides = [[w for w in everyday_words() if w[0] == one][:4] for one in prompt.lower()]
        words = map(" ".join, product(*sides))
    fitting = (word for word in words if letters.fits(action, prompt, word))
    good = (w for w in fitting if calls.rule(w, action, prompt, False, encoder).verdict == "yes")
    return tuple(islice(good, _MOST))


@once
def everyday_words() -> tuple[str, ...]:
    words = [word for word in spelling_lists.counts().common[300:3000] if len(word) > 2]
    return tuple(word for word in words if lexicon.nouns(word) and decency.is_decent(word))


def three_letter_words(piles: str) -> tuple[str, ...]:
    rotations = dict.fromkeys(piles[at:] + piles[:at] for at in range(3) if len(piles) == 3)
    return tuple(word for word in rotations if word in everyday_words())
