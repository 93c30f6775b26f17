"""The sentences in `tests/understanding/sentences`, each listed under a moment and a meaning."""

from functools import partial
from pathlib import Path

import yaml

from host.games.noggin.judging import ANSWER_WORDS, fits
from host.understanding import Context


def moment(heading):
    """The context for "noggin race card=bookend:AM players=Ada,Ben", and whether it is typed."""
    game, phase, *rest = heading.split()
    options = {key: value for key, _, value in (each.partition("=") for each in rest)}
    action, _, letters = options.get("card", "").partition(":")
    context = Context(
        None if game == "-" else game,
        phase,
        tuple(options.get("players", "Ada,Ben").replace("_", " ").split(",")),
        question=options.get("question"),
        strict="strict" in options,
        answer_words=ANSWER_WORDS.get(action),
        racing=phase == "race",
        easy_fit=action == "neither",
        fits=partial(fits, action, letters) if action else None,
    )
    return context, "typed" in options


def listed():
    for path in sorted(
        (Path(__file__).parent.parent / "understanding" / "sentences").glob("*.yaml")
    ):
        file = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
        for heading, meanings in file.items():
            for meaning, lines in meanings.items():
                sentences = [each for line in lines.splitlines() for each in line.split(" / ")]
                yield heading, meaning, sentences
