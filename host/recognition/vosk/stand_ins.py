"""Words that Vosk knows, to listen for in place of one that it lacks, such as "book end"."""

from collections.abc import Callable, Iterator
from itertools import product

from host.english import pronunciation

_VOICED_PAIRS = (("P", "B"), ("T", "D"), ("K", "G"), ("F", "V"), ("S", "Z"), ("CH", "JH"))
_CLOSE_PAIRS = (*_VOICED_PAIRS, ("M", "N"), ("N", "NG"), ("AH", "IH"), ("AA", "AO"), ("IH", "IY"))
_CLOSE = (*_CLOSE_PAIRS, *(pair[::-1] for pair in _CLOSE_PAIRS))


def stand_in(word: str, knows: Callable[[str], bool]) -> str | None:
    """One or two words with the same sound, or failing that with a sound or two slightly off."""
    readings = pronunciation.pronunciations(word)
    close = [near for one in readings for near in _near(one)]
    further = [near for one in close for near in _near(one)]
    for sound in dict.fromkeys((*readings, *close, *further)):
        cuts = ((sound[:at], sound[at:]) for at in range(2, len(sound) - 1))
        for parts in ((sound,), *cuts):
            known = (filter(knows, pronunciation.spellings(part)) for part in parts)
            if words := next(product(*known), None):
                return " ".join(words)
    return None


def _near(sound: pronunciation.Phonemes) -> Iterator[pronunciation.Phonemes]:
    for at, phoneme in enumerate(sound):
        yield from ((*sound[:at], to, *sound[at + 1 :]) for one, to in _CLOSE if one == phoneme)
