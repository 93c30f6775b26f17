"""The grammar turned outward: sentences and words for a recogniser to expect."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from host.understanding.active_grammar import ActiveGrammar
from host.understanding.language import Language
from host.understanding.meaning import TABLE_TALK
from host.understanding.slots.slot import Slot
from host.understanding.utterance import keys_of

_GAP = re.compile(r"\{(\w+)\}")


@lru_cache(maxsize=64)
def phrases(active: ActiveGrammar, players: tuple[str, ...]) -> tuple[str, ...]:
    """Each group's plainest sentence first, with every value of its slot; then other wordings.
    A sentence that needs a free answer cannot be listed, and is left out."""
    language = active.grammar.language
    values = {slot: _values(active.grammar.slots[slot], language, players) for slot in active.slots}
    host = " ".join(language.wake_words[0])
    plainest: list[str] = []
    others: list[str] = []
    for entry in active.entries:
        if entry.group.intent == TABLE_TALK.name or entry.group.named:
            continue
        lead = f"{host} " if entry.addressed or entry.group.deliberate else ""
        first, *rest = (lead + wording for wording in entry.template.wordings)
        if entry.template is entry.group.templates[0]:
            plainest += _filled(first, values, every=True)
        else:
            rest.insert(0, first)
        others += [each for wording in rest for each in _filled(wording, values, every=False)]
    return tuple(dict.fromkeys(map(language.contracted, plainest + others)))


@lru_cache(maxsize=64)
def vocabulary(active: ActiveGrammar, players: tuple[str, ...]) -> frozenset[str]:
    language = active.grammar.language
    words = set[str]().union(*(entry.template.words for entry in active.entries))
    words.update(*language.wake_words, *language.fillers, *language.openers, *language.closers)
    for name in active.slots:
        words.update(_words(active.grammar.slots[name], language, players))
    words.update(
        [short for short, long in language.contractions.items() if words.issuperset(long.split())]
    )
    return frozenset(words)


def _filled(wording: str, values: dict[str, list[str]], every: bool) -> Iterator[str]:
    counts = [len(values[slot]) for slot in _GAP.findall(wording)]
    if all(counts):
        for turn in range(max(counts, default=1) if every else 1):
            yield _fill(wording, values, turn)


def _fill(wording: str, values: dict[str, list[str]], turn: int) -> str:
    # Two gaps in one sentence get different values: "cover b, no, c".
    turns = iter(range(turn, turn + len(wording)))
    return _GAP.sub(lambda gap: values[gap[1]][next(turns) % len(values[gap[1]])], wording)


def _values(slot: Slot, language: Language, players: tuple[str, ...]) -> list[str]:
    letters = list(language.letters)
    if not slot.clear:
        letters += [keys for keys in language.letter_sounds if len(keys[0]) == 1]
    unit = next((unit for unit in slot.units if unit and unit[-1].endswith("s")), ())
    found = {
        "letter": letters,
        "letter_group": [*(tuple(group.lower()) for group in slot.groups), *letters],
        "name": [keys for name in players if (keys := keys_of(name, language))],
        "number": [(number, *unit) for number in language.numbers],
    }.get(slot.reader, [])
    return [" ".join(keys) for keys in (*found, *slot.choices)]


def _words(slot: Slot, language: Language, players: tuple[str, ...]) -> Iterator[str]:
    yield from " ".join(_values(slot, language, players)).split()
    yield from chain(slot.words, *slot.units)
    if slot.reader in ("letter", "letter_group", "spelling"):
        yield from chain(*language.letters, *language.letter_sounds, *language.letter_cues)
    if slot.reader == "spelling":
        yield from language.doublers | language.spaces
    if slot.reader == "letter_group":
        yield from language.ranges
