import io

import numpy as np
import pytest
import soundfile

from host.audio.sound_file import read_sound
from host.errors import HostError

NOISE = np.random.default_rng(1).uniform(-0.3, 0.3, 48_000).astype(np.float32)


def encoded(kind, samples=NOISE):
    saved = io.BytesIO()
    soundfile.write(saved, samples, 16_000, format=kind)
    return bytearray(saved.getvalue())


def piped_flac(samples=NOISE):
    data = encoded("FLAC", samples)
    data[21:26] = bytes([data[21] & 0xF0, 0, 0, 0, 0])
    return data


def wav_of_length(length):
    data = encoded("WAV")
    at = data.index(b"data") + 4
    data[4:8] = data[at : at + 4] = length
    return data


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "clip").write_bytes(data)
        return read_sound(tmp_path / "clip").samples

    return read


WHOLE = {
    "piped FLAC": piped_flac(),
    "WAV of length 0": wav_of_length(bytes(4)),
    "WAV of endless length": wav_of_length(b"\xff" * 4),
    "stereo": encoded("WAV", np.stack([NOISE, NOISE], axis=1)),
    "opposite polarity": encoded("WAV", np.stack([NOISE, -NOISE], axis=1)),
}
FAULTY = {
    "half an OGG": (encoded("OGG")[:9000], "is cut short"),
    "the head of an OGG": (encoded("OGG")[:4500], "is cut short"),
    "half a FLAC": (encoded("FLAC")[:30_000], "is cut short|is not a readable"),
    "long and piped": (piped_flac(np.zeros(121 * 16_000)), "longer than the limit of 120"),
}


@pytest.mark.parametrize("name", WHOLE)
def test_all_the_sound_is_read(read, name):
    assert read(WHOLE[name]) == pytest.approx(NOISE, abs=1e-4)


@pytest.mark.parametrize("kind", ["OGG", "MP3", "AIFF"])
def test_a_whole_file_is_not_taken_for_a_short_one(read, kind):
    assert len(read(encoded(kind))) >= len(NOISE)


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_named(read, name):
    data, message = FAULTY[name]
    with pytest.raises(HostError, match=message):
        read(data)
