"""What Whisper is told of the moment. It is never told which letters are free."""

from functools import cache
from typing import Any

import yaml

from host import understanding
from host.system import paths
from host.understanding.meaning import Context


def moment_prompt(context: Context) -> str:
    """What the adapters were fitted to read: "Ada, Ben. a fruit. answer word"."""
    moment = context.phase, context.question, understanding.expects(context)
    parts = ", ".join(context.players), context.topic, " ".join(filter(None, moment))
    return ". ".join(filter(None, parts))


def answer_prompt(context: Context) -> str:
    """For the larger model, which has no adapters and takes it for what was said just before."""
    book = _book()
    parts = [f"{name}." for name in context.players] + [book["answer"]]
    if context.topic:
        parts.append(book["topic"].format(topic=context.topic))
    return " ".join(parts)


def as_said(text: str, context: Context) -> str:
    """Undo Whisper's shorthand: "8." was "eight", and where a word is awaited "T." was "tea"."""
    book, plain = _book(), text.strip().rstrip(".,! ")
    alone = plain.rstrip("?")
    if alone in map(str, range(len(book["numbers"]))):
        return str(book["numbers"][int(alone)])
    if understanding.expects(context) == "word":
        return str(book["letter_words"].get(alone.upper(), plain))
    return plain


@cache
def _book() -> dict[str, Any]:
    path = paths.shipped("grammars") / "en" / "prompts.yaml"
    return dict(yaml.safe_load(path.read_text(encoding="utf-8")))
