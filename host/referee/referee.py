"""The plain questions that a game can put to the referee. It knows no game and no letter rule."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from host import models, packs
from host.english import lexicon, pronunciation, tokens
from host.english.spoken import shortened
from host.english.text import MAX_LINE
from host.models.runtime import is_damaged
from host.packs.pack import Category
from host.phrasing.lines import Line, line
from host.referee import definitions, descriptions, dictionary, everyday, links, people
from host.referee.categories import members, membership, verdicts
from host.referee.categories.topics import is_studied, topic_index, topic_of
from host.referee.categories.verdicts import on_member
from host.referee.encoder import MODEL, SentenceEncoder, installed_encoder
from host.referee.large_model import LARGE_MODEL, LargeModel, installed_large_model
from host.referee.links import why_no_pair
from host.referee.verdict import Verdict
from host.referee.votes import REAL_WORD, Votes


class Referee:
    """Cheap to make: word data is loaded when first needed, and shared within the process.

    All that it offers by itself, for bots and hints, is family-safe and has the best known first.
    """

    def __init__(self, memory: Path | None = None) -> None:
        """`memory` is the file that keeps the table's votes from one game to the next."""
        self._votes = Votes(memory)
        self._told_of_damage: set[str] = set()

    @cached_property
    def _encoder(self) -> SentenceEncoder | None:
        return installed_encoder()

    @cached_property
    def _large(self) -> LargeModel | None:
        return installed_large_model()

    def warm(self) -> None:
        """Load everything now, so that no verdict waits for it. Safe on any thread."""
        dictionary.is_word("warmed")
        is_studied(topic_index().topics[0])
        if self._encoder:
            membership.label_vectors(self._encoder)
        people.warm()
        pronunciation.warm()
        installed_large_model()

    # Is it a word?

    word = staticmethod(dictionary.on_word)
    homophones = staticmethod(dictionary.homophones)
    other_spellings = staticmethod(dictionary.other_spellings)
    associates = staticmethod(everyday.associates)
    everyday_words = staticmethod(everyday.words)
    words_matching = staticmethod(everyday.matching)

    def is_word(self, word: str) -> bool:
        """By the table's vote if there was one, or else by the dictionaries."""
        voted = self._voted(REAL_WORD, word)
        return dictionary.is_word(word[:MAX_LINE]) if voted is None else voted

    def has_meaning(self, phrase: str) -> bool:
        return bool(lexicon.meanings(lexicon.plain(phrase)))

    def repeat_key(self, answer: str) -> str:
        """The same for two answers that differ only in case, order, plurals or spelling."""
        return " ".join(sorted(map(lexicon.key, tokens.content_words(answer[:MAX_LINE], 1))))

    def define(self, word: str, label: str = "") -> str | None:
        """A short meaning with no full stop. A category's `label` picks the sense."""
        return definitions.define(" ".join(tokens.bare(word[:MAX_LINE])), label)

    def is_everyday(self, word: str) -> bool:
        return word in everyday.listed_words()

    # Is it a member?

    def member(self, word: str, category: Category) -> Verdict:
        """The table's vote on it, if there was one, overrides the host's own view."""
        topic = topic_of(category)
        verdict = on_member(word, topic, self._encoder, self._large)
        if (short := shortened(word)) != word and not (
            _is_sure(verdict) and verdict.stands_unvoted
        ):
            listed = on_member(short, topic, self._encoder, self._large)
            if _is_sure(listed) and (listed.stands_unvoted or not _is_sure(verdict)):
                reason = replace(listed.reason, args={**listed.reason.args, "answer": word})
                verdict = replace(listed, reason=reason, answer=word)
        return self.with_vote(packs.label_key(category.label), verdict)

    def takes_surnames(self, category: Category) -> bool:
        return topic_of(category).surnames

    def spelling_for(self, heard: str, category: Category) -> str:
        """The spelling of a heard answer that the category picks: "pear" for "pair"."""
        if len(tokens.readings(heard[:MAX_LINE])) > 1:
            return heard  # The recogniser wrote "101", and only the player knows how it was said.
        word = " ".join(tokens.bare(heard[:MAX_LINE]))
        return verdicts.spelling_for(word, topic_of(category), self._encoder)

    def members(self, category: Category) -> tuple[str, ...]:
        """Answers that would get a yes."""
        found = members.members(topic_of(category), self._encoder)
        return self.not_voted_out(packs.label_key(category.label), found)

    # Are these linked?

    def linked(self, first: str, second: str) -> Verdict:
        return self._on_link(first, second, wants_link=True)

    def unlinked(self, first: str, second: str) -> Verdict:
        return self._on_link(first, second, wants_link=False)

    def _on_link(self, first: str, second: str, wants_link: bool) -> Verdict:
        fault = why_no_pair(first, second)
        return fault or links.rule(first, second, wants_link, self._encoder, self._large)

    def describes(self, first: str, second: str) -> Verdict:
        """Whether either word is an adjective that suits the other."""
        fault = why_no_pair(first, second)
        return fault or descriptions.rule(first, second, self._encoder, self._large)

    linked_pairs = staticmethod(everyday.linked_pairs)
    odd_pairs = staticmethod(everyday.odd_pairs)
    listed_descriptions = staticmethod(everyday.listed_descriptions)
    made_up_descriptions = staticmethod(everyday.made_up_descriptions)

    def warm_odd_pairs(self) -> None:
        everyday.warm_odd_pairs(self._encoder)

    # Is this someone well known?

    well_known = staticmethod(people.on_name)
    character = staticmethod(people.on_character)
    people_with_initials = staticmethod(people.with_initials)
    characters_with_initials = staticmethod(people.characters_with_initials)
    is_household_name = staticmethod(people.is_household_name)

    # What has the table voted? A `topic` is a game's own key for what a vote was about.

    def with_vote(self, topic: str, verdict: Verdict) -> Verdict:
        stands = self._voted(topic, verdict.answer)
        if stands is None:
            return verdict
        reason = line("referee.voted_in" if stands else "referee.voted_out", answer=verdict.answer)
        # A refusal by an earlier table is a judgement, so it too costs no card without a vote.
        voted = replace(verdict, verdict="yes" if stands else "no", check="meaning", reason=reason)
        return replace(voted, known=True, guessed=not stands, doubted=False)

    def not_voted_out(self, topic: str, answers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(answer for answer in answers if self._voted(topic, answer) is not False)

    def remember(self, topic: str, answer: str, stands: bool) -> None:
        """Keep a vote for later games."""
        self._votes.record(topic, self.repeat_key(answer), stands)

    def forget(self) -> int:
        """Forget every vote, and say how many there were."""
        return self._votes.forget()

    def offers(self) -> list[Line]:
        """What would help it with categories that a table has made up."""
        if models.locate(LARGE_MODEL):
            return []
        gigabytes = round(models.catalogue()[LARGE_MODEL].megabytes / 1000)
        return [line("referee.teach_large_model", name=LARGE_MODEL, gigabytes=gigabytes)]

    def trouble(self) -> Line | None:
        """What has gone wrong with a model or the file of votes, once, for the host to say."""
        for name in (MODEL, LARGE_MODEL, models.SECOND_OPINION):
            if name not in self._told_of_damage and is_damaged(name):
                self._told_of_damage.add(name)
                return line("referee.damaged_model", name=name)
        return self._votes.trouble()

    def _voted(self, topic: str, answer: str) -> bool | None:
        if not self._votes.ballots():
            return None
        key = self.repeat_key(answer)
        # A stored vote may have the answer's short forms as they were typed.
        keys = (key, " ".join(sorted(shortened(key).split())))
        rulings = (self._votes.ruling(topic, one) for one in keys)
        return next((stands for stands in rulings if stands is not None), None)


def _is_sure(verdict: Verdict) -> bool:
    return verdict.known and not verdict.guessed
