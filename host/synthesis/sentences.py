"""Text as a speech engine should get it: inert, and a sentence at a time."""

import re
import textwrap
import unicodedata

from host.english.text import printable

MAX_SENTENCE = 240
"""Longer ones are cut between words, so that none keeps an engine busy for long."""

# <...> is XML to Windows voices. [[...]] is a command to macOS and phonemes to Piper.
_MARKUP = re.compile(r"[<>\[\]{}\\]")
_BOUNDARY = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bDr\.)(?<!\bSt\.) ")
# After a word with one of these letters, such as a name in Cherokee or Javanese, eSpeak NG has the
# wrong phoneme table until the text ends. Piper's phonemes are eSpeak's too.
_AFTER_A_MISREAD_SCRIPT = re.compile(r"([\u13a0-\u13ff\ua700-\uabff]\S*) ")


def sentences(text: str) -> list[str]:
    """Those with nothing to pronounce, such as "...", are left out."""
    return [
        piece
        for sentence in _BOUNDARY.split(printable(_MARKUP.sub(" ", text)))
        for part in _AFTER_A_MISREAD_SCRIPT.sub("\\1\n", sentence).split("\n")
        for piece in textwrap.wrap(part, MAX_SENTENCE, break_on_hyphens=False)
        if any(char.isalnum() or unicodedata.category(char) == "So" for char in piece)
    ]
