"""How well each engine hears, beside two baselines: python -m benchmarks.hearing MANIFEST

training/speech/manifest.py describes the recordings. The synthetic rows need espeak-ng, flite,
Festival's Ked voice and Piper's LJSpeech.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.hearing.baselines import Sphinx, StockWhisper
from host import understanding
from host.audio.sound import Samples
from host.cli.understand import decided
from host.english import pronunciation
from host.policy import Decision, Evidence
from host.recognition import Recognizer, installed_engines
from host.recognition.whisper.beam_search import words_of
from host.understanding.meaning import Context
from training.speech.hearing import CachedRecognizer
from training.speech.trials import CONDITIONS, Recordings, Trial

Hear = Callable[[Samples, Context], Evidence]
_TIMED_CLIPS = 30


def _acts(trial: Trial, heard: Decision) -> tuple[bool, ...]:
    meant = understanding.understand(trial.text, trial.context, typed=True)
    right = (heard.intent.name, heard.intent.value) == (meant.name, meant.value)
    acted = heard.action == "act"
    return acted and right, acted and not right, heard.action == "ask", heard.action == "ignore"


def _finds(trial: Trial, heard: Decision) -> tuple[bool, ...]:
    def sounds_right(text: str) -> bool:
        return bool(words_of(text)) and pronunciation.distance(words_of(text), trial.text) == 0

    spelled = words_of(heard.text) == trial.text
    return spelled, sounds_right(heard.text), any(map(sounds_right, heard.alternatives))


def _word_errors(trial: Trial, heard: Decision) -> tuple[float, ...]:
    said = words_of(trial.text).split()
    return (Levenshtein.distance(said, words_of(heard.text).split()) / len(said),)


def _stirs(trial: Trial, heard: Decision) -> tuple[bool, ...]:
    return heard.action == "act", heard.action == "ask"


_ACTS = "right / wrong / asked / ignored", _acts, tuple(CONDITIONS)
_STIRS = "action / question", _stirs, ("seat", "clean")
_ERRORS = "word errors", _word_errors, ("seat", "clean")
ROWS = {
    "letters": _ACTS,
    "commands": _ACTS,
    "covers": _ACTS,
    "covers_new_voice": _ACTS,
    "names": _ACTS,
    "words": ("first by spelling / by sound / top five", _finds, tuple(CONDITIONS)),
    "children": _ERRORS,
    "adults": _ERRORS,
    "noise": _STIRS,
    "chatter": _STIRS,
    "stray_words": _STIRS,
    "stray_commands": _STIRS,
}


def main() -> None:
    arguments = _arguments()
    recordings = Recordings(arguments.manifest, arguments.speakers, arguments.most)
    hearers = {name: _hearer(name, recordings, arguments.cache) for name in arguments.engines}
    if not arguments.timing:
        print(f"| Row | Sound | Clips | {' | '.join(hearers)} |\n{'| --- ' * (3 + len(hearers))}|")
        for row in arguments.rows:
            _score(row, recordings, hearers, arguments)
    if arguments.timing or (arguments.rows == list(ROWS) and not arguments.cache):
        _time(recordings, hearers)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("manifest", type=Path)
    add("--speakers", choices=("held-out", "tuning", "all"), default="held-out")
    add("--most", type=int, metavar="N", help="at most N clips to a figure")
    add("--most-baseline", type=int, metavar="N", help="the same for the baselines, which are slow")
    add("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    add("--sounds", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    engines = [*installed_engines(), "stock-whisper"]
    engines += ["pocketsphinx"] if find_spec("pocketsphinx") else []
    add("--engines", nargs="+", choices=engines, default=engines)
    either = parser.add_mutually_exclusive_group().add_argument
    either("--timing", action="store_true", help="only the recognition times")
    either("--cache", type=Path, metavar="FILE", help="keep what was heard, to resume; no times")
    return parser.parse_args()


def _hearer(name: str, recordings: Recordings, cache: Path | None) -> Hear:
    if name == "stock-whisper":
        return StockWhisper().hear
    if name == "pocketsphinx":
        return Sphinx(clip.text for clip in recordings.of("commands")).hear
    if cache:
        return CachedRecognizer(cache, name).hear
    recognizer = Recognizer(name)
    recognizer.warm()
    return recognizer.hear


def _score(
    row: str, recordings: Recordings, hearers: dict[str, Hear], arguments: argparse.Namespace
) -> None:
    legend, mark, conditions = ROWS[row]
    for condition in (each for each in conditions if each in arguments.sounds):
        trials = recordings.trials(row, condition)
        cells = []
        for name, hear in hearers.items():
            some = trials if name in installed_engines() else trials[: arguments.most_baseline]
            marks = [
                mark(one, decided(hear(one.samples, one.context), one.context)[0]) for one in some
            ]
            cells.append(_percentages(marks))
        print(
            f"| {row}: {legend} | {condition} | {len(trials)} | {' | '.join(cells)} |", flush=True
        )


def _percentages(marks: Sequence[tuple[float, ...]]) -> str:
    return " / ".join(f"{100 * share:.1f}" for share in np.mean(marks, axis=0)) if marks else "-"


def _time(recordings: Recordings, hearers: dict[str, Hear]) -> None:
    print(f"\n| ms: median / 95th | {' | '.join(hearers)} |\n{'| --- ' * (1 + len(hearers))}|")
    for row in ("letters", "commands", "words"):
        times: dict[str, list[float]] = {name: [] for name in hearers}
        # Engines take turns clip by clip, so that a busy spell slows them all alike.
        for trial in recordings.trials(row, "clean")[:_TIMED_CLIPS]:
            for name, hear in hearers.items():
                began = time.perf_counter()
                hear(trial.samples, trial.context)
                times[name].append(1000 * (time.perf_counter() - began))
        cells = [
            "{:.0f} / {:.0f}".format(*np.percentile(each, [50, 95])) if each else "-"
            for each in times.values()
        ]
        print(f"| {row} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
