"""A real `wordhost play --json` on a virtual sound card, and players who talk to it."""

import itertools
import json
import re
import subprocess
import sys
import threading
from collections import Counter
from typing import NamedTuple

import numpy as np

from host.audio.sound import Sound

QUICK = {"speed": 2, "verbosity": "brief", "think_time": 1}
"""Settings that keep a game short."""
FASTEST = {"voice": "standard", "speed": 3}
"""For whole games. Their players follow the JSON, and only wait while the host speaks."""
LIGHT = {"voice": "standard", "second_opinion": False}
"""For tests that are not about how the host sounds or how well it hears."""
_PACES = (0.9, 1.0, 0.8, 0.95, 0.85)
_TRIES = 4
"""How often a player would bear to ask for one thing. Answering the host is part of a try."""
_QUESTIONS = 3


class Wish(NamedTuple):
    phrasings: tuple[str, ...]
    meanings: tuple[str, ...]
    """If the host asks back, the answer is yes when the question has one of these in it."""


class News(NamedTuple):
    event: str
    say: str


class LiveTable:
    """The players follow the host's JSON, answer its questions, and repeat themselves."""

    def __init__(self, card, voice, home, /, *arguments, source=None, **settings):
        """`source` is another checkout of wordhost to run."""
        home.mkdir(exist_ok=True)
        rows = (f"{name} = {json.dumps(value)}" for name, value in (QUICK | settings).items())
        (home / "settings.toml").write_text("\n".join(rows))
        self.card, self._voice, self.into = card, voice, "table"
        self.events, self.transcript = [], []
        self._has_replied = False
        self._changed = threading.Condition()
        elsewhere = {"PYTHONPATH": str(source)} if source else {}
        self._errors = home / "stderr"
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "host", "play", *arguments, "--json"],
                cwd=source,
                env=card.environment | {"WORDHOST_HOME": str(home)} | elsewhere,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.kill()
        self._reader.join()
        self.process.communicate()
        if failure:
            print(*self.transcript, self.errors, sep="\n")

    @property
    def errors(self):
        return self._errors.read_text()

    @property
    def state(self):
        """As it was when the host last fell silent."""
        return next((event["state"] for event in reversed(self.events) if event["waiting"]), None)

    @property
    def said(self):
        return " ".join(event["say"] for event in self.events if event["say"])

    @property
    def news(self):
        """All that has happened, but for what the host may say unprompted."""
        unasked = ("ignored", "reminder")
        return [
            News(one["event"], one["say"]) for one in self.events if one["event"] not in unasked
        ]

    def count(self, *names):
        """How many such events there had been when the host last fell silent."""
        said = itertools.dropwhile(lambda event: not event["waiting"], reversed(self.events))
        return sum(event["event"] in names for event in said)

    def saw(self, name):
        return self.count(name) > 0

    def happens(self, condition, seconds):
        with self._changed:
            return self._changed.wait_for(lambda: self.state and condition(self.state), seconds)

    def wait_until(self, condition):
        assert self.happens(condition, 120), "the host never got there"

    def wait_for_phase(self, phase):
        self.wait_until(lambda state: state["phase"] == phase)

    def type(self, text):
        self.transcript.append(f"  typed: {text}")
        print(text, file=self.process.stdin, flush=True)

    def speak(self, words, attempt=0):
        self.transcript.append(f"  spoken: {words}")
        sound = self._voice.render(words, speed=_PACES[attempt % len(_PACES)])
        # The sound server loses the first instant of a new stream.
        lead = np.zeros(sound.rate // 10, np.float32)
        self.card.say(Sound(np.append(lead, sound.samples), sound.rate), self.into)

    def say(self, words, attempt=0):
        """Speaks, and gives the host time to reply."""
        mark = len(self.events)
        self.speak(words, attempt)

        def replied(_):
            events = (event for event in self.events[mark:] if event["event"] != "muted")
            return any(event["waiting"] for event in events)

        # The first reply waits for the models to load.
        self._has_replied |= bool(self.happens(replied, 20 if self._has_replied else 90))

    def pursue(self, wish, until):
        """Says what `wish(state)` suggests, one way after another, until the goal is reached."""
        wanted, attempt = None, 0
        tries, questions = Counter(), 0
        while True:
            state = self.state
            if state["phase"] != "confirm" or wanted is None:
                before, wanted = wanted, wish(state)
                attempt = attempt + 1 if wanted == before else 0
                phrasings = wanted.phrasings
                tries[wanted] += 1
                questions = 0
            else:
                attempt, questions = attempt + 1, questions + 1
                phrasings = _replies(state["prompt"].lower(), wanted.meanings)
            assert tries[wanted] <= _TRIES, f"the host never took {wanted.phrasings[0]!r}"
            assert questions <= _QUESTIONS, f"the host kept asking about {wanted.phrasings[0]!r}"
            self.say(phrasings[attempt % len(phrasings)], attempt)
            # A reply that changed nothing may have been to the first half of what was said.
            if self.happens(until, 1.5 if self.state == state else 0):
                return

    def insist(self, *phrasings, until, meaning=""):
        self.pursue(lambda _: Wish(phrasings, (meaning,)), until)

    def _read(self):
        for row in self.process.stdout:
            event = json.loads(row)
            with self._changed:
                self.events.append(event)
                self.transcript.append(f"[{event['event']}] {event['say']}")
                self._changed.notify_all()


def _replies(question, meanings):
    meant = next((one for one in meanings if re.search(rf"\b{one.lower()}\b", question)), None)
    if meant is None:
        return ("No, that's wrong.", "That's not right.")
    if choice := re.fullmatch(r"(\w+) or \w+\?", question):
        meant = meant or choice[1]  # With no meaning given, either will do.
        return (f"{meant}.", "The first one." if choice[1] == meant.lower() else "The second one.")
    return ("Yes, that's right.", "Yes.")
