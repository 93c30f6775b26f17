"""A simulated room between a speaker and a microphone."""

import numpy as np

from host.audio.segmenter import FRAME
from host.audio.sound import RATE, Sound


def hiss(seconds, level=0.0005, seed=0):
    return (np.random.default_rng(seed).standard_normal(round(seconds * RATE)) * level).astype("f")


def room_response(delay=0.12, reverberation=0.3):
    """A click as the microphone gets it: directly, and then from the walls."""
    walls = hiss(reverberation, 0.04)
    walls *= np.exp(-6.9 * np.arange(len(walls)) / len(walls))
    return np.concatenate([np.zeros(round(delay * RATE)), [1.0], walls])


def echo_of(played):
    """From a small speaker that distorts."""
    size = 2 * len(played)
    spectrum = np.fft.rfft(np.tanh(3 * played) / 3, size) * np.fft.rfft(room_response(), size)
    return (0.4 * np.fft.irfft(spectrum)[: len(played)]).astype("f")


def mixed(background, samples, at):
    start, both = round(at * RATE), background.copy()
    both[start : start + len(samples)] += samples
    return both


def listen(front_end, heard, played=None, rate=RATE):
    """Everything that a `Listener` finds in this audio, with times from its start."""
    block = FRAME * rate // RATE
    found = []
    for end in range(block, len(heard) + 1, block):
        if played is not None:
            front_end.played(Sound(played[end - block : end], rate))
        found += front_end.heard(Sound(heard[end - block : end], rate), end / rate)
    return found
