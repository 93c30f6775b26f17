"""Fit the thresholds by which the host acts, asks or ignores.

It starts from the present ones, and moves one only where that lowers the cost of the decisions by
more than noise: on a manifest's tuning speakers from a seat, and on sentences kept for this.
"""

import argparse
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import tomlkit

from host import models
from host.policy.thresholds import PATH, THRESHOLDS
from host.understanding.classifier.network import MODEL
from training.policy.cases import SENTENCES, Case, recorded, written
from training.policy.search import cost, fit
from training.speech.hearing import CACHE, CachedRecognizer
from training.speech.manifest import TUNING
from training.speech.trials import Recordings

WRITES = PATH
NOT_FITTED = "sure", "voice", "not_voice"
"""No case is a recorded challenge or a call in a race, and none has a voiceprint."""
FITTED = [field.name for field in fields(THRESHOLDS) if field.name not in NOT_FITTED]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("manifest", type=Path)
    add("--most", type=int, metavar="N", help="clips of each sort, for a trial")
    add("--cache", type=Path, default=CACHE, metavar="FILE", help="in place of %(default)s")


def run(arguments: argparse.Namespace) -> None:
    recordings = Recordings(arguments.manifest, TUNING, arguments.most)
    models.require(MODEL)  # Understanding would go on without it, and give other evidence.
    hear = CachedRecognizer(arguments.cache).hear
    refit([*recorded(recordings, hear), *written(SENTENCES)], arguments.out)


def refit(cases: Sequence[Case], out: Path) -> None:
    """Prints what it finds, and writes the table with its comments."""
    table = tomlkit.parse(PATH.read_text(encoding="utf-8"))
    print(f"{len(cases)} cases cost {sum(cost(case, THRESHOLDS) for case in cases):g}.")
    print("| Number | Cases that it bears on | Present | Best | Gain | Noise | |")
    print("| --- " * 7 + "|")
    for one in fit(FITTED, cases, THRESHOLDS):
        print(
            f"| {one.name} | {one.cases} | {one.present} | {one.best} | {one.gain:g} "
            f"| {one.noise:.1f} | {'moved' if one.moves else 'kept'} |",
            flush=True,
        )
        if one.moves:
            table[one.name] = one.best
    out.write_text(tomlkit.dumps(table), encoding="utf-8")
