"""Clues, from vague to nearly the word, and always toward an answer that would stand."""

import re
from dataclasses import dataclass

from host.english.text import letters_of
from host.games.game import Puzzle
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases
from host.referee import Referee

_BEST_KNOWN = 8
_EASY_LENGTH = 6
_STEM = 4


@dataclass
class _Trail:
    puzzle: object
    answer: str
    given: int = 0


class Coach:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._trails: dict[int | None, _Trail] = {}
        """By seat; under None, for whoever asked without being known."""

    def forget(self) -> None:
        self._trails.clear()

    def clue(self, puzzle: Puzzle, seat: int | None) -> list[Line]:
        """The next for this player. Each player is led to an answer of their own."""
        if not puzzle.answers:
            return [line("family.stumped")]
        self._trails = {one: t for one, t in self._trails.items() if t.puzzle == puzzle.key}
        old = trail = self._trails.get(seat)
        if trail is None or trail.answer not in puzzle.answers:
            trail = self._trails[seat] = _Trail(puzzle.key, self._fresh_answer(puzzle))
        ladder = self._ladder(trail.answer, puzzle)
        clue = ladder[min(trail.given, len(ladder) - 1)]
        trail.given += 1
        return [clue] if old in (None, trail) else [line("family.another"), clue]

    def _fresh_answer(self, puzzle: Puzzle) -> str:
        taken = {trail.answer for trail in self._trails.values()}

        def drawbacks(answer: str) -> tuple[bool, ...]:
            words = answer.split()
            is_long = max(map(len, words)) > _EASY_LENGTH
            return answer in taken, not all(map(self._referee.associates, words)), is_long

        return min(puzzle.answers[:_BEST_KNOWN], key=drawbacks)

    def _ladder(self, answer: str, puzzle: Puzzle) -> list[Line]:
        first, *others = answer.split()
        if puzzle.shape == "pair":
            return [
                self._about_one(first),
                line("family.one_given", given=first),
                self._about_one(others[-1]),
                line("family.other_begins", given=first, letters=_most_of(others[-1])),
            ]
        if puzzle.shape == "name" and others:
            return [
                line("family.name_length", letter=first[0]),
                line("family.first_name", name=first),
                line("family.name_begins", letters=_most_of(others[-1])),
            ]
        size = len(others) + 1 if others else len(letters_of(answer))
        associates, meaning = self._referee.associates(answer), self._meaning(answer, puzzle)
        rungs = (
            line("family.length_of_words" if others else "family.length", count=size),
            line("family.goes_with", others=associates[:2]) if associates else meaning,
            line("family.begins", letter=letters_of(answer)[0]),
            line("family.nearly", letters=_most_of(answer)),
        )
        return list(filter(None, rungs))

    def _about_one(self, word: str) -> Line:
        others = self._referee.associates(word)[:2]
        key = "family.one_word" if others else "family.one_length"
        return line(key, letter=word[0], others=others, count=len(letters_of(word)))

    def _meaning(self, answer: str, puzzle: Puzzle) -> Line | None:
        """WordNet knows a name only as the common word that it is spelled like."""
        meaning = self._referee.define(answer, puzzle.topic) if answer.islower() else None
        stems = "|".join(re.escape(word[:_STEM]) for word in answer.split())
        masked = re.sub(
            rf"\w*(?:{stems})\w*", phrases("family")["blank"], meaning or "", flags=re.I
        )
        return line("family.meaning", meaning=masked) if masked else None


def _most_of(answer: str) -> str:
    letters = letters_of(answer)
    return letters[: max(1, len(letters) - 1 - len(letters) // 5)]
