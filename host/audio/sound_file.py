"""Reading a recording, as recorders and pipes really leave them."""

import io
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from host.audio.sound import Samples, Sound
from host.errors import HostError

MAX_FILE_SECONDS = 120
_UNKNOWN_LENGTH = 2**62
_BLOCK = 16_384
_MOST_HEADER = 4096
_MOST_BYTES = 256 * 1024**2
_EMPTY_DATA = b"data\0\0\0\0"


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Or soundfile seeks after each read, which fails in a FLAC of unknown length."""
        return False


def read_sound(path: Path) -> Sound:
    """A WAV, FLAC, OGG or AIFF file at any rate, with its channels mixed."""
    try:
        with path.open("rb") as raw, _Stream(_with_length(raw)) as file:
            return Sound(_mixed(_channels(path, file)), file.samplerate)
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}.") from error
    except (soundfile.SoundFileError, ValueError) as error:
        raise HostError(f"{path} is not a readable WAV or FLAC file.") from error


def _with_length(raw: BinaryIO) -> BinaryIO:
    """A WAV that was never closed says that it is empty. Have it say "to the end" instead."""
    header = raw.read(_MOST_HEADER)
    if not header.startswith(b"RIFF") or _EMPTY_DATA not in header:
        raw.seek(0)
        return raw
    header = header.replace(_EMPTY_DATA, b"data\xff\xff\xff\xff", 1)
    return io.BytesIO(b"RIFF\xff\xff\xff\xff" + header[8:] + raw.read(_MOST_BYTES))


def _channels(path: Path, file: _Stream) -> Samples:
    most = MAX_FILE_SECONDS * file.samplerate
    stated = file.frames if file.frames < _UNKNOWN_LENGTH else 0
    blocks, frames = [np.zeros((0, file.channels), np.float32)], 0
    while max(frames, stated) <= most and len(block := file.read(_BLOCK, "float32", True)):
        blocks.append(block)
        frames += len(block)
    if max(frames, stated) > most:
        raise HostError(f"{path} is longer than the limit of {MAX_FILE_SECONDS} seconds.")
    # An MP3's stated length is only an estimate.
    if (frames < stated and file.format != "MP3") or "end-of-stream" in file.extra_info.lower():
        raise HostError(f"{path} is cut short; copy or record it again.")
    return np.asarray(np.nan_to_num(np.concatenate(blocks)), dtype=np.float32)


def _mixed(channels: Samples) -> Samples:
    """A channel that is wired the other way round is turned over, or it would cancel the rest."""
    loudest = channels[:, np.abs(channels).sum(axis=0).argmax()]
    signs = np.where(loudest @ channels < 0, -1, 1)
    return np.asarray((channels * signs).mean(axis=1), dtype=np.float32)
