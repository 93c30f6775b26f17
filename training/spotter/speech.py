"""Clean speech for every label, and for other words and talk: synthetic, and of people."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
from spellchecker import SpellChecker

from host import understanding
from host.audio.sound import RATE, Samples
from host.english import pronunciation
from host.english.text import ALPHABET
from host.phrasing.phrasebook import phrases
from host.recognition.whisper.beam_search import search, words_of
from host.recognition.whisper.network import Network, log_mel
from host.recognition.whisper.spotter import NOISE, OTHER_WORD, TALK
from host.understanding.meaning import Context
from training.speech import voices
from training.speech.manifest import Clip

CUE_WORDS = tuple(phrases("alphabet")["cue_words"].values())
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
COMMANDS = (
    *("yes", "no", "stop", "go", "start", "ready", "help", "repeat"),
    *("undo", "pause", "challenge", "pass"),
)
WORDS = (*CUE_WORDS, *DIGITS, *COMMANDS)
COVERS = tuple(f"cover {letter}" for letter in (*CUE_WORDS, *ALPHABET))
_NAMES = ("Ann", "Ben", "Dan", "Ed", "Emma", "Ian", "Jane", "Joe", "Kate", "Lee", "Max", "Zoe")
_FRAMES = ("not {}", "plan {}", "want {}", "is {} free", "{} as in apple", "host, {}", "okay")

Take = tuple[str, str, Samples]
"""A label, the words, and their sound."""


def speakers(piper_voices: Path) -> Iterator[tuple[str, voices.Speaker, int]]:
    """Each with a name, and how many takes it is worth: some vary more than others."""
    yield "espeak", voices.espeak, 16
    for name in ("kal16", "awb", "rms", "slt"):
        yield name, voices.flite(name), 6
    for model in sorted(piper_voices.glob("*.onnx")):
        yield f"piper-{model.stem}", voices.piper(model), 4 if "high" in model.stem else 8


def letters(speaker: voices.Speaker, takes: int, dice: random.Random) -> Iterator[Take]:
    for letter in ALPHABET:
        for take in range(takes):
            text = letter if letter != "Z" else "zee" if take % 3 else "zed"
            yield letter, text, speaker(text + dice.choice("..!?,"), dice)


def words(speaker: voices.Speaker, takes: int, dice: random.Random) -> Iterator[Take]:
    for word in WORDS:
        for _ in range(takes // (3 if word in CUE_WORDS else 2)):
            yield word, word, speaker(word + dice.choice("..!?"), dice)


def covers(speaker: voices.Speaker, takes: int, dice: random.Random) -> Iterator[Take]:
    for label in COVERS:
        for take in range(takes // 4):
            text = label.replace(" Z", " zed" if take % 2 else " zee")
            yield label, text, speaker(text + dice.choice("..!"), dice)


def others(speaker: voices.Speaker, takes: int, dice: random.Random) -> Iterator[Take]:
    """Mostly short words, as those are the ones mistaken for letters; then strings of words."""
    common = _common_words()
    short = [word for word in common if len(pronunciation.pronunciations(word)[0]) <= 4]
    for take in range(takes * 20):
        word = dice.choice(short if take % 5 else common)
        yield OTHER_WORD, word, speaker(f"{word}.", dice)
    for _ in range(takes * 2):
        text = " ".join(dice.choice(common[: dice.choice((60, 600, 5000))]) for _ in range(14))
        yield TALK, text, speaker(f"{text}.", dice)


def near_misses(speaker: voices.Speaker, takes: int, dice: random.Random) -> Iterator[Take]:
    """Words that are one sound from a label, as "nose" is from "no"."""
    for _ in range(takes * 16):
        label = dice.choice(COMMANDS if dice.random() < 0.6 else (*ALPHABET, *DIGITS))
        if near := one_sound_from(label):
            word = dice.choice(near)
            yield OTHER_WORD, word, speaker(word + dice.choice("..!?"), dice)


def recorded(clips: Iterable[Clip]) -> Iterator[Take]:
    labels = {label.lower(): label for label in (*ALPHABET, *WORDS)}
    for clip in clips:
        if clip.kind in ("letters", "commands", "words"):
            yield labels.get(clip.text, OTHER_WORD), clip.text, _loud_part(clip.samples)
        elif clip.kind != "an4":  # Those sentences are strings of labels.
            yield NOISE if clip.kind == "noise" else TALK, clip.text, clip.samples


def requests(speaker: voices.Speaker, takes: int, dice: random.Random) -> Iterator[Take]:
    """What else is said to the host. Much of it has a label inside, but is not that label."""
    sayable = [each for each in understanding.phrases(Context("*", "*")) if each.count(" ") < 4]
    for _ in range(takes * 9):
        name, label = dice.choice(_NAMES), dice.choice([*ALPHABET, *DIGITS, *COMMANDS * 2])
        text = dice.choice(
            [
                dice.choice(sayable[:900]),
                dice.choice(sayable),
                dice.choice([each for each in sayable if " " not in each]),
                dice.choice([name, f"{name}, {label}", f"{name}, {dice.choice(CUE_WORDS)}"]),
                dice.choice(_FRAMES).format(label),
            ]
        )
        yield OTHER_WORD, text, speaker(f"{text}.", dice)


def is_sound(take: Take, doubted: bool, network: Network) -> bool:
    """False for another word that sounds like a label, and for a take that came out garbled."""
    label, text, samples = take
    if label in (OTHER_WORD, TALK):
        return all(
            pronunciation.distance(text, known) for known in (*ALPHABET, *WORDS, *COVERS, "zed")
        )
    if not doubted:
        return True
    encoded = network.encode(log_mel(np.pad(samples, RATE // 5)))
    [found] = search(network, encoded, [(network.start(f"{text}."), 3)], 5)
    return any(pronunciation.distance(words_of(each.text), text) == 0 for each in found[:3])


@cache
def _common_words() -> list[str]:
    frequent = Counter(SpellChecker().word_frequency.dictionary).most_common(6000)
    return [word for word, _ in frequent if word.isalpha() and pronunciation.in_dictionary(word)]


@cache
def one_sound_from(label: str) -> list[str]:
    most = 1 + (len(pronunciation.pronunciations(label)[0]) > 3)
    return [word for word in _common_words() if 0 < pronunciation.distance(word, label) <= most]


def _loud_part(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > 0.08 * np.abs(samples).max())
    return samples[max(loud[0] - RATE // 8, 0) : loud[-1] + RATE // 8]
