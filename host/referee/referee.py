"""The referee as the games see it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from host import packs, sounds
from host.lines import Line, line
from host.packs.pack import Category
from host.referee import calls, definitions, letters, suggestions
from host.referee.categories import homophones, members, membership, verdicts
from host.referee.categories.topics import topic_index, topic_of
from host.referee.encoder import SentenceEncoder, installed_encoder
from host.referee.lexicon import dictionary, everyday, tokens
from host.referee.people import famous
from host.referee.verdict import Verdict
from host.referee.votes import Votes
from host.text import MAX_LINE, letters_of

_ONE_WORD_TOPIC = "(a real word)"


class Referee:
    """Cheap to make: word data is loaded when first needed, and shared within the process."""

    def __init__(self, memory: Path | None = None) -> None:
        """`memory` is the file that keeps the table's votes from one game to the next."""
        self._votes = Votes(memory)

    @cached_property
    def _encoder(self) -> SentenceEncoder | None:
        return installed_encoder()

    def warm(self) -> None:
        """Load everything now, so that no verdict waits for it. Safe on any thread."""
        dictionary.is_word("warmed")
        topic_index()
        if self._encoder:
            membership.label_vectors(self._encoder)
        suggestions.warm(self._encoder)
        famous.warm()
        sounds.warm()

    def category(
        self, answer: str, category: Category, available: str, spoken: bool = False
    ) -> Verdict:
        """Rule on a Nonchalant answer: its letters first, then whether it fits."""
        if refusal := _unreadable(answer):
            return refusal
        word = self.spelling_for(answer, category) if spoken else " ".join(tokens.bare(answer))
        topic = topic_of(category)
        if gone := letters.unavailable(word, available, topic.surnames):
            key = "referee.gone_one" if len(gone) == 1 else "referee.gone_many"
            return Verdict("no", "letters", line(key, letters=gone), word)
        return self._with_vote(category.label, verdicts.rule(word, topic, self._encoder))

    def spelling_for(self, heard: str, category: Category) -> str:
        """The spelling of a heard answer that the category picks: "pear" for "pair"."""
        word = " ".join(tokens.bare(heard[:MAX_LINE]))
        return homophones.best_for(word, topic_of(category), self._encoder)

    def members(self, category: Category) -> tuple[str, ...]:
        """Family-safe answers that would get a yes, the best known first."""
        return self._not_voted_out(
            category.label, members.members(topic_of(category), self._encoder)
        )

    def action(self, answer: str, action: str, letters: str, spoken: bool = False) -> Verdict:
        """Rule on a Noggin call. If it was `spoken`, any real homophone that fits counts."""
        if refusal := _unreadable(answer):
            return refusal
        verdict = calls.rule(answer, action, letters_of(letters), spoken, self._encoder)
        return verdict if verdict.check == "letters" else self._with_vote(action, verdict)

    def answers(self, action: str, letters: str) -> tuple[str, ...]:
        """Family-safe calls that would get a yes, the best known first."""
        prompt = "".join(sorted(letters_of(letters)))
        return self._not_voted_out(action, suggestions.answers(action, prompt, self._encoder))

    def is_word(self, word: str) -> bool:
        voted = self._votes.ruling(_ONE_WORD_TOPIC, self.repeat_key(word))
        return dictionary.is_word(word[:MAX_LINE]) if voted is None else voted

    def three_letter_words(self, letters: str) -> tuple[str, ...]:
        """The everyday, family-safe words that three piles spell clockwise."""
        return suggestions.three_letter_words(letters_of(letters).lower())

    def everyday_words(self) -> Sequence[str]:
        return everyday.words()

    def repeat_key(self, answer: str) -> str:
        """The same for two answers that differ only in case, order, plurals or spelling."""
        return calls.repeat_key(answer[:MAX_LINE])

    def define(self, word: str, label: str = "") -> str | None:
        """A short, family-safe meaning with no full stop. A category's `label` picks the sense."""
        return definitions.define(" ".join(tokens.bare(word[:MAX_LINE])), label)

    def remember(self, topic: str, answer: str, stands: bool) -> None:
        """Keep a vote for later games. `topic` is a category's label or an action's name."""
        self._votes.record(_topic_key(topic), self.repeat_key(answer), stands)

    def forget(self) -> int:
        """Forget every vote, and say how many there were."""
        return self._votes.forget()

    def trouble(self) -> Line | None:
        """What has gone wrong with the file of votes, once, for the host to say."""
        return self._votes.trouble()

    def _with_vote(self, topic: str, verdict: Verdict) -> Verdict:
        stands = self._voted(topic, verdict.answer)
        if stands is None:
            return verdict
        reason = line("referee.voted_in" if stands else "referee.voted_out", answer=verdict.answer)
        # A refusal by an earlier table is a judgement, so it too costs no card without a vote.
        return replace(
            verdict, verdict="yes" if stands else "no", check="meaning", reason=reason, known=True
        )

    def _voted(self, topic: str, answer: str) -> bool | None:
        if not self._votes.ballots():
            return None
        return self._votes.ruling(_topic_key(topic), self.repeat_key(answer))

    def _not_voted_out(self, topic: str, answers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(answer for answer in answers if self._voted(topic, answer) is not False)


def _topic_key(topic: str) -> str:
    """A vote on a one-word card is about the word being real, so it holds for all three."""
    if topic in letters.ANSWER_WORDS:
        return _ONE_WORD_TOPIC if letters.ANSWER_WORDS[topic] == 1 else f"({topic})"
    return packs.label_key(topic)


def _unreadable(answer: str) -> Verdict | None:
    if len(answer) > MAX_LINE:
        return Verdict("no", "letters", line("referee.too_long"), "", False)
    if not letters_of(answer):
        return Verdict("no", "letters", line("referee.no_letters"), "", False)
    return None
