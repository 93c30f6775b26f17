"""Near-misses of commands: one word misheard or mistyped. A free answer is never repaired."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from host.english import pronunciation
from host.understanding.active_grammar import ActiveGrammar
from host.understanding.matching import LEAD_IN, TemplateMatch, best_match
from host.understanding.meaning import TABLE_TALK, Doubt, Intent
from host.understanding.sampling import phrases, vocabulary
from host.understanding.utterance import Utterance, Word

_LONGEST = 8
"""In words. A longer sentence that matched nothing is talk."""
_SHORTEST_TYPO = 4
_FEWEST_PHONEMES = 3
_LONG_WORD = 6
"""In letters. Any shorter command is one sound from everyday words: "shop", "kelp"."""


@dataclass(frozen=True)
class _Repair:
    start: int
    end: int
    text: str
    exact: bool
    """It sounds the same as the words that it replaces."""


@dataclass(frozen=True)
class _Soundalike:
    text: str
    edits: int
    phonemes: int
    same_vowels: bool


def repaired(said: Utterance, active: ActiveGrammar) -> Intent | None:
    """What the utterance means with one slip mended, if that leaves just one meaning."""
    if len(said.words) > _LONGEST:
        return None
    known = vocabulary(active, said.context.players)
    unknown = [at for at, key in enumerate(said.keys) if key not in known]
    repairs = list(_repairs(said, active, unknown))
    for exact in (True, False):
        matches = (_match(said, active, repair) for repair in repairs if repair.exact == exact)
        found = [match.intent() for match in matches if match]
        if len({(intent.name, intent.value) for intent in found}) == 1:
            return found[0] if exact else found[0].doubted(Doubt.WORDS)
        if found:
            break
    return None


def _repairs(said: Utterance, active: ActiveGrammar, unknown: list[int]) -> Iterator[_Repair]:
    """Replacements for one or two words that would leave no word unknown to the grammar."""
    language = said.language
    for start, end in said.spans(1 if said.typed else 2):
        keys = said.keys[start:end]
        if not all(start <= at < end for at in unknown) or not all(map(str.isalpha, keys)):
            continue
        # Where "tea" may stand for T, the templates say so themselves.
        if any((key,) in language.letter_sounds for key in keys):
            continue
        heard = " ".join(keys)
        real = all(map(pronunciation.in_dictionary, keys))
        if unknown and not real and len(heard) >= _SHORTEST_TYPO:
            yield from (_Repair(start, end, text, False) for text in _by_spelling(heard, active))
        # Words that the grammar knows, and the small words of talk, were probably heard right.
        suspect = bool(unknown) and not any(map(language.is_small_word, keys))
        for near in () if said.typed else _by_sound(heard, active):
            if near.edits == 0 or (suspect and _is_slip(heard, near, real, keys == said.keys)):
                yield _Repair(start, end, near.text, near.edits == 0)


def _is_slip(heard: str, near: _Soundalike, real: bool, alone: bool) -> bool:
    if " " in near.text or near.phonemes < _FEWEST_PHONEMES:
        return False
    if real and alone:
        # "Challenged" may be the command, but "garden" is not "pardon".
        return len(near.text) >= _LONG_WORD and heard.startswith(near.text)
    # Recognisers lose consonants, as in "store" for "score"; "love" for "leave" is no slip.
    return near.same_vowels or not real


def _match(said: Utterance, active: ActiveGrammar, repair: _Repair) -> TemplateMatch | None:
    words = [Word(key, key) for key in said.language.written_out(repair.text).split()]
    words[-1] = replace(words[-1], pause=said.pause_at(repair.end))
    repaired_words = replace(
        said, words=(*said.words[: repair.start], *words, *said.words[repair.end :])
    )
    match = best_match(repaired_words, active)
    if match is None or match.mended or match.entry.group.intent in (TABLE_TALK.name, LEAD_IN):
        return None
    # A word that was mended only to be thrown away as a filler explains nothing.
    used = match.frame.addressed or match.frame.start <= repair.start < match.frame.end
    return (
        match
        if used and not any(found.free or found.spelled for _, found in match.filled)
        else None
    )


@lru_cache(maxsize=4096)
def _by_spelling(heard: str, active: ActiveGrammar) -> list[str]:
    found = process.extract(
        heard, _targets(active), scorer=OSA.distance, score_cutoff=1, limit=None
    )
    return [text for text, _, _ in found]


@lru_cache(maxsize=4096)
def _by_sound(heard: str, active: ActiveGrammar) -> list[_Soundalike]:
    targets, compacted = _spoken_targets(active)
    return [
        _Soundalike(
            text, int(edits), len(other), pronunciation.vowels(other) == pronunciation.vowels(sound)
        )
        for sound in pronunciation.pronunciations(heard)
        for _, edits, index in process.extract(
            _compact(sound), compacted, scorer=Levenshtein.distance, score_cutoff=1, limit=None
        )
        for text, other in [targets[index]]
        if text != heard
    ]


@lru_cache(maxsize=64)
def _targets(active: ActiveGrammar) -> list[str]:
    """Words, and the two-word commands that a recogniser or a typist may run together."""
    unclear = active.grammar.language.letter_sounds
    words = (w for w in sorted(vocabulary(active, ())) if len(w) > 1 and (w,) not in unclear)
    return [*words, *(phrase for phrase in phrases(active, ()) if phrase.count(" ") == 1)]


@lru_cache(maxsize=64)
def _spoken_targets(
    active: ActiveGrammar,
) -> tuple[list[tuple[str, pronunciation.Phonemes]], list[str]]:
    pairs = [
        (text, sound) for text in _targets(active) for sound in pronunciation.pronunciations(text)
    ]
    return pairs, [_compact(sound) for _, sound in pairs]


def _compact(sound: pronunciation.Phonemes) -> str:
    """One character a phoneme, which rapidfuzz compares many times faster than a tuple."""
    return "".join(chr(int(phoneme, 36)) for phoneme in sound)
