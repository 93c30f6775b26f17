"""A real session, driven as a dialogue: a player says this, the host says that."""

from host.dialogue import Home, Seating, Session
from host.dialogue.inputs import Typed
from host.phrasing.phrasebook import phrases
from tests.support.evidence import heard, meant


class ScriptedTable:
    """No real time passes unless `live` is set; then only `wait()` lets a timer run out."""

    def __init__(
        self,
        game=None,
        players=("Ada", "Ben"),
        bots=0,
        seed=1,
        home=None,
        resume=False,
        live=False,
        taught=False,
        **settings,
    ):
        self.home = Home(home)
        for name, value in settings.items():
            self.home.settings.change(name, value)
        if taught:
            lessons = (f"{file}.{key}" for file in (game, "table") for key in phrases(file))
            self.home.records.book.taught = list(lessons)
        seating = Seating(game, tuple(players), bots) if game else None
        self.session = Session(self.home, seating, seed, resume)
        self.live = live
        self.log = []
        self.said = self._told(self.session.open())

    @property
    def state(self):
        """The latest snapshot."""
        return self.log[-1].state

    @property
    def game_state(self):
        return self.session.evening.state

    @property
    def moment(self):
        return self.log[-1].moment

    def __getitem__(self, key):
        return self.state[key]

    def type(self, *lines, seat=None, private=False, moment=None):
        """What the host says after the last of the lines."""
        for text in lines:
            typed = Typed(text, seat, private)
            if not self.live and self.session.ends_a_vote(typed):
                self.wait()
            self._told(self.session.type(typed, moment))
        return self.said

    def say(self, *utterances, confidence=0.99, moment=None):
        """The same, for words that were spoken and heard right."""
        for text in utterances:
            self.hear(heard({text: confidence}, self.session.context_at(moment)), moment)
        return self.said

    def half_hear(self, guesses, moment=None, **facts):
        """The same, for an engine's guesses at the words, each with its probability."""
        return self.hear(heard(guesses, self.session.context_at(moment), **facts), moment)

    def mean(self, *acts, **facts):
        """The same, for one utterance with these intents, whatever its words were."""
        return self.hear(meant(acts, **facts))

    def hear(self, evidence, moment=None):
        return self._told(self.session.hear(evidence, moment))

    def wait(self):
        """Lets the current timer run out."""
        return self._told(self.session.expire())

    def close(self):
        return self._told(self.session.close())

    def _told(self, announcements):
        while not self.live and (timer := self.session.timer) and timer.scripted == "at_once":
            announcements += self.session.expire(whole=True)
        self.log += announcements
        self.said = " ".join(one.say for one in announcements if one.say)
        return self.said
