"""Learns each player's voice from what they say anyway, and tells whose an utterance was."""

from collections.abc import Collection

from host.dialogue.match import Match
from host.games.history import Step
from host.policy import Attribution
from host.storage.home import Home
from host.understanding.meaning import Intent
from host.voiceprints import Voiceprint

_CALLS_KEPT = 12
_CLAIMS_BEFORE_ASKING = 2


class VoiceLearner:
    def __init__(self, home: Home) -> None:
        self._book, self._settings = home.voices, home.settings
        self._calls: dict[str, Voiceprint | None] = {}
        """The latest, by their words, since a call may be claimed a while after it is made."""
        self._claims = 0
        """How many spoken calls have had to be claimed, or put right."""
        self._may_ask = True

    @property
    def needs_a_line_each(self) -> bool:
        is_slow = self._claims >= _CLAIMS_BEFORE_ASKING
        return self._may_ask and self._settings.know_voices and is_slow

    def ask_no_more(self) -> None:
        self._may_ask = False

    def attribute(self, voiceprint: Voiceprint | None, people: Collection[str]) -> Attribution:
        if voiceprint is None or not self._settings.know_voices:
            return Attribution()
        return Attribution(self._book.chances(voiceprint, people))

    def knows(self, people: Collection[str]) -> bool:
        return self._settings.know_voices and all(map(self._book.knows, people))

    def learn(self, name: str, voiceprint: Voiceprint | None, heard_as: Attribution) -> None:
        """Unless it was plainly somebody else, speaking for them."""
        if voiceprint and self._settings.know_voices and heard_as.allows(name):
            self._book.learn(name, voiceprint)

    def learn_from_move(
        self, match: Match, intent: Intent, voiceprint: Voiceprint | None, heard_as: Attribution
    ) -> None:
        """The move has just been made. What it teaches holds only while it is not undone."""
        step = match.history.head
        if not self._settings.know_voices or step.previous is None:
            return
        before = step.previous.state
        if intent.value:
            self._calls.pop(intent.value, None)
            self._calls = dict([*self._calls.items(), (intent.value, voiceprint)][-_CALLS_KEPT:])
        phase, mover = match.game.phase(before.phase), before.table.find(intent.speaker)
        if mover is None and intent.name in phase.turn_moves + phase.said_by_the_awaited:
            mover = before.awaited
        owned = [] if mover is None else [(voiceprint, mover)]
        for event, earlier, _ in step.replay():
            if owner := match.game.owner(event, earlier):
                owned.append((self._calls.get(owner.words), owner.seat))
        for sample, seat in owned:
            name, claimed = before.table.name(seat), sample is not voiceprint
            # A team's move does not say which of them made it.
            is_one_person = seat in before.table.humans and not before.table.seats[seat].team
            if sample and is_one_person and (claimed or heard_as.allows(name)):
                self._book.learn(name, sample, lambda: _is_in_force(step, match))
                self._claims += claimed

    def forget(self) -> None:
        self.ask_no_more()
        self._calls.clear()
        self._book.forget()


def _is_in_force(step: Step, match: Match) -> bool:
    return step in match.history.backwards()
