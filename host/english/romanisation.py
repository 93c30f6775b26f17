"""Words in any script, in letters that an English voice can say: "李明" is "Li Ming"."""

import re
import unicodedata
from itertools import groupby, zip_longest

from anyascii import anyascii

_LAST_THAT_VOICES_KNOW = "\u017f"
"""The end of Latin Extended-A. eSpeak spells out a word with a later letter, as "Nguyễn" has."""
_WIDE_STOPS = str.maketrans(
    {"\u3002": ". ", "\u3001": ", ", "\uff0c": ", ", "\uff01": "! ", "\uff1f": "? ", "\u30fb": " "}
)
_VOWEL = re.compile("[aeiou]")
_ABJADS = ("ARABIC", "HEBREW", "SYRIAC")
_ALSO_VOWELS = {"y": "i", "w": "u", "v": "o"}
_HEBREW_BET = "\u05d1"


def romanised(text: str) -> str:
    """Accents that voices know are kept, and so are symbols and emoji."""
    if text.isascii():
        return text
    runs = groupby(unicodedata.normalize("NFC", text).translate(_WIDE_STOPS), _is_foreign)
    return "".join(_word("".join(run)) if foreign else "".join(run) for foreign, run in runs)


def _is_foreign(char: str) -> bool:
    kind = unicodedata.category(char)
    return char > _LAST_THAT_VOICES_KNOW and (kind[0] in "LM" or kind in ("Nd", "Nl"))


def _word(word: str) -> str:
    if not any(unicodedata.category(char) == "Lo" for char in word):
        plain = re.sub(r"\W", "", anyascii(word))
        is_latin = unicodedata.normalize("NFKD", word[0])[0].isascii()
        return plain.capitalize() if word[0].isupper() and not is_latin else plain
    said = ""
    for char, following in zip_longest(word, word[1:], fillvalue=""):
        said += _letter(char, following, said)
    return " ".join(re.sub("aa+", "a", said).split()).title()


def _letter(char: str, following: str, so_far: str) -> str:
    """Many scripts leave some vowels unwritten, and a voice spells out "mhmd"."""
    sound = re.sub(r"\W", "", anyascii(char))
    if unicodedata.east_asian_width(char) in "WH":
        # A Chinese character or a Korean block comes with a capital, and is a word to the ear.
        return f" {sound} " if sound[:1].isupper() else sound
    if unicodedata.category(char) != "Lo" or _VOWEL.search(sound):
        return sound
    if _is_a_vowel_here(char, sound, so_far):
        return _ALSO_VOWELS.get(sound, "a")
    if not following or unicodedata.category(following) != "Lo":
        return sound
    next_sound = re.sub(r"\W", "", anyascii(following))
    has_a_vowel = _VOWEL.match(next_sound) or _is_a_vowel_here(following, next_sound, sound)
    return sound if has_a_vowel else f"{sound}a"


def _is_a_vowel_here(char: str, sound: str, so_far: str) -> bool:
    if not unicodedata.name(char, "").startswith(_ABJADS) or char == _HEBREW_BET:
        return False
    return not sound or (sound in _ALSO_VOWELS and bool(so_far) and not _VOWEL.match(so_far[-1]))
