"""The voice, and each recogniser listening to that voice."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from host import recognition
from host.audio.sound import RATE, Samples
from host.doctor.finding import Finding
from host.english.text import printable
from host.errors import HostError
from host.games import all_games
from host.phrasing.phrasebook import phrases
from host.policy import weigh
from host.synthesis import Voice
from host.synthesis.voice import AUTO, NATURAL, STANDARD
from host.understanding.meaning import Context

_PLAYERS_VOICES = (1, 2)
_PACE = 0.85
"""A synthetic voice is hard to make out unless it slows down and pauses before the key word."""
_SLOW_SECONDS = 1.5
_PASS_MARK = 0.8
"""The share of phrases to be acted on rightly. None may be acted on wrongly."""


@dataclass(frozen=True)
class _Trial:
    voice: int
    words: str
    context: Context
    meaning: tuple[str, str | None]


def _trials() -> list[_Trial]:
    files = {**{game: game for game in all_games()}, "doctor": "*"}
    return [
        _Trial(
            voice,
            row["say"],
            Context(game, row.get("phase", "*"), topic=row.get("topic")),
            (row["intent"], row.get("value")),
        )
        for voice in _PLAYERS_VOICES
        for file, game in files.items()
        for row in phrases(file).get("doctor_phrases", ())
    ]


def check_voice(voice: Voice) -> Iterator[Finding]:
    try:
        voice.render(phrases("doctor")["speaker_test"])
        others = "; ".join(name for name in voice.names() if name != voice.name)
    except HostError as error:
        yield Finding("Voice", f"{error} Until then, the host only prints.", problem=True)
        return
    name = (NATURAL if voice.is_natural else STANDARD) if voice.name == AUTO else voice.name
    working = f"{voice.fallback} The standard" if voice.fallback else f"The {name}"
    choice = f" The voice setting can choose another: {others}." if others else ""
    yield Finding("Voice", f"{working} voice works.{choice}", problem=bool(voice.fallback))


def check_engines(voice: Voice, chosen: str | None) -> Iterator[Finding]:
    try:
        recognition.Recognizer(chosen)
    except HostError as error:
        yield Finding("Hearing", f"{error} Until then, you can type.", problem=True)
    try:
        speech = {one: voice.render(one.words, one.voice, _PACE).at(RATE) for one in _trials()}
    except HostError:
        yield Finding("Hearing", "It can be tried only once the voice works.", problem=True)
        return
    for engine in recognition.installed_engines():
        topic = f"Hearing with {engine}"
        try:
            yield Finding(topic, *_try(recognition.Recognizer(engine), speech))
        except HostError as error:
            yield Finding(topic, str(error), problem=True)
        # A broken library or model can fail in any way, and the other checks must still run.
        except Exception as error:
            cure = "Run wordhost models fetch; if that does not mend it, install wordhost again."
            yield Finding(topic, f"It failed: {printable(str(error))[:200]}. {cure}", problem=True)


def _try(recognizer: recognition.Recognizer, speech: dict[_Trial, Samples]) -> tuple[str, bool]:
    """How it did, and whether that is a problem."""
    recognizer.warm()
    understood, mistaken, times = 0, 0, []
    for trial, samples in speech.items():
        began = time.perf_counter()
        heard = weigh(recognizer.hear(samples, trial.context), trial.context)
        times.append(time.perf_counter() - began)
        meant = (heard.intent.name, heard.intent.value) == trial.meaning
        understood += meant and heard.action == "act"
        mistaken += not meant and heard.action == "act"
    report = (
        f"It understood {understood} of {len(speech)} synthetic phrases and mistook {mistaken}, "
        f"in about {max(median(times), 0.1):.1f} seconds each."
    )
    if understood < _PASS_MARK * len(speech) or mistaken:
        cure = "Run wordhost models fetch, and then try your own voice with wordhost doctor --room."
        return f"{report} {cure}", True
    if median(times) > _SLOW_SECONDS:
        return f"{report} That is slow: close other programs, or choose the vosk engine.", True
    return report, False
