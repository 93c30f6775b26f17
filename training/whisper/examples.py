"""Takes made into examples: said at some moment of a game, from a seat, in noise or over talk."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import numpy as np

from host import understanding
from host.audio.sound import RATE, Samples
from host.understanding.grammar import shipped
from host.understanding.meaning import OFFER, Context
from training.classifier.fillers import categories
from training.classifier.patterns import phases_of
from training.speech import rooms
from training.whisper.script import UNFINISHED, ScriptLine, moment, names
from training.whisper.takes import Take

_SHARES = {
    "letter": 20,
    "command": 11,
    "word": 8,
    "near miss": 2.5,
    "exclamation": 2,
    "request": 29,
    "talk": 5,
    "unfinished": 5,
    "short move": 10,
    "hesitation": 3,
    "grunt": 2,
    "spelling": 2.5,
    "passage": 4,
    "snatch": 5,
    "noise": 2,
    "two at once": 2,
}
_OF_PEOPLE = {"letter": 0.6, "command": 0.25, "word": 0.14, "noise": 0.5}
"""There are few of their takes, and each is used often."""
_LIFELIKE = {"kokoro": 3.0, "piper": 1.2, "awb": 1.0, "kal16": 0.7, "espeak": 0.6}
_ALSO_TALK = {"O": ("Oh", 0.35), "Y": ("Why", 0.15)}
"""No recording has people exclaiming, so their letters stand in, this often."""
_ANYWHERE = ("turn", "turn", "turn", "race", "race", "answer", "*", "*", *phases_of(None)[::2])
_PHASES = {
    "letter": (*["turn"] * 16, "pick", "choice", "*"),
    "word": (*["answer"] * 4, "race", "race", "call", "setup", "turn", "turn", "*", "*"),
    "hesitation": (*["turn"] * 9, *_ANYWHERE),
    "grunt": (*["turn"] * 9, *_ANYWHERE),
    "near miss": ("turn", "turn", "*", "*", "*", "answer", "race", "yes_no"),
    "command": (*_ANYWHERE, *phases_of(None), "*", "*", "*", "readback", "yes_no"),
}
_FROM_A_SEAT = 0.8
_LONGEST = 7 * RATE


@dataclass(frozen=True)
class HeardExample:
    samples: Samples
    context: Context
    text: str
    judgements: tuple[bool | None, bool | None, bool]
    """Whether it is for the host, finished, and two at once. None where that is not known."""


class Examples:
    def __init__(self, takes: Sequence[Take]) -> None:
        self._dice, self._room = Random(), np.random.default_rng()
        self._people: dict[str, list[Take]] = defaultdict(list)
        self._synthetic: dict[str, list[Take]] = defaultdict(list)
        for take in (*takes, *(word for one in takes for word in _lone_words(one))):
            (self._people if take.voice == "person" else self._synthetic)[take.line.kind] += [take]
        self._weights = {
            kind: np.cumsum([_LIFELIKE[one.voice] for one in found]).tolist()
            for kind, found in self._synthetic.items()
        }

    def some(self, count: int, seed: int) -> list[HeardExample]:
        self._dice, self._room = Random(seed), np.random.default_rng(seed)
        kinds = self._dice.choices(list(_SHARES), list(_SHARES.values()), k=count)
        return [self._example(kind) for kind in kinds]

    def _example(self, kind: str) -> HeardExample:
        if kind == "noise":
            line, speech = ScriptLine(kind, ""), self._noise()
        elif kind == "two at once":
            line, speech = self._two_at_once()
        elif kind in ("spelling", "passage", "snatch"):
            line, speech = self._stretch(kind)
        else:
            line, speech = self._utterance(kind)
        context = self._context(line)
        finished = None if line.kind in ("snatch", "noise") else line.kind not in UNFINISHED
        judgements = _is_for_the_host(line, context), finished, kind == "two at once"
        sound = self._in_a_room(speech[:_LONGEST], talkers=0 if kind == "noise" else 0.25)
        return HeardExample(sound, context, line.text, judgements)

    def _any(self, kind: str) -> Take:
        if self._people[kind] and self._dice.random() < _OF_PEOPLE.get(kind, 1):
            return self._dice.choice(self._people[kind])
        return self._dice.choices(self._synthetic[kind], cum_weights=self._weights[kind])[0]

    def _utterance(self, kind: str) -> tuple[ScriptLine, Samples]:
        dice, take = self._dice, self._any(kind)
        line, speech = take.line, take.samples
        word, share = _ALSO_TALK.get(line.text, ("", 0))
        if dice.random() < share:
            line = ScriptLine("exclamation", word, _PHASES["letter"])
        elif kind == "letter" and dice.random() < 0.1:
            neighbours = [self._any(kind).samples for _ in range(2)]
            speech = rooms.with_neighbours(speech, neighbours, self._room)
        elif kind in ("letter", "word") and dice.random() < 0.15:
            line, speech = self._after_a_pause(take)
        return line, rooms.another_speaker(speech, self._room)

    def _after_a_pause(self, take: Take) -> tuple[ScriptLine, Samples]:
        """Whisper would stop at the pause, and lose the part that matters."""
        first = self._any(self._dice.choice(UNFINISHED))
        if first.line.text.count(" ") > 2:
            return take.line, take.samples
        pause = np.zeros(int(self._dice.uniform(0.15, 0.9) * RATE), np.float32)
        louder = rooms.rms(take.samples) / rooms.rms(first.samples)
        rest = take.line.text if take.line.kind == "letter" else take.line.text.lower()
        line = replace(take.line, kind="request", text=f"{first.line.text}, {rest}")
        line = replace(line, phases=line.phases or _PHASES[take.line.kind][:4])
        return line, np.concatenate([first.samples * louder, pause, take.samples])

    def _stretch(self, kind: str) -> tuple[ScriptLine, Samples]:
        """Some words of a person's sentence. A snatch is what a voice detector cuts out of talk."""
        dice, take = self._dice, self._any("spelling" if kind == "spelling" else "passage")
        count = min(
            dice.randint(1, 4) if kind == "snatch" else dice.randint(2, 12), len(take.words)
        )
        first = dice.randint(0, len(take.words) - count)
        if take.words[first + count - 1][2] - take.words[first][1] < 0.3 * RATE:
            return self._stretch(kind)
        edges = [dice.randint(0, 1200 if kind == "snatch" else 300) for _ in range(2)]
        cut = _cut(take, first, count, kind, edges)
        # Only the script says what is finished, or a person's voice would seem to be a sign of it.
        return replace(cut.line, kind="snatch"), rooms.another_speaker(cut.samples, self._room)

    def _two_at_once(self) -> tuple[ScriptLine, Samples]:
        dice = self._dice
        (line, first), (_, second) = (
            self._utterance(dice.choice(("word", "word", "command"))) for _ in range(2)
        )
        lead = int(dice.uniform(0, 0.6) * len(first))
        first = np.pad(first, (0, max(lead + len(second) - len(first), 0)))
        both = rooms.mixed(second, first, dice.uniform(-4, 3), lead)
        return replace(line, phases=("race",)), both

    def _noise(self) -> Samples:
        room = self._room
        if not self._people["noise"] or room.random() > _OF_PEOPLE["noise"]:
            return rooms.outburst(self._any("letter").samples, room)
        noise = self._dice.choice(self._people["noise"]).samples
        before, after = (room.uniform(0.15, 0.7, 2) * RATE).astype(int)
        peak = int(np.argmax(np.abs(noise) * room.uniform(0.3, 1, len(noise))))
        return rooms.another_speaker(noise[max(peak - before, 0) : peak + after], room)

    def _context(self, line: ScriptLine) -> Context:
        dice = self._dice
        phases = line.phases or _PHASES.get(line.kind, _ANYWHERE)
        if len(phases) > 8 and line.phases:
            phases = (*phases, *(one for one in _ANYWHERE if one in phases or one == "*"))
        context = moment(dice.choice(phases) if dice.random() < 0.95 else dice.choice(_ANYWHERE))
        players = list(dict.fromkeys((*line.players, *names(dice.randint(0, 3), dice))))
        dice.shuffle(players)
        topic = line.topic or dice.choice(categories()).label
        return replace(
            context,
            players=tuple(players) if dice.random() < 0.85 else (),
            topic=topic if context.phase == "answer" and dice.random() < 0.7 else None,
            question=context.question or (OFFER if dice.random() < 0.06 else None),
            strict=dice.random() < 0.03,
        )

    def _in_a_room(self, speech: Samples, talkers: float) -> Samples:
        """With as much before and after it as a voice detector may leave."""
        room, spoken = self._room, len(speech)
        if seated := room.random() < _FROM_A_SEAT:
            speech = rooms.reverberant(speech, rooms.made_up_response(room))
        lead = int(room.uniform(room.choice([0, 0.22, 0.22]), 0.4) * RATE)
        length = lead + len(speech) + RATE // 2
        if room.random() < talkers:
            talk = self._any(self._dice.choice(("chatter", "passage", "talk"))).samples
            background = rooms.talk(talk, length, room)
            if seated:
                background = rooms.reverberant(background, rooms.made_up_response(room))[:length]
            speech, lead, spoken = (
                rooms.mixed(speech, background, room.uniform(8, 22), lead)[: -RATE // 8],
                0,
                lead + spoken,
            )
        loud = room.random() < 0.15
        decibels = room.uniform(5, 18) if loud else room.uniform(15, 35 if seated else 65)
        sound = rooms.mixed(speech, rooms.noise(length, room), decibels, lead)
        return sound[: lead + spoken + int(room.uniform(0.01, room.choice([0.2, 0.45])) * RATE)]


def _is_for_the_host(line: ScriptLine, context: Context) -> bool | None:
    """A few words are for the host if they mean something now. A sentence is by its label."""
    if line.kind in ("request", "talk"):
        return line.kind == "request"
    if line.kind in (*UNFINISHED, "noise") or " " in line.text:
        return None
    if line.text in line.players:
        return True
    meant = _meant(line.text, replace(context, players=(), topic=None))
    if line.kind in ("snatch", "exclamation", "grunt"):
        return None if meant == "command" else False
    return meant != "none"


@cache
def _meant(text: str, context: Context) -> str:
    intent = understanding.match(text, context)
    return "none" if intent.name == "none" else "value" if intent.value else "command"


def _lone_words(take: Take) -> list[Take]:
    """Those of a person's sentence that last long enough to have been said alone."""
    found = []
    for at, (word, start, end) in enumerate(take.words):
        if take.line.kind == "spelling" and len(word) == 1 and end - start > 0.2 * RATE:
            found.append(_cut(take, at, 1, "letter", (400, 400)))
        elif word in shipped().language.numbers and end - start > 0.35 * RATE:
            found.append(_cut(take, at, 1, "command", (400, 400)))
        elif len(word) > 3 and end - start > 0.4 * RATE:
            found.append(_cut(take, at, 1, "word", (400, 400)))
    return found


def _cut(take: Take, first: int, count: int, kind: str, edges: Sequence[int]) -> Take:
    words = take.words[first : first + count]
    text = " ".join(word for word, _, _ in words).rstrip(".,")
    samples = take.samples[max(words[0][1] - edges[0], 0) : words[-1][2] + edges[1]]
    return Take(ScriptLine(kind, text[0].upper() + text[1:]), samples, take.voice)
