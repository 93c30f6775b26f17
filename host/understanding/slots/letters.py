"""Letters as people say them: one alone, a card's few, or a word spelled out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from host.english import pronunciation
from host.english.text import ALPHABET
from host.understanding.slots.slot import Slot, SlotValue, reading
from host.understanding.utterance import UNHEARD, Utterance


@dataclass(frozen=True)
class _Letter:
    value: str
    end: int
    clear: bool
    """It is no everyday word, as "why", "tea" and "I" are."""
    mended: bool = False


def letter(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """One letter: "B", "bee", "bravo", "B as in banana" or "B, bravo"."""
    for start in range(len(said.words)):
        for found in _letters_at(said, start):
            if found.clear or not slot.clear:
                yield reading(said, start, found.end, found.value, mended=found.mended)
            for echo in _letters_at(said, found.end):
                if echo.value == found.value and (found.clear or echo.clear):
                    yield reading(said, start, echo.end, found.value)


def letter_group(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Any letters of one group name the group: "M", "M, N and O", "M to O" or "MNO"."""
    for start, key in enumerate(said.keys):
        for group in slot.groups:
            if key.upper() == group:
                yield reading(said, start, start + 1, group)
            for run in _runs_within(group, said, start):
                if len(run) > 1 or run[0].clear or not slot.clear:
                    yield reading(said, start, run[-1].end, group, mended=run[0].mended)


def spelling(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Two letters or more: "M-O-T-H", "m double o n" or "foxtrot india golf"."""
    for start in range(len(said.words)):
        run: list[_Letter] = []
        while found := _next_spelled(said, run[-1].end if run else start, first=not run):
            run.append(found)
            word = "".join(each.value for each in run).lower()
            # Typed, two cue words are more likely words: "Alfa Romeo".
            plain_only = slot.clear or (said.typed and len(run) == 2)
            if plain_only and any(_is_cue_word(key, said) for key in said.keys[start : found.end]):
                continue
            if _is_spelling(run, word) and slot.letters in (0, len(word)):
                yield reading(said, start, found.end, word, spelled=True)


def _letters_at(said: Utterance, start: int) -> Iterator[_Letter]:
    """Shortest first."""
    language = said.language
    for end in range(start + 1, min(start + 2, len(said.words)) + 1):
        keys = said.keys[start:end]
        if value := language.letters.get(keys) or language.letter_sounds.get(keys):
            found = _Letter(value, end, keys in language.letters)
            yield found
            yield from _with_example(said, found)


def _with_example(said: Utterance, named: _Letter) -> Iterator[_Letter]:
    language = said.language
    for at in said.ends_of(language.letter_cues, named.end):
        example = said.key_at(at)
        # "For" and "like" turn up in talk, as in "tea for two"; "as in" does not.
        explicit = at - named.end > 1
        everyday = language.is_small_word(example) or example in language.numbers
        if not example or (everyday and not explicit):
            continue
        end = at + 1
        while end < len(said.words) and not said.words[end].written:
            end += 1
        initial = example[0].upper()
        if initial == named.value or example == UNHEARD:
            yield _Letter(named.value, end, clear=True)
            if explicit and _goes_on_naming(said, end):
                yield _Letter(named.value, end + 1, clear=True)
        elif initial in ALPHABET and (explicit or _mistakable(named, initial)):
            # A whole word is heard better than a letter, so "D as in banana" was probably B.
            yield _Letter(initial, end, clear=True, mended=True)


def _goes_on_naming(said: Utterance, at: int) -> bool:
    """As "cream" does, in "I as in ice cream"."""
    word = said.key_at(at)
    return len(word) > 2 and not (said.pause_at(at) or said.language.is_small_word(word))


def _mistakable(named: _Letter, other: str) -> bool:
    """Whether the two letters rhyme, as B and D do."""
    one, two = (pronunciation.pronunciations(each)[-1] for each in (named.value, other))
    return named.clear and pronunciation.vowels(one) == pronunciation.vowels(two)


def _runs_within(group: str, said: Utterance, start: int) -> Iterator[list[_Letter]]:
    """Letters of the group, in the group's order."""
    for found in _letters_at(said, start):
        if found.value not in group:
            continue
        yield [found]
        later = group[group.index(found.value) + 1 :]
        joined = said.key_at(found.end) in said.language.ranges
        for rest in _runs_within(later, said, found.end + joined):
            yield [found, *rest]


def _next_spelled(said: Utterance, start: int, first: bool) -> _Letter | None:
    if found := list(_letters_at(said, start)):
        longest = found[-1]
        return replace(longest, clear=longest.clear or said.keys[start] == longest.value.lower())
    key = said.key_at(start)
    if key in said.language.doublers and (doubled := list(_letters_at(said, start + 1))):
        return replace(doubled[-1], value=doubled[-1].value * 2, clear=True)
    if key in said.language.spaces and not first:
        return _Letter(" ", start + 1, clear=True)
    return None


def _is_cue_word(key: str, said: Utterance) -> bool:
    return len(key) > 3 and (key,) in said.language.letters


def _is_spelling(run: list[_Letter], word: str) -> bool:
    """Talk can be all letters too: "oh, I see", "why are you"."""
    if len(run) < 2 or word.endswith(" "):
        return False
    unclear = sum(not each.clear for each in run)
    return 2 * unclear < len(run) or (len(run) > 2 and pronunciation.in_dictionary(word))
