"""Tries each thing that play depends on, and says what is wrong and the cure."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from statistics import median

from host import models, recognition
from host.audio import can_cancel_echo
from host.audio.sound import RATE, Samples
from host.english.text import printable
from host.errors import HostError
from host.games import all_games
from host.models.conversion import is_outdated
from host.phrasing.phrasebook import phrases
from host.policy import weigh
from host.recognition.vosk.graph import is_static
from host.settings import Settings
from host.synthesis import Voice
from host.synthesis.voice import AUTO, NATURAL, STANDARD
from host.system import log, paths, windows
from host.understanding.meaning import Context

_PROBE = (sys.executable, "-Pm", "host.doctor.probe")
_TIMEOUT_SECONDS = 40
_PLAYERS_VOICES = (1, 2)
_PACE = 0.85
"""A synthetic voice is hard to make out unless it slows down and pauses before the key word."""
_SLOW_SECONDS = 1.5
_PASS_MARK = 0.8
"""The share of phrases to be acted on rightly. None may be acted on wrongly."""
_ENOUGH_BYTES = 10_000_000


@dataclass(frozen=True)
class Finding:
    """One line of the report."""

    topic: str
    text: str
    """Whole sentences. A problem's text ends with its cure."""
    problem: bool = False
    detail: bool = False
    """Too small a matter to be named among the things that are fine."""

    def __str__(self) -> str:
        return f"{self.topic}: {'problem' if self.problem else 'OK'}. {self.text}"


def examine(settings: Settings) -> Iterator[Finding]:
    """One finding at a time, since some take seconds."""
    if windows.lacks_runtime():
        yield Finding("Windows", windows.RUNTIME_CURE, problem=True)
    yield from check_devices(settings)
    with closing(Voice(settings.voice)) as voice:
        yield from check_voice(voice)
        yield from check_models(settings)
        yield from check_engines(voice, settings.engine)
    yield from check_home(settings)


def check_devices(settings: Settings) -> Iterator[Finding]:
    yield from _probe(settings)
    if not can_cancel_echo():
        yield Finding(
            "Echo cancelling",
            "It is not available, so the host and the players take turns to speak. "
            f"To talk over the host, run {sys.executable} -m pip install pywebrtc-audio.",
            problem=True,
        )
    elif settings.barge_in:
        yield Finding("Echo cancelling", "You can talk over the host.")
    else:
        yield Finding("Echo cancelling", "The barge_in setting is off, so you take turns to speak.")


def _probe(settings: Settings) -> list[Finding]:
    """The speaker and microphone are tried in another process, in case the sound system hangs."""
    command = [*_PROBE, settings.speaker or "", settings.microphone or "", settings.voice]
    try:
        report = subprocess.run(command, capture_output=True, timeout=_TIMEOUT_SECONDS, check=True)
    except subprocess.SubprocessError:
        cure = "The sound system is not answering. Restart it, or the machine."
        return [Finding(topic, cure, problem=True) for topic in ("Speaker", "Microphone")]
    return [Finding(**json.loads(row)) for row in report.stdout.splitlines() if row[:1] == b"{"]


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
    """Each recogniser listens to that voice."""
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


def check_models(settings: Settings) -> Iterator[Finding]:
    findings = list(_each_model(models.defaults(settings.second_opinion, settings.engine)))
    if not any(one.problem for one in findings):
        yield Finding("Models", "No checksum is wrong.")
    yield from findings


def _each_model(wanted: list[str]) -> Iterator[Finding]:
    for name, model in models.catalogue().items():
        topic, cure = f"Model {name}", f"run wordhost models fetch {name}."
        if damaged := models.damaged(name):
            yield Finding(topic, f"The checksum of {damaged[0]} is wrong: {cure}", problem=True)
        elif (folder := models.locate(name)) and is_static(folder):
            fault = "It has a static graph, which takes no grammar, so it hears moves less well"
            yield Finding(topic, f"{fault}: delete {model.folder}, and {cure}", problem=True)
        elif folder:
            yield Finding(topic, f"It is in {folder}.", detail=True)
        elif is_outdated(model):
            yield Finding(topic, f"It is out of date: {cure}", problem=True)
        elif name in wanted:
            yield Finding(topic, f"It {model.purpose}, but is missing: {cure}", problem=True)
        else:
            yield Finding(
                topic, f"It is optional, and {model.purpose}. To have it, {cure}", detail=True
            )


def check_home(settings: Settings) -> Iterator[Finding]:
    home = paths.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as file:
            file.write(b"test")
        fault = "it is nearly full" if shutil.disk_usage(home).free < _ENOUGH_BYTES else None
    except OSError as error:
        fault = str(error.strerror).lower()
    if fault:
        cure = "Mend that, or set WORDHOST_HOME to another folder."
        text = f"Games cannot be saved in {home}, nor the log {log.path().name}: {fault}. {cure}"
        yield Finding("Home folder", text, problem=True)
    else:
        yield Finding("Home folder", f"Games and settings are saved in {home}.")
        yield Finding("Log", f"Play and crashes are logged in {log.path()}.", detail=True)
    for problem in settings.problems:
        yield Finding("Settings", problem, problem=True)
