"""The real-time loop: how soon it answers, and what it costs to leave running.

python -m benchmarks.live [MEASURE...] [--manifest FILE] [--count N]
                          [--beside FOLDER [--beside-models FOLDER]]

`timing` is `launch`, `response`, `race`, `stop` and `idle`. They run `wordhost` on a virtual sound
card for ten minutes, and need a quiet machine.
`hour`, `talk`, `echo` and `overheard`, which needs a manifest, feed the same parts faster than real
time. Letters, "stop" and table talk are its held-out speakers', or without one are Piper's.
`--beside` repeats `response`, `race` and `idle` from another checkout. One that converts the models
in another way needs a store of its own, or each would discard the other's conversions.
"""

import argparse
import contextlib
import itertools
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import psutil

from benchmarks import live_unpaced
from host.audio.sound import RATE, Sound
from host.games.noggin import examples
from host.loop.reply_trace import STAGES
from host.referee import Referee
from host.synthesis import Voice
from tests.support.acoustics import hiss
from tests.support.live_table import LiveTable
from tests.support.sound_card import MICROPHONE, VirtualCard
from training.speech import manifest

GAME = ("nonchalant", "--players", "Ada,Ben", "--seed", "1")
RACE = ("noggin", "--players", "Ada,Ben", "--seed", "1")
RULES = {"all_letters_free": True, "extra_time": "unlimited"}
COMMANDS = ("Cover bravo.", "Whose turn is it?", "Cover Q.", "Score.", "Category.", "Cover zulu.")
TALK = (
    "Does anyone want a cup of tea while we wait for the others to arrive",
    "I saw your brother at the station last week and he looked very well",
    "They say that it will rain all weekend but I never believe a word of it",
)
RARE_WORDS = ("Quokka.", "Zugzwang.", "Kohlrabi.", "Phthisis.", "Axolotl.")
"""Hard enough to hear that the larger model is asked."""
AUDIBLE = 0.01


class Checkout(NamedTuple):
    source: Path | None = None
    models: Path | None = None

    def table(self, card, home, game=GAME):
        with patch.dict(os.environ, {"WORDHOST_MODELS": str(self.models)} if self.models else {}):
            return LiveTable(card, None, home, *game, source=self.source, **RULES)


class Speakers:
    """Clips of each kind at 16 kHz, at an ordinary speaking level, in a fixed order."""

    def __init__(self, listing):
        self._recorded = manifest.clips(listing, manifest.HELD_OUT) if listing else []
        Random(1).shuffle(self._recorded)

    def clips(self, texts, kind=None, text=None, most=40):
        chosen = [one for one in self._recorded if one.kind == kind or one.text == text][:most]
        sounds = [Sound(one.samples, RATE) for one in chosen]
        if not sounds:
            with Voice("natural") as voice:
                sounds = [voice.render(words, speed=0.9) for words in texts]
        clips = [sound.at(RATE) for sound in sounds]
        return [0.4 * clip / np.abs(clip).max() for clip in clips]


