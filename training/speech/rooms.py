"""Made-up throats, rooms and noises, to roughen synthetic speech for training."""

from collections.abc import Sequence

import numpy as np
import soxr

from host.audio.sound import RATE, Samples

Dice = np.random.Generator
_RING = RATE // 4


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2) + 1e-12))


def mixed(speech: Samples, background: Samples, decibels: float, lead: int) -> Samples:
    """The speech laid `lead` samples into the background, and so many decibels above it."""
    result = background * (rms(speech) / rms(background) * 10 ** (-decibels / 20))
    result[lead : lead + len(speech)] += speech
    return result.astype(np.float32)


def another_speaker(speech: Samples, dice: Dice) -> Samples:
    """A longer or shorter throat, another microphone, and perhaps a wall close by."""
    child = dice.random() < 0.12
    higher = dice.uniform(1.15, 1.38) if child else dice.uniform(0.84, 1.18)
    speech = soxr.resample(speech, RATE * higher, RATE, "LQ")
    size = 1 << int(len(speech) + RATE // 4).bit_length()
    spectrum = np.fft.rfft(speech, size) * _colour(size, dice, spread=4)
    if dice.random() < 0.12:
        spectrum[size // 4 :] = 0  # A headset or a telephone, which stops at 4 kHz.
    tail = 0
    if dice.random() < 0.2:
        tail = int(dice.uniform(0.05, 0.25) * RATE)
        echoes = dice.normal(size=tail) * np.exp(-5 * np.arange(tail) / tail)
        echoes *= dice.uniform(0.1, 0.9) / np.linalg.norm(echoes)
        echoes[0] = 1
        spectrum *= np.fft.rfft(echoes, size)
    return np.fft.irfft(spectrum)[: len(speech) + tail // 2].astype(np.float32)


def from_a_seat(speech: Samples, response: Samples, dice: Dice) -> Samples:
    return over_room_tone(reverberant(speech, response), dice)


def reverberant(speech: Samples, response: Samples) -> Samples:
    """Through a room's impulse response, with a quarter of a second of its ring at the end."""
    size = 1 << (len(speech) + len(response) + _RING).bit_length()
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))
    return heard[: len(speech) + _RING].astype(np.float32)


def over_room_tone(sound: Samples, dice: Dice) -> Samples:
    """Peaking at -18 dBFS over a rumble 35 dB lower, which starts before it and goes on after."""
    padded = np.pad(sound, (round(0.3 * RATE), RATE // 2 - _RING))
    rumble = np.convolve(dice.normal(size=len(padded)), 0.95 ** np.arange(128), "same")
    mix = padded / np.abs(padded).max() + rumble / rms(rumble) * 10 ** (-35 / 20)
    return np.asarray(mix * 10 ** (-18 / 20), np.float32)


def made_up_response(dice: Dice) -> Samples:
    """A seat a metre or so from the microphone, in a room that rings for 0.25 to 0.7 seconds."""
    length = int(dice.uniform(0.25, 0.7) * RATE)
    times = np.arange(length) / RATE
    # Reflections come singly at first, and thicken with the square of the time.
    density = np.clip((times / dice.uniform(0.04, 0.12)) ** 2, 0.004, 1)
    walls = dice.normal(size=length) * (dice.random(length) < density) / density**0.35
    walls *= np.exp(-6.9 * np.arange(length) / length) * (times > 0.002)
    walls = np.convolve(walls, [1, dice.uniform(0, 0.8)], "same")
    walls *= dice.uniform(0.7, 2.6) / np.linalg.norm(walls)
    walls[0] = 1
    return walls.astype(np.float32)


def with_neighbours(speech: Samples, others: Sequence[Samples], dice: Dice) -> Samples:
    """As cut from running speech: a little clipped, with traces of what came before and after."""
    before, after = (others[index] for index in dice.integers(len(others), size=2))
    lead, tail = dice.integers(1, round(0.12 * RATE), size=2)
    kept = speech[: int(len(speech) * dice.uniform(0.75, 1))]
    level = rms(speech) * dice.uniform(0.2, 1)
    return np.concatenate(
        [before[-lead:] * level / rms(before), kept, after[:tail] * level / rms(after)]
    )


def talk(sentence: Samples, length: int, dice: Dice) -> Samples:
    """A stretch of one person talking, with the swell and fade that synthetic voices lack."""
    stretch = np.resize(np.roll(sentence, dice.integers(len(sentence))), length * 3 // 2)
    return np.resize(another_speaker(stretch, dice), length) * _swell(length, dice, spread=4)


def noise(length: int, dice: Dice) -> Samples:
    """Hiss, rumble, hum or clatter."""
    source = dice.normal(size=length)
    if dice.random() < 0.3:
        pitch = dice.uniform(60, 900) * _swell(length, dice, spread=dice.uniform(0, 1.5))
        source = 0.1 * source + (np.cumsum(pitch) / RATE % 1 - 0.5)
    size = 1 << length.bit_length()
    tilt = (np.fft.rfftfreq(size) + 0.005) ** -dice.uniform(0, 1)
    shaped = np.fft.irfft(np.fft.rfft(source, size) * tilt * _colour(size, dice, spread=7))
    spread = dice.choice([0, 3, 12])
    return np.asarray(shaped[:length] * _swell(length, dice, spread), np.float32)


def outburst(voice: Samples, dice: Dice) -> Samples:
    """Something like a sneeze, a cough or a bark: a blast of air, with a scrap of voice in it."""
    length = int(dice.uniform(0.2, 0.6) * RATE)
    fall = np.exp(-dice.uniform(1, 5) * np.linspace(0, 1, length))
    rise = np.minimum(np.arange(length) / dice.uniform(100, 1500), 1)
    air = another_speaker(dice.normal(size=length * 5 // 4).astype(np.float32), dice)
    blast = np.resize(air, length) * fall * rise
    yelp = soxr.resample(voice, RATE * dice.uniform(1, 1.8), RATE, "LQ")
    scrap = yelp[len(yelp) // 4 :][: int(length * dice.uniform(0.4, 0.9))]
    lead = int(dice.integers(length - len(scrap)))
    return another_speaker(
        mixed(scrap * np.hanning(len(scrap)), blast, dice.uniform(-9, 3), lead), dice
    )


def _colour(size: int, dice: Dice, spread: float) -> Samples:
    gains = dice.normal(0, spread, 9)
    gains[-1] -= dice.choice([0, 0, 40])  # Many microphones give little above 6 kHz.
    curve = np.interp(np.sqrt(2 * np.fft.rfftfreq(size)), np.linspace(0, 1, 9), gains)
    return np.asarray(10 ** (curve / 20), np.float32)


def _swell(length: int, dice: Dice, spread: float) -> Samples:
    gains = dice.normal(0, spread, 2 + length * 5 // RATE)
    curve = np.interp(np.linspace(0, len(gains) - 1, length), np.arange(len(gains)), gains)
    return np.asarray(10 ** (curve / 20), np.float32)
