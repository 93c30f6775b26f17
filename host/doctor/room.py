"""The room check: each seat says a few letters, and hears how that went and what would help."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from host.audio.levels import is_clipped
from host.audio.sound import RATE, Sound
from host.games import all_games
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases
from host.policy import weigh
from host.recognition import Recognizer
from host.understanding.meaning import Context

_GOOD_SHARE = 0.8
_FAINT_DB, _NOISY_DB = -40, 18
"""A voice's level below full scale, and above the room's."""
_FRAME = RATE // 20


@dataclass(frozen=True)
class _Try:
    letter: str
    outcome: str
    """`right`, `asked`, `wrong` or `missed`."""
    voice_db: float
    room_db: float
    clipped: bool


class RoomCheck:
    def __init__(self, recognizer: Recognizer, ask: Callable[[Line], Sound]) -> None:
        """`ask` says its line, and returns what the microphone hears next."""
        self._recognizer, self._ask = recognizer, ask
        game = next(name for name in all_games() if "doctor_letters" in phrases(name))
        self._context = Context(game, phrases(game)["doctor_letters"])

    def seat(self) -> list[Line]:
        tries = [
            self._try(line("doctor.ask_letter", word=word), word[0].upper())
            for word in phrases("doctor")["room_words"]
        ]
        counts = Counter(one.outcome for one in tries)
        report = [line("doctor.right", count=counts["right"], total=len(tries))]
        faults = (name for name in ("asked", "wrong", "missed") if counts[name])
        report += [line(f"doctor.{name}", count=counts[name]) for name in faults]
        if counts["right"] >= _GOOD_SHARE * len(tries) and not counts["wrong"]:
            return [*report, line("doctor.good_seat")]
        report.append(_advice(tries))
        return report if counts["missed"] == len(tries) else [*report, self._with_cue_words(tries)]

    def _with_cue_words(self, tries: list[_Try]) -> Line:
        letters = [one.letter for one in tries if one.outcome != "right"]
        again = [self._try(line("doctor.ask_cue_word", letter=one), one) for one in letters]
        right = sum(one.outcome == "right" for one in again)
        key = "doctor.cue_words_help" if right * 2 > len(again) else "doctor.cue_words_fail"
        return line(key, count=right, total=len(again))

    def _try(self, question: Line, letter: str) -> _Try:
        sound = self._ask(question)
        samples = sound.at(RATE)
        heard = weigh(self._recognizer.hear(samples, self._context), self._context)
        acted = "right" if heard.intent.value == letter else "wrong"
        outcome = {"act": acted, "ask": "asked", "ignore": "missed"}[heard.action]
        frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
        levels = 10 * np.log10(frames.var(axis=1) + 1e-12)
        return _Try(letter, outcome, levels.max(), float(np.median(levels)), is_clipped(sound))


def _advice(tries: list[_Try]) -> Line:
    voice = np.median([one.voice_db for one in tries])
    if any(one.clipped for one in tries):
        return line("devices.clipping")
    if voice < _FAINT_DB:
        return line("doctor.faint")
    if voice - np.median([one.room_db for one in tries]) < _NOISY_DB:
        return line("doctor.noisy")
    return line("doctor.move_closer")
