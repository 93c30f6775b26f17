"""The parts of a person's name, given as words with any short forms spelled out."""

from collections.abc import Sequence

from host.english import numbers
from host.english.text import fold

TITLES = frozenset(
    """admiral ayatollah baron baroness bishop captain chairman chancellor colonel dame doctor
    emperor empress father general governor judge justice kaiser king lady lord minister miss
    missus mister ms pharaoh pope president prime prince princess prof professor queen rev
    reverend saint senator sir the tsar""".split()  # noqa: SIM905
)
SUFFIXES = frozenset({"junior", "senior"})
REGNAL_NAMES = frozenset(
    """adrian albert alexander alfonso amenhotep benedict boniface carlos catherine charles
    christian clement cleopatra constantine darius edward elizabeth felipe ferdinand francis
    frederick george gregory gustav haakon harald harold henri henry innocent isabella ivan james
    john joseph julius leo leopold louis ludwig margrethe mary mehmed napoleon nicholas otto paul
    peter philip pius rama rameses ramesses ramses richard robert sixtus thutmose urban victor
    wilhelm william""".split()  # noqa: SIM905
)
"""After one of these an X is a number, as it is not after Malcolm."""
_ALSO_SURNAMES = frozenset({"i", "v", "vi", "xi"})
HIGHEST_REGNAL_NUMBER = 23


def regnal_number(words: Sequence[str], of_a_person: bool = True) -> slice | None:
    """Where the "VIII" or "the Eighth" of a monarch or pope stands.

    Unless the words are known to be `of_a_person`, the name must be one that such people have had.
    """
    folded = [fold(word) for word in words]
    for at, word in enumerate(folded[1:], 1):
        if not (numeral := _numeral(word)):
            continue
        start = at - (folded[at - 1] == "the")
        if not start or folded[start - 1] in TITLES or folded[at + 1 : at + 2] not in ([], ["of"]):
            continue
        is_plain = start < at or (word == numeral and word not in _ALSO_SURNAMES | {"x"})
        if folded[start - 1] in REGNAL_NAMES or (of_a_person and is_plain):
            return slice(start, at + 1)
    return None


def with_numeral(words: Sequence[str]) -> list[str]:
    """One spelling for "the eighth" and "viii", in lower-case words."""
    if not (number := regnal_number(words)):
        return list(words)
    last = words[number.stop - 1]
    return [*words[: number.start], numbers.numerals().get(last, last), *words[number.stop :]]


def _numeral(word: str) -> str | None:
    numeral = numbers.numerals().get(word, word)
    return numeral if 0 < numbers.ROMAN.get(numeral, 0) <= HIGHEST_REGNAL_NUMBER else None


def without_suffix(words: Sequence[str]) -> list[str]:
    """Less "Junior", or "the Eighth of England"."""
    if number := regnal_number(words):
        return list(words[: number.start])
    return list(words[:-1] if len(words) > 1 and fold(words[-1]) in SUFFIXES else words)


def without_titles(words: Sequence[str]) -> list[str]:
    """Less "Sir" or "Prime Minister", while two words remain: "Lady Gaga" keeps hers."""
    start = 0
    while len(words) - start > 2 and fold(words[start]) in TITLES:
        start += 1
    return list(words[start:])


def surnames(words: Sequence[str]) -> list[str]:
    """The last name. After an unfamiliar one, a "V" or "Xi" may be a number, so there are two."""
    name = without_suffix(words)
    may_be_number = len(name) > 1 and fold(name[-1]) in _ALSO_SURNAMES
    return name[:-3:-1] if may_be_number and fold(name[-2]) not in TITLES else name[-1:]
