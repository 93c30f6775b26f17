"""Players' names: those seated, matched by spelling or sound, and new ones, kept as written."""

import re
from collections.abc import Iterator
from functools import lru_cache

from host.english import pronunciation
from host.understanding.language import Keys, Language
from host.understanding.slots.slot import Slot, SlotValue, reading
from host.understanding.utterance import UNHEARD, Utterance, Word, keys_of, seat_key

_POSSESSIVE = re.compile(r"['\u2019]s$", re.IGNORECASE)
_PAIR = 2
_MOST_WORDS = 4
_LONG_NAME = 6
"""From this many letters on, a recogniser may write a name as several words."""


def seated(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    players = said.context.players
    spellings, said_as = _spellings(players, said.language), said.context.said_as
    respelled = [keys_of(name, said.language) for name in said_as]
    for start, end in said.spans(max([_MOST_WORDS, *map(len, spellings)]) if players else 0):
        keys = said.keys[start:end]
        if name := spellings.get(_plain(keys)):
            yield reading(said, start, end, _as_written(said, start, end) or name)
        elif respelled.count(keys) == 1:
            yield reading(said, start, end, players[respelled.index(keys)])
        elif not said.typed and (near := _by_sound(keys, said_as or players, said.language)):
            name = players[(said_as or players).index(near[0])]
            yield reading(said, start, end, name, mended=near[1] > 0)


def new(slot: Slot, said: Utterance) -> Iterator[SlotValue]:
    """Up to `most` names, joined by ", "."""
    for start, end in said.spans(len(said.words)):
        names = _listed(said, start, end, slot.most > 1) if said.is_whole(start, end) else []
        if 0 < len(names) <= slot.most:
            listed, owner = ", ".join(names), _POSSESSIVE.search(names[-1])
            if not slot.possessive:
                yield reading(said, start, end, listed, free=True)
            elif owner:
                yield reading(said, start, end, listed.removesuffix(owner[0]), free=True)


def as_pointed_at(said: Utterance, start: int, end: int) -> list[str]:
    """The names in words that are known to be names, whatever else they may mean."""
    names = _split(said, start, end, several=True)
    return [_POSSESSIVE.sub("", _capitalised(name)) for name in names]


@lru_cache(maxsize=32)
def _spellings(players: tuple[str, ...], language: Language) -> dict[Keys, str]:
    """Each name's words, and the first word of a longer name if it is nobody else's."""
    whole = {_plain(keys): name for name in players if (keys := keys_of(name, language))}
    firsts = [keys[:1] for keys in whole]
    short = {
        keys[:1]: name
        for keys, name in whole.items()
        if " " in name
        and firsts.count(keys[:1]) == 1
        and len(keys[0]) > 2
        and not language.is_small_word(keys[0])
    }
    return short | whole | {(seat_key(seat),): name for seat, name in enumerate(players)}


def _plain(keys: Keys) -> Keys:
    """Nobody can hear the difference between Darcy and D'Arcy."""
    return tuple(key.replace("'", "") if key[1:2] == "'" else key for key in keys)


def _as_written(said: Utterance, start: int, end: int) -> str | None:
    """Tells Zoe from Zoë, when both are seated."""
    written = " ".join(said.written(start, end))
    return written if written in said.context.players else None


@lru_cache(maxsize=4096)
def _by_sound(keys: Keys, players: tuple[str, ...], language: Language) -> tuple[str, int] | None:
    """The one seated name that these words sound like, and by how many edits they miss it."""
    if not all(key.replace("'", "").isalpha() for key in keys):
        return None
    heard = " ".join(keys)
    candidates = [name for name in players if len(keys) == 1 or len(name) >= _LONG_NAME]
    ranked = sorted((pronunciation.name_distance(heard, name), name) for name in candidates)
    if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        return None
    edits, name = ranked[0]
    # "When" and "then" are one sound from Ben, and far more often said.
    everyday = any(language.is_small_word(key) for key in keys) or keys in language.openers
    return (name, edits) if edits == 0 or (edits == 1 and not everyday) else None


def _listed(said: Utterance, start: int, end: int, several: bool) -> list[str]:
    """The names in "Ada, Mary Jane and Ben", or none if this is no list of names."""
    language, words = said.language, said.words[start:end]
    if words[0].key in language.joiners or words[-1].key in language.joiners:
        return []
    if any(_is_no_name(word, language) for word in words if word.key not in language.joiners):
        return []
    names = _split(said, start, end, several)
    return [] if any(len(name) > 3 for name in names) else [_capitalised(name) for name in names]


def _split(said: Utterance, start: int, end: int, several: bool) -> list[list[str]]:
    words = said.words[start:end]
    # With no capitals and no commas, as from Vosk, nothing shows that two words are one name.
    plain = all(word.written.replace("'", "").isalpha() for word in words if word.written)
    unmarked = several and plain and not any(w.pause or w.written[:1].isupper() for w in words)
    # Typed, two words alone are one name: "mary jane".
    unmarked = unmarked and not (said.typed and len(said.words) <= start + _PAIR)
    names: list[list[str]] = [[]]
    for at, word in enumerate(words, start):
        if word.written and word.key in said.language.joiners:
            names.append([])
        elif word.written:
            if unmarked or said.pause_at(at):
                names.append([])
            names[-1].append(word.written)
    return [name for name in names if name]


def _is_no_name(word: Word, language: Language) -> bool:
    everyday = language.is_small_word(word.key) or word.key in language.numbers
    return word.key == UNHEARD or (everyday and word.written.replace("'", "").isalpha())


def _capitalised(words: list[str]) -> str:
    name = " ".join(words)
    plain = name.islower() and all(char.isalpha() or char in " -'" for char in name)
    return name.title() if plain else name
