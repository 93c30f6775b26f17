"""Four voices at their seats, and the host that they speak to through the virtual sound card."""

import re
import time
from contextlib import contextmanager
from random import Random

import numpy as np

from host import models
from host.audio.sound import RATE, Sound
from host.audio.sound_file import read_sound
from host.demo.players import PLAYERS_MODEL
from tests.support.live_table import LiveTable
from tests.support.sound_card import VirtualCard, loud_seconds
from training.speech import rooms, voices

PLAYERS = ("Emily", "Marcus", "Ruth", "George")
_PEAK = 10 ** (-18 / 20)
"""That of `rooms.over_room_tone`."""
_BEAT, _LONG = 0.3, 90


class Unhurried(Random):
    """Dice that draw from the slow end of a voice's paces."""

    def random(self):
        return 0.7 + 0.3 * super().random()


class SeatedVoices:
    def __init__(self, folder, room, seed):
        piper = models.require(PLAYERS_MODEL)
        cori, john = (voices.piper(next(piper.glob(f"*{v}*.onnx"))) for v in ("cori", "john"))
        speakers = (voices.flite("slt"), john, cori, voices.flite("rms"))
        self._speakers = dict(zip(PLAYERS, speakers, strict=True))
        self._heads = {
            name: [read_sound(one).at(RATE) for one in sorted(folder.glob(f"{room}-seat{n}-*"))]
            for n, name in enumerate(PLAYERS, 1)
        }
        self._dice, self._slow = Random(seed), Unhurried(seed)

    def render(self, name, text, slowly):
        # The synthesisers may read the letter as the article.
        text = re.sub(r"\bA\b", "Eigh", text)
        speech = self._speakers[name](text, self._slow if slowly else self._dice)
        heard = rooms.reverberant(speech, self._dice.choice(self._heads[name]))
        # The sound server loses the first instant of a new stream.
        return Sound(np.pad(heard * _PEAK / np.abs(heard).max(), (RATE // 10, 0)), RATE)


class SpokenTable:
    """Players hear when the host is speaking, and read what happened in its JSON."""

    def __init__(self, live, loudspeaker, seats, patience):
        self._live, self._loudspeaker, self._patience = live, loudspeaker, patience
        self.events, self.transcript = live.events, live.transcript
        self.render = seats.render
        self._has_heard = False

    @property
    def state(self):
        return self._live.state

    def play(self, sound):
        mark = len(self.events)
        self._live.card.say(sound)
        if not self._has_heard:
            # The first reply waits for the models to load.
            self._has_heard = self._live.happens(lambda _: self.events[mark:], _LONG)
            self._listen(mark, self._patience)
        else:
            # What came sooner was the reply to only a part of it.
            self._listen(len(self.events), self._patience)

    def type(self, text):
        mark = len(self.events)
        self._live.type(text)
        self._listen(mark, self._patience)

    def wait(self):
        """For whatever the host does next by itself."""
        self._listen(len(self.events), 5 + self._patience)

    def let_it_finish(self):
        if self._is_speaking or not self.events[-1]["waiting"]:
            self._listen(len(self.events), self._patience)

    @property
    def _is_speaking(self):
        return loud_seconds(self._loudspeaker.latest(0.1)) > 0

    def _listen(self, mark, patience):
        """Until the host has had its say, or has been silent for so many seconds."""
        last_sound = time.monotonic()
        while True:
            assert self._live.process.poll() is None, "the host has gone"
            replied = any(one["event"] != "ignored" for one in self.events[mark:])
            enough = _LONG if not self.events[-1]["waiting"] else _BEAT if replied else patience
            if self._is_speaking:
                last_sound = time.monotonic()
            elif time.monotonic() - last_sound > enough:
                return
            time.sleep(0.05)


@contextmanager
def seated(seats, game, seed, home, patience, source):
    """A game that has begun, over the room's tone."""
    click = np.eye(1, 30 * RATE)[0]
    tone = Sound(rooms.over_room_tone(click, np.random.default_rng(seed))[RATE:], RATE)
    arguments = (game, "--players", ",".join(PLAYERS), "--seed", str(seed))
    with (
        VirtualCard() as card,
        card.background(tone),
        card.tap() as loudspeaker,
        LiveTable(card, None, home, *arguments, source=source, think_time=0) as live,
    ):
        live.wait_until(lambda state: state["begun"])
        yield SpokenTable(live, loudspeaker, seats, patience)
