"""What a speaker did not mean to say: words said twice, and a stutter."""

from collections.abc import Callable
from dataclasses import replace

from host.understanding.language import Keys
from host.understanding.utterance import Utterance, keys_of

_LONGEST_REPEAT = 4


def without_false_starts(said: Utterance) -> Utterance:
    """Only what can be no part of an answer: "my word is is melon", but not "Bora Bora"."""
    language = said.language
    # A name three times is a buzz. Twice may be the speaker and the answer: "Ben, Ben Affleck".
    seated = (keys_of(name, language) for name in said.context.players)
    names = {keys for keys in seated if said.keys[: 3 * len(keys)] == 3 * keys}

    def is_carrier(keys: Keys) -> bool:
        # A spelling doubles its letters.
        spelled = len(keys) == 1 and language.is_letter(keys)
        return keys in names or (language.is_small_word(keys[0]) and not spelled)

    return _said_once(_without_first_sounds(said), is_carrier)


def without_repeats(said: Utterance) -> Utterance:
    """Whatever was said twice running, as in "cover cover B"."""
    return _said_once(said, lambda _: True)


def _said_once(said: Utterance, may_go: Callable[[Keys], bool]) -> Utterance:
    keys = said.keys
    for start in range(len(keys)):
        for end in range(start + 1, start + _LONGEST_REPEAT + 1):
            run = keys[start:end]
            if run == keys[end : end + len(run)] and said.is_whole(start, end) and may_go(run):
                shorter = replace(said, words=said.words[:start] + said.words[end:])
                return _said_once(shorter, may_go)
    return said


def _without_first_sounds(said: Utterance) -> Utterance:
    """A recogniser may write a stutter as letters: "b, b, boat"."""
    keys = said.keys
    for start, key in enumerate(keys):
        end = start
        while len(key) == 1 and said.key_at(end) == key:
            end += 1
        word = said.key_at(end)
        is_letter = said.language.is_letter((word,))
        if end - start > 1 and word.startswith(key) and not is_letter and said.is_whole(start, end):
            return replace(said, words=said.words[:start] + said.words[end:])
    return said
