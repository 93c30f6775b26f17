"""All that a handler may read: the home, the plans, the game in play and the dialogue's state."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from host.dialogue import ending, player_facts
from host.dialogue.announcer import Announcer
from host.dialogue.coach import Coach
from host.dialogue.lobby import Lobby
from host.dialogue.match import Match
from host.dialogue.recent_speech import RecentSpeech
from host.dialogue.replies import Question
from host.dialogue.seat_check import SeatCheck
from host.dialogue.seating import Seating
from host.dialogue.states import DialogueState
from host.dialogue.voice_learner import VoiceLearner
from host.games import all_games
from host.games.game import GameState
from host.games.history import Step
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError
from host.storage.home import Home
from host.understanding.meaning import OFFER, Context


@dataclass(frozen=True)
class Practice:
    interrupted: "Evening"
    seats: SeatCheck = field(default_factory=SeatCheck)


@dataclass(frozen=True)
class Evening:
    home: Home
    announcer: Announcer
    coach: Coach
    voices: VoiceLearner
    lobby: Lobby
    match: Match | None = None
    dialogue: DialogueState = field(default_factory=DialogueState)
    owners: Mapping[int, Collection[int]] = field(default_factory=dict)
    """By a step's number, the seats that made it, where that is known."""
    mishearings: int = 0
    """How many moves have been undone that table talk can be taken for."""
    invitation: Sequence[Line] = ()
    """How to reach the page, if there is one."""
    has_microphone: bool = False
    recent: RecentSpeech = field(default_factory=RecentSpeech)
    practice: Practice | None = None
    """While there is one, `match` is the practice round."""

    @property
    def real(self) -> "Evening":
        """With the game and the plans as they will be after any practice."""
        return self.practice.interrupted if self.practice else self

    @property
    def offers_practice(self) -> bool:
        lobby, seating = self.lobby, self.lobby.seating
        if self.match or seating.game is None or seating.needs_no_teaching or not lobby.is_ready:
            return False
        is_new = self.home.records.are_new_to(seating.game, seating.people)
        return is_new and all_games()[seating.game].practice is not None

    @property
    def setup_prompt(self) -> Line:
        return self.lobby.prompt(self.offers_practice)

    @property
    def wait(self) -> object:
        """Equal for as long as the host waits for the same thing."""
        return self.dialogue.wait.serial, self.lobby.seating

    @property
    def state(self) -> GameState | None:
        return self.match.state if self.match else None

    @property
    def playing(self) -> Match:
        """The game, for a command that needs one."""
        if self.match is None:
            raise RefusalError(line("session.no_game", prompt=self.setup_prompt))
        return self.match

    @property
    def unfinished(self) -> GameState | None:
        return self.state if self.state and not self.state.winners else None

    @property
    def last_move(self) -> Step | None:
        """The last step that a person made."""
        return self.match.history.head.last_move if self.match else None

    @property
    def game_name(self) -> str | None:
        return self.match.game.name if self.match else self.lobby.seating.game

    @property
    def people(self) -> tuple[str, ...]:
        """The names of those who are playing, or who will be."""
        if self.state is None:
            return self.lobby.seating.people
        return self.state.table.members(*self.state.table.humans)

    @property
    def company(self) -> Seating:
        """Who would play the next game. Those who wait while one does a daily puzzle are kept."""
        seating, match = self.lobby.seating, self.match
        if match is None or match.header.daily:
            return seating.adding(self.people)
        return replace(seating, people=self.people, bots=len(match.state.table.bots))

    @property
    def settings(self) -> Mapping[str, Any]:
        """Those in force. A game keeps the house rules that it began with."""
        return {**self.home.settings.values, **(self.state.table.rules if self.state else {})}

    def phase(self, state: GameState | None) -> str:
        if self.dialogue.question:
            return "confirm"
        return "paused" if self.dialogue.paused else state.phase if state else "setup"

    def prompt(self, state: GameState | None) -> Sequence[Line]:
        if self.dialogue.question:
            return [self.dialogue.question.line]
        if self.dialogue.paused:
            return [line("session.still_paused")]
        if self.match is None or state is None:
            return [self.setup_prompt]
        if self.practice and state.winners:
            return [
                line(f"practice.{'ask_carry_on' if self.real.unfinished else 'ask_start'}", "turn")
            ]
        return ending.prompt(self.match) if state.winners else self.match.game.prompt(state)

    def context(self, moment: int | None, question: Question | None) -> Context:
        """What could be said by someone who began at that moment, and has been asked that."""
        context, settings = self._context_in_play(moment), self.home.settings
        if question and question.kind == OFFER and context.phase != "confirm":
            context = replace(context, question=OFFER)
        elif question:
            kind = "yes_no" if question.kind == OFFER else question.kind
            context = Context(context.game, "confirm", context.players, kind)
        said_as = tuple(player_facts.sayable(settings.values, name) for name in context.players)
        context = replace(context, said_as=said_as if said_as != context.players else ())
        alone = self.match is not None and len(self.people) < 2
        voiceprints = settings.know_voices and not alone
        return replace(context, voiceprints=voiceprints, second_opinion=settings.second_opinion)

    def _context_in_play(self, moment: int | None) -> Context:
        context = Context(self.lobby.seating.game, "setup", self.lobby.seating.people)
        if self.match:
            context = self.match.context(self.match.state)
            then = self.announcer.state_at(moment)
            # A call made during a race is a call, even if the race has been interrupted since.
            if then and (earlier := self.match.context(then)).racing:
                context = earlier
        if self.dialogue.paused:
            return Context(context.game, "paused", context.players)
        return replace(context, strict=self.home.settings.strict)
