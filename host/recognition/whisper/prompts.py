"""What Whisper is primed with at each moment. The words are in grammars/en/prompts.yaml."""

from functools import cache
from typing import Any

import yaml

from host import understanding
from host.system import paths
from host.understanding.meaning import Context


def prompts_for(context: Context) -> tuple[str, str]:
    """One that knows the table and the moment, and one that knows only what kind to expect."""
    book, expected = prompts(), understanding.expects(context)
    own = (understanding.listening(context).prompt or "").format(games=_games())
    parts = [f"{name}." for name in context.players] + [own or book["expects"][expected]]
    if context.topic:
        parts.append(book["topic"].format(topic=context.topic))
    return " ".join(parts), book["second"][expected]


def sentence_prompt(context: Context) -> str:
    """Itself a sentence or two, so that Whisper writes one."""
    book, phase = prompts(), understanding.listening(context)
    # Where a name is only an aside, it would do more harm in the answer: "Ben honour" for banana.
    players = () if phase.speakers == "set_off" else context.players
    parts = [book["sentence"].format(players=", ".join(players) or book["no_players"])]
    parts.append((phase.sentence_prompt or "").format(games=_games()))
    if context.topic:
        parts.append(book["topic"].format(topic=context.topic))
    return " ".join(filter(None, parts))


def favoured_words(context: Context) -> list[str]:
    """In a sentence, Whisper would rather write "each" than H, so all letters are favoured."""
    return list(prompts()["favoured"].get(understanding.expects(context), ()))


def _games() -> str:
    return " ".join(f"{game.title()}." for game in understanding.games())


def as_said(text: str, context: Context) -> str:
    """Undo Whisper's shorthand: "8." was "eight", and where a word is awaited "T." was "tea"."""
    book, plain = prompts(), text.rstrip(".,!? ")
    if plain in map(str, range(len(book["numbers"]))):
        return str(book["numbers"][int(plain)])
    if understanding.expects(context) == "word":
        return str(book["letter_words"].get(plain.upper(), plain))
    return plain


@cache
def prompts() -> dict[str, Any]:
    path = paths.shipped("grammars") / "en" / "prompts.yaml"
    return dict(yaml.safe_load(path.read_text(encoding="utf-8")))
