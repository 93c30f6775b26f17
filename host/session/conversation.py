"""Where the conversation stands, and the few things that every command does with it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from host.games import narration
from host.games.events import Event, GameEnded, Overruled, VoteClosed
from host.games.game import Confirm, GameState, Reply
from host.intents.meaning import Intent
from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session import ending, snapshots
from host.session.announcer import Announcer
from host.session.coach import Coach
from host.session.history import Step
from host.session.home import Home
from host.session.lobby import Lobby
from host.session.match import Match
from host.session.voice_learner import VoiceLearner
from host.voices import Attribution, Voiceprint


@dataclass(frozen=True)
class Said:
    """Something a player said or typed, understood."""

    intent: Intent
    spoken: bool = False
    sure: bool = True
    sender: str | None = None
    """The seat that it came from. With none, its author is the room or the table's screen."""
    private: bool = False
    moment: int | None = None
    voiceprint: Voiceprint | None = None
    attribution: Attribution = field(default_factory=Attribution)
    seconds_left: float = 0.0

    @property
    def name(self) -> str | None:
        return self.intent.speaker or self.sender

    def confirmed(self, intent: Intent) -> "Said":
        """The table has agreed to it, so neither its words nor its voice are asked about again."""
        voiceprint = None if self.attribution.chances else self.voiceprint
        settled = replace(self, sure=True, voiceprint=voiceprint, attribution=Attribution())
        return replace(settled, intent=intent.confirmed())


@dataclass(frozen=True)
class Question:
    """The host's question back. Anything that `answer` does not take drops the question."""

    line: Line
    answer: Callable[[Said], bool]
    kind: str = "yes_no"
    unanswered: Callable[[], None] | None = None
    in_passing: bool = False
    """It only checks what was said, so it soon lapses, and the game's own wait carries on."""
    weighty: bool = False
    """Yes does what cannot simply be taken back, so it must be heard clearly."""
    any_speech: bool = False
    """Whatever is said answers it, even table talk."""
    whose: Sequence[str] | None = None
    """The only seats that may answer."""


class Conversation:
    def __init__(self, home: Home, seed: int | None) -> None:
        self.home = home
        self.seed = seed
        self.lobby = Lobby(last_players=home.settings.last_players)
        self.match: Match | None = None
        self.question: Question | None = None
        self.paused = False
        self.finished = False
        self.serial = 0
        """Goes up whenever the wait for the next thing starts afresh."""
        self.questions_asked = 0
        self.seen: list[str] = []
        self.mishearings = 0
        self.coach = Coach(home.referee)
        self.invitation: Sequence[Line] = ()
        """How to reach the page, if there is one."""
        self.voices = VoiceLearner(home)
        self.has_microphone = self.asked_for_voices = False
        self.asked_at = 0
        """The moment of the latest question."""
        self.announcer = Announcer(home.settings, partial(snapshots.of, self))
        self._save_fault: str | None = None

    @property
    def state(self) -> GameState | None:
        return self.match.state if self.match else None

    @property
    def people(self) -> tuple[str, ...]:
        """The names of those who are playing, or who will be."""
        if self.state is None:
            return self.lobby.seating.people
        return self.state.table.members(*self.state.table.humans)

    @property
    def playing(self) -> Match:
        """The game, for a command that needs one."""
        if self.match is None:
            raise RefusalError(line("session.no_game", prompt=self.lobby.prompt()))
        return self.match

    def phase(self, state: GameState | None) -> str:
        if self.question:
            return "confirm"
        return "paused" if self.paused else state.phase if state else "setup"

    def say(self, *lines: Line, event: str | None = None) -> None:
        if lines:
            name = event or lines[0].key.partition(".")[2]
            self.announcer.announce(name, lines, self.state)

    def ask(self, question: Question) -> None:
        self.question = question
        self.questions_asked += 1
        self.serial += not question.in_passing
        self.say(question.line, event="question")
        self.asked_at = self.announcer.moment

    def drop_question(self) -> None:
        if self.question:
            self.serial += not self.question.in_passing
            self.question = None

    def answerers(self, said: Said) -> Sequence[str] | None:
        """Whose it is to answer a question about what was said."""
        if said.sender or not self.match:
            return [said.sender] if said.sender else None
        seat = self.match.state.table.find(said.name)
        named = None if seat is None else self.match.state.table.members(seat)
        return self.match.movers(self.match.state, said.intent.name) or named

    def confirm(
        self, question: Line, then: Callable[[], None], whose: Sequence[str] | None = None
    ) -> None:
        def answer(said: Said) -> bool:
            if said.intent.name == "yes":
                then()
            return said.intent.name == "yes"

        self.ask(Question(question, answer, weighty=True, whose=whose))

    def prompt(self) -> None:
        self.say(*self.prompt_lines(self.state), event="prompt")

    def prompt_lines(self, state: GameState | None) -> Sequence[Line]:
        if self.question:
            return [self.question.line]
        if self.paused:
            return [line("session.still_paused")]
        if self.match is None or state is None:
            return [self.lobby.prompt()]
        return ending.prompt(self.match) if state.winners else self.match.game.prompt(state)

    def play(
        self, reply: Reply, by_player: bool = True, whose: Sequence[str] | None = None
    ) -> None:
        """Records a game's events, then announces them and says its lines."""
        events = [item for item in reply if isinstance(item, Event)]
        if events:
            self.announce(self.playing.record(events, by_player))
        self.say(*(item for item in reply if isinstance(item, Line)))
        for item in reply:
            if isinstance(item, Confirm):
                self.confirm(item.question, partial(self.play, item.events), whose)
        if events and not self.paused:
            self.prompt()

    def announce(self, step: Step | None) -> None:
        game = self.playing.game
        for event, before, after in step.replay() if step else ():
            lines = [*narration.narrate(event, before, after), *game.narrate(event, before, after)]
            is_verdict = isinstance(event, VoteClosed | Overruled) or game.is_verdict(event)
            self.announcer.announce(_event_name(event), lines, after, is_verdict)
        table = self.playing.state.table
        voters = table.members(*table.ballot.voters) if table.ballot else ()
        if len(voters) > 1 and self.voices.knows(voters):
            self.say(line("voices.teach_votes"))
        self.moved(ended=bool(step and isinstance(step.events[-1], GameEnded)))

    def moved(self, ended: bool) -> None:
        """The game has changed: its wait restarts, and the records and the save keep up."""
        match = self.playing
        self.serial += 1
        if ended:
            self.say(*ending.record_result(match, self.home, self.announcer.taught), event="tally")
            self.finished = not match.header.table.humans
        elif not match.state.winners:
            self.say(*ending.withdraw_result(match, self.home))
        if trouble := self.home.referee.trouble():
            self.say(trouble)
        fault, self._save_fault = self._save_fault, match.save_fault
        if self._save_fault and not fault:
            self.say(line("session.cannot_save", cause=self._save_fault))
        elif fault and not self._save_fault:
            self.say(line("session.saving_again"))


def _event_name(event: Event) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()
