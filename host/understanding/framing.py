"""What may stand round a sentence: "host", fillers, a speaker's name, or the sentence again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from host.understanding.grammar import PhaseGrammar
from host.understanding.slots.slot import SlotValue
from host.understanding.utterance import Utterance

_MOST_TRIMS = 4


@dataclass(frozen=True)
class Frame:
    """One guess at which words are the sentence itself."""

    start: int
    end: int
    addressed: bool = False
    speaker: SlotValue | None = None
    padded: bool = False
    """Something other than "host" and a leading name was cut off."""
    loose_start: bool = False
    """What was cut off here, with no pause between, could be part of a free answer."""
    loose_end: bool = False
    echoed: int = 0
    """How many words that only say it again were cut off."""


def frames(said: Utterance, phase: PhaseGrammar, names: Sequence[SlotValue]) -> list[Frame]:
    """Every guess, the whole utterance first."""
    found = {Frame(0, len(said.words)): None}
    newest = list(found)
    for _ in range(_MOST_TRIMS):
        newest = [
            smaller
            for frame in newest
            for smaller in (
                *_from_start(said, frame, phase, names),
                *_from_end(said, frame, phase, names),
            )
            if smaller.start < smaller.end and smaller not in found
        ]
        newest = list(dict.fromkeys(newest))
        found.update(dict.fromkeys(newest))
    return [*found, *(once for frame in found if (once := _said_once(said, frame)))]


def without_wake_word(said: Utterance) -> tuple[Utterance, bool]:
    """And whether it had one: first, after a filler or two, or set off as in "hush, host"."""
    language, words = said.language, said.words
    starts = {0}
    for _ in range(2):
        padding = language.fillers + language.openers
        starts |= {end for start in starts for end in said.ends_of(padding, start)}
    for start in range(len(words)):
        for end in said.ends_of(language.wake_words, start):
            if start in starts:
                return replace(said, words=words[end:]), True
            if said.pause_at(start) and (end == len(words) or said.pause_at(end)):
                return replace(said, words=words[:start] + words[end:]), True
    return said, False


def _from_start(
    said: Utterance, frame: Frame, phase: PhaseGrammar, names: Sequence[SlotValue]
) -> Iterator[Frame]:
    language, start = said.language, frame.start
    for at in said.ends_of(language.wake_words, start):
        yield replace(frame, start=at, addressed=True, loose_start=False)
    for at in said.ends_of(language.fillers, start):
        yield replace(frame, start=at, padded=True)
    for at in said.ends_of(language.openers, start):
        yield replace(frame, start=at, padded=True, loose_start=not said.pause_at(at))
    for at in filter(said.pause_at, said.ends_of(language.asides, start)):
        yield replace(frame, start=at, padded=True, loose_start=False)
    if phase.speakers is not None and frame.speaker is None:
        for name in names:
            yield from _after_speaker(said, frame, name, set_off=phase.speakers == "set_off")


def _after_speaker(
    said: Utterance, frame: Frame, name: SlotValue, set_off: bool
) -> Iterator[Frame]:
    """What follows "Ben", "Ben says" or "it's Ben,"."""
    language = said.language
    introduced = name.start in said.ends_of(language.before_speaker, frame.start)
    if name.start != frame.start and not introduced:
        return
    for at in (name.end, *said.ends_of(language.after_speaker, name.end)):
        if said.pause_at(at) or not set_off:
            loose = name.mended and not said.pause_at(at)
            yield replace(frame, start=at, speaker=name, loose_start=loose)


def _from_end(
    said: Utterance, frame: Frame, phase: PhaseGrammar, names: Sequence[SlotValue]
) -> Iterator[Frame]:
    language, end = said.language, frame.end
    for at in said.starts_of(language.fillers, end):
        yield replace(frame, end=at, padded=True)
    for at in said.starts_of(language.closers + language.wake_words, end):
        yield replace(frame, end=at, padded=True, loose_end=not said.pause_at(at))
    if phase.speakers != "either" or frame.speaker is not None:
        return
    for name in names:
        if name.end in (end, *said.starts_of(language.after_speaker, end)) and not name.mended:
            loose = name.end == end and not said.pause_at(name.start)
            yield replace(frame, end=name.start, speaker=name, padded=True, loose_end=loose)


def _said_once(said: Utterance, frame: Frame) -> Frame | None:
    """The first "challenge" of "challenge, challenge"."""
    keys = said.keys[frame.start : frame.end]
    for length in range(1, len(keys) // 2 + 1):
        if keys == keys[:length] * (len(keys) // length):
            end = frame.start + length
            return replace(frame, end=end, loose_end=not said.pause_at(end), echoed=frame.end - end)
    return None
