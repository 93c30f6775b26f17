"""`wordhost understand`: lines of text in, one JSON object with its meaning out for each."""

import argparse
import json

from host import intents
from host.cli import context as flags
from host.cli.stdin import stdin_lines
from host.intents.meaning import Context
from host.text import MAX_LINE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_arguments(parser, required=True)


def run(arguments: argparse.Namespace) -> int:
    context = flags.context_for(arguments.game, arguments.phase, arguments.players, vars(arguments))
    for text in stdin_lines():
        print(json.dumps(report(text, context)), flush=True)
    return 0


def report(text: str, context: Context) -> dict[str, object]:
    found = {"text": text[:MAX_LINE], **flags.intent_fields(intents.understand(text, context))}
    if len(text) > MAX_LINE:
        found["error"] = f"The line is longer than the limit of {MAX_LINE} characters."
    return found
