"""A whole game: synthetic players speak, the recognizer hears them, and the session answers."""

from collections import Counter
from contextlib import closing
from random import Random

from host.audio.sound import RATE
from host.demo.output import DemoOutput
from host.demo.players import PLAYERS, PlayerVoices, PlayerWording
from host.dialogue import Home, Seating, Session
from host.dialogue.announcements import Announcement
from host.dialogue.inputs import Typed
from host.english.text import ALPHABET
from host.games import all_games
from host.games.demo import Demo, Remark, Snapshot
from host.policy import Decision, weigh
from host.recognition import Recognizer
from host.synthesis import Voice, render_announcement
from host.understanding.meaning import OFFER, TABLE_TALK, Intent

_HOST = "Host"
_PACES = (0.85, 0.75, 0.95)
"""For each try at a remark. After the last, the player types it."""
_MOST_STEPS = 1000
_LONGEST_WAIT, _BREATH = 0.8, 0.15
_REPLIES = ("yes", "no", "letter", "none")


def demos() -> dict[str, Demo]:
    """The games that have synthetic players."""
    return {name: game.demo for name, game in all_games().items() if game.demo}


class DemoRunner:
    def __init__(
        self, game: str, seed: int, recognizer: Recognizer, voice: Voice, output: DemoOutput
    ) -> None:
        # A home with no folder keeps no save, record or setting.
        home = Home(None)
        self._session = Session(home, Seating(game, tuple(PLAYERS)), seed)
        self._demo = demos()[game]
        self._players = self._demo.players(home.referee, Random(seed))
        self._lines = PlayerWording(game)
        self._recognizer, self._voice, self._output = recognizer, voice, output
        self._voices = PlayerVoices(voice)
        self.first_tries: Counter[bool] = Counter()
        """By whether the move was taken as it was meant."""
        self._state: Snapshot = {}
        self._tries: Counter[Remark] = Counter()
        self._meant = Remark(next(iter(PLAYERS)), "none")
        self._guess = TABLE_TALK
        """What the host took the last move for."""
        self._missed = False

    def run(self) -> None:
        with closing(self._voices):
            self._play()

    def _play(self) -> None:
        self._host(self._session.open())
        for _ in range(_MOST_STEPS):
            if self._state["winners"]:
                break
            self._step()
        else:
            for intent in ("finish", "yes"):
                self._type(Remark(self._meant.speaker, intent))
        words = self._lines.winners(self._state["winners"])
        self._output.paragraph()
        self._announce(Announcement("winner", words.shown, words.spoken, self._state))

    def _step(self) -> None:
        question = self._session.context_at(None).question
        if question in ("choice", OFFER, "yes_no"):
            self._answer(question)
        elif self._state["phase"] == "paused":
            self._move(Remark(self._meant.speaker, "resume"))
        elif remark := self._meant if self._missed else self._players.remark(self._state):
            self._move(remark)
        elif timer := self._session.timer:
            self._output.play([], min(timer.seconds, _LONGEST_WAIT))
            self._host(self._session.expire(whole=True))

    def _move(self, remark: Remark) -> None:
        before = self._state
        heard = self._utter(remark)
        taken = heard is None or (heard.action, heard.intent.name) == ("act", remark.intent)
        self._meant, self._missed = remark, not taken and self._state == before

    def _answer(self, question: str) -> None:
        """`choice` is "Bravo or delta?", `offer` "Cover T?", `yes_no` "Sure?"."""
        meant, guess = self._meant, self._guess
        if question == "yes_no" and meant.intent != guess.name:
            # A misheard "no" to "Stop for now?" would be the end of the demo.
            self._type(Remark(meant.speaker, "no"))
        elif meant.intent == guess.name and meant.value in set(ALPHABET):
            self._utter(Remark(meant.speaker, "letter", meant.value))
        else:
            right = (guess.name, guess.value) == (meant.intent, meant.value)
            self._utter(Remark(meant.speaker, "yes" if right else "no"))

    def _utter(self, remark: Remark) -> Decision | None:
        """Say it; if it has been said already, say it another way; and in the end type it."""
        tries = self._tries[remark]
        self._tries[remark] += 1
        if tries >= len(_PACES):
            self._type(remark)
            return None
        words = self._lines.of(remark, again=tries > 0)
        sound = self._voices.render(remark.speaker, words.spoken, _PACES[tries])
        self._output.write(remark.speaker, words.shown)
        self._output.play([sound])
        context = self._session.context_at(None)
        heard = weigh(self._recognizer.hear(sound.at(RATE), context), context)
        if not tries:
            self.first_tries[self._is_as_meant(heard, remark)] += 1
        self._note_guess(heard.options[0] if heard.options else heard.intent)
        self._host(self._session.hear(heard.evidence))
        return heard

    def _is_as_meant(self, heard: Decision, remark: Remark) -> bool:
        """The game takes some words without a question even when they are not heard surely."""
        match = self._session.evening.playing
        taken = heard.action == "act" or remark.intent in match.game.checks
        key = self._session.evening.home.referee.repeat_key
        same_value = not remark.value or key(remark.value) == key(heard.intent.value or "")
        return taken and heard.intent.name == remark.intent and same_value

    def _note_guess(self, intent: Intent) -> None:
        if intent.name not in _REPLIES:
            self._guess = intent

    def _type(self, remark: Remark) -> None:
        words = self._lines.of(remark).shown
        self._output.write(remark.speaker, self._lines.typed(words))
        self._note_guess(Intent(remark.intent, remark.value))
        self._host(self._session.type(Typed(words, remark.speaker)))

    def _host(self, announcements: list[Announcement]) -> None:
        for announcement in announcements:
            state = announcement.state
            if any(state.get(key) != self._state.get(key) for key in self._demo.progress):
                self._tries.clear()
            if self._state and state[self._demo.chapter] != self._state[self._demo.chapter]:
                self._output.paragraph()
            self._state = state
            # Nobody takes up the offer of a rematch.
            if not (state["winners"] and announcement.event in ("tally", "prompt")):
                self._announce(announcement)

    def _announce(self, announcement: Announcement) -> None:
        if announcement.say:
            self._output.write(_HOST, announcement.say, run_on=True)
        if self._output.wants_sound:
            self._output.play(list(render_announcement(announcement, self._voice)), _BREATH)
