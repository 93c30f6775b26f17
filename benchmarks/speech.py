"""How fast the host speaks at each `speed`, and how clearly: python -m benchmarks.speech"""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from host import models
from host.audio.sound import RATE, Sound
from host.english.numbers import spelled_out
from host.recognition.whisper.beam_search import search, words_of
from host.recognition.whisper.network import Network
from host.synthesis import Voice

SPEEDS = (0.5, 0.8, 1.4, 2, 2.5, 3)
ANNOUNCEMENTS = (
    "Ada.",
    "D, delta. Ben holds 3. Ada.",
    "Round 1. A dessert. V, W and X are out. 30 seconds.",
    "Cake stands. 3 points to Ben. Ben, pick a card.",
)
SENTENCES = (
    "Name an animal that lives in the desert.",
    "Susan wins the card with a very long word.",
    "The table has voted, and the answer falls.",
    "There are only a few letters left in this round.",
    "Would you like to play the other game now?",
    "I did not catch that, so please say it again.",
    "Your word must begin with the first letter.",
    "Thomas is sitting out until the next round.",
    "Something that you might keep in a drawer.",
    "It is a draw, so we need one more card.",
    "Pumpkin is not a kind of furniture.",
    "Nobody has challenged, and it is still your turn.",
)


def words_missed(listener: Network, sounds: Sequence[Sound]) -> str:
    missed = total = 0
    for text, sound in zip(SENTENCES, sounds, strict=True):
        heard = search(listener, np.pad(sound.at(RATE), RATE // 5), "")[0].text
        words = words_of(text).split()
        missed += min(Levenshtein.distance(words, words_of(spelled_out(heard)).split()), len(words))
        total += len(words)
    return f"{missed} of {total} words missed"


def main() -> None:
    listener = Network(models.require("whisper-small-en"))
    for name in ("natural", "standard"):
        with Voice(name) as voice:
            for speed in SPEEDS:
                found = [
                    voice.render(text).seconds / voice.render(text, speed=speed).seconds
                    for text in ANNOUNCEMENTS
                ]
                print(f"{name} at {speed}: {min(found):.2f} to {max(found):.2f} times as fast")
            for speed in (0.5, 1, 2, 3):
                sounds = [voice.render(text, speed=speed) for text in SENTENCES]
                print(f"{name} at {speed}: {words_missed(listener, sounds)}")


if __name__ == "__main__":
    main()
