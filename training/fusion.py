"""Fit the weights that join the spotter to Whisper's two readings.

It maximises the likelihood of what was meant, on a manifest's tuning speakers and on synthetic
speech for what the recordings lack: whole requests, table talk and answers of many kinds.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from host import models, packs, understanding
from host.audio.sound import Samples
from host.cli.hear import CONTEXTS
from host.english import pronunciation
from host.recognition.trimming import SpeechTrimmer
from host.recognition.whisper.engine import Whisper
from host.recognition.whisper.fusion import WEIGHTS, Decodings, candidates, evidence
from host.understanding.meaning import Context
from training.speech import rooms, voices
from training.speech.manifest import TUNING
from training.speech.trials import CONDITIONS, Recordings, Trial
from training.spotter.speech import COMMANDS, one_sound_from

Case = tuple[Decodings, Context, str]
"""What each source made of a sound, when, and what was really said."""

WRITES = WEIGHTS
_PLAYERS = ("Ada", "Ben")
SENTENCES = {
    ("nonchalant", "turn"): (
        "Is R free?|Is B free?|Is the E gone?|B as in banana.|P for Peter.|I'll take E.|"
        "Knock out H.|Host, cover K.|Cover the letter M.|I challenge.|What's gone?|Letters left.|"
        "Score.|Category.|Go back.|Slow down.|Whose turn?|Quiet.|Redo.|Quit.|Plan B.|Want tea?|"
        "I see.|Oh no.|See you.|Not B.|Cover it.|Cover me.|Over there.|Ben.|Ada.|Thank you.|"
        "Oh dear.|Okay.|Don't challenge.|No help.|Lovely tea.|Why not?|Uncover B.|Me too.|"
        "Never mind.|Come on.|Cover your mouth.|Hello.|Host, stop.|Cards."
    ),
    ("nonchalant", "vote"): "Ada, yes.|Ben, no.|Nope.|Yeah.|No way.|Allow it.|Not yet.|I know.",
    ("nonchalant", "think"): "Not ready.|More time.|Ben, ready.|Got one.|Hard one.",
    ("noggin", "claim"): "Ada.|Ben.|That was Ben.",
    ("noggin", "race"): (
        "Ada.|Ben.|We pass.|Ada, album.|Ben, pencil.|Angela Merkel.|Ben, Serena Williams.|"
        "Amazing magician.|Art and museum.|Tom Hanks.|What are the letters?|Who wants tea?|Oh no."
    ),
    ("*", "*"): "Ten.|Twenty.|Sixteen.|Ninety.|Faster.|Rules.|Resume.|Pot.|Skip.|Restart.",
}
_STRAY = {"letter": 2, "command": 3, "word": 1}
_SOURCES = "first", "second", "either", "spotted"
"""These weights are held near an equal say, and the bonuses near nothing."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--most", type=int, default=300, metavar="N", help="clips of each sort")


def run(arguments: argparse.Namespace) -> None:
    finder, engine = SpeechTrimmer(), Whisper(models.require("whisper-base"))
    recordings = Recordings(arguments.manifest, TUNING, arguments.most)
    trials = [*_recorded(recordings), *_synthetic(arguments.most)]
    speeches = ((finder.find(trial.samples), trial) for trial in trials)
    cases: dict[str, list[Case]] = {"letter": [], "command": [], "word": []}
    for speech, trial in speeches:
        if speech is not None:
            decodings = engine.decodings(speech.samples, trial.context)
            cases[understanding.expects(trial.context)].append(
                (decodings, trial.context, trial.text)
            )
    fitted = {kind: fit(some) for kind, some in cases.items()}
    arguments.out.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


