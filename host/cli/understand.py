"""`wordhost understand`: lines of text in, one JSON object with its meaning out for each."""

import argparse
import json
import sys

from host import understanding
from host.cli import context as flags
from host.cli.stdin import stdin_lines
from host.english.text import MAX_LINE
from host.policy import Evidence
from host.understanding.meaning import Context

_NO_MODEL = "Without MiniLM only set phrases are understood: run wordhost models fetch minilm."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_arguments(parser, required=True)


def run(arguments: argparse.Namespace) -> int:
    context = flags.context_for(arguments.game, arguments.phase, arguments.players, vars(arguments))
    if not understanding.has_classifier():
        print(_NO_MODEL, file=sys.stderr)
    for text in stdin_lines():
        print(json.dumps(report(text, context)), flush=True)
    return 0


def report(text: str, context: Context) -> dict[str, object]:
    decision = flags.decided(Evidence.of_text(text, context, spoken=True), context)
    found = {"text": text[:MAX_LINE], **flags.meaning_fields(decision)}
    if len(text) > MAX_LINE:
        found["error"] = f"The line is longer than the limit of {MAX_LINE} characters."
    return found