class Timeline:
    """A recording in progress, on this process's clock."""

    def __init__(self, tap):
        self._tap, starts = tap, []
        for _ in range(100):
            starts.append(time.monotonic() - len(tap.samples) / RATE)
            time.sleep(0.003)
        self._start = min(starts)

    def _since(self, since):
        first = max(0, round((since - self._start) * RATE))
        return self._start + first / RATE, self._tap.samples[first:]

    def sounds(self, since):
        """The time of every audible sample."""
        start, samples = self._since(since)
        return start + np.flatnonzero(np.abs(samples) > AUDIBLE) / RATE

    def word(self, since):
        """From the first to the last 20 ms that is within 25 dB of the loudest."""
        start, samples = self._since(since)
        power = np.convolve(samples**2, np.ones(RATE // 50), "same")
        return start + np.flatnonzero(power > power.max() / 10**2.5)[[0, -1]] / RATE


def spread(seconds):
    median, high = np.percentile(seconds, [50, 95]) * 1000 if len(seconds) else (np.nan, np.nan)
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms"


def family(pid):
    return [parent := psutil.Process(pid), *parent.children(recursive=True)]


def processor_seconds(pid):
    return sum(sum(process.cpu_times()[:4]) for process in family(pid))


def until_silent(table, mark, seconds=6):
    return table.happens(lambda _: any(event["waiting"] for event in table.events[mark:]), seconds)


def loaded(table):
    """Waits for the first turn, and for the models."""
    table.wait_for_phase("think")
    table.type("ready")
    table.wait_for_phase("turn")
    settled(table)


def settled(table):
    before = -1
    while (spent := processor_seconds(table.process.pid)) - before > 0.15:
        before = spent
        time.sleep(1)


def launch(home):
    times = []
    with VirtualCard() as card, card.tap() as tap:
        speaker = Timeline(tap)
        for _ in range(6):
            started = time.monotonic()
            host = subprocess.Popen(
                [sys.executable, "-m", "host"],
                env=card.environment | {"WORDHOST_HOME": str(home)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            )
            while not len(sounds := speaker.sounds(started)):
                assert host.poll() is None
                time.sleep(0.1)
            times.append(sounds[0] - started)
            host.kill()
            host.wait()
            time.sleep(0.7)
    first, *later = times
    print(f"Launch to first word: median {np.median(later):.2f} s of 5; uncompiled {first:.2f} s")


def response(home, checkout, speakers, count):
    letters, commands = speakers.clips("BFKQRWXY", kind="letters"), speakers.clips(COMMANDS)
    pairs = zip(itertools.cycle(letters), itertools.cycle(commands))
    clips, replies = itertools.islice(itertools.chain.from_iterable(pairs), count), []
    with (
        VirtualCard() as card,
        card.tap() as out,
        card.tap(MICROPHONE) as into,
        checkout.table(card, home) as table,
    ):
        speaker, microphone = Timeline(out), Timeline(into)
        loaded(table)
        for clip in clips:
            time.sleep(0.4)
            mark, started = len(table.events), time.monotonic()
            card.say(Sound(np.pad(clip, (RATE // 10, 0)), RATE))
            until_silent(table, mark)
            if len(sounds := speaker.sounds(started + 0.1)):
                replies.append((microphone.word(started)[1], sounds[0]))
            if table.state["phase"] == "confirm" or table.state["turn"] == "Ben":
                mark = len(table.events)
                table.type("no" if table.state["phase"] == "confirm" else "undo")
                until_silent(table, mark)
        delays = [sound - ended for ended, sound in replies]
        print(f"End of speech to first sound: {spread(delays)} ({len(delays)} of {count} answered)")
        if not checkout.source:
            print_stages(home, replies)
        for line in ("no", "cover Q", "challenge"):
            typed(table, line)
        table.wait_for_phase("answer")
        in_play = memory(table, speakers, "Nonchalant", "lemon")
    median, high = np.percentile(delays, [50, 95])
    return {"medians": median, "95th percentiles": high, "memory in Nonchalant": in_play}


def race(home, checkout, speakers):
    """Noggin also tells voices apart."""
    with VirtualCard() as card, checkout.table(card, home, RACE) as table:
        table.wait_for_phase("race")
        settled(table)
        answer = examples.answers(Referee(), table.state["action"], table.state["letters"])[0]
        return {"memory in Noggin": memory(table, speakers, "Noggin", f"Ada, {answer}")}


def typed(table, line):
    mark = len(table.events)
    table.type(line)
    until_silent(table, mark)


def memory(table, speakers, game, answer):
    """Where an answer is due: after the longest speech that is taken, free answers and a ruling."""
    talk = np.concatenate(speakers.clips(TALK, "chatter", 4))[: 9 * RATE]
    first, phase = len(table.events), table.state["phase"]
    with watching_memory(table.process.pid) as sums:
        for clip in (talk, *speakers.clips(RARE_WORDS)):
            mark = len(table.events)
            table.card.say(Sound(np.pad(clip, (RATE // 10, 0)), RATE))
            until_silent(table, mark)
            if table.state["phase"] != phase:
                typed(table, "no" if table.state["phase"] == "confirm" else "undo")
        settled(table)
        typed(table, answer)
        settled(table)
    events = ", ".join(dict.fromkeys(event["event"] for event in table.events[first:]))
    print(f"Memory in {game}, the sum of all processes' RSS: {sums[-1]:.0f} MB")
    print(f"  at most {max(sums):.0f} MB on the way, through these events: {events}")
    return sums[-1]


@contextlib.contextmanager
def watching_memory(pid):
    """Megabytes, ten times a second and once at the end."""
    sums, done = [], threading.Event()

    def read():
        sums.append(sum(process.memory_info().rss for process in family(pid)) / 1e6)

    def watch():
        while not done.wait(0.1):
            with contextlib.suppress(psutil.NoSuchProcess):
                read()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    yield sums
    done.set()
    watcher.join()
    read()


def print_stages(home, replies):
    """The host's own trace, between the two recordings' ends."""
    traces = re.findall(
        r"Speech ended at (\S+); ms until (.*)", (home / "wordhost.log").read_text()
    )
    rows = []
    for (at, stages), (ended, sound) in itertools.product(traces, replies):
        if ended - 0.3 < float(at) < sound:
            times = [float(at) + int(ms) / 1000 for ms in re.findall(r"-?\d+", stages)]
            rows.append(np.diff([ended, float(at), *times, sound]))
    names = "the end is detected", *STAGES, "the sound is heard"
    for name, column in zip(names, np.transpose(rows), strict=False):
        print(f"  then until {name}: {spread(column)}")


def idle(home, checkout):
    with VirtualCard() as card, checkout.table(card, home) as table:
        loaded(table)
        room = threading.Thread(target=card.say, args=[Sound(hiss(21, 0.002), RATE)])
        room.start()
        time.sleep(5)
        before = processor_seconds(table.process.pid)
        time.sleep(15)
        share = (processor_seconds(table.process.pid) - before) / 15
        room.join()
    print(f"Processor at a quiet table, all processes: {share:.1%} of a core")
    return {"processor at a quiet table": share}


def stop(home, speakers, count):
    clips = itertools.cycle(speakers.clips(["Stop."], text="stop"))
    holds, from_end, obeyed = [], [], 0
    with (
        VirtualCard(echo=True) as card,
        card.tap() as out,
        card.tap(card.add_player()) as into,
        LiveTable(card, None, home, *GAME, **RULES, speed=1) as table,
    ):
        speaker, player = Timeline(out), Timeline(into)
        loaded(table)
        for trial in range(count):
            mark = len(table.events)
            table.type("rules")
            time.sleep(1.2 + 0.17 * (trial % 5))
            started = time.monotonic()
            card.say(Sound(np.pad(next(clips), (RATE // 10, 0)), RATE), into="player")
            if until_silent(table, mark, 2):
                obeyed += 1
                began, ended = player.word(started)
                last = max([began, *speaker.sounds(started)[-1:]])
                holds.append(last - began)
                from_end.append(last - ended)
            else:
                table.type("stop")
                until_silent(table, mark)
    print(f'"Stop" over a full-volume echo: obeyed {obeyed} of {count} times at the first try')
    print(f"  the host's last sound, from the word's start: {spread(holds)}")
    print(f"  the same from the word's end: {spread(from_end)}")


def beside(other, folder, measure, *arguments):
    now = measure(folder / measure.__name__, Checkout(), *arguments)
    if other.source:
        print(f"The same from {other.source}:")
        for name, then in measure(folder / f"other-{measure.__name__}", other, *arguments).items():
            print(f"Ratio of the {name}: {now[name] / then:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=["timing", "hour", "talk", "echo"])
    parser.add_argument("--manifest", type=Path)
    parser.add_argument("--count", type=int, default=40, help="utterances to time")
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="another checkout to time")
    parser.add_argument("--beside-models", type=Path, metavar="FOLDER", help="its model store")
    parser.add_argument("--one-model", action="store_true", help="with no second opinion")
    arguments = parser.parse_args()
    RULES.update({"second_opinion": False} if arguments.one_model else {})
    speakers, count = Speakers(arguments.manifest), arguments.count
    models = arguments.beside_models and arguments.beside_models.resolve()
    other = Checkout(arguments.beside, models)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # As in an installed copy, every launch but the first finds its modules compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "compiled")
        timed = {
            "launch": lambda: launch(folder / "launch"),
            "response": lambda: beside(other, folder, response, speakers, count),
            "race": lambda: beside(other, folder, race, speakers),
            "stop": lambda: stop(folder / "stop", speakers, count),
            "idle": lambda: beside(other, folder, idle),
        }
        measures = timed | {
            "timing": lambda: [measure() for measure in timed.values()],
            "hour": lambda: live_unpaced.hour(
                speakers.clips(COMMANDS), speakers.clips(TALK, "chatter")
            ),
            "talk": lambda: live_unpaced.talk(speakers.clips(TALK, "chatter")),
            "overheard": lambda: live_unpaced.overheard(
                speakers.clips(TALK, "chatter"), manifest.responses(arguments.manifest)
            ),
            "echo": live_unpaced.echo,
        }
        for measure in arguments.measures:
            measures[measure]()


if __name__ == "__main__":
    main()
