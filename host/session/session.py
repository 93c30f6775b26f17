"""The host's side of the conversation: words and timeouts in, announcements out.

A session reads no clock, does not know which game it hosts, and is used from one thread.
"""

from dataclasses import replace
from itertools import islice

from host import intents
from host.announcements import Announcement
from host.errors import HostError
from host.games import all_games
from host.inputs import Typed
from host.intents.meaning import OFFER, TABLE_TALK, Context, Heard, Intent
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session import authors, clarifying, names, presses, starting
from host.session.clock import Clock
from host.session.commands import ASIDES, COMMANDS, SETUP, flow, voices, words
from host.session.conversation import Conversation, Said
from host.session.home import Home
from host.session.lobby import Seating
from host.text import MAX_LINE, printable
from host.timers import Timer

_SURE = 0.8
"""The confidence below which spoken words never cost a player anything."""


class Session:
    def __init__(
        self,
        home: Home,
        seating: Seating | None = None,
        seed: int | None = None,
        resume: bool = False,
    ) -> None:
        self.settings = home.settings
        self.conversation = Conversation(home, seed)
        self.conversation.lobby.seating = seating or Seating()
        self._clock = Clock(self.conversation)
        self._resume = resume
        self._suspended = False
        self._notes: list[Line] = []
        self._doubted_at: int | None = None
        """The wait in which something weighty was last asked about. Said again, it was meant."""

    @property
    def finished(self) -> bool:
        return self.conversation.finished

    @property
    def timer(self) -> Timer | None:
        return self._clock.timer

    def warm(self) -> None:
        """Loads what the first move will need. Safe on another thread."""
        intents.warm()
        referee = self.conversation.home.referee
        referee.warm()
        for game in all_games().values():
            if game.judging:
                game.judging.warm(referee)

    def greet_with(self, *notes: Line) -> None:
        """Something for `open` to say besides."""
        self._notes += notes

    def open(self) -> list[Announcement]:
        """Greets, or starts the game that was asked for. Raises HostError if it cannot."""
        conversation, home = self.conversation, self.conversation.home
        seating, problems = conversation.lobby.seating, list(home.problems)
        seated = bool(seating.game and (seating.people or seating.bots))
        if home.saves and not seated:
            found = home.saves.unfinished(problems)
            wanted = (one for one in found if seating.game in (None, one.save.header.game))
            conversation.lobby.offers = list(islice(wanted, 1 if self._resume else None))
        if self._resume and not conversation.lobby.offers:
            raise HostError(problems[-1] if problems else "There is no unfinished game to resume.")
        notes = self._notes + [line("session.problem", text=text) for text in problems[:5]]
        notes += [] if home.claim() else [line("session.two_hosts")]
        if self._resume:
            starting.resume(conversation, conversation.lobby.offers[0].path, notes)
        elif seating.game and seated:
            notes += names.warnings(seating.people, (), seating.game)
            starting.begin(
                conversation, seating.game, seating.seats(self.settings.bot_strength), notes
            )
        else:
            conversation.say(line("setup.greeting"), *notes, *conversation.lobby.offer(home.now()))
            conversation.prompt()
        return conversation.announcer.drain()

    def context_at(self, moment: int | None) -> Context:
        """What could be said by someone who began to speak at that moment."""
        context = self._context_in_play(moment)
        question = self.conversation.question
        if question and question.kind == OFFER and context.phase != "confirm":
            context = replace(context, question=OFFER)
        elif question:
            kind = "yes_no" if question.kind == OFFER else question.kind
            context = Context(context.game, "confirm", context.players, kind)
        alone = self.conversation.match is not None and len(self.conversation.people) < 2
        return replace(
            context,
            voiceprints=self.settings.know_voices and not alone,
            second_opinion=self.settings.second_opinion,
        )

    def type(
        self, typed: Typed, moment: int | None = None, seconds_left: float | None = None
    ) -> list[Announcement]:
        conversation, screen = self.conversation, typed.pressed_on
        if len(typed.text) > MAX_LINE:
            conversation.say(line("session.too_long", "unclear", limit=MAX_LINE))
        elif text := printable(typed.text):
            intent, moment = self._understand(text, typed.seat, screen.moment if screen else moment)
            said = Said(intent, sender=typed.seat, private=typed.private, moment=moment)
            said = self._timed(said, seconds_left)
            if screen and presses.is_outdated(conversation, said, screen.state):
                return self._turn_down_press(typed)
            before = conversation.serial, conversation.question
            self._take(said)
            if (
                typed.private
                and before == (conversation.serial, conversation.question)
                and intent.name not in flow.PUBLIC
            ):
                return self._news(private_to=typed.seat)
        elif typed.seat is None:
            self._let_time_pass()
        return self._news()

    def hear(
        self, heard: Heard, moment: int | None = None, seconds_left: float | None = None
    ) -> list[Announcement]:
        conversation, question = self.conversation, self.conversation.question
        said = Said(heard.intent, True, heard.confidence >= _SURE, moment=moment)
        said = self._timed(said, seconds_left)
        attribution = conversation.voices.attribute(heard.voiceprint, conversation.people)
        said = replace(said, voiceprint=heard.voiceprint, attribution=attribution)
        if question and question.any_speech:
            # What began before the question is the end of the last player's answer.
            if moment is None or moment >= conversation.asked_at:
                self._take(said if heard.decision == "act" else replace(said, intent=TABLE_TALK))
        elif heard.overlapping and heard.decision != "ignore" and self.context_at(moment).racing:
            conversation.say(line("session.two_at_once", "unclear"), event="unclear")
        elif heard.decision == "act" and self._is_too_weak(said):
            self._doubted_at = conversation.serial
            self._check(said)
        elif heard.decision == "act":
            self._take(said)
        elif heard.decision == "ask":
            self._doubt(replace(said, sure=False), heard)
        voices.learn_if_needed(conversation)
        return self._news()

    def expire(self, whole: bool = False) -> list[Announcement]:
        """The timer ran out. With `whole`, no real time is passing, so no warning is given."""
        self._clock.expire(whole)
        return self.conversation.announcer.drain()

    def notify(self, notice: Line) -> list[Announcement]:
        self.conversation.say(notice)
        return self.conversation.announcer.drain()

    def suspend(self, notice: Line) -> list[Announcement]:
        """Says why, and pauses any game in play."""
        state = self.conversation.state
        if state and not state.winners and not self.conversation.paused:
            self.conversation.question = None
            self.conversation.paused = self._suspended = True
        return self.notify(notice)

    def carry_on(self, notice: Line) -> list[Announcement]:
        """Says why, and ends a pause that `suspend` began; never one that a player asked for."""
        self.conversation.say(notice)
        if self._suspended and self.conversation.paused:
            flow.unpause(self.conversation)
        self._suspended = False
        return self.conversation.announcer.drain()

    def close(self) -> list[Announcement]:
        flow.leave(self.conversation, event="closed")
        return self.conversation.announcer.drain()

    def _context_in_play(self, moment: int | None) -> Context:
        conversation, match = self.conversation, self.conversation.match
        seating = conversation.lobby.seating
        context = Context(seating.game, "setup", seating.people)
        if match:
            context = match.context(match.state)
            then = conversation.announcer.state_at(moment)
            # A call made during a race is a call, even if the race has been interrupted since.
            if then and (earlier := match.context(then)).racing:
                context = earlier
        if conversation.paused:
            return Context(context.game, "paused", context.players)
        return replace(context, strict=self.settings.strict)

    def _timed(self, said: Said, seconds_left: float | None) -> Said:
        left = self._clock.seconds_left if seconds_left is None else seconds_left
        return replace(said, seconds_left=left)

    def _understand(
        self, text: str, seat: str | None, moment: int | None
    ) -> tuple[Intent, int | None]:
        """A typed line need not answer the host's question: it may just get on with the game."""
        for context in (self.context_at(moment), self._context_in_play(moment)):
            if (intent := intents.understand(text, context, typed=True)).name != "none":
                return intent, moment
        if match := self.conversation.match:
            # A player's own buzzer key is never table talk, as their name alone may be.
            if (buzzer := match.game.phase(match.state.phase).buzzer) and text == seat:
                return Intent(buzzer, seat), moment
            # What answers the race that has just ended is late, and no nonsense.
            then = self.conversation.announcer.last_moment(lambda s: match.game.phase(s.phase).race)
            race = self._context_in_play(then)
            late = intents.understand(text, race, typed=True)
            if race.racing and race.fits and late.value and race.fits(late.value):
                return late, then
        return intent, moment

    def _turn_down_press(self, typed: Typed) -> list[Announcement]:
        """It interrupts nothing, and every screen is brought up to date."""
        self.conversation.say(line("session.outdated_press"), event="ignored")
        private = self.conversation.announcer.drain(typed.seat) if typed.private else []
        return private + self._news()

    def _let_time_pass(self) -> None:
        """A blank line runs out the waits that allow it, until there is something to say."""
        announcer = self.conversation.announcer
        while not announcer.has_news and (timer := self.timer) and timer.scripted == "on_blank":
            self._clock.expire(whole=True)

    def _news(self, private_to: str | None = None) -> list[Announcement]:
        if not self.conversation.announcer.has_news:
            self.conversation.say(line("session.ignored"))
        return self.conversation.announcer.drain(private_to, reply=True)

    def _is_too_weak(self, said: Said) -> bool:
        """What cannot be taken back needs the most evidence."""
        conversation, match = self.conversation, self.conversation.match
        weighty = match.game.phase(match.state.phase).weighty if match else ()
        if question := conversation.question:
            weighty = ("yes",) if question.weighty else ()
        first_time = self._doubted_at != conversation.serial
        return said.intent.name in weighty and not said.sure and first_time

    def _doubt(self, said: Said, heard: Heard) -> None:
        """The recogniser was not sure of the words."""
        conversation, match = self.conversation, self.conversation.match
        question, best = conversation.question, heard.options[0] if heard.options else None
        free_to_ask = question is None or question.in_passing
        tolerant = match.game.doubt_tolerant if match and free_to_ask else frozenset()
        if best and best.guessed and len(heard.options) == 1:
            self._take(replace(said, intent=best))
        elif best and best.name in tolerant | flow.HARMLESS:
            self._take(replace(said, intent=best if best.guessed else best.confirmed()))
        elif best and best.name not in flow.UNASKABLE and free_to_ask:
            clarifying.ask_which(conversation, said, heard.options, self._take)
        else:
            conversation.say(line("session.unclear", "unclear"), event="unclear")

    def _take(self, said: Said) -> None:
        try:
            self._route(said)
        except RefusalError as error:
            self.conversation.say(error.reason)
        except HostError as error:
            self.conversation.say(line("session.problem", text=str(error)))

    def _route(self, said: Said) -> None:
        conversation, name = self.conversation, said.intent.name
        authors.check(conversation, said)
        if self._answers_anything(said):
            return
        if name in ("none", "unknown", "lead_in"):
            self._not_understood(said)
        elif self._needs_checking(said):
            self._check(said)
        elif words.wants_a_clue(conversation, said):
            words.clue(conversation, said)
        elif name in ASIDES:
            ASIDES[name](conversation, said)
        elif (
            said.private
            and conversation.question
            and (answer := flow.read_only_reply(conversation, said))
        ):
            conversation.say(*answer)
        elif question := conversation.question:
            conversation.drop_question()
            if question.answer(said):
                return
            if name in flow.UNASKABLE:
                conversation.say(line("session.never_mind"))
                conversation.prompt()
            else:
                self._route(said)
        elif conversation.match is None and name in SETUP:
            SETUP[name](conversation, said)
        elif name in COMMANDS:
            COMMANDS[name](conversation, said)
        elif awaited := flow.awaited_in_another_voice(conversation, said):
            clarifying.ask_if_theirs(conversation, said, awaited, self._take)
        elif not flow.move(conversation, said):
            self._not_understood(said)

    def _answers_anything(self, said: Said) -> bool:
        question = self.conversation.question
        if not (question and question.any_speech) or said.intent.name == "repeat":
            return False
        self.conversation.drop_question()
        return question.answer(said)

    def _needs_checking(self, said: Said) -> bool:
        intent, match = said.intent, self.conversation.match
        if not intent.doubtful or intent.name in flow.HARMLESS:
            return False
        if not intent.guessed:
            return intent.name not in flow.UNASKABLE and intent.name not in ASIDES
        read_back = match is not None and said.spoken and intent.name in match.game.reads_back
        return not read_back or intent.otherwise is not None

    def _check(self, said: Said) -> None:
        conversation, question = self.conversation, self.conversation.question
        if said.intent.name in flow.UNASKABLE:
            conversation.say(line("session.yes_or_no", "unclear"), event="unclear")
        elif question is None or question.in_passing or not said.spoken:
            conversation.drop_question()
            if not (question and question.in_passing and question.answer(said)):
                clarifying.ask_which(conversation, said, [said.intent], self._take)
        else:
            conversation.prompt()

    def _not_understood(self, said: Said) -> None:
        """Table talk gets no reply, but typing and "host, ..." always do."""
        if said.intent.name == "lead_in" and said.spoken:
            return
        if said.intent.addressed or not said.spoken:
            conversation = self.conversation
            reply = line("session.still_paused", "unclear")
            conversation.say(
                reply if conversation.paused else clarifying.not_understood(conversation),
                event="unclear",
            )
