"""Near-misses of commands: one word misheard or mistyped. A free answer is never repaired."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from host import sounds
from host.intents.matching import best_match
from host.intents.meaning import TABLE_TALK, Intent
from host.intents.moment import Moment
from host.intents.sampling import phrases, vocabulary
from host.intents.utterance import Utterance, Word, keys_of

_LONGEST = 8
"""In words. A longer sentence that matched nothing is talk."""
_SHORTEST_TYPO = 4
# How many phonemes a word needs before one of them may be wrong. Any short word is one sound
# from a command ("shop", "kelp"), so a real word with no sentence round it needs more.
_SOUNDS_IN_SENTENCE = 3
_SOUNDS_ALONE = 6


def repaired(said: Utterance, moment: Moment) -> Intent | None:
    """What the utterance means with one slip mended, if that leaves just one meaning."""
    known = vocabulary(moment, said.context.players)
    strangers = [at for at, key in enumerate(said.keys) if key not in known]
    if len(said.words) > _LONGEST or (strangers and strangers[-1] - strangers[0] > 1):
        return None
    mends = list(_mends(said, moment, strangers))
    for edits in (0, 1):
        meanings = {
            (intent.name, intent.value): intent
            for cost, start, end, text in mends
            if cost == edits and (intent := _meaning(said, moment, start, end, text))
        }
        if len(meanings) == 1:
            (intent,) = meanings.values()
            return replace(intent, doubtful=intent.doubtful or edits > 0)
        if meanings:
            return None
    return None


def _mends(
    said: Utterance, moment: Moment, strangers: list[int]
) -> Iterator[tuple[int, int, int, str]]:
    """Edits needed, the start and end of the words to replace, and what to put there."""
    language = said.language
    for start, end in said.spans(1 if said.typed else 2):
        keys = said.keys[start:end]
        if not all(start <= at < end for at in strangers) or not all(map(str.isalpha, keys)):
            continue
        heard = " ".join(keys)
        real = all(map(sounds.in_dictionary, keys))
        if strangers and not real and len(heard) >= _SHORTEST_TYPO:
            yield from ((1, start, end, text) for text in _by_spelling(heard, moment))
        if said.typed:
            continue
        # Words that the grammar knows, and the small words of talk, were probably heard right.
        suspect = bool(strangers) and language.talk.isdisjoint(keys)
        needed = _SOUNDS_ALONE if real and len(keys) == len(said.keys) else _SOUNDS_IN_SENTENCE
        for text, edits, length in _by_sound(heard, moment):
            if edits == 0 or (suspect and length >= needed and " " not in text):
                yield edits, start, end, text


def _meaning(said: Utterance, moment: Moment, start: int, end: int, text: str) -> Intent | None:
    words = [Word(key, key) for key in keys_of(text, said.language)]
    words[-1] = replace(words[-1], pause=said.pause_at(end))
    mended = replace(said, words=(*said.words[:start], *words, *said.words[end:]))
    match = best_match(mended, moment)
    if match is None or match.entry.group.intent in (TABLE_TALK.name, "lead_in"):
        return None
    if any(moment.grammar.slots[slot].reader == "spelling" for slot in match.entry.template.slots):
        return None
    # A word that was mended only to be thrown away as a filler explains nothing.
    if not (match.frame.start <= start < match.frame.end or match.frame.addressed):
        return None
    return None if match.free else match.intent()


@lru_cache(maxsize=4096)
def _by_spelling(heard: str, moment: Moment) -> list[str]:
    found = process.extract(
        heard, _targets(moment), scorer=OSA.distance, score_cutoff=1, limit=None
    )
    return [text for text, _, _ in found]


@lru_cache(maxsize=4096)
def _by_sound(heard: str, moment: Moment) -> list[tuple[str, int, int]]:
    """Each target within one phoneme: its text, the edits, and its length in phonemes."""
    texts, readings = _spoken_targets(moment)
    return [
        (texts[index], int(edits), len(reading))
        for sound in sounds.pronunciations(heard)
        for reading, edits, index in process.extract(
            _compact(sound), readings, scorer=Levenshtein.distance, score_cutoff=1, limit=None
        )
        if texts[index] != heard
    ]


@lru_cache(maxsize=64)
def _targets(moment: Moment) -> list[str]:
    """Words, and the two-word commands that a recogniser may run together: "covery"."""
    pairs = (phrase for phrase in phrases(moment, ()) if phrase.count(" ") == 1)
    return [*sorted(vocabulary(moment, ())), *pairs]


@lru_cache(maxsize=64)
def _spoken_targets(moment: Moment) -> tuple[list[str], list[str]]:
    pairs = [(text, sound) for text in _targets(moment) for sound in sounds.pronunciations(text)]
    return [text for text, _ in pairs], [_compact(sound) for _, sound in pairs]


def _compact(sound: tuple[str, ...]) -> str:
    """One character a phoneme, which rapidfuzz compares many times faster than a tuple."""
    return "".join(chr(int(phoneme, 36)) for phoneme in sound)
