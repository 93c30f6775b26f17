"""Tells a player's segment from the host's own echo, by comparing it with what was played.

Whenever a device drops a block, the canceller lets whole words through for a second or two.
"""

from dataclasses import dataclass, replace

import numpy as np

from host.audio.echo_subtraction import without_echo
from host.audio.messages import NotSpeech, Segment
from host.audio.segmenter import decibels
from host.audio.sound import RATE, Samples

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
        rest = without_echo(raw, played, LONGEST_DELAY)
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
