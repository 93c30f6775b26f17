"""WordNet 3.0, searched where it lies. `scripts/word_data.py` shows the form of each line."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from host.english.sorted_lines import table

PARTS_OF_SPEECH = ("n", "a", "v", "r")
BROADER = ("@", "@i")
NARROWER = ("~", "~i")
PARTS = ("%p", "%m")

_TOPICS = """
    all pert all Tops act animal artifact attribute body cognition communication event feeling
    food group location motive object person phenomenon plant possession process quantity relation
    shape state substance time body change cognition communication competition consumption contact
    creation emotion motion perception possession social stative weather ppl
""".split()  # noqa: SIM905
"""WordNet's lexicographer files, by their numbers."""


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning, with every word that has it."""

    key: str
    """The part of speech and WordNet's number: "n07739125"."""
    topic: str = field(compare=False)
    """WordNet's broad class: "food", "animal", "artifact"."""
    words: tuple[str, ...] = field(compare=False)
    definition: str = field(compare=False)
    pointers: tuple[tuple[str, str], ...] = field(compare=False)

    @property
    def part_of_speech(self) -> str:
        return self.key[0]

    @property
    def broad_class(self) -> str:
        """Its topic. A sense at the top of the tree, such as "animal", is a class of its own."""
        return self.words[0] if self.topic == "Tops" else self.topic

    @property
    def is_individual(self) -> bool:
        """One person, place or thing, such as Paris."""
        return any(symbol == "@i" for symbol, _ in self.pointers)

    def related(self, *symbols: str) -> list["Sense"]:
        return [sense(key) for symbol, key in self.pointers if symbol in symbols]


@lru_cache(maxsize=3072)
def senses(lemma: str, part_of_speech: str) -> tuple[Sense, ...]:
    """The meanings of a lower-case dictionary form, the commonest first."""
    numbers = (_index_line(lemma, part_of_speech) or "").split()
    return tuple(sense(part_of_speech + number) for number in numbers)


def has(lemma: str, part_of_speech: str) -> bool:
    return _index_line(lemma, part_of_speech) is not None


def irregular_bases(word: str, part_of_speech: str) -> list[str]:
    """The dictionary forms of "geese" or "ran"."""
    bases = table("irregular").get(f"{part_of_speech}:{word.replace(' ', '_')}") or ""
    return [base.replace("_", " ") for base in bases.split()]


def uses(lemma: str) -> dict[tuple[str, int], int]:
    """How often each (part of speech, rank of sense) was met in WordNet's tagged texts."""
    rows = map(str.split, table("uses").starting(f"{lemma.replace(' ', '_')} "))
    return {(part, int(rank) - 1): int(count) for part, rank, count in rows}


@lru_cache(maxsize=3072)
def sense(key: str) -> Sense:
    topic, words, links, definition = (table("senses").get(key) or "").split("|", 3)
    spaced = tuple(word.replace("_", " ") for word in words.split())
    pointers = zip(links.split()[::2], links.split()[1::2], strict=True)
    return Sense(key, _TOPICS[int(topic)], spaced, definition, tuple(pointers))


@lru_cache(maxsize=1024)
def ancestors(of: Sense) -> Mapping[str, int]:
    """The keys of a sense and of all that it is a kind of, each with the steps up to it."""
    steps: dict[str, int] = {}
    for step, level in enumerate(levels(of, BROADER)):
        steps |= {found.key: step for found in level}
    return steps


def levels(start: Sense, symbols: tuple[str, ...]) -> Iterator[list[Sense]]:
    """`start`, then the senses one pointer away, and so on. No sense comes twice."""
    seen, level = {start}, [start]
    while level:
        yield level
        reached = (found for one in level for found in one.related(*symbols))
        level = [found for found in dict.fromkeys(reached) if found not in seen]
        seen.update(level)


def _index_line(lemma: str, part_of_speech: str) -> str | None:
    return table("lemmas").get(f"{part_of_speech}:{lemma.replace(' ', '_')}")
