"""Clean speech with its words: the script in synthetic voices, and people cut word by word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from host import models
from host.audio.sound import RATE, Samples
from host.recognition.trimming import levelled
from host.recognition.whisper.beam_search import search, words_of
from host.recognition.whisper.network import Network
from training.speech import voices
from training.speech.kokoro import Kokoro
from training.speech.manifest import Clip
from training.whisper.script import KINDS, ScriptLine, lines

_LINES_A_ROUND = {
    "kokoro": (36, 40, 48, 12, 8, 34, 4, 14, 16, 8, 6),
    "piper": (0, 0, 0, 0, 0, 145, 28, 10, 25, 6, 4),
    "awb": (2, 14, 30, 6, 2, 215, 38, 8, 25, 3, 3),
    "kal16": (2, 10, 35, 4, 2, 260, 50, 8, 25, 2, 2),
    "espeak": (12, 25, 45, 10, 4, 275, 58, 18, 35, 6, 6),
}
"""For each of the script's `KINDS`. The voices that are measured on are not here."""
_LINES_A_BREATH = {"request": 2, "talk": 2, "unfinished": 4, "short move": 4}
_PASSAGE = 7 * RATE


@dataclass(frozen=True)
class Take:
    line: ScriptLine
    samples: Samples = field(repr=False)
    voice: str
    words: tuple[tuple[str, int, int], ...] = ()
    """In a person's sentence, each with the samples at which it starts and ends."""


def synthetic(kokoro_voices: Path, number: int) -> Iterator[Take]:
    """One round of every voice and kind."""
    dice = Random(number)
    for voice, counts in _LINES_A_ROUND.items():
        for kind, count in zip(KINDS, counts, strict=True):
            script, step = lines(kind, count, dice), _LINES_A_BREATH.get(kind, 8)
            for breath in (script[at : at + step] for at in range(0, count, step)):
                texts = [line.as_spoken(dice) for line in breath]
                sounds = _read(voice, texts, kokoro_voices, dice)
                for line, sound in zip(breath, sounds, strict=True):
                    yield from () if sound is None else (Take(line, sound, voice),)


def _read(voice: str, texts: list[str], folder: Path, dice: Random) -> Iterator[Samples | None]:
    if voice == "kokoro":
        return _kokoro(folder).read(texts, dice)
    speaker = voices.espeak if voice == "espeak" else voices.flite(voice)
    if voice == "piper":
        speaker = voices.piper(next(models.require("piper-ljspeech").glob("*.onnx")))
    return (speaker(text, dice) for text in texts)


_kokoro = cache(Kokoro)


def recorded(clips: Sequence[Clip]) -> Iterator[Take]:
    kinds = {"letters": "letter", "commands": "command", "words": "word", "noise": "noise"}
    for clip in clips:
        if clip.kind in kinds:
            samples = clip.samples if clip.kind == "noise" else _loud_part(clip.samples)
            yield Take(ScriptLine(kinds[clip.kind], clip.text.capitalize()), samples, "person")
        elif clip.text:
            kind = "spelling" if clip.kind == "an4" else "passage"
            yield from _aligned(ScriptLine(kind, clip.text), clip.samples)
        else:
            yield Take(ScriptLine("chatter", ""), clip.samples, "person")
            for passage in np.array_split(clip.samples, len(clip.samples) // _PASSAGE + 1):
                yield from _aligned(ScriptLine("passage", _dictated(passage)), passage)


def _dictated(samples: Samples) -> str:
    """What Whisper small hears close up, for a recording that came with no words."""
    return search(_larger_model(), np.pad(levelled(samples), RATE // 5), "")[0].text


@cache
def _larger_model() -> Network:
    return Network(models.require("whisper-small-en"), threads=1)


def _aligned(line: ScriptLine, samples: Samples) -> Iterator[Take]:
    """By PocketSphinx's forced alignment. Nothing, if it lacks a word or cannot place them all."""
    from pocketsphinx import Decoder

    decoder, said = Decoder(lm=None, bestpath=False, loglevel="FATAL"), words_of(line.text).split()
    if not said or not all(map(decoder.lookup_word, said)):
        return
    decoder.set_align_text(" ".join(said))
    decoder.start_utt()
    decoder.process_raw((levelled(samples) * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    found = [one for one in decoder.seg() or () if one.word[0].isalpha()]
    written = re.findall(r"[\w']+[,.?]?", line.text)
    if len(found) == len(said) == len(written):
        names = (one.capitalize() if re.match(r"\w$|i'", one) else one for one in written)
        if line.kind != "spelling":
            names = ("a" if one == "A" else one for one in names)
        spans = ((160 * one.start_frame, 160 * (one.end_frame + 1)) for one in found)
        words = tuple((name, *span) for name, span in zip(names, spans, strict=True))
        yield Take(line, samples, "person", words)


def _loud_part(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > 0.08 * np.abs(samples).max())
    return samples[max(loud[0] - RATE // 8, 0) : loud[-1] + RATE // 8]