def _recorded(recordings: Recordings) -> Iterator[Trial]:
    for condition in CONDITIONS:
        yield from recordings.trials("letters", condition)
    for condition in ("seat", "seat_talker15", "clean"):
        for trial in recordings.trials("commands", condition):
            yield trial
            if trial.text in ("yes", "no"):
                yield replace(trial, context=Context("nonchalant", "confirm", _PLAYERS))
    yield from recordings.trials("covers", "talker10")
    for condition in ("seat", "clean"):
        for row in ("words", "stray_words", "stray_commands", "noise"):
            yield from recordings.trials(row, condition)
    for trial in recordings.trials("chatter", "seat"):
        yield from (trial, replace(trial, context=CONTEXTS["command"]))


def _synthetic(most: int) -> Iterator[Trial]:
    dice, room = random.Random(1), np.random.default_rng(1)
    speakers = voices.espeak, voices.flite("rms"), voices.flite("slt")

    def spoken(speaker: voices.Speaker, text: str) -> Samples:
        speech = rooms.another_speaker(speaker(text, dice), room)
        seat = rooms.made_up_response(room)
        return rooms.from_a_seat(speech, seat, room) if dice.random() < 0.5 else speech

    for (game, phase), sentences in SENTENCES.items():
        for text in sentences.split("|")[:most]:
            for speaker in speakers:
                yield Trial(spoken(speaker, text), Context(game, phase, _PLAYERS), text)
    lists = packs.load_pack("everyday").lists
    answers = sorted({answer for each in lists for category in each for answer in category.answers})
    for text in dice.sample(answers, most // 2):
        yield Trial(spoken(dice.choice(speakers[1:]), text), CONTEXTS["word"], text)
    for text in (word for command in COMMANDS for word in one_sound_from(command)[: most // 30]):
        speech = spoken(dice.choice(speakers[1:]), text)
        yield from (Trial(speech, CONTEXTS[kind], text) for kind in ("command", "letter"))

    for game, phase in SENTENCES:
        context = Context(game, phase, _PLAYERS)
        short = [text for text in understanding.phrases(context) if text.count(" ") < 2]
        lone = [text for text in short if " " not in text and len(text) > 1]
        for text in dice.choices(lone, k=most // 6) + dice.choices(short, k=most // 12):
            yield Trial(spoken(dice.choice(speakers[1:]), f"{text}."), context, text)


def _meaning(text: str, context: Context) -> tuple[object, ...]:
    intent = understanding.match(text, context)
    by_sound = (
        understanding.expects(context) == "word"
        and pronunciation.pronunciations(intent.value or "")[:1]
    )
    return intent.name, by_sound or intent.value, intent.speaker


def fit(cases: list[Case]) -> dict[str, float]:
    found = [candidates(decodings, context) for decodings, context, _ in cases]
    names = list(evidence(found[0][0], cases[0][1]))
    facts = np.zeros((len(cases), max(map(len, found)), len(names)))
    real, right = np.zeros((2, *facts.shape[:2]))
    for row, (_, context, text) in enumerate(cases):
        for column, candidate in enumerate(found[row]):
            facts[row, column], real[row, column] = list(evidence(candidate, context).values()), 1
            right[row, column] = _meaning(candidate.text, context) == _meaning(text, context)
    right[~right.any(axis=1), 0] = 1  # The empty reading is right when no other is.
    # A table is full of stray sound, and to act on it is worse than to miss a request.
    worth = np.array(
        [1 if text else _STRAY[understanding.expects(context)] for _, context, text in cases]
    )
    is_source = np.isin(names, _SOURCES)
    weights, speed = np.zeros((2, len(names)))
    for _ in range(1500):
        scores = facts @ weights
        believed = _shares(np.exp(scores - scores.max(axis=1, keepdims=True)) * real)
        errors = (_shares(believed * right) - believed) * worth[:, None] / worth.sum()
        pull = np.where(is_source, 0.05 * (0.35 - weights), -0.001 * weights)
        speed = 0.95 * speed + np.einsum("cr,crf->f", errors, facts) + pull
        weights += 0.1 * speed
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def _shares(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))
