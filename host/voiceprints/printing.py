"""Takes a voiceprint: what the encoder makes of a voice, its long-term spectrum, and its pitch."""

from pathlib import Path

import numpy as np

from host.audio.sound import HOP, RATE, Samples, mel_power
from host.models.runtime import shared
from host.voiceprints.encoder import BANDS, Floats, VoiceEncoder
from host.voiceprints.voiceprint import SIZES, Voiceprint

MODEL = "resemblyzer"

_LEVEL = 10 ** (-30 / 20)
"""The encoder was trained on speech at this level, in stretches of `_FRAMES`."""
_FRAMES = 160
_RUN_UP = 60
"""Frames that the encoder needs before its states describe the voice."""
_LONGEST = 4 * RATE
_VOICED = 0.01
"""Of the loudest frame's power."""
_MARGIN = 3
_USUAL_SECONDS, _DIMINISHING = 0.85, 0.6
"""A second of more speech tells less than the first did."""

_PITCH_FRAME, _PADDED = 640, 2048
_LOWEST_BIN, _HIGHEST_BIN = 55 * _PADDED // RATE, 2000 * _PADDED // RATE
_LAGS = np.arange(RATE // 500, RATE // 59)
_OCTAVES = np.linspace(np.log2(70), np.log2(450), 20)
_BLUR = 0.14
_UNVOICED = 0.2


class VoicePrinter:
    def __init__(self, folder: Path) -> None:
        self._encoder = VoiceEncoder(folder)

    def voiceprint(self, speech: Samples) -> Voiceprint:
        loud = np.flatnonzero(_is_voiced(mel_power(speech, BANDS)))
        speech = speech[max(loud[0] - _MARGIN, 0) * HOP : (loud[-1] + _MARGIN + 1) * HOP][:_LONGEST]
        speech = speech * np.float32(_LEVEL / (speech.std() + 1e-9))
        mel = mel_power(speech, BANDS)
        voiced = _is_voiced(mel)
        parts = self._encoded(mel) | {
            "spectrum": _spectrum(speech, voiced),
            "pitch": pitch_profile(speech),
        }
        values = np.concatenate([parts[name] for name in SIZES])
        seconds = voiced.sum() * HOP / RATE
        return Voiceprint(tuple(values.tolist()), float(seconds / _USUAL_SECONDS) ** _DIMINISHING)

    def _encoded(self, mel: Floats) -> dict[str, Floats]:
        """Short speech is repeated, so that each of its frames is met after a run-up."""
        count = mel.shape[1]
        run_up = max(_RUN_UP, _FRAMES - count)
        layers = self._encoder.layers(mel[:, np.arange(-run_up, count) % count])
        _, middle, top, embeddings = (rows[run_up:] for rows in layers)
        embeddings = np.maximum(embeddings, 0)
        embeddings /= np.linalg.norm(embeddings, axis=1, keepdims=True) + 1e-9
        return {"embedding": embeddings.mean(0), "middle": middle.mean(0), "top": top.mean(0)}


def installed_printer() -> VoicePrinter | None:
    return shared(MODEL, VoicePrinter)


def _is_voiced(mel: Floats) -> np.ndarray:
    power = mel[2:].sum(axis=0)  # The lowest bands are mostly the room's rumble.
    return np.asarray(power >= _VOICED * power.max())


def _spectrum(speech: Samples, voiced: np.ndarray) -> Floats:
    """The mean of the logarithm and the logarithm of the mean, which together give the spread."""
    bands = mel_power(speech, SIZES["spectrum"] // 2)[:, voiced]
    bands += 1e-7 * bands.max() + 1e-20
    shapes = np.log(bands).mean(axis=1), np.log(bands.mean(axis=1))
    return np.concatenate([shape - shape.mean() for shape in shapes])


def pitch_profile(speech: Samples) -> Floats:
    """How much of the speech is at each of 20 pitches, and then the median pitch, in octaves.

    Pitch comes from the autocorrelation of each 40 ms.
    """
    frames = np.lib.stride_tricks.sliding_window_view(
        np.pad(speech, (0, _PITCH_FRAME)), _PITCH_FRAME
    )[::HOP]
    # Magnitudes, not powers, so that a harmonic which the room favours does not take over.
    spectra = np.abs(np.fft.rfft(frames * np.hanning(_PITCH_FRAME), _PADDED))
    spectra[:, :_LOWEST_BIN] = spectra[:, _HIGHEST_BIN:] = 0
    correlations = np.fft.irfft(spectra)
    periodic = correlations[:, _LAGS] / (correlations[:, :1] + 1e-12)
    octaves = np.log2(RATE / _LAGS[periodic.argmax(axis=1)])
    weights = np.maximum(periodic.max(axis=1) - _UNVOICED, 0) * frames.std(axis=1) + 1e-12
    shares = np.einsum(
        "t,tp->p", weights, np.exp(-0.5 * ((octaves[:, None] - _OCTAVES) / _BLUR) ** 2)
    )
    order = np.argsort(octaves)
    median = octaves[order][np.searchsorted(np.cumsum(weights[order]), weights.sum() / 2)]
    return np.append(np.sqrt(shares / shares.sum()), median).astype(np.float32)
