"""The worker process that runs a speech engine: `python engines.py [PIPER_MODEL]`.

It is run as a script and imports little, so it starts in a few hundredths of a second.
It writes one JSON line when it is ready, then one for each JSON request that it reads.
"""

import contextlib
import faulthandler
import json
import locale
import os
import sys
import threading
import time
import wave
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from host.system.memory import trim_heap

_WORDS_A_MINUTE = 175
_ORPHAN_SECONDS = 120


class SystemEngine:
    """pyttsx3: eSpeak NG on Linux, the system's own voices on macOS and Windows."""

    def __init__(self) -> None:
        self._spares: list[str] = []
        """Windows lists voices that were removed, or are for 32-bit programs, and cannot speak."""

    def describe(self) -> dict[str, Any]:
        engine = self._fresh()
        if engine.driver_name == "sapi5":
            voices = list(_windows_voices(engine))
            self._spares = [one["id"] for one in voices if one["language"].startswith("en")]
        else:
            voices = [
                {"id": str(one.id), "name": str(one.name), "language": str([*one.languages, ""][0])}
                for one in engine.getProperty("voices")
            ]
        default = engine.getProperty("voice")
        return {"driver": engine.driver_name, "default": str(default or ""), "voices": voices}

    def save(self, text: str, voice: str, speed: float, path: str) -> None:
        *first, last = dict.fromkeys([voice, *self._spares])
        for attempt, one in enumerate(first):
            # A failed attempt leaves its file open.
            with contextlib.suppress(Exception):
                self._save(text, one, speed, f"{path}.{attempt}.wav")
                Path(f"{path}.{attempt}.wav").replace(path)
                return
        self._save(text, last, speed, path)

    def _save(self, text: str, voice: str, speed: float, path: str) -> None:
        engine = self._fresh()
        finished = threading.Event()
        errors: list[Exception] = []
        engine.connect("finished-utterance", lambda **_: finished.set())
        engine.connect("error", lambda exception, **_: errors.append(exception))
        if voice:
            engine.setProperty("voice", voice)
        engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
        if engine.driver_name == "espeak":
            self._save_by_espeak(engine, text, path, finished)
        else:
            engine.save_to_file(text, path)
            engine.runAndWait()
        if errors:
            raise errors[0]

    @staticmethod
    def _fresh() -> Any:
        """A reused engine silently skips later speech on Windows."""
        import pyttsx3

        return pyttsx3.Engine()

    @staticmethod
    def _save_by_espeak(engine: Any, text: str, path: str, finished: threading.Event) -> None:
        """eSpeak works on a thread of its own, which pyttsx3 does not wait for."""
        from pyttsx3.drivers import _espeak

        def settle() -> None:
            while _espeak.IsPlaying():
                time.sleep(0.0005)

        # `runAndWait` cancels whatever that thread has not got to, so apply the rate first.
        settle()
        engine.proxy.setBusy(False)
        settle()
        engine.proxy.setBusy(True)
        engine.save_to_file(text, path)
        engine.runAndWait()
        finished.wait()
        # The thread outlives even that event, and would then silence the next engine.
        settle()


def _windows_voices(engine: Any) -> Iterator[dict[str, str]]:
    """pyttsx3 lists none if one voice has two languages, or lacks an age or a gender."""
    for token in engine.proxy._driver._tts.GetVoices():
        with contextlib.suppress(Exception):
            code = int(token.GetAttribute("Language").partition(";")[0], 16)
            language = locale.windows_locale.get(code, "").replace("_", "-")
            yield {"id": str(token.Id), "name": str(token.GetDescription()), "language": language}


class PiperEngine:
    def __init__(self, model: str) -> None:
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Idle threads would spin, and take the processor from the recogniser.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # No two sentences have one shape, and a long one's working memory is more than the model.
        options.enable_mem_pattern = False
        shrinking = onnxruntime.RunOptions()
        shrinking.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        session.run = partial(session.run, run_options=shrinking)
        config = json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))
        self._voice = PiperVoice(session, PiperConfig.from_dict(config))

    def describe(self) -> dict[str, Any]:
        return {"driver": "piper", "default": "", "voices": []}

    def save(self, text: str, voice: str, speed: float, path: str) -> None:
        from piper import SynthesisConfig

        # Its randomness gives it life, and at times swallows a sound.
        noise = 0.0 if voice == "steady" else None
        # With none in its timing, a sentence has one length, for `speed` to divide.
        manner = SynthesisConfig(length_scale=1 / speed, noise_scale=noise, noise_w_scale=0.0)
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            # It has no sound for some symbols, and an empty file would count as a failure.
            file.writeframes(bytes(2))
            for chunk in self._voice.synthesize(text, manner):
                file.writeframes(chunk.audio_int16_bytes)


def serve(piper_model: str | None = None) -> None:
    # Engines chatter on standard output, some from C, so replies get a descriptor of their own.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    try:
        engine = PiperEngine(piper_model) if piper_model else SystemEngine()
        _reply(replies, engine.describe())
        for request in sys.stdin.buffer:
            # If the host is killed while the engine hangs, nobody else would end this process.
            faulthandler.dump_traceback_later(_ORPHAN_SECONDS, exit=True)
            engine.save(**json.loads(request))
            faulthandler.cancel_dump_traceback_later()
            _reply(replies, {})
            trim_heap()
    except Exception as error:
        _reply(replies, {"error": str(error) or type(error).__name__})


def _reply(replies: TextIO, message: dict[str, Any]) -> None:
    print(json.dumps(message), file=replies, flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
