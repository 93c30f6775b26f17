"""Tells a player's segment from the host's own echo, by comparing it with what was played.

Whenever a device drops a block, the canceller lets whole words through for a second or two.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from host.audio.messages import NotSpeech, Segment
from host.audio.sound import RATE, Samples, decibels

LONGEST_DELAY = round(0.8 * RATE)
"""From handing a sound to the speaker to hearing it: a Bluetooth speaker's, with some to spare."""
RUN_UP = round(1.5 * RATE)
_RUN_UPS = (RUN_UP, round(0.6 * RATE), round(0.2 * RATE))
"""A dropped block shifts the echo, and then only the sound since can be fitted."""

_PLAINLY_ALIKE, _SURELY_ALIKE, _MAYBE_ALIKE = 0.45, 0.3, 0.15
_ALL_BUT_GONE_DB, _MOSTLY_GONE_DB = -14.0, -3.0
_GOOD_FIT_DB, _CLEAR_DB = 8.0, 15.0
_SHORTEST_WORD = 0.2
_LONGEST_UNMIXED = 3 * RATE

_Spectra = NDArray[np.complex64]

_WINDOW, _HOP = 512, 128
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
_TAPS_BEFORE, _TAPS_AFTER = 2, 17
"""In hops, around the direct sound: the room rings for about 140 ms."""
_FITS = 2


@dataclass(frozen=True, eq=False)
class DoubleTalk:
    """A segment, and the sound around it. All of them end together."""

    segment: Segment
    voiced: slice
    """Where the speech is, counted from the end."""
    heard: Samples
    """Before cancelling, from `RUN_UP` before the segment."""
    played: Samples
    """From `LONGEST_DELAY` before that."""


def unless_plainly_echo(overlap: DoubleTalk) -> Segment | NotSpeech:
    """For a segment that is too loud or too late to be echo, unless the room has changed."""
    alike = _likeness(overlap.segment.samples, overlap.played) > _PLAINLY_ALIKE
    return NotSpeech() if alike else overlap.segment


def unless_echo(overlap: DoubleTalk) -> Segment | NotSpeech:
    segment, voiced = overlap.segment, overlap.voiced
    heard = decibels(overlap.heard[voiced])
    # In so little sound, a poor likeness is no proof of a player.
    scrap = segment.ended - segment.began < _SHORTEST_WORD
    for run_up in _RUN_UPS if len(segment.samples) <= _LONGEST_UNMIXED else ():
        raw, played = overlap.heard[RUN_UP - run_up :], overlap.played[RUN_UP - run_up :]
        rest = without_echo(raw, played)
        own, residue = decibels(rest[voiced]), decibels(rest[:run_up])
        if own - heard < _ALL_BUT_GONE_DB:
            return NotSpeech()
        if min(own, decibels(raw[:run_up])) - residue > _GOOD_FIT_DB:
            likeness = _likeness(rest[run_up:], overlap.played)
            if likeness < _SURELY_ALIKE:
                suspect = likeness > _MAYBE_ALIKE and own - residue < _CLEAR_DB
                return replace(segment, samples=rest[run_up:], maybe_echo=suspect or scrap)
    likeness, left = (
        _likeness(segment.samples, overlap.played),
        decibels(segment.samples[voiced]) - heard,
    )
    suspect = likeness > _MAYBE_ALIKE or left < _MOSTLY_GONE_DB
    if likeness > _SURELY_ALIKE or left < _ALL_BUT_GONE_DB or (suspect and scrap):
        return NotSpeech()
    return replace(segment, maybe_echo=suspect or scrap)


def _likeness(samples: Samples, played: Samples) -> float:
    """Their best correlation at any delay, from 0 to 1."""
    count = len(samples)
    played = played[-count - LONGEST_DELAY :]
    size = 1 << len(played).bit_length()
    spectrum = np.fft.rfft(played, size) * np.fft.rfft(samples, size).conj()
    matches = np.abs(np.fft.irfft(spectrum, size)[:LONGEST_DELAY])
    energy = np.cumsum(np.square(np.append(0.0, played)))
    energies = (energy[count:] - energy[:-count])[:LONGEST_DELAY]
    return float(np.max(matches / np.sqrt((energies + 1e-3) * (samples @ samples + 1e-9))))


def without_echo(heard: Samples, played: Samples) -> Samples:
    """`played` ends when `heard` does, and begins `LONGEST_DELAY` samples before it.

    The canceller must work as sound arrives, so it mutes whatever frequencies it is unsure of, and
    "stop" comes out as "ah". Once the utterance is over, the room's effect on the last few seconds
    can be fitted by least squares and subtracted, which leaves the player's voice as it was.
    """
    start = best_offset(heard, played)
    mixed, source = _spectra(heard), _spectra(played[start : start + len(heard)])
    padded = np.pad(source, ((0, 0), (_TAPS_AFTER, _TAPS_BEFORE)))
    taps = np.ascontiguousarray(sliding_window_view(padded, _TAPS_AFTER + 1 + _TAPS_BEFORE, 1))
    conjugate = np.ascontiguousarray(taps.transpose(0, 2, 1)).conj()
    rest = mixed
    for _ in range(_FITS):
        # Moments that the last fit could not explain are the player's, and count for little.
        power = np.abs(rest) ** 2
        weights = 1 / (power + 0.05 * power.mean(axis=1, keepdims=True) + 1e-9)
        weighted = conjugate * weights[:, None]
        normal = weighted @ taps
        size = np.trace(normal, axis1=1, axis2=2).real[:, None, None]
        normal += (1e-5 * size + 1e-9) * np.eye(normal.shape[1], dtype=np.float32)
        rest = mixed - (taps @ np.linalg.solve(normal, weighted @ mixed[..., None]))[..., 0]
    return _samples(rest)[: len(heard)]


def best_offset(heard: Samples, played: Samples) -> int:
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # With the pitch of the voice flattened out, the direct sound is one sharp peak.
    matches = np.fft.irfft(cross / (np.sqrt(np.abs(cross)) + 1e-9), size)
    return int(np.argmax(np.abs(matches[: LONGEST_DELAY + 1])))


def _spectra(samples: Samples) -> _Spectra:
    """A row for each frequency."""
    frames = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _TAPER).T, np.complex64)


def _samples(spectra: _Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * _TAPER
    samples = np.zeros(len(frames) * _HOP + _WINDOW, np.float32)
    for number, frame in enumerate(frames):
        samples[number * _HOP : number * _HOP + _WINDOW] += frame
    return samples[_WINDOW:] / np.float32(_TAPER @ _TAPER / _HOP)
