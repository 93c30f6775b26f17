"""Text as a speech engine should get it: inert, and a sentence at a time."""

import re
import textwrap
import unicodedata

from host.text import printable

MAX_SENTENCE = 240
"""Longer ones are cut between words, so that none keeps an engine busy for long."""

# <...> is XML to Windows voices. [[...]] is a command to macOS and phonemes to Piper.
_MARKUP = re.compile(r"[<>\[\]{}\\]")
_BOUNDARY = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bDr\.)(?<!\bSt\.) ")


def sentences(text: str) -> list[str]:
    """Those with nothing to pronounce, such as "...", are left out."""
    return [
        piece
        for sentence in _BOUNDARY.split(printable(_MARKUP.sub(" ", text)))
        for piece in textwrap.wrap(sentence, MAX_SENTENCE, break_on_hyphens=False)
        if any(char.isalnum() or unicodedata.category(char) == "So" for char in piece)
    ]
