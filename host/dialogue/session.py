"""The host's side of the dialogue: words and timeouts in, announcements out.

Each input goes down once: the policy decides, a handler replies, and the performer carries that
out. A session reads no clock, does not know which game it hosts, and is used from one thread.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from host import policy, understanding
from host.dialogue import clock, misses, names, routing, typed_lines
from host.dialogue.announcements import Announcement
from host.dialogue.announcer import Announcer
from host.dialogue.coach import Coach
from host.dialogue.commands import flow, voices, votes
from host.dialogue.evening import Evening
from host.dialogue.inputs import Typed
from host.dialogue.lobby import Lobby
from host.dialogue.performer import Performer
from host.dialogue.replies import PROMPT, Act, Begin, Effect, Leave, Reopen, Request, Trigger, say
from host.dialogue.seating import Seating
from host.dialogue.states import Stage
from host.dialogue.voice_learner import VoiceLearner
from host.english.text import MAX_LINE, printable
from host.errors import HostError
from host.games import all_games
from host.games.game import Timer
from host.phrasing.lines import Line, line
from host.policy import Evidence
from host.storage.home import Home
from host.understanding.meaning import TABLE_TALK, Context

_log = logging.getLogger(__name__)


class Session:
    def __init__(
        self,
        home: Home,
        seating: Seating | None = None,
        seed: int | None = None,
        resume: bool = False,
    ) -> None:
        self.settings = home.settings
        lobby = Lobby(replace(seating or Seating(), offered=tuple(home.settings.last_players)))
        helpers = Announcer(home.settings), Coach(home.referee), VoiceLearner(home)
        self._performer = Performer(Evening(home, *helpers, lobby), seed)
        self._resume = resume
        self._notes: list[Line] = []

    @property
    def evening(self) -> Evening:
        return self._performer.evening

    @property
    def finished(self) -> bool:
        return self.evening.dialogue.stage is Stage.LEFT

    @property
    def timer(self) -> Timer | None:
        return clock.timer(self.evening)

    def warm(self) -> None:
        """Loads what the first move will need. Safe on another thread."""
        understanding.warm()
        referee = self.evening.home.referee
        referee.warm()
        for game in all_games().values():
            if game.judging:
                game.judging.warm(referee)

    def greet_with(self, *notes: Line) -> None:
        """Something for `open` to say besides."""
        self._notes += notes

    def invite_to_the_page(self, invitation: Sequence[Line]) -> None:
        self._performer.evening = replace(self.evening, invitation=invitation)
        self.greet_with(*invitation)

    def use_a_microphone(self) -> None:
        self._performer.evening = replace(self.evening, has_microphone=True)

    def open(self) -> list[Announcement]:
        """Greets, or starts the game that was asked for. Raises HostError if it cannot."""
        home, lobby = self.evening.home, self.evening.lobby
        seating, problems = lobby.seating, list(home.problems)
        seated = bool(seating.game and (seating.people or seating.bots))
        if home.saves and not seated:
            found = home.saves.unfinished(problems)
            wanted = (one for one in found if seating.game in (None, one.save.header.game))
            lobby = replace(lobby, offers=tuple(islice(wanted, 1 if self._resume else None)))
            self._performer.evening = replace(self.evening, lobby=lobby)
        if self._resume and not lobby.offers:
            raise HostError(problems[-1] if problems else "There is no unfinished game to resume.")
        notes = self._notes + [line("session.problem", text=text) for text in problems[:5]]
        notes += [] if home.claim() else [line("session.two_hosts")]
        if self._resume:
            return self.perform(Reopen(lobby.offers[0].path, notes))
        if first_up := routing.first_up(self.evening, Request(TABLE_TALK)):
            return self.perform(say(*notes), *first_up)
        if seating.game and seated:
            notes += names.warnings(seating.people, (), seating.game)
            seats = seating.seats(self.settings.bot_strength)
            return self.perform(Begin(seating.game, seats, notes))
        return self.perform(say(line("setup.greeting"), *notes, *lobby.offer(home.now())), PROMPT)

    def context_at(self, moment: int | None) -> Context:
        """What could be said by someone who began to speak at that moment."""
        return self.evening.context(moment, self.evening.dialogue.question)

    def type(
        self, typed: Typed, moment: int | None = None, seconds_left: float | None = None
    ) -> list[Announcement]:
        screen, private_to = typed.pressed_on, typed.seat if typed.private else None
        if len(typed.text) > MAX_LINE:
            self._performer.perform([say(line("session.too_long", "unclear", limit=MAX_LINE))])
        elif printable(typed.text):
            moment = screen.moment if screen else moment
            evidence, moment = typed_lines.read(self.evening, typed, moment)
            return self._take(evidence, moment, seconds_left, typed)
        elif typed.seat is None:
            self._let_time_pass()
        return self._performer.news(private_to, reply=True)

    def hear(
        self, evidence: Evidence, moment: int | None = None, seconds_left: float | None = None
    ) -> list[Announcement]:
        return self._take(evidence, moment, seconds_left)

    def ends_a_vote(self, given: Typed | Evidence) -> bool:
        """Where no real time passes, the timer is to run out before this input is taken."""
        evening, context = self.evening, self.context_at(None)
        if not (evening.state and evening.state.table.ballot):
            return False
        if isinstance(given, Typed):
            text = printable(given.text)
            if given.seat or given.meant or len(given.text) > MAX_LINE or not text:
                return False
            given = Evidence.of_text(text, context)
        return votes.is_the_next_move(evening, policy.weigh(given, context))

    def expire(self, whole: bool = False) -> list[Announcement]:
        """The timer ran out. With `whole`, no real time is passing, so no warning is given."""
        return self.perform(*clock.expire(self.evening, whole))

    def notify(self, notice: Line) -> list[Announcement]:
        return self.perform(say(notice))

    def suspend(self, notice: Line) -> list[Announcement]:
        """Says why, and pauses any game in play."""
        dialogue = self.evening.dialogue
        if not self.evening.unfinished or dialogue.paused or self.finished:
            return self.notify(notice)
        settled = [Trigger.SETTLED] if dialogue.question else []
        return self.perform(*settled, Trigger.SUSPENDED, say(notice))

    def carry_on(self, notice: Line) -> list[Announcement]:
        """Says why, and ends a pause that `suspend` began; never one that a player asked for."""
        dialogue = self.evening.dialogue
        if not (dialogue.suspended and dialogue.paused) or self.finished:
            return self.notify(notice)
        settled = [Trigger.SETTLED] if dialogue.question else []
        return self.perform(*settled, say(notice), *flow.unpause(self.evening))

    def recover(self, notice: Line) -> list[Announcement]:
        """After a call has raised. Half a reply may be wrong, or meant for one player's phone."""
        self._performer.news()
        return self.suspend(notice)

    def close(self) -> list[Announcement]:
        return self.perform(Leave("closed"))

    def perform(self, *reply: Effect) -> list[Announcement]:
        self._performer.perform(reply)
        return self._performer.news()

    def _take(
        self,
        evidence: Evidence,
        moment: int | None,
        seconds_left: float | None,
        typed: Typed | None = None,
    ) -> list[Announcement]:
        evening = self.evening
        request = Request(
            TABLE_TALK,
            evidence.spoken,
            sender=typed.seat if typed else None,
            private=bool(typed and typed.private),
            moment=moment,
            voiceprint=evidence.voiceprint,
            attribution=evening.voices.attribute(evidence.voiceprint, evening.people),
            seconds_left=clock.seconds_left(evening) if seconds_left is None else seconds_left,
        )
        decisions = policy.decide_each(evidence, routing.situation(evening, request))
        request = replace(request, one_of_several=len(decisions) > 1)
        acts = [Act(replace(request, intent=one.intent, sure=one.sure), one) for one in decisions]
        for one in decisions:
            facts = one.action, one.intent.name, one.confidence, one.reason.why
            _log.info("Decided: %s, intent %s, confidence %.2f: %s", *facts)
        if evening.practice and (awaited := misses.awaited_in_play(evening, request)):
            evening.practice.seats.note(awaited, decisions[0])
        private_news: list[Announcement] = []
        if typed and typed_lines.is_outdated(evening, acts[0].request, typed):
            self._performer.perform([say(line("session.outdated_press"), event="ignored")])
        else:
            if request.private and (told := routing.for_the_phone_alone(evening, acts)):
                self._performer.perform([act.request for act in told])
                private_news = self._performer.news(request.sender)
                acts = [act for act in acts if act not in told]
            self._performer.answer(acts)
        if evidence.spoken:
            self._performer.perform(voices.learn_if_needed(self.evening))
        self._note_what_was_heard(acts[0], evening)
        private_to = request.sender if request.private else None
        return private_news + self._performer.news(private_to, reply=True)

    def _note_what_was_heard(self, act: Act, then: Evening) -> None:
        """Not from a seat: a phone's lines are its own, and its seat can change hands."""
        request, words = act.request, act.decision.text
        if words and request.sender is None and request.intent.name != "listening":
            then.recent.note(words, then.wait)

    def _let_time_pass(self) -> None:
        """A blank line runs out the waits that allow it, until there is something to say."""
        announcer = self.evening.announcer
        while not announcer.has_news and (timer := self.timer) and timer.scripted == "on_blank":
            self._performer.perform(clock.expire(self.evening, whole=True))
