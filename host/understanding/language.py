"""The word lists of a language: fillers, contractions, letter names and numbers."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

Keys = tuple[str, ...]
"""A few words in their plain form: folded, with contractions written out."""

# A <rule> or a {slot} is taken whole, so that its name is left alone.
_WORD = re.compile(r"<\w+>|\{[\w:]+\}|[a-z]+(?:'[a-z]+)*")


class Language:
    def __init__(self, lists: Mapping[str, Any]) -> None:
        self.contractions: Mapping[str, str] = lists["contractions"]
        self.variants: Mapping[str, str] = lists["variants"]
        self.hesitations = frozenset[str](lists["hesitations"])
        self.softeners = frozenset[str](lists["softeners"])
        self.grunts = re.compile(rf"\b({'|'.join(lists['grunts'])})\b", re.IGNORECASE)
        self.talk = frozenset[str](lists["talk"])
        self.prose = frozenset[str](lists["prose"])
        self.links = frozenset[str](lists["links"])
        self.joiners = frozenset[str](lists["joiners"])
        self.doublers = frozenset[str](lists["doublers"])
        self.spaces = frozenset[str](lists["spaces"])
        self.ranges = frozenset[str](lists["ranges"])
        self.increases = frozenset[str](lists["increases"])
        self.decreases = frozenset[str](lists["decreases"])
        self.against = frozenset[str](lists["against"])
        self.prefixes = frozenset[str](lists["prefixes"])
        self.remarks = frozenset[str](lists["remarks"])
        self.interjections = frozenset[str](lists["interjections"])
        self.first_person = self._phrases(lists["first_person"])
        self.somebody_else = self._phrases(lists["somebody_else"])
        self.several_people = self._phrases(lists["several_people"])
        self.hedges = self._phrases(lists["hedges"])
        self.self_references = self._phrases(lists["self_references"])
        self.wake_words = self._phrases(lists["wake_words"])
        self.fillers = self._phrases(lists["fillers"])
        self.openers = self._phrases(lists["openers"])
        self.closers = self._phrases(lists["closers"])
        self.asides = self._phrases(lists["asides"])
        self.before_speaker = self._phrases(lists["before_speaker"])
        self.after_speaker = self._phrases(lists["after_speaker"])
        self.letter_cues = self._phrases(lists["letter_cues"])
        self.letters = self._letters(lists["letters"])
        self.letter_sounds = self._letters(lists["letter_sounds"])
        self.number_words = {
            meaning: self._phrases(words) for meaning, words in lists["number_words"].items()
        }
        self.numbers = {word: int(number) for word, number in lists["numbers"].items()}

    def plain(self, word: str) -> str:
        """One folded word as the grammar knows it: "what's" gives "what is"."""
        known = self.contractions.get(word) or self.variants.get(word)
        return known or (f"{word[:-2]} is" if word.endswith("'s") else word)

    def is_small_word(self, key: str) -> bool:
        """Whether it is one of those that talk is made of, such as "when" and "the"."""
        return key in self.talk or key in self.links

    def is_letter(self, keys: Keys) -> bool:
        return keys in self.letters or keys in self.letter_sounds

    def written_out(self, text: str) -> str:
        """Lower-case text, or a template, with each word made plain."""
        return _WORD.sub(lambda word: self.plain(word[0]), text)

    def contracted(self, sentence: str) -> str:
        """A plain sentence as people say it: "what is left" gives "what's left"."""
        for short, long in self.contractions.items():
            # No sentence ends in "it's" or "I've".
            end = r"\b" if short.endswith("n't") else "(?= )"
            if long in sentence:
                sentence = re.sub(rf"\b{long}{end}", short, sentence)
        return sentence

    def _phrases(self, phrases: Iterable[str]) -> tuple[Keys, ...]:
        return tuple(tuple(self.written_out(phrase).split()) for phrase in phrases)

    def _letters(self, names: Mapping[str, list[str]]) -> dict[Keys, str]:
        return {keys: letter for letter in names for keys in self._phrases(names[letter])}
