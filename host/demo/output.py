"""Where the demo goes: the transcript, the speaker if there is one, and a WAV file if asked for."""

from pathlib import Path
from typing import TextIO

import numpy as np
import soundfile

from host import audio
from host.audio.sound import Samples, Sound
from host.errors import HostError
from host.synthesis.voice import VOICE_RATE

_NAME_WIDTH = 7


class DemoOutput:
    def __init__(self, stream: TextIO, out: Path | None, aloud: bool, speaker: str | None) -> None:
        self._stream = stream
        self._speaker = speaker
        self._aloud = aloud
        self._open_line: str | None = None
        self._out = out
        self._file = _create(out) if out else None

    @property
    def wants_sound(self) -> bool:
        return self._aloud or self._file is not None

    def write(self, name: str, words: str, run_on: bool = False) -> None:
        """With `run_on`, the words join the last line if it is the same speaker's."""
        if run_on and self._open_line == name:
            self._stream.write(f" {words}")
        else:
            self._end_line()
            self._stream.write(f"{name:<{_NAME_WIDTH}} {words}")
        self._open_line = name
        self._stream.flush()

    def paragraph(self) -> None:
        if self._open_line is not None:
            self._end_line()
            self._stream.write("\n")

    def play(self, sounds: list[Sound], pause: float = 0.0) -> None:
        silence = np.zeros(round(pause * VOICE_RATE), np.float32)
        samples = np.concatenate([*(sound.at(VOICE_RATE) for sound in sounds), silence])
        self._record(samples)
        if self._aloud and len(samples):
            try:
                audio.play(Sound(samples, VOICE_RATE), self._speaker)
            except HostError:
                self._aloud = False

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._end_line()

    def _end_line(self) -> None:
        if self._open_line is not None:
            self._open_line = None
            print(file=self._stream, flush=True)

    def _record(self, samples: Samples) -> None:
        try:
            if self._file:
                self._file.write(samples)
        # soundfile reports a short write, as on a full disk, with an assertion.
        except (soundfile.SoundFileError, AssertionError) as error:
            raise HostError(f"Cannot write {self._out}: the disk may be full.") from error


def _create(path: Path) -> soundfile.SoundFile:
    try:
        # libsndfile would not say why it cannot.
        path.open("wb").close()
        return soundfile.SoundFile(path, "w", VOICE_RATE, 1, "PCM_16", format="WAV")
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise HostError(f"Cannot write {path} as a WAV file.") from error
